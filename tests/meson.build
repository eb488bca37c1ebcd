cmocka_dep = dependency('cmocka', fallback: ['cmocka', 'cmocka_dep'])
check_dep = declare_dependency(include_directories: '.', dependencies: [cmocka_dep, base_dep])

subdir('base')
subdir('physics')
subdir('theory')

project('stb', 'c')
stb_dep = declare_dependency(include_directories: include_directories('.', is_system: true))

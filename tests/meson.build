cmocka_dep = dependency('cmocka', fallback: ['cmocka', 'cmocka_dep'])
check_dep = declare_dependency(include_directories: '.', dependencies: [cmocka_dep, base_dep])

# stb_image reads the pictures that are written. Only its header is used, which may come with no pkg-config file.
if cc.has_header('stb_image.h')
  stb_dep = declare_dependency()
else
  stb_dep = dependency('stb', fallback: ['stb', 'stb_dep'], include_type: 'system')
  stb_dep = stb_dep.partial_dependency(compile_args: true, includes: true)
endif

pictures_dep = declare_dependency(
  dependencies: check_dep,
  link_with: static_library('pictures', 'pictures.c', dependencies: [check_dep, stb_dep]),
)

made_zip_dep = declare_dependency(
  include_directories: '.',
  link_with: static_library('made_zip', 'made_zip.c', dependencies: [base_dep, zlib_dep]),
)

subdir('base')
subdir('formats')
subdir('physics')
subdir('theory')
subdir('draw')
subdir('ui')
subdir('scene')
subdir('experiment')
subdir('set')
subdir('link')
subdir('fuzz')
subdir('lessons')
subdir('sandbox')
subdir('platform')
subdir('cli')
subdir('app')
subdir('calculator')
subdir('language')
subdir('lab')
subdir('table')
subdir('abuse')
if system == 'posix'
  subdir('bench')
  subdir('tools')
  subdir('window')
else
  subdir('ports')
endif

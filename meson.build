project(
  'carom',
  'c',
  version: '0.1.0',
  meson_version: '>=0.61',
  # A library that Meson downloads is linked in, so that the installed program does not have to find it.
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized', 'default_library=static'],
)

cc = meson.get_compiler('c')

on_windows = host_machine.system() == 'windows'
on_web = host_machine.system() == 'emscripten'
# The ending of a source file that has a version for each.
system = on_windows ? 'windows' : 'posix'
if on_web
  system = 'web'
endif

# A fused multiply-add rounds differently, and every platform must compute the same bits.
add_project_arguments(cc.get_supported_arguments('-ffp-contract=off', '-fno-math-errno'), language: 'c')

# The type check. It applies to the source; tests have the ordinary warnings.
# Its warnings are errors only on request, or each new one that a compiler learns would stop a teacher's build.
strict_args = cc.get_supported_arguments(
  '-Wconversion',
  '-Wshadow',
  '-Wno-missing-field-initializers', # the rows of a table, and widgets, leave out what is zero
  get_option('strict') ? '-Werror' : [],
)
if on_windows
  strict_args += '-Wno-float-conversion' # MinGW's own isfinite sets it off
endif

# For the files that need POSIX as well as C11.
posix_args = ['-D_XOPEN_SOURCE=700']

math_dep = cc.find_library('m', required: false)

# embed.process('file') gives a C source that holds the file's bytes.
embed = generator(
  find_program('tools/embed.py'),
  output: '@PLAINNAME@.c',
  arguments: ['@INPUT@', '@OUTPUT@'],
)

subdir('src')
if get_option('tests')
  subdir('tests/same_bits')
endif
if get_option('engine_only')
  subdir_done()
endif

resources = []
if on_windows
  subdir('packaging/windows')
endif

# Declared here, so that it is built at the top of the build folder.
carom = executable(
  'carom',
  cli_main,
  resources,
  dependencies: cli_dep,
  c_args: strict_args,
  link_args: on_windows ? '-s' : [],
  win_subsystem: 'windows',
  install: not on_web,
)

if on_web
  subdir('packaging/web')
  page = custom_target('page', output: 'carom.html', command: page_command)
elif not on_windows
  subdir('packaging/linux')
endif

if get_option('tests')
  subdir('tests')
endif

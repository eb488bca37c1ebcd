compile_languages = find_program('../../tools/compile_languages.py')

base_include = include_directories('.', '../../include')
base_library = static_library(
  'base',
  'csv.c',
  'date.c',
  on_windows ? ['disk_windows.c', 'wide_windows.c'] : 'disk_posix.c',
  'fail.c',
  'file.c',
  'job.c',
  'job_worker.c',
  'formatted.c',
  'least_squares.c',
  'listing.c',
  'message.c',
  'number.c',
  'random.c',
  'round_numbers.c',
  'sentence.c',
  'text.c',
  'unit.c',
  include_directories: base_include,
  dependencies: math_dep,
  c_args: [strict_args, posix_args],
)

catalogues = custom_target(
  'catalogues',
  output: 'catalogues.c',
  depfile: 'catalogues.d',
  command: [compile_languages, meson.project_source_root() / 'po', '@OUTPUT@', '@DEPFILE@'],
)
languages_library = static_library('languages', 'language.c', catalogues, link_with: base_library, c_args: strict_args)

base_dep = declare_dependency(
  include_directories: base_include,
  dependencies: math_dep,
  link_with: [languages_library, base_library],
)

zlib_dep = dependency('zlib', fallback: ['zlib', 'zlib_dep'], include_type: 'system')

set_dep = declare_dependency(
  include_directories: '.',
  dependencies: experiment_dep,
  link_with: static_library(
    'set',
    'answer_key.c',
    'compact.c',
    'practice.c',
    'set.c',
    'set_file.c',
    embed.process('../../assets/sets/practice.carom'),
    dependencies: [experiment_dep, jansson_dep, zlib_dep],
    c_args: strict_args,
  ),
)

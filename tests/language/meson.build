# The program finds these languages first, and so takes none of the real ones.
made_up = custom_target(
  'made_up',
  output: 'made_up.c',
  depfile: 'made_up.d',
  command: [compile_languages, meson.current_source_dir() / 'po', '@OUTPUT@', '@DEPFILE@'],
)
program = executable(
  'test_language',
  'test_language.c',
  made_up,
  dependencies: [rig_dep, cli_dep, link_dep],
  c_args: posix_args,
)
test('language', program, suite: 'language', timeout: 120)

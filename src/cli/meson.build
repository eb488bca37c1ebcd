threads_dep = system == 'posix' ? dependency('threads') : []

library_notices = get_option('library_notices')
notices = custom_target(
  'notices',
  input: ['../../assets/fonts/LICENSE.txt', library_notices != '' ? library_notices : []],
  output: 'notices.txt',
  command: [find_program('../../tools/join_notices.py'), '@OUTPUT@', '@INPUT@'],
)

cli_dep = declare_dependency(
  include_directories: '.',
  dependencies: scene_dep,
  link_with: static_library(
    'cli',
    'cli.c',
    'command.c',
    'collide_problem.c',
    'collide_report.c',
    'command_collide.c',
    'command_lab.c',
    'command_lessons.c',
    'command_render.c',
    'command_run.c',
    'command_sweep.c',
    'command_window.c',
    'interrupt_@0@.c'.format(system),
    'json.c',
    'lab_inputs.c',
    'lab_report.c',
    'logs.c',
    'options.c',
    'outputs.c',
    'progress.c',
    'report_json.c',
    'report_table.c',
    'simulate.c',
    'sweep_report.c',
    'sweep_rows.c',
    'sweep_set.c',
    'sweep_variants.c',
    embed.process(notices),
    link_with: platform_library, # for window_run alone: no command sees the headers of src/app
    dependencies: [view_dep, set_dep, report_dep, workers_dep, jansson_dep, threads_dep],
    c_args: [strict_args, posix_args, '-DCAROM_VERSION="@0@"'.format(meson.project_version())],
  ),
)
cli_main = files(on_windows ? 'main_windows.c' : 'main.c')

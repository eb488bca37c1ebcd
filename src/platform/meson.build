# A library apart, so that a program without a window can have threads.
workers_dep = declare_dependency(
  include_directories: '.',
  dependencies: [base_dep, sdl2_dep],
  link_with: static_library(
    'workers',
    'cores.c',
    'workers.c',
    dependencies: [base_dep, sdl2_dep],
    c_args: [strict_args, '-D_GNU_SOURCE'],
  ),
)

# The loop, the dialogs and the disk of a desktop.
desktop_sources = [
  'desktop.c',
  'dialog_@0@.c'.format(system),
  'file_job.c',
  'folders_@0@.c'.format(system),
  'input_method.c',
  'screen.c',
  'store.c',
  'window.c',
  'window_frame.c',
  'wishes_@0@.c'.format(system),
]

platform_library = static_library(
  'platform',
  'events.c',
  'job_thread.c',
  'pen.c',
  'speaker.c',
  on_web ? 'window_web.c' : desktop_sources,
  dependencies: [app_dep, sdl2_dep],
  c_args: [strict_args, '-D_GNU_SOURCE'],
)
platform_dep = declare_dependency(include_directories: '.', dependencies: [app_dep, sdl2_dep], link_with: platform_library)

if not on_windows
  subdir('web')
endif

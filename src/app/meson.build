app_sources = files(
  'app.c',
  'control_pages.c',
  'dials.c',
  'flow.c',
  'frame.c',
  'header.c',
  'layout.c',
  'notice.c',
  'panel.c',
  'text_pages.c',
  'typing.c',
)
app_deps = [sandbox_dep, ui_dep]

# Each folder adds to app_sources, and to app_deps if it must.
subdir('calculator')
subdir('files')
subdir('inspector')
subdir('instruments')
subdir('lab')
subdir('lessons')
subdir('pictures')
subdir('plots')
subdir('stage')
subdir('time')
subdir('tools')
subdir('working')

app_dep = declare_dependency(
  include_directories: '.',
  dependencies: app_deps,
  link_with: static_library('app', app_sources, dependencies: app_deps, c_args: strict_args),
)

# Only the web page makes links. Elsewhere this is built for its tests, if the library is there.
deflate_dep = dependency('libdeflate', required: on_web, disabler: true)

link_dep = declare_dependency(
  include_directories: '.',
  dependencies: scene_dep,
  link_with: static_library('link', 'link.c', dependencies: [scene_dep, deflate_dep], c_args: strict_args),
)

theory_library = static_library(
  'theory',
  'angle.c',
  'collide.c',
  'pulse.c',
  dependencies: base_dep,
  c_args: strict_args,
)
theory_dep = declare_dependency(dependencies: base_dep, link_with: theory_library)

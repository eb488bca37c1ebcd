theory_library = static_library(
  'theory',
  'angle.c', 'body_motion.c', 'collide.c', 'elimination.c', 'equations.c', 'force_curve.c', 'laws.c', 'newton.c',
  'problem.c', 'pulse.c', 'quadratic.c', 'solutions.c', 'solve.c',
  dependencies: base_dep,
  c_args: strict_args,
)
theory_dep = declare_dependency(include_directories: '.', dependencies: base_dep, link_with: theory_library)

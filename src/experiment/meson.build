experiment_dep = declare_dependency(
  include_directories: '.',
  dependencies: scene_dep,
  link_with: static_library(
    'experiment',
    'endless.c',
    'experiment.c',
    'marking.c',
    'measures.c',
    'plan.c',
    'question.c',
    'trial.c',
    'variable.c',
    'variable_words.c',
    'variant.c',
    dependencies: [scene_dep, jansson_dep.partial_dependency(includes: true, compile_args: true)],
    c_args: strict_args,
  ),
)

program = executable(
  'test_answers',
  'apparatus.c',
  'carts.c',
  'gases.c',
  'gravity.c',
  'investigations.c',
  'plane.c',
  'test_answers.c',
  'trial.c',
  dependencies: [check_dep, scene_dep],
)
test('answers', program, suite: 'lessons', timeout: 300)

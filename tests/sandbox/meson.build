program = executable(
  'test_threads',
  'test_threads.c',
  include_directories: physics_include,
  dependencies: [check_dep, sandbox_dep],
)
test('threads', program, suite: 'sandbox')

foreach name : ['building', 'history', 'playback', 'random_edits']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: [check_dep, sandbox_dep])
  test(name, program, suite: 'sandbox', timeout: 300)
endforeach

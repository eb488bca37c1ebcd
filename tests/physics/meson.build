rig_dep = declare_dependency(
  include_directories: '.',
  dependencies: [check_dep, physics_dep],
  link_with: static_library('rig', 'rig.c', dependencies: [check_dep, physics_dep]),
)

foreach name : [
  'arcs', 'bats', 'crowd', 'edits', 'exactness', 'extremes', 'fittings', 'forces', 'friction', 'gas', 'gas_laws', 'hash', 'impacts', 'invariance', 'lookout',
  'moving_walls', 'random_scenes', 'rest',
]
  program = executable('test_' + name, 'test_' + name + '.c', include_directories: physics_include, dependencies: rig_dep)
  test(name, program, suite: 'physics', timeout: 300)
endforeach

if not on_web # which has no threads
  program = executable('test_threads', 'test_threads.c', include_directories: physics_include, dependencies: [rig_dep, workers_dep])
  test('threads', program, suite: ['physics', 'threads'], timeout: 300)
endif

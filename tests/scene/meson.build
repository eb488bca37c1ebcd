foreach name : ['apparatus', 'built_in', 'lesson', 'lesson_controls', 'lesson_problem', 'long_lists', 'overrides', 'read', 'refusals', 'save', 'swarm']
  program = executable(
    'test_' + name,
    'test_' + name + '.c',
    name == 'read' ? embed.process('format-1.carom') : [],
    dependencies: [check_dep, scene_dep],
    c_args: posix_args,
  )
  test(name, program, suite: 'scene', timeout: 120)
endforeach

program = executable(
  'test_occupancy_grid',
  'test_occupancy_grid.c',
  include_directories: physics_include,
  dependencies: [check_dep, scene_dep],
)
test('occupancy_grid', program, suite: 'scene', timeout: 120)

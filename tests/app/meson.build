rig_dep = declare_dependency(
  dependencies: [check_dep, platform_dep],
  link_with: static_library(
    'rig',
    'rig.c',
    'fake_worker.c',
    'fake_host.c',
    'looks.c',
    dependencies: [check_dep, platform_dep],
  ),
)

foreach name : [
  'apparatus',
  'bats',
  'build_and_measure',
  'collisions',
  'controls',
  'departure',
  'display',
  'figures',
  'forms',
  'gas',
  'hand',
  'instruments',
  'jump',
  'keys',
  'layout',
  'lessons',
  'looks',
  'narration',
  'picture',
  'plots',
  'readings',
  'results',
  'rewind',
  'scrolling',
  'sets',
  'slow_steps',
  'time',
  'tools',
  'touch',
  'web_worker',
]
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: rig_dep)
  test(name, program, suite: name == 'slow_steps' ? ['app', 'threads'] : 'app', timeout: 300)
endforeach

program = executable('test_lesson_controls', 'test_lesson_controls.c', dependencies: [rig_dep, link_dep])
test('lesson_controls', program, suite: 'app', timeout: 300)

foreach name : ['author', 'exports', 'files', 'problems', 'recovery', 'saving', 'zoom']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: [rig_dep, pictures_dep])
  test(name, program, suite: 'app', timeout: 300)
endforeach

program = executable(
  'test_released',
  'test_released.c',
  embed.process(
    '../scene/link-1.txt',
    '../scene/preferences-1.txt',
    '../scene/recovery-1-moment.txt',
    '../scene/recovery-1-note.txt',
    '../scene/recovery-1-set-up.txt',
  ),
  dependencies: [rig_dep, link_dep, jansson_dep],
)
test('released', program, suite: 'app', timeout: 120)

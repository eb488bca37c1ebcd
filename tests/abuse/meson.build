monkey_dep = declare_dependency(
  dependencies: [rig_dep, made_dep],
  include_directories: ['../app', '../lab'],
  link_with: static_library(
    'monkey',
    'deeds.c',
    'monkey.c',
    'post.c',
    'rules.c',
    'samples.c',
    dependencies: [rig_dep, made_dep],
    include_directories: ['../app', '../lab'],
  ),
)

test('abuse', executable('test_abuse', 'test_abuse.c', dependencies: monkey_dep), suite: 'app', timeout: 300)

if system == 'posix'
  executable('abuse', 'long_run.c', dependencies: monkey_dep, c_args: posix_args)
endif

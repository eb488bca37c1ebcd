foreach name : ['collide', 'lessons', 'logs', 'outputs', 'progress', 'render', 'run', 'set', 'sweep', 'usage']
  program = executable(
    'test_' + name,
    'test_' + name + '.c',
    dependencies: [pictures_dep, cli_dep, experiment_dep, jansson_dep, ui_dep],
    c_args: posix_args,
  )
  test(name, program, suite: 'cli', timeout: 120)
endforeach

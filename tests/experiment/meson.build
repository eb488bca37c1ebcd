foreach name : ['plan', 'question', 'problem_check', 'trial']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: [check_dep, experiment_dep])
  test(name, program, suite: 'experiment', timeout: 120)
endforeach

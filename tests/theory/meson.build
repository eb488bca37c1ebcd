foreach name : ['agreement', 'closed_forms', 'pulse', 'special_cases',  'unknowns']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: [check_dep, theory_dep, physics_dep])
  test(name, program, suite: 'theory', timeout: 120)
endforeach

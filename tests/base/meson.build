foreach name : ['csv', 'file', 'number', 'random', 'text']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: check_dep, c_args: posix_args)
  test(name, program, suite: 'base')
endforeach

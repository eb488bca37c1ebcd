foreach name : ['calculator', 'inspector', 'signs', 'staging', 'textbook', 'working']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: rig_dep, include_directories: ['../app', '../theory'])
  test(name, program, suite: 'calculator', timeout: 300)
endforeach

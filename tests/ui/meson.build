foreach name : ['looks', 'plot', 'text_pad']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: [check_dep, ui_dep]), suite: 'ui')
endforeach

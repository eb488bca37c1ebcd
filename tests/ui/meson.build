foreach name : ['looks', 'plot', 'text_pad']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: [check_dep, ui_dep]), suite: 'ui')
endforeach
test('trend', executable('test_trend', 'test_trend.c', dependencies: [check_dep, report_dep]), suite: 'ui')

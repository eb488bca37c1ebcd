if find_program('bash', required: false).found()
  test('install', find_program('test_install.sh'), suite: 'tools')
  test('late_engines', find_program('test_late_engines.sh'), suite: 'tools', timeout: 180)
endif

if find_program('bash', required: false).found()
  test('install', find_program('test_install.sh'), suite: 'tools')
endif

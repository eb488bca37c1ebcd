if find_program('bash', required: false).found()
  test('install', find_program('test_install.sh'), suite: 'tools')
  test('set_up', find_program('test_set_up.sh'), suite: 'tools', timeout: 180)
  test('sources', find_program('test_sources.sh'), suite: 'tools')
endif
test('count_tests', find_program('test_count_tests.py'), suite: 'tools')
test('translations', find_program('test_translations.py'), suite: 'tools', timeout: 120)
test('check_messages', find_program('test_check_messages.py'), suite: 'tools')

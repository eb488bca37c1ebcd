test('practice', executable('test_practice', 'test_practice.c', dependencies: [check_dep, set_dep]), suite: 'set', timeout: 120)
test('set', executable('test_set', 'test_set.c', dependencies: [check_dep, set_dep]), suite: 'set', timeout: 120)

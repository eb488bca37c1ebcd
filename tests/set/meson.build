test('practice', executable('test_practice', 'test_practice.c', dependencies: [check_dep, set_dep]), suite: 'set', timeout: 120)
test('set', executable('test_set', 'test_set.c', dependencies: [check_dep, set_dep]), suite: 'set', timeout: 120)

program = executable('test_named', 'test_named.c', embed.process('keys-1.txt'), dependencies: [check_dep, set_dep])
test('named', program, suite: 'set', timeout: 120)

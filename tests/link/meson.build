test('link', executable('test_link', 'test_link.c', dependencies: [check_dep, link_dep, zlib_dep]), suite: 'link', timeout: 120)

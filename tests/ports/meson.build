# What only a build for the web or Windows has. tools/test-web and tools/test-windows set up what these need.
runner = on_web ? 'node' : 'wine'
programs = [carom, same_bits]
test('same_bits', find_program('test_same_bits.py'), args: [runner, programs], suite: 'ports', timeout: 120)

if on_web
  node = find_program('node')
  page_tests = {'page': files('test_page.js'), 'devices': files('test_devices.js'), 'unsaved': files('test_unsaved.js')}
  page_tests += {'set': files('test_set.js'), 'scripts': files('test_scripts.js')}
  page_tests += {'results': files('test_results.js'), 'access': files('test_access.js')}
  foreach browser : ['Chromium', 'Firefox', 'WebKit']
    page_tests += {'embedded_' + browser.to_lower(): [files('test_embedded.js'), browser]}
  endforeach
  foreach name, args : page_tests
    test(
      name,
      node,
      args: ['--test-reporter=tap', args],
      env: {'CAROM_PAGE': page.full_path()},
      depends: page,
      suite: 'ports',
      timeout: 300,
      priority: 1,
    )
  endforeach
else
  test('windows', find_program('test_windows.py'), args: carom, suite: 'ports', timeout: 200, is_parallel: false, priority: -1)
endif

if not on_web # which has no threads
  program = executable('test_workers', 'test_workers.c', dependencies: [check_dep, workers_dep], c_args: '-D_GNU_SOURCE')
  test('workers', program, suite: ['platform', 'threads'], timeout: 120)
  program = executable('test_job_thread', 'test_job_thread.c', dependencies: [check_dep, platform_dep])
  test('job_thread', program, suite: ['platform', 'threads'])
endif

if system == 'posix'
  program = executable('test_window_frame', 'test_window_frame.c', dependencies: [check_dep, platform_dep])
  test('window_frame', program, suite: ['platform', 'threads'], timeout: 120)
  program = executable('test_desktop', 'test_desktop.c', dependencies: [check_dep, platform_dep], c_args: posix_args)
  test('desktop', program, suite: ['platform', 'threads'], timeout: 120)
endif

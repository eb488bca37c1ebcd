project('giflib', 'c', version: '5.2.2', default_options: ['c_std=gnu99', 'warning_level=0'])
giflib_dep = declare_dependency(
  include_directories: include_directories('.', is_system: true),
  link_with: static_library(
    'gif',
    'dgif_lib.c',
    'egif_lib.c',
    'gif_err.c',
    'gif_hash.c',
    'gifalloc.c',
    'openbsd-reallocarray.c',
  ),
)

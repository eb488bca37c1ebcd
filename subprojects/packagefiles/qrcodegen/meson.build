project('qrcodegen', 'c', version: '1.8.0', default_options: ['c_std=c99', 'warning_level=0'])
qrcodegen_dep = declare_dependency(
  include_directories: include_directories('c', is_system: true),
  link_with: static_library('qrcodegen', 'c/qrcodegen.c'),
)

qrcodegen_dep = dependency('qrcodegen', fallback: ['qrcodegen', 'qrcodegen_dep'], include_type: 'system')

link_dep = declare_dependency(
  include_directories: '.',
  dependencies: set_dep,
  link_with: static_library(
    'link',
    'link.c',
    'packing.c',
    'qr_code.c',
    embed.process('dictionary.txt'),
    dependencies: [set_dep, zlib_dep, qrcodegen_dep],
    c_args: strict_args,
  ),
)

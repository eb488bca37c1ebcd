# The icon, manifest and version that are linked into carom.exe.
pictures = []
foreach size : ['16', '24', '32', '48', '64', '256']
  pictures += custom_target(
    'icon-' + size,
    input: '../carom.svg',
    output: 'icon-@0@.png'.format(size),
    command: [find_program('rsvg-convert'), '-w', size, '-h', size, '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  'icon',
  input: pictures,
  output: 'carom.ico',
  # The largest stays a PNG, which takes far less room.
  command: [find_program('icotool'), '-c', '-o', '@OUTPUT@', '@INPUT0@', '@INPUT1@', '@INPUT2@', '@INPUT3@', '@INPUT4@', '--raw', '@INPUT5@'],
)

version = meson.project_version()
resources = import('windows').compile_resources(
  configure_file(
    input: 'carom.rc',
    output: 'carom.rc',
    configuration: {'version': version, 'numbers': version.replace('.', ',') + ',0'},
  ),
  depends: icon,
  depend_files: 'carom.manifest',
  include_directories: include_directories('.'),
)

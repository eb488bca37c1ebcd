# Each folder is a library that sees and links only what it may use: see docs/architecture.md.
subdir('base')
subdir('physics')
if get_option('engine_only')
  subdir_done()
endif
subdir('draw')
subdir('ui')
subdir('theory')
subdir('scene')
subdir('link')
subdir('sandbox')

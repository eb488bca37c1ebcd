app_sources += files('advance.c', 'scrubber.c', 'transport.c', 'undo_keys.c')

app_sources += files('force.c', 'inspected.c', 'list.c', 'overlay.c', 'page.c')

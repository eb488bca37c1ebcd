app_sources += files('balls.c', 'materials.c', 'obstacles.c', 'stage.c', 'status.c')

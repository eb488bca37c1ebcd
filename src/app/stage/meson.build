app_sources += files('balls.c', 'obstacles.c', 'stage.c', 'status.c')

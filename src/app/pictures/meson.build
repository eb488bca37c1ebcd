app_sources += files('film.c', 'picture.c')

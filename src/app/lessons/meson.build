app_sources += files('card.c', 'course.c', 'departure.c', 'gallery.c', 'lessons.c')

app_sources += files('card.c', 'course.c', 'gallery.c', 'lessons.c')

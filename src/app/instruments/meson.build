app_sources += files('arrows.c', 'centre.c', 'labels.c', 'path.c', 'ruler.c', 'show_page.c', 'trails.c')

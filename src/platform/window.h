/* The program's window. */
#ifndef CAROM_WINDOW_H
#define CAROM_WINDOW_H

#include <carom/scene.h>

/* Shows a copy of the scene until the window is closed. `path` is its file, or NULL. Fails if there is no
 * display to open it on. */
bool window_run(const carom_scene *scene, const char *path, const carom_threads *threads, carom_error *error);

#endif

/* The program's window. */
#ifndef CAROM_WINDOW_H
#define CAROM_WINDOW_H

#include <carom/scene.h>

typedef struct {
    const carom_scene *scene;
    const char *path;             /* of its file, or NULL */
    const struct lesson_set *set; /* to show in front of it, or NULL */
    size_t class_number;          /* or 0 to ask for it */
} window_content;

/* Shows a copy of the content until the window is closed. Fails if there is no
 * display to open it on. */
bool window_run(window_content content, const carom_threads *threads, carom_error *error);
#endif

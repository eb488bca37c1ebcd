/* The problems of the built-in set. Another set may name them, as it does the built-in scenes. */
#ifndef CAROM_PRACTICE_H
#define CAROM_PRACTICE_H

#include <carom/scene.h>

/* The built-in set's file. */
const char *practice_file(void);
/* From 0 until it returns NULL. */
const char *practice_name(size_t index);
/* The name of the one whose scene file, as compact.h writes it, is this text; or NULL. */
const char *practice_name_of(const char *text);
/* One of them, or else a built-in scene. NULL on failure. */
carom_scene *practice_open_named(const char *name, carom_error *error);

#endif

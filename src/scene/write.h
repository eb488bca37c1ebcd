/* Turning a scene into text a slice at a time, for a caller that must not be held up. */
#ifndef CAROM_WRITE_H
#define CAROM_WRITE_H

#include "text.h"

#include <carom/scene.h>

/* Starts as zeros. */
typedef struct {
    text_buffer text; /* the caller's to free. On failure it is empty and `failed`. */
    size_t field;     /* the list that is being written, */
    size_t item;      /* and how much of it is there */
    bool lenient;
} scene_writer;

/* Says whether that was the last slice. The scene must not change between slices. */
bool scene_write_slice(scene_writer *writer, const carom_scene *scene, carom_error *error);

#endif

/* Turning text into a scene a slice at a time, for a caller that must not be held up. */
#ifndef CAROM_READ_H
#define CAROM_READ_H

#include "text.h"

#include <carom/scene.h>

typedef struct scene_reader scene_reader;

/* As carom_scene_parse, but it takes over the bytes, even on failure, and `source` must outlast the reader.
 * NULL on failure. */
scene_reader *scene_read_begin(text_buffer bytes, const char *source, const carom_overrides *overrides,
                               carom_error *error);
/* Says whether that was the last slice. */
bool scene_read_slice(scene_reader *reader);
/* Does any slices that are left, and frees the reader. NULL on failure, and for a NULL reader, whose error
 * then stands. */
carom_scene *scene_read_end(scene_reader *reader, carom_error *error);
/* Frees the reader with no more work. It may be NULL. */
void scene_read_cancel(scene_reader *reader);

/* The bytes that carom_scene_open would read. The caller frees them, even on failure. */
bool scene_find_bytes(const char *name, text_buffer *bytes, carom_error *error);

#endif

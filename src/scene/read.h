/* Turning text into a scene a share at a time, for a caller that must not be held up. */
#ifndef CAROM_READ_H
#define CAROM_READ_H

#include <carom/scene.h>

typedef struct scene_reader scene_reader;

/* Takes what carom_scene_parse does. The bytes can be freed at once, but `source` must outlast the reader.
 * NULL on failure. */
scene_reader *scene_read_begin(const void *bytes, size_t size, const char *source,
                               const carom_overrides *overrides, carom_error *error);
/* Says whether that was the last share. */
bool scene_read_share(scene_reader *reader);
/* Does any shares that are left, and frees the reader. NULL on failure, and for a NULL reader, whose error
 * then stands. */
carom_scene *scene_read_end(scene_reader *reader, carom_error *error);

#endif

/* The part of a web address after the "#": fields of NAME=VALUE in any order, joined by "&". One says what to
 * open: "lesson=NAME", "scene=" and a whole scene file, or "set=" and a set's file or name. A file is written
 * as packing.h says. Fields that are not known are passed over. */
#ifndef CAROM_LINK_H
#define CAROM_LINK_H

#include "set.h"

#include "language.h"

enum {
    LINK_MOST_CHARACTERS = 60000, /* every browser takes this many */
    LINK_MOST_SCENE_BYTES = 4 << 20
};

typedef enum {
    LINK_NOTHING, /* it is empty, or has only options */
    LINK_LESSON,
    LINK_SCENE,
    LINK_SET
} link_kind;

/* Adds the part that holds this scene file, or names it if it is a built-in lesson. Fails if it would be too
 * long. */
bool link_write(const char *scene, text_buffer *part, carom_error *error);
bool link_write_set(const lesson_set *set, text_buffer *part, carom_error *error);

/* `part` may be any bytes. `content`, which starts empty and which the caller frees even on failure, gets the
 * name of a built-in lesson or the bytes of a file. Whether those are a good scene or set is not checked. */
bool link_read(const char *part, size_t size, link_kind *kind, text_buffer *content, carom_error *error);
/* The number after "variant=", from 1 to `most`; or 0 if there is no such field. */
bool link_read_variant(const char *part, size_t size, size_t most, size_t *variant, carom_error *error);
/* That after "language=". NULL if there is no such field, or no such language. */
const language *link_read_language(const char *part, size_t size);

#endif

/* The part of a web address after the "#": "lesson=NAME", or "scene=" and a whole scene file, which is
 * compressed as RFC 1950 says and written in the base64 of RFC 4648 that is safe in addresses. */
#ifndef CAROM_LINK_H
#define CAROM_LINK_H

#include "text.h"

enum {
    LINK_MOST_CHARACTERS = 60000, /* every browser takes this many */
    LINK_MOST_SCENE_BYTES = 4 << 20
};

typedef enum {
    LINK_NOTHING, /* it is empty */
    LINK_LESSON,
    LINK_SCENE
} link_kind;

/* Adds the part that holds this scene file, or names it if it is a built-in lesson. Fails if it would be too
 * long. */
bool link_write(const char *scene, text_buffer *part, carom_error *error);

/* How many of a scene file's first bytes are already too many for a link, or 0 if none were found to be. */
size_t link_overflowing_start(const char *scene, size_t size);

/* `part` may be any bytes. `content`, which starts empty and which the caller frees even on failure, gets the
 * name of a built-in lesson or the bytes of a scene file. Whether those are a good scene is not checked. */
bool link_read(const char *part, size_t size, link_kind *kind, text_buffer *content, carom_error *error);

#endif

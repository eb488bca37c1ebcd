/* Changes such as "balls[0].mass=250 g", made to a scene's JSON before it is read. */
#ifndef CAROM_OVERRIDES_H
#define CAROM_OVERRIDES_H

#include <carom/scene.h>

#include <jansson.h>

/* `root` is an object. On failure the message quotes the change, and earlier ones have been made. */
bool overrides_apply(json_t *root, const carom_overrides *overrides, carom_error *error);

#endif

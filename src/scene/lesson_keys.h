/* Keeps a lesson's keys with their own things when one is removed. */
#ifndef CAROM_LESSON_KEYS_H
#define CAROM_LESSON_KEYS_H

#include "things.h"

#include <carom/scene.h>

/* Whether what the key names is still there once the thing is removed. */
bool lesson_key_outlasts(const carom_scene *scene, const char *key, scene_thing thing);
/* Call before the thing is removed. Whatever names it, or something attached to it, goes: a control, a range,
 * a hidden key or what is asked. Such a blank becomes "?". */
bool lesson_keys_forget(carom_scene *scene, scene_thing thing, carom_error *error);

#endif

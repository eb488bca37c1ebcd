/* What a lesson loses with a thing that is erased. */
#ifndef CAROM_LOST_KEYS_H
#define CAROM_LOST_KEYS_H

#include "things.h"

#include <carom/scene.h>

/* Call before it is erased. The message is "" if the lesson loses nothing. */
carom_error lost_keys_words(const carom_scene *scene, scene_thing thing);

#endif

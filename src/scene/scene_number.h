/* The numbers of an open scene, by their keys. The format's tables say what there is, so a new kind of thing
 * needs nothing here. */
#ifndef CAROM_SCENE_NUMBER_H
#define CAROM_SCENE_NUMBER_H

#include "things.h"

#include <carom/scene.h>

/* A setting of the world, or a number of a ball, a thing or a pair of materials. A flag is 0 or 1. */
typedef struct {
    const struct field *within; /* the list or the object, or NULL */
    size_t index;               /* in the list */
    const struct field *field;
    int component;
} scene_number;

typedef struct {
    char text[64];
} key_text;

/* Also takes mass_ratio and ball_count, which belong to the sliders and have no value in a scene. */
bool scene_number_find(const char *key, scene_number *number, carom_error *error);
/* Without `indexed`, a list's item goes unnumbered, as in balls.velocity.x. */
key_text scene_number_key(scene_number number, bool indexed);
/* The scene itself for a setting or a pair. */
scene_thing scene_number_thing(scene_number number);
bool scene_number_exists(const carom_scene *scene, scene_number number);
/* NaN if it is not given. Of a table of e, its first. */
double scene_number_read(const carom_scene *scene, scene_number number);
/* For any but a ball's. Nothing else is moved to suit it. */
bool scene_number_write(carom_scene *scene, scene_number number, double value, carom_error *error);

#endif

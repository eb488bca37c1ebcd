/* Carries out edits, on a scene and on the start that a restart goes back to. */
#ifndef CAROM_EDITS_H
#define CAROM_EDITS_H

#include "edit.h"
#include "population.h"

#include <carom/scene.h>

typedef struct {
    carom_scene *scene;
    ball_population population;
} populated_scene;

/* Both are copies that the caller owns, since a refusal may leave them half changed.
 * `start` has the same controls as `now`, or is NULL if `now` is the start. */
bool edits_make(populated_scene *now, populated_scene *start, const sandbox_edit *edit, carom_error *error);

/* population_catch_up, with names for the balls that it adds. */
bool edits_catch_up(carom_scene *scene, ball_population *population, carom_error *error);

#endif

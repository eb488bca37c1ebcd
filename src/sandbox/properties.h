/* The numbers of balls, walls, rods, bursts and the box: reading them, and changing them within the rules. */
#ifndef CAROM_PROPERTIES_H
#define CAROM_PROPERTIES_H

#include "edit.h"
#include "number.h"

#include <carom/scene.h>

typedef struct {
    const char *range; /* a message with places for `least`, `most` and a value outside them */
    thing_kind of;
    quantity kind;
    double least;
    double most;
} property_def;

extern const property_def properties[PROPERTIES];

double property_of_ball(const carom_ball_def *ball, thing_property property);
/* The thing at `index` must exist. */
double property_read(const carom_world *world, thing_property property, size_t index);

/* The scene that is being changed. It may be left half changed by a refusal, so it is a copy. */
typedef struct {
    carom_scene *scene;
    bool unseen; /* no one can see what is in the way, so overlaps are left for the steps to ease apart */
    carom_error *error;
} edit_target;

bool property_write(const edit_target *target, thing_property property, size_t index, double value);

/* Whether the ball would be in the box, on the track, and clear of the others. `index` is its own, or any
 * other number if it is new. */
bool property_check_place(const edit_target *target, size_t index, const carom_ball_def *ball);
bool property_place(const edit_target *target, size_t index, carom_vec2 position);
/* Balls that are stuck to it gain the same velocity. */
bool property_aim(const edit_target *target, size_t index, carom_vec2 velocity);

#endif

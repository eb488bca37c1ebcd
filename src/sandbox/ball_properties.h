/* Changing a ball or the box within the rules. */
#ifndef CAROM_BALL_PROPERTIES_H
#define CAROM_BALL_PROPERTIES_H

#include "edit.h"
#include "vec2.h"

/* The scene that is being changed. It may be left half changed by a refusal, so it is a copy. */
typedef struct {
    carom_scene *scene;
    bool unseen; /* no one can see what is in the way, so overlaps are left for the steps to ease apart */
    carom_error *error;
} edit_target;

double property_of_ball(const carom_ball_def *ball, thing_property property);
/* These two take a value that is within the property's range. */
bool property_write_ball(const edit_target *target, thing_property property, size_t index, double value);
bool property_write_box(const edit_target *target, thing_property property, double value);

/* Whether the ball would be in the box, on the track, and clear of the others. `index` is its own, or any
 * other number if it is new. */
bool property_check_place(const edit_target *target, size_t index, const carom_ball_def *ball);
bool property_place(const edit_target *target, size_t index, carom_vec2 position);
/* Balls that are stuck to it gain the same velocity. */
bool property_aim(const edit_target *target, size_t index, carom_vec2 velocity);

/* `fallback` is the way that a vector of no length points. */
static inline carom_vec2 with_length(carom_vec2 vector, double length, carom_vec2 fallback)
{
    const double was = vec2_length(vector);
    return vec2_scale(was > 0 ? vec2(vector.x / was, vector.y / was) : fallback, length);
}

#endif

/* Checks of what a caller gives. Each says why it fails. */
#ifndef CAROM_CHECKS_H
#define CAROM_CHECKS_H

#include "fail.h"
#include "world_state.h"

#define OUT_OF_MEMORY _("There is not enough memory for this scene.")
#define RODS_ON_A_TRACK _("A scene cannot have both rods and a track: a ball on a track cannot swing.")
/* `message` is marked with N_, and has places for the value, `low` and `high`. */
bool check_range(double value, double low, double high, const char *message, carom_error *error);
bool check_point(carom_vec2 point, const char *message, carom_error *error);
bool check_restitution(const carom_restitution *restitution, const char *message, carom_error *error);
bool check_friction(double friction, double static_friction, carom_error *error);
/* Whether a ball's place and velocity suit the box and the track. */
bool check_placing(const carom_settings *settings, const ball_core *ball, bool fixed, carom_error *error);
/* That the ball exists and is no peg. */
bool check_free_ball(const carom_world *world, size_t ball, carom_error *error);

bool check_two_balls(const carom_world *world, size_t a, size_t b, carom_error *error);
bool check_settings(const carom_settings *settings, carom_error *error);

/* Appends to one of the world's lists, or fails for want of memory. */
#define checked_append(list, item, error)                                                    \
    (list_reserve(list, (list)->count + 1) ? ((list)->items[(list)->count++] = (item), true) \
                                           : fail(error, OUT_OF_MEMORY))

#endif

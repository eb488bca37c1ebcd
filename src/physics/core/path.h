/* Parabolas and turns, which are all the motion that there is between events. */
#ifndef CAROM_PATH_H
#define CAROM_PATH_H

#include "scalar.h"

typedef struct {
    double time;             /* s from the start of the stage, at which the rest holds */
    carom_vec2 position;     /* m */
    carom_vec2 velocity;     /* m/s */
    carom_vec2 acceleration; /* m/s^2 */
} path;

/* The same parabola, described at another time. */
static inline path path_at(const path *from, double time)
{
    const double wait = time - from->time;
    const carom_vec2 mean = vec2_add_scaled(from->velocity, from->acceleration, 0.5 * wait);
    return (path){time, vec2_add_scaled(from->position, mean, wait),
                  vec2_add_scaled(from->velocity, from->acceleration, wait), from->acceleration};
}

/* What steady acceleration does in a given time, for the many balls that share both. */
typedef struct {
    two_doubles half_way; /* m/s */
    two_doubles gain;     /* m/s */
    double seconds;
} free_flight;

static inline free_flight free_flight_of(carom_vec2 acceleration, double seconds)
{
    const two_doubles both = {acceleration.x, acceleration.y};
    return (free_flight){both * (0.5 * seconds), both * seconds, seconds};
}

/* The same arithmetic as path_at. */
static inline void fly_on(const free_flight *flight, two_doubles *position, two_doubles *velocity)
{
    const two_doubles before = *velocity;
    *position += (before + flight->half_way) * flight->seconds;
    *velocity = before + flight->gain;
}

/* (cos, sin) of an angle in rad, from arithmetic alone, so that every platform gets the same bits. */
carom_vec2 turn_of(double angle);

static inline carom_vec2 turned_by(carom_vec2 a, carom_vec2 turn)
{
    return vec2(a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x);
}

#endif

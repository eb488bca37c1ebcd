/* How far a spring is stretched, and the energy in it. */
#ifndef CAROM_SPRINGS_H
#define CAROM_SPRINGS_H

#include "world_state.h"

static inline bool spring_is_anchored(const carom_spring_def *spring)
{
    return spring->b == CAROM_NO_BALL;
}

/* From its first ball to its other end, in m. In a wrapped box that is the shortest way. */
carom_vec2 spring_span(const carom_world *world, const carom_spring_def *spring);
/* In m, with its ends this far apart. It is negative if the spring is squeezed, and never more for a bumper.
 */
static inline double spring_stretch(const carom_spring_def *spring, double distance)
{
    return spring->bumper ? lesser(distance - spring->length, 0.0) : distance - spring->length;
}

/* The stiffness that it acts with, in N/m, which is less than its own if that is too great to follow. */
double spring_stiffness(const carom_world *world, const carom_spring_def *spring);
/* In all the springs, in J. */
double springs_energy(const carom_world *world);

#endif

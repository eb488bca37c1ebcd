/* The gap between a ball and an arc.
 *
 * A pair has only one contact, yet a ball can rest on both of an arc's ends. The arc is therefore two parts:
 * CAROM_PART_ARC is its two faces and its first end, and CAROM_PART_ARC_END is the other end. */
#ifndef CAROM_ARC_GAPS_H
#define CAROM_ARC_GAPS_H

#include "separation.h"

/* From the arc's centre to a ball's. In a wrapped box, that is to the image that is nearest to the part. */
carom_vec2 arc_way_to(const carom_world *world, part which, carom_vec2 centre, double radius);
/* With the ball at the end of such a way. */
separation separation_from_arc(const carom_world *world, part which, carom_vec2 way, double radius);
/* The same as if the arc were a whole circle. */
separation separation_from_circle(const carom_arc_def *arc, carom_vec2 way, double radius);

/* The radius of the circle on which a ball's centre goes, on the face with this `curve`. */
static inline double arc_riding_radius(const carom_world *world, part which, int curve, double radius)
{
    return greater(world->arcs.items[part_index(which)].radius - curve * radius, CAROM_MIN_RADIUS);
}

#endif

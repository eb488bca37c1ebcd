/* How near two things are, and how fast they part. */
#ifndef CAROM_CONTACT_STATE_H
#define CAROM_CONTACT_STATE_H

#include "separation.h"
#include "tolerances.h"
#include "tuning.h"

typedef struct {
    separation apart;
    double speed; /* m/s at which they part */
    double size;  /* m, the smaller radius */
    tolerances tolerance;
} contact_state;

/* From paths that are up to date. For a fixture, the second is its shift. */
ALWAYS_INLINE contact_state contact_state_between(const carom_world *world, part_pair pair, const path *a,
                                                  const path *b)
{
    const double size = lesser(world->balls.items[pair.a].radius,
                               world->balls.items[part_is_ball(pair.b) ? pair.b : pair.a].radius);
    const separation apart = separation_of(world, pair, a->position, b->position);
    return (contact_state){apart, vec2_dot(apart.normal, vec2_sub(b->velocity, a->velocity)), size,
                           tolerances_between(a, b, size)};
}

ALWAYS_INLINE bool is_touching(const contact_state *near, double within)
{
    return near->apart.gap <= within * near->size + near->tolerance.depth;
}

ALWAYS_INLINE bool is_overlapping(const contact_state *near)
{
    return near->apart.gap < -CONTACT_SLOP * near->size - near->tolerance.depth;
}

/* A quick test that spares most pairs a square root. */
ALWAYS_INLINE bool clearly_apart(carom_vec2 a, carom_vec2 b, double distance)
{
    const carom_vec2 way = vec2_sub(a, b);
    const double reach = distance * (1.0 + CONTACT_SLOP) + 1e-14 * rough_length(a);
    return vec2_dot(way, way) > reach * reach;
}

#endif

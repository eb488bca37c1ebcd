/* Free places for new balls: inside the box, on the track if there is one, and overlapping nothing.
 * The same random source gives the same places on every platform. */
#ifndef CAROM_PLACEMENT_H
#define CAROM_PLACEMENT_H

#include "occupancy_grid.h"
#include "random.h"

/* Tries a bounded number of random places. False if none was free, so the box is as good as full. */
bool placement_find(const occupancy_grid *occupied, random_source *random, double radius, carom_vec2 *centre);

typedef enum {
    PLACEMENT_UNDER_WAY,
    PLACEMENT_DONE,
    PLACEMENT_FAILED
} placement_outcome;

/* Starts as zeros, and is so again once it is no longer under way. */
typedef struct {
    occupancy_grid occupied;
    size_t placed;
} placement_search;

/* A slice of adding all the balls or none, each at a free place in place of its `position`. They go to random
 * places or, if those run out, on a lattice, which holds far more. On a track their vertical velocity is
 * dropped. */
placement_outcome placement_add_slice(placement_search *search, carom_world *world, random_source *random,
                                      const carom_ball_def *balls, size_t count, carom_error *error);

#endif

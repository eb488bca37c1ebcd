/* Free spots for new balls: inside the box, on the track if there is one, and overlapping nothing.
 * The same random source gives the same spots on every platform. */
#ifndef CAROM_SPOTS_H
#define CAROM_SPOTS_H

#include "floor_plan.h"
#include "random.h"

/* Tries a bounded number of random places. False if none was free, so the box is as good as full. */
bool spots_find(const floor_plan *plan, random_source *random, double radius, carom_vec2 *centre);

typedef enum {
    SPOTS_UNDER_WAY,
    SPOTS_FOUND,
    SPOTS_FAILED
} spots_outcome;

/* Starts as zeros, and is so again once it is no longer under way. */
typedef struct {
    floor_plan plan;
    size_t placed;
} spots_search;

/* A share of adding all the balls or none, each at a free spot in place of its `position`. They go to random
 * places or, if those run out, on a lattice, which holds far more. On a track their vertical velocity is
 * dropped. */
spots_outcome spots_add_share(spots_search *search, carom_world *world, random_source *random,
                              const carom_ball_def *balls, size_t count, carom_error *error);

#endif

/* Free spots for new balls: inside the box, on the track if there is one, and overlapping nothing.
 * The same random source gives the same spots on every platform. */
#ifndef CAROM_SPOTS_H
#define CAROM_SPOTS_H

#include "floor_plan.h"
#include "random.h"

/* Tries a bounded number of random places. False if none was free, so the box is as good as full. */
bool spots_find(const floor_plan *plan, random_source *random, double radius, carom_vec2 *centre);

/* Adds all the balls or none, each at a free spot in place of its `position`. They go to random places or,
 * if those run out, on a lattice, which holds far more. On a track their vertical velocity is dropped. */
bool spots_add_balls(carom_world *world, random_source *random, const carom_ball_def *balls, size_t count,
                     carom_error *error);

#endif

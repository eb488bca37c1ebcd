/* Facts about all the balls, which are kept until an edit. */
#ifndef CAROM_CENSUS_H
#define CAROM_CENSUS_H

#include "world_state.h"

/* Call after any edit but adding a ball. */
void world_edited(carom_world *world);
const census *world_census(carom_world *world);
/* A speed along an axis, in m/s, that about one ball in ten passes. It is taken from a sample. */
double world_brisk_speed(const carom_world *world);
/* The spacing of the balls if they were spread evenly, in m. */
double world_pitch(const carom_world *world);

#endif

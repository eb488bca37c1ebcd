/* Bringing the spatial hash up to date for a stage. */
#ifndef CAROM_HASH_UPDATE_H
#define CAROM_HASH_UPDATE_H

#include "step_context.h"

void stage_build_hash(step_context *step, sweep_margin margin);
/* For how many stages, from this one on, free balls had best share a neighbour list. It is at least 1. */
size_t stages_to_foresee(const step_context *step);
/* Builds it too, unless the last stage's will serve: in a slow gas, or if nearly every ball sleeps. */
void stage_update_hash(step_context *step, sweep_margin margin);

#endif

/* A burst: two balls pushed apart by a given energy or speed, with all that they touch. */
#ifndef CAROM_BURST_H
#define CAROM_BURST_H

#include "step_context.h"

void burst_fire(step_context *step, const carom_burst_def *burst, double time);

#endif

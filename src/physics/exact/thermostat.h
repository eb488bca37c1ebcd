/* Edges that hold a gas at a temperature, as the walls of a vessel in a water bath do. */
#ifndef CAROM_THERMOSTAT_H
#define CAROM_THERMOSTAT_H

#include "step_context.h"

static inline bool thermostat_acts_at(const step_context *step, part_pair pair)
{
    return step->world->settings.thermostat > 0.0 && part_kind(pair.b) == CAROM_PART_EDGE;
}

/* Once an impact is solved. If the group is one ball on that edge alone, the ball leaves it as if from a gas
 * at the set temperature. */
void thermostat_return(step_context *step, const group *set);

#endif

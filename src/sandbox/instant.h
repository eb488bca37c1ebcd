/* The balls and the ledger at the very instant of an impact. */
#ifndef CAROM_INSTANT_H
#define CAROM_INSTANT_H

#include "playback.h"

/* For both, the sandbox must be just before the step that holds `instant->impact`. */

/* How many seconds of that step lead to the impact. */
double instant_preview_seconds(const impact_instant *instant, const sandbox_state *sandbox);
/* Fills in the rest from a copy of the world that has gone so far. */
bool instant_work_out(impact_instant *instant, const sandbox_state *sandbox, const carom_world *copy,
                      carom_error *error);

#endif

/* The balls and the ledger at the very instant of an impact. */
#ifndef CAROM_INSTANT_H
#define CAROM_INSTANT_H

#include "playback.h"

/* Fills in the rest from `instant->impact`. The sandbox must be just before the step that holds it. */
bool instant_work_out(impact_instant *instant, const sandbox_state *sandbox, carom_error *error);

#endif

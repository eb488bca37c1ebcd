/* Writing a stage's results to the world. */
#ifndef CAROM_COMMIT_H
#define CAROM_COMMIT_H

#include "step_context.h"

/* Writes the exact balls and their new joins. It cannot fail once it has changed anything. */
void commit_exact_balls(step_context *step);
/* Takes the exact balls in this range through the stage on their parabolas. */
void stage_fly_freely(const step_context *step, const uint8_t *roles, index_range balls);
/* Brings balls that have passed a wrapped or a walled edge back into the box. */
void commit_edges(step_context *step);
/* Adds the tally, with what gravity gave, to the world's ledger. */
void stage_close_books(step_context *step);

#endif

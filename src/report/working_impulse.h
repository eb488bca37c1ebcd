/* An impact worked from its impulse, which also serves where friction or a third thing takes part. J is the
 * size of the impulse along the line, K is the impulse across it on body 2, and a prime marks a value after
 * the impact. */
#ifndef CAROM_WORKING_IMPULSE_H
#define CAROM_WORKING_IMPULSE_H

#include "account.h"
#include "working_lines.h"

/* N s, if nothing else pushed. */
double free_impulse(const impact_account *account);
void working_note_other_push(const impact_account *account, impact_working *working);
/* The speed of approach BEFORE, or of parting AFTER, as the greater velocity less the other. */
void working_relative_speed(const impact_account *account, impact_working *working, impact_side side);
void working_by_impulse(const impact_account *account, impact_working *working);

#endif

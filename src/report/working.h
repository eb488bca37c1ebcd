/* An impact worked out step by step, with its own numbers. */
#ifndef CAROM_WORKING_H
#define CAROM_WORKING_H

#include "account.h"
#include "working_lines.h"

void working_write(const impact_account *account, impact_working *working);
/* The same for two balls that a burst pushes apart. It reads only their masses and velocities, and the
 * normal. */
void working_write_burst(const impact_account *account, impact_working *working);

#endif

/* The sums of momentum and kinetic energy that check an impact's working. */
#ifndef CAROM_WORKING_TOTALS_H
#define CAROM_WORKING_TOTALS_H

#include "account.h"
#include "working_lines.h"

void working_sum_momentum(const impact_account *account, impact_working *working, impact_side side);
void working_momentum(const impact_account *account, impact_working *working);
void working_sum_energy(const impact_account *account, impact_working *working, impact_side side);
void working_energy(const impact_account *account, impact_working *working);

#endif

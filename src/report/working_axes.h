/* How an impact's working writes velocities: along the line of centres and across it, or as x and y. The
 * signs are those of account_axes. */
#ifndef CAROM_WORKING_AXES_H
#define CAROM_WORKING_AXES_H

#include "account.h"
#include "working_lines.h"

/* Of a velocity along the line. If that is only a part of it, it is a capital, as in the calculator. */
const char *part_symbol(const impact_account *account, size_t body, impact_side side);
const char *across_symbol(const impact_account *account, size_t body);
/* One signed number if all is in a line. */
phrase vector_term(const impact_account *account, carom_vec2 vector);
/* The same, with no brackets round a negative number. */
phrase vector_alone(const impact_account *account, carom_vec2 vector);
void working_resolve(const impact_account *account, impact_working *working);
void working_recombine(const impact_account *account, impact_working *working);

#endif

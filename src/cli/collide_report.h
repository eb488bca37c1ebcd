/* What `carom collide` prints of a problem that is solved, or answered in part. */
#ifndef CAROM_COLLIDE_REPORT_H
#define CAROM_COLLIDE_REPORT_H

#include "verdict.h"

#include <stdio.h>

void collide_print_json(FILE *out, const momentum_problem *problem, const problem_answer *answer,
                        const value_names *names, bool with_steps);
void collide_print_table(FILE *out, const momentum_problem *problem, const problem_answer *answer,
                         const value_names *names, bool with_steps);

#endif

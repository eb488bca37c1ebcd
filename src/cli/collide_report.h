/* What `carom collide` prints of a solved problem. */
#ifndef CAROM_COLLIDE_REPORT_H
#define CAROM_COLLIDE_REPORT_H

#include "solve.h"

#include <stdio.h>

void collide_print_json(FILE *out, const momentum_problem *problem, const problem_answer *answer,
                        bool with_steps);
void collide_print_table(FILE *out, const momentum_problem *problem, const problem_answer *answer,
                         bool with_steps);

#endif

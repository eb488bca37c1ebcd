/* A solved problem's working, as an exam wants it. Its sketch goes above it. */
#ifndef CAROM_EXAM_WORKING_H
#define CAROM_EXAM_WORKING_H

#include "solve.h"
#include "working_lines.h"

/* For one of the answers. */
void exam_working_write(const momentum_problem *problem, const problem_answer *answer, size_t which,
                        impact_working *working);

#endif

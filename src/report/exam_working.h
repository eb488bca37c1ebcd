/* A solved problem's working, as an exam wants it. Its sketch goes above it. */
#ifndef CAROM_EXAM_WORKING_H
#define CAROM_EXAM_WORKING_H

#include "solve.h"
#include "working_lines.h"

/* The unit that each value was typed in, or "". */
typedef struct {
    char of[VALUES][16];
} typed_units;

/* For one of the answers, or for what is settled of a problem that is answered in part. */
void exam_working_as_typed(const momentum_problem *problem, const problem_answer *answer, size_t which,
                           const typed_units *typed, impact_working *working);
/* The same for values in SI. */
void exam_working_write(const momentum_problem *problem, const problem_answer *answer, size_t which,
                        impact_working *working);

#endif

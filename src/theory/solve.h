/* Finds whatever a problem leaves out, or why that cannot be done. */
#ifndef CAROM_SOLVE_H
#define CAROM_SOLVE_H

#include "solutions.h"

/* Values that are more than are needed may differ by this share, beside the rounding of their own figures. */
#define SOLVE_AGREEMENT 1e-3

typedef enum {
    VERDICT_SOLVED,
    VERDICT_OUT_OF_RANGE, /* the `culprit` is */
    VERDICT_TOO_FEW,
    VERDICT_MOMENTUM,   /* all is given, and momentum is not conserved */
    VERDICT_DISAGREE,   /* the others make the `culprit` what it is in `flawed` */
    VERDICT_IMPOSSIBLE, /* for the `flaw`. Without the `culprit` it would be possible. */
    VERDICT_NO_MEMORY
} problem_verdict;

typedef struct {
    problem_verdict verdict;
    /* If it is solved there is at least one. Otherwise the first has what is settled so far. */
    size_t count;
    problem_values values[MOST_SOLUTIONS];
    value_set used; /* the given values that they follow from. Any others agree with them. */
    bool iterated;  /* no formula gave them */
    value_id culprit;
    motion_flaw flaw;
    problem_values flawed;
    size_t wanted;      /* how many more values are needed */
    value_set settling; /* those that would help, or if one is needed, that would do */
    /* They are too few, but they settle e and every angle, and one of those was not given. */
    bool in_part;
    problem_values example; /* then, one whole solution, */
    value_set assumed;      /* for which these were chosen */
} problem_answer;

void problem_solve(const momentum_problem *problem, problem_answer *answer);

#endif

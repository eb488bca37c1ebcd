/* Every way in which a problem's given values can be completed. */
#ifndef CAROM_SOLUTIONS_H
#define CAROM_SOLUTIONS_H

#include "body_motion.h"

enum {
    MOST_SOLUTIONS = 16,
    MOST_REFUSED = 8
};

typedef struct {
    size_t count;
    problem_values all[MOST_SOLUTIONS];
    bool are_samples;      /* of infinitely many */
    problem_values shared; /* what all that were met agree on */
    bool iterated;         /* no formula gave them */
    bool short_of_memory;
    /* The most telling of what was turned down, and its values, which are NaN if it was only a sample. */
    motion_flaw flaw;
    problem_values flawed;
    /* The first few that were turned down. */
    size_t refused_count;
    struct {
        motion_flaw flaw;
        problem_values values;
    } refused[MOST_REFUSED];
} problem_solutions;

/* The given values must be in range, and those that the problem does not use NaN. */
void solutions_find(const momentum_problem *problem, problem_solutions *found);
/* The same, but it stops at a few samples, so `shared` may have too much. */
void solutions_glance(const momentum_problem *problem, problem_solutions *found);

#endif

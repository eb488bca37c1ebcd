/* A problem's laws and given values, as equations in its masses and velocities. */
#ifndef CAROM_LAWS_H
#define CAROM_LAWS_H

#include "body_motion.h"
#include "equations.h"

typedef struct {
    linear x;
    linear y;
} linear_vector;

/* Everything in them is in units near the problem's own sizes. */
typedef struct {
    const momentum_problem *problem;
    double mass_unit;  /* kg */
    double speed_unit; /* m/s */
    linear mass[MOST_BODIES];
    linear_vector before[MOST_BODIES];
    linear_vector after[MOST_BODIES];
    equations system;
} problem_laws;

/* Every value that the problem does not use must be NaN. */
void laws_write(const momentum_problem *problem, problem_laws *laws);
body_motion laws_motion(const problem_laws *laws, const equations_root *root);

#endif

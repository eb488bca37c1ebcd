/* From the masses and velocities of a problem to all its other values, and whether it could happen. */
#ifndef CAROM_BODY_MOTION_H
#define CAROM_BODY_MOTION_H

#include "problem.h"

enum {
    MOST_BODIES = 3
};

/* A wall is a second body at rest. */
typedef struct {
    double mass[MOST_BODIES];
    carom_vec2 before[MOST_BODIES];
    carom_vec2 after[MOST_BODIES];
} body_motion;

/* Why values that obey the laws are still no answer. The later says more about what is wrong. */
typedef enum {
    FLAW_NONE,
    FLAW_UNREACHABLE, /* it has not the values that were given */
    FLAW_UNCHANGED,   /* nothing happens */
    FLAW_MASS,        /* a mass is 0 or less */
    FLAW_APART,       /* the bodies do not approach */
    FLAW_THROUGH,     /* one passes through the other */
    FLAW_NOT_THROUGH  /* or does not, though it should */
} motion_flaw;

/* Fills in *values even if there is a flaw. A change in velocity below `least_change`, as a share of the
 * speeds, is taken for rounding. */
motion_flaw motion_describe(const momentum_problem *problem, const body_motion *motion, double least_change,
                            problem_values *values);
body_motion motion_of(const momentum_problem *problem, const problem_values *values);
/* kg m/s and J, of all the bodies. `velocities` is the motion's `before` or `after`. */
carom_vec2 motion_momentum(const body_motion *motion, const carom_vec2 *velocities);
double motion_kinetic(const body_motion *motion, const carom_vec2 *velocities);
/* False unless the problem has a curve of force against time, and a measure of it is given. */
bool motion_contact(const momentum_problem *problem, const problem_values *values, contact_curve *curve);

#endif

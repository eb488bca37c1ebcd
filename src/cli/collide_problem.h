/* The problem that the options of `carom collide` state. */
#ifndef CAROM_COLLIDE_PROBLEM_H
#define CAROM_COLLIDE_PROBLEM_H

#include "options.h"
#include "verdict.h"

/* *names gets the option for each value. False if the options do not belong together. */
bool collide_read_problem(const arguments *given, momentum_problem *problem, value_names *names,
                          carom_error *error);

#endif

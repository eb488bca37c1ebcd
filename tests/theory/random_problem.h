/* Problems of every kind, with values that are often 0 or equal, as a book's are. Many have no answer. */
#ifndef CAROM_TESTS_RANDOM_PROBLEM_H
#define CAROM_TESTS_RANDOM_PROBLEM_H

#include "random.h"
#include "solve.h"

#include <math.h>

/* Gives what came before, and enough else to settle the rest. */
static inline momentum_problem random_forward_problem(random_source *source, double mass, double pace)
{
    const problem_kind kind = (problem_kind)random_below(source, PROBLEM_KINDS);
    momentum_problem problem = problem_blank(kind, random_below(source, 2) == 1 && kind != PROBLEM_DROP);
    double *given = problem.given.of;
    problem.three_pieces = random_below(source, 2) == 1;
    for (size_t i = 0; i < MOST_BODIES; i++) {
        given[VALUE_M1 + i] = mass * (1 + random_below(source, 5));
        given[VALUE_M1 + i] *= random_below(source, 8) == 0 ? 200 : 1;
    }
    const size_t known[] = {VALUE_U1, VALUE_U2,
                            kind == PROBLEM_EXPLOSION || kind == PROBLEM_PUSH ? VALUE_V1 : VALUE_U1,
                            problem_bodies(&problem) == 3 ? VALUE_V2 : VALUE_U1};
    for (size_t i = 0; i < 8; i++) {
        given[known[i / 2] + i % 2] = pace * ((double)random_below(source, 13) - 6);
    }
    given[VALUE_ANGLE] = kind == PROBLEM_STICK ? NAN : 15.0 * random_below(source, 24);
    given[VALUE_E] = random_below(source, 13) / 10.0;
    return problem_keeping(&problem, problem_uses(&problem));
}

#endif

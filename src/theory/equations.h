/* Simultaneous equations of at most the second degree, solved as by hand: substitute what is linear, subtract
 * one equation from another, and split what has factors into cases. What is left is brought to one
 * polynomial. */
#ifndef CAROM_EQUATIONS_H
#define CAROM_EQUATIONS_H

#include "quadratic.h"

enum {
    MOST_EQUATIONS = 40
};

/* Each of them equals 0. */
typedef struct {
    size_t unknowns;
    unsigned positive; /* bit i: only values of unknown i above 0 are of interest */
    size_t count;
    quadratic all[MOST_EQUATIONS];
} equations;

typedef struct {
    rounded at[MOST_UNKNOWNS + 1]; /* at[0] is 1 */
    bool is_sample;                /* it is one of infinitely many */
    bool is_rough;                 /* its last digits are from Newton's method */
    bool iterated;                 /* only a search found it */
} equations_root;

/* Returns whether it wants more. */
typedef bool root_taker(void *context, const equations_root *root);

/* Offers every real root, perhaps more than once, and samples of them where the equations are too few. The
 * unknowns should be scaled to about 1. `starts` is how many values are tried for those, or for Newton's
 * method. It uses the equations up. False if memory ran out. */
bool equations_solve(equations *system, size_t starts, root_taker *take, void *context);

#endif

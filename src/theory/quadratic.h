/* Expressions of the first and second degree in several unknowns, which are numbered from 1. */
#ifndef CAROM_QUADRATIC_H
#define CAROM_QUADRATIC_H

#include "rounded.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    MOST_UNKNOWNS = 20,
    MOST_TERMS = (MOST_UNKNOWNS + 1) * (MOST_UNKNOWNS + 2) / 2
};

/* of[0] is the constant. */
typedef struct {
    rounded of[MOST_UNKNOWNS + 1];
} linear;

/* "Unknown 0" stands for 1, so the constant and the terms of the first degree are products too. */
typedef struct {
    rounded of[MOST_TERMS];
} quadratic;

/* Where the product of two unknowns is. */
static inline size_t quadratic_term(size_t i, size_t j)
{
    return i < j ? j * (j + 1) / 2 + i : i * (i + 1) / 2 + j;
}

/* How many terms are in use with `n` unknowns. The functions below look at no others. */
static inline size_t quadratic_terms(size_t n)
{
    return quadratic_term(n, n) + 1;
}

linear linear_constant(double value);
/* a + b * factor */
linear linear_plus(linear a, linear b, double factor);
linear linear_times(linear a, double factor);
/* point[0] is 1. */
rounded linear_at(const linear *a, const rounded *point, size_t n);

/* Adds a * b * factor. */
void quadratic_add_product(quadratic *q, const linear *a, const linear *b, rounded factor, size_t n);
/* -1 if it is 0 throughout. */
int quadratic_degree(const quadratic *q, size_t n);
/* Bit i is set if unknown i appears. */
unsigned quadratic_unknowns(const quadratic *q, size_t n);
/* Puts an expression in the others in place of one unknown. */
void quadratic_substitute(quadratic *q, size_t unknown, const linear *with, size_t n);

/* What "q = 0" says, as equations of the first degree. */
typedef enum {
    FACTORS_NONE,   /* it cannot be said so */
    FACTORS_ONE,    /* the first is 0 */
    FACTORS_EITHER, /* the first or the second is */
    FACTORS_BOTH    /* both are, since it is a sum of their squares */
} factoring;

/* By completing the square, so for one unknown this is the quadratic formula. */
factoring quadratic_factor(const quadratic *q, size_t n, linear factors[2]);

/* For two conics in the same two unknowns: a sum of multiples of them that is a pair of lines, and so has
 * factors. The multiple is the root of a cubic. Returns whether it is more like `b` than `a`. */
bool quadratic_line_pair(const quadratic *a, const quadratic *b, size_t n, quadratic *pair);

#endif

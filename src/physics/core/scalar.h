/* Arithmetic that the whole engine uses. */
#ifndef CAROM_SCALAR_H
#define CAROM_SCALAR_H

#include "vec2.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER ((double)INFINITY)

/* Two numbers at once, such as x and y. */
typedef double two_doubles __attribute__((vector_size(16), aligned(8), may_alias));

static inline two_doubles *both_axes(carom_vec2 *vector)
{
    return (two_doubles *)vector;
}

/* These compile to one instruction, which fmin and fmax do not. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamped(double value, double low, double high)
{
    return lesser(greater(value, low), high);
}

/* A quick upper bound on a vector's length. */
static inline double rough_length(carom_vec2 a)
{
    return fabs(a.x) + fabs(a.y);
}

#endif

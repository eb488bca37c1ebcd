/* Arithmetic that knows how much rounding it has gathered, so that what should cancel comes out as exactly 0.
 * That is how the solver tells a special case, such as equal masses, from a near miss at any scale. */
#ifndef CAROM_ROUNDED_H
#define CAROM_ROUNDED_H

#include <math.h>

/* Of `size`: some fifty roundings of a double. */
#define ROUNDED_NOISE 1e-14

typedef struct {
    double value;
    double size; /* its error is at most about this times a double's precision */
} rounded;

static inline rounded rounded_of(double value)
{
    return (rounded){value, fabs(value)};
}

static inline rounded rounded_negated(rounded a)
{
    return (rounded){-a.value, a.size};
}

static inline rounded rounded_add(rounded a, rounded b)
{
    const rounded sum = {a.value + b.value, a.size + b.size};
    return fabs(sum.value) <= ROUNDED_NOISE * sum.size ? rounded_of(0) : sum;
}

static inline rounded rounded_times(rounded a, rounded b)
{
    return (rounded){a.value * b.value, fmax(fabs(a.value) * b.size, fabs(b.value) * a.size)};
}

static inline rounded rounded_over(rounded a, rounded b)
{
    const double quotient = a.value / b.value;
    return (rounded){quotient, fmax(a.size, fabs(quotient) * b.size) / fabs(b.value)};
}

/* `a` must be above 0. */
static inline rounded rounded_root(rounded a)
{
    const double root = sqrt(a.value);
    return (rounded){root, a.size / root};
}

#endif

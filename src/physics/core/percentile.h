/* The value that one in ten of a set passes, judged from an even sample. */
#ifndef CAROM_PERCENTILE_H
#define CAROM_PERCENTILE_H

#include "scalar.h"

#define MOST_SAMPLES 64

typedef struct {
    size_t count;
    size_t samples;
    double largest[MOST_SAMPLES / 10 + 1];
} top_tenth;

static inline top_tenth top_tenth_of(size_t count)
{
    return (top_tenth){.count = count, .samples = count < MOST_SAMPLES ? count : MOST_SAMPLES};
}

/* Odd and even take turns, since a scene's two kinds of ball do. */
static inline size_t sample_index(const top_tenth *set, size_t sample)
{
    const size_t index = sample * set->count / set->samples;
    return set->count >= 3 * set->samples ? index + (index + sample) % 2 : index;
}

static inline void top_tenth_add(top_tenth *set, double value)
{
    if (value <= set->largest[set->samples / 10]) {
        return;
    }
    for (size_t rank = 0; rank <= set->samples / 10; rank++) {
        const double displaced = lesser(value, set->largest[rank]);
        set->largest[rank] = greater(value, set->largest[rank]);
        value = displaced;
    }
}

static inline double top_tenth_least(const top_tenth *set)
{
    return set->largest[set->samples / 10];
}

#endif

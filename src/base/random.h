/* Seeded random numbers (SplitMix64) that are the same on every platform. */
#ifndef CAROM_RANDOM_H
#define CAROM_RANDOM_H

#include <stdint.h>

/* Any value is a good seed: `random_source source = {seed};`. */
typedef struct {
    uint64_t state;
} random_source;

uint64_t random_bits(random_source *source);

/* Uniform from `low` to `high`. */
double random_between(random_source *source, double low, double high);

/* A whole number from 0 to count - 1. */
uint32_t random_below(random_source *source, uint32_t count);

/* Bell-shaped with mean 0 and deviation 1. It sums twelve uniform numbers, as log differs by platform. */
double random_bell(random_source *source);

#endif

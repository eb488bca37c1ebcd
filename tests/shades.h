/* A ball is shaded, so it is known by its hue. */
#ifndef CAROM_TESTS_SHADES_H
#define CAROM_TESTS_SHADES_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

/* Whether a pixel is at least half of this colour, with the rest grey. */
static inline bool is_shade_of(uint32_t pixel, uint32_t colour)
{
    double given[2];
    double wanted[2];
    for (unsigned i = 0; i < 2; i++) { /* Red and green less blue, which no grey changes. */
        given[i] = (double)(pixel >> (16 - 8 * i) & 0xFF) - (pixel & 0xFF);
        wanted[i] = (double)(colour >> (16 - 8 * i) & 0xFF) - (colour & 0xFF);
    }
    const double share =
        (given[0] * wanted[0] + given[1] * wanted[1]) / (wanted[0] * wanted[0] + wanted[1] * wanted[1]);
    return share >= 0.5 && hypot(given[0] - share * wanted[0], given[1] - share * wanted[1]) < 8;
}

#endif

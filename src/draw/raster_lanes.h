/* Neighbouring pixels of a row, worked on side by side. */
#ifndef CAROM_RASTER_LANES_H
#define CAROM_RASTER_LANES_H

#include "raster.h"

#include <string.h>

typedef float lane_floats __attribute__((vector_size(4 * RASTER_LANES)));
typedef int32_t lane_words __attribute__((vector_size(4 * RASTER_LANES)));
typedef uint16_t lane_halves __attribute__((vector_size(4 * RASTER_LANES)));

static inline lane_words lanes_from(int first)
{
    return (lane_words){0, 1, 2, 3} + first;
}

static inline lane_floats lanes_to_floats(lane_words words)
{
    return __builtin_convertvector(words, lane_floats);
}

static inline lane_floats lanes_or_zero(lane_floats values)
{
    return (lane_floats)((lane_words)values & (values > 0));
}

/* From 0 to 1. */
static inline lane_floats lanes_share(lane_floats values)
{
    return lanes_or_zero(1 - lanes_or_zero(1 - values));
}

static inline lane_floats lanes_length(lane_floats across, lane_floats down)
{
    const lane_floats square = across * across + down * down;
#ifdef __wasm_simd128__
    return __builtin_wasm_sqrt_f32x4(square);
#else
    return (lane_floats){sqrtf(square[0]), sqrtf(square[1]), sqrtf(square[2]), sqrtf(square[3])};
#endif
}

/* As raster_blend. Each pixel is split into two pairs of channels, with 16 bits for each. */
static inline void lanes_blend(draw_colour *pixels, draw_colour colour, lane_words weight)
{
    const lane_halves paint = (lane_halves)((lane_words){0} + (int32_t)(colour | 0xFF000000U));
    lane_halves old;
    memcpy(&old, pixels, sizeof old);
    const lane_halves share = (lane_halves)(weight | weight << 16);
    const lane_halves rest = 256 - share;
    const lane_halves low = ((paint & 0xFF) * share + (old & 0xFF) * rest) >> 8;
    const lane_halves high = ((paint >> 8) * share + (old >> 8) * rest) & 0xFF00;
    const lane_halves mixed = low | high;
    memcpy(pixels, &mixed, sizeof mixed);
}

#endif

/* A few colours that stand in for many. The common ones are kept exactly, so flat areas do not flicker. */
#ifndef CAROM_PALETTE_H
#define CAROM_PALETTE_H

#include "geometry.h"

enum {
    PALETTE_MOST = 255,
    PALETTE_MOST_BINS = 4096
};

/* The colours that are alike but for their last bits. */
typedef struct {
    uint32_t key; /* 0 in a free slot */
    uint32_t pixels;
    draw_colour colour; /* that of most of its pixels, if any is */
    uint32_t lead;      /* of that colour, in a running vote */
    uint32_t distance;  /* squared, to the nearest that was chosen */
    uint8_t nearest;
} palette_bin;

typedef struct {
    draw_colour colours[PALETTE_MOST];
    size_t count;

    uint32_t mask; /* the bits that tell bins apart */
    palette_bin bins[2 * PALETTE_MOST_BINS];
    uint16_t used[PALETTE_MOST_BINS];
    size_t used_count;
} draw_palette;

/* Chooses colours for these pixels, which are opaque, or else 0 and left out. */
void palette_choose(draw_palette *palette, const draw_colour *pixels, size_t count);
/* The place in `colours` of what stands for one of those pixels. */
uint8_t palette_index(const draw_palette *palette, draw_colour colour);

#endif

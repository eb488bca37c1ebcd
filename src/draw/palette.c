#include "palette.h"

#include <string.h>

enum {
    SLOTS = 2 * PALETTE_MOST_BINS,
    /* A bin's error is its pixels times its squared distance. This allows a lone pixel to be 16 levels out,
     * and no area of over 256 pixels to be out at all. */
    UNSEEN_ERROR = 256
};

static size_t slot_of(const draw_palette *palette, draw_colour colour)
{
    const uint32_t key = colour & palette->mask;
    size_t slot = (key * 0x9E3779B1U >> 16) % SLOTS;
    while (palette->bins[slot].key != 0 && palette->bins[slot].key != key) {
        slot = (slot + 1) % SLOTS;
    }
    return slot;
}

/* False if there are too many kinds of colour. */
static bool sort_into_bins(draw_palette *palette, const draw_colour *pixels, size_t count)
{
    memset(palette->bins, 0, sizeof palette->bins);
    palette->used_count = 0;
    for (const draw_colour *pixel = pixels; pixel < pixels + count; pixel++) {
        if (*pixel == 0) {
            continue;
        }
        const size_t slot = slot_of(palette, *pixel);
        palette_bin *bin = &palette->bins[slot];
        if (bin->key == 0) {
            if (palette->used_count == PALETTE_MOST_BINS) {
                return false;
            }
            palette->used[palette->used_count++] = (uint16_t)slot;
            *bin = (palette_bin){.key = *pixel & palette->mask, .distance = UINT32_MAX};
        }
        bin->pixels++;
        bin->colour = bin->lead == 0 ? *pixel : bin->colour;
        bin->lead = bin->colour == *pixel ? bin->lead + 1 : bin->lead - 1;
    }
    return true;
}

static uint32_t distance_between(draw_colour a, draw_colour b)
{
    int sum = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        const int step = (int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF);
        sum += step * step;
    }
    return (uint32_t)sum;
}

static uint64_t error_of(const palette_bin *bin)
{
    return (uint64_t)bin->pixels * bin->distance;
}

static const palette_bin *worst_served(const draw_palette *palette)
{
    const palette_bin *worst = NULL;
    uint64_t most = UNSEEN_ERROR;
    for (size_t i = 0; i < palette->used_count; i++) {
        const palette_bin *bin = &palette->bins[palette->used[i]];
        if (error_of(bin) > most) {
            most = error_of(bin);
            worst = bin;
        }
    }
    return worst;
}

void palette_choose(draw_palette *palette, const draw_colour *pixels, size_t count)
{
    /* At four bits a channel, any picture fits. */
    palette->mask = 0xFFFFFFFF;
    while (!sort_into_bins(palette, pixels, count)) {
        palette->mask = 0xFF000000 | (palette->mask << 1 & 0xFEFEFE);
    }
    palette->count = 0;
    for (const palette_bin *worst = worst_served(palette); worst != NULL && palette->count < PALETTE_MOST;
         worst = worst_served(palette)) {
        for (size_t i = 0; i < palette->used_count; i++) {
            palette_bin *bin = &palette->bins[palette->used[i]];
            const uint32_t distance = distance_between(bin->colour, worst->colour);
            if (distance < bin->distance) {
                bin->distance = distance;
                bin->nearest = (uint8_t)palette->count;
            }
        }
        palette->colours[palette->count++] = worst->colour;
    }
}

uint8_t palette_index(const draw_palette *palette, draw_colour colour)
{
    return palette->bins[slot_of(palette, colour)].nearest;
}

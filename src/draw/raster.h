/* Paints one shape into pixels, with smooth edges. */
#ifndef CAROM_RASTER_H
#define CAROM_RASTER_H

#include "draw_list.h"

/* This many pixels are painted at a time, so there must be as many spare after the last row. */
enum {
    RASTER_LANES = 4
};

typedef struct {
    draw_colour *pixels; /* row by row */
    pixel_box held;      /* the part of the picture that they are */
    pixel_box area;      /* only this part of that changes */
} raster_target;

static inline draw_colour *raster_at(raster_target target, int x, int y)
{
    const ptrdiff_t width = target.held.right - target.held.left;
    return target.pixels + ((y - target.held.top) * width + (x - target.held.left));
}

void raster_shape(raster_target target, const draw_list *list, const draw_shape *shape);
void raster_dots(raster_target target, const unsigned char *dots, size_t count);
/* Whether every pixel of the area lies at least `depth` pixels inside a box's outline, and clear of its
 * corners. */
bool raster_box_covers(const draw_shape *box, pixel_box area, double depth);
void raster_solid(raster_target target, const draw_shape *shape);

/* `weight` runs from 0 to 256. Red and blue are worked out side by side in one word. */
static inline void raster_blend(draw_colour *pixel, draw_colour colour, uint32_t weight)
{
    const uint32_t red_blue = (colour & 0xFF00FF) * weight + (*pixel & 0xFF00FF) * (256 - weight);
    const uint32_t green = (colour & 0xFF00) * weight + (*pixel & 0xFF00) * (256 - weight);
    *pixel = 0xFF000000U | (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

/* A rounded box is every point within its radius of a smaller, square-cornered core. This is a point's
 * distance from the core, given how far beyond its sides the point lies. All are negative inside it. */
static inline double raster_corner_distance(double across, double down)
{
    return across > 0 && down > 0 ? sqrt(across * across + down * down) : (across > down ? across : down);
}

#endif

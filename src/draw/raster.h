/* Paints one shape into pixels, with smooth edges. */
#ifndef CAROM_RASTER_H
#define CAROM_RASTER_H

#include "draw_list.h"

/* Dots are painted this many pixels at a time, so there must be as many spare after the last row. */
enum {
    RASTER_LANES = 4
};

typedef struct {
    draw_colour *pixels; /* row by row */
    int width;
    pixel_box area; /* only these pixels change */
} raster_target;

void raster_shape(raster_target target, const draw_list *list, const draw_shape *shape);
void raster_dots(raster_target target, const unsigned char *dots, size_t count);

#endif

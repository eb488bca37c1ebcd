/* Carts, cars and blocks. */
#ifndef CAROM_VEHICLES_H
#define CAROM_VEHICLES_H

#include "figure.h"

/* From the side, on a track. Each is as long as its disc is wide. */
draw_rect vehicle_body(const ball_figure *figure);
/* The y of its highest point. */
double vehicle_top(const ball_figure *figure);
void vehicle_draw_side(const ball_figure *figure);
/* Off a track it can be hit from any side, so it lies within a bumper that shows its disc. */
void vehicle_draw_free(const ball_figure *figure);

#endif

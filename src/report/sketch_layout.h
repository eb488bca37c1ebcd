/* Where things lie in a sketch of the bodies just before or just after, in points. */
#ifndef CAROM_SKETCH_LAYOUT_H
#define CAROM_SKETCH_LAYOUT_H

#include "sketch.h"

#define HANDLE_RADIUS 11.0 /* of the rings that are dragged in the sketch of before */

typedef struct {
    draw_rect rect;
    double scale; /* points for each m/s */
    carom_vec2 centres[MOST_BODIES];
    double radii[MOST_BODIES];
    carom_vec2 tails[MOST_BODIES]; /* of the velocities' arrows */
    carom_vec2 tips[MOST_BODIES];
    carom_vec2 touch;   /* where the bodies meet, or the wall is */
    carom_vec2 pointer; /* the far end of the line of centres */
} sketch_layout;

/* What suits both halves together, at this width. */
double sketch_height(const impact_sketch *sketch, double width);
/* Cuts a rectangle into one for before and one for after. */
void sketch_split(draw_rect rect, const impact_sketch *sketch, draw_rect halves[2]);
/* The speed that an arrow of full length should stand for. It is the same before and after. */
double sketch_top_speed(const impact_sketch *sketch);
sketch_layout sketch_lay_out(draw_rect rect, const impact_sketch *sketch, impact_side side, double top_speed);

#endif

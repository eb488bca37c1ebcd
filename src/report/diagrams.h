/* Pictures of an impact. */
#ifndef CAROM_DIAGRAMS_H
#define CAROM_DIAGRAMS_H

#include "draw_list.h"
#include "sketch_layout.h"
#include "theme.h"

#define MOMENTUM_TITLE _("Momentum, tip to tail")

/* Empties the list for a picture that is to be saved, and returns its rectangle. */
draw_rect diagram_begin(draw_list *list, bool as_svg);

/* The sunken ground that a diagram or a plot stands on in the window. */
void diagram_ground(draw_list *list, const ui_theme *theme, draw_rect rect);

/* The momenta tip to tail, before and after, with their dashed total. */
void momentum_diagram(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_sketch *sketch);
/* The same as a whole picture, with a background and a heading. */
void momentum_picture(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_sketch *sketch);

/* One half of a sketch, on its ground. */
void sketch_draw(draw_list *list, const ui_theme *theme, const sketch_layout *layout,
                 const impact_sketch *sketch, impact_side side);
/* Before and after, each on its ground. `rect` should be sketch_height high. */
void sketch_diagram(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_sketch *sketch);
/* The same as a whole picture, with a background. */
void sketch_picture(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_sketch *sketch);

#endif

/* Pictures of an impact. */
#ifndef CAROM_DIAGRAMS_H
#define CAROM_DIAGRAMS_H

#include "account.h"
#include "draw_list.h"
#include "theme.h"

#define MOMENTUM_TITLE _("Momentum, tip to tail")
#define HANDLE_RADIUS 11.0 /* points, of the rings that are dragged in the picture of before */

/* Empties the list for a picture that is to be saved, and returns its rectangle. */
draw_rect diagram_begin(draw_list *list, bool as_svg);

/* The sunken ground that a diagram or a plot stands on in the window. */
void diagram_ground(draw_list *list, const ui_theme *theme, draw_rect rect);

/* The momenta tip to tail, before and after, with their dashed total. */
void momentum_diagram(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_account *account);
/* The same as a whole picture, with a background and a heading. */
void momentum_picture(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_account *account);

/* Where things lie in a picture of the two bodies, in points. */
typedef struct {
    draw_rect rect;
    bool in_line;
    double scale; /* points for each m/s */
    carom_vec2 centres[2];
    double radii[2];
    carom_vec2 tails[2]; /* of the velocities' arrows */
    carom_vec2 tips[2];
    carom_vec2 pointer; /* the far end of the line of centres */
} bodies_layout;

/* The speed that an arrow of full length should stand for. It is the same before and after. */
double bodies_top_speed(const impact_account *account);
bodies_layout bodies_lay_out(draw_rect rect, const impact_account *account, impact_side side,
                             double top_speed);
void bodies_draw(draw_list *list, const ui_theme *theme, const bodies_layout *layout,
                 const impact_account *account, impact_side side);
/* Cuts a rectangle into one for before and one for after. */
void bodies_split(draw_rect rect, bool in_line, draw_rect halves[2]);
/* Before and after as a whole picture, with a background. */
void bodies_picture(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_account *account);

#endif

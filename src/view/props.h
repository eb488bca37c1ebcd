/* Things that are not round, but act as a ball, a spring or a wall does. */
#ifndef CAROM_PROPS_H
#define CAROM_PROPS_H

#include "figure.h"

/* A cannon, a rocket or a dummy. */
bool look_is_prop(carom_look look);
/* From the side, within a bumper that shows its disc. */
void prop_draw(const ball_figure *figure);

/* In points. The bag bulges as it is squeezed from its full depth. */
void prop_draw_air_bag(draw_list *list, carom_vec2 anchor, carom_vec2 face, double full, draw_colour outline);
/* Its face runs from `top` to `heel`, and looks right if that is downward. Its handle lies beyond the heel.
 */
void prop_draw_bat(draw_list *list, carom_vec2 top, carom_vec2 heel);

#endif

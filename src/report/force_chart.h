/* Force against time inside an impact. */
#ifndef CAROM_FORCE_CHART_H
#define CAROM_FORCE_CHART_H

#include "draw_list.h"
#include "force_curve.h"
#include "theme.h"

/* On its ground, with its area shaded. `compared` is dashed, and may be NULL. */
void force_chart(draw_list *list, const ui_theme *theme, draw_rect rect, const contact_curve *curve,
                 const contact_curve *compared);
/* "Steady", and so on. */
const char *force_shape_name(force_shape shape);

#endif

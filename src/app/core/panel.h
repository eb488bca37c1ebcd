/* The panel beside or below the box. It shows one page at a time, so nothing ever opens over the balls. */
#ifndef CAROM_PANEL_H
#define CAROM_PANEL_H

#include "flow.h"
#include "formatted_number.h"

#define PANEL_BACK "panel.back"
#define PANEL_FIRST_TAB "measure.collision"
#define PANEL_SLIDER 90.0 /* points: a slider with its name and field */

/* Draws the panel, and hands out its room. End with flow_end. */
panel_flow panel_begin(app_core *app, bool one_column, ui_scroll *scroll);
/* The top row of a page, with its way back. It comes first, spans the columns and does not scroll. */
void panel_heading(app_core *app, panel_flow *flow, const char *title);
/* The same in a part of a row from panel_fix_row. */
void panel_heading_in(app_core *app, draw_rect row, const char *title);
/* Another such row, right after the heading. Fill it, and then call panel_resume. */
draw_rect panel_fix_row(app_core *app, panel_flow *flow);
void panel_resume(app_core *app, panel_flow *flow);

/* The same top row for a page of Measure's: its tabs. */
void measure_heading(app_core *app, panel_flow *flow);
void measure_toggle(app_core *app);

void number_page(app_core *app, panel_flow *flow);
void language_page(app_core *app, panel_flow *flow);

#endif

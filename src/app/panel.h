/* The panel beside or below the box. It shows one page at a time, so nothing ever opens over the balls. */
#ifndef CAROM_PANEL_H
#define CAROM_PANEL_H

#include "dials.h"
#include "flow.h"

#define PANEL_DIAL 90.0 /* points: a slider with its name and field */

/* The top row of a page, with its way back. It comes first, spans the columns and does not scroll. */
void panel_heading(app_state *app, panel_flow *flow, const char *title);
/* In place of a dial, and of the `height` that goes with it, while a lesson keeps e a secret. */
void panel_hidden_dial(app_state *app, panel_flow *flow, dial_kind kind, double height);
/* Another such row, right after the heading. Fill it, and then call panel_resume. */
draw_rect panel_fix_row(app_state *app, panel_flow *flow);
void panel_resume(app_state *app, panel_flow *flow);
void panel_dial(app_state *app, panel_flow *flow, dial_kind kind);

void sliders_page(app_state *app, panel_flow *flow);
void more_page(app_state *app, panel_flow *flow);
void show_page(app_state *app, panel_flow *flow);
/* Two rows of the commonest switches. */
void show_shortcuts(app_state *app, panel_flow *flow);
void help_page(app_state *app, panel_flow *flow);
void notes_page(app_state *app, panel_flow *flow);
void number_page(app_state *app, panel_flow *flow);
void menu_page(app_state *app, panel_flow *flow);

void dials_page(app_state *app, panel_flow *flow);
bool dials_are_away(const app_state *app);
void totals_page(app_state *app, panel_flow *flow);
bool totals_are_away(const app_state *app);
bool notes_exist(const app_state *app);

#endif

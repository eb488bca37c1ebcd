/* The panel beside or below the box. It shows one page at a time, so nothing ever opens over the balls. */
#ifndef CAROM_PANEL_H
#define CAROM_PANEL_H

#include "dials.h"
#include "parts.h"

#define PANEL_DIAL 90.0 /* points: a slider with its name and field */
#define PANEL_ROW (UI_TOUCH + UI_GAP)

/* The room on a page, handed out from the top of each column down. A page that takes more than there is
 * scrolls. */
typedef struct panel_flow {
    draw_rect columns[2];
    size_t count;
    size_t column;
    scroll_area area;
} panel_flow;

draw_rect flow_take(panel_flow *flow, double height);
/* A row for buttons, and the gap below it. */
draw_rect flow_row(panel_flow *flow);
/* Moves to the second column, if there is one. */
void flow_turn(panel_flow *flow);
/* What is left of this column. */
draw_rect flow_rest(const panel_flow *flow);

/* Wrapped text, with all the height that it needs. */
void flow_text(app_state *app, panel_flow *flow, const char *text, text_style style);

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

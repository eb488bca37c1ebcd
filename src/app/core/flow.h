/* Fills the side panel, or one of the Lab's cards, from the top down. */
#ifndef CAROM_FLOW_H
#define CAROM_FLOW_H

#include "core.h"

#define PANEL_ROW (UI_TOUCH + UI_GAP)

/* The room on a page, handed out from the top of each column down. A page that takes more than there is
 * scrolls. */
typedef struct panel_flow {
    draw_rect columns[2];
    size_t count;
    size_t column;
    scroll_area area;
} panel_flow;

/* The id and the label are those of the area that scrolls. */
panel_flow flow_begin(app_core *app, const char *id, const char *label, draw_rect room, size_t columns,
                      ui_scroll *scroll);
void flow_end(app_core *app, const panel_flow *flow);

draw_rect flow_take(panel_flow *flow, double height);
/* A row for buttons, and the gap below it. */
draw_rect flow_row(panel_flow *flow);
/* Moves to the second column, if there is one. */
void flow_turn(panel_flow *flow);
/* What is left of this column. */
draw_rect flow_rest(const panel_flow *flow);

/* Wrapped text, with all the height that it needs. */
void flow_text(app_core *app, panel_flow *flow, const char *text, text_style style);
/* The same in the quiet colour. Sizes are in points. */
void flow_note(app_core *app, panel_flow *flow, const char *text, double size);

#endif

/* Areas that scroll up and down: by dragging, by their bar, by the wheel and by key.
 *
 * What lies between a begin and its end is clipped to the area, for drawing and for touch. The bar is drawn
 * just outside the area's right side, so leave UI_SCROLL_MARGIN clear there, as a card's padding does. */
#ifndef CAROM_SCROLL_H
#define CAROM_SCROLL_H

#include "ui.h"

#define UI_SCROLL_MARGIN 10.0 /* points */
#define UI_NO_ROW SIZE_MAX

/* The caller keeps it from pass to pass. Zeros put it at the top. */
typedef struct {
    double offset;  /* points of content above the area */
    double speed;   /* points a second, as it glides on after a flick */
    bool overflows; /* as it did in the last pass */
    size_t cursor;  /* in a list, the row that the keys are on */
} ui_scroll;

typedef struct {
    const char *id;
    const char *label;
    draw_rect rect;
    draw_rect content; /* `rect`, moved up by the offset: lay things out from its top down */
    ui_scroll *scroll;
    size_t first_target;
    bool outer_scrolls;
    draw_rect outer_reach;
    pixel_box outer_whole;
} scroll_area;

scroll_area ui_scroll_begin(ui_context *ui, const char *id, const char *label, draw_rect rect,
                            ui_scroll *scroll);
/* `height` is that of all the content. If it fits, the area is not a target and has no bar. */
void ui_scroll_end(ui_context *ui, const scroll_area *area, double height);
/* Ends an area in which nothing was laid out. */
void ui_scroll_leave(ui_context *ui, const scroll_area *area);

/* Rows of one height, of which only those from `first` to before `end` need be laid out. */
typedef struct {
    scroll_area area;
    size_t count;
    double row_height;
    size_t first;
    size_t end;
} ui_list;

ui_list ui_list_begin(ui_context *ui, const char *id, const char *label, draw_rect rect, ui_scroll *scroll,
                      size_t count, double row_height);
draw_rect ui_list_row(const ui_list *list, size_t row);
/* The row that was tapped, or that had the cursor when Enter was pressed, or else UI_NO_ROW. Rows need no
 * targets of their own, but any that they have come first. */
size_t ui_list_end(ui_context *ui, const ui_list *list);

/* Scrolls just far enough to show a row, in a list that is `height` high. */
void ui_list_show(ui_scroll *scroll, size_t row, double row_height, double height);

#endif

/* The parts of the Calculator screen. Each is laid out from the top of *room, which it cuts down. */
#ifndef CAROM_CALCULATOR_PARTS_H
#define CAROM_CALCULATOR_PARTS_H

#include "sheet.h"

/* A row for buttons, and the gap below it. */
static inline draw_rect cut_row(draw_rect *room)
{
    const draw_rect row = rect_cut_top(room, UI_TOUCH);
    rect_cut_top(room, UI_GAP);
    return row;
}

/* The choice of the kind of problem. */
void kinds_run(calculator_state *self, draw_rect *room);
/* The fields and switches that state it. */
void form_run(calculator_state *self, draw_rect *room);
/* One value's field, which shows whether it was given or found. */
void field_run(calculator_state *self, draw_rect rect, size_t id);
void field_mark_found(ui_context *ui, draw_rect face);
/* What was found. Unless that `is_elsewhere`, also why the rest was not, or the choice among answers. */
void answer_run(calculator_state *self, draw_rect *room, bool is_elsewhere);
/* The reason alone, cut from the bottom of *room. */
void reason_run(calculator_state *self, draw_rect *room);
/* The choice alone, likewise. There is none for one answer. */
void choice_run(calculator_state *self, draw_rect *room);
/* The sketch of before and after, with its arrows to drag. */
void handles_run(calculator_state *self, draw_rect rect);

typedef enum {
    PICTURE_BODIES,
    PICTURE_MOMENTUM
} calculator_picture;

void calculator_save(calculator_state *self, calculator_picture picture, bool as_svg);
void calculator_copy(calculator_state *self);

#endif

/* An impact worked out step by step, with its own numbers. */
#ifndef CAROM_WORKING_H
#define CAROM_WORKING_H

#include "account.h"
#include "ui.h"

enum {
    WORKING_LINES = 64
};

typedef enum {
    LINE_STEP, /* a numbered heading */
    LINE_WORDS,
    LINE_FORMULA,
    LINE_NUMBERS, /* the formula above, filled in */
    LINE_CAUTION  /* where the textbook's formula does not apply */
} working_line_kind;

typedef struct {
    size_t steps;
    size_t count;
    struct {
        working_line_kind kind;
        char text[300];
    } lines[WORKING_LINES];
} impact_working;

void working_write(const impact_account *account, impact_working *working);

/* What goes before a line in plain text. */
const char *working_indent(const impact_working *working, size_t line);
/* Draws it from the top of `rect`, whose height does not matter. Returns the height that it took. */
double working_draw(ui_context *ui, draw_rect rect, const impact_working *working);

#endif

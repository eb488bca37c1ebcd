/* Things to tap. Each returns true in the pass in which it is chosen. */
#ifndef CAROM_BUTTONS_H
#define CAROM_BUTTONS_H

#include "icons.h"
#include "static_text.h"

#define UI_DISABLED_SHARE 0.4 /* of a label's colour that is left when it is greyed */

typedef struct {
    const char *id;
    const char *label;  /* says in full what it does */
    const char *shown;  /* in place of the label, or NULL; "" if the caller draws on it */
    const char *detail; /* a second, smaller line */
    ui_icon icon;       /* in place of any words */
    ui_icon beside;     /* to the right of the words, or left for ICON_BACK */
    ui_role role;
    bool on;
    bool primary; /* filled with the accent */
    bool warns;   /* in the warning colour, as it destroys something */
    bool round;
    bool disabled;    /* greyed, since it has nothing to do just now */
    double text_size; /* points; 0 for the usual */
} button_def;

bool ui_button(ui_context *ui, draw_rect rect, button_def button);
/* Buttons of equal width in a row, of which the one at *chosen is on. A tap changes that. */
bool ui_choose(ui_context *ui, draw_rect row, ui_role role, const button_def *options, size_t count,
               size_t *chosen);
/* `meaning` may be NULL, and is shown if it fits. */
bool ui_checkbox(ui_context *ui, draw_rect rect, const char *id, const char *label, const char *meaning,
                 bool on);

/* The least width of a row of buttons that shows these labels at this size. */
double ui_row_width(const ui_context *ui, const char *const *labels, size_t count, double size);
/* The place of one of them in `row`. A longer label gets more of it. */
draw_rect ui_row_cell(const ui_context *ui, draw_rect row, const char *const *labels, size_t count,
                      double size, size_t index);

/* Shows which of several pages is in view, counted from 0, and is tapped for the next. */
bool ui_page_button(ui_context *ui, draw_rect rect, const char *id, const char *label, size_t page,
                    size_t pages);

typedef enum {
    CONFIRM_UNDECIDED,
    CONFIRM_KEEP,
    CONFIRM_DISCARD
} confirm_answer;

/* Discarding what no undo brings back takes two steps. The first is a Discard button at the right end of a
 * row. */
bool ui_discard_button(ui_context *ui, draw_rect rect, const char *id);
/* The second takes the whole row's place, under the same id. Keep lies where the first button was and has
 * the focus, so neither a double tap nor a held Enter gets through. */
confirm_answer ui_confirm_discard(ui_context *ui, draw_rect row, const char *id);

/* Shows a value, and is tapped to type another. */
bool ui_field(ui_context *ui, draw_rect rect, const char *id, const char *label, const char *value);

#endif

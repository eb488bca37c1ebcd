/* What the window shows, in words: each widget and each piece of text of the last drawn pass, in the order in
 * which they were laid out. Whatever cannot see the picture, such as a test, reads this. */
#ifndef CAROM_OUTLINE_H
#define CAROM_OUTLINE_H

#include "geometry.h"
#include "text.h"

typedef enum {
    UI_BUTTON,
    UI_TOGGLE, /* a button that stays `on` */
    UI_CHECKBOX,
    UI_RADIO, /* one of several choices */
    UI_TAB,
    UI_SLIDER,
    UI_FIELD,
    UI_HANDLE, /* something to drag in a picture */
    UI_STAGE,  /* a picture that takes several pointers at once */
    UI_REGION, /* it scrolls, and follows the widgets that lie on it */
    UI_HEADING,
    UI_TEXT,
    UI_ALERT,
    UI_STATUS, /* news, which is spoken whenever it changes */
    UI_FIGURE, /* a value that is only shown */
    UI_ROW,    /* of a table; its cells and fields follow */
    UI_CELL,   /* its label is its column's heading */
    UI_IMAGE
} ui_role;

typedef struct { /* NOLINT(clang-analyzer-optin.performance.Padding): in the order that callers write them */
    const char *id; /* such as "time.restart", the same in every language; NULL for plain text */
    const char *label;
    ui_role role;
    const char *value; /* or NULL */
    bool on;
    bool disabled;
} ui_widget;

/* Starts as zeros. */
typedef struct {
    text_buffer entries;
    text_buffer words;
} ui_outline;

void outline_clear(ui_outline *outline);
void outline_free(ui_outline *outline);
/* The words are copied. */
void outline_add(ui_outline *outline, ui_widget widget, draw_rect rect);
/* False past the end. A widget's missing words are "", and all of them last until the outline changes. */
bool outline_read(const ui_outline *outline, size_t index, ui_widget *widget, draw_rect *rect);

#endif

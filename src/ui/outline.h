/* What the window shows, in words: each widget and each piece of text of the last drawn pass, in the order in
 * which they were laid out. Whatever cannot see the picture, such as a test or the web page's HTML,
 * reads this. */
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
    UI_ALERT,  /* it interrupts a screen reader */
    UI_STATUS, /* spoken in turn whenever its label changes, and not otherwise read */
    UI_FIGURE, /* a value that is only shown */
    UI_ROW,    /* of a table; its cells and fields follow */
    UI_CELL,   /* its label is its column's heading */
    UI_CURSOR, /* the row of a list that the keys are on; the list's region follows */
    UI_IMAGE,
    /* Each of these holds what follows it, up to the next. One that comes again goes on. */
    UI_SCREEN, /* the first entry, with the title */
    UI_PART,
    UI_DIALOG,
    UI_BANNER,
    UI_ROLES
} ui_role;

typedef struct { /* NOLINT(clang-analyzer-optin.performance.Padding): in the order that callers write them */
    const char *id; /* such as "time.restart", the same in every language; NULL for plain text */
    const char *label;
    ui_role role;
    const char *value; /* or NULL */
    bool on;           /* of a field: it is being typed in */
    bool disabled;
    double
        place; /* of a slider's knob, from 0 to 1; of a field's cursor in bytes, or -1 if all is selected */
} ui_widget;

/* Starts as zeros. */
typedef struct {
    text_buffer entries;
    text_buffer words;
} ui_outline;

void outline_clear(ui_outline *outline);
void outline_free(ui_outline *outline);
/* The words are copied. `reach` is the part of the window that is not scrolled out of view. */
void outline_add(ui_outline *outline, ui_widget widget, draw_rect rect, draw_rect reach);
/* False past the end. A widget's missing words are "", and all of them last until the outline changes. */
bool outline_read(const ui_outline *outline, size_t index, ui_widget *widget, draw_rect *rect);
/* The part of an entry that is in view. If none is, it lies on the edge that the entry went past. */
draw_rect outline_seen(const ui_outline *outline, size_t index);
size_t outline_count(const ui_outline *outline);
/* Flips the entries from `first` on, as rect_flip does. */
void outline_flip(ui_outline *outline, size_t first, double sum);

#endif

/* Which way a part of the window runs. Its widgets are always laid out from the left, and for a language such
 * as Arabic the part is then flipped: its picture, its targets and its outline. The pointers are flipped
 * meanwhile, so a widget reads those, and not the event's own x. */
#ifndef CAROM_READING_H
#define CAROM_READING_H

#include "flip.h"
#include "ui.h"

typedef struct {
    draw_flip picture;
    double sum; /* points: of an x and the x that it goes to */
    size_t first_target;
    size_t first_entry; /* of the outline */
} ui_reading;

/* A part that runs the way that the language is read. */
ui_reading ui_reading_begin(ui_context *ui, draw_rect rect);
/* Something in such a part that runs from the left in every language: a plot, a scale or a picture. */
ui_reading ui_reading_from_left(ui_context *ui, draw_rect rect);
/* Ends either. */
void ui_reading_end(ui_context *ui, ui_reading reading);

#endif

/* A problem's part of the card: the typed answer, its mark, and new numbers. */
#ifndef CAROM_ANSWERING_H
#define CAROM_ANSWERING_H

#include "lessons.h"

/* Whether the card asks for a number. */
bool answering_is_asked(const app_core *app);
/* Whether it offers new numbers. */
bool answering_can_redraw(app_core *app);
/* Reveal comes after an attempt. */
bool answering_may_reveal(lessons_state *self);
void answering_reveal(lessons_state *self);

/* Before the card is measured or run. A frame gives some of its time to finding the answer, if that is
 * wanted.
 */
void answering_advance(lessons_state *self);
void answering_end(lessons_state *self);

/* The field, and Check or else the button for the working. */
void answering_run(lessons_state *self, draw_rect row, double text_size);
/* The line below them. */
double answering_hint_height(lessons_state *self, double width, double text_size);
void answering_draw_hint(lessons_state *self, draw_rect rect, double text_size);

/* One of the lesson's texts, with its blanks filled in. */
void answering_fill(const lessons_state *self, const char *text, bool revealed, char *filled, size_t room);

/* These two open another scene. */
void answering_redraw(lessons_state *self);
void answering_restore(lessons_state *self);

#endif

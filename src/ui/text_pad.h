/* Typing words, on the screen's letters or the keyboard's. */
#ifndef CAROM_TEXT_PAD_H
#define CAROM_TEXT_PAD_H

#include "number_pad.h"
#include "text_entry.h"

/* The target that should have the focus when the pad opens. */
#define TEXT_PAD_ENTRY "pad.text"

/* Shows the entry, scrolled to its cursor, which a tap moves. It takes the keyboard's text and editing keys,
 * whatever has the focus, and swallows them. True if Enter was pressed on it. */
bool ui_text_entry(ui_context *ui, draw_rect rect, text_entry *entry);

/* The height that the keys need at this width, which is at least five targets. Ten make a QWERTY keyboard. */
double text_pad_height(double width);

/* The entry in `display`, and letters to tap in `keys`. `done` is the label of the key that gives PAD_SET. */
pad_result ui_text_pad(ui_context *ui, draw_rect display, draw_rect keys, text_entry *entry,
                       const char *done);

/* Shows a text, and is tapped to type another. `prompt` stands in for an empty one. */
bool ui_text_field(ui_context *ui, draw_rect rect, const char *id, const char *label, const char *text,
                   const char *prompt);

#endif

/* Typing a number, on the screen's keys or the keyboard's. */
#ifndef CAROM_NUMBER_PAD_H
#define CAROM_NUMBER_PAD_H

#include "ui.h"

/* The target that should have the focus when the pad opens. */
#define NUMBER_PAD_ENTRY "pad.entry"
/* As the extra key, it changes the sign. */
#define NUMBER_PAD_SIGN "±"

typedef struct {
    char text[40];
    bool selected; /* the next key replaces the text */
    bool changed;  /* since it was last set */
    bool negated; /* the sign's key was used on the selected text, so a number that replaces it is negative */
} number_entry;

typedef enum {
    PAD_TYPING,
    PAD_SET,
    PAD_CANCEL
} pad_result;

/* A selected text, which nothing has changed yet. NULL counts as "". */
number_entry number_entry_start(const char *text);
void number_entry_type(number_entry *entry, const char *text);
void number_entry_erase(number_entry *entry);
/* Whether a unit has been typed after the number. */
bool number_entry_has_unit(const number_entry *entry);

/* The entry is shown in `display`. `keys` is at least four targets wide and high. `extra` is the key that
 * this kind of number needs, such as ":", or NULL. Enter and Tab give PAD_SET. */
pad_result ui_number_pad(ui_context *ui, draw_rect display, draw_rect keys, number_entry *entry,
                         const char *unit, const char *extra);

#endif

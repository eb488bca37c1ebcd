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
} number_entry;

typedef enum {
    PAD_TYPING,
    PAD_SET,
    PAD_CANCEL
} pad_result;

void number_entry_type(number_entry *entry, const char *text);

/* The entry is shown in `display`. `keys` is at least four targets wide and high. `extra` is the key that
 * this kind of number needs, such as ":", or NULL. */
pad_result ui_number_pad(ui_context *ui, draw_rect display, draw_rect keys, number_entry *entry,
                         const char *unit, const char *extra);

#endif

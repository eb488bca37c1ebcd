/* A text that is being typed. It is always whole UTF-8, and the cursor is always between two characters. */
#ifndef CAROM_TEXT_ENTRY_H
#define CAROM_TEXT_ENTRY_H

#include <carom/base.h>

enum {
    TEXT_ENTRY_BYTES = 4000
};

typedef struct {
    char text[TEXT_ENTRY_BYTES + 1];
    size_t most;     /* bytes */
    size_t cursor;   /* bytes */
    bool many_lines; /* it may hold line breaks */
    bool selected;   /* the next key replaces the text */
    bool full;       /* what was typed last did not all fit */

    /* How it is shown: the line at the top of the field, and the on-screen keys. */
    size_t first_line;
    bool shifted;
    size_t layer;
} text_entry;

/* A single line starts selected. False, with `full` set, if `text` is longer than `most` bytes. */
bool text_entry_start(text_entry *entry, const char *text, size_t most, bool many_lines);

/* Puts in as many characters as fit, and leaves out control characters and broken UTF-8. */
void text_entry_type(text_entry *entry, const char *text);
/* Takes out the character before the cursor. */
void text_entry_erase(text_entry *entry);

/* Where the character after a place in the text begins, or the same place at the end. */
size_t text_entry_after(const text_entry *entry, size_t place);

#endif

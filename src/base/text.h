/* UTF-8 text: building it, quoting it in messages, comparing it, and guessing a misspelt word. */
#ifndef CAROM_TEXT_H
#define CAROM_TEXT_H

#include "message.h"

#include <carom/base.h>

/* Start from {0}. Once memory has run out, `failed` stays set and nothing more is added. */
typedef struct {
    char *text; /* ends in a zero; NULL until something is added. The owner frees it. */
    size_t length;
    size_t room;
    bool failed;
} text_buffer;

void text_add(text_buffer *buffer, const char *text);
void text_add_bytes(text_buffer *buffer, const void *bytes, size_t size);

/* True of every byte of a character but its first. */
bool text_continues_character(char byte);
/* As many whole characters as fit in `room` bytes. NULL counts as "". */
void text_copy(char *to, size_t room, const char *text);
/* The number of characters. */
size_t text_length(const char *text);

typedef struct {
    char text[128];
} text_excerpt;

/* Fit to print: control characters and broken UTF-8 become "?", and a long text ends in "...". */
text_excerpt text_excerpt_of(const char *text, size_t size);
text_excerpt text_shown(const char *text);
/* The same in place, at full length and with its line breaks. */
void text_mend(char *text);

/* The case of the letters A to Z does not matter to these two. `endings` is such as ".csv .tsv". */
bool text_same_but_for_case(const char *a, const char *b);
bool name_has_ending(const char *name, const char *endings);

/* Looks for what was meant by `typed`. Start from {.typed = word}, and offer every known word. */
typedef struct {
    const char *typed;
    const char *nearest; /* NULL if none comes close */
    size_t distance;
} text_guess;

void text_guess_offer(text_guess *guess, const char *known);

/* Appends to a list such as "a, b, c" in a string of `room` bytes. */
void text_list_add(char *list, size_t room, const char *word);

#endif

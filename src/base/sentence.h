/* For making a sentence of a message that was written to follow a colon. */
#ifndef CAROM_SENTENCE_H
#define CAROM_SENTENCE_H

#include <stdbool.h>

/* Gives a capital to a text that starts with a small letter of western Europe. */
void sentence_capitalise(char *text);
/* Whether it ends as a sentence does, in any script. */
bool sentence_has_stop(const char *text);

#endif

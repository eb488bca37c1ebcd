/* The languages that are compiled in from po/, and the one that the whole program is speaking. */
#ifndef CAROM_LANGUAGE_H
#define CAROM_LANGUAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *code; /* such as "de" or "pt-BR" */
    const char *name; /* in itself */
    bool right_to_left;
    char decimal_mark;
    const char *group_mark; /* between thousands */

    /* tools/compile_languages.py writes the rest, which English lacks. */
    size_t (*plural_form)(uint64_t n);
    size_t count;
    const uint64_t *hashes; /* of the English messages, in rising order */
    const uint32_t *places; /* of their translations in `texts`, or 0 for none */
    const char *texts;      /* each ends in a zero, and plural forms follow each other */
    size_t size;
} language;

extern const language ENGLISH;
/* English comes first, and NULL last. */
extern const language *const LANGUAGES[];

/* NULL goes back to how the program starts: in English, with no language chosen. */
void language_use(const language *chosen);
bool language_is_chosen(void);
const language *language_now(void);

/* The best for a code such as "de", "de-AT" or "pt_BR.UTF-8", or for the first that has one in a list with
 * commas. NULL if there is none. */
const language *language_find(const char *codes);

/* What stands between two numbers: ", ", or "; " where they have decimal commas. */
const char *language_list_mark(void);
/* Whether the text came from the present language's catalogue. */
bool language_owns(const char *text);

#endif

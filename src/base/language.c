/* Finding a language by its code. It is apart from message.c, so that the engine alone links no catalogue. */
#include "language.h"

#include <string.h>

static int plain_letter(char letter)
{
    return letter == '_' ? '-' : letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/* Compares the two up to the first of `ends`. */
static bool start_alike(const char *a, const char *b, const char *ends)
{
    const size_t length = strcspn(a, ends);
    bool alike = length == strcspn(b, ends);
    for (size_t i = 0; alike && i < length; i++) {
        alike = plain_letter(a[i]) == plain_letter(b[i]);
    }
    return alike;
}

static const language *find_one(const char *code)
{
    const language *of_any_country = NULL;
    for (const language *const *each = LANGUAGES; *each != NULL; each++) {
        if (start_alike(code, (*each)->code, ",.@")) {
            return *each;
        }
        if (of_any_country == NULL && start_alike(code, (*each)->code, ",.@-_")) {
            of_any_country = *each;
        }
    }
    return of_any_country;
}

const language *language_find(const char *codes)
{
    const language *found = NULL;
    for (const char *code = codes; found == NULL && code != NULL; code = strchr(code, ',')) {
        code += *code == ',';
        found = find_one(code);
    }
    return found;
}

#include "fuzz.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define FLAG_START "\n--"
#define DIVIDER "\n====\n"

bool fuzz_expect(fuzz_outcome *outcome, bool holds, const char *promise)
{
    if (!holds && outcome->broken == NULL) {
        outcome->broken = promise;
    }
    return holds;
}

void fuzz_expect_printable(fuzz_outcome *outcome, const char *text)
{
    json_t *string = json_string(text); /* which refuses all but UTF-8 */
    fuzz_expect(outcome, string != NULL, "words for people are UTF-8");
    json_decref(string);
    bool plain = true;
    for (const char *at = text; *at != '\0'; at++) {
        plain = plain && ((unsigned char)*at >= ' ' || *at == '\n');
    }
    fuzz_expect(outcome, plain, "words for people hold no control character");
}

bool fuzz_done(fuzz_outcome *outcome, bool done)
{
    if (!done) {
        fuzz_expect(outcome, outcome->error.message[0] != '\0', "a refusal says why");
        fuzz_expect_printable(outcome, outcome->error.message);
    }
    if (outcome->broken == NULL) {
        outcome->error.message[0] = '\0';
    }
    return done;
}

size_t fuzz_take_flags(const char *bytes, size_t size, text_buffer *flags)
{
    const size_t mark = strlen(FLAG_START);
    size_t at = 0;
    while (at < size &&
           (bytes[at] != '\n' || size - at < mark || memcmp(bytes + at, FLAG_START, mark) != 0)) {
        at++;
    }
    text_add(flags, "");
    text_add_bytes(flags, bytes + at, size - at);
    return at;
}

char *fuzz_next_flag(char **rest)
{
    if (*rest == NULL || **rest == '\0') {
        return NULL;
    }
    char *flag = *rest + strspn(*rest, FLAG_START);
    char *end = strchr(flag, '\n');
    *rest = end != NULL ? end + 1 : NULL;
    if (end != NULL) {
        *end = '\0';
    }
    return flag;
}

text_buffer *fuzz_seed(fuzz_seeds *seeds, const char *text)
{
    if (seeds->count == FUZZ_MOST_SEEDS) {
        abort();
    }
    text_buffer *seed = &seeds->items[seeds->count++];
    text_add(seed, text);
    return seed;
}

void fuzz_seed_parts(fuzz_seeds *seeds, const unsigned char *text)
{
    const char *part = (const char *)text;
    for (const char *end = strstr(part, DIVIDER); end != NULL; end = strstr(part, DIVIDER)) {
        text_add_bytes(fuzz_seed(seeds, ""), part, (size_t)(end - part));
        part = end + strlen(DIVIDER);
    }
    fuzz_seed(seeds, part);
}

void fuzz_seeds_free(fuzz_seeds *seeds)
{
    for (size_t i = 0; i < seeds->count; i++) {
        free(seeds->items[i].text);
    }
}

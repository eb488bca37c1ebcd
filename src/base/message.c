/* The present language, and looking a message up in it. */
#include "message.h"

#include "language.h"

#include <stdatomic.h>
#include <string.h>

#define END_OF_CONTEXT "\004"
/* FNV-1a, as in tools/compile_languages.py. */
#define HASH_START UINT64_C(0xcbf29ce484222325)
#define HASH_FACTOR UINT64_C(0x100000001b3)

const language ENGLISH = {"en", "English", false, '.', ","}; /* not translated */

static _Atomic(const language *) present;

void language_use(const language *chosen)
{
    atomic_store(&present, chosen);
}

bool language_is_chosen(void)
{
    return atomic_load(&present) != NULL;
}

const language *language_now(void)
{
    const language *chosen = atomic_load(&present);
    return chosen != NULL ? chosen : &ENGLISH;
}

const char *language_list_mark(void)
{
    return language_now()->decimal_mark == ',' ? "; " : ", ";
}

bool language_owns(const char *text)
{
    const language *now = language_now();
    return (uintptr_t)text - (uintptr_t)now->texts < now->size;
}

static uint64_t hash_more(uint64_t hash, const char *text)
{
    for (; *text != '\0'; text++) {
        hash = (hash ^ (unsigned char)*text) * HASH_FACTOR;
    }
    return hash;
}

/* The key is the three texts together. NULL if it has no translation. */
static const char *look_up(const language *in, const char *first, const char *second, const char *third)
{
    if (in->count == 0) {
        return NULL;
    }
    const uint64_t hash = hash_more(hash_more(hash_more(HASH_START, first), second), third);
    size_t low = 0;
    for (size_t span = in->count; span > 1; span -= span / 2) {
        low += in->hashes[low + span / 2] <= hash ? span / 2 : 0;
    }
    return in->hashes[low] == hash && in->places[low] != 0 ? in->texts + in->places[low] : NULL;
}

const char *message_translate(const char *message)
{
    if (message == NULL) {
        return NULL;
    }
    const char *found = look_up(language_now(), message, "", "");
    if (found != NULL) {
        return found;
    }
    const char *end = strchr(message, *END_OF_CONTEXT);
    return end != NULL ? end + 1 : message;
}

const char *message_in_context(const char *context, const char *text)
{
    const char *found = look_up(language_now(), context, END_OF_CONTEXT, text);
    return found != NULL ? found : text;
}

const char *message_for_count(const char *one, const char *many, uint64_t count)
{
    const language *now = language_now();
    const char *form = look_up(now, one, "\001", many);
    if (form == NULL) {
        return count == 1 ? one : many;
    }
    for (size_t left = now->plural_form(count); left > 0; left--) {
        form += strlen(form) + 1;
    }
    return form;
}

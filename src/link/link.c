#include "link.h"

#include "fail.h"
#include "packing.h"

#include <stdlib.h>
#include <string.h>

#define SCENE_KEY "scene="
#define LESSON_KEY "lesson="
#define SET_KEY "set="
#define VARIANT_KEY "variant="
#define LANGUAGE_KEY "language="
#define ENDINGS "&?.,;)>\"'" /* that may follow a name or a number in a sentence */

enum {
    ESCAPED_BYTES = 3, /* as in "%2D" */
    OPTIONS_ROOM = 60  /* characters that are left for fields to be added */
};

static bool no_memory(carom_error *error)
{
    return fail(error, _("there is not enough memory for the link"));
}

/* The place of a character among some, or -1. */
static int place_in(const char *some, char character)
{
    const char *found = character != '\0' ? strchr(some, character) : NULL;
    return found != NULL ? (int)(found - some) : -1;
}

/* ---- Writing ---- */

static packing_result add_packed(text_buffer *part, const char *key, const char *file, bool with_dictionary)
{
    text_add(part, key);
    return strlen(file) > LINK_MOST_SCENE_BYTES
               ? PACKING_TOO_LONG
               : pack(file, with_dictionary, LINK_MOST_CHARACTERS - OPTIONS_ROOM, part);
}

bool link_write(const char *scene, text_buffer *part, carom_error *error)
{
    uint32_t variant = 0;
    const char *lesson = built_in_saved_as(scene, &variant);
    if (lesson != NULL) {
        text_add(part, LESSON_KEY);
        text_add(part, lesson);
        text_add(part, variant > 0 ? FORMATTED("&" VARIANT_KEY "%u", (unsigned)variant) : "");
        return !part->failed || no_memory(error);
    }
    const packing_result result = add_packed(part, SCENE_KEY, scene, false);
    if (result == PACKING_TOO_LONG) {
        return fail(error, _("this scene is too large for a link; save it as a file instead"));
    }
    return result == PACKING_DONE || no_memory(error);
}

static bool is_built_in(const lesson_set *set)
{
    const char *file = set_built_in(SET_PRACTICE);
    lesson_set practice = {0};
    const bool same = set_parse(&practice, file, strlen(file), SET_PRACTICE, NULL) &&
                      strcmp(set_code_of(&practice).text, set_code_of(set).text) == 0;
    set_free(&practice);
    return same;
}

bool link_write_set(const lesson_set *set, text_buffer *part, carom_error *error)
{
    text_buffer file = {0};
    packing_result result = PACKING_NO_MEMORY;
    set_write(set, SET_COMPACT, &file);
    if (is_built_in(set)) {
        text_add(part, SET_KEY SET_PRACTICE);
        result = part->failed ? PACKING_NO_MEMORY : PACKING_DONE;
    } else if (!file.failed) {
        result = add_packed(part, SET_KEY, file.text, true);
    }
    free(file.text);
    if (result == PACKING_TOO_LONG) {
        return fail(error, _("this set is too large for a link"));
    }
    return result == PACKING_DONE || no_memory(error);
}

/* ---- Reading ---- */

static int hex_digit(char character)
{
    const int lower = place_in("0123456789abcdef", character);
    return lower >= 0 ? lower : place_in("0123456789ABCDEF", character);
}

/* Undoes what mail and chat programs do to an address: escapes, and line breaks. */
static void add_unescaped(text_buffer *plain, const char *part, size_t size)
{
    text_add(plain, "");
    for (size_t at = 0; at < size; at++) {
        char character = part[at];
        if (character == '%' && size - at >= ESCAPED_BYTES && hex_digit(part[at + 1]) >= 0 &&
            hex_digit(part[at + 2]) >= 0) {
            character = (char)(hex_digit(part[at + 1]) * 16 + hex_digit(part[at + 2]));
            at += ESCAPED_BYTES - 1;
        }
        if (place_in(" \t\r\n", character) < 0) {
            text_add_bytes(plain, character != '\0' ? &character : "?", 1);
        }
    }
}

/* The caller frees `plain`, even on failure. */
static bool make_plain(text_buffer *plain, const char *part, size_t size, carom_error *error)
{
    const bool may_fit = size <= (size_t)LINK_MOST_CHARACTERS * ESCAPED_BYTES;
    add_unescaped(plain, part, may_fit ? size : 0);
    if (plain->failed) {
        return no_memory(error);
    }
    return (may_fit && plain->length <= LINK_MOST_CHARACTERS) ||
           fail(error, _("this link is longer than the limit of %d characters"), LINK_MOST_CHARACTERS);
}

/* What follows the key of the first such field, or NULL. A link that was copied from HTML has "&amp;". */
static char *value_of(char *plain, const char *key)
{
    for (char *field = plain; field != NULL; field = strchr(field, '&')) {
        field += *field == '&';
        field += strncmp(field, "amp;", strlen("amp;")) == 0 ? strlen("amp;") : 0;
        if (strncmp(field, key, strlen(key)) == 0) {
            return field + strlen(key);
        }
    }
    return NULL;
}

/* Cuts off what follows a name or a number. */
static void end_word(char *word)
{
    const size_t length = strspn(word, PACKING_DIGITS);
    if (length > 0 && place_in(ENDINGS, word[length]) >= 0) {
        word[length] = '\0';
    }
}

static bool read_packed(char *digits, text_buffer *content, carom_error *error)
{
    switch (unpack(digits, LINK_MOST_SCENE_BYTES, content)) {
    case PACKING_DONE:
        return true;
    case PACKING_TOO_LONG:
        return fail(error, _("this link is damaged, or its scene is over the limit of %d MiB"),
                    LINK_MOST_SCENE_BYTES >> 20);
    case PACKING_DAMAGED:
        return fail(error, _("this link is damaged, or was cut short; ask for it again, and copy all of it"));
    default:
        return no_memory(error);
    }
}

static bool read_lesson(char *name, text_buffer *content, carom_error *error)
{
    end_word(name);
    text_guess guess = {.typed = name};
    for (size_t i = 0; carom_scene_built_in(i) != NULL; i++) {
        if (strcmp(name, carom_scene_built_in(i)) == 0) {
            text_add(content, name);
            return !content->failed || no_memory(error);
        }
        text_guess_offer(&guess, carom_scene_built_in(i));
    }
    if (guess.nearest != NULL) {
        return fail(error, _("this link names the lesson \"%s\", and there is none; did it mean \"%s\"?"),
                    text_shown(name).text, guess.nearest);
    }
    return fail(error, _("this link names the lesson \"%s\", and there is none"), text_shown(name).text);
}

static bool read_set(char *value, text_buffer *content, carom_error *error)
{
    end_word(value);
    if (set_built_in(value) == NULL) {
        return read_packed(value, content, error);
    }
    text_add(content, set_built_in(value));
    return !content->failed || no_memory(error);
}

static bool read_plain(char *plain, link_kind *kind, text_buffer *content, carom_error *error)
{
    static const struct {
        const char *key;
        link_kind kind;
        bool (*read)(char *value, text_buffer *content, carom_error *error);
    } kinds[] = {{SCENE_KEY, LINK_SCENE, read_packed},
                 {LESSON_KEY, LINK_LESSON, read_lesson},
                 {SET_KEY, LINK_SET, read_set}};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        char *value = value_of(plain, kinds[i].key);
        if (value != NULL) {
            *kind = kinds[i].kind;
            return kinds[i].read(value, content, error);
        }
    }
    return *plain == '\0' || value_of(plain, LANGUAGE_KEY) != NULL ||
           fail(error, _("this link is damaged: after the # it should say \"%s\", \"%s\" or \"%s\""), SET_KEY,
                SCENE_KEY, LESSON_KEY);
}

bool link_read(const char *part, size_t size, link_kind *kind, text_buffer *content, carom_error *error)
{
    *kind = LINK_NOTHING;
    text_buffer plain = {0};
    const bool done = make_plain(&plain, part, size, error) && read_plain(plain.text, kind, content, error);
    free(plain.text);
    return done;
}

static bool read_number(char *value, size_t most, size_t *variant, carom_error *error)
{
    char *end = value + strspn(value, "0123456789");
    const bool whole = *end == '\0' || (place_in(ENDINGS, *end) >= 0 && place_in("0123456789", end[1]) < 0);
    const unsigned long long number = end > value && whole ? strtoull(value, NULL, 10) : 0;
    if (number < 1 || number > most) {
        value[strcspn(value, "&")] = '\0';
        return fail(error, _("this link asks for the variant \"%s\", which is no whole number from 1 to %zu"),
                    text_shown(value).text, most);
    }
    *variant = (size_t)number;
    return true;
}

bool link_read_variant(const char *part, size_t size, size_t most, size_t *variant, carom_error *error)
{
    *variant = 0;
    text_buffer plain = {0};
    bool done = make_plain(&plain, part, size, error);
    char *value = done ? value_of(plain.text, VARIANT_KEY) : NULL;
    done = done && (value == NULL || read_number(value, most, variant, error));
    free(plain.text);
    return done;
}

const language *link_read_language(const char *part, size_t size)
{
    text_buffer plain = {0};
    char *code = make_plain(&plain, part, size, NULL) ? value_of(plain.text, LANGUAGE_KEY) : NULL;
    if (code != NULL) {
        code[strspn(code, PACKING_DIGITS)] = '\0';
    }
    const language *found = language_find(code);
    free(plain.text);
    return found;
}

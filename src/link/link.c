#include "link.h"

#include "fail.h"

#include <carom/scene.h>

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#define SCENE_KEY "scene="
#define LESSON_KEY "lesson="

enum {
    COMPRESSION_LEVEL = 9,
    MOST_PACKED_BYTES = (LINK_MOST_CHARACTERS - (sizeof SCENE_KEY - 1)) * 3 / 4,
    FIRST_TRIAL_BYTES = 4 * MOST_PACKED_BYTES,
    ESCAPED_BYTES = 3 /* as in "%2D" */
};

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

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

static void add_base64(text_buffer *text, const uint8_t *bytes, size_t size)
{
    unsigned bits = 0;
    unsigned held = 0;
    for (size_t i = 0; i < size; i++) {
        bits = (bits & 0xFF) << 8 | bytes[i];
        for (held += 8; held >= 6; held -= 6) {
            text_add_bytes(text, &DIGITS[bits >> (held - 6) & 63], 1);
        }
    }
    if (held > 0) {
        text_add_bytes(text, &DIGITS[bits << (6 - held) & 63], 1);
    }
}

/* The built-in lesson that is saved as this very text, or NULL. */
static const char *lesson_like(const char *scene)
{
    for (size_t i = 0; carom_scene_built_in(i) != NULL; i++) {
        carom_scene *lesson = carom_scene_open_built_in(carom_scene_built_in(i), NULL);
        const bool may_be = lesson != NULL && strstr(scene, carom_scene_title(lesson)) != NULL;
        char *text = may_be ? carom_scene_to_text(lesson, NULL) : NULL;
        const bool same = text != NULL && strcmp(text, scene) == 0;
        free(text);
        carom_scene_destroy(lesson);
        if (same) {
            return carom_scene_built_in(i);
        }
    }
    return NULL;
}

/* Adds the digits, unless `part` is NULL. False if they would be too many. */
static bool pack(const char *scene, size_t size, text_buffer *part)
{
    struct libdeflate_compressor *packer = libdeflate_alloc_compressor(COMPRESSION_LEVEL);
    uint8_t *packed = malloc(MOST_PACKED_BYTES);
    const bool ready = packer != NULL && packed != NULL;
    const size_t packed_size =
        ready ? libdeflate_zlib_compress(packer, scene, size, packed, MOST_PACKED_BYTES) : 0;
    if (part != NULL && packed_size > 0) {
        text_add(part, SCENE_KEY);
        add_base64(part, packed, packed_size);
    }
    if (part != NULL) {
        part->failed |= !ready;
    }
    free(packed);
    libdeflate_free_compressor(packer);
    return packed_size > 0 || !ready;
}

/* The packer goes on to the end however early it overflows, which would take a large scene long. */
size_t link_overflowing_start(const char *scene, size_t size)
{
    for (size_t start = FIRST_TRIAL_BYTES; start < size / 2; start *= 2) {
        if (!pack(scene, start, NULL)) {
            return start;
        }
    }
    return 0;
}

bool link_write(const char *scene, text_buffer *part, carom_error *error)
{
    const size_t size = strlen(scene);
    const char *lesson = lesson_like(scene);
    if (lesson != NULL) {
        text_add(part, LESSON_KEY);
        text_add(part, lesson);
    } else if (size > LINK_MOST_SCENE_BYTES || link_overflowing_start(scene, size) > 0 ||
               !pack(scene, size, part)) {
        return fail(error, _("this scene is too large for a link; save it as a file instead"));
    }
    return !part->failed || no_memory(error);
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

/* In place, up to the first character that is no digit, such as a sentence's full stop. Returns the size. */
static size_t decode_base64(char *text)
{
    size_t size = 0;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char *at = text; place_in(DIGITS, *at) >= 0; at++) {
        bits = (bits & 0xFF) << 6 | (unsigned)place_in(DIGITS, *at);
        held += 6;
        if (held >= 8) {
            held -= 8;
            text[size++] = (char)(bits >> held & 0xFF);
        }
    }
    return size;
}

static bool read_scene(char *digits, text_buffer *content, carom_error *error)
{
    const size_t packed_size = decode_base64(digits);
    struct libdeflate_decompressor *unpacker = libdeflate_alloc_decompressor();
    char *scene = malloc(LINK_MOST_SCENE_BYTES);
    size_t size = 0;
    const bool ready = unpacker != NULL && scene != NULL;
    const enum libdeflate_result result =
        ready ? libdeflate_zlib_decompress(unpacker, digits, packed_size, scene, LINK_MOST_SCENE_BYTES, &size)
              : LIBDEFLATE_BAD_DATA;
    if (result == LIBDEFLATE_SUCCESS) {
        text_add_bytes(content, scene, size);
    }
    free(scene);
    libdeflate_free_decompressor(unpacker);
    if (!ready || content->failed) {
        return no_memory(error);
    }
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE) {
        return fail(error, _("this link is damaged, or its scene is over the limit of %d MiB"),
                    LINK_MOST_SCENE_BYTES >> 20);
    }
    return result == LIBDEFLATE_SUCCESS ||
           fail(error, _("this link is damaged, or was cut short; ask for it again, and copy all of it"));
}

static bool read_lesson(char *name, text_buffer *content, carom_error *error)
{
    const size_t length = strspn(name, DIGITS);
    if (length > 0 && place_in("&?.,;)>\"'", name[length]) >= 0) {
        name[length] = '\0';
    }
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

static bool read_plain(char *plain, link_kind *kind, text_buffer *content, carom_error *error)
{
    if (strncmp(plain, SCENE_KEY, strlen(SCENE_KEY)) == 0) {
        *kind = LINK_SCENE;
        return read_scene(plain + strlen(SCENE_KEY), content, error);
    }
    if (strncmp(plain, LESSON_KEY, strlen(LESSON_KEY)) == 0) {
        *kind = LINK_LESSON;
        return read_lesson(plain + strlen(LESSON_KEY), content, error);
    }
    return *plain == '\0' ||
           fail(error, _("this link is damaged: after the # it should say \"%s\" or \"%s\""), SCENE_KEY,
                LESSON_KEY);
}

bool link_read(const char *part, size_t size, link_kind *kind, text_buffer *content, carom_error *error)
{
    *kind = LINK_NOTHING;
    text_buffer plain = {0};
    const bool may_fit = size <= (size_t)LINK_MOST_CHARACTERS * ESCAPED_BYTES;
    add_unescaped(&plain, part, may_fit ? size : 0);
    bool done = false;
    if (plain.failed) {
        no_memory(error);
    } else if (!may_fit || plain.length > LINK_MOST_CHARACTERS) {
        fail_write(error, _("this link is longer than the limit of %d characters"), LINK_MOST_CHARACTERS);
    } else {
        done = read_plain(plain.text, kind, content, error);
    }
    free(plain.text);
    return done;
}

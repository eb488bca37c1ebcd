/* Finds a scene by name: a file, or one of those compiled in from assets/scenes. */
#include "built_in.h"
#include "fail.h"
#include "file.h"
#include "format.h"
#include "read.h"

#include <stdlib.h>
#include <string.h>

/* meson.build defines EACH_BUILT_IN, with each one's name and the same as tools/embed.py spells it. */
#define DECLARE(name, symbol) extern const unsigned char asset_##symbol##_carom[];
EACH_BUILT_IN(DECLARE)

#define ROW(name, symbol) {name, asset_##symbol##_carom},
static const struct {
    const char *name;
    const unsigned char *text;
} BUILT_IN[] = {EACH_BUILT_IN(ROW)};

const char *carom_scene_built_in(size_t index)
{
    return index < sizeof BUILT_IN / sizeof *BUILT_IN ? BUILT_IN[index].name : NULL;
}

carom_scene *carom_scene_open_built_in(const char *name, carom_error *error)
{
    text_guess guess = {.typed = name};
    for (size_t i = 0; carom_scene_built_in(i) != NULL; i++) {
        if (strcmp(name, BUILT_IN[i].name) == 0) {
            const char *text = (const char *)BUILT_IN[i].text;
            return carom_scene_parse(text, strlen(text), name, NULL, error);
        }
        text_guess_offer(&guess, BUILT_IN[i].name);
    }
    if (guess.nearest != NULL) {
        fail_write(error, _("there is no lesson \"%s\"; did you mean \"%s\"?"), text_shown(name).text,
                   guess.nearest);
    } else {
        fail_write(error, _("there is no lesson \"%s\""), text_shown(name).text);
    }
    return NULL;
}

/* A file manager may hide a file's ending, and a text editor may add one of its own. */
static bool suggest_ending(const char *name, carom_error *error)
{
    static const char *const endings[] = {".carom", ".json", ".txt", ".carom.txt"};
    bool found = false;
    for (size_t i = 0; !found && i < sizeof endings / sizeof *endings; i++) {
        text_buffer path = {0};
        text_add(&path, name);
        text_add(&path, endings[i]);
        found = !path.failed && file_exists(path.text);
        if (found) {
            fail_write(error, _("%s; did you mean %s?"), error->message, path.text);
        }
        free(path.text);
    }
    return found;
}

bool scene_find_bytes(const char *name, text_buffer *bytes, carom_error *error)
{
    text_guess guess = {.typed = name};
    const bool is_file = file_exists(name);
    for (size_t i = 0; !is_file && carom_scene_built_in(i) != NULL; i++) {
        if (strcmp(name, BUILT_IN[i].name) == 0) {
            text_add(bytes, (const char *)BUILT_IN[i].text);
            return !bytes->failed || fail(error, _("there is not enough memory"));
        }
        text_guess_offer(&guess, BUILT_IN[i].name);
    }
    if (file_read(name, FORMAT_MAX_BYTES, bytes, error)) {
        return true;
    }
    if (error != NULL && !is_file && !suggest_ending(name, error) && guess.nearest != NULL) {
        fail_write(error, _("%s; did you mean the built-in scene \"%s\"?"), error->message, guess.nearest);
    }
    return false;
}

carom_scene *carom_scene_open(const char *name, const carom_overrides *overrides, carom_error *error)
{
    text_buffer bytes = {0};
    if (!scene_find_bytes(name, &bytes, error)) {
        free(bytes.text);
        return NULL;
    }
    return scene_read_end(scene_read_begin(bytes, name, overrides, error), error);
}

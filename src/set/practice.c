#include "practice.h"

#include "compact.h"
#include "fail.h"
#include "syntax.h"

#include <stdlib.h>
#include <string.h>

extern const unsigned char asset_practice_carom[];

static const char *const NAMES[] = {"practice-1", "practice-2",  "practice-3",  "practice-4",
                                    "practice-5", "practice-6",  "practice-7",  "practice-8",
                                    "practice-9", "practice-10", "practice-11", "practice-12"};

const char *practice_file(void)
{
    return (const char *)asset_practice_carom;
}

const char *practice_name(size_t index)
{
    return index < sizeof NAMES / sizeof *NAMES ? NAMES[index] : NULL;
}

static text_buffer text_at(const json_t *set, size_t index)
{
    text_buffer text = {0};
    compact_add(&text, json_array_get(json_object_get(set, "lessons"), index));
    return text;
}

const char *practice_name_of(const char *text)
{
    json_t *set = json_loads(practice_file(), SYNTAX_FLAGS, NULL);
    const char *name = NULL;
    for (size_t i = 0; name == NULL && practice_name(i) != NULL; i++) {
        const text_buffer own = text_at(set, i);
        name = !own.failed && strcmp(own.text, text) == 0 ? NAMES[i] : NULL;
        free(own.text);
    }
    json_decref(set);
    return name;
}

carom_scene *practice_open_named(const char *name, carom_error *error)
{
    size_t index = 0;
    while (practice_name(index) != NULL && strcmp(NAMES[index], name) != 0) {
        index++;
    }
    if (practice_name(index) == NULL) {
        return carom_scene_open_built_in(name, error);
    }
    json_t *set = json_loads(practice_file(), SYNTAX_FLAGS, NULL);
    const text_buffer text = text_at(set, index);
    if (text.failed) {
        fail_write(error, _("there is not enough memory for the set"));
    }
    carom_scene *scene = text.failed ? NULL : carom_scene_parse(text.text, text.length, name, NULL, error);
    free(text.text);
    json_decref(set);
    return scene;
}

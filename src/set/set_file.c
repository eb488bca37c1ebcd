/* Reading and writing a set's file. */
#include "set.h"

#include "compact.h"
#include "fail.h"
#include "file.h"
#include "number.h"
#include "practice.h"
#include "source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum {
    SET_FORMAT = 1
};

static bool open_source(scene_source *source, const void *bytes, size_t size, const char *name,
                        carom_error *error)
{
    if (size > SET_MOST_FILE_BYTES) {
        return fail(error, _("it is larger than the limit of %d MiB"), SET_MOST_FILE_BYTES >> 20);
    }
    text_buffer copy = {0};
    text_add_bytes(&copy, bytes, size);
    return source_open(source, copy, name, NULL, error);
}

bool set_is_in(const void *bytes, size_t size)
{
    scene_source source = {0};
    const bool is_set =
        open_source(&source, bytes, size, "", NULL) && json_is_array(json_object_get(source.root, "lessons"));
    source_close(&source);
    return is_set;
}

/* The version comes first, since a newer format's keys would otherwise be called misspelt. */
static bool check_keys(json_t *root, carom_error *error)
{
    const double format = json_number_value(json_object_get(root, "format"));
    if (format >= SET_FORMAT + 1) {
        return fail(error, _("format is %s, and this Carom reads format %d; a newer Carom is needed"),
                    number_write(format).text, SET_FORMAT);
    }
    if (format != SET_FORMAT || !json_is_array(json_object_get(root, "lessons"))) {
        return fail(error, _("a set is a JSON object with \"format\": %d and a list of \"lessons\""),
                    SET_FORMAT);
    }
    for (void *at = json_object_iter(root); at != NULL; at = json_object_iter_next(root, at)) {
        const char *key = json_object_iter_key(at);
        if (strcmp(key, "format") != 0 && strcmp(key, "title") != 0 && strcmp(key, "lessons") != 0) {
            return fail(error,
                        _("a set has no key \"%s\"; its keys are \"format\", \"title\" and \"lessons\""),
                        text_shown(key).text);
        }
    }
    return true;
}

static bool read_title(lesson_set *set, const json_t *title, carom_error *error)
{
    if (title != NULL && (!json_is_string(title) || json_string_length(title) > SET_MOST_TITLE_BYTES)) {
        return fail(error, _("a set's title is a text of at most %d bytes"), SET_MOST_TITLE_BYTES);
    }
    text_copy(set->title, sizeof set->title, json_string_value(title));
    text_mend(set->title);
    for (char *at = strchr(set->title, '\n'); at != NULL; at = strchr(at, '\n')) {
        *at = ' ';
    }
    return true;
}

static bool read_lesson(lesson_set *set, json_t *lesson, carom_error *error)
{
    if (json_is_string(lesson)) {
        return set_add_built_in(set, json_string_value(lesson), error);
    }
    if (!json_is_object(lesson)) {
        return fail(error, _("lesson %zu is neither a scene nor the name of a built-in one"), set->count + 1);
    }
    text_buffer text = {0};
    compact_add(&text, lesson);
    const bool done = text.failed ? fail(error, _("there is not enough memory to read it"))
                                  : set_put_scene(set, set->count, text.text, error);
    free(text.text);
    return done;
}

static bool read_root(lesson_set *set, json_t *root, carom_error *error)
{
    const json_t *lessons = json_object_get(root, "lessons");
    bool done = check_keys(root, error) && read_title(set, json_object_get(root, "title"), error) &&
                (json_array_size(lessons) <= SET_MOST_LESSONS ||
                 fail(error, _("a set holds at most %d lessons"), SET_MOST_LESSONS));
    for (size_t i = 0; done && i < json_array_size(lessons); i++) {
        done = read_lesson(set, json_array_get(lessons, i), error);
    }
    return done;
}

bool set_parse(lesson_set *set, const void *bytes, size_t size, const char *source, carom_error *error)
{
    scene_source json = {0};
    carom_error cause;
    const bool done = open_source(&json, bytes, size, source, &cause) && read_root(set, json.root, &cause);
    source_close(&json);
    if (!done) {
        set_free(set);
    }
    return done || fail(error, "%s: %s", source, cause.message);
}

const char *set_built_in(const char *name)
{
    return strcmp(name, SET_PRACTICE) == 0 ? practice_file() : NULL;
}

bool set_find(const char *name, text_buffer *bytes)
{
    if (set_built_in(name) != NULL && !file_exists(name)) {
        text_add(bytes, set_built_in(name));
        return !bytes->failed;
    }
    return file_read(name, SET_MOST_FILE_BYTES, bytes, NULL) && set_is_in(bytes->text, bytes->length);
}

void set_write(const lesson_set *set, set_layout layout, text_buffer *text)
{
    const bool compact = layout == SET_COMPACT;
    text_add(text, FORMATTED(compact ? "{\"format\":%d,\"title\":" : "{\n  \"format\": %d,\n  \"title\": ",
                             SET_FORMAT));
    compact_add_string(text, set->title);
    text_add(text, compact ? ",\"lessons\":[" : ",\n  \"lessons\": [");
    for (size_t i = 0; i < set->count; i++) {
        text_add(text, i > 0 ? "," : "");
        text_add(text, compact ? "" : "\n    ");
        if (set->lessons[i].name != NULL) {
            compact_add_string(text, set->lessons[i].name);
        } else {
            text_add(text, set->lessons[i].text);
        }
    }
    text_add(text, compact ? "]}" : "\n  ]\n}\n");
}

static uLong sum_with(uLong sum, const char *text)
{
    return crc32(sum, (const Bytef *)text, (uInt)strlen(text) + 1);
}

set_code set_code_of(const lesson_set *set)
{
    uLong sum = sum_with(0, set->title);
    for (size_t i = 0; i < set->count; i++) {
        sum = sum_with(sum, set->lessons[i].name != NULL ? set->lessons[i].name : set->lessons[i].text);
    }
    set_code code;
    snprintf(code.text, sizeof code.text, "%08x", (unsigned)sum);
    return code;
}

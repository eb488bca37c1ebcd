/* This only finds where things end. Jansson reads every byte in the end, and judges the syntax. */
#include "source.h"

#include "decode.h"
#include "fail.h"
#include "file_kind.h"
#include "syntax.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONG_LIST_BYTES = 1000
};

static size_t past_space(const char *text, size_t at)
{
    return at + strspn(text + at, " \t\r\n");
}

/* From an opening quote to just after the closing one. */
static size_t past_string(const char *text, size_t at)
{
    for (at++; text[at] != '"' && text[at] != '\0'; at++) {
        at += text[at] == '\\' && text[at + 1] != '\0';
    }
    return at + (text[at] == '"');
}

/* The comma or the closing bracket that follows a value, or else a zero. */
static size_t end_of_value(const char *text, size_t at)
{
    for (size_t depth = 0;;) {
        const char letter = text[at];
        const bool closes = letter == ']' || letter == '}';
        if (letter == '\0' || (depth == 0 && (closes || letter == ','))) {
            return at;
        }
        depth += letter == '[' || letter == '{';
        depth -= closes;
        at = letter == '"' ? past_string(text, at) : at + 1;
    }
}

/* The list that a key in its quotes names, unless an override may change it; or NULL. */
static const field *list_named(const char *key, size_t size, const carom_overrides *overrides)
{
    for (const field *format = SCENE_FIELDS; format->key != NULL; format++) {
        bool found = format->kind == FIELD_LIST && size == strlen(format->key) + 2 &&
                     memcmp(key + 1, format->key, size - 2) == 0;
        for (size_t i = 0; found && overrides != NULL && i < overrides->count; i++) {
            found = strstr(overrides->items[i], format->key) == NULL;
        }
        if (found) {
            return format;
        }
    }
    return NULL;
}

/* Notes the value at `at` if it is a long list. Returns where it ends. */
static size_t pass_value(scene_source *source, const field *format, size_t at)
{
    const char *text = source->file.text;
    if (format == NULL || text[at] != '[' || text[past_space(text, at + 1)] == ']') {
        return end_of_value(text, at);
    }
    long_list list = {.format = format, .from = at + 1, .to = at};
    do {
        list.to = end_of_value(text, list.to + 1);
        list.count++;
    } while (text[list.to] == ',');
    if (text[list.to] != ']') {
        return list.to;
    }
    if (list.to - list.from >= LONG_LIST_BYTES && source->long_list_count < SOURCE_MOST_LISTS) {
        source->lists[source->long_list_count++] = list;
    }
    return end_of_value(text, list.to + 1);
}

static void find_long_lists(scene_source *source, const carom_overrides *overrides)
{
    const char *text = source->file.text;
    size_t at = past_space(text, 0);
    for (char before = '{'; text[at] == before; before = ',') {
        const size_t key = past_space(text, at + 1);
        const size_t key_end = text[key] == '"' ? past_string(text, key) : key;
        const size_t colon = past_space(text, key_end);
        if (text[colon] != ':') {
            return;
        }
        at =
            pass_value(source, list_named(text + key, key_end - key, overrides), past_space(text, colon + 1));
    }
}

/* NULL on failure. */
static json_t *parse_the_rest(const scene_source *source)
{
    text_buffer rest = {0};
    size_t at = 0;
    for (size_t i = 0; i < source->long_list_count; i++) {
        text_add_bytes(&rest, source->file.text + at, source->lists[i].from - at);
        at = source->lists[i].to;
    }
    text_add_bytes(&rest, source->file.text + at, source->file.length - at);
    json_t *root = rest.failed ? NULL : json_loadb(rest.text, rest.length, SYNTAX_FLAGS, NULL);
    free(rest.text);
    return root;
}

static bool decode(text_buffer *file, const char *name, carom_error *error)
{
    file_kind kind = file_kind_of_bytes(file->text, file->length, name);
    if (kind == FILE_UNKNOWN && !decode_text(file, error)) {
        kind = file_kind_of_name(name);
        return kind != FILE_UNKNOWN && file_refuse_as_scene(kind, error);
    }
    kind = kind == FILE_UNKNOWN ? file_kind_of_text(file, name) : kind;
    if (kind != FILE_UNKNOWN && kind != FILE_JSON) {
        return file_refuse_as_scene(kind, error);
    }
    /* A large file's buffer has much room to spare. */
    char *fitted = realloc(file->text, file->length + 1);
    *file = (text_buffer){fitted != NULL ? fitted : file->text, file->length, file->length + 1, false};
    return true;
}

bool source_open(scene_source *source, text_buffer bytes, const char *name, const carom_overrides *overrides,
                 carom_error *error)
{
    source->file = bytes;
    if (!decode(&source->file, name, error)) {
        return false;
    }
    find_long_lists(source, overrides);
    source->root = source->long_list_count > 0 ? parse_the_rest(source) : NULL;
    if (source->root == NULL) {
        source->long_list_count = 0;
        source->root = syntax_parse(&source->file, error);
    }
    return source->root != NULL;
}

void source_close(scene_source *source)
{
    free(source->file.text);
    json_decref(source->root);
}

item_reader source_items(const scene_source *source, const char *key)
{
    for (size_t i = 0; i < source->long_list_count; i++) {
        if (strcmp(source->lists[i].format->key, key) == 0) {
            return (item_reader){source, NULL, source->lists[i].from, source->lists[i].count};
        }
    }
    const json_t *array = json_object_get(source->root, key);
    return (item_reader){source, array, 0, json_array_size(array)};
}

json_t *source_next_item(item_reader *items, carom_error *error)
{
    assert(items->array == NULL || items->next < items->count);
    if (items->array != NULL) {
        return json_incref(json_array_get(items->array, items->next++));
    }
    const text_buffer *file = &items->source->file;
    const size_t from = items->next;
    const size_t to = end_of_value(file->text, from);
    items->next = to + 1;
    json_t *item = json_loadb(file->text + from, to - from, SYNTAX_FLAGS, NULL);
    if (item == NULL) {
        /* The whole file gives the fault's line. If it has no fault, memory ran out. */
        fail_write(error, _("there is not enough memory to read it"));
        json_decref(syntax_parse(file, error));
    }
    return item;
}

/* From a scene to a file: a line for each setting and each item, and the fewest digits that read back.
 * Jansson's own writer would give 9.81 as 9.8100000000000005, and a line to each number. */
#include "write.h"

#include "fail.h"
#include "file.h"
#include "format.h"
#include "lesson.h"
#include "lesson_blanks.h"
#include "scene_state.h"
#include "validation.h"

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    ITEMS_A_SLICE = 250
};

static void write_text(text_buffer *out, const char *text)
{
    json_t *string = json_string(text);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    if (quoted != NULL) {
        text_add(out, quoted);
    } else {
        out->failed = true;
    }
    free(quoted);
    json_decref(string);
}

static void write_two_numbers(text_buffer *out, double first, double second)
{
    text_add(out, "[");
    text_add(out, number_write(first).text);
    text_add(out, ", ");
    text_add(out, number_write(second).text);
    text_add(out, "]");
}

static void write_restitution(text_buffer *out, const carom_restitution *table)
{
    if (table->count == 1) {
        text_add(out, number_write(table->points[0].e).text);
        return;
    }
    for (size_t i = 0; i < table->count; i++) {
        text_add(out, i == 0 ? "[" : ", ");
        write_two_numbers(out, table->points[i].speed, table->points[i].e);
    }
    text_add(out, "]");
}

static void write_texts(text_buffer *out, const char *const *texts, size_t count)
{
    text_add(out, "[");
    for (size_t i = 0; i < count; i++) {
        text_add(out, i > 0 ? ", " : "");
        write_text(out, texts[i]);
    }
    text_add(out, "]");
}

static void write_set(text_buffer *out, const char *const *choices, int set)
{
    assert(set >= 0); /* SHOW_NOT_GIVEN is never saved. */
    const char *listed[sizeof set * CHAR_BIT];
    size_t count = 0;
    for (int i = 0; choices[i] != NULL; i++) {
        if (set & (1 << i)) {
            listed[count++] = choices[i];
        }
    }
    write_texts(out, listed, count);
}

static void write_controls(text_buffer *out, const control_array *array)
{
    text_add(out, "[");
    for (const control_record *control = array->items; control < array->items + array->count; control++) {
        const bool is_plain = control->name == NULL && isnan(control->from);
        text_add(out, control > array->items ? ", " : "");
        text_add(out, is_plain ? "" : "{\"key\": ");
        write_text(out, control->key);
        if (control->name != NULL) {
            text_add(out, ", \"name\": ");
            write_text(out, control->name);
        }
        if (!isnan(control->from)) {
            text_add(out, ", \"from\": ");
            text_add(out, number_write(control->from).text);
            text_add(out, ", \"to\": ");
            text_add(out, number_write(control->to).text);
        }
        text_add(out, is_plain ? "" : "}");
    }
    text_add(out, "]");
}

static void write_value(text_buffer *out, const field *format, const void *record)
{
    const void *member = (const char *)record + format->offset;
    const double *numbers = member;
    const char *const *texts = member;
    if (format->kind == FIELD_NUMBER && format->twice) {
        write_two_numbers(out, numbers[0], numbers[1]);
    } else if (format->kind == FIELD_NUMBER) {
        text_add(out, number_write(numbers[0]).text);
    } else if (format->kind == FIELD_TEXT && format->twice) {
        write_texts(out, texts, 2);
    } else if (format->kind == FIELD_TEXTS || format->kind == FIELD_KEYS) {
        write_texts(out, ((const text_array *)member)->texts, ((const text_array *)member)->count);
    } else if (format->kind == FIELD_CONTROLS) {
        write_controls(out, member);
    } else if (format->kind == FIELD_SET) {
        write_set(out, format->choices, *(const int *)member);
    } else if (format->kind == FIELD_TEXT) {
        write_text(out, texts[0]);
    } else if (format->kind == FIELD_CHOICE) {
        write_text(out, format->choices[*(const int *)member]);
    } else if (format->kind == FIELD_FLAG) {
        text_add(out, *(const bool *)member ? "true" : "false");
    } else {
        write_restitution(out, member);
    }
}

/* Calls nest only as deep as the format's tables do. */
/* NOLINTBEGIN(misc-no-recursion) */

static bool is_wanted(const field *format, const void *record, const void *defaults)
{
    if (format->use != FIELD_OPTIONAL) {
        return true;
    }
    const void *member = (const char *)record + format->offset;
    const void *usual = (const char *)defaults + format->offset;
    switch (format->kind) {
    case FIELD_NUMBER: /* by its bits, so that -0 differs from 0 and NaN is like itself */
        return memcmp(member, usual, sizeof(double) * (format->twice ? 2 : 1)) != 0;
    case FIELD_FLAG:
        return *(const bool *)member != *(const bool *)usual;
    case FIELD_OBJECT: /* if any of its keys differs from the default */
        for (const field *inner = format->fields; inner->key != NULL; inner++) {
            field optional = *inner;
            optional.use = FIELD_OPTIONAL;
            if (is_wanted(&optional, record, defaults)) {
                return true;
            }
        }
        return false;
    case FIELD_RANGES:
        return ((const range_array *)member)->count > 0;
    case FIELD_KEYS:
    case FIELD_TEXTS:
        return ((const text_array *)member)->count > 0;
    case FIELD_CONTROLS:
        return ((const control_array *)member)->given;
    case FIELD_CHOICE:
    case FIELD_SET:
        return *(const int *)member != *(const int *)usual;
    case FIELD_TEXT:
        return *(const char *const *)member != NULL;
    case FIELD_RESTITUTION:
        return ((const carom_restitution *)member)->count > 0;
    default:
        return false;
    }
}

static bool has_content(const field *format, const carom_scene *scene, const scene_record *record,
                        const scene_record *defaults)
{
    return format->kind == FIELD_LIST ? list_count(format, scene->world) > 0
                                      : is_wanted(format, record, defaults);
}

/* Whether its key is written, among these `fields`. */
static bool is_saved(const field *fields, const field *format, const void *record, const void *defaults)
{
    return format->unless != NULL ? !is_wanted(field_find(fields, format->unless), record, defaults)
                                  : is_wanted(format, record, defaults);
}

static void write_key(text_buffer *out, const char *before, const field *format)
{
    text_add(out, before);
    text_add(out, "\"");
    text_add(out, format->key);
    text_add(out, "\": ");
}

static void write_object(text_buffer *out, const field *fields, const void *record, const void *defaults,
                         bool one_line)
{
    const char *before = one_line ? "{" : "{\n    ";
    for (const field *format = fields; format->key != NULL; format++) {
        if (is_saved(fields, format, record, defaults)) {
            write_key(out, before, format);
            if (format->kind == FIELD_OBJECT) {
                write_object(out, format->fields, record, defaults, true);
            } else if (format->kind == FIELD_RANGES) {
                const range_array *ranges = (const void *)((const char *)record + format->offset);
                for (size_t i = 0; i < ranges->count; i++) {
                    text_add(out, i == 0 ? "[\n      " : ",\n      ");
                    write_object(out, RANGE_FIELDS, &ranges->items[i], &(range_record){0}, true);
                }
                text_add(out, "\n    ]");
            } else {
                write_value(out, format, record);
            }
            before = one_line ? ", " : ",\n    ";
        }
    }
    text_add(out, one_line ? "}" : "\n  }");
}

/* NOLINTEND(misc-no-recursion) */

/* A slice of it. True once it is whole. */
static bool write_list(scene_writer *writer, const field *format, const carom_scene *scene)
{
    const item_record defaults = list_defaults(format);
    const size_t count = list_count(format, scene->world);
    for (size_t left = ITEMS_A_SLICE; left > 0 && writer->item < count; left--, writer->item++) {
        item_record item = defaults;
        format->list->get(scene, writer->item, &item);
        text_add(&writer->text, writer->item == 0 ? "[\n    " : ",\n    ");
        write_object(&writer->text, format->fields, &item, &defaults, true);
    }
    if (writer->item < count && !writer->text.failed) {
        return false;
    }
    text_add(&writer->text, "\n  ]");
    writer->item = 0;
    return true;
}

/* The first number that reading would refuse, or NULL. */
static const field *out_of_range(const field *fields, const void *record, const void *defaults)
{
    for (const field *format = fields; format->key != NULL; format++) {
        const double *numbers = (const void *)((const char *)record + format->offset);
        const bool written = format->kind == FIELD_NUMBER && is_saved(fields, format, record, defaults);
        for (int i = 0; written && i <= format->twice; i++) {
            if (!(numbers[i] >= format->low && numbers[i] <= format->high)) {
                return format;
            }
        }
    }
    return NULL;
}

/* So that a good file is never replaced by one that would not open. */
static bool check_lists(const carom_scene *scene, carom_error *error)
{
    for (const field *format = SCENE_FIELDS; format->key != NULL; format++) {
        if (format->kind != FIELD_LIST) {
            continue;
        }
        const item_record defaults = list_defaults(format);
        for (size_t i = 0; i < list_count(format, scene->world); i++) {
            item_record item = defaults;
            format->list->get(scene, i, &item);
            const field *bad = out_of_range(format->fields, &item, &defaults);
            if (bad != NULL) {
                return fail(error,
                            _("cannot save the scene: %s[%zu].%s has left the range that a file can hold"),
                            format->key, i, bad->key);
            }
        }
    }
    return true;
}

static void fill_record(const carom_scene *scene, scene_record *record)
{
    const carom_settings *settings = carom_world_settings(scene->world);
    if (settings->track || settings->track_height != record->settings.track_height) {
        record->track_height = settings->track_height;
    }
    record->title = json_string_value(scene->title);
    record->notes = json_string_value(scene->notes);
    record->lesson = lesson_to_record(scene);
    record->show = scene->show;
    record->view = carom_scene_view(scene);
    record->view_follow =
        record->view.follow != CAROM_NO_BALL ? (double)record->view.follow : CAROM_NOT_GIVEN;
    record->settings = *settings;
    record->edges = (int)settings->edges;
    record->edge_material = string_table_text(&scene->materials, settings->edge_material);
    record->time = carom_world_time(scene->world);
}

static bool find_lenient(const carom_scene *scene, bool *lenient, carom_error *error)
{
    carom_world *copy = carom_world_copy(scene->world, error); /* looking for overlaps changes its hash */
    if (copy == NULL) {
        return false;
    }
    *lenient = !validation_check(copy, NULL) || !lesson_check_blanks(scene, NULL);
    carom_world_destroy(copy);
    return true;
}

/* True once they are all there. */
static bool write_fields(scene_writer *writer, const carom_scene *scene)
{
    const scene_record defaults = scene_record_default();
    scene_record record = defaults;
    fill_record(scene, &record);
    record.lenient = writer->lenient;
    for (; SCENE_FIELDS[writer->field].key != NULL; writer->field++) {
        const field *format = &SCENE_FIELDS[writer->field];
        if (!has_content(format, scene, &record, &defaults)) {
            continue;
        }
        if (writer->item == 0) {
            write_key(&writer->text, format == SCENE_FIELDS ? "{\n  " : ",\n  ", format);
        }
        if (format->kind == FIELD_OBJECT) {
            write_object(&writer->text, format->fields, &record, &defaults, format->use == FIELD_SHOWN);
        } else if (format->kind != FIELD_LIST) {
            write_value(&writer->text, format, &record);
        } else if (!write_list(writer, format, scene)) {
            return false;
        }
    }
    text_add(&writer->text, "\n}\n");
    return true;
}

bool scene_write_slice(scene_writer *writer, const carom_scene *scene, carom_error *error)
{
    text_buffer *text = &writer->text;
    if (writer->field > 0 || (check_lists(scene, error) && find_lenient(scene, &writer->lenient, error))) {
        const bool whole = write_fields(writer, scene);
        if (!text->failed && text->length <= FORMAT_MAX_BYTES) {
            return whole;
        }
        fail_write(error, text->failed ? _("there is not enough memory to save the scene")
                                       : _("the scene is too large to save as a file that would open again"));
    }
    free(text->text);
    *text = (text_buffer){.failed = true};
    return true;
}

char *carom_scene_to_text(const carom_scene *scene, carom_error *error)
{
    scene_writer writer = {0};
    while (!scene_write_slice(&writer, scene, error)) {
    }
    return writer.text.text;
}

bool carom_scene_save(const carom_scene *scene, const char *path, carom_error *error)
{
    char *text = carom_scene_to_text(scene, error);
    const bool done = text != NULL && file_write(path, text, strlen(text), error);
    free(text);
    return done;
}

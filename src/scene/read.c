#include "read.h"

#include "fail.h"
#include "fields.h"
#include "language.h"
#include "lesson.h"
#include "lesson_blanks.h"
#include "overrides.h"
#include "scene_state.h"
#include "source.h"
#include "swarm.h"
#include "validation.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    ITEMS_A_SLICE = 200
};

typedef enum {
    READING_PLACED, /* the lists of what the swarm must keep clear of */
    READING_SWARM,
    READING_OTHERS,
    READING_CHECKS,
    READING_OVER,
    READING_FAILED
} reading_phase;

struct scene_reader {
    const char *name;
    scene_source source;
    scene_record record;
    carom_scene *scene;
    reading_phase phase;
    const field *list; /* that is being read, or NULL before a phase's first */
    item_reader items;
    size_t item;
    swarm_placer swarm;
    carom_error cause;
};

/* The engine refuses in whole sentences, which here follow a colon. In English they lose the capital and
 * the full stop. */
static carom_error as_clause(carom_error error)
{
    char *text = error.message;
    const size_t length = strlen(text);
    if (language_now() == &ENGLISH && text[0] >= 'A' && text[0] <= 'Z' && text[length - 1] == '.') {
        text[0] += 'a' - 'A';
        text[length - 1] = '\0';
    }
    return error;
}

/* First of all, since a newer format's keys would otherwise be called misspelt. */
static bool check_version(const json_t *root, carom_error *error)
{
    const json_t *format = json_object_get(root, "format");
    if (format == NULL) {
        return fail(error, _("it has no \"format\"; a scene is a JSON object that starts {\"format\": %d"),
                    FORMAT_VERSION);
    }
    if (json_number_value(format) >= FORMAT_VERSION + 1) {
        return fail(error, _("format is %s, and this Carom reads format %d; a newer Carom is needed"),
                    number_write(json_number_value(format)).text, FORMAT_VERSION);
    }
    if (json_is_array(json_object_get(root, "lessons"))) {
        return fail(error,
                    _("it is a set of lessons, not a scene; the window and sweep --variants open sets of "
                      "up to 8 MiB"));
    }
    return true;
}

/* Through the first ball that can move, or else half way up. */
static double usual_track_height(item_reader balls, const carom_settings *settings)
{
    double height = NAN;
    json_t *ball = NULL;
    for (size_t i = 0; i < balls.count && isnan(height) && (ball = source_next_item(&balls, NULL)) != NULL;
         i++) {
        const json_t *y = json_array_get(json_object_get(ball, "position"), 1);
        if (!json_is_true(json_object_get(ball, "fixed")) && json_is_number(y)) {
            height = json_number_value(y);
        }
        json_decref(ball);
    }
    return isnan(height) ? settings->height / 2 : height;
}

static bool create_world(carom_scene *scene, const scene_source *source, const scene_record *record,
                         carom_error *error)
{
    carom_settings settings = record->settings;
    settings.edges = (carom_edges)record->edges;
    if (!isnan(record->track_height)) {
        settings.track_height = record->track_height;
    } else if (settings.track) {
        settings.track_height = usual_track_height(source_items(source, "balls"), &settings);
    }
    if (!string_table_number(&scene->materials, record->edge_material, &settings.edge_material, error)) {
        return false;
    }
    scene->world = carom_world_create(&settings, error);
    return scene->world != NULL && carom_world_set_time(scene->world, record->time, error);
}

static bool read_item(carom_scene *scene, json_t *value, const field *format, const location *where,
                      carom_error *error)
{
    item_record item = list_defaults(format);
    return fields_read(value, format->fields, where, &item, error) &&
           (format->list->add(scene, &item, error) ||
            fail(error, "%s: %s", location_write(where).text, as_clause(*error).message));
}

/* Goes on to the phase's next list. False if there is none. */
static bool open_next_list(scene_reader *reader)
{
    for (const field *format = reader->list != NULL ? reader->list + 1 : SCENE_FIELDS; format->key != NULL;
         format++) {
        const bool takes_room = format->things == THING_BALL || thing_is_obstacle(format->things);
        if (format->kind == FIELD_LIST && takes_room == (reader->phase == READING_PLACED)) {
            reader->list = format;
            reader->items = source_items(&reader->source, format->key);
            reader->item = 0;
            return true;
        }
    }
    reader->list = NULL;
    return false;
}

static reading_phase read_items(scene_reader *reader)
{
    for (int i = 0; i < ITEMS_A_SLICE; i++, reader->item++) {
        while (reader->list == NULL || reader->item == reader->items.count) {
            if (!open_next_list(reader)) {
                return reader->phase == READING_PLACED ? READING_SWARM : READING_CHECKS;
            }
        }
        const location list = {NULL, reader->list->key, 0};
        json_t *value = source_next_item(&reader->items, &reader->cause);
        const bool done = value != NULL && read_item(reader->scene, value, reader->list,
                                                     &(location){&list, NULL, reader->item}, &reader->cause);
        json_decref(value);
        if (!done) {
            return READING_FAILED;
        }
    }
    return reader->phase;
}

/* Before any item is read, so that the refusal is quick. */
static bool check_lengths(const scene_source *source, carom_error *error)
{
    for (const field *format = SCENE_FIELDS; format->key != NULL; format++) {
        const size_t count = source_items(source, format->key).count;
        if (format->kind == FIELD_LIST && (double)count > format->high) {
            return fail(error, _("%s is a list of %zu; the limit is %.0f"), format->key, count, format->high);
        }
    }
    return true;
}

/* All but the lists and the swarm. */
static bool read_head(scene_reader *reader, const carom_overrides *overrides)
{
    carom_error *error = &reader->cause;
    carom_scene *scene = reader->scene = scene_create(error);
    json_t *root = reader->source.root;
    reader->record = scene_record_default();
    if (scene == NULL || !check_version(root, error) || !overrides_apply(root, overrides, error) ||
        !check_lengths(&reader->source, error) ||
        !fields_read(root, SCENE_FIELDS, NULL, &reader->record, error)) {
        return false;
    }
    scene->title = json_incref(json_object_get(root, "title"));
    scene->notes = json_incref(json_object_get(root, "notes"));
    scene->show = reader->record.show;
    return create_world(scene, &reader->source, &reader->record, error);
}

scene_reader *scene_read_begin(text_buffer bytes, const char *source, const carom_overrides *overrides,
                               carom_error *error)
{
    scene_reader *reader = calloc(1, sizeof *reader);
    if (reader == NULL) {
        fail_write(error, _("%s: there is not enough memory to read it"), source);
        free(bytes.text);
        return NULL;
    }
    reader->name = source;
    const bool done = source_open(&reader->source, bytes, source, overrides, &reader->cause) &&
                      read_head(reader, overrides);
    reader->phase = done ? READING_PLACED : READING_FAILED;
    return reader;
}

static bool check_whole(scene_reader *reader)
{
    carom_view view = reader->record.view;
    view.follow = reader->record.view_follow >= 0 ? (size_t)reader->record.view_follow : CAROM_NO_BALL;
    return carom_scene_set_view(reader->scene, &view, &reader->cause) &&
           lesson_from_record(reader->scene, &reader->record.lesson, &reader->cause) &&
           (reader->record.lenient || (validation_check(reader->scene->world, &reader->cause) &&
                                       lesson_check_blanks(reader->scene, &reader->cause)));
}

bool scene_read_slice(scene_reader *reader)
{
    if (reader->phase == READING_SWARM) {
        static const reading_phase next[] = {[PLACEMENT_UNDER_WAY] = READING_SWARM,
                                             [PLACEMENT_DONE] = READING_OTHERS,
                                             [PLACEMENT_FAILED] = READING_FAILED};
        reader->phase =
            next[swarm_add_slice(&reader->swarm, reader->scene, &reader->record.swarm, &reader->cause)];
    } else if (reader->phase == READING_CHECKS) {
        reader->phase = check_whole(reader) ? READING_OVER : READING_FAILED;
    } else if (reader->phase < READING_OVER) {
        reader->phase = read_items(reader);
    }
    return reader->phase >= READING_OVER;
}

void scene_read_cancel(scene_reader *reader)
{
    if (reader != NULL) {
        swarm_cancel(&reader->swarm);
        carom_scene_destroy(reader->scene);
        source_close(&reader->source);
        free(reader);
    }
}

carom_scene *scene_read_end(scene_reader *reader, carom_error *error)
{
    if (reader == NULL) {
        return NULL;
    }
    while (!scene_read_slice(reader)) {
    }
    carom_scene *scene = NULL;
    if (reader->phase == READING_OVER) {
        scene = reader->scene;
        reader->scene = NULL;
        validation_warn(scene, reader->name);
    } else {
        fail_write(error, "%s: %s", reader->name, as_clause(reader->cause).message);
    }
    scene_read_cancel(reader);
    return scene;
}

carom_scene *carom_scene_parse(const void *bytes, size_t size, const char *source,
                               const carom_overrides *overrides, carom_error *error)
{
    if (size > FORMAT_MAX_BYTES) {
        fail_write(error, _("%s: it is larger than the limit of %d bytes"), source, FORMAT_MAX_BYTES);
        return NULL;
    }
    text_buffer copy = {0};
    text_add_bytes(&copy, bytes, size);
    return scene_read_end(scene_read_begin(copy, source, overrides, error), error);
}

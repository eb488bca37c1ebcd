/* From a file's JSON to a scene. */
#include "fail.h"
#include "fields.h"
#include "lesson.h"
#include "overrides.h"
#include "slips.h"
#include "source.h"
#include "swarm.h"
#include "words.h"

#include <math.h>
#include <string.h>

/* The engine refuses in whole sentences, which here follow a colon. They lose the capital and the full stop.
 */
static carom_error as_clause(carom_error error)
{
    char *text = error.message;
    const size_t length = strlen(text);
    if (text[0] >= 'A' && text[0] <= 'Z' && text[length - 1] == '.') {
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
        return fail(error, "it has no \"format\"; a scene is a JSON object that starts {\"format\": %d",
                    FORMAT_VERSION);
    }
    if (json_number_value(format) >= FORMAT_VERSION + 1) {
        return fail(error, "format is %s, and this Carom reads format %d; a newer Carom is needed",
                    number_write(json_number_value(format)).text, FORMAT_VERSION);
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
    if (!word_list_number(&scene->materials, record->edge_material, &settings.edge_material, error)) {
        return false;
    }
    scene->world = carom_world_create(&settings, error);
    return scene->world != NULL && carom_world_set_time(scene->world, record->time, error);
}

static bool read_item(carom_scene *scene, json_t *value, const field *format, const place *where,
                      carom_error *error)
{
    item_record item;
    format->list->set_defaults(&item);
    return fields_read(value, format->fields, where, &item, error) &&
           (format->list->add(scene, &item, error) ||
            fail(error, "%s: %s", place_write(where).text, as_clause(*error).message));
}

static bool read_list(carom_scene *scene, item_reader items, const field *format, carom_error *error)
{
    const place list = {NULL, format->key, 0};
    bool done = true;
    for (size_t i = 0; done && i < items.count; i++) {
        json_t *value = source_next_item(&items, error);
        done = value != NULL && read_item(scene, value, format, &(place){&list, NULL, i}, error);
        json_decref(value);
    }
    return done;
}

static bool read_lists(carom_scene *scene, const scene_source *source, bool placed, carom_error *error)
{
    for (const field *format = SCENE_FIELDS; format->key != NULL; format++) {
        if (format->kind == FIELD_LIST && format->list->placed == placed &&
            !read_list(scene, source_items(source, format->key), format, error)) {
            return false;
        }
    }
    return true;
}

/* Before any item is read, so that the refusal is quick. */
static bool check_lengths(const scene_source *source, carom_error *error)
{
    for (const field *format = SCENE_FIELDS; format->key != NULL; format++) {
        const size_t count = source_items(source, format->key).count;
        if (format->kind == FIELD_LIST && (double)count > format->high) {
            return fail(error, "%s is a list of %zu; the limit is %.0f", format->key, count, format->high);
        }
    }
    return true;
}

static bool read_scene(carom_scene *scene, const scene_source *source, const carom_overrides *overrides,
                       carom_error *error)
{
    json_t *root = source->root;
    scene_record record = scene_record_default();
    if (!check_version(root, error) || !overrides_apply(root, overrides, error) ||
        !check_lengths(source, error) || !fields_read(root, SCENE_FIELDS, NULL, &record, error)) {
        return false;
    }
    scene->title = json_incref(json_object_get(root, "title"));
    scene->notes = json_incref(json_object_get(root, "notes"));
    scene->show = record.show;
    return create_world(scene, source, &record, error) && read_lists(scene, source, true, error) &&
           swarm_add(scene, &record.swarm, error) && read_lists(scene, source, false, error) &&
           lesson_from_record(scene, &record.lesson, error) &&
           (record.lenient || slips_check(scene->world, error));
}

carom_scene *carom_scene_parse(const void *bytes, size_t size, const char *source,
                               const carom_overrides *overrides, carom_error *error)
{
    carom_error cause;
    scene_source json = {0};
    carom_scene *scene = NULL;
    if (size > FORMAT_MAX_BYTES) {
        fail_write(&cause, "it is larger than the limit of %d bytes", FORMAT_MAX_BYTES);
    } else if (source_open(&json, bytes, size, overrides, &cause)) {
        scene = scene_create(&cause);
    }
    if (scene != NULL && read_scene(scene, &json, overrides, &cause)) {
        slips_warn(scene, source);
    } else {
        fail_write(error, "%s: %s", source, as_clause(cause).message);
        carom_scene_destroy(scene);
        scene = NULL;
    }
    source_close(&json);
    return scene;
}

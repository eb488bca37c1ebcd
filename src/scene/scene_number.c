#include "scene_number.h"

#include "fail.h"
#include "keys.h"
#include "scene_state.h"
#include "text.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* The keys of the sliders that add and weigh balls, and the swarm's fields that stand for them. Not
 * translated. */
static const char *const SLIDER_KEYS[][2] = {
    {"mass_ratio", "swarm.mass_ratio"}, {"ball_count", "swarm.count"}, {"balls", "swarm.count"}};

static bool is_listed(scene_number number)
{
    return number.within != NULL && number.within->kind == FIELD_LIST;
}

static bool lies_in(const field *format, size_t offset, size_t size)
{
    return format->offset >= offset && format->offset < offset + size;
}

static bool is_of_the_sliders(scene_number number)
{
    const size_t offset = number.field->offset;
    return !is_listed(number) && (offset == offsetof(scene_record, swarm.count) ||
                                  offset == offsetof(scene_record, swarm.mass_ratio));
}

static bool is_adjustable(scene_number number)
{
    const field *format = number.field;
    if (format->kind == FIELD_FLAG) {
        return number.within == NULL && format->offset == offsetof(scene_record, settings.stick);
    }
    if (format->kind != FIELD_NUMBER && format->kind != FIELD_RESTITUTION) {
        return false;
    }
    if (!is_listed(number)) {
        return is_of_the_sliders(number) ||
               lies_in(format, offsetof(scene_record, settings), sizeof(carom_settings));
    }
    if (number.within->list == &BALL_LIST) { /* A disc collides alike at any angle. */
        return lies_in(format, offsetof(item_record, ball.def), sizeof(carom_ball_def)) &&
               format->offset != offsetof(item_record, ball.def.angle);
    }
    return number.within->list == &PAIR_LIST ||
           (number.within->list == &THING_LIST &&
            lies_in(format, offsetof(item_record, thing.def), sizeof(thing_def)));
}

bool scene_number_find(const char *key, scene_number *number, carom_error *error)
{
    for (size_t i = 0; i < sizeof SLIDER_KEYS / sizeof *SLIDER_KEYS; i++) {
        key = strcmp(key, SLIDER_KEYS[i][0]) == 0 ? SLIDER_KEYS[i][1] : key;
    }
    key_path path;
    *number = (scene_number){0};
    if (!key_split(key, strlen(key), &path, error) ||
        (number->field = key_take_field(&path, SCENE_FIELDS, error)) == NULL) {
        return false;
    }
    if (number->field->fields != NULL) {
        number->within = number->field;
        if ((is_listed(*number) && !key_take_index(&path, &number->index, error)) ||
            (number->field = key_take_field(&path, number->within->fields, error)) == NULL) {
            return false;
        }
    }
    if (!is_adjustable(*number)) {
        return fail(error, _("%s is not a number that can be adjusted"),
                    location_write(key_reached(&path)).text);
    }
    if (path.taken == path.count) {
        return !number->field->twice ||
               fail(error, _("%s has two numbers; add .x or .y"), location_write(key_reached(&path)).text);
    }
    number->component = key_component(&path, number->field, error);
    return number->component >= 0;
}

key_text scene_number_key(scene_number number, bool indexed)
{
    char index[16] = "";
    if (indexed && is_listed(number)) {
        snprintf(index, sizeof index, "%u.", (unsigned)number.index);
    }
    key_text key;
    snprintf(key.text, sizeof key.text, "%s%s%s%s%s", number.within != NULL ? number.within->key : "",
             number.within != NULL ? "." : "", index, number.field->key,
             !number.field->twice    ? ""
             : number.component == 0 ? ".x"
                                     : ".y");
    for (size_t i = 0; i < sizeof SLIDER_KEYS / sizeof *SLIDER_KEYS; i++) {
        if (strcmp(key.text, SLIDER_KEYS[i][1]) == 0) {
            text_copy(key.text, sizeof key.text, SLIDER_KEYS[i][0]);
        }
    }
    return key;
}

scene_thing scene_number_thing(scene_number number)
{
    const thing_kind kind = is_listed(number) ? number.within->things : THING_SCENE;
    return (scene_thing){kind, kind != THING_SCENE ? number.index : 0};
}

bool scene_number_exists(const carom_scene *scene, scene_number number)
{
    return !is_listed(number) || number.index < list_count(number.within, scene->world);
}

typedef union {
    scene_record scene;
    item_record item;
} any_record;

/* Fills in the record that holds the number, and returns its member. */
static void *member_of(const carom_scene *scene, scene_number number, any_record *record)
{
    assert(scene_number_exists(scene, number));
    if (is_listed(number)) {
        record->item = list_defaults(number.within);
        number.within->list->get(scene, number.index, &record->item);
    } else {
        record->scene = scene_record_default();
        record->scene.settings = *carom_world_settings(scene->world);
    }
    return (char *)record + number.field->offset + (size_t)number.component * sizeof(double);
}

double scene_number_read(const carom_scene *scene, scene_number number)
{
    any_record record;
    const void *member = member_of(scene, number, &record);
    if (number.field->kind == FIELD_FLAG) {
        return *(const bool *)member;
    }
    if (number.field->kind == FIELD_RESTITUTION) {
        const carom_restitution *table = member;
        return table->count > 0 ? table->points[0].e : NAN;
    }
    const double value = *(const double *)member;
    return value >= number.field->low && value <= number.field->high && !is_of_the_sliders(number) ? value
                                                                                                   : NAN;
}

bool scene_number_write(carom_scene *scene, scene_number number, double value, carom_error *error)
{
    assert(scene_number_thing(number).kind != THING_BALL && !is_of_the_sliders(number));
    const field *format = number.field;
    if (format->kind != FIELD_FLAG && !(value >= format->low && value <= format->high)) {
        return fail(error, _("%s can be only from %s to %s"), scene_number_key(number, true).text,
                    number_write(format->low).text, number_write(format->high).text);
    }
    any_record record;
    void *member = member_of(scene, number, &record);
    if (number.field->kind == FIELD_FLAG) {
        *(bool *)member = value != 0;
    } else if (number.field->kind == FIELD_RESTITUTION) {
        *(carom_restitution *)member = carom_restitution_constant(value);
    } else {
        *(double *)member = value;
    }
    carom_world *world = scene->world;
    return !is_listed(number) ? carom_world_set_settings(world, &record.scene.settings, error)
           : number.within->list == &PAIR_LIST ? carom_world_set_pair(world, &record.item.pair.def, error)
                                               : thing_set(world, number.index, record.item.thing.def, error);
}

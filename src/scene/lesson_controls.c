#include "lesson_controls.h"

#include "fail.h"
#include "scene_state.h"
#include "text.h"

#include <math.h>
#include <string.h>

const lesson_controls *lesson_controls_of(const carom_scene *scene)
{
    return scene->controls.given ? &scene->controls : NULL;
}

static bool check_range(const lesson_control *control, carom_error *error)
{
    const field *format = control->number.field;
    if (isnan(control->from) && isnan(control->to)) {
        return true;
    }
    if (format->kind == FIELD_FLAG) {
        return fail(error, _("%s is a switch, and takes no \"from\" or \"to\""), control->key.text);
    }
    if (!(control->from < control->to)) {
        return fail(error, _("give both \"from\" and \"to\", with \"from\" the smaller"));
    }
    return (control->from >= format->low && control->to <= format->high) ||
           fail(error, _("%s can be only from %s to %s"), control->key.text, number_write(format->low).text,
                number_write(format->high).text);
}

static bool add_control(const carom_scene *scene, lesson_controls *controls, const control_record *record,
                        carom_error *error)
{
    lesson_control *control = &controls->items[controls->count];
    *control = (lesson_control){.from = record->from, .to = record->to};
    if (!scene_number_find(record->key, &control->number, error)) {
        return false;
    }
    const scene_number number = control->number;
    control->key = scene_number_key(number, true);
    if (!scene_number_exists(scene, number)) {
        return fail(error, _("%s has no item \"%s\"; it holds %zu, numbered from 0"), number.within->key,
                    number_write((double)number.index).text, list_count(number.within, scene->world));
    }
    if (scene_number_thing(number).kind == THING_BALL && carom_world_ball(scene->world, number.index).fixed &&
        number.field->measures != QUANTITY_LENGTH) {
        return fail(error, _("ball %zu is fixed, so only its position and radius can be adjusted"),
                    number.index);
    }
    for (size_t i = 0; i < controls->count; i++) {
        if (strcmp(controls->items[i].key.text, control->key.text) == 0) {
            return fail(error, _("%s is listed twice"), control->key.text);
        }
    }
    text_copy(control->name.text, sizeof control->name.text, record->name != NULL ? record->name : "");
    control->first = scene_number_read(scene, number);
    controls->count++;
    return check_range(control, error);
}

bool lesson_controls_set(carom_scene *scene, const control_array *record, carom_error *error)
{
    lesson_controls controls = {.given = record->given};
    for (size_t i = 0; i < record->count; i++) {
        if (!add_control(scene, &controls, &record->items[i], error)) {
            return false;
        }
    }
    scene->controls = controls;
    return true;
}

bool lesson_controls_rename(carom_scene *scene, size_t index, const char *name, carom_error *error)
{
    if (index >= scene->controls.count) {
        return fail(error, _("That is no longer there."));
    }
    json_t *checked = text_checked_copy(name, CAROM_MAX_NAME_BYTES, "lesson.controls", error);
    const bool sound = checked != NULL;
    if (sound) {
        text_copy(scene->controls.items[index].name.text, sizeof(carom_name), name);
    }
    json_decref(checked);
    return sound;
}

bool lesson_controls_from_record(carom_scene *scene, const control_array *record, carom_error *error)
{
    scene->controls.given = record->given;
    for (size_t i = 0; i < record->count; i++) {
        carom_error cause;
        if (!add_control(scene, &scene->controls, &record->items[i], &cause)) {
            return fail(error, "lesson.controls[%zu]: %s", i, cause.message); /* a key, not translated */
        }
    }
    return true;
}

control_array lesson_controls_to_record(const carom_scene *scene)
{
    control_array record = {.given = scene->controls.given};
    for (size_t i = 0; i < scene->controls.count; i++) {
        const lesson_control *control = &scene->controls.items[i];
        if (scene_number_exists(scene, control->number)) {
            const char *name = *control->name.text != '\0' ? control->name.text : NULL;
            record.items[record.count++] =
                (control_record){control->key.text, name, control->from, control->to};
        }
    }
    return record;
}

static bool goes_with(const carom_world *world, scene_thing other, scene_thing removed)
{
    if (other.kind == removed.kind || other.kind < FIRST_LISTED_KIND || removed.kind != THING_BALL) {
        return other.kind == removed.kind && other.index == removed.index;
    }
    thing_def def = thing_get(world, other);
    bool attached = false;
    for (size_t which = 0; thing_ball(&def, which) != NULL; which++) {
        attached |= *thing_ball(&def, which) == removed.index;
    }
    return attached;
}

bool lesson_thing_outlasts(const carom_world *world, scene_thing *own, scene_thing removed)
{
    if (own->kind == THING_SCENE || !thing_exists(world, *own)) {
        return true;
    }
    if (goes_with(world, *own, removed)) {
        return false;
    }
    for (size_t earlier = own->index; earlier-- > 0;) {
        own->index -= goes_with(world, (scene_thing){own->kind, earlier}, removed);
    }
    return true;
}

void lesson_controls_forget(carom_scene *scene, scene_thing thing)
{
    lesson_controls *controls = &scene->controls;
    size_t kept = 0;
    for (size_t i = 0; i < controls->count; i++) {
        lesson_control control = controls->items[i];
        scene_thing own = scene_number_thing(control.number);
        if (!lesson_thing_outlasts(scene->world, &own, thing)) {
            continue;
        }
        if (own.kind != THING_SCENE) {
            control.number.index = own.index;
            control.key = scene_number_key(control.number, true);
        }
        controls->items[kept++] = control;
    }
    controls->count = kept;
}

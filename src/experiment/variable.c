#include "variable.h"

#include "fail.h"
#include "keys.h"
#include "round_numbers.h"
#include "text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_LISTED = 8, /* of each kind of thing */
    USUAL_STEPS = 10
};

static void add_step(key_text *key, const char *step)
{
    const size_t used = strlen(key->text);
    snprintf(key->text + used, sizeof key->text - used, "%s%s", used > 0 ? "." : "", step);
}

/* The field that the key ends at, or whose component it names. NULL on failure. */
static const field *follow(key_path *path, key_text *key, carom_error *error)
{
    for (const field *fields = SCENE_FIELDS;;) {
        const field *format = key_take_field(path, fields, error);
        if (format == NULL) {
            return NULL;
        }
        add_step(key, format->key);
        if (format->fields == NULL || path->taken == path->count) {
            return format;
        }
        if (format->kind == FIELD_LIST) {
            size_t index = 0;
            if (!key_take_index(path, &index, error)) {
                return NULL;
            }
            add_step(key, FORMATTED("%zu", index));
        }
        fields = format->fields;
    }
}

bool variable_find(const char *key, scene_variable *variable, carom_error *error)
{
    key_path path;
    *variable = (scene_variable){.unit = ""};
    const field *format =
        key_split(key, strlen(key), &path, error) ? follow(&path, &variable->key, error) : NULL;
    if (format == NULL) {
        return false;
    }
    const bool is_part = path.taken < path.count;
    if (is_part) {
        const int component = key_component(&path, format, error);
        if (component < 0) {
            return false;
        }
        add_step(&variable->key, component == 0 ? "x" : "y");
    }
    variable->is_number =
        (format->kind == FIELD_NUMBER && format->twice == is_part) || format->kind == FIELD_RESTITUTION;
    variable->kind = format->measures;
    variable->unit = format->measures == QUANTITY_ANGLE ? "°" : number_unit(format->measures);
    variable->least = format->low;
    variable->most = format->high;
    return true;
}

static double constant_of(const carom_restitution *table)
{
    return table->count == 1 ? table->points[0].e : NAN;
}

double variable_read(const carom_scene *scene, const char *key)
{
    scene_number number;
    if (!scene_number_find(key, &number, NULL) || !scene_number_exists(scene, number)) {
        return NAN;
    }
    const carom_world *world = carom_scene_const_world(scene);
    const carom_settings *settings = carom_world_settings(world);
    if (number.field->kind == FIELD_RESTITUTION) {
        if (number.within != NULL) {
            const carom_pair_def pair = carom_world_pair(world, number.index);
            return constant_of(&pair.restitution);
        }
        const bool of_walls = number.field->offset == offsetof(scene_record, settings.wall_restitution);
        return constant_of(of_walls && settings->wall_restitution.count > 0 ? &settings->wall_restitution
                                                                            : &settings->restitution);
    }
    const double value = scene_number_read(scene, number);
    const bool follows_friction =
        number.within == NULL && number.field->offset == offsetof(scene_record, settings.static_friction);
    return isnan(value) && follows_friction ? settings->friction : value;
}

typedef struct {
    const carom_scene *scene;
    key_text *keys;
    size_t room;
    size_t count;
} key_list;

static void offer(key_list *list, const char *key)
{
    if (list->count < list->room && !isnan(variable_read(list->scene, key))) {
        text_copy(list->keys[list->count++].text, sizeof list->keys->text, key);
    }
}

static bool hangs_on_a_rod(const carom_world *world, size_t ball)
{
    bool hangs = false;
    for (size_t i = 0; !hangs && i < carom_world_rod_count(world); i++) {
        hangs = carom_world_rod(world, i).ball == ball;
    }
    return hangs;
}

/* A ball on a rod cannot be moved along x or y alone. */
static void offer_balls(key_list *list, const char *part)
{
    const carom_world *world = carom_scene_const_world(list->scene);
    for (size_t i = 0, listed = 0; i < carom_world_ball_count(world) && listed < MOST_LISTED; i++) {
        if (!carom_world_ball(world, i).fixed) {
            if (strstr(part, "position") == NULL || !hangs_on_a_rod(world, i)) {
                offer(list, FORMATTED("balls.%zu.%s", i, part));
            }
            listed++;
        }
    }
}

static void offer_things(key_list *list)
{
    static const char *const parts[][2] = {
        {"pairs", "restitution"}, {"springs", "stiffness"}, {"pushes", "force.x"}, {"pushes", "duration"}};
    const carom_world *world = carom_scene_const_world(list->scene);
    for (size_t i = 0; i < carom_world_burst_count(world) && i < MOST_LISTED; i++) {
        offer(list,
              FORMATTED(carom_world_burst(world, i).speed > 0 ? "bursts.%zu.speed" : "bursts.%zu.energy", i));
    }
    for (size_t part = 0; part < sizeof parts / sizeof *parts; part++) {
        for (size_t i = 0; i < MOST_LISTED; i++) {
            offer(list, FORMATTED("%s.%zu.%s", parts[part][0], i, parts[part][1]));
        }
    }
}

size_t variable_list(const carom_scene *scene, key_text *keys, size_t room)
{
    const carom_settings *settings = carom_world_settings(carom_scene_const_world(scene));
    key_list list = {scene, keys, room, 0};
    offer(&list, "restitution");
    offer_balls(&list, "mass");
    offer_balls(&list, "velocity.x");
    if (!settings->track) {
        offer_balls(&list, "velocity.y");
        offer_balls(&list, "position.y");
    }
    offer_things(&list);
    if (settings->piston.speed > 0) {
        offer(&list, "piston.to");
        offer(&list, "piston.speed");
    }
    if (settings->thermostat > 0) {
        offer(&list, "thermostat");
    }
    offer(&list, "gravity");
    if (settings->track ? settings->gravity > 0 : settings->gravity == 0) {
        offer(&list, "surface_friction");
    }
    offer(&list, "wall_restitution");
    if (!settings->track) {
        offer(&list, "friction");
        offer_balls(&list, "spin");
    }
    offer_balls(&list, "position.x");
    offer_balls(&list, "radius");
    return list.count;
}

static double times(double count, double step)
{
    return number_round_to(count * step, step);
}

/* The places between which a ball is clear of the edges. */
static value_range across_the_box(const carom_world *world, scene_number number)
{
    const carom_settings *settings = carom_world_settings(world);
    const double side = number.component == 0 ? settings->width : settings->height;
    const double radius = carom_world_ball(world, number.index).radius;
    const double step = number_round_below(side / USUAL_STEPS);
    const double first = floor(radius / step) + 1;
    return (value_range){times(first, step), times(fmax(first, ceil((side - radius) / step) - 1), step),
                         step};
}

value_range variable_usual_range(const carom_scene *scene, const char *key)
{
    scene_variable variable;
    scene_number number;
    const double own = variable_read(scene, key);
    if (!variable_find(key, &variable, NULL) || variable.kind == QUANTITY_FRACTION ||
        variable.kind == QUANTITY_PLAIN) {
        return (value_range){0, 1, 1.0 / USUAL_STEPS};
    }
    if (!isnan(own) && scene_number_find(key, &number, NULL) &&
        scene_number_thing(number).kind == THING_BALL && variable.kind == QUANTITY_LENGTH &&
        number.field->twice) {
        return across_the_box(carom_scene_const_world(scene), number);
    }
    const double usual = variable.kind == QUANTITY_ACCELERATION || variable.kind == QUANTITY_SPIN ||
                                 variable.kind == QUANTITY_COUNT
                             ? 10
                             : 1;
    const double size = fabs(own) > 0 ? fabs(own) : usual;
    const double step = number_round_below((variable.kind == QUANTITY_MASS ? 5 : 2) * size / USUAL_STEPS);
    const double last = variable.kind == QUANTITY_MASS ? USUAL_STEPS : fmax(USUAL_STEPS, ceil(size / step));
    if (own == 0 && variable.least < 0) {
        return (value_range){times(-last / 2, step), times(last / 2, step), step};
    }
    return own < 0 ? (value_range){times(-last, step), -step, step}
                   : (value_range){fmax(step, variable.least), fmin(times(last, step), variable.most), step};
}

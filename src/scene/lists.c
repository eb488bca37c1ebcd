/* Moves the items of each list between their records and the world. */
#include "angles.h"
#include "fail.h"
#include "format.h"
#include "scene_state.h"

#include <assert.h>
#include <math.h>

item_record list_defaults(const field *format)
{
    assert(format->kind == FIELD_LIST);
    item_record item;
    format->list->set_defaults(&item, format->things);
    return item;
}

size_t list_count(const field *format, const carom_world *world)
{
    return format->list->count != NULL ? format->list->count(world) : thing_count(world, format->things);
}

static bool find_ball(const carom_scene *scene, double given, size_t *ball, carom_error *error)
{
    const size_t count = carom_world_ball_count(scene->world);
    *ball = (size_t)given;
    if (count == 0) {
        return fail(error, _("there is no ball %zu; the scene has no balls"), *ball);
    }
    return *ball < count ||
           fail(error, _("there is no ball %zu; balls count from 0, and the last is %zu"), *ball, count - 1);
}

static bool find_two_balls(const carom_scene *scene, const double given[2], size_t *a, size_t *b,
                           carom_error *error)
{
    return find_ball(scene, given[0], a, error) && find_ball(scene, given[1], b, error) &&
           (*a != *b || fail(error, _("it names ball %zu twice; two different balls are needed"), *a));
}

/* ---- Balls ---- */

static void ball_defaults(item_record *item, thing_kind kind)
{
    (void)kind;
    item->ball.def = carom_ball_def_default();
    item->ball.name = NULL;
    item->ball.material = NULL;
    item->ball.degrees = NAN;
    item->ball.look = CAROM_LOOK_USUAL - 1;
}

static bool ball_add(carom_scene *scene, item_record *item, carom_error *error)
{
    carom_ball_def *def = &item->ball.def;
    if (!isnan(item->ball.degrees)) {
        def->angle = item->ball.degrees * RADIANS_A_DEGREE;
    }
    const bool named = string_table_number(&scene->names, item->ball.name, &def->tag, error);
    carom_ball_set_look(def, (carom_look)(item->ball.look + 1));
    return named && string_table_number(&scene->materials, item->ball.material, &def->material, error) &&
           carom_world_add_ball(scene->world, def, error);
}

static void ball_get(const carom_scene *scene, size_t index, item_record *item)
{
    item->ball.def = carom_world_ball(scene->world, index);
    item->ball.name = string_table_text(&scene->names, ball_name_number(item->ball.def));
    item->ball.look = (int)carom_ball_look(&item->ball.def) - 1;
    item->ball.material = string_table_text(&scene->materials, item->ball.def.material);
}

const list_kind BALL_LIST = {ball_defaults, ball_add, carom_world_ball_count, ball_get};

/* ---- Things: walls, rods and the other kinds ---- */

static void thing_item_defaults(item_record *item, thing_kind kind)
{
    item->thing.def = thing_default(kind);
    item->thing.ball = item->thing.balls[0] = item->thing.balls[1] = CAROM_NOT_GIVEN;
    item->thing.material = NULL;
}

static bool thing_item_add(carom_scene *scene, item_record *item, carom_error *error)
{
    thing_def *def = &item->thing.def;
    size_t *first = thing_ball(def, 0);
    size_t *second = thing_ball(def, 1);
    carom_material *material = thing_material(def);
    if (second != NULL && item->thing.ball != CAROM_NOT_GIVEN) {
        *second = CAROM_NO_BALL;
        second = NULL;
    }
    const bool found = second != NULL ? find_two_balls(scene, item->thing.balls, first, second, error)
                                      : first == NULL || find_ball(scene, item->thing.ball, first, error);
    return found &&
           (material == NULL ||
            string_table_number(&scene->materials, item->thing.material, material, error)) &&
           thing_add(scene->world, *def, error);
}

item_record list_item_of(thing_def def)
{
    item_record item;
    thing_item_defaults(&item, def.kind);
    item.thing.def = def;
    double *balls = thing_ball(&def, 1) != NULL ? item.thing.balls : &item.thing.ball;
    for (size_t which = 0; thing_ball(&def, which) != NULL; which++) {
        balls[which] = (double)*thing_ball(&def, which);
    }
    return item;
}

static void thing_item_get(const carom_scene *scene, size_t index, item_record *item)
{
    *item = list_item_of(thing_get(scene->world, (scene_thing){item->thing.def.kind, index}));
    const carom_material *material = thing_material(&item->thing.def);
    item->thing.material = material != NULL ? string_table_text(&scene->materials, *material) : NULL;
}

const list_kind THING_LIST = {thing_item_defaults, thing_item_add, NULL, thing_item_get};

/* ---- Joins ---- */

static void join_defaults(item_record *item, thing_kind kind)
{
    (void)kind;
    item->join.balls[0] = item->join.balls[1] = CAROM_NOT_GIVEN;
}

static bool join_add(carom_scene *scene, item_record *item, carom_error *error)
{
    carom_join join;
    return find_two_balls(scene, item->join.balls, &join.a, &join.b, error) &&
           carom_world_add_join(scene->world, join, error);
}

static void join_get(const carom_scene *scene, size_t index, item_record *item)
{
    const carom_join join = carom_world_join(scene->world, index);
    item->join.balls[0] = (double)join.a;
    item->join.balls[1] = (double)join.b;
}

const list_kind JOIN_LIST = {join_defaults, join_add, carom_world_join_count, join_get};

/* ---- Pairs of materials ---- */

static void pair_defaults(item_record *item, thing_kind kind)
{
    (void)kind;
    item->pair.def = carom_pair_def_default();
    item->pair.materials[0] = item->pair.materials[1] = NULL;
}

static bool pair_add(carom_scene *scene, item_record *item, carom_error *error)
{
    for (size_t i = 0; i < 2; i++) {
        carom_material *material = &item->pair.def.materials[i];
        if (!string_table_number(&scene->materials, item->pair.materials[i], material, error)) {
            return false;
        }
        if (*material == CAROM_NO_MATERIAL) {
            return fail(error, _("materials[%zu] is empty; it must be a material's name"), i);
        }
    }
    return carom_world_add_pair(scene->world, &item->pair.def, error);
}

static void pair_get(const carom_scene *scene, size_t index, item_record *item)
{
    item->pair.def = carom_world_pair(scene->world, index);
    for (size_t i = 0; i < 2; i++) {
        item->pair.materials[i] = carom_scene_material_name(scene, item->pair.def.materials[i]);
    }
}

const list_kind PAIR_LIST = {pair_defaults, pair_add, carom_world_pair_count, pair_get};

/* ---- Lasting contacts ---- */

static void contact_defaults(item_record *item, thing_kind kind)
{
    (void)kind;
    item->contact.def = (carom_contact){0};
    item->contact.ball = CAROM_NOT_GIVEN;
    for (size_t part = 0; part < sizeof item->contact.others / sizeof *item->contact.others; part++) {
        item->contact.others[part] = CAROM_NOT_GIVEN;
    }
    item->contact.edge = (int)CAROM_NOT_GIVEN;
}

static bool contact_add(carom_scene *scene, item_record *item, carom_error *error)
{
    const struct {
        size_t count;
        const char *key;
    } parts[] = {
        [CAROM_PART_BALL] = {carom_world_ball_count(scene->world), "other_ball"},
        [CAROM_PART_EDGE] = {CAROM_SIDE_CEILING + 1, "edge"},
        [CAROM_PART_WALL] = {carom_world_wall_count(scene->world), "wall"},
        [CAROM_PART_ROD] = {carom_world_rod_count(scene->world), "rod"},
        [CAROM_PART_ARC] = {carom_world_arc_count(scene->world), "arc"},
        [CAROM_PART_ARC_END] = {carom_world_arc_count(scene->world), "arc_end"},
    };
    item->contact.others[CAROM_PART_EDGE] = item->contact.edge;
    carom_contact *def = &item->contact.def;
    int given = 0;
    for (size_t kind = 0; kind < sizeof parts / sizeof *parts; kind++) {
        if (item->contact.others[kind] >= 0) {
            def->b.kind = (carom_part_kind)kind;
            given++;
        }
    }
    if (given != 1) {
        return fail(error, _("it must have exactly one of other_ball, edge, wall, rod, arc and arc_end"));
    }
    const size_t kind = def->b.kind;
    def->b.index = (size_t)item->contact.others[kind];
    return find_ball(scene, item->contact.ball, &def->a, error) &&
           (def->b.index < parts[kind].count ||
            fail(error, _("there is no %s %zu; they count from 0, and the scene has %zu"), parts[kind].key,
                 def->b.index, parts[kind].count)) &&
           carom_world_add_contact(scene->world, def, error);
}

static void contact_get(const carom_scene *scene, size_t index, item_record *item)
{
    const carom_contact def = carom_world_contact(scene->world, index);
    item->contact.def = def;
    item->contact.ball = (double)def.a;
    item->contact.others[def.b.kind] = (double)def.b.index;
    item->contact.edge = (int)item->contact.others[CAROM_PART_EDGE];
}

const list_kind CONTACT_LIST = {contact_defaults, contact_add, carom_world_contact_count, contact_get};

#include "edits.h"

#include "fail.h"
#include "fixtures.h"
#include "lesson_edits.h"
#include "lesson_keys.h"
#include "properties.h"
#include "stand_in.h"
#include "text_properties.h"
#include "vec2.h"

#define START_DELAY 0.5          /* s */
#define PEG_RADII 40.0           /* of a new peg, along the box's shorter side */
#define MOST_SLIDES_AT_START 120 /* Each mends a twentieth of a radius, and a jam never ends. */

/* ---- Adding and erasing ---- */

/* Like the last peg, or else small. */
static carom_ball_def new_peg(const carom_world *world)
{
    const carom_settings *box = carom_world_settings(world);
    carom_ball_def peg = carom_ball_def_default();
    peg.fixed = true;
    peg.radius = fmax(fmin(box->width, box->height) / PEG_RADII, CAROM_MIN_RADIUS);
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def other = carom_world_ball(world, i);
        peg = other.fixed ? other : peg;
    }
    return peg;
}

static bool add_ball(const edit_target *target, const ball_population *population, const sandbox_edit *edit)
{
    carom_world *world = carom_scene_world(target->scene);
    const carom_settings *box = carom_world_settings(world);
    carom_ball_def ball =
        edit->kind == EDIT_ADD_PEG ? new_peg(world) : population->kinds[population->count % 2];
    if (!ball.fixed && population->count >= (box->track ? POPULATION_MOST_ON_TRACK : POPULATION_MOST)) {
        return fail(target->error, _("There can be %s balls at most."), box->track ? "200" : "100,000");
    }
    ball.mass = stand_in_mass(target->scene, ball.mass);
    ball.position = edit->vector;
    ball.velocity = vec2(0, 0);
    ball.spin = ball.angle = 0;
    ball.tag = ball.fixed ? 0 : ball.tag;
    return property_check_place(target, SIZE_MAX, &ball) &&
           carom_world_add_ball(world, &ball, target->error) &&
           carom_scene_name_new_balls(target->scene, carom_world_ball_count(world) - 1, target->error);
}

static bool erase(const edit_target *target, scene_thing thing)
{
    if (thing.kind == THING_SCENE) {
        return fail(target->error, _("Choose something to erase."));
    }
    if (thing.kind == THING_BALL) {
        return carom_scene_remove_ball(target->scene, thing.index, target->error);
    }
    thing_remove(carom_scene_world(target->scene), thing);
    return true;
}

/* Whether it adds a thing that acts on a ball. */
static bool attaches(const sandbox_edit *edit)
{
    const thing_kind kind = kind_added_by(edit->kind);
    return kind != THING_SCENE && !thing_is_obstacle(kind);
}

/* ---- One scene ---- */

static bool set_look(const edit_target *target, const sandbox_edit *edit)
{
    carom_world *world = carom_scene_world(target->scene);
    carom_ball_def ball = carom_world_ball(world, edit->thing.index);
    carom_ball_set_look(&ball, (carom_look)edit->other);
    return carom_world_set_ball(world, edit->thing.index, &ball, target->error);
}

static bool set_pair(const edit_target *target, const sandbox_edit *edit)
{
    carom_world *world = carom_scene_world(target->scene);
    if (*carom_scene_material_name(target->scene, edit->materials[0]) == '\0' ||
        *carom_scene_material_name(target->scene, edit->materials[1]) == '\0') {
        return fail(target->error, _("There is no such material."));
    }
    carom_pair_def pair = carom_world_pair_of(world, edit->materials[0], edit->materials[1]);
    if (edit->kind == EDIT_PAIR_FRICTION) {
        pair.friction = edit->value;
        pair.static_friction = CAROM_NOT_GIVEN;
    } else {
        pair.restitution =
            edit->value == CAROM_NOT_GIVEN ? (carom_restitution){0} : carom_restitution_constant(edit->value);
    }
    return carom_world_set_pair(world, &pair, target->error);
}

static bool check_thing(const carom_world *world, const sandbox_edit *edit, carom_error *error)
{
    const bool needs_ball = attaches(edit) || (edit->kind >= EDIT_PLACE && edit->kind <= EDIT_LOOK) ||
                            (edit->kind >= EDIT_WORDS && edit->words == WORDS_NAME);
    const bool fits = edit->kind == EDIT_NUMBER ? properties[edit->property].of == edit->thing.kind
                                                : !needs_ball || edit->thing.kind == THING_BALL;
    return (fits && thing_exists(world, edit->thing)) || fail(error, _("That is no longer there."));
}

static bool change(const edit_target *target, const ball_population *population, const sandbox_edit *edit)
{
    switch (edit->kind) {
    case EDIT_ADD_BALL:
    case EDIT_ADD_PEG:
        return add_ball(target, population, edit);
    case EDIT_ERASE:
        return lesson_keys_forget(target->scene, edit->thing, target->error) && erase(target, edit->thing);
    case EDIT_PLACE:
        return property_place(target, edit->thing.index, edit->vector);
    case EDIT_AIM:
        return property_aim(target, edit->thing.index, edit->vector);
    case EDIT_LOOK:
        return set_look(target, edit);
    case EDIT_KEEP_PLACE:
    case EDIT_KEEP_VELOCITY:
        return true; /* twin_edit turns these into changes to the start */
    case EDIT_PAIR_RESTITUTION:
    case EDIT_PAIR_FRICTION:
        return set_pair(target, edit);
    case EDIT_KEY: {
        scene_number number = edit->number;
        number.index = edit->thing.kind != THING_SCENE ? edit->thing.index : number.index;
        return scene_number_exists(target->scene, number)
                   ? scene_number_write(target->scene, number, edit->value, target->error)
                   : fail(target->error, _("That is no longer there."));
    }
    case EDIT_LESSON:
        return lesson_edit_make(target, edit);
    case EDIT_NUMBER:
        return property_write(target, edit->property, edit->thing.index, edit->value);
    default:
        return edit->kind < EDIT_ERASE ? kind_add(target, edit) : text_property_write(target, edit);
    }
}

static bool make_one(populated_scene *made, const sandbox_edit *edit, bool unseen, carom_error *error)
{
    if (!change(&(edit_target){made->scene, unseen, error}, &made->population, edit)) {
        return false;
    }
    population_recount(&made->population, carom_scene_world(made->scene));
    return true;
}

bool edits_catch_up(carom_scene *scene, ball_population *population, carom_error *error)
{
    carom_world *world = carom_scene_world(scene);
    const size_t before = carom_world_ball_count(world);
    const bool done = population_catch_up(population, world, error);
    return (carom_world_ball_count(world) == before || carom_scene_name_new_balls(scene, before, error)) &&
           done;
}

static bool catch_up(populated_scene *made, carom_error *error)
{
    while (population_is_behind(&made->population, carom_scene_world(made->scene))) {
        if (!edits_catch_up(made->scene, &made->population, error)) {
            return false;
        }
    }
    return true;
}

/* ---- The start ---- */

/* SIZE_MAX if it has none. A thing that acts on balls may have gone with them, or fired, so it is looked for.
 */
static size_t twin_of(const carom_world *now, const carom_world *start, scene_thing thing)
{
    if (thing.kind < FIRST_LISTED_KIND || thing_is_obstacle(thing.kind)) {
        return thing.kind == THING_BALL ? twin_ball(now, start, thing.index) : thing.index;
    }
    thing_def def = thing_get(now, thing);
    for (size_t *ball, which = 0; (ball = thing_ball(&def, which)) != NULL; which++) {
        *ball = twin_ball(now, start, *ball);
    }
    for (size_t i = 0; i < thing_count(start, thing.kind); i++) {
        if (kind_is_twin(def, thing_get(start, (scene_thing){thing.kind, i}))) {
            return i;
        }
    }
    return SIZE_MAX;
}

/* A ball that is pressed against an edge may reach a little way into it. */
static carom_vec2 place_in_box(const carom_settings *box, carom_ball_def ball)
{
    if (box->edges != CAROM_EDGES_WALLS) {
        return ball.position;
    }
    return vec2(clamp(ball.position.x, ball.radius, box->width - ball.radius),
                box->track ? ball.position.y
                           : clamp(ball.position.y, ball.radius, box->height - ball.radius));
}

static sandbox_edit twin_edit(const carom_world *now, const carom_world *start, sandbox_edit edit)
{
    if (edit.kind == EDIT_KEEP_PLACE) {
        edit.kind = EDIT_PLACE;
        edit.vector = place_in_box(carom_world_settings(now), carom_world_ball(now, edit.thing.index));
    } else if (edit.kind == EDIT_KEEP_VELOCITY) {
        edit.kind = EDIT_AIM;
        edit.vector = carom_world_ball(now, edit.thing.index).velocity;
    }
    edit.thing.index = twin_of(now, start, edit.thing);
    if (attaches(&edit) && edit.other < carom_world_ball_count(now)) {
        edit.other = twin_ball(now, start, edit.other);
    }
    return edit;
}

/* A ball that is put down or enlarged in mid-run may land on another's starting place. It stays where the
 * user put it, and pushes the other aside, as it would have if it had been dragged there at the start. */
static bool make_room(carom_scene *start, const sandbox_edit *edit, carom_error *error)
{
    carom_world *world = carom_scene_world(start);
    const bool added = edit->kind == EDIT_ADD_BALL || edit->kind == EDIT_ADD_PEG;
    const bool changed =
        (edit->kind == EDIT_PLACE || edit->kind == EDIT_NUMBER) && edit->thing.kind == THING_BALL;
    if (!added && !changed) {
        return true;
    }
    const size_t index = added ? carom_world_ball_count(world) - 1 : edit->thing.index;
    const carom_ball_def ball = carom_world_ball(world, index);
    if (property_check_place(&(edit_target){.scene = start}, index, &ball)) {
        return true;
    }
    bool done = ball.fixed || carom_world_hold(world, index, ball.position, error);
    bool moved = true;
    for (int i = 0; done && moved && i < MOST_SLIDES_AT_START; i++) {
        done = carom_world_slide_held(world, &moved, error);
    }
    carom_world_release(world, index, NULL);
    return done;
}

static bool make_at_start(populated_scene *start, const sandbox_edit *twin, carom_vec2 hung,
                          carom_error *error)
{
    if (!thing_exists(carom_scene_world(start->scene), twin->thing)) {
        return true;
    }
    /* A new pendulum starts as it was built. */
    const sandbox_edit place = {EDIT_PLACE, twin->thing, .vector = hung};
    carom_error cause;
    return ((twin->kind != EDIT_ADD_ROD || make_one(start, &place, true, &cause)) &&
            make_one(start, twin, true, &cause) && make_room(start->scene, twin, &cause)) ||
           fail(error, _("That would not work after Restart. %s"), cause.message);
}

bool edits_make(populated_scene *now, populated_scene *start, const sandbox_edit *edit, carom_error *error)
{
    const carom_world *world = carom_scene_world(now->scene);
    if (!catch_up(now, error) || (start != NULL && !catch_up(start, error)) ||
        !check_thing(world, edit, error)) {
        return false;
    }
    sandbox_edit own = *edit;
    if (thing_is_timed(
            kind_added_by(own.kind))) { /* What is timed comes soon after the clock's next half second. */
        own.value = (ceil(carom_world_time(world) / START_DELAY) + 1) * START_DELAY;
    }
    const sandbox_edit twin = start != NULL ? twin_edit(world, carom_scene_world(start->scene), own) : own;
    const carom_vec2 hung =
        own.kind == EDIT_ADD_ROD ? carom_world_ball(world, own.thing.index).position : vec2(0, 0);
    if (!make_one(now, &own, false, error) || (start != NULL && !make_at_start(start, &twin, hung, error))) {
        return false;
    }
    /* Arrows are drawn to the scale of the start's speeds, which only a typed one may change. */
    if (own.kind == EDIT_NUMBER && own.property >= BALL_VELOCITY_X && own.property <= BALL_SPEED) {
        populated_scene *first = start != NULL ? start : now;
        population_match_speed(&first->population, carom_scene_world(first->scene));
        now->population.speed = first->population.speed;
    }
    return true;
}

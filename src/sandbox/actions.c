#include "actions.h"

#include "adjust.h"
#include "controls.h"
#include "fail.h"
#include "fixtures.h"
#include "next_start.h"
#include "shared.h"
#include "text_properties.h"
#include "vec2.h"

#include <string.h>

static void replace(carom_scene **scene, carom_scene *with)
{
    carom_scene_destroy(*scene);
    *scene = with;
}

static bool use_hand(sandbox_state *sandbox, const sandbox_command *command, carom_error *error)
{
    carom_world *world = carom_scene_world(sandbox->scene);
    if (command->index >= carom_world_ball_count(world)) {
        return fail(error, _("There is no such ball."));
    }
    if (command->kind != COMMAND_HOLD) {
        carom_world_release(world, command->index, command->kind == COMMAND_THROW ? &command->vector : NULL);
        return true;
    }
    sandbox->arranged |= sandbox->steps == 0;
    sandbox->slides_due = MOST_SLIDES;
    return carom_world_hold(world, command->index, command->vector, error);
}

/* Takes the scene over. It has every control's present value. */
static void set_start(sandbox_state *sandbox, populated_scene start)
{
    carom_world *world = carom_scene_world(start.scene);
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        if (carom_world_is_held(world, i)) {
            carom_world_release(world, i, NULL);
        }
    }
    scene_let_go(sandbox->start);
    sandbox->start = start.scene;
    sandbox->start_population = start.population;
    memset(sandbox->changed, 0, sizeof sandbox->changed);
}

bool actions_keep_arrangement(sandbox_state *sandbox, carom_error *error)
{
    if (!sandbox->arranged) {
        return true;
    }
    carom_scene *start = carom_scene_copy(sandbox->scene, error);
    if (start == NULL) {
        return false;
    }
    set_start(sandbox, (populated_scene){start, sandbox->population});
    sandbox->arranged = false;
    return true;
}

/* It is play, so it must not reach a start that has yet to be kept. */
static bool drag(sandbox_state *sandbox, const sandbox_command *command, carom_error *error)
{
    if (!actions_keep_arrangement(sandbox, error) ||
        !carom_world_drag(carom_scene_world(sandbox->scene), (carom_part){command->part, command->index},
                          command->vector, command->value, error)) {
        return false;
    }
    sandbox->piston_dragged |= command->part == CAROM_PART_EDGE;
    return true;
}

static void note_bursts(sandbox_state *sandbox)
{
    const carom_world *world = sandbox_world(sandbox);
    const double now = carom_world_time(world);
    for (size_t i = 0; i < carom_world_burst_count(world); i++) {
        const carom_burst_def burst = carom_world_burst(world, i);
        if (burst.time <= now + 1 / carom_world_settings(world)->steps_per_second) {
            const carom_ball_def a = carom_world_ball(world, burst.a);
            const carom_ball_def b = carom_world_ball(world, burst.b);
            const double radius = a.radius + b.radius;
            const carom_vec2 at =
                vec2_add_scaled(a.position, vec2_sub(b.position, a.position), a.radius / radius);
            memmove(sandbox->fired + 1, sandbox->fired, sizeof sandbox->fired - sizeof *sandbox->fired);
            sandbox->fired[0] =
                (fired_burst){fmax(burst.time, now), burst.energy > 0 || burst.speed > 0, at, radius};
        }
    }
}

/* The impact is the last step's, and its ball may have been taken away since. */
static void note_skid(sandbox_state *sandbox, size_t ball, const carom_impact *impact, double side)
{
    if (ball < SANDBOX_SKIDS && ball < carom_world_ball_count(sandbox_world(sandbox))) {
        const double radius = carom_world_ball(sandbox_world(sandbox), ball).radius;
        sandbox->skids.struck[ball] = true;
        sandbox->skids.places[ball] =
            vec2_add_scaled(impact->point, impact->normal, side * (radius + impact->gap / 2));
    }
}

static void note_skids(sandbox_state *sandbox)
{
    size_t count = 0;
    const carom_impact *impacts = carom_world_impacts(sandbox_world(sandbox), &count);
    for (size_t i = 0; i < count; i++) {
        note_skid(sandbox, impacts[i].a, &impacts[i], -1);
        note_skid(sandbox, impacts[i].b.kind == CAROM_PART_BALL ? impacts[i].b.index : SIZE_MAX, &impacts[i],
                  1);
    }
}

void actions_count_step(sandbox_state *sandbox)
{
    note_skids(sandbox);
    note_bursts(sandbox);
    sandbox->steps++;
    sandbox->slides_due = 0;
    sandbox->arranged = false;
}

void actions_count_slide(sandbox_state *sandbox, bool moved)
{
    sandbox->slides_due = moved && sandbox->slides_due > 0 ? sandbox->slides_due - 1 : 0;
}

static bool slide(sandbox_state *sandbox, carom_error *error)
{
    bool moved = false;
    const bool done = carom_world_slide_held(carom_scene_world(sandbox->scene), &moved, error);
    actions_count_slide(sandbox, moved);
    return done;
}

static bool catch_up(sandbox_state *sandbox, carom_error *error)
{
    sandbox->reshuffles += sandbox->population.wanted < sandbox->population.count;
    sandbox->slides_due = MOST_SLIDES;
    return edits_catch_up(sandbox->scene, &sandbox->population, error);
}

/* `change`, unless it is NULL, is made at the start first. */
static bool restart(sandbox_state *sandbox, const sandbox_edit *change, carom_error *error)
{
    populated_scene fresh = actions_keep_arrangement(sandbox, error)
                                ? (change != NULL ? next_start_copy : controls_fresh_start)(sandbox, error)
                                : (populated_scene){0};
    if (fresh.scene == NULL || (change != NULL && !edits_make(&fresh, NULL, change, error))) {
        carom_scene_destroy(fresh.scene);
        return false;
    }
    sandbox->arranged = change != NULL;
    replace(&sandbox->scene, fresh.scene);
    sandbox->population = fresh.population;
    sandbox->steps = 0;
    sandbox->piston_dragged = false;
    sandbox->reshuffles++;
    sandbox->slides_due = MOST_SLIDES;
    memset(sandbox->fired, 0, sizeof sandbox->fired);
    sandbox->skids = (skid_starts){0};
    memset(sandbox->hard_impacts, 0, sizeof sandbox->hard_impacts);
    return true;
}

/* Before the first step the scene becomes the start. After it, the start is edited too. */
static bool edit(sandbox_state *sandbox, const sandbox_edit *change, carom_error *error)
{
    if (text_property_is_the_scenes_own(change)) { /* These cannot half fail, and need no trial copy. */
        if (sandbox->arranged) { /* The start is out of date, and the scene will take its place. */
            return text_property_write(&(edit_target){.scene = sandbox->scene, .error = error}, change);
        }
        carom_scene *twin = scene_to_change(&sandbox->start, error);
        return twin != NULL &&
               text_property_write(&(edit_target){.scene = sandbox->scene, .error = error}, change) &&
               text_property_write(&(edit_target){.scene = twin, .error = error}, change);
    }
    const bool begun = sandbox->steps > 0;
    populated_scene now = {carom_scene_copy(sandbox->scene, error), sandbox->population};
    populated_scene start = begun ? next_start_copy(sandbox, error) : (populated_scene){0};
    if (now.scene == NULL || (begun && start.scene == NULL) ||
        !edits_make(&now, begun ? &start : NULL, change, error)) {
        carom_scene_destroy(now.scene);
        carom_scene_destroy(start.scene);
        return false;
    }
    replace(&sandbox->scene, now.scene);
    sandbox->population = now.population;
    if (begun) {
        set_start(sandbox, start);
    }
    sandbox->arranged = !begun;
    sandbox->skids.lost |= begun;
    sandbox->reshuffles++;
    sandbox->slides_due = MOST_SLIDES;
    return true;
}

static bool move_fixture(sandbox_state *sandbox, const sandbox_command *command, carom_error *error)
{
    /* What was built before the first step may have no twin in the start yet. */
    carom_scene *start = sandbox->arranged ? NULL : scene_to_change(&sandbox->start, error);
    if (start == NULL && !sandbox->arranged) {
        return false;
    }
    if (!fixtures_move(carom_scene_world(sandbox->scene), start != NULL ? carom_scene_world(start) : NULL,
                       command, error)) {
        return false;
    }
    sandbox->slides_due = MOST_SLIDES;
    return true;
}

static bool apply(sandbox_state *sandbox, const sandbox_command *command, carom_error *error)
{
    switch (command->kind) {
    case COMMAND_HOLD:
    case COMMAND_LET_GO:
    case COMMAND_THROW:
        return use_hand(sandbox, command, error);
    case COMMAND_DRAG:
        return drag(sandbox, command, error);
    case COMMAND_MOVE_PEG:
    case COMMAND_MOVE_WALL:
    case COMMAND_MOVE_PIVOT:
        return move_fixture(sandbox, command, error);
    case COMMAND_EDIT: /* A lesson's keys count the things that there are at the start. */
        return (sandbox->steps > 0 && command->edit.kind == EDIT_LESSON ? restart : edit)(
            sandbox, &command->edit, error);
    case COMMAND_ADJUST:
        return sandbox->steps > 0 && adjust_restarts(command->edit.number)
                   ? restart(sandbox, &command->edit, error)
                   : edit(sandbox, &command->edit, error);
    case COMMAND_SLIDE:
        return slide(sandbox, error);
    case COMMAND_CATCH_UP:
        return catch_up(sandbox, error);
    case COMMAND_RESTART:
        return restart(sandbox, NULL, error);
    default:
        if (!controls_set(sandbox, command, error)) {
            return false;
        }
        sandbox->changed[command->kind] = true;
        sandbox->values[command->kind] = command->value;
        return true;
    }
}

static change_level level_of(const sandbox_state *sandbox, const sandbox_command *command)
{
    const edit_kind edit = command->edit.kind;
    switch (command->kind) {
    case COMMAND_HOLD:
        return sandbox->steps == 0 ? CHANGED_VALUES : CHANGED_SETTINGS;
    case COMMAND_MOVE_PEG:
    case COMMAND_MOVE_WALL:
    case COMMAND_MOVE_PIVOT:
        return CHANGED_VALUES;
    case COMMAND_EDIT:
        return edit <= EDIT_ERASE || edit >= EDIT_RIGHT_CHOICE ? CHANGED_PARTS : CHANGED_VALUES;
    default:
        return CHANGED_SETTINGS;
    }
}

bool actions_apply(sandbox_state *sandbox, const sandbox_command *command, carom_error *error)
{
    if (!apply(sandbox, command, error)) {
        return false;
    }
    const change_level level = level_of(sandbox, command);
    sandbox->effort +=
        command->kind == COMMAND_EDIT && command->edit.kind != EDIT_PLACE && command->edit.kind != EDIT_AIM;
    sandbox->level = level > sandbox->level ? level : sandbox->level;
    return true;
}

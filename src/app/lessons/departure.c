/* Whether a problem or a built-in lesson is still the one that its answer is for. */
#include "course.h"

#include "exercise.h"
#include "format.h"
#include "history.h"

#include <string.h>

static bool same_vector(carom_vec2 a, carom_vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static bool same_restitution(const carom_restitution *a, const carom_restitution *b)
{
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++) {
        same =
            a->points[i].e == b->points[i].e && (a->count == 1 || a->points[i].speed == b->points[i].speed);
    }
    return same;
}

static bool same_laws(const carom_settings *a, const carom_settings *b)
{
    const bool same_width = a->width == b->width || b->piston.speed > 0;
    return same_width && a->thermostat == b->thermostat && a->height == b->height && a->edges == b->edges &&
           a->gravity == b->gravity && a->friction == b->friction &&
           a->surface_friction == b->surface_friction && a->stick == b->stick && a->track == b->track &&
           same_restitution(&a->restitution, &b->restitution) &&
           same_restitution(&a->wall_restitution, &b->wall_restitution);
}

/* A material matters only through its pairs, so in a lesson that has none it is only a colour. */
static bool same_material(const carom_world *lesson, carom_material a, carom_material b)
{
    return a == b || carom_world_pair_count(lesson) == 0;
}

static bool same_pairs(const carom_world *world, const carom_world *lesson)
{
    bool same = carom_world_pair_count(world) == carom_world_pair_count(lesson) &&
                same_material(lesson, carom_world_settings(world)->edge_material,
                              carom_world_settings(lesson)->edge_material);
    for (size_t i = 0; same && i < carom_world_pair_count(lesson); i++) {
        const carom_pair_def meant = carom_world_pair(lesson, i);
        const carom_pair_def pair = carom_world_pair_of(world, meant.materials[0], meant.materials[1]);
        same = pair.friction == meant.friction && same_restitution(&pair.restitution, &meant.restitution);
    }
    return same;
}

static bool same_balls(const carom_world *world, const carom_world *lesson, bool at_start)
{
    bool same = carom_world_ball_count(world) == carom_world_ball_count(lesson);
    for (size_t i = 0; same && i < carom_world_ball_count(lesson); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        const carom_ball_def meant = carom_world_ball(lesson, i);
        const bool unmoved = same_vector(ball.position, meant.position) &&
                             same_vector(ball.velocity, meant.velocity) && ball.spin == meant.spin;
        same = ball.mass == meant.mass && ball.radius == meant.radius && ball.inertia == meant.inertia &&
               ball.fixed == meant.fixed && same_material(lesson, ball.material, meant.material) &&
               (unmoved || !(at_start || ball.fixed));
    }
    return same;
}

static bool same_piston(const carom_settings *a, const carom_settings *b)
{
    return a->width == b->width && a->piston.to == b->piston.to && a->piston.speed == b->piston.speed;
}

static bool moves(thing_def thing)
{
    return thing.kind == THING_WALL && vec2_length(thing.wall.velocity) > 0;
}

/* What is timed leaves its list when it is over, and a wall may move, so only two starts can be compared for
 * those. */
static bool same_things(const carom_world *world, const carom_world *lesson, bool at_start)
{
    bool same = true;
    for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
        if (thing_is_timed(kind) && !at_start) {
            continue;
        }
        same &= thing_count(world, kind) == thing_count(lesson, kind);
        for (size_t i = 0; same && i < thing_count(lesson, kind); i++) {
            thing_def thing = thing_get(world, (scene_thing){kind, i});
            thing_def meant = thing_get(lesson, (scene_thing){kind, i});
            if (at_start != (thing_is_timed(kind) || moves(meant))) {
                continue;
            }
            same = format_same_thing(thing, meant) &&
                   (!thing_is_obstacle(kind) ||
                    same_material(lesson, *thing_material(&thing), *thing_material(&meant)));
        }
    }
    return same;
}

static bool same_apparatus(const carom_world *world, const carom_world *lesson)
{
    return same_laws(carom_world_settings(world), carom_world_settings(lesson)) &&
           same_pairs(world, lesson) && same_balls(world, lesson, false) && same_things(world, lesson, false);
}

/* A ball that is moved during a pause keeps its velocity, so only the history can tell. */
static bool was_slid_since_the_start(const sandbox_state *sandbox)
{
    const event_log *commands = &sandbox->history->run.logs[LOG_COMMANDS];
    const size_t count = event_log_count_to(commands, sandbox->sequence);
    const uint64_t first_sequence = history_begin(sandbox).sequence;
    const size_t first = event_log_count_to(commands, first_sequence);
    bool held = false;
    for (size_t i = first; i < count; i++) {
        const logged_command *logged = event_log_at(commands, i);
        /* A sequence number with no command is a step. */
        const bool begun = logged->sequence > first_sequence + (i - first) + 1;
        held |= begun && logged->command.kind == COMMAND_HOLD;
        if (held && logged->command.kind == COMMAND_SLIDE) {
            return true;
        }
    }
    return false;
}

/* The count is compared first, which spares placing a great many balls. */
static bool is_set_up_as(sandbox_state *replica, const carom_world *lesson)
{
    if (replica->population.wanted != population_of(lesson).count) {
        return false;
    }
    if (sandbox_is_behind(replica)) {
        sandbox_do(replica, (sandbox_command){.kind = COMMAND_CATCH_UP}, NULL);
    }
    return same_apparatus(sandbox_world(replica), lesson);
}

/* A change that was put back shows only in the history. The run's changes are made again on a copy of its
 * beginning, which never steps, and is compared wherever the run did. */
static bool was_stepped_with_other_apparatus(const sandbox_state *sandbox, const carom_world *lesson)
{
    const timeline *run = &sandbox->history->run;
    sandbox_state replica;
    if (run->logs[LOG_SNAPSHOTS].count == 0 ||
        !sandbox_clone(&replica, timeline_snapshot_at(run, 0)->moment, NULL)) {
        return false;
    }
    const event_log *commands = &run->logs[LOG_COMMANDS];
    const size_t count = event_log_count_to(commands, sandbox->sequence);
    uint64_t sequence = history_begin(sandbox).sequence;
    bool begun = false;
    bool other = false;
    for (size_t i = event_log_count_to(commands, sequence); i < count && !other; i++) {
        const logged_command *logged = event_log_at(commands, i);
        const command_kind kind = logged->command.kind;
        const bool stepped = logged->sequence > sequence + 1;
        begun |= stepped;
        other = stepped && !is_set_up_as(&replica, lesson);
        sequence = logged->sequence;
        if (!command_is_play(kind) && kind != COMMAND_SLIDE && kind != COMMAND_CATCH_UP) {
            sandbox_do(&replica, logged->command, NULL);
        }
        other |= kind == COMMAND_DRAG && logged->command.part != CAROM_PART_EDGE;
        /* A ball that comes back has lost its place and its velocity. */
        other |= begun && replica.population.wanted < population_of(lesson).count;
    }
    sandbox_close(&replica);
    return other;
}

/* This is asked in every frame, and the history may be long. */
static bool has_departure_in_history(lessons_state *self, const carom_world *lesson)
{
    const sandbox_state *open = &self->app->sandbox;
    history_verdict *last = &self->verdict;
    const size_t commands = event_log_count_to(&open->history->run.logs[LOG_COMMANDS], open->sequence);
    if (!last->known || last->acts != open->acts || last->commands != commands) {
        *last = (history_verdict){true, open->acts, commands,
                                  was_slid_since_the_start(open) ||
                                      was_stepped_with_other_apparatus(open, lesson)};
    }
    return last->departs;
}

/* NULL if it is not known. */
static const carom_scene *scene_meant(lessons_state *self)
{
    if (exercise_of(self->app) != NULL) {
        return exercise_scene(self->app);
    }
    const size_t place = course_place(self);
    if (place == COURSE_NOWHERE) {
        return NULL;
    }
    const carom_scene *built_in = course_of(self)->lessons[place].offscreen->sandbox.start;
    const char *answer = carom_scene_lesson(self->app->sandbox.scene).answer;
    return strcmp(answer, carom_scene_lesson(built_in).answer) == 0 ? built_in : NULL;
}

bool course_is_departed_from(lessons_state *self)
{
    const carom_scene *meant = scene_meant(self);
    if (meant == NULL) {
        return false;
    }
    const sandbox_state *open = &self->app->sandbox;
    const carom_world *lesson = carom_scene_const_world(meant);
    const carom_world *now = sandbox_world(open);
    const carom_world *start = open->steps == 0 ? now : carom_scene_const_world(open->start);
    const bool same_start = same_balls(start, lesson, true) && same_things(start, lesson, true) &&
                            same_piston(carom_world_settings(start), carom_world_settings(lesson));
    return !same_apparatus(now, lesson) || !same_start || open->piston_dragged ||
           vec2_length(carom_world_ledger(now).momentum.hand) != 0 || has_departure_in_history(self, lesson);
}

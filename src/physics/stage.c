#include "stage.h"

#include "bodies.h"
#include "checks.h"
#include "commit.h"
#include "crowd.h"
#include "fail.h"
#include "gas.h"
#include "lookout.h"
#include "moving_fixtures.h"
#include "tuning.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    void (*work)(step_context *, void *);
    step_context *step;
    void *context;
} context_job;

static void run_job(void *context)
{
    const context_job *given = context;
    given->work(given->step, given->context);
}

bool context_run(carom_world *world, void (*work)(step_context *, void *), void *context, carom_error *error)
{
    if (!world->context) {
        world->context = calloc(1, sizeof *world->context);
    }
    if (world->context) {
        world->context->world = world;
        if (arena_try(&world->context->memory, run_job, &(context_job){work, world->context, context})) {
            return true;
        }
    }
    context_destroy(world->context);
    world->context = NULL;
    world->room_balls = SIZE_MAX;
    world->hash_reuses = 0;
    return fail(error, is_called_off(world) ? CALLED_OFF : OUT_OF_MEMORY);
}

bool context_run_unwatched(carom_world *world, void (*work)(step_context *, void *), void *context,
                           carom_error *error)
{
    const carom_lookout lookout = world->lookout;
    world->lookout = (carom_lookout){0};
    const bool done = context_run(world, work, context, error);
    world->lookout = lookout;
    return done;
}

void context_destroy(step_context *step)
{
    if (step) {
        gas_destroy(step->gas);
        arena_free(&step->memory);
        for (size_t i = 0; i < MOST_CHUNKS; i++) {
            arena_free(&step->workers[i].memory);
        }
        free(step->crowd);
        free(step);
    }
}

void stage_set_clock(step_context *step, double duration)
{
    carom_world *world = step->world;
    crowd_tidy_contacts(world);
    world->room_balls = SIZE_MAX;
    step->start_time = carom_world_time(world);
    step->duration = duration;
    step->now = 0.0;
    step->capture_time = lesser(1.0 / world->settings.steps_per_second, LONGEST_CAPTURE_TIME);
    step->gravity = vec2(0.0, world->settings.track ? 0.0 : -world->settings.gravity);
    step->slowing = carom_surface_slowing(&world->settings);
    step->press = -step->gravity.y + step->slowing;
    step->fixture_work = step->most_fixture_work = 0.0;
    step->spent = step->work_done = step->jostles = step->fastest_approach = 0.0;
    step->overlapping = step->escaped = false;
    step->approximate = step->fixtures_move = step->crushing = step->rebound_denied = false;
    step->tally = (tally){0};
    step->may_chatter = 0;
    solver_allow(&step->solver, EFFORT_OF_AN_EDIT);
    step->aloof.count = step->predicted.count = step->contacts.count = step->joins.count = 0;
}

void stage_begin(step_context *step, double duration)
{
    const carom_world *world = step->world;
    assert(duration >= 0.0);
    assert(world->details.count == world->balls.count && world->roles.count == world->balls.count);
    check_cancel(world, &step->memory);
    stage_set_clock(step, duration);
    arena_resize(&step->memory, &step->roles, world->roles.count);
    if (world->roles.count > 0) {
        memcpy(step->roles.items, world->roles.items, world->roles.count);
    }
    crowd_begin(step);
    bodies_begin(step);
}

void stage_commit(step_context *step)
{
    assert(step->roles.count == step->world->balls.count); /* No ball comes or goes within a stage. */
    commit_exact_balls(step);
    crowd_write(step);
    moving_commit(step);
    commit_edges(step);
    stage_close_books(step);
}

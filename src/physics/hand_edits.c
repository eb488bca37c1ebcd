/* What the hand does between steps: throwing a ball, and sliding held ones while no time passes. */
#include "bodies.h"
#include "census.h"
#include "checks.h"
#include "constraints.h"
#include "depenetrate.h"
#include "groups.h"
#include "holds.h"
#include "lasting_contacts.h"
#include "stage.h"

typedef struct {
    uint32_t ball;
    carom_vec2 velocity;
} throwing;

static double kinetic_energy(const rigid_body *body)
{
    return 0.5 * (body->mass * vec2_dot(body->path.velocity, body->path.velocity) +
                  body->inertia * body->spin * body->spin);
}

static void throw_ball(step_context *step, void *context)
{
    const throwing *thrown = context;
    stage_begin(step, 0.0);
    rigid_body *body = body_for(step, thrown->ball)->body;
    step->tally.work -= kinetic_energy(body);
    step->tally.hand = vec2_scale(body->path.velocity, -body->mass);
    body->path.velocity = vec2(thrown->velocity.x, step->world->settings.track ? 0.0 : thrown->velocity.y);
    constrain_rods(step);
    group_collect(step, &step->island, body);
    /* What the rods refuse was never given. */
    const tally before = step->tally;
    tighten_rods(step, &step->island);
    step->tally = before;
    step->tally.work += kinetic_energy(body);
    step->tally.hand = vec2_add_scaled(step->tally.hand, body->path.velocity, body->mass);
    stage_commit(step);
}

void carom_world_release(carom_world *world, size_t ball, const carom_vec2 *velocity)
{
    if (world_let_go(world, ball) && velocity && check_point(*velocity, "", NULL)) {
        throwing thrown = {(uint32_t)ball, *velocity};
        world_edited(world);
        /* For want of memory the ball is only let go. */
        context_run_unwatched(world, throw_ball, &thrown, NULL);
    }
}

static void slide(step_context *step, void *furthest)
{
    depenetrate_and_slide(step, furthest);
}

bool carom_world_slide_held(carom_world *world, bool *moved, carom_error *error)
{
    double furthest = 0.0;
    const bool done = context_run(world, slide, &furthest, error);
    if (furthest > 0.0) {
        world_edited(world);
    }
    if (moved) {
        *moved = furthest > 0.1 * CONTACT_SLOP;
    }
    return done;
}

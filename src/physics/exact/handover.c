#include "handover.h"

#include "constraints.h"
#include "roles.h"

void book_holding_up(step_context *step, double mass, double seconds)
{
    step->tally.walls = vec2_add_scaled(step->tally.walls, step->gravity, -mass * seconds);
}

void hand_over_contact(step_context *step, part_pair pair)
{
    *arena_push(&step->memory, &step->handover.arrivals) = (contact){.pair = pair, .crowd = true};
}

/* The kinetic energy that this adds, in J. */
static double kick(rigid_body *ball, carom_vec2 impulse)
{
    const double gain = vec2_dot(impulse, vec2_add_scaled(ball->launch, impulse, 0.5 / ball->mass));
    ball->launch = vec2_add_scaled(ball->launch, impulse, 1.0 / ball->mass);
    return gain;
}

/* A ball that stands still for the rest of the stage gets what pushes and springs still owe it. */
static void finish_impulses(step_context *step, rigid_body *ball)
{
    const carom_vec2 push = vec2_scale(ball->applied->push.force, step->duration - step->now);
    step->tally.hand = vec2_add(step->tally.hand, push);
    step->tally.work += kick(ball, push);
    step->tally.heat -= kick(ball, vec2_scale(ball->applied->spring.force, step->duration - step->now));
}

void hand_to_crowd(step_context *step, const group *set, const part_pair *entry)
{
    step->approximate = true;
    if (entry) {
        hand_over_contact(step, *entry);
    }
    for (size_t i = 0; i < set->constraints.count; i++) {
        if (!constraint_is_rod(set->constraints.items[i])) {
            hand_over_contact(step, set->constraints.items[i]->pair);
        }
        constraint_drop(step, set->constraints.items[i]);
    }
    for (size_t i = 0; i < set->bodies.count; i++) {
        const rigid_body *body = set->bodies.items[i];
        book_holding_up(step, body->mass, step->duration - step->now);
        for (rigid_body *ball = body->first_member; ball; ball = ball->next_member) {
            ball->waiting = true;
            ball->launch = ball->path.velocity;
            if (ball->applied) {
                finish_impulses(step, ball);
            }
            ball->path = (path){.time = step->now, .position = ball->path.position};
            ball->version++;
            step->roles.items[ball->ball] = ROLE_CROWD;
        }
    }
}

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
            if (ball->applied) {
                step->tally.walls = vec2_add_scaled(step->tally.walls, ball->applied->spring.force,
                                                    step->now - step->duration);
            }
            ball->waiting = true;
            ball->launch = ball->path.velocity;
            ball->path = (path){.time = step->now, .position = ball->path.position};
            ball->version++;
            step->roles.items[ball->ball] = ROLE_CROWD;
        }
    }
}

#include "applied.h"

#include "bodies.h"

applied_forces *applied_to(step_context *step, rigid_body *body)
{
    if (!body->applied) {
        body->applied = arena_take(&step->memory, sizeof *body->applied);
        *body->applied = (applied_forces){0};
    }
    return body->applied;
}

static void add_at(wrench *sum, carom_vec2 force, carom_vec2 arm)
{
    sum->force = vec2_add(sum->force, force);
    sum->torque += vec2_cross(arm, force);
}

void applied_sum(step_context *step, rigid_body *body, double span)
{
    if (body->applied) {
        body->applied->drag = (wrench){0};
    }
    wrench push = {0};
    wrench spring = {0};
    for (const rigid_body *ball = is_cluster(body) ? body->first_member : NULL; ball;
         ball = ball->next_member) {
        if (ball->applied) {
            const carom_vec2 arm = step->world->settings.track
                                       ? vec2(0.0, 0.0)
                                       : turned_by(ball->arm, turn_of(0.5 * span * body->spin));
            add_at(&push, ball->applied->push.force, arm);
            add_at(&spring, ball->applied->spring.force, arm);
            applied_to(step, body)->push = push;
            body->applied->spring = spring;
        }
    }
}

void applied_launch(step_context *step)
{
    for (rigid_body *body = step->bodies; body; body = body->next) {
        if (body->body != body || !body->first_member) {
            continue;
        }
        applied_sum(step, body, step->duration);
        if (body->applied) {
            body->path.acceleration = free_acceleration(step, body);
            body->spin_rate = free_spin_rate(body);
            body_place_members(body);
            body->version++;
        }
    }
}

void pushes_apply(step_context *step, double elapsed)
{
    const carom_world *world = step->world;
    double strongest = 0.0;
    for (size_t i = 0; i < world->pushes.count; i++) {
        const carom_push_def *push = &world->pushes.items[i];
        rigid_body *ball =
            body_for(step, (uint32_t)push->ball); /* With a body it stays awake for the push. */
        if (push->time - world->time <= elapsed) {
            wrench *own = &applied_to(step, ball)->push;
            own->force =
                vec2_add(own->force, vec2(push->force.x, world->settings.track ? 0.0 : push->force.y));
            strongest = greater(strongest, vec2_length(own->force) / ball->body->mass);
        }
    }
    step->press += strongest;
}

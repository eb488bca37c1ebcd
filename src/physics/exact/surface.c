#include "surface.h"

#include "applied.h"
#include "bodies.h"
#include "tuning.h"

void surface_take_in_balls(step_context *step)
{
    for (uint32_t ball = 0; step->slowing > 0.0 && ball < step->roles.count; ball++) {
        if (is_exact(step, ball) && rough_length(step->world->balls.items[ball].velocity) > 0.0) {
            body_for(step, ball);
        }
    }
}

bool surface_acts_on(const step_context *step, const group *island)
{
    for (size_t i = 0; step->slowing > 0.0 && i < island->bodies.count; i++) {
        if (rough_length(island->bodies.items[i]->path.velocity) > 0.0) {
            return true;
        }
    }
    return false;
}

/* The torque with which the surface resists a cluster's turning, in N m. It does not turn a lone ball. */
static double most_torque(const step_context *step, const rigid_body *body)
{
    double torque = 0.0;
    for (const rigid_body *ball = body->first_member; is_cluster(body) && ball; ball = ball->next_member) {
        torque += step->slowing * ball->mass * vec2_length(ball->arm);
    }
    return torque;
}

/* The least t for which |v + a t| = slowing * t, with a the acceleration that it has without drag. */
static double time_to_stop(const step_context *step, const rigid_body *body)
{
    const carom_vec2 v = body->path.velocity;
    const carom_vec2 a = free_acceleration(step, body);
    const double along = vec2_dot(v, a);
    const double discriminant =
        along * along + (step->slowing * step->slowing - vec2_dot(a, a)) * vec2_dot(v, v);
    return discriminant >= 0.0 && sqrt(discriminant) > along ? vec2_dot(v, v) / (sqrt(discriminant) - along)
                                                             : NEVER;
}

/* Takes away what rounding has left of a motion that has stopped. Returns the seconds until the rest stops.
 */
static double come_to_rest(step_context *step, rigid_body *body)
{
    const double instant = STOPPED * step->capture_time;
    const carom_vec2 velocity = body->path.velocity;
    if (vec2_length(velocity) <= step->slowing * instant) {
        step->tally.heat += 0.5 * body->mass * vec2_dot(velocity, velocity);
        step->tally.walls = vec2_add_scaled(step->tally.walls, velocity, -body->mass);
        body->path.velocity = vec2(0.0, 0.0);
    }
    const double torque = most_torque(step, body);
    double turning = torque > 0.0 ? fabs(body->spin) * body->inertia / torque : NEVER;
    if (turning <= instant) {
        step->tally.heat += 0.5 * body->inertia * body->spin * body->spin;
        body->spin = 0.0;
        turning = NEVER;
    }
    body_place_members(body);
    return lesser(time_to_stop(step, body), turning);
}

/* A body that contacts keep going would be expected to stop again and again, so it is waited for only once.
 */
double surface_span(step_context *step, const group *island, double span)
{
    for (size_t i = 0; i < island->bodies.count; i++) {
        rigid_body *body = island->bodies.items[i];
        applied_forces *own = applied_to(step, body);
        const double wait = come_to_rest(step, body);
        own->overran |= own->stop_time > 0.0 && own->stop_time == step->now && wait < span &&
                        (island->constraints.count > 0 || rough_length(free_acceleration(step, body)) > 0.0);
        if (wait < span && !own->overran && step->now + wait > step->now) {
            span = wait;
            own->stop_time = step->now + wait;
        }
    }
    return span;
}

/* A row that would leave the body's motion along `direction`, or its turning, at 0 when the span ends. The
 * row before it stands for the weight on the surface, and only bounds its impulse to `most`. */
static void add_drag_row(step_context *step, const rigid_body *body, carom_vec2 direction, double lever,
                         double most)
{
    *arena_push(&step->memory, &step->solver.rows) = (solver_row){.impulse = most, .kind = ROW_FIXED};
    solver_row *row = arena_push(&step->memory, &step->solver.rows);
    *row = (solver_row){.body = {0, body->index},
                        .direction = direction,
                        .lever = {0.0, lever},
                        .target = 0.5 * (vec2_dot(direction, body->path.velocity) + lever * body->spin),
                        .friction = 1.0,
                        .kind = ROW_FRICTION};
    solver_admit(&step->solver, row);
}

static const constraint *first_constraint(const rigid_body *body)
{
    const rigid_body *ball = body->first_member;
    while (ball && !ball->constraints) {
        ball = ball->next_member;
    }
    return ball ? ball->constraints : NULL;
}

/* The way that a body would go but for the drag. Contacts can send a slow one any way, so that needs two
 * rows. */
static void add_sliding_rows(step_context *step, const rigid_body *body, double span)
{
    const double most = 0.5 * span * step->slowing * body->mass;
    const constraint *touching = first_constraint(body);
    const bool slow = vec2_length(body->path.velocity) <= (1.0 + STOPPED) * step->slowing * span;
    carom_vec2 way = body->path.velocity;
    if (step->world->settings.track) {
        way = vec2(1.0, 0.0);
    } else if (!touching) {
        way = vec2_add_scaled(way, free_acceleration(step, body), slow ? span : 0.5 * span);
    } else if (slow) {
        way = touching->apart.normal;
        add_drag_row(step, body, vec2_left(way), 0.0, most);
    }
    add_drag_row(step, body, separation_along(way, 0.0).normal, 0.0, most);
}

void surface_add_rows(step_context *step, const group *island, double span)
{
    for (size_t i = 0; step->slowing > 0.0 && i < island->bodies.count; i++) {
        const rigid_body *body = island->bodies.items[i];
        add_sliding_rows(step, body, span);
        if (is_cluster(body)) {
            add_drag_row(step, body, vec2(0.0, 0.0), 1.0, 0.5 * span * most_torque(step, body));
        }
    }
}

void surface_keep_drag(step_context *step, const group *island, size_t first, double span)
{
    for (size_t i = first + 1; i < step->solver.rows.count; i += 2) {
        const solver_row *row = &step->solver.rows.items[i];
        wrench *drag = &island->bodies.items[row->body[1] - 1]->applied->drag;
        drag->force = vec2_add_scaled(drag->force, row->direction, 2.0 * row->impulse / span);
        drag->torque += row->lever[1] * 2.0 * row->impulse / span;
    }
}

/* Balls and rigid clusters in motion. */
#ifndef CAROM_BODIES_H
#define CAROM_BODIES_H

#include "roles.h"
#include "step_context.h"

/* Forgets the last stage's bodies, and gives each cluster one. */
void bodies_begin(step_context *step);

ALWAYS_INLINE rigid_body *body_new(step_context *step, uint32_t ball)
{
    rigid_body *made = arena_take(&step->memory, sizeof *made);
    arena_fetch(&step->memory, sizeof *made);
    *made = step->blank; /* A copy is quicker than clearing it. */
    made->ball = ball;
    made->body = made;
    made->next = step->bodies;
    step->bodies = made;
    return made;
}

/* For a ball that has none yet, is no peg, and is on this path. */
ALWAYS_INLINE rigid_body *body_make_on(step_context *step, uint32_t ball, path route)
{
    const ball_core *core = &step->world->balls.items[ball];
    const ball_detail *detail = &step->world->details.items[ball];
    *arena_push(&step->memory, &step->embodied) = ball;
    rigid_body *made = body_new(step, ball);
    made->path = route;
    made->radius = core->radius;
    made->mass = core->mass;
    made->inertia = detail->inertia * core->mass * core->radius * core->radius;
    made->spin = detail->spin;
    made->angle = detail->angle;
    made->first_member = made;
    step->body_of_ball.items[ball] = made;
    return made;
}

rigid_body *body_make(step_context *step, uint32_t ball);

static inline rigid_body *body_for(step_context *step, uint32_t ball)
{
    rigid_body *existing = step->body_of_ball.items[ball];
    return existing ? existing : body_make(step, ball);
}

/* That of an exact ball with no body. */
static inline path untouched_path(const step_context *step, uint32_t ball)
{
    const ball_core *core = &step->world->balls.items[ball];
    return (path){0.0, core->position, core->velocity, step->gravity};
}

static inline path path_of(const step_context *step, uint32_t ball)
{
    const rigid_body *existing = step->body_of_ball.items[ball];
    if (existing) {
        return existing->path;
    }
    return step->roles.items[ball] == ROLE_EXACT ? untouched_path(step, ball)
                                                 : step->handover.path_of(step, ball);
}

static inline bool is_cluster(const rigid_body *body)
{
    return body->ball == NO_PART;
}

static inline bool is_exact(const step_context *step, part which)
{
    return part_is_ball(which) && step->roles.items[which] == ROLE_EXACT;
}

static inline bool is_fixed(const step_context *step, part which)
{
    return !part_is_ball(which) || step->roles.items[which] == ROLE_PEG;
}

/* Members of one cluster never meet, unless it reaches round a wrapped box to touch its own far side. */
static inline bool is_one_body(const step_context *step, part_pair pair)
{
    const rigid_body *a = step->body_of_ball.items[pair.a];
    const rigid_body *b = part_is_ball(pair.b) ? step->body_of_ball.items[pair.b] : NULL;
    if (!a || !b || a->body != b->body) {
        return pair.a == pair.b;
    }
    const carom_vec2 way = vec2_sub(b->arm, a->arm);
    const carom_vec2 nearest = nearest_way(&step->world->settings, way);
    return way.x == nearest.x && way.y == nearest.y;
}

/* Whether it is one ball on which only gravity acts, unless it is waiting. */
static inline bool is_free(const rigid_body *body)
{
    return body->body == body && !is_cluster(body) && !body->constraints && !body->applied &&
           body->pull.x == 0.0 && body->pull.y == 0.0;
}

/* Its acceleration when nothing touches it. */
static inline carom_vec2 free_acceleration(const step_context *step, const rigid_body *body)
{
    const applied_forces *applied = body->applied;
    const carom_vec2 force = !applied ? body->pull
                                      : vec2_add(vec2_add(body->pull, applied->push.force),
                                                 vec2_add(applied->spring.force, applied->drag.force));
    return vec2_add_scaled(step->gravity, force, 1.0 / body->mass);
}

/* The same for its spin, in rad/s^2. */
static inline double free_spin_rate(const rigid_body *body)
{
    const applied_forces *applied = body->applied;
    return applied ? (applied->push.torque + applied->spring.torque + applied->drag.torque) / body->inertia
                   : 0.0;
}

/* Moves a body along its own path, and returns how far it has turned. */
static inline double motion_coast(body_motion *body, double time, double spin_rate)
{
    const double wait = time - body->path.time;
    const double angle = (body->spin + 0.5 * spin_rate * wait) * wait;
    body->path = path_at(&body->path, time);
    body->spin += spin_rate * wait;
    body->angle += angle;
    return angle;
}

/* The parabola on which a point of a body sets off. `arm` leads to it from the body's centre. */
static inline path member_path(const body_motion *body, double spin_rate, carom_vec2 arm)
{
    const carom_vec2 around = vec2_left(arm);
    const carom_vec2 swing = vec2_add_scaled(vec2_scale(around, spin_rate), arm, -body->spin * body->spin);
    return (path){body->path.time, vec2_add(body->path.position, arm),
                  vec2_add_scaled(body->path.velocity, around, body->spin),
                  vec2_add(body->path.acceleration, swing)};
}

/* Moves a body up to now, with its members, and books what the hand, pushes and drag did meanwhile. */
void body_advance(step_context *step, rigid_body *body);
/* Gives a cluster's members the paths and spins that follow from its own. */
void body_place_members(rigid_body *body);
/* Makes one rigid body of two balls' bodies. Call body_fuse when all its joins are made. */
rigid_body *body_merge(step_context *step, rigid_body *a, rigid_body *b);
/* Finds a cluster's mass and motion from its members', and returns the heat that this makes. */
double body_fuse(step_context *step, rigid_body *body);

/* The balls that fall to a worker whose work is on the exact ones. */
static inline index_range worker_exact_balls(const query_worker *own)
{
    return chunk_by_role(own->step->roles.items, own->step->roles.count, ROLE_EXACT, own->index, own->chunks);
}

#endif

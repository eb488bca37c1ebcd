#include "spring_forces.h"

#include "applied.h"
#include "bodies.h"
#include "springs.h"
#include "tuning.h"

/* The sum of the stiffnesses at each ball bounds how fast any of the balls can swing. */
static void find_longest_stages(step_context *step)
{
    const carom_world *world = step->world;
    const carom_spring_def *springs = world->springs.items;
    arena_resize(&step->memory, &step->stiffness_at, world->balls.count);
    double *at = step->stiffness_at.items;
    for (size_t i = 0; i < world->springs.count; i++) {
        at[springs[i].a] = at[spring_is_anchored(&springs[i]) ? springs[i].a : springs[i].b] = 0.0;
    }
    for (size_t i = 0; i < world->springs.count; i++) {
        at[springs[i].a] += spring_stiffness(world, &springs[i]);
        if (!spring_is_anchored(&springs[i])) {
            at[springs[i].b] += spring_stiffness(world, &springs[i]);
        }
    }
    for (size_t i = 0; i < world->springs.count; i++) {
        const size_t a = springs[i].a;
        const size_t b = springs[i].b;
        const double rate =
            sqrt(at[a] / world->balls.items[a].mass +
                 (spring_is_anchored(&springs[i]) ? 0.0 : at[b] / world->balls.items[b].mass));
        step->springs.items[i].longest_stage = MOST_SPRING_TURN / rate;
    }
}

/* At least this many seconds pass before the spring acts, if its balls keep their velocities. */
static double time_to_act(const carom_world *world, const carom_spring_def *spring)
{
    const separation apart = separation_along(spring_span(world, spring), spring->length);
    if (!spring->bumper || apart.gap < 0.0) {
        return 0.0;
    }
    const carom_vec2 other =
        spring_is_anchored(spring) ? vec2(0.0, 0.0) : world->balls.items[spring->b].velocity;
    const double closing = vec2_dot(apart.normal, vec2_sub(world->balls.items[spring->a].velocity, other));
    return closing > 0.0 ? apart.gap / closing : NEVER;
}

double springs_plan_stage(step_context *step, double left)
{
    const carom_world *world = step->world;
    arena_resize(&step->memory, &step->springs, world->springs.count);
    if (world->springs.count == 0) {
        return left;
    }
    find_longest_stages(step);
    double longest = left;
    for (size_t i = 0; i < world->springs.count; i++) {
        const double own = step->springs.items[i].longest_stage;
        longest = lesser(longest, greater(own, time_to_act(world, &world->springs.items[i]) - 0.5 * own));
        step->springs.items[i].force = vec2(0.0, 0.0);
    }
    return left / ceil(left / longest);
}

/* A bumper that is clear as the stage begins is left out of one that is too long for it. */
static bool is_followed(const step_context *step, size_t spring)
{
    return step->duration <= (1.0 + 1e-6) * step->springs.items[spring].longest_stage;
}

/* From where the world has a ball to where its present path ends. */
static carom_vec2 shift_of(const step_context *step, size_t index)
{
    if (index == CAROM_NO_BALL) {
        return vec2(0.0, 0.0);
    }
    const rigid_body *ball = step->body_of_ball.items[index];
    carom_vec2 end = path_at(&ball->path, step->duration).position;
    if (ball->body != ball && is_exact(step, ball->ball)) {
        body_motion cluster = ball->body->motion;
        const carom_vec2 turn = turn_of(motion_coast(&cluster, step->duration, ball->body->spin_rate));
        end = vec2_add(cluster.path.position, turned_by(ball->arm, turn));
    }
    /* A cluster may hold the ball's image across a wrapped edge. */
    const carom_vec2 shift = vec2_sub(end, step->world->balls.items[index].position);
    return nearest_way(&step->world->settings, shift);
}

static carom_vec2 final_span(const step_context *step, const carom_spring_def *spring)
{
    return vec2_add(spring_span(step->world, spring),
                    vec2_sub(shift_of(step, spring->b), shift_of(step, spring->a)));
}

bool springs_overrun(const step_context *step)
{
    for (size_t i = 0; i < step->springs.count; i++) {
        const carom_spring_def *spring = &step->world->springs.items[i];
        if (!is_followed(step, i) &&
            vec2_length(nearest_way(&step->world->settings, final_span(step, spring))) < spring->length) {
            return true;
        }
    }
    return false;
}

/* On its first ball, in N. */
static carom_vec2 fitting_force(step_context *step, const carom_spring_def *spring)
{
    const carom_world *world = step->world;
    const carom_vec2 spans[] = {spring_span(world, spring), final_span(step, spring)};
    const double lengths[] = {vec2_length(spans[0]), vec2_length(spans[1])};
    const double before = spring_stretch(spring, lengths[0]);
    const double shortest = vec2_length(nearest_way(&world->settings, spans[1]));
    const double after = spring_stretch(spring, shortest);
    step->approximate |= shortest < lengths[1] && after != 0.0; /* No steady force fits such a change. */
    /* The share of the change in length that stretches it is 1, unless a bumper touches or parts, or the
     * spring changes to the other way round a wrapped box. */
    const double change = lengths[1] - lengths[0];
    const bool whole = before == lengths[0] - spring->length && after == lengths[1] - spring->length;
    const double share = whole || change == 0.0 ? 1.0 : clamped((after - before) / change, -1.0, 1.0);
    const double tension = spring_stiffness(world, spring) * 0.5 * (before + after) * share;
    const double both = lengths[0] + lengths[1];
    const carom_vec2 force = vec2_scale(vec2_add(spans[0], spans[1]), both > 0.0 ? tension / both : 0.0);
    return vec2(force.x, world->settings.track ? 0.0 : force.y);
}

bool springs_fit(step_context *step)
{
    const carom_world *world = step->world;
    bool fitted = true;
    for (size_t i = 0; i < step->springs.count; i++) {
        const carom_spring_def *spring = &world->springs.items[i];
        carom_vec2 *force = &step->springs.items[i].force;
        const carom_vec2 better = is_followed(step, i) ? fitting_force(step, spring) : vec2(0.0, 0.0);
        const double rounding = spring_stiffness(world, spring) * 2e-15 *
                                (rough_length(world->balls.items[spring->a].position) + spring->length);
        fitted &= rough_length(vec2_sub(better, *force)) <= SPRING_FIT * rough_length(better) + rounding;
        *force = better;
    }
    return fitted;
}

static wrench *on_ball(step_context *step, size_t ball)
{
    return &applied_to(step, body_for(step, (uint32_t)ball))->spring;
}

static void load_balls(step_context *step)
{
    const carom_spring_def *springs = step->world->springs.items;
    for (size_t i = 0; i < step->springs.count; i++) {
        *on_ball(step, springs[i].a) = (wrench){0};
        *on_ball(step, spring_is_anchored(&springs[i]) ? springs[i].a : springs[i].b) = (wrench){0};
    }
    for (size_t i = 0; i < step->springs.count; i++) {
        wrench *first = on_ball(step, springs[i].a);
        first->force = vec2_add(first->force, step->springs.items[i].force);
        if (!spring_is_anchored(&springs[i])) {
            wrench *second = on_ball(step, springs[i].b);
            second->force = vec2_sub(second->force, step->springs.items[i].force);
        }
    }
    applied_launch(step);
}

void springs_apply(step_context *step, bool first)
{
    const carom_world *world = step->world;
    load_balls(step);
    for (int fit = 0; first && fit < MOST_SPRING_FITS; fit++) {
        springs_fit(step);
        load_balls(step);
    }
    double strongest = 0.0;
    for (size_t i = 0; i < step->springs.count; i++) {
        const carom_spring_def *spring = &world->springs.items[i];
        const spring_force *own = &step->springs.items[i];
        if (spring_is_anchored(spring)) {
            step->tally.walls = vec2_add_scaled(step->tally.walls, own->force, step->duration);
        }
        if (rough_length(own->force) > 0.0) {
            const double other = spring_is_anchored(spring) ? NEVER : world->balls.items[spring->b].mass;
            strongest = greater(strongest,
                                vec2_length(own->force) / lesser(world->balls.items[spring->a].mass, other));
            step->capture_time = lesser(step->capture_time, SPRING_CAPTURE_STAGES * own->longest_stage);
            step->approximate |= spring_stiffness(world, spring) < spring->stiffness;
        }
    }
    step->press += strongest;
}

/* The hand, which pulls a ball with bounded speed and force, and so can never drive it through a wall. */
#include "fail.h"
#include "stage.h"

#define EAGERNESS 40.0 /* 1/s: the speed that it aims for, over the distance to go */
#define FIRMNESS 120.0 /* 1/s: the acceleration, over the speed that is lacking */
#define TOP_SPEED 2.5  /* box sizes a second */
#define TOP_PULL 100.0 /* box sizes a second squared */

static size_t hold_index(const carom_world *world, size_t ball)
{
    size_t index = 0;
    while (index < world->holds.count && world->holds.items[index].ball != ball) {
        index++;
    }
    return index;
}

bool carom_world_is_held(const carom_world *world, size_t ball)
{
    return hold_index(world, ball) < world->holds.count;
}

bool carom_world_hold(carom_world *world, size_t ball, carom_vec2 target, carom_error *error)
{
    if (!check_free_ball(world, ball, "The hand", error) ||
        !check_point(target, "hand's target", "m", error)) {
        return false;
    }
    const size_t index = hold_index(world, ball);
    if (!list_reserve(&world->holds, index + 1)) {
        return fail(error, OUT_OF_MEMORY);
    }
    world->contacts_edited |= index == world->holds.count; /* It may have been asleep. */
    world->holds.count += index == world->holds.count;
    world->holds.items[index] = (hold){(uint32_t)ball, target};
    return true;
}

carom_vec2 hand_way(const stage *play, const hold *held)
{
    const carom_world *world = play->world;
    const carom_settings *settings = &world->settings;
    const ball_core *ball = &world->balls.items[held->ball];
    carom_vec2 target = held->target;
    for (size_t i = 0; i < world->rods.count; i++) {
        const carom_rod_def *rod = &world->rods.items[i];
        if (rod->ball == held->ball) {
            target = vec2_add_scaled(rod->pivot, spacing_along(vec2_sub(target, rod->pivot), 0.0).normal,
                                     rod->length);
        }
    }
    if (settings->edges != CAROM_EDGES_OPEN) {
        const double margin = settings->edges == CAROM_EDGES_WALLS ? ball->radius : 1e-3 * ball->radius;
        target = vec2(clamped(target.x, margin, settings->width - margin),
                      clamped(target.y, margin, settings->height - margin));
    }
    carom_vec2 way = vec2_sub(target, ball->position);
    /* A ball that overshoots a wrapped edge comes back the way it went. */
    const carom_vec2 short_way = nearest_way(settings, way);
    way.x = fabs(way.x) > 0.9 * settings->width ? short_way.x : way.x;
    way.y = fabs(way.y) > 0.9 * settings->height ? short_way.y : way.y;
    return vec2(way.x, settings->track ? 0.0 : way.y);
}

void hand_pull(stage *play)
{
    const carom_world *world = play->world;
    const double size = greater(world->settings.width, world->settings.height);
    /* Gains near the step rate would overshoot. */
    const double slowing = lesser(1.0, 0.8 / (FIRMNESS * greater(play->patience, play->duration)));
    const double top_pull = TOP_PULL * size;
    double strongest = 0.0;
    for (size_t i = 0; i < world->holds.count; i++) {
        mover *ball = mover_for(play, world->holds.items[i].ball);
        mover *body = ball->body;
        const carom_vec2 way = hand_way(play, &world->holds.items[i]);
        const double stoppable = sqrt(top_pull * vec2_length(way));
        const carom_vec2 wanted =
            vec2_limit(vec2_scale(way, EAGERNESS * slowing), lesser(TOP_SPEED * size, stoppable));
        const carom_vec2 lacking = vec2_sub(wanted, body->path.velocity);
        /* A ball that rebounds from what it is pressed against is braked too, or at e = 1 it would hammer on.
         */
        const carom_vec2 toward = spacing_along(way, 0.0).normal;
        const double retreat = greater(-vec2_dot(toward, body->path.velocity), 0.0);
        const carom_vec2 acceleration = vec2_add_scaled(
            vec2_limit(vec2_scale(lacking, FIRMNESS * slowing), top_pull), toward,
            lesser(FIRMNESS * slowing * retreat, top_pull) * (vec2_length(way) > ball->radius));
        /* Two hands on one cluster share its weight. */
        double hands = 0.0;
        for (size_t k = 0; k < world->holds.count; k++) {
            hands += mover_for(play, world->holds.items[k].ball)->body == body;
        }
        body->pull = vec2_add_scaled(body->pull, vec2_sub(acceleration, play->gravity), body->mass / hands);
        strongest = greater(strongest, vec2_length(acceleration));
    }
    for (size_t i = 0; i < world->holds.count; i++) {
        mover *ball = mover_for(play, world->holds.items[i].ball);
        ball->body->path.acceleration = free_acceleration(play, ball->body);
        body_place_members(ball->body);
        ball->version++;
    }
    play->press += strongest;
}

typedef struct {
    uint32_t ball;
    carom_vec2 velocity;
} throwing;

static double kinetic_energy(const mover *body)
{
    return 0.5 * (body->mass * vec2_dot(body->path.velocity, body->path.velocity) +
                  body->inertia * body->spin * body->spin);
}

static void throw_ball(stage *play, void *context)
{
    const throwing *thrown = context;
    stage_begin(play, 0.0);
    mover *body = mover_for(play, thrown->ball)->body;
    play->tally.work -= kinetic_energy(body);
    play->tally.hand = vec2_scale(body->path.velocity, -body->mass);
    body->path.velocity = vec2(thrown->velocity.x, play->world->settings.track ? 0.0 : thrown->velocity.y);
    link_rods(play);
    group_collect(play, &play->island, body);
    /* What the rods refuse was never given. */
    const tally before = play->tally;
    tighten_rods(play, &play->island);
    play->tally = before;
    play->tally.work += kinetic_energy(body);
    play->tally.hand = vec2_add_scaled(play->tally.hand, body->path.velocity, body->mass);
    stage_commit(play);
}

void carom_world_release(carom_world *world, size_t ball, const carom_vec2 *velocity)
{
    const size_t index = hold_index(world, ball);
    if (index == world->holds.count) {
        return;
    }
    list_remove(&world->holds, index, 1);
    if (velocity && check_point(*velocity, "", "", NULL)) {
        throwing thrown = {(uint32_t)ball, *velocity};
        world_edited(world);
        /* For want of memory the ball is only let go. */
        stage_run_unwatched(world, throw_ball, &thrown, NULL);
    }
}

static void slide(stage *play, void *furthest)
{
    ease_and_slide(play, furthest);
}

bool carom_world_slide_held(carom_world *world, bool *moved, carom_error *error)
{
    double furthest = 0.0;
    const bool done = stage_run(world, slide, &furthest, error);
    if (furthest > 0.0) {
        world_edited(world);
    }
    if (moved) {
        *moved = furthest > 0.1 * CLOSED;
    }
    return done;
}

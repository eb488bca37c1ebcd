#include "commit.h"

#include "bodies.h"
#include "census.h"
#include "ledger.h"

#include <assert.h>

#define BODIES_AHEAD 12 /* for fetching */

static void fly_run(const step_context *step, size_t first, size_t end)
{
    const carom_world *world = step->world;
    const double time = step->duration;
    const free_flight flight = free_flight_of(step->gravity, time);
    ball_core *balls = world->balls.items;
#pragma GCC unroll 4
    for (size_t i = first; i < end; i++) {
        fly_on(&flight, both_axes(&balls[i].position), both_axes(&balls[i].velocity));
    }
    for (size_t i = first; world->spinning && i < end; i++) {
        world->details.items[i].angle += world->details.items[i].spin * time;
    }
}

void stage_fly_freely(const step_context *step, const uint8_t *roles, index_range balls)
{
    const uint32_t end = (uint32_t)balls.end;
    for (uint32_t from = next_with_role(roles, (uint32_t)balls.first, end, ROLE_EXACT); from < end;) {
        const uint32_t to = end_of_exact(roles, from, end);
        fly_run(step, from, to);
        from = next_with_role(roles, to, end, ROLE_EXACT);
    }
}

static void fly_untouched(query_worker *own)
{
    stage_fly_freely(own->step, own->step->roles.items, worker_chunk(own, own->step->world->balls.count));
}

static void write_bodies(step_context *step)
{
    carom_world *world = step->world;
    size_t later = step->embodied.count;
    for (rigid_body *each = step->bodies; each; each = each->next) {
        if (later > BODIES_AHEAD) { /* The bodies are listed from the latest back. */
            fetch_core(&world->balls.items[step->embodied.items[later - BODIES_AHEAD]]);
            later -= !is_cluster(each);
        }
        /* While time passes, the crowd writes its own. */
        if (is_cluster(each) || each->body == &step->ground ||
            (step->roles.items[each->ball] != ROLE_EXACT && !each->waiting && step->duration > 0.0)) {
            continue;
        }
        if (!each->waiting && is_free(each) && each->path.time != step->now) {
            motion_coast(&each->motion, step->now, each->spin_rate);
        } else if (!each->waiting) {
            body_advance(step, each->body);
        }
        ball_core *ball = &world->balls.items[each->ball];
        ball->position = each->path.position;
        ball->velocity = each->waiting ? each->launch : each->path.velocity;
        step->escaped |= is_outside(&world->settings, ball->position);
        world->spinning |= each->spin != 0.0;
        if (world->spinning || each->body != each) {
            world->details.items[each->ball].spin = each->spin;
            world->details.items[each->ball].angle = each->angle;
        }
    }
}

void commit_exact_balls(step_context *step)
{
    carom_world *world = step->world;
    if (!list_reserve(&world->joins, world->joins.count + step->joins.count)) {
        arena_give_up(&step->memory);
    }
    for (size_t i = 0; i < step->joins.count; i++) {
        world->joins.items[world->joins.count++] = step->joins.items[i];
    }
    step->now = step->duration;
    if (step->duration > 0.0) {
        parallel_query(step, chunks_for(world->balls.count - world->crowd_balls), fly_untouched);
    }
    write_bodies(step);
}

/* A ball that wraps from the floor to the ceiling has been lifted, which is booked as work. */
static void wrap_balls(step_context *step)
{
    carom_world *world = step->world;
    const carom_settings *settings = &world->settings;
    for (size_t i = 0; i < world->balls.count; i++) {
        ball_core *ball = &world->balls.items[i];
        const carom_vec2 at = ball->position;
        if (!(at.x >= 0.0 && at.x < settings->width && at.y >= 0.0 && at.y < settings->height) &&
            step->roles.items[i] != ROLE_PEG) {
            ball->position = wrapped(settings, at);
            ball->position.y = settings->track ? at.y : ball->position.y;
            step->tally.work += ball->mass * settings->gravity * (ball->position.y - at.y);
        }
    }
}

/* The last resort, for when a budget has run out under absurd forces: a ball whose centre has passed an edge
 * is set against it, and loses its outward speed. */
static void bring_back(step_context *step)
{
    carom_world *world = step->world;
    const carom_vec2 box = vec2(world->settings.width, world->settings.height);
    for (size_t i = 0; i < world->balls.count; i++) {
        ball_core *ball = &world->balls.items[i];
        const carom_vec2 at = ball->position;
        if (step->roles.items[i] == ROLE_PEG || !is_outside(&world->settings, at)) {
            continue;
        }
        step->approximate = true;
        const carom_vec2 room = vec2(lesser(ball->radius, 0.5 * box.x), lesser(ball->radius, 0.5 * box.y));
        ball->position.x = at.x < 0.0 ? room.x : at.x > box.x ? box.x - room.x : at.x;
        ball->position.y = at.y < 0.0 ? room.y : at.y > box.y ? box.y - room.y : at.y;
        const carom_vec2 back = vec2_sub(ball->position, at);
        const carom_vec2 lost = vec2(back.x * ball->velocity.x < 0.0 ? ball->velocity.x : 0.0,
                                     back.y * ball->velocity.y < 0.0 ? ball->velocity.y : 0.0);
        ball->velocity = vec2_sub(ball->velocity, lost);
        step->tally.heat += 0.5 * ball->mass * vec2_dot(lost, lost);
        step->tally.walls = vec2_add_scaled(step->tally.walls, lost, -ball->mass);
        step->tally.work += ball->mass * world->settings.gravity * back.y;
    }
}

void commit_edges(step_context *step)
{
    const carom_world *world = step->world;
    if (world->settings.edges == CAROM_EDGES_WRAP) {
        wrap_balls(step);
    } else if (world->settings.edges == CAROM_EDGES_WALLS && step->escaped) {
        bring_back(step);
    }
}

void stage_close_books(step_context *step)
{
    assert(step->duration == 0.0 || step->world->ledger_open);
    carom_world *world = step->world;
    const double weight_impulse = world_census(world)->mass * world->settings.gravity * step->duration;
    step->tally.gravity.y -= weight_impulse;
    if (world->settings.track) {
        step->tally.walls.y = weight_impulse; /* The track takes every other upright impulse too. */
    }
    ledger_book_edges(world, step->tally.on_edges, step->duration);
    ledger_book_stage(world, step->tally);
}

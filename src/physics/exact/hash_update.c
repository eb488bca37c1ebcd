#include "hash_update.h"

#include "roles.h"

#define FEW_THINGS 16
#define MOST_HASH_REUSES 120 /* Balls that have left their cells are slower to find. */

static void choose_look_ahead(step_context *step, float reach)
{
    const carom_settings *settings = &step->world->settings;
    step->look_ahead_distance = 4.0 * reach;
    if (settings->edges == CAROM_EDGES_WRAP) {
        step->look_ahead_distance =
            lesser(step->look_ahead_distance, lesser(settings->width, settings->height));
    } else if (step->world->balls.count + obstacle_count(step->world) <= FEW_THINGS) {
        step->look_ahead_distance = NEVER;
    }
}

void stage_build_hash(step_context *step, sweep_margin margin)
{
    step->world->hash_reuses = 0;
    hash_build(&step->hash, &step->memory, step->world, whole_box(step->world), step->duration, margin);
    choose_look_ahead(step, step->hash.reach);
}

static void list_moving(step_context *step, ball_role role)
{
    const uint8_t *roles = step->world->roles.items;
    const uint32_t count = (uint32_t)step->world->roles.count;
    for (uint32_t ball = next_with_role(roles, 0, count, role); ball < count;
         ball = next_with_role(roles, ball + 1, count, role)) {
        *arena_push(&step->memory, &step->stirring) = ball;
    }
}

void stage_update_hash(step_context *step, sweep_margin margin)
{
    carom_world *world = step->world;
    const size_t count = world->balls.count;
    if (8 * world->sleepers <= 7 * count || world->settings.edges == CAROM_EDGES_WRAP) {
        stage_build_hash(step, margin);
        return;
    }
    const size_t earlier = step->stirring.count;
    list_moving(step, ROLE_EXACT);
    list_moving(step, ROLE_CROWD);
    if (world->hash_reuses > 0 && step->hash.built_count == count) {
        world->hash_reuses--;
        const region stale = {.balls = step->stirring.items, .count = step->stirring.count};
        choose_look_ahead(step, hash_renew(&step->hash, &step->memory, world, stale, step->duration, margin));
    } else {
        stage_build_hash(step, margin);
        world->hash_reuses = MOST_HASH_REUSES;
    }
    list_remove(&step->stirring, 0, earlier);
}

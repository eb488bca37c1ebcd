#include "hash_update.h"

#include "census.h"
#include "roles.h"
#include "tuning.h"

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

static void build(step_context *step, double seconds, sweep_margin margin)
{
    step->world->hash_reuses = 0;
    step->neighbours.kept = false;
    step->neighbours.start = 0.0;
    hash_build(&step->hash, &step->memory, step->world, whole_box(step->world), seconds, margin);
    choose_look_ahead(step, step->hash.reach);
}

void stage_build_hash(step_context *step, sweep_margin margin)
{
    step->world->undisturbed = false;
    build(step, step->duration, margin);
}

static bool is_mostly_free(const carom_world *world)
{
    if (world->crowd_balls > 0 || world->drags.count > 0) {
        return false;
    }
    const size_t tied =
        world->contacts.count + 2 * world->joins.count + world->rods.count + world->pushes.count;
    return (double)tied < MOST_UNSETTLED * (double)world->balls.count && world->springs.count == 0 &&
           carom_surface_slowing(&world->settings) == 0.0;
}

/* A world that was disturbed a moment ago is likely to be again, so it is trusted only for a few times as
 * long as it has been left alone. */
size_t stages_to_foresee(const step_context *step)
{
    if (step->calm_stages == 0) {
        return 1;
    }
    carom_world *world = step->world;
    const double radius = world_census(world)->mean_radius;
    const double way = lesser(NEIGHBOUR_PITCHES * world_pitch(world), NEIGHBOUR_RADII * radius);
    const double rate = greater(world_brisk_speed(world) / way,
                                sqrt(world->settings.gravity / (2.0 * NEIGHBOUR_FALL * radius)));
    const double busy =
        NEIGHBOUR_IMPACTS * (double)(world->balls.count + FEW_THINGS) / ((double)step->last_impacts + 0.1);
    const double most = lesser(lesser(3.0 * (double)step->calm_stages, busy), MOST_NEIGHBOUR_STAGES);
    const size_t stages = (size_t)(1.0 / greater(rate * step->duration, 1.0 / most) + 0.5);
    return stages < FEWEST_NEIGHBOUR_STAGES ? 1 : stages;
}

static bool keep_neighbours(step_context *step, sweep_margin margin)
{
    neighbour_list *list = &step->neighbours;
    if (step->calm_stages == 0 || !is_mostly_free(step->world)) {
        return false;
    }
    if (!list->kept || list->end + step->duration > list->horizon) {
        const bool worth_asking = list->kept || step->calm_stages % RETRY_PAUSE == 1;
        const size_t stages = worth_asking ? stages_to_foresee(step) : 1;
        if (stages == 1) {
            return false;
        }
        const double horizon = horizon_of(stages, step->duration);
        build(step, horizon, margin);
        neighbours_open(list, &step->memory, &step->hash, horizon);
    }
    neighbours_begin_stage(list, step->duration);
    return true;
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
    if (keep_neighbours(step, margin)) {
        return;
    }
    if (world->joins.count >= FEWEST_GAS_BALLS / 8 && world->crowd_balls == 0) {
        arena_resize(&step->memory, &step->aloof, count);
        margin.radii += (float)SWERVE;
    }
    if (8 * world->sleepers <= 7 * count || world->settings.edges == CAROM_EDGES_WRAP) {
        build(step, step->duration, margin);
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
        build(step, step->duration, margin);
        world->hash_reuses = MOST_HASH_REUSES;
    }
    list_remove(&step->stirring, 0, earlier);
}

#include "endless.h"

#include "things.h"
#include "vec2.h"

enum {
    MOST_BALLS_TO_PAIR = 40
};

bool endless_has_plans(const carom_world *world)
{
    bool moves = carom_world_settings(world)->piston.speed > 0;
    for (size_t i = 0; !moves && i < carom_world_wall_count(world); i++) {
        const carom_vec2 velocity = carom_world_wall(world, i).velocity;
        moves = velocity.x != 0 || velocity.y != 0;
    }
    return moves || carom_world_burst_count(world) + carom_world_push_count(world) > 0;
}

size_t endless_free_balls(const carom_world *world)
{
    size_t count = 0;
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        count += !carom_world_ball(world, i).fixed;
    }
    return count;
}

/* For two that have the same acceleration. A near miss is left to the engine. */
static bool may_meet(carom_ball_def a, carom_ball_def b)
{
    const carom_vec2 apart = vec2_sub(b.position, a.position);
    const carom_vec2 velocity = vec2_sub(b.velocity, a.velocity);
    const double reach = 1.001 * (a.radius + b.radius);
    const double miss = vec2_cross(apart, velocity);
    return vec2_dot(apart, velocity) < 0 && miss * miss <= reach * reach * vec2_dot(velocity, velocity);
}

bool endless_flight(const carom_world *world)
{
    const carom_settings *settings = carom_world_settings(world);
    const size_t count = carom_world_ball_count(world);
    bool clear = settings->edges == CAROM_EDGES_OPEN && carom_surface_slowing(settings) == 0 &&
                 count <= MOST_BALLS_TO_PAIR && carom_world_join_count(world) == 0 &&
                 (settings->gravity == 0 || settings->track || endless_free_balls(world) == count);
    for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
        clear &= thing_count(world, kind) == 0;
    }
    for (size_t a = 0; clear && a < count; a++) {
        for (size_t b = 0; clear && b < a; b++) {
            clear = !may_meet(carom_world_ball(world, a), carom_world_ball(world, b));
        }
    }
    return clear;
}

static bool is_elastic(const carom_restitution *table)
{
    bool elastic = true;
    for (size_t i = 0; i < table->count; i++) {
        elastic &= table->points[i].e == 1;
    }
    return elastic;
}

bool endless_motion(const carom_world *world)
{
    const carom_settings *settings = carom_world_settings(world);
    return is_elastic(&settings->restitution) && is_elastic(&settings->wall_restitution) &&
           settings->friction == 0 && settings->static_friction <= 0 && !settings->stick &&
           carom_surface_slowing(settings) == 0 && carom_world_pair_count(world) == 0 &&
           !endless_has_plans(world);
}

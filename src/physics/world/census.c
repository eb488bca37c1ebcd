#include "census.h"

#include "percentile.h"
#include "roles.h"
#include "tuning.h"

void world_edited(carom_world *world)
{
    world->census.known = false;
    world->contacts_edited = true;
    world->room_balls = SIZE_MAX;
    world->hash_reuses = 0;
    world->undisturbed = false;
}

const census *world_census(carom_world *world)
{
    if (!world->census.known) {
        census found = {.known = true, .least_mass = CAROM_MAX_MASS, .least_radius = CAROM_MAX_RADIUS};
        for (size_t i = 0; i < world->balls.count; i++) {
            const ball_core *ball = &world->balls.items[i];
            if (world->roles.items[i] != ROLE_PEG) {
                found.count++;
                found.mass += ball->mass;
                found.largest_radius = greater(found.largest_radius, ball->radius);
                found.least_mass = lesser(found.least_mass, ball->mass);
                found.mean_radius += ball->radius;
                found.least_radius = lesser(found.least_radius, ball->radius);
            } else {
                found.largest_peg = greater(found.largest_peg, ball->radius);
            }
        }
        found.mean_radius /= greater((double)found.count, 1.0);
        found.crowd_floor = LIGHTEST_IN_A_CROWD * found.mass / greater((double)found.count, 1.0);
        world->census = found;
    }
    return &world->census;
}

double world_brisk_speed(const carom_world *world)
{
    top_tenth speeds = top_tenth_of(world->balls.count);
    for (size_t i = 0; i < speeds.samples; i++) {
        const carom_vec2 velocity = world->balls.items[sample_index(&speeds, i)].velocity;
        top_tenth_add(&speeds, greater(fabs(velocity.x), fabs(velocity.y)));
    }
    return top_tenth_least(&speeds);
}

double world_pitch(const carom_world *world)
{
    const double length = world->settings.width / (double)world->balls.count;
    return world->settings.track ? length : sqrt(length * world->settings.height);
}

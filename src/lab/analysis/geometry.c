/* How the velocities of a track's channels are turned into e. */
#include "search.h"

#include "vec2.h"

carom_vec2 lab_of_body(const lab_track *track, const double *channels, size_t body)
{
    if (body >= track->bodies) {
        return (carom_vec2){0, 0};
    }
    return (carom_vec2){channels[body * track->axes], track->axes > 1 ? channels[body * track->axes + 1] : 0};
}

lab_collision lab_collision_of(const lab_geometry *how, const lab_side *sides)
{
    lab_collision collision = {.mass = {how->track->mass[0], how->track->mass[1]}};
    for (size_t body = 0; body < 2; body++) {
        const double sign = body == 1 && how->facing ? -1 : 1;
        collision.before[body] = vec2_scale(lab_of_body(how->track, sides[BEFORE].velocity, body), sign);
        collision.after[body] = vec2_scale(lab_of_body(how->track, sides[AFTER].velocity, body), sign);
    }
    collision.normal = how->normal_is_fixed ? how->normal : lab_impulse_direction(&collision);
    return collision;
}

double lab_restitution_of(const lab_geometry *how, const lab_side *sides)
{
    const lab_collision collision = lab_collision_of(how, sides);
    return lab_restitution(&collision);
}

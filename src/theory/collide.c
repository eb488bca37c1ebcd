#include <carom/collide.h>

#include "fail.h"
#include "vec2.h"

/* An approach below this share of the relative speed is the rounding of a graze. */
#define GRAZE 1e-14

carom_collision carom_collision_default(void)
{
    return (carom_collision){.mass = {1, 1}, .normal = {1, 0}, .restitution = 1};
}

double carom_reduced_mass(double mass_1, double mass_2)
{
    const double lighter = fmin(mass_1, mass_2);
    return lighter / (1 + lighter / fmax(mass_1, mass_2));
}

double carom_kinetic_energy(double mass, carom_vec2 velocity)
{
    return mass * vec2_dot(velocity, velocity) / 2;
}

static carom_vec2 unit(carom_vec2 vector)
{
    const double largest = fmax(fabs(vector.x), fabs(vector.y));
    const carom_vec2 scaled = vec2(vector.x / largest, vector.y / largest);
    return vec2_scale(scaled, 1 / vec2_length(scaled));
}

static bool check_mass(double mass, carom_error *error)
{
    if (!(mass > 0)) {
        return fail(error,
                    _("a mass must be more than 0, since a body without mass has no momentum to pass on"));
    }
    return (mass >= CAROM_COLLIDE_MIN_MASS && mass <= CAROM_COLLIDE_MAX_MASS) ||
           fail(error, _("a mass must be from 1e-40 to 1e50 kg"));
}

static bool check_velocity(carom_vec2 velocity, carom_error *error)
{
    return (fabs(velocity.x) <= CAROM_COLLIDE_MAX_SPEED && fabs(velocity.y) <= CAROM_COLLIDE_MAX_SPEED) ||
           fail(error, _("nothing moves faster than light, at 3e8 m/s"));
}

static bool check_restitution(double restitution, carom_error *error)
{
    if (!(restitution >= 0)) {
        return fail(error,
                    _("e cannot be negative, or the bodies would pass through each other: it is 0 for no "
                      "bounce and 1 for an elastic one"));
    }
    return restitution <= CAROM_COLLIDE_MAX_RESTITUTION || fail(error, _("e must be at most 1e6"));
}

static bool check_approach(const carom_collision *collision, carom_error *error)
{
    const carom_vec2 closing = vec2_sub(collision->velocity[0], collision->velocity[1]);
    const double approach = vec2_dot(closing, unit(collision->normal));
    const double graze = GRAZE * (fabs(closing.x) + fabs(closing.y));
    if (approach > graze) {
        return true;
    }
    return fail(error, closing.x == 0 && closing.y == 0
                           ? _("the bodies do not approach: they have the same velocity")
                       : approach >= -graze ? _("the bodies do not approach: they only slide past each other")
                                            : _("the bodies do not approach: they are moving apart"));
}

carom_collision_fault carom_collision_check(const carom_collision *collision, carom_error *error)
{
    const carom_vec2 normal = collision->normal;
    if (!check_mass(collision->mass[0], error)) {
        return CAROM_COLLISION_MASS_1;
    }
    if (!check_mass(collision->mass[1], error)) {
        return CAROM_COLLISION_MASS_2;
    }
    if (!check_velocity(collision->velocity[0], error)) {
        return CAROM_COLLISION_VELOCITY_1;
    }
    if (!check_velocity(collision->velocity[1], error)) {
        return CAROM_COLLISION_VELOCITY_2;
    }
    if (!isfinite(normal.x) || !isfinite(normal.y) || (normal.x == 0 && normal.y == 0)) {
        fail_write(error, _("the line of centres needs a direction"));
        return CAROM_COLLISION_NORMAL;
    }
    if (!collision->stick && !check_restitution(collision->restitution, error)) {
        return CAROM_COLLISION_RESTITUTION;
    }
    return check_approach(collision, error) ? CAROM_COLLISION_SOUND : CAROM_COLLISION_NO_APPROACH;
}

static carom_vec2 momentum(const double mass[2], const carom_vec2 velocity[2])
{
    return vec2_add_scaled(vec2_scale(velocity[0], mass[0]), velocity[1], mass[1]);
}

static double kinetic(const double mass[2], const carom_vec2 velocity[2])
{
    return carom_kinetic_energy(mass[0], velocity[0]) + carom_kinetic_energy(mass[1], velocity[1]);
}

/* Seen from the centre of mass, an impact turns part of the relative velocity round and scales it by e: the
 * part along the line of centres, or all of it, with e = 0, if the bodies stick. */
bool carom_collide(const carom_collision *collision, carom_outcome *outcome, carom_error *error)
{
    if (carom_collision_check(collision, error) != CAROM_COLLISION_SOUND) {
        return false;
    }
    const double *mass = collision->mass;
    const carom_vec2 *before = collision->velocity;
    const double total = mass[0] + mass[1];
    const double e = collision->stick ? 0 : collision->restitution;
    const carom_vec2 normal = unit(collision->normal);
    const carom_vec2 closing = vec2_sub(before[0], before[1]);
    carom_outcome found = {.momentum_before = momentum(mass, before),
                           .approach_speed = vec2_dot(closing, normal),
                           .reduced_mass = carom_reduced_mass(mass[0], mass[1]),
                           .kinetic_before = kinetic(mass, before)};
    const carom_vec2 turned = collision->stick ? closing : vec2_scale(normal, found.approach_speed);
    found.com_velocity = vec2(found.momentum_before.x / total, found.momentum_before.y / total);
    for (size_t i = 0; i < 2; i++) {
        const double share = (i == 0 ? -mass[1] : mass[0]) / total;
        found.velocity[i] =
            collision->stick ? found.com_velocity : vec2_add_scaled(before[i], turned, (1 + e) * share);
    }
    found.impulse = vec2_scale(turned, (1 + e) * found.reduced_mass);
    found.momentum_after = momentum(mass, found.velocity);
    found.kinetic_after = kinetic(mass, found.velocity);
    /* Not before minus after, which cancels when little is lost. */
    found.energy_lost = (1 - e) * (1 + e) * carom_kinetic_energy(found.reduced_mass, turned);
    *outcome = found;
    return true;
}

#include "account.h"

#define NOISE 1e-12
#define AGREEMENT 1e-6

double without_noise(double value, double scale)
{
    return fabs(value) <= NOISE * scale ? 0 : value;
}

bool account_agrees(double one, double other)
{
    return fabs(one - other) <= AGREEMENT * fmax(fabs(one), fabs(other));
}

static carom_vec2 vector_without_noise(carom_vec2 vector, double scale)
{
    return vec2(without_noise(vector.x, scale), without_noise(vector.y, scale));
}

bool account_is_square(const impact_account *account)
{
    return account->normal.x == 0 || account->normal.y == 0;
}

/* 1 if a unit vector points more up or right than down or left, and else -1. At 45 degrees, up decides. */
static double sign_of_direction(carom_vec2 way)
{
    return (fabs(way.x) > fabs(way.y) + AGREEMENT ? way.x : way.y) > 0 ? 1 : -1;
}

static bool follows_line_of_centres(const impact_account *account)
{
    return !account_is_square(account) && !body_is_fixed(&account->bodies[1]);
}

impact_axes account_axes(const impact_account *account)
{
    const carom_vec2 normal = account->normal;
    const carom_vec2 tangent = vec2(-normal.y, normal.x);
    const double along = follows_line_of_centres(account) ? 1 : sign_of_direction(normal);
    const double across = follows_line_of_centres(account) ? 1 : sign_of_direction(tangent);
    return (impact_axes){vec2_scale(normal, along), vec2_scale(tangent, across), along, across};
}

const char *account_sign_rule(const impact_account *account)
{
    const impact_axes axes = account_axes(account);
    if (account->in_line) {
        return axes.along.y == 0 ? _("Right is positive.") : _("Up is positive.");
    }
    if (account_is_square(account)) {
        return _("Right and up are positive.");
    }
    if (follows_line_of_centres(account)) {
        return _("Along is positive from the first ball to the second, and across is a quarter turn "
                 "anticlockwise of that.");
    }
    if (axes.along.x > 0 && axes.along.y > 0) {
        return axes.across.y > 0 ? _("Along is positive to the upper right, and across to the upper left.")
                                 : _("Along is positive to the upper right, and across to the lower right.");
    }
    return axes.along.y > 0 ? _("Along is positive to the upper left, and across to the upper right.")
                            : _("Along is positive to the lower right, and across to the upper right.");
}

double account_in_line_part(const impact_account *account, carom_vec2 vector)
{
    return account->normal.x == 0 ? vector.y : vector.x;
}

static carom_vec2 along_and_across(const impact_account *account, carom_vec2 vector)
{
    const impact_axes axes = account_axes(account);
    return vec2(vec2_dot(axes.along, vector), vec2_dot(axes.across, vector));
}

bool account_is_with_wall(const impact_account *account)
{
    return body_is_fixed(&account->bodies[1]) && account->bodies[1].radius == 0;
}

bool body_is_fixed(const account_body *body)
{
    return isinf(body->mass);
}

size_t account_moving_count(const impact_account *account)
{
    return body_is_fixed(&account->bodies[1]) ? 1 : 2;
}

double body_top_speed(const account_body *body)
{
    const carom_vec2 *velocity = body->velocity;
    return fmax(hypot(velocity[BEFORE].x, velocity[BEFORE].y), hypot(velocity[AFTER].x, velocity[AFTER].y));
}

bool account_has_bat(const impact_account *account)
{
    return body_is_fixed(&account->bodies[1]) && body_top_speed(&account->bodies[1]) > 0;
}

size_t account_velocity_count(const impact_account *account)
{
    return account_has_bat(account) ? 2 : account_moving_count(account);
}

double account_bat_work(const impact_account *account)
{
    const carom_vec2 velocity = account->bodies[1].velocity[BEFORE];
    return !account_has_bat(account) ? 0
                                     : -account->impulse * vec2_dot(account->normal, velocity) -
                                           account->sideways_impulse * vec2_cross(account->normal, velocity);
}

static double momentum_scale(const account_body *body)
{
    return body_is_fixed(body) ? 0 : body->mass * body_top_speed(body);
}

carom_vec2 body_velocity(const account_body *body, impact_side side)
{
    return vector_without_noise(body->velocity[side], body_top_speed(body));
}

carom_vec2 body_momentum(const account_body *body, impact_side side)
{
    return body_is_fixed(body) ? vec2(0, 0) : vec2_scale(body_velocity(body, side), body->mass);
}

double body_kinetic(const account_body *body, impact_side side)
{
    return body_is_fixed(body) ? 0
                               : carom_kinetic_energy(body->mass, body_velocity(body, side)) +
                                     body->inertia * body->spin[side] * body->spin[side] / 2;
}

carom_vec2 account_parts(const impact_account *account, size_t body, impact_side side)
{
    const account_body *which = &account->bodies[body];
    return vector_without_noise(along_and_across(account, which->velocity[side]), body_top_speed(which));
}

carom_vec2 account_momentum(const impact_account *account, impact_side side)
{
    const account_body *bodies = account->bodies;
    return vector_without_noise(vec2_add(body_momentum(&bodies[0], side), body_momentum(&bodies[1], side)),
                                momentum_scale(&bodies[0]) + momentum_scale(&bodies[1]));
}

double account_kinetic(const impact_account *account, impact_side side)
{
    return body_kinetic(&account->bodies[0], side) + body_kinetic(&account->bodies[1], side);
}

double account_closing(const impact_account *account, impact_side side)
{
    const double difference = account_parts(account, 0, side).x - account_parts(account, 1, side).x;
    return without_noise(account_axes(account).along_sign * difference,
                         body_top_speed(&account->bodies[0]) + body_top_speed(&account->bodies[1]));
}

carom_vec2 account_outside_impulse(const impact_account *account, size_t body)
{
    const account_body *which = &account->bodies[body];
    if (body_is_fixed(which)) {
        return vec2(0, 0);
    }
    const impact_axes axes = account_axes(account);
    const carom_vec2 given =
        vec2(axes.along_sign * account->impulse, axes.across_sign * account->sideways_impulse);
    const carom_vec2 change =
        vec2_scale(vec2_sub(which->velocity[AFTER], which->velocity[BEFORE]), which->mass);
    return vector_without_noise(vec2_add_scaled(along_and_across(account, change), given, body == 0 ? 1 : -1),
                                momentum_scale(which) + vec2_length(given) * AGREEMENT / NOISE);
}

bool account_is_alone(const impact_account *account)
{
    return vec2_length(account_outside_impulse(account, 0)) == 0 &&
           vec2_length(account_outside_impulse(account, 1)) == 0;
}

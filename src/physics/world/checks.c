/* The limits on what a world may be given. */
#include "checks.h"

#include "fail.h"
#include "roles.h"

bool check_range(double value, double low, double high, const char *message, carom_error *error)
{
    return (value >= low && value <= high) || fail(error, _(message), value, low, high);
}

bool check_point(carom_vec2 point, const char *message, carom_error *error)
{
    return check_range(point.x, -CAROM_MAX_VALUE, CAROM_MAX_VALUE, message, error) &&
           check_range(point.y, -CAROM_MAX_VALUE, CAROM_MAX_VALUE, message, error);
}

bool check_restitution(const carom_restitution *restitution, const char *message, carom_error *error)
{
    if (restitution->count > CAROM_MAX_RESTITUTION_POINTS) {
        return fail(error, _("The restitution table has %zu points, and may have at most %d."),
                    restitution->count, CAROM_MAX_RESTITUTION_POINTS);
    }
    for (size_t i = 0; i < restitution->count; i++) {
        const double speed = restitution->points[i].speed;
        if (!check_range(restitution->points[i].e, 0.0, 1.0, message, error) ||
            !check_range(speed, 0.0, CAROM_MAX_VALUE,
                         N_("The approach speed is %.15g m/s, and must be from %g to %g m/s."), error)) {
            return false;
        }
        if (i > 0 && speed <= restitution->points[i - 1].speed) {
            return fail(error, _("The speeds in the restitution table must rise, but %g m/s follows %g m/s."),
                        speed, restitution->points[i - 1].speed);
        }
    }
    return true;
}

bool check_friction(double friction, double static_friction, carom_error *error)
{
    return check_range(friction, 0.0, CAROM_MAX_FRICTION,
                       N_("The friction is %.15g, and must be from %g to %g."), error) &&
           (static_friction == CAROM_NOT_GIVEN ||
            check_range(static_friction, friction, CAROM_MAX_FRICTION,
                        N_("The static friction is %.15g, and must be from %g to %g."), error));
}

bool check_placing(const carom_settings *settings, const ball_core *ball, bool fixed, carom_error *error)
{
    const carom_vec2 at = ball->position;
    if (settings->edges == CAROM_EDGES_WALLS &&
        (at.x < 0.0 || at.x > settings->width || at.y < 0.0 || at.y > settings->height)) {
        return fail(error, _("A ball at (%g, %g) m is outside the walled box, which is %g by %g m."), at.x,
                    at.y, settings->width, settings->height);
    }
    if (settings->track && !fixed && at.y != settings->track_height) {
        return fail(error, _("A ball at a height of %.15g m is off the track, which is at %.15g m."), at.y,
                    settings->track_height);
    }
    if (settings->track && ball->velocity.y != 0.0) {
        return fail(error,
                    _("A ball on the track cannot move upward or downward, as this one does at %g m/s."),
                    fabs(ball->velocity.y));
    }
    return true;
}

bool check_free_ball(const carom_world *world, size_t ball, carom_error *error)
{
    if (ball >= world->balls.count) {
        return fail(error, _("There is no ball %zu among the %zu, counted from 0."), ball,
                    world->balls.count);
    }
    if (world->roles.items[ball] == ROLE_PEG) {
        return fail(error, _("Ball %zu is a fixed peg, which cannot move."), ball);
    }
    return true;
}

bool check_two_balls(const carom_world *world, size_t a, size_t b, carom_error *error)
{
    return check_free_ball(world, a, error) && check_free_ball(world, b, error) &&
           (a != b || fail(error, _("Two balls are needed, but ball %zu is named twice."), a));
}

static bool check_gas(const carom_settings *settings, carom_error *error)
{
    if (!check_range(settings->piston.speed, 0.0, CAROM_MAX_VALUE,
                     N_("The piston's speed is %.15g m/s, and must be from %g to %g m/s."), error) ||
        !check_range(settings->thermostat, 0.0, CAROM_MAX_VALUE,
                     N_("The thermostat is at %.15g J, and must be from %g to %g J."), error)) {
        return false;
    }
    if (settings->edges != CAROM_EDGES_WALLS &&
        (settings->piston.speed > 0.0 || settings->thermostat > 0.0)) {
        return fail(error, _("A piston or a thermostat needs a box whose edges are walls."));
    }
    return check_range(settings->piston.to, settings->piston.speed > 0.0 ? CAROM_MIN_BOX : 0.0, CAROM_MAX_BOX,
                       N_("The piston goes to %.15g m, which must be from %g to %g m."), error);
}

bool check_settings(const carom_settings *settings, carom_error *error)
{
    if (settings->edges != CAROM_EDGES_WALLS && settings->edges != CAROM_EDGES_OPEN &&
        settings->edges != CAROM_EDGES_WRAP) {
        return fail(error, _("The edges must be walls, open or wrapped."));
    }
    if (settings->restitution.count == 0) {
        return fail(error, _("The restitution table is empty, and needs at least one point."));
    }
    return check_range(settings->width, CAROM_MIN_BOX, CAROM_MAX_BOX,
                       N_("The box's width is %.15g m, and must be from %g to %g m."), error) &&
           check_range(settings->height, CAROM_MIN_BOX, CAROM_MAX_BOX,
                       N_("The box's height is %.15g m, and must be from %g to %g m."), error) &&
           check_range(settings->gravity, 0.0, CAROM_MAX_GRAVITY,
                       N_("The gravity is %.15g m/s², and must be from %g to %g m/s²."), error) &&
           check_restitution(&settings->restitution,
                             N_("The restitution is %.15g, and must be from %g to %g."), error) &&
           check_restitution(&settings->wall_restitution,
                             N_("The wall restitution is %.15g, and must be from %g to %g."), error) &&
           check_friction(settings->friction, settings->static_friction, error) &&
           check_range(settings->surface_friction, 0.0, CAROM_MAX_FRICTION,
                       N_("The surface friction is %.15g, and must be from %g to %g."), error) &&
           check_gas(settings, error) &&
           (!settings->track ||
            check_range(settings->track_height, 0.0, settings->height,
                        N_("The track's height is %.15g m, and must be from %g to %g m."), error)) &&
           check_range(settings->steps_per_second, CAROM_MIN_STEPS_PER_SECOND, CAROM_MAX_STEPS_PER_SECOND,
                       N_("The number of steps a second is %.15g, and must be from %g to %g."), error);
}

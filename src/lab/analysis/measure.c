/* From the fits round an impact to a run: what kind of impact it is, if any, and its e. */
#include "search.h"

#include "vec2.h"

#include <math.h>

#define CLEAR_OF_NOISE 4.0  /* standard errors */
#define HEAD_ON 0.06        /* the most sideways motion, as a share of the speeds, that is still a line */
#define WIDEST_FRICTION 0.6 /* the sine of the angle between the impulse and the line of centres */

static double error_of_change(const lab_impact *impact, size_t body)
{
    return hypot(vec2_length(lab_of_body(impact->track, impact->sides[BEFORE].error, body)),
                 vec2_length(lab_of_body(impact->track, impact->sides[AFTER].error, body)));
}

/* Both bodies must be pushed, unless one is known to be too heavy to show it. */
static bool check_pushes(const lab_impact *impact, lab_geometry *how, carom_error *error)
{
    const lab_track *track = impact->track;
    const lab_collision collision = lab_collision_of(how, impact->sides);
    const carom_vec2 push[2] = {vec2_sub(collision.after[0], collision.before[0]),
                                vec2_sub(collision.after[1], collision.before[1])};
    const size_t light = vec2_length(push[1]) > vec2_length(push[0]);
    const double most = vec2_length(push[light]);
    if (!(most > CLEAR_OF_NOISE * error_of_change(impact, light))) {
        return fail(error, _("no velocity changes at %.3f s, so there is no impact there"), impact->time);
    }
    if (track->bodies == 1) {
        return true;
    }
    const size_t heavy = 1 - light;
    const double least = vec2_length(push[heavy]);
    const double standard_error = error_of_change(impact, heavy);
    /* The smaller its share, the clearer it must be, since drag that is not steady can mimic a slight push.
     */
    const double clearance = least > 0.2 * most ? 2 : least > 0.03 * most ? CLEAR_OF_NOISE : 1000;
    const bool pushed = least > clearance * standard_error + 1e-9 * most;
    const double agreement = vec2_dot(push[0], push[1]) / (least * most);
    if (!(pushed && (track->axes == 1 || agreement < -0.5)) &&
        !(track->mass[light] > 0 && track->mass[heavy] > 15 * track->mass[light])) {
        return fail(error,
                    _("only body %zu is pushed at %.3f s, as by an end stop or a hand, so that is no impact "
                      "between the two"),
                    light + 1, impact->time);
    }
    how->facing = pushed && track->axes == 1 && agreement > 0;
    return true;
}

static carom_vec2 place_at_impact(const lab_impact *impact, size_t body, double *error)
{
    const lab_track *track = impact->track;
    double place[MOST_CHANNELS] = {0};
    for (const lab_side *side = impact->sides; side < impact->sides + 2; side++) {
        for (size_t c = body * track->axes; c < (body + 1) * track->axes; c++) {
            const lab_fit *fit = &side->fits[c];
            place[c] += lab_fit_at(fit, fit->terms, impact->time, false) / 2;
            *error = hypot(*error, lab_fit_error(fit, fit->terms, impact->time, false) / sqrt(8));
        }
    }
    return lab_of_body(track, place, body);
}

/* The impulse gives the line of centres more exactly than the positions do, but only if the rims are smooth.
 */
static void choose_normal(const lab_impact *impact, lab_geometry *how, lab_run *run)
{
    const lab_collision collision = lab_collision_of(how, impact->sides);
    const double approach = vec2_length(vec2_sub(collision.before[0], collision.before[1]));
    double sideways = 0;
    for (size_t body = 0; body < 2; body++) {
        sideways = fmax(sideways, fabs(vec2_cross(collision.normal, collision.before[body])));
        sideways = fmax(sideways, fabs(vec2_cross(collision.normal, collision.after[body])));
    }
    if (sideways <= HEAD_ON * approach) {
        return;
    }
    run->shown.kind = CAROM_LAB_PUCKS;
    if (impact->track->velocities) {
        return;
    }
    double error = 0;
    const carom_vec2 first = place_at_impact(impact, 0, &error);
    const carom_vec2 apart = vec2_sub(place_at_impact(impact, 1, &error), first);
    const double distance = vec2_length(apart);
    const double sine = fabs(vec2_cross(apart, collision.normal)) / distance;
    const double standard_error =
        hypot(error / distance, hypot(error_of_change(impact, 0), error_of_change(impact, 1)) / approach);
    if (sine > CLEAR_OF_NOISE * standard_error + 0.002 && sine < WIDEST_FRICTION) {
        how->normal_is_fixed = true;
        how->normal = vec2_scale(apart, copysign(1 / distance, vec2_dot(apart, collision.normal)));
        how->normal_error = error / distance;
        run->warnings |= WARNING_BIT(WARN_FRICTION);
    }
}

static void fill_in(const lab_collision *collision, const lab_track *track, bool explodes, lab_run *run)
{
    carom_lab_run *shown = &run->shown;
    if (track->bodies == 2) {
        (explodes ? lab_compute_explosion : lab_compute_collision)(collision, run);
    } else {
        const double before = collision->before[0].x;
        lab_compute_bounce(fabs(before), copysign(1, -before) * collision->after[0].x, track->mass[0], run);
        shown->before[0] = before;
        shown->after[0] = collision->after[0].x;
        shown->counted = shown->counted && (run->warnings & WARNING_BIT(WARN_BELOW_ZERO)) == 0;
    }
    if (track->in_pixels) {
        lab_forget_scale(run);
    }
}

bool lab_measure(lab_fitted *fitted, lab_run *run, carom_error *error)
{
    const lab_impact *impact = &fitted->impact;
    const lab_track *track = impact->track;
    lab_geometry how = {.track = track};
    *run = lab_blank_run(track->bodies == 1 ? CAROM_LAB_BALL : CAROM_LAB_CARTS);
    if (!check_pushes(impact, &how, error)) {
        return false;
    }
    if (track->axes == 2) {
        choose_normal(impact, &how, run);
    }
    const lab_collision collision = lab_collision_of(&how, impact->sides);
    const double approach =
        fabs(vec2_dot(vec2_sub(collision.before[0], collision.before[1]), collision.normal));
    const double standard_error = hypot(vec2_length(lab_of_body(track, impact->sides[BEFORE].error, 0)),
                                        vec2_length(lab_of_body(track, impact->sides[BEFORE].error, 1)));
    const double e = lab_restitution(&collision);
    const double parting = fabs(vec2_dot(vec2_sub(collision.after[0], collision.after[1]), collision.normal));
    const bool explodes = track->bodies == 2 &&
                          approach < fmax(0.1 * parting, fmin(CLEAR_OF_NOISE * standard_error, parting / 3));
    if (!explodes && !(approach > CLEAR_OF_NOISE * standard_error && e > -0.3 && e < 3)) {
        return fail(
            error,
            _("the change at %.3f s is a push or a catch, with no approach and rebound, so it is no impact"),
            impact->time);
    }
    fitted->pull = 0;
    if (!explodes) {
        lab_find_uncertainty(&how, fitted, run);
    }
    run->shown.time = impact->time;
    fill_in(&collision, track, explodes, run);
    lab_check_uncertainty(run);
    run->warnings |= how.facing ? WARNING_BIT(WARN_FACING) : 0;
    fitted->normal = collision.normal;
    fitted->facing = how.facing;
    return true;
}

bool lab_measure_in(const lab_track *track, const carom_lab_window windows[2], lab_fitted *fitted,
                    lab_run *run, carom_error *error)
{
    if (!(windows[BEFORE].from < windows[BEFORE].to && windows[BEFORE].to < windows[AFTER].from &&
          windows[AFTER].from < windows[AFTER].to)) {
        return fail(
            error, _("each window must start before it ends, and the one before the impact must come first"));
    }
    int side = BEFORE;
    if (!lab_fit_impact_in(&fitted->impact, track, windows, &side)) {
        return fail(error,
                    side == BEFORE ? _("the window before the impact has too few points: a fit needs %zu, "
                                       "and the data runs from %g to %g s")
                                   : _("the window after the impact has too few points: a fit needs %zu, and "
                                       "the data runs from %g to %g s"),
                    lab_fewest_samples(track), track->time[0], track->time[track->count - 1]);
    }
    return lab_measure(fitted, run, error);
}

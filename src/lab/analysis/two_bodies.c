/* Which velocity jump is the collision of two bodies: the first that pushes them apart where they are
 * closest. */
#include "search.h"

#include <math.h>

#define NEAR_CLOSEST 0.15 /* of the range of the bodies' distance */
#define SLIGHT 0.2        /* of the largest jump */
#define BRIEF 0.1         /* s: a spring's push is over sooner, and a hand's is not */

/* The distance between the bodies, or NaN. Sensors that face each other give it less a constant. */
static double distance_at(const lab_track *track, size_t sample, bool facing)
{
    double *const *x = track->values;
    if (track->axes == 2) {
        return hypot(x[2][sample] - x[0][sample], x[3][sample] - x[1][sample]);
    }
    return facing ? -x[0][sample] - x[1][sample] : fabs(x[1][sample] - x[0][sample]);
}

typedef struct {
    double limit; /* the distance up to which the bodies count as closest */
    /* The time when they first came that close from farther off, and stayed in order; or infinity. */
    double met;
} closest_approach;

static closest_approach find_closest(const lab_track *track, bool facing)
{
    double least = INFINITY;
    double most = -INFINITY;
    bool orders[2] = {false, false};
    for (size_t i = 0; i < track->count; i++) {
        least = fmin(least, distance_at(track, i, facing));
        most = fmax(most, distance_at(track, i, facing));
        orders[0] = orders[0] || track->values[0][i] < track->values[1][i];
        orders[1] = orders[1] || track->values[0][i] > track->values[1][i];
    }
    closest_approach closest = {least + NEAR_CLOSEST * (most - least), INFINITY};
    const bool pass_through = track->axes == 1 && orders[0] && orders[1];
    bool were_apart = false;
    for (size_t i = 0; i < track->count && !pass_through && isinf(closest.met); i++) {
        were_apart = were_apart || distance_at(track, i, facing) > closest.limit;
        closest.met = were_apart && distance_at(track, i, facing) < (least + closest.limit) / 2
                          ? track->time[i]
                          : INFINITY;
    }
    return closest;
}

/* What the positions say of a jump. */
typedef enum {
    PUSH_UNKNOWN,       /* the track has only velocities */
    PUSH_APART_CLOSEST, /* as in a collision */
    PUSH_APART_FAR,
    PUSH_TOGETHER /* as at the end stops, or with sensors that have their own origins */
} push;

static push push_of(const lab_fitted *fitted, double closest_limit)
{
    const lab_impact *impact = &fitted->impact;
    if (impact->track->velocities) {
        return PUSH_UNKNOWN;
    }
    const lab_side *sides = impact->sides;
    const size_t axes = impact->track->axes;
    double apart[2] = {0, 0};
    double along = 0;
    for (size_t axis = 0; axis < axes; axis++) {
        double change = 0;
        for (size_t body = 0; body < 2; body++) {
            const size_t c = body * axes + axis;
            const lab_fit *fit = &sides[BEFORE].fits[c];
            const double sign = fitted->facing || body == 0 ? -1 : 1;
            apart[axis] += sign * lab_fit_at(fit, fit->terms, impact->time, false);
            change += sign * (sides[AFTER].velocity[c] - sides[BEFORE].velocity[c]);
        }
        along += change * (fitted->facing ? 1 : apart[axis]);
    }
    const double distance = fitted->facing ? apart[0] : hypot(apart[0], apart[1]);
    return !(along > 0) ? PUSH_TOGETHER : distance > closest_limit ? PUSH_APART_FAR : PUSH_APART_CLOSEST;
}

static bool is_explosion(const lab_candidate *candidate)
{
    return candidate->run.shown.experiment == CAROM_LAB_EXPLOSION;
}

/* A slow start from rest is a hand's push. A push together after the bodies have met is the end stops, or a
 * catch. */
static bool is_hand_or_end_stop(const lab_candidate *candidate, push own, double time_met)
{
    const lab_impact *impact = &candidate->fitted.impact;
    return (is_explosion(candidate) && impact->contact >= BRIEF) ||
           (own == PUSH_TOGETHER && time_met < impact->time);
}

/* Goes in time order through the jumps whose sizes are over `least`, up to `most`. The impact is the first
 * that pushes the bodies apart where they are closest. Velocities, and sensors with their own origins, show
 * no such jump, so the fallback is the first that is not from a hand or an end stop. */
static bool find_impact(lab_search *search, double least, double most, lab_candidate *found)
{
    const closest_approach closest[] = {find_closest(search->track, false),
                                        find_closest(search->track, true)};
    double time_met[] = {closest[0].met, closest[1].met}; /* like `closest`, by whether the sensors face */
    bool has_fallback = false;
    for (size_t jump = 0; jump < search->jumps.count; jump++) {
        lab_candidate candidate;
        const double size = search->jumps.items[jump].size;
        if (size <= least || size > most || !lab_try_jump(search, jump, &candidate)) {
            continue;
        }
        const bool facing = candidate.fitted.facing;
        const push own = push_of(&candidate.fitted, closest[facing].limit);
        if (own == PUSH_APART_CLOSEST) {
            /* Bodies that are pushed the same way mimic an impact between facing sensors: two hands do, and
             * so do carts that have stuck together and hit the end stop. */
            const bool after_collision = search->cut_short || (has_fallback && !is_explosion(found));
            if (!facing || !(is_explosion(&candidate) || after_collision)) {
                *found = candidate;
                return true;
            }
            time_met[facing] = fmin(time_met[facing], candidate.fitted.impact.time);
        }
        if (search->cut_short || has_fallback) {
            continue;
        }
        if (is_hand_or_end_stop(&candidate, own, time_met[facing])) {
            fail_write(&search->reason,
                       _("the bodies are not at their closest at %.3f s, so the change there comes from "
                         "hands or end stops"),
                       candidate.run.shown.time);
            continue;
        }
        *found = candidate;
        found->run.warnings |=
            own == PUSH_TOGETHER && !facing && !is_explosion(found) ? WARNING_BIT(WARN_ORIGINS) : 0;
        has_fallback = true;
    }
    return has_fallback;
}

bool lab_add_collision(carom_lab *lab, lab_search *search, carom_error *error)
{
    double largest = 0;
    for (size_t jump = 0; jump < search->jumps.count; jump++) {
        largest = fmax(largest, search->jumps.items[jump].size);
    }
    /* Hands shake and carts wobble, so slight jumps are a last resort. */
    lab_candidate impact = {0};
    const bool found = find_impact(search, SLIGHT * largest, largest, &impact) ||
                       (!search->cut_short && find_impact(search, 0, SLIGHT * largest, &impact));
    if (found && search->jumps.count > 1) {
        lab_add_finding(search->findings,
                        _("The first impact between the bodies is used. Other changes of velocity, such as a "
                          "push or a hit on the end stop, are kept out of the fits."));
    }
    return !found || lab_add_candidate(lab, &impact, error);
}

/* Which velocity jump is the collision of two bodies: the first that pushes them apart where they are
 * closest. */
#include "search.h"

#include <math.h>

#define NEAR_CLOSEST 0.15 /* of the range of the bodies' distance */
#define SLIGHT 0.2        /* of the largest jump */
#define BRIEF 0.1         /* s: a spring's push is over sooner, and a hand's is not */

/* How well a jump fits the positions. Sensors with their own origins, and velocities, can only say that it is
 * possible. */
typedef enum {
    NO_MATCH,
    POSSIBLE,
    LIKELY,
    CERTAIN
} match;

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
    double
        met; /* the time when they first came that close from farther off, and stayed in order; or infinity */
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

/* Whether the impulse pushes the bodies apart. Also gives their distance, as distance_at would. */
static bool pushes_apart(const lab_fitted *fitted, double *distance)
{
    const lab_impact *impact = &fitted->impact;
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
    *distance = fitted->facing ? apart[0] : hypot(apart[0], apart[1]);
    return along > 0;
}

static match match_of(lab_candidate *candidate, closest_approach closest[2])
{
    const lab_fitted *fitted = &candidate->fitted;
    const bool explodes = candidate->run.shown.experiment == CAROM_LAB_EXPLOSION;
    const match otherwise = !explodes || fitted->impact.contact < BRIEF ? POSSIBLE : NO_MATCH;
    if (fitted->impact.track->velocities) {
        return otherwise;
    }
    double distance = 0;
    if (pushes_apart(fitted, &distance)) {
        closest_approach *own = &closest[fitted->facing];
        if (distance > own->limit) {
            return otherwise;
        }
        own->met = fmin(own->met, fitted->impact.time);
        /* Two hands that push the same way look like an explosion between facing sensors. */
        return !fitted->facing ? CERTAIN : explodes ? otherwise : LIKELY;
    }
    /* After the bodies have met, this can only be the end stops or a catch. */
    candidate->run.warnings |= fitted->facing || explodes ? 0 : WARNING_BIT(WARN_ORIGINS);
    return closest[fitted->facing].met < fitted->impact.time ? NO_MATCH : otherwise;
}

/* Searches the jumps whose sizes are over `least`, up to `most`. */
static match find_best(lab_search *search, double least, double most, lab_candidate *found)
{
    closest_approach closest[] = {find_closest(search->track, false), find_closest(search->track, true)};
    match best_match = NO_MATCH;
    for (size_t jump = 0; jump < search->jumps.count && best_match < LIKELY; jump++) {
        lab_candidate candidate;
        const double size = search->jumps.items[jump].size;
        if (size <= least || size > most || !lab_try_jump(search, jump, &candidate)) {
            continue;
        }
        const match own = match_of(&candidate, closest);
        /* Carts that have stuck together and hit the end stop look like a collision between facing sensors.
         */
        const bool follows_collision =
            search->cut_short ||
            (best_match != NO_MATCH && found->run.shown.experiment != CAROM_LAB_EXPLOSION);
        if (own > best_match && (own == CERTAIN || !follows_collision)) {
            *found = candidate;
            best_match = own;
        } else if (own == NO_MATCH && !search->cut_short) {
            fail_write(
                &search->reason,
                _("the bodies are not at their closest at %.3f s, so the change there comes from hands "
                  "or end stops"),
                candidate.run.shown.time);
        }
    }
    return best_match;
}

bool lab_add_collision(carom_lab *lab, lab_search *search, carom_error *error)
{
    double largest = 0;
    for (size_t jump = 0; jump < search->jumps.count; jump++) {
        largest = fmax(largest, search->jumps.items[jump].size);
    }
    /* Hands shake and carts wobble, so slight jumps are a last resort. */
    lab_candidate best = {0};
    match best_match = find_best(search, SLIGHT * largest, largest, &best);
    if (best_match == NO_MATCH && !search->cut_short) {
        best_match = find_best(search, 0, SLIGHT * largest, &best);
    }
    if (best_match != NO_MATCH && search->jumps.count > 1) {
        lab_add_finding(search->findings,
                        _("The first impact between the bodies is used. Other changes of velocity, such as a "
                          "push or a hit on the end stop, are kept out of the fits."));
    }
    return best_match == NO_MATCH || lab_add_candidate(lab, &best, error);
}

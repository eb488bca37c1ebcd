/* Choosing the samples to fit on each side of an impact. */
#include "impact.h"

#include <math.h>

/* In seconds, unless the track or another jump cuts it. It is longer than bumpers ring or gliders scrape. */
#define SHORTEST_WINDOW 0.25
#define SLIGHT 0.12        /* of a jump's size */
#define ALLOWED_BIAS 0.001 /* of the change of velocity */
#define CLEAR_CURVE 3.0    /* standard errors */

enum {
    FEWEST_CHOSEN = 7
};

/* The `count` samples that are nearest to the impact. */
static lab_range nearest(lab_range range, int side, size_t count)
{
    count = count < range.end - range.first ? count : range.end - range.first;
    return side == BEFORE ? (lab_range){range.end - count, range.end}
                          : (lab_range){range.first, range.first + count};
}

/* Whether a steady force describes the range: one more term must not change the velocity at the impact. */
static bool is_steady(const lab_track *track, double time, lab_range range, double change)
{
    for (size_t c = 0; c < track->channels; c++) {
        const lab_fit fit = lab_fit_channel(track, c, range);
        const double shift =
            lab_velocity(track, &fit, fit.terms + 1, time) - lab_velocity(track, &fit, fit.terms, time);
        /* Rounding can make a slow sawtooth, which no number of samples averages away. */
        const double sawtooth = track->noise[c] < 1.5 * track->rounding[c]
                                    ? fmin(fit.scatter, track->rounding[c]) * sqrt((double)fit.count) / 2
                                    : 0;
        const double noise = fmin(fit.error, 2 * fmax(track->noise[c], track->rounding[c]));
        if (fabs(fit.weights[fit.terms]) > fmax(CLEAR_CURVE * noise, sawtooth) &&
            fabs(shift) > ALLOWED_BIAS * change) {
            return false;
        }
    }
    return true;
}

static bool has_enough(const lab_track *track, lab_range range)
{
    for (size_t c = 0; c < track->channels; c++) {
        size_t known = 0;
        for (size_t i = range.first; i < range.end && known < FEWEST_CHOSEN; i++) {
            known += isnan(track->values[c][i]) ? 0U : 1U;
        }
        if (known < FEWEST_CHOSEN) {
            return false;
        }
    }
    return true;
}

lab_range lab_choose_window(const lab_track *track, double time, int side, lab_range free, double half,
                            double change)
{
    const size_t all = free.end - free.first;
    if (all <= FEWEST_CHOSEN) {
        return free;
    }
    const double each = (track->time[free.end - 1] - track->time[free.first]) / (double)(all - 1);
    size_t count = (size_t)fmin((double)all, fmax(FEWEST_CHOSEN, fmax(SHORTEST_WINDOW, 4 * half) / each));
    while (count < all && !has_enough(track, nearest(free, side, count))) {
        count += 1 + count / 8;
    }

    /* Noise alone fails a length now and then, so one failure does not end the growth. */
    for (size_t longer = count, failures = 0; longer < all && failures < 2;) {
        longer += 1 + longer / 4;
        const bool steady = is_steady(track, time, nearest(free, side, longer), change);
        count = steady ? longer : count;
        failures = steady ? 0 : failures + 1;
    }

    return nearest(free, side, count);
}

/* How far a neighbouring jump reaches beyond its core. What smears the impact is likely to smear it as much.
 */
static double reach_of(const lab_jump *jump, double half)
{
    const double core = jump->to - jump->from;
    return fmax(jump->sharp ? 0 : 0.4 * core, 0.8 * half - core / 2);
}

carom_lab_window lab_time_between_jumps(const lab_jumps *jumps, size_t jump, double half)
{
    const lab_jump *own = &jumps->items[jump];
    carom_lab_window free = {-INFINITY, INFINITY};
    for (size_t i = jump; i > 0 && isinf(free.from); i--) {
        const lab_jump *other = &jumps->items[i - 1];
        free.from = other->size > SLIGHT * own->size ? other->to + reach_of(other, half) : free.from;
    }
    for (size_t i = jump + 1; i < jumps->count && isinf(free.to); i++) {
        const lab_jump *other = &jumps->items[i];
        free.to = other->size > SLIGHT * own->size ? other->from - reach_of(other, half) : free.to;
    }
    return free;
}

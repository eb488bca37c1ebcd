/* Wild readings, such as a sonar's lost echoes or a click beside the body. */
#include "track.h"

#include <math.h>

enum {
    LONGEST_BURST = 10
};

typedef struct {
    const double *time;
    double *values;
    size_t *known; /* the samples that are not gaps */
    size_t count;  /* of those */
    double noise;
} channel_view;

/* How far a sample is from the line through two others. */
static double miss(const channel_view *view, size_t sample, size_t a, size_t b)
{
    const double share = (view->time[sample] - view->time[a]) / (view->time[b] - view->time[a]);
    return fabs(view->values[sample] - view->values[a] - share * (view->values[b] - view->values[a]));
}

/* Whether the `length` samples from `burst` on leap away from the path and back. The path is given by two
 * samples on each side. At a true corner, the chord across it misses those outer samples by as much as it
 * misses the corner. */
static bool is_burst(const channel_view *view, const size_t left[2], const size_t *burst, size_t length)
{
    const size_t *right = burst + length;
    const double bend = fmax(miss(view, left[0], left[1], right[0]), miss(view, right[1], left[1], right[0]));
    const double leap =
        fmin(miss(view, burst[0], left[1], right[0]), miss(view, right[-1], left[1], right[0]));
    /* A longer burst needs a clearer leap. */
    if (!(leap > (2 + (double)length / 2) * bend + 5 * view->noise)) {
        return false;
    }
    /* A ball's hop leaves the chord too, but by degrees. */
    const double edge =
        fmax(miss(view, burst[0], left[1], right[0]), miss(view, right[-1], left[1], right[0]));
    for (size_t i = 1; i + 1 < length; i++) {
        if (miss(view, burst[i], left[1], right[0]) > 1.1 * edge + 5 * view->noise) {
            return false;
        }
    }
    return true;
}

/* Returns how many samples it took out, from the middle of the channel. */
static size_t drop_bursts(channel_view *view)
{
    size_t *known = view->known;
    size_t kept = 2;
    for (size_t i = 2; i < view->count;) {
        const size_t *left = known + kept - 2;
        const bool departs = miss(view, known[i], left[0], left[1]) > 5 * view->noise;
        size_t length = 0;
        for (size_t n = 1; departs && length == 0 && n <= LONGEST_BURST && i + n + 2 <= view->count; n++) {
            length = is_burst(view, left, known + i, n) ? n : 0;
        }
        if (length == 0) {
            known[kept++] = known[i++];
        }
        for (; length > 0; length--) {
            view->values[known[i++]] = NAN;
        }
    }
    const size_t dropped = view->count - kept;
    view->count = kept;
    return dropped;
}

static double speed_after(const channel_view *view, size_t place)
{
    const size_t *at = view->known + place;
    return fabs(view->values[at[1]] - view->values[at[0]]) / (view->time[at[1]] - view->time[at[0]]);
}

/* A burst at an end of the channel has a path on one side only. It must leap far faster than the bodies ever
 * move. */
static size_t drop_wild_ends(const channel_view *view, size_t reach, double top_speed)
{
    size_t first = 0;
    size_t end = view->count;
    for (size_t i = 0; i < reach; i++) {
        first = speed_after(view, i) > top_speed ? i + 1 : first;
        end = speed_after(view, view->count - 2 - i) > top_speed ? view->count - 1 - i : end;
    }
    for (size_t i = 0; i < view->count; i++) {
        view->values[view->known[i]] = i < first || i >= end ? NAN : view->values[view->known[i]];
    }
    return first + view->count - end;
}

static channel_view view_of(lab_track *track, size_t channel, size_t *known)
{
    channel_view view = {.time = track->time, .values = track->values[channel]};
    for (size_t i = 0; i < track->count; i++) {
        known[view.count] = i;
        view.count += isnan(view.values[i]) ? 0U : 1U;
    }
    view.known = known;
    return view;
}

size_t lab_drop_outliers(lab_track *track, const double *noise, size_t *known)
{
    /* A logger spreads one wild position over several velocities. */
    const size_t reach = track->velocities ? 8 : 5;
    size_t dropped = 0;
    double top_speed = 0;
    for (size_t c = 0; c < track->channels; c++) {
        channel_view view = view_of(track, c, known);
        view.noise = noise[c];
        /* One burst can hide another that is close to it. */
        for (size_t found = view.count >= 5, pass = 0; found > 0 && pass < 3; pass++) {
            found = drop_bursts(&view);
            dropped += found;
        }
        for (size_t i = reach; i + reach + 1 < view.count; i++) {
            top_speed = fmax(top_speed, speed_after(&view, i));
        }
    }
    for (size_t c = 0; c < track->channels && top_speed > 0; c++) {
        const channel_view view = view_of(track, c, known);
        dropped += view.count > 4 * reach ? drop_wild_ends(&view, reach, 4 * top_speed) : 0;
    }
    return dropped;
}

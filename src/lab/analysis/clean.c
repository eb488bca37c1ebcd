/* Mending the faults of a sensor: rounded times, wild readings and dropped frames. */
#include "track.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_NOISE_SAMPLES = 20000
};

#define MEDIAN_OF_BELL 0.6745 /* half of all normal errors are smaller than this many deviations */

/* ---- Noise ---- */

/* Slides a list of the last `size` samples that are not gaps on by one. False at the end. */
static bool slide(const double *values, size_t count, size_t *next, size_t *last, size_t size)
{
    while (*next < count && isnan(values[*next])) {
        ++*next;
    }
    if (*next == count) {
        return false;
    }
    for (size_t i = 1; i < size; i++) {
        last[i - 1] = last[i];
    }
    last[size - 1] = (*next)++;
    return true;
}

/* The scatter of one sample about a smooth curve. The third divided difference is zero for any parabola, so
 * it holds only noise. Its median ignores impacts. A body at rest may repeat one reading, which says nothing
 * about the noise. */
static double noise_of(const double *time, const double *values, size_t count, double *scratch)
{
    const size_t stride = 1 + count / MOST_NOISE_SAMPLES;
    size_t found = 0;
    size_t at[4] = {0};
    double largest = 0;
    for (size_t next = 0, seen = 1; slide(values, count, &next, at, 4); seen++) {
        largest = fmax(largest, fabs(values[at[3]]));
        if (seen < 4 || seen % stride != 0) {
            continue;
        }
        double sum = 0;
        double squares = 0;
        for (size_t i = 0; i < 4; i++) {
            double product = 1;
            for (size_t j = 0; j < 4; j++) {
                product *= j != i ? time[at[i]] - time[at[j]] : 1;
            }
            sum += (values[at[i]] - values[at[0]]) / product;
            squares += 1 / (product * product);
        }
        const bool still = values[at[1]] == values[at[0]] && sum == 0 && values[at[3]] == values[at[0]];
        if (!still && isfinite(sum / sqrt(squares))) {
            scratch[found++] = fabs(sum) / sqrt(squares);
        }
    }
    /* Exact velocities differ only across their impacts. */
    const bool noisy = found >= 5 && (found * stride > count / 4 || found > 100);
    return fmax(noisy ? lab_median(scratch, found) / MEDIAN_OF_BELL : 0, 1e-12 * largest);
}

/* The scatter that comes from writing the values with the few decimals that they have. */
static double rounding_of(const double *values, size_t count)
{
    double step = 1;
    for (size_t i = 0; i < count && step > 1e-8; i++) {
        while (step > 1e-8 && fabs(values[i] / step - round(values[i] / step)) > 1e-6) {
            step /= 10;
        }
    }
    return step > 1e-8 ? step / sqrt(12) : 0;
}

/* The scatter that comes from counting whole pixels or an encoder's steps, or 0. Then most changes in the
 * stride are one step, up or down. */
static double graininess_of(const double *values, size_t count, double *scratch)
{
    size_t found = 0;
    size_t rises = 0;
    size_t at[3] = {0};
    for (size_t next = 0, seen = 1; found < MOST_NOISE_SAMPLES && slide(values, count, &next, at, 3);
         seen++) {
        const double change = values[at[2]] - 2 * values[at[1]] + values[at[0]];
        if (seen >= 3 && fabs(change) > 1e-9 * fabs(values[at[1]])) {
            scratch[found++] = fabs(change);
            rises += change > 0;
        }
    }
    const double step = lab_median(scratch, found);
    size_t steps = 0;
    for (size_t i = 0; i < found; i++) {
        steps += fabs(scratch[i] - step) < 1e-3 * step;
    }
    const bool both_ways = 4 * rises > found && 4 * rises < 3 * found;
    return steps >= 12 && 2 * steps > found && both_ways ? step / sqrt(12) : 0;
}

/* How far the body moves between samples, or its speed: the median, where that is not 0. */
static double usual_step(const lab_track *track, size_t channel, double *scratch)
{
    const double *values = track->values[channel];
    size_t found = 0;
    size_t at[2] = {0};
    for (size_t next = 0, seen = 0; slide(values, track->count, &next, at, 2); seen++) {
        const double step = fabs(values[at[1]] - (track->velocities ? 0 : values[at[0]]));
        if (seen > 0 && seen % (1 + track->count / MOST_NOISE_SAMPLES) == 0 && step > 0) {
            scratch[found++] = step;
        }
    }
    return found > 0 ? lab_median(scratch, found) : 0;
}

/* ---- Rounded times ---- */

/* Times such as 0.033, 0.067 and 0.100 are those of an even clock, written with too few decimals. */
static void even_out_times(lab_track *track)
{
    const size_t count = track->count;
    const double last_digit = sqrt(12) * rounding_of(track->time, count);
    const double start = track->time[0];
    const double step = (track->time[count - 1] - start) / (double)(count - 1);
    double worst = 0;
    for (size_t i = 0; i < count; i++) {
        worst = fmax(worst, fabs(track->time[i] - start - step * (double)i));
    }
    if (worst > 0.1 * last_digit && worst < last_digit && last_digit < 0.5 * step) {
        for (size_t i = 1; i + 1 < count; i++) {
            track->time[i] = start + step * (double)i;
        }
    }
}

/* ---- All of them ---- */

/* `least_noise` is the scatter below which a blip is not worth mending. */
static void find_noise(lab_track *track, double *least_noise, double *scratch)
{
    for (size_t c = 0; c < track->channels; c++) {
        const double grain = graininess_of(track->values[c], track->count, scratch);
        track->noise[c] = fmax(grain, noise_of(track->time, track->values[c], track->count, scratch));
        track->rounding[c] = fmax(grain, rounding_of(track->values[c], track->count));
        /* A short track may show less noise than it has. */
        const double likely = track->noise[c] * (1 + 10 / (double)track->count);
        least_noise[c] =
            fmax(fmax(likely, 0.5 * track->rounding[c]), fmax(0.02 * usual_step(track, c, scratch), 1e-100));
    }
}

bool lab_track_clean(lab_track *track, lab_repairs *repairs)
{
    double *scratch = malloc((track->count + 1) * sizeof *scratch);
    size_t *known = malloc((track->count + 1) * sizeof *known);
    const bool done = scratch != NULL && known != NULL;
    *repairs = (lab_repairs){0};
    if (done && track->count > 3) {
        double least_noise[MOST_CHANNELS] = {0};
        even_out_times(track);
        find_noise(track, least_noise, scratch);
        repairs->outliers = lab_drop_outliers(track, least_noise, known);
        if (repairs->outliers > 0) {
            find_noise(track, least_noise, scratch);
        }
        if (!track->velocities) {
            repairs->frames = lab_mend_frames(track, least_noise, scratch, &repairs->first_frame);
        }
    }
    free(scratch);
    free(known);
    return done;
}

/* The fits on both sides of an impact, and the contact that lies between them. */
#include "impact.h"

#include <math.h>

#define ALLOWED_BIAS 0.001 /* of the change of velocity */
#define CLEAR_OF_NOISE 2.5 /* standard errors */

static double fitted_along(const lab_impact *impact, int side, const double *direction, double time,
                           bool slope)
{
    double sum = 0;
    for (size_t c = 0; c < impact->track->channels; c++) {
        sum += direction[c] *
               lab_fit_at(&impact->sides[side].fits[c], impact->sides[side].fits[c].terms, time, slope);
    }
    return sum;
}

static double sample_along(const lab_track *track, const double *direction, size_t sample)
{
    double sum = 0;
    for (size_t c = 0; c < track->channels; c++) {
        sum += direction[c] * track->values[c][sample];
    }
    return sum;
}

/* The paths before and after cross at the middle of the contact, whatever the force was like. The samples
 * round that corner fall short of it by an amount that gives the contact's length: for a force that rises and
 * falls evenly over 2 h, by change * (h - s)³ / (6 h²) at a time s from the middle. Returns h. */
static double time_by_positions(lab_impact *impact, double earliest, double latest)
{
    const lab_track *track = impact->track;
    double direction[MOST_CHANNELS];
    const double change =
        lab_change_of(impact->sides[BEFORE].velocity, impact->sides[AFTER].velocity, direction);
    for (int i = 0; i < 3 && change > 0; i++) {
        const double apart = fitted_along(impact, AFTER, direction, impact->time, false) -
                             fitted_along(impact, BEFORE, direction, impact->time, false);
        impact->time = fmin(latest, fmax(earliest, impact->time - apart / change));
    }
    double noise = 0;
    for (size_t c = 0; c < track->channels; c++) {
        noise = hypot(noise, direction[c] * track->noise[c]);
    }
    impact->time_error = noise / change;
    double half = 4 * noise / change;
    const size_t next = lab_track_index(track, impact->time);
    for (int side = BEFORE; side <= AFTER; side++) {
        size_t sample = side == BEFORE ? next - 1 : next;
        while (sample < track->count && isnan(sample_along(track, direction, sample))) {
            sample = side == BEFORE ? sample - 1 : sample + 1;
        }
        if (sample >= track->count) {
            continue;
        }
        const double time = track->time[sample];
        const double away = fabs(time - impact->time);
        const double shortfall =
            sample_along(track, direction, sample) - fitted_along(impact, side, direction, time, false);
        double length = away + 6 * shortfall / change;
        double standard_error = noise;
        for (size_t c = 0; c < track->channels; c++) {
            const lab_fit *fit = &impact->sides[side].fits[c];
            standard_error =
                hypot(standard_error, direction[c] * lab_fit_error(fit, fit->terms, time, false));
        }
        if (shortfall > CLEAR_OF_NOISE * standard_error && shortfall > ALLOWED_BIAS * change * away) {
            for (int i = 0; i < 8; i++) {
                length = away + cbrt(6 * shortfall / change * length * length);
            }
            half = fmax(half, length);
        }
    }
    return half;
}

/* With f the share of the change that is done, the contact's middle leaves equal areas under f and over it,
 * and the area under f (1 - f) is at least 0.22 of its half-length for any likely force. Returns that
 * half-length. */
static double time_by_velocities(lab_impact *impact, double earliest, double latest)
{
    const lab_track *track = impact->track;
    double direction[MOST_CHANNELS];
    lab_change_of(impact->sides[BEFORE].velocity, impact->sides[AFTER].velocity, direction);
    double done = 0;
    double spread = 0;
    double last_time = earliest;
    double last = 0;
    impact->time_error = 0;
    for (size_t i = lab_track_index(track, earliest); i < track->count && track->time[i] <= latest; i++) {
        const double time = track->time[i];
        const double start = fitted_along(impact, BEFORE, direction, time, false);
        const double share = (sample_along(track, direction, i) - start) /
                             (fitted_along(impact, AFTER, direction, time, false) - start);
        if (isfinite(share)) {
            done += (share + last) / 2 * (time - last_time);
            spread += (share * (1 - share) + last * (1 - last)) / 2 * (time - last_time);
            /* A change that falls between two samples could have come at any time between them. */
            impact->time_error = fmax(impact->time_error, (share - last) * (time - last_time) / sqrt(12));
            last = share;
            last_time = time;
        }
    }
    impact->time = fmin(latest, fmax(earliest, last_time - done));
    return fmax(0, 4.5 * spread);
}

double lab_find_contact(lab_impact *impact, double earliest, double latest)
{
    return (impact->track->velocities ? time_by_velocities : time_by_positions)(impact, earliest, latest);
}

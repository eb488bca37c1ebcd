/* The motion under a steady force, fitted to one channel of a track: a parabola for positions, or a line for
 * velocities. What a ball's known drag adds to that is taken off the samples, and put back in the values. */
#include "track.h"

#include "least_squares.h"

#include <math.h>
#include <string.h>

#define OUTLIER 4.5          /* standard deviations from the fit to the other samples */
#define NOISE_AS_SAMPLES 4.0 /* what the track's noise counts for, beside a fit's own residuals */

/* The samples of one fit, and the sums that least squares needs. */
typedef struct {
    const double *time;
    const double *values;
    lab_range range;
    lab_air air;
    double level; /* taken off first, so that a far origin costs no digits */
    double sums[2 * MOST_TERMS - 1];
    double moments[MOST_TERMS];
    size_t outliers[MOST_OUTLIERS];
    size_t outlier_count;
} sample_set;

size_t lab_steady_terms(const lab_track *track)
{
    return track->velocities ? 2 : 3;
}

/* What the drag adds to a channel's value or its slope: the integrals of -k v |v|. */
static double air_at(const lab_air *air, double time, bool slope)
{
    if (air->drag == 0) {
        return 0;
    }
    const double a = air->acceleration;
    const double v = air->velocity + a * (time - air->time);
    const double force = -air->drag * v * fabs(v);
    return slope && air->velocities   ? force
           : slope || air->velocities ? force * v / (3 * a)
                                      : force * v * v / (12 * a * a);
}

static double value_of(const sample_set *set, size_t sample)
{
    return set->values[sample] - air_at(&set->air, set->time[sample], false);
}

static bool is_used(const sample_set *set, size_t sample)
{
    bool used = !isnan(set->values[sample]);
    for (size_t i = 0; i < set->outlier_count; i++) {
        used = used && set->outliers[i] != sample;
    }
    return used;
}

static void sum_samples(sample_set *set, lab_fit *fit)
{
    fit->count = 0;
    memset(set->sums, 0, sizeof set->sums);
    memset(set->moments, 0, sizeof set->moments);
    for (size_t i = set->range.first; i < set->range.end; i++) {
        if (!is_used(set, i)) {
            continue;
        }
        const double value = value_of(set, i);
        set->level = fit->count++ == 0 ? value : set->level;
        const double u = (set->time[i] - fit->middle) / fit->half_span;
        double power = 1;
        for (size_t p = 0; p < 2 * MOST_TERMS - 1; p++, power *= u) {
            set->sums[p] += power;
            if (p < MOST_TERMS) {
                set->moments[p] += power * (value - set->level);
            }
        }
    }
}

static lab_fit least_squares(sample_set *set, size_t terms)
{
    const lab_range range = set->range;
    lab_fit fit = {.half_span = 1, .air = set->air};
    if (range.first >= range.end) {
        return fit;
    }
    fit.middle = (set->time[range.first] + set->time[range.end - 1]) / 2;
    fit.half_span = range.end - range.first > 1 ? set->time[range.end - 1] - fit.middle : 1;
    sum_samples(set, &fit);
    const size_t wanted = terms + (fit.count >= terms + 2);
    fit.terms = orthonormal_basis(fit.basis, set->sums, wanted < fit.count ? wanted : fit.count);
    for (size_t k = 0; k < fit.terms; k++) {
        for (size_t p = 0; p <= k; p++) {
            fit.weights[k] += fit.basis[k][p] * set->moments[p];
        }
    }
    fit.weights[0] += fit.terms > 0 ? set->level / fit.basis[0][0] : 0;
    fit.has_next = fit.terms > terms;
    fit.terms -= fit.has_next;
    return fit;
}

typedef struct {
    double squares; /* about the steady force */
    size_t worst;   /* the sample whose removal would lower them most */
    double worst_squares;
    double closer_squares; /* about all the terms */
    double neighbours;     /* the sum of the products of those that are next to each other */
} residuals;

static residuals residuals_of(const sample_set *set, const lab_fit *fit)
{
    residuals found = {0};
    double last = 0;
    for (size_t i = set->range.first; i < set->range.end; i++) {
        if (!is_used(set, i)) {
            continue;
        }
        const double u = (set->time[i] - fit->middle) / fit->half_span;
        double residual = value_of(set, i);
        double freedom = 1; /* 1 less the sample's leverage */
        for (size_t k = 0; k < fit->terms; k++) {
            const double term = fit->basis[k][0] + u * (fit->basis[k][1] + u * fit->basis[k][2]);
            residual -= fit->weights[k] * term;
            freedom -= term * term;
        }
        found.squares += residual * residual;
        if (freedom > 1e-6 && residual * residual > found.worst_squares * freedom) {
            found.worst = i;
            found.worst_squares = residual * residual / freedom;
        }
        const double *next = fit->basis[fit->terms];
        residual -= fit->weights[fit->terms] * (next[0] + u * (next[1] + u * (next[2] + u * next[3])));
        found.closer_squares += residual * residual;
        found.neighbours += residual * last;
        last = residual;
    }
    return found;
}

/* The drag is worked out from the velocities of a fit without it. A body that hardly speeds up or slows down
 * has a steady drag, which the fit holds already. */
static sample_set samples_of(const lab_track *track, size_t channel, lab_range range)
{
    sample_set set = {.time = track->time, .values = track->values[channel], .range = range};
    if (track->drag != 0) {
        const lab_fit plain = least_squares(&set, lab_steady_terms(track));
        const double velocity = lab_velocity(track, &plain, plain.terms, plain.middle);
        const double gain =
            lab_velocity(track, &plain, plain.terms, plain.middle + plain.half_span) - velocity;
        if (fabs(gain) > 0.001 * fabs(velocity) + 1e-9) {
            set.air =
                (lab_air){track->drag, plain.middle, velocity, gain / plain.half_span, track->velocities};
        }
    }
    return set;
}

double lab_fit_squares(const lab_track *track, size_t channel, lab_range range)
{
    sample_set set = samples_of(track, channel, range);
    const lab_fit fit = least_squares(&set, lab_steady_terms(track));
    return residuals_of(&set, &fit).squares;
}

static double variance_of(double squares, double spare, double noise)
{
    return (fmax(0, squares) + NOISE_AS_SAMPLES * noise * noise) / (spare + NOISE_AS_SAMPLES);
}

lab_fit lab_fit_channel(const lab_track *track, size_t channel, lab_range range)
{
    sample_set set = samples_of(track, channel, range);
    const double noise = track->noise[channel];
    lab_fit fit = least_squares(&set, lab_steady_terms(track));
    residuals found = residuals_of(&set, &fit);
    while (set.outlier_count < MOST_OUTLIERS && fit.count >= fit.terms + 3 + 3 * set.outlier_count &&
           found.worst_squares > OUTLIER * OUTLIER *
                                     fmax(noise * noise, (found.squares - found.worst_squares) /
                                                             (double)(fit.count - fit.terms - 1))) {
        set.outliers[set.outlier_count++] = found.worst;
        fit = least_squares(&set, lab_steady_terms(track));
        found = residuals_of(&set, &fit);
    }
    fit.curve_kept = 1;
    fit.outlier_count = set.outlier_count;
    memcpy(fit.outliers, set.outliers, sizeof fit.outliers);
    const double spare = (double)(fit.count - fit.terms - fit.has_next);
    fit.error = sqrt(variance_of(found.closer_squares, spare, noise));
    if (spare > 0 && found.closer_squares > 0) {
        /* Residuals that follow each other, as after a logger's smoothing, average out more slowly. Chance
         * alone gives a correlation of about 1 / sqrt(count). */
        const double correlation =
            fmin(0.95, fmax(0, found.neighbours / found.closer_squares - 1 / sqrt((double)fit.count)));
        fit.scatter = sqrt(found.closer_squares / spare);
        fit.error *= sqrt((1 + correlation) / (1 - correlation));
    }
    return fit;
}

static double term_at(const lab_fit *fit, size_t term, double time, bool slope)
{
    const double *c = fit->basis[term];
    const double u = (time - fit->middle) / fit->half_span;
    return slope ? (c[1] + u * (2 * c[2] + u * 3 * c[3])) / fit->half_span
                 : c[0] + u * (c[1] + u * (c[2] + u * c[3]));
}

double lab_fit_at(const lab_fit *fit, size_t terms, double time, bool slope)
{
    assert(terms <= MOST_TERMS);
    double sum = air_at(&fit->air, time, slope);
    for (size_t k = 0; k < terms; k++) {
        sum += fit->weights[k] * term_at(fit, k, time, slope);
    }
    return sum;
}

double lab_fit_error(const lab_fit *fit, size_t terms, double time, bool slope)
{
    double squares = 0;
    for (size_t k = 0; k < terms; k++) {
        squares += term_at(fit, k, time, slope) * term_at(fit, k, time, slope);
    }
    return fit->error * sqrt(squares);
}

double lab_velocity(const lab_track *track, const lab_fit *fit, size_t terms, double time)
{
    return lab_fit_at(fit, terms, time, !track->velocities);
}

double lab_velocity_error(const lab_track *track, const lab_fit *fit, size_t terms, double time)
{
    return lab_fit_error(fit, terms, time, !track->velocities);
}

double lab_fit_transient(const lab_track *track, size_t channel, lab_range range, const lab_fit *fit,
                         lab_transient force, double *error)
{
    sample_set set = {.values = track->values[channel], .outlier_count = fit->outlier_count};
    memcpy(set.outliers, fit->outliers, sizeof set.outliers);
    double overlaps[MOST_TERMS] = {0};
    double along = 0;
    double length = 0;
    for (size_t i = range.first; i < range.end; i++) {
        const double time = track->time[i];
        const double shape = exp((force.start - time) / force.decay);
        if (shape > 1e-9 && is_used(&set, i)) {
            along += shape * (set.values[i] - lab_fit_at(fit, fit->terms, time, false));
            length += shape * shape;
            for (size_t k = 0; k < fit->terms; k++) {
                overlaps[k] += shape * term_at(fit, k, time, false);
            }
        }
    }
    /* Only the part of the shape that the fit cannot follow tells anything. */
    double velocity = track->velocities ? 1 : -1 / force.decay;
    for (size_t k = 0; k < fit->terms; k++) {
        const double followed = overlaps[k] * (k + 1 == fit->terms ? fit->curve_kept : 1);
        length -= followed * overlaps[k];
        velocity -= followed * term_at(fit, k, force.start, !track->velocities);
    }
    *error = length > 1e-9 ? fit->error * fabs(velocity) / sqrt(length) : 0;
    return length > 1e-9 ? velocity * along / length : 0;
}

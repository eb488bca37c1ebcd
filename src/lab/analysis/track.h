/* The motion of one or two bodies against time, and what mends and fits it. runs.h has the whole method. */
#ifndef CAROM_LAB_TRACK_H
#define CAROM_LAB_TRACK_H

#include <carom/lab.h>

#include <assert.h>

enum {
    MOST_CHANNELS = 4
};

/* The sides of an impact. */
enum {
    BEFORE,
    AFTER
};

/* A channel is one coordinate of one body: body * axes + axis. */
typedef struct {
    size_t count;
    size_t bodies;
    size_t axes; /* 1 in a line, 2 in a plane */
    size_t channels;
    bool velocities; /* or else positions */
    bool in_pixels;
    double mass[2];                 /* kg, or 0 */
    double *time;                   /* s, rising */
    double *values[MOST_CHANNELS];  /* NaN in a gap */
    double noise[MOST_CHANNELS];    /* the scatter of one sample */
    double rounding[MOST_CHANNELS]; /* the most of that which rounding could explain */
    double drag;                    /* k, where the air slows a ball by k v²; 0 unless it is clear */
    double drag_error;              /* its standard error */
} lab_track;

/* An empty track with room for so many samples, in one block for the caller to free. NULL for want of memory.
 */
lab_track *lab_track_create(size_t bodies, size_t axes, size_t room);

/* The first sample at or after this time, or `count`. */
size_t lab_time_index(const double *times, size_t count, double time);
size_t lab_track_index(const lab_track *track, double time);

/* The samples from `first` up to `end`. */
typedef struct {
    size_t first;
    size_t end;
} lab_range;

/* The samples between two times, both included. */
lab_range lab_range_of(const lab_track *track, double from, double to);

/* Writes the direction of a change of velocity, over all channels, and returns its size. */
double lab_change_of(const double *before, const double *after, double *direction);

/* A running weighted mean, by Welford's method. Start from {0}. */
typedef struct {
    double mean; /* first, to sort by */
    double count;
    double weight;
    double weight_squared;
    double misses; /* the weighted squares about the mean */
} lab_mean;

void lab_add_to_mean(lab_mean *sums, double value, double weight);
/* For qsort, of doubles or of structs that start with one. */
int lab_compare_doubles(const void *a, const void *b);
/* Reorders the values. */
double lab_median(double *values, size_t count);

/* ---- clean.c ---- */

typedef struct {
    size_t outliers;    /* readings that became gaps */
    size_t frames;      /* dropped or repeated; the times after each have moved by one frame */
    double first_frame; /* s */
} lab_repairs;

/* Also finds the track's noise and rounding. False if there is not enough memory. */
bool lab_track_clean(lab_track *track, lab_repairs *repairs);

/* ---- outliers.c ---- */

/* Turns them into gaps, and returns how many there were. `noise` is each channel's, and `known` is scratch
 * with room for every sample. */
size_t lab_drop_outliers(lab_track *track, const double *noise, size_t *known);

/* ---- frames.c ---- */

/* Moves the times after each by one frame. Returns how many there were, and sets *first to the time of the
 * first. `noise` is each channel's, and `missing` is scratch with room for every sample. */
size_t lab_mend_frames(lab_track *track, const double *noise, double *missing, double *first);

/* ---- fit.c ---- */

enum {
    MOST_TERMS = 4,
    MOST_OUTLIERS = 8
};

/* The drag on a body whose velocity changes about steadily. */
typedef struct {
    double drag; /* or 0 for none */
    double time;
    double velocity; /* at that time */
    double acceleration;
    bool velocities; /* as in its track */
} lab_air;

/* It is held as a sum of polynomials that are orthogonal over the samples. Leaving off the last terms then
 * gives the best fit of a lower degree, and the terms' errors are independent. */
typedef struct {
    size_t count;  /* of samples that are neither gaps nor outliers */
    size_t terms;  /* of the steady force, or fewer if the samples cannot give them all */
    bool has_next; /* one term more was found too, which shows whether the force is steady */
    double middle;
    double half_span;
    double basis[MOST_TERMS][MOST_TERMS]; /* each term's powers of (t - middle) / half_span */
    double weights[MOST_TERMS];
    double
        scatter;  /* of the samples about all the terms found, or 0 if there are no more samples than terms */
    double error; /* the standard error of each weight */
    double curve_kept; /* the share of the last steady term that its weight still holds */
    lab_air air;
    size_t outliers[MOST_OUTLIERS];
    size_t outlier_count;
} lab_fit;

size_t lab_steady_terms(const lab_track *track);

/* Least squares, less the samples that are far from the fit to the others. */
lab_fit lab_fit_channel(const lab_track *track, size_t channel, lab_range range);
/* The sum of the squared misses of a plain least-squares fit. */
double lab_fit_squares(const lab_track *track, size_t channel, lab_range range);

/* The value, or else the slope, of the first `terms` terms. */
double lab_fit_at(const lab_fit *fit, size_t terms, double time, bool slope);
/* Its standard error. */
double lab_fit_error(const lab_fit *fit, size_t terms, double time, bool slope);

/* The velocity that the first `terms` terms of a channel's fit give at this time, and its standard error. */
double lab_velocity(const lab_track *track, const lab_fit *fit, size_t terms, double time);
double lab_velocity_error(const lab_track *track, const lab_fit *fit, size_t terms, double time);

/* A force that dies away from `start` on, as exp(-t / decay). */
typedef struct {
    double start;
    double decay;
} lab_transient;

/* How the velocity at its start changes if the fit allows for such a force too, and the standard error of
 * that. */
double lab_fit_transient(const lab_track *track, size_t channel, lab_range range, const lab_fit *fit,
                         lab_transient force, double *error);

#endif

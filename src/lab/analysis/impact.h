/* Finding the impacts in a track: its velocity jumps, the windows on either side of one, the fits in them,
 * and the velocities that they give. */
#ifndef CAROM_LAB_IMPACT_H
#define CAROM_LAB_IMPACT_H

#include "track.h"

/* ---- row_sums.c ---- */

/* The rows in which every channel is known, or can be filled in from close by. */
typedef struct {
    const lab_track *track;
    size_t count;
    double *time;
    /* Each holds the sum over the rows before. Velocities are first summed into positions. */
    double *time_sums;
    double *place_sums[MOST_CHANNELS];
} lab_row_sums;

/* The caller frees rows->time. False if there is not enough memory. */
bool lab_sum_rows(const lab_track *track, lab_row_sums *rows);

typedef struct {
    double time;
    double place[MOST_CHANNELS]; /* from where the track starts */
    double velocity[MOST_CHANNELS];
    double error; /* for samples with a noise of 1 */
} lab_stretch;

/* The mean velocity over the rows from `first` to `last`: from the mean of one half to that of the other. */
lab_stretch lab_stretch_of(const lab_row_sums *rows, size_t first, size_t last);

/* ---- jumps.c ---- */

typedef struct {
    /* Most of the change comes between these times. */
    double from;
    double to;
    double crossing; /* of the straight paths before and after */
    bool sharp;      /* within a sample or two */
    double size;     /* of the change of velocity, over all channels */
    /* Rough velocities, for each channel. */
    double before[MOST_CHANNELS];
    double after[MOST_CHANNELS];
} lab_jump;

typedef struct {
    lab_jump *items; /* in time order. The owner frees them. */
    size_t count;
} lab_jumps;

/* False if there is not enough memory. */
bool lab_find_jumps(const lab_track *track, lab_jumps *jumps);

/* ---- windows.c ---- */

/* In both, `half` is half the length of the contact. */

/* The time between the jumps on either side of this one. Slight ones, such as a cart's wobble, do not count.
 */
carom_lab_window lab_time_between_jumps(const lab_jumps *jumps, size_t jump, double half);
/* Grows a window away from the impact at `time`, within `free`, for as long as the motion in it stays steady.
 * `change` is the impact's change of velocity. */
lab_range lab_choose_window(const lab_track *track, double time, int side, lab_range free, double half,
                            double change);

/* ---- contact.c ---- */

typedef struct {
    lab_range range;

    lab_fit fits[MOST_CHANNELS];
    double time; /* that the fits are carried to */
    double velocity[MOST_CHANNELS];
    double error[MOST_CHANNELS];
} lab_side;

typedef struct {
    const lab_track *track;
    double time;
    double time_error;
    double contact; /* s */
    lab_side sides[2];
} lab_impact;

/* Sets the time of the impact, which lies between these two, and its error. Returns half the length of the
 * contact. */
double lab_find_contact(lab_impact *impact, double earliest, double latest);

/* ---- impact.c ---- */

/* The fewest samples that a window must hold. */
size_t lab_fewest_samples(const lab_track *track);

/* Each of these returns false if a window has too few samples, and then *short_side is that side. */

/* Chooses the windows round one of the jumps, and fits them. */
bool lab_fit_impact(lab_impact *impact, const lab_track *track, const lab_jumps *jumps, size_t jump,
                    int *short_side);
/* Fits the windows that the user chose. */
bool lab_fit_impact_in(lab_impact *impact, const lab_track *track, const carom_lab_window windows[2],
                       int *short_side);

#endif

/* Frames that a video dropped or repeated. */
#include "track.h"

#include <math.h>
#include <string.h>

enum {
    FRAME_FLANK = 5 /* samples on each side of a dropped frame that are looked at */
};

/* The squared misses of parabolas through some rows, over the noise's, if the times from row `split` on are
 * moved. */
static double misfit_with_shift(const lab_track *track, lab_range rows, size_t split, double shift,
                                const double *noise)
{
    double time[2 * FRAME_FLANK];
    lab_track part = {.count = rows.end - rows.first, .time = time};
    for (size_t i = rows.first; i < rows.end; i++) {
        time[i - rows.first] = track->time[i] + (i >= split ? shift : 0);
    }
    double misfit = 0;
    for (size_t c = 0; c < track->channels; c++) {
        part.values[0] = track->values[c] + rows.first;
        misfit += lab_fit_squares(&part, 0, (lab_range){0, part.count}) / (noise[c] * noise[c]);
    }
    return misfit;
}

/* The distance from the row before to this one, as a multiple of that in the intervals on either side. NaN if
 * noise would hide a dropped frame, or an impact would mimic one. */
static double stride_ratio(const lab_track *track, size_t row, const double *noise)
{
    double along = 0;
    double size = 0;
    double turn = 0;
    for (size_t c = 0; c < track->channels; c++) {
        const double *x = track->values[c] + row;
        const double usual = (x[-1] - x[-2] + x[1] - x[0]) / 2 / noise[c];
        const double own = (x[0] - x[-1]) / noise[c];
        const double change = (x[1] - x[0] - x[-1] + x[-2]) / noise[c];
        turn += isnan(usual) ? 0 : change * change;
        along += isnan(usual) ? 0 : usual * own;
        size += isnan(usual) ? 0 : usual * usual;
    }
    return size > 16 && turn < size ? along / size : NAN;
}

/* How much better the motion round this row fits with the shift than without; 0 unless it then fits well. An
 * impact may spoil one side, so lopsided stretches are tried too. */
static double gain_from_shift(const lab_track *track, size_t row, double shift, const double *noise)
{
    static const size_t flanks[][2] = {{FRAME_FLANK, FRAME_FLANK}, {2, FRAME_FLANK}, {FRAME_FLANK, 2}};
    for (size_t i = 0; i < sizeof flanks / sizeof *flanks; i++) {
        if (row < flanks[i][0] || row + flanks[i][1] > track->count) {
            continue;
        }
        const lab_range rows = {row - flanks[i][0], row + flanks[i][1]};
        const double shifted = misfit_with_shift(track, rows, row, shift, noise);
        if (shifted < 2.5 * (double)((rows.end - rows.first - 3) * track->channels)) {
            const double gain = misfit_with_shift(track, rows, row, 0, noise) - shifted;
            return gain > 25 ? gain : 0;
        }
    }
    return 0;
}

/* A video that drops a frame shows every body moving twice as far as it should, and one that repeats a frame
 * shows them standing still. Writes the time that is missing before each row: one frame's, or minus that, or
 * 0. */
static void find_missing_times(const lab_track *track, const double *noise, double *missing)
{
    double last_gain = 0;
    memset(missing, 0, track->count * sizeof *missing);
    for (size_t row = 2; row + 1 < track->count; row++) {
        const double excess = stride_ratio(track, row, noise) - 1;
        const double frame = track->time[row] - track->time[row - 1];
        const bool is_even = fabs(track->time[row + 1] - track->time[row - 2] - 3 * frame) < 0.15 * frame;
        const double shift = copysign(frame, excess);
        const double gain =
            is_even && fabs(fabs(excess) - 1) < 0.6 ? gain_from_shift(track, row, shift, noise) : 0;
        if (gain > last_gain) {
            missing[row - 1] = 0;
            missing[row] = shift;
        }
        last_gain = gain;
    }
}

size_t lab_mend_frames(lab_track *track, const double *noise, double *missing, double *first)
{
    find_missing_times(track, noise, missing);
    size_t found = 0;
    double shift = 0;
    size_t kept = 0;
    for (size_t row = 0; row < track->count; row++) {
        if (missing[row] != 0 && found++ == 0) {
            *first = track->time[row];
        }
        shift += missing[row];
        track->time[kept] = track->time[row] + shift;
        for (size_t c = 0; c < track->channels; c++) {
            track->values[c][kept] = track->values[c][row];
        }
        kept += missing[row] >= 0;
    }
    track->count = kept;
    return found;
}

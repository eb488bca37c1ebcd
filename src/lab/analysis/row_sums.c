/* Running sums over a track, which give the mean velocity of any stretch at once. */
#include "impact.h"

#include <math.h>
#include <stdlib.h>

/* Writes the channel with its short gaps bridged, such as those of two sensors that take turns. */
static void bridge_gaps(const lab_track *track, const double *values, double *bridged)
{
    size_t known = 0;
    size_t first = 0;
    size_t last = 0;
    for (size_t i = 0; i < track->count; i++) {
        bridged[i] = values[i];
        if (!isnan(values[i])) {
            first = known++ == 0 ? i : first;
            last = i;
        }
    }
    const double longest = 2.5 * (double)(last - first) / (double)known;
    for (size_t from = first, to = first + 1; to <= last; to++) {
        if (isnan(values[to])) {
            continue;
        }
        for (size_t i = from + 1; i < to && (double)(to - from) <= longest && 3 * known < 2 * (last - first);
             i++) {
            const double share = (track->time[i] - track->time[from]) / (track->time[to] - track->time[from]);
            bridged[i] = values[from] + share * (values[to] - values[from]);
        }
        from = to;
    }
}

bool lab_sum_rows(const lab_track *track, lab_row_sums *rows)
{
    const size_t room = track->count + 1;
    *rows = (lab_row_sums){.track = track, .time = calloc((track->channels + 2) * room, sizeof *rows->time)};
    if (rows->time == NULL) {
        return false;
    }
    rows->time_sums = rows->time + room;
    for (size_t c = 0; c < track->channels; c++) {
        rows->place_sums[c] = rows->time + (c + 2) * room;
        bridge_gaps(track, track->values[c], rows->place_sums[c] + 1);
    }
    double last[MOST_CHANNELS] = {0};
    double place[MOST_CHANNELS] = {0};
    for (size_t i = 0; i < track->count; i++) {
        bool whole = true;
        for (size_t c = 0; c < track->channels; c++) {
            whole = whole && !isnan(rows->place_sums[c][i + 1]);
        }
        if (!whole) {
            continue;
        }
        const size_t row = rows->count++;
        rows->time[row] = track->time[i];
        rows->time_sums[row + 1] = rows->time_sums[row] + (track->time[i] - rows->time[0]);
        for (size_t c = 0; c < track->channels; c++) {
            const double value = rows->place_sums[c][i + 1];
            if (row > 0) {
                place[c] += track->velocities
                                ? (value + last[c]) / 2 * (rows->time[row] - rows->time[row - 1])
                                : value - last[c];
            }
            last[c] = value;
            rows->place_sums[c][row + 1] = rows->place_sums[c][row] + place[c];
        }
    }
    return true;
}

lab_stretch lab_stretch_of(const lab_row_sums *rows, size_t first, size_t last)
{
    const size_t end = last + 1;
    const size_t half = (end - first) / 2;
    const double *sums = rows->time_sums;
    const double span = sums[end] - sums[end - half] - (sums[first + half] - sums[first]);
    lab_stretch part = {.time = (rows->time[first] + rows->time[last]) / 2,
                        .error = rows->track->velocities ? 1 / sqrt((double)(last - first))
                                                         : sqrt(2 * (double)half) / span};
    for (size_t c = 0; c < rows->track->channels; c++) {
        sums = rows->place_sums[c];
        part.place[c] = (sums[end] - sums[first]) / (double)(end - first);
        part.velocity[c] = (sums[end] - sums[end - half] - (sums[first + half] - sums[first])) / span;
    }
    return part;
}

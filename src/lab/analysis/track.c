#include "track.h"

#include <math.h>
#include <stdlib.h>

lab_track *lab_track_create(size_t bodies, size_t axes, size_t room)
{
    assert(bodies * axes >= 1 && bodies * axes <= MOST_CHANNELS);
    lab_track *track = malloc(sizeof *track + (1 + bodies * axes) * room * sizeof(double));
    if (track != NULL) {
        *track = (lab_track){
            .bodies = bodies, .axes = axes, .channels = bodies * axes, .time = (double *)(track + 1)};
        for (size_t c = 0; c < track->channels; c++) {
            track->values[c] = track->time + (1 + c) * room;
        }
    }
    return track;
}

size_t lab_time_index(const double *times, size_t count, double time)
{
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (times[middle] < time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t lab_track_index(const lab_track *track, double time)
{
    return lab_time_index(track->time, track->count, time);
}

double lab_change_of(const double *before, const double *after, double *direction)
{
    double size = 0;
    for (size_t c = 0; c < MOST_CHANNELS; c++) {
        size += (after[c] - before[c]) * (after[c] - before[c]);
    }
    size = sqrt(size);
    for (size_t c = 0; c < MOST_CHANNELS; c++) {
        direction[c] = size > 0 ? (after[c] - before[c]) / size : 0;
    }
    return size;
}

lab_range lab_range_of(const lab_track *track, double from, double to)
{
    const size_t first = lab_track_index(track, from);
    const size_t end = lab_track_index(track, nextafter(to, INFINITY));
    return (lab_range){first, end > first ? end : first};
}

int lab_compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double lab_median(double *values, size_t count)
{
    if (count == 0) {
        return NAN;
    }
    qsort(values, count, sizeof *values, lab_compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

void lab_add_to_mean(lab_mean *sums, double value, double weight)
{
    if (weight > 0) {
        const double miss = value - sums->mean;
        sums->count++;
        sums->misses += miss * miss * weight * (sums->weight / (sums->weight + weight));
        sums->weight += weight;
        sums->weight_squared += weight * weight;
        sums->mean += miss * (weight / sums->weight);
    }
}

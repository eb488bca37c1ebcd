/* A ball's track that has only the tops and the floor hits. The heights give e, and the times check it. */
#include "search.h"

#include <math.h>

#define LEVEL_FLOOR 0.2 /* how far the floor hits may differ, as a share of the first top's height */

typedef struct {
    const lab_track *track;
    size_t first_top; /* 0 or 1; every second sample from there is a top */
    size_t end;       /* of the samples that go up and down by turns */
    double up;        /* 1, or -1 for a sensor that looks down */
    double floor;
    double floor_error;
} zigzag;

static double height_of(const zigzag *path, size_t sample)
{
    return path->up * (path->track->values[0][sample] - path->floor);
}

/* The time from a top down to the floor. A top's own time is vague, so the whole flight is used where it is
 * there. */
static double fall_time(const zigzag *path, size_t top)
{
    const size_t from = top > 0 ? top - 1 : top;
    const size_t to = top + 1 < path->end ? top + 1 : top;
    return (path->track->time[to] - path->track->time[from]) / (double)(to - from);
}

/* A video's frames miss the floor, and always on the same side. So the floor is at the lowest hit, give or
 * take their spread. */
static void find_floor(zigzag *path)
{
    double lowest = INFINITY;
    double sum = 0;
    double count = 0;
    for (size_t i = 1 - path->first_top; i < path->end; i += 2) {
        lowest = fmin(lowest, height_of(path, i));
        sum += height_of(path, i);
        count++;
    }
    path->floor = path->up * lowest;
    path->floor_error = (sum / count - lowest) / count;
}

/* Whether the samples go up and down by turns, from one floor to lower and lower tops. The last few may be
 * lost in noise. */
static bool is_zigzag(const lab_track *track, size_t first_top, zigzag *path)
{
    const double *y = track->values[0];
    *path = (zigzag){track, first_top, 2, y[first_top] > y[1 - first_top] ? 1 : -1, 0, 0};
    for (size_t i = 2; i < track->count; path->end = ++i) {
        const bool is_lower =
            i % 2 != first_top || path->up * (y[i - 2] - y[i]) > -0.02 * fabs(y[i] - y[i - 1]);
        if (!((y[i] - y[i - 1]) * (y[i - 1] - y[i - 2]) < 0 && is_lower)) {
            break;
        }
    }
    find_floor(path);
    for (size_t i = 0; i < track->count; i++) {
        const bool is_top = i % 2 == first_top && i < path->end;
        if (!is_top && !(fabs(height_of(path, i)) < LEVEL_FLOOR * height_of(path, first_top))) {
            return false;
        }
    }
    return first_top + 2 < path->end && 2 * path->end > track->count;
}

static double by_heights(const zigzag *path, size_t top)
{
    return sqrt(height_of(path, top) / height_of(path, top - 2));
}

/* How far the falls' times are from those that the heights predict: the root mean square, in seconds. */
static double disagreement(const zigzag *path)
{
    double squares = 0;
    double count = 0;
    for (size_t top = path->first_top + 2; top < path->end; top += 2) {
        const double miss = by_heights(path, top) * fall_time(path, top - 2) - fall_time(path, top);
        squares += miss * miss;
        count++;
    }
    return sqrt(squares / count);
}

bool lab_add_turning_points(carom_lab *lab, lab_search *search, carom_error *error)
{
    const lab_track *track = search->track;
    zigzag path;
    if (track->bodies != 1 || track->velocities || track->count < 3 ||
        !(is_zigzag(track, 0, &path) || is_zigzag(track, 1, &path))) {
        return true;
    }
    lab_add_finding(search->findings, _("The track has only the tops and the floor hits. e comes from the "
                                        "heights, and the flight times check it."));
    const double timing = disagreement(&path);
    for (size_t top = path.first_top + 2; top < path.end; top += 2) {
        lab_run run = lab_heights_run(height_of(&path, top - 2), height_of(&path, top), track->mass[0]);
        run.number = (uint32_t)(top / 2);
        run.shown.time = track->time[top - 1];
        const double by_floor = by_heights(&path, top) / 2 * path.floor_error *
                                (1 / height_of(&path, top) - 1 / height_of(&path, top - 2));
        run.shown.uncertainty = fmax(1e-9, hypot(by_floor, timing / fall_time(&path, top - 2) / 2));
        if (track->in_pixels) {
            lab_forget_scale(&run);
        }
        lab_check_uncertainty(&run);
        if (!lab_add_run(lab, run, error)) {
            return false;
        }
    }
    return true;
}

/* A rough look at a body's track: enough to tell which bodies move, and which two of them collide. */
#include "roles.h"

#include "../../analysis/track.h"

#include <math.h>

/* ---- Sampling ---- */

static double time_at(lab_numbers clock, size_t row)
{
    return clock.values != NULL ? lab_number_at(clock, row) : (double)row;
}

size_t lab_first_axis(const lab_body_columns *body)
{
    const size_t *axes = body->axes;
    return axes[0] != NO_COLUMN ? axes[0] : axes[1] != NO_COLUMN ? axes[1] : axes[2];
}

double lab_read_axis(const carom_lab_sheet *sheet, const lab_numbers axes[3], size_t axis, size_t row)
{
    const bool lost = sheet->from_cameras && lab_number_at(axes[0], row) == 0 &&
                      lab_number_at(axes[1], row) == 0 && lab_number_at(axes[2], row) == 0;
    return lost ? NAN : lab_number_at(axes[axis], row);
}

static bool read_point(const carom_lab_sheet *sheet, const lab_numbers *axes, size_t row, double *point)
{
    for (size_t axis = 0; axis < 3; axis++) {
        point[axis] = axes[axis].values != NULL ? lab_read_axis(sheet, axes, axis, row) : 0;
    }
    return !isnan(point[0] + point[1] + point[2]);
}

static void measure_extents(lab_path *path)
{
    for (size_t axis = 0; axis < 3; axis++) {
        double sum = 0;
        double squares = 0;
        for (size_t i = 0; i < path->count; i++) {
            const double away = path->value[i][axis] - path->value[0][axis];
            sum += away;
            squares += away * away;
        }
        const double count = fmax(1, (double)path->count);
        path->extents[axis] = sqrt(fmax(0, squares - sum * sum / count) / count);
    }
}

void lab_sample_path(const carom_lab_sheet *sheet, const lab_body_columns *columns, lab_path *path)
{
    const lab_numbers clock = lab_numbers_of(sheet, columns->clock, QUANTITY_TIME);
    lab_numbers axes[3];
    size_t rows = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        const bool filled =
            columns->axes[axis] != NO_COLUMN && sheet->columns[columns->axes[axis]].numbers > 0;
        axes[axis] = lab_numbers_of(sheet, filled ? columns->axes[axis] : NO_COLUMN,
                                    columns->velocities ? QUANTITY_SPEED : QUANTITY_LENGTH);
        rows = axes[axis].count > rows ? axes[axis].count : rows;
    }
    size_t end = 0;
    for (size_t row = 0; row < rows && !(end > 0 && time_at(clock, row) < time_at(clock, end - 1)); row++) {
        end = isnan(time_at(clock, row)) ? end : row + 1;
    }
    path->count = 0;
    path->velocities = columns->velocities;
    const size_t stride = end / PATH_POINTS + 1;
    for (size_t row = 0; row < end && path->count < PATH_POINTS;) {
        const double time = time_at(clock, row);
        const bool taken = time > (path->count > 0 ? path->time[path->count - 1] : -INFINITY) &&
                           read_point(sheet, axes, row, path->value[path->count]);
        path->time[path->count] = time;
        path->count += taken;
        row += taken ? stride : 1;
    }
    measure_extents(path);
}

double lab_path_extent(const lab_path *path)
{
    return hypot(hypot(path->extents[0], path->extents[1]), path->extents[2]);
}

/* Even steps of time that several paths all cover. */
typedef struct {
    double from;
    double to;
    size_t count;
} time_grid;

static time_grid narrowed(time_grid grid, const lab_path *path)
{
    if (path->count < 2) {
        return (time_grid){0};
    }
    grid = (time_grid){fmax(grid.from, path->time[0]), fmin(grid.to, path->time[path->count - 1]),
                       path->count < grid.count ? path->count : grid.count};
    return grid.from < grid.to && grid.count >= 2 ? grid : (time_grid){0};
}

static time_grid grid_of(const lab_path *a, const lab_path *b)
{
    return narrowed(narrowed((time_grid){-INFINITY, INFINITY, PATH_POINTS}, a), b);
}

static double value_on(const lab_path *path, time_grid grid, size_t step, size_t axis)
{
    const double time = grid.from + (grid.to - grid.from) * (double)step / (double)(grid.count - 1);
    const size_t found = lab_time_index(path->time, path->count - 1, time);
    const size_t i = found > 0 ? found : 1;
    const double share = (time - path->time[i - 1]) / (path->time[i] - path->time[i - 1]);
    return path->value[i - 1][axis] + share * (path->value[i][axis] - path->value[i - 1][axis]);
}

/* ---- Collisions ---- */

/* The change of velocity from the `span` steps before each point to those after it, in any unit. */
typedef struct {
    double at[PATH_POINTS][3];
    double usual; /* the median size */
    double most;
} pushes;

static double dot(const double *a, const double *b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static void find_pushes(const lab_path *path, time_grid grid, size_t span, pushes *found)
{
    double sizes[PATH_POINTS];
    *found = (pushes){0};
    for (size_t i = span; i + span < grid.count; i++) {
        for (size_t axis = 0; axis < 3; axis++) {
            const double before = value_on(path, grid, i - span, axis);
            const double after = value_on(path, grid, i + span, axis);
            found->at[i][axis] =
                path->velocities ? after - before : after - 2 * value_on(path, grid, i, axis) + before;
        }
        sizes[i - span] = sqrt(dot(found->at[i], found->at[i]));
        found->most = fmax(found->most, sizes[i - span]);
    }
    found->usual = lab_median(sizes, grid.count - 2 * span);
}

/* Whether the push stands clear of the noise and is over soon, unlike that of gravity. */
static bool is_sudden(const pushes *found, size_t i, size_t reach, size_t count)
{
    const double square = dot(found->at[i], found->at[i]);
    const double before = i >= reach ? dot(found->at[i - reach], found->at[i]) : 0;
    const double after = i + reach < count ? dot(found->at[i + reach], found->at[i]) : 0;
    return sqrt(square) > fmax(4 * found->usual, 0.15 * found->most) &&
           fmax(fabs(before), fabs(after)) < 0.6 * square;
}

bool lab_paths_collide(const lab_path *a, const lab_path *b)
{
    const time_grid grid = grid_of(a, b);
    pushes found[2];
    /* A long span sees through noise and a soft contact, and a short one finds an impact near another. */
    for (size_t span = grid.count / 12 + 1;
         span > 0 && 2 * span + 2 < grid.count && a->velocities == b->velocities; span /= 2) {
        const size_t reach = a->velocities ? 2 * span + 1 : span + (span == 1);
        find_pushes(a, grid, span, &found[0]);
        find_pushes(b, grid, span, &found[1]);
        for (size_t i = span; i + span < grid.count; i++) {
            const double sizes[] = {sqrt(dot(found[0].at[i], found[0].at[i])),
                                    sqrt(dot(found[1].at[i], found[1].at[i]))};
            if (dot(found[0].at[i], found[1].at[i]) < -0.8 * sizes[0] * sizes[1] &&
                fmax(sizes[0], sizes[1]) < 50 * fmin(sizes[0], sizes[1]) &&
                is_sudden(&found[0], i, reach, grid.count) && is_sudden(&found[1], i, reach, grid.count)) {
                return true;
            }
        }
    }
    return false;
}

/* ---- A centre of mass ---- */

bool lab_path_is_between(const lab_path *path, const lab_path *a, const lab_path *b)
{
    const time_grid grid = narrowed(grid_of(a, b), path);
    /* The least squares of (path - b) against (a - b), each about its mean. */
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (size_t axis = 0; axis < 3 && grid.count > 0; axis++) {
        double sums[2] = {0};
        for (size_t i = 0; i < grid.count; i++) {
            const double origin = value_on(b, grid, i, axis);
            const double x = value_on(a, grid, i, axis) - origin;
            const double y = value_on(path, grid, i, axis) - origin;
            sums[0] += x;
            sums[1] += y;
            xx += x * x;
            xy += x * y;
            yy += y * y;
        }
        xx -= sums[0] * sums[0] / (double)grid.count;
        xy -= sums[0] * sums[1] / (double)grid.count;
        yy -= sums[1] * sums[1] / (double)grid.count;
    }
    const double share = xy / xx;
    return share > -0.02 && share < 1.02 && yy - share * xy < 0.02 * 0.02 * xx;
}

#include "speeds.h"

#include "formatted_number.h"

#include <stdio.h>

/* In rms speeds of the lightest balls. One in 8,000 is expected beyond it. */
#define TOP_SPEED 3.0

static speed_group *group_of(speed_histogram *histogram, const carom_ball_def *ball)
{
    const bool second = histogram->group_count == 2 && ball->mass != histogram->groups[0].masses[0];
    return &histogram->groups[second];
}

/* In the frame that is in use. */
static double speed_squared(const viewport *view, const carom_ball_def *ball)
{
    const carom_vec2 velocity = vec2_sub(ball->velocity, view->camera.velocity);
    return vec2_dot(velocity, velocity);
}

/* Returns the least mass in kg. */
static double find_groups(speed_histogram *histogram, const viewport *view)
{
    speed_group *groups = histogram->groups;
    size_t masses = 0;
    size_t seen = 0;
    double lightest = CAROM_MAX_MASS;
    double energy = 0;
    for (size_t i = 0; i < carom_world_ball_count(view_world(view)); i++) {
        const carom_ball_def ball = view_ball(view, i);
        if (ball.fixed) {
            continue;
        }
        if (masses < 3 && ball.mass != groups[0].masses[0] && ball.mass != groups[1].masses[0] &&
            masses++ < 2) {
            groups[masses - 1] =
                (speed_group){.first = i, .kind = seen % 2, .masses = {ball.mass}, .mass_count = 1};
        }
        lightest = ball.mass < lightest ? ball.mass : lightest;
        energy += ball.mass * speed_squared(view, &ball) / 2;
        seen++;
    }
    histogram->group_count = masses > 2 ? 1 : masses;
    groups[0].mass_count = masses > 2 ? 0 : groups[0].mass_count;
    histogram->thermal = seen > 0 ? energy / (double)seen : 0;
    return lightest;
}

void speeds_count(speed_histogram *histogram, const viewport *view)
{
    *histogram = (speed_histogram){0};
    const double lightest = find_groups(histogram, view);
    const size_t balls = view->sandbox->population.count;
    const double top = TOP_SPEED * sqrt(2 * histogram->thermal / lightest);
    const double range = top > 1e-9 ? top : 1;
    histogram->bin_width = number_round_below(range / clamp(sqrt((double)balls), 6, 30));
    histogram->bin_count = (size_t)fmin(ceil(range / histogram->bin_width), SPEED_BINS);

    const bool mixed = histogram->groups[0].mass_count == 0;
    const size_t stride = (balls / SPEED_MASSES + 1) | 1U; /* Odd, since the two kinds take turns. */
    const double last = (double)histogram->bin_count - 1;
    for (size_t i = 0; i < carom_world_ball_count(view_world(view)); i++) {
        const carom_ball_def ball = view_ball(view, i);
        if (ball.fixed) {
            continue;
        }
        speed_group *group = group_of(histogram, &ball);
        if (mixed && group->count % stride == 0 && group->mass_count < SPEED_MASSES) {
            group->masses[group->mass_count++] = ball.mass;
        }
        const double squared = speed_squared(view, &ball);
        const double bin = sqrt(squared) / histogram->bin_width;
        group->count++;
        group->rms += squared;
        group->bins[(size_t)(bin < last ? bin : last)]++;
    }
    for (speed_group *group = histogram->groups; group < histogram->groups + histogram->group_count;
         group++) {
        group->rms = sqrt(group->rms / (double)group->count);
    }
}

/* The share above v is exp(-m v² / 2kT), and the density is m v / kT times that. */
static double expected(const speed_histogram *histogram, const speed_group *group, double speed, bool density)
{
    if (histogram->thermal <= 0) {
        return !density && speed <= 0 ? (double)group->count : 0;
    }
    double sum = 0;
    for (size_t i = 0; i < group->mass_count; i++) {
        const double slope = group->masses[i] * speed / histogram->thermal;
        sum += (density ? slope : 1) * exp(-slope * speed / 2);
    }
    return (double)group->count * sum / (double)group->mass_count;
}

double speeds_expected_above(const speed_histogram *histogram, const speed_group *group, double speed)
{
    return expected(histogram, group, speed, false);
}

double speeds_expected_density(const speed_histogram *histogram, const speed_group *group, double speed)
{
    return expected(histogram, group, speed, true);
}

/* Programs read the headings, so they are not translated. */
void speeds_write_csv(const viewport *view, csv_writer *csv)
{
    speed_histogram histogram;
    speeds_count(&histogram, view);
    const speed_group *end = histogram.groups + histogram.group_count;
    const bool from_centre = centre_frame_is_in_use(view);
    csv_text(csv, from_centre ? "speed in centre-of-mass frame from (m/s)" : "from (m/s)");
    csv_text(csv, from_centre ? "speed in centre-of-mass frame to (m/s)" : "to (m/s)");
    for (const speed_group *group = histogram.groups; group < end; group++) {
        for (int is_expected = 0; is_expected < 2; is_expected++) {
            char column[64];
            const char *what = is_expected ? "expected" : "balls";
            snprintf(column, sizeof column, "%s of %g kg", what, group->masses[0]);
            csv_text(csv, histogram.group_count > 1 ? column : what);
        }
    }
    csv_end_row(csv);
    for (size_t bin = 0; bin < histogram.bin_count; bin++) {
        const bool last = bin + 1 == histogram.bin_count;
        const double from = (double)bin * histogram.bin_width;
        const double to = (double)(bin + 1) * histogram.bin_width;
        csv_number(csv, from);
        csv_number(csv, last ? INFINITY : to);
        for (const speed_group *group = histogram.groups; group < end; group++) {
            csv_number(csv, group->bins[bin]);
            csv_number(csv, speeds_expected_above(&histogram, group, from) -
                                (last ? 0 : speeds_expected_above(&histogram, group, to)));
        }
        csv_end_row(csv);
    }
}

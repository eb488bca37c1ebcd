/* Series of runs: which are of different things, and which of their runs are outliers. */
#include "runs.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Differences in e. */
#define PLAIN_GAP 0.05 /* between repeated runs: more than two groups differ by with one ball */
#define LONE_GAP 0.12  /* where one side is a single run, whose scatter is not known */
#define BY_SPEED 0.2   /* the most that one ball's e changes when the log of its speed changes by 1 */

#define CLEAR_OF_SCATTER 4.0 /* standard errors */
#define OUTLIER 9.0          /* median misses, which is 6 standard deviations */

enum {
    FEWEST_FOR_OUTLIER = 3,
    MOST_FOR_OUTLIER = 1000 /* among more runs, one hardly moves the mean */
};

/* ---- Belonging and names ---- */

static bool is_of_series(const carom_lab *lab, const lab_group *group, size_t series)
{
    const lab_group *first = &lab->groups[lab->series[series].group];
    return strcmp(group->series, first->series) == 0 && strcmp(group->source.text, first->source.text) == 0;
}

void lab_join_series(carom_lab *lab)
{
    const size_t index = lab->run_count - 1;
    lab_run *run = &lab->runs[index];
    size_t series = index > 0 && run[-1].group == run->group ? run[-1].series : 0;
    while (series < lab->series_count && series + 1 < CAROM_LAB_MAX_SERIES &&
           !is_of_series(lab, &lab->groups[run->group], series)) {
        series++;
    }
    if (series == lab->series_count) {
        lab->series[lab->series_count++] = (lab_run_series){run->group, {index, index}};
    }
    lab->series[series].runs.end = lab->run_count;
    run->series = series;
}

carom_lab_text lab_series_name(const carom_lab *lab, size_t series)
{
    if (series + 1 == CAROM_LAB_MAX_SERIES) {
        carom_lab_text rest;
        text_copy(rest.text, sizeof rest.text, _("All the rest"));
        return rest;
    }
    const lab_group *own = &lab->groups[lab->series[series].group];
    bool needs_source = *own->series == '\0';
    for (size_t i = 0; i < lab->series_count; i++) {
        needs_source =
            needs_source || strcmp(lab->groups[lab->series[i].group].source.text, own->source.text) != 0;
    }
    carom_lab_text name;
    snprintf(name.text, sizeof name.text, "%s%s%s",
             !needs_source               ? ""
             : *own->source.text != '\0' ? own->source.text
                                         : _("Typed numbers"),
             needs_source && *own->series != '\0' ? ", " : "", text_shown(own->series).text);
    return name;
}

/* ---- Series that differ ---- */

/* Of some counted runs. */
typedef struct {
    lab_mean e;        /* first, to sort by */
    lab_mean variance; /* the runs' own */
    lab_mean speed;    /* NaN if one is not known */
} summary;

static void add_to(summary *sums, const carom_lab_run *run)
{
    lab_add_to_mean(&sums->e, run->restitution, 1);
    lab_add_to_mean(&sums->variance, fmax(0, run->uncertainty * run->uncertainty), 1);
    lab_add_to_mean(&sums->speed, run->approach_speed, 1);
}

/* How much of a difference in e two speeds could explain. Nothing, if one is not known. */
static double allowed_by_speeds(double one, double other)
{
    return fmax(0, BY_SPEED * fabs(log(one / other)));
}

static bool differ(const summary *a, const summary *b)
{
    const double scatter = (a->e.misses + b->e.misses) / fmax(1, a->e.count + b->e.count - 2);
    /* Like runs share much of their uncertainty, so their mean is no surer than one of them. */
    const double error =
        sqrt(fmax(scatter / a->e.count + scatter / b->e.count, a->variance.mean + b->variance.mean));
    const double least =
        fmax(a->e.count > 1 && b->e.count > 1 ? PLAIN_GAP : LONE_GAP, CLEAR_OF_SCATTER * error);
    return a->e.count > 0 && b->e.count > 0 &&
           fabs(a->e.mean - b->e.mean) >
               fmax(least, PLAIN_GAP + allowed_by_speeds(a->speed.mean, b->speed.mean));
}

bool lab_series_differ(const carom_lab *lab, carom_lab_experiment experiment)
{
    summary series[CAROM_LAB_MAX_SERIES] = {0};
    for (size_t i = 0; i < lab->run_count && lab->series_count > 1; i++) {
        const lab_run *run = &lab->runs[i];
        if (run->shown.counted && lab_experiment_of(lab, run) == experiment) {
            add_to(&series[run->series], &run->shown);
        }
    }
    qsort(series, lab->series_count, sizeof *series, lab_compare_doubles);
    /* Single runs in a series each, as from a whole class, may be no more than the scatter of one ball. So a
     * single run must stand clear of its neighbour. */
    for (size_t low = 0; low < lab->series_count; low++) {
        bool neighbours = true;
        for (size_t high = low + 1; high < lab->series_count; high++) {
            if ((neighbours || fmin(series[low].e.count, series[high].e.count) > 1) &&
                differ(&series[low], &series[high])) {
                return true;
            }
            neighbours = neighbours && series[high].e.count == 0;
        }
    }
    return false;
}

bool carom_lab_runs_differ(const carom_lab *lab, size_t first, size_t count, size_t other_first,
                           size_t other_count)
{
    const lab_range ranges[] = {{first, first + count}, {other_first, other_first + other_count}};
    summary sums[CAROM_LAB_EXPERIMENT_COUNT][2] = {0};
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = ranges[side].first; i < ranges[side].end; i++) {
            if (lab->runs[i].shown.counted) {
                add_to(&sums[lab_experiment_of(lab, &lab->runs[i])][side], &lab->runs[i].shown);
            }
        }
    }
    bool any = false;
    for (size_t each = 0; each < CAROM_LAB_EXPERIMENT_COUNT; each++) {
        any = any || differ(&sums[each][0], &sums[each][1]);
    }
    return any;
}

/* ---- Outliers ---- */

static bool could_be_outlier(const lab_run *run)
{
    return (run->shown.kind == CAROM_LAB_HEIGHTS || run->shown.kind == CAROM_LAB_TRIAL) &&
           (run->shown.counted || (run->warnings & WARNING_BIT(WARN_OUTLIER)) != 0);
}

static void mark(carom_lab *lab, lab_run *run, bool outlier)
{
    lab_run marked = *run;
    marked.shown.counted = !outlier;
    marked.warnings =
        (run->warnings & ~WARNING_BIT(WARN_OUTLIER)) | (outlier ? WARNING_BIT(WARN_OUTLIER) : 0);
    lab_replace_result(lab, run, &marked);
}

static void flag_among(carom_lab *lab, lab_run *const *runs, size_t count)
{
    double values[MOST_FOR_OUTLIER];
    double speeds[MOST_FOR_OUTLIER];
    for (size_t i = 0; i < count; i++) {
        values[i] = runs[i]->shown.restitution;
        speeds[i] = fmax(0, runs[i]->shown.approach_speed);
    }
    const double usual = lab_median(values, count);
    const double speed = lab_median(speeds, count);
    for (size_t i = 0; i < count; i++) {
        values[i] = fabs(values[i] - usual);
    }
    const double least = fmax(LONE_GAP, OUTLIER * lab_median(values, count));
    bool far[MOST_FOR_OUTLIER];
    size_t outliers = 0;
    for (size_t i = 0; i < count; i++) {
        const carom_lab_run *run = &runs[i]->shown;
        far[i] = fabs(run->restitution - usual) > least + allowed_by_speeds(run->approach_speed, speed);
        outliers += far[i];
    }
    /* Outliers are few. More are a part of what was measured. */
    for (size_t i = 0; i < count; i++) {
        mark(lab, runs[i], far[i] && (outliers == 1 || 4 * outliers <= count));
    }
}

static void flag_in_series(carom_lab *lab, size_t series)
{
    const lab_range range = lab->series[series].runs;
    if (range.end - range.first > MOST_FOR_OUTLIER) {
        return;
    }
    for (carom_lab_experiment each = 0; each < CAROM_LAB_EXPERIMENT_COUNT; each++) {
        lab_run *runs[MOST_FOR_OUTLIER];
        size_t count = 0;
        for (lab_run *run = lab->runs + range.first; run < lab->runs + range.end; run++) {
            if (run->series == series && run->shown.experiment == each && could_be_outlier(run)) {
                runs[count++] = run;
            }
        }
        if (count >= FEWEST_FOR_OUTLIER) {
            flag_among(lab, runs, count);
        }
    }
}

void lab_flag_outliers(carom_lab *lab, size_t first, size_t end)
{
    bool done[CAROM_LAB_MAX_SERIES] = {false};
    for (size_t i = first; i < end; i++) {
        if (!done[lab->runs[i].series]) {
            done[lab->runs[i].series] = true;
            flag_in_series(lab, lab->runs[i].series);
        }
    }
}

/* The runs of each experiment together: one e, and how it changes with speed. */
#include "runs.h"

#include "formatted.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define LEAST_DOUBT 0.001 /* in a trend, no run counts as more exact than this */
#define VAST 1e60         /* bounds the weights, so that a wild number in a file overflows nothing */

enum {
    FEWEST_FOR_TREND = 4,
    LONGEST_LIST = 250 /* bytes, which leaves room in a text for the reason before it */
};

typedef struct {
    const carom_lab *lab;
    carom_lab_experiment experiment;
    size_t series;  /* or ALL_SERIES */
    lab_range runs; /* that hold them all */
} run_set;

#define ALL_SERIES SIZE_MAX

/* A run of another experiment or series is given as one that is not counted. */
static const carom_lab_run *member(run_set set, size_t index)
{
    static const carom_lab_run outsider = {.counted = false};
    const lab_run *run = &set.lab->runs[index];
    const bool in_series = set.series == ALL_SERIES || set.series == run->series;
    return in_series && lab_experiment_of(set.lab, run) == set.experiment ? &run->shown : &outsider;
}

/* ---- The mean and the trend ---- */

static bool all_have_uncertainties(run_set set)
{
    for (size_t i = set.runs.first; i < set.runs.end; i++) {
        if (member(set, i)->counted && !(member(set, i)->uncertainty > 0)) {
            return false;
        }
    }
    return true;
}

/* `extra` is a variance that is added to each run's own, or NaN for equal weights. */
static double weight_of(const carom_lab_run *run, double extra)
{
    const double variance = fmin(fmax(run->uncertainty * run->uncertainty + extra, 1 / VAST), VAST);
    return !run->counted ? 0 : isnan(extra) ? 1 : 1 / variance;
}

static lab_mean weighted_mean(run_set set, double extra)
{
    lab_mean sums = {0};
    for (size_t i = set.runs.first; i < set.runs.end; i++) {
        lab_add_to_mean(&sums, member(set, i)->restitution, weight_of(member(set, i), extra));
    }
    return sums;
}

static bool has_speed(const carom_lab_run *run)
{
    return run->counted && run->approach_speed > 0;
}

/* The slope of e against speed, or 0 unless it is beyond doubt: at about 99% by Student's t, and by enough to
 * see. */
static double clear_slope(run_set set, double extra, double slowest, double fastest)
{
    lab_mean speeds = {0};
    lab_mean values = {0};
    double together = 0;
    for (size_t i = set.runs.first; i < set.runs.end; i++) {
        const carom_lab_run *run = member(set, i);
        if (has_speed(run)) {
            const double miss = run->approach_speed - speeds.mean;
            lab_add_to_mean(&speeds, run->approach_speed, weight_of(run, extra));
            lab_add_to_mean(&values, run->restitution, weight_of(run, extra));
            together += weight_of(run, extra) * miss * (run->restitution - values.mean);
        }
    }
    if (speeds.count < FEWEST_FOR_TREND || fastest < 1.2 * slowest) {
        return 0;
    }
    const double spare = speeds.count - 2;
    const double slope = together / speeds.misses;
    const double scatter = fmax(0, values.misses - slope * together) / spare;
    /* Uncertainties that explain the scatter can be trusted. Else the scatter itself is all that there is. */
    const bool explained = !isnan(extra) && scatter < 2;
    const double threshold = explained ? 3.5 : (2.6 + 5 / spare + 19 / (spare * spare)) * sqrt(scatter);
    return fabs(slope) * sqrt(speeds.misses) > threshold && fabs(slope) * (fastest - slowest) > 0.01 ? slope
                                                                                                     : 0;
}

/* The mean speed and e in each of a few equal bands of speed. */
static void find_points(run_set set, double extra, carom_lab_result *result)
{
    double slowest = INFINITY;
    double fastest = 0;
    for (size_t i = set.runs.first; i < set.runs.end; i++) {
        const carom_lab_run *run = member(set, i);
        slowest = has_speed(run) ? fmin(slowest, run->approach_speed) : slowest;
        fastest = has_speed(run) ? fmax(fastest, run->approach_speed) : fastest;
    }
    const double slope = isfinite(fastest) ? clear_slope(set, extra, slowest, fastest) : 0;
    if (slope == 0) {
        return;
    }
    lab_mean speeds[CAROM_LAB_MAX_POINTS] = {{0}};
    lab_mean values[CAROM_LAB_MAX_POINTS] = {{0}};
    for (size_t i = set.runs.first; i < set.runs.end; i++) {
        const carom_lab_run *run = member(set, i);
        if (has_speed(run)) {
            const double share = (run->approach_speed - slowest) / (fastest - slowest);
            const size_t band = (size_t)(share * (CAROM_LAB_MAX_POINTS - 1) + 0.5);
            lab_add_to_mean(&speeds[band], run->approach_speed, weight_of(run, extra));
            lab_add_to_mean(&values[band], run->restitution, weight_of(run, extra));
        }
    }
    size_t count = 0;
    for (size_t band = 0; band < CAROM_LAB_MAX_POINTS; band++) {
        speeds[count] = speeds[band];
        values[count] = values[band];
        count += speeds[band].count > 0;
        /* A band that goes against the trend is noise, and joins the one before. */
        for (; count > 1 && (values[count - 1].mean - values[count - 2].mean) * slope < 0; count--) {
            lab_add_to_mean(&speeds[count - 2], speeds[count - 1].mean, speeds[count - 1].weight);
            lab_add_to_mean(&values[count - 2], values[count - 1].mean, values[count - 1].weight);
        }
    }
    result->point_count = count > 1 ? count : 0;
    for (size_t i = 0; i < result->point_count; i++) {
        result->points[i] = (carom_vec2){speeds[i].mean, values[i].mean};
    }
}

/* The variance that the runs' biases add to their weighted mean, beyond what they would if they were
 * independent. */
static double shared_variance(run_set set, double extra)
{
    double weight = 0;
    double sum = 0;
    double squares = 0;
    for (size_t i = set.runs.first; i < set.runs.end; i++) {
        const double own = weight_of(member(set, i), extra);
        const double part = own > 0 ? own * set.lab->runs[i].bias : 0;
        weight += own;
        sum += part;
        squares += part * part;
    }
    return fmax(0, sum * sum - squares) / (weight * weight);
}

/* Runs with uncertainties are weighted by them. Where they differ by more than those allow, the excess is
 * added to each, as DerSimonian and Laird do, so that no one run wins. Other runs give a mean and its
 * standard error. */
static carom_lab_result mean_of(run_set set)
{
    const bool weighted = all_have_uncertainties(set);
    lab_mean sums = weighted_mean(set, weighted ? 0 : NAN);
    carom_lab_result result = {.count = (size_t)sums.count, .restitution = NAN, .uncertainty = NAN};
    const double spare = sums.count - 1;
    double excess = 0;
    if (weighted && spare > 0 && sums.misses > spare) {
        const double rest = fmax(sums.weight - sums.weight_squared / sums.weight, 1e-15 * sums.weight);
        excess = (sums.misses - spare) / rest;
        result.runs_disagree = sums.misses > spare + 6 * sqrt(2 * spare) && excess > 0.005 * 0.005;
        sums = weighted_mean(set, excess);
    }
    if (sums.count > 0) {
        result.restitution = sums.mean;
        result.uncertainty = weighted    ? sqrt(1 / sums.weight + shared_variance(set, excess))
                             : spare > 0 ? sqrt(sums.misses / spare / sums.count)
                                         : NAN;
        find_points(set, weighted ? LEAST_DOUBT * LEAST_DOUBT : NAN, &result);
    }
    return result;
}

/* ---- The results ---- */

static const char *why_no_e(carom_lab_experiment experiment, uint32_t warnings)
{
    if (experiment == CAROM_LAB_EXPLOSION) {
        return _(
            "An explosion has no e, because the bodies do not approach. What it shows is the momentum and "
            "the energy.");
    }
    if ((warnings & WARNING_BIT(WARN_MINUS)) != 0) {
        return _(
            "A minus sign is probably missing. Add it, or confirm that the numbers are right as they are.");
    }
    if ((warnings & WARNING_BIT(WARN_UNCERTAIN)) != 0) {
        return _("The data cannot tell e closely enough. Move the windows to where the motion is steady, or "
                 "record again with more samples on each side of the impact.");
    }
    return _("No run is counted, so there is no e. Each one's warning says why.");
}

size_t carom_lab_series_of(const carom_lab *lab, carom_lab_experiment experiment,
                           carom_lab_series series[CAROM_LAB_MAX_SERIES])
{
    size_t count = 0;
    for (size_t i = 0; i < lab->series_count; i++) {
        const carom_lab_result own = mean_of((run_set){lab, experiment, i, lab->series[i].runs});
        if (own.count > 0) {
            series[count++] =
                (carom_lab_series){lab_series_name(lab, i), own.count, own.restitution, own.uncertainty};
        }
    }
    return count;
}

static carom_lab_result result_for_each_series(const carom_lab *lab, carom_lab_experiment experiment)
{
    carom_lab_series series[CAROM_LAB_MAX_SERIES];
    carom_lab_result result = {.restitution = NAN,
                               .uncertainty = NAN,
                               .why_no_e = _("These series differ in e by more than their scatter, as "
                                             "different balls or surfaces do, so they are not averaged."),
                               .series_count = carom_lab_series_of(lab, experiment, series)};
    char *list = result.each_e.text;
    size_t listed = 0;
    for (size_t i = 0; i < result.series_count; i++) {
        char entry[2 * sizeof(carom_lab_text)];
        text_format(entry, sizeof entry, "%.399s %.399s", series[i].name.text,
                    carom_lab_write(series[i].restitution, series[i].uncertainty).text);
        if (listed == i && strlen(list) + strlen(entry) < LONGEST_LIST) {
            text_list_add(list, sizeof result.each_e.text, entry);
            listed++;
        }
        result.count += series[i].count;
    }
    if (listed < result.series_count) {
        text_list_add(list, sizeof result.each_e.text, _("and more"));
    }
    return result;
}

carom_lab_result carom_lab_result_of(const carom_lab *lab, carom_lab_experiment experiment)
{
    carom_lab_result result = lab_series_differ(lab, experiment)
                                  ? result_for_each_series(lab, experiment)
                                  : mean_of((run_set){lab, experiment, ALL_SERIES, {0, lab->run_count}});
    uint32_t warnings = 0;
    for (const lab_run *run = lab->runs; run != NULL && run < lab->runs + lab->run_count; run++) {
        if (!run->shown.counted && lab_experiment_of(lab, run) == experiment) {
            result.left_out++;
            warnings |= run->warnings;
        }
    }
    result.experiment = experiment;
    result.why_no_e = result.count == 0 ? why_no_e(experiment, warnings) : result.why_no_e;
    return result;
}

carom_lab_result carom_lab_overall(const carom_lab *lab)
{
    size_t counted = 0;
    carom_lab_experiment chosen = CAROM_LAB_EXPERIMENT_COUNT;
    for (size_t i = 0; i < lab->run_count; i++) {
        const lab_run *run = &lab->runs[i];
        const carom_lab_experiment experiment = lab_experiment_of(lab, run);
        if (run->shown.counted && counted > 0 && experiment != chosen) {
            return (carom_lab_result){.restitution = NAN,
                                      .uncertainty = NAN,
                                      .left_out = lab->run_count,
                                      .experiment = CAROM_LAB_EXPERIMENT_COUNT,
                                      .why_no_e =
                                          _("These runs are of different experiments, so they are not "
                                            "averaged. Each experiment has its own e.")};
        }
        if (run->shown.counted || (counted == 0 && lab_run_has_result(run) && experiment < chosen)) {
            chosen = experiment;
        }
        counted += run->shown.counted;
    }
    carom_lab_result result = carom_lab_result_of(lab, chosen);
    result.left_out = lab->run_count - counted;
    return result;
}

/* Two digits of an uncertainty that starts with 1 or 2, else one; and never more than a measurement could
 * mean. */
carom_lab_text carom_lab_write(double value, double uncertainty)
{
    carom_lab_text written = {"–"};
    if (!isfinite(value)) {
        return written;
    }
    int decimals = isfinite(uncertainty) ? 1 : 3;
    double step = isfinite(uncertainty) ? 0.1 : 0.001;
    for (; isfinite(uncertainty) && decimals < 4 && uncertainty < 2.95 * step; decimals++) {
        step /= 10;
    }
    value = fabs(value) < step / 2 ? 0 : value;
    if (fabs(value) >= 1e6 || uncertainty >= 1e6) {
        text_format(written.text, sizeof written.text, "%.3g", value);
    } else if (isfinite(uncertainty) && uncertainty >= CAROM_LAB_LEAST_SHOWN) {
        text_format(written.text, sizeof written.text, "%.*f ± %.*f", decimals, value, decimals, uncertainty);
    } else {
        text_format(written.text, sizeof written.text, "%.*f", decimals, value);
    }
    return written;
}

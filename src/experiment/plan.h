/* The values that each run of an experiment gets, and a summary of what the runs gave. */
#ifndef CAROM_PLAN_H
#define CAROM_PLAN_H

#include "variable.h"

enum {
    PLAN_MOST_AXES = 16,
    PLAN_MOST_RUNS = 1000000
};

/* How many values a range has. Both ends count, and it may run downward. Fails for a step that cannot get
 * there. */
bool range_count(value_range range, double *count, carom_error *error);
/* As it would be typed: 0.3, never 0.30000000000000004. The same on every platform. */
double range_value(value_range range, uint64_t index);

typedef enum {
    AXIS_RANGE,
    AXIS_LIST,
    AXIS_RANDOM /* evenly from `range.from` to `range.to` */
} axis_kind;

/* One key and its values. */
typedef struct {
    axis_kind kind;
    scene_variable variable;
    value_range range;
    size_t count;             /* of its values; 1 if it is random */
    const double *values;     /* of a list of numbers */
    const char *const *texts; /* of any other list, each as for --set. A run's value is then an index here. */
} plan_axis;

/* Start from {.seed = ...}. A plain value, but the lists stay the caller's. */
typedef struct {
    uint64_t seed;
    size_t repeats; /* of each combination, with new draws; 0 counts as 1 */
    size_t axis_count;
    plan_axis axes[PLAN_MOST_AXES];
} experiment_plan;

/* These refuse a key that is unknown or there already, and too many runs. */
bool plan_add_range(experiment_plan *plan, const char *key, value_range range, carom_error *error);
bool plan_add_random(experiment_plan *plan, const char *key, double low, double high, carom_error *error);
/* One of `values` and `texts` is NULL. */
bool plan_add_list(experiment_plan *plan, const char *key, const double *values, const char *const *texts,
                   size_t count, carom_error *error);
bool plan_set_repeats(experiment_plan *plan, double repeats, carom_error *error);

size_t plan_runs(const experiment_plan *plan);
/* Fills in a value for each axis. The last changes fastest. A draw rests only on the seed and `run`. */
void plan_values(const experiment_plan *plan, size_t run, double *values);

/* All but the count are NaN if there are no values. */
typedef struct {
    size_t count;
    double mean;
    double deviation; /* of a sample, with n - 1; 0 for one value */
    double least;
    double greatest;
} value_summary;

/* Of `count` values that lie `stride` doubles apart, leaving out any that is not finite. */
value_summary summarise_values(const double *values, size_t count, size_t stride);

#endif

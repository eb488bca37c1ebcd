#include "plan.h"

#include "fail.h"
#include "random.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define LARGEST_EXACT_POWER 1e22 /* of ten that a double holds */
#define LARGEST_WHOLE 0x1p53

/* The least power of ten that makes both whole, or 0 if there is none. */
static double decimal_scale(double a, double b)
{
    double scale = 1;
    while (scale <= LARGEST_EXACT_POWER && (round(a * scale) / scale != a || round(b * scale) / scale != b)) {
        scale *= 10;
    }
    return scale <= LARGEST_EXACT_POWER ? scale : 0;
}

bool range_count(value_range range, double *count, carom_error *error)
{
    if (!isfinite(range.from) || !isfinite(range.to) || !(fabs(range.step) > 0)) {
        return fail(error, _("the step must be more than 0"));
    }
    if (range.step < 0 && range.from < range.to) {
        return fail(error, _("a step of %s leads away from %s"), number_show(range.step).text,
                    number_show(range.to).text);
    }
    const double size = fabs(range.step);
    const double rounding = 4 * DBL_EPSILON * fmax(fabs(range.from), fabs(range.to)) / size;
    *count = floor(fabs(range.to - range.from) / size + fmin(rounding + 1e-9, 0.25)) + 1;
    return *count > 1 || range.from == range.to ||
           fail(error, _("the step, %s, is larger than the range; give the size of a step, not their number"),
                number_show(size).text);
}

double range_value(value_range range, uint64_t index)
{
    const double step = range.to < range.from ? -fabs(range.step) : fabs(range.step);
    const double scale = decimal_scale(range.from, step);
    const double first = round(range.from * scale);
    const double gone = (double)index * round(step * scale);
    const bool is_exact = scale > 0 && fabs(first) + fabs(gone) < LARGEST_WHOLE;
    const double value = is_exact ? (first + gone) / scale : range.from + (double)index * step;
    /* A step such as 1/3 lands just beside the end. */
    const bool is_end = index > 0 && (range.to - value) / step < 1e-9;
    return (is_end ? range.to : value) + 0.0;
}

size_t plan_runs(const experiment_plan *plan)
{
    size_t runs = plan->repeats > 0 ? plan->repeats : 1;
    for (size_t i = 0; i < plan->axis_count; i++) {
        runs *= plan->axes[i].count;
    }
    return runs;
}

static bool check_runs(double runs, carom_error *error)
{
    if (isinf(runs)) {
        return fail(error, _("that makes too many runs to count; the limit is %d"), PLAN_MOST_RUNS);
    }
    return runs <= PLAN_MOST_RUNS ||
           fail(error, _("that makes %.15g runs; the limit is %d"), runs, PLAN_MOST_RUNS);
}

/* As balls.0.velocity holds balls.0.velocity.x, or itself. */
static bool holds(const char *outer, const char *inner)
{
    const size_t length = strlen(outer);
    return strncmp(outer, inner, length) == 0 && (inner[length] == '\0' || inner[length] == '.');
}

static bool check_values(const plan_axis *axis, carom_error *error)
{
    const scene_variable *variable = &axis->variable;
    const char *key = variable->key.text;
    if (axis->texts == NULL && !variable->is_number) {
        return fail(error, _("%s is not a single number, so it takes a list of values"), key);
    }
    if (axis->kind == AXIS_LIST) {
        return axis->count > 0 || fail(error, _("the list is empty"));
    }
    const value_range range = axis->range;
    if (variable->kind == QUANTITY_COUNT &&
        (range.from != floor(range.from) || range.step != floor(range.step) ||
         (axis->kind == AXIS_RANDOM && range.to != floor(range.to)))) {
        return fail(error, _("%s takes only whole numbers"), key);
    }
    const double low = fmin(range.from, range.to);
    const double high = fmax(range.from, range.to);
    /* A range may lose some runs at its ends, but lost draws would skew the rest. */
    const bool fits = axis->kind == AXIS_RANDOM ? low >= variable->least && high <= variable->most
                                                : high >= variable->least && low <= variable->most;
    return fits || fail(error, _("%s can be only from %s to %s"), key, number_show(variable->least).text,
                        number_show(variable->most).text);
}

static bool add_axis(experiment_plan *plan, const char *key, plan_axis axis, double count, carom_error *error)
{
    if (!variable_find(key, &axis.variable, error) || !check_runs((double)plan_runs(plan) * count, error)) {
        return false;
    }
    axis.count = (size_t)count;
    for (size_t i = 0; i < plan->axis_count; i++) {
        const char *other = plan->axes[i].variable.key.text;
        if (holds(other, axis.variable.key.text) || holds(axis.variable.key.text, other)) {
            return fail(error, _("%s is varied twice"), other);
        }
    }
    if (plan->axis_count == PLAN_MOST_AXES) {
        return fail(error, _("at most %d keys can be varied"), PLAN_MOST_AXES);
    }
    if (!check_values(&axis, error)) {
        return false;
    }
    plan->axes[plan->axis_count++] = axis;
    return true;
}

bool plan_add_range(experiment_plan *plan, const char *key, value_range range, carom_error *error)
{
    double count = 0;
    return range_count(range, &count, error) &&
           add_axis(plan, key, (plan_axis){AXIS_RANGE, .range = range}, count, error);
}

bool plan_add_random(experiment_plan *plan, const char *key, double low, double high, carom_error *error)
{
    return (low <= high || fail(error, _("the lower value must come first"))) &&
           add_axis(plan, key, (plan_axis){AXIS_RANDOM, .range = {low, high, 0}}, 1, error);
}

bool plan_add_list(experiment_plan *plan, const char *key, const double *values, const char *const *texts,
                   size_t count, carom_error *error)
{
    return add_axis(plan, key, (plan_axis){AXIS_LIST, .values = values, .texts = texts}, (double)count,
                    error);
}

bool plan_set_repeats(experiment_plan *plan, double repeats, carom_error *error)
{
    const size_t combinations = plan_runs(plan) / (plan->repeats > 0 ? plan->repeats : 1);
    if (!(repeats >= 1) || repeats != floor(repeats)) {
        return fail(error, _("the number of runs must be a whole number, from 1"));
    }
    if (!check_runs((double)combinations * repeats, error)) {
        return false;
    }
    plan->repeats = (size_t)repeats;
    return true;
}

static double draw(const plan_axis *axis, random_source *source)
{
    const value_range range = axis->range;
    const bool is_whole = axis->variable.kind == QUANTITY_COUNT;
    const double value = random_between(source, range.from, range.to + is_whole);
    return fmin(is_whole ? floor(value) : value, range.to);
}

void plan_values(const experiment_plan *plan, size_t run, double *values)
{
    /* Mixed twice, so that neighbouring seeds and runs share no draws. */
    random_source source = {random_bits(&(random_source){plan->seed}) + run};
    source.state = random_bits(&source);
    size_t stride = plan_runs(plan);
    for (size_t i = 0; i < plan->axis_count; i++) {
        const plan_axis *axis = &plan->axes[i];
        stride /= axis->count;
        const size_t index = run / stride % axis->count;
        values[i] = axis->kind == AXIS_RANDOM  ? draw(axis, &source)
                    : axis->kind == AXIS_RANGE ? range_value(axis->range, index)
                    : axis->texts != NULL      ? (double)index
                                               : axis->values[index];
    }
}

value_summary summarise_values(const double *values, size_t count, size_t stride)
{
    value_summary summary = {0, NAN, NAN, NAN, NAN};
    double mean = 0;
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        const double value = values[i * stride];
        if (isfinite(value)) { /* Welford's method */
            const double off = value - mean;
            mean += off / (double)++summary.count;
            squares += off * (value - mean);
            summary.least = fmin(summary.least, value);
            summary.greatest = fmax(summary.greatest, value);
        }
    }
    if (summary.count > 0) {
        summary.mean = mean;
        summary.deviation = sqrt(squares / fmax(1, (double)summary.count - 1));
    }
    return summary;
}

/* `carom sweep SCENE --vary KEY=FROM:TO:STEP --until EVENT --measure PATH` */
#include "fail.h"
#include "outputs.h"
#include "set.h"
#include "sweep_rows.h"
#include "sweep_set.h"
#include "sweep_variants.h"
#include "typed_plan.h"

#include <stdlib.h>
#include <string.h>

#define OF_DRAWS (OPTION_BIT(OPTION_RUNS) | OPTION_BIT(OPTION_SEED))
#define OF_AN_EXPERIMENT                                                                        \
    (OPTION_BIT(OPTION_VARY) | OPTION_BIT(OPTION_RANDOM) | OF_DRAWS | OPTION_BIT(OPTION_TIME) | \
     OPTION_BIT(OPTION_UNTIL) | OPTION_BIT(OPTION_MEASURE))

enum {
    USUAL_RUNS = 1000,
    USUAL_SEED = 1,
    MOST_PRINTED = 1000,
    MOST_PRINTED_DRAWS = 20,
    MOST_SAMPLES = 100 /* runs that are opened in search of one that can start */
};

typedef struct {
    experiment_def experiment;
    typed_axis typed[PLAN_MOST_AXES + 1]; /* with room for the one that is refused as too many */
    const char *paths[EXPERIMENT_MOST_MEASURES];
    text_buffer bytes;
    sweep_table table;
} sweep_command;

static bool check_usage(const arguments *given, carom_error *error)
{
    const char *plot = given->text[OPTION_PLOT];
    const option *of_draws = arguments_first(given, OF_DRAWS, true);
    if (given->scene == NULL) {
        return fail(error, _("a scene is needed, as in: carom sweep track --vary restitution=0:1:0.1 --until "
                             "collision --measure energy.heat"));
    }
    const option *of_experiment = arguments_first(given, OF_AN_EXPERIMENT, true);
    if (of_experiment != NULL && given->text[OPTION_VARIANTS] != NULL) {
        return fail(error, _("--variants follows the scene's lesson, so it cannot go with %s"),
                    of_experiment->name);
    }
    if (of_draws != NULL && given->text[OPTION_RANDOM] == NULL) {
        return fail(error, _("%s is for random runs, so it needs --random"), of_draws->name);
    }
    if (given->text[OPTION_SEMICOLONS] != NULL && given->text[OPTION_CSV] == NULL) {
        return fail(error, _("--semicolons is for the CSV file, so it needs --csv"));
    }
    if (plot != NULL && !name_has_ending(plot, ".svg .png")) {
        return fail(error, _("--plot %s must end in .svg or .png"), text_shown(plot).text);
    }
    return outputs_check(given, SWEEP_OUTPUTS, error);
}

static bool add_measure(sweep_command *sweep, const char *path, carom_error *error)
{
    experiment_def *experiment = &sweep->experiment;
    for (size_t i = 0; i < experiment->measure_count; i++) {
        if (strcmp(sweep->paths[i], path) == 0) {
            return true;
        }
    }
    if (experiment->measure_count == EXPERIMENT_MOST_MEASURES) {
        return fail(error, _("at most %d numbers can be measured"), EXPERIMENT_MOST_MEASURES);
    }
    sweep->paths[experiment->measure_count] = path;
    return measure_find(path, &experiment->measures[experiment->measure_count++], error);
}

static bool read_experiment(sweep_command *sweep, const arguments *given, carom_error *error)
{
    experiment_plan *plan = &sweep->experiment.plan;
    plan->seed =
        (uint64_t)(int64_t)(given->text[OPTION_SEED] != NULL ? given->number[OPTION_SEED] : USUAL_SEED);
    for (size_t i = 0; i < given->repeated_count; i++) {
        const repeated_option *each = &given->repeated[i];
        carom_error cause;
        if (each->id == OPTION_MEASURE) {
            if (!add_measure(sweep, each->text, &cause)) {
                return fail(error, "%s: %s", OPTIONS[each->id].name, cause.message);
            }
        } else if (!plan_add_typed(plan, each->text, each->id == OPTION_RANDOM,
                                   &sweep->typed[plan->axis_count], &cause)) {
            return fail(error, "%s %s: %s", OPTIONS[each->id].name, text_shown(each->text).text,
                        cause.message);
        }
    }
    const double repeats = given->text[OPTION_RUNS] != NULL     ? given->number[OPTION_RUNS]
                           : given->text[OPTION_RANDOM] != NULL ? USUAL_RUNS
                                                                : 1;
    return plan_set_repeats(plan, repeats, error) && command_read_end(given, &sweep->experiment.end, error) &&
           (sweep->experiment.measure_count > 0 ||
            fail(error, _("--measure is needed, to say what to read from each run, such as energy.heat")));
}

/* The plot has the last key that takes several numbers along its bottom. With none, it is a histogram. */
static void choose_plot(sweep_table *table, const experiment_plan *plan)
{
    size_t varied = 0;
    table->plot_x = SIZE_MAX;
    for (size_t i = 0; i < plan->axis_count; i++) {
        varied += plan->axes[i].count > 1;
        table->plot_x = plan->axes[i].count > 1 && plan->axes[i].texts == NULL ? i : table->plot_x;
    }
    table->plot_fit = varied == 1;
}

static void lay_out_table(sweep_command *sweep, const carom_scene *scene)
{
    const experiment_def *experiment = &sweep->experiment;
    const experiment_plan *plan = &experiment->plan;
    sweep_table *table = &sweep->table;
    table->row_count = plan_runs(plan);
    table->input_count = plan->axis_count;
    table->most_printed = plan->repeats > 1 ? MOST_PRINTED_DRAWS : MOST_PRINTED;
    for (size_t i = 0; i < plan->axis_count; i++) {
        const plan_axis *axis = &plan->axes[i];
        const char *key = sweep->typed[i].key;
        bool is_measured = false;
        for (size_t k = 0; k < experiment->measure_count; k++) {
            is_measured |= strcmp(sweep->paths[k], key) == 0;
        }
        sweep_column *column = &table->columns[table->column_count++];
        *column =
            (sweep_column){text_shown(is_measured ? FORMATTED("start.%s", key) : key),
                           variable_name(scene, axis->variable.key.text), axis->variable.unit, axis->texts};
        if (is_measured) {
            const char *name = FORMATTED(_("%s at the start"), column->name.text);
            text_copy(column->name.text, sizeof column->name.text, name);
        }
    }
    for (size_t i = 0; i < experiment->measure_count; i++) {
        const scene_measure measure = experiment->measures[i];
        table->columns[table->column_count++] =
            (sweep_column){text_shown(sweep->paths[i]), measure_name(scene, measure), measure_unit(measure)};
    }
    choose_plot(table, plan);
}

/* That run's scene, if it opens and has all that is measured. Otherwise NULL. */
static carom_scene *open_run(const experiment_def *experiment, size_t run, carom_error *error)
{
    key_setting settings[PLAN_MOST_AXES];
    experiment_settings(&experiment->plan, run, settings);
    carom_scene *scene = experiment_open(&experiment->source, settings, experiment->plan.axis_count, error);
    for (size_t i = 0; scene != NULL && i < experiment->measure_count; i++) {
        if (!measure_check(scene, experiment->measures[i], error)) {
            carom_scene_destroy(scene);
            scene = NULL;
        }
    }
    return scene;
}

/* A scene that will not open for any values is a fault of the command, not of each run. NULL then. */
static carom_scene *open_sample(const experiment_def *experiment, carom_error *error)
{
    const size_t runs = plan_runs(&experiment->plan);
    const size_t samples = runs < MOST_SAMPLES ? runs : MOST_SAMPLES;
    carom_scene *scene = open_run(experiment, 0, error);
    for (size_t i = 1; scene == NULL && i < samples; i++) {
        scene = open_run(experiment, i * (runs - 1) / (samples - 1), NULL);
    }
    return scene;
}

static bool fill_row(const void *context, sweep_row *row)
{
    const experiment_def *experiment = context;
    plan_values(&experiment->plan, row->index, row->values);
    experiment_run run = experiment_run_begin(experiment, row->index);
    run.trial.threads = row->threads;
    for (bool over = false; !over;) {
        over = experiment_run_slice(&run);
        sweep_row_show(row, &run.trial);
    }
    return experiment_run_end(&run, row->values + experiment->plan.axis_count, &row->problem);
}

static exit_status run_experiment(sweep_command *sweep, const arguments *given, FILE *out, FILE *err,
                                  carom_error *error)
{
    if (!read_experiment(sweep, given, error)) {
        return STATUS_BAD_USAGE;
    }
    if (!scene_find_bytes(given->scene, &sweep->bytes, error)) {
        return STATUS_FAILED;
    }
    sweep->experiment.source = (scene_text){
        sweep->bytes.text, sweep->bytes.length, given->scene, {given->changes, given->change_count}};
    carom_scene *sample = open_sample(&sweep->experiment, error);
    if (sample == NULL) {
        return STATUS_FAILED;
    }
    command_warn_of_scene(sample, err);
    lay_out_table(sweep, sample);
    carom_scene_destroy(sample);
    const row_filler filler = {fill_row, &sweep->experiment};
    return sweep_rows_run(&sweep->table, filler, given, out, err, error) ? STATUS_DONE : STATUS_FAILED;
}

static exit_status run_key(const arguments *given, FILE *out, FILE *err, carom_error *error)
{
    carom_scene *scene = command_open_scene(given, err, error);
    text_buffer set = {0};
    exit_status status = STATUS_FAILED;
    if (scene != NULL) {
        status = sweep_variants(scene, given, out, err, error) ? STATUS_DONE : STATUS_FAILED;
    } else if (set_find(given->scene, &set)) {
        status = sweep_set(&set, given, out, err, error);
    }
    carom_scene_destroy(scene);
    free(set.text);
    return status;
}

static exit_status run(const arguments *given, FILE *out, FILE *err, carom_error *error)
{
    if (!check_usage(given, error)) {
        return STATUS_BAD_USAGE;
    }
    if (given->text[OPTION_VARIANTS] != NULL) {
        return run_key(given, out, err, error);
    }
    sweep_command *sweep = calloc(1, sizeof *sweep);
    if (sweep == NULL) {
        fail_write(error, _("there is not enough memory"));
        return STATUS_FAILED;
    }
    const exit_status status = run_experiment(sweep, given, out, err, error);
    for (size_t i = 0; i <= PLAN_MOST_AXES; i++) {
        typed_axis_free(&sweep->typed[i]);
    }
    free(sweep->bytes.text);
    free(sweep);
    return status;
}

const command SWEEP_COMMAND = {
    .name = "sweep",
    .usage = "carom sweep SCENE [OPTIONS]",
    .summary = N_("Run a scene many times, with different values"),
    .examples =
        "  carom sweep track --vary restitution=0:1:0.1 --until collision --measure energy.heat --plot "
        "heat.svg\n"
        "  carom sweep track --vary 'balls.0.mass=[1, 2, 5]' --time 2 --measure balls.1.speed --json\n"
        "  carom sweep track --random restitution=0.7:0.9 --runs 500 --time 2 --measure energy.heat --csv "
        "runs.csv\n",
    .options = OF_AN_EXPERIMENT | OPTION_BIT(OPTION_VARIANTS) | SWEEP_OUTPUTS | OPTION_BIT(OPTION_SET) |
               OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_SEMICOLONS) | OPTION_BIT(OPTION_THREADS),
    .run = run,
};

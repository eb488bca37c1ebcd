/* `carom run SCENE --time T` */
#include "command.h"
#include "fail.h"
#include "outputs.h"
#include "report.h"
#include "simulate.h"

#include <stdlib.h>
#include <string.h>

#define OUTPUTS (OPTION_BIT(OPTION_SAVE) | OPTION_BIT(OPTION_TRACE) | OPTION_BIT(OPTION_IMPACTS))

typedef struct {
    carom_scene *scene;
    trial_end end;
    const arguments *given;
    FILE *err;
} run_job;

static bool check_usage(const arguments *given, trial_end *end, carom_error *error)
{
    if (given->scene == NULL) {
        return fail(error, _("a scene is needed, as in: carom run %s --time 2"), CAROM_DEFAULT_SCENE);
    }
    if (!command_read_end(given, end, error)) {
        return false;
    }
    if (given->text[OPTION_EVERY] != NULL && given->text[OPTION_TRACE] == NULL) {
        return fail(error, _("--every spaces the rows of a trace, so it needs --trace"));
    }
    if (given->text[OPTION_SEMICOLONS] != NULL && given->text[OPTION_TRACE] == NULL &&
        given->text[OPTION_IMPACTS] == NULL) {
        return fail(error, _("--semicolons is for CSV files, so it needs --trace or --impacts"));
    }
    return outputs_check(given, OUTPUTS, error);
}

static bool write_scene(const safe_file *file, const carom_scene *scene, carom_error *error)
{
    char *text = carom_scene_to_text(scene, error);
    const bool done = text != NULL && output_put(file, text, strlen(text), error);
    free(text);
    return done;
}

static bool run_into(const safe_file *files, const void *context, carom_error *error)
{
    const run_job *job = context;
    workers *pool = command_start_workers(job->given, error);
    if (pool == NULL) {
        return false;
    }
    const run_plan plan = {job->end,
                           job->given->number[OPTION_EVERY],
                           &files[OPTION_TRACE],
                           &files[OPTION_IMPACTS],
                           job->err,
                           workers_threads(pool),
                           outputs_dialect(job->given)};
    const bool done = simulate(job->scene, &plan, error);
    workers_stop(pool);
    return done && (files[OPTION_SAVE].stream == NULL || write_scene(&files[OPTION_SAVE], job->scene, error));
}

static void print_report(FILE *out, const void *context)
{
    const run_job *job = context;
    (job->given->text[OPTION_JSON] != NULL ? report_json : report_table)(out, job->scene);
}

static exit_status run(const arguments *given, FILE *out, FILE *err, carom_error *error)
{
    trial_end end;
    if (!check_usage(given, &end, error)) {
        return STATUS_BAD_USAGE;
    }
    carom_scene *scene = command_open_scene(given, err, error);
    const outputs_job job = {run_into, print_report, &(run_job){scene, end, given, err}};
    const bool done = scene != NULL && outputs_write(given, OUTPUTS, job, out, error);
    carom_scene_destroy(scene);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const command RUN_COMMAND = {
    .name = "run",
    .usage = "carom run SCENE --time SECONDS [OPTIONS]",
    .summary = N_("Simulate, and print the result"),
    .examples = "  carom run track --time 2\n"
                "  carom run track --time 2 --set restitution=75% --set 'balls[0].mass=250 g' --json\n"
                "  carom run glancing --until collision\n"
                "  carom run cradle --time 5 --trace swing.csv --every 0.02 --impacts impacts.csv\n"
                "  carom run galton-board --time 3 --save later.carom\n",
    .options = OUTPUTS | OPTION_BIT(OPTION_TIME) | OPTION_BIT(OPTION_UNTIL) | OPTION_BIT(OPTION_SET) |
               OPTION_BIT(OPTION_VARIANT) | OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_EVERY) |
               OPTION_BIT(OPTION_SEMICOLONS) | OPTION_BIT(OPTION_THREADS),
    .run = run,
};

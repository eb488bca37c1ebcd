/* `carom run SCENE --time T` */
#include "command.h"
#include "fail.h"
#include "interrupt.h"
#include "report.h"
#include "simulate.h"

#include <stdlib.h>

enum {
    SAVE,
    TRACE,
    IMPACTS,
    OUTPUT_COUNT
};

static const option_id OUTPUTS[OUTPUT_COUNT] = {OPTION_SAVE, OPTION_TRACE, OPTION_IMPACTS};

static bool check_usage(const arguments *given, carom_error *error)
{
    if (given->scene == NULL) {
        return fail(error, "a scene is needed, as in: carom run " CAROM_DEFAULT_SCENE " --time 2");
    }
    if (given->text[OPTION_TIME] == NULL) {
        return fail(error, "--time is needed, to say how many seconds to simulate");
    }
    if (given->text[OPTION_EVERY] != NULL && given->text[OPTION_TRACE] == NULL) {
        return fail(error, "--every spaces the rows of a trace, so it needs --trace");
    }
    if (given->text[OPTION_SEMICOLONS] != NULL && given->text[OPTION_TRACE] == NULL &&
        given->text[OPTION_IMPACTS] == NULL) {
        return fail(error, "--semicolons is for CSV files, so it needs --trace or --impacts");
    }
    for (size_t i = 0; i < OUTPUT_COUNT; i++) {
        const char *path = given->text[OUTPUTS[i]];
        const char *name = OPTIONS[OUTPUTS[i]].name;
        if (path != NULL && i != SAVE && file_exists(given->scene) && file_is_same(path, given->scene)) {
            return fail(error, "%s %s would replace the scene itself", name, path);
        }
        for (size_t j = 0; path != NULL && j < i; j++) {
            if (given->text[OUTPUTS[j]] != NULL && file_is_same(path, given->text[OUTPUTS[j]])) {
                return fail(error, "%s and %s both name %s", OPTIONS[OUTPUTS[j]].name, name, path);
            }
        }
    }
    return true;
}

static bool write_scene(const safe_file *file, const carom_scene *scene, carom_error *error)
{
    char *text = carom_scene_to_text(scene, error);
    if (text == NULL) {
        return false;
    }
    fputs(text, file->stream);
    const bool done = safe_file_check(file, error);
    free(text);
    return done;
}

/* Call it once the interrupt watch has started, so that the workers hold the signals back too. */
static bool simulate_on_workers(carom_scene *scene, const arguments *given, const safe_file *files, FILE *err,
                                carom_error *error)
{
    workers *pool = command_start_workers(given, error);
    if (pool == NULL) {
        return false;
    }
    const run_plan plan = {given->number[OPTION_TIME],
                           given->number[OPTION_EVERY],
                           &files[TRACE],
                           &files[IMPACTS],
                           err,
                           workers_threads(pool),
                           given->text[OPTION_SEMICOLONS] != NULL ? CSV_SEMICOLONS : CSV_COMMAS};
    const bool done = simulate(scene, &plan, error);
    workers_stop(pool);
    return done;
}

/* Every file is opened before the run, so that a bad path costs no time, and none replaces an old one until
 * all are whole. */
static bool run_into_files(carom_scene *scene, const arguments *given, FILE *err, carom_error *error)
{
    safe_file files[OUTPUT_COUNT] = {{0}};
    bool done = true;
    for (size_t i = 0; i < OUTPUT_COUNT && done; i++) {
        if (given->text[OUTPUTS[i]] != NULL) {
            done = safe_file_open(&files[i], given->text[OUTPUTS[i]], error);
        }
        if (files[i].draft != NULL) {
            interrupt_hold();
        }
    }
    interrupt_watch watch;
    interrupt_watch_start(&watch, files, OUTPUT_COUNT);
    done = done && simulate_on_workers(scene, given, files, err, error) &&
           (files[SAVE].stream == NULL || write_scene(&files[SAVE], scene, error));
    for (size_t i = 0; i < OUTPUT_COUNT && done; i++) {
        done = safe_file_finish(&files[i], error);
    }
    interrupt_watch_stop(&watch);
    for (size_t i = 0; i < OUTPUT_COUNT; i++) {
        done = done && safe_file_commit(&files[i], error);
        safe_file_close(&files[i]);
    }
    interrupt_release();
    return done;
}

static exit_status run(const arguments *given, FILE *out, FILE *err, carom_error *error)
{
    if (!check_usage(given, error)) {
        return STATUS_BAD_USAGE;
    }
    carom_scene *scene = command_open_scene(given, err, error);
    const bool done = scene != NULL && run_into_files(scene, given, err, error);
    if (done && given->text[OPTION_JSON] != NULL) {
        report_json(out, scene);
    } else if (done) {
        report_table(out, scene);
    }
    carom_scene_destroy(scene);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const command RUN_COMMAND = {
    .name = "run",
    .usage = "carom run SCENE --time SECONDS [OPTIONS]",
    .summary = "Simulate, and print the result",
    .examples = "  carom run track --time 2\n"
                "  carom run track --time 2 --set restitution=75% --set 'balls[0].mass=250 g' --json\n"
                "  carom run cradle --time 5 --trace swing.csv --every 0.02 --impacts impacts.csv\n"
                "  carom run galton-board --time 3 --save later.carom\n",
    .options = OPTION_BIT(OPTION_TIME) | OPTION_BIT(OPTION_SET) | OPTION_BIT(OPTION_JSON) |
               OPTION_BIT(OPTION_SAVE) | OPTION_BIT(OPTION_TRACE) | OPTION_BIT(OPTION_EVERY) |
               OPTION_BIT(OPTION_IMPACTS) | OPTION_BIT(OPTION_SEMICOLONS) | OPTION_BIT(OPTION_THREADS),
    .run = run,
};

#include "experiment.h"

#include "fail.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Each setting as KEY=VALUE, with a zero after it. */
static text_buffer write_changes(const key_setting *settings, size_t count)
{
    text_buffer changes = {0};
    for (size_t i = 0; i < count; i++) {
        text_add(&changes, settings[i].key);
        text_add(&changes, "=");
        text_add(&changes,
                 settings[i].typed != NULL ? settings[i].typed : number_write(settings[i].value).text);
        text_add_bytes(&changes, "", 1);
    }
    return changes;
}

/* NULL on failure. */
static scene_reader *begin_reading(const scene_text *source, const key_setting *settings, size_t count,
                                   carom_error *error)
{
    const size_t fixed = source->changes.count;
    const char **items = calloc(fixed + count + 1, sizeof *items);
    const text_buffer changes = write_changes(settings, count);
    scene_reader *reader = NULL;
    if (items == NULL || changes.failed) {
        fail_write(error, _("there is not enough memory"));
    } else {
        for (size_t i = 0, at = 0; i < fixed + count; i++) {
            items[i] = i < fixed ? source->changes.items[i] : changes.text + at;
            at += i < fixed ? 0 : strlen(items[i]) + 1;
        }
        text_buffer bytes = {0};
        text_add_bytes(&bytes, source->text, source->size);
        reader = scene_read_begin(bytes, source->name, &(carom_overrides){items, fixed + count}, error);
    }
    free(changes.text);
    free((void *)items);
    return reader;
}

carom_scene *experiment_open(const scene_text *source, const key_setting *settings, size_t count,
                             carom_error *error)
{
    return scene_read_end(begin_reading(source, settings, count, error), error);
}

carom_scene *experiment_scene_with(const carom_scene *scene, const key_setting *settings, size_t count,
                                   carom_error *error)
{
    char *text = carom_scene_to_text(scene, error);
    carom_scene *changed = text != NULL ? experiment_open(&(scene_text){text, strlen(text), _("the scene")},
                                                          settings, count, error)
                                        : NULL;
    free(text);
    return changed;
}

void experiment_settings(const experiment_plan *plan, size_t run, key_setting *settings)
{
    double values[PLAN_MOST_AXES];
    plan_values(plan, run, values);
    for (size_t i = 0; i < plan->axis_count; i++) {
        const plan_axis *axis = &plan->axes[i];
        settings[i] = (key_setting){axis->variable.key.text, values[i],
                                    axis->texts != NULL ? axis->texts[(size_t)values[i]] : NULL};
    }
}

experiment_run experiment_run_begin(const experiment_def *experiment, size_t index)
{
    key_setting settings[PLAN_MOST_AXES];
    experiment_settings(&experiment->plan, index, settings);
    experiment_run run = {experiment, NULL, trial_begin(NULL, experiment->end)};
    run.reader =
        begin_reading(&experiment->source, settings, experiment->plan.axis_count, &run.trial.problem);
    return run;
}

bool experiment_run_slice(experiment_run *run)
{
    scene_trial *trial = &run->trial;
    if (run->reader == NULL) {
        return trial_slice(trial);
    }
    if (scene_read_slice(run->reader)) {
        trial->scene = scene_read_end(run->reader, &trial->problem);
        run->reader = NULL;
        bool sound = trial->scene != NULL;
        for (size_t i = 0; sound && i < run->experiment->measure_count; i++) {
            sound = measure_check(trial->scene, run->experiment->measures[i], &trial->problem);
        }
        trial->phase = sound ? TRIAL_SEARCHING : TRIAL_FAILED;
    }
    return false;
}

bool experiment_run_end(experiment_run *run, double *values, carom_error *problem)
{
    const bool done = run->trial.phase == TRIAL_DONE;
    for (size_t i = 0; i < run->experiment->measure_count; i++) {
        values[i] = done ? measure_read(run->trial.scene, run->experiment->measures[i]) : NAN;
    }
    if (!done) {
        const bool is_over = run->reader == NULL && run->trial.phase == TRIAL_FAILED;
        fail_write(problem, "%s", is_over ? run->trial.problem.message : _("the run was cancelled"));
    }
    scene_read_cancel(run->reader);
    run->reader = NULL;
    trial_free(&run->trial);
    return done;
}

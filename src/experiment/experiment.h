/* An experiment: vary some keys of a scene, run it to an event, and read some quantities.
 *
 * Each run reads the scene's text anew with its own values, just as --set would have it. Nothing here changes
 * an experiment, so its runs may go on any threads at once. */
#ifndef CAROM_EXPERIMENT_H
#define CAROM_EXPERIMENT_H

#include "measures.h"
#include "plan.h"
#include "read.h"
#include "trial.h"

enum {
    EXPERIMENT_MOST_MEASURES = 64
};

/* A scene before it is read. It all stays the caller's. For an open scene, use carom_scene_to_text. */
typedef struct {
    const char *text;
    size_t size;
    const char *name;        /* for messages */
    carom_overrides changes; /* made before a run's own */
} scene_text;

typedef struct {
    const char *key;
    double value;
    const char *typed; /* as for --set, in place of the value; or NULL */
} key_setting;

/* The scene with these values. NULL on failure. */
carom_scene *experiment_open(const scene_text *source, const key_setting *settings, size_t count,
                             carom_error *error);
/* The same from an open scene, which is left as it is. */
carom_scene *experiment_scene_with(const carom_scene *scene, const key_setting *settings, size_t count,
                                   carom_error *error);

typedef struct {
    scene_text source;
    experiment_plan plan;
    trial_end end;
    size_t measure_count;
    scene_measure measures[EXPERIMENT_MOST_MEASURES];
} experiment_def;

/* Fills in a setting for each of the plan's axes. The keys point into the plan. */
void experiment_settings(const experiment_plan *plan, size_t run, key_setting *settings);

typedef struct {
    const experiment_def *experiment;
    scene_reader *reader; /* until the scene is read */
    scene_trial trial;    /* its `lookout` and `threads` may be set at once */
} experiment_run;

/* Run number `index`, from 0 and below plan_runs. The experiment must outlast it. */
experiment_run experiment_run_begin(const experiment_def *experiment, size_t index);
/* A few milliseconds of work. Says whether the run is over. */
bool experiment_run_slice(experiment_run *run);
/* Frees the run, which need not be over, and fills in a value for each measure. If it failed or was not over,
 * they are NaN and *problem says why. */
bool experiment_run_end(experiment_run *run, double *values, carom_error *problem);

#endif

/* Runs the rows that lack values. Each job takes a few, so that a save never waits for a whole range. */
#include "parts.h"

#include "fail.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "%.9g" /* beyond which a result is rounding noise */
#define NOISE 1e-12
#define PAST_PEAK 1.05        /* of the rise, so that its mark is drawn */
#define TURN_ON_A_THREAD 0.05 /* s */

enum {
    BATCH_ROWS = 64,
    TURN_SLICES = 128
};

typedef struct batch_job {
    async_job base;
    wall_clock clock;
    double turn;            /* s */
    scene_results *results; /* for `finish` alone */
    uint64_t shape;         /* the table's */
    size_t column_count;
    table_column columns[TABLE_MOST_COLUMNS];
    char *set_up;
    experiment_def experiment;
    size_t count;
    double settings[BATCH_ROWS];
    table_row rows[BATCH_ROWS];

    size_t done;
    size_t delivered; /* of those, to the table */
    bool running;
    experiment_run run;
    carom_lookout lookout;
    carom_error problem; /* of the first run that failed */
} batch_job;

static double tidied(double value, double noise)
{
    char digits[32];
    snprintf(digits, sizeof digits, DIGITS, value);
    return !isfinite(value) ? NAN : fabs(value) <= noise ? 0 : strtod(digits, NULL);
}

static void read_inputs(const batch_job *job, const carom_scene *scene, table_row *row)
{
    for (size_t i = 0; i < job->column_count && job->columns[i].is_input; i++) {
        const char *key = job->columns[i].key.text;
        row->values[i] = tidied(variable_read(scene, key) - input_zero(scene, key), 0);
    }
}

static void read_results(const batch_job *job, const carom_scene *scene, table_row *row)
{
    const carom_world *world = carom_scene_const_world(scene);
    const carom_ledger ledger = carom_world_ledger(world);
    const double energy = ledger.energy.kinetic + ledger.energy.heat + fabs(ledger.energy.potential);
    row->end_time = carom_world_time(world);
    for (size_t i = 0; i < job->column_count; i++) {
        scene_measure measure;
        if (job->columns[i].is_input || !measure_find(job->columns[i].key.text, &measure, NULL)) {
            continue;
        }
        row->values[i] =
            tidied(measure_read(scene, measure), NOISE * (measure.def->kind == QUANTITY_ENERGY ? energy : 1));
        /* A replay goes on to the top of that flight. */
        if (strcmp(measure.def->key, "peak") == 0 && !isnan(row->values[i])) {
            const double rise =
                carom_world_ball(world, measure.ball).velocity.y / carom_world_settings(world)->gravity;
            row->end_time = fmax(row->end_time, carom_world_time(world) + PAST_PEAK * rise);
        }
    }
}

static void end_run(batch_job *job)
{
    carom_error problem;
    const bool reached = experiment_run_end(&job->run, NULL, &problem);
    job->running = false;
    if (!job->base.cancelled) {
        job->rows[job->done++].state = reached ? ROW_DONE : ROW_FAILED;
        job->problem = reached || *job->problem.message != '\0' ? job->problem : problem;
    }
}

static void work(batch_job *job)
{
    table_row *row = &job->rows[job->done];
    if (!job->running) {
        job->run = experiment_run_begin(&job->experiment, job->done);
        job->run.trial.lookout = &job->lookout;
        job->running = true;
    }
    const bool was_reading = job->run.reader != NULL;
    const bool over = experiment_run_slice(&job->run);
    const scene_trial *trial = &job->run.trial;
    if (was_reading && trial->scene != NULL) {
        read_inputs(job, trial->scene, row);
    }
    if (over && trial->phase == TRIAL_DONE) {
        read_results(job, trial->scene, row);
    }
    if (over) {
        end_run(job);
    }
}

/* One turn in the queue. What is left of the batch gets another. */
static bool take_turn(async_job *base)
{
    batch_job *job = (batch_job *)base;
    const double until = wall_clock_now(job->clock) + job->turn;
    for (size_t i = 0; i < TURN_SLICES && job->done < job->count && !base->cancelled; i++) {
        work(job);
        if (wall_clock_now(job->clock) >= until) {
            break;
        }
    }
    return true;
}

static bool is_wanted(const results_state *self, const batch_job *job)
{
    return !job->base.cancelled && job->results == self->open && job->shape == job->results->table.shape;
}

static void deliver(results_state *self, batch_job *job)
{
    results_table *table = &job->results->table;
    for (; job->delivered < job->done; job->delivered++) {
        const table_row *run = &job->rows[job->delivered];
        const size_t index = table_find_row(table, run->id);
        if (index != SIZE_MAX) {
            table->rows[index] = *run;
            table->changes++;
            self->problem = run->state == ROW_FAILED && self->failures++ == 0 ? job->problem : self->problem;
        }
    }
}

static void free_batch(batch_job *job)
{
    if (job->running) {
        experiment_run_end(&job->run, NULL, NULL);
    }
    free(job->set_up);
    free(job);
}

static void finish(void *owner, async_job *base)
{
    results_state *self = owner;
    batch_job *job = (batch_job *)base;
    if (is_wanted(self, job)) {
        deliver(self, job);
        if (job->done < job->count &&
            table_find_row(&job->results->table, job->rows[job->done].id) != SIZE_MAX) {
            self->job_waits = true;
            return;
        }
    }
    self->job = NULL;
    free_batch(job);
}

/* The next rows that share a set-up and a key. */
static void gather(batch_job *job, const results_table *table)
{
    for (size_t i = 0; i < table->count && job->count < BATCH_ROWS; i++) {
        const table_row *row = &table->rows[i];
        if (row->state < ROW_DONE &&
            (job->count == 0 || (*row->key.text != '\0' && row->set_up == job->rows->set_up &&
                                 strcmp(row->key.text, job->rows->key.text) == 0))) {
            job->settings[job->count] = row->setting;
            job->rows[job->count++] = *row;
        }
    }
}

static bool begin_batch(results_state *self, carom_error *error)
{
    const results_table *table = &self->open->table;
    batch_job *job = calloc(1, sizeof *job);
    if (job == NULL) {
        return fail(error, _("There is not enough memory for the table."));
    }
    job->base = (async_job){take_turn, finish, self};
    job->clock = self->app->playback.clock;
    job->turn = self->app->storage.jobs.executor.start != NULL ? TURN_ON_A_THREAD : JOB_FRAME_TIME / 2;
    job->lookout = (carom_lookout){job_must_stop, job};
    job->results = self->open;
    job->shape = table->shape;
    job->column_count = table->column_count;
    memcpy(job->columns, table->columns, sizeof job->columns);
    gather(job, table);
    text_buffer set_up = {0};
    text_add(&set_up, table->set_ups[job->rows->set_up]);
    job->set_up = set_up.text;
    job->experiment.source = (scene_text){set_up.text, set_up.length, _("the scene")};
    job->experiment.end = table->end;
    const char *key = job->rows->key.text;
    if (set_up.failed ? !fail(error, _("There is not enough memory for the table."))
                      : *key != '\0' && !plan_add_list(&job->experiment.plan, key, job->settings, NULL,
                                                       job->count, error)) {
        free_batch(job);
        return false;
    }
    self->job = job;
    self->job_waits = true;
    return true;
}

static void report(results_state *self)
{
    if (self->wanted > 0 && self->failures == 0) {
        self->open->is_guessed &= self->open->table.count == 0;
    } else if (self->failures > 0 && !runs_guess_again(self)) {
        fail_write(&self->app->refusal,
                   ngettext("%zu run gave no result: %s.", "%zu runs gave no result: %s.", self->failures),
                   self->failures, self->problem.message);
    }
    self->wanted = self->failures = 0;
}

void runner_advance(results_state *self)
{
    if (self->job != NULL && !is_wanted(self, self->job)) {
        runner_cancel(self);
    }
    if (self->open == NULL) {
        return;
    }
    results_table *table = &self->open->table;
    const size_t recorded = table_find_row(table, self->recording);
    if (recorded != SIZE_MAX && table->rows[recorded].state >= ROW_DONE) {
        runs_finish_recording(self);
    }
    const size_t pending = table_pending(table);
    self->wanted = pending > self->wanted ? pending : self->wanted;
    if (pending == 0) {
        report(self);
    } else if (self->job == NULL && !begin_batch(self, &self->app->refusal)) {
        table_cancel(table);
    }
    if (self->job != NULL && self->job_waits) {
        self->job_waits = false;
        job_queue_add(&self->app->storage.jobs, &self->job->base);
    }
}

void runner_cancel(results_state *self)
{
    if (self->job != NULL && self->job_waits) {
        free_batch(self->job);
        self->job = NULL;
    } else if (self->job != NULL) {
        job_cancel(&self->job->base);
    }
}

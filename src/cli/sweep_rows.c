#include "sweep_rows.h"

#include "fail.h"
#include "outputs.h"
#include "progress.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* What the threads share. */
typedef struct row_queue {
    sweep_table *table;
    row_filler filler;
    const carom_threads *threads;
    atomic_size_t next;
    atomic_size_t done;
    atomic_size_t failed;
    atomic_size_t approximate;
    atomic_bool out_of_memory;
    atomic_bool bar_taken;
    progress bar;
} row_queue;

/* `share` is of a row that is under way. */
static void show_progress(row_queue *queue, double share)
{
    if (!atomic_exchange(&queue->bar_taken, true)) {
        progress_show(&queue->bar, fmin(1, ((double)queue->done + share) / (double)queue->table->row_count),
                      progress_clock());
        queue->bar_taken = false;
    }
}

void sweep_row_show(sweep_row *row, const scene_trial *trial)
{
    show_progress(row->queue, trial->scene != NULL ? trial_share(trial) : 0);
    row->approximate = trial->phase == TRIAL_DONE &&
                       carom_world_ledger(carom_scene_const_world(trial->scene)).approximate_steps > 0;
}

static void fill_rows(void *job, size_t task, size_t worker)
{
    (void)task;
    (void)worker;
    row_queue *queue = job;
    sweep_table *table = queue->table;
    for (size_t index = queue->next++; index < table->row_count; index = queue->next++) {
        sweep_row row = {index, &table->values[index * table->column_count],
                         table->row_count == 1 ? queue->threads : NULL, queue};
        for (size_t i = 0; i < table->column_count; i++) {
            row.values[i] = NAN;
        }
        if (!queue->filler.fill(queue->filler.context, &row)) {
            table->problems[index] = strdup(row.problem.message);
            queue->failed++;
            if (table->problems[index] == NULL) {
                queue->out_of_memory = true;
            }
        }
        queue->approximate += row.approximate;
        queue->done++;
        show_progress(queue, 0);
    }
}

static void warn(const row_queue *queue, FILE *err)
{
    const sweep_table *table = queue->table;
    size_t first = 0;
    while (first < table->row_count && table->problems[first] == NULL) {
        first++;
    }
    if (first < table->row_count) {
        text_print(err, _("carom: warning: runs with no result: %zu of %zu. Run %zu: %s\n"),
                   (size_t)queue->failed, table->row_count, first + 1, table->problems[first]);
    }
    if (queue->approximate > 0) {
        text_print(err, _("carom: warning: runs with steps that were not solved exactly: %zu of %zu\n"),
                   (size_t)queue->approximate, table->row_count);
    }
}

typedef struct {
    sweep_table *table;
    row_filler filler;
    const arguments *given;
    FILE *err;
} sweep_job;

static bool fill_and_write(const safe_file *files, const void *context, carom_error *error)
{
    const sweep_job *job = context;
    workers *pool = command_start_workers(job->given, error);
    if (pool == NULL) {
        return false;
    }
    const carom_threads *threads = workers_threads(pool);
    row_queue queue = {job->table, job->filler, threads, .bar = progress_start(job->err, progress_clock())};
    threads->run(threads->context, fill_rows, &queue, job->table->row_count == 1 ? 1 : threads->count);
    workers_stop(pool);
    progress_end(&queue.bar);
    if (queue.out_of_memory) {
        return fail(error, _("there is not enough memory"));
    }
    warn(&queue, job->err);
    return (files[OPTION_CSV].stream == NULL ||
            sweep_write_csv(job->table, &files[OPTION_CSV], outputs_dialect(job->given), error)) &&
           (files[OPTION_PLOT].stream == NULL || sweep_write_plot(job->table, &files[OPTION_PLOT], error));
}

static void print(FILE *out, const void *context)
{
    const sweep_job *job = context;
    (job->given->text[OPTION_JSON] != NULL ? sweep_print_json : sweep_print_table)(out, job->table);
}

bool sweep_rows_run(sweep_table *table, row_filler filler, const arguments *given, FILE *out, FILE *err,
                    carom_error *error)
{
    table->values = calloc(table->row_count * table->column_count, sizeof *table->values);
    table->problems = calloc(table->row_count, sizeof *table->problems);
    const outputs_job job = {fill_and_write, print, &(sweep_job){table, filler, given, err}};
    const bool done = table->values != NULL && table->problems != NULL
                          ? outputs_write(given, SWEEP_OUTPUTS, job, out, error)
                          : fail(error, _("there is not enough memory for %zu runs"), table->row_count);
    for (size_t i = 0; table->problems != NULL && i < table->row_count; i++) {
        free(table->problems[i]);
    }
    free((void *)table->problems);
    free(table->values);
    return done;
}

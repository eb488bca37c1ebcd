/* Reading and fitting the files, and writing their results. A small job is done at once, and a large one is
 * queued, so that no frame waits for it. */
#include "sections.h"

#include "exchange.h"
#include "fail.h"

#include <stdlib.h>

enum {
    SLICE_RUNS = 200
};

void lab_start_job(lab_state *self, async_job *base, size_t bytes)
{
    if (self->busy++ > 0 || bytes > LAB_SLICE_BYTES) {
        job_queue_add(&self->app->storage.jobs, base);
        return;
    }
    job_run(base, (wall_clock){0}, INFINITY);
    base->finish(base->owner, base);
}

void *lab_new_job(app_core *app, size_t size)
{
    void *job = calloc(1, size);
    if (job == NULL) {
        fail_write(&app->refusal, LAB_NO_MEMORY);
    }
    return job;
}

/* ---- Reading and fitting ---- */

typedef struct {
    async_job base;
    lab_recompute state;
} recompute_job;

static bool rework_a_slice(async_job *base)
{
    return lab_recompute_slice(&((recompute_job *)base)->state);
}

/* The chosen file keeps the chosen run if that is one of its own. */
static void finish_recompute(void *owner, async_job *base)
{
    lab_state *self = owner;
    lab_tab *tab = &self->tabs[LAB_FILES];
    self->busy--;
    self->file = self->file < self->file_count ? self->file : 0;
    const lab_file *file = lab_main_file(self, self->file);
    if (self->file_count > 0 && file->run_count > 0 && tab->chosen - file->first_run >= file->run_count) {
        tab->chosen = file->first_run;
    }
    tab->chosen = tab->chosen < lab_run_count(tab) ? tab->chosen : 0;
    self->assigning = self->assigning && self->file_count > 0 && self->files[self->file].sheet != NULL &&
                      self->column < carom_lab_sheet_column_count(self->files[self->file].sheet);
    free(base);
}

void lab_catch_up(lab_state *self)
{
    recompute_job *job = self->is_stale && self->busy == 0 ? lab_new_job(self->app, sizeof *job) : NULL;
    if (job == NULL) {
        return;
    }
    double cost = 0;
    for (size_t i = 0; i < self->file_count; i++) {
        cost += lab_recompute_cost(&self->files[i]);
    }
    *job = (recompute_job){{rework_a_slice, finish_recompute, .owner = self}, {.lab = self}};
    self->is_stale = false;
    lab_start_job(self, &job->base, (size_t)fmin(cost, 2.0 * LAB_SLICE_BYTES));
}

/* ---- Writing ---- */

typedef struct {
    async_job base;
    const carom_lab *lab;
    csv_writer csv;
    size_t next;
} csv_job;

static bool write_a_slice(async_job *base)
{
    csv_job *job = (csv_job *)base;
    const size_t runs = carom_lab_run_count(job->lab);
    if (job->next == 0) {
        lab_csv_heading(&job->csv, job->lab);
    }
    for (const size_t end = job->next + SLICE_RUNS; job->next < end && job->next < runs; job->next++) {
        lab_csv_run(&job->csv, job->lab, job->next);
    }
    if (job->next == runs) {
        lab_csv_overall(&job->csv, job->lab);
    }
    return job->next == runs;
}

static void finish_writing(void *owner, async_job *base)
{
    lab_state *self = owner;
    self->busy--;
    files_offer(self->app, "restitution.csv", &((csv_job *)base)->csv.out);
    free(base);
}

void lab_save_csv(lab_state *self)
{
    csv_job *job = lab_new_job(self->app, sizeof *job);
    if (job != NULL) {
        *job = (csv_job){{write_a_slice, finish_writing, .owner = self},
                         lab_shown_tab(self)->lab,
                         {.dialect = self->app->storage.dialect},
                         0};
        lab_start_job(self, &job->base, lab_run_count(lab_shown_tab(self)) <= SLICE_RUNS ? 0 : SIZE_MAX);
    }
}

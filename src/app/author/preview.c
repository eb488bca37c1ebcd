#include "preview.h"

#include "fail.h"
#include "variant.h"

#include <stdlib.h>

static void forget_variant(preview_job *job)
{
    if (job->phase == PREVIEW_ANSWERING) {
        answer_end(&job->run, &job->answer, NULL);
    }
    offscreen_close(job->drawn);
    job->drawn = NULL;
    job->fault.message[0] = '\0';
    job->phase = job->phase == PREVIEW_SETTING_UP ? PREVIEW_SETTING_UP : PREVIEW_DRAWING;
    job->over = false;
}

void preview_free(author_state *self)
{
    preview_job *job = self->preview;
    if (job != NULL) {
        forget_variant(job);
        problem_check_free(job->check);
        sandbox_close(&job->snapshot.sandbox);
        free(job);
    }
    self->preview = NULL;
}

static void draw_variant(preview_job *job)
{
    carom_scene *scene = variant_open(job->snapshot.sandbox.scene, job->variant, &job->fault);
    job->drawn = scene != NULL ? offscreen_open(scene, &job->fault) : NULL;
    job->phase = job->drawn != NULL && lesson_asks(scene) ? PREVIEW_ANSWERING : PREVIEW_ANSWERED;
    job->answer.value = NAN;
    if (job->phase == PREVIEW_ANSWERING) {
        job->run = answer_begin(scene);
    }
    carom_scene_destroy(scene);
}

static bool check_some(preview_job *job)
{
    if (job->checks && job->check == NULL) {
        job->check = problem_check_begin(job->snapshot.sandbox.scene, PROBLEM_CHECKED_VARIANTS, &job->fault);
    }
    job->checked = job->check != NULL && problem_check_slice(job->check);
    return job->checked || job->check == NULL;
}

static bool work(async_job *base)
{
    preview_job *job = (preview_job *)base;
    switch (job->phase) {
    case PREVIEW_SETTING_UP:
        job->phase = snapshot_set_up(&job->snapshot) ? PREVIEW_DRAWING : PREVIEW_SETTING_UP;
        return false;
    case PREVIEW_DRAWING:
        draw_variant(job);
        return false;
    case PREVIEW_ANSWERING:
        if (answer_slice(&job->run)) {
            answer_end(&job->run, &job->answer, &job->fault);
            job->phase = PREVIEW_ANSWERED;
        }
        return false;
    default:
        return check_some(job);
    }
}

void preview_advance(author_state *self)
{
    app_core *app = self->app;
    preview_job *job = self->preview;
    if (job == NULL || job->edits != app->sandbox.edits || job->snapshot.show != app->view.show) {
        preview_free(self);
        job = calloc(1, sizeof *job);
        if (job == NULL || !snapshot_take(&job->snapshot, app, &app->refusal)) {
            free(job);
            return;
        }
        job->base.slice = work;
        job->edits = app->sandbox.edits;
        job->checks = scene_is_light(app);
        self->preview = job;
    }
    if (job->variant != self->variant) {
        forget_variant(job);
        job->variant = self->variant;
    }
    job->over = job->over || job_run(&job->base, app->playback.clock, JOB_FRAME_TIME);
}

bool preview_has_faults(const author_state *self)
{
    const preview_job *job = self->preview;
    return job != NULL && job->checked && problem_check_fault_count(job->check) > 0;
}

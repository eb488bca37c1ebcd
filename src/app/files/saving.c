/* Saving the scene, and making a link to it. */
#include "files.h"

#include "fail.h"
#include "history.h"
#include "lesson_problem.h"
#include "problem_check.h"

#include <stdlib.h>

typedef struct {
    async_job base;
    scene_snapshot snapshot;
    file_request request;
    carom_error error;
    problem_check *check; /* of a link's variants, or NULL */
    bool checked;
} save_job;

static bool write_text(async_job *base)
{
    save_job *job = (save_job *)base;
    if (!snapshot_write(&job->snapshot, job->request.scene.part, &job->request.bytes, &job->error)) {
        return false;
    }
    sandbox_close(&job->snapshot.sandbox);
    return true;
}

static void hand_over(void *owner, async_job *base)
{
    app_core *app = owner;
    save_job *job = (save_job *)base;
    app->storage.scenes_to_save--;
    files_tell(app, "");
    if (job->request.bytes.failed) {
        files_refuse(app, _("Not saved"), job->error.message);
        document_end_save(app, job->request.scene);
    } else {
        request_add(app, job->request);
    }
    free(job);
}

static save_job *begin(app_core *app, const char *refusal, void (*finish)(void *, async_job *))
{
    save_job *job = calloc(1, sizeof *job);
    if (job == NULL || !snapshot_take(&job->snapshot, app, NULL)) {
        files_refuse(app, refusal, NO_MEMORY);
        free(job);
        return NULL;
    }
    job->base = (async_job){write_text, finish, .owner = app};
    return job;
}

void document_save(app_core *app, scene_part part, bool ask)
{
    autosave_watch(app);
    const saved_scene scene = {.part = part,
                               .to_own_file = !ask && part == SAVING_SET_UP,
                               .has_run = app->sandbox.steps > 0,
                               .lacks_later_changes = history_has_changes_ahead(&app->sandbox),
                               .opening = app->sandbox.opening,
                               .changes = document_now(app)->changes};
    if (saves_are_same_set_up(scene, app->storage.latest_save)) {
        app_tell(app, files_are_saving(app) ? _("Saving…")
                                            : _("A dialog for files is open already. Finish with it first."));
        return;
    }
    save_job *job = files_may_ask(app) ? begin(app, _("Not saved"), hand_over) : NULL;
    if (job == NULL) {
        return;
    }
    const double time = part == SAVING_MOMENT ? carom_world_time(app_world(app)) : NAN;
    job->request =
        (file_request){.saving = true, .name = document_suggest(app, "", time, SCENE_ENDING), .scene = scene};
    app->storage.latest_save = scene;
    app->storage.scenes_to_save++;
    job_queue_add(&app->storage.jobs, &job->base);
    app_tell(app, scene_is_light(app) ? "" : _("Saving…"));
}

static void tell_saved(app_core *app, saved_scene scene, const char *where)
{
    carom_error news;
    if (scene.part == SAVING_MOMENT) {
        fail_write(&news, _("Saved this moment as %s"), where);
    } else if (scene.lacks_later_changes) {
        fail_write(&news, _("Saved %s without the changes that lie ahead on the timeline."), where);
    } else if (scene.has_run) {
        fail_write(&news, _("Saved the set-up, as Restart shows it, as %s"), where);
    } else {
        fail_write(&news, _("Saved %s"), where);
    }
    files_tell(app, news.message);
}

void document_saved(app_core *app, saved_scene scene, const host_file *file)
{
    autosave_watch(app);
    scene_document *document = document_to_change(app, scene.opening);
    if (scene.part == SAVING_SET_UP && document != NULL) {
        document_set_name(document, file->name, file->path);
        document->written = true;
        /* A file that lacks some of the changes matches no count of them. */
        document->saved_changes = scene.lacks_later_changes ? UINT64_MAX : scene.changes;
        if (document->changes == document->saved_changes) {
            autosave_forget(app, document);
        }
    }
    tell_saved(app, scene, file->path != NULL ? file->path : file->name);
}

static bool check_and_write(async_job *base)
{
    save_job *job = (save_job *)base;
    if (job->checked) {
        return write_text(base);
    }
    if (job->check != NULL) {
        job->checked = problem_check_slice(job->check);
    } else if (snapshot_set_up(&job->snapshot)) {
        job->check = problem_check_begin(job->snapshot.sandbox.scene, PROBLEM_CHECKED_VARIANTS, NULL);
        job->checked = job->check == NULL;
    }
    return false;
}

static void warn_of_variants(app_core *app, const save_job *job)
{
    scene_document *document = document_to_change(app, job->request.scene.opening);
    if (document != NULL) {
        document->warned_changes = job->request.scene.changes + 1;
    }
    app_tell(app, "");
    fail_write(&app->refusal,
               _("No link was copied. %s Mend it under Write a lesson, or copy again to share it anyway."),
               problem_check_fault(job->check, 0));
}

static void copy_link(void *owner, async_job *base)
{
    app_core *app = owner;
    save_job *job = (save_job *)base;
    const app_host *host = &app->storage.host;
    const bool still_open = job->request.scene.opening == app->sandbox.opening;
    if (job->check != NULL && problem_check_fault_count(job->check) > 0) {
        warn_of_variants(app, job);
    } else if (!job->request.bytes.failed &&
               host->copy_link(host->context, job->request.bytes.text, &job->error)) {
        app_tell(app, still_open ? _("Copied a link that opens this set-up.")
                                 : _("Copied a link to the earlier scene."));
    } else {
        app_tell(app, "");
        files_refuse(app, still_open ? _("No link was copied") : _("No link to the earlier scene was copied"),
                     job->error.message);
    }
    problem_check_free(job->check);
    free(job->request.bytes.text);
    free(job);
}

void document_copy_link(app_core *app)
{
    save_job *job = begin(app, _("No link was copied"), copy_link);
    if (job != NULL) {
        autosave_watch(app);
        const scene_document *document = document_now(app);
        const carom_scene *scene = app->sandbox.scene;
        job->request.scene = (saved_scene){
            .part = SAVING_SET_UP, .opening = app->sandbox.opening, .changes = document->changes};
        job->base.slice = check_and_write;
        job->checked = document->warned_changes == document->changes + 1 ||
                       (lesson_problem_of(scene)->vary_count == 0 && !lesson_asks(scene));
        app_tell(app, scene_is_light(app) && job->checked ? "" : _("Making the link…"));
        job_queue_add(&app->storage.jobs, &job->base);
    }
}

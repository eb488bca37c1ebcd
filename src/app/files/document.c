/* The scene as a file: its name, whether it is saved, and saving it. */
#include "inside.h"

#include "fail.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

static scene_document *slot_of(app_state *app, uint64_t opening)
{
    return &app->files.documents[opening % MOST_DOCUMENTS];
}

scene_document *document_now(app_state *app)
{
    scene_document *document = slot_of(app, app->sandbox.opening);
    if (document->opening != app->sandbox.opening) {
        free(document->path.text);
        *document = (scene_document){.opening = app->sandbox.opening};
    }
    return document;
}

void documents_free(app_state *app)
{
    for (size_t i = 0; i < MOST_DOCUMENTS; i++) {
        free(app->files.documents[i].path.text);
    }
}

static void name_document(scene_document *document, const char *name, const char *path)
{
    text_copy(document->name.text, sizeof document->name.text, name);
    free(document->path.text);
    document->path = (text_buffer){0};
    if (path != NULL) {
        text_add(&document->path, path);
    }
}

void files_name_scene(app_state *app, const char *name, const char *path)
{
    name_document(document_now(app), name, path);
}

/* NULL if nothing is known of the present scene yet. */
static const scene_document *known_document(const app_state *app)
{
    const scene_document *document = &app->files.documents[app->sandbox.opening % MOST_DOCUMENTS];
    return document->opening == app->sandbox.opening ? document : NULL;
}

static file_name bare_file_name(const app_state *app)
{
    const scene_document *document = known_document(app);
    file_name name = document != NULL ? document->name : (file_name){""};
    char *ending = strrchr(name.text, '.');
    if (ending != NULL && ending > name.text) {
        *ending = '\0';
    }
    return name;
}

const char *files_scene_title(const app_state *app, file_name *room)
{
    const char *title = carom_scene_title(app->sandbox.scene);
    *room = bare_file_name(app);
    text_mend(room->text);
    return *title != '\0' ? title : room->text;
}

file_name document_name(app_state *app)
{
    file_name name = bare_file_name(app);
    if (*name.text == '\0') {
        text_copy(name.text, sizeof name.text, carom_scene_title(app->sandbox.scene));
    }
    return file_name_of(name.text, "");
}

file_name document_suggest(app_state *app, const char *kind, double time, const char *ending)
{
    char rest[80];
    if (isnan(time)) {
        snprintf(rest, sizeof rest, "%s%s", kind, ending);
    } else {
        snprintf(rest, sizeof rest, "%s at %.3f s%s", kind, time, ending);
    }
    return file_name_of(document_name(app).text, rest);
}

window_title app_title(const app_state *app)
{
    const scene_document *document = known_document(app);
    const bool known = document != NULL;
    const bool filed = known && *document->name.text != '\0';
    const text_excerpt name = text_shown(filed ? document->name.text : carom_scene_title(app->sandbox.scene));
    window_title title;
    snprintf(title.text, sizeof title.text, "%s%s%sCarom",
             known && document->changes != document->saved_changes ? "*" : "", name.text,
             *name.text != '\0' ? " - " : "");
    return title;
}

/* ---- Saving ---- */

typedef struct {
    app_chore chore;
    scene_snapshot snapshot;
    file_request request;
    text_buffer path;
    bool replace;
    carom_error error;
} save_chore;

static bool write_text(app_chore *chore)
{
    save_chore *job = (save_chore *)chore;
    if (!snapshot_write(&job->snapshot, job->request.scene.part, &job->request.bytes, &job->error)) {
        return false;
    }
    sandbox_close(&job->snapshot.sandbox);
    return true;
}

static void hand_over(app_state *app, app_chore *chore)
{
    save_chore *job = (save_chore *)chore;
    app->files.scenes_to_save--;
    app_tell(app, "");
    if (job->request.bytes.failed) {
        files_refuse(app, "Not saved", job->error.message);
    } else {
        request_start(app, job->request, job->path.text, job->replace);
    }
    free(job->path.text);
    free(job);
}

static save_chore *begin(app_state *app, const char *refusal, void (*finish)(app_state *, app_chore *))
{
    save_chore *job = calloc(1, sizeof *job);
    if (job == NULL || !snapshot_take(&job->snapshot, app, NULL)) {
        files_refuse(app, refusal, NO_MEMORY);
        free(job);
        return NULL;
    }
    job->chore = (app_chore){write_text, finish, NULL};
    return job;
}

void document_save(app_state *app, scene_part part, bool ask)
{
    save_chore *job =
        app->files.scenes_to_save == 0 && files_may_ask(app) ? begin(app, "Not saved", hand_over) : NULL;
    if (job == NULL) {
        return;
    }
    keeper_watch(app);
    const scene_document *document = document_now(app);
    const double time = part == SAVING_MOMENT ? carom_world_time(app_world(app)) : NAN;
    job->request =
        (file_request){.saving = true,
                       .name = document_suggest(app, "", time, SCENE_ENDING),
                       .scene = {part, app->sandbox.steps > 0, document->opening, document->changes}};
    if (!ask && part == SAVING_SET_UP && document->path.length > 0) {
        text_add(&job->path, document->path.text);
        job->replace = document->written;
    }
    app->files.scenes_to_save++;
    chores_add(app, &job->chore);
    app_tell(app, scene_is_light(app) ? "" : "Saving…");
}

void document_saved(app_state *app, saved_scene scene, const host_file *file)
{
    scene_document *document = slot_of(app, scene.opening);
    keeper_watch(app);
    if (scene.part == SAVING_SET_UP && document->opening == scene.opening) {
        name_document(document, file->name, file->path);
        document->written = true;
        document->saved_changes = scene.changes;
        if (document->changes == scene.changes) {
            keeper_forget(app, document);
        }
    }
    carom_error news;
    fail_write(&news, "Saved %s%s",
               scene.part == SAVING_MOMENT ? "this moment as "
               : scene.has_run             ? "the set-up, as it was before the clock ran, as "
                                           : "",
               file->path != NULL ? file->path : file->name);
    app_tell(app, news.message);
}

static void copy_link(app_state *app, app_chore *chore)
{
    save_chore *job = (save_chore *)chore;
    const app_host *host = &app->files.host;
    const bool still_open = job->request.scene.opening == app->sandbox.opening;
    if (!job->request.bytes.failed && host->copy_link(host->context, job->request.bytes.text, &job->error)) {
        app_tell(app, still_open ? "Copied a link that opens this set-up."
                                 : "Copied a link to the earlier scene.");
    } else {
        app_tell(app, "");
        files_refuse(app, still_open ? "No link was copied" : "No link to the earlier scene was copied",
                     job->error.message);
    }
    free(job->request.bytes.text);
    free(job);
}

void document_copy_link(app_state *app)
{
    save_chore *job = begin(app, "No link was copied", copy_link);
    if (job != NULL) {
        job->request.scene = (saved_scene){.part = SAVING_SET_UP, .opening = app->sandbox.opening};
        chores_add(app, &job->chore);
        app_tell(app, scene_is_light(app) ? "" : "Making the link…");
    }
}

/* Keeps a copy of the scene in the store soon after each change, until it is saved. */
#include "storage.h"

#include "fingerprint.h"
#include "history.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* s */
#define QUIET_ENOUGH 0.4
#define LATEST 3.0

typedef struct {
    autosave_job base;
    scene_snapshot snapshot; /* with no scene, the copy is to be removed */
    kept_copy copy;
    store_key origin;
    store_key
        lesser[MOST_COPIES_OF_SETTINGS]; /* copies that give way if the store is full, the last one first */
    size_t lesser_count;
    bool moment_is_over; /* it comes first, as the set-up restarts the snapshot */
    bool done;
} keep_job;

/* Removes something that matters less than a set-up of this size. False if there is nothing, or it is no use.
 */
static bool make_room(keep_job *job, size_t size)
{
    const host_store *store = &job->base.store;
    if (size >= store->capacity) {
        return false;
    }
    while (job->lesser_count > 0) {
        const store_key key = job->lesser[--job->lesser_count];
        if (strcmp(key.text, job->copy.entry.key.text) != 0 &&
            copy_read_note(store, key).entry.level == CHANGED_SETTINGS) {
            copy_remove(store, key);
            return true;
        }
    }
    if (job->copy.milliseconds == 0) {
        return false;
    }
    job->copy.milliseconds = 0;
    store->remove(store->context, copy_moment_key(job->copy.entry.key).text);
    return true;
}

/* A slice of the work. After the last it returns true, and `done` says how it went. */
static bool put_part(keep_job *job, scene_part part, store_key key)
{
    text_buffer text;
    if (!snapshot_write(&job->snapshot, part, &text, &job->base.error)) {
        return false;
    }
    do {
        job->done = !text.failed && job->base.store.put(job->base.store.context, key.text, text.text,
                                                        text.length, &job->base.error);
    } while (!job->done && !text.failed && part == SAVING_SET_UP && make_room(job, text.length));
    free(text.text);
    return true;
}

static bool put_moment(keep_job *job)
{
    const store_key key = copy_moment_key(job->copy.entry.key);
    if (job->copy.milliseconds > 0 && !put_part(job, SAVING_MOMENT, key)) {
        return false;
    }
    if (!job->done) {
        job->copy.milliseconds = 0;
        job->base.store.remove(job->base.store.context, key.text);
    }
    return true;
}

static bool keep(async_job *base)
{
    keep_job *job = (keep_job *)base;
    if (job->snapshot.sandbox.scene == NULL) {
        copy_remove(&job->base.store, job->copy.entry.key);
        job->done = true;
    } else {
        job->moment_is_over = job->moment_is_over || put_moment(job);
        if (!job->moment_is_over || !put_part(job, SAVING_SET_UP, job->copy.entry.key)) {
            return false;
        }
        job->done = job->done && copy_put_note(&job->base.store, &job->copy, &job->base.error);
    }
    if (job->done) {
        job->base.error = (carom_error){""}; /* of a moment that did not fit, or a try before room was made */
    }
    if (job->done && *job->origin.text != '\0') {
        copy_remove(&job->base.store, job->origin);
    }
    sandbox_close(&job->snapshot.sandbox);
    return true;
}

static void kept(void *owner, autosave_job *base)
{
    app_core *app = owner;
    const store_key key = ((keep_job *)base)->copy.entry.key;
    /* Finding the copies also removes the oldest, so each new one is followed by that. */
    if (app->page == PAGE_OPEN || strcmp(key.text, app->storage.autosave.latest.text) != 0) {
        app->storage.autosave.latest = key;
        copies_find(app);
    }
}

/* Unless it is given a snapshot, it removes the document's copy. NULL on failure, or if there is no store. */
static keep_job *add_job(app_core *app, const scene_document *document)
{
    const autosave_job plan = {
        {keep, .owner = app}, &scene_copies, &app->storage.autosave.status, .after = kept};
    keep_job *job = autosave_add(app, plan, sizeof *job);
    if (job != NULL) {
        job->copy.entry.key = copy_key(app, document->opening);
        job->origin = document->origin;
    }
    return job;
}

static change_level level_now(app_core *app)
{
    const change_level restored = (change_level)document_now(app)->restored.level;
    return scene_draft(app) != NULL        ? CHANGED_PARTS
           : restored > app->sandbox.level ? restored
                                           : app->sandbox.level;
}

static void list_lesser(const autosave_state *autosave, keep_job *job)
{
    for (const kept_copy *copy = autosave->copies; copy < autosave->copies + autosave->count; copy++) {
        if (copy->entry.level == CHANGED_SETTINGS && job->copy.entry.level != CHANGED_SETTINGS) {
            job->lesser[job->lesser_count++] = copy->entry.key;
        }
    }
}

static void keep_copy(app_core *app)
{
    const bool for_edits = app->storage.autosave.due_for_edits;
    app->storage.autosave.due = app->storage.autosave.due_for_edits = false;
    if (!for_edits && history_has_changes_ahead(&app->sandbox)) {
        return; /* The copy has those changes, and the rewound scene does not. */
    }
    if (!files_scene_is_unsaved(app)) { /* The only change was a text, and it was cancelled. */
        autosave_forget(app, document_now(app));
        return;
    }
    keep_job *job = add_job(app, document_now(app));
    if (job == NULL) {
        return;
    }
    if (!snapshot_take(&job->snapshot, app, &job->base.error)) {
        job_cancel(&job->base.base);
        return;
    }
    job->copy.name = document_name(app);
    job->copy.entry.level = level_now(app);
    job->copy.entry.effort = document_now(app)->restored.effort + app->sandbox.effort;
    list_lesser(&app->storage.autosave, job);
    job->copy.entry.date = (int64_t)time(NULL);
    job->copy.balls = app->sandbox.population.wanted;
    /* A problem's numbers are those of its start. */
    if (app->sandbox.steps > 0 && scene_is_light(app) && document_now(app)->exercise.as_set == NULL) {
        job->copy.milliseconds = (uint64_t)clamp(1000 * carom_world_time(app_world(app)), 1, 1e18);
    }
}

void autosave_forget(app_core *app, scene_document *document)
{
    add_job(app, document);
    if (document->opening == app->sandbox.opening) {
        app->storage.autosave.due = scene_draft(app) != NULL;
    }
}

void autosave_watch(app_core *app)
{
    autosave_state *autosave = &app->storage.autosave;
    scene_document *document = document_now(app);
    const char *text = scene_draft(app);
    const uint64_t draft = text != NULL ? fingerprint_bytes(strlen(text), text, strlen(text)) : 0;
    const bool edited = autosave->edits != app->sandbox.edits;
    const bool switched = document->show != app->view.show;
    autosave->due_for_edits |= edited || draft != autosave->draft;
    if (edited || switched || draft != autosave->draft) {
        autosave->late = autosave->due ? autosave->late : 0;
        autosave->quiet = 0;
        autosave->due = true;
    }
    document->changes += edited || switched;
    document->show = app->view.show;
    autosave->edits = app->sandbox.edits;
    autosave->draft = draft;
}

void files_meet_scene(app_core *app)
{
    app->view.show = document_now(app)->show;
    app->storage.autosave.edits = app->sandbox.edits;
    app->storage.autosave.draft = 0;
    app->storage.autosave.due = app->storage.autosave.due_for_edits = false;
}

/* Once the user has turned from the offer, later starts do not repeat it. */
static void end_offer(app_core *app)
{
    autosave_state *autosave = &app->storage.autosave;
    autosave->offering = false;
    copies_find(app);
    for (kept_copy *copy = autosave->copies; copy < autosave->copies + autosave->count; copy++) {
        if (!copy->offered) {
            copy->offered = true;
            copy_put_note(&app->storage.host.store, copy, NULL);
        }
    }
}

void autosave_advance(app_core *app, double seconds)
{
    autosave_state *autosave = &app->storage.autosave;
    if (autosave->offering && app->page != PAGE_OPEN) {
        end_offer(app);
    }
    autosave->quiet += seconds;
    autosave->late += seconds;
    autosave_watch(app);
    /* With no thread, turning a great crowd into text slows the play, which is not worth a second failure. */
    const bool ready =
        scene_is_light(app) || app->storage.jobs.executor.start != NULL
            ? autosave->quiet >= QUIET_ENOUGH || autosave->late >= LATEST
            : autosave->quiet >= LATEST && (app->playback.paused || !autosave->status.has_failed);
    if (autosave->due && ready && autosave->status.under_way == 0) {
        keep_copy(app);
    }
}

void files_leave_scene(app_core *app)
{
    autosave_watch(app);
    /* A copy that is up to date may still gain from a later moment. */
    if (app->storage.autosave.due || (files_scene_is_unsaved(app) && scene_is_light(app))) {
        keep_copy(app);
    }
}

void files_keep_now(app_core *app)
{
    if (app->sandbox.scene != NULL) {
        files_leave_scene(app);
    }
    job_queue_drain(&app->storage.jobs);
}

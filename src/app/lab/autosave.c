/* Keeps each mode's set in the store after every change, and finds those that earlier windows left. */
#include "sections.h"

#include "exchange.h"
#include "fail.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* ---- Finding ---- */

/* With no room in the list, the oldest is removed from the store. Returns the new count. */
static size_t add_in_order(const host_store *store, lab_backup *backups, size_t count, lab_backup backup)
{
    for (lab_backup *other = backups; other < backups + count; other++) {
        if (backup.date != other->date ? backup.date > other->date
                                       : strcmp(backup.window, other->window) > 0) {
            const lab_backup older = *other;
            *other = backup;
            backup = older;
        }
    }
    if (count < LAB_MOST_BACKUPS) {
        backups[count++] = backup;
    } else {
        set_store_remove(store, &backup);
    }
    return count;
}

size_t lab_find_backups(app_core *app, lab_mode mode, lab_backup backups[LAB_MOST_BACKUPS])
{
    const host_store *store = &app->storage.host.store;
    if (store->list == NULL) {
        return 0;
    }
    text_buffer keys = {0};
    size_t count = 0;
    store->list(store->context, &keys);
    for (size_t at = 0; at < keys.length; at += strcspn(keys.text + at, "\n") + 1) {
        const text_excerpt key = text_excerpt_of(keys.text + at, strcspn(keys.text + at, "\n"));
        lab_backup backup;
        if (set_store_describe(store, key.text, mode, &backup) && strcmp(backup.window, store->window) != 0) {
            count = add_in_order(store, backups, count, backup);
        } else if (app->storage.jobs.first == NULL && !keys.failed) { /* a job may be writing a list */
            set_store_tidy(store, key.text, keys.text);
        }
    }
    free(keys.text);
    return count;
}

/* ---- Keeping ---- */

typedef struct {
    async_job base;
    host_store store;
    lab_backup where;
    lab_set set;
    size_t room;        /* bytes, for its files */
    lab_backup leaving; /* which is removed once the set is safe; its count is 0 if there is none */
    bool changes_backups;
    uint64_t left_out;
    carom_error error;
} keep_job;

static bool put_set(async_job *base)
{
    keep_job *job = (keep_job *)base;
    if (set_store_put(&job->store, &job->where, &job->set, job->room, &job->left_out, &job->error) &&
        job->leaving.count > 0) {
        set_store_remove(&job->store, &job->leaving);
        job->changes_backups = true;
    }
    return true;
}

/* The user is told of each failure once, and not at every change. */
static void finish_keeping(void *owner, async_job *base)
{
    lab_state *self = owner;
    keep_job *job = (keep_job *)base;
    for (size_t i = 0; i < job->set.file_count; i++) {
        const lab_input *input = &job->set.files[i];
        const bool left_out = (job->left_out >> i & 1) != 0;
        if (left_out && !input->source->is_not_kept) {
            fail_write(
                &self->app->refusal,
                "There is no room to keep a spare copy of %s. It stays open now, but next time you will "
                "have to open it again.",
                input->name.text);
        }
        input->source->is_not_kept = left_out;
    }
    const bool failed = *job->error.message != '\0';
    if (failed && !self->keeping_fails) {
        files_refuse(self->app, "No spare copy of your readings can be kept", job->error.message);
    }
    self->keeping_fails = failed;
    self->backups_are_known = self->backups_are_known && !job->changes_backups;
    lab_set_free(&job->set);
    free(job);
}

/* NULL if there is no store, or no memory. */
static keep_job *new_keep_job(lab_state *self, const lab_backup *where, const lab_set *set)
{
    app_core *app = self->app;
    keep_job *job = app->storage.host.store.put != NULL ? lab_new_job(app, sizeof *job) : NULL;
    if (job == NULL) {
        return NULL;
    }
    *job = (keep_job){
        {put_set, finish_keeping, .owner = self}, app->storage.host.store, *where, .room = SIZE_MAX};
    if (!lab_set_copy(&job->set, set)) {
        fail_write(&app->refusal, LAB_NO_MEMORY);
        free(job);
        return NULL;
    }
    return job;
}

/* The files of all windows get half of a small store, so that scenes and typed rows always have room. */
static size_t room_for_files(app_core *app, const lab_backup *leaving)
{
    lab_backup backups[LAB_MOST_BACKUPS];
    size_t room = app->storage.host.store.capacity / 2;
    const size_t count = lab_find_backups(app, LAB_FILES, backups);
    for (const lab_backup *backup = backups; backup < backups + count; backup++) {
        if (strcmp(backup->window, leaving->window) != 0) {
            room -= backup->size < room ? backup->size : room;
        }
    }
    return room;
}

void lab_autosave(lab_state *self, lab_mode mode, const lab_backup *leaving)
{
    lab_backup own = {.mode = mode, .date = (int64_t)time(NULL)};
    text_copy(own.window, sizeof own.window, self->app->storage.host.store.window);
    keep_job *job = new_keep_job(self, &own, &self->history.present[mode]);
    if (job == NULL) {
        return;
    }
    job->leaving = leaving != NULL ? *leaving : (lab_backup){0};
    if (mode == LAB_FILES && job->store.capacity > 0) {
        job->room = room_for_files(self->app, &job->leaving);
    }
    job_queue_add(&self->app->storage.jobs, &job->base);
}

void lab_keep_backup(lab_state *self, const lab_backup *backup, const lab_set *set)
{
    keep_job *job = new_keep_job(self, backup, set != NULL ? set : &(lab_set){.mode = backup->mode});
    if (job != NULL) {
        job->changes_backups = true;
        job_queue_add(&self->app->storage.jobs, &job->base);
    }
}

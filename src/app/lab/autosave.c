/* Keeps each mode's set in the store after every change, and finds those that earlier windows left. */
#include "sections.h"

#include "exchange.h"
#include "fail.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* ---- Finding ---- */

typedef struct {
    lab_mode mode;
    bool may_tidy; /* as no job is writing a list of files */
} backup_search;

static bool describe(void *context, const host_store *store, autosave_entry *entry, const char *keys)
{
    const backup_search *search = context;
    lab_backup *backup = (lab_backup *)entry;
    if (search->may_tidy) {
        set_store_tidy(store, entry->key.text, keys);
    }
    const bool listed =
        set_store_describe(store, search->mode, backup) && strcmp(backup->window, store->window) != 0;
    entry->level = search->mode != LAB_FILES;
    entry->effort = search->mode != LAB_FILES ? backup->count : 0;
    return listed;
}

static void remove_entry(const host_store *store, const autosave_entry *entry)
{
    set_store_remove(store, (const lab_backup *)entry);
}

static const autosave_kind lab_sets = {N_("No spare copy of your readings can be kept"),
                                       sizeof(lab_backup),
                                       {LAB_MOST_BACKUPS / 2, LAB_MOST_BACKUPS},
                                       describe,
                                       remove_entry};

size_t lab_find_backups(app_core *app, lab_mode mode, lab_backup backups[LAB_MOST_BACKUPS + 1])
{
    return autosave_list(&app->storage.host.store, &lab_sets,
                         &(backup_search){mode, app->storage.jobs.first == NULL}, backups);
}

/* ---- Keeping ---- */

typedef struct {
    autosave_job base;
    lab_backup where;
    lab_set set;
    size_t room;        /* bytes, for its files */
    lab_backup leaving; /* which is removed once the set is safe; its count is 0 if there is none */
    bool changes_backups;
    uint64_t left_out;
} keep_job;

static bool put_set(async_job *base)
{
    keep_job *job = (keep_job *)base;
    if (set_store_put(&job->base.store, &job->where, &job->set, job->room, &job->left_out,
                      &job->base.error) &&
        job->leaving.count > 0) {
        set_store_remove(&job->base.store, &job->leaving);
        job->changes_backups = true;
    }
    return true;
}

static void finish_keeping(void *owner, autosave_job *base)
{
    lab_state *self = owner;
    keep_job *job = (keep_job *)base;
    for (size_t i = 0; i < job->set.file_count; i++) {
        const lab_input *input = &job->set.files[i];
        const bool left_out = (job->left_out >> i & 1) != 0;
        if (left_out && !input->source->is_not_kept) {
            fail_write(
                &self->app->refusal,
                _("There is no room to keep a spare copy of %s. It stays open now, but next time you will "
                  "have to open it again."),
                input->name.text);
        }
        input->source->is_not_kept = left_out;
    }
    self->backups_are_known = self->backups_are_known && !job->changes_backups;
    lab_set_free(&job->set);
}

/* NULL if there is no store, or no memory. */
static keep_job *add_job(lab_state *self, const lab_backup *where, const lab_set *set)
{
    const autosave_job plan = {{put_set, .owner = self}, &lab_sets, &self->autosave, .after = finish_keeping};
    keep_job *job = autosave_add(self->app, plan, sizeof *job);
    if (job == NULL) {
        return NULL;
    }
    job->where = *where;
    job->room = SIZE_MAX;
    if (!lab_set_copy(&job->set, set)) {
        fail_write(&job->base.error, LAB_NO_MEMORY);
        job_cancel(&job->base.base);
    }
    return job;
}

/* The files of all windows get half of a small store, so that scenes and typed rows always have room. */
static size_t room_for_files(app_core *app, const lab_backup *leaving)
{
    lab_backup backups[LAB_MOST_BACKUPS + 1];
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
    lab_backup own = {.mode = mode, .entry.date = (int64_t)time(NULL)};
    text_copy(own.window, sizeof own.window, self->app->storage.host.store.window);
    keep_job *job = add_job(self, &own, &self->history.present[mode]);
    if (job == NULL) {
        return;
    }
    job->leaving = leaving != NULL ? *leaving : (lab_backup){0};
    if (mode == LAB_FILES && job->base.store.capacity > 0) {
        job->room = room_for_files(self->app, &job->leaving);
    }
}

void lab_keep_backup(lab_state *self, const lab_backup *backup, const lab_set *set)
{
    keep_job *job = add_job(self, backup, set != NULL ? set : &(lab_set){.mode = backup->mode});
    if (job != NULL) {
        job->changes_backups = true;
    }
}

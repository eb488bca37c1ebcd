/* Which table belongs to which scene, and their copies in the store. Each window writes under its own keys,
 * and takes in those that closed windows left. */
#include "parts.h"

#include "fail.h"
#include "fingerprint.h"
#include "lesson_results.h"
#include "storage.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define KEY_START "results-"
#define KEEP_EVERY 2.0 /* s, while rows are being run */

enum {
    MOST_TABLES = 80
};

static uint64_t name_of_scene(const app_core *app)
{
    file_name room;
    const char *lesson = carom_scene_lesson(app->sandbox.scene).name;
    const char *title = files_stored_title(app, &room);
    return fingerprint_bytes(fingerprint_bytes(0, lesson, strlen(lesson)), title, strlen(title));
}

static store_key key_of(uint64_t scene, const char *window)
{
    store_key key;
    text_format(key.text, sizeof key.text, KEY_START "%016" PRIx64 "-%.24s", scene,
                window != NULL ? window : "");
    return key;
}

static bool describe(void *context, const host_store *store, autosave_entry *entry, const char *keys)
{
    (void)context;
    (void)keys;
    text_buffer text = {0};
    const bool listed = strncmp(entry->key.text, KEY_START, strlen(KEY_START)) == 0 &&
                        store->get(store->context, entry->key.text, &text, NULL) && text.text != NULL;
    entry->date = listed ? table_text_date(text.text) : 0;
    entry->effort = text.length;
    free(text.text);
    return listed;
}

static void remove_entry(const host_store *store, const autosave_entry *entry)
{
    store->remove(store->context, entry->key.text);
}

static const autosave_kind stored_tables = {N_("No spare copy of your results can be kept"),
                                            sizeof(autosave_entry),
                                            {MOST_TABLES},
                                            describe,
                                            remove_entry};

static void add_origin(scene_results *results, store_key key)
{
    if (results->origin_count < RESULTS_MOST_ORIGINS) {
        results->origins[results->origin_count++] = key;
    }
}

static void take_stored(app_core *app, scene_results *results)
{
    const host_store *store = &app->storage.host.store;
    const store_key start = key_of(results->scene, "");
    autosave_entry entries[MOST_TABLES + 1];
    const size_t count = autosave_list(store, &stored_tables, NULL, entries);
    for (const autosave_entry *entry = entries; entry < entries + count; entry++) {
        text_buffer text = {0};
        if (strncmp(entry->key.text, start.text, strlen(start.text)) == 0 &&
            store->get(store->context, entry->key.text, &text, NULL) && text.text != NULL &&
            table_merge_text(&results->table, text.text, text.length)) {
            add_origin(results, entry->key);
        }
        free(text.text);
    }
}

static scene_results *known_as(const results_state *self, uint64_t scene)
{
    scene_results *results = self->tables;
    while (results != NULL && results->scene != scene) {
        results = results->next;
    }
    return results;
}

/* A table follows its scene to a new title, unless that has a table already. */
static void follow_name(results_state *self)
{
    scene_results *results = self->open;
    const uint64_t scene = name_of_scene(self->app);
    if (results == NULL || results->scene == scene) {
        return;
    }
    if (known_as(self, scene) != NULL || results->table.count == 0) {
        self->open = NULL;
        return;
    }
    add_origin(results, key_of(results->scene, self->app->storage.host.store.window));
    results->scene = scene;
    results->table.changes++;
    take_stored(self->app, results);
}

results_table *results_find_table(results_state *self)
{
    follow_name(self);
    const uint64_t scene = name_of_scene(self->app);
    scene_results *results = self->open != NULL ? self->open : known_as(self, scene);
    if (results == NULL && (results = calloc(1, sizeof *results)) != NULL) {
        results->scene = scene;
        results->next = self->tables;
        self->tables = results;
        take_stored(self->app, results);
        results->kept = results->table.changes;
    }
    if (results == NULL) {
        return NULL;
    }
    const uint64_t acts = self->app->sandbox.acts;
    if ((self->open == NULL || (results->is_guessed && self->guessed_at != acts)) &&
        results->table.count + results->table.deleted_count == 0) {
        self->guessed_at = acts;
        columns_choose(self->app, results);
        results->kept = results->table.changes;
    }
    self->open = results;
    return &results->table;
}

void results_meet_scene(results_state *self)
{
    app_core *app = self->app;
    self->open = NULL;
    self->view = VIEW_RESULTS;
    self->list = (ui_scroll){0};
    self->range = (range_form){0};
    self->chosen = self->recording = 0;
    self->wanted = self->failures = self->undoable = 0;
    self->replay.on = false;
    if (lesson_results_of(app->sandbox.scene) != NULL) {
        self->was_opened |= !app->measuring;
        measure_show(app, PAGE_RESULTS);
    } else if (self->was_opened) {
        self->was_opened = false;
        app->measuring &= app->measure_page != PAGE_RESULTS;
        app->page = app->page == PAGE_RESULTS ? PAGE_NONE : app->page;
    }
}

/* ---- Keeping ---- */

typedef struct {
    autosave_job base;
    store_key key;
    char *text;
    scene_results *results;
    size_t origin_count;
    store_key origins[RESULTS_MOST_ORIGINS];
} keep_job;

static bool put_table(async_job *base)
{
    keep_job *job = (keep_job *)base;
    const host_store *store = &job->base.store;
    if (job->text == NULL) {
        fail_write(&job->base.error, NO_MEMORY);
    } else if (store->put(store->context, job->key.text, job->text, strlen(job->text), &job->base.error)) {
        for (size_t i = 0; i < job->origin_count; i++) {
            if (strcmp(job->origins[i].text, job->key.text) != 0) {
                store->remove(store->context, job->origins[i].text);
            }
        }
    }
    return true;
}

static void finish_keeping(void *owner, autosave_job *base)
{
    (void)owner;
    keep_job *job = (keep_job *)base;
    if (*base->error.message == '\0' && job->results->origin_count == job->origin_count) {
        job->results->origin_count = 0;
    }
    free(job->text);
}

void results_keep(results_state *self)
{
    const autosave_job plan = {{put_table}, &stored_tables, &self->autosave, .after = finish_keeping};
    for (scene_results *results = self->tables; results != NULL; results = results->next) {
        keep_job *job =
            results->kept != results->table.changes ? autosave_add(self->app, plan, sizeof *job) : NULL;
        results->kept = results->table.changes;
        if (job != NULL) {
            job->key = key_of(results->scene, job->base.store.window);
            job->text = table_to_text(&results->table, (int64_t)time(NULL));
            job->results = results;
            job->origin_count = results->origin_count;
            memcpy(job->origins, results->origins, sizeof job->origins);
            self->since_kept = 0;
        }
    }
}

void results_advance(results_state *self, double seconds)
{
    self->replay.on &= !self->app->playback.paused && self->replay.acts == self->app->sandbox.acts;
    follow_name(self);
    runner_advance(self);
    self->since_kept += seconds;
    self->running_for = self->wanted > 0 ? self->running_for + seconds : 0;
    if (self->job == NULL || self->since_kept >= KEEP_EVERY) {
        results_keep(self);
    }
}

bool results_are_still(const results_state *self)
{
    return self->open == NULL ||
           (self->open->kept == self->open->table.changes && table_pending(&self->open->table) == 0);
}

void results_stop(results_state *self)
{
    runner_cancel(self);
    results_keep(self);
}

void results_close(results_state *self)
{
    while (self->tables != NULL) {
        scene_results *results = self->tables;
        self->tables = results->next;
        table_free(&results->table);
        free(results);
    }
}

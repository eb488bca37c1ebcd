/* The teacher's set: its changes, their undoing, and its copy in the store.
 *
 * A copy is a line of "DATE LESSONS TITLE" and then the set's file. Each window writes under keys of its own,
 * so two that change the same set leave two sets, and neither loses the other's work. */
#include "sets.h"

#include "fail.h"
#include "storage.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define KEY_START "lesson-set-"

/* ---- The store ---- */

static bool describe(void *context, const host_store *store, autosave_entry *entry, const char *keys)
{
    (void)context;
    (void)keys;
    kept_set *kept = (kept_set *)entry;
    text_buffer text = {0};
    const bool found = strncmp(entry->key.text, KEY_START, strlen(KEY_START)) == 0 &&
                       store->get(store->context, entry->key.text, &text, NULL) && text.text != NULL;
    if (found) {
        char *rest = NULL;
        text.text[strcspn(text.text, "\n")] = '\0';
        entry->date = strtoll(text.text, &rest, 10);
        entry->effort = strtoull(rest, &rest, 10);
        text_copy(kept->title, sizeof kept->title, rest + (*rest == ' '));
        text_mend(kept->title);
    }
    free(text.text);
    return found;
}

static void remove_entry(const host_store *store, const autosave_entry *entry)
{
    store->remove(store->context, entry->key.text);
}

static const autosave_kind kept_sets = {
    N_("No spare copy of your set can be kept"), sizeof(kept_set), {SETS_MOST_KEPT}, describe, remove_entry};

void kept_sets_find(sets_state *self)
{
    self->teacher.kept_count =
        autosave_list(&self->app->storage.host.store, &kept_sets, NULL, self->teacher.kept);
}

typedef struct {
    autosave_job base;
    store_key key;
    text_buffer text;  /* empty to remove the copy */
    store_key leaving; /* which is removed once that is done, or "" */
} keep_job;

static bool put_copy(async_job *base)
{
    keep_job *job = (keep_job *)base;
    const host_store *store = &job->base.store;
    bool done = !job->text.failed || fail(&job->base.error, NO_MEMORY);
    if (done && job->text.length == 0) {
        store->remove(store->context, job->key.text);
    } else if (done) {
        done = store->put(store->context, job->key.text, job->text.text, job->text.length, &job->base.error);
    }
    if (done && *job->leaving.text != '\0') {
        store->remove(store->context, job->leaving.text);
    }
    return true;
}

static void finish_keeping(void *owner, autosave_job *base)
{
    sets_state *self = owner;
    free(((keep_job *)base)->text.text);
    if (self->teacher.view == TEACHER_KEPT && base->status->under_way == 0) {
        kept_sets_find(self);
    }
}

static keep_job *add_job(sets_state *self, store_key key)
{
    const autosave_job plan = {
        {put_copy, .owner = self}, &kept_sets, &self->teacher.autosave, .after = finish_keeping};
    keep_job *job = autosave_add(self->app, plan, sizeof *job);
    if (job != NULL) {
        job->key = key;
    }
    return job;
}

static void keep(sets_state *self)
{
    teacher_state *teacher = &self->teacher;
    const char *window = self->app->storage.host.store.window;
    if (*teacher->key.text == '\0' && window != NULL) {
        snprintf(teacher->key.text, sizeof teacher->key.text, KEY_START "%s-%zu", window,
                 ++teacher->keys_made);
    }
    keep_job *job = add_job(self, teacher->key);
    if (job == NULL) {
        return;
    }
    job->leaving = teacher->origin;
    if (teacher->set.count > 0 || *teacher->set.title != '\0') {
        text_add(&job->text,
                 FORMATTED("%lld %zu %s\n", (long long)time(NULL), teacher->set.count, teacher->set.title));
        set_write(&teacher->set, SET_COMPACT, &job->text);
    }
}

/* ---- Changes ---- */

static void forget_history_from(teacher_state *teacher, size_t first)
{
    while (teacher->history_count > first) {
        free(teacher->history[--teacher->history_count]);
    }
    teacher->undoable = first;
}

/* What was made from the set no longer holds. */
static void note_change(sets_state *self)
{
    teacher_state *teacher = &self->teacher;
    share_end(&self->share);
    answer_key_free(teacher->key_table);
    teacher->key_table = NULL;
    teacher->editing.on = false;
    if (teacher->chosen >= teacher->set.count) {
        teacher->chosen = teacher->set.count > 0 ? teacher->set.count - 1 : 0;
    }
}

char *own_set_before(sets_state *self)
{
    text_buffer text = {0};
    set_write(&self->teacher.set, SET_COMPACT, &text);
    if (text.failed) {
        free(text.text);
        return NULL;
    }
    return text.text;
}

void own_set_after(sets_state *self, char *before)
{
    teacher_state *teacher = &self->teacher;
    char *after = own_set_before(self);
    const bool same = before != NULL && after != NULL && strcmp(before, after) == 0;
    free(after);
    if (same) {
        free(before);
        return;
    }
    forget_history_from(teacher, teacher->undoable);
    if (before != NULL && teacher->history_count == SETS_MOST_UNDO) {
        free(teacher->history[0]);
        memmove(teacher->history, teacher->history + 1, --teacher->history_count * sizeof *teacher->history);
    }
    if (before != NULL) {
        teacher->history[teacher->history_count++] = before;
    }
    teacher->undoable = teacher->history_count;
    note_change(self);
    keep(self);
}

bool teacher_can_undo(const sets_state *self, bool redo)
{
    return redo ? self->teacher.undoable < self->teacher.history_count : self->teacher.undoable > 0;
}

void teacher_undo(sets_state *self, bool redo)
{
    teacher_state *teacher = &self->teacher;
    char **other = &teacher->history[redo ? teacher->undoable : teacher->undoable - 1];
    char *present = own_set_before(self);
    lesson_set set = {0};
    if (present == NULL || !set_parse(&set, *other, strlen(*other), _("the set"), NULL)) {
        files_refuse(self->app, _("Not undone"), NO_MEMORY);
        free(present);
        return;
    }
    free(*other);
    *other = present;
    teacher->undoable = redo ? teacher->undoable + 1 : teacher->undoable - 1;
    set_free(&teacher->set);
    teacher->set = set;
    note_change(self);
    keep(self);
}

/* Takes over `set`. */
static void replace(sets_state *self, const lesson_set *set, store_key from)
{
    teacher_state *teacher = &self->teacher;
    const char *window = self->app->storage.host.store.window;
    const bool own = window != NULL && strstr(from.text, FORMATTED("-%s-", window)) != NULL;
    set_free(&teacher->set);
    teacher->set = *set;
    teacher->begun = true;
    teacher->chosen = 0;
    teacher->key = own ? from : (store_key){""};
    teacher->origin = own ? (store_key){""} : from;
    forget_history_from(teacher, 0);
    note_change(self);
}

/* Where no copy could be kept, the set itself is all that there is. */
static bool may_leave(sets_state *self, carom_error *error)
{
    const teacher_state *teacher = &self->teacher;
    job_queue_drain(&self->app->storage.jobs);
    const bool kept = self->app->storage.host.store.put != NULL && !teacher->autosave.has_failed;
    return kept || teacher->set.count == 0 ||
           fail(error, _("the present set has no spare copy; save its file and remove its lessons first"));
}

bool own_set_adopt(sets_state *self, const lesson_set *set, carom_error *error)
{
    own_set_begin(self);
    if (set->count > 0) { /* At once, as any change gives it another code. */
        progress_note_teacher(self, set_code_of(set));
    }
    if (strcmp(set_code_of(set).text, set_code_of(&self->teacher.set).text) == 0) {
        return true;
    }
    lesson_set copy = {0};
    if (!may_leave(self, error) || !set_copy(&copy, set, error)) {
        return false;
    }
    replace(self, &copy, (store_key){""});
    keep(self);
    return true;
}

void kept_set_open(sets_state *self, const kept_set *kept)
{
    const host_store *store = &self->app->storage.host.store;
    const store_key key = kept->entry.key;
    text_buffer text = {0};
    lesson_set set = {0};
    carom_error error;
    bool done = may_leave(self, &error) && store->get(store->context, key.text, &text, &error);
    const size_t start = done && text.text != NULL ? strcspn(text.text, "\n") : 0;
    done = done && set_parse(&set, text.text != NULL ? text.text + start : "", text.length - start,
                             _("the spare copy"), &error);
    if (done) {
        replace(self, &set, key);
    } else {
        files_refuse(self->app, _("Not opened"), error.message);
    }
    free(text.text);
}

void kept_set_discard(sets_state *self, const kept_set *kept)
{
    teacher_state *teacher = &self->teacher;
    const store_key key = kept->entry.key;
    if (strcmp(key.text, teacher->key.text) == 0 || strcmp(key.text, teacher->origin.text) == 0) {
        replace(self, &(lesson_set){0}, (store_key){""});
    }
    add_job(self, key);
}

void own_set_begin(sets_state *self)
{
    teacher_state *teacher = &self->teacher;
    if (!teacher->begun) {
        teacher->begun = true;
        kept_sets_find(self);
        if (teacher->kept_count > 0) {
            kept_set_open(self, &teacher->kept[0]);
        }
    }
}

void teacher_turn_to(sets_state *self, teacher_view view)
{
    self->teacher.view = view;
    self->teacher.scroll = (ui_scroll){0};
    self->teacher.doomed = (store_key){""};
    share_end(&self->share);
    if (view == TEACHER_KEPT) {
        kept_sets_find(self);
    }
    screen_turn_to(self->app, SCREEN_SETS);
    self->app->ui.focus = "sets.back";
    ui_ignore_double_tap(&self->app->ui);
}

/* ---- The lesson that is being edited ---- */

bool teacher_is_editing(const sets_state *self)
{
    return self->teacher.editing.on && self->teacher.editing.opening == self->app->sandbox.opening;
}

static bool is_anything_held(const app_core *app)
{
    for (size_t i = 0; i < UI_POINTERS; i++) {
        if (app->ui.pointers[i].down) {
            return true;
        }
    }
    return false;
}

/* All the changes of one edit are one step of the set's undo. */
void own_set_follow_scene(sets_state *self)
{
    app_core *app = self->app;
    teacher_state *teacher = &self->teacher;
    if (!teacher_is_editing(self) || is_anything_held(app)) {
        return;
    }
    autosave_watch(app);
    if (document_now(app)->changes == teacher->editing.changes) {
        return;
    }
    teacher->editing.changes = document_now(app)->changes;
    text_buffer scene = {0};
    carom_error error;
    char *before = teacher->editing.changed ? NULL : own_set_before(self);
    const size_t steps = teacher->undoable;
    if (!scene_fits_set(app, &error) || !files_write_set_up(app, &scene, &error) ||
        !set_put_scene(&teacher->set, teacher->editing.index, scene.text, &error)) {
        files_refuse(app, _("The set lacks this change"), error.message);
        free(before);
    } else {
        own_set_after(self, before);
        teacher->editing.changed |= teacher->undoable != steps || steps == SETS_MOST_UNDO;
        teacher->editing.on = true;
    }
    free(scene.text);
}

void own_set_free(teacher_state *teacher)
{
    forget_history_from(teacher, 0);
    answer_key_free(teacher->key_table);
    free(teacher->offered);
    set_free(&teacher->set);
}

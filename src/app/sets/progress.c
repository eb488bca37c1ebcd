/* Keeps a pupil's marks in the store, under the set's code and the class number, as devices are shared.
 *
 * The text is a date, and then a line of "SEEN ATTEMPTS RIGHT REVEALED TYPED" for each lesson. Class number 0
 * has only the date on which the set was last open for a teacher. */
#include "sets.h"

#include "fail.h"
#include "storage.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define KEY_START "progress-"

enum {
    MOST_KEPT = 1000
};

static store_key key_of(set_code code, size_t number)
{
    store_key key;
    snprintf(key.text, sizeof key.text, KEY_START "%s-%zu", code.text, number);
    return key;
}

static lesson_mark read_mark(char *line)
{
    lesson_mark mark = {0};
    mark.seen = strtoul(line, &line, 10) != 0;
    mark.progress.attempts = (unsigned)strtoul(line, &line, 10);
    mark.progress.right = strtoul(line, &line, 10) != 0;
    mark.progress.revealed = strtoul(line, &line, 10) != 0;
    text_copy(mark.progress.typed, sizeof mark.progress.typed, line + (*line == ' '));
    text_mend(mark.progress.typed);
    return mark;
}

/* Returns the date. What is missing stays as it was. */
static int64_t read_marks(const host_store *store, store_key key, lesson_mark *marks, size_t count)
{
    text_buffer text = {0};
    int64_t date = 0;
    if (store->get != NULL && store->get(store->context, key.text, &text, NULL) && text.text != NULL) {
        date = strtoll(text.text, NULL, 10);
        char *end = strchr(text.text, '\n');
        for (size_t i = 0; i < count && end != NULL && strchr(end + 1, '\n') != NULL; i++) {
            char *line = end + 1;
            end = line + strcspn(line, "\n");
            *end = '\0';
            marks[i] = read_mark(line);
        }
    }
    free(text.text);
    return date;
}

static bool describe(void *context, const host_store *store, autosave_entry *entry, const char *keys)
{
    (void)context;
    (void)keys;
    const bool is_progress = strncmp(entry->key.text, KEY_START, strlen(KEY_START)) == 0;
    entry->date = is_progress ? read_marks(store, entry->key, NULL, 0) : 0;
    return is_progress;
}

static void remove_entry(const host_store *store, const autosave_entry *entry)
{
    store->remove(store->context, entry->key.text);
}

static const autosave_kind kept_progress = {
    N_("Your progress cannot be kept, so save your summary before you leave"),
    sizeof(autosave_entry),
    {MOST_KEPT},
    describe,
    remove_entry};

void progress_load(sets_state *self)
{
    pupil_state *pupil = &self->pupil;
    const host_store *store = &self->app->storage.host.store;
    if (pupil->autosave.under_way > 0) {
        job_queue_drain(&self->app->storage.jobs);
    }
    memset(pupil->marks, 0, sizeof pupil->marks);
    read_marks(store, key_of(pupil->code, pupil->number), pupil->marks, pupil->set.count);
    autosave_entry *entries = calloc(MOST_KEPT + 1, sizeof *entries);
    if (entries != NULL) {
        autosave_list(store, &kept_progress, NULL, entries); /* which keeps them to their limit */
    }
    free(entries);
}

void progress_note_teacher(sets_state *self, set_code code)
{
    const host_store *store = &self->app->storage.host.store;
    const char *date = FORMATTED("%lld\n", (long long)time(NULL));
    self->teacher.last_open = code;
    self->pupil.key_was_open |= strcmp(code.text, self->pupil.code.text) == 0;
    if (store->put != NULL) {
        store->put(store->context, key_of(code, 0).text, date, strlen(date), &(carom_error){""});
    }
}

bool progress_has_teacher(const sets_state *self)
{
    return self->pupil.key_was_open ||
           read_marks(&self->app->storage.host.store, key_of(self->pupil.code, 0), NULL, 0) > 0;
}

typedef struct {
    autosave_job base;
    store_key key;
    size_t count;
    lesson_mark marks[SET_MOST_LESSONS];
} mark_job;

/* An answer that was revealed first is never right afterwards, and the other way round. */
static bool is_further(const lesson_mark *one, const lesson_mark *other)
{
    if (one->progress.right || one->progress.revealed) {
        return true;
    }
    return !other->progress.right && !other->progress.revealed &&
           (one->progress.attempts > other->progress.attempts || (one->seen && !other->seen));
}

/* Another tab may have done other lessons meanwhile. */
static bool put_marks(async_job *base)
{
    mark_job *job = (mark_job *)base;
    const host_store *store = &job->base.store;
    lesson_mark stored[SET_MOST_LESSONS] = {0};
    read_marks(store, job->key, stored, job->count);
    text_buffer text = {0};
    text_add(&text, FORMATTED("%lld\n", (long long)time(NULL)));
    for (size_t i = 0; i < job->count; i++) {
        const lesson_mark *mark = is_further(&stored[i], &job->marks[i]) ? &stored[i] : &job->marks[i];
        const exercise_progress *progress = &mark->progress;
        text_add(&text, FORMATTED("%d %u %d %d %s\n", mark->seen, progress->attempts, progress->right,
                                  progress->revealed, progress->typed));
    }
    if (text.failed) {
        fail_write(&job->base.error, NO_MEMORY);
    } else {
        store->put(store->context, job->key.text, text.text, text.length, &job->base.error);
    }
    free(text.text);
    return true;
}

static void finish_marks(void *owner, autosave_job *job)
{
    (void)owner;
    (void)job;
}

void progress_keep(sets_state *self)
{
    pupil_state *pupil = &self->pupil;
    const autosave_job plan = {{put_marks}, &kept_progress, &pupil->autosave, .after = finish_marks};
    mark_job *job = autosave_add(self->app, plan, sizeof *job);
    if (job != NULL) {
        job->key = key_of(pupil->code, pupil->number);
        job->count = pupil->set.count;
        memcpy(job->marks, pupil->marks, sizeof job->marks);
    }
}

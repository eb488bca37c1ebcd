#include "storage.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int autosave_compare(const void *one, const void *other)
{
    const autosave_entry *a = one;
    const autosave_entry *b = other;
    const int by_length = (int)strlen(b->key.text) - (int)strlen(a->key.text); /* as keys hold a count */
    return a->date != b->date ? (a->date < b->date) - (a->date > b->date)
           : by_length != 0   ? by_length
                              : strcmp(b->key.text, a->key.text);
}

static autosave_entry *entry_at(const autosave_kind *kind, void *entries, size_t index)
{
    return (autosave_entry *)((char *)entries + index * kind->entry_size);
}

static size_t count_later(const autosave_kind *kind, void *entries, size_t count, const autosave_entry *entry)
{
    size_t later = 0;
    for (size_t i = 0; i < count; i++) {
        const autosave_entry *other = entry_at(kind, entries, i);
        later += other->level == entry->level && autosave_compare(other, entry) < 0;
    }
    return later;
}

/* The last entry is new. Returns the count that is left. */
static size_t keep_to_limit(const host_store *store, const autosave_kind *kind, void *entries, size_t count)
{
    autosave_entry *last = entry_at(kind, entries, count - 1);
    assert(last->level < AUTOSAVE_LEVELS);
    const size_t most = kind->most[last->level];
    autosave_entry *least = NULL;
    size_t alike = 0;
    for (size_t i = 0; i < count; i++) {
        autosave_entry *other = entry_at(kind, entries, i);
        alike += other->level == last->level;
        if (other->level == last->level && count_later(kind, entries, count, other) >= most / 2 &&
            (least == NULL || other->effort < least->effort ||
             (other->effort == least->effort && autosave_compare(least, other) < 0))) {
            least = other;
        }
    }
    if (alike <= most || least == NULL) {
        return count;
    }
    kind->remove(store, least);
    memmove(least, last, kind->entry_size);
    return count - 1;
}

size_t autosave_list(const host_store *store, const autosave_kind *kind, void *context, void *entries)
{
    text_buffer keys = {0};
    size_t count = 0;
    if (store->list != NULL) {
        store->list(store->context, &keys);
    }
    for (size_t at = 0; !keys.failed && at < keys.length; at += strcspn(keys.text + at, "\n") + 1) {
        autosave_entry *entry = memset(entry_at(kind, entries, count), 0, kind->entry_size);
        const size_t length = strcspn(keys.text + at, "\n");
        memcpy(entry->key.text, keys.text + at, length < sizeof entry->key.text ? length : 0);
        if (kind->describe(context, store, entry, keys.text)) {
            count = keep_to_limit(store, kind, entries, count + 1);
        }
    }
    free(keys.text);
    qsort(entries, count, kind->entry_size, autosave_compare);
    return count;
}

static void report(app_core *app, const autosave_job *job, const char *cause)
{
    if (*cause != '\0' && !job->status->has_failed) {
        files_refuse(app, _(job->kind->failure), cause);
    }
    job->status->has_failed = *cause != '\0';
}

static void finish(void *owner, async_job *base)
{
    autosave_job *job = (autosave_job *)base;
    job->status->under_way--;
    job->after(owner, job);
    report(job->app, job, job->error.message);
    free(job);
}

void *autosave_add(app_core *app, autosave_job plan, size_t size)
{
    if (app->storage.host.store.put == NULL) {
        return NULL;
    }
    autosave_job *job = calloc(1, size);
    if (job == NULL) {
        report(app, &plan, NO_MEMORY);
        return NULL;
    }
    *job = plan;
    job->base.finish = finish;
    job->app = app;
    job->store = app->storage.host.store;
    job->status->under_way++;
    job_queue_add(&app->storage.jobs, &job->base);
    return job;
}

/* Spare copies of unsaved work in the host's store. Each kind of work, such as scenes or the Lab's sets, has
 * its own keys and texts. This writes them as jobs, reports failure, and lists and limits what is there. */
#ifndef CAROM_AUTOSAVE_H
#define CAROM_AUTOSAVE_H

#include "host.h"
#include "job.h"

struct app_core;

enum {
    AUTOSAVE_LEVELS = 3
};

typedef struct {
    char text[64];
} store_key;

/* The first member of what a kind of work knows about one copy. */
typedef struct {
    store_key key;
    int64_t date;    /* s since 1970 */
    size_t level;    /* each is limited apart, so that light work never pushes out heavy work */
    uint64_t effort; /* that went into it, on any scale */
} autosave_entry;

typedef struct {
    const char *failure; /* the message for when no copy can be kept */
    size_t entry_size;
    size_t most[AUTOSAVE_LEVELS];
    /* Fills in an entry that has only its key. False if that is not to be listed. `keys` are all that the
     * store has, each with a line feed. */
    bool (*describe)(void *context, const host_store *store, autosave_entry *entry, const char *keys);
    void (*remove)(const host_store *store, const autosave_entry *entry);
} autosave_kind;

/* Lists the copies, the latest first, and returns their count. Past a limit, the latest half stay, and the
 * least effort among the rest is removed from the store. `entries` needs room for one more than the limits
 * allow. */
size_t autosave_list(const host_store *store, const autosave_kind *kind, void *context, void *entries);
/* For qsort: the latest first. */
int autosave_compare(const void *one, const void *other);

/* One for each kind of work. Starts as zeros. */
typedef struct {
    size_t under_way; /* jobs */
    bool has_failed;  /* and the user has been told, which is not repeated at every change */
} autosave_status;

/* The first member of a job that writes or removes a copy. */
typedef struct autosave_job {
    async_job base; /* whose slices fill in `error` if they fail */
    const autosave_kind *kind;
    autosave_status *status;
    void (*after)(void *owner, struct autosave_job *job); /* between frames, before the job is freed */
    struct app_core *app;
    host_store store;
    carom_error error;
} autosave_job;

/* Queues a job of `size` bytes that begins as `plan`, with its last three members filled in and zeros after
 * them. It starts no sooner than the next frame. NULL if there is no store, or no memory. */
void *autosave_add(struct app_core *app, autosave_job plan, size_t size);

#endif

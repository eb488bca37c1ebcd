/* A host that keeps everything in memory, and answers when the test says so. */
#ifndef CAROM_TESTS_FAKE_HOST_H
#define CAROM_TESTS_FAKE_HOST_H

#include "rig.h"

enum {
    FAKE_KEYS = 400
};

/* What outlasts a window. Starts as zeros. */
typedef struct {
    store_key keys[FAKE_KEYS];
    text_buffer texts[FAKE_KEYS];
    bool full;       /* nothing can be put */
    bool frozen;     /* nothing changes any more, as after a crash */
    size_t capacity; /* bytes, or 0 for no limit */
    int windows;
} fake_store;

typedef enum {
    ASKED_NOTHING,
    ASKED_TO_OPEN,
    ASKED_TO_SAVE,
    ASKED_TO_LIST
} fake_request;

typedef struct {
    const bool *held;
    async_job *job;
} fake_thread;

typedef struct {
    test_rig *rig;
    char window[16];

    /* The request that has not been answered, and the details of the last. */
    fake_request asked;
    host_kind kind;
    file_name name;
    file_name path; /* "" if the user is to be asked */
    bool replace;
    text_buffer bytes;
    text_buffer clipboard;

    /* With threads, a job is done only when `held` is clear. */
    bool held;
    fake_thread threads[2];
} fake_host;

/* Opens a window as rig_open does, paused. `store` may be NULL. */
fake_host *fake_open(const char *scene, fake_store *store);
/* The same, as if the scene came from a file of this name, unless that is NULL. */
fake_host *fake_open_named(const char *scene, const char *name, fake_store *store);
void fake_close(fake_host *host);
void fake_use_thread(fake_host *host);
void fake_store_free(fake_store *store);
size_t fake_store_count(const fake_store *store, const char *ending);

/* Frames in which no time passes, until the app has no jobs left. */
void fake_settle(fake_host *host);
/* Each of these settles before and after. */
void fake_answer(fake_host *host, host_news news);
void fake_drop(fake_host *host, const char *name, const char *text);
/* Says that what was offered is now at this path, and returns the bytes. */
const char *fake_accept(fake_host *host, const char *path);

#endif

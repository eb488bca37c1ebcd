#include "fake_host.h"

#include "fail.h"
#include "text.h"

#include <stdlib.h>

/* ---- The store ---- */

static size_t find_key(const fake_store *store, const char *key)
{
    size_t slot = 0;
    while (slot < FAKE_KEYS && strcmp(store->keys[slot].text, key) != 0) {
        slot++;
    }
    return slot;
}

static void set_text(text_buffer *buffer, const void *bytes, size_t size)
{
    buffer->length = 0;
    text_add_bytes(buffer, bytes, size);
}

static bool put(void *context, const char *key, const char *text, size_t size, carom_error *error)
{
    fake_store *store = context;
    const size_t slot = find_key(store, find_key(store, key) < FAKE_KEYS ? key : "");
    assert_int_equal(strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789-"), strlen(key));
    size_t total = size;
    for (size_t i = 0; i < FAKE_KEYS; i++) {
        total += i != slot && *store->keys[i].text != '\0' ? store->texts[i].length : 0;
    }
    if (store->full || slot == FAKE_KEYS || (store->capacity > 0 && total > store->capacity)) {
        return fail(error, "the store is full");
    }
    if (!store->frozen) {
        text_copy(store->keys[slot].text, sizeof(store_key), key);
        set_text(&store->texts[slot], text, size);
    }
    return true;
}

static bool get(void *context, const char *key, text_buffer *text, carom_error *error)
{
    const fake_store *store = context;
    const size_t slot = find_key(store, key);
    if (slot == FAKE_KEYS) {
        return fail(error, "there is no such key");
    }
    text_add_bytes(text, store->texts[slot].text, store->texts[slot].length);
    return true;
}

static void remove_key(void *context, const char *key)
{
    fake_store *store = context;
    const size_t slot = find_key(store, key);
    if (slot < FAKE_KEYS && !store->frozen) {
        store->keys[slot].text[0] = '\0';
    }
}

static void list(void *context, text_buffer *keys)
{
    const fake_store *store = context;
    for (size_t slot = 0; slot < FAKE_KEYS; slot++) {
        text_add(keys, store->keys[slot].text);
        text_add(keys, *store->keys[slot].text != '\0' ? "\n" : "");
    }
}

size_t fake_store_count(const fake_store *store, const char *ending)
{
    size_t count = 0;
    for (size_t slot = 0; slot < FAKE_KEYS; slot++) {
        count += name_has_ending(store->keys[slot].text, ending);
    }
    return count;
}

void fake_store_free(fake_store *store)
{
    for (size_t slot = 0; slot < FAKE_KEYS; slot++) {
        free(store->texts[slot].text);
    }
}

/* ---- Requests ---- */

static fake_host *note(void *context, fake_request request, const char *path)
{
    fake_host *host = context;
    assert_int_equal(host->asked, ASKED_NOTHING);
    host->asked = request;
    text_copy(host->path.text, sizeof host->path.text, path);
    return host;
}

static void open_file(void *context, host_kind kind, const char *path)
{
    note(context, ASKED_TO_OPEN, path)->kind = kind;
}

static void save_file(void *context, const host_file *file, bool replace)
{
    fake_host *host = note(context, ASKED_TO_SAVE, file->path);
    text_copy(host->name.text, sizeof host->name.text, file->name);
    set_text(&host->bytes, file->bytes, file->size);
    host->replace = replace;
}

static void list_folder(void *context, const char *path)
{
    note(context, ASKED_TO_LIST, path);
}

static bool copy_text(void *context, const char *text)
{
    set_text(&((fake_host *)context)->clipboard, text, strlen(text));
    return true;
}

fake_host *fake_open(const char *scene, fake_store *store)
{
    return fake_open_named(scene, NULL, store);
}

fake_host *fake_open_named(const char *scene, const char *name, fake_store *store)
{
    fake_host *host = calloc(1, sizeof *host);
    if (host == NULL) {
        abort();
    }
    host->rig = rig_open(scene);
    playback_pause(&host->rig->app->core.playback, true);
    app_host calls = {.open = open_file,
                      .save = save_file,
                      .list_folder = list_folder,
                      .copy_text = copy_text,
                      .context = host};
    if (store != NULL) {
        snprintf(host->window, sizeof host->window, "w%03d", ++store->windows);
        store->frozen = false;
        calls.store = (host_store){put, get, remove_key, list, host->window, store, store->capacity};
    }
    if (name != NULL) {
        app_name_scene(host->rig->app, name, name);
    }
    app_use_host(host->rig->app, calls);
    app_frame(host->rig->app, 0);
    return host;
}

void fake_close(fake_host *host)
{
    rig_close(host->rig);
    free(host->bytes.text);
    free(host->clipboard.text);
    free(host);
}

static bool begin_job(void *context, async_job *job)
{
    fake_thread *thread = context;
    thread->job = job;
    return true;
}

static bool finish_job(void *context, double timeout)
{
    const fake_thread *thread = context;
    const bool over = timeout == INFINITY || !*thread->held;
    if (over) {
        job_run(thread->job, (wall_clock){0}, INFINITY);
    }
    return over;
}

void fake_use_thread(fake_host *host)
{
    host->threads[0] = host->threads[1] = (fake_thread){.held = &host->held};
    host->rig->app->core.storage.jobs.executor = (job_executor){begin_job, finish_job, &host->threads[0]};
    host->rig->app->files.exporter.executor = (job_executor){begin_job, finish_job, &host->threads[1]};
}

/* ---- Answers ---- */

void fake_settle(fake_host *host)
{
    do {
        app_frame(host->rig->app, 0);
    } while (host->rig->app->core.storage.jobs.first != NULL && !host->held);
}

void fake_answer(fake_host *host, host_news news)
{
    fake_settle(host);
    if (news.outcome != HOST_DROPPED) {
        assert_int_not_equal(host->asked, ASKED_NOTHING);
        host->asked = ASKED_NOTHING;
    }
    app_hear(host->rig->app, &news);
    fake_settle(host);
}

static const char *name_in(const char *path)
{
    return strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
}

void fake_drop(fake_host *host, const char *name, const char *text)
{
    const host_file file = {name_in(name), name_in(name) != name ? name : NULL, text, strlen(text)};
    fake_answer(host, (host_news){HOST_DROPPED, &file, 1, NULL});
}

const char *fake_accept(fake_host *host, const char *path)
{
    fake_settle(host);
    assert_int_equal(host->asked, ASKED_TO_SAVE);
    fake_answer(host, (host_news){HOST_SAVED, &(host_file){.name = name_in(path), .path = path}, 1, NULL});
    return host->bytes.text;
}

#include "store.h"

#include "disk.h"
#include "fail.h"
#include "file.h"
#include "folders.h"

#include <SDL.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define TEXT_ENDING ".txt"
#define LOCK_START "window-"
#define LOCK_ENDING ".lock"
#define DRAFT_START ".carom-" /* as file.c names them */
#define DRAFT_ENDING ".part"

enum {
    LOCK_TRIES = 3
};

/* The caller frees it. NULL if there is no folder. */
static char *path_of(const folder_store *store, const char *name, const char *ending)
{
    text_buffer path = {.failed = store->folder.length == 0};
    text_add_bytes(&path, store->folder.text, store->folder.length);
    text_add(&path, name);
    text_add(&path, ending);
    if (path.failed) {
        free(path.text);
        return NULL;
    }
    return path.text;
}

static bool put(void *context, const char *key, const char *text, size_t size, carom_error *error)
{
    const folder_store *store = context;
    char *path = path_of(store, key, TEXT_ENDING);
    const bool done =
        path != NULL ? file_write(path, text, size, error) : fail(error, "%s", store->fault.message);
    free(path);
    return done;
}

static bool get(void *context, const char *key, text_buffer *text, carom_error *error)
{
    const folder_store *store = context;
    char *path = path_of(store, key, TEXT_ENDING);
    const bool done = path != NULL ? file_read(path, HOST_MOST_BYTES, text, error)
                                   : fail(error, "%s", store->fault.message);
    free(path);
    return done;
}

static void remove_file(const folder_store *store, const char *name, const char *ending)
{
    char *path = path_of(store, name, ending);
    if (path != NULL) {
        disk_remove(path);
    }
    free(path);
}

static void remove_key(void *context, const char *key)
{
    remove_file(context, key, TEXT_ENDING);
}

static bool is_named(const char *name, const char *start, const char *ending)
{
    return strlen(name) > strlen(start) + strlen(ending) && strncmp(name, start, strlen(start)) == 0 &&
           strcmp(name + strlen(name) - strlen(ending), ending) == 0;
}

/* Also clears away the lock of a window that crashed. */
static bool is_open_elsewhere(const folder_store *store, const char *lock_name)
{
    char *path = strstr(lock_name, store->window) == NULL ? path_of(store, lock_name, "") : NULL;
    if (path == NULL) {
        return false;
    }
    const intptr_t lock = folder_lock(path);
    folder_unlock(path, lock);
    free(path);
    return lock == FOLDER_NO_LOCK;
}

/* `words` each have their closing zero. */
static bool holds_any(const char *name, const text_buffer *words)
{
    for (size_t at = 0; !words->failed && at < words->length; at += strlen(words->text + at) + 1) {
        if (strstr(name, words->text + at) != NULL) {
            return true;
        }
    }
    return words->failed;
}

static void list(void *context, text_buffer *keys)
{
    const folder_store *store = context;
    text_buffer names = {0};
    text_buffer others = {0};
    const size_t size =
        store->folder.length > 0 && folder_list(store->folder.text, &names, NULL) ? names.length : 0;
    for (size_t at = 0; at < size; at += strlen(names.text + at) + 1) {
        char *name = names.text + at;
        name[strcspn(name, "\n")] = '\0';
        if (is_named(name, LOCK_START, LOCK_ENDING) && is_open_elsewhere(store, name)) {
            text_add_bytes(&others, name + strlen(LOCK_START), strlen(name) - strlen(LOCK_START LOCK_ENDING));
            text_add_bytes(&others, "", 1);
        }
    }
    for (size_t at = 0; at < size; at += strlen(names.text + at) + 1) {
        const char *name = names.text + at;
        if (is_named(name, "", TEXT_ENDING) && !holds_any(name, &others)) {
            text_add_bytes(keys, name, strlen(name) - strlen(TEXT_ENDING));
            text_add(keys, "\n");
        } else if (store->lock == FOLDER_NO_LOCK && others.length == 0 &&
                   is_named(name, DRAFT_START, DRAFT_ENDING)) {
            remove_file(store, name, ""); /* no window is open to finish it */
        }
    }
    free(names.text);
    free(others.text);
}

static char *lock_path(const folder_store *store)
{
    char name[sizeof LOCK_START + sizeof store->window];
    snprintf(name, sizeof name, LOCK_START "%s", store->window);
    return path_of(store, name, LOCK_ENDING);
}

host_store store_open(folder_store *store)
{
    *store = (folder_store){.lock = FOLDER_NO_LOCK};
    fail_write(&store->fault, _("there is no folder for settings"));
    snprintf(store->window, sizeof store->window, "%08" PRIx32 "%016" PRIx64, (uint32_t)time(NULL),
             (uint64_t)SDL_GetPerformanceCounter());
    const char *named = SDL_getenv("CAROM_DATA");
    char *usual = named == NULL || *named == '\0' ? SDL_GetPrefPath("", "carom") : NULL;
    if (usual != NULL || (named != NULL && *named != '\0')) {
        folder_resolve(usual != NULL ? usual : named, &store->folder, &store->fault);
    }
    SDL_free(usual);

    text_buffer keys = {0};
    list(store, &keys); /* for its tidying, while this window has no drafts of its own */
    free(keys.text);
    char *path = lock_path(store);
    for (int i = 0; path != NULL && i < LOCK_TRIES && store->lock == FOLDER_NO_LOCK; i++) {
        store->lock = folder_lock(path); /* another window's `list` may get in the way */
    }
    free(path);
    return (host_store){put, get, remove_key, list, store->window, .context = store};
}

void store_close(folder_store *store)
{
    char *path = lock_path(store);
    if (path != NULL) {
        folder_unlock(path, store->lock);
    }
    free(path);
    free(store->folder.text);
}

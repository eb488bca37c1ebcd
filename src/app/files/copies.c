/* Unsaved work in the store. A copy is up to three texts: the set-up under its key, a moment, and a note that
 * is quick to read. The first two are ordinary scene files. */
#include "inside.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define KEY_START "work-"
#define SET_UP "-set-up"

store_key copy_key(const app_state *app, uint64_t opening)
{
    store_key key;
    snprintf(key.text, sizeof key.text, KEY_START "%.24s-%" PRIu64 SET_UP, app->files.host.store.window,
             opening);
    return key;
}

static store_key sibling_of(store_key key, const char *ending)
{
    snprintf(key.text + strlen(key.text) - strlen(SET_UP), sizeof SET_UP, "%s", ending);
    return key;
}

store_key copy_moment_key(store_key key)
{
    return sibling_of(key, "-moment");
}

static store_key note_key(store_key key)
{
    return sibling_of(key, "-note");
}

bool copy_put_note(const host_store *store, const kept_copy *copy, carom_error *error)
{
    char note[sizeof copy->name.text + 80];
    snprintf(note, sizeof note, "%" PRId64 " %" PRIu64 " %" PRIu64 " %d\n%s", copy->date, copy->balls,
             copy->milliseconds, copy->offered, copy->name.text);
    return store->put(store->context, note_key(copy->key).text, note, strlen(note), error);
}

void copy_remove(const host_store *store, store_key key)
{
    store->remove(store->context, copy_moment_key(key).text);
    store->remove(store->context, note_key(key).text);
    store->remove(store->context, key.text);
}

/* A set-up whose note is lost or damaged is still worth having. */
static kept_copy read_note(const host_store *store, store_key key)
{
    kept_copy copy = {.key = key, .name = file_name_of("", "")};
    text_buffer note = {0};
    if (store->get(store->context, note_key(key).text, &note, NULL) && note.text != NULL) {
        char *at = note.text;
        copy.date = strtoll(at, &at, 10);
        copy.balls = strtoull(at, &at, 10);
        copy.milliseconds = strtoull(at, &at, 10);
        copy.offered = strtol(at, &at, 10) == 1;
        copy.name = file_name_of(text_shown(at + (*at == '\n')).text, "");
    }
    free(note.text);
    return copy;
}

static bool is_later(const kept_copy *a, const kept_copy *b)
{
    const size_t a_length = strlen(a->key.text);
    const size_t b_length = strlen(b->key.text);
    return a->date != b->date     ? a->date > b->date
           : a_length != b_length ? a_length > b_length
                                  : strcmp(a->key.text, b->key.text) > 0;
}

/* With no room, the oldest is removed from the store. */
static void add_in_order(app_state *app, kept_copy copy)
{
    keeper_state *keeper = &app->files.keeper;
    for (size_t i = 0; i < keeper->count; i++) {
        if (is_later(&copy, &keeper->copies[i])) {
            const kept_copy older = keeper->copies[i];
            keeper->copies[i] = copy;
            copy = older;
        }
    }
    if (keeper->count < MOST_COPIES) {
        keeper->copies[keeper->count++] = copy;
    } else {
        copy_remove(&app->files.host.store, copy.key);
    }
}

void copies_find(app_state *app)
{
    const host_store *store = &app->files.host.store;
    app->files.keeper.count = 0;
    if (store->list == NULL) {
        return;
    }
    const store_key own = copy_key(app, app->sandbox.opening);
    text_buffer keys = {0};
    store->list(store->context, &keys);
    for (size_t at = 0; at < keys.length; at += strcspn(keys.text + at, "\n") + 1) {
        store_key key = {""};
        const size_t length = strcspn(keys.text + at, "\n");
        memcpy(key.text, keys.text + at, length < sizeof key.text ? length : 0);
        if (strncmp(key.text, KEY_START, strlen(KEY_START)) == 0 && name_has_ending(key.text, SET_UP) &&
            strcmp(key.text, own.text) != 0 && strcmp(key.text, document_now(app)->origin.text) != 0) {
            add_in_order(app, read_note(store, key));
        }
    }
    free(keys.text);
}

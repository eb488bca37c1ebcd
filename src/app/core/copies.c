/* Unsaved work in the store. A copy is up to three texts: the set-up under its key, a moment, and a note that
 * is quick to read. The first two are ordinary scene files. The note has the numbers of a kept_copy on one
 * line, and then its name. */
#include "storage.h"

#include "picture.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define KEY_START "work-"
#define SET_UP "-set-up"
#define UNKNOWN_EFFORT 1000000

store_key copy_key(const app_core *app, uint64_t opening)
{
    store_key key;
    snprintf(key.text, sizeof key.text, KEY_START "%.24s-%" PRIu64 SET_UP, app->storage.host.store.window,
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
    char note[sizeof copy->name.text + 100];
    snprintf(note, sizeof note, "%" PRId64 " %" PRIu64 " %" PRIu64 " %d %d %" PRIu64 "\n%s", copy->entry.date,
             copy->balls, copy->milliseconds, copy->offered, (int)copy->entry.level, copy->entry.effort,
             copy->name.text);
    return store->put(store->context, note_key(copy->entry.key).text, note, strlen(note), error);
}

void copy_remove(const host_store *store, store_key key)
{
    store->remove(store->context, copy_moment_key(key).text);
    store->remove(store->context, note_key(key).text);
    store->remove(store->context, key.text);
}

/* A set-up whose note is lost or damaged is still worth having. Release 0.1.0 wrote no level or effort, and a
 * copy without them may hold any amount of work. */
kept_copy copy_read_note(const host_store *store, store_key key)
{
    kept_copy copy = {{key, .level = CHANGED_PARTS, .effort = UNKNOWN_EFFORT}, .name = file_name_of("", "")};
    text_buffer note = {0};
    if (store->get(store->context, note_key(key).text, &note, NULL) && note.text != NULL) {
        char *at = note.text;
        copy.entry.date = strtoll(at, &at, 10);
        copy.balls = strtoull(at, &at, 10);
        copy.milliseconds = strtoull(at, &at, 10);
        copy.offered = strtol(at, &at, 10) == 1;
        if (*at == ' ') {
            const unsigned long level = strtoul(at, &at, 10);
            copy.entry.level = level < CHANGE_LEVELS ? level : copy.entry.level;
        }
        copy.entry.effort = *at == ' ' ? strtoull(at, &at, 10) : UNKNOWN_EFFORT;
        copy.name = file_name_of(text_shown(at + (*at == '\n')).text, "");
    }
    free(note.text);
    return copy;
}

static bool describe(void *context, const host_store *store, autosave_entry *entry, const char *keys)
{
    app_core *app = context;
    const char *key = entry->key.text;
    (void)keys;
    if (strncmp(key, KEY_START, strlen(KEY_START)) != 0 || !name_has_ending(key, SET_UP) ||
        strcmp(key, copy_key(app, app->sandbox.opening).text) == 0 ||
        strcmp(key, document_now(app)->origin.text) == 0) {
        return false;
    }
    *(kept_copy *)entry = copy_read_note(store, entry->key);
    return true;
}

static void remove_entry(const host_store *store, const autosave_entry *entry)
{
    copy_remove(store, entry->key);
}

_Static_assert((int)CHANGE_LEVELS == AUTOSAVE_LEVELS, "each change_level has its limit");
const autosave_kind scene_copies = {N_("No spare copy of your work can be kept, so save it"),
                                    sizeof(kept_copy),
                                    {MOST_COPIES_OF_SETTINGS, MOST_COPIES_OF_VALUES, MOST_COPIES_OF_PARTS},
                                    describe,
                                    remove_entry};

/* The latest first, but those with only their settings changed come after all the others. */
static int compare_for_list(const void *one, const void *other)
{
    const autosave_entry *a = one;
    const autosave_entry *b = other;
    const int by_level = (a->level == CHANGED_SETTINGS) - (b->level == CHANGED_SETTINGS);
    return by_level != 0 ? by_level : autosave_compare(a, b);
}

static int compare_for_offer(const void *one, const void *other)
{
    const int by_offer = ((const kept_copy *)one)->offered - ((const kept_copy *)other)->offered;
    return by_offer != 0 ? by_offer : compare_for_list(one, other);
}

void copies_free_previews(app_core *app)
{
    autosave_state *autosave = &app->storage.autosave;
    for (kept_copy *copy = autosave->copies; copy < autosave->copies + autosave->count; copy++) {
        offscreen_close(copy->preview);
        copy->preview = NULL;
        copy->preview_tried = false;
    }
}

void copies_find(app_core *app)
{
    const host_store *store = &app->storage.host.store;
    autosave_state *autosave = &app->storage.autosave;
    copies_free_previews(app);
    autosave->count = autosave_list(store, &scene_copies, app, autosave->copies);
    qsort(autosave->copies, autosave->count, sizeof *autosave->copies,
          autosave->offering ? compare_for_offer : compare_for_list);
}

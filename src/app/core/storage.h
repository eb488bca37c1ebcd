/* Documents, requests to the host, and the autosaved copies. */
#ifndef CAROM_STORAGE_H
#define CAROM_STORAGE_H

#include "exchange.h"
#include "language.h"
#include "write.h"

#define SCENE_ENDING ".carom"
#define NO_MEMORY _("there is not enough memory")

/* Whether a request can be made. If not, the user is told why. */
bool files_may_ask(app_core *app);
/* Without what a file system would refuse or a dialog would misread. `ending` may be "". */
file_name file_name_of(const char *words, const char *ending);

/* As app_tell, but a request's failure stays in view until the user has had the chance to read it. */
void files_tell(app_core *app, const char *news);

/* Makes `request` as soon as it is its turn, and takes over its bytes. */
void request_add(app_core *app, file_request request);
/* Starts the first in the queue, if none is under way. */
void requests_advance(app_core *app);
/* Ends them all. */
void requests_close(app_core *app);
/* Puts the request to the host again, with a path from the browser. */
void request_repeat(app_core *app, const char *path, bool replace);
void request_list(app_core *app, const char *folder);
void request_end(app_core *app);

/* What is known of the present scene. */
scene_document *document_now(app_core *app);
/* NULL if undo can no longer reach that scene, and it has been forgotten. */
const scene_document *document_find(const app_core *app, uint64_t opening);
scene_document *document_to_change(app_core *app, uint64_t opening);
/* `path` may be NULL. */
void document_set_name(scene_document *document, const char *name, const char *path);
bool saves_are_same_set_up(saved_scene a, saved_scene b);
/* Its file's name without the ending, or else its title. */
file_name document_name(app_core *app);
/* A name for a file that is made from it, with the time in it if that is not NAN. */
file_name document_suggest(app_core *app, const char *kind, double time, const char *ending);
/* After a save, however it went. */
void document_end_save(app_core *app, saved_scene scene);
/* The document whose file a save goes to without a dialog, or NULL. */
const scene_document *document_to_overwrite(const app_core *app, saved_scene scene);
void documents_free(app_core *app);

enum {
    MOST_LIGHT_BALLS = 2000
};

/* A copy of the sandbox with the instruments that are on and the text that is being typed, which any thread
 * may turn into text. */
typedef struct {
    sandbox_state sandbox;
    carom_instruments show;
    carom_view view;
    bool has_draft;
    sandbox_edit draft_edit;
    char draft[TEXT_ENTRY_BYTES + 1];
    bool populated; /* it has all the balls that it is going to get */
    scene_writer writer;
} scene_snapshot;

/* Whether turning it into text is quick. */
bool scene_is_light(const app_core *app);
/* The text that is being typed, or NULL if there is none or the scene has it already. */
const char *scene_draft(const app_core *app);
bool snapshot_take(scene_snapshot *snapshot, const app_core *app, carom_error *error);
/* Does a slice of making its scene the set-up, and says whether that was the last. */
bool snapshot_set_up(scene_snapshot *snapshot);
/* Does a slice of the work, and says whether that was the last. Then it gives the text, which is `failed` on
 * failure. The set-up is what Restart would show, and asking for it restarts the snapshot. */
bool snapshot_write(scene_snapshot *snapshot, scene_part part, text_buffer *text, carom_error *error);

/* Looks for changes since it was last called. */
void autosave_watch(app_core *app);
void autosave_advance(app_core *app, double seconds);
/* Removes a document's copy, and the one that it was restored from. */
void autosave_forget(app_core *app, scene_document *document);

extern const autosave_kind scene_copies;
/* Fills autosave.copies. */
void copies_find(app_core *app);
void copies_free_previews(app_core *app);
kept_copy copy_read_note(const host_store *store, store_key key);
store_key copy_key(const app_core *app, uint64_t opening);
store_key copy_moment_key(store_key key);
bool copy_put_note(const host_store *store, const kept_copy *copy, carom_error *error);
void copy_remove(const host_store *store, store_key key);

void preferences_load(app_core *app);
/* Speaks it from now on, in later windows too. */
void preferences_choose_language(app_core *app, const language *chosen);
/* True once after the language has changed, by whatever means. Tables then take its decimal mark. */
bool preferences_follow_language(app_core *app);
void preferences_watch(app_core *app);

#endif

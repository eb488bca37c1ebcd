/* Opening, saving and copying, for any screen. Each tells the user how it went. */
#ifndef CAROM_EXCHANGE_H
#define CAROM_EXCHANGE_H

#include "core.h"

/* Lets the user choose files. A scene then opens in the sandbox, and data in the lab. */
void files_ask(app_core *app, host_kind kind);
/* Lets the user save these bytes, and takes them over. `name` has an ending, and is made fit for a file.
 * If another file is being chosen or written, they wait for their turn. */
void files_offer(app_core *app, const char *name, text_buffer *bytes);
/* The same for a picture: SVG if `name` ends in .svg, and else PNG. The list's first shape must cover it. */
void files_offer_picture(app_core *app, const char *name, const draw_list *list);
void files_copy_text(app_core *app, const char *text);
/* Shows "what: cause." */
void files_refuse(app_core *app, const char *what, const char *cause);

/* ---- For the platform ---- */

/* Says which file the scene came from. `path` is NULL if Save is not to go there. */
void files_name_scene(app_core *app, const char *name, const char *path);
/* Whether the scene has changes that no file is known to have. */
bool files_scene_is_unsaved(const app_core *app);
/* Gives the set-up as a scene file, however long that takes. The caller frees the text. */
bool files_write_set_up(const app_core *app, text_buffer *text, carom_error *error);
/* Stores any unsaved work before it returns, for when the program may be ended without warning. */
void files_keep_now(app_core *app);
/* Whether a file that the user has asked to save would be lost by quitting now. */
bool files_are_saving(const app_core *app);

/* ---- For the frame ---- */

/* The scene's title, or else the name of its file without the ending, which goes in `room`. It may be "". */
const char *files_scene_title(const app_core *app, file_name *room);
/* The same, but in no way changed by the language. */
const char *files_stored_title(const app_core *app, file_name *room);

/* Before another scene takes this one's place. */
void files_leave_scene(app_core *app);
/* Once another has. If it came back by undo, it gets the instruments that it had. */
void files_meet_scene(app_core *app);

#endif

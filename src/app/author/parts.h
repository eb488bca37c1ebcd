/* What the editor's files ask of each other. */
#ifndef CAROM_AUTHOR_PARTS_H
#define CAROM_AUTHOR_PARTS_H

#include "author.h"
#include "buttons.h"
#include "flow.h"
#include "formatted_number.h"
#include "lesson_problem.h"
#include "variable.h"

#define FORM_ROW (UI_TOUCH + 18.0) /* points: a field under its caption */

/* ---- form.c ---- */

/* The scene whose things the lesson's keys count. Valid until the next edit. */
const carom_scene *form_scene(const author_state *self);
sandbox_edit form_edit(lesson_part part, const char *key, double value);
/* One undo step. */
bool form_make(author_state *self, sandbox_edit edit, carom_error *error);
/* The same, which shows why it was refused. */
void form_do(author_state *self, sandbox_edit edit);

/* A heading, and a remark unless that is NULL. */
void form_section(app_core *app, panel_flow *flow, const char *title, const char *remark);
/* Draws a caption at the top of the cell, and returns the rest. */
draw_rect form_caption(app_core *app, draw_rect cell, const char *caption);
/* A button at the right end of the row, which it cuts off, that takes `name` out of a list. */
bool form_remove(app_core *app, draw_rect *row, const char *id, const char *name);
/* A field under its caption. A NaN `value` shows `empty`. The request's title, owner and value are filled in.
 */
void form_number(author_state *self, draw_rect cell, const char *id, const char *caption, double value,
                 const char *empty, number_request request);
/* A request for a value of this key. */
number_request form_request(const char *key);
/* Refuses a value that the key cannot have. */
bool form_check_value(const author_state *self, const char *key, double value, carom_error *fault);
/* A range with its lower end, or if `which` is 1 its upper, at `value`. If that passes the other end, it
 * takes it along. */
carom_vec2 form_move_end(const char *key, carom_vec2 ends, size_t which, double value);

/* ---- pick.c ---- */

/* Shows the list to choose from in the form's place. */
void pick_begin(author_state *self, author_pick pick, const char *opener);
void pick_run(author_state *self, draw_rect room);

/* ---- The tabs ---- */

void words_tab(author_state *self, panel_flow *flow);
void numbers_tab(author_state *self, panel_flow *flow);
void ask_tab(author_state *self, panel_flow *flow);
void playback_tab(author_state *self, panel_flow *flow);
void preview_run(author_state *self, panel_flow *flow);

/* ---- author.c ---- */

/* Opens the variant that is previewed, as a pupil would get it. */
void try_as_pupil(author_state *self);

#endif

/* Fields for the scene's texts. A text is typed on a screen of its own. */
#ifndef CAROM_WORDS_H
#define CAROM_WORDS_H

#include "core.h"

/* A field that shows a text and opens the keyboard for it. `edit` says which text it is, and `owner` whose,
 * or is NULL for the scene's own. */
void words_field(app_core *app, draw_rect rect, const char *id, const char *label, const char *prompt,
                 sandbox_edit edit, const char *owner);
/* The same for a line that is not the scene's. */
void words_ask(app_core *app, draw_rect rect, const char *id, const char *text, words_request request);
/* Keeps what was typed if the header was used to leave the keyboard. */
void words_keep_unfinished(app_core *app);
void words_screen(app_core *app);

#endif

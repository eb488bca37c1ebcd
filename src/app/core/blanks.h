/* The values that can be put in a lesson's words as they are typed. */
#ifndef CAROM_BLANKS_H
#define CAROM_BLANKS_H

#include "core.h"

/* Whether the text that is being typed has its blanks filled in. */
bool blanks_are_offered(const app_core *app);
/* A button for each of the likeliest values that fits in a row at the bottom of *room, which it cuts off. */
void blanks_run_row(app_core *app, draw_rect *room);
/* All of them, in the place of the keys. */
void blanks_run_picker(app_core *app, draw_rect room);

#endif

/* How the window looks and moves: the size of its text, its theme, and reduced motion. */
#ifndef CAROM_DISPLAY_H
#define CAROM_DISPLAY_H

#include "panel.h"

/* Pixels a point. Text is as large as was asked for, as far as the window has room. */
double display_scale(app_core *app, int width, int height, double density);
/* Puts app->display into effect, once anything in it has changed. */
void display_apply(app_core *app);

/* Its lines among the stored preferences. */
void display_read(app_core *app, const char *stored);
void display_write(const app_core *app, char *text, size_t room);

void display_page(app_core *app, panel_flow *flow);

#endif

/* A scene's stage alone, at any size and in any theme, drawn by the same code as in the window. */
#ifndef CAROM_PICTURE_H
#define CAROM_PICTURE_H

#include "app.h"

/* px */
enum {
    PICTURE_USUAL_SIDE = 1600,
    PICTURE_LEAST_SIDE = 64,
    PICTURE_MOST_SIDE = 8192
};

typedef struct {
    int width; /* px */
    int height;
    double scale; /* pixels a point */
} picture_size;

/* A sitter is an app with no widgets and no history, which is only there to be drawn. This one has a copy of
 * the scene, the scene's own instruments and the dark theme. Change its `show` and `ui.theme` at will, and
 * step it with sandbox_do. NULL on failure. */
app_state *picture_open(const carom_scene *scene, carom_error *error);
/* One with the window's sandbox, instruments and theme. */
app_state *picture_copy(const app_state *app, carom_error *error);
void picture_close(app_state *sitter);

/* Adds the box to `list`, as large as fits in `rect`, over whatever is there. The captions are the title and
 * the time above it, and the key below. `sitter` may be the window's own app, if `list` is another's. */
void picture_draw(app_state *sitter, draw_list *list, draw_rect rect, bool captions);

/* A side that is 0 follows from the box's shape. If both are, the longer side is `longest`. */
picture_size picture_fit(const carom_settings *box, int width, int height, int longest, bool captions);
/* Makes the whole list a picture, with its background. A list that is muted stays so. */
void picture_take(app_state *sitter, draw_list *list, picture_size size, bool captions);

#endif

/* A viewport alone, at any size and in any theme, drawn by the same code as in the window. */
#ifndef CAROM_PICTURE_H
#define CAROM_PICTURE_H

#include "viewport.h"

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

/* Adds the box to `list`, as large as fits in `rect`, over whatever is there. The captions are the title and
 * the time above it, and the key below. The viewport and its instruments are first updated for the picture,
 * so give a copy of the window's own. */
void picture_draw(viewport *view, instruments_state *instruments, draw_list *list, draw_rect rect,
                  bool captions);

/* A side that is 0 follows from the box's shape. If both are, the longer side is `longest`. */
picture_size picture_fit(const carom_settings *box, int width, int height, int longest, bool captions);
/* Makes the whole list a picture, with its background. A list that is muted stays so. */
void picture_take(viewport *view, instruments_state *instruments, draw_list *list, picture_size size,
                  bool captions);

#endif

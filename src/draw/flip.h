/* Swaps left and right in a part of a picture, for a language that is read from the right. Between the
 * beginning and the end, callers lay that part out as they would in English. A line of text moves as a whole,
 * and its letters are never reversed. */
#ifndef CAROM_FLIP_H
#define CAROM_FLIP_H

#include "draw_list.h"

typedef struct {
    bool swaps; /* or else the list was already as it was wanted */
    int sum;    /* px: of an x and the x that it goes to */
    size_t first_shape;
} draw_flip;

/* `rect` keeps its place, and what is drawn in it is `flipped` or not. Parts may lie within each other. */
draw_flip draw_flip_begin(draw_list *list, draw_rect rect, bool flipped);
void draw_flip_end(draw_list *list, draw_flip flip);

#endif

/* The pixels of a draw list. Only the tiles whose shapes differ from the last list's are painted again, so a
 * few balls cost little even on a large screen. */
#ifndef CAROM_CANVAS_H
#define CAROM_CANVAS_H

#include "draw_list.h"

/* Starts as zeros. */
typedef struct {
    draw_colour *pixels; /* row by row, all opaque */
    size_t room;         /* for so many */
    int width;
    int height;
    pixel_box *changes; /* what the last paint touched */
    size_t change_count;
    struct canvas_tile *tiles;
} draw_canvas;

/* The canvas takes the list's size. The list's first shape must cover it. Fails only for want of memory. */
bool canvas_paint(draw_canvas *canvas, const draw_list *list, carom_error *error);
/* Takes one change, row by row, with a byte each for red, green, blue and alpha. */
typedef void canvas_output(const void *pixels, int left, int top, int width, int height);
/* As canvas_paint, for an output that keeps the picture itself. Each change in turn is painted at the start
 * of `pixels`, which is quicker, as that stays in the processor's cache. */
bool canvas_show(draw_canvas *canvas, const draw_list *list, canvas_output *output, carom_error *error);
/* All of the next list counts as changed. */
void canvas_forget(draw_canvas *canvas);
void canvas_free(draw_canvas *canvas);

#endif

/* Where each part of the window goes, in points. A part that is not there has no width. */
#ifndef CAROM_LAYOUT_H
#define CAROM_LAYOUT_H

#include "geometry.h"

#define LAYOUT_CARD_CORNER 12.0
#define LAYOUT_LOWEST_PLOT 140.0
/* Of the window's area, the least that the viewport has in Present. */
#define LAYOUT_PRESENT_SHARE 0.4

/* How high a lesson's card must be to show this much. */
typedef struct {
    double question;
    double choices; /* and its buttons */
    double whole;   /* with the answer, once that is revealed */
} card_heights;

typedef struct {
    double shape; /* the box's width over its height */
    bool sandbox; /* or else another screen */
    bool page_open;
    bool pad;       /* that page is the number pad */
    bool pad_units; /* and it has a row of keys for units */
    bool wide_page;
    bool present;
    bool plots;   /* in the meters' place */
    bool gauges;  /* of a gas */
    size_t tools; /* how many buttons the strip has; 0 unless Build is on */
    size_t sliders;
    card_heights (*measure_card)(void *context, double width); /* NULL if there is no lesson */
    void *context;
} layout_wishes;

/* Equal cells that fill a rectangle, row by row. */
typedef struct {
    draw_rect rect;
    size_t columns;
    size_t rows;
    double gap;
} layout_grid;

typedef struct {
    draw_rect window;
    draw_rect header;
    draw_rect screen; /* all below the header, less the panel while a page is open */
    layout_grid tools;
    draw_rect card;
    draw_rect viewport; /* the box is as large as fits in this */
    draw_rect box;
    draw_rect gauges; /* clear of the box; a strip of them, or any in Present, lies in the viewport */
    draw_rect status;
    draw_rect meters;    /* or a scene's own plots */
    draw_rect transport; /* the buttons */
    draw_rect timeline;  /* with the clock; beside the buttons, or a row of its own */
    layout_grid sliders; /* It may have fewer cells than there are sliders. */
    draw_rect panel;
    size_t panel_columns;
    draw_rect notice; /* once it has been drawn, over the status or the header */
} window_layout;

/* Pixels a point, for a window of this many pixels on a screen whose own scaling is `density`. */
double layout_scale(int width, int height, double density, bool present);
/* The most at which all still has room. */
double layout_largest_scale(int width, int height);
window_layout layout_window(double width, double height, layout_wishes wishes);
draw_rect layout_cell(const layout_grid *grid, size_t index);

#endif

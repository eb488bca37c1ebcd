/* A picture as a list of shapes, painted in order. Callers work in points; the list holds pixels. */
#ifndef CAROM_DRAW_LIST_H
#define CAROM_DRAW_LIST_H

#include "geometry.h"
#include "message.h"
#include "typeface.h"

typedef enum {
    SHAPE_BOX,      /* from corner at[0] to at[1], rounded by `radius`; an outline if it has a `stroke` */
    SHAPE_LINE,     /* from at[0] to at[1], reaching `radius` to each side and past each end */
    SHAPE_TRIANGLE, /* at[0], at[1] and at[2] */
    SHAPE_TEXT,     /* its baseline starts at at[0] and is aligned on at[1]; `radius` is the font's size */
    SHAPE_BOLD_TEXT,
    SHAPE_DOTS,
    SHAPE_SOLID /* a shaded box about at[0], with half sides at[1], along the unit at[2], rounded by `radius`
                 */
} shape_kind;

typedef struct {
    shape_kind kind;
    draw_colour colour;
    draw_colour lit; /* of a solid, nearest its light and furthest from it */
    draw_colour shadow;
    pixel_box bounds; /* nothing is painted outside; the clip is part of this */
    carom_vec2 at[3];
    double radius;
    double stroke;
    size_t first; /* where its text or its dots lie in the list's `data`, in bytes */
    size_t size;
} draw_shape;

/* The opaque colours of a solid. */
typedef struct {
    draw_colour colour;
    draw_colour lit;
    draw_colour shadow;
} solid_paint;

/* A solid goes from `lit` at the light's centre to `shadow` on an ellipse with these half axes, in step with
 * the square of the distance. In pixels. */
typedef struct {
    carom_vec2 centre;
    carom_vec2 reach;
} solid_light;

#define SOLID_MIDDLE 0.25 /* the share of that way at which it has its own colour */

/* Half the sides of the upright box round it. */
carom_vec2 solid_extent(const draw_shape *solid);
solid_light solid_light_of(const draw_shape *solid);

/* An opaque disc of a crowd, in pixels. */
typedef struct {
    float x;
    float y;
    float radius;
    draw_colour colour;
} draw_dot;

/* Starts as zeros but for `face`, which it borrows. */
typedef struct {
    typeface *face;
    double scale; /* pixels a point */
    pixel_box whole;
    pixel_box clip;
    pixel_box caret;            /* where typed text will go, or zeros */
    bool muted;                 /* shapes are dropped, though text can be measured */
    bool incomplete;            /* memory ran out */
    bool flipped;               /* left and right will be swapped, as flip.h says */
    struct plot_digest *digest; /* borrowed, or NULL: where a plot notes what it shows */
    draw_shape *shapes;
    size_t count;
    size_t capacity;
    unsigned char *data;
    size_t data_size;
    size_t data_capacity;
} draw_list;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} text_align;

typedef struct {
    double size; /* points */
    draw_colour colour;
    text_align align;
    bool bold;
} text_style;

/* Empties the list for a picture of this many pixels. */
void draw_begin(draw_list *list, int width, int height, double scale);
void draw_list_free(draw_list *list);

void draw_clip(draw_list *list, draw_rect rect);
void draw_unclip(draw_list *list);

/* The sides of boxes and frames are moved to whole pixels. A frame or a ring lies inside its outline. */
void draw_box(draw_list *list, draw_rect rect, double radius, draw_colour colour);
void draw_frame(draw_list *list, draw_rect rect, double radius, double stroke, draw_colour colour);
void draw_disc(draw_list *list, carom_vec2 centre, double radius, draw_colour colour);
void draw_ring(draw_list *list, carom_vec2 centre, double radius, double stroke, draw_colour colour);
void draw_line(draw_list *list, carom_vec2 from, carom_vec2 to, double stroke, draw_colour colour);
void draw_triangle(draw_list *list, carom_vec2 a, carom_vec2 b, carom_vec2 c, draw_colour colour);
/* The tip is at `to`. A short arrow has a smaller head. */
void draw_arrow(draw_list *list, carom_vec2 from, carom_vec2 to, double stroke, draw_colour colour);

/* A rounded box that is lit from the top left. Its first half side lies along the unit vector `way`. */
void draw_solid(draw_list *list, carom_vec2 centre, carom_vec2 half, carom_vec2 way, double corner,
                solid_paint paint);

/* Adds a disc that is far cheaper than draw_disc's when many follow each other. */
void draw_crowd_dot(draw_list *list, carom_vec2 centre, double radius, draw_colour colour);

/* One line, with the middle of its capitals at at.y. Returns its width. */
double draw_text(draw_list *list, carom_vec2 at, const char *text, text_style style);
double draw_text_width(const draw_list *list, const char *text, text_style style);
/* From the left end of a line that direction_mark has made, with `place` bytes before it. */
double draw_text_caret(const draw_list *list, const char *line, size_t place, text_style style);
/* Says where typed text will go, and draws a bar there unless the colour is 0. */
void draw_caret(draw_list *list, draw_rect rect, draw_colour colour);

#endif

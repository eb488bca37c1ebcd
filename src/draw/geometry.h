/* Places and colours on a picture. x points right and y points down. */
#ifndef CAROM_GEOMETRY_H
#define CAROM_GEOMETRY_H

#include "vec2.h"

typedef struct {
    double x;
    double y;
    double width;
    double height;
} draw_rect;

/* Whole pixels. `right` and `bottom` are just outside. */
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} pixel_box;

/* 0xAARRGGBB in sRGB, not premultiplied. */
typedef uint32_t draw_colour;

static inline double rect_right(draw_rect rect)
{
    return rect.x + rect.width;
}

static inline double rect_bottom(draw_rect rect)
{
    return rect.y + rect.height;
}

static inline carom_vec2 rect_centre(draw_rect rect)
{
    return vec2(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static inline bool rect_contains(draw_rect rect, carom_vec2 at)
{
    return at.x >= rect.x && at.x < rect_right(rect) && at.y >= rect.y && at.y < rect_bottom(rect);
}

static inline draw_rect rect_inset(draw_rect rect, double sides, double ends)
{
    return (draw_rect){rect.x + sides, rect.y + ends, rect.width - 2 * sides, rect.height - 2 * ends};
}

/* The part that two rectangles share, which may have no width or height. */
static inline draw_rect rect_overlap(draw_rect a, draw_rect b)
{
    const double x = fmax(a.x, b.x);
    const double y = fmax(a.y, b.y);
    return (draw_rect){x, y, fmax(0, fmin(rect_right(a), rect_right(b)) - x),
                       fmax(0, fmin(rect_bottom(a), rect_bottom(b)) - y)};
}

/* Where it lies once every x has gone to `sum` − x. */
static inline draw_rect rect_flip(draw_rect rect, double sum)
{
    return (draw_rect){sum - rect_right(rect), rect.y, rect.width, rect.height};
}

/* Each of these takes a strip off *rect and returns it. */
static inline draw_rect rect_cut_left(draw_rect *rect, double width)
{
    rect->x += width;
    rect->width -= width;
    return (draw_rect){rect->x - width, rect->y, width, rect->height};
}

static inline draw_rect rect_cut_right(draw_rect *rect, double width)
{
    rect->width -= width;
    return (draw_rect){rect_right(*rect), rect->y, width, rect->height};
}

static inline draw_rect rect_cut_top(draw_rect *rect, double height)
{
    rect->y += height;
    rect->height -= height;
    return (draw_rect){rect->x, rect->y - height, rect->width, height};
}

static inline draw_rect rect_cut_bottom(draw_rect *rect, double height)
{
    rect->height -= height;
    return (draw_rect){rect->x, rect_bottom(*rect), rect->width, height};
}

/* One of `count` equal columns with `gap` between them. */
static inline draw_rect rect_column(draw_rect rect, size_t column, size_t count, double gap)
{
    const double pitch = (rect.width + gap) / (double)count;
    return (draw_rect){rect.x + pitch * (double)column, rect.y, pitch - gap, rect.height};
}

/* How many times `way` one can go from `from` before leaving by the side that it points to. */
static inline double rect_reach(draw_rect rect, carom_vec2 from, carom_vec2 way)
{
    const double across = way.x != 0 ? ((way.x > 0 ? rect_right(rect) : rect.x) - from.x) / way.x : INFINITY;
    const double down = way.y != 0 ? ((way.y > 0 ? rect_bottom(rect) : rect.y) - from.y) / way.y : INFINITY;
    return fmin(across, down);
}

static inline pixel_box pixel_box_meet(pixel_box a, pixel_box b)
{
    return (pixel_box){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                       a.right < b.right ? a.right : b.right, a.bottom < b.bottom ? a.bottom : b.bottom};
}

static inline bool pixel_box_is_empty(pixel_box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

/* `share` runs from 0, all `from`, to 1, all `to`. */
static inline draw_colour colour_mix(draw_colour from, draw_colour to, double share)
{
    draw_colour mixed = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        const double channel = (from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share;
        mixed |= (draw_colour)lround(channel) << shift;
    }
    return mixed;
}

static inline draw_colour colour_fade(draw_colour colour, double opacity)
{
    return colour_mix(colour & 0xFFFFFF, colour, opacity);
}

#endif

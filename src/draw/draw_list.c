#include "draw_list.h"

#include "direction.h"

#include <stdlib.h>
#include <string.h>

/* px: a larger dot is drawn as an ordinary disc, which fills its inside without working out coverage. */
#define LARGEST_DOT 24.0

void draw_begin(draw_list *list, int width, int height, double scale)
{
    list->scale = scale;
    list->whole = list->clip = (pixel_box){0, 0, width, height};
    list->caret = (pixel_box){0};
    list->count = list->data_size = 0;
    list->muted = list->incomplete = false;
}

void draw_list_free(draw_list *list)
{
    free(list->shapes);
    free(list->data);
    *list = (draw_list){0};
}

/* The pixels of `within` that the rectangle from `low` to `high` touches. It may lie any distance away. */
static pixel_box pixels_between(carom_vec2 low, carom_vec2 high, pixel_box within)
{
    return (pixel_box){(int)clamp(low.x, within.left, within.right),
                       (int)clamp(low.y, within.top, within.bottom),
                       (int)ceil(clamp(high.x, within.left, within.right)),
                       (int)ceil(clamp(high.y, within.top, within.bottom))};
}

static carom_vec2 nearest_pixel(const draw_list *list, double x, double y)
{
    return vec2(round(x * list->scale), round(y * list->scale));
}

void draw_clip(draw_list *list, draw_rect rect)
{
    list->clip = pixels_between(nearest_pixel(list, rect.x, rect.y),
                                nearest_pixel(list, rect_right(rect), rect_bottom(rect)), list->whole);
}

void draw_unclip(draw_list *list)
{
    list->clip = list->whole;
}

static bool add_shape(draw_list *list, const draw_shape *shape)
{
    if (list->muted || pixel_box_is_empty(shape->bounds)) {
        return false;
    }
    if (list->count == list->capacity) {
        const size_t capacity = list->capacity * 2 + 256;
        draw_shape *shapes = realloc(list->shapes, capacity * sizeof *shapes);
        if (shapes == NULL) {
            list->incomplete = true;
            return false;
        }
        list->shapes = shapes;
        list->capacity = capacity;
    }
    list->shapes[list->count++] = *shape;
    return true;
}

/* Gives the last shape more bytes. A shape that cannot have them is dropped. */
static inline void add_data(draw_list *list, const void *bytes, size_t size)
{
    if (list->data_size + size > list->data_capacity) {
        const size_t capacity = (list->data_size + size) * 2;
        unsigned char *data = realloc(list->data, capacity);
        if (data == NULL) {
            list->incomplete = true;
            list->count--;
            return;
        }
        list->data = data;
        list->data_capacity = capacity;
    }
    memcpy(list->data + list->data_size, bytes, size);
    list->data_size += size;
    list->shapes[list->count - 1].size += size;
}

/* Adds a shape that reaches no further than `margin` pixels beyond its first `corners` points. */
static void add_outline(draw_list *list, draw_shape shape, size_t corners, double margin)
{
    carom_vec2 low = shape.at[0];
    carom_vec2 high = low;
    for (size_t i = 1; i < corners; i++) {
        low = vec2(fmin(low.x, shape.at[i].x), fmin(low.y, shape.at[i].y));
        high = vec2(fmax(high.x, shape.at[i].x), fmax(high.y, shape.at[i].y));
    }
    const carom_vec2 reach = vec2(margin, margin);
    shape.bounds = pixels_between(vec2_sub(low, reach), vec2_add(high, reach), list->clip);
    add_shape(list, &shape);
}

static void add_box(draw_list *list, carom_vec2 low, carom_vec2 high, double radius, double stroke,
                    draw_colour colour)
{
    const double most = fmin(high.x - low.x, high.y - low.y) / 2;
    if (most > 0) {
        const draw_shape shape = {.kind = SHAPE_BOX,
                                  .colour = colour,
                                  .at = {low, high},
                                  .radius = fmin(radius, most),
                                  .stroke = stroke};
        add_outline(list, shape, 2, 0.5);
    }
}

void draw_frame(draw_list *list, draw_rect rect, double radius, double stroke, draw_colour colour)
{
    const carom_vec2 low = nearest_pixel(list, rect.x, rect.y);
    const carom_vec2 high = nearest_pixel(list, rect_right(rect), rect_bottom(rect));
    /* In a small picture both sides of a rule can fall on the same pixel. */
    add_box(list, low,
            vec2(fmax(high.x, low.x + (rect.width >= 1)), fmax(high.y, low.y + (rect.height >= 1))),
            radius * list->scale, stroke > 0 ? fmax(1, round(stroke * list->scale)) : 0, colour);
}

void draw_box(draw_list *list, draw_rect rect, double radius, draw_colour colour)
{
    draw_frame(list, rect, radius, 0, colour);
}

void draw_ring(draw_list *list, carom_vec2 centre, double radius, double stroke, draw_colour colour)
{
    const carom_vec2 reach = vec2(radius, radius);
    add_box(list, vec2_scale(vec2_sub(centre, reach), list->scale),
            vec2_scale(vec2_add(centre, reach), list->scale), radius * list->scale, stroke * list->scale,
            colour);
}

void draw_disc(draw_list *list, carom_vec2 centre, double radius, draw_colour colour)
{
    draw_ring(list, centre, radius, 0, colour);
}

void draw_line(draw_list *list, carom_vec2 from, carom_vec2 to, double stroke, draw_colour colour)
{
    const draw_shape shape = {.kind = SHAPE_LINE,
                              .colour = colour,
                              .at = {vec2_scale(from, list->scale), vec2_scale(to, list->scale)},
                              .radius = stroke * list->scale / 2};
    add_outline(list, shape, 2, shape.radius + 0.5);
}

void draw_triangle(draw_list *list, carom_vec2 a, carom_vec2 b, carom_vec2 c, draw_colour colour)
{
    const double turn = vec2_cross(vec2_sub(b, a), vec2_sub(c, a));
    if (turn != 0) {
        /* The corners always go round the same way, so that an output knows which side is inside. */
        const draw_shape shape = {.kind = SHAPE_TRIANGLE,
                                  .colour = colour,
                                  .at = {vec2_scale(a, list->scale),
                                         vec2_scale(turn > 0 ? b : c, list->scale),
                                         vec2_scale(turn > 0 ? c : b, list->scale)}};
        add_outline(list, shape, 3, 0.5);
    }
}

void draw_arrow(draw_list *list, carom_vec2 from, carom_vec2 to, double stroke, draw_colour colour)
{
    const double length = vec2_length(vec2_sub(to, from));
    if (!(length > 0)) {
        return;
    }
    const carom_vec2 along = vec2_scale(vec2_sub(to, from), 1 / length);
    const double head = fmin(4 + 3.2 * stroke, length);
    const carom_vec2 neck = vec2_add_scaled(to, along, -head);
    const carom_vec2 wing = vec2_scale(vec2_left(along), 0.45 * head);
    if (length > head) {
        draw_line(list, from, neck, stroke, colour);
    }
    draw_triangle(list, to, vec2_add(neck, wing), vec2_sub(neck, wing), colour);
}

carom_vec2 solid_extent(const draw_shape *solid)
{
    const carom_vec2 core = vec2(solid->at[1].x - solid->radius, solid->at[1].y - solid->radius);
    const carom_vec2 way = vec2(fabs(solid->at[2].x), fabs(solid->at[2].y));
    return vec2(core.x * way.x + core.y * way.y + solid->radius,
                core.x * way.y + core.y * way.x + solid->radius);
}

solid_light solid_light_of(const draw_shape *solid)
{
    const carom_vec2 extent = solid_extent(solid);
    return (solid_light){vec2(solid->at[0].x - 0.32 * extent.x, solid->at[0].y - 0.38 * extent.y),
                         vec2_scale(extent, 1.55)};
}

void draw_solid(draw_list *list, carom_vec2 centre, carom_vec2 half, carom_vec2 way, double corner,
                solid_paint paint)
{
    draw_shape shape = {.kind = SHAPE_SOLID,
                        .colour = paint.colour,
                        .lit = paint.lit,
                        .shadow = paint.shadow,
                        .at = {vec2_scale(centre, list->scale), vec2_scale(half, list->scale), way},
                        .radius = fmin(corner, fmin(half.x, half.y)) * list->scale};
    const carom_vec2 reach = vec2_add(solid_extent(&shape), vec2(0.5, 0.5));
    shape.bounds = pixels_between(vec2_sub(shape.at[0], reach), vec2_add(shape.at[0], reach), list->clip);
    if (fmin(shape.at[1].x, shape.at[1].y) > 0.05) {
        add_shape(list, &shape);
    }
}

static bool is_same_box(pixel_box a, pixel_box b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

void draw_crowd_dot(draw_list *list, carom_vec2 centre, double radius, draw_colour colour)
{
    const carom_vec2 at = vec2_scale(centre, list->scale);
    const double size = radius * list->scale;
    const pixel_box clip = list->clip;
    if (size > LARGEST_DOT) {
        draw_disc(list, centre, radius, colour);
        return;
    }
    const double reach = size + 1;
    if (list->muted || !(size > 0 && at.x > clip.left - reach && at.x < clip.right + reach &&
                         at.y > clip.top - reach && at.y < clip.bottom + reach)) {
        return;
    }
    const draw_shape *last = list->count > 0 ? &list->shapes[list->count - 1] : NULL;
    if (last == NULL || last->kind != SHAPE_DOTS || !is_same_box(last->bounds, clip)) {
        if (!add_shape(list, &(draw_shape){.kind = SHAPE_DOTS, .bounds = clip, .first = list->data_size})) {
            return;
        }
    }
    const draw_dot dot = {(float)at.x, (float)at.y, (float)size, colour};
    add_data(list, &dot, sizeof dot);
}

static int font_size(const draw_list *list, text_style style)
{
    return (int)fmax(1, round(style.size * list->scale));
}

/* The text itself, or if it has letters that run right to left, a copy in `room` with its direction marked.
 */
static const char *directed(const char *text, marked_line *room)
{
    if (!direction_is_open(text)) {
        return text;
    }
    *room = direction_mark(text, direction_is_right_to_left(text), 0);
    return room->text;
}

double draw_text_width(const draw_list *list, const char *text, text_style style)
{
    marked_line room;
    return typeface_measure(list->face, directed(text, &room), font_size(list, style), style.bold) /
           list->scale;
}

double draw_text_caret(const draw_list *list, const char *line, size_t place, text_style style)
{
    return typeface_caret(list->face, line, font_size(list, style), style.bold, place) / list->scale;
}

double draw_text(draw_list *list, carom_vec2 at, const char *text, text_style style)
{
    marked_line room;
    text = directed(text, &room);
    const double width = draw_text_width(list, text, style);
    const double size = font_size(list, style);
    const double before = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_CENTRE ? width / 2 : width;
    const carom_vec2 start =
        nearest_pixel(list, at.x - before, at.y + size * TYPEFACE_CAPITAL / 2 / list->scale);
    const bool own = list->muted || typeface_covers(list->face, text);
    const double side = own ? 0 : size * TYPEFACE_OVERHANG;
    const draw_shape shape = {
        .kind = style.bold ? SHAPE_BOLD_TEXT : SHAPE_TEXT,
        .colour = style.colour,
        .bounds = pixels_between(vec2(start.x - side, start.y - (own ? size : size * TYPEFACE_ASCENT)),
                                 vec2(start.x + width * list->scale + 1 + side,
                                      start.y + (own ? size / 3 : size * TYPEFACE_DESCENT)),
                                 list->clip),
        .at = {start, vec2(start.x + before * list->scale, start.y)},
        .radius = size,
        .first = list->data_size,
    };
    if (add_shape(list, &shape)) {
        add_data(list, text, strlen(text) + 1);
    }
    return width;
}

void draw_caret(draw_list *list, draw_rect rect, draw_colour colour)
{
    list->caret = pixels_between(nearest_pixel(list, rect.x, rect.y),
                                 nearest_pixel(list, rect_right(rect), rect_bottom(rect)), list->whole);
    if (colour != 0) {
        draw_box(list, rect, 0, colour);
    }
}

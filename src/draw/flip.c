#include "flip.h"

#include <string.h>

static pixel_box flip_box(pixel_box box, int sum)
{
    return (pixel_box){sum - box.right, box.top, sum - box.left, box.bottom};
}

static void flip_limits(draw_list *list, int sum)
{
    list->flipped = !list->flipped;
    list->whole = flip_box(list->whole, sum);
    list->clip = flip_box(list->clip, sum);
    if (!pixel_box_is_empty(list->caret)) {
        list->caret = flip_box(list->caret, sum);
    }
}

static void flip_text(const draw_list *list, draw_shape *shape, int sum)
{
    const int width = typeface_measure(list->face, (const char *)list->data + shape->first,
                                       (int)shape->radius, shape->kind == SHAPE_BOLD_TEXT);
    const double before = shape->at[1].x - shape->at[0].x;
    shape->at[0].x = sum - shape->at[0].x - width - 1; /* Its bounds have a pixel to spare on the right. */
    shape->at[1].x = shape->at[0].x + width - before;
}

static void flip_dots(draw_list *list, const draw_shape *shape, int sum)
{
    for (size_t at = shape->first; at < shape->first + shape->size; at += sizeof(draw_dot)) {
        draw_dot dot;
        memcpy(&dot, list->data + at, sizeof dot);
        dot.x = (float)sum - dot.x;
        memcpy(list->data + at, &dot, sizeof dot);
    }
}

static void flip_shape(draw_list *list, draw_shape *shape, int sum)
{
    carom_vec2 *at = shape->at;
    const carom_vec2 to[] = {{sum - at[0].x, at[0].y}, {sum - at[1].x, at[1].y}, {sum - at[2].x, at[2].y}};
    shape->bounds = flip_box(shape->bounds, sum);
    switch (shape->kind) {
    case SHAPE_BOX:
        at[0].x = to[1].x;
        at[1].x = to[0].x;
        break;
    case SHAPE_LINE:
        at[0] = to[0];
        at[1] = to[1];
        break;
    case SHAPE_TRIANGLE: /* Its corners must still go round the same way. */
        at[0] = to[0];
        at[1] = to[2];
        at[2] = to[1];
        break;
    case SHAPE_TEXT:
    case SHAPE_BOLD_TEXT:
        flip_text(list, shape, sum);
        break;
    case SHAPE_DOTS:
        flip_dots(list, shape, sum);
        break;
    case SHAPE_SOLID:
        at[0] = to[0];
        at[2].x = -at[2].x;
        break;
    }
}

draw_flip draw_flip_begin(draw_list *list, draw_rect rect, bool flipped)
{
    const draw_flip flip = {list->flipped != flipped, (int)lround((rect.x + rect_right(rect)) * list->scale),
                            list->count};
    if (flip.swaps) {
        flip_limits(list, flip.sum);
    }
    return flip;
}

void draw_flip_end(draw_list *list, draw_flip flip)
{
    if (flip.swaps) {
        flip_limits(list, flip.sum);
        for (size_t i = flip.first_shape; i < list->count; i++) {
            flip_shape(list, &list->shapes[i], flip.sum);
        }
    }
}

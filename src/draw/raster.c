/* A pixel's coverage is taken from its centre's distance to the shape's edge: full half a pixel inside, and
 * none half a pixel outside. */
#include "raster_lanes.h"

#define LARGEST_SMALL_DISC                                                           \
    16.0 /* px of radius, up to which finding a disc's edge costs more than it saves \
          */

static inline uint32_t weight_of(draw_colour colour, double coverage)
{
    return (uint32_t)(coverage * (colour >> 24) * (256.5 / 255));
}

static inline double coverage_at(double distance)
{
    return clamp(0.5 - distance, 0, 1);
}

static inline void fill(draw_colour *pixels, int count, draw_colour colour, uint32_t weight)
{
    const lane_words run = (lane_words){0} + (int32_t)colour;
    int done = 0;
    for (; weight == 256 && done + 2 * RASTER_LANES <= count; done += 2 * RASTER_LANES) {
        memcpy(pixels + done, &run, sizeof run);
        memcpy(pixels + done + RASTER_LANES, &run, sizeof run);
    }
    for (; weight > 0 && done < count; done += RASTER_LANES) {
        lanes_blend(pixels + done, colour, (lanes_from(done) < count) & (int32_t)weight);
    }
}

/* From column `x` on. Nothing beyond the area changes. */
static inline void cover(raster_target target, int x, int y, draw_colour colour, lane_floats coverage)
{
    const float opacity = (float)(colour >> 24) * (256.5F / 255);
    const lane_words weight = __builtin_convertvector(coverage * opacity, lane_words);
    lanes_blend(raster_at(target, x, y), colour, weight & (lanes_from(x) < target.area.right));
}

/* Columns are counted from the shape's own bounds. That keeps floats exact enough however far off its corners
 * lie, and the same whichever part of it is being painted. */
static inline lane_floats columns_in(const draw_shape *shape, int x)
{
    return lanes_to_floats(lanes_from(x - shape->bounds.left));
}

/* From a point to the centre of the first of those columns. */
static inline carom_vec2 row_start(const draw_shape *shape, int y, carom_vec2 from)
{
    return vec2_sub(vec2(shape->bounds.left + 0.5, y + 0.5), from);
}

/* The first column, from `low` to `high`, whose centre lies beyond `x`. */
static inline int column_after(double x, int low, int high)
{
    return (int)clamp(x + 0.5, low, high);
}

static inline double box_coverage(const draw_shape *box, double distance)
{
    return coverage_at(distance) - (box->stroke > 0 ? coverage_at(distance + box->stroke) : 0);
}

/* How far across the points of a row may lie and be within `reach` of the core. In a row that has none, it
 * is where the distance stops being that of the row's middle. */
static inline double reach_across(double reach, double down)
{
    if (down <= 0) {
        return down > reach ? down : reach;
    }
    return down < reach ? sqrt(reach * reach - down * down) : 0;
}

bool raster_box_covers(const draw_shape *box, pixel_box area, double depth)
{
    const double inset = depth > box->radius ? depth : box->radius;
    return area.left >= box->at[0].x + inset && area.right <= box->at[1].x - inset &&
           area.top >= box->at[0].y + inset && area.bottom <= box->at[1].y - inset;
}

/* A box's bounds reach half a pixel beyond it. This leaves out the pixels that it does not touch. */
static pixel_box touched_by(const draw_shape *box, pixel_box area)
{
    return (pixel_box){area.left + (box->at[0].x >= area.left + 1), area.top + (box->at[0].y >= area.top + 1),
                       area.right - (box->at[1].x <= area.right - 1),
                       area.bottom - (box->at[1].y <= area.bottom - 1)};
}

static bool is_small_disc(const draw_shape *box)
{
    const double most = 2 * box->radius + 1e-6;
    return box->stroke == 0 && box->radius <= LARGEST_SMALL_DISC && box->at[1].x - box->at[0].x <= most &&
           box->at[1].y - box->at[0].y <= most;
}

static void paint_small_disc(raster_target target, const draw_shape *disc, carom_vec2 centre)
{
    const draw_colour colour = disc->colour;
    const float reach = (float)disc->radius + 0.5F;
    const carom_vec2 start = row_start(disc, disc->bounds.top, centre);
    const lane_floats top = (lane_floats){0} + (float)start.y;
    const int first_row = disc->bounds.top;
    for (int x = target.area.left; x < target.area.right; x += RASTER_LANES) {
        const lane_floats across = columns_in(disc, x) + (float)start.x;
        for (int y = target.area.top; y < target.area.bottom; y++) {
            cover(target, x, y, colour,
                  lanes_share(reach - lanes_length(across, top + (float)(y - first_row))));
        }
    }
}

static void paint_box(raster_target target, const draw_shape *box)
{
    target.area = touched_by(box, target.area);
    if (pixel_box_is_empty(target.area)) {
        return;
    }
    if (raster_box_covers(box, target.area, box->stroke)) { /* as most grounds, rules and frames are */
        const uint32_t weight = box->stroke == 0 ? weight_of(box->colour, 1) : 0;
        for (int y = target.area.top; weight > 0 && y < target.area.bottom; y++) {
            fill(raster_at(target, target.area.left, y), target.area.right - target.area.left, box->colour,
                 weight);
        }
        return;
    }
    const carom_vec2 centre = vec2_scale(vec2_add(box->at[0], box->at[1]), 0.5);
    if (is_small_disc(box)) {
        paint_small_disc(target, box, centre);
        return;
    }
    const carom_vec2 core =
        vec2(box->at[1].x - centre.x - box->radius, box->at[1].y - centre.y - box->radius);
    for (int y = target.area.top; y < target.area.bottom; y++) {
        const double down = fabs(y + 0.5 - centre.y) - core.y;
        /* A row is an edge, a middle of even coverage, and another edge. */
        const double outer = core.x + reach_across(box->radius + 0.5, down);
        const double middle = core.x + reach_across(box->radius - box->stroke - 0.5, down);
        const int start = column_after(centre.x - outer, target.area.left, target.area.right);
        const int end = column_after(centre.x + outer, start, target.area.right);
        const int from = column_after(centre.x - middle, start, end);
        const int to = column_after(centre.x + middle, from, end);
        fill(raster_at(target, from, y), to - from, box->colour,
             weight_of(box->colour, box_coverage(box, down - box->radius)));
        for (int x = start == from ? to : start; x < end; x = x + 1 == from ? to : x + 1) {
            const double distance =
                raster_corner_distance(fabs(x + 0.5 - centre.x) - core.x, down) - box->radius;
            raster_blend(raster_at(target, x, y), box->colour,
                         weight_of(box->colour, box_coverage(box, distance)));
        }
    }
}

static void paint_line(raster_target target, const draw_shape *line)
{
    const carom_vec2 span = vec2_sub(line->at[1], line->at[0]);
    const double length = vec2_length(span);
    const carom_vec2 along = length > 0 ? vec2_scale(span, 1 / length) : vec2(1, 0);
    for (int y = target.area.top; y < target.area.bottom; y++) {
        const double down = y + 0.5 - line->at[0].y;
        int start = target.area.left;
        int end = target.area.right;
        if (fabs(along.y) > 1e-6) {
            const double crossing = line->at[0].x + down * along.x / along.y;
            const double reach = (line->radius + 0.5) / fabs(along.y);
            start = column_after(crossing - reach, start, end);
            end = column_after(crossing + reach, start, end);
        }
        const carom_vec2 offset = row_start(line, y, line->at[0]);
        const double gone = vec2_dot(offset, along);
        for (int x = start; x < end; x += RASTER_LANES) {
            const lane_floats columns = columns_in(line, x);
            const lane_floats aside = (float)vec2_cross(offset, along) + columns * (float)along.y;
            const lane_floats ahead = columns * (float)along.x;
            const lane_floats beyond =
                lanes_or_zero((float)-gone - ahead) + lanes_or_zero((float)(gone - length) + ahead);
            cover(target, x, y, line->colour,
                  lanes_share((float)line->radius + 0.5F - lanes_length(aside, beyond)));
        }
    }
}

static void paint_triangle(raster_target target, const draw_shape *triangle)
{
    carom_vec2 sides[3];
    for (size_t i = 0; i < 3; i++) {
        const carom_vec2 side = vec2_sub(triangle->at[(i + 1) % 3], triangle->at[i]);
        sides[i] = vec2_scale(side, 1 / vec2_length(side));
    }
    for (int y = target.area.top; y < target.area.bottom; y++) {
        float inside[3]; /* of each side, in the first column */
        for (size_t i = 0; i < 3; i++) {
            inside[i] = (float)(0.5 - vec2_cross(row_start(triangle, y, triangle->at[i]), sides[i]));
        }
        for (int x = target.area.left; x < target.area.right; x += RASTER_LANES) {
            lane_floats coverage = (lane_floats){0} + 1;
            for (size_t i = 0; i < 3; i++) {
                coverage *= lanes_share(inside[i] - columns_in(triangle, x) * (float)sides[i].y);
            }
            cover(target, x, y, triangle->colour, coverage);
        }
    }
}

static void paint_text(raster_target target, const draw_list *list, const draw_shape *text)
{
    const text_image image = typeface_render(list->face, (const char *)list->data + text->first,
                                             (int)text->radius, text->kind == SHAPE_BOLD_TEXT);
    const int left = (int)text->at[0].x - image.left;
    const int top = (int)text->at[0].y - image.baseline;
    const pixel_box area =
        pixel_box_meet(target.area, (pixel_box){left, top, left + image.width, top + image.height});
    const uint32_t weight = weight_of(text->colour, 1);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const uint32_t ink = image.ink[(y - top) * image.width + x - left];
            if (ink != 0) {
                raster_blend(raster_at(target, x, y), text->colour, ink * weight / 255);
            }
        }
    }
}

void raster_shape(raster_target target, const draw_list *list, const draw_shape *shape)
{
    target.area = pixel_box_meet(target.area, shape->bounds);
    if (pixel_box_is_empty(target.area)) {
        return;
    }
    switch (shape->kind) {
    case SHAPE_BOX:
        paint_box(target, shape);
        break;
    case SHAPE_LINE:
        paint_line(target, shape);
        break;
    case SHAPE_TRIANGLE:
        paint_triangle(target, shape);
        break;
    case SHAPE_TEXT:
    case SHAPE_BOLD_TEXT:
        paint_text(target, list, shape);
        break;
    case SHAPE_SOLID:
        raster_solid(target, shape);
        break;
    case SHAPE_DOTS:
        raster_dots(target, list->data + shape->first, shape->size / sizeof(draw_dot));
        break;
    }
}

#include "canvas.h"

#include "fail.h"
#include "fingerprint.h"
#include "raster_lanes.h"

#include <stdlib.h>
#include <string.h>

enum {
    TILE = 32
}; /* px */

/* Fingerprints of the shapes that touch a tile. */
struct canvas_tile {
    uint64_t painted;
    uint64_t wanted;
};

static int tiles_in(int pixels)
{
    return (pixels + TILE - 1) / TILE;
}

static struct canvas_tile *tile_at(const draw_canvas *canvas, int column, int row)
{
    return &canvas->tiles[row * tiles_in(canvas->width) + column];
}

void canvas_free(draw_canvas *canvas)
{
    free(canvas->pixels);
    free(canvas->changes);
    free(canvas->tiles);
    *canvas = (draw_canvas){0};
}

/* Room for pixels is never given back. The first touch of fresh memory costs more than painting it. */
static bool make_room(draw_canvas *canvas, size_t count)
{
    if (count > canvas->room) {
        draw_colour *pixels = realloc(canvas->pixels, count * sizeof *pixels);
        if (pixels == NULL) {
            return false;
        }
        memset(pixels + canvas->room, 0, (count - canvas->room) * sizeof *pixels);
        canvas->pixels = pixels;
        canvas->room = count;
    }
    return true;
}

static bool resize(draw_canvas *canvas, int width, int height)
{
    if (canvas->pixels != NULL && canvas->width == width && canvas->height == height) {
        return true;
    }
    free(canvas->changes);
    free(canvas->tiles);
    const size_t tiles = (size_t)tiles_in(width) * (size_t)tiles_in(height) + 1;
    canvas->changes = calloc(tiles, sizeof *canvas->changes);
    canvas->tiles = calloc(tiles, sizeof *canvas->tiles);
    if (canvas->changes == NULL || canvas->tiles == NULL ||
        !make_room(canvas, (size_t)width * (size_t)height + RASTER_LANES)) {
        canvas_free(canvas);
        return false;
    }
    canvas->width = width;
    canvas->height = height;
    return true;
}

static void note_shape(draw_canvas *canvas, const draw_list *list, const draw_shape *shape)
{
    /* `first` is left out: it moves whenever an earlier text changes its length. */
    uint64_t print = fingerprint_bytes(0, shape, offsetof(draw_shape, first));
    if (shape->size > 0) {
        print = fingerprint_bytes(print, list->data + shape->first, shape->size);
    }
    const pixel_box bounds = shape->bounds;
    for (int row = bounds.top / TILE; row < tiles_in(bounds.bottom); row++) {
        const struct canvas_tile *end = tile_at(canvas, tiles_in(bounds.right), row);
        for (struct canvas_tile *tile = tile_at(canvas, bounds.left / TILE, row); tile < end; tile++) {
            tile->wanted = fingerprint_add(tile->wanted, print);
        }
    }
}

static bool all_stale(const draw_canvas *canvas, int left, int right, int row)
{
    for (int column = left; column < right; column++) {
        if (tile_at(canvas, column, row)->painted == tile_at(canvas, column, row)->wanted) {
            return false;
        }
    }
    return true;
}

/* Grows a block of stale tiles right and then down from this one, and marks them as painted. */
static pixel_box claim_block(draw_canvas *canvas, int left, int top)
{
    int right = left + 1;
    while (right < tiles_in(canvas->width) && all_stale(canvas, right, right + 1, top)) {
        right++;
    }
    int bottom = top;
    for (; bottom < tiles_in(canvas->height) && all_stale(canvas, left, right, bottom); bottom++) {
        for (int column = left; column < right; column++) {
            tile_at(canvas, column, bottom)->painted = tile_at(canvas, column, bottom)->wanted;
        }
    }
    return (pixel_box){left * TILE, top * TILE, right * TILE, bottom * TILE};
}

/* The last opaque box that covers the whole area hides every shape before it. */
static size_t first_seen(const draw_list *list, pixel_box area)
{
    for (size_t i = list->count; i-- > 0;) {
        const draw_shape *box = &list->shapes[i];
        if (box->bounds.left <= area.left && box->bounds.right >= area.right && box->bounds.top <= area.top &&
            box->bounds.bottom >= area.bottom && box->kind == SHAPE_BOX && box->stroke == 0 &&
            box->colour >> 24 == 0xFF && raster_box_covers(box, area, 0)) {
            return i;
        }
    }
    return 0;
}

static bool find_changes(draw_canvas *canvas, const draw_list *list, carom_error *error)
{
    if (list->incomplete || !resize(canvas, list->whole.right, list->whole.bottom)) {
        return fail(error, _("not enough memory for a picture of %d by %d pixels"), list->whole.right,
                    list->whole.bottom);
    }
    for (size_t i = 0; i < list->count; i++) {
        note_shape(canvas, list, &list->shapes[i]);
    }
    canvas->change_count = 0;
    for (int row = 0; row < tiles_in(canvas->height); row++) {
        for (int column = 0; column < tiles_in(canvas->width); column++) {
            if (all_stale(canvas, column, column + 1, row)) {
                canvas->changes[canvas->change_count++] =
                    pixel_box_meet(claim_block(canvas, column, row), list->whole);
            }
            tile_at(canvas, column, row)->wanted = 0;
        }
    }
    return true;
}

static void paint_area(raster_target target, const draw_list *list)
{
    const pixel_box area = target.area;
    for (size_t i = first_seen(list, area); i < list->count; i++) {
        const pixel_box *bounds = &list->shapes[i].bounds;
        if (bounds->top < area.bottom && bounds->bottom > area.top && bounds->left < area.right &&
            bounds->right > area.left) {
            raster_shape(target, list, &list->shapes[i]);
        }
    }
}

bool canvas_paint(draw_canvas *canvas, const draw_list *list, carom_error *error)
{
    const bool found = find_changes(canvas, list, error);
    for (size_t i = 0; found && i < canvas->change_count; i++) {
        paint_area((raster_target){canvas->pixels, list->whole, canvas->changes[i]}, list);
    }
    return found;
}

static void swap_red_and_blue(draw_colour *pixels, int count)
{
    for (int i = 0; i < count; i += RASTER_LANES) {
        lane_words some;
        memcpy(&some, pixels + i, sizeof some);
        some = (some & ~0xFF00FF) | (some >> 16 & 0xFF) | (some & 0xFF) << 16;
        memcpy(pixels + i, &some, sizeof some);
    }
}

bool canvas_show(draw_canvas *canvas, const draw_list *list, canvas_output *output, carom_error *error)
{
    const bool found = find_changes(canvas, list, error);
    for (size_t i = 0; found && i < canvas->change_count; i++) {
        const pixel_box box = canvas->changes[i];
        paint_area((raster_target){canvas->pixels, box, box}, list);
        swap_red_and_blue(canvas->pixels, (box.right - box.left) * (box.bottom - box.top));
        output(canvas->pixels, box.left, box.top, box.right - box.left, box.bottom - box.top);
    }
    return found;
}

void canvas_forget(draw_canvas *canvas)
{
    for (int i = 0; i < tiles_in(canvas->width) * tiles_in(canvas->height); i++) {
        canvas->tiles[i].painted = 0;
    }
}

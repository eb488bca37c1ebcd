#include "gif.h"

#include "fail.h"
#include "palette.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#define NO_MEMORY _("not enough memory for the clip")

struct gif_writer {
    GifFileType *file;
    int width;
    int height;
    draw_colour *last;    /* the frame before, or zeros */
    draw_colour *changes; /* the rows of the part that changed, with 0 for a pixel that did not */
    GifPixelType *row;
    draw_palette palette;
};

static int collect(GifFileType *file, const GifByteType *bytes, int size)
{
    text_buffer *out = file->UserData;
    text_add_bytes(out, bytes, (size_t)size);
    return out->failed ? 0 : size;
}

static bool put_header(gif_writer *gif)
{
    static const char loop_name[] = "NETSCAPE2.0";
    static const GifByteType for_ever[] = {1, 0, 0};
    EGifSetGifVersion(gif->file, true);
    return EGifPutScreenDesc(gif->file, gif->width, gif->height, 8, 0, NULL) == GIF_OK &&
           EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(gif->file, sizeof loop_name - 1, loop_name) == GIF_OK &&
           EGifPutExtensionBlock(gif->file, sizeof for_ever, for_ever) == GIF_OK &&
           EGifPutExtensionTrailer(gif->file) == GIF_OK;
}

gif_writer *gif_begin(int width, int height, text_buffer *out, carom_error *error)
{
    gif_writer *gif = calloc(1, sizeof *gif);
    if (gif != NULL) {
        gif->width = width;
        gif->height = height;
        gif->last = calloc((size_t)width * (size_t)height, sizeof *gif->last);
        gif->changes = calloc((size_t)width * (size_t)height, sizeof *gif->changes);
        gif->row = malloc((size_t)width);
        gif->file = EGifOpen(out, collect, NULL);
        if (gif->last != NULL && gif->changes != NULL && gif->row != NULL && gif->file != NULL &&
            put_header(gif)) {
            return gif;
        }
    }
    gif_end(gif);
    fail_write(error, NO_MEMORY);
    return NULL;
}

void gif_end(gif_writer *gif)
{
    if (gif != NULL) {
        if (gif->file != NULL) {
            EGifCloseFile(gif->file, NULL);
        }
        free(gif->last);
        free(gif->changes);
        free(gif->row);
        free(gif);
    }
}

/* A frame cannot be empty, so it is one pixel if nothing changed. */
static pixel_box changed_part(const gif_writer *gif, const draw_colour *pixels)
{
    pixel_box part = {gif->width, gif->height, 0, 0};
    for (int y = 0; y < gif->height; y++) {
        const draw_colour *now = pixels + (ptrdiff_t)y * gif->width;
        const draw_colour *before = gif->last + (ptrdiff_t)y * gif->width;
        if (memcmp(now, before, (size_t)gif->width * sizeof *now) == 0) {
            continue;
        }
        int left = 0;
        int right = gif->width;
        while (left < part.left && now[left] == before[left]) {
            left++;
        }
        while (right > part.right && now[right - 1] == before[right - 1]) {
            right--;
        }
        part = (pixel_box){left, y < part.top ? y : part.top, right, y + 1};
    }
    return pixel_box_is_empty(part) ? (pixel_box){0, 0, 1, 1} : part;
}

/* Returns how many pixels the part has. */
static size_t take_changes(gif_writer *gif, const draw_colour *pixels, pixel_box part)
{
    size_t count = 0;
    for (int y = part.top; y < part.bottom; y++) {
        for (int at = y * gif->width + part.left; at < y * gif->width + part.right; at++) {
            gif->changes[count++] = pixels[at] != gif->last[at] ? pixels[at] : 0;
            gif->last[at] = pixels[at];
        }
    }
    return count;
}

/* The colour after the palette's last is the clear one. */
static bool put_frame_header(gif_writer *gif, pixel_box part, int hundredths)
{
    const draw_palette *palette = &gif->palette;
    GifColorType colours[PALETTE_MOST + 1] = {{0}};
    for (size_t i = 0; i < palette->count; i++) {
        const draw_colour colour = palette->colours[i];
        colours[i] =
            (GifColorType){(GifByteType)(colour >> 16), (GifByteType)(colour >> 8), (GifByteType)colour};
    }
    const int bits = GifBitSize((int)palette->count + 1);
    const ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    const GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = hundredths, .TransparentColor = (int)palette->count};
    GifByteType extension[4];
    const size_t size = EGifGCBToExtension(&control, extension);
    return EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, (int)size, extension) == GIF_OK &&
           EGifPutImageDesc(gif->file, part.left, part.top, part.right - part.left, part.bottom - part.top,
                            false, &map) == GIF_OK;
}

bool gif_add(gif_writer *gif, const draw_colour *pixels, int hundredths, carom_error *error)
{
    const pixel_box part = changed_part(gif, pixels);
    palette_choose(&gif->palette, gif->changes, take_changes(gif, pixels, part));
    bool done = put_frame_header(gif, part, hundredths);
    const draw_colour *change = gif->changes;
    for (int y = part.top; done && y < part.bottom; y++) {
        for (int x = 0; x < part.right - part.left; x++, change++) {
            gif->row[x] =
                *change != 0 ? palette_index(&gif->palette, *change) : (GifPixelType)gif->palette.count;
        }
        done = EGifPutLine(gif->file, gif->row, part.right - part.left) == GIF_OK;
    }
    return done || fail(error, NO_MEMORY);
}

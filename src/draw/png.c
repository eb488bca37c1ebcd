#include "png.h"

#include "canvas.h"
#include "fail.h"

#include <stb_image_write.h>

enum {
    CHANNELS = 3
};

static void collect(void *out, void *bytes, int size)
{
    text_add_bytes(out, bytes, (size_t)size);
}

bool png_write_pixels(draw_colour *pixels, int width, int height, text_buffer *out, carom_error *error)
{
    unsigned char *bytes = (unsigned char *)pixels;
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
        const draw_colour colour = pixels[i];
        bytes[CHANNELS * i] = (unsigned char)(colour >> 16);
        bytes[CHANNELS * i + 1] = (unsigned char)(colour >> 8);
        bytes[CHANNELS * i + 2] = (unsigned char)colour;
    }
    return (stbi_write_png_to_func(collect, out, width, height, CHANNELS, bytes, CHANNELS * width) != 0 &&
            !out->failed) ||
           fail(error, "not enough memory for a picture of %d by %d pixels", width, height);
}

bool png_write(const draw_list *list, text_buffer *out, carom_error *error)
{
    draw_canvas canvas = {0};
    const bool done = canvas_paint(&canvas, list, error) &&
                      png_write_pixels(canvas.pixels, canvas.width, canvas.height, out, error);
    canvas_free(&canvas);
    return done;
}

#include "png_file.h"

#include "fail.h"

#include <png.h>
#include <stdlib.h>

enum {
    CHANNELS = 3,
    PIXELS_A_SHARE = 65536
};

static void collect(png_struct *png, png_byte *bytes, size_t size)
{
    text_add_bytes(png_get_io_ptr(png), bytes, size);
}

static void flush(png_struct *png)
{
    (void)png;
}

/* Only memory can fail here. libpng's own handler would print as well. */
static void give_up(png_struct *png, const char *reason)
{
    (void)reason;
    png_longjmp(png, 1);
}

static bool make_room(png_file_writer *writer, const draw_canvas *canvas)
{
    writer->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    writer->info = png_create_info_struct(writer->png);
    writer->row = malloc(CHANNELS * (size_t)canvas->width);
    return writer->info != NULL && writer->row != NULL;
}

static void write_row(png_file_writer *writer, const draw_canvas *canvas)
{
    const draw_colour *pixels = canvas->pixels + (ptrdiff_t)writer->rows_written++ * canvas->width;
    uint8_t *bytes = writer->row;
    for (int x = 0; x < canvas->width; x++) {
        *bytes++ = (uint8_t)(pixels[x] >> 16);
        *bytes++ = (uint8_t)(pixels[x] >> 8);
        *bytes++ = (uint8_t)pixels[x];
    }
    png_write_row(writer->png, writer->row);
}

static void write_rows(png_file_writer *writer, const draw_canvas *canvas, text_buffer *out)
{
    png_set_write_fn(writer->png, out, collect, flush);
    if (writer->rows_written == 0) {
        png_set_IHDR(writer->png, writer->info, (png_uint_32)canvas->width, (png_uint_32)canvas->height, 8,
                     PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                     PNG_FILTER_TYPE_DEFAULT);
        png_set_filter(writer->png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP); /* trying them all is slower */
        png_write_info(writer->png, writer->info);
    }
    for (int pixels = 0; pixels < PIXELS_A_SHARE && writer->rows_written < canvas->height;
         pixels += canvas->width) {
        write_row(writer, canvas);
    }
    if (writer->rows_written == canvas->height) {
        png_write_end(writer->png, NULL);
    }
}

static bool try_rows(png_file_writer *writer, const draw_canvas *canvas, text_buffer *out)
{
    if (setjmp(png_jmpbuf(writer->png)) != 0) {
        return false;
    }
    write_rows(writer, canvas, out);
    return true;
}

bool png_file_write_slice(png_file_writer *writer, const draw_canvas *canvas, text_buffer *out)
{
    if ((writer->row == NULL && !make_room(writer, canvas)) || !try_rows(writer, canvas, out)) {
        out->failed = true;
    }
    if (writer->rows_written < canvas->height && !out->failed) {
        return false;
    }
    png_destroy_write_struct(&writer->png, &writer->info);
    free(writer->row);
    *writer = (png_file_writer){0};
    return true;
}

bool png_file_write(const draw_list *list, text_buffer *out, carom_error *error)
{
    draw_canvas canvas = {0};
    png_file_writer writer = {0};
    const bool painted = canvas_paint(&canvas, list, error);
    while (painted && !png_file_write_slice(&writer, &canvas, out)) {
    }
    canvas_free(&canvas);
    return painted && (!out->failed || fail(error, _("not enough memory for a picture of %d by %d pixels"),
                                            list->whole.right, list->whole.bottom));
}

#include "png.h"

#include "fail.h"
#include "zlib_pieces.h"

#include <stdlib.h>

enum {
    CHANNELS = 3,
    FILTER_UP = 2, /* each byte less the one above it */
    BYTES_A_SHARE = 200000
};

static void add_number(text_buffer *out, uint32_t number)
{
    const uint8_t bytes[] = {(uint8_t)(number >> 24), (uint8_t)(number >> 16), (uint8_t)(number >> 8),
                             (uint8_t)number};
    text_add_bytes(out, bytes, sizeof bytes);
}

static uint32_t crc_add(uint32_t crc, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        crc ^= (uint8_t)bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (0xEDB88320U & (0U - (crc & 1)));
        }
    }
    return crc;
}

/* Frees the content. */
static void add_chunk(text_buffer *out, const char *kind, text_buffer content)
{
    add_number(out, (uint32_t)content.length);
    text_add(out, kind);
    if (content.length > 0) {
        text_add_bytes(out, content.text, content.length);
    }
    add_number(out, ~crc_add(crc_add(UINT32_MAX, kind, 4), content.text, content.length));
    out->failed |= content.failed;
    free(content.text);
}

static void add_header(text_buffer *out, const draw_canvas *canvas)
{
    static const uint8_t eight_bit_colour[] = {8, 2, 0, 0, 0};
    text_buffer header = {0};
    add_number(&header, (uint32_t)canvas->width);
    add_number(&header, (uint32_t)canvas->height);
    text_add_bytes(&header, eight_bit_colour, sizeof eight_bit_colour);
    text_add(out, "\x89PNG\r\n\x1a\n");
    add_chunk(out, "IHDR", header);
}

static void filter_row(const draw_canvas *canvas, int row, uint8_t *bytes)
{
    const draw_colour *pixels = canvas->pixels + (ptrdiff_t)row * canvas->width;
    *bytes++ = FILTER_UP;
    for (int x = 0; x < canvas->width; x++) {
        const draw_colour above = row > 0 ? pixels[x - canvas->width] : 0;
        for (int shift = 16; shift >= 0; shift -= 8) {
            *bytes++ = (uint8_t)((pixels[x] >> shift) - (above >> shift));
        }
    }
}

bool png_write_share(png_writer *writer, const draw_canvas *canvas, text_buffer *out)
{
    const size_t row_bytes = 1 + CHANNELS * (size_t)canvas->width;
    uint8_t *band = malloc(BYTES_A_SHARE + row_bytes);
    if (band == NULL) {
        out->failed = true;
        return true;
    }
    text_buffer packed = {0};
    if (writer->rows == 0) {
        add_header(out, canvas);
        zlib_begin(&packed, &writer->checksum);
    }
    size_t size = 0;
    do {
        filter_row(canvas, writer->rows++, band + size);
        size += row_bytes;
    } while (size < BYTES_A_SHARE && writer->rows < canvas->height);
    zlib_add(&packed, &writer->checksum, band, size);
    free(band);

    const bool last = writer->rows == canvas->height;
    if (last) {
        zlib_end(&packed);
        add_number(&packed, writer->checksum);
    }
    add_chunk(out, "IDAT", packed);
    if (last) {
        add_chunk(out, "IEND", (text_buffer){0});
    }
    return last || out->failed;
}

bool png_write(const draw_list *list, text_buffer *out, carom_error *error)
{
    draw_canvas canvas = {0};
    png_writer writer = {0};
    const bool painted = canvas_paint(&canvas, list, error);
    while (painted && !png_write_share(&writer, &canvas, out)) {
    }
    canvas_free(&canvas);
    return painted && (!out->failed || fail(error, "not enough memory for a picture of %d by %d pixels",
                                            list->whole.right, list->whole.bottom));
}

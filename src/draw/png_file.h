/* A draw list as a PNG file. */
#ifndef CAROM_PNG_FILE_H
#define CAROM_PNG_FILE_H

#include "canvas.h"
#include "text.h"

/* Adds the file's bytes to `out`, which the caller frees even on failure. The list's first shape must cover
 * it. */
bool png_file_write(const draw_list *list, text_buffer *out, carom_error *error);

/* For the same a share at a time. It starts as zeros, and holds memory until the last share. */
typedef struct {
    struct png_struct_def *png;
    struct png_info_def *info;
    uint8_t *row;
    int rows_written;
} png_file_writer;

/* Says whether that was the last share. On failure `out` is `failed`. It needs no typeface, so any thread may
 * call it. */
bool png_file_write_slice(png_file_writer *writer, const draw_canvas *canvas, text_buffer *out);

#endif

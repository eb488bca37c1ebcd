/* A draw list as a PNG file. */
#ifndef CAROM_PNG_H
#define CAROM_PNG_H

#include "draw_list.h"
#include "text.h"

/* Adds the file's bytes to `out`, which the caller frees even on failure. The list's first shape must cover
 * it. */
bool png_write(const draw_list *list, text_buffer *out, carom_error *error);

/* The same from pixels, row by row, which are left spoilt. It needs no typeface, so any thread may call it.
 */
bool png_write_pixels(draw_colour *pixels, int width, int height, text_buffer *out, carom_error *error);

#endif

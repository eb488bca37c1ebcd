/* Pictures of one size as a GIF that plays in a loop. Each frame holds only what changed, in colours of its
 * own. It needs no typeface, so any thread may use it. */
#ifndef CAROM_GIF_H
#define CAROM_GIF_H

#include "geometry.h"
#include "text.h"

typedef struct gif_writer gif_writer;

/* The file's bytes are added to `out` as they are made. NULL on failure. */
gif_writer *gif_begin(int width, int height, text_buffer *out, carom_error *error);
/* `pixels` are opaque, row by row, and are shown for this many hundredths of a second. */
bool gif_add(gif_writer *gif, const draw_colour *pixels, int hundredths, carom_error *error);
/* Ends the file and frees the writer, which may be NULL. */
void gif_end(gif_writer *gif);

#endif

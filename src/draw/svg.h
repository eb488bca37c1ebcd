/* A draw list as an SVG file. Text stays text, which can be searched and edited, and is never markup. */
#ifndef CAROM_SVG_H
#define CAROM_SVG_H

#include "draw_list.h"
#include "text.h"

/* Adds the file's bytes to `out`, which the caller frees even on failure. `title` may be "". */
bool svg_write(const draw_list *list, const char *title, text_buffer *out, carom_error *error);

#endif

/* The compiled-in font, and a cache of the lines of text that were set in it lately. */
#ifndef CAROM_TYPEFACE_H
#define CAROM_TYPEFACE_H

#include <carom/base.h>

typedef struct typeface typeface;

typedef struct {
    int width; /* px */
    int height;
    int baseline;       /* px from the top */
    const uint8_t *ink; /* coverage, row by row */
} text_image;

/* The height of a capital, as a share of the font's size. */
#define TYPEFACE_CAPITAL 0.727

/* NULL on failure. */
typeface *typeface_create(carom_error *error);
void typeface_destroy(typeface *face);

/* `text` is one line of UTF-8, and `size` is in pixels. */
int typeface_measure(typeface *face, const char *text, int size, bool bold);
/* Valid until the next call on this typeface. It has no width if there is nothing to draw. */
text_image typeface_render(typeface *face, const char *text, int size, bool bold);

/* How many widths had to be worked out, and were not remembered. */
uint64_t typeface_lines_measured(const typeface *face);

#endif

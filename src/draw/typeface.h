/* Sets lines of text, and remembers the latest. The compiled-in font sets each line that it has all the
 * characters for, and the system's engine sets any other, whole. */
#ifndef CAROM_TYPEFACE_H
#define CAROM_TYPEFACE_H

#include <carom/base.h>

typedef struct typeface typeface;

typedef struct {
    int width; /* px */
    int height;
    int baseline;       /* px from the top */
    const uint8_t *ink; /* coverage, row by row */
    int left;           /* px from the left to where the line starts */
} text_image;

/* The height of a capital, as a share of the font's size. */
#define TYPEFACE_CAPITAL 0.727

/* How far the system's fonts may reach above the baseline, below it and past each end, likewise. */
#define TYPEFACE_ASCENT 1.35
#define TYPEFACE_DESCENT 0.65
#define TYPEFACE_OVERHANG 0.25

enum {
    TYPEFACE_LONGEST_LINE = 600 /* bytes, of a text whose breaks are asked for */
};

/* NULL on failure. */
typeface *typeface_create(carom_error *error);
void typeface_destroy(typeface *face);

/* False under Node, where other scripts are boxes. */
bool typeface_has_system_fonts(typeface *face);
/* Whether the compiled-in font has all the characters. */
bool typeface_covers(typeface *face, const char *text);

/* `text` is one line of UTF-8, and `size` is in pixels. */
int typeface_measure(typeface *face, const char *text, int size, bool bold);
/* Valid until the next call on this typeface. It has no width if there is nothing to draw. */
text_image typeface_render(typeface *face, const char *text, int size, bool bold);

/* In pixels from the line's left end, with `place` bytes before it. */
int typeface_caret(typeface *face, const char *text, int size, bool bold, size_t place);

/* For each byte and for the end, whether something may start there. */
typedef struct {
    bool at[TYPEFACE_LONGEST_LINE + 1];
} text_starts;

/* Where a new line may start, or with `clusters` where each letter with its marks does. The end counts. */
text_starts typeface_breaks(typeface *face, const char *text, bool clusters);

/* How many widths had to be worked out, and were not remembered. */
uint64_t typeface_lines_measured(const typeface *face);

#endif

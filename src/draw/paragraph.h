/* Text that has to fit a width. */
#ifndef CAROM_PARAGRAPH_H
#define CAROM_PARAGRAPH_H

#include "draw_list.h"

/* From one line to the next, as a multiple of the text's size. */
#define PARAGRAPH_LEADING 1.4

enum {
    PARAGRAPH_LONGEST_LINE = TYPEFACE_LONGEST_LINE /* bytes */
};

/* The bytes of the first line: as many words as fit before a line break, or else as many letters with their
 * marks, which may be none. The space or the break that follows is not counted. In a paragraph that runs
 * right to left, a formula is broken only if it is wider than a line. */
size_t paragraph_fit(const draw_list *list, const char *text, text_style style, double width,
                     bool right_to_left);
/* One line of a paragraph, in the middle of `rect`'s height. Right to left, ALIGN_LEFT aligns it right. */
void paragraph_draw_line(draw_list *list, draw_rect rect, const char *line, text_style style,
                         bool right_to_left);

/* Draws as many lines as `rect` holds, and returns the text that is left over. If some is, the last line ends
 * in "…". */
const char *paragraph_draw(draw_list *list, draw_rect rect, const char *text, text_style style);

/* How many lines the whole text takes at this width. */
size_t paragraph_lines(const draw_list *list, double width, const char *text, text_style style);
/* How high a rectangle of this width must be for paragraph_draw to show the whole text. */
double paragraph_height(const draw_list *list, double width, const char *text, text_style style);

/* One line in the middle of `rect`'s height, set smaller if it would be too wide; or two, if one would be
 * hard to read and there is room. */
void paragraph_squeeze(draw_list *list, draw_rect rect, const char *text, text_style style);

#endif

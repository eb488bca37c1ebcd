/* Says which way a line runs, and which parts of it are formulas. The system's engine does the ordering.
 *
 * Left to itself it would show "v = −1.5 m/s" in an Arabic sentence as several runs in the wrong order. So
 * each formula is wrapped in Unicode's marks as its line is drawn, and no text that is stored has them. */
#ifndef CAROM_DIRECTION_H
#define CAROM_DIRECTION_H

#include <carom/base.h>

enum {
    DIRECTION_MARKED_BYTES = 2560 /* enough for any line of a paragraph */
};

/* Of the paragraph that ends at the first line break. It needs a letter of a script that runs that way, and
 * unless the present language does too, to begin with one or to have most of its words in one. */
bool direction_is_right_to_left(const char *text);

typedef struct {
    size_t from; /* bytes */
    size_t to;
} text_span;

/* The next formula, number or phrase that runs left to right, without the sentence's own punctuation. If
 * there is none, it is empty and at the line's end. */
text_span direction_next_formula(const char *line, size_t from);

typedef struct {
    char text[DIRECTION_MARKED_BYTES];
    size_t place; /* where the place that was asked about has moved to */
} marked_line;

/* The line with the marks that make it run that way. It is cut short if it has no room. */
marked_line direction_mark(const char *line, bool right_to_left, size_t place);
/* False if the line runs left to right in any language, or has its marks. */
bool direction_is_open(const char *line);

#endif

/* The lines of a working: writing them and their numbers, and setting them out. */
#ifndef CAROM_WORKING_LINES_H
#define CAROM_WORKING_LINES_H

#include "fail.h"
#include "formatted_number.h"
#include "ui.h"

enum {
    WORKING_LINES = 112
};

typedef enum {
    LINE_STEP, /* a numbered heading */
    LINE_WORDS,
    LINE_FORMULA,
    LINE_NUMBERS, /* the formula above, filled in */
    LINE_RESULT,  /* a value that was to be found */
    LINE_CAUTION  /* where the textbook's formula does not apply */
} working_line_kind;

typedef struct {
    size_t steps;
    size_t count;
    struct {
        working_line_kind kind;
        char text[480];
    } lines[WORKING_LINES];
} impact_working;

extern const char *const LOWERED[3]; /* each body's number, as a subscript */

/* A formula that is no message gets the language's own letters. */
void working_say(impact_working *working, working_line_kind kind, const char *format, ...) PRINTF_LIKE(3, 4);

typedef formatted_pair phrase;

/* A number as it stands alone, and as it stands after a sign or under a power. */
#define ALONE(value) (format_written(value).text)
#define TERM(value) (phrase_term(value).text)
phrase phrase_term(double value);
/* Exactly if that is short, as "3.5625" or "13/15", and otherwise to four figures. */
phrase phrase_exact(double value);
/* The same with its unit, and a fraction with its decimal: "13/15 ≈ 0.8667 m/s". */
phrase phrase_result(double value, const char *unit);

/* What goes before a line in plain text. */
const char *working_indent(const impact_working *working, size_t line);
/* Draws it from the top of `rect`, whose height does not matter. Returns the height that it took. */
double working_draw(ui_context *ui, draw_rect rect, const impact_working *working);

#endif

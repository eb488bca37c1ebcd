/* An impact's numbers as a table of before and after. */
#ifndef CAROM_RESULTS_H
#define CAROM_RESULTS_H

#include "account.h"
#include "formatted_number.h"
#include "problem.h"
#include "static_text.h"

enum {
    RESULT_ROWS = 24
};

typedef struct {
    char body[40]; /* whose it is, or "" */
    draw_colour colour;
    bool starts_group;
    const char *label;
    const char *label_with_body; /* such as "Body %s speed", or NULL */
    const char *unit;
    double values[2]; /* BEFORE and AFTER, or NaN. What belongs to the impact itself has only the second. */
} result_row;

typedef struct {
    size_t count;
    result_row rows[RESULT_ROWS];
} result_table;

/* Velocities in x and y, as a textbook's answer has them. */
void results_of_problem(const momentum_problem *problem, const problem_values *values, const ui_theme *theme,
                        result_table *table);
/* Velocities along and across the line of centres, which are named x and y if that is what they are. */
void results_in_parts(const impact_account *account, result_table *table);

typedef struct {
    char text[112];
} result_label;

/* Such as "Body 1 speed (m/s)". */
result_label results_label(const result_row *row);
/* To four significant figures, so that a column lines up. NaN is "". */
formatted_number results_figures(double value);

/* Draws it from the top of `rect`, whose height does not matter. Returns the height that it took. */
double results_draw(ui_context *ui, draw_rect rect, const result_table *table);

#endif

/* The results of many runs as a picture, for the Results tab and `carom sweep`: one column against another
 * with a fitted curve, or the histogram of one. */
#ifndef CAROM_RUN_CHARTS_H
#define CAROM_RUN_CHARTS_H

#include "trend.h"

typedef enum {
    FORM_PLAIN,
    FORM_SQUARE,
    FORM_ROOT,
    FORM_INVERSE,
    AXIS_FORMS
} axis_form;

typedef struct {
    const char *name;   /* as in "Mass of A" */
    const char *symbol; /* for an equation, as in "m"; NULL for the name */
    const char *unit;   /* or "" */
    const double *values;
    size_t stride; /* bytes from one run's value to the next; 0 for a plain array */
    axis_form form;
} chart_column;

/* Runs with a value that is not finite are left out. */
typedef struct {
    chart_column x; /* not used by a histogram */
    chart_column y;
    size_t count;
    bool histogram;
    trend_kind trend;
    size_t marked; /* the run that has a ring, counted from 1; or 0 */
    bool bare;     /* the caller shows the axes' names and the caption */
} run_chart;

/* As its axis has it, such as "Speed² (m²/s²)". */
trend_text chart_column_title(const chart_column *column);
/* The fit's equation, or the histogram's mean and standard deviation. "" if there is none. */
trend_text run_chart_caption(const run_chart *chart);

/* Paints no background. */
void run_chart_draw(draw_list *list, const ui_theme *theme, draw_rect rect, const run_chart *chart);
/* Begins the list afresh with a page of it. `scale` is in pixels a point. */
void run_chart_picture(draw_list *list, const run_chart *chart, double scale);

enum {
    HISTOGRAM_BINS = 32
};

typedef struct {
    double width; /* a round number */
    size_t bin_count;
    double middles[HISTOGRAM_BINS];
    double counts[HISTOGRAM_BINS];
    size_t count; /* of finite values */
    double mean;
    double deviation; /* of a sample, and 0 for one value */
} value_histogram;

value_histogram histogram_of(const chart_column *column, size_t count);

#endif

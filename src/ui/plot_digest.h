/* A plot in words and numbers, for those who cannot see it. A draw list that has a digest gets it filled by
 * the plot that is drawn next. */
#ifndef CAROM_PLOT_DIGEST_H
#define CAROM_PLOT_DIGEST_H

#include "plot.h"
#include "ui.h"

enum {
    DIGEST_SERIES = 12,
    DIGEST_ROWS = 41,       /* a series of no more samples is listed whole */
    DIGEST_SPACED_ROWS = 11 /* that a longer one gets */
};

typedef struct {
    char text[128];
} digest_name;

typedef struct {
    digest_name name;
    const double *source; /* only to tell whether it is drawn twice */
    carom_vec2 first;
    carom_vec2 last;
    carom_vec2 lowest;
    carom_vec2 highest;
    carom_vec2 rows[DIGEST_ROWS];
    size_t row_count;
} digest_series;

typedef struct plot_digest {
    digest_name axes[2]; /* x and y, each with its unit */
    plot_range across;   /* of the samples' x */
    double noise;        /* a y of a smaller size counts as 0 */
    struct {
        digest_name name;
        draw_colour colour;
        plot_mark mark;
    } keys[DIGEST_SERIES];
    size_t key_count;
    digest_series series[DIGEST_SERIES];
    size_t count;
} plot_digest;

/* Call it once a plot has been drawn. It goes into the outline as an image with its summary, after any
 * `remark`, and then as tables. */
void ui_describe_plot(ui_context *ui, const char *id, const char *label, const char *remark, draw_rect rect);
/* For a plot whose axes are labelled by something else. */
void plot_name_axes(const plot_view *view, const char *x, const char *y);
/* Adds to the name of the series that was drawn last, where one key stands for several. */
void plot_qualify_series(const plot_view *view, const char *word);

/* For plot.c and plot_marks.c. A series is named by the key of its colour. */
void digest_begin(const plot_view *view, const plot_def *def);
void digest_add(const plot_view *view, plot_series series, draw_colour colour, plot_mark mark);

#endif

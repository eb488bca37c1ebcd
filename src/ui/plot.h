/* Graphs. plot_begin draws the axes and the legend, the marks follow in any order, and plot_end closes it.
 *
 * A plot only draws, so it serves a saved picture as well as the window. Values that are not finite leave a
 * gap. However long a series is, it costs one pass and a number of shapes that follows the plot's size. */
#ifndef CAROM_PLOT_H
#define CAROM_PLOT_H

#include "draw_list.h"
#include "theme.h"

typedef struct {
    double low;
    double high;
} plot_range;

/* Holds nothing yet. An axis may be given this, or a single value, and still shows a sensible scale. */
#define PLOT_NO_RANGE ((plot_range){INFINITY, -INFINITY})

typedef struct {
    const double *x;
    const double *y;
    size_t count;
    size_t stride; /* bytes from one sample to the next, for an array of structs; 0 for plain arrays */
} plot_series;

/* Each widens `range` to hold the finite values. */
plot_range plot_range_with(plot_range range, double value);
plot_range plot_range_with_x(plot_range range, plot_series series);
plot_range plot_range_with_y(plot_range range, plot_series series);

typedef struct {
    const char *label; /* either may be NULL. The y axis's label is the plot's heading. */
    const char *unit;
    plot_range range;
    bool exact; /* the axis ends where the range does, not at the next round number */
} plot_axis;

typedef enum {
    PLOT_SOLID,
    PLOT_DASHED,
    PLOT_DOTS,
    PLOT_FILL
} plot_mark;

typedef struct {
    const char *label;
    draw_colour colour;
    plot_mark mark;
    size_t name_length; /* bytes, if the label goes on after the name; or 0 */
} plot_key;

typedef struct {
    plot_axis x;
    plot_axis y;
    const plot_key *keys; /* the legend, which takes more rows if it must */
    size_t key_count;
    double text_size; /* points; 0 for the usual */
} plot_def;

typedef struct {
    draw_list *list;
    draw_rect area; /* where the data go, in points */
    plot_range x;   /* as shown: finite, and low is below high */
    plot_range y;
    pixel_box outer_clip;
    struct plot_digest *digest; /* what its series are noted in, or NULL */
} plot_view;

/* Paints no background. Until plot_end, all drawing is clipped to the data's area. */
plot_view plot_begin(draw_list *list, const ui_theme *theme, draw_rect rect, const plot_def *def);
void plot_end(const plot_view *view);

/* From data to points, and back. Both still work after plot_end. */
carom_vec2 plot_point(const plot_view *view, double x, double y);
carom_vec2 plot_value(const plot_view *view, carom_vec2 point);

/* `stroke` and `radius` are in points. */
void plot_line(const plot_view *view, plot_series series, double stroke, draw_colour colour);
void plot_dashed(const plot_view *view, plot_series series, double stroke, draw_colour colour);
/* `errors` is NULL, or how far each bar reaches above and below its point, with the series' stride. */
void plot_points(const plot_view *view, plot_series series, const double *errors, double radius,
                 draw_colour colour);
/* Fills from 0 up to the first series, from there by the second, and so on. Negative values are stacked in
 * the same way, down from 0. x must not fall. */
void plot_stack(const plot_view *view, const plot_series *layers, const draw_colour *colours, size_t count);
/* A bar from 0 to each y, centred on its x. `width` is in x's unit. */
void plot_bars(const plot_view *view, plot_series series, double width, draw_colour colour);
/* Shades all heights between two values of x. Give it a faded colour. */
void plot_band(const plot_view *view, double from, double to, draw_colour colour);
/* A thin dashed line at one value of x, or of y. */
void plot_rule_x(const plot_view *view, double x, draw_colour colour);
void plot_rule_y(const plot_view *view, double y, draw_colour colour);

/* A dashed line between two points, for diagrams too. Only what lies in the clip costs anything. */
void plot_dashes(draw_list *list, carom_vec2 from, carom_vec2 to, double stroke, draw_colour colour);

#endif

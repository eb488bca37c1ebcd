#include "run_charts.h"

#include "formatted.h"
#include "formatted_number.h"
#include "plot_digest.h"
#include "text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PICTURE ((draw_rect){0, 0, 760, 480})
#define PICTURE_TEXT 15.0
#define NOISE 1e-9       /* of the values' size */
#define NEAR_ORIGIN 0.65 /* an axis starts at 0 if the nearest value is within this share of the furthest */

enum {
    CURVE_POINTS = 160
};

static double value_of(const chart_column *column, size_t run)
{
    double value;
    memcpy(&value, (const char *)column->values + run * (column->stride > 0 ? column->stride : sizeof value),
           sizeof value);
    return column->form == FORM_SQUARE    ? value * value
           : column->form == FORM_ROOT    ? sqrt(value)
           : column->form == FORM_INVERSE ? 1 / value
                                          : value;
}

/* ---- Names ---- */

static trend_text formed(const char *name, axis_form form)
{
    const char *whole =
        FORMATTED(strpbrk(name, " /") != NULL || strstr(name, "·") != NULL ? "(%s)" : "%s", name);
    trend_text text;
    text_copy(text.text, sizeof text.text,
              form == FORM_PLAIN || *name == '\0' ? name
              : form == FORM_SQUARE               ? FORMATTED("%s²", whole)
              : form == FORM_ROOT                 ? FORMATTED("√%s", whole)
                                                  : FORMATTED("1/%s", whole));
    return text;
}

static trend_text unit_of(const chart_column *column)
{
    const bool speed = strcmp(column->unit, "m/s") == 0;
    return speed && column->form == FORM_SQUARE    ? (trend_text){"m²/s²"}
           : speed && column->form == FORM_INVERSE ? (trend_text){"s/m"}
                                                   : formed(column->unit, column->form);
}

static trend_text symbol_of(const chart_column *column)
{
    return formed(column->symbol != NULL ? column->symbol : column->name, column->form);
}

trend_text chart_column_title(const chart_column *column)
{
    trend_text title = formed(column->name, column->form);
    if (*column->unit != '\0') {
        text_copy(title.text, sizeof title.text, FORMATTED("%s (%s)", title.text, unit_of(column).text));
    }
    return title;
}

/* ---- The histogram ---- */

value_histogram histogram_of(const chart_column *column, size_t count)
{
    value_histogram histogram = {.width = 1};
    plot_range range = PLOT_NO_RANGE;
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        const double value = value_of(column, i);
        if (isfinite(value)) {
            const double step = value - histogram.mean;
            histogram.mean += step / (double)++histogram.count;
            squares += step * (value - histogram.mean);
            range = plot_range_with(range, value);
        }
    }
    const double size = fmax(fabs(range.low), fabs(range.high));
    if (histogram.count == 0 || !isfinite(range.high - range.low)) {
        return histogram;
    }
    const bool alike = range.high - range.low <= NOISE * size;
    histogram.deviation = alike ? 0 : sqrt(squares / (double)(histogram.count - 1));
    /* A round width gives up to two and a half times as many bins as were asked for. */
    const double bins = clamp(sqrt((double)histogram.count) / 1.5, 4, (HISTOGRAM_BINS - 2) / 2.5);
    histogram.width = number_round_below(fmax(alike ? size / 20 : (range.high - range.low) / bins, 1e-12));
    const double first = alike ? histogram.mean / histogram.width - 0.5 : floor(range.low / histogram.width);
    histogram.bin_count = (size_t)clamp(ceil(range.high / histogram.width - first), 1, HISTOGRAM_BINS);
    for (size_t i = 0; i < histogram.bin_count; i++) {
        histogram.middles[i] = (first + (double)i + 0.5) * histogram.width;
    }
    for (size_t i = 0; i < count; i++) {
        const double bin = value_of(column, i) / histogram.width - first;
        if (isfinite(bin)) {
            histogram.counts[(size_t)clamp(bin, 0, (double)histogram.bin_count - 1)]++;
        }
    }
    return histogram;
}

static trend_text spread_words(const value_histogram *histogram)
{
    const int decimals = histogram->deviation > 0 ? number_decimals(histogram->deviation, 2)
                                                  : number_decimals(fabs(histogram->mean), 3);
    trend_text words = {{0}};
    if (histogram->count > 0) {
        text_format(words.text, sizeof words.text, _("mean %s, standard deviation %s"),
                    format_fixed(histogram->mean, decimals).text,
                    format_fixed(histogram->deviation, decimals).text);
    }
    return words;
}

static void draw_histogram(draw_list *list, const ui_theme *theme, draw_rect rect, const run_chart *chart)
{
    const value_histogram histogram = histogram_of(&chart->y, chart->count);
    const plot_series bars = {histogram.middles, histogram.counts, histogram.bin_count, 0};
    const plot_range middles = plot_range_with_x(PLOT_NO_RANGE, bars);
    const trend_text title = chart_column_title(&chart->y);
    const trend_text caption = spread_words(&histogram);
    const plot_key key = {caption.text, theme->text, PLOT_DASHED};
    const plot_def def = {
        {chart->bare ? NULL : title.text,
         NULL,
         {middles.low - histogram.width, middles.high + histogram.width},
         true},
        {chart->bare ? NULL : _("Runs"), NULL, plot_range_with_y((plot_range){0, 10}, bars), false},
        &key,
        !chart->bare && histogram.count > 0,
        chart->bare ? 0 : PICTURE_TEXT};
    const plot_view view = plot_begin(list, theme, rect, &def);
    plot_name_axes(&view, title.text, _("Runs"));
    plot_bars(&view, bars, histogram.width, colour_mix(theme->card, theme->accent, 0.7));
    if (histogram.count > 0) {
        plot_rule_x(&view, histogram.mean, theme->text);
    }
    plot_end(&view);
}

/* ---- One column against another ---- */

/* The caller frees *points. There are none if memory ran out. */
static plot_series gather(const run_chart *chart, carom_vec2 **points)
{
    carom_vec2 *all = malloc((chart->count + 1) * sizeof *all);
    *points = all;
    if (all == NULL) {
        return (plot_series){0};
    }
    for (size_t i = 0; i < chart->count; i++) {
        all[i] = vec2(value_of(&chart->x, i), value_of(&chart->y, i));
        all[i] = isfinite(all[i].x + all[i].y) ? all[i] : vec2(NAN, NAN);
    }
    return (plot_series){&all->x, &all->y, chart->count, sizeof *all};
}

static trend_text equation_of(const run_chart *chart, const fitted_trend *trend)
{
    trend_text words = {{0}};
    if (trend->kind != TREND_NONE) {
        text_copy(words.text, sizeof words.text,
                  FORMATTED("%s %s %s", symbol_of(&chart->y).text, trend->exact ? "=" : "≈",
                            trend_equation(trend, symbol_of(&chart->x).text).text));
    }
    return words;
}

trend_text run_chart_caption(const run_chart *chart)
{
    if (chart->histogram) {
        const value_histogram histogram = histogram_of(&chart->y, chart->count);
        return spread_words(&histogram);
    }
    carom_vec2 *points;
    const fitted_trend trend = trend_fit(gather(chart, &points), chart->trend);
    free(points);
    return equation_of(chart, &trend);
}

/* So that it shows whether two things are in proportion. */
static plot_range with_origin(plot_range range)
{
    const double nearest = fmin(fabs(range.low), fabs(range.high));
    const double furthest = fmax(fabs(range.low), fabs(range.high));
    return nearest <= NEAR_ORIGIN * furthest || furthest - nearest <= NOISE * furthest
               ? plot_range_with(range, 0)
               : range;
}

static void draw_curve(const plot_view *view, const fitted_trend *trend, plot_range points,
                       draw_colour colour)
{
    carom_vec2 curve[CURVE_POINTS];
    const double pole = trend->kind == TREND_INVERSE      ? 0
                        : trend->kind == TREND_RECIPROCAL ? -trend->terms[0] / trend->terms[1]
                                                          : NAN;
    const double pitch = (view->x.high - view->x.low) / (CURVE_POINTS - 1);
    for (size_t i = 0; i < CURVE_POINTS; i++) {
        const double x = view->x.low + pitch * (double)i;
        const bool cut_off =
            fabs(x - pole) < pitch || (x < pole && pole < points.low) || (x > pole && pole > points.high);
        curve[i] = vec2(x, cut_off ? NAN : trend_at(trend, x));
    }
    plot_line(view, (plot_series){&curve->x, &curve->y, CURVE_POINTS, sizeof *curve}, 2, colour);
}

static void draw_scatter(draw_list *list, const ui_theme *theme, draw_rect rect, const run_chart *chart)
{
    carom_vec2 *points;
    const plot_series series = gather(chart, &points);
    list->incomplete |= points == NULL;
    const fitted_trend trend = trend_fit(series, chart->trend);
    const trend_text x = chart_column_title(&chart->x);
    const trend_text y = chart_column_title(&chart->y);
    const trend_text caption = equation_of(chart, &trend);
    const plot_key key = {caption.text, theme->accent, PLOT_SOLID};
    const plot_range across = plot_range_with_x(PLOT_NO_RANGE, series);
    const plot_def def = {
        {chart->bare ? NULL : x.text, NULL, with_origin(across), false},
        {chart->bare ? NULL : y.text, NULL, with_origin(plot_range_with_y(PLOT_NO_RANGE, series)), false},
        &key,
        !chart->bare && trend.kind != TREND_NONE,
        chart->bare ? 0 : PICTURE_TEXT};
    const plot_view view = plot_begin(list, theme, rect, &def);
    plot_view unlisted = view; /* The caption says what the curve is. */
    unlisted.digest = NULL;
    plot_name_axes(&view, x.text, y.text);
    draw_curve(&unlisted, &trend, across, theme->accent);
    plot_points(&view, series, NULL, series.count > 60 ? 2.5 : 5, theme->heat);
    plot_end(&view);
    if (chart->marked > 0 && chart->marked <= series.count && !isnan(points[chart->marked - 1].x)) {
        const carom_vec2 marked = points[chart->marked - 1];
        draw_ring(list, plot_point(&view, marked.x, marked.y), 9, 1.5, theme->text);
    }
    free(points);
}

void run_chart_draw(draw_list *list, const ui_theme *theme, draw_rect rect, const run_chart *chart)
{
    if (!list->muted) {
        (chart->histogram ? draw_histogram : draw_scatter)(list, theme, rect, chart);
    }
}

void run_chart_picture(draw_list *list, const run_chart *chart, double scale)
{
    draw_begin(list, (int)(PICTURE.width * scale), (int)(PICTURE.height * scale), scale);
    draw_box(list, PICTURE, 0, theme_light.card);
    run_chart_draw(list, &theme_light, rect_inset(PICTURE, 24, 20), chart);
}

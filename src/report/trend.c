#include "trend.h"

#include "formatted.h"
#include "formatted_number.h"
#include "least_squares.h"

#include <stdio.h>
#include <string.h>

#define UNSEEN 2e-4 /* of the spread of y: no plot or equation shows a difference this small */
#define NOISE 1e-9  /* of the size of y */
/* A less simple curve must cut the misses by this factor. A parabola has one term more to do it with. */
#define BETTER 2.0
#define BETTER_PARABOLA 10.0

enum {
    TERMS = 3
};

static bool point_at(plot_series points, size_t index, carom_vec2 *point)
{
    const size_t offset = index * (points.stride > 0 ? points.stride : sizeof(double));
    memcpy(&point->x, (const char *)points.x + offset, sizeof point->x);
    memcpy(&point->y, (const char *)points.y + offset, sizeof point->y);
    return isfinite(point->x) && isfinite(point->y);
}

/* The point on the axes that make this kind a polynomial. */
static carom_vec2 straightened(trend_kind kind, carom_vec2 point)
{
    const double x = point.x;
    return vec2(kind == TREND_SQUARE    ? x * x
                : kind == TREND_ROOT    ? sqrt(x)
                : kind == TREND_INVERSE ? 1 / x
                                        : x,
                kind == TREND_RECIPROCAL ? 1 / point.y : point.y);
}

double trend_at(const fitted_trend *trend, double x)
{
    const double u = straightened(trend->kind, vec2(x, 1)).x;
    const double sum = trend->terms[0] + u * (trend->terms[1] + u * trend->terms[2]);
    return trend->kind == TREND_NONE ? NAN : trend->kind == TREND_RECIPROCAL ? 1 / sum : sum;
}

static double size_of(plot_range range)
{
    return fmax(fabs(range.low), fabs(range.high));
}

static double least_seen(plot_range range)
{
    return fmax(UNSEEN * (range.high - range.low), NOISE * size_of(range));
}

/* False if the kind has no value at one of the points. */
static bool find_ranges(plot_series points, trend_kind kind, plot_range *x, plot_range *y)
{
    *x = *y = PLOT_NO_RANGE;
    carom_vec2 point;
    for (size_t i = 0; i < points.count; i++) {
        if (point_at(points, i, &point)) {
            point = straightened(kind, point);
            if (!isfinite(point.x + point.y)) {
                return false;
            }
            *x = plot_range_with(*x, point.x);
            *y = plot_range_with(*y, point.y);
        }
    }
    return true;
}

/* The polynomial in the straightened x. False unless there are `count` different values of that. */
static bool find_terms(plot_series points, fitted_trend *trend, size_t count, plot_range x)
{
    const double middle = (x.low + x.high) / 2;
    const double half = (x.high - x.low) / 2;
    double sums[2 * BASIS_TERMS - 1] = {0};
    double moments[2 * BASIS_TERMS - 1] = {0};
    carom_vec2 point;
    for (size_t i = 0; i < points.count; i++) {
        if (point_at(points, i, &point)) {
            point = straightened(trend->kind, point);
            double power = 1;
            for (size_t p = 0; p < 2 * count - 1; p++, power *= (point.x - middle) / half) {
                sums[p] += power;
                moments[p] += power * point.y;
            }
        }
    }
    double basis[BASIS_TERMS][BASIS_TERMS] = {{0}};
    if (orthonormal_basis(basis, sums, count) < count) {
        return false;
    }
    double about_middle[BASIS_TERMS] = {0};
    for (size_t k = 0; k < count; k++) {
        double weight = 0;
        for (size_t p = 0; p <= k; p++) {
            weight += basis[k][p] * moments[p];
        }
        for (size_t p = 0; p <= k; p++) {
            about_middle[p] += weight * basis[k][p];
        }
    }
    const double slope = about_middle[1] / half;
    const double bend = about_middle[2] / half / half;
    trend->terms[0] = about_middle[0] - middle * (slope - middle * bend);
    trend->terms[1] = slope - 2 * middle * bend;
    trend->terms[2] = bend;
    return true;
}

static fitted_trend fit_kind(plot_series points, trend_kind kind)
{
    fitted_trend trend = {.kind = kind};
    plot_range x;
    plot_range y;
    if (kind == TREND_NONE || !find_ranges(points, kind, &x, &y) || !(x.high - x.low > NOISE * size_of(x)) ||
        (kind == TREND_RECIPROCAL && y.low < 0 && y.high > 0) ||
        !find_terms(points, &trend, kind == TREND_PARABOLA ? 3 : 2, x)) {
        return (fitted_trend){TREND_NONE, .miss = INFINITY};
    }
    double power = 1;
    for (size_t p = 0; p < TERMS; p++, power *= size_of(x)) {
        const double unseen = kind == TREND_RECIPROCAL ? UNSEEN * fmin(fabs(y.low), fabs(y.high)) : INFINITY;
        trend.terms[p] = fabs(trend.terms[p]) * power <= fmin(unseen, least_seen(y)) ? 0 : trend.terms[p];
    }
    double squares = 0;
    double count = 0;
    carom_vec2 point;
    for (size_t i = 0; i < points.count; i++) {
        if (point_at(points, i, &point)) {
            const double miss = point.y - trend_at(&trend, point.x);
            squares += miss * miss;
            count++;
        }
    }
    trend.miss = sqrt(squares / count);
    trend.exact = trend.miss <= least_seen(plot_range_with_y(PLOT_NO_RANGE, points));
    return isfinite(trend.miss) ? trend : (fitted_trend){TREND_NONE, .miss = INFINITY};
}

fitted_trend trend_fit(plot_series points, trend_kind kind)
{
    if (kind != TREND_BEST) {
        return fit_kind(points, kind);
    }
    const fitted_trend line = fit_kind(points, TREND_LINE);
    fitted_trend best = line;
    for (kind = TREND_SQUARE; kind < TREND_PARABOLA && !best.exact; kind++) {
        const fitted_trend curve = fit_kind(points, kind);
        best = BETTER * curve.miss < line.miss && curve.miss < best.miss ? curve : best;
    }
    /* A parabola goes through any three points, so it takes a fourth to show anything. */
    plot_range x;
    plot_range y;
    fitted_trend cubic = {TREND_PARABOLA, {0}, 0, false};
    if (!best.exact && find_ranges(points, TREND_PARABOLA, &x, &y) &&
        find_terms(points, &cubic, TERMS + 1, x)) {
        const fitted_trend parabola = fit_kind(points, TREND_PARABOLA);
        best = BETTER_PARABOLA * parabola.miss < best.miss ? parabola : best;
    }
    return best;
}

/* To three significant figures. */
static formatted_number figures(double value)
{
    return format_has_power(value)
               ? format_written(value)
               : format_ungrouped(format_fixed(value, number_decimals(fabs(value) * (10 / 9.995), 3)));
}

static void add_term(trend_text *sum, double factor, const char *variable)
{
    const size_t used = strlen(sum->text);
    if (factor != 0) {
        snprintf(sum->text + used, sizeof sum->text - used, "%s%s%s",
                 used == 0    ? ""
                 : factor < 0 ? " − "
                              : " + ",
                 figures(used == 0 ? factor : fabs(factor)).text, variable);
    }
}

trend_text trend_equation(const fitted_trend *trend, const char *x)
{
    const trend_kind kind = trend->kind;
    const bool compound = strpbrk(x, " /") != NULL || strstr(x, "²") != NULL || strstr(x, "√") != NULL;
    const char *whole = FORMATTED(compound ? "(%s)" : "%s", x);
    trend_text sum = {{0}};
    add_term(&sum, trend->terms[0], "");
    add_term(&sum, trend->terms[1],
             kind == TREND_SQUARE    ? FORMATTED(" %s²", whole)
             : kind == TREND_ROOT    ? FORMATTED(" √%s", whole)
             : kind == TREND_INVERSE ? FORMATTED(" / %s", whole)
                                     : FORMATTED(" %s", strpbrk(x, " /") != NULL ? whole : x));
    add_term(&sum, trend->terms[2], FORMATTED(" %s²", whole));
    trend_text equation = {{0}};
    if (kind != TREND_NONE) {
        text_format(equation.text, sizeof equation.text, kind == TREND_RECIPROCAL ? "1 / (%.240s)" : "%.240s",
                    *sum.text != '\0' ? sum.text : "0");
    }
    return equation;
}

const char *trend_name(trend_kind kind)
{
    static const char *const curves[TREND_KINDS] = {[TREND_SQUARE] = "a + b x²",
                                                    [TREND_ROOT] = "a + b √x",
                                                    [TREND_INVERSE] = "a + b / x",
                                                    [TREND_RECIPROCAL] = "1 / (a + b x)",
                                                    [TREND_PARABOLA] = "a + b x + c x²"};
    return kind == TREND_BEST   ? _("Best fit")
           : kind == TREND_LINE ? _("Straight line")
           : kind == TREND_NONE ? _("No fit")
                                : curves[kind];
}

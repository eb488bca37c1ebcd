/* A line or curve through some points by least squares, and its equation as a pupil would write it. */
#ifndef CAROM_TREND_H
#define CAROM_TREND_H

#include "plot.h"

typedef enum {
    TREND_BEST,       /* the simplest of those below that follows the points */
    TREND_LINE,       /* a + b x */
    TREND_SQUARE,     /* a + b x² */
    TREND_ROOT,       /* a + b √x */
    TREND_INVERSE,    /* a + b / x */
    TREND_RECIPROCAL, /* 1 / (a + b x), fitted to 1 / y */
    TREND_PARABOLA,   /* a + b x + c x² */
    TREND_NONE,
    TREND_KINDS
} trend_kind;

typedef struct {
    trend_kind kind; /* never TREND_BEST, and TREND_NONE if the points do not settle it */
    double terms[3]; /* a, b and c; 0 for one that is too small to matter at any of the points */
    double miss;     /* the root mean square of the points' distances above and below it */
    bool exact;      /* it goes through them all, as far as its equation's digits can show */
} fitted_trend;

/* Points that are not finite are left out. A kind that has no value at one of the others does not fit. */
fitted_trend trend_fit(plot_series points, trend_kind kind);
double trend_at(const fitted_trend *trend, double x);

typedef struct {
    char text[256];
} trend_text;

/* Such as "1.00 − 1.00 e²", where `x` is "e". */
trend_text trend_equation(const fitted_trend *trend, const char *x);
/* Such as "Straight line" or "a + b x²". */
const char *trend_name(trend_kind kind);

#endif

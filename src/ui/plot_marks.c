/* The data of a plot. Samples that share a pixel are merged before they become shapes. */
#include "plot.h"

#include "plot_digest.h"

#include <string.h>

/* Points. Anything further off is drawn as if it were here, which keeps the arithmetic finite. */
#define FAR 1e9
#define DASH 5.0
#define DASH_PERIOD 10.0

enum {
    MOST_STROKES = 40000, /* of one line, which only a scribble that doubles back can reach */
    CELL_COLUMNS = 256,   /* a cloud of points gets one marker in each cell of this grid */
    CELL_ROWS = 128,
    FEW_POINTS = 2000,
    MOST_LAYERS = 8
};

static double sample(const double *values, size_t stride, size_t index)
{
    double value;
    memcpy(&value, (const char *)values + index * (stride > 0 ? stride : sizeof value), sizeof value);
    return value;
}

plot_range plot_range_with(plot_range range, double value)
{
    if (isfinite(value)) {
        range.low = range.low <= value ? range.low : value;
        range.high = range.high >= value ? range.high : value;
    }
    return range;
}

plot_range plot_range_with_x(plot_range range, plot_series series)
{
    for (size_t i = 0; i < series.count; i++) {
        range = plot_range_with(range, sample(series.x, series.stride, i));
    }
    return range;
}

plot_range plot_range_with_y(plot_range range, plot_series series)
{
    series.x = series.y;
    return plot_range_with_x(range, series);
}

/* plot_point with its divisions done beforehand. */
typedef struct {
    carom_vec2 low;
    carom_vec2 origin;
    carom_vec2 gain;
} mapping;

static mapping mapping_of(const plot_view *view)
{
    return (mapping){
        {view->x.low, view->y.low},
        {view->area.x, rect_bottom(view->area)},
        {view->area.width / (view->x.high - view->x.low), -view->area.height / (view->y.high - view->y.low)}};
}

static inline carom_vec2 map(const mapping *to, double x, double y)
{
    return vec2(clamp(to->origin.x + (x - to->low.x) * to->gain.x, -FAR, FAR),
                clamp(to->origin.y + (y - to->low.y) * to->gain.y, -FAR, FAR));
}

static inline bool locate(const mapping *to, plot_series series, size_t index, carom_vec2 *at)
{
    const double x = sample(series.x, series.stride, index);
    const double y = sample(series.y, series.stride, index);
    *at = map(to, x, y);
    return isfinite(x) && isfinite(y);
}

/* Narrows the shares of a stroke to those at which it lies between `low` and `high` on one axis. */
static void trim(plot_range *shares, double start, double change, double low, double high)
{
    if (change != 0) {
        shares->low = fmax(shares->low, ((change > 0 ? low : high) - start) / change);
        shares->high = fmin(shares->high, ((change > 0 ? high : low) - start) / change);
    } else if (start < low || start > high) {
        shares->high = -1;
    }
}

typedef struct {
    draw_list *list;
    double stroke;
    draw_colour colour;
    bool dashed;
    bool down;
    carom_vec2 at;
    double phase; /* points into the pattern of dashes */
    size_t strokes;
} pen;

static void pen_to(pen *ink, carom_vec2 to)
{
    const carom_vec2 from = ink->down ? ink->at : to;
    const carom_vec2 span = vec2_sub(to, from);
    const double length = vec2_length(span);
    const bool repeats = ink->down && length == 0;
    ink->at = to;
    ink->down = true;
    const pixel_box clip = ink->list->clip;
    const double scale = ink->list->scale;
    plot_range seen = {0, 1};
    trim(&seen, from.x, span.x, clip.left / scale - ink->stroke, clip.right / scale + ink->stroke);
    trim(&seen, from.y, span.y, clip.top / scale - ink->stroke, clip.bottom / scale + ink->stroke);
    if (repeats || !(seen.low <= seen.high && length < 4 * FAR) || ink->strokes > MOST_STROKES) {
        return;
    }
    if (!ink->dashed) {
        draw_line(ink->list, vec2_add_scaled(from, span, seen.low), vec2_add_scaled(from, span, seen.high),
                  ink->stroke, ink->colour);
        ink->strokes++;
        return;
    }
    const double first = floor((seen.low * length + ink->phase) / DASH_PERIOD) * DASH_PERIOD - ink->phase;
    for (int i = 0; first + i * DASH_PERIOD < seen.high * length; i++) {
        const double start = fmax(first + i * DASH_PERIOD, 0);
        const double end = fmin(first + i * DASH_PERIOD + DASH, length);
        if (start < end) {
            draw_line(ink->list, vec2_add_scaled(from, span, start / length),
                      vec2_add_scaled(from, span, end / length), ink->stroke, ink->colour);
            ink->strokes++;
        }
    }
    ink->phase = fmod(ink->phase + length, DASH_PERIOD);
}

void plot_dashes(draw_list *list, carom_vec2 from, carom_vec2 to, double stroke, draw_colour colour)
{
    pen ink = {.list = list, .stroke = stroke, .colour = colour, .dashed = true, .down = true, .at = from};
    pen_to(&ink, to);
}

/* Samples in a row that fall in one column of pixels. Their extremes keep a spike from being lost. */
typedef struct {
    bool open;
    double left; /* points */
    double right;
    carom_vec2 first;
    carom_vec2 top;
    carom_vec2 bottom;
    carom_vec2 last;
} column;

static void close_column(pen *ink, column *run)
{
    if (run->open) {
        const bool top_first = run->top.x < run->bottom.x;
        if (!ink->down || run->bottom.y - run->top.y > 0.5) {
            pen_to(ink, run->first);
            pen_to(ink, top_first ? run->top : run->bottom);
            pen_to(ink, top_first ? run->bottom : run->top);
        } else if (vec2_length(vec2_sub(run->first, ink->at)) > 2) {
            pen_to(ink, run->first);
        }
        pen_to(ink, run->last);
    }
    run->open = false;
}

static void trace(const plot_view *view, plot_series series, pen ink)
{
    const mapping to = mapping_of(view);
    const double scale = view->list->scale;
    column run = {0};
    digest_add(view, series, ink.colour, ink.dashed ? PLOT_DASHED : PLOT_SOLID);
    for (size_t i = 0; i < series.count && !view->list->muted && ink.strokes <= MOST_STROKES; i++) {
        carom_vec2 at;
        if (!locate(&to, series, i, &at)) {
            /* Gaps narrower than a column cannot be seen, and would each cost a stroke. */
            if (i + 1 < series.count && locate(&to, series, i + 1, &at) && at.x >= run.right) {
                close_column(&ink, &run);
                ink.down = false;
            }
        } else if (run.open && at.x >= run.left && at.x < run.right) {
            run.top = at.y < run.top.y ? at : run.top;
            run.bottom = at.y > run.bottom.y ? at : run.bottom;
            run.last = at;
        } else {
            close_column(&ink, &run);
            const double left = floor(at.x * scale) / scale;
            run = (column){true, left, left + 1 / scale, at, at, at, at};
        }
    }
    close_column(&ink, &run);
}

void plot_line(const plot_view *view, plot_series series, double stroke, draw_colour colour)
{
    trace(view, series, (pen){.list = view->list, .stroke = stroke, .colour = colour});
}

void plot_dashed(const plot_view *view, plot_series series, double stroke, draw_colour colour)
{
    trace(view, series, (pen){.list = view->list, .stroke = stroke, .colour = colour, .dashed = true});
}

static void draw_error_bar(const plot_view *view, carom_vec2 at, double reach, double cap, draw_colour colour)
{
    const double ends[] = {fmax(at.y - reach, view->area.y - 8),
                           fmin(at.y + reach, rect_bottom(view->area) + 8)};
    draw_line(view->list, vec2(at.x, ends[0]), vec2(at.x, ends[1]), 1.2, colour);
    for (size_t i = 0; i < 2; i++) {
        draw_line(view->list, vec2(at.x - cap, ends[i]), vec2(at.x + cap, ends[i]), 1.2, colour);
    }
}

void plot_points(const plot_view *view, plot_series series, const double *errors, double radius,
                 draw_colour colour)
{
    const mapping to = mapping_of(view);
    const draw_rect seen = rect_inset(view->area, -1, -1);
    const carom_vec2 cells = vec2((CELL_COLUMNS - 1) / seen.width, (CELL_ROWS - 1) / seen.height);
    uint64_t taken[CELL_ROWS][CELL_COLUMNS / 64] = {{0}};
    digest_add(view, series, colour, PLOT_DOTS);
    /* A marker on the edge is drawn whole. */
    const pixel_box clip = view->list->clip;
    draw_clip(view->list, rect_inset(seen, -radius - 1, -radius - 1));
    view->list->clip = pixel_box_meet(view->list->clip, view->outer_clip);
    for (size_t i = 0; i < series.count && !view->list->muted; i++) {
        carom_vec2 at;
        if (!locate(&to, series, i, &at) || !rect_contains(seen, at)) {
            continue;
        }
        const unsigned across = (unsigned)((at.x - seen.x) * cells.x);
        uint64_t *word = &taken[(unsigned)((at.y - seen.y) * cells.y)][across / 64];
        const uint64_t bit = (uint64_t)1 << across % 64;
        if (series.count > FEW_POINTS && (*word & bit) != 0) {
            continue;
        }
        *word |= bit;
        const double reach = errors != NULL ? -sample(errors, series.stride, i) * to.gain.y : 0;
        if (reach > 0 && series.count <= FEW_POINTS) {
            draw_error_bar(view, at, reach, radius + 1, colour);
        }
        (series.count > FEW_POINTS ? draw_crowd_dot : draw_disc)(view->list, at, radius, colour);
    }
    view->list->clip = clip;
}

/* Between the samples on either side of x, or NaN outside the series. */
static double value_at(plot_series series, double x)
{
    size_t low = 0;
    size_t high = series.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (sample(series.x, series.stride, middle) <= x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low == 0 || low == series.count) {
        return NAN;
    }
    const double before = sample(series.x, series.stride, low - 1);
    const double share = (x - before) / (sample(series.x, series.stride, low) - before);
    return sample(series.y, series.stride, low - 1) * (1 - share) +
           sample(series.y, series.stride, low) * share;
}

/* Columns of pixels side by side that a layer fills to the same heights. All are in pixels. */
typedef struct {
    double left;
    double from;
    double to;
} slab;

/* Layers meet at whole pixels, and the later one's share of the pixel between is blended over it. */
static void draw_slab(draw_list *list, slab part, double right, draw_colour colour)
{
    const double top = fmin(part.from, part.to);
    const double bottom = fmax(part.from, part.to);
    if (!(bottom > top) || isnan(part.from + part.to)) {
        return;
    }
    const double unit = 1 / list->scale;
    const double left = part.left * unit;
    const double width = (right - part.left) * unit;
    const double solid_from = floor(top) + 1;
    const double solid_to = ceil(bottom);
    draw_box(list, (draw_rect){left, solid_from * unit, width, (solid_to - solid_from) * unit}, 0, colour);
    draw_box(list, (draw_rect){left, floor(top) * unit, width, unit}, 0,
             colour_fade(colour, fmin(solid_from, bottom) - top));
}

/* The height of a value in pixels, to an eighth of one, and within the plot. NaN if it is not finite. */
static double level_of(const plot_view *view, double value)
{
    const double scale = view->list->scale;
    const double level = plot_point(view, 0, value).y * scale;
    const double within = clamp(level, round(view->area.y * scale), round(rect_bottom(view->area) * scale));
    return isfinite(level) ? round(8 * within) / 8 : NAN;
}

void plot_stack(const plot_view *view, const plot_series *layers, const draw_colour *colours, size_t count)
{
    const double scale = view->list->scale;
    const int first = (int)fmax(round(view->area.x * scale), view->list->clip.left);
    const int end = (int)fmin(round(rect_right(view->area) * scale), view->list->clip.right);
    count = count < MOST_LAYERS ? count : MOST_LAYERS;
    for (size_t i = 0; i < count; i++) {
        digest_add(view, layers[i], colours[i], PLOT_FILL);
    }
    slab open[MOST_LAYERS] = {{0}};
    for (int pixel = first; pixel <= end && !view->list->muted; pixel++) {
        const double x = plot_value(view, vec2((pixel + 0.5) / scale, 0)).x;
        slab next[MOST_LAYERS];
        double ends[2] = {0, 0}; /* of the stacks above and below 0 */
        /* All the layers end their slabs together, so that the upper always lies under the lower. */
        bool changed = pixel == end;
        for (size_t i = 0; i < count; i++) {
            const double value = value_at(layers[i], x);
            double *reached = &ends[value < 0];
            next[i] = (slab){pixel, level_of(view, *reached), level_of(view, *reached + value)};
            *reached += value;
            changed |= !(open[i].from == next[i].from && open[i].to == next[i].to);
        }
        for (size_t i = count; i-- > 0 && changed;) {
            draw_slab(view->list, open[i], pixel, colours[i]);
            open[i] = next[i];
        }
    }
}

void plot_bars(const plot_view *view, plot_series series, double width, draw_colour colour)
{
    const mapping to = mapping_of(view);
    const double pitch = fabs(width) * to.gain.x;
    const double shown = clamp(pitch > 5 ? pitch - 1.5 : pitch, 1, 2 * view->area.width);
    const double base = clamp(map(&to, 0, 0).y, view->area.y, rect_bottom(view->area));
    double last_x = -INFINITY;
    double last_height = 0;
    digest_add(view, series, colour, PLOT_FILL);
    for (size_t i = 0; i < series.count && !view->list->muted; i++) {
        carom_vec2 at;
        if (locate(&to, series, i, &at)) {
            const double end = clamp(at.y, view->area.y, rect_bottom(view->area));
            /* A bar that another hides is left out. */
            if (fabs(at.x - last_x) >= 0.5 || fabs(end - base) >= last_height + 1) {
                last_x = at.x;
                last_height = fabs(end - base);
                draw_box(view->list, (draw_rect){at.x - shown / 2, fmin(end, base), shown, last_height}, 0,
                         colour);
            }
        }
    }
}

void plot_band(const plot_view *view, double from, double to, draw_colour colour)
{
    if (!isnan(from) && !isnan(to)) {
        const draw_rect area = view->area;
        const double left = clamp(plot_point(view, fmin(from, to), 0).x, area.x, rect_right(area));
        const double right = clamp(plot_point(view, fmax(from, to), 0).x, area.x, rect_right(area));
        draw_box(view->list, (draw_rect){left, area.y, right - left, area.height}, 0, colour);
    }
}

void plot_rule_x(const plot_view *view, double x, draw_colour colour)
{
    const double at = plot_point(view, x, 0).x;
    plot_dashes(view->list, vec2(at, view->area.y), vec2(at, rect_bottom(view->area)), 1.2, colour);
}

void plot_rule_y(const plot_view *view, double y, draw_colour colour)
{
    const double at = plot_point(view, 0, y).y;
    plot_dashes(view->list, vec2(view->area.x, at), vec2(rect_right(view->area), at), 1.2, colour);
}

/* A plot's frame: its scales, ticks, labels and legend. plot_marks.c draws the data. */
#include "plot.h"

#include "formatted_number.h"
#include "paragraph.h"
#include "plot_digest.h"

#include <stdio.h>

#define USUAL_TEXT 12.0
#define LARGEST_VALUE 1e150
#define SMALLEST_SPAN 1e-150
/* A range narrower than this share of its values is rounding noise, and is shown as a flat line. */
#define FINEST_SHARE 1e-7
#define KEY_SWATCH 16.0
#define KEY_GAP 12.0
/* The share by which a heading may grow in an SVG, if the viewer lacks our font. */
#define WIDER_FONT 0.25
/* Points that marks may reach past the data's area, so that a line along its edge keeps its width. */
#define OVERHANG 2.0

enum {
    MOST_TICKS = 40
};

typedef struct {
    plot_range range;
    double step;
} axis_scale;

static plot_range showable(plot_range range)
{
    if (!(range.low <= range.high)) {
        return (plot_range){0, 1};
    }
    range.low = clamp(range.low, -LARGEST_VALUE, LARGEST_VALUE);
    range.high = clamp(range.high, -LARGEST_VALUE, LARGEST_VALUE);
    const double size = fmax(fabs(range.low), fabs(range.high));
    if (size < SMALLEST_SPAN) {
        return (plot_range){0, 1};
    }
    if (range.high - range.low <= FINEST_SHARE * size) {
        return (plot_range){range.low - size / 10, range.high + size / 10};
    }
    return range;
}

/* Round ticks that leave at most `most` gaps. */
static axis_scale choose_scale(const plot_axis *axis, double most)
{
    const plot_range range = showable(axis->range);
    const double gaps = clamp(floor(most), 2, MOST_TICKS / 4.0);
    axis_scale scale = {range, number_round_below((range.high - range.low) / gaps)};
    for (;;) {
        if (!axis->exact) {
            /* The allowance keeps rounding noise from adding a whole step. */
            scale.range = (plot_range){floor(range.low / scale.step + 1e-6) * scale.step,
                                       ceil(range.high / scale.step - 1e-6) * scale.step};
        }
        if (scale.range.high - scale.range.low <= (gaps + (axis->exact ? 0.5 : 0.01)) * scale.step) {
            return scale;
        }
        scale.step = number_round_below(2.6 * scale.step);
    }
}

/* False once `index` is past the last tick. */
static bool tick_at(axis_scale scale, int index, double *value)
{
    *value = (ceil(scale.range.low / scale.step - 1e-6) + index) * scale.step;
    return index < MOST_TICKS && *value <= scale.range.high + 1e-6 * scale.step;
}

static formatted_number tick_text(axis_scale scale, double value)
{
    const double size = fmax(fabs(scale.range.low), fabs(scale.range.high));
    if (value == 0 || (size < 1e-4 && scale.step > size / 100)) {
        return format_short(value);
    }
    return format_fixed(value, number_decimals(scale.step * 1.001, 1));
}

static double widest_tick(const draw_list *list, axis_scale scale, text_style style)
{
    double widest = 0;
    double value;
    for (int i = 0; tick_at(scale, i, &value); i++) {
        widest = fmax(widest, draw_text_width(list, tick_text(scale, value).text, style));
    }
    return widest;
}

static void draw_swatch(draw_list *list, carom_vec2 left, plot_key key)
{
    const carom_vec2 right = vec2(left.x + KEY_SWATCH - 5, left.y);
    if (key.mark == PLOT_FILL) {
        draw_box(list, (draw_rect){left.x + 1, left.y - 5, 10, 10}, 2, key.colour);
    } else if (key.mark == PLOT_DOTS) {
        draw_disc(list, vec2(left.x + 6, left.y), 3.5, key.colour);
    } else if (key.mark == PLOT_DASHED) {
        draw_line(list, left, vec2(left.x + 3, left.y), 2, key.colour);
        draw_line(list, vec2(right.x - 3, left.y), right, 2, key.colour);
    } else {
        draw_line(list, left, right, 2.5, key.colour);
    }
}

/* The heading and the legend, in rows that are cut from the top of *rect. */
static void draw_heading(draw_list *list, const ui_theme *theme, draw_rect *rect, const plot_def *def,
                         text_style quiet)
{
    if (def->y.label == NULL && def->y.unit == NULL && def->key_count == 0) {
        return;
    }
    const double pitch = quiet.size + 6;
    const double least_left = fmax(rect->height * 0.45, 2 * pitch);
    draw_rect row = rect_cut_top(rect, pitch);
    if (def->y.label != NULL) {
        const text_style bold = {quiet.size + 1, theme->text, ALIGN_LEFT, true};
        const double width = fmin(draw_text_width(list, def->y.label, bold) + 5, row.width);
        paragraph_squeeze(list, rect_cut_left(&row, width), def->y.label, bold);
    }
    if (def->y.unit != NULL && *def->y.unit != '\0') {
        char unit[48];
        snprintf(unit, sizeof unit, "(%s)", def->y.unit);
        rect_cut_left(&row, draw_text(list, vec2(row.x, rect_centre(row).y), unit, quiet) + 5);
    }
    const double slack = (row.x - rect->x) * WIDER_FONT;
    rect_cut_left(&row, row.x > rect->x ? KEY_GAP - 5 : 0);
    double spare = row.width;
    for (size_t i = 0; i < def->key_count; i++) {
        spare -= KEY_SWATCH + draw_text_width(list, def->keys[i].label, quiet) + KEY_GAP;
    }
    rect_cut_left(&row, clamp(spare, 0, slack));
    for (size_t i = 0; i < def->key_count; i++) {
        const double width = KEY_SWATCH + draw_text_width(list, def->keys[i].label, quiet);
        if (width > row.width && row.x > rect->x) {
            if (rect->height - pitch < least_left) {
                return;
            }
            row = rect_cut_top(rect, pitch);
        }
        draw_rect cell = rect_cut_left(&row, fmin(width, row.width) + KEY_GAP);
        draw_swatch(list, vec2(cell.x, rect_centre(cell).y), def->keys[i]);
        cell = (draw_rect){cell.x + KEY_SWATCH, cell.y, cell.width - KEY_SWATCH - KEY_GAP + 1, cell.height};
        paragraph_squeeze(list, cell, def->keys[i].label, quiet);
    }
}

static void draw_y_ticks(const plot_view *view, const ui_theme *theme, axis_scale scale, text_style style)
{
    const draw_rect area = view->area;
    style.align = ALIGN_RIGHT;
    double value;
    for (int i = 0; tick_at(scale, i, &value); i++) {
        const double y = plot_point(view, view->x.low, value).y;
        draw_box(view->list, (draw_rect){area.x, y - 0.5, area.width, 1}, 0,
                 colour_fade(theme->quiet_text, value == 0 ? 0.6 : 0.16));
        draw_text(view->list, vec2(area.x - 6, y), tick_text(scale, value).text, style);
    }
}

/* Labels stay within `row`, and one that would touch the last is left out. */
static void draw_x_ticks(const plot_view *view, const ui_theme *theme, axis_scale scale, draw_rect row,
                         text_style style)
{
    double taken = -INFINITY;
    double value;
    for (int i = 0; tick_at(scale, i, &value); i++) {
        const double x = plot_point(view, value, view->y.low).x;
        draw_box(view->list, (draw_rect){x - 0.5, view->area.y, 1, view->area.height + 3}, 0,
                 colour_fade(theme->quiet_text, 0.16));
        const formatted_number shown = tick_text(scale, value);
        const double width = draw_text_width(view->list, shown.text, style);
        const double left = fmin(x - width / 2, rect_right(row) - width);
        if (left > taken + 6 && x - left <= width + 1) {
            taken = left + draw_text(view->list, vec2(left, rect_centre(row).y + 2), shown.text, style);
        }
    }
}

/* Returns the row for the ticks' labels. A low plot has the axis's name at the end of that row. */
static draw_rect draw_x_name(draw_list *list, draw_rect *rect, const plot_axis *axis, text_style style)
{
    const bool has_unit = axis->unit != NULL && *axis->unit != '\0';
    const double pitch = style.size + 6;
    char name[128];
    snprintf(name, sizeof name, has_unit ? "%s (%s)" : "%s", axis->label != NULL ? axis->label : "",
             has_unit ? axis->unit : "");
    if (rect->height > 8 * pitch && *name != '\0') {
        style.align = ALIGN_CENTRE;
        paragraph_squeeze(list, rect_cut_bottom(rect, pitch), name, style);
        return rect_cut_bottom(rect, pitch);
    }
    draw_rect row = rect_cut_bottom(rect, pitch);
    const bool short_name =
        has_unit && (axis->label == NULL || draw_text_width(list, name, style) > row.width / 5);
    style.align = ALIGN_RIGHT;
    const carom_vec2 end = vec2(rect_right(row), rect_centre(row).y + 2);
    const double width = draw_text(list, end, short_name ? axis->unit : name, style);
    rect_cut_right(&row, width > 0 ? width + 4 : 0);
    return row;
}

plot_view plot_begin(draw_list *list, const ui_theme *theme, draw_rect rect, const plot_def *def)
{
    const text_style quiet = {def->text_size > 0 ? def->text_size : USUAL_TEXT, theme->quiet_text, ALIGN_LEFT,
                              false};
    draw_heading(list, theme, &rect, def, quiet);
    rect_cut_top(&rect, quiet.size / 2 + 1);
    const draw_rect tick_row = draw_x_name(list, &rect, &def->x, quiet);
    const double row_pitch = clamp(rect.height / 6, 1.25 * quiet.size, 4 * quiet.size);
    const axis_scale y = choose_scale(&def->y, rect.height / row_pitch);
    /* In whole steps, so that the plot does not shift each time a label changes. */
    rect_cut_left(&rect, ceil(fmax(widest_tick(list, y, quiet), 2 * quiet.size) / 8) * 8 + 6);
    rect_cut_right(&rect, OVERHANG);
    axis_scale x = choose_scale(&def->x, rect.width / (4 * quiet.size));
    x = choose_scale(&def->x,
                     rect.width / fmax(4 * quiet.size, widest_tick(list, x, quiet) + 2 * quiet.size));

    const plot_view view = {list,       {rect.x, rect.y, fmax(rect.width, 1), fmax(rect.height, 1)},
                            x.range,    y.range,
                            list->clip, list->muted ? NULL : list->digest};
    digest_begin(&view, def);
    draw_x_ticks(&view, theme, x, tick_row, quiet);
    draw_y_ticks(&view, theme, y, quiet);
    draw_clip(list, rect_inset(view.area, -OVERHANG, -OVERHANG));
    list->clip = pixel_box_meet(list->clip, view.outer_clip);
    return view;
}

void plot_end(const plot_view *view)
{
    view->list->clip = view->outer_clip;
}

carom_vec2 plot_point(const plot_view *view, double x, double y)
{
    return vec2(view->area.x + (x - view->x.low) / (view->x.high - view->x.low) * view->area.width,
                view->area.y + (view->y.high - y) / (view->y.high - view->y.low) * view->area.height);
}

carom_vec2 plot_value(const plot_view *view, carom_vec2 point)
{
    return vec2(view->x.low + (point.x - view->area.x) / view->area.width * (view->x.high - view->x.low),
                view->y.high - (point.y - view->area.y) / view->area.height * (view->y.high - view->y.low));
}

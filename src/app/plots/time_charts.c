/* The plots against time. What lies ahead of a rewound moment is dimmed. */
#include "charts.h"
#include "ledgers.h"

#include "core.h"
#include "formatted.h"
#include "formatted_number.h"
#include "gas.h"
#include "history.h"
#include "plot_digest.h"
#include "properties.h"
#include "shown.h"
#include "text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Seconds. Motion is shown over no more than the longest, or its bounces would run together. */
#define LONGEST_SPAN 20.0

#define ROOM_AHEAD 0.03 /* of the time axis, so that what has just happened is clear of the frame */
#define STROKE 2.0      /* points */
#define THIN_STROKE 1.3
#define NEGLIGIBLE 1e-9 /* of the plot's range */
#define DWARFING 4.0    /* times the total momentum's range */

enum {
    MOST_LINES = RECORD_BALLS + 4,
    SIGNIFICANT = 3
};

typedef struct {
    plot_series series;
    draw_colour colour;
    bool dashed;
    bool minor;
} chart_line;

typedef struct {
    record_table table;
    plot_range time;
    plot_range range;
    chart_line lines[MOST_LINES];
    size_t line_count;
    chart_legend legend;
} time_chart;

static bool chart_open(time_chart *chart, const app_core *app, double longest)
{
    const double begin = history_begin(&app->sandbox).time;
    const double now = playback_time(&app->playback, &app->sandbox);
    const double end = history_is_rewound(&app->sandbox) ? history_end(&app->sandbox).time : now;
    const double span = clamp(end - begin, app_shortest_span(app), longest);
    const double from = fmax(begin, fmin(now - span / 2, end - span));
    *chart = (time_chart){.time = {from, from + span * (1 + ROOM_AHEAD)}, .range = {0, 0}};
    /* With a margin, so that a line between sparse samples reaches the axis's ends. */
    return records_gather(&chart->table, app, from - span / 16, from + span + span / 16);
}

/* `first` is a value in the first row. */
static plot_series series_of(const time_chart *chart, const double *first)
{
    return (plot_series){&chart->table.rows->time, first, chart->table.count, sizeof(record_row)};
}

static double size_of(plot_range range)
{
    return fmax(fabs(range.low), fabs(range.high));
}

static double size_of_series(const time_chart *chart, const double *first)
{
    return size_of(plot_range_with_y((plot_range){0, 0}, series_of(chart, first)));
}

static void add_line(time_chart *chart, const double *first, draw_colour colour, bool dashed)
{
    chart->lines[chart->line_count++] = (chart_line){series_of(chart, first), colour, dashed, false};
    chart->range = plot_range_with_y(chart->range, series_of(chart, first));
}

static void add_key(time_chart *chart, const char *name, double value, draw_colour colour, plot_mark mark)
{
    const double size = size_of(chart->range);
    char short_name[32];
    text_copy(short_name, sizeof short_name, name);
    snprintf(legend_add(&chart->legend, colour, mark), sizeof *chart->legend.labels, "%s %s", short_name,
             format_fixed(value, number_decimals(size > 0 ? size : 1, SIGNIFICANT)).text);
    chart->legend.keys[chart->legend.count - 1].name_length = strlen(short_name);
}

static plot_view chart_begin(app_core *app, draw_rect rect, const time_chart *chart, const char *label,
                             const char *unit)
{
    const formatted_number in_frame = chart_unit(app, unit);
    const plot_def def = {.x = {_("Time"), "s", chart->time, .exact = true},
                          .y = {label, in_frame.text, chart->range},
                          .keys = chart->legend.keys,
                          .key_count = chart->legend.count};
    return plot_begin(&app->list, app->ui.theme, rect, &def);
}

static void chart_close(app_core *app, time_chart *chart, const plot_view *view)
{
    for (size_t i = chart->line_count; i-- > 0;) {
        const chart_line *line = &chart->lines[i];
        (line->dashed ? plot_dashed : plot_line)(view, line->series, line->minor ? THIN_STROKE : STROKE,
                                                 line->colour);
        if (line->minor && !app_settings(app)->track) { /* These are parts of a vector. */
            plot_qualify_series(view, line->dashed ? "y" : "x");
        }
    }
    const size_t shown = chart->table.shown;
    const double now = chart->table.rows[shown].time;
    if (shown + 1 < chart->table.count && history_is_rewound(&app->sandbox)) {
        plot_band(view, now, view->x.high, colour_fade(app->ui.theme->card, 0.6));
        plot_rule_x(view, now, app->ui.theme->text);
    }
    plot_end(view);
    for (const chart_line *line = chart->lines; line < chart->lines + chart->line_count; line++) {
        const double value = line->series.y[shown * sizeof(record_row) / sizeof(double)];
        if (!line->minor && isfinite(value)) {
            draw_disc(&app->list, plot_point(view, now, value), 3.5, line->colour);
        }
    }
    free(chart->table.rows);
}

void chart_energy(app_core *app, draw_rect rect)
{
    time_chart chart;
    if (!chart_open(&chart, app, INFINITY)) {
        return;
    }
    const ui_theme *theme = app->ui.theme;
    const record_row *rows = chart.table.rows;
    for (const record_row *row = rows; row < rows + chart.table.count; row++) {
        const double below = fmin(0, row->ledger.energy.potential);
        /* Rounding must not lift a round total to the next mark of the axis. */
        chart.range = plot_range_with(chart.range, (1 - NEGLIGIBLE) * (row->total_energy - below));
        chart.range = plot_range_with(chart.range, below);
    }
    const carom_ledger *now = &rows[chart.table.shown].ledger;
    add_key(&chart, _("kinetic"), now->energy.kinetic, ledger_fill(theme, theme->kinetic), PLOT_FILL);
    if (size_of_series(&chart, &rows->ledger.energy.potential) > 0) {
        add_key(&chart, _("potential"), now->energy.potential, ledger_fill(theme, theme->potential),
                PLOT_FILL);
    }
    if (size_of_series(&chart, &rows->ledger.energy.elastic) > 0) {
        add_key(&chart, C_("energy", "elastic"), now->energy.elastic, ledger_fill(theme, theme->elastic),
                PLOT_FILL);
    }
    add_key(&chart, _("heat"), now->energy.heat, ledger_fill(theme, theme->heat), PLOT_FILL);
    if (centre_frame_is_in_use(&app->view)) {
        add_key(&chart, _("centre’s"), rows[chart.table.shown].centre_energy, theme->quiet_text, PLOT_FILL);
    }
    if (chart.range.low < 0) { /* The top of the stack is then more than the total. */
        add_line(&chart, &rows->total_energy, theme->text, false);
        add_key(&chart, _("total"), rows[chart.table.shown].total_energy, theme->text, PLOT_SOLID);
    }
    const plot_view view = chart_begin(app, rect, &chart, _("Energy"), "J");
    const plot_series layers[] = {
        series_of(&chart, &rows->ledger.energy.kinetic), series_of(&chart, &rows->ledger.energy.potential),
        series_of(&chart, &rows->ledger.energy.elastic), series_of(&chart, &rows->ledger.energy.heat),
        series_of(&chart, &rows->centre_energy)};
    plot_stack(&view, layers,
               (draw_colour[]){ledger_fill(theme, theme->kinetic), ledger_fill(theme, theme->potential),
                               ledger_fill(theme, theme->elastic), ledger_fill(theme, theme->heat),
                               theme->quiet_text},
               5);
    chart_close(app, &chart, &view);
}

/* Gravity gives without end, and the floor takes it back. Once that would flatten the total's lines,
 * gravity's share is moved to the walls', and this returns true. */
static bool join_gravity_to_walls(time_chart *chart)
{
    record_row *rows = chart->table.rows;
    const double total = fmax(size_of_series(chart, &rows->ledger.momentum.total.x),
                              size_of_series(chart, &rows->ledger.momentum.total.y));
    const double given = size_of_series(chart, &rows->ledger.momentum.gravity.y);
    if (given <= DWARFING * total || total <= 1e-6 * given) {
        return false;
    }
    for (record_row *row = rows; row < rows + chart->table.count; row++) {
        row->ledger.momentum.walls = vec2_add(row->ledger.momentum.walls, row->ledger.momentum.gravity);
        row->ledger.momentum.gravity = vec2(0, 0);
    }
    return true;
}

/* A line for the nth of several balls, in its colour. Two that share one differ by their dashes. */
static void add_ball_line(time_chart *chart, const app_core *app, size_t nth, const double *first)
{
    const carom_ball_def ball = carom_world_ball(app_world(app), chart->table.balls[nth]);
    add_line(chart, first, theme_ink(app->ui.theme, ball_colour(&app->view, &ball, nth % 2)), nth / 2 == 1);
}

static void add_ball_key(time_chart *chart, const app_core *app, size_t nth, const chart_line *line,
                         double value)
{
    add_key(chart, shown_ball_name(app->sandbox.scene, chart->table.balls[nth]).text, value, line->colour,
            line->dashed ? PLOT_DASHED : PLOT_SOLID);
}

void chart_momentum(app_core *app, draw_rect rect)
{
    time_chart chart;
    if (!chart_open(&chart, app, LONGEST_SPAN)) {
        return;
    }
    const ui_theme *theme = app->ui.theme;
    const carom_ledger *first = &chart.table.rows->ledger;
    const carom_ledger *now = &chart.table.rows[chart.table.shown].ledger;
    const bool flat = !app_settings(app)->track;
    /* A total of zero is shown on the scale of the balls' own motion, not that of rounding. */
    const ball_population *population = &app->sandbox.population;
    const double usual = sqrt(fmin(population->kinds[0].mass, population->kinds[1].mass) *
                              now->energy.kinetic / fmax(1, (double)population->count));
    add_line(&chart, &first->momentum.total.x, theme->text, false);
    if (flat) {
        add_line(&chart, &first->momentum.total.y, theme->text, true);
    }
    const size_t carts = flat ? 0 : chart.table.ball_count;
    for (size_t i = 0; i < carts; i++) {
        add_ball_line(&chart, app, i, &chart.table.rows->momenta[i]);
    }
    if (size_of(chart.range) < 1e-6 * usual) {
        chart.range = (plot_range){-usual, usual};
    }
    add_key(&chart, flat ? "x" : _("total"), now->momentum.total.x, theme->text, PLOT_SOLID);
    if (flat) {
        add_key(&chart, "y", now->momentum.total.y, theme->text, PLOT_DASHED);
    }
    for (size_t i = 0; i < carts; i++) {
        add_ball_key(&chart, app, i, &chart.lines[1 + i], chart.table.rows[chart.table.shown].momenta[i]);
    }
    const bool joined = join_gravity_to_walls(&chart);
    const struct {
        const char *name;
        const carom_vec2 *given;
        draw_colour colour;
    } sources[] = {{joined ? _("walls + gravity") : _("walls"), &first->momentum.walls, theme->momentum},
                   {_("gravity"), &first->momentum.gravity, theme->potential},
                   {_("hand"), &first->momentum.hand, theme_ink(theme, theme->kinds[0])}};
    const double least = NEGLIGIBLE * fmax(usual, size_of(chart.range));
    /* Whatever they give, the centre's frame goes along with it. */
    for (size_t i = 0; i < sizeof sources / sizeof *sources && !centre_frame_is_in_use(&app->view); i++) {
        const size_t lines = chart.line_count;
        if (size_of_series(&chart, &sources[i].given->x) > least) {
            add_line(&chart, &sources[i].given->x, sources[i].colour, false);
        }
        if (flat && size_of_series(&chart, &sources[i].given->y) > least) {
            add_line(&chart, &sources[i].given->y, sources[i].colour, true);
        }
        for (size_t line = lines; line < chart.line_count; line++) {
            chart.lines[line].minor = true;
        }
        if (chart.line_count > lines) {
            text_copy(legend_add(&chart.legend, sources[i].colour, PLOT_SOLID), sizeof *chart.legend.labels,
                      sources[i].name);
        }
    }
    const plot_view view = chart_begin(app, rect, &chart, _("Momentum"), "kg·m/s");
    chart_close(app, &chart, &view);
}

static const double *value_of(const record_row *row, size_t ball, bool velocity, bool up)
{
    const carom_vec2 *vector = velocity ? &row->balls[ball].velocity : &row->balls[ball].position;
    return up ? &vector->y : &vector->x;
}

/* Several balls share a plot along the axis on which they move the more. */
static bool move_mostly_up(const time_chart *chart, const app_core *app)
{
    double sizes[2] = {0, app_settings(app)->track ? 0 : app_settings(app)->gravity * 1e-6};
    for (size_t i = 0; i < 2 * chart->table.ball_count; i++) {
        sizes[i % 2] += size_of_series(chart, value_of(chart->table.rows, i / 2, true, i % 2 == 1));
    }
    return sizes[1] > sizes[0];
}

/* From the y of each ball's centre to the height of its underside. */
static void lower_to_undersides(record_table *table, const app_core *app)
{
    for (size_t i = 0; i < table->ball_count; i++) {
        const double radius = app_ball(app, table->balls[i]).radius;
        for (record_row *row = table->rows; row < table->rows + table->count; row++) {
            row->balls[i].position.y -= radius;
        }
    }
}

/* Returns the plot's heading. */
static const char *add_several(time_chart *chart, const app_core *app, bool velocity, bool heights)
{
    const record_table *table = &chart->table;
    const bool up = move_mostly_up(chart, app);
    for (size_t i = 0; i < table->ball_count; i++) {
        add_ball_line(chart, app, i, value_of(table->rows, i, velocity, up));
    }
    for (size_t i = 0; i < table->ball_count; i++) {
        add_ball_key(chart, app, i, &chart->lines[i], *value_of(&table->rows[table->shown], i, velocity, up));
    }
    return velocity  ? (up ? _("Velocity y") : _("Velocity x"))
           : !up     ? _("Position x")
           : heights ? _("Height")
                     : _("Position y");
}

static void add_one(time_chart *chart, const app_core *app, bool velocity, bool heights)
{
    const ui_theme *theme = app->ui.theme;
    const record_row *now = &chart->table.rows[chart->table.shown];
    add_line(chart, value_of(chart->table.rows, 0, velocity, false), theme->text, false);
    add_line(chart, value_of(chart->table.rows, 0, velocity, true), theme->momentum, true);
    add_key(chart, "x", *value_of(now, 0, velocity, false), theme->text, PLOT_SOLID);
    add_key(chart, heights ? _("height") : "y", *value_of(now, 0, velocity, true), theme->momentum,
            PLOT_DASHED);
}

static void chart_motion(app_core *app, draw_rect rect, bool velocity)
{
    const ui_theme *theme = app->ui.theme;
    time_chart chart;
    if (!chart_open(&chart, app, LONGEST_SPAN)) {
        return;
    }
    const bool heights = !velocity && things_fall(app_settings(app)) && !centre_frame_is_in_use(&app->view);
    if (heights) {
        lower_to_undersides(&chart.table, app);
    }
    const size_t lines = chart.table.ball_count;
    const char *label = velocity ? _("Velocity") : _("Position");
    char name[24] = "";
    if (lines > 1 || app_settings(app)->track) {
        label = add_several(&chart, app, velocity, heights);
    } else if (lines == 1) {
        add_one(&chart, app, velocity, heights);
        text_copy(name, sizeof name, shown_ball_name(app->sandbox.scene, chart.table.balls[0]).text);
    }
    label = *name != '\0' ? FORMATTED(velocity ? _("Velocity of %s") : _("Position of %s"), name) : label;
    const plot_view view = chart_begin(app, rect, &chart, label, velocity ? "m/s" : "m");
    chart_close(app, &chart, &view);
    if (lines == 0) {
        draw_box(&app->list, rect_inset(view.area, 1, view.area.height / 2 - 11), 0, theme->card);
        ui_line(&app->ui, view.area, _("Tap a ball to plot it"),
                (text_style){14, theme->quiet_text, ALIGN_CENTRE, false});
    }
}

void chart_position(app_core *app, draw_rect rect)
{
    chart_motion(app, rect, false);
}

void chart_velocity(app_core *app, draw_rect rect)
{
    chart_motion(app, rect, true);
}

/* ---- A gas ---- */

static bool gas_chart_open(time_chart *chart, const app_core *app)
{
    if (!chart_open(chart, app, INFINITY)) {
        return false;
    }
    for (record_row *row = chart->table.rows; row < chart->table.rows + chart->table.count; row++) {
        row->gas = gas_mean_at(&app->sandbox, row->time, &row->ledger);
    }
    return true;
}

/* These are the same in every frame of reference, so the unit names none. */
static void chart_gas(app_core *app, draw_rect rect, gas_quantity which)
{
    time_chart chart;
    if (!gas_chart_open(&chart, app)) {
        return;
    }
    const record_row *rows = chart.table.rows;
    const gas_words words = gas_words_for(app->ui.theme, which);
    add_line(&chart,
             which == GAS_PRESSURE      ? &rows->gas.pressure
             : which == GAS_TEMPERATURE ? &rows->ledger.gas.temperature
                                        : &rows->ledger.gas.area,
             words.colour, false);
    chart.range = plot_range_with(chart.range, gas_full_scale(&app->sandbox, which));
    const plot_def def = {.x = {_("Time"), "s", chart.time, .exact = true},
                          .y = {words.name, words.unit, chart.range}};
    const plot_view view = plot_begin(&app->list, app->ui.theme, rect, &def);
    chart_close(app, &chart, &view);
}

void chart_pressure(app_core *app, draw_rect rect)
{
    chart_gas(app, rect, GAS_PRESSURE);
}

void chart_temperature(app_core *app, draw_rect rect)
{
    chart_gas(app, rect, GAS_TEMPERATURE);
}

void chart_area(app_core *app, draw_rect rect)
{
    chart_gas(app, rect, GAS_AREA);
}

/* pA = NkT, for balls of no size. */
static void draw_isotherm(const plot_view *view, double product, draw_colour colour)
{
    enum {
        POINTS = 60
    };
    double areas[POINTS];
    double pressures[POINTS];
    const double least = fmin(product / view->y.high, view->x.high);
    for (size_t i = 0; i < POINTS; i++) {
        areas[i] = least + (view->x.high - least) * (double)i / (POINTS - 1);
        pressures[i] = product / areas[i];
    }
    plot_dashed(view, (plot_series){areas, pressures, POINTS, 0}, THIN_STROKE, colour);
}

void chart_pressure_area(app_core *app, draw_rect rect)
{
    time_chart chart;
    if (!gas_chart_open(&chart, app)) {
        return;
    }
    const ui_theme *theme = app->ui.theme;
    const record_row *rows = chart.table.rows;
    const gas_words pressure = gas_words_for(theme, GAS_PRESSURE);
    const gas_words area = gas_words_for(theme, GAS_AREA);
    const plot_series path = {&rows->gas.area, &rows->gas.pressure, chart.table.shown + 1, sizeof *rows};
    const double held = app_settings(app)->thermostat;
    const double temperature = held > 0 ? held : rows->ledger.gas.temperature;
    /* The curve is what a class is asked to predict. */
    const bool curved = temperature > 0 && !lessons_await_prediction(app);
    if (curved) {
        text_format(legend_add(&chart.legend, theme->quiet_text, PLOT_DASHED), sizeof *chart.legend.labels,
                    _("ideal gas at %.24s J"), gas_figures(temperature).text);
    }
    const plot_def def = {
        .x = {area.name, area.unit,
              plot_range_with_x((plot_range){0, gas_full_scale(&app->sandbox, GAS_AREA)}, path)},
        .y = {pressure.name, pressure.unit,
              plot_range_with_y((plot_range){0, gas_full_scale(&app->sandbox, GAS_PRESSURE)}, path)},
        .keys = chart.legend.keys,
        .key_count = chart.legend.count};
    const plot_view view = plot_begin(&app->list, theme, rect, &def);
    if (curved) {
        draw_isotherm(&view, (double)app->sandbox.population.count * temperature, theme->quiet_text);
    }
    plot_line(&view, path, STROKE, pressure.colour);
    plot_end(&view);
    const gas_mean now = rows[chart.table.shown].gas;
    if (isfinite(now.pressure)) {
        draw_disc(&app->list, plot_point(&view, now.area, now.pressure), 4.5, pressure.colour);
    }
    free(chart.table.rows);
}

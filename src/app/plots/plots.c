/* The plots that are switched on: all of them on Measure's page, or a scene's own in the meters' place. */
#include "plots.h"

#include "buttons.h"
#include "charts.h"
#include "exercise.h"
#include "gas.h"
#include "plot_digest.h"
#include "reading.h"

/* Points. */
#define NARROWEST 290.0
#define TALLEST 320.0
#define GAP 8.0
#define SWITCH_TEXT 13.0
#define SMALLEST_SWITCH_TEXT 10.0

static const struct {
    const char *id;
    const char *label;
    const char *switch_id;
    const char *word; /* on its switch */
    carom_instrument flag;
    void (*draw)(app_core *app, draw_rect rect);
} charts[] = {
    {"plots.energy", N_("Energy plot"), "show.energy-plot", N_("Energy"), CAROM_SHOW_ENERGY_PLOT,
     chart_energy},
    {"plots.momentum", N_("Momentum plot"), "show.momentum-plot", N_("Momentum"), CAROM_SHOW_MOMENTUM_PLOT,
     chart_momentum},
    {"plots.position", N_("Position plot"), "show.position-plot", N_("Position"), CAROM_SHOW_POSITION_PLOT,
     chart_position},
    {"plots.velocity", N_("Velocity plot"), "show.velocity-plot", N_("Velocity"), CAROM_SHOW_VELOCITY_PLOT,
     chart_velocity},
    {"plots.speeds", N_("Histogram of speeds"), "show.speeds-plot", N_("Speeds"), CAROM_SHOW_SPEEDS_PLOT,
     chart_speeds},
    {"plots.pressure", N_("Pressure plot"), "show.pressure-plot", N_("Pressure"), CAROM_SHOW_PRESSURE_PLOT,
     chart_pressure},
    {"plots.temperature", N_("Temperature plot"), "show.temperature-plot", N_("Temperature"),
     CAROM_SHOW_TEMPERATURE_PLOT, chart_temperature},
    {"plots.area", N_("Area plot"), "show.area-plot", N_("Area"), CAROM_SHOW_AREA_PLOT, chart_area},
    {"plots.pressure-area", N_("Plot of pressure against area"), "show.pressure-area-plot", N_("p against A"),
     CAROM_SHOW_PRESSURE_AREA_PLOT, chart_pressure_area},
};

enum {
    CHARTS = sizeof charts / sizeof *charts,
    FIRST_GAS_CHART = 5
};

static size_t list_charts(carom_instruments show, size_t listed[CHARTS])
{
    size_t count = 0;
    for (size_t i = 0; i < CHARTS; i++) {
        if ((show & charts[i].flag) != 0) {
            listed[count++] = i;
        }
    }
    return count;
}

carom_instruments plots_of_scene(const app_core *app)
{
    carom_instruments show = 0;
    carom_scene_show(app->sandbox.scene, &show);
    return page_behind_pad(app) == PAGE_PLOTS ? 0 : show & app->view.show & APP_PLOTS;
}

static void draw_chart(app_core *app, size_t chart, draw_rect rect)
{
    const carom_instrument flag = charts[chart].flag;
    if (app_hides(app, flag == CAROM_SHOW_POSITION_PLOT   ? VEIL_PLACE
                       : flag == CAROM_SHOW_VELOCITY_PLOT ? VEIL_VELOCITY
                                                          : VEIL_AMOUNTS)) {
        veil_note(app, rect, charts[chart].id,
                  FORMATTED(_("%s: hidden until Reveal."), _(charts[chart].label)));
        return;
    }
    charts[chart].draw(app, rect);
    ui_describe_plot(&app->ui, charts[chart].id, _(charts[chart].label), NULL, rect);
}

static size_t how_many_fit(double room, double least)
{
    return (size_t)fmax(1, (room + GAP) / (least + GAP));
}

/* Those that do not fit are a tap away. */
static void run_cards(plots_state *self, draw_rect room)
{
    app_core *app = self->app;
    size_t listed[CHARTS];
    size_t count = list_charts(plots_of_scene(app), listed);
    const bool stacked = room.height > room.width;
    const size_t fit = stacked ? how_many_fit(room.height, LAYOUT_LOWEST_PLOT + GAP + UI_TOUCH / 2)
                               : how_many_fit(room.width, NARROWEST + UI_TOUCH / 2);
    size_t first = 0;
    if (count > fit) {
        const size_t pages = (count + fit - 1) / fit;
        const draw_rect button = stacked ? rect_cut_bottom(&room, UI_TOUCH) : rect_cut_right(&room, UI_TOUCH);
        (stacked ? rect_cut_bottom : rect_cut_right)(&room, UI_GAP);
        self->page +=
            ui_page_button(&app->ui, button, "plots.more", _("More plots"), self->page % pages, pages);
        first = self->page % pages * fit;
        count = count - first < fit ? count - first : fit;
    }
    const layout_grid grid = {room, stacked ? 1 : count, stacked ? count : 1, GAP};
    for (size_t i = 0; app->ui.event == NULL && i < count; i++) {
        const draw_rect card = layout_cell(&grid, i);
        draw_box(&app->list, card, LAYOUT_CARD_CORNER, app->ui.theme->card);
        draw_chart(app, listed[first + i], rect_inset(card, 10, 5));
    }
}

void plots_run(plots_state *self)
{
    app_core *app = self->app;
    const draw_rect room = app->layout.meters;
    if (plots_of_scene(app) != 0 && room.height >= LAYOUT_LOWEST_PLOT) {
        run_cards(self, room);
    } else if (room.width > 0 && app->ui.event == NULL) {
        meters_draw(app, room);
    }
}

/* Until some are chosen for this scene the page has the usual two, which are not saved with it. */
static carom_instruments plots_on_page(const plots_state *self)
{
    const carom_instruments plots = self->app->view.show & APP_PLOTS;
    const bool chosen = self->chosen && self->opening == self->app->sandbox.opening;
    const carom_instruments usual = gas_has_gauges(self->app)
                                        ? CAROM_SHOW_PRESSURE_PLOT | CAROM_SHOW_TEMPERATURE_PLOT
                                        : CAROM_SHOW_ENERGY_PLOT | CAROM_SHOW_MOMENTUM_PLOT;
    return plots != 0 || chosen ? plots : usual;
}

/* For the charts from `first` up to `end`. Returns the one that has just been switched on, or CHARTS. */
static size_t run_switches(plots_state *self, panel_flow *flow, size_t first, size_t end)
{
    const size_t count = end - first;
    const size_t columns = (count + 1) / 2;
    size_t added = CHARTS;
    app_core *app = self->app;
    const carom_instruments plots = plots_on_page(self);
    const char *labels[CHARTS];
    for (size_t i = 0; i < CHARTS; i++) {
        labels[i] = _(charts[i].word);
    }
    const bool one_row =
        flow_rest(flow).width >= ui_row_width(&app->ui, labels + first, count, SMALLEST_SWITCH_TEXT);
    draw_rect row = {0};
    for (size_t i = first; i < end; i++) {
        row = i == first || (i == first + columns && !one_row) ? flow_row(flow) : row;
        const draw_rect cell =
            one_row ? ui_row_cell(&app->ui, row, labels + first, count, SMALLEST_SWITCH_TEXT, i - first)
                    : rect_column(row, (i - first) % columns, columns, UI_GAP);
        const button_def button = {charts[i].switch_id,
                                   _(charts[i].label),
                                   labels[i],
                                   .role = UI_TOGGLE,
                                   .on = (plots & charts[i].flag) != 0,
                                   .text_size = SWITCH_TEXT,
                                   .round = true};
        if (ui_button(&app->ui, cell, button)) {
            app->view.show = (app->view.show | plots) ^ charts[i].flag;
            self->chosen = true;
            self->opening = app->sandbox.opening;
            added = button.on ? CHARTS : i;
        }
    }
    return added;
}

void plots_page(plots_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    measure_heading(app, flow);
    size_t added = run_switches(self, flow, 0, FIRST_GAS_CHART);
    if (gas_has_gauges(app) || app_shows(app, APP_GAS_PLOTS)) {
        const size_t for_gas = run_switches(self, flow, FIRST_GAS_CHART, CHARTS);
        added = for_gas != CHARTS ? for_gas : added;
    }
    size_t listed[CHARTS];
    const size_t count = list_charts(plots_on_page(self), listed);
    if (count == 0) {
        flow_note(app, flow, _("Choose what to plot."), 15);
        return;
    }
    const double height =
        clamp(flow_rest(flow).height / (double)count, LAYOUT_LOWEST_PLOT + 2 * GAP, TALLEST);
    for (size_t i = 0; i < count; i++) {
        const draw_rect rect = rect_inset(flow_take(flow, height), 0, 2);
        if (listed[i] == added) {
            const scroll_area *area = &flow->area;
            const double top = rect.y - area->content.y;
            area->scroll->offset = fmin(top, fmax(area->scroll->offset, top + height - area->rect.height));
        }
        if (app->ui.event == NULL && rect_overlap(rect, flow->area.rect).height > 0) {
            const ui_reading reading = ui_reading_from_left(&app->ui, rect);
            draw_chart(app, listed[i], rect);
            ui_reading_end(&app->ui, reading);
        }
    }
}

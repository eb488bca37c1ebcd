/* The page of the laws that have no slider below the box. */
#include "sliders.h"

#include "buttons.h"
#include "exercise.h"
#include "flip.h"
#include "gas.h"

#define CURVE_HEIGHT 96.0 /* points */

enum {
    LEAST_GAS = 30 /* balls, from which its heating comes first */
};

static void set_control(app_core *app, command_kind kind, double value)
{
    app_do(app, (sandbox_command){.kind = kind, .value = value});
}

/* e against approach speed. */
static void draw_table(app_core *app, draw_rect rect)
{
    const ui_theme *theme = app->ui.theme;
    const carom_restitution *table = &app_settings(app)->restitution;
    const double fastest = table->points[table->count - 1].speed;
    text_style style = {12, theme->quiet_text, ALIGN_RIGHT, false};
    ui_describe(&app->ui, (ui_widget){"sliders.e-by-speed", _("e by approach speed"), UI_IMAGE}, rect);
    draw_box(&app->list, rect, UI_CORNER, theme->well);
    const draw_rect plot = {rect.x + 26, rect.y + 12, rect.width - 40, rect.height - 36};
    draw_text(&app->list, vec2(plot.x - 8, plot.y), "1", style);
    draw_text(&app->list, vec2(plot.x - 8, rect_bottom(plot)), "0", style);
    const double below = rect_bottom(plot) + 12;
    draw_text(&app->list, vec2(rect_right(plot), below), format_with_unit(format_short(fastest), "m/s").text,
              style);
    style.align = ALIGN_LEFT;
    draw_text(&app->list, vec2(plot.x, below), _("e by approach speed"), style);
    draw_box(&app->list, (draw_rect){plot.x, plot.y, 1, plot.height}, 0, theme->rule);
    draw_box(&app->list, (draw_rect){plot.x, rect_bottom(plot), plot.width, 1}, 0, theme->rule);
    carom_vec2 last = vec2(plot.x, rect_bottom(plot) - table->points[0].e * plot.height);
    for (size_t i = 0; i < table->count; i++) {
        const carom_vec2 next = vec2(plot.x + plot.width * table->points[i].speed / fastest,
                                     rect_bottom(plot) - table->points[i].e * plot.height);
        draw_line(&app->list, last, next, 2, theme->accent);
        draw_disc(&app->list, next, 3, theme->accent);
        last = next;
    }
}

/* One to a row, with its meaning, if there is room. Otherwise two. */
static void run_switches(app_core *app, panel_flow *flow)
{
    const carom_settings *now = app_settings(app);
    const carom_restitution *table = &app->sandbox.own.restitution;
    const bool same_size = app->sandbox.population.same_size;
    const bool has_rods = carom_world_rod_count(app_world(app)) > 0;
    const bool by_speed = now->restitution.count > 1;
    const struct {
        const char *id;
        const char *label;
        const char *meaning;
        bool offered;
        bool on;
        command_kind kind;
        double flipped;
    } switches[] = {
        {"switch.stick", _("Stick"), _("Balls that meet join together"), true, now->stick, COMMAND_STICK,
         !now->stick},
        {"switch.track", _("Track"), _("Balls keep to one straight line"), !has_rods, now->track,
         COMMAND_TRACK, !now->track},
        {"switch.same-size", _("Same size"), _("Size gives no hint of the mass"), true, same_size,
         COMMAND_SAME_SIZE, !same_size},
        {"switch.e-by-speed", _("e by speed"), _("The scene's own table sets e"), table->count > 1, by_speed,
         COMMAND_RESTITUTION, by_speed ? table->points[0].e : CAROM_NOT_GIVEN},
    };
    size_t offered[sizeof switches / sizeof *switches];
    size_t count = 0;
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) {
        if (switches[i].offered) {
            offered[count++] = i;
        }
    }
    const size_t columns = flow_rest(flow).height >= (double)count * PANEL_ROW ? 1 : 2;
    draw_rect row = {0};
    for (size_t slot = 0; slot < count; slot++) {
        const size_t i = offered[slot];
        row = slot % columns == 0 ? flow_row(flow) : row;
        if (ui_checkbox(&app->ui, rect_column(row, slot % columns, columns, UI_GAP), switches[i].id,
                        switches[i].label, switches[i].meaning, switches[i].on)) {
            set_control(app, switches[i].kind, switches[i].flipped);
        }
    }
}

static void run_edges(app_core *app, panel_flow *flow)
{
    const button_def options[] = {[CAROM_EDGES_WALLS] = {"edges.walls", _("Walls")},
                                  [CAROM_EDGES_OPEN] = {"edges.open", C_("edges", "Open")},
                                  [CAROM_EDGES_WRAP] = {"edges.wrap", _("Wrap")}};
    const char *const meanings[] = {
        [CAROM_EDGES_WALLS] = _("Balls bounce, and trade momentum with the walls."),
        [CAROM_EDGES_OPEN] = _("Balls leave and fly on. The totals still count them."),
        [CAROM_EDGES_WRAP] = _("Balls come back on the other side, and keep their momentum."),
    };
    size_t edges = app_settings(app)->edges;
    ui_heading(&app->ui, flow_take(flow, 34), _("Edges"), 16);
    if (ui_choose(&app->ui, flow_row(flow), UI_RADIO, options, 3, &edges)) {
        set_control(app, COMMAND_EDGES, (double)edges);
    }
    ui_paragraph(&app->ui, flow_take(flow, 44), meanings[edges], style_quiet(&app->ui, 13));
}

static void run_surface(app_core *app, panel_flow *flow)
{
    const carom_settings *box = app_settings(app);
    slider_row(app, flow, SLIDER_SURFACE_FRICTION);
    if (box->surface_friction > 0 && carom_surface_slowing(box) == 0) {
        flow_note(app, flow,
                  box->track ? _("It does nothing without gravity to press the carts onto the track.")
                             : _("It does nothing until gravity is 0, as on a table seen from above."),
                  13);
    }
}

static void run_gas(app_core *app, panel_flow *flow)
{
    ui_heading(&app->ui, flow_take(flow, 34), _("Temperature of the gas"), 16);
    gas_heating_row(app, flow_row(flow), "physics");
    flow_note(
        app, flow,
        _("The edges heat or cool the balls that strike them. Temperature is the mean kinetic energy of "
          "a ball. The gas is flat, so its pressure is a force on each metre of edge, in N/m."),
        13);
}

void physics_page(app_core *app, panel_flow *flow)
{
    panel_heading(app, flow, _("Physics"));
    const bool track = app_settings(app)->track;
    const bool many = app->sandbox.population.wanted >= LEAST_GAS;
    if (track) {
        run_surface(app, flow);
    } else if (many) {
        run_gas(app, flow);
    }
    slider_row(app, flow, SLIDER_FRICTION);
    slider_row(app, flow, SLIDER_WALL_RESTITUTION);
    const bool follows = app_settings(app)->wall_restitution.count == 0;
    if (ui_checkbox(&app->ui, flow_take(flow, UI_TOUCH), "switch.same-e", _("Walls have the same e as balls"),
                    NULL, follows)) {
        set_control(app, COMMAND_WALL_RESTITUTION,
                    follows ? app_settings(app)->restitution.points[0].e : CAROM_NOT_GIVEN);
    }
    flow_take(flow, UI_GAP);
    flow_turn(flow);
    run_edges(app, flow);
    run_switches(app, flow);
    if (app_settings(app)->restitution.count > 1 && !app_hides(app, VEIL_RESTITUTION)) {
        const draw_flip flip = draw_flip_begin(&app->list, flow_rest(flow), false);
        draw_table(app, rect_inset(flow_take(flow, CURVE_HEIGHT), 0, 2));
        draw_flip_end(&app->list, flip);
    }
    if (!track) {
        run_surface(app, flow);
    }
    if (!track && !many) {
        run_gas(app, flow);
    }
}

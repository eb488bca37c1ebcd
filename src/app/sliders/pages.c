/* The panel's pages of controls. */
#include "sliders.h"

#include "buttons.h"

#define PRESETS_HEIGHT (2 * PANEL_ROW)
#define SHOW_HEIGHT (2 * PANEL_ROW)

static const struct {
    const char *id;
    const char *label;
    const char *shown;
    double e;
} presets[] = {{"preset.clay", N_("Clay"), "0", 0},
               {"preset.rubber", N_("Rubber"), "0.70", 0.7},
               {"preset.tennis", N_("Tennis ball"), "0.75", 0.75},
               {"preset.steel", N_("Steel"), "0.90", 0.9},
               {"preset.snooker", N_("Snooker"), "0.97", 0.97},
               {"preset.elastic", N_("Elastic"), "1", 1}};

static void set_control(app_core *app, command_kind kind, double value)
{
    app_do(app, (sandbox_command){.kind = kind, .value = value});
}

static void run_presets(app_core *app, panel_flow *flow)
{
    const carom_restitution *e = &app_settings(app)->restitution;
    const double present = e->count == 1 ? e->points[0].e : CAROM_NOT_GIVEN;
    const draw_rect rows[] = {flow_row(flow), flow_row(flow)};
    for (size_t i = 0; i < sizeof presets / sizeof *presets; i++) {
        const button_def button = {presets[i].id, _(presets[i].label), .detail = presets[i].shown,
                                   .role = UI_RADIO, .on = present == presets[i].e};
        if (ui_button(&app->ui, rect_column(rows[i / 3], i % 3, 3, UI_GAP), button)) {
            set_control(app, COMMAND_RESTITUTION, presets[i].e);
        }
    }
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
    draw_text(&app->list, vec2(rect_right(plot), below),
              figures_with_unit(figures_short(fastest), "m/s").text, style);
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

static const struct {
    const char *id;
    const char *label;
    panel_page page;
} links[] = {{"page.show", N_("Show"), PAGE_SHOW},
             {"page.more", N_("More"), PAGE_MORE},
             {"page.impacts", N_("Impacts"), PAGE_IMPACTS},
             {"page.table", N_("Table"), PAGE_TABLE}};

/* The way to the other pages. Present leaves out the last. */
static void run_links(app_core *app, panel_flow *flow)
{
    const size_t count = sizeof links / sizeof *links - app->presenting;
    const draw_rect row = flow_row(flow);
    for (size_t i = 0; i < count; i++) {
        const button_def button = {links[i].id, _(links[i].label),
                                   .text_size = row.width >= 72 * (double)count ? 0 : 13};
        if (ui_button(&app->ui, rect_column(row, i, count, UI_GAP), button)) {
            panel_turn_to(app, links[i].page);
        }
    }
}

static void run_restitution(app_core *app, panel_flow *flow)
{
    if (lessons_hide_e(app)) {
        slider_row_hidden(app, flow, SLIDER_RESTITUTION, PANEL_SLIDER + UI_GAP + PRESETS_HEIGHT);
        return;
    }
    slider_row(app, flow, SLIDER_RESTITUTION);
    flow_take(flow, UI_GAP);
    if (app_settings(app)->restitution.count > 1) {
        draw_table(app, rect_inset(flow_take(flow, PRESETS_HEIGHT), 0, 2));
    } else {
        run_presets(app, flow);
    }
}

void sliders_page(app_core *app, panel_flow *flow)
{
    /* What the last column holds. The commonest Show switches are here too if they fit. */
    const double needed =
        (flow->count == 1 ? 4 * PANEL_SLIDER + PRESETS_HEIGHT + UI_GAP : 2 * PANEL_SLIDER) + UI_TOUCH;
    const double spare = flow_rest(flow).height - needed;
    const bool roomy = spare >= SHOW_HEIGHT + UI_GAP;
    const double gap = clamp((spare - (roomy ? SHOW_HEIGHT : 0)) / (flow->count == 1 ? 5 : 3), 0, 16);

    if (spare < 0) {
        run_links(app, flow); /* where they can be seen without scrolling */
    }
    run_restitution(app, flow);
    flow_take(flow, flow->count == 1 || roomy ? gap : 0);
    slider_row(app, flow, SLIDER_MASS_RATIO);
    flow_take(flow, gap);
    flow_turn(flow);
    slider_row(app, flow, SLIDER_GRAVITY);
    flow_take(flow, gap);
    slider_row(app, flow, SLIDER_BALLS);
    if (spare >= 0) {
        flow_take(flow, fmax(0, flow_rest(flow).height - (roomy ? SHOW_HEIGHT : 0) - UI_TOUCH));
        if (roomy) {
            show_shortcuts(app, flow);
        }
        run_links(app, flow);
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

void more_page(app_core *app, panel_flow *flow)
{
    const double gap = flow->count == 1 ? clamp((flow_rest(flow).height - 570) / 4, 0, 12) : 0;
    panel_heading(app, flow, _("More"));
    flow_take(flow, gap);
    slider_row(app, flow, SLIDER_FRICTION);
    flow_take(flow, gap);
    if (lessons_hide_e(app)) {
        slider_row_hidden(app, flow, SLIDER_WALL_RESTITUTION, PANEL_SLIDER);
    } else {
        slider_row(app, flow, SLIDER_WALL_RESTITUTION);
    }
    flow_take(flow, UI_GAP);
    const bool follows = app_settings(app)->wall_restitution.count == 0;
    if (ui_checkbox(&app->ui, flow_take(flow, UI_TOUCH), "switch.same-e", _("Walls have the same e as balls"),
                    NULL, follows)) {
        set_control(app, COMMAND_WALL_RESTITUTION,
                    follows ? app_settings(app)->restitution.points[0].e : CAROM_NOT_GIVEN);
    }
    flow_take(flow, gap + UI_GAP);
    flow_turn(flow);
    run_edges(app, flow);
    flow_take(flow, gap);
    run_switches(app, flow);
}

void sliders_alone_page(app_core *app, panel_flow *flow)
{
    panel_heading(app, flow, _("Sliders"));
    sliders_page(app, flow);
}

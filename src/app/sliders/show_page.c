/* The switches for the instruments. */
#include "sliders.h"

#include "buttons.h"
#include "gas.h"

#define GROUP_TITLE 25.0 /* points */

typedef struct {
    const char *id;
    const char *label;
    const char *meaning; /* if it has one, it takes a whole row */
    carom_instruments flag;
    size_t most_balls; /* beyond which only the chosen ball has it; 0 for no limit */
} show_switch;

static const show_switch on_balls[] = {
    {"show.velocity", N_("Velocity"), NULL, CAROM_SHOW_VELOCITY, MOST_WITH_ARROWS},
    {"show.momentum", N_("Momentum"), NULL, CAROM_SHOW_MOMENTUM, MOST_WITH_ARROWS},
    {"show.values", N_("Values"), NULL, CAROM_SHOW_VALUES, MOST_WITH_VALUES},
    {"show.trails", N_("Trails"), NULL, CAROM_SHOW_TRAILS, TRAIL_BALLS},
    {"show.names", N_("Names"), NULL, CAROM_SHOW_NAMES, MOST_NAMED},
    {"show.speed-colours", N_("Speed colours"), NULL, CAROM_SHOW_SPEED_COLOURS, 0},
    {"show.peaks", N_("Peak of each bounce"), N_("The height of the ball's underside"), CAROM_SHOW_PEAKS,
     MOST_WITH_VALUES},
};

static const show_switch in_box[] = {
    {"show.grid", N_("Grid"), NULL, CAROM_SHOW_GRID, 0},
    {"show.ruler", N_("Ruler"), NULL, CAROM_SHOW_RULER, 0},
    {"show.centre-of-mass", N_("Centre of mass"), NULL, CAROM_SHOW_CENTRE_OF_MASS, 0},
    {"show.impact-counter", N_("Impact count"), NULL, CAROM_SHOW_IMPACT_COUNTER, 0},
    {"show.centre-of-mass-frame", N_("Centre-of-mass frame"), N_("The view moves with the centre"),
     CAROM_SHOW_CENTRE_OF_MASS_FRAME, 0},
};

static const show_switch for_gas = {"show.gauges", N_("Gas gauges"), N_("Pressure, temperature and area"),
                                    CAROM_SHOW_GAUGES, 0};

static void run_switch(app_core *app, draw_rect rect, const show_switch *which)
{
    const bool crowded = which->most_balls > 0 && app->sandbox.population.count > which->most_balls;
    const char *meaning = !crowded ? (which->meaning != NULL ? _(which->meaning) : NULL)
                          : which->flag == CAROM_SHOW_NAMES ? _("too many balls")
                                                            : _("chosen ball only");
    if (ui_checkbox(&app->ui, rect, which->id, _(which->label), meaning, app_shows(app, which->flag))) {
        app->view.show ^= which->flag;
    }
}

static void run_switches(app_core *app, panel_flow *flow, const show_switch *switches, size_t count)
{
    draw_rect row = {0};
    size_t slot = 0;
    for (const show_switch *which = switches; which < switches + count; which++) {
        row = slot % 2 == 0 || which->meaning != NULL ? flow_row(flow) : row;
        run_switch(app, which->meaning != NULL ? row : rect_column(row, slot % 2, 2, UI_GAP), which);
        slot = which->meaning != NULL ? 0 : slot + 1;
    }
}

static void run_group(app_core *app, panel_flow *flow, const char *title, const show_switch *switches,
                      size_t count)
{
    ui_show(&app->ui, flow_take(flow, GROUP_TITLE), (ui_widget){NULL, title, UI_HEADING},
            (text_style){14, app->ui.theme->quiet_text, ALIGN_LEFT, true});
    run_switches(app, flow, switches, count);
}

static void run_at_impacts(app_core *app, panel_flow *flow)
{
    run_group(app, flow, _("At each impact"), on_balls, 0);
    const draw_rect row = flow_row(flow);
    const bool recorded = impacts_are_recorded(&app->sandbox);
    const char *meaning = recorded ? NULL : _("too many balls");
    if (ui_checkbox(&app->ui, rect_column(row, 0, 2, UI_GAP), "show.pause", _("Pause"), meaning,
                    app_shows(app, CAROM_SHOW_PAUSE_AT_IMPACTS))) {
        app->view.show ^= CAROM_SHOW_PAUSE_AT_IMPACTS;
    }
    app->clicks ^=
        ui_checkbox(&app->ui, rect_column(row, 1, 2, UI_GAP), "show.click", _("Click"), meaning, app->clicks);
}

void show_page(app_core *app, panel_flow *flow)
{
    measure_heading(app, flow);
    run_group(app, flow, _("On the balls"), on_balls, sizeof on_balls / sizeof *on_balls);
    flow_turn(flow);
    run_group(app, flow, _("In the box"), in_box, sizeof in_box / sizeof *in_box);
    run_at_impacts(app, flow);
    if (app_settings(app)->edges == CAROM_EDGES_WALLS && !gas_needs_gauges(app)) {
        run_group(app, flow, _("For a gas"), &for_gas, 1);
    }
}

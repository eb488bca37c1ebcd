#include "gas.h"

#include "adjust.h"
#include "buttons.h"
#include "exercise.h"

#define HEATING 1.5 /* times the temperature, for each tap */

bool gas_needs_gauges(const app_core *app)
{
    const carom_world *start = carom_scene_const_world(adjust_scene(&app->sandbox));
    return carom_world_settings(start)->piston.speed > 0 || app_settings(app)->thermostat > 0;
}

bool gas_has_gauges(const app_core *app)
{
    return app_settings(app)->edges == CAROM_EDGES_WALLS &&
           (gas_needs_gauges(app) || app_shows(app, CAROM_SHOW_GAUGES));
}

formatted_number gas_figures(double value)
{
    return value > 0 && value < 1e-4 ? format_short(value)
                                     : format_fixed(value, number_decimals(value > 0 ? value : 1, 3));
}

static void hold_at(app_core *app, double temperature)
{
    const double rounded =
        temperature > 0 ? number_round_to(temperature, pow(10, floor(log10(temperature)) - 2)) : 0;
    if (app_do(app, (sandbox_command){COMMAND_EDIT,
                                      .edit = {EDIT_NUMBER, .property = THERMOSTAT, .value = rounded}})) {
        app->view.show |= CAROM_SHOW_GAUGES; /* so that they stay when the gas is let be */
    }
}

void gas_heating_row(app_core *app, draw_rect row, const char *place)
{
    const double held = app_settings(app)->thermostat;
    const double now = held > 0 ? held : playback_ledger(&app->playback, &app->sandbox).gas.temperature;
    const struct {
        button_def button;
        double temperature;
    } choices[] = {
        {{FORMATTED("%s.cool", place), _("Cool the gas"), C_("verb", "Cool")}, now / HEATING},
        {{FORMATTED("%s.hold", place), _("Hold the temperature"), _("Hold"), .role = UI_TOGGLE,
          .on = held > 0},
         held > 0 ? 0 : now},
        {{FORMATTED("%s.heat", place), _("Heat the gas"), C_("verb", "Heat")}, now * HEATING},
    };
    for (size_t i = 0; i < 3; i++) {
        button_def button = choices[i].button;
        button.disabled = app_hides(app, VEIL_AMOUNTS); /* The thermostat would show the balls' energy. */
        if (!ui_button(&app->ui, rect_column(row, i, 3, UI_GAP), button)) {
            continue;
        }
        if (app_settings(app)->edges != CAROM_EDGES_WALLS) {
            app_tell(app, _("Make the edges walls first. It is they that heat and cool the balls."));
        } else if (now > 0) {
            hold_at(app, choices[i].temperature);
        } else {
            app_tell(app, _("Set a ball moving first. The edges heat only the balls that strike them."));
        }
    }
}

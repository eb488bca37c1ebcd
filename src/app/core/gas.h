/* When the balls are treated as a gas, and the buttons that heat and cool it. */
#ifndef CAROM_APP_GAS_H
#define CAROM_APP_GAS_H

#include "core.h"
#include "formatted_number.h"

/* Whether the scene starts with a piston or has a thermostat, which bring the gauges with no switch. */
bool gas_needs_gauges(const app_core *app);
bool gas_has_gauges(const app_core *app);
/* To three significant figures, as a gas's readings flicker. */
formatted_number gas_figures(double value);

/* Cool, Hold and Heat, whose ids begin with `place`. */
void gas_heating_row(app_core *app, draw_rect row, const char *place);

#endif

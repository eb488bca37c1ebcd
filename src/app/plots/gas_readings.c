#include "gas_readings.h"

#include "adjust.h"
#include "formatted_number.h"
#include "message.h"
#include "samples.h"

#define SPAN_STEPS 240.0
#define LEAST_SHARE 0.25 /* of the span, that gives a reading */
#define HEADROOM 1.2
#define AT_FIRST 2.0 /* the least that a scale holds, in its first reading */

gas_words gas_words_for(const ui_theme *theme, gas_quantity which)
{
    return which == GAS_PRESSURE      ? (gas_words){"gauge.pressure", _("Pressure"), "N/m", theme->accent}
           : which == GAS_TEMPERATURE ? (gas_words){"gauge.temperature", _("Temperature"), "J", theme->heat}
                                      : (gas_words){"gauge.area", _("Area"), "m²", theme->potential};
}

double gas_mean_span(const sandbox_state *sandbox)
{
    const size_t balls = sandbox->population.count;
    return (balls >= 1000  ? 1
            : balls >= 100 ? 2
                           : 5) *
           SPAN_STEPS / carom_world_settings(sandbox_world(sandbox))->steps_per_second;
}

/* The last that is no later than this time, or else the first. */
static const recorded_sample *sample_by(const sandbox_state *sandbox, double time)
{
    const double half_step = 0.5 / carom_world_settings(sandbox_world(sandbox))->steps_per_second;
    const size_t count = samples_count_before(sandbox, time + half_step);
    return samples_at(sandbox, count > 0 ? count - 1 : 0);
}

gas_mean gas_mean_at(const sandbox_state *sandbox, double time, const carom_ledger *ledger)
{
    const double span = gas_mean_span(sandbox);
    const recorded_sample *from = samples_count(sandbox) > 0 ? sample_by(sandbox, time - span) : NULL;
    if (from == NULL || time - from->time < LEAST_SHARE * span) {
        return (gas_mean){NAN, ledger->gas.area};
    }
    return (gas_mean){(ledger->gas.impulse - from->ledger.gas.impulse) / (time - from->time),
                      sample_by(sandbox, (from->time + time) / 2)->ledger.gas.area};
}

/* As if the balls had no size, which spares a scale the flicker of the measured pressure. */
static double ideal_value(const sandbox_state *sandbox, const carom_ledger *ledger, gas_quantity which)
{
    return which == GAS_AREA ? ledger->gas.area
           : which == GAS_TEMPERATURE
               ? ledger->gas.temperature
               : (double)sandbox->population.count * ledger->gas.temperature / ledger->gas.area;
}

static double round_above(double value)
{
    static const double steps[] = {1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10};
    const double unit = pow(10, floor(log10(value)));
    size_t step = 0;
    while (steps[step] < 10 && steps[step] * unit < (1 - 1e-6) * value) {
        step++;
    }
    return steps[step] * unit;
}

double gas_full_scale(const sandbox_state *sandbox, gas_quantity which)
{
    const carom_settings *start = carom_world_settings(carom_scene_const_world(adjust_scene(sandbox)));
    const size_t count = samples_count(sandbox);
    const carom_ledger now = carom_world_ledger(sandbox_world(sandbox));
    double most = ideal_value(sandbox, &now, which);
    for (size_t i = 0; i < count; i++) {
        most = fmax(most, ideal_value(sandbox, &samples_at(sandbox, i)->ledger, which));
    }
    if (which == GAS_AREA) {
        return round_above(fmax(most, sandbox_widest(sandbox) * start->height));
    }
    const double first = ideal_value(sandbox, count > 0 ? &samples_at(sandbox, 0)->ledger : &now, which);
    const double squeeze = start->piston.speed > 0 ? clamp(start->width / start->piston.to, 1, 4) : 1;
    const double warming = start->thermostat > 0 ? 1 : squeeze;
    const double foreseen = first * warming * (which == GAS_PRESSURE ? squeeze : 1);
    double scale = fmax(AT_FIRST * first, 1.1 * HEADROOM * foreseen);
    scale = round_above(scale > 0 ? scale : most > 0 ? most : 1);
    return scale * exp2(fmax(0, ceil(log2(HEADROOM * most / scale))));
}

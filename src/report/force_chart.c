#include "force_chart.h"

#include "diagrams.h"
#include "formatted.h"
#include "plot.h"

#include <stdio.h>

#define MS 1000.0
#define SPARE 1.08 /* of each axis, so that a steady force shows its corners */

enum {
    SAMPLES = 161
};

/* It starts and ends on the axis, since a force may set in at once. */
typedef struct {
    double times[SAMPLES + 2];
    double forces[SAMPLES + 2];
} force_samples;

static plot_series sample(const contact_curve *curve, double time_scale, double force_scale,
                          force_samples *samples)
{
    const double whole = curve->measures[CONTACT_TIME];
    for (size_t i = 0; i < SAMPLES + 2; i++) {
        const double time = whole * clamp(((double)i - 1) / (SAMPLES - 1), 0, 1);
        samples->times[i] = time * time_scale;
        samples->forces[i] = i == 0 || i > SAMPLES ? 0 : contact_force(curve, time) * force_scale;
    }
    return (plot_series){samples->times, samples->forces, SAMPLES + 2, 0};
}

void force_chart(draw_list *list, const ui_theme *theme, draw_rect rect, const contact_curve *curve,
                 const contact_curve *compared)
{
    const contact_curve *other = compared != NULL ? compared : curve;
    const double longest = fmax(curve->measures[CONTACT_TIME], other->measures[CONTACT_TIME]);
    const double greatest = fmax(curve->peak_force, other->peak_force);
    const double time_scale = longest < 1 ? MS : 1;
    const double force_scale = greatest < 1e4 ? 1 : 1e-3;
    const draw_colour fill = colour_mix(theme->well, theme->accent, 0.35);
    char words[2][96];
    text_format(words[0], sizeof words[0], _("area %s N·s"), format_short(curve->impact.impulse).text);
    text_format(words[1], sizeof words[1], _("in %s ms"),
                format_short(other->measures[CONTACT_TIME] * MS).text);
    const plot_key keys[] = {{words[0], fill, PLOT_FILL}, {words[1], theme->quiet_text, PLOT_DASHED}};
    const plot_def def = {
        {_("Time"), longest < 1 ? "ms" : "s", {0, SPARE * longest * time_scale}, false},
        {_("Force"), greatest < 1e4 ? "N" : "kN", {0, SPARE * greatest * force_scale}, false},
        keys,
        compared != NULL ? 2 : 1,
        0};
    force_samples samples[2];
    const plot_series series = sample(curve, time_scale, force_scale, &samples[0]);
    diagram_ground(list, theme, rect);
    const plot_view view = plot_begin(list, theme, rect_inset(rect, 10, 6), &def);
    plot_stack(&view, &series, &fill, 1);
    if (compared != NULL) {
        plot_dashed(&view, sample(compared, time_scale, force_scale, &samples[1]), 1.5, theme->quiet_text);
    }
    plot_line(&view, series, 2.5, theme->accent);
    plot_end(&view);
}

const char *force_shape_name(force_shape shape)
{
    static const char *const names[FORCE_SHAPES] = {N_("Steady"), N_("Spring"), N_("Damped")};
    return _(names[shape]);
}

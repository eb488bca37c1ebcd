/* The histogram of speeds, with the Maxwell–Boltzmann curve for each mass. */
#include "charts.h"

#include "core.h"
#include "formatted_number.h"
#include "speeds.h"
#include "text.h"

#include <stdio.h>

#define HEADROOM 1.25 /* over the curves' peak, so that the axis holds still while the bars flicker */

enum {
    CURVE_POINTS = 120
};

void chart_speeds(app_core *app, draw_rect rect)
{
    const ui_theme *theme = app->ui.theme;
    speed_histogram histogram;
    speeds_count(&histogram, &app->view);
    const double top = histogram.bin_width * (double)histogram.bin_count;
    const size_t groups = histogram.group_count;
    double speeds[CURVE_POINTS];
    double curves[2][CURVE_POINTS];
    draw_colour colours[2];
    chart_legend legend = {0};
    plot_range range = {0, 4};
    for (size_t g = 0; g < groups; g++) {
        const speed_group *group = &histogram.groups[g];
        for (size_t i = 0; i < CURVE_POINTS; i++) {
            speeds[i] = top * (double)i / (CURVE_POINTS - 1);
            curves[g][i] = histogram.bin_width * speeds_expected_density(&histogram, group, speeds[i]);
            range = plot_range_with(range, fmin(HEADROOM * curves[g][i], (double)group->count));
        }
        range = plot_range_with_y(range, (plot_series){group->bins, group->bins, histogram.bin_count, 0});
        const carom_ball_def ball = carom_world_ball(app_world(app), group->first);
        colours[g] = groups > 1 ? ball_colour(&app->view, &ball, group->kind) : theme->accent;
        colours[g] = g == 1 && colours[1] == colours[0] ? theme->momentum : colours[g];
        const formatted_number rms = format_fixed(group->rms, number_decimals(top / 3, 3));
        snprintf(legend_add(&legend, colours[g], PLOT_FILL), sizeof *legend.labels, "%s",
                 groups > 1
                     ? FORMATTED(_("%.24s kg: rms %.24s"), format_short(group->masses[0]).text, rms.text)
                     : FORMATTED(_("rms %.24s"), rms.text));
    }
    /* The curves say where the speeds will settle, which is what a class is asked to predict. */
    const bool curved = !lessons_await_prediction(app);
    if (curved) {
        text_copy(legend_add(&legend, theme->text, PLOT_SOLID), sizeof *legend.labels,
                  _("Maxwell–Boltzmann"));
    }

    const formatted_number frame = chart_unit(app, "");
    const plot_def def = {.x = {_("Speed"), "m/s", {0, top}, .exact = true},
                          .y = {_("Balls"), frame.text, range},
                          .keys = legend.keys,
                          .key_count = legend.count};
    const plot_view view = plot_begin(&app->list, theme, rect, &def);
    for (size_t g = 0; g < groups; g++) {
        const double width = histogram.bin_width / (double)groups;
        double middles[SPEED_BINS];
        for (size_t i = 0; i < histogram.bin_count; i++) {
            middles[i] = width * ((double)(i * groups + g) + 0.5);
        }
        plot_bars(&view, (plot_series){middles, histogram.groups[g].bins, histogram.bin_count, 0}, width,
                  colours[g]);
    }
    for (size_t g = 0; g < groups && histogram.thermal > 0 && curved; g++) {
        plot_line(&view, (plot_series){speeds, curves[g], CURVE_POINTS, 0}, 2,
                  groups > 1 ? colour_mix(colours[g], theme->text, 0.7) : theme->text);
    }
    plot_end(&view);
}

/* The plots themselves. Each fills a rectangle. */
#ifndef CAROM_CHARTS_H
#define CAROM_CHARTS_H

#include "core.h"
#include "formatted_number.h"
#include "plot.h"
#include "records.h"

#include <stdio.h>

enum {
    LEGEND_KEYS = RECORD_BALLS + 4
};

/* Starts as zeros. */
typedef struct {
    plot_key keys[LEGEND_KEYS];
    char labels[LEGEND_KEYS][96];
    size_t count;
} chart_legend;

/* Returns the key's label, to be filled in. */
static inline char *legend_add(chart_legend *legend, draw_colour colour, plot_mark mark)
{
    legend->keys[legend->count] = (plot_key){legend->labels[legend->count], colour, mark};
    return legend->labels[legend->count++];
}

/* The unit, followed by the name of the frame while there are two to tell apart. */
static inline formatted_number chart_unit(const app_core *app, const char *unit)
{
    const char *frame = centre_frame_name(&app->view, centre_frame_is_in_use(&app->view));
    formatted_number text;
    snprintf(text.text, sizeof text.text, *unit != '\0' && *frame != '\0' ? "%s, %s" : "%s%s", unit, frame);
    return text;
}

void chart_energy(app_core *app, draw_rect rect);
void chart_momentum(app_core *app, draw_rect rect);
void chart_position(app_core *app, draw_rect rect);
void chart_velocity(app_core *app, draw_rect rect);
void chart_speeds(app_core *app, draw_rect rect);
void chart_pressure(app_core *app, draw_rect rect);
void chart_temperature(app_core *app, draw_rect rect);
void chart_area(app_core *app, draw_rect rect);
void chart_pressure_area(app_core *app, draw_rect rect);

#endif

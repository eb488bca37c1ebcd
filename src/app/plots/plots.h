/* The meters, the totals and the plots. */
#ifndef CAROM_PLOTS_H
#define CAROM_PLOTS_H

#include "panel.h"

typedef struct {
    app_core *app;
    size_t page;      /* of those that do not all fit */
    bool chosen;      /* A switch was tapped */
    uint64_t opening; /* while this scene was open. */
} plots_state;

/* The plots that the scene asks for and that are still on. They take the meters' place. */
carom_instruments plots_of_scene(const app_core *app);
/* Fills that place, in every pass. */
void plots_run(plots_state *self);

/* Fills the layout's place for a gas's gauges, if it has one, in every pass. */
void gauges_run(app_core *app);

void plots_page(plots_state *self, panel_flow *flow);
void totals_page(app_core *app, panel_flow *flow);

/* ---- Among its own files ---- */

void meters_draw(app_core *app, draw_rect room);

#endif

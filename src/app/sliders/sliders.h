/* The sliders below the box, and the panel's pages of other sliders and switches. */
#ifndef CAROM_SLIDERS_H
#define CAROM_SLIDERS_H

#include "panel.h"
#include "specs.h"

typedef struct {
    app_core *app;
    size_t present; /* the one that stays in view where there is no room for all */
} sliders_state;

/* How many belong below the box. */
size_t sliders_count(const app_core *app);
void sliders_run(sliders_state *self);

void physics_page(app_core *app, panel_flow *flow);
void show_page(app_core *app, panel_flow *flow);

/* ---- Among its own files ---- */

void slider_row(app_core *app, panel_flow *flow, slider_kind kind);

#endif

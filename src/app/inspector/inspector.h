/* The impact inspector: two pages of the side panel. */
#ifndef CAROM_INSPECTOR_H
#define CAROM_INSPECTOR_H

#include "account.h"
#include "force_curve.h"
#include "panel.h"

typedef enum {
    TAB_VALUES,
    TAB_STEPS,
    TAB_FORCE,
    TAB_LIST /* which is a page of its own */
} inspector_tab;

typedef struct {
    app_core *app;
    inspector_tab tab;
    bool shows_before; /* the scene's arrows are those before the impact */
    bool lingers;      /* its lines stay on the scene, on the way to a picture of them */
    force_shape shape;
    contact_measure measure; /* the one of the force's that was chosen */
    double measure_value;    /* 0 until one is */
    uint64_t arrivals;       /* the playback's, when it was last looked at */
    uint64_t followed;       /* the impact that the list last scrolled to */
    ui_scroll list;
} inspector_state;

/* Opens the inspector when the playback arrives at an impact. Call it once a frame. */
void inspector_follow(inspector_state *self);
/* Says whether the viewport is to draw the impact that is shown, and how. */
void inspector_fill_overlays(const inspector_state *self, view_overlays *overlays);
void inspector_page(inspector_state *self, panel_flow *flow);
void impacts_page(inspector_state *self, panel_flow *flow);

/* ---- Among its own files ---- */

/* Measure's tabs, the title with the ways to the impacts before and after, and the inspector's own tabs. */
void inspector_heading(inspector_state *self, panel_flow *flow, const char *title);
/* Says why there is nothing to show, and offers the next impact. */
void inspector_empty(app_core *app, panel_flow *flow);
void force_run(inspector_state *self, panel_flow *flow, const impact_account *account);

#endif

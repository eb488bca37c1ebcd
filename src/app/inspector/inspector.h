/* The impact inspector: two pages of the side panel, and what they draw on the scene. */
#ifndef CAROM_INSPECTOR_H
#define CAROM_INSPECTOR_H

#include "scroll.h"

struct app_state;
struct panel_flow;

typedef enum {
    TAB_VALUES,
    TAB_STEPS,
    TAB_FORCE,
    TAB_LIST /* which is a page of its own */
} inspector_tab;

/* Starts as zeros. */
typedef struct {
    inspector_tab tab;
    bool shows_before;  /* the scene's arrows are those before the impact */
    bool lingers;       /* its lines stay on the scene, on the way to a picture of them */
    double arrow_scale; /* points for each m/s, as last drawn on the scene */
    double duration;    /* s of contact; 0 until it is chosen */
    uint64_t arrivals;  /* the playback's, when it was last looked at */
    uint64_t followed;  /* the impact that the list last scrolled to */
    ui_scroll list;
} inspector_state;

/* Opens the inspector when the playback arrives at an impact. Call it once a frame. */
void inspector_follow(struct app_state *app);
void inspector_page(struct app_state *app, struct panel_flow *flow);
void impacts_page(struct app_state *app, struct panel_flow *flow);

/* The line of centres, the tangent and the split velocities, while one of the pages is at an impact. */
void inspector_draw_on_stage(struct app_state *app);
/* Whether it draws an impact, from which nothing else should distract. */
bool inspector_is_on_stage(const struct app_state *app);
/* Whether it draws this ball's velocity, in place of the usual arrow. */
bool inspector_has_ball(const struct app_state *app, size_t ball);

#endif

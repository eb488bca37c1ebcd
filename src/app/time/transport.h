/* The controls for time: playing, the timeline, and jumping to impacts. */
#ifndef CAROM_TRANSPORT_H
#define CAROM_TRANSPORT_H

#include "core.h"

typedef struct {
    app_core *app;
    double click;      /* for the platform to sound after this frame: 0 for none, up to 1 */
    double click_side; /* from -1 at the left of the view to 1 at its right */

    bool choosing_speed;
    bool on_knob;    /* the pointer on the timeline came down on it */
    input_key key;   /* the last event's, */
    double key_time; /* and its time in s */
} transport_state;

/* Before any part of the window sees the event: decides whether it begins a new undo step. */
void transport_notice_event(transport_state *self, const input_event *event);

void transport_run(transport_state *self);
void transport_run_timeline(transport_state *self);
/* Where a time in s lies on the timeline, in points. */
carom_vec2 transport_timeline_point(const app_core *app, double time);

/* Moves the world on by a frame of `seconds`. */
void transport_advance(transport_state *self, double seconds, bool control_in_use);

#endif

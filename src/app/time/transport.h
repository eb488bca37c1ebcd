/* The controls for time: playing, the timeline, jumping to impacts, and undo. */
#ifndef CAROM_TRANSPORT_H
#define CAROM_TRANSPORT_H

#include "input.h"

struct app_state;

typedef struct {
    bool clicks;  /* at each impact */
    double click; /* for the platform to sound after this frame: 0 for none, up to 1 */

    bool choosing_speed;
    bool on_knob; /* the pointer on the timeline came down on it */
    size_t plots_page;
    input_key key;   /* the last event's, */
    double key_time; /* and its time in s */
} transport_state;

/* Before any part of the window sees the event: decides whether it begins a new undo step. */
void transport_notice_event(struct app_state *app, const input_event *event);
void transport_undo(struct app_state *app);
void transport_redo(struct app_state *app);
bool transport_can_undo(const struct app_state *app);
bool transport_can_redo(const struct app_state *app);

void transport_run_timeline(struct app_state *app);
/* Where a time in s lies on the timeline, in points. */
carom_vec2 transport_timeline_point(const struct app_state *app, double time);

/* Moves the world on by a frame of `seconds`. */
void transport_advance(struct app_state *app, double seconds, bool control_in_use);

#endif

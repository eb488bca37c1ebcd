/* An edit in mid-run changes the start too, which must first be given the balls that the slider has added
 * since. Where that would hold up a frame, it is done beforehand, a slice at a time. This saves only time:
 * the edit comes to the same bits without it. */
#ifndef CAROM_NEXT_START_H
#define CAROM_NEXT_START_H

#include "edits.h"
#include "sandbox.h"

/* Starts as zeros. */
typedef struct {
    populated_scene start;
    uint64_t reshuffles; /* the sandbox's. Once they differ, it is out of date. */
    bool over;
    carom_error error; /* if it is over and has no scene */
} next_start;

/* Whether next_start_prepare has a slice to do. */
bool next_start_is_due(const sandbox_state *sandbox);
void next_start_prepare(sandbox_state *sandbox);
/* For when the start or a control has changed. */
void next_start_forget(sandbox_state *sandbox);

/* Whether this is an edit that would have a great many balls to place, at the start or now. */
bool next_start_delays(const sandbox_state *sandbox, const sandbox_command *command);
/* As controls_fresh_start, but with the balls that are prepared. */
populated_scene next_start_copy(const sandbox_state *sandbox, carom_error *error);

#endif

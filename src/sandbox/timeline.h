/* The record of one run: every command, and enough snapshots to replay from. A sequence number with no
 * command is a step. Each thing is filed under the sequence number that the sandbox had once it had happened.
 */
#ifndef CAROM_TIMELINE_H
#define CAROM_TIMELINE_H

#include "event_log.h"
#include "sandbox.h"

typedef enum {
    LOG_COMMANDS,  /* of logged_command */
    LOG_SNAPSHOTS, /* of timeline_snapshot; the first is where the timeline begins */
    LOG_IMPACTS,   /* of recorded_impact */
    LOG_SAMPLES,   /* of recorded_sample */
    TIMELINE_LOGS
} log_kind;

typedef struct {
    uint64_t sequence;
    sandbox_command command;
} logged_command;

typedef struct {
    uint64_t sequence;
    sandbox_state *moment;
    size_t bytes;
} timeline_snapshot;

typedef struct {
    uint64_t sequence;
    uint64_t steps;
    double time; /* s */
} timeline_mark;

typedef struct {
    event_log logs[TIMELINE_LOGS];
    timeline_mark end;
} timeline;

timeline_mark timeline_mark_of(const sandbox_state *sandbox);
/* With nothing in it, and its end at the sandbox's present. */
timeline timeline_empty(const sandbox_state *sandbox);
void timeline_free(timeline *run);
size_t timeline_bytes(const timeline *run);

/* Discards what comes after the mark. */
void timeline_end_at(timeline *run, timeline_mark end);
/* What comes after `place` changes places with `tail`. False, with nothing changed, for want of memory. */
bool timeline_exchange(timeline *run, timeline *tail, uint64_t sequence);
/* Discards about the older half of the commands, and all that is as old. Returns the sequence number that is
 * then the earliest. */
uint64_t timeline_forget_half(timeline *run);

const timeline_snapshot *timeline_snapshot_at(const timeline *run, size_t index);
/* Keeps the sandbox's present, if memory allows. */
void timeline_add_snapshot(timeline *run, const sandbox_state *sandbox);
/* Drops snapshots, mostly far from step `near_step`, until they take at most `bytes`. The first stays. */
void timeline_thin(timeline *run, size_t bytes, uint64_t near_step);

#endif

/* A sandbox's past, and its future once it has been rewound. */
#ifndef CAROM_HISTORY_H
#define CAROM_HISTORY_H

#include "next_start.h"
#include "undo.h"

enum {
    HISTORY_SNAPSHOT_BYTES = 128 << 20,
    HISTORY_MOST_COMMANDS = 30000,
    /* With undo and all recordings. It is passed only where three copies of the scene would not fit. */
    HISTORY_MOST_BYTES = 272 << 20
};

struct sandbox_history {
    timeline run;
    undo_stack undo;
    bool in_gesture;           /* the latest undo step takes more commands, */
    uint64_t gesture_sequence; /* unless the sandbox is rewound to before here */
    bool hands_are_past;       /* since a rewind, no ball that is held has a finger on it */
    uint64_t openings;
    size_t followed; /* the ball that is sampled besides the first ones */
    next_start next_start;
};

/* Whether there is a recorded future. */
bool history_is_rewound(const sandbox_state *sandbox);
/* Whether it is rewound to before a change that would outlast a restart. */
bool history_has_changes_ahead(const sandbox_state *sandbox);
timeline_mark history_begin(const sandbox_state *sandbox);
timeline_mark history_end(const sandbox_state *sandbox);
/* No less than the memory that history and undo hold. */
size_t history_bytes(const sandbox_state *sandbox);

/* Whether a recorded command comes before the next step, and doing that one. */
bool history_has_command_due(const sandbox_state *sandbox);
void history_replay_command(sandbox_state *sandbox);
/* That command, or NULL. */
const sandbox_command *history_command_due(const sandbox_state *sandbox);

/* Goes to the latest snapshot at or before a step, unless the sandbox is between the two already. Steps and
 * due commands lead the rest of the way. */
bool history_approach(sandbox_state *sandbox, uint64_t step, carom_error *error);
/* Discards what comes after the mark, which must not lie before the present. */
void history_end_at(sandbox_state *sandbox, timeline_mark end);

/* ---- For sandbox.c ---- */

/* Applies a command, and counts it. */
bool history_apply(sandbox_state *sandbox, const sandbox_command *command, carom_error *error);
/* Files the command that has just been applied, as the timeline's last. */
void history_note_command(sandbox_state *sandbox, const sandbox_command *command);
/* Around a step. The first returns what the second needs to number the impacts. */
carom_ledger history_before_step(sandbox_state *sandbox);
void history_after_step(sandbox_state *sandbox, carom_ledger before);
/* The present can no longer be reached by replaying, so the timeline begins here. */
void history_break(sandbox_state *sandbox);

#endif

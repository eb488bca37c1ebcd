/* The undo steps. Each holds the moment on its other side, and the part of the timeline that differs there,
 * so undo and redo are the same exchange. */
#ifndef CAROM_UNDO_H
#define CAROM_UNDO_H

#include "timeline.h"

enum {
    UNDO_MOST_STEPS = 200,
    UNDO_MOST_BYTES = 96 << 20
};

typedef struct {
    sandbox_state *moment;
    timeline tail;
    bool whole;   /* the two sides share no history, as across a restart */
    uint64_t cut; /* or else they share it up to this sequence number */
} undo_step;

/* Starts as zeros. */
typedef struct {
    undo_step steps[UNDO_MOST_STEPS];
    size_t done; /* those from here on can be redone */
    size_t count;
} undo_stack;

void undo_free(undo_stack *undo);
size_t undo_bytes(const undo_stack *undo);

/* Takes over `before`, and whatever `run` has after it. Nothing can be redone after this. */
void undo_push(undo_stack *undo, sandbox_state *before, timeline *run);
/* The latest step takes over the whole of `run`, which starts afresh at the sandbox's present. */
void undo_take_timeline(undo_stack *undo, timeline *run, const sandbox_state *sandbox);
/* The timeline now begins at `sequence`. The steps that lead to before it stay, without their history. */
void undo_forget_before(undo_stack *undo, uint64_t sequence);

/* Undoes or redoes a step, which must be there. */
bool undo_cross(undo_stack *undo, bool forward, sandbox_state *sandbox, timeline *run, carom_error *error);

#endif

#include "undo.h"

#include "fail.h"
#include "moment.h"

#include <assert.h>
#include <string.h>

/* For the snapshots of a timeline that is put away. Replaying it takes new ones. */
enum {
    TAIL_SNAPSHOT_BYTES = UNDO_MOST_BYTES / 4
};

static void drop(undo_stack *undo, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        moment_free(undo->steps[i].moment);
        timeline_free(&undo->steps[i].tail);
    }
    memmove(undo->steps + first, undo->steps + end, (undo->count - end) * sizeof *undo->steps);
    undo->count -= end - first;
    undo->done -= first < undo->done ? end - first : 0;
}

void undo_free(undo_stack *undo)
{
    drop(undo, 0, undo->count);
    undo->done = 0;
}

size_t undo_bytes(const undo_stack *undo)
{
    size_t bytes = 0;
    for (size_t i = 0; i < undo->count; i++) {
        bytes += moment_bytes(undo->steps[i].moment) + timeline_bytes(&undo->steps[i].tail);
    }
    return bytes;
}

/* The steps furthest from the present go first. The one that was just used stays, whatever its size. */
static void keep_within_bounds(undo_stack *undo, undo_step *used)
{
    timeline_thin(&used->tail, TAIL_SNAPSHOT_BYTES, used->moment->steps);
    size_t index = (size_t)(used - undo->steps);
    while (undo->count > 1 && undo_bytes(undo) > UNDO_MOST_BYTES) {
        if (2 * index + 1 >= undo->count) {
            drop(undo, 0, 1);
            index--;
        } else {
            drop(undo, undo->count - 1, undo->count);
        }
    }
}

/* Gives up the history of the steps before `end`, back to the last restart. */
static void strip(undo_stack *undo, size_t end)
{
    for (size_t i = end; i-- > 0 && !undo->steps[i].whole;) {
        timeline_free(&undo->steps[i].tail);
        undo->steps[i].tail = timeline_empty(undo->steps[i].moment);
        undo->steps[i].whole = true;
    }
}

void undo_push(undo_stack *undo, sandbox_state *before, timeline *run)
{
    drop(undo, undo->done, undo->count);
    if (undo->count == UNDO_MOST_STEPS) {
        drop(undo, 0, 1);
    }
    undo_step *step = &undo->steps[undo->count];
    *step = (undo_step){.moment = before, .tail = timeline_empty(before), .cut = before->sequence};
    undo->done = ++undo->count;
    if (!timeline_exchange(run, &step->tail, step->cut)) {
        timeline_end_at(run, step->tail.end);
        strip(undo, undo->count);
    }
    keep_within_bounds(undo, step);
}

void undo_take_timeline(undo_stack *undo, timeline *run, const sandbox_state *sandbox)
{
    assert(undo->done > 0);
    undo_step *step = &undo->steps[undo->done - 1];
    if (!step->whole && timeline_exchange(run, &step->tail, step->cut)) {
        timeline_free(&step->tail);
        step->tail = *run;
        step->whole = true;
    } else {
        strip(undo, undo->done);
        timeline_free(run);
    }
    *run = timeline_empty(sandbox);
    keep_within_bounds(undo, step);
}

void undo_forget_before(undo_stack *undo, uint64_t sequence)
{
    drop(undo, undo->done, undo->count);
    size_t end = undo->done;
    while (end > 0 && !undo->steps[end - 1].whole && undo->steps[end - 1].cut >= sequence) {
        end--;
    }
    strip(undo, end);
}

bool undo_cross(undo_stack *undo, bool forward, sandbox_state *sandbox, timeline *run, carom_error *error)
{
    assert(forward ? undo->done < undo->count : undo->done > 0);
    undo_step *step = &undo->steps[forward ? undo->done : undo->done - 1];
    /* A copy leaves the engine's working memory behind. */
    sandbox_state *present = moment_keep(sandbox, error);
    if (present == NULL) {
        return false;
    }
    if (step->whole) {
        const timeline other = step->tail;
        step->tail = *run;
        *run = other;
    } else if (!timeline_exchange(run, &step->tail, step->cut)) {
        moment_free(present);
        return fail(error, forward ? _("There is not enough memory to redo.")
                                   : _("There is not enough memory to undo."));
    }
    moment_exchange(sandbox, step->moment);
    moment_free(step->moment);
    step->moment = present;
    undo->done = forward ? undo->done + 1 : undo->done - 1;
    keep_within_bounds(undo, step);
    return true;
}

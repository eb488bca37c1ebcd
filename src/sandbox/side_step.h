/* Work on the world that is under way on another thread, and what was done in the meantime. */
#ifndef CAROM_SIDE_STEP_H
#define CAROM_SIDE_STEP_H

#include "timeline.h"

#include <stdatomic.h>

enum {
    SIDE_STEP_MOST_POSTPONED = 64
};

typedef enum {
    ASIDE_STEP,
    ASIDE_SLIDE,
    ASIDE_PREVIEW /* part of a step, which is only looked at */
} aside_kind;

/* Plain values, so that they can be sent away with the world. */
typedef struct {
    aside_kind kind;
    double seconds; /* of a preview */
    bool done;
    bool moved; /* by the slide */
    carom_error error;
} aside_work;

struct side_step {
    /* The other thread's. Anyone may read `work.kind` and `work.seconds`. */
    aside_work work;
    carom_scene *scene;

    atomic_bool called_off;
    timeline_mark began;
    uint64_t reshuffles; /* the sandbox's, then */
    double age;          /* s of wall time since */
    bool is_void;
    sandbox_command postponed[SIDE_STEP_MOST_POSTPONED];
    size_t postponed_count;
};

/* These accept NULL. The second keeps a command for after the step, or makes the step void. The third makes
 * it void, and has it end within a few milliseconds. */
void side_step_void(side_step *aside);
void side_step_postpone(side_step *aside, const sandbox_command *command);
void side_step_call_off(side_step *aside);

/* Calls a step off once the flag is set, by any thread. */
carom_lookout lookout_for_flag(atomic_bool *flag);
void aside_work_do(aside_work *work, carom_world *world, carom_lookout lookout);

/* For one that is over, and that the sandbox has no use for. */
void side_step_free(side_step *aside);

#endif

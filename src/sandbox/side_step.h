/* Work on the world that is under way on another thread, and what was done in the meantime. */
#ifndef CAROM_SIDE_STEP_H
#define CAROM_SIDE_STEP_H

#include "timeline.h"

enum {
    SIDE_STEP_MOST_POSTPONED = 64
};

typedef enum {
    ASIDE_STEP,
    ASIDE_SLIDE,
    ASIDE_PREVIEW /* part of a step, which is only looked at */
} aside_kind;

struct side_step {
    aside_kind kind;
    double seconds; /* of a preview */

    /* The other thread's. */
    carom_scene *scene;
    bool done;
    bool moved; /* by the slide */
    carom_error error;

    timeline_mark began;
    uint64_t reshuffles; /* the sandbox's, then */
    double age;          /* s of wall time since */
    bool is_void;
    sandbox_command postponed[SIDE_STEP_MOST_POSTPONED];
    size_t postponed_count;
};

/* Both accept NULL. The second keeps a command for after the step, or makes the step void. */
void side_step_void(side_step *aside);
void side_step_postpone(side_step *aside, const sandbox_command *command);

/* For one that is over, and that the sandbox has no use for. */
void side_step_free(void *aside);

#endif

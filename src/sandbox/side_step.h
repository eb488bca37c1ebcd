/* A step or a slide that is under way on another thread, and what was done in the meantime. */
#ifndef CAROM_SIDE_STEP_H
#define CAROM_SIDE_STEP_H

#include "timeline.h"

enum {
    SIDE_STEP_MOST_POSTPONED = 64
};

struct side_step {
    bool is_slide;

    /* The other thread's. */
    carom_scene *scene;
    bool done;
    bool moved; /* by the slide */
    carom_error error;

    timeline_mark began;
    bool is_void;
    sandbox_command postponed[SIDE_STEP_MOST_POSTPONED];
    size_t postponed_count;
};

/* Both accept NULL. The second keeps a command for after the step, or makes the step void. */
void side_step_void(side_step *aside);
void side_step_postpone(side_step *aside, const sandbox_command *command);

#endif

/* A step or a slide that is under way as a job, and what was done to the sandbox in the meantime. */
#ifndef CAROM_ASYNC_STEP_H
#define CAROM_ASYNC_STEP_H

#include "timeline.h"
#include "world_job.h"

enum {
    MOST_POSTPONED = 64
};

struct async_step {
    world_job job;
    carom_scene *scene; /* which has the job's world */
    timeline_mark began;
    uint64_t reshuffles; /* the sandbox's, then */
    double age;          /* s of wall time since */
    bool is_void;        /* its result will be thrown away */
    sandbox_command postponed[MOST_POSTPONED];
    size_t postponed_count;
};

/* These accept NULL. The second keeps a command for after the step, or makes the step void. The third makes
 * it void, and has it end within a few milliseconds. */
void async_step_void(async_step *step);
void async_step_postpone(async_step *step, const sandbox_command *command);
void async_step_cancel(async_step *step);

#endif

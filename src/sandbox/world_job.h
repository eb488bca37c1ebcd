/* A call of the engine that may be slow, as a job. */
#ifndef CAROM_WORLD_JOB_H
#define CAROM_WORLD_JOB_H

#include "job.h"

#include <carom/world.h>

typedef enum {
    WORK_STEP,
    WORK_SLIDE,
    WORK_PREVIEW /* part of a step, which is only looked at */
} work_kind;

typedef struct {
    async_job base;
    work_kind kind;
    double seconds; /* of a preview */
    carom_world *world;
    struct {
        bool done;
        bool moved; /* by a slide */
        carom_error error;
    } result;
} world_job;

/* The world is the job's until that is over. If it fails or is cancelled, the world is fit only to destroy.
 */
void world_job_init(world_job *job, carom_world *world, work_kind kind, double seconds);
bool world_job_succeeded(const world_job *job, carom_error *error);

#endif

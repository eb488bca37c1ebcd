/* Slow work, done without holding up a frame. A job is cut into slices. A queue gives its jobs in turn to an
 * executor: a thread (platform/job_thread.h), a web worker (job_worker.h), or else the frames themselves. */
#ifndef CAROM_JOB_H
#define CAROM_JOB_H

#include <carom/base.h>

#include <stdatomic.h>

#define JOB_FRAME_TIME 0.012 /* s after which a frame starts no more slices of the same work */

/* Wall time in s, which decides when work is done and never what it gives. All zeros, it stands still. */
typedef struct {
    double (*now)(void *context);
    void *context;
} wall_clock;

static inline double wall_clock_now(wall_clock clock)
{
    return clock.now != NULL ? clock.now(clock.context) : 0;
}

/* The first member of a larger struct, which holds all that the slices touch. */
typedef struct async_job {
    /* Does a few milliseconds of the work, on any thread, and says whether that was the last. A slice that
     * cannot be so short polls job_must_stop. */
    bool (*slice)(struct async_job *job);
    /* Called on the queue's own thread once the job is done or cancelled, and may free it. May be NULL. */
    void (*finish)(void *owner, struct async_job *job);
    void *owner;                   /* for `finish` alone */
    const struct job_codec *codec; /* NULL if it cannot go to a web worker */

    atomic_bool cancelled;
    bool (*is_late)(void *context); /* an executor's reason to interrupt a slice, or NULL */
    void *late_context;
    bool lost;      /* its web worker died */
    double seconds; /* of wall time that its slices have taken */
    struct async_job *next;
} async_job;

/* From any thread. It gets no more slices, and is still finished. */
static inline void job_cancel(async_job *job)
{
    job->cancelled = true;
}

/* `job` is an async_job. This fits a carom_lookout. */
bool job_must_stop(void *job);
/* Does slices here, at least one, until `timeout` s have gone by. Returns whether the job is over. */
bool job_run(async_job *job, wall_clock clock, double timeout);

/* Runs one job at a time away from the frames. All zeros where there is none. */
typedef struct {
    bool (*start)(void *context, async_job *job); /* false if it cannot take this job */
    /* Whether the job is over within `timeout` s, which may be INFINITY. It says so only once. */
    bool (*wait)(void *context, double timeout);
    void *context;
} job_executor;

/* Jobs that run in order. Starts as zeros, but for the executor. */
typedef struct {
    job_executor executor;
    async_job *first;
    bool started; /* the executor has the first job, so only `cancelled` and `next` may be touched */
} job_queue;

void job_queue_add(job_queue *queue, async_job *job);
/* Hands the first job to the executor, as the calls below do too. False if it falls to the frames instead. */
bool job_queue_start(job_queue *queue);
/* Gives the first job up to `timeout` s, and finishes it if it is then over. False if it is not. */
bool job_queue_wait(job_queue *queue, wall_clock clock, double timeout);
/* Once a frame. It never waits for the executor. */
void job_queue_advance(job_queue *queue, wall_clock clock);
/* Finishes every job, however long that takes. */
void job_queue_drain(job_queue *queue);

#endif

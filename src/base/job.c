#include "job.h"

#include <assert.h>
#include <math.h>

bool job_must_stop(void *job)
{
    const async_job *self = job;
    return self->cancelled || (self->is_late != NULL && self->is_late(self->late_context));
}

bool job_run(async_job *job, wall_clock clock, double timeout)
{
    const double began = wall_clock_now(clock);
    const double earlier = job->seconds;
    bool over = false;
    double taken = 0;
    while (!over && taken <= timeout) {
        over = job->cancelled || job->slice(job);
        taken = wall_clock_now(clock) - began;
        job->seconds = earlier + taken;
    }
    return over;
}

void job_queue_add(job_queue *queue, async_job *job)
{
    async_job **end = &queue->first;
    for (; *end != NULL; end = &(*end)->next) {
        assert(*end != job);
    }
    job->next = NULL;
    *end = job;
}

bool job_queue_start(job_queue *queue)
{
    const job_executor executor = queue->executor;
    queue->started = queue->started || (queue->first != NULL && executor.start != NULL &&
                                        executor.start(executor.context, queue->first));
    return queue->started;
}

bool job_queue_wait(job_queue *queue, wall_clock clock, double timeout)
{
    async_job *job = queue->first;
    if (job == NULL) {
        return true;
    }
    if (!(job_queue_start(queue) ? queue->executor.wait(queue->executor.context, timeout)
                                 : job_run(job, clock, timeout))) {
        return false;
    }
    queue->first = job->next;
    queue->started = false;
    if (job->finish != NULL) {
        job->finish(job->owner, job);
    }
    return true;
}

void job_queue_advance(job_queue *queue, wall_clock clock)
{
    if (job_queue_wait(queue, clock, job_queue_start(queue) ? 0 : JOB_FRAME_TIME)) {
        job_queue_start(queue);
    }
}

void job_queue_drain(job_queue *queue)
{
    while (queue->first != NULL) {
        job_queue_wait(queue, (wall_clock){0}, INFINITY);
    }
}

#include "job_thread.h"

#include <SDL.h>
#include <assert.h>
#include <math.h>
#include <stdlib.h>

/* As much as a main thread has on Linux. A Mac gives other threads a sixteenth of it. */
enum {
    STACK_BYTES = 8 << 20
};

typedef struct {
    SDL_Thread *thread;
    SDL_sem *started;
    SDL_sem *over;
    async_job *job; /* from its start until it is known to be over */
    atomic_bool closing;
    atomic_int users; /* the last to let go frees it */
} job_thread;

static double seconds_now(void *context)
{
    (void)context;
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

wall_clock system_clock(void)
{
    return (wall_clock){seconds_now, NULL};
}

static void destroy(job_thread *self)
{
    SDL_DestroySemaphore(self->started);
    SDL_DestroySemaphore(self->over);
    free(self);
}

static void release(job_thread *self)
{
    if (--self->users == 0) {
        if (self->job != NULL && self->job->finish != NULL) {
            self->job->finish(NULL, self->job);
        }
        destroy(self);
    }
}

static int SDLCALL serve(void *context)
{
    job_thread *self = context;
    while (SDL_SemWait(self->started) == 0 && !self->closing) {
        job_run(self->job, system_clock(), INFINITY);
        SDL_SemPost(self->over);
    }
    release(self);
    return 0;
}

static bool start(void *context, async_job *job)
{
    job_thread *self = context;
    assert(self->job == NULL);
    self->job = job;
    SDL_SemPost(self->started);
    return true;
}

static bool wait_for(void *context, double timeout)
{
    job_thread *self = context;
    if (SDL_SemWaitTimeout(self->over, timeout < INFINITY ? (Uint32)(1000 * timeout) : SDL_MUTEX_MAXWAIT) !=
        0) {
        return false;
    }
    self->job = NULL;
    return true;
}

job_executor job_thread_open(void)
{
    job_thread *self = malloc(sizeof *self);
    if (self == NULL) {
        return (job_executor){0};
    }
    *self = (job_thread){.started = SDL_CreateSemaphore(0), .over = SDL_CreateSemaphore(0), .users = 2};
    if (self->started == NULL || self->over == NULL ||
        (self->thread = SDL_CreateThreadWithStackSize(serve, "jobs", STACK_BYTES, self)) == NULL) {
        destroy(self);
        return (job_executor){0};
    }
    return (job_executor){start, wait_for, self};
}

void job_thread_close(job_executor executor)
{
    job_thread *self = executor.context;
    if (self == NULL) {
        return;
    }
    self->closing = true;
    SDL_SemPost(self->started);
    if (self->job != NULL) {
        SDL_DetachThread(self->thread);
    } else {
        SDL_WaitThread(self->thread, NULL);
    }
    release(self);
}

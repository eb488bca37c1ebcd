#include "errand.h"

#include <math.h>

/* As much as a main thread has on Linux. A Mac gives other threads a sixteenth of it. */
enum {
    STACK_BYTES = 8 << 20
};

static bool await(SDL_sem *signal, double patience)
{
    return SDL_SemWaitTimeout(signal, patience < INFINITY ? (Uint32)(1000 * patience) : SDL_MUTEX_MAXWAIT) ==
           0;
}

static int SDLCALL serve(void *context)
{
    errand_state *errand = context;
    while (await(errand->begun, INFINITY) && errand->job != NULL) {
        const Uint64 began = SDL_GetPerformanceCounter();
        errand->job(errand->argument);
        errand->seconds =
            (double)(SDL_GetPerformanceCounter() - began) / (double)SDL_GetPerformanceFrequency();
        SDL_SemPost(errand->over);
    }
    return 0;
}

void errand_close(errand_state *errand)
{
    if (errand->thread != NULL) {
        errand->job = NULL;
        SDL_SemPost(errand->begun);
        SDL_WaitThread(errand->thread, NULL);
    }
    SDL_DestroySemaphore(errand->begun);
    SDL_DestroySemaphore(errand->over);
    *errand = (errand_state){0};
}

static bool engage(errand_state *errand)
{
    errand->begun = SDL_CreateSemaphore(0);
    errand->over = SDL_CreateSemaphore(0);
    if (errand->begun != NULL && errand->over != NULL) {
        errand->thread = SDL_CreateThreadWithStackSize(serve, "errand", STACK_BYTES, errand);
    }
    if (errand->thread == NULL) {
        errand_close(errand);
    }
    return errand->thread != NULL;
}

static bool begin(void *context, void (*job)(void *), void *argument)
{
    errand_state *errand = context;
    if (errand->thread == NULL && !engage(errand)) {
        return false;
    }
    errand->job = job;
    errand->argument = argument;
    SDL_SemPost(errand->begun);
    return true;
}

static bool finish(void *context, double patience, double *seconds)
{
    const errand_state *errand = context;
    if (!await(errand->over, patience)) {
        return false;
    }
    *seconds = errand->seconds;
    return true;
}

side_thread errand_thread(errand_state *errand)
{
    return (side_thread){begin, finish, errand};
}

/* Whoever finds the pool taken works alone, which gives the same bits. */
static void run_tasks(void *context, carom_task task, void *job, size_t count)
{
    errand_state *errand = context;
    if (!atomic_exchange(&errand->pool_is_taken, true)) {
        errand->pool->run(errand->pool->context, task, job, count);
        atomic_store(&errand->pool_is_taken, false);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        task(job, i, 0);
    }
}

const carom_threads *errand_share_pool(errand_state *errand, const carom_threads *pool)
{
    errand->pool = pool;
    errand->shared_pool = (carom_threads){run_tasks, errand, pool->count};
    return &errand->shared_pool;
}

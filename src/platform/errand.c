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
    errand_runner *runner = context;
    while (await(runner->begun, INFINITY) && runner->job != NULL) {
        const Uint64 began = SDL_GetPerformanceCounter();
        runner->job(runner->argument);
        runner->seconds =
            (double)(SDL_GetPerformanceCounter() - began) / (double)SDL_GetPerformanceFrequency();
        SDL_SemPost(runner->over);
    }
    return 0;
}

static void dismiss(errand_runner *runner)
{
    if (runner->thread != NULL) {
        runner->job = NULL;
        SDL_SemPost(runner->begun);
        SDL_WaitThread(runner->thread, NULL);
    }
    SDL_DestroySemaphore(runner->begun);
    SDL_DestroySemaphore(runner->over);
    *runner = (errand_runner){0};
}

static bool engage(errand_runner *runner)
{
    runner->begun = SDL_CreateSemaphore(0);
    runner->over = SDL_CreateSemaphore(0);
    if (runner->begun != NULL && runner->over != NULL) {
        runner->thread = SDL_CreateThreadWithStackSize(serve, "errand", STACK_BYTES, runner);
    }
    if (runner->thread == NULL) {
        dismiss(runner);
    }
    return runner->thread != NULL;
}

/* Tidies up after the abandoned jobs that end within `patience` s each. Returns how many do not. */
static size_t tidy_up(errand_state *errand, double patience)
{
    size_t busy = 0;
    for (errand_runner *runner = errand->runners; runner < errand->runners + ERRAND_RUNNERS; runner++) {
        if (runner->tidy != NULL && await(runner->over, patience)) {
            runner->tidy(runner->argument);
            runner->tidy = NULL;
        }
        busy += runner->tidy != NULL;
    }
    return busy;
}

static bool begin(void *context, void (*job)(void *), void *argument)
{
    errand_state *errand = context;
    if (tidy_up(errand, 0) == ERRAND_RUNNERS) {
        return false;
    }
    errand->present = 0;
    while (errand->runners[errand->present].tidy != NULL) {
        errand->present++;
    }
    errand_runner *runner = &errand->runners[errand->present];
    if (runner->thread == NULL && !engage(runner)) {
        return false;
    }
    runner->job = job;
    runner->argument = argument;
    SDL_SemPost(runner->begun);
    return true;
}

static bool finish(void *context, double patience, double *seconds)
{
    errand_state *errand = context;
    const errand_runner *runner = &errand->runners[errand->present];
    if (!await(runner->over, patience)) {
        return false;
    }
    *seconds = runner->seconds;
    return true;
}

static bool abandon(void *context, void (*tidy)(void *))
{
    errand_state *errand = context;
    if (tidy_up(errand, 0) + 1 == ERRAND_RUNNERS && !errand->closing) {
        return false;
    }
    errand->runners[errand->present].tidy = tidy;
    return true;
}

side_thread errand_thread(errand_state *errand)
{
    return (side_thread){begin, finish, errand, abandon};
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

bool errand_is_busy(errand_state *errand)
{
    return tidy_up(errand, 0) > 0;
}

void errand_close(errand_state *errand)
{
    tidy_up(errand, INFINITY);
    for (size_t i = 0; i < ERRAND_RUNNERS; i++) {
        dismiss(&errand->runners[i]);
    }
}

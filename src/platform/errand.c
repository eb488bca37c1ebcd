#include "errand.h"

#include <math.h>

/* As much as a main thread has on Linux. A Mac gives other threads a sixteenth of it. */
enum {
    STACK_BYTES = 8 << 20
};

static int SDLCALL run(void *context)
{
    errand_state *errand = context;
    const Uint64 began = SDL_GetPerformanceCounter();
    errand->job(errand->argument);
    errand->seconds = (double)(SDL_GetPerformanceCounter() - began) / (double)SDL_GetPerformanceFrequency();
    SDL_SemPost(errand->over);
    return 0;
}

static bool begin(void *context, void (*job)(void *), void *argument)
{
    errand_state *errand = context;
    *errand = (errand_state){.over = SDL_CreateSemaphore(0), .job = job, .argument = argument};
    if (errand->over == NULL) {
        return false;
    }
    errand->thread = SDL_CreateThreadWithStackSize(run, "step", STACK_BYTES, errand);
    if (errand->thread == NULL) {
        SDL_DestroySemaphore(errand->over);
    }
    return errand->thread != NULL;
}

static bool finish(void *context, double patience, double *seconds)
{
    errand_state *errand = context;
    if (patience < INFINITY && SDL_SemWaitTimeout(errand->over, (Uint32)(1000 * patience)) != 0) {
        return false;
    }
    SDL_WaitThread(errand->thread, NULL);
    SDL_DestroySemaphore(errand->over);
    errand->thread = NULL;
    *seconds = errand->seconds;
    return true;
}

side_thread errand_thread(errand_state *errand)
{
    return (side_thread){begin, finish, errand};
}

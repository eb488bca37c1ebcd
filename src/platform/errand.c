#include "errand.h"

/* As much as a main thread has on Linux. A Mac gives other threads a sixteenth of it. */
enum {
    STACK_BYTES = 8 << 20
};

static int SDLCALL run(void *context)
{
    errand_state *errand = context;
    const Uint64 began = SDL_GetTicks64();
    errand->job(errand->argument);
    errand->seconds = (double)(SDL_GetTicks64() - began) / 1000;
    SDL_AtomicSet(&errand->over, 1);
    return 0;
}

static bool begin(void *context, void (*job)(void *), void *argument)
{
    errand_state *errand = context;
    *errand = (errand_state){.job = job, .argument = argument};
    errand->thread = SDL_CreateThreadWithStackSize(run, "step", STACK_BYTES, errand);
    return errand->thread != NULL;
}

static bool finish(void *context, bool wait, double *seconds)
{
    errand_state *errand = context;
    if (!wait && SDL_AtomicGet(&errand->over) == 0) {
        return false;
    }
    SDL_WaitThread(errand->thread, NULL);
    errand->thread = NULL;
    *seconds = errand->seconds;
    return true;
}

side_thread errand_thread(errand_state *errand)
{
    return (side_thread){begin, finish, errand};
}

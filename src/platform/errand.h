/* One job at a time, on a thread of its own. A job that is abandoned keeps its thread until it ends. */
#ifndef CAROM_ERRAND_H
#define CAROM_ERRAND_H

#include "playback.h"

#include <SDL.h>
#include <stdatomic.h>

enum {
    ERRAND_RUNNERS = 8
};

typedef struct {
    SDL_Thread *thread; /* or NULL until it is needed */
    SDL_sem *begun;
    SDL_sem *over;
    void (*job)(void *); /* NULL ends the thread */
    void *argument;
    double seconds;       /* that the job took */
    void (*tidy)(void *); /* not NULL while it has a job that was abandoned */
} errand_runner;

/* Starts as zeros. */
typedef struct {
    errand_runner runners[ERRAND_RUNNERS];
    size_t present; /* the runner that has the job */
    bool closing;   /* set it if no more jobs will come, so that the last can always be abandoned */

    const carom_threads *pool;
    carom_threads shared_pool;
    atomic_bool pool_is_taken;
} errand_state;

side_thread errand_thread(errand_state *errand);
/* A pool serves one caller at a time. What this returns serves any number, so jobs must use it instead. */
const carom_threads *errand_share_pool(errand_state *errand, const carom_threads *pool);

/* Whether an abandoned job is still at work. */
bool errand_is_busy(errand_state *errand);
/* Waits for any such, and ends the threads. */
void errand_close(errand_state *errand);

#endif

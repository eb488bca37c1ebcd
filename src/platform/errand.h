/* One job at a time, on a thread of its own. */
#ifndef CAROM_ERRAND_H
#define CAROM_ERRAND_H

#include "playback.h"

#include <SDL.h>
#include <stdatomic.h>

/* Starts as zeros. */
typedef struct {
    SDL_Thread *thread; /* or NULL until it is needed */
    SDL_sem *begun;
    SDL_sem *over;
    void (*job)(void *); /* NULL ends the thread */
    void *argument;
    double seconds; /* that the job took */

    const carom_threads *pool;
    carom_threads shared_pool;
    atomic_bool pool_is_taken;
} errand_state;

side_thread errand_thread(errand_state *errand);
/* A pool serves one caller at a time. What this returns serves any number, so jobs must use it instead. */
const carom_threads *errand_share_pool(errand_state *errand, const carom_threads *pool);
/* Ends the thread, which must have no job. */
void errand_close(errand_state *errand);

#endif

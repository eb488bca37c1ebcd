/* One job at a time, on a thread of its own. */
#ifndef CAROM_ERRAND_H
#define CAROM_ERRAND_H

#include "playback.h"

#include <SDL.h>

/* Starts as zeros. */
typedef struct {
    SDL_Thread *thread;
    SDL_sem *over;
    void (*job)(void *);
    void *argument;
    double seconds; /* that the job took */
} errand_state;

side_thread errand_thread(errand_state *errand);

#endif

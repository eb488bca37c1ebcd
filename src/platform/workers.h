/* A pool of threads to lend to a world. It needs no display and no SDL_Init. */
#ifndef CAROM_WORKERS_H
#define CAROM_WORKERS_H

#include <carom/world.h>

typedef struct workers workers;

/* `count` includes the thread that will call `run`, and is cut to CAROM_MAX_THREADS. 0 means one for each
 * core that this process may use. If the system refuses some, the pool has fewer. NULL for want of memory. */
workers *workers_start(size_t count, carom_error *error);

/* Valid until the pool is stopped. Any thread may call its `run`. One that finds it in use works alone. */
const carom_threads *workers_threads(const workers *pool);

/* Accepts NULL. No `run` may be under way. */
void workers_stop(workers *pool);

#endif

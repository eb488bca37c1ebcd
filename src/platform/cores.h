/* What a thread pool must ask of the system, and SDL does not offer. */
#ifndef CAROM_CORES_H
#define CAROM_CORES_H

#include <stddef.h>

/* At least 1. On Linux it counts only those that the calling thread may run on, as `taskset` sets them. */
size_t cores_usable(void);

/* Lets another thread have this core, if one is waiting. */
void cores_yield(void);

#endif

#include "cores.h"

#include <SDL.h>

#ifndef _WIN32
#include <sched.h>
#endif

size_t cores_usable(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (size_t)CPU_COUNT(&allowed);
    }
#endif
    return (size_t)SDL_GetCPUCount();
}

void cores_yield(void)
{
#ifdef _WIN32
    SDL_Delay(0);
#else
    sched_yield();
#endif
}

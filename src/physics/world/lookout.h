/* Asking the caller whether to give a step up. Call these only where a stage may run out of memory. */
#ifndef CAROM_LOOKOUT_H
#define CAROM_LOOKOUT_H

#include "arena.h"
#include "message.h"
#include "world_state.h"

/* Work is counted in balls, constraints or pairs handled, which take some tens of nanoseconds each. */
#define WORK_BETWEEN_POLLS 4096
#define WORK_OF_A_SEARCH 8

#define CALLED_OFF _("The step was called off.")

static inline bool is_called_off(const carom_world *world)
{
    return world->lookout.calls_off && world->lookout.calls_off(world->lookout.context);
}

static inline void check_cancel(const carom_world *world, arena *memory)
{
    memory->work_since_poll = 0;
    if (is_called_off(world)) {
        arena_give_up(memory);
    }
}

/* For inner loops: it asks only once enough work has been done. */
static inline void poll_cancel(const carom_world *world, arena *memory, size_t work)
{
    memory->work_since_poll += work;
    if (memory->work_since_poll >= WORK_BETWEEN_POLLS) {
        check_cancel(world, memory);
    }
}

#endif

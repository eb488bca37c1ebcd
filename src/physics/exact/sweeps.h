/* A ball's new sweep, and what the neighbour list makes of it. A sweep *lasts* if it goes to the list's
 * horizon. Any other ends within the stage. */
#ifndef CAROM_SWEEPS_H
#define CAROM_SWEEPS_H

#include "step_context.h"
#include "tuning.h"

/* Whether a ball that flies freely is slow enough for a sweep that lasts. */
ALWAYS_INLINE bool sees_the_horizon(const step_context *step, const path *present)
{
    const neighbour_list *list = &step->neighbours;
    const double left = list->horizon - list->start - step->now;
    return list->kept &&
           (rough_length(present->velocity) - step->gravity.y * left) * left < step->look_ahead_distance;
}

ALWAYS_INLINE sweep sweep_ahead(const step_context *step, uint32_t ball, const path *present, double until,
                                bool lasts)
{
    const neighbour_list *list = &step->neighbours;
    return sweep_in_stage(list, present, step->world->balls.items[ball].radius * (1.0 + CONTACT_MARGIN),
                          lasts ? list->horizon - list->start : until);
}

/* Once the hash has the sweep, and `found` what it may touch. Leaves there only what may do so in this stage.
 */
ALWAYS_INLINE void tell_neighbours(step_context *step, part_pair own_and_parted, const sweep *swept,
                                   bool lasts)
{
    neighbour_list *list = &step->neighbours;
    const uint32_t ball = own_and_parted.a;
    if (lasts) {
        neighbours_renew(list, &step->memory, &step->hash, own_and_parted, swept->from, &step->found);
    } else if (list->kept && !list->is_unsettled.items[ball]) {
        list->sweeps.items[ball]++;
        list->is_unsettled.items[ball] = true;
        *arena_push(&step->memory, &list->unsettled) = ball;
    }
}

#endif

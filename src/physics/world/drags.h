/* The walls, arcs, pegs and the edge that the hand is moving. */
#ifndef CAROM_DRAGS_H
#define CAROM_DRAGS_H

#include "world_state.h"

/* NULL unless it is being dragged. */
dragged_part *world_drag_of(const carom_world *world, part which);
void world_end_drag(carom_world *world, part which);
/* After `removed` balls, walls or arcs from `first` on have gone. */
void world_renumber_drags(carom_world *world, part first, size_t removed);

/* The velocity that it is to have if nothing holds it back, in m/s. */
static inline carom_vec2 dragged_velocity(const carom_world *world, part which)
{
    const dragged_part *found = world->drags.count > 0 ? world_drag_of(world, which) : NULL;
    return found ? found->velocity : (carom_vec2){0};
}

#endif

#include "holds.h"

#include "checks.h"

static size_t hold_index(const carom_world *world, size_t ball)
{
    size_t index = 0;
    while (index < world->holds.count && world->holds.items[index].ball != ball) {
        index++;
    }
    return index;
}

bool carom_world_is_held(const carom_world *world, size_t ball)
{
    return hold_index(world, ball) < world->holds.count;
}

bool carom_world_hold(carom_world *world, size_t ball, carom_vec2 target, carom_error *error)
{
    if (!check_free_ball(world, ball, error) ||
        !check_point(target, N_("The hand's target is %.15g m, and must be from %g to %g m."), error)) {
        return false;
    }
    const size_t index = hold_index(world, ball);
    if (!list_reserve(&world->holds, index + 1)) {
        return fail(error, OUT_OF_MEMORY);
    }
    world->contacts_edited |= index == world->holds.count; /* It may have been asleep. */
    world->holds.count += index == world->holds.count;
    world->holds.items[index] = (hold){(uint32_t)ball, target};
    return true;
}

bool world_let_go(carom_world *world, size_t ball)
{
    const size_t index = hold_index(world, ball);
    const bool held = index < world->holds.count;
    list_remove(&world->holds, index, held);
    return held;
}

/* Adding, changing and removing a world's joins. */
#include "census.h"
#include "checks.h"

#include <assert.h>

size_t carom_world_join_count(const carom_world *world)
{
    return world->joins.count;
}

carom_join carom_world_join(const carom_world *world, size_t join)
{
    assert(join < world->joins.count);
    return (carom_join){world->joins.items[join].a, world->joins.items[join].b};
}

bool carom_world_add_join(carom_world *world, carom_join join, carom_error *error)
{
    world_edited(world);
    return check_two_balls(world, join.a, join.b, error) &&
           checked_append(&world->joins, pair_of((uint32_t)join.a, (uint32_t)join.b), error);
}

void carom_world_remove_join(carom_world *world, size_t join)
{
    list_remove(&world->joins, join, 1);
    world_edited(world);
}

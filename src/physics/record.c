/* The log of impacts. */
#include "stage.h"

carom_impact impact_begin(const stage *play, couple pair, mover *const ends[2], carom_vec2 normal)
{
    const carom_settings *settings = &play->world->settings;
    const carom_vec2 point = vec2_add_scaled(ends[0]->path.position, normal, ends[0]->radius);
    return (carom_impact){.time = play->start_time + play->now,
                          .a = pair.a,
                          .b = part_for_caller(pair.b),
                          .point = settings->edges == CAROM_EDGES_WRAP ? wrapped(settings, point) : point,
                          .normal = normal,
                          .velocity_before = {ends[0]->path.velocity, ends[1]->path.velocity},
                          .spin_before = {ends[0]->spin, ends[1]->spin}};
}

void impact_finish(stage *play, carom_impact *record, mover *const ends[2])
{
    carom_world *world = play->world;
    if (world->impacts.count >= world->record_impacts) {
        return;
    }
    for (int side = 0; side < 2; side++) {
        record->velocity_after[side] = ends[side]->path.velocity;
        record->spin_after[side] = ends[side]->spin;
    }
    if (!list_reserve(&world->impacts, world->impacts.count + 1)) {
        pool_give_up(&play->memory);
    }
    world->impacts.items[world->impacts.count++] = *record;
}

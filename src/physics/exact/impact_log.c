#include "impact_log.h"

carom_impact impact_begin(const step_context *step, part_pair pair, rigid_body *const ends[2],
                          carom_vec2 normal)
{
    const carom_settings *settings = &step->world->settings;
    const carom_vec2 point = vec2_add_scaled(ends[0]->path.position, normal, ends[0]->radius);
    return (carom_impact){.time = step->start_time + step->now,
                          .a = pair.a,
                          .b = whole_part(pair.b),
                          .point = settings->edges == CAROM_EDGES_WRAP ? wrapped(settings, point) : point,
                          .normal = normal,
                          .velocity_before = {ends[0]->path.velocity, ends[1]->path.velocity},
                          .spin_before = {ends[0]->spin, ends[1]->spin}};
}

void impact_finish(step_context *step, carom_impact *record, rigid_body *const ends[2])
{
    carom_world *world = step->world;
    if (world->impacts.count >= world->record_impacts) {
        return;
    }
    for (int side = 0; side < 2; side++) {
        record->velocity_after[side] = ends[side]->path.velocity;
        record->spin_after[side] = ends[side]->spin;
    }
    if (!list_reserve(&world->impacts, world->impacts.count + 1)) {
        arena_give_up(&step->memory);
    }
    world->impacts.items[world->impacts.count++] = *record;
}

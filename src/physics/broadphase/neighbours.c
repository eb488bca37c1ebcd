#include "neighbours.h"

#include <string.h>

#define FEW_PAIRS 64

void neighbours_open(neighbour_list *list, arena *memory, const spatial_hash *hash, double horizon)
{
    list->kept = true;
    list->start = list->end = 0.0;
    list->horizon = horizon;
    list->pairs.count = list->unsettled.count = 0;
    arena_resize(memory, &list->sweeps, hash->built_count);
    memset(list->sweeps.items, 0, hash->built_count);
    arena_resize(memory, &list->is_unsettled, hash->built_count);
    memset(list->is_unsettled.items, 0, hash->built_count);
}

ALWAYS_INLINE sweep sweep_in_hash(const spatial_hash *hash, uint32_t ball)
{
    const uint32_t slot = hash->places.items[ball];
    const cell_entries *table = &hash->table;
    return slot & LARGE_PROXY ? (sweep){hash->lines.items[ball], hash->radii.items[ball]}
                              : (sweep){{table->x[slot], table->y[slot], table->vx[slot], table->vy[slot]},
                                        table->radius[slot]};
}

/* When two balls' sweeps first touch, or infinity if they will not. What is in doubt touches now. */
static float first_touch(const spatial_hash *hash, part_pair pair, float now)
{
    const sweep a = sweep_in_hash(hash, pair.a);
    const sweep b = sweep_in_hash(hash, pair.b);
    const quad line = a.line - b.line;
    const float touch = a.radius + b.radius;
    if (hash->period.x > 0.0) { /* Another image may be the one. */
        const quad size = quad_size(line);
        if (!(size[0] + size[2] * hash->duration + touch < 0.49 * hash->period.x &&
              size[1] + size[3] * hash->duration + touch < 0.49 * hash->period.y)) {
            return now;
        }
    }
    const float slowness = 1.0F / (line[2] * line[2] + line[3] * line[3] + 1e-30F); /* s^2/m^2 */
    const float nearest = -(line[0] * line[2] + line[1] * line[3]) * slowness;
    const float x = line[0] + line[2] * nearest;
    const float y = line[1] + line[3] * nearest;
    const float depth = touch * touch - (x * x + y * y);
    if (!(slowness > 0.0F)) { /* too fast for a float */
        return now;
    }
    if (depth < 0.0F) {
        return INFINITY;
    }
    const float half = sqrtf(depth * slowness);
    return nearest + half < now ? INFINITY : nearest - half > now ? nearest - half : now;
}

static inline uint8_t sweeps_of(const neighbour_list *list, part which)
{
    return part_is_ball(which) ? list->sweeps.items[which] : 0;
}

static inline bool is_current(const neighbour_list *list, const neighbour_pair *each)
{
    return (each->sweeps[0] == list->sweeps.items[each->pair.a]) &
           (each->sweeps[1] == sweeps_of(list, each->pair.b));
}

/* A chattering ball leaves pairs behind at each impact, which would pile up without end. */
static void make_room(neighbour_list *list, arena *memory)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->pairs.count; i++) {
        list->pairs.items[kept] = list->pairs.items[i];
        kept += is_current(list, &list->pairs.items[i]);
    }
    list->pairs.count = kept;
    arena_reserve(memory, &list->pairs, 2 * kept + FEW_PAIRS);
}

bool neighbours_add(neighbour_list *list, arena *memory, const spatial_hash *hash, part_pair pair, float now)
{
    const float time = part_is_ball(pair.b) ? first_touch(hash, pair, now) : now;
    if (time < INFINITY) {
        if (list->pairs.count == list->pairs.capacity) {
            make_room(list, memory);
        }
        list->pairs.items[list->pairs.count++] =
            (neighbour_pair){pair, time, {sweeps_of(list, pair.a), sweeps_of(list, pair.b)}};
    }
    return time <= 1.000001F * (float)list->end;
}

/* Neither loop has a branch, as pairs fall due too irregularly to predict. */
void neighbours_find_due(neighbour_list *list, arena *memory, pair_list *due)
{
    arena_reserve(memory, due, due->count + list->pairs.count);
    const float end = 1.000001F * (float)list->end;
    neighbour_pair *pairs = list->pairs.items;
    part_pair *found = due->items + due->count;
    size_t count = 0;
#pragma GCC unroll 4
    for (uint32_t i = 0, listed = (uint32_t)list->pairs.count; i < listed; i++) {
        found[count].a = i;
        count += pairs[i].time <= end;
    }
    static const float NEXT_DUE[] = {INFINITY, 0.0F};
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        neighbour_pair *each = &pairs[found[i].a];
        const bool current = is_current(list, each);
        each->time = NEXT_DUE[current];
        found[kept] = each->pair;
        kept += current;
    }
    due->count += kept;
}

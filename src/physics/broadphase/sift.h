/* Testing one sweep against the hash's cell entries, a vector at a time. For the kernels only. */
#ifndef CAROM_SIFT_H
#define CAROM_SIFT_H

#include "lanes.h"
#include "spatial_hash.h"

#include <string.h>

typedef double four_doubles __attribute__((vector_size(32), aligned(8), may_alias));

/* A ball's position and velocity, as in a sweep. */
static inline quad line_of(const ball_core *ball)
{
    return __builtin_convertvector(*(const four_doubles *)ball, quad);
}

/* A bit for each of the slots from `first` that the sweep comes within reach of. NaN counts as within. */
ALWAYS_INLINE uint32_t near_lanes(const cell_entries *table, uint32_t first, uint32_t end, const sweep *swept)
{
    const lanes x = lanes_load(table->x + first) - swept->line[0];
    const lanes y = lanes_load(table->y + first) - swept->line[1];
    const lanes vx = swept->line[2] - lanes_load(table->vx + first);
    const lanes vy = swept->line[3] - lanes_load(table->vy + first);
    const lanes nearest =
        lanes_lesser(lanes_greater((x * vx + y * vy) / (vx * vx + vy * vy + 1e-30F), lanes_of(swept->from)),
                     lanes_of(swept->until));
    const lanes miss_x = x - vx * nearest;
    const lanes miss_y = y - vy * nearest;
    const lanes touch = lanes_load(table->radius + first) + swept->radius;
    const uint32_t count = end - first < LANES ? end - first : LANES;
    return ~lanes_bits(miss_x * miss_x + miss_y * miss_y > touch * touch) & ((1U << count) - 1U);
}

ALWAYS_INLINE uint32_t near_but(const cell_entries *table, uint32_t first, uint32_t end, const sweep *swept,
                                part_pair except)
{
    lane_mask balls;
    memcpy(&balls, table->ball + first, sizeof balls);
    return near_lanes(table, first, end, swept) &
           ~lanes_bits((balls == (int32_t)except.a) | (balls == (int32_t)except.b));
}

static inline size_t sift_run(const cell_entries *table, const sweep *swept, slot_run run, part_pair except,
                              uint32_t *found)
{
    size_t listed = 0;
    for (uint32_t first = run.first; first < run.end; first += LANES) {
        for (uint32_t near = near_but(table, first, run.end, swept, except); near != 0; near &= near - 1) {
            found[listed++] = table->ball[first + (uint32_t)__builtin_ctz(near)];
        }
    }
    return listed;
}

/* hash_query for a ball's new sweep, with the usual case spelled out: a cell entry that stays near home,
 * clear of the edges, and finds few balls about it. False, with nothing done, for any other. */
ALWAYS_INLINE bool find_near_home(const spatial_hash *hash, arena *memory, const sweep *swept,
                                  part_pair own_and_except, part_list *found)
{
    const uint32_t ball = own_and_except.a;
    const bounds box = bounds_of(swept);
    slot_run runs[2];
    if ((hash->places.items[ball] & LARGE_PROXY) || !is_near_home(hash, hash->homes.items[ball], box) ||
        !bounds_within(box, hash->interior) || !two_runs_near(hash, box, runs)) {
        return false;
    }
    const cell_entries *table = &hash->table;
    const uint32_t near = near_but(table, runs[0].first, runs[0].end, swept, own_and_except) |
                          near_but(table, runs[1].first, runs[1].end, swept, own_and_except) << LANES;
    arena_reserve(memory, found, runs[1].end - runs[0].first);
    found->count = 0;
    for (uint32_t bits = near; bits != 0; bits &= bits - 1) {
        const uint32_t lane = (uint32_t)__builtin_ctz(bits);
        found->items[found->count++] = table->ball[runs[lane / LANES].first + lane % LANES];
    }
    if ((runs[0].end - runs[0].first > LANES) | (runs[1].end - runs[1].first > LANES)) {
        for (int i = 0; i < 2; i++) {
            const slot_run rest = {runs[i].first + LANES, runs[i].end};
            found->count += sift_run(table, swept, rest, own_and_except, found->items + found->count);
        }
    }
    if (proxies_may_touch(&hash->large, hash->homes.items[ball])) {
        proxies_query(&hash->large, memory, box, found);
    }
    return true;
}

/* hash_move and then hash_query. `at_home` is what find_near_home has just said of the sweep. */
ALWAYS_INLINE void move_and_find(spatial_hash *hash, arena *memory, const sweep *swept,
                                 part_pair own_and_except, part_list *found, bool at_home)
{
    if (at_home) {
        write_slot(&hash->table, hash->places.items[own_and_except.a], swept->line, swept->radius);
    } else {
        hash_move(hash, memory, own_and_except.a, swept);
        hash_query(hash, memory, swept, own_and_except, found);
    }
}

#endif

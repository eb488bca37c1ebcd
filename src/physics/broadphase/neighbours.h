/* The neighbour list, which lets one spatial hash serve for many stages of a slow gas.
 *
 * The hash is then built for a stretch of time that ends at its horizon, and its clock starts with the first
 * of those stages. The list has each pair that may touch before the horizon, with the time from which it may.
 * A stage looks only at those that are due, and only a ball that changes course asks the hash again. Like the
 * hash, it errs on the side of finding too much, and so has no effect on any result.
 */
#ifndef CAROM_NEIGHBOURS_H
#define CAROM_NEIGHBOURS_H

#include "spatial_hash.h"

typedef struct {
    part_pair pair;
    float time;        /* s on the hash's clock */
    uint8_t sweeps[2]; /* the two counts when it was listed; it is out of date once they differ */
} neighbour_pair;

typedef struct {
    bool kept;      /* in this stage. If not, the hash is the stage's own. */
    double start;   /* s on the hash's clock, of this stage */
    double end;     /* likewise */
    double horizon; /* likewise */
    LIST(neighbour_pair) pairs;
    LIST(uint8_t) sweeps; /* by ball, counts of them that wrap round */
    index_list unsettled; /* balls whose sweeps end with the stage */
    LIST(bool) is_unsettled;
} neighbour_list;

/* In s, with a little to spare for rounding. */
static inline double horizon_of(size_t stages, double duration)
{
    return 1.0001 * (double)stages * duration;
}

/* Starts an empty list for a hash that has just been built. */
void neighbours_open(neighbour_list *list, arena *memory, const spatial_hash *hash, double horizon);
/* Lists a pair by the sweeps that the hash has for it. True if they may touch between `now`, in s on the
 * hash's clock, and the end of the stage. */
bool neighbours_add(neighbour_list *list, arena *memory, const spatial_hash *hash, part_pair pair, float now);
/* Adds those that may touch in this stage to `due`. */
void neighbours_find_due(neighbour_list *list, arena *memory, pair_list *due);

static inline void neighbours_begin_stage(neighbour_list *list, double duration)
{
    list->start = list->end;
    list->end += duration;
}

/* For a ball whose new sweep goes to the horizon: lists its pairs with what that has `found`, but for one
 * that it has parted from. Leaves in `found` only what it may touch in this stage. */
ALWAYS_INLINE void neighbours_renew(neighbour_list *list, arena *memory, const spatial_hash *hash,
                                    part_pair own_and_parted, float now, part_list *found)
{
    const uint32_t ball = own_and_parted.a;
    list->sweeps.items[ball]++;
    size_t due = 0;
    for (size_t i = 0; i < found->count; i++) {
        const part other = found->items[due] = found->items[i];
        due += other != ball && other != own_and_parted.b &&
               neighbours_add(list, memory, hash, pair_of(ball, other), now);
    }
    found->count = due;
}

/* Encloses a path from its own time to `until`, both of which are s from the start of the stage. */
static inline sweep sweep_in_stage(const neighbour_list *list, const path *route, double radius, double until)
{
    const path later = {route->time + list->start, route->position, route->velocity, route->acceleration};
    return sweep_of(&later, radius, until + list->start);
}

#endif

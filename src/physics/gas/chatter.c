/* In a large, lively gas some balls chatter by chance. Only many that chatter against each other are a crowd,
 * and those must have been near each other. */
#include "tiles.h"
#include "tuning.h"
#include "union_find.h"

/* With more than one ball in this many, the search would cost more than it could save. */
#define RARE 50

static int compare_left_sides(const void *first, const void *second)
{
    const double a = ((const chatter_bounds *)first)->left;
    const double b = ((const chatter_bounds *)second)->left;
    return (a > b) - (a < b);
}

static bool has_large_group(const chatter_bounds *sorted, uint32_t count, uint32_t *parents, uint32_t *sizes)
{
    begin_groups(parents, sizes, count);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t k = i + 1; k < count && sorted[k].left <= sorted[i].right; k++) {
            if (sorted[k].bottom <= sorted[i].top && sorted[i].bottom <= sorted[k].top &&
                join_groups(parents, sizes, i, k) > MOST_EXACT_BODIES) {
                return true;
            }
        }
    }
    return false;
}

bool chatter_may_crowd(chatter_search *search, const tile *areas, size_t tiles)
{
    size_t count = 0;
    for (size_t i = 0; i < tiles; i++) {
        count += areas[i].chattering.count;
    }
    if (count <= MOST_EXACT_BODIES) {
        return false;
    }
    if (count > areas->step->world->balls.count / RARE || !list_reserve(&search->all, count) ||
        !list_reserve(&search->groups, 2 * count)) {
        return true;
    }
    chatter_bounds *next = search->all.items;
    for (size_t i = 0; i < tiles; i++) {
        for (size_t k = 0; k < areas[i].chattering.count; k++) {
            *next++ = areas[i].chattering.items[k];
        }
    }
    sort_items(search->all.items, count, sizeof(chatter_bounds), compare_left_sides);
    return has_large_group(search->all.items, (uint32_t)count, search->groups.items,
                           search->groups.items + count);
}

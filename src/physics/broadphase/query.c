/* Asking the spatial hash. */
#include "hash_kernels.h"

#define MOST_IMAGES 17 /* across wrapped edges, along each axis */

static void sift_runs(const spatial_hash *hash, arena *memory, const sweep *swept, part_pair except,
                      const slot_run *runs, size_t count, part_list *found)
{
    /* Later runs lie in later slots. */
    arena_reserve(memory, found, found->count + (runs[count - 1].end - runs[0].first) + 1);
    found->count += CHOOSE_KERNEL(hash->avx2, sift)(&hash->table, swept, runs, count, except,
                                                    found->items + found->count);
}

static void find_anywhere(const spatial_hash *hash, arena *memory, const sweep *swept, part_pair except,
                          bounds box, part_list *found)
{
    const cell_range range = cells_under(&hash->cells, box);
    const int32_t columns = hash->cells.columns;
    const int32_t first = cell_in_table(range[LEFT], columns);
    const int32_t end = first + range[RIGHT] - range[LEFT] + 1;
    for (int32_t row = range[BOTTOM]; row <= range[TOP]; row++) {
        const uint32_t *starts =
            hash->table.starts + (size_t)cell_in_table(row, hash->cells.rows) * (size_t)columns;
        const slot_run runs[] = {{starts[0], starts[end > columns ? end - columns : 0]},
                                 {starts[first], starts[end < columns ? end : columns]}};
        sift_runs(hash, memory, swept, except, runs + (end <= columns), 1U + (end > columns), found);
    }
}

static void find_image(const spatial_hash *hash, arena *memory, const sweep *swept, part_pair except,
                       bounds box, part_list *found)
{
    slot_run runs[2];
    if (two_runs_near(hash, box, runs)) {
        sift_runs(hash, memory, swept, except, runs, 2, found);
    } else {
        find_anywhere(hash, memory, swept, except, box + OUTWARD * hash->reach, found);
    }
    if (hash->large.proxies.count > 0) {
        proxies_query(&hash->large, memory, box, found);
    }
}

/* A very long wall makes more images than can be tried. Those near the box hold the balls, so they stay. */
static double first_image(double first, double last)
{
    return greater(first, lesser(last - (MOST_IMAGES - 1), -0.5 * (MOST_IMAGES - 1)));
}

static void find_images(const spatial_hash *hash, arena *memory, const sweep *swept, part_pair except,
                        bounds box, part_list *found)
{
    const carom_vec2 last = vec2(floor((hash->extent[RIGHT] - box[LEFT]) / hash->period.x),
                                 floor((hash->extent[TOP] - box[BOTTOM]) / hash->period.y));
    const carom_vec2 first =
        vec2(first_image(ceil((hash->extent[LEFT] - box[RIGHT]) / hash->period.x), last.x),
             first_image(ceil((hash->extent[BOTTOM] - box[TOP]) / hash->period.y), last.y));
    for (int row = 0; row < MOST_IMAGES && first.y + row <= last.y; row++) {
        for (int column = 0; column < MOST_IMAGES && first.x + column <= last.x; column++) {
            const sweep image = hash_image(hash, swept, vec2(first.x + column, first.y + row));
            find_image(hash, memory, &image, except, bounds_of(&image), found);
        }
    }
}

static void find_edges(const spatial_hash *hash, arena *memory, bounds box, part_list *found)
{
    const int sides[] = {[CAROM_SIDE_LEFT] = LEFT,
                         [CAROM_SIDE_RIGHT] = RIGHT,
                         [CAROM_SIDE_FLOOR] = BOTTOM,
                         [CAROM_SIDE_CEILING] = TOP};
    for (size_t i = 0; hash->walled && i <= CAROM_SIDE_CEILING; i++) {
        if (!(box[sides[i]] * OUTWARD[sides[i]] < hash->interior[sides[i]] * OUTWARD[sides[i]])) {
            *arena_push(memory, found) = part_of(CAROM_PART_EDGE, i);
        }
    }
}

void hash_query(const spatial_hash *hash, arena *memory, const sweep *swept, part_pair except,
                part_list *found)
{
    found->count = 0;
    const bounds box = bounds_of(swept);
    const bool inside = bounds_within(box, hash->interior);
    if (!inside && hash->period.x > 0.0) {
        find_images(hash, memory, swept, except, box, found);
        return;
    }
    find_image(hash, memory, swept, except, box, found);
    if (!inside) {
        find_edges(hash, memory, box, found);
    }
}

/* A cell entry lacks only the edges, since each large proxy finds it in turn. */
void hash_query_unpaired(const spatial_hash *hash, arena *memory, uint32_t ball, float until,
                         part_list *found)
{
    const sweep swept = {hash->lines.items[ball], hash->radii.items[ball], 0.0F, until};
    if ((hash->places.items[ball] & LARGE_PROXY) || hash->period.x > 0.0) {
        hash_query(hash, memory, &swept, (part_pair){ball, NO_PART}, found);
        return;
    }
    found->count = 0;
    find_edges(hash, memory, bounds_of(&swept), found);
}

void hash_pair_with_proxies(const spatial_hash *hash, arena *memory, part_list *found, pair_list *pairs)
{
    for (uint32_t ball = 0; ball < hash->built_count; ball++) {
        const uint32_t home = hash->homes.items[ball];
        if (home != NO_HOME && proxies_may_touch(&hash->large, home)) {
            const sweep swept = {hash->lines.items[ball], hash->radii.items[ball], 0.0F, hash->duration};
            found->count = 0;
            proxies_query(&hash->large, memory, bounds_of(&swept), found);
            for (size_t i = 0; i < found->count; i++) {
                *arena_push(memory, pairs) = pair_of(ball, found->items[i]);
            }
        }
    }
}

/* The spatial hash, which answers what a ball may meet during a stage.
 *
 * It works in float and errs on the side of finding too much. Exact arithmetic then decides, so its layout
 * has no effect on any result. Most balls are cell entries: they are sorted into cells, and stay within
 * `reach` of their home cell. Walls, and balls too large or fast for that, are large proxies.
 */
#ifndef CAROM_SPATIAL_HASH_H
#define CAROM_SPATIAL_HASH_H

#include "large_proxies.h"
#include "world_state.h"

/* Sweeps over the whole stage, sorted by cell. Each array has 2 WIDEST vacant places at its end. */
typedef struct {
    float *x, *y, *vx, *vy, *radius;
    uint32_t *ball;
    uint32_t *cell;
    uint32_t *starts; /* by cell, its first slot */
} cell_entries;

typedef struct {
    uint32_t first;
    uint32_t end;
} slot_run;

#define LARGE_PROXY 0x80000000U
#define NO_HOME UINT32_MAX

typedef struct {
    bool avx2; /* which build of the kernels to run */
    const carom_world *world;
    const carom_world
        *threads_of; /* whose threads may help; NULL in a tile, which is a thread's task already */
    float duration;  /* s */
    float reach;     /* m */
    cell_layout cells;
    bool walled;
    bool folded; /* some cell entry lay outside the table */
    cell_entries table;
    uint32_t entry_count;
    size_t built_count;  /* of balls */
    index_list places;   /* by ball: a slot, or LARGE_PROXY and a large proxy's index */
    index_list homes;    /* by ball: row << 16 | column */
    index_list outliers; /* large proxies, and balls that may reach an edge of the box, as it was built */
    proxy_table large;
    carom_vec2 period; /* m; 0 unless the edges wrap */
    bounds interior;   /* in which no edge is near */
    bounds extent;     /* of all that it holds, if the edges wrap */

    LIST(float) fields;
    index_list indices;
    LIST(quad) lines;
    LIST(float) radii;
    LIST(float) circles;
} spatial_hash;

static inline void write_slot(const cell_entries *table, uint32_t slot, quad line, float radius)
{
    table->x[slot] = line[0];
    table->y[slot] = line[1];
    table->vx[slot] = line[2];
    table->vy[slot] = line[3];
    table->radius[slot] = radius;
}

/* Whether a box is within reach of a cell. */
ALWAYS_INLINE bool is_near_home(const spatial_hash *hash, uint32_t home, bounds box)
{
    const float column = (float)(home & 0xFFFFU);
    const float row = (float)(home >> 16);
    const quad cells = (box - OUTWARD * hash->reach - hash->cells.origin) * hash->cells.per_cell;
    return bounds_within(cells, (quad){column, row, column + 1.0F, row + 1.0F});
}

/* The runs of slots that can touch a box, if there are just two. The second may be empty. */
ALWAYS_INLINE bool two_runs_near(const spatial_hash *hash, bounds box, slot_run runs[2])
{
    cell_range range;
    if (!cells_in_table(&hash->cells, box + OUTWARD * hash->reach, &range) ||
        range[TOP] - range[BOTTOM] > 1) {
        return false;
    }
    const uint32_t *lower = hash->table.starts + (size_t)range[BOTTOM] * (size_t)hash->cells.columns;
    const uint32_t *upper = hash->table.starts + (size_t)range[TOP] * (size_t)hash->cells.columns;
    const uint32_t end = lower[range[RIGHT] + 1];
    runs[0] = (slot_run){lower[range[LEFT]], end};
    runs[1] = (slot_run){upper[range[LEFT]] > end ? upper[range[LEFT]] : end, upper[range[RIGHT] + 1]};
    return true;
}

/* Asks ahead for what moving a ball will need. */
ALWAYS_INLINE void fetch_entry(const spatial_hash *hash, uint32_t ball)
{
    __builtin_prefetch(&hash->places.items[ball]);
    __builtin_prefetch(&hash->homes.items[ball]);
}

/* Once that has come: for where the cells about its home begin, and whether a large proxy is near. */
ALWAYS_INLINE void fetch_cells_near(const spatial_hash *hash, uint32_t ball)
{
    const uint32_t home = hash->homes.items[ball];
    if (home != NO_HOME && home >> 16 > 0) {
        const size_t columns = (size_t)hash->cells.columns;
        const uint32_t *start = hash->table.starts + (home >> 16) * columns + (home & 0xFFFFU);
        __builtin_prefetch(start - columns);
        __builtin_prefetch(start);
        __builtin_prefetch(start + columns);
        if (hash->large.proxies.count > 0) {
            __builtin_prefetch(first_node_near(&hash->large, home));
        }
    }
}

/* Once those have: for the slots that a query about a point will read. */
ALWAYS_INLINE void fetch_slots_near(const spatial_hash *hash, carom_vec2 point)
{
    const bounds box = (quad){(float)point.x, (float)point.y, (float)point.x, (float)point.y};
    const cell_entries *table = &hash->table;
    slot_run runs[2];
    if (two_runs_near(hash, box + OUTWARD * (0.9F * hash->reach), runs)) {
#pragma GCC unroll 4
        for (uint32_t i = 0; i < 4; i++) {
            const uint32_t slot = runs[i / 2].first + i % 2 * (WIDEST - 1);
            __builtin_prefetch(table->x + slot);
            __builtin_prefetch(table->y + slot);
            __builtin_prefetch(table->vx + slot);
            __builtin_prefetch(table->vy + slot);
            __builtin_prefetch(table->radius + slot);
            __builtin_prefetch(table->ball + slot);
        }
    }
}

/* A part of a world. The hash knows its balls by their places in `balls`. */
typedef struct {
    const uint32_t *balls; /* NULL for all */
    size_t count;
    bounds box; /* where most of them lie */
} region;

static inline region whole_box(const carom_world *world)
{
    return (region){
        NULL, world->balls.count, {0.0F, 0.0F, (float)world->settings.width, (float)world->settings.height}};
}

/* How much wider than its ball a sweep is. */
typedef struct {
    float radii;
    float metres;
    float seconds;        /* of its own flight, for a ball whose role is ROLE_CROWD */
    const uint8_t *roles; /* or NULL */
} sweep_margin;

/* Takes in the walls, and each ball's present flight. */
void hash_build(spatial_hash *hash, arena *memory, const carom_world *world, region area, double duration,
                sweep_margin margin);
/* The same for a hash of the whole world in which only some balls are out of date. It can then find, but not
 * pair up. Returns the reach that building it afresh would have given. */
float hash_renew(spatial_hash *hash, arena *memory, const carom_world *world, region stale, double duration,
                 sweep_margin margin);
/* Gives a ball a new sweep. The ball after the last may be added this way. */
void hash_move(spatial_hash *hash, arena *memory, uint32_t ball, const sweep *swept);
/* Lists the balls, walls and edges that the sweep may touch. Some may come twice, and the two that are
 * excepted only if they are large proxies. */
void hash_query(const spatial_hash *hash, arena *memory, const sweep *swept, part_pair except,
                part_list *found);

/* The same for what pairing up leaves out of an outlier's sweep until a time, in s, but for a cell
 * entry's walls. */
void hash_query_unpaired(const spatial_hash *hash, arena *memory, uint32_t ball, float until,
                         part_list *found);
/* Prepares for pairing up. */
void hash_draw_circles(spatial_hash *hash, arena *memory);

/* The sweep as it appears `laps` boxes away. */
sweep hash_image(const spatial_hash *hash, const sweep *swept, carom_vec2 laps);

/* Adds each pair of cell entries that may touch. The hash must not be folded. */
void hash_pair_up(spatial_hash *hash, arena *memory, pair_list *pairs);
/* Likewise each pair of a cell entry and a large proxy. `found` is scratch. */
void hash_pair_with_proxies(const spatial_hash *hash, arena *memory, part_list *found, pair_list *pairs);

#endif

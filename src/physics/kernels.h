/* The inner loops. They are compiled once for each vector width, and all widths give the same bits. */
#ifndef CAROM_KERNELS_H
#define CAROM_KERNELS_H

#include "grid.h"

struct spring_block;
struct spring_end;
struct tile;
struct tile_scratch;
struct tile_list;
struct tiling;

/* Fills in the hash's lines, radii and homes for a share of its balls, up to the next multiple of WIDEST.
 * `chosen` lists the balls, or is NULL for all. */
typedef void find_homes_kernel(const grid *hash, const ball_core *balls, const uint32_t *chosen,
                               widening wider, slot_run share);
/* Copies the sweeps of these slots' balls into the table, up to the next multiple of WIDEST. */
typedef void fill_slots_kernel(const grid *hash, slot_run slots);
/* Likewise draws the circles that pairing up needs. */
typedef void draw_circles_kernel(const grid *hash, slot_run slots);
/* Lists the balls in these runs that the sweep may touch, but for two. Returns how many. */
typedef size_t sift_kernel(const residents *table, const sweep *swept, const slot_run *runs, size_t count,
                           couple except, uint32_t *found);
/* Adds each pair of residents that may touch and whose earlier slot is in the run. The hash must not be
 * folded. */
typedef void pair_up_kernel(const grid *hash, pool *memory, slot_run slots, couple_list *pairs);
/* Adds a run of balls to the lists of the tiles whose halos hold them. Each list must have room for them all.
 * Returns their greatest speed along an axis, in m/s, to float's precision. */
typedef float deal_to_tiles_kernel(const struct tiling *tiles, const ball_core *balls, slot_run run,
                                   struct tile_list *lists);
/* False if anything in the tile is not simple. */
typedef bool fly_tile_kernel(struct tile *area, struct tile_scratch *scratch);
/* Moves the springs on by `drift` seconds and adds their forces to `push`. `tick` is the substep, in s. */
typedef void press_springs_kernel(struct spring_block *blocks, size_t count, const quad *motion, quad *push,
                                  float drift, float tick, bool rough);
/* Moves them on by a last `drift` and writes how they end. A known spring still binds across `linger` m. */
typedef void read_springs_kernel(struct spring_block *blocks, size_t count, const quad *motion,
                                 struct spring_end *ends, float drift, float linger);

typedef struct kernel_set {
    find_homes_kernel *find_homes;
    fill_slots_kernel *fill_slots;
    sift_kernel *sift;
    draw_circles_kernel *draw_circles;
    pair_up_kernel *pair_up;
    pair_up_kernel *pair_at_start; /* only those that may touch now; it needs no circles */
    deal_to_tiles_kernel *deal_to_tiles;
    fly_tile_kernel *fly_tile;
    press_springs_kernel *press_springs;
    read_springs_kernel *read_springs;
} kernel_set;

extern const kernel_set kernels_plain;
extern const kernel_set kernels_avx2;

/* The widest that this processor can run. */
const kernel_set *kernels_best(void);

static inline void grid_pair_up(grid *hash, pool *memory, couple_list *pairs)
{
    grid_draw_circles(hash, memory);
    hash->kernels->pair_up(hash, memory, (slot_run){0, hash->resident_count}, pairs);
}

/* In a kernel's file, its name for the width being compiled. */
#ifdef AVX2_BUILD
#define KERNEL(name) name##_avx2
#else
#define KERNEL(name) name##_plain
#endif

find_homes_kernel KERNEL(find_homes);
fill_slots_kernel KERNEL(fill_slots);
sift_kernel KERNEL(sift);
draw_circles_kernel KERNEL(draw_circles);
pair_up_kernel KERNEL(pair_up);
pair_up_kernel KERNEL(pair_at_start);
deal_to_tiles_kernel KERNEL(deal_to_tiles);
fly_tile_kernel KERNEL(fly_tile);
press_springs_kernel KERNEL(press_springs);
read_springs_kernel KERNEL(read_springs);

#endif

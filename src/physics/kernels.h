/* The inner loops. They are compiled once for each vector width, and all widths give the same bits. */
#ifndef CAROM_KERNELS_H
#define CAROM_KERNELS_H

#include "grid.h"

struct spring_block;
struct tile;
struct tile_scratch;

/* Fills in the hash's lines, radii and homes. `chosen` lists the balls, or is NULL for all. */
typedef void find_homes_kernel(grid *hash, const ball_core *balls, const uint32_t *chosen, widening wider);
/* Lists the balls in these runs that the sweep may touch, but for two. Returns how many. */
typedef size_t sift_kernel(const residents *table, const sweep *swept, const slot_run *runs, size_t count,
                           couple except, uint32_t *found);
/* Prepares for pairing up. */
typedef void draw_circles_kernel(grid *hash, pool *memory);
/* Adds each pair of residents that may touch and whose earlier slot is in the run. The hash must not be
 * folded. */
typedef void pair_up_kernel(const grid *hash, pool *memory, slot_run slots, couple_list *pairs);
/* False if anything in the tile is not simple. */
typedef bool fly_tile_kernel(struct tile *area, struct tile_scratch *scratch);
/* Moves the springs on by `drift` seconds and adds their forces to `push`. `tick` is the substep, in s. */
typedef void press_springs_kernel(struct spring_block *blocks, size_t count, const quad *motion, quad *push,
                                  float drift, float tick);

typedef struct kernel_set {
    find_homes_kernel *find_homes;
    sift_kernel *sift;
    draw_circles_kernel *draw_circles;
    pair_up_kernel *pair_up;
    fly_tile_kernel *fly_tile;
    press_springs_kernel *press_springs;
} kernel_set;

extern const kernel_set kernels_plain;
extern const kernel_set kernels_avx2;

/* The widest that this processor can run. */
const kernel_set *kernels_best(void);

static inline void grid_pair_up(grid *hash, pool *memory, couple_list *pairs)
{
    hash->kernels->draw_circles(hash, memory);
    hash->kernels->pair_up(hash, memory, (slot_run){0, hash->resident_count}, pairs);
}

/* In a kernel's file, its name for the width being compiled. */
#ifdef AVX2_BUILD
#define KERNEL(name) name##_avx2
#else
#define KERNEL(name) name##_plain
#endif

find_homes_kernel KERNEL(find_homes);
sift_kernel KERNEL(sift);
draw_circles_kernel KERNEL(draw_circles);
pair_up_kernel KERNEL(pair_up);
fly_tile_kernel KERNEL(fly_tile);
press_springs_kernel KERNEL(press_springs);

#endif

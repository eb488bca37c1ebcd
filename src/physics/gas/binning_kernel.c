/* Sorting a gas's balls into tiles. Float is good enough here, as the halo is far wider than it must be. */
#include "sift.h"
#include "tiles.h"

static inline void enter(tile_list *list, uint32_t ball)
{
    list->balls.items[list->balls.count++] = ball;
}

/* The column or row that holds each point, which lies within a halo of the box. */
static inline lane_mask tile_along(lanes metres, double per_tile, int32_t tiles)
{
    const lanes place = lanes_greater(metres * (float)per_tile, lanes_of(0.0F));
    return __builtin_convertvector(lanes_lesser(place, lanes_of((float)(tiles - 1))), lane_mask);
}

float KERNEL(bin_into_tiles)(const tiling *tiles, const ball_core *balls, slot_run run, tile_list *lists)
{
    const tiling plan = *tiles;
    const float halo = (float)plan.halo;
    lanes fastest = {0.0F};
    for (uint32_t first = run.first; first < run.end; first += LANES) {
        const uint32_t count = run.end - first < LANES ? run.end - first : LANES;
        quad lines[LANES] = {{0.0F}};
        if (count == LANES) {
#pragma GCC unroll 8
            for (size_t i = 0; i < LANES; i++) {
                lines[i] = line_of(&balls[first + i]);
            }
        }
        for (size_t i = 0; i < count % LANES; i++) {
            lines[i] = line_of(&balls[first + i]);
        }
        lanes line[4];
        lanes_from_quads(lines, line);
        fastest = lanes_greater(fastest, lanes_greater(lanes_size(line[2]), lanes_size(line[3])));
        const lane_mask left = tile_along(line[0] - halo, plan.per_tile.x, plan.columns);
        const lane_mask bottom = tile_along(line[1] - halo, plan.per_tile.y, plan.rows);
        const lane_mask wide = tile_along(line[0] + halo, plan.per_tile.x, plan.columns) != left;
        const lane_mask high = tile_along(line[1] + halo, plan.per_tile.y, plan.rows) != bottom;
        const lane_mask tile_index = bottom * plan.columns + left;
        if (count == LANES && lanes_bits(wide | high | (tile_index != tile_index[0])) == 0) {
            index_list *list = &lists[tile_index[0]].balls;
            for (uint32_t i = 0; i < LANES; i++) {
                list->items[list->count + i] = first + i;
            }
            list->count += LANES;
            continue;
        }
        for (uint32_t i = 0; i < count; i++) {
            tile_list *list = &lists[tile_index[i]];
            enter(list, first + i);
            if (wide[i]) {
                enter(list + 1, first + i);
            }
            if (high[i]) {
                enter(list + plan.columns, first + i);
                if (wide[i]) {
                    enter(list + plan.columns + 1, first + i);
                }
            }
        }
    }
    float greatest = 0.0F;
    for (int i = 0; i < LANES; i++) {
        greatest = fastest[i] > greatest ? fastest[i] : greatest;
    }
    return greatest;
}

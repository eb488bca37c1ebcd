/* A gas's tiles, and the kernels that work on them. */
#ifndef CAROM_TILES_H
#define CAROM_TILES_H

#include "step_context.h"
#include "tuning.h"

/* How a ball that was struck ends a stage. */
typedef struct {
    carom_vec2 position;
    carom_vec2 velocity;
    double spin;
    double angle;
    uint32_t ball;
} outcome;

/* What one impact adds to the books. */
typedef struct {
    double time; /* s from the start of its stage */
    part_pair pair;
    tally added;
} booking;

typedef struct tiling {
    size_t stages; /* in the forecast */
    int32_t columns;
    int32_t rows;
    carom_vec2 per_tile; /* 1/m */
    double roam;         /* m along an axis that any ball may go */
    double contact;      /* m between two centres that touch, at most */
    double halo;         /* m */
} tiling;

/* The tiles within `margin` of a point. */
static inline cell_range tiles_near(const tiling *tiles, carom_vec2 point, double margin)
{
    const double last_column = tiles->columns - 1;
    const double last_row = tiles->rows - 1;
    return (cell_range){(int32_t)clamped((point.x - margin) * tiles->per_tile.x, 0.0, last_column),
                        (int32_t)clamped((point.y - margin) * tiles->per_tile.y, 0.0, last_row),
                        (int32_t)clamped((point.x + margin) * tiles->per_tile.x, 0.0, last_column),
                        (int32_t)clamped((point.y + margin) * tiles->per_tile.y, 0.0, last_row)};
}

typedef struct tile_list {
    index_list balls;
    char padding[64]; /* so that two threads do not write to one cache line */
} tile_list;

/* In m, all that a chattering ball may have touched in the forecast. */
typedef struct {
    double left;
    double bottom;
    double right;
    double top;
} chatter_bounds;

/* One stage of a tile's forecast. */
typedef struct {
    tally tally; /* of the impacts that have no bookings */
    index_range outcomes;
    index_range bookings;
} tile_stage;

typedef struct tile {
    const step_context *step;
    const tiling *tiles;
    int32_t column;
    int32_t row;
    region area;

    tile_stage *stages;
    LIST(outcome) outcomes;          /* of its own balls */
    LIST(booking) bookings;          /* likewise */
    LIST(chatter_bounds) chattering; /* likewise */
    /* Adds a hash for each band that one of its own struck balls is in, and takes one off for each struck
     * ball in its own band. Over all tiles this comes to 0 if they agree. */
    uint64_t check;
    bool roamed; /* a ball went further than the tiling allows */
    bool simple;
} tile;

/* A ball that has come near something. */
typedef struct {
    body_motion own;
    double excursion; /* m along an axis from its start, at most */
    carom_vec2 start; /* m */
    uint32_t stage;   /* from whose start its path is timed */
    bool free;        /* it is no peg */
    bool owned;       /* by this tile */
    bool struck;      /* in any stage */
} tile_ball;

/* One for each thread. */
typedef struct tile_scratch {
    arena memory;
    index_list balls;
    spatial_hash hash;
    event_queue queue;
    pair_list near_pairs;
    part_list found[2]; /* near each of two balls */
    event_list first_events;
    neighbour_list neighbours;
    LIST(tile_ball *) known; /* by the tile's own numbering; NULL for most */
    LIST(tile_ball *) struck;
    LIST(tile_ball *) struck_in_stage;
} tile_scratch;

/* Memory that is kept from stage to stage. */
typedef struct {
    LIST(chatter_bounds) all;
    index_list groups;
} chatter_search;

/* False only if the general step would make no crowd of the tiles' chattering balls. */
bool chatter_may_crowd(chatter_search *search, const tile *areas, size_t tiles);

/* Adds a run of balls to the lists of the tiles whose halos hold them. Each list must have room for them all.
 * Returns their greatest speed along an axis, in m/s, to float's precision. */
typedef float bin_into_tiles_kernel(const tiling *tiles, const ball_core *balls, slot_run run,
                                    tile_list *lists);
DECLARE_KERNEL(bin_into_tiles);

/* False if anything in the tile is not simple. */
typedef bool fly_tile_kernel(tile *area, tile_scratch *scratch);
DECLARE_KERNEL(fly_tile);

#endif

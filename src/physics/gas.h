/* A short cut for a stage in which balls only fly and bounce two at a time. It gives the same bits as the
 * general step, which takes over if anything else turns up.
 *
 * A large box is cut into tiles, which stay in the cache and can go to threads. Each tile is worked out on
 * its own, with a halo of its neighbours' balls. Errors enter a halo from its outer rim, and seldom get far
 * in one stage. A tile's band is those balls of its halo that could touch one of its own. If all tiles got
 * the same for their bands as the owners did, then together they have the one true answer.
 */
#ifndef CAROM_GAS_H
#define CAROM_GAS_H

#include "stage.h"

/* How a ball that was struck ends the stage. */
typedef struct {
    carom_vec2 position;
    carom_vec2 velocity;
    double spin;
    double angle;
    uint32_t ball;
} outcome;

typedef struct tiling {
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
    char apart[64]; /* so that two threads do not write to one cache line */
} tile_list;

/* In m, all that a rattling ball may have touched in the stage. */
typedef struct {
    double left;
    double bottom;
    double right;
    double top;
} haunt;

typedef struct tile {
    const stage *play;
    const tiling *tiles;
    int32_t column;
    int32_t row;
    region area;

    tally tally;
    LIST(outcome) outcomes; /* of its own balls */
    LIST(haunt) rattlers;   /* likewise */
    /* Adds a hash for each band that one of its own struck balls is in, and takes one off for each struck
     * ball in its own band. Over all tiles this comes to 0 if they agree. */
    uint64_t check;
    bool roamed; /* a ball went further than the tiling allows */
    bool simple;
} tile;

typedef struct {
    flyer own;
    double excursion; /* m along an axis from its start, at most */
    carom_vec2 start; /* m */
} struck_ball;

/* One for each thread. */
typedef struct tile_scratch {
    pool memory;
    index_list balls;
    grid hash;
    event_queue queue;
    couple_list near_pairs;
    part_list found;
    event_list first_events;
    index_list struck_of;     /* by the tile's own numbering; 0 for none */
    LIST(struck_ball) struck; /* the first stands for the edges */
} tile_scratch;

/* Memory that is kept from stage to stage. */
typedef struct {
    LIST(haunt) all;
    index_list groups;
} rattler_search;

/* False only if the general step would make no crowd of the tiles' rattlers. */
bool rattlers_may_crowd(rattler_search *search, const tile *areas, size_t tiles);

/* Takes the world through a stage and returns true, or leaves it as it was. */
bool gas_fly(stage *play, double duration);
void gas_destroy(struct gas *whole);

#endif

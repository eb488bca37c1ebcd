/* The spatial hash: what may a ball meet during a stage?
 *
 * It works in float and errs on the side of finding too much. Exact arithmetic then decides, so its layout
 * has no effect on any result. Most balls are residents: sorted into cells, and never further than `reach`
 * from their own. Walls, and balls too large or fast for that, are guests of every block of cells they cover.
 */
#ifndef CAROM_GRID_H
#define CAROM_GRID_H

#include "cells.h"
#include "state.h"

/* Sweeps over the whole stage, sorted by cell. Each array has 2 WIDEST vacant places at its end. */
typedef struct {
    float *x, *y, *vx, *vy, *radius;
    uint32_t *ball;
    uint32_t *cell;
    uint32_t *starts; /* by cell, its first slot */
} residents;

typedef struct {
    uint32_t first;
    uint32_t end;
} slot_run;

typedef struct {
    bounds box; /* with the book's padding */
    part who;
} guest;

/* One guest in one block. */
typedef struct {
    uint32_t guest;
    uint32_t next; /* 0 ends the list */
} visit;

typedef LIST(part) part_list;
typedef LIST(couple) couple_list;
typedef LIST(uint32_t) index_list;

typedef struct {
    cell_layout blocks;
    float padding;          /* m around each guest, so that a small ball need look in one block only */
    index_list first_visit; /* by block */
    LIST(visit) visits;
    uint32_t spare_visit;
    LIST(guest) guests;
} guest_book;

#define GRID_GUEST 0x80000000U
#define NO_HOME UINT32_MAX

typedef struct {
    const struct kernel_set *kernels;
    const carom_world *world;
    const carom_world *sharer; /* whose threads may help; NULL in a tile, which is a thread's task already */
    float duration;            /* s */
    float reach;               /* m */
    cell_layout cells;
    bool walled;
    bool folded; /* some resident lay outside the table */
    residents table;
    uint32_t resident_count;
    size_t built_count;  /* of balls */
    index_list places;   /* by ball: a slot, or GRID_GUEST and a guest's index */
    index_list homes;    /* by ball: row << 16 | column */
    index_list outliers; /* guests, and balls that may reach an edge of the box, as it was built */
    guest_book book;
    carom_vec2 period; /* m; 0 unless the edges wrap */
    bounds interior;   /* in which no edge is near */
    bounds extent;     /* of all that it holds, if the edges wrap */

    LIST(float) fields;
    index_list indices;
    LIST(quad) lines;
    LIST(float) radii;
    LIST(float) circles;
} grid;

static inline void write_slot(const residents *table, uint32_t slot, quad line, float radius)
{
    table->x[slot] = line[0];
    table->y[slot] = line[1];
    table->vx[slot] = line[2];
    table->vy[slot] = line[3];
    table->radius[slot] = radius;
}

/* Whether a box is within reach of a cell. */
static inline bool is_near_home(const grid *hash, uint32_t home, bounds box)
{
    const float column = (float)(home & 0xFFFFU);
    const float row = (float)(home >> 16);
    const quad cells = (box - OUTWARD * hash->reach - hash->cells.origin) * hash->cells.per_cell;
    return bounds_within(cells, (quad){column, row, column + 1.0F, row + 1.0F});
}

/* The runs of slots that can touch a box, if there are just two. The second may be empty. */
static inline bool two_runs_near(const grid *hash, bounds box, slot_run runs[2])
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
} widening;

/* Takes in the walls, and each ball's present flight. */
void grid_build(grid *hash, pool *memory, const carom_world *world, region area, double duration,
                widening wider);
/* The same for a hash of the whole world in which only some balls are out of date. It can then find, but not
 * pair up. Returns the reach that building it afresh would have given. */
float grid_renew(grid *hash, pool *memory, const carom_world *world, region stale, double duration,
                 widening wider);
/* Gives a ball a new sweep. The ball after the last may be added this way. */
void grid_move(grid *hash, pool *memory, uint32_t ball, const sweep *swept);
/* Lists the balls, walls and edges that the sweep may touch. Some may come twice, and the two that are
 * excepted only if they are guests. */
void grid_find(const grid *hash, pool *memory, const sweep *swept, couple except, part_list *found);

/* The same for what pairing up leaves out of an outlier's sweep until a time, in s, in a box with no walls in
 * it. */
void grid_find_unpaired(const grid *hash, pool *memory, uint32_t ball, float until, part_list *found);
/* Prepares for pairing up. */
void grid_draw_circles(grid *hash, pool *memory);

/* The sweep as it appears `laps` boxes away. */
sweep grid_image(const grid *hash, const sweep *swept, carom_vec2 laps);

/* Puts them in order and drops repeats. */
void sort_parts(part_list *parts);

/* Blocks are this many cells wide and one high. */
#define BLOCK_COLUMNS 2

/* False if no guest can touch a ball that is near this home. */
static inline bool guests_may_visit(const guest_book *book, uint32_t home)
{
    return book->guests.count > 0 && book->first_visit.items[(home >> 16) * (uint32_t)book->blocks.columns +
                                                             (home & 0xFFFFU) / BLOCK_COLUMNS] != 0;
}

void guests_open(guest_book *book, pool *memory, const cell_layout *cells, float padding);
uint32_t guests_add(guest_book *book, pool *memory, part who, bounds box);
void guests_move(guest_book *book, pool *memory, uint32_t index, bounds box);
void guests_find(const guest_book *book, pool *memory, bounds box, part_list *found);

#endif

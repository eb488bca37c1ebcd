/* A plain grid of where the balls stand, for asking about a great many places in a row. It answers as
 * carom_world_has_room does.
 *
 * The engine's spatial hash is made for balls that move: it is sorted in one go, and a ball that comes later
 * is kept aside until the next sort. With that alone, a swarm of a million takes about 1.7 times as long to
 * open, and 15% more memory. */
#ifndef CAROM_OCCUPANCY_GRID_H
#define CAROM_OCCUPANCY_GRID_H

#include <carom/world.h>

typedef struct {
    carom_world *world;
    carom_settings box;
    carom_world *obstacles; /* a world of them alone, or NULL if there are none */
    double radius;          /* m, of a usual ball */
    size_t cells[2];        /* across and up */
    double cells_a_metre[2];
    uint32_t *last_entries; /* for each cell, counted from 1. If it is NULL the world is asked instead. */
    struct grid_entry *entries;
    size_t entry_count;
    size_t most_entries;
} occupancy_grid;

/* For adding `more` balls of about this radius in m. It cannot fail, only be slower. */
occupancy_grid occupancy_grid_create(carom_world *world, size_t more, double radius);
void occupancy_grid_free(occupancy_grid *grid);

bool occupancy_grid_has_room(const occupancy_grid *grid, carom_vec2 centre, double radius);
/* Adds it to the world too, which must change in no other way while the grid is used. */
bool occupancy_grid_add_ball(occupancy_grid *grid, const carom_ball_def *ball, carom_error *error);

/* True only if no overlap is deeper than `depth`, in radii of the smaller ball. False proves nothing. */
bool occupancy_grid_rules_out_overlaps(carom_world *world, double depth);

#endif

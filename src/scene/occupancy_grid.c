#include "occupancy_grid.h"

#include "things.h"
#include "vec2.h"

#include <assert.h>
#include <stdlib.h>

#define ROUNDING 1e-6 /* of a cell */

enum {
    FEWEST_BALLS = 200,   /* that are worth a grid */
    MOST_OBSTACLES = 100, /* with no balls to set its scale, the engine may look at every one */
    ENTRIES_A_BALL = 3
};

/* A usual ball is entered in the cell of its centre, and a larger one in all that its excess reaches. */
typedef struct grid_entry {
    carom_vec2 centre;
    double radius;
    uint32_t earlier; /* in the same cell, counted from 1 */
} grid_entry;

/* Columns or rows. Where the edges wrap, they may run on past the last. */
typedef struct {
    size_t first;
    size_t count;
} cell_run;

static inline cell_run cells_within(const occupancy_grid *grid, size_t axis, double place, double reach)
{
    const double cells = (double)grid->cells[axis];
    const double low = (place - reach) * grid->cells_a_metre[axis] - ROUNDING;
    const double high = (place + reach) * grid->cells_a_metre[axis] + ROUNDING;
    if (low >= 0 && high < cells) {
        return (cell_run){(uint32_t)low, (uint32_t)high - (uint32_t)low + 1};
    }
    if (grid->box.edges == CAROM_EDGES_WRAP) {
        const double first = floor(low) - cells * floor(low / cells);
        return (cell_run){(size_t)clamp(first, 0, cells - 1),
                          (size_t)fmin(floor(high) - floor(low) + 1, cells)};
    }
    const size_t first = (size_t)clamp(low, 0, cells - 1);
    return (cell_run){first, (size_t)clamp(high, 0, cells - 1) - first + 1};
}

static inline uint32_t *cell_at(const occupancy_grid *grid, size_t column, size_t row)
{
    column -= column >= grid->cells[0] ? grid->cells[0] : 0;
    row -= row >= grid->cells[1] ? grid->cells[1] : 0;
    assert(column < grid->cells[0] && row < grid->cells[1]);
    return &grid->last_entries[row * grid->cells[0] + column];
}

void occupancy_grid_free(occupancy_grid *grid)
{
    carom_world_destroy(grid->obstacles);
    free(grid->last_entries);
    free(grid->entries);
    *grid = (occupancy_grid){.world = grid->world};
}

/* A grid that large balls would fill is given up. */
static void enter(occupancy_grid *grid, carom_vec2 centre, double radius)
{
    if (grid->last_entries == NULL) {
        return;
    }
    const double excess = radius > grid->radius ? radius - grid->radius : 0;
    const cell_run columns = cells_within(grid, 0, centre.x, excess);
    const cell_run rows = cells_within(grid, 1, centre.y, excess);
    if (columns.count * rows.count > grid->most_entries - grid->entry_count) {
        occupancy_grid_free(grid);
        return;
    }
    for (size_t row = rows.first; row < rows.first + rows.count; row++) {
        for (size_t column = columns.first; column < columns.first + columns.count; column++) {
            uint32_t *last = cell_at(grid, column, row);
            grid->entries[grid->entry_count++] = (grid_entry){centre, radius, *last};
            *last = (uint32_t)grid->entry_count;
        }
    }
}

/* False for want of memory, or if there are too many. */
static bool copy_obstacles(occupancy_grid *grid)
{
    size_t copied = 0;
    bool done = true;
    for (thing_kind kind = FIRST_LISTED_KIND; kind < THING_KINDS; kind++) {
        for (size_t i = 0; done && thing_is_obstacle(kind) && i < thing_count(grid->world, kind); i++) {
            grid->obstacles =
                grid->obstacles != NULL ? grid->obstacles : carom_world_create(&grid->box, NULL);
            done = grid->obstacles != NULL && ++copied <= MOST_OBSTACLES &&
                   thing_add(grid->obstacles, thing_get(grid->world, (scene_thing){kind, i}), NULL);
        }
    }
    return done;
}

/* With no ball entered yet, and about a cell for each that will be. */
static occupancy_grid empty_grid(carom_world *world, size_t balls, double radius)
{
    occupancy_grid grid = {.world = world, .box = *carom_world_settings(world), .radius = radius};
    if (balls < FEWEST_BALLS) {
        return grid;
    }
    const double most = (double)balls;
    const double side = sqrt(grid.box.width * grid.box.height / most);
    grid.cells[1] = grid.box.track ? 1 : (size_t)clamp(grid.box.height / side, 1, most);
    grid.cells[0] = balls / grid.cells[1];
    grid.cells_a_metre[0] = (double)grid.cells[0] / grid.box.width;
    grid.cells_a_metre[1] = (double)grid.cells[1] / grid.box.height;
    grid.most_entries = ENTRIES_A_BALL * balls;
    grid.last_entries = calloc(balls, sizeof *grid.last_entries);
    grid.entries = malloc(grid.most_entries * sizeof *grid.entries);
    if (grid.last_entries == NULL || grid.entries == NULL || !copy_obstacles(&grid)) {
        occupancy_grid_free(&grid);
    }
    return grid;
}

occupancy_grid occupancy_grid_create(carom_world *world, size_t more, double radius)
{
    const size_t count = carom_world_ball_count(world);
    occupancy_grid grid = empty_grid(world, count + more, radius);
    for (size_t i = 0; grid.last_entries != NULL && i < count; i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        enter(&grid, ball.position, ball.radius);
    }
    return grid;
}

/* The arithmetic is the engine's, so that a swarm's places do not depend on who is asked. */
static inline bool overlaps(const carom_settings *box, const grid_entry *other, carom_vec2 centre,
                            double radius, double depth)
{
    carom_vec2 way = vec2_sub(other->centre, centre);
    if (box->edges == CAROM_EDGES_WRAP) {
        way.x -= box->width * floor(way.x / box->width + 0.5);
        way.y -= box->height * floor(way.y / box->height + 0.5);
    }
    const double smaller = radius < other->radius ? radius : other->radius;
    return radius + other->radius - vec2_length(way) > depth * smaller;
}

static bool is_clear_of_balls(const occupancy_grid *grid, carom_vec2 centre, double radius, double depth)
{
    const cell_run columns = cells_within(grid, 0, centre.x, radius + grid->radius);
    const cell_run rows = cells_within(grid, 1, centre.y, radius + grid->radius);
    for (size_t row = rows.first; row < rows.first + rows.count; row++) {
        for (size_t column = columns.first; column < columns.first + columns.count; column++) {
            for (uint32_t at = *cell_at(grid, column, row); at != 0; at = grid->entries[at - 1].earlier) {
                if (overlaps(&grid->box, &grid->entries[at - 1], centre, radius, depth)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static bool is_clear_of_obstacles(const occupancy_grid *grid, carom_vec2 centre, double radius)
{
    const double margin = grid->box.edges == CAROM_EDGES_WRAP ? 0 : radius;
    return centre.x >= margin && centre.x <= grid->box.width - margin && centre.y >= margin &&
           centre.y <= grid->box.height - margin &&
           (grid->obstacles == NULL || carom_world_has_room(grid->obstacles, centre, radius));
}

bool occupancy_grid_has_room(const occupancy_grid *grid, carom_vec2 centre, double radius)
{
    return grid->last_entries == NULL
               ? carom_world_has_room(grid->world, centre, radius)
               : is_clear_of_balls(grid, centre, radius, 0) && is_clear_of_obstacles(grid, centre, radius);
}

bool occupancy_grid_add_ball(occupancy_grid *grid, const carom_ball_def *ball, carom_error *error)
{
    if (!carom_world_add_ball(grid->world, ball, error)) {
        return false;
    }
    enter(grid, ball->position, ball->radius);
    return true;
}

/* The largest radius that is not far above the mean. */
static double usual_radius(const carom_world *world)
{
    const size_t count = carom_world_ball_count(world);
    double sum = 0;
    double largest = 0;
    for (size_t i = 0; i < count; i++) {
        const double radius = carom_world_ball(world, i).radius;
        sum += radius;
        largest = radius > largest ? radius : largest;
    }
    return fmin(largest, 2 * sum / fmax(1, (double)count));
}

bool occupancy_grid_rules_out_overlaps(carom_world *world, double depth)
{
    const size_t count = carom_world_ball_count(world);
    occupancy_grid grid = empty_grid(world, count, usual_radius(world));
    const bool unwalled = grid.box.edges != CAROM_EDGES_WALLS && grid.obstacles == NULL;
    /* Pegs come first, as they may overlap each other and the walls. */
    for (size_t i = 0; grid.last_entries != NULL && i < 2 * count; i++) {
        const carom_ball_def ball = carom_world_ball(world, i < count ? i : i - count);
        if (ball.fixed != (i < count)) {
            continue;
        }
        if (ball.fixed ||
            (is_clear_of_balls(&grid, ball.position, ball.radius, depth) &&
             (unwalled || is_clear_of_obstacles(&grid, ball.position, (1 - depth) * ball.radius)))) {
            enter(&grid, ball.position, ball.radius);
        } else {
            occupancy_grid_free(&grid);
        }
    }
    const bool clear = grid.last_entries != NULL;
    occupancy_grid_free(&grid);
    return clear;
}

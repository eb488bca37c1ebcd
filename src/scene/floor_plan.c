#include "floor_plan.h"

#include "vec2.h"

#include <stdlib.h>

#define ROUNDING 1e-6 /* of a cell */

enum {
    FEWEST_BALLS = 200, /* that are worth a plan */
    MOST_WALLS = 100,   /* with no balls to set its scale, the engine may look at every wall */
    MARKS_A_BALL = 3
};

/* A usual ball is marked in the cell of its centre, and a larger one in all that its excess reaches. */
typedef struct floor_mark {
    carom_vec2 centre;
    double radius;
    uint32_t earlier; /* in the same cell, counted from 1 */
} floor_mark;

/* Columns or rows. Where the edges wrap, they may run on past the last. */
typedef struct {
    size_t first;
    size_t count;
} cell_run;

static inline cell_run cells_within(const floor_plan *plan, size_t axis, double place, double reach)
{
    const double cells = (double)plan->cells[axis];
    const double low = (place - reach) * plan->cells_a_metre[axis] - ROUNDING;
    const double high = (place + reach) * plan->cells_a_metre[axis] + ROUNDING;
    if (low >= 0 && high < cells) {
        return (cell_run){(uint32_t)low, (uint32_t)high - (uint32_t)low + 1};
    }
    if (plan->box.edges == CAROM_EDGES_WRAP) {
        const double first = floor(low) - cells * floor(low / cells);
        return (cell_run){(size_t)clamp(first, 0, cells - 1),
                          (size_t)fmin(floor(high) - floor(low) + 1, cells)};
    }
    const size_t first = (size_t)clamp(low, 0, cells - 1);
    return (cell_run){first, (size_t)clamp(high, 0, cells - 1) - first + 1};
}

static inline uint32_t *cell_at(const floor_plan *plan, size_t column, size_t row)
{
    column -= column >= plan->cells[0] ? plan->cells[0] : 0;
    row -= row >= plan->cells[1] ? plan->cells[1] : 0;
    return &plan->last_marks[row * plan->cells[0] + column];
}

void floor_plan_free(floor_plan *plan)
{
    carom_world_destroy(plan->walls);
    free(plan->last_marks);
    free(plan->marks);
    *plan = (floor_plan){.world = plan->world};
}

/* A plan that large balls would fill is given up. */
static void mark(floor_plan *plan, carom_vec2 centre, double radius)
{
    if (plan->last_marks == NULL) {
        return;
    }
    const double excess = radius > plan->radius ? radius - plan->radius : 0;
    const cell_run columns = cells_within(plan, 0, centre.x, excess);
    const cell_run rows = cells_within(plan, 1, centre.y, excess);
    if (columns.count * rows.count > plan->most_marks - plan->mark_count) {
        floor_plan_free(plan);
        return;
    }
    for (size_t row = rows.first; row < rows.first + rows.count; row++) {
        for (size_t column = columns.first; column < columns.first + columns.count; column++) {
            uint32_t *last = cell_at(plan, column, row);
            plan->marks[plan->mark_count++] = (floor_mark){centre, radius, *last};
            *last = (uint32_t)plan->mark_count;
        }
    }
}

static bool copy_walls(floor_plan *plan)
{
    const size_t count = carom_world_wall_count(plan->world);
    bool done = count == 0 || (plan->walls = carom_world_create(&plan->box, NULL)) != NULL;
    for (size_t i = 0; done && i < count; i++) {
        const carom_wall_def wall = carom_world_wall(plan->world, i);
        done = carom_world_add_wall(plan->walls, &wall, NULL);
    }
    return done;
}

/* With no ball marked yet, and about a cell for each that will be. */
static floor_plan rule_cells(carom_world *world, size_t balls, double radius)
{
    floor_plan plan = {.world = world, .box = *carom_world_settings(world), .radius = radius};
    if (balls < FEWEST_BALLS || carom_world_wall_count(world) > MOST_WALLS) {
        return plan;
    }
    const double most = (double)balls;
    const double side = sqrt(plan.box.width * plan.box.height / most);
    plan.cells[1] = plan.box.track ? 1 : (size_t)clamp(plan.box.height / side, 1, most);
    plan.cells[0] = balls / plan.cells[1];
    plan.cells_a_metre[0] = (double)plan.cells[0] / plan.box.width;
    plan.cells_a_metre[1] = (double)plan.cells[1] / plan.box.height;
    plan.most_marks = MARKS_A_BALL * balls;
    plan.last_marks = calloc(balls, sizeof *plan.last_marks);
    plan.marks = malloc(plan.most_marks * sizeof *plan.marks);
    if (plan.last_marks == NULL || plan.marks == NULL || !copy_walls(&plan)) {
        floor_plan_free(&plan);
    }
    return plan;
}

floor_plan floor_plan_draw(carom_world *world, size_t more, double radius)
{
    const size_t count = carom_world_ball_count(world);
    floor_plan plan = rule_cells(world, count + more, radius);
    for (size_t i = 0; plan.last_marks != NULL && i < count; i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        mark(&plan, ball.position, ball.radius);
    }
    return plan;
}

/* The arithmetic is the engine's, so that a swarm's places do not depend on who is asked. */
static inline bool overlaps(const carom_settings *box, const floor_mark *other, carom_vec2 centre,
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

static bool is_clear_of_balls(const floor_plan *plan, carom_vec2 centre, double radius, double depth)
{
    const cell_run columns = cells_within(plan, 0, centre.x, radius + plan->radius);
    const cell_run rows = cells_within(plan, 1, centre.y, radius + plan->radius);
    for (size_t row = rows.first; row < rows.first + rows.count; row++) {
        for (size_t column = columns.first; column < columns.first + columns.count; column++) {
            for (uint32_t at = *cell_at(plan, column, row); at != 0; at = plan->marks[at - 1].earlier) {
                if (overlaps(&plan->box, &plan->marks[at - 1], centre, radius, depth)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static bool is_clear_of_walls(const floor_plan *plan, carom_vec2 centre, double radius)
{
    const double margin = plan->box.edges == CAROM_EDGES_WRAP ? 0 : radius;
    return centre.x >= margin && centre.x <= plan->box.width - margin && centre.y >= margin &&
           centre.y <= plan->box.height - margin &&
           (plan->walls == NULL || carom_world_has_room(plan->walls, centre, radius));
}

bool floor_plan_has_room(const floor_plan *plan, carom_vec2 centre, double radius)
{
    return plan->last_marks == NULL
               ? carom_world_has_room(plan->world, centre, radius)
               : is_clear_of_balls(plan, centre, radius, 0) && is_clear_of_walls(plan, centre, radius);
}

bool floor_plan_add_ball(floor_plan *plan, const carom_ball_def *ball, carom_error *error)
{
    if (!carom_world_add_ball(plan->world, ball, error)) {
        return false;
    }
    mark(plan, ball->position, ball->radius);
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

bool floor_plan_rules_out_overlaps(carom_world *world, double depth)
{
    const size_t count = carom_world_ball_count(world);
    floor_plan plan = rule_cells(world, count, usual_radius(world));
    const bool unwalled = plan.box.edges != CAROM_EDGES_WALLS && plan.walls == NULL;
    /* Pegs come first, as they may overlap each other and the walls. */
    for (size_t i = 0; plan.last_marks != NULL && i < 2 * count; i++) {
        const carom_ball_def ball = carom_world_ball(world, i < count ? i : i - count);
        if (ball.fixed != (i < count)) {
            continue;
        }
        if (ball.fixed ||
            (is_clear_of_balls(&plan, ball.position, ball.radius, depth) &&
             (unwalled || is_clear_of_walls(&plan, ball.position, (1 - depth) * ball.radius)))) {
            mark(&plan, ball.position, ball.radius);
        } else {
            floor_plan_free(&plan);
        }
    }
    const bool clear = plan.last_marks != NULL;
    floor_plan_free(&plan);
    return clear;
}

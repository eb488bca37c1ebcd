#include "placement.h"

#include "angles.h"
#include "fail.h"
#include "lattice.h"
#include "vec2.h"

#include <assert.h>
#include <stdlib.h>

#define MOST_TRIES 1000
#define BALLS_A_SLICE 4000
/* Placing at random jams with 55% of a box covered, or 75% of a line, and is slow well before. */
#define RANDOM_BOX_FRACTION 0.42
#define RANDOM_TRACK_FRACTION 0.65
/* Each lattice that is tried is this much finer than the last, until it has too many sites to look at. */
#define FINER 0.85
#define MOST_SITES_A_BALL 8
#define MOST_SPARE_SITES 100000
/* Lets a ball fit a gap of exactly its own size, whichever way that was rounded. */
#define SNUG (1 - 1e-12)

/* Where a ball's centre may be. */
typedef struct {
    carom_vec2 corner;
    carom_vec2 size;
} region;

static bool find_region(const carom_settings *box, double radius, region *centres)
{
    centres->corner = vec2(radius, box->track ? box->track_height : radius);
    centres->size =
        vec2(fmax(0, box->width - 2 * radius), box->track ? 0 : fmax(0, box->height - 2 * radius));
    return 2 * radius * SNUG <= (box->track ? box->width : fmin(box->width, box->height));
}

bool placement_find(const occupancy_grid *occupied, random_source *random, double radius, carom_vec2 *centre)
{
    region centres;
    if (!find_region(carom_world_settings(occupied->world), radius, &centres)) {
        return false;
    }
    for (int i = 0; i < MOST_TRIES; i++) {
        const double x = random_between(random, 0, centres.size.x);
        const double y = random_between(random, 0, centres.size.y);
        const carom_vec2 place = vec2_add(centres.corner, vec2(x, y));
        if (occupancy_grid_has_room(occupied, place, radius * SNUG)) {
            *centre = place;
            return true;
        }
    }
    return false;
}

static carom_ball_def put_at(const carom_world *world, carom_ball_def ball, carom_vec2 centre)
{
    ball.position = centre;
    if (carom_world_settings(world)->track) {
        ball.velocity.y = 0;
    }
    return ball;
}

static double largest_radius(const carom_ball_def *balls, size_t count)
{
    double radius = CAROM_MIN_RADIUS;
    for (size_t i = 0; i < count; i++) {
        radius = fmax(radius, balls[i].radius);
    }
    return radius;
}

static bool are_sparse(const carom_settings *box, const carom_ball_def *balls, size_t count)
{
    double fraction = 0;
    for (size_t i = 0; i < count; i++) {
        const double radius = balls[i].radius;
        fraction += (box->track ? 2 * radius : PI * radius * radius / box->height) / box->width;
    }
    return fraction <= (box->track ? RANDOM_TRACK_FRACTION : RANDOM_BOX_FRACTION);
}

static placement_outcome add_at_random(placement_search *search, carom_world *world, random_source *random,
                                       const carom_ball_def *balls, size_t count)
{
    if (search->placed == 0) {
        if (!are_sparse(carom_world_settings(world), balls, count)) {
            return PLACEMENT_FAILED;
        }
        search->occupied = occupancy_grid_create(world, count, largest_radius(balls, count));
    }
    for (size_t i = 0; i < BALLS_A_SLICE && search->placed < count; i++, search->placed++) {
        carom_ball_def ball = put_at(world, balls[search->placed], vec2(0, 0));
        if (!placement_find(&search->occupied, random, ball.radius, &ball.position) ||
            !occupancy_grid_add_ball(&search->occupied, &ball, NULL)) {
            return PLACEMENT_FAILED;
        }
    }
    return search->placed < count ? PLACEMENT_UNDER_WAY : PLACEMENT_DONE;
}

/* Fills `places` with up to `count` of the free sites, each as likely as any other. Returns how many are
 * free.
 */
static size_t choose_sites(carom_world *world, random_source *random, const lattice *grid, carom_vec2 corner,
                           double radius, carom_vec2 *places, size_t count)
{
    const size_t sites = (size_t)lattice_site_count(grid);
    occupancy_grid occupied = occupancy_grid_create(world, count, radius);
    size_t found = 0;
    for (size_t site = 0; site < sites; site++) {
        const carom_vec2 place = vec2_add(corner, lattice_site(grid, site));
        if (!occupancy_grid_has_room(&occupied, place, radius * SNUG)) {
            continue;
        }
        /* A shuffle built up one place at a time, of which only the first `count` places are kept. */
        const size_t slot = random_below(random, (uint32_t)found + 1);
        if (found < count && slot < found) {
            places[found] = places[slot];
        }
        if (slot < count) {
            places[slot] = place;
        }
        found++;
    }
    occupancy_grid_free(&occupied);
    return found;
}

/* Tries ever finer lattices. Returns the most free sites on any; `places` is full if that reaches `count`. */
static size_t find_sites(carom_world *world, random_source *random, double radius, carom_vec2 *places,
                         size_t count)
{
    region centres;
    if (!find_region(carom_world_settings(world), radius, &centres)) {
        return 0;
    }
    size_t most = 0;
    double distance = fmax(centres.size.x, centres.size.y);
    for (bool finest = false; !finest && most < count;) {
        distance = fmax(2 * radius, distance * FINER);
        finest = distance == 2 * radius;
        const lattice grid = lattice_fit(centres.size, distance);
        const double sites = lattice_site_count(&grid);
        if (sites > MOST_SITES_A_BALL * (double)count + MOST_SPARE_SITES) {
            break;
        }
        if (sites >= (double)count || finest) {
            const size_t found = choose_sites(world, random, &grid, centres.corner, radius, places, count);
            most = found > most ? found : most;
        }
    }
    return most;
}

static bool add_on_lattice(carom_world *world, random_source *random, const carom_ball_def *balls,
                           size_t count, carom_error *error)
{
    const double radius = largest_radius(balls, count);
    carom_vec2 *places = calloc(count, sizeof *places);
    if (places == NULL) {
        return fail(error, _("there is not enough memory to place %zu balls"), count);
    }
    const size_t found = find_sites(world, random, radius, places, count);
    bool done =
        found >= count ||
        fail(error, _("there is no room for a count of %zu with a radius of %g m; places were found for %zu"),
             count, radius, found);
    for (size_t i = 0; i < count && done; i++) {
        const carom_ball_def ball = put_at(world, balls[i], places[i]);
        done = carom_world_add_ball(world, &ball, error);
    }
    free(places);
    return done;
}

static void keep_first(carom_world *world, size_t count)
{
    if (carom_world_ball_count(world) > count) {
        carom_world_remove_balls(world, count, carom_world_ball_count(world) - count);
    }
}

placement_outcome placement_add_slice(placement_search *search, carom_world *world, random_source *random,
                                      const carom_ball_def *balls, size_t count, carom_error *error)
{
    if (count == 0) {
        return PLACEMENT_DONE;
    }
    assert(search->placed < count && search->placed <= carom_world_ball_count(world));
    const size_t before = carom_world_ball_count(world) - search->placed;
    const placement_outcome outcome = add_at_random(search, world, random, balls, count);
    if (outcome != PLACEMENT_UNDER_WAY) {
        occupancy_grid_free(&search->occupied);
        *search = (placement_search){0};
    }
    if (outcome != PLACEMENT_FAILED) {
        return outcome;
    }
    keep_first(world, before);
    if (add_on_lattice(world, random, balls, count, error)) {
        return PLACEMENT_DONE;
    }
    keep_first(world, before);
    return PLACEMENT_FAILED;
}

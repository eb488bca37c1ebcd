#include "population.h"

#include "angles.h"
#include "fail.h"
#include "placement.h"
#include "vec2.h"

#define USUAL_COVER 0.2
#define USUAL_TRACK_COVER 0.6
#define LARGEST_SIZE_RATIO 2.5
/* Balls grow over several frames, so that each overlap is shallow enough to be eased apart. */
#define GROWTH_A_FRAME 1.12
#define SQUEEZE_A_FRAME 0.85
#define USUAL_CROSSING 4.0 /* s */
#define FAR_APART 3.0      /* the ratio of two speeds */

enum {
    NEW_BALLS_A_FRAME = 4000,
    FEWEST_IN_A_GAS = 30
};

static double mean_radius(const ball_population *population)
{
    return vec2_length(vec2(population->full_radius[0], population->full_radius[1])) / sqrt(2);
}

/* The share of the box's area, or of the track's length, that `count` balls of full size take. */
static double cover_of(const ball_population *population, const carom_settings *box, size_t count)
{
    const double radius = mean_radius(population);
    return (double)count * (box->track ? 2 * radius / population->width
                                       : PI * radius * radius / (population->width * box->height));
}

static double wanted_scale(const ball_population *population, const carom_world *world)
{
    const carom_settings *box = carom_world_settings(world);
    const double allowed = box->track ? population->track_cover : population->cover;
    const double cover = cover_of(population, box, population->wanted);
    const double room = cover > allowed ? allowed / cover : 1;
    return population->squeeze * (box->track ? room : sqrt(room));
}

ball_population population_of(const carom_world *world)
{
    const carom_settings *box = carom_world_settings(world);
    ball_population found = {.scale = 1, .squeeze = 1, .same_size = true, .width = box->width, .random = {1}};
    found.kinds[0] = carom_ball_def_default();
    found.kinds[0].radius = fmax(fmin(box->width, box->height) / 20, CAROM_MIN_RADIUS);
    found.kinds[1] = found.kinds[0];
    double lightest = CAROM_MAX_MASS;
    double heaviest = 0;
    double speeds_squared = 0;
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        if (ball.fixed) {
            continue;
        }
        if (found.count == 0) {
            found.kinds[1] = ball;
        }
        found.mixed |= found.count >= 2 && ball.mass != found.kinds[found.count % 2].mass;
        found.same_size &= ball.radius == found.kinds[1].radius;
        found.kinds[found.count++ % 2] = ball;
        lightest = fmin(lightest, ball.mass);
        heaviest = fmax(heaviest, ball.mass);
        speeds_squared += vec2_dot(ball.velocity, ball.velocity);
    }
    for (size_t kind = 0; kind < 2; kind++) { /* A new ball has its kind's look, and a name of its own. */
        const carom_look look = carom_ball_look(&found.kinds[kind]);
        found.kinds[kind].tag = 0;
        carom_ball_set_look(&found.kinds[kind], look);
    }
    found.wanted = found.count;
    found.ratio = found.kinds[0].mass / found.kinds[1].mass;
    /* Equal balls say nothing of what the scene's author meant, but a cradle only works while they touch. */
    found.same_size &= heaviest > lightest || carom_world_rod_count(world) > 0;
    found.middle_mass = sqrt(lightest * heaviest);
    found.speed = found.count > 0 ? sqrt(speeds_squared / (double)found.count) : 0;
    found.full_radius[0] = found.kinds[0].radius;
    found.full_radius[1] = found.kinds[1].radius;
    /* A little over, so that rounding never shrinks a scene's own balls. */
    const double cover = 1.001 * cover_of(&found, box, found.count);
    found.cover = fmax(USUAL_COVER, box->track ? 0 : cover);
    found.track_cover = fmax(USUAL_TRACK_COVER, box->track ? cover : 0);
    return found;
}

void population_recount(ball_population *population, const carom_world *world)
{
    const ball_population was = *population;
    *population = population_of(world);
    population->random = was.random;
    population->speed = was.speed;
    population->same_size &= was.same_size;
    if (was.scale == 1 || population->count == 0) {
        return;
    }
    /* The balls were shrunk to fit, and grow again once there are fewer. */
    for (size_t kind = 0; kind < 2; kind++) {
        population->kinds[kind].radius = was.kinds[kind].radius;
        population->full_radius[kind] = was.full_radius[kind];
    }
    population->cover = was.cover;
    population->track_cover = was.track_cover;
    population->scale = was.scale;
    population->squeeze = was.scale / wanted_scale(population, world);
}

double population_usual_speed(const ball_population *population, const carom_world *world)
{
    const carom_settings *box = carom_world_settings(world);
    return population->speed > 0 ? population->speed : fmax(box->width, box->height) / USUAL_CROSSING;
}

double population_typical_speed(const ball_population *population, const carom_world *world)
{
    const carom_settings *box = carom_world_settings(world);
    const double speed = population_usual_speed(population, world) * population->scale;
    return sqrt(speed * speed + (box->track ? 0 : box->gravity * box->height / 3));
}

void population_match_speed(ball_population *population, const carom_world *world)
{
    const double speed = population_of(world).speed / population->scale;
    const double usual = population_usual_speed(population, world);
    if (speed > 0) {
        population->speed = speed > usual / FAR_APART && speed < usual * FAR_APART ? usual : speed;
    }
}

bool population_want_count(ball_population *population, const carom_world *world, double count,
                           carom_error *error)
{
    if (!(count >= 1 && count <= POPULATION_MOST)) {
        return fail(error, _("There can be 1 to 100,000 balls."));
    }
    if (carom_world_settings(world)->track && count > POPULATION_MOST_ON_TRACK) {
        return fail(error, _("The track holds %d carts at most. Turn it off for more."),
                    POPULATION_MOST_ON_TRACK);
    }
    if ((size_t)count < population->wanted) {
        population->squeeze = 1;
    }
    /* Where nothing moves or falls, a gas would stay frozen. */
    const carom_settings *box = carom_world_settings(world);
    if ((count >= FEWEST_IN_A_GAS || population->count == 0) && count > (double)population->count &&
        box->gravity == 0 && !box->track) {
        population->speed = population_usual_speed(population, world);
    }
    population->wanted = (size_t)count;
    return true;
}

/* The heavier kind is the larger, and the two cover the same area as before. */
static void hint_at_mass(ball_population *population)
{
    const double hint = fmax(1 / LARGEST_SIZE_RATIO, fmin(sqrt(sqrt(population->ratio)), LARGEST_SIZE_RATIO));
    const double size_ratio = population->same_size ? 1 : hint;
    population->full_radius[1] = mean_radius(population) * sqrt(2 / (1 + size_ratio * size_ratio));
    population->full_radius[0] = population->full_radius[1] * size_ratio;
    population->sizes_due = true;
}

bool population_want_ratio(ball_population *population, double ratio, carom_error *error)
{
    const double mass = ratio * population->kinds[1].mass;
    if (!(mass >= CAROM_MIN_MASS && mass <= CAROM_MAX_MASS)) {
        return fail(error, _("That ratio gives a mass of %g kg. A mass can be %g to %g kg."), mass,
                    CAROM_MIN_MASS, CAROM_MAX_MASS);
    }
    population->kinds[0].mass = mass;
    population->ratio = ratio;
    population->mixed = false;
    population->masses_due = true;
    if (!population->same_size) {
        hint_at_mass(population);
    }
    return true;
}

void population_want_same_size(ball_population *population, bool same_size)
{
    population->same_size = same_size;
    hint_at_mass(population);
}

bool population_is_behind(const ball_population *population, const carom_world *world)
{
    return population->count != population->wanted || population->masses_due || population->sizes_due ||
           fabs(wanted_scale(population, world) / population->scale - 1) > 1e-9;
}

void population_trim(ball_population *population, carom_world *world)
{
    size_t end = carom_world_ball_count(world);
    while (population->count > population->wanted) {
        size_t first = end;
        for (; population->count > population->wanted && !carom_world_ball(world, first - 1).fixed; first--) {
            population->count--;
        }
        if (first < end) {
            carom_world_remove_balls(world, first, end - first);
        }
        end = first - 1; /* past a peg */
    }
}

/* Each ball is scaled with its kind, so a scene's odd sizes stay odd. */
static bool reshape(ball_population *population, carom_world *world, double scale, carom_error *error)
{
    const double radii[2] = {population->full_radius[0] * scale, population->full_radius[1] * scale};
    const bool alike = population->same_size && population->sizes_due;
    /* A new size would break a cluster, which a change of mass alone should not do. */
    const bool resize = scale != population->scale || alike || carom_world_join_count(world) == 0;
    size_t seen = 0;
    bool done = true;
    for (size_t i = 0; done && i < carom_world_ball_count(world); i++) {
        carom_ball_def ball = carom_world_ball(world, i);
        if (ball.fixed) {
            continue;
        }
        const size_t kind = seen++ % 2;
        if (resize) {
            const double radius =
                alike ? radii[kind] : ball.radius * (radii[kind] / population->kinds[kind].radius);
            ball.radius = fmax(CAROM_MIN_RADIUS, fmin(radius, CAROM_MAX_RADIUS));
        }
        ball.mass = population->masses_due ? population->kinds[kind].mass : ball.mass;
        done = carom_world_set_ball(world, i, &ball, error);
    }
    for (size_t kind = 0; resize && kind < 2; kind++) {
        population->kinds[kind].radius = radii[kind];
    }
    population->scale = scale;
    population->masses_due = population->sizes_due = false;
    return done;
}

static bool place_balls(ball_population *population, occupancy_grid *occupied, size_t count,
                        carom_error *error)
{
    /* Smaller balls start slower, so that each takes as long to cross its own width and can be followed. */
    const double speed = population->speed * population->scale;
    const bool track = carom_world_settings(occupied->world)->track;
    for (size_t added = 0; added < count; added++) {
        carom_ball_def ball = population->kinds[population->count % 2];
        ball.spin = ball.angle = 0;
        ball.radius = fmax(ball.radius, CAROM_MIN_RADIUS);
        ball.velocity.x = random_bell(&population->random) * (track ? speed : speed / sqrt(2));
        ball.velocity.y = track ? 0 : random_bell(&population->random) * speed / sqrt(2);
        if (!placement_find(occupied, &population->random, ball.radius, &ball.position)) {
            population->squeeze *= SQUEEZE_A_FRAME;
            return ball.radius > CAROM_MIN_RADIUS || fail(error, _("There is no room for another ball."));
        }
        if (!occupancy_grid_add_ball(occupied, &ball, error)) {
            return false;
        }
        population->count++;
    }
    return true;
}

static bool add_balls(ball_population *population, carom_world *world, carom_error *error)
{
    const size_t missing = population->wanted - population->count;
    if (missing == 0) {
        return true;
    }
    const size_t count = missing < NEW_BALLS_A_FRAME ? missing : NEW_BALLS_A_FRAME;
    occupancy_grid occupied =
        occupancy_grid_create(world, count, fmax(population->kinds[0].radius, population->kinds[1].radius));
    const bool done = place_balls(population, &occupied, count, error);
    occupancy_grid_free(&occupied);
    return done;
}

bool population_catch_up(ball_population *population, carom_world *world, carom_error *error)
{
    population_trim(population, world);
    const double scale = fmin(wanted_scale(population, world), population->scale * GROWTH_A_FRAME);
    const bool due = population->masses_due || population->sizes_due || scale != population->scale;
    if ((due && !reshape(population, world, scale, error)) || !add_balls(population, world, error)) {
        population->wanted = population->count;
        population->squeeze = 1;
        return false;
    }
    return true;
}

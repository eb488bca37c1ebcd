#include "swarm.h"

#include "angles.h"
#include "fail.h"
#include "scene_state.h"
#include "vec2.h"

#include <stdlib.h>

/* Where the radius is not given, the swarm covers at most this much of the box or of the track, */
#define BOX_FRACTION 0.2
#define TRACK_FRACTION 0.5
/* and one ball at most this much of the box, which is a radius of 0.1 m in the default box. */
#define BALL_FRACTION (PI * 0.01 / 8)
#define LARGEST_SIZE_RATIO 2.0
#define SHRINK 0.5

/* The larger ball's radius. `mean_size` and `mean_square` are over the swarm, in that radius. */
static double fitting_radius(const carom_settings *box, double count, double mean_size, double mean_square)
{
    const double area = box->width * box->height;
    double radius = sqrt(area * fmin(BALL_FRACTION, BOX_FRACTION / count) / (PI * mean_square));
    radius = fmin(radius, fmin(box->width, box->height) / 4);
    if (box->track) {
        radius = fmin(sqrt(area * BALL_FRACTION / PI), TRACK_FRACTION * box->width / (2 * count * mean_size));
        const double headroom = fmin(box->track_height, box->height - box->track_height);
        radius = headroom > 0 ? fmin(radius, headroom) : radius;
    }
    return fmin(radius, CAROM_MAX_RADIUS);
}

/* Each part of each velocity is drawn from a bell curve, and all are scaled to the speed asked for. */
static void draw_velocities(carom_ball_def *balls, size_t count, double speed, bool track,
                            random_source *random)
{
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        balls[i].velocity.x = random_bell(random);
        balls[i].velocity.y = track ? 0 : random_bell(random);
        squares += vec2_dot(balls[i].velocity, balls[i].velocity);
    }
    const double scale = speed / sqrt(squares / (double)count);
    for (size_t i = 0; i < count; i++) {
        balls[i].velocity = speed > 0 ? vec2_scale(balls[i].velocity, scale) : vec2(0, 0);
    }
}

/* In radii of the larger kind. Size hints at mass, by the fourth root. */
static double size_of_kind(const swarm_record *swarm, size_t kind)
{
    const double hint = fmax(1 / LARGEST_SIZE_RATIO, fmin(LARGEST_SIZE_RATIO, sqrt(sqrt(swarm->mass_ratio))));
    return swarm->radius > 0 ? 1 : fmin(1, kind == 0 ? hint : 1 / hint);
}

static void resize(swarm_placer *placer, const swarm_record *swarm, double radius)
{
    const double radii[2] = {fmax(CAROM_MIN_RADIUS, radius * size_of_kind(swarm, 0)),
                             fmax(CAROM_MIN_RADIUS, radius * size_of_kind(swarm, 1))};
    placer->radius = radius;
    for (size_t i = 0; i < (size_t)swarm->count; i++) {
        placer->balls[i].radius = radii[i % 2];
    }
}

/* All but their places. */
static bool make_balls(swarm_placer *placer, carom_scene *scene, const swarm_record *swarm,
                       carom_error *error)
{
    const size_t count = (size_t)swarm->count;
    const size_t others = carom_world_ball_count(scene->world);
    const double first_mass = swarm->mass * swarm->mass_ratio;
    if (count > CAROM_MAX_BALLS - others) {
        return fail(error, _("swarm.count is %zu; with the other %zu balls it must come to at most %d"),
                    count, others, CAROM_MAX_BALLS);
    }
    if (first_mass < CAROM_MIN_MASS || first_mass > CAROM_MAX_MASS) {
        return fail(error, _("swarm.mass times swarm.mass_ratio is %g; it must be from %s to %s kg"),
                    first_mass, number_write(CAROM_MIN_MASS).text, number_write(CAROM_MAX_MASS).text);
    }
    if (count == 0) {
        return true;
    }
    carom_ball_def ball = carom_ball_def_default();
    ball.inertia = swarm->inertia;
    if (!string_table_number(&scene->materials, swarm->material, &ball.material, error)) {
        return false;
    }
    carom_ball_def *balls = malloc(count * sizeof *balls);
    if (balls == NULL) {
        return fail(error, _("there is not enough memory for a swarm of %zu"), count);
    }
    for (size_t i = 0; i < count; i++) {
        ball.mass = i % 2 == 0 ? first_mass : swarm->mass;
        balls[i] = ball;
    }
    const carom_settings *box = carom_world_settings(scene->world);
    const double sizes[2] = {size_of_kind(swarm, 0), size_of_kind(swarm, 1)};
    *placer = (swarm_placer){balls, .random = {(uint64_t)(int64_t)swarm->seed}};
    draw_velocities(balls, count, swarm->speed, box->track, &placer->random);
    resize(placer, swarm,
           swarm->radius > 0 ? swarm->radius
                             : fitting_radius(box, swarm->count, (sizes[0] + sizes[1]) / 2,
                                              (sizes[0] * sizes[0] + sizes[1] * sizes[1]) / 2));
    return true;
}

placement_outcome swarm_add_slice(swarm_placer *placer, carom_scene *scene, const swarm_record *swarm,
                                  carom_error *error)
{
    if (placer->balls == NULL) {
        return !make_balls(placer, scene, swarm, error) ? PLACEMENT_FAILED
               : placer->balls != NULL                  ? PLACEMENT_UNDER_WAY
                                                        : PLACEMENT_DONE;
    }
    const placement_outcome outcome = placement_add_slice(&placer->search, scene->world, &placer->random,
                                                          placer->balls, (size_t)swarm->count, error);
    if (outcome == PLACEMENT_FAILED && !(swarm->radius > 0) && placer->radius > CAROM_MIN_RADIUS) {
        resize(placer, swarm, placer->radius * SHRINK); /* other things are in the way */
        return PLACEMENT_UNDER_WAY;
    }
    if (outcome == PLACEMENT_FAILED) {
        fail_write(error, _("swarm: %s"), error->message);
    }
    if (outcome != PLACEMENT_UNDER_WAY) {
        free(placer->balls);
        placer->balls = NULL;
    }
    return outcome;
}

void swarm_cancel(swarm_placer *placer)
{
    free(placer->balls);
    occupancy_grid_free(&placer->search.occupied);
}

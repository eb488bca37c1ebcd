#include "bench.h"
#include "random.h"

#include <carom/scene.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define PI 3.141592653589793
#define GAS_RADIUS 0.05
#define GAS_COVER 0.2

/* Puts the balls on a lattice that fills the box, each as far off its site as its neighbours allow. */
static void scatter(bench_scene *scene, double largest_radius, double sigma)
{
    random_source source = {scene->count};
    const size_t columns = (size_t)ceil(sqrt((double)scene->count * scene->width / scene->height));
    const size_t rows = (scene->count + columns - 1) / columns;
    const double pitch_x = scene->width / (double)columns;
    const double pitch_y = scene->height / (double)rows;
    const double jitter = 0.95 * (0.5 * fmin(pitch_x, pitch_y) - largest_radius);
    for (size_t i = 0; i < scene->count; i++) {
        const size_t row = i / columns;
        bench_ball *ball = &scene->balls[i];
        ball->x = ((double)(i % columns) + 0.5) * pitch_x + random_between(&source, -jitter, jitter);
        ball->y = ((double)row + 0.5) * pitch_y + random_between(&source, -jitter, jitter);
        ball->vx = sigma * random_bell(&source);
        ball->vy = sigma * random_bell(&source);
    }
}

bench_scene gas_scene(size_t count)
{
    const double side = sqrt((double)count * PI * GAS_RADIUS * GAS_RADIUS / GAS_COVER);
    bench_scene scene = {.balls = bench_allocate(count, sizeof(bench_ball)),
                         .count = count,
                         .width = side,
                         .height = side,
                         .restitution = 1.0,
                         .steps_a_frame = 1,
                         .untimed_frames = 12,
                         .timed_frames = (int)fmin(fmax(1.2e7 / (double)count, 48.0), 600.0)};
    for (size_t i = 0; i < count; i++) {
        scene.balls[i] = (bench_ball){.radius = GAS_RADIUS, .mass = 1.0};
    }
    scatter(&scene, GAS_RADIUS, 1.0);
    return scene;
}

bench_scene gas_with(size_t count, bench_extra extra)
{
    bench_scene scene = gas_scene(count);
    scene.extra = extra;
    scene.steps_a_frame = 4;
    scene.untimed_frames = extra == WITH_STICKING ? 0 : scene.untimed_frames;
    scene.timed_frames = extra == WITH_STICKING ? FRAMES_A_SECOND / 3 : FRAMES_A_SECOND;
    scene.count = 0;
    for (size_t i = 0; i < count; i++) {
        const bench_ball ball = scene.balls[i];
        if (extra != WITH_A_WALL || fabs(ball.x - 0.5 * scene.width) > ball.radius ||
            fabs(ball.y - 0.5 * scene.height) > 0.5 * WALL_LENGTH + ball.radius) {
            scene.balls[scene.count++] = ball;
        }
    }
    return scene;
}

bench_scene swarm_scene(size_t count)
{
    char text[80];
    const int size =
        snprintf(text, sizeof text, "{\"format\": 1, \"swarm\": {\"count\": %zu, \"mass_ratio\": 3}}", count);
    carom_error error;
    carom_scene *file = carom_scene_parse(text, (size_t)size, "swarm", NULL, &error);
    if (!file) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    const carom_world *world = carom_scene_const_world(file);
    const bench_scene scene = {.balls = bench_allocate(count, sizeof(bench_ball)),
                               .count = count,
                               .width = carom_world_settings(world)->width,
                               .height = carom_world_settings(world)->height,
                               .gravity = 9.81,
                               .restitution = 0.7,
                               .steps_a_frame = 4,
                               .timed_frames = 2 * FRAMES_A_SECOND};
    for (size_t i = 0; i < count; i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        scene.balls[i] = (bench_ball){ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y, 0.0,
                                      ball.radius,     ball.mass};
    }
    carom_scene_destroy(file);
    return scene;
}

bench_scene gas_with_a_giant(size_t count)
{
    bench_scene scene = gas_scene(count);
    const bench_ball giant = {
        0.5 * scene.width, 0.5 * scene.height, 1.0, 0.5, 0.0, 50.0 * GAS_RADIUS, 2500.0};
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (hypot(scene.balls[i].x - giant.x, scene.balls[i].y - giant.y) > giant.radius + GAS_RADIUS) {
            scene.balls[kept++] = scene.balls[i];
        }
    }
    scene.balls[kept] = giant;
    scene.count = kept + 1;
    return scene;
}

bench_scene gas_with_a_bullet(size_t count)
{
    bench_scene scene = gas_scene(count);
    bench_ball *bullet = &scene.balls[count / 2 + (size_t)sqrt((double)count) / 2];
    bullet->vx = 240.0;
    bullet->vy = 180.0;
    scene.untimed_frames = 0;
    return scene;
}

bench_scene pile_scene(size_t count)
{
    const double pitch = 0.126;
    const size_t columns = (size_t)ceil(sqrt(2.0 * (double)count));
    bench_scene scene = {.balls = bench_allocate(count, sizeof(bench_ball)),
                         .count = count,
                         .width = pitch * (double)columns,
                         .height = pitch * (double)columns,
                         .gravity = 9.81,
                         .restitution = 0.3,
                         .friction = 0.3,
                         .steps_a_frame = 4,
                         .timed_frames = 10 * FRAMES_A_SECOND};
    random_source source = {count};
    for (size_t i = 0; i < count; i++) {
        const size_t row = i / columns;
        const double radius = random_between(&source, 0.04, 0.06);
        scene.balls[i] =
            (bench_ball){.x = ((double)(i % columns) + 0.5) * pitch + random_between(&source, -0.003, 0.003),
                         .y = ((double)row + 0.5) * pitch,
                         .radius = radius,
                         .mass = radius * radius / (0.05 * 0.05)};
    }
    return scene;
}

/* As in the window: the heavier kind is the larger, and all shrink and slow once they cover a fifth of the
 * box. */
bench_scene slider_scene(size_t count, double e, double ratio, double gravity, double friction)
{
    bench_scene scene = {.balls = bench_allocate(count, sizeof(bench_ball)),
                         .count = count,
                         .width = 4.0,
                         .height = 2.0,
                         .gravity = gravity,
                         .restitution = e,
                         .friction = friction,
                         .steps_a_frame = 4,
                         .timed_frames = 10 * FRAMES_A_SECOND};
    const double full_radius = 0.134;
    const double mean = fmin(full_radius, sqrt(0.2 * scene.width * scene.height / (PI * (double)count)));
    const double sizes = fmin(sqrt(sqrt(ratio)), 2.5);
    const double small = mean * sqrt(2.0 / (1.0 + sizes * sizes));
    for (size_t i = 0; i < count; i++) {
        scene.balls[i] = (bench_ball){.radius = i % 2 ? small : small * sizes, .mass = i % 2 ? 1.0 : ratio};
    }
    scatter(&scene, small * sizes, mean / full_radius);
    return scene;
}

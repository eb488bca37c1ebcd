#include "bench.h"
#include "workers.h"

#include <carom/world.h>

#include <stdio.h>
#include <stdlib.h>

static void must(bool done, const carom_error *error)
{
    if (!done) {
        fprintf(stderr, "%s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static void *create(const bench_scene *scene, size_t threads)
{
    carom_error error;
    carom_settings settings = carom_settings_default();
    settings.width = scene->width;
    settings.height = scene->height;
    settings.gravity = scene->gravity;
    settings.restitution = carom_restitution_constant(scene->restitution);
    settings.friction = scene->friction;
    settings.steps_per_second = FRAMES_A_SECOND * scene->steps_a_frame;
    carom_world *world = carom_world_create(&settings, &error);
    must(world != NULL, &error);
    for (size_t i = 0; i < scene->count; i++) {
        const bench_ball *ball = &scene->balls[i];
        const carom_ball_def def = {.position = {ball->x, ball->y},
                                    .velocity = {ball->vx, ball->vy},
                                    .mass = ball->mass,
                                    .radius = ball->radius,
                                    .inertia = BENCH_INERTIA};
        must(carom_world_add_ball(world, &def, &error), &error);
    }
    const workers *team = workers_start(threads, &error);
    must(team != NULL, &error);
    carom_world_use_threads(world, workers_threads(team));
    return world;
}

static void run_frame(void *world)
{
    carom_error error;
    for (int i = 0; i * FRAMES_A_SECOND < carom_world_settings(world)->steps_per_second; i++) {
        must(carom_world_step(world, &error), &error);
    }
}

static size_t read_balls(void *world, bench_ball *balls)
{
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        balls[i] = (bench_ball){ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y,
                                ball.spin,       ball.radius,     ball.mass};
    }
    return (size_t)carom_world_ledger(world).approximate_steps;
}

const bench_engine carom_engine = {"Carom", create, run_frame, read_balls};

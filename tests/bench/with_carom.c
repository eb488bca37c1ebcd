/* tools/bench compiles this against the released version too, with RELEASED defined. */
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
    settings.edges = scene->extra == WITH_WRAPPED_EDGES ? CAROM_EDGES_WRAP : CAROM_EDGES_WALLS;
    settings.stick = scene->extra == WITH_STICKING;
#ifndef RELEASED
    if (scene->extra == WITH_A_PISTON) {
        settings.piston.to = 0.5 * scene->width;
        settings.piston.speed = 0.5;
    }
    settings.thermostat = scene->extra == WITH_A_THERMOSTAT ? 1.0 : 0.0;
#endif
    carom_world *world = carom_world_create(&settings, &error);
    must(world != NULL, &error);
    for (size_t i = 0; i < scene->count; i++) {
        const bench_ball *ball = &scene->balls[i];
        const bool peg = scene->extra == WITH_PEGS && i % 997 == 0;
        const carom_ball_def def = {.position = {ball->x, ball->y},
                                    .velocity = {peg ? 0.0 : ball->vx, peg ? 0.0 : ball->vy},
                                    .mass = ball->mass,
                                    .radius = ball->radius,
                                    .inertia = BENCH_INERTIA,
                                    .fixed = peg};
        must(carom_world_add_ball(world, &def, &error), &error);
    }
    if (scene->extra == WITH_A_WALL) {
        carom_wall_def wall = carom_wall_def_default();
        wall.from = (carom_vec2){0.5 * scene->width, 0.5 * (scene->height - WALL_LENGTH)};
        wall.to = (carom_vec2){0.5 * scene->width, 0.5 * (scene->height + WALL_LENGTH)};
        must(carom_world_add_wall(world, &wall, &error), &error);
    }
    if (scene->extra == WITH_A_HELD_BALL) {
        const size_t held = scene->count / 2;
        must(carom_world_hold(world, held, carom_world_ball(world, held).position, &error), &error);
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

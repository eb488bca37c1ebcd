/* Each random number is drawn in a statement of its own, since C leaves open the order in which arguments and
 * initialisers are worked out. */
#include "worlds.h"

#include "random.h"
#include "vec2.h"

#include <stdio.h>
#include <stdlib.h>

#define GRAVITY 9.81     /* m/s^2 */
#define MEAN_RADIUS 0.05 /* m, of a ball of 1 kg */
#define GAS_PITCH 0.2    /* m, at which a fifth of the box is covered */
#define PILE_PITCH 0.126 /* m */

enum {
    RUBBER = 1,
    /* In the workshop. */
    PENDULUMS = 3,
    BURST_BALL = PENDULUMS,
    HELD_BALL = BURST_BALL + 2
};

typedef struct {
    int columns;
    int rows;
    carom_vec2 corner; /* m */
    double pitch;      /* m */
    double spread;     /* m, of the radii on either side of the mean */
    double speed;      /* m/s, the deviation of each component */
    uint64_t seed;
} lattice;

void must(bool done, const carom_error *error)
{
    if (!done) {
        fprintf(stderr, "same_bits: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static carom_settings box_of(double width, double height, double restitution, double friction)
{
    carom_settings settings = carom_settings_default();
    settings.width = width;
    settings.height = height;
    settings.restitution = carom_restitution_constant(restitution);
    settings.friction = friction;
    return settings;
}

static carom_world *create(const carom_settings *settings)
{
    carom_error error;
    carom_world *world = carom_world_create(settings, &error);
    must(world != NULL, &error);
    return world;
}

static carom_ball_def ball_at(double x, double y)
{
    carom_ball_def ball = carom_ball_def_default();
    ball.position = vec2(x, y);
    return ball;
}

static void add(carom_world *world, carom_ball_def ball)
{
    carom_error error;
    must(carom_world_add_ball(world, &ball, &error), &error);
}

static carom_world *fill(carom_world *world, lattice shape)
{
    random_source source = {shape.seed};
    for (int row = 0; row < shape.rows; row++) {
        for (int column = 0; column < shape.columns; column++) {
            carom_ball_def ball = ball_at(shape.corner.x + (column + 0.5) * shape.pitch,
                                          shape.corner.y + (row + 0.5) * shape.pitch);
            ball.radius = MEAN_RADIUS + random_between(&source, -shape.spread, shape.spread);
            ball.mass = ball.radius * ball.radius / (MEAN_RADIUS * MEAN_RADIUS);
            const double room = 0.9 * (shape.pitch / 2 - ball.radius);
            ball.position.x += random_between(&source, -room, room);
            ball.position.y += random_between(&source, -room, room);
            ball.velocity.x = shape.speed * random_bell(&source);
            ball.velocity.y = shape.speed * random_bell(&source);
            ball.material = column % 3 == 0 ? RUBBER : CAROM_NO_MATERIAL;
            add(world, ball);
        }
    }
    return world;
}

static carom_world *elastic_gas(void)
{
    carom_settings settings = box_of(200 * GAS_PITCH, 100 * GAS_PITCH, 1, 0);
    settings.steps_per_second = 60;
    return fill(create(&settings),
                (lattice){.columns = 200, .rows = 100, .pitch = GAS_PITCH, .speed = 1, .seed = 1});
}

static carom_world *wrapped_gas(void)
{
    carom_settings settings = box_of(80 * GAS_PITCH, 60 * GAS_PITCH, 0.8, 0.3);
    settings.edges = CAROM_EDGES_WRAP;
    return fill(
        create(&settings),
        (lattice){.columns = 80, .rows = 60, .pitch = GAS_PITCH, .spread = 0.02, .speed = 3, .seed = 2});
}

static carom_world *uneven_gas(void)
{
    const carom_settings settings = box_of(60 * GAS_PITCH + 6, 50 * GAS_PITCH, 1, 0);
    carom_world *world = create(&settings);
    carom_ball_def giant = ball_at(settings.width - 3.4, 3);
    giant.radius = 50 * MEAN_RADIUS;
    giant.mass = 2500;
    giant.velocity = vec2(-2, 0.3);
    add(world, giant);
    carom_ball_def bullet = ball_at(settings.width - 1, 8);
    bullet.velocity = vec2(-300, 7);
    add(world, bullet);
    return fill(world, (lattice){.columns = 60, .rows = 50, .pitch = GAS_PITCH, .speed = 1, .seed = 3});
}

static carom_world *pile_of(int columns, int rows)
{
    carom_settings settings = box_of(columns * PILE_PITCH, (rows + 4) * PILE_PITCH, 0.3, 0.3);
    settings.gravity = GRAVITY;
    return fill(
        create(&settings),
        (lattice){
            .columns = columns, .rows = rows, .pitch = PILE_PITCH, .spread = 0.01, .speed = 0.1, .seed = 4});
}

static carom_world *large_pile(void)
{
    return pile_of(150, 20);
}

static carom_world *middling_pile(void)
{
    return pile_of(25, 12);
}

static carom_world *small_pile(void)
{
    return pile_of(4, 3);
}

/* Once the pile has had time to settle: makes it elastic, and drags a ball through it. */
static void stir(carom_world *world, int step)
{
    const int began = 720;
    carom_error error;
    if (step == began) {
        carom_settings settings = *carom_world_settings(world);
        settings.restitution = carom_restitution_constant(1);
        must(carom_world_set_settings(world, &settings, &error), &error);
    }
    if (step >= began) {
        must(carom_world_hold(world, 0, vec2(0.02 * (step - began), 0.3), &error), &error);
    }
}

static void add_fittings(carom_world *world)
{
    carom_error error;
    for (size_t i = 0; i < PENDULUMS; i++) {
        carom_rod_def rod = carom_rod_def_default();
        rod.ball = i;
        rod.pivot = vec2(1 + 0.21 * (double)i, 2.9);
        add(world, i == 0 ? ball_at(0.4, 2.1) : ball_at(rod.pivot.x, 1.9));
        must(carom_world_add_rod(world, &rod, &error), &error);
    }
    add(world, ball_at(0.9, 1));
    add(world, ball_at(1.1, 1));
    must(carom_world_add_join(world, (carom_join){BURST_BALL, BURST_BALL + 1}, &error), &error);
    const carom_burst_def burst = {.time = 0.21, .a = BURST_BALL, .b = BURST_BALL + 1, .energy = 6};
    must(carom_world_add_burst(world, &burst, &error), &error);
    add(world, ball_at(0.3, 0.3));
    for (int i = 0; i < 5; i++) {
        carom_ball_def peg = ball_at(2.2 + 0.37 * i, 1.5);
        peg.radius = 0.04;
        peg.fixed = true;
        add(world, peg);
    }
    const carom_wall_def ramp = {.from = {2.3, 0.5}, .to = {4, 1.1}, .material = RUBBER};
    must(carom_world_add_wall(world, &ramp, &error), &error);
}

static carom_world *workshop(void)
{
    carom_settings settings = box_of(4, 3, 0.7, 0.2);
    settings.gravity = GRAVITY;
    settings.static_friction = 0.4;
    carom_world *world = create(&settings);
    carom_pair_def pair = carom_pair_def_default();
    pair.materials[0] = pair.materials[1] = RUBBER;
    pair.restitution = (carom_restitution){.count = 2, .points = {{0.5, 0.9}, {4, 0.5}}};
    pair.friction = 0.8;
    carom_error error;
    must(carom_world_add_pair(world, &pair, &error), &error);
    add_fittings(world);
    return fill(world, (lattice){.columns = 8,
                                 .rows = 3,
                                 .corner = {2.2, 2},
                                 .pitch = GAS_PITCH,
                                 .spread = 0.02,
                                 .speed = 1,
                                 .seed = 5});
}

/* Drags a ball, also with the clock stopped, throws it, and then makes the balls stick. */
static void work(carom_world *world, int step)
{
    carom_error error;
    if (step < 120) {
        must(carom_world_hold(world, HELD_BALL, vec2(0.3 + 0.015 * step, 0.3 + 0.002 * step), &error),
             &error);
        must(step % 20 != 0 || carom_world_slide_held(world, NULL, &error), &error);
    } else if (step == 120) {
        carom_world_release(world, HELD_BALL, &(carom_vec2){-2, 5});
    } else if (step == 200) {
        carom_settings settings = *carom_world_settings(world);
        settings.stick = true;
        must(carom_world_set_settings(world, &settings, &error), &error);
    }
}

/* The workshop as a rough table, inside a rim. */
static carom_world *rough_table(void)
{
    carom_world *world = workshop();
    carom_settings settings = *carom_world_settings(world);
    settings.gravity = 0;
    settings.surface_friction = 0.03;
    carom_error error;
    must(carom_world_set_settings(world, &settings, &error), &error);
    const carom_arc_def rim = {{0.7, 0.7}, 0.65, 160, .to = 350};
    const carom_push_def push = {HELD_BALL, {2, -1}, 0.05, 0.4};
    const carom_spring_def spring = {BURST_BALL, CAROM_NO_BALL, {1.5, 0.4}, 30, .length = 0.5};
    const carom_spring_def bumper = {HELD_BALL, BURST_BALL + 1, .stiffness = 2000, .length = 0.7,
                                     .bumper = true};
    must(carom_world_add_arc(world, &rim, &error) && carom_world_add_push(world, &push, &error) &&
             carom_world_add_spring(world, &spring, &error) && carom_world_add_spring(world, &bumper, &error),
         &error);
    return world;
}

static bool pushed_and_sprang(const carom_world *world)
{
    return carom_world_push_count(world) == 0 && carom_world_ledger(world).energy.elastic > 0;
}

static bool collided(const carom_world *world)
{
    return carom_world_ledger(world).impacts > carom_world_ball_count(world) / 2;
}

static bool became_a_crowd(const carom_world *world)
{
    return carom_world_ledger(world).crowd_balls > carom_world_ball_count(world) / 2;
}

static bool was_stirred(const carom_world *world)
{
    const carom_ledger ledger = carom_world_ledger(world);
    return ledger.approximate_steps > 0 && ledger.momentum.hand.x != 0;
}

static bool rests_on_contacts(const carom_world *world)
{
    return carom_world_contact_count(world) >= carom_world_ball_count(world) / 2;
}

static bool burst_and_stuck(const carom_world *world)
{
    return carom_world_burst_count(world) == 0 && carom_world_join_count(world) > 1 &&
           carom_world_ledger(world).momentum.hand.x != 0;
}

const trial TRIALS[] = {
    {"elastic gas", 20, elastic_gas, NULL, collided},
    {"wrapped gas", 60, wrapped_gas, NULL, collided},
    {"uneven gas", 60, uneven_gas, NULL, collided},
    {"large pile", 180, large_pile, NULL, became_a_crowd},
    {"stirred pile", 840, middling_pile, stir, was_stirred},
    {"small pile", 480, small_pile, NULL, rests_on_contacts},
    {"workshop", 480, workshop, work, burst_and_stuck},
    {"rough table", 480, rough_table, NULL, pushed_and_sprang},
};

const size_t TRIAL_COUNT = sizeof TRIALS / sizeof *TRIALS;

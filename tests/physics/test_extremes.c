/* Scenes at the ends of what is allowed. `test_extremes FIRST COUNT` tries other seeds, and names each. */
#include "rig.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    uint64_t first;
    uint64_t count;
    bool announce;
} seeds;

static void assert_sane(const carom_world *world)
{
    const carom_settings *box = carom_world_settings(world);
    const bool open = box->edges == CAROM_EDGES_OPEN;
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        if (!ball.fixed) {
            assert_between(ball.position.x, open ? -CAROM_MAX_VALUE : 0.0,
                           open ? CAROM_MAX_VALUE : box->width);
            assert_between(ball.position.y, open ? -CAROM_MAX_VALUE : 0.0,
                           open ? CAROM_MAX_VALUE : box->height);
        }
        assert_between(vec2_length(ball.velocity) + fabs(ball.spin) + fabs(ball.angle), 0.0, CAROM_MAX_VALUE);
    }
    assert_between(fabs(carom_world_ledger(world).energy.error), 0.0, INFINITY);
}

/* Heat that is well below zero is energy from nowhere. A crowd's springs may give a little back. */
static void assert_no_runaway(const carom_world *world, double *largest)
{
    const carom_ledger books = carom_world_ledger(world);
    const carom_settings *box = carom_world_settings(world);
    double weight = 0.0;
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        weight += carom_world_ball(world, i).mass * (box->gravity + G);
    }
    *largest = fmax(*largest, fabs(books.energy.initial) + fabs(books.energy.work) + weight * box->width);
    assert_between(books.energy.heat, -0.5 * *largest, INFINITY);
    assert_near(books.energy.error, 0.0, 1e-6 * *largest);
}

TEST(a_ball_that_the_hand_crushes_stays_whole_and_in_the_box)
{
    const double masses[] = {1.0, 1e3, 1e12};
    for (size_t i = 0; i < 3; i++) {
        carom_world *world = world_with(box_of(4.0, 2.0, 0.5, G));
        add_ball(world, 2.0, 0.1, 0.0, 0.0, 1.0);
        add_ball(world, 2.0, 0.6, 0.0, 0.0, masses[i]);
        assert_true(carom_world_hold(world, 1, vec2(2.0, -3.0), NULL));
        run(world, 1.0);
        assert_near(position(world, 0).y, 0.1, 1e-5);
        assert_near(position(world, 1).y, 0.3, 1e-5);
        carom_world_destroy(world);
    }
}

TEST(millimetre_balls_collide_exactly_at_the_far_end_of_a_ten_kilometre_box)
{
    carom_world *world = world_with(box_of(1e4, 1e4, 0.5, 0.0));
    for (int i = 0; i < 2; i++) {
        carom_ball_def grain = ball_at(9000.0 + 900.0 * i, 9999.0, i == 0 ? 900.0 : 0.0, 0.0);
        grain.radius = 1e-3;
        add(world, grain);
    }
    run(world, 1.1);
    const double since = 1.1 - (900.0 - 2e-3) / 900.0;
    assert_near(velocity(world, 0).x, 225.0, 1e-9);
    assert_near(position(world, 1).x, 9900.0 + 675.0 * since, 1e-8);
    carom_world_destroy(world);
}

/* A crowd of 30 in a row, of which one is as given. */
static carom_world *crowd_around(carom_ball_def wild, carom_edges edges)
{
    carom_settings box = box_of(8.0, 2.0, 0.2, 0.0);
    box.edges = edges;
    box.friction = 0.5;
    carom_world *world = world_with(box);
    for (size_t i = 0; i < 30; i++) {
        carom_ball_def ball = i == 15 ? wild : carom_ball_def_default();
        ball.position = vec2(1.0 + 0.2 * (double)i, 1.0);
        ball.radius = 0.1;
        ball.mass = wild.mass;
        add(world, ball);
        if (i > 0) {
            const carom_contact touch = {.a = i - 1, .b = {CAROM_PART_BALL, i}, .force = 1.0, .crowd = true};
            assert_true(carom_world_add_contact(world, &touch, NULL));
        }
    }
    return world;
}

static void try_in_a_crowd(carom_ball_def wild)
{
    for (int open = 0; open < 2; open++) {
        carom_world *world = crowd_around(wild, open ? CAROM_EDGES_OPEN : CAROM_EDGES_WALLS);
        double largest = 0.0;
        double sum = 0.0; /* m/s, of equal masses */
        assert_true(carom_world_step(world, NULL));
        assert_int_equal(carom_world_ledger(world).approximate_steps, 1);
        assert_sane(world);
        assert_no_runaway(world, &largest);
        for (size_t i = 0; i < carom_world_ball_count(world); i++) {
            sum += velocity(world, i).x;
        }
        if (open) {
            assert_near(sum, wild.velocity.x, 1e-9 * wild.velocity.x + 1e-6);
        }
        carom_world_destroy(world);
    }
}

/* A crowd works in float, which ends at 3e38. */
TEST(a_crowd_survives_speeds_and_spins_that_a_float_cannot_hold)
{
    const double masses[] = {CAROM_MIN_MASS, 1.0, CAROM_MAX_MASS};
    const double sizes[] = {1e20, 1e38, 1e45};
    for (size_t i = 0; i < 9; i++) {
        carom_ball_def wild = carom_ball_def_default();
        wild.mass = masses[i % 3];
        wild.spin = -sizes[i / 3];
        try_in_a_crowd(wild);
        wild.spin = 0.0;
        wild.velocity.x = sizes[i / 3];
        try_in_a_crowd(wild);
    }
}

static bool one_in(random_source *dice, uint32_t count)
{
    return random_below(dice, count) == 0;
}

/* From 10^low to 10^high, evenly in the power. */
static double any_size(random_source *dice, int low, int high)
{
    double size = random_between(dice, 1.0, 10.0);
    const int power = low + (int)random_below(dice, (uint32_t)(high - low));
    for (int i = 0; i < abs(power); i++) {
        size = power < 0 ? size / 10.0 : size * 10.0;
    }
    return size;
}

static carom_vec2 any_place(random_source *dice, const carom_settings *box)
{
    const double x = random_between(dice, 0.0, box->width);
    return vec2(x, box->track ? box->track_height : random_between(dice, 0.0, box->height));
}

static carom_settings any_settings(random_source *dice)
{
    const double usual[] = {0.0, 0.5, 0.999, 1.0};
    carom_settings box = box_of(1.0, 1.0, usual[random_below(dice, 4)], 0.0);
    box.width = any_size(dice, -3, 5);
    box.height = box.width * any_size(dice, -1, 1);
    box.gravity = one_in(dice, 3) ? 0.0 : any_size(dice, -2, 4);
    box.friction = one_in(dice, 2) ? 0.0 : any_size(dice, -2, 2);
    box.edges = one_in(dice, 2) ? CAROM_EDGES_WALLS : (carom_edges)random_below(dice, 3);
    box.stick = one_in(dice, 6);
    box.track = one_in(dice, 10);
    box.track_height = 0.5 * box.height;
    box.steps_per_second = one_in(dice, 2) ? 240.0 : any_size(dice, 0, 6);
    return box;
}

/* Whatever the world accepts will do, overlapping or not. */
static void add_anything(carom_world *world, random_source *dice)
{
    const carom_settings *box = carom_world_settings(world);
    const uint32_t count = 1 + random_below(dice, one_in(dice, 5) ? 150 : 8);
    const int masses = 1 + (int)random_below(dice, 9);
    const int sizes = 2 + (int)random_below(dice, 4);
    const double speed = fmin(box->width * any_size(dice, -3, 3), 1e5);
    const bool careless = one_in(dice, 4);
    for (uint32_t i = 0; i < count; i++) {
        carom_ball_def ball = carom_ball_def_default();
        ball.position = any_place(dice, box);
        ball.radius = box->width * any_size(dice, -sizes, 0) * 0.4;
        ball.mass = any_size(dice, -masses, masses);
        ball.inertia = one_in(dice, 4) ? any_size(dice, -2, 2) : SPHERE;
        ball.fixed = one_in(dice, 10);
        if (!ball.fixed && !one_in(dice, 4)) {
            ball.velocity.x = speed * random_bell(dice);
            ball.velocity.y = box->track ? 0.0 : speed * random_bell(dice);
            ball.spin = one_in(dice, 4) ? any_size(dice, -1, 6) : 0.0;
        }
        if (careless || carom_world_has_room(world, ball.position, ball.radius)) {
            carom_world_add_ball(world, &ball, NULL);
        }
    }
    const uint32_t balls = (uint32_t)carom_world_ball_count(world);
    for (uint32_t i = random_below(dice, 5); i > 0 && balls > 0; i--) {
        const size_t a = random_below(dice, balls);
        const size_t b = random_below(dice, balls);
        const carom_vec2 place = any_place(dice, box);
        switch (random_below(dice, 5)) {
        case 0:
            carom_world_add_wall(world, &(carom_wall_def){place, any_place(dice, box), 0}, NULL);
            break;
        case 1:
            carom_world_add_rod(world, &(carom_rod_def){a, place, CAROM_NOT_GIVEN}, NULL);
            break;
        case 2:
            carom_world_add_burst(world, &(carom_burst_def){0.0, a, b, any_size(dice, -6, 6)}, NULL);
            break;
        case 3:
            carom_world_add_join(world, (carom_join){a, b}, NULL);
            break;
        default:
            carom_world_hold(world, a, vec2_scale(place, 2.0), NULL);
        }
    }
}

static void try_seed(uint64_t seed, bool announce)
{
    random_source dice = {seed};
    carom_world *world = world_with(any_settings(&dice));
    add_anything(world, &dice);
    const carom_settings *box = carom_world_settings(world);
    double largest = 0.0;
    if (announce) {
        fprintf(stderr,
                "seed %llu: %zu balls in %g m, edges %d, g %g, e %g, friction %g, stick %d, %g Hz, "
                "%zu rods, %zu joins, %zu walls\n",
                (unsigned long long)seed, carom_world_ball_count(world), box->width, (int)box->edges,
                box->gravity, box->restitution.points[0].e, box->friction, box->stick, box->steps_per_second,
                carom_world_rod_count(world), carom_world_join_count(world), carom_world_wall_count(world));
    }
    for (int i = 0; i < 8; i++) {
        assert_true(carom_world_step_by(world, fmin(1.0 / box->steps_per_second, 1.0 / 60.0), NULL));
        assert_sane(world);
        assert_no_runaway(world, &largest);
    }
    carom_world_destroy(world);
}

TEST(any_scene_within_the_limits_stays_finite_and_in_its_box)
{
    const seeds *range = *state;
    for (uint64_t seed = range->first; seed < range->first + range->count; seed++) {
        try_seed(seed, range->announce);
    }
}

/* In these, balls are driven through an edge, a crowd runs away, balls lap a wrapped box without end, and a
 * crowd falls faster than it may move. */
TEST(the_last_resorts_hold)
{
    const uint64_t hard[] = {171, 213, 352, 441, 1586, 461, 5154, 5289, 5671, 5969};
    for (size_t i = 0; i < sizeof hard / sizeof *hard && !((const seeds *)*state)->announce; i++) {
        try_seed(hard[i], false);
    }
}

/* Here a cluster meets its own far side, and then touches itself where that gives no lever. */
TEST(the_books_close_on_a_cluster_that_reaches_round_its_box)
{
    try_seed(2156, false);
}

int main(int argc, char **argv)
{
    seeds range = {20, 40, false};
    if (argc == 3) {
        range = (seeds){strtoull(argv[1], NULL, 10), strtoull(argv[2], NULL, 10), true};
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_that_the_hand_crushes_stays_whole_and_in_the_box),
        cmocka_unit_test(millimetre_balls_collide_exactly_at_the_far_end_of_a_ten_kilometre_box),
        cmocka_unit_test(a_crowd_survives_speeds_and_spins_that_a_float_cannot_hold),
        cmocka_unit_test_prestate(any_scene_within_the_limits_stays_finite_and_in_its_box, &range),
        cmocka_unit_test_prestate(the_last_resorts_hold, &range),
        cmocka_unit_test(the_books_close_on_a_cluster_that_reaches_round_its_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

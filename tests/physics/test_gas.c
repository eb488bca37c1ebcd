/* The gas's fast path, its tiles, threads and vector widths must not change a single bit. */
#include "random.h"
#include "rig.h"
#include "step_context.h"

/* A world that logs its impacts always takes the general step. `shared` says whether threads get work. */
static void assert_every_way_agrees(carom_world *general, int steps, bool shared)
{
    int calls = 0;
    carom_world *quick = carom_world_copy(general, NULL);
    carom_world *threaded = carom_world_copy(general, NULL);
    carom_world_record_impacts(general, true);
    carom_world_use_threads(threaded, &(carom_threads){run_backwards, &calls, 3});
    threaded->avx2 = false;
    for (int i = 0; i < steps; i++) {
        step(general);
        step(quick);
        step(threaded);
    }
    assert_same_bits(general, quick);
    assert_same_bits(general, threaded);
    assert_true(shared == (calls > 0));
    const carom_ledger books[] = {carom_world_ledger(general), carom_world_ledger(quick),
                                  carom_world_ledger(threaded)};
    assert_int_equal(books[1].impacts, books[0].impacts);
    assert_true(books[1].impacts > 1000);
    assert_near(books[2].energy.heat, books[1].energy.heat, 0.0);
    assert_vec2(books[2].momentum.walls, books[1].momentum.walls.x, books[1].momentum.walls.y, 0.0);
    assert_ledgers_close(quick, 1e-11);
    carom_world_destroy(general);
    carom_world_destroy(quick);
    carom_world_destroy(threaded);
}

static carom_world *gas_of(int side, double pitch, double e, double gravity, double friction)
{
    carom_settings settings = box_of(side * pitch, side * pitch, e, gravity);
    settings.friction = friction;
    settings.steps_per_second = 60.0;
    carom_world *world = world_with(settings);
    add_lattice(world, side * side, side, pitch, 0.055, 1.0);
    return world;
}

TEST(an_elastic_gas_in_tiles_matches_the_general_step)
{
    assert_every_way_agrees(gas_of(200, 0.19, 1.0, 0.0, 0.0), 10, true);
}

TEST(a_rough_falling_gas_in_tiles_matches_the_general_step)
{
    assert_every_way_agrees(gas_of(130, 0.19, 0.9, G, 0.2), 10, true);
}

/* Within one step, a blow runs along a row of balls with small gaps, which is centred between two tiles. */
static void assert_blow_crosses_the_halo(size_t row, bool needs_one_tile)
{
    carom_world *world = world_with(box_of(40.0, 20.0, 1.0, 0.0));
    add_lattice(world, 18000, 200, 0.2, 0.055, 1.0);
    for (size_t i = 0; i < row; i++) {
        const double x = 20.0 + 0.10001 * ((double)i - 0.5 * (double)(row - 1));
        carom_ball_def ball = ball_at(x, 19.5, i == 0 ? 1.0 : 0.0, 0.0);
        ball.radius = 0.05;
        add(world, ball);
    }
    carom_world *probe = carom_world_copy(world, NULL);
    step(probe);
    assert_true(probe->wide_stages > 0);
    assert_true((probe->untiled_stages > 0) == needs_one_tile);
    assert_near(velocity(probe, 18000 + row - 1).x, 1.0, 1e-12);
    carom_world_destroy(probe);
    assert_every_way_agrees(world, 12, true);
}

TEST(tiles_that_disagree_are_not_believed)
{
    assert_blow_crosses_the_halo(60, true);
}

TEST(tiles_that_only_just_disagree_are_widened)
{
    assert_blow_crosses_the_halo(12, false);
}

/* Squares of balls with gaps of 2% of a radius, above a gas of 18,000. */
static carom_world *gas_with_chattering_balls(int squares, int side)
{
    carom_world *world = world_with(box_of(40.0, 22.0, 1.0, 0.0));
    add_lattice(world, 18000, 200, 0.2, 0.055, 1.0);
    random_source source = {1};
    for (int i = 0; i < squares * side * side; i++) {
        const int square = i / (side * side);
        const int row = i / side % side;
        carom_ball_def ball = ball_at(1.0 + 2.0 * square + 0.101 * (i % side), 19.5 + 0.101 * row, 0.0, 0.0);
        ball.velocity.x = random_bell(&source);
        ball.velocity.y = random_bell(&source);
        ball.radius = 0.05;
        add(world, ball);
    }
    return world;
}

TEST(many_chattering_balls_in_small_groups_leave_a_gas_its_short_cut)
{
    carom_world *world = gas_with_chattering_balls(6, 7);
    carom_world *probe = carom_world_copy(world, NULL);
    step(probe);
    assert_int_equal(probe->general_stages, 0);
    carom_world_destroy(probe);
    assert_every_way_agrees(world, 30, true);
}

TEST(as_many_chattering_balls_in_one_group_become_a_crowd)
{
    carom_world *world = gas_with_chattering_balls(1, 17);
    carom_world *probe = carom_world_copy(world, NULL);
    step(probe);
    assert_true(probe->general_stages > 0 && probe->crowd_balls > 0);
    carom_world_destroy(probe);
    assert_every_way_agrees(world, 30, true);
}

/* Were a stage 1/60 s, each ball would sweep past dozens, and expect an impact with half of them. */
TEST(a_full_track_with_long_steps_expects_few_impacts_at_a_time)
{
    carom_settings settings = box_of(1.0, 2.0, 1.0, 0.0);
    settings.track = true;
    settings.track_height = 1.0;
    settings.steps_per_second = 60.0;
    carom_world *world = world_with(settings);
    random_source source = {1};
    for (int i = 0; i < 2000; i++) {
        carom_ball_def ball = ball_at((i + 0.5) / 2000, 1.0, random_bell(&source), 0.0);
        ball.radius = 5e-5;
        add(world, ball);
    }
    step(world);
    assert_true(world->context->queue.known.capacity < 2 * world->balls.count);
    assert_int_equal(world->approximate_steps, 0);
    assert_ledgers_close(world, 1e-11);
    carom_world_destroy(world);
}

/* In a sixteenth of a step each ball would go a dozen. The pairs to ask about grow as the square of that. */
TEST(a_very_hot_gas_goes_only_a_few_spacings_in_a_stage)
{
    carom_world *world = world_with(box_of(10.0, 8.0, 1.0, 0.0));
    add_lattice(world, 2000, 50, 0.2, 0.002, 1e4);
    step(world);
    assert_between(1e4 * world->context->duration, 0.0, 3 * 0.2);
    assert_int_equal(world->approximate_steps, 0);
    assert_ledgers_close(world, 1e-11);
    carom_world_destroy(world);
}

TEST(a_gas_whose_step_would_take_minutes_is_refused_and_left_alone)
{
    carom_world *world = world_with(box_of(1.0, 0.8, 1.0, 0.0));
    add_lattice(world, 2000, 50, 0.02, 0.002, 1e5);
    carom_world *before = carom_world_copy(world, NULL);
    carom_error error;
    assert_false(carom_world_step(world, &error));
    assert_contains(error.message, "too fast for this box");
    assert_same_bits(world, before);
    carom_world_destroy(before);
    carom_world_destroy(world);
}

TEST(a_bullet_a_giant_and_the_hand_match_the_general_step)
{
    carom_world *world = gas_of(40, 0.19, 1.0, 0.0, 0.0);
    carom_world_remove_balls(world, 1000, 600);
    carom_ball_def giant = ball_at(3.0, 6.3, 0.0, -2.0);
    giant.radius = 1.2;
    giant.mass = 300.0;
    add(world, giant);
    add_ball(world, 6.0, 6.0, 100.0, -280.0, 1.0);
    assert_true(carom_world_hold(world, 7, vec2(6.0, 3.0), NULL));
    assert_every_way_agrees(world, 40, false);
}

TEST(a_gas_that_settles_into_a_pile_matches_the_general_step)
{
    assert_every_way_agrees(gas_of(20, 0.19, 0.6, G, 0.3), 120, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_elastic_gas_in_tiles_matches_the_general_step),
        cmocka_unit_test(a_rough_falling_gas_in_tiles_matches_the_general_step),
        cmocka_unit_test(tiles_that_disagree_are_not_believed),
        cmocka_unit_test(tiles_that_only_just_disagree_are_widened),
        cmocka_unit_test(many_chattering_balls_in_small_groups_leave_a_gas_its_short_cut),
        cmocka_unit_test(as_many_chattering_balls_in_one_group_become_a_crowd),
        cmocka_unit_test(a_full_track_with_long_steps_expects_few_impacts_at_a_time),
        cmocka_unit_test(a_very_hot_gas_goes_only_a_few_spacings_in_a_stage),
        cmocka_unit_test(a_gas_whose_step_would_take_minutes_is_refused_and_left_alone),
        cmocka_unit_test(a_bullet_a_giant_and_the_hand_match_the_general_step),
        cmocka_unit_test(a_gas_that_settles_into_a_pile_matches_the_general_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

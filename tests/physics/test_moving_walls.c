/* Walls that move, against closed forms. */
#include "rig.h"

static void add_moving(carom_world *world, carom_vec2 from, carom_vec2 to, carom_vec2 velocity, double until)
{
    assert_true(
        carom_world_add_wall(world, &(carom_wall_def){from, to, .velocity = velocity, .until = until}, NULL));
}

static void finish(carom_world *world)
{
    assert_ledgers_close(world, 1e-11);
    assert_int_equal(carom_world_ledger(world).approximate_steps, 0);
    carom_world_destroy(world);
}

TEST(a_bat_adds_its_own_speed_and_does_the_work)
{
    for (int track = 0; track < 2; track++) {
        carom_settings settings = box_of(20.0, 2.0, 0.5, 0.0);
        settings.track = track;
        carom_world *world = world_with(settings);
        add_ball(world, 3.0, 1.0, -3.0, 0.0, 1.0);
        add_moving(world, vec2(1.0, 0.5), vec2(1.0, 1.5), vec2(2.0, 0.0), 0.7001);
        run(world, 1.0);
        assert_vec2(velocity(world, 0), 4.5, 0.0, 1e-14);
        assert_near(position(world, 0).x, 3.0 - 3.0 * 0.38 + 4.5 * 0.62, 1e-12);
        assert_near(carom_world_ledger(world).energy.work, 15.0, 1e-13);
        assert_near(carom_world_ledger(world).energy.heat, 9.375, 1e-13);
        assert_near(carom_world_wall(world, 0).from.x, 2.4002, 1e-12);
        assert_vec2(carom_world_wall(world, 0).velocity, 0.0, 0.0, 0.0);
        finish(world);
    }
}

TEST(a_very_fast_wall_misses_no_ball)
{
    carom_settings settings = box_of(10.0, 10.0, 1.0, 0.0);
    settings.edges = CAROM_EDGES_OPEN;
    carom_world *world = world_with(settings);
    for (int i = 0; i < 40; i++) {
        add_ball(world, 1.0 + 0.2 * (i % 7), 0.25 * i, 0.0, 0.0, 1.0);
    }
    add_moving(world, vec2(-5.0, -1.0), vec2(-5.0, 11.0), vec2(5000.0, 0.0), INFINITY);
    step(world);
    assert_vec2(momentum(world), 40.0 * 10000.0, 0.0, 1e-6);
    finish(world);
}

TEST(a_moving_ramp_is_a_fixed_one_in_its_own_frame)
{
    carom_world *worlds[2];
    const carom_vec2 drift = vec2(0.7, -0.4);
    for (int moving = 0; moving < 2; moving++) {
        carom_settings settings = box_of(10.0, 10.0, 0.4, G);
        settings.edges = CAROM_EDGES_OPEN;
        settings.friction = 0.2;
        carom_world *world = worlds[moving] = world_with(settings);
        const carom_vec2 own = vec2_scale(drift, moving);
        add_moving(world, vec2(0.0, 5.0), vec2(2.0, 4.5), own, INFINITY);
        add_moving(world, vec2(2.0, 4.5), vec2(4.0, 4.0), own, INFINITY);
        add_ball(world, 0.5, 5.3, own.x, own.y, 1.0);
        run(world, 2.5);
    }
    assert_true(position(worlds[0], 0).y < 4.0); /* It has bounced, rolled and gone over the end. */
    assert_vec2(vec2_sub(position(worlds[1], 0), position(worlds[0], 0)), 2.5 * drift.x, 2.5 * drift.y, 1e-6);
    assert_near(spin(worlds[1], 0), spin(worlds[0], 0), 1e-6);
    finish(worlds[0]);
    finish(worlds[1]);
}

TEST(a_lift_takes_a_ball_off_the_floor_and_sets_it_down_again)
{
    carom_world *world = world_with(box_of(4.0, 4.0, 0.0, G));
    add_ball(world, 2.0, 0.1, 0.0, 0.0, 1.0);
    add_moving(world, vec2(1.0, 0.0), vec2(3.0, 0.0), vec2(0.0, 0.5), INFINITY);
    run(world, 2.0);
    assert_near(position(world, 0).y, 1.1, 1e-9);
    assert_near(carom_world_ledger(world).energy.work, G + 0.25, 1e-9);
    carom_wall_def wall = carom_world_wall(world, 0);
    wall.velocity.y = -0.5;
    assert_true(carom_world_set_wall(world, 0, &wall, NULL));
    run(world, 3.0);
    assert_near(position(world, 0).y, 0.1, 1e-9);
    finish(world);
}

TEST(a_wall_waits_where_it_would_crush_balls_and_goes_on_once_they_are_gone)
{
    const double restitutions[] = {0.0, 0.5, 1.0};
    for (size_t i = 0; i < 9; i++) {
        carom_world *world = world_with(box_of(2.0, 2.0, restitutions[i % 3], i >= 6 ? G : 0.0));
        const size_t balls = i / 3 == 1 && i != 5 ? 3 : 1;
        for (size_t k = 0; k < balls; k++) {
            add_ball(world, 1.0 + 0.3 * (double)k, 0.1, 0.0, 0.0, 1.0);
        }
        add_moving(world, vec2(0.5, 0.0), vec2(0.5, 2.0), vec2(1.0, 0.0), INFINITY);
        run(world, 2.0);
        const double left = 2.0 - carom_world_wall(world, 0).from.x;
        assert_between(left, 0.2 * (double)balls - 1e-6, 0.2 * (double)balls + 0.1);
        assert_between(position(world, 0).x - carom_world_wall(world, 0).from.x, 0.1 - 1e-6, 0.2);
        assert_between(deepest_overlap(world), 0.0, 1e-6);
        assert_between(top_speed(world), 0.0, 100.0);
        carom_world_remove_balls(world, 0, balls);
        run(world, 0.1);
        assert_near(carom_world_wall(world, 0).from.x, 2.1 - left, 1e-12);
        finish(world);
    }
}

TEST(no_ball_of_a_pile_gets_through_a_wall_that_ploughs_it)
{
    carom_world *world = world_with(box_of(3.0, 2.0, 0.2, G));
    add_lattice(world, 120, 20, 0.1, 0.045, 0.0);
    add_moving(world, vec2(2.9, 0.0), vec2(2.9, 2.0), vec2(-3.0, 0.0), INFINITY);
    for (int tenth = 0; tenth < 20; tenth++) {
        run(world, 0.1);
        for (size_t i = 0; i < 120; i++) {
            assert_between(position(world, i).x, 0.0, carom_world_wall(world, 0).from.x - 0.01);
        }
    }
    assert_between(carom_world_wall(world, 0).from.x, 0.3, 2.2); /* It has got to the pile. */
    assert_ledgers_close(world, 1e-9);
    carom_world_destroy(world);
}

TEST(a_wall_does_not_pump_a_cluster_or_an_elastic_row_that_it_squeezes)
{
    for (int joined = 0; joined < 2; joined++) {
        carom_world *world = world_with(box_of(2.0, 2.0, 1.0, 0.0));
        for (size_t i = 0; i < 3; i++) {
            add_ball(world, 1.0 + 0.2 * (double)i, 1.0, 0.0, 0.0, 1.0);
            assert_true(!joined || i == 0 || carom_world_add_join(world, (carom_join){i - 1, i}, NULL));
        }
        add_moving(world, vec2(0.5, 0.0), vec2(0.5, 2.0), vec2(1.0, 0.0), INFINITY);
        run(world, 2.0);
        /* Speed times room is about constant: 2 m/s in 0.5 m, and it stalls with 0.1 m to spare. One ball of
         * the row may have all of the energy. */
        assert_between(top_speed(world), 2.0, 2.0 * 2.0 * 0.5 / 0.1);
        assert_between(carom_world_wall(world, 0).from.x, 1.25, 1.4 + 1e-6);
        finish(world);
    }
}

TEST(a_piston_stalls_before_an_elastic_gas_jams)
{
    carom_settings settings = box_of(2.0, 1.0, 1.0, 0.0);
    settings.piston.to = 0.01;
    settings.piston.speed = 5.0;
    carom_world *world = world_with(settings);
    add_lattice(world, 100, 14, 0.12, 0.03, 1.0);
    run(world, 0.5);
    assert_between(100.0 * PI * 0.03 * 0.03 / carom_world_settings(world)->width, 0.35, 0.65);
    finish(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bat_adds_its_own_speed_and_does_the_work),
        cmocka_unit_test(a_very_fast_wall_misses_no_ball),
        cmocka_unit_test(a_moving_ramp_is_a_fixed_one_in_its_own_frame),
        cmocka_unit_test(a_lift_takes_a_ball_off_the_floor_and_sets_it_down_again),
        cmocka_unit_test(a_wall_waits_where_it_would_crush_balls_and_goes_on_once_they_are_gone),
        cmocka_unit_test(no_ball_of_a_pile_gets_through_a_wall_that_ploughs_it),
        cmocka_unit_test(a_wall_does_not_pump_a_cluster_or_an_elastic_row_that_it_squeezes),
        cmocka_unit_test(a_piston_stalls_before_an_elastic_gas_jams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Arcs, against closed forms. */
#include "rig.h"

#include <string.h>

static void finish(carom_world *world, uint64_t impacts)
{
    assert_ledgers_close(world, 1e-11);
    assert_int_equal(carom_world_ledger(world).impacts, impacts);
    assert_int_equal(carom_world_ledger(world).approximate_steps, 0);
    assert_near(carom_world_ledger(world).energy.work, 0.0, 0.0); /* Nothing had to be eased out. */
    carom_world_destroy(world);
}

TEST(a_ball_in_a_round_table_follows_equal_chords)
{
    /* A square's sides, inside the circle of 1 m on which its centre meets the arc. */
    carom_world *world = world_with(box_of(4.0, 4.0, 1.0, 0.0));
    add_arc(world, 2.0, 2.0, 1.1, 0.0, 360.0);
    add_ball(world, 2.5, 2.5, -1.0, 1.0, 1.0);
    run(world, 40.0);
    assert_vec2(position(world, 0), 2.5, 2.5, 1e-9);
    finish(world, 40);
}

TEST(balls_meet_both_faces_and_both_ends_but_not_the_gap)
{
    carom_world *world = world_with(box_of(20.0, 20.0, 0.5, 0.0));
    add_arc(world, 10.0, 10.0, 1.0, 270.0, 90.0);
    add_ball(world, 12.1, 10.0, -2.0, 0.0, 1.0);
    add_ball(world, 8.9, 10.0, 3.0, 0.0, 1.0);
    add_ball(world, 8.9, 11.0, 2.0, 0.0, 1.0);
    add_ball(world, 8.9, 9.0, 2.0, 0.0, 1.0);
    run(world, 1.0);
    assert_vec2(position(world, 0), 11.6, 10.0, 1e-12);
    assert_vec2(position(world, 1), 10.4, 10.0, 1e-12);
    assert_vec2(position(world, 2), 9.4, 11.0, 1e-12);
    assert_vec2(position(world, 3), 9.4, 9.0, 1e-12);
    finish(world, 4);
}

TEST(a_ball_in_a_bowl_swings_as_a_pendulum_and_more_slowly_if_it_rolls)
{
    for (int rolls = 0; rolls < 2; rolls++) {
        carom_settings settings = box_of(4.0, 4.0, 0.5, G);
        settings.friction = rolls;
        carom_world *world = world_with(settings);
        add_arc(world, 2.0, 2.0, 1.0, 180.0, 360.0);
        add_ball(world, 2.0 + 0.9 * sin(0.1), 2.0 - 0.9 * cos(0.1), 0.0, 0.0, 1.0);
        const double period =
            2.0 * PI * sqrt(0.9 * (1.0 + SPHERE * rolls) / G) * (1.0 + 0.01 / 16.0 + 11e-4 / 3072.0);
        run(world, 5.25 * period);
        assert_near(position(world, 0).x, 2.0, 1e-4);
        assert_near(kinetic_energy(world), G * 0.9 * (1.0 - cos(0.1)), 1e-5);
        finish(world, 0);
    }
}

TEST(a_loop_needs_a_speed_squared_of_five_g_r)
{
    for (int enough = 0; enough < 2; enough++) {
        carom_world *world = world_with(box_of(4.0, 4.0, 0.5, G));
        add_arc(world, 2.0, 2.0, 1.0, 0.0, 360.0);
        add_ball(world, 2.0, 1.1, sqrt((enough ? 5.01 : 4.9) * G * 0.9), 0.0, 1.0);
        run(world, 5.0);
        assert_int_equal(carom_world_ledger(world).impacts == 0, enough);
        assert_true(!enough || fabs(carom_world_ledger(world).energy.heat) < 1e-3 * energy(world));
        carom_world_destroy(world);
    }
}

TEST(a_ball_leaves_a_smooth_dome_at_two_thirds_of_its_height)
{
    carom_settings settings = box_of(8.0, 8.0, 0.0, G);
    settings.steps_per_second = 2000.0;
    carom_world *world = world_with(settings);
    add_arc(world, 4.0, 4.0, 0.9, 0.0, 180.0);
    add_ball(world, 4.0, 5.0, 0.001, 0.0, 1.0);
    while (position(world, 0).y > 4.0) {
        step(world);
    }
    assert_near(velocity(world, 0).x, 2.0 / 3.0 * sqrt(2.0 / 3.0 * G), 1e-5);
    finish(world, 0);
}

TEST(arcs_join_walls_the_floor_and_each_other_with_no_bump)
{
    for (int i = 0; i < 24; i++) {
        carom_settings settings = box_of(6.0, 4.0, i % 2, G);
        settings.steps_per_second = 200.0 + 7.0 * i;
        settings.friction = i % 3 == 0 ? 0.3 : 0.0;
        carom_world *world = world_with(settings);
        const double floor = i % 4 < 2 ? 0.0 : 0.5;
        add_arc(world, 2.0, floor + 1.0, 1.0, 180.0, 225.0);
        add_arc(world, 2.0, floor + 1.0, 1.0, 225.0, 270.0);
        add_arc(world, 4.0, floor + 0.5, 0.5, 270.0, 360.0);
        add_wall(world, 1.0, floor + 1.0, 1.0, 4.0);
        add_wall(world, 4.5, floor + 0.5, 4.5, 4.0);
        if (floor > 0.0) {
            add_wall(world, 2.0, floor, 4.0, floor);
        }
        add_ball(world, 1.1, 2.0, 0.0, 0.0, 1.0);
        const double before = energy(world);
        run(world, 10.0);
        assert_true(settings.friction > 0.0 || fabs(energy(world) - before) < 2e-3 * before);
        finish(world, 0);
    }
}

TEST(a_ball_runs_round_a_level_track_of_walls_and_arcs_at_a_steady_speed)
{
    carom_world *world = world_with(box_of(6.0, 4.0, 0.0, 0.0));
    add_arc(world, 2.0, 2.0, 1.0, 90.0, 270.0);
    add_arc(world, 4.0, 2.0, 1.0, 270.0, 90.0);
    add_wall(world, 2.0, 1.0, 4.0, 1.0);
    add_ball(world, 3.0, 1.1, 2.0, 0.0, 1.0);
    run(world, 3.0 * (4.0 + 1.8 * PI) / 2.0);
    assert_vec2(position(world, 0), 3.0, 1.1, 1e-3);
    assert_vec2(velocity(world, 0), 2.0, 0.0, 1e-6);
    finish(world, 0);
}

TEST(a_ball_rests_on_both_ends_of_a_cup)
{
    carom_world *world = world_with(box_of(4.0, 4.0, 0.0, G));
    add_arc(world, 2.0, 2.0, 0.06, 180.0, 360.0);
    add_ball(world, 2.0, 2.5, 0.0, 0.0, 1.0);
    run(world, 2.0);
    assert_vec2(position(world, 0), 2.0, 2.08, 1e-9);
    assert_int_equal(carom_world_contact_count(world), 2);
    assert_near(carom_world_contact(world, 1).force, G / 1.6, 1e-6);
    carom_world_remove_arc(world, 0);
    assert_int_equal(carom_world_contact_count(world), 0);
    finish(world, 2);
}

TEST(a_bowl_holds_a_pile)
{
    carom_world *world = world_with(box_of(2.0, 2.0, 0.2, G));
    add_arc(world, 1.0, 1.2, 1.0, 180.0, 270.0);
    add_arc(world, 1.0, 1.2, 1.0, 270.0, 360.0);
    for (int i = 0; i < 150; i++) {
        const int row = i / 15;
        carom_ball_def ball = ball_at(0.4 + 0.085 * (i % 15) + 0.001 * row, 0.7 + 0.085 * row, 0.0, 0.0);
        ball.radius = 0.04;
        add(world, ball);
    }
    run(world, 1.5);
    assert_true(carom_world_ledger(world).crowd_balls > 64);
    for (size_t i = 0; i < 150; i++) {
        assert_between(vec2_length(vec2_sub(position(world, i), vec2(1.0, 1.2))), 0.0, 0.97);
    }
    carom_world_destroy(world);
}

TEST(an_arc_must_turn_by_some_angle_and_at_most_once)
{
    carom_world *world = world_with(box_of(4.0, 4.0, 0.0, G));
    const double angles[][2] = {{30.0, 30.0}, {0.0, 361.0}, {400.0, 0.0}, {NAN, 0.0}};
    for (size_t i = 0; i < 4; i++) {
        carom_error error;
        assert_false(carom_world_add_arc(
            world, &(carom_arc_def){.radius = 1.0, .from = angles[i][0], .to = angles[i][1]}, &error));
        assert_non_null(strstr(error.message, "The arc runs from"));
    }
    carom_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_in_a_round_table_follows_equal_chords),
        cmocka_unit_test(balls_meet_both_faces_and_both_ends_but_not_the_gap),
        cmocka_unit_test(a_ball_in_a_bowl_swings_as_a_pendulum_and_more_slowly_if_it_rolls),
        cmocka_unit_test(a_loop_needs_a_speed_squared_of_five_g_r),
        cmocka_unit_test(a_ball_leaves_a_smooth_dome_at_two_thirds_of_its_height),
        cmocka_unit_test(arcs_join_walls_the_floor_and_each_other_with_no_bump),
        cmocka_unit_test(a_ball_runs_round_a_level_track_of_walls_and_arcs_at_a_steady_speed),
        cmocka_unit_test(a_ball_rests_on_both_ends_of_a_cup),
        cmocka_unit_test(a_bowl_holds_a_pile),
        cmocka_unit_test(an_arc_must_turn_by_some_angle_and_at_most_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

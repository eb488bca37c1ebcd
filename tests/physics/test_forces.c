/* Surface friction, pushes, a burst's speed and springs, against closed forms. */
#include "rig.h"

#include <string.h>

static carom_world *rough(double mu, bool track, double e)
{
    carom_settings settings = box_of(20.0, 20.0, e, track ? G : 0.0);
    settings.track = track;
    settings.surface_friction = mu;
    return world_with(settings);
}

static void change(carom_world *world, void (*edit)(carom_settings *))
{
    carom_settings settings = *carom_world_settings(world);
    edit(&settings);
    assert_true(carom_world_set_settings(world, &settings, NULL));
}

static void make_sticky(carom_settings *settings)
{
    settings->stick = true;
}

static void finish(carom_world *world, double tolerance)
{
    assert_ledgers_close(world, tolerance);
    assert_int_equal(carom_world_ledger(world).approximate_steps, 0);
    carom_world_destroy(world);
}

TEST(a_skid_ends_at_v_squared_over_2_mu_g_at_any_step)
{
    const double rates[] = {1.0, 37.0, 240.0};
    for (size_t i = 0; i < 6; i++) {
        carom_world *world = rough(0.25, i % 2 == 0, 1.0);
        carom_settings settings = *carom_world_settings(world);
        settings.steps_per_second = rates[i / 2];
        assert_true(carom_world_set_settings(world, &settings, NULL));
        const carom_vec2 way = settings.track ? vec2(1.0, 0.0) : vec2(0.8, 0.6);
        carom_ball_def ball = ball_at(1.0, 1.0, 3.0 * way.x, 3.0 * way.y);
        ball.spin = 5.0;
        add(world, ball);
        run(world, 1.0);
        assert_near(top_speed(world), 3.0 - 0.25 * G, 1e-12);
        run(world, 2.0);
        const double skid = 9.0 / (0.5 * G);
        assert_vec2(position(world, 0), 1.0 + skid * way.x, 1.0 + skid * way.y, 1e-12);
        assert_vec2(velocity(world, 0), 0.0, 0.0, 0.0);
        assert_near(spin(world, 0), 5.0, 0.0);
        assert_near(carom_world_ledger(world).energy.heat, 4.5, 1e-12);
        finish(world, 1e-12);
    }
}

TEST(a_table_stood_on_its_edge_does_not_drag)
{
    carom_settings settings = box_of(20.0, 20.0, 1.0, G);
    settings.surface_friction = 0.5;
    carom_world *world = world_with(settings);
    add_ball(world, 1.0, 19.0, 2.0, 0.0, 1.0);
    run(world, 1.0);
    assert_vec2(velocity(world, 0), 2.0, -G, 1e-12);
    finish(world, 1e-12);
}

TEST(crashed_carts_skid_together_whether_they_stick_or_not)
{
    for (int i = 0; i < 4; i++) {
        carom_world *world = rough(0.2, i % 2 == 0, 0.0);
        if (i >= 2) {
            change(world, make_sticky);
        }
        add_ball(world, 1.0, 1.0, 4.0, 0.0, 3.0);
        add_ball(world, 2.2, 1.0, 0.0, 0.0, 1.0);
        run(world, 3.0);
        const double squared = (16.0 - 0.4 * G) * 9.0 / 16.0;
        assert_near(position(world, 1).x, 2.2 + squared / (0.4 * G), 1e-10);
        assert_near(position(world, 0).x, 2.0 + squared / (0.4 * G), 1e-10);
        assert_near(top_speed(world), 0.0, 0.0);
        finish(world, 1e-12);
    }
}

TEST(a_turning_cluster_stops_turning)
{
    carom_world *world = rough(0.1, false, 1.0);
    for (int side = -1; side <= 1; side += 2) {
        carom_ball_def ball = ball_at(5.0 + 0.1 * side, 5.0, 0.0, side);
        ball.spin = 10.0;
        add(world, ball);
    }
    assert_true(carom_world_add_join(world, (carom_join){0, 1}, NULL));
    run(world, 2.0);
    const double rate = 0.1 * G * 0.1 / ((1.0 + SPHERE) * 0.01);
    assert_near(carom_world_ball(world, 0).angle, 100.0 / (2.0 * rate), 1e-10);
    assert_near(kinetic_energy(world), 0.0, 0.0);
    finish(world, 1e-12);
}

TEST(a_push_must_beat_the_friction_of_all_that_it_would_move)
{
    for (int i = 0; i < 4; i++) {
        carom_world *world = rough(0.5, i % 2 == 0, 0.0);
        add_ball(world, 1.0, 1.0, 0.0, 0.0, 1.0);
        add_ball(world, 1.2, 1.0, 0.0, 0.0, 2.0);
        const double force = i < 2 ? 1.49 * G : 2.0 * G;
        add_push(world, (carom_push_def){0, {force, 0.0}, 0.0, 1.0});
        run(world, 2.0);
        const double speed = fmax(force / 3.0 - 0.5 * G, 0.0);
        assert_near(position(world, 1).x, 1.2 + speed / 2.0 + speed * speed / G, 1e-9);
        assert_near(top_speed(world), 0.0, 0.0);
        finish(world, 1e-11);
    }
}

TEST(a_whole_table_of_balls_comes_to_rest)
{
    carom_settings settings = box_of(2.0, 2.0, 0.9, 0.0);
    settings.surface_friction = 0.1;
    carom_world *world = world_with(settings);
    add_lattice(world, 196, 14, 0.14, 0.04, 1.0);
    run(world, 4.0);
    assert_near(top_speed(world), 0.0, 0.0);
    assert_between(deepest_overlap(world), 0.0, 1e-6);
    finish(world, 1e-11);
}

TEST(a_push_gives_force_times_time_and_then_leaves_the_list)
{
    carom_world *world = rough(0.0, false, 1.0);
    add_ball(world, 1.0, 1.0, 1.0, 0.0, 0.5);
    add_push(world, (carom_push_def){0, {0.0, 2.0}, 0.1013, 0.75});
    add_push(world, (carom_push_def){0, {500.0, 0.0}, 0.9001, 0.001}); /* within one step */
    run(world, 1.0);
    assert_vec2(velocity(world, 0), 2.0, 3.0, 1e-12);
    assert_near(position(world, 0).y, 1.0 + 1.125 + 3.0 * (1.0 - 0.8513), 1e-12);
    assert_vec2(carom_world_ledger(world).momentum.hand, 0.5, 1.5, 1e-12);
    assert_near(carom_world_ledger(world).energy.work, 3.0, 1e-12);
    assert_int_equal(carom_world_push_count(world), 0);
    finish(world, 1e-12);
}

TEST(a_push_off_centre_turns_a_cluster)
{
    carom_world *world = rough(0.0, false, 1.0);
    add_ball(world, 4.9, 5.0, 0.0, 0.0, 1.0);
    add_ball(world, 5.1, 5.0, 0.0, 0.0, 1.0);
    assert_true(carom_world_add_join(world, (carom_join){0, 1}, NULL));
    add_push(world, (carom_push_def){1, {0.0, 1.0}, 0.0, 0.5});
    run(world, 0.5);
    /* The work of the torque, F r sin(angle), is the energy of turning. */
    const double turning = (1.0 + SPHERE) * 0.01 * spin(world, 0) * spin(world, 0);
    assert_near(turning, 0.1 * sin(carom_world_ball(world, 0).angle), 1e-6);
    assert_between(turning, 0.04, 0.05);
    assert_vec2(momentum(world), 0.0, 0.5, 1e-12);
    finish(world, 1e-12);
}

TEST(a_push_moves_a_ball_in_a_sleeping_pile)
{
    carom_world *world = world_with(box_of(1.0, 20.0, 0.0, G));
    add_lattice(world, 100, 10, 0.1, 0.045, 0.0);
    run(world, 4.0);
    assert_true(carom_world_ledger(world).crowd_balls > 64);
    add_push(world, (carom_push_def){55, {0.0, 300.0}, 4.1, 0.2});
    const double height = position(world, 55).y;
    run(world, 0.3);
    assert_between(position(world, 55).y - height, 0.3, 20.0);
    assert_vec2(carom_world_ledger(world).momentum.hand, 0.0, 60.0, 1e-9);
    assert_ledgers_close(world, 1e-9);
    carom_world_destroy(world);
}

TEST(a_burst_by_speed_gives_it_to_the_second_ball)
{
    for (size_t second = 0; second < 2; second++) {
        carom_world *world = rough(0.0, false, 1.0);
        add_ball(world, 10.0, 1.0, 1.0, 0.5, 4.0);
        add_ball(world, 10.3, 1.0, -1.0, 0.0, 0.5);
        assert_true(carom_world_add_burst(
            world, &(carom_burst_def){.a = 1 - second, .b = second, .speed = 2.0}, NULL));
        run(world, 0.1);
        assert_vec2(velocity(world, 0), second == 1 ? 0.75 : -1.0, 0.5, 1e-14);
        assert_vec2(velocity(world, 1), second == 1 ? 1.0 : 15.0, 0.0, 1e-14);
        finish(world, 1e-13);
    }
}

TEST(a_mass_on_a_spring_keeps_its_period_and_its_energy)
{
    const double stiffnesses[] = {50.0, 5e4};
    for (size_t i = 0; i < 2; i++) {
        carom_world *world = world_with(box_of(20.0, 20.0, 1.0, G));
        const double rate = sqrt(stiffnesses[i] / 2.0);
        const double sag = 2.0 * G / stiffnesses[i];
        add_ball(world, 5.0, 9.0, 0.0, 0.0, 2.0);
        add_spring(world, (carom_spring_def){0, CAROM_NO_BALL, {5.0, 10.0}, stiffnesses[i], CAROM_NOT_GIVEN});
        run(world, 10.25 * 2.0 * PI / rate);
        assert_near(position(world, 0).y, 9.0 - sag, 8e-5 * 10.25 * 2.0 * PI * sag);
        assert_near(velocity(world, 0).y, -rate * sag, 1e-4 * rate * sag);
        finish(world, 1e-11);
    }
}

static carom_world *carts_with_bumper(double stiffness)
{
    carom_world *world = rough(0.0, true, 0.0);
    add_ball(world, 2.0, 1.0, 2.0, 0.0, 1.0);
    add_ball(world, 3.0, 1.0, 0.0, 0.0, 3.0);
    add_spring(world, (carom_spring_def){0, 1, .stiffness = stiffness, .length = 0.8, .bumper = true});
    return world;
}

TEST(a_bumper_holds_the_energy_of_the_approach_when_the_carts_move_as_one)
{
    carom_world *world = carts_with_bumper(300.0);
    run(world, 0.1 + PI / 40.0);
    assert_near(position(world, 1).x - position(world, 0).x, 0.7, 1e-7);
    assert_near(velocity(world, 0).x, 0.5, 3e-4);
    assert_near(carom_world_ledger(world).energy.elastic, 1.5, 1e-6);
    finish(world, 1e-11);
}

TEST(a_bumper_of_any_stiffness_gives_an_elastic_collision)
{
    const double stiffnesses[] = {300.0, 1e7, 1e12, 1e40};
    for (size_t i = 0; i < 4; i++) {
        carom_world *world = carts_with_bumper(stiffnesses[i]);
        run(world, 1.0);
        assert_near(velocity(world, 0).x, -1.0, 1e-8);
        assert_near(velocity(world, 1).x, 1.0, 1e-8);
        assert_int_equal(carom_world_ledger(world).approximate_steps > 0, i >= 2);
        carom_world_destroy(world);
    }
}

TEST(a_ball_that_is_knocked_onto_a_stiff_bumper_within_a_step_gains_nothing)
{
    carom_world *world = rough(0.0, true, 1.0);
    add_ball(world, 1.0, 1.0, 5.0, 0.0, 1.0);
    add_ball(world, 1.501, 1.0, 0.0, 0.0, 1.0);
    add_spring(world, (carom_spring_def){1, CAROM_NO_BALL, {2.002, 1.0}, 1e8, 0.5, true});
    carom_world_record_impacts(world, true);
    size_t logged = 0;
    for (int i = 0; i < 24; i++) {
        size_t count = 0;
        step(world);
        carom_world_impacts(world, &count);
        logged += count;
    }
    assert_int_equal(logged, 2);
    assert_near(velocity(world, 0).x, -5.0, 1e-8);
    assert_near(velocity(world, 1).x, 0.0, 1e-8);
    finish(world, 1e-9);
}

TEST(a_ball_on_a_spring_loses_nothing_to_elastic_impacts)
{
    carom_world *world = rough(0.0, false, 1.0);
    add_ball(world, 1.0, 1.3, 0.0, 1.0, 1.0);
    add_spring(world, (carom_spring_def){0, CAROM_NO_BALL, {0.0, 1.0}, 400.0, 0.05});
    const double before = energy(world);
    run(world, 10.0);
    assert_true(carom_world_ledger(world).impacts > 50);
    assert_near(energy(world), before, 1e-8 * before);
    finish(world, 1e-8);
}

TEST(friction_takes_the_same_from_each_swing_of_a_spring)
{
    carom_world *world = rough(0.1, true, 1.0);
    add_ball(world, 6.5, 1.0, 0.0, 0.0, 1.0);
    add_spring(world, (carom_spring_def){0, CAROM_NO_BALL, {5.0, 1.0}, 20.0, 1.0});
    run(world, 5.0);
    /* Five swings leave it within the stretch at which friction can hold it. */
    assert_near(position(world, 0).x, 6.0 - (0.5 - 5.0 * 2.0 * 0.1 * G / 20.0), 1e-5);
    assert_near(top_speed(world), 0.0, 1e-15);
    finish(world, 1e-9);
}

TEST(edits_to_a_spring_are_booked_as_work)
{
    carom_world *world = carts_with_bumper(300.0);
    step(world);
    carom_spring_def spring = carom_world_spring(world, 0);
    spring.length = position(world, 1).x - position(world, 0).x + 0.1;
    assert_true(carom_world_set_spring(world, 0, &spring, NULL));
    assert_near(carom_world_ledger(world).energy.work, 1.5, 1e-12);
    run(world, 0.05);
    assert_near(carom_world_ledger(world).energy.work, 1.5, 1e-12);
    carom_world_remove_balls(world, 0, 1);
    assert_int_equal(carom_world_spring_count(world), 0);
    step(world);
    finish(world, 1e-11);
}

TEST(bad_pushes_and_springs_are_refused_by_name)
{
    carom_world *world = carts_with_bumper(300.0);
    carom_error error;
    assert_false(carom_world_add_push(world, &(carom_push_def){.duration = -1.0}, &error));
    assert_non_null(strstr(error.message, "push's duration"));
    assert_false(carom_world_add_push(world, &(carom_push_def){.ball = 2}, &error));
    assert_non_null(strstr(error.message, "ball 2"));
    assert_false(carom_world_add_spring(world, &(carom_spring_def){0, 1, .stiffness = NAN}, &error));
    assert_non_null(strstr(error.message, "stiffness"));
    assert_false(carom_world_add_spring(world, &(carom_spring_def){1, 1, .stiffness = 1.0}, &error));
    assert_non_null(strstr(error.message, "twice"));
    carom_ball_def peg = carom_world_ball(world, 1);
    peg.fixed = true;
    assert_false(carom_world_set_ball(world, 1, &peg, &error));
    assert_non_null(strstr(error.message, "on a spring"));
    carom_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skid_ends_at_v_squared_over_2_mu_g_at_any_step),
        cmocka_unit_test(a_table_stood_on_its_edge_does_not_drag),
        cmocka_unit_test(crashed_carts_skid_together_whether_they_stick_or_not),
        cmocka_unit_test(a_turning_cluster_stops_turning),
        cmocka_unit_test(a_push_must_beat_the_friction_of_all_that_it_would_move),
        cmocka_unit_test(a_whole_table_of_balls_comes_to_rest),
        cmocka_unit_test(a_push_gives_force_times_time_and_then_leaves_the_list),
        cmocka_unit_test(a_push_off_centre_turns_a_cluster),
        cmocka_unit_test(a_push_moves_a_ball_in_a_sleeping_pile),
        cmocka_unit_test(a_burst_by_speed_gives_it_to_the_second_ball),
        cmocka_unit_test(a_mass_on_a_spring_keeps_its_period_and_its_energy),
        cmocka_unit_test(a_bumper_holds_the_energy_of_the_approach_when_the_carts_move_as_one),
        cmocka_unit_test(a_bumper_of_any_stiffness_gives_an_elastic_collision),
        cmocka_unit_test(a_ball_that_is_knocked_onto_a_stiff_bumper_within_a_step_gains_nothing),
        cmocka_unit_test(a_ball_on_a_spring_loses_nothing_to_elastic_impacts),
        cmocka_unit_test(friction_takes_the_same_from_each_swing_of_a_spring),
        cmocka_unit_test(edits_to_a_spring_are_booked_as_work),
        cmocka_unit_test(bad_pushes_and_springs_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Walls, pegs, rods, sticking, bursts, wrapped edges and the track, against closed forms. */
#include "rig.h"

static carom_settings with_edges(carom_edges edges, double e, double gravity)
{
    carom_settings settings = box_of(4.0, 2.0, e, gravity);
    settings.edges = edges;
    return settings;
}

static void add_burst(carom_world *world, double time, size_t a, size_t b, double joules)
{
    assert_true(carom_world_add_burst(world, &(carom_burst_def){time, a, b, joules}, NULL));
}

TEST(a_falling_ball_meets_a_peg_or_the_end_of_a_wall_on_its_parabola)
{
    for (int peg = 0; peg < 2; peg++) {
        carom_world *world = world_with(with_edges(CAROM_EDGES_OPEN, 0.5, G));
        carom_ball_def ball = ball_at(2.0 + 0.6 * 0.2, 1.0 + 0.8 * 0.2 + 0.5 * G * 0.09, 0.0, 0.0);
        ball.radius = peg ? 0.1 : 0.2;
        add(world, ball);
        if (peg) {
            ball = ball_at(2.0, 1.0, 0.0, 0.0);
            ball.fixed = true;
            add(world, ball);
        } else {
            add_wall(world, 2.0, 1.0, 1.0, 0.5);
        }
        run(world, 0.4);
        /* It arrives after 0.3 s where the normal is (0.6, 0.8). */
        const double change = 1.5 * 0.8 * 0.3 * G;
        assert_vec2(velocity(world, 0), 0.6 * change, 0.8 * change - 0.4 * G, 1e-10);
        carom_world_destroy(world);
    }
}

TEST(hundreds_of_elastic_pegs_and_walls_keep_the_energy)
{
    carom_world *world = world_with(box_of(6.0, 5.0, 1.0, G));
    add_ball(world, 3.01, 4.8, 0.3, 0.0, 1.0);
    for (int row = 0; row < 12; row++) {
        for (int column = 0; column < 17; column++) {
            carom_ball_def peg = ball_at(0.3 + 0.33 * column + 0.16 * (row % 2), 0.5 + 0.33 * row, 0.0, 0.0);
            peg.radius = 0.02;
            peg.fixed = true;
            if (row % 3 == 0) {
                add_wall(world, peg.position.x - 0.03, peg.position.y, peg.position.x + 0.03,
                         peg.position.y + 0.02);
            } else {
                add(world, peg);
            }
        }
    }
    const double before = energy(world);
    run(world, 20.0);
    assert_near(energy(world), before, 1e-10);
    assert_true(carom_world_ledger(world).impacts > 100);
    assert_ledgers_close(world, 1e-12);
    carom_world_destroy(world);
}

TEST(a_ball_slides_from_one_wall_onto_the_next_without_a_jolt)
{
    carom_world *world = world_with(with_edges(CAROM_EDGES_OPEN, 0.5, G));
    add_wall(world, 0.0, 1.0, 1.0, 1.0);
    add_wall(world, 1.0, 1.0, 4.0, 1.0);
    add_ball(world, 0.503, 1.1, 1.0, 0.0, 1.0);
    run(world, 2.0);
    assert_vec2(velocity(world, 0), 1.0, 0.0, 1e-6);
    carom_world_destroy(world);
}

static double period_of(double length, double amplitude)
{
    double a = 1.0;
    double b = cos(amplitude / 2.0);
    for (int i = 0; i < 8; i++) {
        const double mean = (a + b) / 2.0;
        b = sqrt(a * b);
        a = mean;
    }
    return 2.0 * PI * sqrt(length / G) / a;
}

TEST(a_pendulum_keeps_its_period_and_does_not_run_down)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 0.0, G));
    add_rod(world, add_ball(world, 2.0 + 0.8, 1.5, 0.0, 0.0, 1.0), 2.0, 1.5);
    run(world, 50.0 * period_of(0.8, PI / 2.0));
    assert_vec2(position(world, 0), 2.8, 1.5, 1e-3);
    assert_near(vec2_length(carom_world_rod_span(world, 0)), 0.8, 1e-10);
    assert_ledgers_close(world, 1e-10);
    carom_world_destroy(world);
}

TEST(a_pendulum_that_turns_far_in_one_step_does_not_run_down_either)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 0.0, G));
    add_rod(world, add_ball(world, 2.05, 1.5, 0.0, 0.0, 1.0), 2.0, 1.5);
    run(world, 120.0);
    assert_near(energy(world), 1.5 * G, 1e-3 * 0.05 * G);
    carom_world_destroy(world);
}

TEST(a_ball_whirled_many_times_in_one_step_keeps_its_speed)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
    add_rod(world, add_ball(world, 2.1, 1.0, 0.0, 300.0, 1.0), 2.0, 1.0);
    run(world, 0.1);
    assert_near(top_speed(world), 300.0, 1e-6);
    assert_near(vec2_length(carom_world_rod_span(world, 0)), 0.1, 1e-9);
    carom_world_destroy(world);
}

TEST(a_ball_on_two_rods_stays_put_whatever_speed_it_is_given)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
    add_ball(world, 2.0, 1.0, 30.0, 5.0, 1.0);
    add_rod(world, 0, 2.1, 1.5);
    add_rod(world, 0, 2.15, 1.7);
    run(world, 0.1);
    assert_vec2(position(world, 0), 2.0, 1.0, 1e-9);
    carom_world_destroy(world);
}

TEST(an_elastic_blow_against_a_rod_loses_nothing)
{
    carom_world *world = world_with(box_of(20.0, 20.0, 1.0, 0.0));
    add_rod(world, add_ball(world, 10.0, 10.0, 0.0, 0.0, 1.0), 10.0, 11.0);
    add_ball(world, 10.0 - 0.6 * 0.5, 10.0 - 0.8 * 0.5, 0.6 * 2.0, 0.8 * 2.0, 1.0);
    run(world, 0.2);
    /* Along the normal (0.6, 0.8) the hanging ball yields 0.6^2 per kg. */
    const double impulse = 2.0 * 2.0 / 1.36;
    assert_vec2(velocity(world, 1), 0.6 * (2.0 - impulse), 0.8 * (2.0 - impulse), 1e-10);
    assert_near(energy(world), 2.0, 1e-10);
    carom_world_destroy(world);
}

TEST(a_hanging_cradle_hands_its_swing_to_and_fro)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, G));
    for (int i = 0; i < 5; i++) {
        const double angle = i == 0 ? -0.5 : 0.0;
        const double x = 1.6 + 0.2 * i;
        add_rod(world, add_ball(world, x + 1.2 * sin(angle), 1.8 - 1.2 * cos(angle), 0.0, 0.0, 1.0), x, 1.8);
    }
    run(world, 8.5 * period_of(1.2, 0.5));
    for (size_t i = 0; i < 5; i++) {
        assert_near(position(world, i).x, 1.6 + 0.2 * (double)i + (i == 4 ? 1.2 * sin(0.5) : 0.0), 2e-3);
    }
    carom_world_destroy(world);
}

static carom_world *sticky_world(carom_edges edges, double e, double gravity)
{
    carom_settings settings = with_edges(edges, e, gravity);
    settings.stick = true;
    return world_with(settings);
}

TEST(stuck_balls_keep_their_momentum_and_turn_as_one)
{
    carom_world *world = sticky_world(CAROM_EDGES_OPEN, 1.0, 0.0);
    add_ball(world, 1.0, 1.12, 4.0, 0.0, 1.0);
    add_ball(world, 2.0, 1.0, 0.0, 0.0, 3.0);
    run(world, 10.0);
    const double turning = -0.75 * 4.0 * 0.12 / (0.75 * 0.04 + 4.0 * SPHERE * 0.01);
    assert_vec2(momentum(world), 4.0, 0.0, 1e-11);
    assert_near(spin(world, 0), turning, 1e-9);
    assert_near(spin(world, 1), turning, 1e-9);
    assert_near(vec2_length(vec2_sub(position(world, 0), position(world, 1))), 0.2, 1e-10);
    assert_int_equal(carom_world_join_count(world), 1);
    assert_ledgers_close(world, 1e-10);
    carom_world_destroy(world);
}

TEST(a_tumbling_cluster_bounces_elastically_off_the_walls)
{
    carom_world *world = sticky_world(CAROM_EDGES_WALLS, 1.0, G);
    add_ball(world, 1.0, 1.1, 4.0, 0.0, 1.0);
    add_ball(world, 1.3, 1.0, 0.0, 0.0, 2.0);
    add_ball(world, 1.7, 1.1, -2.0, 0.0, 1.0);
    run(world, 0.3);
    assert_int_equal(carom_world_join_count(world), 2);
    const double before = energy(world);
    for (int i = 0; i < 2400; i++) {
        step(world);
        assert_between(deepest_overlap(world), 0.0, 1e-5);
    }
    assert_near(energy(world), before, 1e-4);
    assert_true(carom_world_ledger(world).impacts > 12);
    carom_world_destroy(world);
}

TEST(a_whole_gas_ends_as_one_cluster)
{
    carom_world *world = sticky_world(CAROM_EDGES_WALLS, 1.0, G);
    add_lattice(world, 200, 20, 0.2, 0.08, 2.0);
    run(world, 3.0);
    assert_true(carom_world_join_count(world) >= 190);
    assert_between(deepest_overlap(world), 0.0, 1e-3);
    assert_ledgers_close(world, 1e-10);
    carom_world_destroy(world);
}

TEST(a_cluster_longer_than_a_wrapped_box_is_high_does_not_pass_through_itself)
{
    carom_world *world = world_with(with_edges(CAROM_EDGES_WRAP, 1.0, 0.0));
    for (size_t i = 0; i < 11; i++) {
        const double arm = 0.2 * (double)i - 1.0;
        carom_ball_def ball = ball_at(2.0 + arm, 1.0, 0.0, 2.0 * arm);
        ball.spin = 2.0;
        add(world, ball);
        assert_true(i == 0 || carom_world_add_join(world, (carom_join){i - 1, i}, NULL));
    }
    for (int i = 0; i < 240; i++) {
        step(world);
        assert_between(deepest_overlap(world), 0.0, 1e-4);
    }
    assert_near(spin(world, 0), -2.0, 1e-6);
    carom_world_destroy(world);
}

TEST(a_ballistic_pendulum_rises_by_v_squared_over_two_g)
{
    carom_world *world = sticky_world(CAROM_EDGES_WALLS, 1.0, G);
    add_rod(world, add_ball(world, 2.0, 0.7, 0.0, 0.0, 1.98), 2.0, 1.9);
    carom_ball_def bullet = ball_at(1.85, 0.7, 200.0, 0.0);
    bullet.radius = 0.005;
    bullet.mass = 0.02;
    add(world, bullet);
    double highest = 0.0;
    for (int i = 0; i < 240; i++) {
        step(world);
        highest = fmax(highest, 0.99 * position(world, 0).y + 0.01 * position(world, 1).y);
    }
    assert_near(highest - 0.7, 2.0 * 2.0 / (2.0 * G), 1e-3);
    carom_world_destroy(world);
}

TEST(a_burst_parts_joined_balls_at_its_exact_time_and_fires_once)
{
    carom_world *world = sticky_world(CAROM_EDGES_OPEN, 1.0, 0.0);
    add_ball(world, 1.0, 1.0, 1.0, 0.0, 1.0);
    add_ball(world, 1.2, 1.0, 1.0, 0.0, 3.0);
    assert_true(carom_world_add_join(world, (carom_join){0, 1}, NULL));
    add_burst(world, 0.1234, 1, 0, 6.0);
    run(world, 1.1234);
    assert_near(position(world, 0).x, 1.1234 - 2.0, 1e-10);
    assert_near(position(world, 1).x, 1.3234 + 2.0, 1e-10);
    assert_near(carom_world_ledger(world).energy.work, 6.0, 0.0);
    assert_int_equal(carom_world_burst_count(world), 0);
    assert_ledgers_close(world, 1e-12);
    carom_world_destroy(world);
}

TEST(a_burst_gives_its_whole_energy_to_moving_or_hanging_balls)
{
    const double speeds[] = {-1.0, 0.0, 2.0};
    for (int i = 0; i < 6; i++) {
        carom_world *world = world_with(with_edges(CAROM_EDGES_OPEN, 1.0, 0.0));
        add_ball(world, 1.0, 1.0, speeds[i % 3], 0.0, 1.0);
        add_ball(world, 1.4, 1.3, 0.0, 0.0, 2.0);
        if (i >= 3) {
            add_rod(world, 1, 1.4, 2.0);
        }
        add_burst(world, 0.0, 0, 1, 5.0);
        const double before = energy(world);
        run(world, 0.1);
        assert_near(energy(world), before + 5.0, 1e-9);
        assert_ledgers_close(world, 1e-12);
        carom_world_destroy(world);
    }
}

TEST(a_burst_against_two_rods_almost_in_line_is_booked_exactly)
{
    carom_world *world = world_with(with_edges(CAROM_EDGES_OPEN, 1.0, 0.0));
    add_ball(world, 1.0, 1.0, 0.0, 0.0, 1.0);
    add_ball(world, 1.3, 1.1, 0.0, 0.0, 1.0);
    add_rod(world, 0, 1.0, 2.0);
    add_rod(world, 0, 1.0001, 1.5);
    add_burst(world, 0.0, 0, 1, 5.0);
    step(world);
    assert_ledgers_close(world, 1e-10);
    carom_world_destroy(world);
}

TEST(a_wall_far_longer_than_a_wrapped_box_hides_neither_itself_nor_the_balls)
{
    carom_world *world = world_with(with_edges(CAROM_EDGES_WRAP, 1.0, 0.0));
    add_wall(world, -1000.0, 0.2, 1.0, 0.2);
    add_ball(world, 1.0, 1.0, 1.0, 0.0, 1.0);
    add_ball(world, 2.0, 1.0, 0.0, 0.0, 1.0);
    add_ball(world, 0.5, 1.0, 0.0, -1.0, 1.0);
    run(world, 1.5);
    assert_vec2(position(world, 0), 1.8, 1.0, 1e-9);
    assert_vec2(position(world, 1), 2.7, 1.0, 1e-9);
    assert_vec2(position(world, 2), 0.5, 1.1, 1e-9);
    carom_world_destroy(world);
}

TEST(balls_meet_across_the_corner_of_a_wrapped_box)
{
    carom_world *world = world_with(with_edges(CAROM_EDGES_WRAP, 1.0, 0.0));
    add_ball(world, 3.7, 1.6, 0.6, 0.8, 1.0);
    add_ball(world, 0.06, 0.08, 0.0, 0.0, 1.0);
    run(world, 1.0);
    assert_vec2(position(world, 0), 3.94, 1.92, 1e-10);
    assert_vec2(position(world, 1), 0.06 + 0.36, 0.08 + 0.48, 1e-10);
    carom_world_destroy(world);
}

TEST(a_wrapped_box_keeps_its_momentum_even_as_the_balls_clump)
{
    const double restitutions[] = {0.9, 0.0};
    for (int i = 0; i < 2; i++) {
        carom_settings settings = with_edges(CAROM_EDGES_WRAP, restitutions[i], 0.0);
        settings.friction = 0.3;
        carom_world *world = world_with(settings);
        add_lattice(world, 200, 20, 0.2, 0.095, 2.0);
        const carom_vec2 before = momentum(world);
        run(world, 2.0);
        assert_vec2(momentum(world), before.x, before.y, 1e-10);
        carom_world_destroy(world);
    }
}

TEST(falling_through_a_wrapped_floor_is_booked_as_work)
{
    carom_world *world = world_with(with_edges(CAROM_EDGES_WRAP, 1.0, 10.0));
    add_ball(world, 1.0, 1.5, 0.0, 0.0, 1.0);
    run(world, 1.0);
    assert_near(position(world, 0).y, 0.5, 1e-10);
    assert_near(carom_world_ledger(world).energy.work, 40.0, 1e-10);
    carom_world_destroy(world);
}

TEST(a_track_bears_the_weight_and_keeps_rough_spinning_balls_on_its_line)
{
    carom_settings settings = box_of(4.0, 2.0, 0.5, G);
    settings.track = true;
    settings.friction = 0.5;
    carom_world *world = world_with(settings);
    carom_ball_def ball = ball_at(1.0, 1.0, 2.0, 0.0);
    ball.spin = 10.0;
    add(world, ball);
    add_ball(world, 2.0, 1.0, 0.0, 0.0, 1.0);
    run(world, 1.0);
    assert_vec2(position(world, 0), 2.1, 1.0, 1e-12);
    assert_vec2(velocity(world, 1), 1.5, 0.0, 1e-12);
    assert_near(spin(world, 1), -5.0, 1e-10);
    assert_ledgers_close(world, 1e-12);
    carom_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_falling_ball_meets_a_peg_or_the_end_of_a_wall_on_its_parabola),
        cmocka_unit_test(hundreds_of_elastic_pegs_and_walls_keep_the_energy),
        cmocka_unit_test(a_ball_slides_from_one_wall_onto_the_next_without_a_jolt),
        cmocka_unit_test(a_pendulum_keeps_its_period_and_does_not_run_down),
        cmocka_unit_test(a_pendulum_that_turns_far_in_one_step_does_not_run_down_either),
        cmocka_unit_test(a_ball_whirled_many_times_in_one_step_keeps_its_speed),
        cmocka_unit_test(a_ball_on_two_rods_stays_put_whatever_speed_it_is_given),
        cmocka_unit_test(an_elastic_blow_against_a_rod_loses_nothing),
        cmocka_unit_test(a_hanging_cradle_hands_its_swing_to_and_fro),
        cmocka_unit_test(stuck_balls_keep_their_momentum_and_turn_as_one),
        cmocka_unit_test(a_tumbling_cluster_bounces_elastically_off_the_walls),
        cmocka_unit_test(a_whole_gas_ends_as_one_cluster),
        cmocka_unit_test(a_cluster_longer_than_a_wrapped_box_is_high_does_not_pass_through_itself),
        cmocka_unit_test(a_ballistic_pendulum_rises_by_v_squared_over_two_g),
        cmocka_unit_test(a_burst_parts_joined_balls_at_its_exact_time_and_fires_once),
        cmocka_unit_test(a_burst_gives_its_whole_energy_to_moving_or_hanging_balls),
        cmocka_unit_test(a_burst_against_two_rods_almost_in_line_is_booked_exactly),
        cmocka_unit_test(a_wall_far_longer_than_a_wrapped_box_hides_neither_itself_nor_the_balls),
        cmocka_unit_test(balls_meet_across_the_corner_of_a_wrapped_box),
        cmocka_unit_test(a_wrapped_box_keeps_its_momentum_even_as_the_balls_clump),
        cmocka_unit_test(falling_through_a_wrapped_floor_is_booked_as_work),
        cmocka_unit_test(a_track_bears_the_weight_and_keeps_rough_spinning_balls_on_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Smooth balls in flight, against closed forms. */
#include "rig.h"

TEST(head_on_impacts_follow_the_textbook_at_any_step)
{
    const double rates[] = {1.0, 24.0, 240.0, 5000.0};
    const double restitutions[] = {0.0, 0.35, 1.0};
    for (int i = 0; i < 12; i++) {
        const double e = restitutions[i % 3];
        carom_settings settings = box_of(40.0, 2.0, e, 0.0);
        settings.steps_per_second = rates[i / 3];
        carom_world *world = world_with(settings);
        add_ball(world, 20.0, 1.0, 4.0, 0.0, 5.0);
        add_ball(world, 22.0, 1.0, -2.0, 0.0, 3.0);
        run(world, 1.0);
        /* They touch after 0.3 s. The centre of mass moves at 14/8 m/s, and they approach at 6 m/s. */
        const double after[] = {1.75 - e * 6.0 * 3.0 / 8.0, 1.75 + e * 6.0 * 5.0 / 8.0};
        assert_vec2(velocity(world, 0), after[0], 0.0, 1e-12);
        assert_vec2(velocity(world, 1), after[1], 0.0, 1e-12);
        assert_near(position(world, 0).x, 21.2 + 0.7 * after[0], 1e-9);
        assert_near(position(world, 1).x, 21.4 + 0.7 * after[1], 1e-9);
        assert_near(carom_world_ledger(world).energy.heat, 0.5 * 15.0 / 8.0 * (1.0 - e * e) * 36.0, 1e-12);
        carom_world_destroy(world);
    }
}

TEST(a_glancing_impact_is_logged_with_its_time_normal_and_impulse)
{
    carom_world *world = world_with(box_of(20.0, 20.0, 0.5, 0.0));
    carom_world_record_impacts(world, true);
    add_ball(world, 9.84 - 0.002, 9.88, 2.0, 0.0, 1.0); /* The line of centres will be (0.8, 0.6). */
    add_ball(world, 10.0, 10.0, 0.0, 0.0, 3.0);
    step(world);
    size_t count = 0;
    const carom_impact *hit = carom_world_impacts(world, &count);
    const double impulse = 1.5 * 1.6 * 0.75;
    assert_int_equal(count, 1);
    assert_near(hit->time, 0.001, 1e-12);
    assert_vec2(hit->normal, 0.8, 0.6, 1e-12);
    assert_vec2(hit->point, 9.92, 9.94, 1e-12);
    assert_near(hit->impulse, impulse, 1e-12);
    assert_near(hit->restitution, 0.5, 0.0);
    assert_near(hit->heat, 0.5 * 0.75 * 0.75 * 1.6 * 1.6, 1e-12);
    assert_vec2(hit->velocity_before[0], 2.0, 0.0, 0.0);
    assert_vec2(hit->velocity_after[0], 2.0 - 0.8 * impulse, -0.6 * impulse, 1e-12);
    assert_vec2(velocity(world, 1), 0.8 * impulse / 3.0, 0.6 * impulse / 3.0, 1e-12);
    carom_world_destroy(world);
}

TEST(a_ball_at_a_hundredth_of_a_millimetre_a_second_still_bounces)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 0.8, 0.0));
    add_ball(world, 1.0, 1.0, 1e-5, 0.0, 1.0);
    add_ball(world, 1.200005, 1.0, 0.0, 0.0, 1.0);
    run(world, 1.0);
    assert_near(velocity(world, 0).x, 1e-6, 1e-17);
    assert_near(velocity(world, 1).x, 9e-6, 1e-17);
    carom_world_destroy(world);
}

TEST(walls_have_their_own_e_and_leave_the_sideways_speed_alone)
{
    carom_settings settings = box_of(4.0, 2.0, 1.0, 0.0);
    settings.wall_restitution = carom_restitution_constant(0.4);
    carom_world *world = world_with(settings);
    add_ball(world, 1.0, 1.5, 0.7, 2.0, 2.0);
    run(world, 0.7);
    assert_vec2(position(world, 0), 1.49, 1.5, 1e-12);
    assert_vec2(carom_world_ledger(world).momentum.walls, 0.0, -5.6, 1e-12);
    carom_world_destroy(world);
}

TEST(nothing_tunnels_at_ten_kilometres_a_second)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
    carom_ball_def bullet = ball_at(0.5, 1.0, 1e4, 0.0);
    bullet.radius = 0.001;
    add(world, bullet);
    add_wall(world, 2.001, 0.0, 2.001, 2.0);
    run(world, 0.25);
    /* Its centre runs between 0.001 and 2. */
    assert_near(position(world, 0).x, 0.001 + fabs(remainder(0.499 + 2500.0, 2.0 * 1.999)), 1e-8);
    carom_world_destroy(world);
}

TEST(a_struck_ball_finds_a_distant_one_within_the_step)
{
    carom_world *world = world_with(box_of(30.0, 3.0, 1.0, 0.0));
    add_lattice(world, 600, 300, 0.1, 0.02, 0.0);
    const double starts[] = {1.0, 1.3, 9.0};
    for (int i = 0; i < 3; i++) {
        carom_ball_def ball = ball_at(starts[i], 2.0, i == 0 ? 3000.0 : 0.0, 0.0);
        ball.radius = 0.02;
        add(world, ball);
    }
    step(world);
    assert_near(position(world, 600).x, 1.26, 1e-9);
    assert_near(position(world, 601).x, 8.96, 1e-9);
    assert_near(position(world, 602).x, 1.0 + 12.5 + 0.08, 1e-9);
    carom_world_destroy(world);
}

TEST(open_edges_leave_a_ball_on_its_parabola)
{
    carom_settings settings = box_of(4.0, 2.0, 1.0, G);
    settings.edges = CAROM_EDGES_OPEN;
    carom_world *world = world_with(settings);
    add_ball(world, 1.0, 1.0, -3.0, 4.0, 1.0);
    run(world, 5.0);
    assert_vec2(position(world, 0), -14.0, 21.0 - 12.5 * G, 1e-9);
    carom_world_destroy(world);
}

TEST(each_bounce_is_e_squared_times_as_high)
{
    const double e = 0.75;
    const double fall = sqrt(2.0 * 1.5 / G);
    carom_world *world = world_with(box_of(4.0, 2.0, e, G));
    add_ball(world, 2.0, 1.6, 0.0, 0.0, 1.0);
    for (int bounce = 1; bounce <= 6; bounce++) {
        run(world, fall * pow(e, bounce - 1) * (1.0 + e));
        assert_near(position(world, 0).y, 0.1 + 1.5 * pow(e, 2 * bounce), 1e-10);
    }
    carom_world_destroy(world);
}

TEST(a_cradle_sends_out_as_many_as_came_in)
{
    for (int i = 0; i < 6; i++) {
        const int moving = i % 3 + 1;
        carom_world *world = world_with(box_of(12.0, 2.0, 1.0, i < 3 ? 0.0 : G));
        for (int ball = 0; ball < 7; ball++) {
            add_ball(world, 0.2 * ball + (ball < moving ? 1.0 : 1.5), 0.1, ball < moving ? 1.5 : 0.0, 0.0,
                     1.0);
        }
        run(world, 1.0);
        for (int ball = 0; ball < 7; ball++) {
            assert_vec2(velocity(world, ball), ball < 7 - moving ? 0.0 : 1.5, 0.0, 1e-10);
        }
        carom_world_destroy(world);
    }
}

TEST(two_impacts_at_one_instant_stay_symmetric)
{
    carom_world *world = world_with(box_of(20.0, 20.0, 0.6, 0.0));
    add_ball(world, 9.0, 10.0, 2.0, 0.0, 1.0);
    add_ball(world, 10.0, 10.12, 0.0, 0.0, 1.0);
    add_ball(world, 10.0, 9.88, 0.0, 0.0, 1.0);
    run(world, 1.0);
    /* Both normals are (0.8, 0.6) mirrored, so j (1 + 2 * 0.8^2) = (1 + e) * 2 * 0.8. */
    const double impulse = 1.6 * 1.6 / 2.28;
    assert_vec2(velocity(world, 0), 2.0 - 1.6 * impulse, 0.0, 1e-10);
    assert_vec2(velocity(world, 1), 0.8 * impulse, 0.6 * impulse, 1e-10);
    assert_vec2(velocity(world, 2), 0.8 * impulse, -0.6 * impulse, 1e-10);
    carom_world_destroy(world);
}

TEST(a_racked_break_is_symmetric_and_keeps_its_energy)
{
    carom_world *world = world_with(box_of(40.0, 40.0, 1.0, 0.0));
    add_ball(world, 19.0, 20.0, 8.0, 0.0, 1.0);
    for (int rank = 0; rank < 5; rank++) {
        for (int place = 0; place <= rank; place++) {
            add_ball(world, 20.0 + rank * 0.1 * sqrt(3.0), 20.0 + 0.2 * place - 0.1 * rank, 0.0, 0.0, 1.0);
        }
    }
    run(world, 0.5);
    assert_near(energy(world), 32.0, 1e-10);
    for (size_t place = 0; place < 5; place++) {
        const carom_vec2 mirror = velocity(world, 15 - place);
        assert_vec2(velocity(world, 11 + place), mirror.x, -mirror.y, 1e-8);
    }
    carom_world_destroy(world);
}

TEST(two_balls_and_a_wall_count_the_digits_of_pi)
{
    for (int digits = 1; digits <= 6; digits++) {
        carom_world *world = world_with(box_of(500.0, 2.0, 1.0, 0.0));
        add_ball(world, 0.6, 1.0, 0.0, 0.0, 1.0);
        add_ball(world, 1.5, 1.0, -2.0, 0.0, pow(100.0, digits - 1));
        run(world, 12.0);
        assert_int_equal(carom_world_ledger(world).impacts, (uint64_t)(PI * pow(10.0, digits - 1)));
        carom_world_destroy(world);
    }
}

TEST(an_elastic_gas_keeps_its_energy_and_stays_exact)
{
    const double gravities[] = {0.0, G, 0.0};
    const double speeds[] = {1.5, 1.5, 250.0};
    const double times[] = {10.0, 10.0, 0.05};
    for (int i = 0; i < 3; i++) {
        carom_world *world = world_with(box_of(3.0, 3.0, 1.0, gravities[i]));
        add_lattice(world, 225, 15, 0.2, 0.055, speeds[i]);
        const double before = energy(world);
        run(world, times[i]);
        assert_near(energy(world) / before, 1.0, 1e-12);
        assert_between(deepest_overlap(world), 0.0, 1e-9);
        assert_true(carom_world_ledger(world).impacts > 5000);
        assert_int_equal(carom_world_ledger(world).approximate_steps, 0);
        carom_world_destroy(world);
    }
}

TEST(a_dense_fast_gas_is_not_taken_for_a_crowd)
{
    carom_world *world = world_with(box_of(1.44, 1.44, 1.0, 0.0));
    add_lattice(world, 144, 12, 0.12, 0.055, 300.0);
    const double before = energy(world);
    run(world, 0.02);
    assert_int_equal(carom_world_ledger(world).approximate_steps, 0);
    assert_near(energy(world) / before, 1.0, 1e-12);
    carom_world_destroy(world);
}

TEST(the_logged_heat_is_the_energy_that_was_lost)
{
    carom_settings settings = box_of(2.0, 2.0, 0.9, 0.0);
    settings.friction = 0.2;
    carom_world *world = world_with(settings);
    add_lattice(world, 100, 10, 0.2, 0.07, 2.0);
    carom_world_record_impacts(world, true);
    const double before = energy(world);
    double heat = 0.0;
    double latest = 0.0;
    for (int i = 0; i < 240; i++) {
        step(world);
        size_t count = 0;
        const carom_impact *hits = carom_world_impacts(world, &count);
        for (size_t k = 0; k < count; k++) {
            assert_between(hits[k].time, latest, carom_world_time(world) + 1e-15);
            assert_between(hits[k].heat, 0.0, before);
            latest = hits[k].time;
            heat += hits[k].heat;
        }
    }
    assert_near(heat, before - energy(world), 1e-10 * before);
    assert_true(heat > 0.5 * before);
    carom_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(head_on_impacts_follow_the_textbook_at_any_step),
        cmocka_unit_test(a_glancing_impact_is_logged_with_its_time_normal_and_impulse),
        cmocka_unit_test(a_ball_at_a_hundredth_of_a_millimetre_a_second_still_bounces),
        cmocka_unit_test(walls_have_their_own_e_and_leave_the_sideways_speed_alone),
        cmocka_unit_test(nothing_tunnels_at_ten_kilometres_a_second),
        cmocka_unit_test(a_struck_ball_finds_a_distant_one_within_the_step),
        cmocka_unit_test(open_edges_leave_a_ball_on_its_parabola),
        cmocka_unit_test(each_bounce_is_e_squared_times_as_high),
        cmocka_unit_test(a_cradle_sends_out_as_many_as_came_in),
        cmocka_unit_test(two_impacts_at_one_instant_stay_symmetric),
        cmocka_unit_test(a_racked_break_is_symmetric_and_keeps_its_energy),
        cmocka_unit_test(two_balls_and_a_wall_count_the_digits_of_pi),
        cmocka_unit_test(an_elastic_gas_keeps_its_energy_and_stays_exact),
        cmocka_unit_test(a_dense_fast_gas_is_not_taken_for_a_crowd),
        cmocka_unit_test(the_logged_heat_is_the_energy_that_was_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Lasting contact among a few balls, which is solved exactly. */
#include "rig.h"

TEST(a_bounce_dies_out_when_the_geometric_series_says)
{
    const double restitutions[] = {0.0, 0.5, 0.9};
    for (int i = 0; i < 3; i++) {
        const double e = restitutions[i];
        carom_world *world = world_with(box_of(4.0, 2.0, e, G));
        add_ball(world, 2.0, 0.6, 0.0, 0.0, 2.0);
        run(world, sqrt(1.0 / G) * (1.0 + e) / (1.0 - e) + 0.01);
        assert_vec2(position(world, 0), 2.0, 0.1, 1e-12);
        assert_near(top_speed(world), 0.0, 1e-12);
        assert_near(carom_world_ledger(world).energy.heat, G, 1e-10);
        carom_world_destroy(world);
    }
}

TEST(the_floor_bears_a_resting_ball_without_any_impact)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, G));
    add_ball(world, 2.0, 0.1, 0.0, 0.0, 3.0);
    run(world, 10.0);
    assert_vec2(position(world, 0), 2.0, 0.1, 1e-12);
    assert_vec2(carom_world_ledger(world).momentum.walls, 0.0, 30.0 * G, 1e-9);
    assert_int_equal(carom_world_ledger(world).impacts, 0);
    assert_int_equal(carom_world_contact_count(world), 1);
    assert_near(carom_world_contact(world, 0).force, 3.0 * G, 1e-10);
    carom_world_destroy(world);
}

TEST(balls_that_creep_along_the_floor_still_bounce)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 0.5, G));
    add_ball(world, 1.0, 0.1, 0.0004, 0.0, 1.0);
    add_ball(world, 1.2001, 0.1, 0.0, 0.0, 1.0);
    run(world, 1.0);
    assert_near(velocity(world, 0).x, 0.0001, 1e-12);
    assert_near(velocity(world, 1).x, 0.0003, 1e-12);
    carom_world_destroy(world);
}

TEST(a_small_elastic_bounce_on_a_resting_ball_goes_on)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, G));
    add_ball(world, 2.0, 0.1, 0.0, 0.0, 1.0);
    add_ball(world, 2.0, 0.3005, 0.0, 0.0, 1.0);
    run(world, 400.0 * sqrt(0.001 / G));
    assert_near(position(world, 1).y, 0.3005, 1e-9);
    carom_world_destroy(world);
}

TEST(inelastic_collapse_ends_with_the_balls_moving_together)
{
    const double restitutions[] = {0.0, 0.04};
    for (int i = 0; i < 2; i++) {
        carom_world *world = world_with(box_of(20.0, 2.0, restitutions[i], 0.0));
        for (int ball = 0; ball < 6; ball++) {
            add_ball(world, 1.0 + 0.25 * ball, 1.0, ball == 0 ? 3.0 : 0.0, 0.0, 1.0);
        }
        run(world, 2.0);
        for (size_t ball = 0; ball < 6; ball++) {
            assert_near(velocity(world, ball).x, 0.5, 1e-8);
        }
        assert_between(deepest_overlap(world), 0.0, 1e-6);
        carom_world_destroy(world);
    }
}

TEST(a_heavy_ball_rests_on_a_far_lighter_one)
{
    const double masses[] = {1e3, 1e6, 1e12};
    for (int i = 0; i < 3; i++) {
        carom_world *world = world_with(box_of(4.0, 2.0, 0.4, G));
        add_ball(world, 2.0, 0.1, 0.0, 0.0, 1.0);
        add_ball(world, 2.0, 0.5, 0.0, 0.0, masses[i]);
        run(world, 3.0);
        assert_near(position(world, 0).y, 0.1, 1e-5);
        assert_near(position(world, 1).y, 0.3, 1e-5);
        assert_near(top_speed(world), 0.0, 1e-5);
        carom_world_destroy(world);
    }
}

TEST(a_ball_wedged_at_e_of_one_does_not_stop_the_clock)
{
    carom_world *world = world_with(box_of(0.4, 2.0, 1.0, 0.0));
    add_ball(world, 0.1, 1.0, 1.0, 0.0, 1.0);
    add_ball(world, 0.3, 1.0, 0.0, 0.0, 1.0);
    run(world, 0.1);
    assert_between(deepest_overlap(world), 0.0, 1e-9);
    assert_ledgers_close(world, 1e-9);
    carom_world_destroy(world);
}

/* Followed exactly, it would make 1e7 impacts in this time. */
TEST(a_ball_with_a_hair_of_play_between_walls_stops_crossing_and_slides_on)
{
    carom_world *world = world_with(box_of(0.2 + 1e-8, 2.0, 1.0, 0.0));
    add_ball(world, 0.1 + 5e-9, 1.0, 1.0, 0.5, 1.0);
    run(world, 0.1);
    assert_true(carom_world_ledger(world).impacts < 50000);
    assert_near(velocity(world, 0).y, 0.5, 1e-12);
    assert_ledgers_close(world, 1e-9);
    carom_world_destroy(world);
}

TEST(an_elastic_jam_takes_a_bounded_number_of_impacts)
{
    enum {
        SIDE = 9
    };
    const double pitch = 0.2 * (1.0 + 1e-6);
    const double rise = pitch * sqrt(0.75);
    carom_world *world = world_with(box_of(pitch * (SIDE + 0.5), pitch + rise * (SIDE - 1), 1.0, 0.0));
    random_source source = {1};
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            const double vx = random_bell(&source);
            add_ball(world, pitch * (column + 0.5 + 0.5 * (row % 2)), 0.5 * pitch + rise * row, vx,
                     random_bell(&source), 1.0);
        }
    }
    const double before = kinetic_energy(world);
    run(world, 0.1);
    assert_true(carom_world_ledger(world).impacts < 300000);
    assert_between(kinetic_energy(world), 0.0, before);
    assert_between(deepest_overlap(world), 0.0, 0.05);
    assert_ledgers_close(world, 1e-9);
    carom_world_destroy(world);
}

TEST(a_ball_leaves_a_smooth_dome_at_two_thirds_of_its_height)
{
    carom_world *world = world_with(box_of(8.0, 4.0, 0.5, G));
    carom_ball_def dome = ball_at(4.0, 2.0, 0.0, 0.0);
    dome.radius = 0.9;
    dome.fixed = true;
    add(world, dome);
    add_ball(world, 4.0, 3.0, 0.01, 0.0, 1.0);
    while (position(world, 1).y > 2.2) {
        step(world);
    }
    /* It left with v^2 = 2 g R / 3, at cos(angle) = 2/3, and has kept that sideways speed. */
    assert_near(velocity(world, 1).x, 2.0 / 3.0 * sqrt(2.0 * G / 3.0), 1e-3);
    carom_world_destroy(world);
}

TEST(twenty_unequal_balls_come_to_rest_without_overlap)
{
    for (int i = 0; i < 4; i++) {
        carom_world *world = world_with(box_of(1.1, 3.0, i % 2 ? 0.8 : 0.2, G));
        add_lattice(world, 20, 4, 0.275, 0.125, 1.0);
        for (size_t ball = 0; i >= 2 && ball < 20; ball += 2) {
            carom_ball_def heavy = carom_world_ball(world, ball);
            heavy.mass = 100.0;
            assert_true(carom_world_set_ball(world, ball, &heavy, NULL));
        }
        const double before = energy(world);
        run(world, 20.0);
        assert_between(deepest_overlap(world), 0.0, 1e-4);
        assert_between(kinetic_energy(world), 0.0, 1e-6 * before);
        assert_int_equal(carom_world_ledger(world).approximate_steps, 0);
        assert_ledgers_close(world, 1e-10);
        carom_world_destroy(world);
    }
}

TEST(a_nearly_elastic_pile_does_not_shiver)
{
    carom_world *world = world_with(box_of(1.1, 3.0, 0.97, G));
    add_lattice(world, 20, 4, 0.275, 0.125, 0.3);
    run(world, 25.0);
    const uint64_t impacts = carom_world_ledger(world).impacts;
    run(world, 2.0);
    assert_int_equal(carom_world_ledger(world).impacts, impacts);
    assert_near(top_speed(world), 0.0, 1e-6);
    carom_world_destroy(world);
}

TEST(overlapping_balls_are_eased_apart_without_speed)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
    add_ball(world, 0.08, 1.0, 0.0, 0.0, 1.0);
    add_ball(world, 0.26, 1.0, 0.0, 0.0, 50.0);
    add_ball(world, 3.0, 1.0, 0.0, 0.0, 1.0);
    add_ball(world, 3.0, 1.0, 0.0, 0.0, 1.0);
    run(world, 0.5);
    assert_between(deepest_overlap(world), 0.0, 2e-6);
    assert_near(top_speed(world), 0.0, 0.0);
    assert_near(position(world, 1).x, 0.3, 1e-6);
    carom_world_destroy(world);
}

TEST(a_ball_too_large_for_its_box_flings_nothing_away)
{
    carom_settings settings = box_of(4.0, 2.0, 0.5, G);
    settings.friction = 0.3;
    carom_world *world = world_with(settings);
    carom_ball_def giant = ball_at(1.0, 1.0, 0.3, 0.0);
    giant.radius = 3.0;
    add_rod(world, add(world, giant), 1.0, 1.9);
    add_ball(world, 3.0, 0.1, 0.0, 0.0, 1.0);
    add_ball(world, 3.0, 0.3, 0.0, 0.0, 1.0);
    assert_true(carom_world_add_join(world, (carom_join){1, 2}, NULL));
    run(world, 1.0);
    assert_between(top_speed(world), 0.0, sqrt(4.0 * G));
    carom_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bounce_dies_out_when_the_geometric_series_says),
        cmocka_unit_test(the_floor_bears_a_resting_ball_without_any_impact),
        cmocka_unit_test(balls_that_creep_along_the_floor_still_bounce),
        cmocka_unit_test(a_small_elastic_bounce_on_a_resting_ball_goes_on),
        cmocka_unit_test(inelastic_collapse_ends_with_the_balls_moving_together),
        cmocka_unit_test(a_heavy_ball_rests_on_a_far_lighter_one),
        cmocka_unit_test(a_ball_wedged_at_e_of_one_does_not_stop_the_clock),
        cmocka_unit_test(a_ball_with_a_hair_of_play_between_walls_stops_crossing_and_slides_on),
        cmocka_unit_test(an_elastic_jam_takes_a_bounded_number_of_impacts),
        cmocka_unit_test(a_ball_leaves_a_smooth_dome_at_two_thirds_of_its_height),
        cmocka_unit_test(twenty_unequal_balls_come_to_rest_without_overlap),
        cmocka_unit_test(a_nearly_elastic_pile_does_not_shiver),
        cmocka_unit_test(overlapping_balls_are_eased_apart_without_speed),
        cmocka_unit_test(a_ball_too_large_for_its_box_flings_nothing_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

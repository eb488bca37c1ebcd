/* The hand, edits to a running world, and what is refused. */
#include "rig.h"

#include <string.h>

TEST(a_world_with_no_settings_has_the_defaults)
{
    carom_world *world = carom_world_create(NULL, NULL);
    assert_non_null(world);
    add_ball(world, 3.0, 1.0, 1.0, 0.0, 1.0);
    run(world, 1.0);
    assert_vec2(position(world, 0), 3.8, 1.0, 1e-12); /* It has rebounded from the edge at 4 m. */
    carom_world_destroy(world);
}

TEST(a_held_ball_goes_to_the_hand_and_hangs_there_against_gravity)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, G));
    add_ball(world, 1.0, 0.5, 0.0, 0.0, 2.0);
    assert_true(carom_world_hold(world, 0, vec2(3.0, 1.5), NULL));
    run(world, 1.0);
    assert_vec2(position(world, 0), 3.0, 1.5, 1e-6);
    assert_near(carom_world_ledger(world).energy.work, 2.0 * G, 1e-5);
    carom_world_release(world, 0, &(carom_vec2){-3.0, 1.0});
    assert_false(carom_world_is_held(world, 0));
    assert_vec2(velocity(world, 0), -3.0, 1.0, 0.0);
    assert_ledgers_close(world, 1e-12);
    carom_world_destroy(world);
}

TEST(a_heavy_held_ball_cannot_crush_a_light_one_into_the_corner)
{
    const double restitutions[] = {0.0, 0.7, 1.0};
    for (int i = 0; i < 3; i++) {
        carom_world *world = world_with(box_of(4.0, 2.0, restitutions[i], G));
        add_ball(world, 2.0, 0.1, 0.0, 0.0, 100.0);
        add_ball(world, 0.1, 0.1, 0.0, 0.0, 1.0);
        assert_true(carom_world_hold(world, 0, vec2(-1000.0, -1000.0), NULL));
        for (int k = 0; k < 480; k++) {
            step(world);
            assert_between(deepest_overlap(world), 0.0, 1e-3);
        }
        assert_near(position(world, 0).x, 0.3, 0.05);
        carom_world_destroy(world);
    }
}

TEST(in_a_pause_the_hand_slides_balls_up_to_the_wall_and_no_further)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, G));
    add_ball(world, 1.0, 1.0, 0.5, 0.0, 1.0);
    add_ball(world, 2.0, 1.0, -2.0, 0.0, 100.0);
    add_wall(world, 3.0, 0.0, 3.0, 2.0);
    assert_true(carom_world_hold(world, 0, vec2(9.0, 1.0), NULL));
    bool moved = true;
    for (int i = 0; i < 40 && moved; i++) {
        assert_true(carom_world_slide_held(world, &moved, NULL));
    }
    assert_false(moved);
    assert_vec2(position(world, 0), 2.7, 1.0, 1e-6);
    assert_vec2(position(world, 1), 2.9, 1.0, 1e-6);
    assert_vec2(velocity(world, 1), -2.0, 0.0, 0.0);
    assert_near(carom_world_time(world), 0.0, 0.0);
    carom_world_destroy(world);
}

TEST(the_hand_swings_a_pendulum_and_throws_it_only_along_its_arc)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, G));
    add_rod(world, add_ball(world, 2.0, 0.5, 0.0, 0.0, 1.0), 2.0, 1.5);
    assert_true(carom_world_hold(world, 0, vec2(10.0, -4.5), NULL));
    run(world, 1.0);
    assert_vec2(position(world, 0), 2.8, 0.9, 1e-5);
    carom_world_release(world, 0, &(carom_vec2){0.0, 5.0});
    assert_vec2(velocity(world, 0), 2.4, 3.2, 1e-4);
    assert_ledgers_close(world, 1e-12);
    carom_world_destroy(world);
}

TEST(edits_in_mid_run_are_booked_as_the_hands)
{
    carom_world *world = world_with(box_of(2.0, 2.0, 0.5, G));
    add_lattice(world, 25, 5, 0.4, 0.15, 1.0);
    run(world, 1.0);
    add_ball(world, 1.0, 1.8, 2.0, 1.0, 3.0);
    carom_ball_def changed = carom_world_ball(world, 4);
    changed.mass = 7.0;
    changed.spin = 20.0;
    assert_true(carom_world_set_ball(world, 4, &changed, NULL));
    carom_world_remove_balls(world, 10, 5);
    const carom_settings lighter = box_of(2.0, 2.0, 0.9, 1.6);
    assert_true(carom_world_set_settings(world, &lighter, NULL));
    run(world, 1.0);
    assert_ledgers_close(world, 1e-11);
    carom_world_destroy(world);
}

TEST(removing_a_ball_takes_its_fittings_and_renumbers_the_rest)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
    for (size_t i = 0; i < 4; i++) {
        add_rod(world, add_ball(world, 1.0 + 0.2 * (double)i, 1.0, 0.0, 0.0, 1.0), 1.0, 2.0);
        assert_true(i == 0 || carom_world_add_join(world, (carom_join){i - 1, i}, NULL));
        assert_true(i == 0 || carom_world_add_burst(world, &(carom_burst_def){9.0, i - 1, i, 1.0}, NULL));
    }
    assert_true(carom_world_hold(world, 3, vec2(1.0, 1.0), NULL));
    carom_world_remove_balls(world, 1, 1);
    assert_int_equal(carom_world_rod_count(world), 3);
    assert_int_equal(carom_world_rod(world, 2).ball, 2);
    assert_int_equal(carom_world_join_count(world), 1);
    assert_int_equal(carom_world_join(world, 0).a, 1);
    assert_int_equal(carom_world_burst_count(world), 1);
    assert_int_equal(carom_world_burst(world, 0).b, 2);
    assert_true(carom_world_is_held(world, 2));
    carom_world_destroy(world);
}

#define assert_refused(call, words) (assert_false(call), assert_non_null(strstr(error.message, words)))

TEST(bad_values_are_refused_by_name_and_change_nothing)
{
    carom_error error;
    carom_settings settings = box_of(4.0, 2.0, 1.0, 0.0);
    carom_world *world = world_with(settings);
    add_rod(world, add_ball(world, 3.0, 1.0, 0.0, 0.0, 1.0), 3.0, 2.0);
    carom_ball_def ball = ball_at(5.0, 1.0, 0.0, 0.0);
    assert_refused(carom_world_add_ball(world, &ball, &error), "outside");
    ball = ball_at(1.0, 1.0, NAN, 0.0);
    assert_refused(carom_world_add_ball(world, &ball, &error), "velocity");
    ball = ball_at(1.0, 1.0, 0.0, 0.0);
    ball.mass = 0.0;
    assert_refused(carom_world_set_ball(world, 0, &ball, &error), "mass");
    assert_refused(carom_world_add_rod(world, &(carom_rod_def){4, {1.0, 1.0}, 1.0}, &error), "ball 4");
    assert_refused(carom_world_add_wall(world, &(carom_wall_def){.from = {1, 1}, .to = {1, 1}}, &error),
                   "length");
    assert_refused(carom_world_add_join(world, (carom_join){0, 0}, &error), "twice");
    assert_refused(carom_world_step_by(world, 1.0, &error), "step");
    settings.track = true;
    assert_refused(carom_world_set_settings(world, &settings, &error), "rods");
    settings = box_of(2.0, 2.0, 1.0, 0.0);
    assert_refused(carom_world_set_settings(world, &settings, &error), "outside");
    settings.restitution = (carom_restitution){2, {{2.0, 0.5}, {1.0, 0.4}}};
    assert_refused(carom_world_set_settings(world, &settings, &error), "must rise");
    assert_int_equal(carom_world_ball_count(world), 1);
    assert_near(carom_world_ball(world, 0).mass, 1.0, 0.0);
    assert_near(carom_world_settings(world)->width, 4.0, 0.0);
    carom_world_destroy(world);
}

TEST(the_search_for_overlap_ends_early_among_balls_on_one_spot)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
    add_ball(world, 1.0, 1.0, 0.0, 0.0, 1.0);
    add_ball(world, 1.05, 1.0, 0.0, 0.0, 1.0);
    add_ball(world, 3.0, 1.0, 0.0, 0.0, 1.0);
    add_ball(world, 3.0, 1.0, 0.0, 0.0, 1.0);
    carom_overlap worst;
    assert_true(carom_world_worst_overlap(world, &worst, NULL));
    assert_near(worst.depth, 1.5, 1e-12);
    carom_world_destroy(world);
}

TEST(a_vast_mass_that_is_given_and_taken_back_does_no_work)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, G));
    add_lattice(world, 19, 10, 0.35, 0.1, 2.0);
    run(world, 0.1);
    carom_world *before = carom_world_copy(world, NULL);
    for (int back = 0; back < 2; back++) {
        for (size_t i = 0; i < 19; i += 2) {
            carom_ball_def ball = carom_world_ball(before, i);
            ball.mass *= back ? 1.0 : 1e12;
            assert_true(carom_world_set_ball(world, i, &ball, NULL));
        }
    }
    assert_near(carom_world_ledger(world).energy.work, 0.0, 1e-12);
    carom_world_destroy(before);
    carom_world_destroy(world);
}

static void set_gravity(carom_world *world, double gravity)
{
    carom_settings settings = *carom_world_settings(world);
    settings.gravity = gravity;
    assert_true(carom_world_set_settings(world, &settings, NULL));
}

TEST(a_vast_mass_that_comes_and_goes_leaves_no_trace_of_a_change_of_gravity)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
    add_ball(world, 1.0, 1.3, 0.0, 0.0, 1.0);
    step(world);
    const size_t vast = add_ball(world, 3.0, 1.7, 0.3, 0.0, 1e12);
    set_gravity(world, 987.6);
    carom_world_remove_balls(world, vast, 1);
    assert_near(carom_world_ledger(world).energy.work, 987.6 * 1.3, 1e-9);
    set_gravity(world, 0.0);
    assert_near(carom_world_ledger(world).energy.work, 0.0, 1e-9);
    carom_world_destroy(world);
}

/* Equal masses of 1 kg that part at 2 m/s already need 1 N s each to gain 3 J. */
TEST(a_burst_is_recorded_only_on_request_and_never_counts_as_an_impact)
{
    for (size_t wanted = 0; wanted < 2; wanted++) {
        carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
        add_ball(world, 1.0, 1.0, -1.0, 0.0, 1.0);
        add_ball(world, 2.0, 1.0, 1.0, 0.0, 1.0);
        const carom_burst_def burst = {.a = 1, .b = 0, .time = 0.001, .energy = 3.0};
        assert_true(carom_world_add_burst(world, &burst, NULL));
        carom_world_record_impacts(world, true);
        carom_world_record_bursts(world, wanted);
        step(world);
        size_t count = 0;
        const carom_impact *record = carom_world_impacts(world, &count);
        assert_int_equal(count, wanted);
        assert_int_equal(carom_world_ledger(world).impacts, 0);
        assert_int_equal(carom_world_ledger(world).bursts, 1);
        if (wanted) {
            assert_true(record->burst && record->a == 0);
            assert_near(record->time, 0.001, 1e-15);
            assert_near(record->impulse, 1.0, 1e-12);
            assert_near(record->released, 3.0, 0.0);
            assert_near(record->gap, 0.802, 1e-12);
            assert_vec2(record->point, 1.5, 1.0, 1e-12);
            assert_vec2(record->velocity_before[0], -1.0, 0.0, 1e-12);
            assert_vec2(record->velocity_after[1], 2.0, 0.0, 1e-12);
        }
        carom_world_destroy(world);
    }
}

TEST(a_small_burst_is_booked_whole_beside_a_vast_mass)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
    add_ball(world, 1.0, 1.0, 0.0, 0.0, 1.0);
    add_ball(world, 1.2, 1.0, 0.0, 0.0, 1.0);
    step(world);
    const size_t vast = add_ball(world, 3.0, 1.0, 40.0, 0.0, 1e12);
    assert_true(carom_world_add_burst(world, &(carom_burst_def){.a = 0, .b = 1, .energy = 0.3}, NULL));
    step(world);
    carom_world_remove_balls(world, vast, 1);
    assert_near(carom_world_ledger(world).energy.work, 0.3, 1e-12);
    carom_world_destroy(world);
}

TEST(sliding_a_vast_mass_books_only_the_lift_of_the_mass_that_it_is_left_with)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, G));
    add_ball(world, 1.0, 0.1, 0.0, 0.0, 1.0);
    step(world);
    carom_ball_def ball = carom_world_ball(world, 0);
    ball.mass = 1e15;
    assert_true(carom_world_set_ball(world, 0, &ball, NULL));
    assert_true(carom_world_hold(world, 0, vec2(2.0, 1.7), NULL));
    for (int i = 0; i < 8; i++) {
        assert_true(carom_world_slide_held(world, NULL, NULL));
    }
    ball = carom_world_ball(world, 0);
    ball.mass = 1.0;
    assert_true(carom_world_set_ball(world, 0, &ball, NULL));
    assert_near(carom_world_ledger(world).energy.work, G * 1.6, 1e-9);
    carom_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_with_no_settings_has_the_defaults),
        cmocka_unit_test(a_held_ball_goes_to_the_hand_and_hangs_there_against_gravity),
        cmocka_unit_test(a_heavy_held_ball_cannot_crush_a_light_one_into_the_corner),
        cmocka_unit_test(in_a_pause_the_hand_slides_balls_up_to_the_wall_and_no_further),
        cmocka_unit_test(the_hand_swings_a_pendulum_and_throws_it_only_along_its_arc),
        cmocka_unit_test(edits_in_mid_run_are_booked_as_the_hands),
        cmocka_unit_test(removing_a_ball_takes_its_fittings_and_renumbers_the_rest),
        cmocka_unit_test(bad_values_are_refused_by_name_and_change_nothing),
        cmocka_unit_test(the_search_for_overlap_ends_early_among_balls_on_one_spot),
        cmocka_unit_test(a_vast_mass_that_is_given_and_taken_back_does_no_work),
        cmocka_unit_test(a_vast_mass_that_comes_and_goes_leaves_no_trace_of_a_change_of_gravity),
        cmocka_unit_test(a_burst_is_recorded_only_on_request_and_never_counts_as_an_impact),
        cmocka_unit_test(a_small_burst_is_booked_whole_beside_a_vast_mass),
        cmocka_unit_test(sliding_a_vast_mass_books_only_the_lift_of_the_mass_that_it_is_left_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

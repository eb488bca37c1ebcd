#include "rig.h"

/* They meet at 0.9 s. */
static const char *const head_on =
    SCENE("balls"
          : [ {"position" : [ 1, 1 ], "velocity" : [ 2, 0 ]}, {"position" : [ 3, 1 ]} ]);

TEST(the_motion_is_the_same_at_30_60_and_144_frames_a_second)
{
    const double rates[] = {30, 60, 144};
    test_rig *rigs[3];
    for (size_t i = 0; i < 3; i++) {
        rigs[i] = rig_open(NULL);
        rigs[i]->frame_time = 1 / rates[i];
        rig_run(rigs[i], 5);
        assert_near(carom_world_time(rig_world(rigs[i])), 5, 1e-9);
        assert_true(carom_world_ledger(rig_world(rigs[i])).impacts > 10);
        assert_same_balls(rigs[0], rigs[i]);
    }
    for (size_t i = 0; i < 3; i++) {
        rig_close(rigs[i]);
    }
}

TEST(a_resize_in_mid_run_changes_the_view_and_not_the_physics)
{
    test_rig *steady = rig_open(NULL);
    test_rig *resized = rig_open(NULL);
    rig_run(steady, 3);
    rig_run(resized, 1);
    rig_resize(resized, 600, 800, 1);
    rig_run(resized, 1);
    rig_resize(resized, 3840, 2160, 2);
    rig_run(resized, 1);
    assert_same_balls(steady, resized);
    const carom_vec2 ball = rig_ball(resized, 4).position;
    rig_grab(resized, MOUSE, rig_point(resized, ball.x, ball.y));
    assert_true(carom_world_is_held(rig_world(resized), 4));
    rig_close(steady);
    rig_close(resized);
}

TEST(e_that_is_changed_just_before_an_impact_is_the_e_of_that_impact)
{
    test_rig *rig = rig_open(head_on);
    rig_run(rig, 53.0 / 60);
    assert_int_equal(carom_world_ledger(rig_world(rig)).impacts, 0);
    rig_press(rig, 1, rig_slider(rig, "slider.restitution", 0.5));
    rig_run(rig, 2.0 / 60);
    assert_near(rig_ball(rig, 0).velocity.x, 2 * (1 - 0.5) / 2, 1e-12);
    assert_near(rig_ball(rig, 1).velocity.x, 2 * (1 + 0.5) / 2, 1e-12);
    rig_close(rig);
}

TEST(slow_motion_follows_the_true_path_between_steps_and_into_a_bounce)
{
    /* It meets the wall at 0.0102 s, in the middle of a step. */
    test_rig *rig = rig_open(SCENE("balls" : [ {"position" : [ 3.798, 1 ], "velocity" : [ 10, 0 ]} ]));
    rig->frame_time = 1.0 / 144;
    rig_tap(rig, "time.speed");
    rig_tap(rig, "time.speed.0.02");
    for (int frame = 1; frame <= 144; frame++) {
        rig_run(rig, rig->frame_time);
        const double time = 0.02 * frame / 144;
        assert_near(rig_time(rig), time, 1e-12);
        assert_near(playback_ball(&rig->app->core.playback, &rig->app->core.sandbox, 0).position.x,
                    3.9 - 10 * fabs(time - 0.0102), 1e-9);
    }
    rig_close(rig);
}

TEST(a_falling_ball_is_shown_on_its_parabola_between_long_steps)
{
    test_rig *rig = rig_open(SCENE("gravity" : 2, "steps_per_second" : 2, "balls"
                                   : [ {"position" : [ 1, 1.8 ]} ]));
    for (int frame = 1; frame <= 60; frame++) {
        rig_run(rig, rig->frame_time);
        const carom_ball_def shown = playback_ball(&rig->app->core.playback, &rig->app->core.sandbox, 0);
        assert_near(shown.position.y, 1.8 - pow(frame / 60.0, 2), 1e-9);
        assert_near(shown.velocity.y, -2 * frame / 60.0, 1e-9);
    }
    rig_close(rig);
}

TEST(pause_stops_the_clock_and_lets_the_window_rest_and_step_moves_one_frame)
{
    test_rig *rig = rig_open(head_on);
    rig_run(rig, 0.5);
    assert_false(app_is_still(rig->app));
    rig_tap(rig, "time.play");
    rig_run(rig, 1);
    assert_true(app_is_still(rig->app));
    assert_near(rig_ball(rig, 0).position.x, 2, 1e-9);
    rig_tap(rig, "time.step");
    rig_run(rig, 1);
    assert_near(rig_ball(rig, 0).position.x, 2 + 2.0 / 60, 1e-9);
    rig_tap(rig, "time.speed.0.02");
    rig_run(rig, 1);
    rig_tap(rig, "time.step");
    assert_near(rig_time(rig), 0.5 + 1.0 / 60 + 1.0 / 240, 1e-9);
    rig_close(rig);
}

TEST(a_machine_that_cannot_keep_up_slows_the_simulation_and_says_so)
{
    test_rig *rig = rig_open(head_on);
    rig->step_cost = 0.02; /* One step a frame, of the four that are due. */
    rig_run(rig, 2);
    assert_near(rig_time(rig), 0.5, 1e-9);
    assert_int_equal(rig_reads(rig, "Slowed to 25%"), 1);
    rig->step_cost = 0;
    rig_run(rig, 2);
    assert_near(rig_time(rig), 2.5, 1e-9); /* What was lost is not raced through. */
    assert_int_equal(rig_reads(rig, "Slowed"), 0);
    rig_close(rig);
}

TEST(steps_too_slow_for_a_smooth_slider_wait_while_one_is_held)
{
    test_rig *rig = rig_open(head_on);
    rig->step_cost = 0.3;
    rig_run(rig, 0.1);
    const double before = rig_time(rig);
    rig_press(rig, 1, rig_slider(rig, "slider.gravity", 0));
    rig_run(rig, 0.1);
    assert_near(rig_time(rig), before, 0);
    rig_release(rig, 1, rig_slider(rig, "slider.gravity", 0));
    rig_run(rig, 0.1);
    assert_true(rig_time(rig) > before);
    rig_close(rig);
}

TEST(steps_that_wait_for_the_ball_slider_go_on_once_it_has_left_few_balls)
{
    test_rig *rig = rig_open(NULL);
    rig->step_cost = 0.3;
    rig_run(rig, 0.1);
    const double before = rig_time(rig);
    rig->step_cost = 0;
    rig_press(rig, 1, rig_slider(rig, "slider.balls", 0));
    rig_run(rig, 0.1);
    assert_near(rig_time(rig), before + 0.1, 1e-9);
    rig_close(rig);
}

TEST(a_restart_puts_the_balls_back_and_keeps_the_sliders)
{
    test_rig *rig = rig_open(head_on);
    rig_run(rig, 1.5);
    rig_enter(rig, "slider.restitution.field", "0");
    rig_enter(rig, "slider.mass-ratio.field", "3");
    rig_tap(rig, "time.restart");
    assert_near(rig_time(rig), 0, 0);
    assert_vec2(rig_ball(rig, 0).position, 1, 1, 0);
    rig_run(rig, 1.1);
    const carom_ledger ledger = carom_world_ledger(rig_world(rig));
    assert_near(rig_ball(rig, 1).velocity.x, 3 * 2 / 4.0, 1e-12);
    assert_near(ledger.energy.initial, 6, 1e-12);
    assert_near(ledger.energy.work, 0, 1e-12);
    rig_close(rig);
}

TEST(every_restart_of_a_changed_scene_runs_alike)
{
    test_rig *rigs[] = {rig_open(NULL), rig_open(NULL)};
    rig_enter(rigs[1], "slider.balls.field", "300");
    rig_run(rigs[1], 0.5);
    for (size_t i = 0; i < 2; i++) {
        rig_enter(rigs[i], "slider.balls.field", "50");
        rig_tap(rigs[i], "time.restart");
        rig_run(rigs[i], 1);
    }
    assert_same_balls(rigs[0], rigs[1]);
    rig_close(rigs[0]);
    rig_close(rigs[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_motion_is_the_same_at_30_60_and_144_frames_a_second),
        cmocka_unit_test(a_resize_in_mid_run_changes_the_view_and_not_the_physics),
        cmocka_unit_test(e_that_is_changed_just_before_an_impact_is_the_e_of_that_impact),
        cmocka_unit_test(slow_motion_follows_the_true_path_between_steps_and_into_a_bounce),
        cmocka_unit_test(a_falling_ball_is_shown_on_its_parabola_between_long_steps),
        cmocka_unit_test(pause_stops_the_clock_and_lets_the_window_rest_and_step_moves_one_frame),
        cmocka_unit_test(a_machine_that_cannot_keep_up_slows_the_simulation_and_says_so),
        cmocka_unit_test(steps_too_slow_for_a_smooth_slider_wait_while_one_is_held),
        cmocka_unit_test(steps_that_wait_for_the_ball_slider_go_on_once_it_has_left_few_balls),
        cmocka_unit_test(a_restart_puts_the_balls_back_and_keeps_the_sliders),
        cmocka_unit_test(every_restart_of_a_changed_scene_runs_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

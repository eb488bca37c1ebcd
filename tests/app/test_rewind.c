/* The timeline, undo and redo, by touch and by key. */
#include "rig.h"

#include "history.h"

/* They meet at 0.9 s. */
static const char *const head_on =
    SCENE("balls"
          : [ {"position" : [ 1, 1 ], "velocity" : [ 2, 0 ]}, {"position" : [ 3, 1 ]} ]);

static carom_vec2 timeline_at(test_rig *rig, double time)
{
    rig_run(rig, 0);
    return vec2_scale(transport_timeline_point(&rig->app->core, time), rig->app->core.list.scale);
}

static void scrub_to(test_rig *rig, double time)
{
    const carom_vec2 from = timeline_at(rig, rig_time(rig));
    const carom_vec2 to = timeline_at(rig, time);
    rig_press(rig, 3, from);
    rig_glide(rig, 3, from, to, 0.1);
    rig_release(rig, 3, to);
    rig_run(rig, rig->frame_time);
}

static void throw_ball(test_rig *rig, size_t index, carom_vec2 to)
{
    const carom_vec2 from = rig_point(rig, rig_ball(rig, index).position.x, rig_ball(rig, index).position.y);
    rig_grab(rig, 1, from);
    rig_glide(rig, 1, from, rig_point(rig, to.x, to.y), 0.3);
    rig_release(rig, 1, rig_point(rig, to.x, to.y));
}

static void slide(test_rig *rig, const char *slider, double from, double to)
{
    rig_press(rig, MOUSE, rig_slider(rig, slider, from));
    rig_glide(rig, MOUSE, rig_slider(rig, slider, from), rig_slider(rig, slider, to), 0.25);
    rig_release(rig, MOUSE, rig_slider(rig, slider, to));
}

/* 3 s, with a throw from 0.5 s to 0.8 s. */
static test_rig *open_busy_run(void)
{
    test_rig *rig = rig_open(NULL);
    rig_run(rig, 0.5);
    throw_ball(rig, 2, vec2(2, 1));
    slide(rig, "slider.restitution", 0.9, 0.4);
    slide(rig, "slider.gravity", 0.1, 0.3);
    slide(rig, "slider.balls", 0.3, 0.55);
    slide(rig, "slider.mass-ratio", 0.5, 0.3);
    rig_run(rig, 1.2);
    assert_near(rig_time(rig), 3, 1e-9);
    return rig;
}

TEST(rewinding_reproduces_the_same_future_through_drags_and_sliders)
{
    test_rig *kept = open_busy_run();
    test_rig *rig = open_busy_run();
    const double times[] = {1.4, 0, 0.65};
    for (size_t i = 0; i < sizeof times / sizeof *times; i++) {
        scrub_to(rig, times[i]);
        assert_true(rig->app->core.playback.paused && app_is_still(rig->app));
        assert_near(rig_time(rig), times[i], 1e-9);
        assert_int_equal(rig_reads(rig, "rewound"), 1);
        rig_key(rig, SDLK_SPACE, 0);
        rig_run(rig, 3 - times[i]);
        assert_same_balls(kept, rig);
    }
    rig_run(kept, 1);
    rig_run(rig, 1);
    assert_same_balls(kept, rig);
    rig_close(kept);
    rig_close(rig);
}

TEST(the_sliders_go_back_with_the_timeline_and_its_keys_move_it)
{
    test_rig *rig = open_busy_run();
    const double gravity = rig_settings(rig)->gravity;
    scrub_to(rig, 0.25);
    assert_near(rig_settings(rig)->gravity, 0, 0);
    assert_int_equal(carom_world_ball_count(rig_world(rig)), 12);
    rig_key(rig, SDLK_RIGHT, KMOD_SHIFT);
    rig_key(rig, SDLK_LEFT, 0);
    rig_run(rig, rig->frame_time);
    assert_near(rig_time(rig), 1.25 - 1.0 / 60, 1e-9);
    rig_key(rig, SDLK_END, 0);
    rig_run(rig, rig->frame_time);
    assert_near(rig_time(rig), 3, 1e-9);
    assert_true(gravity > 0 && rig_settings(rig)->gravity == gravity);
    rig_close(rig);
}

TEST(acting_in_the_past_starts_a_new_future_and_undo_brings_back_the_old_one)
{
    test_rig *rig = rig_open(head_on);
    rig_run(rig, 1.2);
    scrub_to(rig, 0.5);
    rig_enter(rig, "slider.restitution.field", "0.5");
    assert_near(history_end(&rig->app->core.sandbox).time, 0.5, 1e-9);
    assert_int_equal(impacts_count(&rig->app->core.sandbox), 0);
    rig_tap(rig, "time.play");
    rig_run(rig, 0.5);
    assert_near(rig_ball(rig, 1).velocity.x, 1.5, 1e-12);
    rig_tap(rig, "header.undo");
    assert_near(rig_time(rig), 0.5, 1e-9);
    assert_near(history_end(&rig->app->core.sandbox).time, 1.2, 1e-9);
    assert_near(impacts_at(&rig->app->core.sandbox, 0)->record.impulse, 2, 1e-12);
    rig_tap(rig, "header.redo");
    assert_near(rig_time(rig), 1, 1e-9);
    assert_near(impacts_at(&rig->app->core.sandbox, 0)->record.impulse, 1.5, 1e-12);
    rig_close(rig);
}

TEST(a_new_future_that_begins_in_mid_drag_leaves_no_ball_held)
{
    test_rig *rig = open_busy_run();
    scrub_to(rig, 0.65);
    assert_true(carom_world_is_held(rig_world(rig), 2));
    rig_enter(rig, "slider.gravity.field", "1");
    assert_false(carom_world_is_held(rig_world(rig), 2));
    rig_close(rig);
}

TEST(choosing_a_ball_or_typing_a_bad_value_in_the_past_keeps_the_future)
{
    test_rig *rig = rig_open(head_on);
    rig_run(rig, 1.2);
    scrub_to(rig, 0.5);
    rig_press(rig, 1, rig_point(rig, 3, 1));
    rig_run(rig, 0.1);
    rig_release(rig, 1, rig_point(rig, 3, 1));
    assert_int_equal(rig->app->core.view.chosen, 1);
    assert_false(sandbox_do(&rig->app->core.sandbox, (sandbox_command){COMMAND_GRAVITY, .value = -1}, NULL));
    assert_near(history_end(&rig->app->core.sandbox).time, 1.2, 1e-9);
    assert_false(sandbox_can_undo(&rig->app->core.sandbox));
    rig_close(rig);
}

TEST(each_drag_of_a_ball_or_a_slider_is_one_undo_step_and_so_is_a_restart)
{
    test_rig *kept = open_busy_run();
    test_rig *rig = open_busy_run();
    rig_tap(rig, "time.restart");
    rig_run(rig, 0.2);
    const double times[] = {3, 1.55, 1.3, 1.05, 0.8, 0.5};
    for (size_t i = 0; i < sizeof times / sizeof *times; i++) {
        rig_key(rig, SDLK_z, KMOD_CTRL);
        rig_run(rig, 0.1);
        assert_between(rig_time(rig), times[i] - 1e-9, times[i] + 1.01 / 60);
    }
    test_rig *untouched = rig_open(NULL);
    rig_run(untouched, rig_time(rig));
    assert_same_balls(untouched, rig);
    assert_false(sandbox_can_undo(&rig->app->core.sandbox));
    for (int i = 0; i < 5; i++) {
        rig_key(rig, SDLK_y, KMOD_CTRL);
    }
    assert_same_balls(kept, rig);
    rig_tap(rig, "header.redo");
    assert_near(rig_time(rig), 0.2, 1e-9);
    assert_false(sandbox_can_redo(&rig->app->core.sandbox));
    rig_close(untouched);
    rig_close(kept);
    rig_close(rig);
}

TEST(an_arrow_key_that_is_held_down_is_one_undo_step)
{
    test_rig *rig = rig_open(head_on);
    ui_set_focus(&rig->app->core.ui, "slider.restitution");
    for (int i = 0; i < 20; i++) {
        rig_key(rig, SDLK_LEFT, 0);
        rig_run(rig, i == 9 ? 1 : 0.05);
    }
    const carom_restitution *e = &rig_settings(rig)->restitution;
    assert_near(e->points[0].e, 0.8, 1e-12);
    rig_tap(rig, "header.undo");
    assert_near(rig_settings(rig)->restitution.points[0].e, 0.9, 1e-12);
    rig_tap(rig, "header.undo");
    assert_near(rig_settings(rig)->restitution.points[0].e, 1, 0);
    rig_close(rig);
}

TEST(a_long_way_back_is_replayed_a_little_in_each_frame)
{
    test_rig *rig = rig_open(NULL);
    rig_run(rig, 1);
    rig->step_cost = 0.005; /* Three steps fill a frame. */
    playback_seek(&rig->app->core.playback, &rig->app->core.sandbox, 0.45);
    for (uint64_t frame = 1; frame <= 36; frame++) {
        assert_false(app_is_still(rig->app));
        rig_run(rig, rig->frame_time);
        assert_int_equal(rig->app->core.sandbox.steps, 3 * frame);
    }
    assert_true(app_is_still(rig->app));
    rig_close(rig);
}

static bool run_at_once(void *context, async_job *job)
{
    (void)context;
    job_run(job, (wall_clock){0}, INFINITY);
    job->seconds = 0.3;
    return true;
}

static bool is_over(void *context, double timeout)
{
    (void)context;
    (void)timeout;
    return true;
}

TEST(steps_too_slow_for_a_frame_are_replayed_only_on_the_other_thread)
{
    for (int threads = 0; threads < 2; threads++) {
        test_rig *rig = rig_open(SCENE("swarm" : {"count" : 600}));
        rig_run(rig, 1);
        assert_int_equal(rig_reads(rig, "impacts only counted"), 1);
        rig->app->core.playback.jobs.executor =
            threads ? (job_executor){run_at_once, is_over, NULL} : (job_executor){0};
        rig->app->core.playback.step_cost = rig->step_cost = 0.3;
        rig_press(rig, 1, timeline_at(rig, 0.55));
        rig_run(rig, 0.2);
        assert_int_equal(rig->app->core.sandbox.steps, 120); /* a snapshot */
        rig->step_cost = 0;
        rig_release(rig, 1, timeline_at(rig, 0.55));
        rig_run(rig, 0.5);
        assert_int_equal(rig->app->core.sandbox.steps, threads ? 132 : 120);
        assert_true(app_is_still(rig->app));
        rig_close(rig);
    }
}

TEST(a_timeline_that_ends_in_mid_drag_lets_go_once_it_is_replayed)
{
    test_rig *rig =
        rig_open(SCENE("balls"
                       : [ {"position" : [ 3.8, 1 ], "velocity" : [ 1, 0 ]}, {"position" : [ 1, 1 ]} ]));
    rig_run(rig, 0.5);
    rig_grab(rig, 1, rig_point(rig, 1, 1));
    rig_run(rig, 0.1);
    assert_true(carom_world_is_held(rig_world(rig), 1));
    /* As another finger does in the list of impacts. */
    assert_true(playback_show_impact(&rig->app->core.playback, &rig->app->core.sandbox, 1));
    rig_run(rig, 0.1);
    rig_release(rig, 1, rig_point(rig, 1, 1));
    rig_tap(rig, "time.play");
    rig_run(rig, 1);
    assert_false(history_is_rewound(&rig->app->core.sandbox));
    assert_false(carom_world_is_held(rig_world(rig), 1));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewinding_reproduces_the_same_future_through_drags_and_sliders),
        cmocka_unit_test(the_sliders_go_back_with_the_timeline_and_its_keys_move_it),
        cmocka_unit_test(acting_in_the_past_starts_a_new_future_and_undo_brings_back_the_old_one),
        cmocka_unit_test(a_new_future_that_begins_in_mid_drag_leaves_no_ball_held),
        cmocka_unit_test(choosing_a_ball_or_typing_a_bad_value_in_the_past_keeps_the_future),
        cmocka_unit_test(each_drag_of_a_ball_or_a_slider_is_one_undo_step_and_so_is_a_restart),
        cmocka_unit_test(an_arrow_key_that_is_held_down_is_one_undo_step),
        cmocka_unit_test(a_long_way_back_is_replayed_a_little_in_each_frame),
        cmocka_unit_test(steps_too_slow_for_a_frame_are_replayed_only_on_the_other_thread),
        cmocka_unit_test(a_timeline_that_ends_in_mid_drag_lets_go_once_it_is_replayed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

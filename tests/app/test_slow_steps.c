/* Steps that take so long that they go to another thread. */
#include "rig.h"

#include "history.h"
#include "job_thread.h"

#include <stdlib.h>

/* A thread whose job ends when the test says so. */
typedef struct {
    async_job *job;
    bool may_end;
    double seconds; /* that it seems to take */
} held_thread;

static bool hold_job(void *context, async_job *job)
{
    *(held_thread *)context = (held_thread){job, false, 0.3};
    return true;
}

static bool end_job(void *context, double timeout)
{
    const bool wait = timeout == INFINITY;
    held_thread *thread = context;
    if (wait || thread->may_end) {
        job_run(thread->job, (wall_clock){0}, INFINITY);
        thread->job->seconds = thread->seconds;
    }
    return wait || thread->may_end;
}

/* One step has been taken and the second is under way. */
static test_rig *open_in_mid_step(const char *scene, job_executor thread)
{
    test_rig *rig = rig_open(scene);
    rig->step_cost = 0.3;
    rig_run(rig, 1.0 / 60);
    rig->app->core.playback.jobs.executor = thread;
    rig_run(rig, 1.0 / 60);
    assert_int_equal(rig->app->core.sandbox.steps, 1);
    assert_non_null(rig->app->core.sandbox.pending);
    return rig;
}

#ifndef __EMSCRIPTEN__ /* which has no threads */
TEST(steps_on_another_thread_give_the_same_bits)
{
    const job_executor thread = job_thread_open();
    test_rig *slow = rig_open(NULL);
    slow->app->core.playback.jobs.executor = thread;
    slow->app->core.playback.step_cost = 0.3; /* so that the first is not waited for */
    while (slow->app->core.sandbox.steps < 240) {
        rig_run(slow, 1.0 / 60);
    }
    test_rig *quick = rig_open(NULL);
    quick->frame_time = 1.0 / 240;
    rig_run(quick, (double)slow->app->core.sandbox.steps / 240);
    assert_true(carom_world_ledger(rig_world(quick)).impacts > 0);
    assert_same_balls(quick, slow);
    rig_close(quick);
    rig_close(slow);
    job_thread_close(thread);
}
#endif

TEST(the_controls_work_while_a_step_is_under_way_and_it_does_not_undo_them)
{
    held_thread thread;
    test_rig *rig = open_in_mid_step(NULL, (job_executor){hold_job, end_job, &thread});
    rig_run(rig, 2.5);
    assert_int_equal(rig_reads(rig, "Slowed to under 1%"), 1);
    rig_enter(rig, "slider.gravity.field", "3.5");
    rig_enter(rig, "slider.balls.field", "5");
    assert_int_equal(rig_reads(rig, "3.50"), 1);
    thread.may_end = true;
    rig_run(rig, 1.0 / 60);
    assert_near(rig_settings(rig)->gravity, 3.5, 0);
    assert_int_equal(carom_world_ball_count(rig_world(rig)), 5);
    rig_close(rig);
}

TEST(a_drag_during_a_step_loses_neither_the_step_nor_the_throw)
{
    held_thread thread;
    test_rig *rig = open_in_mid_step(two_still_balls, (job_executor){hold_job, end_job, &thread});
    rig_press(rig, 1, rig_point(rig, 1, 1));
    rig_glide(rig, 1, rig_point(rig, 1, 1), rig_point(rig, 2, 1), 2);
    rig_release(rig, 1, rig_point(rig, 2, 1));
    rig_grab(rig, 2, rig_point(rig, 3, 1));
    thread.may_end = true;
    rig_run(rig, 1.0 / 60);
    assert_int_equal(rig->app->core.sandbox.steps, 2);
    assert_vec2(rig_ball(rig, 0).velocity, 0.5, 0, 0.01);
    assert_false(carom_world_is_held(rig_world(rig), 0));
    assert_true(carom_world_is_held(rig_world(rig), 1));
    rig_close(rig);
}

TEST(a_paused_window_says_that_it_is_working_until_the_step_is_over)
{
    held_thread thread;
    test_rig *rig = open_in_mid_step(NULL, (job_executor){hold_job, end_job, &thread});
    rig_tap(rig, "time.play");
    assert_false(app_is_still(rig->app));
    rig_run(rig, 0.5);
    assert_int_equal(rig_reads(rig, "Working…"), 1);
    thread.may_end = true;
    rig_run(rig, 1.0 / 60);
    assert_true(app_is_still(rig->app));
    assert_int_equal(rig_reads(rig, "Working…"), 0);
    rig_close(rig);
}

TEST(slow_motion_is_not_outrun_by_steps_on_another_thread)
{
    held_thread thread;
    test_rig *rig = open_in_mid_step(NULL, (job_executor){hold_job, end_job, &thread});
    rig_tap(rig, "time.speed");
    rig_tap(rig, "time.speed.0.02");
    for (int frame = 0; frame < 300; frame++) {
        thread.may_end = true;
        rig_run(rig, 1.0 / 60);
    }
    assert_near(carom_world_time(rig_world(rig)), 2.0 / 240 + 5 * 0.02, 1.01 / 240);
    rig_close(rig);
}

static bool refuse_job(void *context, async_job *job)
{
    (void)context;
    (void)job;
    return false;
}

TEST(if_no_thread_can_be_started_the_steps_go_on_without_one)
{
    test_rig *rig = rig_open(NULL);
    rig->app->core.playback.jobs.executor = (job_executor){refuse_job, NULL, NULL};
    rig->step_cost = 0.3;
    rig_run(rig, 10.0 / 60);
    assert_int_equal(rig->app->core.sandbox.steps, 10);
    rig_close(rig);
}

static const char large_scene[] = SCENE("swarm" : {"count" : 600});

static bool begin_quick_job(void *context, async_job *job)
{
    *(held_thread *)context = (held_thread){job, true, 0};
    return true;
}

TEST(the_first_step_after_a_change_is_left_to_the_other_thread_only_if_it_is_slow)
{
    held_thread thread = {0};
    const char *const scene = SCENE("swarm" : {"count" : 20001});
    test_rig *rig = rig_open(scene);
    test_rig *alone = rig_open(scene);
    rig->app->core.playback.jobs.executor = (job_executor){begin_quick_job, end_job, &thread};
    rig_run(rig, 1.0 / 60);
    assert_non_null(thread.job);
    assert_int_equal(rig->app->core.sandbox.steps, 4);

    rig->app->core.playback.jobs.executor.start = hold_job;
    rig_run(rig, 1.0 / 60);
    assert_int_equal(rig->app->core.sandbox.steps, 8);
    rig_enter(rig, "slider.gravity.field", "9");
    rig_run(rig, 0.1);
    assert_int_equal(rig->app->core.sandbox.steps, 8);
    thread.may_end = true;
    rig_run(rig, 1.0 / 60);
    assert_int_equal(rig->app->core.sandbox.steps, 9);

    rig_run(alone, 2.0 / 60);
    rig_enter(alone, "slider.gravity.field", "9");
    alone->frame_time = 1.0 / 240;
    rig_run(alone, 1.0 / 240);
    assert_same_balls(alone, rig);
    rig_close(alone);
    rig_close(rig);
}

TEST(but_in_a_great_gas_no_step_can_hold_up_a_frame)
{
    held_thread thread = {0};
    const char *const scenes[] = {two_still_balls, large_scene,
                                  SCENE("swarm"
                                        : {"count" : 5000}),
                                  SCENE("gravity" : 1, "swarm"
                                        : {"count" : 20001})};
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        test_rig *rig = rig_open(scenes[i]);
        rig->app->core.playback.jobs.executor = (job_executor){begin_quick_job, end_job, &thread};
        rig_run(rig, 0.1);
        assert_near(rig_time(rig), 0.1, 1e-9);
        rig->app->core.playback.jobs.executor.start = hold_job;
        rig_run(rig, 0.1);
        assert_int_equal(rig->app->core.sandbox.steps, 24);
        rig_close(rig);
    }
}

/* Paused, with one ball grown over its neighbours. */
static test_rig *open_with_overlap(job_executor thread)
{
    test_rig *rig = rig_open(large_scene);
    rig->app->core.playback.jobs.executor = thread;
    playback_pause(&rig->app->core.playback, true);
    const sandbox_edit grow = {EDIT_NUMBER, {THING_BALL, 0}, .property = BALL_RADIUS, .value = 0.1};
    assert_true(sandbox_do(&rig->app->core.sandbox, (sandbox_command){COMMAND_EDIT, .edit = grow}, NULL));
    return rig;
}

TEST(overlaps_ease_on_the_other_thread_to_the_same_bits)
{
    held_thread thread = {0};
    test_rig *rig = open_with_overlap((job_executor){hold_job, end_job, &thread});
    test_rig *alone = open_with_overlap((job_executor){0});
    rig_run(rig, 0.1);
    assert_non_null(rig->app->core.sandbox.pending);
    assert_same_balls(alone, rig);
    while (!app_is_still(rig->app) || !app_is_still(alone->app)) {
        thread.may_end = true;
        rig_run(rig, 1.0 / 60);
        rig_run(alone, 1.0 / 60);
    }
    assert_true(rig->app->core.sandbox.sequence > 10);
    assert_int_equal(rig->app->core.sandbox.sequence, alone->app->core.sandbox.sequence);
    assert_same_balls(alone, rig);
    rig_close(alone);
    rig_close(rig);
}

TEST(with_one_thread_slow_easing_stops_and_says_so_but_a_ball_can_still_be_dragged)
{
    test_rig *rig = open_with_overlap((job_executor){0});
    rig->step_cost = 0.6;
    rig_run(rig, 0.1);
    assert_int_equal(rig->app->core.sandbox.sequence, 2); /* the edit and one slide */
    assert_non_null(strstr(rig->app->core.refusal.message, "waits until you press Play"));
    assert_true(playback_is_still(&rig->app->core.playback, &rig->app->core.sandbox));
    const carom_vec2 before = rig_ball(rig, 0).position;
    assert_true(sandbox_do(&rig->app->core.sandbox, (sandbox_command){COMMAND_HOLD, .vector = {2, 1}}, NULL));
    rig_run(rig, 0.1);
    assert_true(vec2_length(vec2_sub(rig_ball(rig, 0).position, vec2(2, 1))) <
                vec2_length(vec2_sub(before, vec2(2, 1))));
    rig_close(rig);
}

TEST(with_one_thread_very_slow_steps_pause_once_and_say_why)
{
    test_rig *rig = rig_open(large_scene);
    rig->step_cost = 0.8;
    rig_run(rig, 0.1);
    assert_int_equal(rig->app->core.sandbox.steps, 1);
    assert_non_null(strstr(rig->app->core.refusal.message, "takes 0.8 s here"));
    rig_tap(rig, "time.play");
    rig_run(rig, 0.1);
    assert_int_equal(rig->app->core.sandbox.steps, 7);
    rig_close(rig);
}

static const sandbox_command new_wall = {COMMAND_EDIT,
                                         .edit = {EDIT_ADD_WALL, .vector = {1, 1}, .end = {2, 1}}};

/* Paused after a step, with the slider just raised. */
static test_rig *open_with_balls_to_come(void)
{
    test_rig *rig = rig_open(NULL);
    rig_run(rig, 1.0 / 60);
    playback_pause(&rig->app->core.playback, true);
    rig_enter(rig, "slider.balls.field", "20000");
    return rig;
}

static void assert_same_start(const sandbox_state *a, const sandbox_state *b)
{
    char *texts[] = {carom_scene_to_text(a->start, NULL), carom_scene_to_text(b->start, NULL)};
    assert_true(strcmp(texts[0], texts[1]) == 0);
    free(texts[0]);
    free(texts[1]);
}

TEST(an_edit_never_has_a_great_many_balls_to_place)
{
    test_rig *rig = open_with_balls_to_come();
    sandbox_state *sandbox = &rig->app->core.sandbox;
    carom_error error;
    assert_false(sandbox_do(sandbox, new_wall, &error));
    assert_contains(error.message, "still arriving");
    rig_run(rig, 0.2);
    rig_enter(rig, "slider.gravity.field", "2"); /* What was prepared is now out of date. */
    assert_false(playback_is_still(&rig->app->core.playback, sandbox));
    rig_run(rig, 0.2);
    assert_int_equal(sandbox->history->next_start.start.population.count, 20000);

    sandbox_state unprepared = {0};
    assert_true(sandbox_clone(&unprepared, sandbox, NULL) && sandbox_do(&unprepared, new_wall, NULL));
    assert_done(sandbox_do(sandbox, new_wall, &error), error);
    assert_same_start(sandbox, &unprepared);
    sandbox_close(&unprepared);
    rig_close(rig);
}

TEST(nor_has_one_that_is_replayed)
{
    test_rig *rig = open_with_balls_to_come();
    sandbox_state *sandbox = &rig->app->core.sandbox;
    rig_run(rig, 0.2);
    sandbox_state first = {0};
    assert_true(sandbox_do(sandbox, new_wall, NULL) && sandbox_clone(&first, sandbox, NULL));
    assert_true(history_approach(sandbox, 0, NULL));
    size_t most_prepared = 0;
    rig->step_cost = 0.02; /* so that a frame does one thing */
    playback_pause(&rig->app->core.playback, false);
    while (history_is_rewound(sandbox)) {
        most_prepared = sandbox->history->next_start.start.population.count;
        rig_run(rig, 1.0 / 60);
    }
    assert_in_range(most_prepared, 12000, 20000);
    assert_same_start(sandbox, &first);
    sandbox_close(&first);
    rig_close(rig);
}

TEST(the_instant_of_an_impact_is_worked_out_on_the_other_thread)
{
    held_thread thread = {0};
    test_rig *rigs[] = {rig_open(NULL), rig_open(NULL)};
    for (size_t i = 0; i < 2; i++) {
        rig_run(rigs[i], 2);
        assert_true(playback_show_impact(&rigs[i]->app->core.playback, &rigs[i]->app->core.sandbox, 2));
        rig_run(rigs[i], 0.1);
    }
    playback_state *playback = &rigs[0]->app->core.playback;
    playback->jobs.executor = (job_executor){hold_job, end_job, &thread};
    assert_true(playback_show_impact(playback, &rigs[0]->app->core.sandbox, 2));
    rig_run(rigs[0], 0.1);
    assert_null(playback->instant.poses);
    assert_false(app_is_still(rigs[0]->app));
    thread.may_end = true;
    rig_run(rigs[0], 1.0 / 60);
    assert_true(playback_is_still(playback, &rigs[0]->app->core.sandbox));
    assert_memory_equal(playback->instant.poses, rigs[1]->app->core.playback.instant.poses,
                        rig_ball_count(rigs[1]) * sizeof(ball_pose));
    rig_close(rigs[0]);
    rig_close(rigs[1]);
}

TEST(a_ball_is_moved_by_key_on_the_other_thread)
{
    held_thread thread = {0};
    test_rig *rig = rig_open(two_still_balls);
    playback_pause(&rig->app->core.playback, true);
    rig->app->core.playback.jobs.executor = (job_executor){hold_job, end_job, &thread};
    rig->app->core.view.chosen = 0;
    rig_key(rig, SDLK_RIGHT, KMOD_LSHIFT);
    assert_near(rig_ball(rig, 0).position.x, 1, 0);
    thread.may_end = true;
    rig_run(rig, 1.0 / 60);
    assert_between(rig_ball(rig, 0).position.x, 1.01, 1.1);
    assert_false(carom_world_is_held(rig_world(rig), 0));
    rig_close(rig);
}

/* A step that is held never ends by itself, and must have been cancelled before it is waited for. */
static bool end_job_if_cancelled(void *context, double timeout)
{
    held_thread *thread = context;
    thread->may_end |= thread->job->cancelled;
    assert_true(thread->may_end || timeout < INFINITY);
    return end_job(context, timeout);
}

TEST(a_restart_another_scene_and_closing_do_not_wait_for_a_step_that_never_ends)
{
    for (int deed = 0; deed < 3; deed++) {
        held_thread thread = {0};
        test_rig *rig = open_in_mid_step(NULL, (job_executor){hold_job, end_job_if_cancelled, &thread});
        rig_run(rig, 1);
        assert_non_null(rig->app->core.sandbox.pending);
        rig->app->core.playback.jobs.executor.start = begin_quick_job;
        rig->step_cost = 0;
        if (deed == 0) {
            rig_type(rig, "r");
        } else if (deed == 1) {
            carom_scene *lesson = carom_scene_open_built_in("cradle", NULL);
            assert_true(app_open_scene(rig->app, lesson, NULL));
            carom_scene_destroy(lesson);
            playback_pause(&rig->app->core.playback, false);
        }
        rig_run(rig, 0.1);
        assert_true(deed == 2 || rig->app->core.sandbox.steps > 10);
        assert_string_equal(rig->app->core.refusal.message, "");
        rig_close(rig);
    }
}

TEST(a_step_key_that_repeats_faster_than_the_steps_lets_frames_through)
{
    test_rig *rig = rig_open(two_still_balls);
    playback_pause(&rig->app->core.playback, true);
    rig->step_cost = 0.04;
    for (int frame = 1; frame <= 2; frame++) {
        rig_type(rig, "ssssssss");
        assert_int_equal(rig->app->core.sandbox.steps, frame);
        rig_run(rig, 1.0 / 60);
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
#ifndef __EMSCRIPTEN__
        cmocka_unit_test(steps_on_another_thread_give_the_same_bits),
#endif
        cmocka_unit_test(the_controls_work_while_a_step_is_under_way_and_it_does_not_undo_them),
        cmocka_unit_test(a_drag_during_a_step_loses_neither_the_step_nor_the_throw),
        cmocka_unit_test(a_paused_window_says_that_it_is_working_until_the_step_is_over),
        cmocka_unit_test(slow_motion_is_not_outrun_by_steps_on_another_thread),
        cmocka_unit_test(if_no_thread_can_be_started_the_steps_go_on_without_one),
        cmocka_unit_test(the_first_step_after_a_change_is_left_to_the_other_thread_only_if_it_is_slow),
        cmocka_unit_test(but_in_a_great_gas_no_step_can_hold_up_a_frame),
        cmocka_unit_test(overlaps_ease_on_the_other_thread_to_the_same_bits),
        cmocka_unit_test(with_one_thread_slow_easing_stops_and_says_so_but_a_ball_can_still_be_dragged),
        cmocka_unit_test(with_one_thread_very_slow_steps_pause_once_and_say_why),
        cmocka_unit_test(an_edit_never_has_a_great_many_balls_to_place),
        cmocka_unit_test(nor_has_one_that_is_replayed),
        cmocka_unit_test(the_instant_of_an_impact_is_worked_out_on_the_other_thread),
        cmocka_unit_test(a_ball_is_moved_by_key_on_the_other_thread),
        cmocka_unit_test(a_restart_another_scene_and_closing_do_not_wait_for_a_step_that_never_ends),
        cmocka_unit_test(a_step_key_that_repeats_faster_than_the_steps_lets_frames_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

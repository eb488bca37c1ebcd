/* Going to impacts, pausing at them and hearing them. */
#include "rig.h"

#include "history.h"
#include "speaker.h"

/* A meets B at 1.8 / 1.9 s, between two steps. At e = 0.5 B leaves at 1.425 m/s, for the right edge. */
static const char *const head_on =
    SCENE("restitution" : 0.5, "balls"
          : [ {"position" : [ 1, 1 ], "velocity" : [ 1.9, 0 ]}, {"position" : [ 3, 1 ]} ]);
#define MEETING (1.8 / 1.9)
#define AT_EDGE (MEETING + 0.9 / 1.425)

static const char *const row_of_four =
    SCENE("balls"
          : [
              {"position" : [ 1, 1 ], "velocity" : [ 1.1, 0 ], "radius" : 0.125},
              {"position" : [ 2, 1 ], "radius" : 0.125}, {"position" : [ 2.25, 1 ], "radius" : 0.125},
              {"position" : [ 2.5, 1 ], "radius" : 0.125}
          ]);

static carom_ball_def shown_ball(const test_rig *rig, size_t index)
{
    return playback_ball(&rig->app->core.playback, &rig->app->core.sandbox, index);
}

/* 0 for none. */
static uint64_t shown_number(const test_rig *rig)
{
    const recorded_impact *impact = playback_impact(&rig->app->core.playback, &rig->app->core.sandbox);
    return impact != NULL ? impact->number : 0;
}

TEST(next_impact_goes_to_its_exact_instant_in_a_future_not_yet_played)
{
    test_rig *rig = rig_open(head_on);
    rig_tap(rig, "time.next");
    assert_near(rig_time(rig), MEETING, 1e-12);
    assert_vec2(shown_ball(rig, 0).position, 2.8, 1, 1e-12);
    assert_vec2(shown_ball(rig, 1).position, 3, 1, 1e-12);
    assert_vec2(shown_ball(rig, 1).velocity, 1.425, 0, 1e-12);
    const carom_ledger ledger = playback_ledger(&rig->app->core.playback, &rig->app->core.sandbox);
    assert_near(ledger.energy.heat, 0.25 * 1.9 * 1.9 * 0.75, 1e-12);
    assert_true(rig->app->core.playback.paused && app_is_still(rig->app));

    rig_type(rig, "n");
    rig_run(rig, rig->frame_time);
    assert_near(rig_time(rig), AT_EDGE, 1e-12);
    assert_vec2(shown_ball(rig, 1).position, 3.9, 1, 1e-12);
    assert_int_equal(shown_number(rig), 2);
    rig_tap(rig, "inspector.earlier");
    assert_near(rig_time(rig), MEETING, 1e-12);
    rig_tap(rig, "inspector.earlier");
    assert_int_equal(rig_reads(rig, "no earlier impact"), 1);
    assert_int_equal(shown_number(rig), 1);
    rig_close(rig);
}

TEST(a_dropped_ball_is_found_on_the_floor_at_each_bounce)
{
    test_rig *rig = rig_open(SCENE("gravity" : 9.81, "restitution" : 0.8, "balls"
                                   : [ {"position" : [ 1, 1.6 ]} ]));
    const double fall = sqrt(2 * 1.5 / 9.81);
    double time = fall;
    for (int bounce = 1; bounce <= 8; bounce++) {
        rig_tap(rig, "time.next");
        assert_near(rig_time(rig), time, 1e-10);
        assert_near(shown_ball(rig, 0).position.y, 0.1, 1e-10);
        assert_near(shown_ball(rig, 0).velocity.y, 9.81 * fall * pow(0.8, bounce), 1e-9);
        time += 2 * fall * pow(0.8, bounce);
    }
    rig_close(rig);
}

TEST(stopping_at_impacts_does_not_change_the_bits_of_the_future)
{
    test_rig *straight = rig_open(NULL);
    test_rig *rig = rig_open(NULL);
    for (int i = 0; i < 12; i++) {
        rig_type(rig, i % 3 == 2 ? "p" : "n");
        app_frame(rig->app, 0);
    }
    assert_int_equal(shown_number(rig), 4);
    const double from = rig_time(rig);
    rig_tap(rig, "time.play");
    rig_run(rig, 4);
    assert_near(rig_time(rig), from + 4, 1e-9);
    straight->frame_time = 1.0 / 240;
    rig_run(straight, carom_world_time(rig_world(rig)));
    assert_same_balls(straight, rig);
    rig_close(straight);
    rig_close(rig);
}

static void assert_only_moving(const test_rig *rig, size_t mover)
{
    assert_near(rig_time(rig), 0.75 / 1.1, 1e-9);
    assert_int_equal(shown_number(rig), mover);
    for (size_t i = 0; i < 4; i++) {
        assert_near(shown_ball(rig, i).velocity.x, i == mover ? 1.1 : 0, 1e-12);
    }
}

TEST(impacts_at_one_instant_are_visited_one_by_one)
{
    test_rig *rig = rig_open(row_of_four);
    for (size_t mover = 1; mover <= 3; mover++) {
        rig_tap(rig, "time.next");
        assert_only_moving(rig, mover);
    }
    rig_tap(rig, "inspector.earlier");
    assert_only_moving(rig, 2);
    rig_close(rig);
}

TEST(playing_can_pause_at_each_impact)
{
    test_rig *rig = rig_open(row_of_four);
    rig->app->core.view.show |= CAROM_SHOW_PAUSE_AT_IMPACTS;
    for (size_t mover = 1; mover <= 3; mover++) {
        rig_run(rig, 2);
        assert_only_moving(rig, mover);
        rig_key(rig, SDLK_SPACE, 0);
    }
    rig_run(rig, 2);
    assert_near(rig_time(rig), (0.75 + 1.375) / 1.1, 1e-9);
    rig_close(rig);
}

TEST(if_no_impact_comes_it_says_so_and_stays_where_it_was)
{
    test_rig *rig = rig_open(SCENE("box"
                                   : {"edges" : "wrap"}, "balls"
                                   : [ {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]} ]));
    rig_run(rig, 0.5);
    rig->step_cost = 0.0001;
    rig_tap(rig, "time.next");
    assert_int_equal(rig_reads(rig, "searching"), 1);
    assert_true(rig->app->core.sandbox.steps < 120 + 250);
    rig_run(rig, 2);
    assert_int_equal(rig_reads(rig, "no impact in the next 30 s"), 1);
    assert_near(rig_time(rig), 0.5, 1e-9);
    assert_near(history_end(&rig->app->core.sandbox).time, 0.5, 1e-9);
    assert_true(app_is_still(rig->app));
    rig_close(rig);
}

TEST(the_clock_keeps_its_reading_while_a_search_runs)
{
    test_rig *rig = rig_open(SCENE("box"
                                   : {"edges" : "wrap"}, "balls"
                                   : [ {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]} ]));
    rig_run(rig, 0.5);
    rig->step_cost = 0.0001;
    rig_tap(rig, "time.next");
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "searching"), 1);
    assert_true(carom_world_time(rig_world(rig)) > 1);
    assert_contains(rig_widget(rig, "time.clock").value, "0.500");
    rig_close(rig);
}

TEST(where_nothing_moves_the_button_and_the_key_say_so_at_once)
{
    const char *const scenes[] = {two_still_balls, SCENE("gravity" : 9.81, "balls"
                                                         : [ {"position" : [ 1, 0.1 ], "radius" : 0.1} ])};
    for (int i = 0; i < 4; i++) {
        test_rig *rig = rig_open(scenes[i / 2]);
        rig_run(rig, 0.5);
        rig->step_cost = 0.0001;
        if (i % 2 == 0) {
            rig_tap(rig, "time.next");
        } else {
            rig_type(rig, "n");
        }
        rig_run(rig, 2 * rig->frame_time);
        assert_contains(rig->app->core.refusal.message, "Nothing is moving");
        assert_near(rig_time(rig), 0.5, 1e-9);
        assert_near(history_end(&rig->app->core.sandbox).time, 0.5, 1e-9);
        rig_close(rig);
    }
}

TEST(a_still_ball_that_is_about_to_be_moved_has_its_impact_found)
{
    const struct {
        const char *scene;
        double time;
    } cases[] = {
        {SCENE("gravity" : 2, "balls"
               : [ {"position" : [ 1, 1.1 ], "radius" : 0.1} ]),
         1},
        {SCENE("pushes"
               : [ {"ball" : 0, "force" : [ -2, 0 ], "time" : 2, "duration" : 5} ], "balls"
               : [ {"position" : [ 1.1, 1 ], "radius" : 0.1} ]),
         3},
        {SCENE("bursts"
               : [ {"balls" : [ 0, 1 ], "energy" : 1, "time" : 2} ], "balls"
               : [ {"position" : [ 1, 1 ]}, {"position" : [ 1.4, 1 ]} ]),
         2},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_rig *rig = rig_open(cases[i].scene);
        rig_tap(rig, "time.next");
        rig_run(rig, 0.2);
        assert_near(rig_time(rig), cases[i].time, 1e-9);
        rig_close(rig);
    }
}

TEST(a_vain_search_does_not_go_back_to_an_impact_that_a_change_has_undone)
{
    test_rig *rig = rig_open(head_on);
    rig_tap(rig, "time.next");
    assert_true(
        sandbox_do(&rig->app->core.sandbox, (sandbox_command){COMMAND_BALL_COUNT, .value = 501}, NULL));
    assert_true(playback_jump(&rig->app->core.playback, &rig->app->core.sandbox, true, NULL));
    rig_run(rig, 0.1);
    assert_int_equal(shown_number(rig), 0);
    rig_close(rig);
}

TEST(a_large_scene_says_that_it_records_no_single_impacts)
{
    test_rig *rig = rig_open(SCENE("swarm" : {"count" : 501}));
    rig_tap(rig, "time.next");
    assert_int_equal(rig_reads(rig, "more than 500 balls"), 1);
    rig_close(rig);
}

TEST(a_slider_moved_at_an_impact_shows_the_same_impact_with_the_new_value)
{
    test_rig *rig = rig_open(head_on);
    rig_tap(rig, "time.next");
    rig->app->core.page = PAGE_NONE;
    rig_press(rig, MOUSE, rig_slider(rig, "slider.restitution", 0.5));
    rig_glide(rig, MOUSE, rig_slider(rig, "slider.restitution", 0.5),
              rig_slider(rig, "slider.restitution", 0.2), 0.2);
    rig_release(rig, MOUSE, rig_slider(rig, "slider.restitution", 0.2));
    rig_run(rig, rig->frame_time);
    assert_near(rig_time(rig), MEETING, 1e-12);
    assert_near(shown_ball(rig, 1).velocity.x, 1.9 * 1.2 / 2, 1e-12);
    rig_tap(rig, "header.undo");
    assert_false(sandbox_can_undo(&rig->app->core.sandbox));
    assert_near(impacts_at(&rig->app->core.sandbox, 0)->record.restitution, 0.5, 0);
    rig_close(rig);
}

TEST(a_tap_on_a_tick_goes_to_its_impact_whose_record_outlasts_later_edits)
{
    test_rig *rig = rig_open(head_on);
    rig_run(rig, 2);
    rig_enter(rig, "slider.mass-ratio.field", "5");
    const carom_vec2 tick = vec2_add(transport_timeline_point(&rig->app->core, MEETING), vec2(3, -12));
    const recorded_impact first = *impacts_at(&rig->app->core.sandbox, 0);
    assert_near(first.bodies[0].mass, 1, 0);
    assert_vec2(first.bodies[0].position, 2.8, 1, 1e-12);
    assert_string_equal(first.bodies[1].name.text, "B");
    rig_press(rig, 1, tick);
    rig_release(rig, 1, tick);
    rig_run(rig, rig->frame_time);
    assert_near(rig_time(rig), MEETING, 1e-12);
    rig_close(rig);
}

static test_rig *open_with_clicks(void)
{
    test_rig *rig = rig_open(SCENE("gravity" : 10, "restitution" : 0.6, "balls"
                                   : [ {"position" : [ 1, 1.6 ]} ]));
    rig->app->core.clicks = true;
    return rig;
}

TEST(each_bounce_clicks_once_and_more_softly_than_the_last)
{
    test_rig *rig = open_with_clicks();
    double last = 1;
    int clicks = 0;
    for (int frame = 0; frame < 108; frame++) { /* It lands at 0.55, 1.20, 1.60 and 1.84 s. */
        rig_run(rig, rig->frame_time);
        if (rig->app->transport.click > 0) {
            assert_between(rig->app->transport.click, 0.1, 0.95 * last);
            last = rig->app->transport.click;
            clicks++;
        }
    }
    assert_int_equal(clicks, 3);
    rig_close(rig);
}

/* SDL's dummy device needs a thread. On the web, tests/ports/test_page.js listens for the click. */
#ifndef __EMSCRIPTEN__
TEST(a_click_is_sent_to_the_device_and_without_one_the_window_says_so_and_carries_on)
{
    test_rig *rig = open_with_clicks();
    click_speaker speaker = {0};
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    speaker_follow(&speaker, rig->app);
    assert_int_not_equal(speaker.device, 0);
    SDL_PauseAudioDevice(speaker.device, 1);
    rig_tap(rig, "time.next");
    speaker_follow(&speaker, rig->app);
    assert_true(SDL_GetQueuedAudioSize(speaker.device) > 0);
    speaker_close(&speaker);

    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none", SDL_HINT_OVERRIDE);
    speaker_follow(&speaker, rig->app);
    assert_false(rig->app->core.clicks || app_is_still(rig->app));
    rig_run(rig, rig->frame_time);
    assert_int_equal(rig_reads(rig, "no sound device"), 1);
    SDL_Quit();
    rig_close(rig);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(next_impact_goes_to_its_exact_instant_in_a_future_not_yet_played),
        cmocka_unit_test(a_dropped_ball_is_found_on_the_floor_at_each_bounce),
        cmocka_unit_test(stopping_at_impacts_does_not_change_the_bits_of_the_future),
        cmocka_unit_test(impacts_at_one_instant_are_visited_one_by_one),
        cmocka_unit_test(playing_can_pause_at_each_impact),
        cmocka_unit_test(if_no_impact_comes_it_says_so_and_stays_where_it_was),
        cmocka_unit_test(the_clock_keeps_its_reading_while_a_search_runs),
        cmocka_unit_test(where_nothing_moves_the_button_and_the_key_say_so_at_once),
        cmocka_unit_test(a_still_ball_that_is_about_to_be_moved_has_its_impact_found),
        cmocka_unit_test(a_vain_search_does_not_go_back_to_an_impact_that_a_change_has_undone),
        cmocka_unit_test(a_large_scene_says_that_it_records_no_single_impacts),
        cmocka_unit_test(a_slider_moved_at_an_impact_shows_the_same_impact_with_the_new_value),
        cmocka_unit_test(a_tap_on_a_tick_goes_to_its_impact_whose_record_outlasts_later_edits),
        cmocka_unit_test(each_bounce_clicks_once_and_more_softly_than_the_last),
#ifndef __EMSCRIPTEN__
        cmocka_unit_test(a_click_is_sent_to_the_device_and_without_one_the_window_says_so_and_carries_on),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

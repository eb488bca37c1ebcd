/* The first screen, and the depth that Build and Measure bring, by touch alone. */
#include "fake_host.h"
#include "looks.h"

/* As a person taps: only what is in view, and with a pause. */
static void tap(test_rig *rig, const char *target)
{
    rig_run(rig, 0.7);
    const carom_vec2 at = rig_target(rig, target);
    assert_true(rect_contains(ui_find(&rig->app->core.ui, target)->seen, at));
    rig_press(rig, 0, at);
    rig_release(rig, 0, at);
    rig_run(rig, 0.7);
}

static void drag(test_rig *rig, carom_vec2 from, carom_vec2 to)
{
    rig_run(rig, 0.7);
    rig_press(rig, 0, from);
    rig_glide(rig, 0, from, to, 0.2);
    rig_release(rig, 0, to);
    app_frame(rig->app, 0);
}

static bool has(const test_rig *rig, const char *target)
{
    app_frame(rig->app, 0);
    return ui_find(&rig->app->core.ui, target) != NULL;
}

TEST(a_newcomer_sets_up_two_carts_sees_their_collision_explained_and_finds_the_way_back)
{
    static const int windows[][2] = {{1280, 720}, {390, 844}, {844, 390}};
    for (size_t i = 0; i < sizeof windows / sizeof *windows; i++) {
        test_rig *rig = rig_open(NULL);
        rig_resize(rig, windows[i][0], windows[i][1], 1);
        assert_int_equal(rig_reads(rig, "Drag a ball and throw it"), 1);
        tap(rig, "header.build");
        tap(rig, "scene.new-track");
        drag(rig, rig_point(rig, 1, 1), rig_point(rig, 1.6, 1));
        drag(rig, rig_point(rig, 3, 1), rig_point(rig, 3, 1));
        assert_int_equal(rig_ball_count(rig), 2);
        tap(rig, "time.next");
        rig_run(rig, 1);
        assert_int_equal(rig->app->core.page, PAGE_INSPECTOR);
        assert_int_equal(rig_reads(rig, "A and B"), 1);
        assert_true(rig_widget(rig, "header.measure").on && has(rig, "slider.restitution"));
        tap(rig, "header.measure");
        tap(rig, "header.build");
        assert_false(has(rig, "tool.add") || has(rig, "measure.plots"));
        assert_true(has(rig, "slider.balls") && rig_reads(rig, "Energy") == 1);
        rig_close(rig);
    }
}

TEST(a_tool_comes_out_with_its_key_and_is_put_down_with_build)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_type(rig, "x");
    assert_true(rig_widget(rig, "tool.erase").on);
    tap(rig, "header.build");
    drag(rig, rig_point(rig, 1, 1), rig_point(rig, 1, 1));
    assert_int_equal(rig_ball_count(rig), 2);
    assert_int_equal(rig->app->core.view.chosen, 0);
    assert_int_equal(rig->app->core.page, PAGE_NONE);
    rig_close(rig);
}

TEST(while_building_the_page_that_a_tap_on_a_ball_opens_does_not_move_the_box)
{
    static const int windows[][2] = {{1280, 720}, {1024, 768}, {390, 844}, {844, 390}};
    for (size_t i = 0; i < sizeof windows / sizeof *windows; i++) {
        test_rig *rig = rig_open(two_still_balls);
        rig_resize(rig, windows[i][0], windows[i][1], 1);
        tap(rig, "time.play");
        rig_reach(rig, "tool.move");
        const carom_vec2 ball = rig_point(rig, 3, 1);
        drag(rig, ball, ball);
        assert_int_equal(rig->app->core.page, PAGE_THING);
        assert_vec2(rig_point(rig, 3, 1), ball.x, ball.y, 1e-9);
        rig_close(rig);
    }
}

TEST(measure_comes_back_after_another_page_or_screen_until_it_is_closed)
{
    test_rig *rig = rig_open(NULL);
    tap(rig, "header.measure");
    tap(rig, "measure.totals");
    const char *const trips[][2] = {{"header.menu", "panel.back"}, {"header.calculator", "header.sandbox"}};
    for (size_t i = 0; i < sizeof trips / sizeof *trips; i++) {
        tap(rig, trips[i][0]);
        assert_false(has(rig, "measure.totals"));
        tap(rig, trips[i][1]);
        assert_true(rig_widget(rig, "measure.totals").on);
    }
    rig_key(rig, SDLK_ESCAPE, 0);
    tap(rig, trips[0][0]);
    tap(rig, trips[0][1]);
    assert_false(has(rig, "measure.totals"));
    rig_close(rig);
}

TEST(build_and_measure_are_remembered_and_a_look_at_the_plots_changes_nothing)
{
    fake_store store = {0};
    for (int visit = 0; visit < 3; visit++) {
        fake_host *host = fake_open(two_still_balls, &store);
        assert_int_equal(has(host->rig, "tool.add"), visit == 1);
        assert_int_equal(rig_reads(host->rig, "Time (s)"), visit == 1 ? 2 : 0);
        tap(host->rig, "header.measure");
        tap(host->rig, "header.build");
        assert_false(app_get_status(host->rig->app).is_unsaved);
        fake_settle(host);
        fake_close(host);
    }
    fake_store_free(&store);
}

TEST(the_meters_give_the_energy_and_the_size_of_the_momentum)
{
    test_rig *rig = rig_open(SCENE("balls"
                                   : [ {"position" : [ 1, 1 ], "velocity" : [ -3, 4 ], "mass" : 2} ]));
    assert_string_equal(rig_widget(rig, "meter.energy").value, "25.00 J");
    assert_string_equal(rig_widget(rig, "meter.energy.heat").value, "0.00 J");
    assert_string_equal(rig_widget(rig, "meter.momentum").value, "10.00 kg·m/s");
    rig_close(rig);
    rig = rig_open(SCENE("track" : true, "balls" : [ {"position" : [ 1, 1 ], "velocity" : [ -3, 0 ]} ]));
    assert_string_equal(rig_widget(rig, "meter.momentum").value, "−3.000 kg·m/s");
    rig_close(rig);
}

TEST(a_bar_that_is_all_heat_once_most_balls_are_gone_suggests_a_restart)
{
    test_rig *rig = rig_open(SCENE("restitution" : 0.9, "swarm" : {"count" : 200, "speed" : 2}));
    rig_run(rig, 0.5);
    assert_int_equal(rig_reads(rig, "Nearly all heat"), 0);
    rig_enter(rig, "slider.balls.field", "1");
    assert_int_equal(rig_reads(rig, "Nearly all heat"), 1);
    assert_int_equal(looks_faults_at_sizes(rig, "all heat"), 0);
    tap(rig, "time.restart");
    assert_int_equal(rig_reads(rig, "Nearly all heat"), 0);
    rig_close(rig);
}

TEST(reveal_and_the_way_to_the_next_lesson_stay_under_the_finger)
{
    test_rig *rig = rig_open(NULL);
    tap(rig, "header.lessons");
    tap(rig, FORMATTED("gallery.%s", carom_scene_built_in(1)));
    const carom_vec2 next = rig_target(rig, "lesson.next");
    /* The investigations come last, and their results take a share of the card's width. */
    for (size_t i = 1; carom_scene_built_in(i) != NULL && rig->app->core.page != PAGE_RESULTS; i++) {
        const carom_vec2 reveal = rig_target(rig, "lesson.reveal");
        rig_tap(rig, "lesson.reveal");
        assert_vec2(rig_target(rig, "lesson.reveal"), reveal.x, reveal.y, 0);
        assert_true(rect_contains(ui_find(&rig->app->core.ui, "lesson.next")->seen, next));
        rig->time += 1;
        rig_tap(rig, "lesson.next");
    }
    rig_close(rig);
}

TEST(a_bar_that_is_all_heat_suggests_a_restart_only_if_nothing_moves_on)
{
    test_rig *rig = rig_open(SCENE(
        "restitution" : 0, "balls"
        : [
            {"position" : [ 1, 1 ], "velocity" : [ 5, 0 ], "mass" : 0.01}, {"position" : [ 2, 1 ], "mass" : 1}
        ]));
    rig_run(rig, 1);
    const carom_ledger ledger = carom_world_ledger(app_world(&rig->app->core));
    assert_near(ledger.energy.heat / ledger.energy.initial, 1 / 1.01, 1e-9);
    assert_int_equal(rig_reads(rig, "Nearly all heat"), 0);
    rig_close(rig);
    rig = rig_open(SCENE("restitution" : 0, "balls" : [ {"position" : [ 1, 1 ], "velocity" : [ -5, 0 ]} ]));
    rig_run(rig, 1);
    assert_int_equal(rig_reads(rig, "Nearly all heat"), 1);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bar_that_is_all_heat_suggests_a_restart_only_if_nothing_moves_on),
        cmocka_unit_test(a_newcomer_sets_up_two_carts_sees_their_collision_explained_and_finds_the_way_back),
        cmocka_unit_test(a_tool_comes_out_with_its_key_and_is_put_down_with_build),
        cmocka_unit_test(while_building_the_page_that_a_tap_on_a_ball_opens_does_not_move_the_box),
        cmocka_unit_test(measure_comes_back_after_another_page_or_screen_until_it_is_closed),
        cmocka_unit_test(build_and_measure_are_remembered_and_a_look_at_the_plots_changes_nothing),
        cmocka_unit_test(the_meters_give_the_energy_and_the_size_of_the_momentum),
        cmocka_unit_test(a_bar_that_is_all_heat_once_most_balls_are_gone_suggests_a_restart),
        cmocka_unit_test(reveal_and_the_way_to_the_next_lesson_stay_under_the_finger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

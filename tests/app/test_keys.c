#include "rig.h"

static size_t focus_rings(test_rig *rig)
{
    app_frame(rig->app, 0);
    size_t rings = 0;
    for (size_t i = 0; i < rig->app->core.list.count; i++) {
        const draw_shape *shape = &rig->app->core.list.shapes[i];
        rings += shape->kind == SHAPE_BOX && shape->stroke > 0 && shape->colour == theme_dark.warning;
    }
    return rings;
}

TEST(tab_visits_every_control_and_shows_where_it_is)
{
    test_rig *rig = rig_open(NULL);
    assert_int_equal(focus_rings(rig), 0);
    const size_t count = rig->app->core.ui.target_count;
    const size_t area = (size_t)(ui_find(&rig->app->core.ui, APP_VIEWPORT) - rig->app->core.ui.targets);
    for (size_t i = area + 1; i <= area + count; i++) {
        rig_key(rig, SDLK_TAB, 0);
        assert_string_equal(rig->app->core.ui.focus, rig->app->core.ui.targets[i % count].id);
        assert_int_equal(focus_rings(rig), 1);
    }
    rig_key(rig, SDLK_TAB, KMOD_LSHIFT);
    assert_string_equal(rig->app->core.ui.focus, rig->app->core.ui.targets[(area + count - 1) % count].id);
    rig_close(rig);
}

TEST(arrows_move_the_slider_that_has_the_focus)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_tab_to(rig, "slider.restitution");
    rig_key(rig, SDLK_LEFT, 0);
    rig_key(rig, SDLK_DOWN, KMOD_RSHIFT);
    assert_near(rig_settings(rig)->restitution.points[0].e, 0.89, 0);
    rig_tab_to(rig, "slider.gravity");
    rig_key(rig, SDLK_END, 0);
    assert_near(rig_settings(rig)->gravity, 25, 0);
    rig_close(rig);
}

TEST(typing_on_a_slider_sets_it_and_the_letters_of_a_unit_are_not_shortcuts)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_tab_to(rig, "slider.gravity");
    rig_type(rig, "162");
    rig_key(rig, SDLK_SPACE, 0);
    rig_type(rig, "cm/s²");
    rig_key(rig, SDLK_RETURN, 0);
    assert_near(rig_settings(rig)->gravity, 1.62, 1e-15);
    assert_false(rig->app->core.playback.paused);
    assert_string_equal(rig->app->core.ui.focus, "slider.balls.field");
    assert_int_equal(rig->app->core.page, PAGE_NONE);
    rig_close(rig);
}

TEST(arrows_push_the_chosen_ball_and_with_shift_they_move_it)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_key(rig, SDLK_SPACE, 0);
    rig_key(rig, SDLK_RETURN, 0);
    rig_key(rig, SDLK_RETURN, 0);
    rig_key(rig, SDLK_LEFT, 0);
    const double push = -rig_ball(rig, 1).velocity.x;
    assert_between(push, 0.05, 0.5);
    rig_key(rig, SDLK_LEFT, 0);
    rig_key(rig, SDLK_UP, KMOD_LSHIFT);
    assert_vec2(rig_ball(rig, 1).velocity, -2 * push, 0, 1e-12);
    assert_between(rig_ball(rig, 1).position.y, 1.01, 1.05);
    assert_vec2(rig_ball(rig, 0).velocity, 0, 0, 0);
    assert_false(carom_world_is_held(rig_world(rig), 1));
    rig_close(rig);
}

TEST(the_shortcuts_do_what_the_help_says)
{
    test_rig *rig = rig_open(NULL);
    rig_run(rig, 0.5);
    rig_type(rig, "?");
    rig_key(rig, SDLK_SPACE, 0);
    rig_run(rig, 0.5);
    assert_int_equal(rig_reads(rig, "Play or pause"), 1);
    assert_near(carom_world_time(rig_world(rig)), 0.5, 1e-9);
    rig_type(rig, "Rs");
    assert_near(carom_world_time(rig_world(rig)), 1.0 / 60, 1e-9);
    rig_key(rig, SDLK_ESCAPE, 0);
    assert_int_equal(rig->app->core.page, PAGE_NONE);
    rig_key(rig, SDLK_F11, 0);
    assert_true(rig->app->wants_full_screen);
    rig_key(rig, SDLK_q, KMOD_LCTRL | KMOD_RALT);
    assert_false(rig->app->wants_to_quit);
    rig_key(rig, SDLK_q, KMOD_LCTRL);
    assert_true(rig->app->wants_to_quit);
    rig_close(rig);
}

TEST(a_page_that_closes_gives_the_focus_back_to_its_button)
{
    test_rig *rig = rig_open(NULL);
    rig_reach(rig, "tool.physics");
    rig_tab_to(rig, "tool.physics");
    rig_key(rig, SDLK_RETURN, 0);
    assert_int_equal(rig->app->core.page, PAGE_PHYSICS);
    rig_key(rig, SDLK_RETURN, 0);
    assert_int_equal(rig->app->core.page, PAGE_NONE);
    assert_string_equal(rig->app->core.ui.focus, "tool.physics");
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tab_visits_every_control_and_shows_where_it_is),
        cmocka_unit_test(arrows_move_the_slider_that_has_the_focus),
        cmocka_unit_test(typing_on_a_slider_sets_it_and_the_letters_of_a_unit_are_not_shortcuts),
        cmocka_unit_test(arrows_push_the_chosen_ball_and_with_shift_they_move_it),
        cmocka_unit_test(the_shortcuts_do_what_the_help_says),
        cmocka_unit_test(a_page_that_closes_gives_the_focus_back_to_its_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

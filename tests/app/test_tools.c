/* Building a scene in the window, by touch alone and by keyboard alone. */
#include "rig.h"

#include <stdio.h>

static void touch(test_rig *rig, double x, double y)
{
    rig_press(rig, 0, rig_point(rig, x, y));
    rig_release(rig, 0, rig_point(rig, x, y));
    rig_run(rig, 0.05);
}

static void drag(test_rig *rig, double x, double y, double to_x, double to_y)
{
    rig_press(rig, 0, rig_point(rig, x, y));
    rig_glide(rig, 0, rig_point(rig, x, y), rig_point(rig, to_x, to_y), 0.2);
    rig_release(rig, 0, rig_point(rig, to_x, to_y));
    rig_run(rig, 0.05);
}

/* On the on-screen keys. */
static void tap_out(test_rig *rig, const char *field, const char *keys, const char *last)
{
    rig_tap(rig, field);
    for (; *keys != '\0'; keys++) {
        rig_tap(rig, FORMATTED("key.%c", *keys));
    }
    rig_tap(rig, last);
}

static void keys(test_rig *rig, SDL_Keycode key, Uint16 modifiers, int count)
{
    for (int i = 0; i < count; i++) {
        rig_key(rig, key, modifiers);
        rig_run(rig, rig->frame_time);
    }
}

/* Empty and paused, with Snap on and the Add tool in hand. */
static test_rig *open_new(const char *kind)
{
    test_rig *rig = rig_open(NULL);
    rig_tap(rig, "tool.scene");
    rig_tap(rig, kind);
    return rig;
}

TEST(a_textbook_problem_is_set_up_by_touch_alone)
{
    test_rig *rig = open_new("scene.new-track");
    touch(rig, 1.03, 0.4);
    tap_out(rig, "value.mass", "2", "pad.set");
    tap_out(rig, "value.velocity-x", "3", "pad.set");
    touch(rig, 2.98, 1.2);
    tap_out(rig, "value.mass", "1", "pad.set");
    rig_tap(rig, "value.velocity-x");
    rig_tap(rig, "key.1");
    rig_tap(rig, "key.±");
    rig_tap(rig, "pad.set");
    rig_tap(rig, "panel.back");
    tap_out(rig, "slider.restitution.field", ".6", "pad.set");
    assert_vec2(rig_ball(rig, 0).position, 1, 1, 0);
    assert_vec2(rig_ball(rig, 1).position, 3, 1, 0);
    rig_tap(rig, "time.play");
    rig_run(rig, 0.6);
    assert_vec2(rig_ball(rig, 0).velocity, (5 - 0.6 * 4) / 3, 0, 1e-14);
    assert_vec2(rig_ball(rig, 1).velocity, (5 + 2 * 0.6 * 4) / 3, 0, 1e-14);
    rig_tap(rig, "time.restart");
    assert_vec2(rig_ball(rig, 1).velocity, -1, 0, 0);
    rig_close(rig);
}

TEST(one_drag_adds_a_ball_and_aims_it_and_one_undo_takes_both_back)
{
    test_rig *rig = open_new("scene.new-box");
    /* An arrow starts at the rim, and 1 m/s is 6% of the box. */
    drag(rig, 1.02, 0.98, 1 + 0.1 + 2 * 0.24 + 0.02, 1.02);
    assert_vec2(rig_ball(rig, 0).position, 1, 1, 0);
    assert_vec2(rig_ball(rig, 0).velocity, 2, 0, 0);
    rig_tap(rig, "header.undo");
    assert_int_equal(rig_ball_count(rig), 0);
    rig_tap(rig, "header.redo");
    assert_vec2(rig_ball(rig, 0).velocity, 2, 0, 0);
    rig_close(rig);
}

TEST(aiming_pauses_and_follows_the_finger_from_the_ball_or_from_the_arrows_tip)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_tap(rig, "tool.aim");
    assert_true(rig->app->core.playback.paused);
    drag(rig, 1, 1, 1, 1 + 0.15 + 0.3);
    assert_vec2(rig_ball(rig, 0).velocity, 0, 0.3 / 0.24, 1e-5);
    drag(rig, 1.02, 1.45, 1.02 + 0.15 + 0.6, 1);
    assert_vec2(rig_ball(rig, 0).velocity, 0.6 / 0.24, 0, 1e-5);
    const uint64_t edits = rig->app->core.sandbox.edits;
    touch(rig, 1, 1);
    assert_true(rig->app->core.sandbox.edits == edits);
    drag(rig, 1.75, 1, 1.03, 1);
    assert_vec2(rig_ball(rig, 0).velocity, 0, 0, 0);
    assert_vec2(rig_ball(rig, 0).position, 1, 1, 0);
    rig_close(rig);
}

TEST(two_fingers_aim_two_balls_at_once)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_tap(rig, "tool.aim");
    rig_tap(rig, "tool.snap");
    rig_press(rig, 0, rig_point(rig, 1, 1));
    rig_press(rig, 1, rig_point(rig, 3, 1));
    rig_move(rig, 0, rig_point(rig, 1.4, 1.01));
    rig_move(rig, 1, rig_point(rig, 3.01, 0.37));
    rig_release(rig, 0, rig_point(rig, 1.4, 1.01));
    rig_release(rig, 1, rig_point(rig, 3.01, 0.37));
    assert_vec2(rig_ball(rig, 0).velocity, 1, 0, 0);
    assert_vec2(rig_ball(rig, 1).velocity, 0, -2, 0);
    rig_close(rig);
}

TEST(with_snap_a_ball_that_is_moved_lands_on_the_grid_and_is_not_thrown)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_key(rig, SDLK_SPACE, 0);
    rig_tap(rig, "tool.snap");
    drag(rig, 1, 1, 2.03, 0.68);
    assert_vec2(rig_ball(rig, 0).position, 2, 0.7, 0);
    assert_vec2(rig_ball(rig, 0).velocity, 0, 0, 0);
    rig_close(rig);
}

TEST(walls_pegs_rods_and_bursts_are_drawn_chosen_and_erased)
{
    test_rig *rig = open_new("scene.new-box");
    rig_tap(rig, "add.rod");
    drag(rig, 1, 1.9, 1.6, 1.1);
    assert_near(carom_world_rod(rig_world(rig), 0).length, 1, 1e-15);
    assert_vec2(rig_ball(rig, 0).position, 1.6, 1.1, 0);
    rig_tap(rig, "add.peg");
    drag(rig, 3, 0.5, 3.2, 0.4);
    assert_true(rig_ball(rig, 1).fixed);
    assert_vec2(rig_ball(rig, 1).position, 3.2, 0.4, 0);
    rig_tap(rig, "add.ball");
    touch(rig, 1.8, 1.1);
    rig_tap(rig, "add.burst");
    touch(rig, 1.85, 1.1);
    rig_enter(rig, "value.energy", "4");
    assert_near(carom_world_burst(rig_world(rig), 0).energy, 4, 0);
    rig_tap(rig, "tool.wall");
    drag(rig, 0.21, 0.62, 1.18, 0.19);
    assert_vec2(carom_world_wall(rig_world(rig), 0).from, 0.2, 0.6, 0);
    assert_vec2(carom_world_wall(rig_world(rig), 0).to, 1.2, 0.2, 0);

    rig_tap(rig, "tool.move");
    const struct {
        carom_vec2 at;
        const char *title;
    } things[] = {{{1.7, 1.1}, "Burst 0"},
                  {{1.3, 1.5}, "Rod 0"},
                  {{0.7, 0.4}, "Wall 0"},
                  {{3.2, 0.4}, "Peg 1"},
                  {{1.82, 1.1}, "Ball B"}};
    for (size_t i = 0; i < sizeof things / sizeof *things; i++) {
        touch(rig, things[i].at.x, things[i].at.y);
        assert_true(rig_reads(rig, things[i].title) > 0);
        rig_tap(rig, "thing.delete");
        touch(rig, things[i].at.x, things[i].at.y);
        assert_int_equal(rig_reads(rig, things[i].title), 0);
    }
    assert_int_equal(rig_ball_count(rig), 1);
    rig_close(rig);
}

TEST(pulling_at_a_rod_chooses_it_and_leaves_its_pivot_alone)
{
    test_rig *rig = open_new("scene.new-box");
    rig_tap(rig, "add.rod");
    drag(rig, 2, 1.9, 2, 0.9);
    rig_tap(rig, "tool.move");
    drag(rig, 2, 1.4, 2.5, 1.4);
    assert_int_equal(rig_reads(rig, "Rod 0"), 1);
    assert_vec2(carom_world_rod(rig_world(rig), 0).pivot, 2, 1.9, 0);
    touch(rig, 2, 1.03);
    assert_int_equal(rig_reads(rig, "Ball A"), 1);
    rig_close(rig);
}

TEST(a_rub_erases_all_that_it_crosses_as_one_undo_step)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_tap(rig, "tool.erase");
    touch(rig, 2, 1);
    assert_int_equal(rig_ball_count(rig), 2);
    drag(rig, 0.5, 1, 3.5, 1);
    assert_int_equal(rig_ball_count(rig), 0);
    rig_key(rig, SDLK_z, KMOD_LCTRL);
    assert_int_equal(rig_ball_count(rig), 2);
    rig_close(rig);
}

TEST(a_tap_that_only_chooses_leaves_a_rewound_future_alone)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_run(rig, 1);
    playback_seek(&rig->app->core.playback, &rig->app->core.sandbox, 0.5);
    rig_run(rig, 0.1);
    rig_tap(rig, "header.build");
    touch(rig, 1, 1);
    assert_int_equal(rig_reads(rig, "Ball A"), 1);
    assert_false(sandbox_can_undo(&rig->app->core.sandbox));
    rig_close(rig);
}

TEST(a_refused_value_keeps_the_pad_open_with_the_reason)
{
    test_rig *rig = open_new("scene.new-box");
    touch(rig, 1, 1);
    rig_enter(rig, "value.mass", "0");
    assert_int_equal(rig_reads(rig, "The mass can be"), 1);
    assert_near(rig_ball(rig, 0).mass, 1, 0);
    rig_key(rig, SDLK_BACKSPACE, 0);
    rig_type(rig, "250 g");
    rig_key(rig, SDLK_RETURN, 0);
    assert_near(rig_ball(rig, 0).mass, 0.25, 0);
    rig_close(rig);
}

TEST(a_number_is_never_given_to_the_ball_that_took_anothers_place)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_tap(rig, "tool.erase");
    rig_tap(rig, "measure.table");
    rig_tap(rig, "table.1.mass");
    rig_type(rig, "7");
    touch(rig, 1, 1);
    rig_key(rig, SDLK_RETURN, 0);
    assert_int_equal(rig_ball_count(rig), 1);
    assert_near(rig_ball(rig, 0).mass, 1, 0);
    rig_close(rig);
}

TEST(the_table_lays_out_only_what_is_seen_and_reaches_its_last_row_by_key)
{
    test_rig *rig = rig_open(SCENE("swarm" : {"count" : 20000}));
    rig_key(rig, SDLK_SPACE, 0);
    rig_tap(rig, "measure.table");
    assert_true(rig->app->core.ui.target_count < 100);
    rig_enter(rig, "table.2.velocity-x", "-1.5");
    assert_near(rig_ball(rig, 1).velocity.x, -1.5, 0);
    keys(rig, SDLK_END, 0, 1);
    keys(rig, SDLK_UP, 0, 1);
    keys(rig, SDLK_LEFT, 0, 2);
    rig_type(rig, "8");
    keys(rig, SDLK_RETURN, 0, 1);
    assert_near(rig_ball(rig, 19998).mass, 8, 0);
    rig_close(rig);
}

TEST(everything_is_built_and_moved_by_keyboard_alone)
{
    test_rig *rig = rig_open(SCENE("title" : "Empty"));
    rig_type(rig, "b"); /* The cross starts in the middle. */
    keys(rig, SDLK_RETURN, 0, 1);
    rig_type(rig, "b");
    keys(rig, SDLK_RIGHT, KMOD_LSHIFT, 2);
    keys(rig, SDLK_RETURN, 0, 1);
    rig_type(rig, "b");
    keys(rig, SDLK_LEFT, KMOD_LSHIFT, 2);
    keys(rig, SDLK_RETURN, 0, 1);
    keys(rig, SDLK_UP, 0, 8);
    keys(rig, SDLK_RETURN, 0, 1);
    rig_type(rig, "w");
    keys(rig, SDLK_RETURN, 0, 1);
    keys(rig, SDLK_LEFT, 0, 6);
    keys(rig, SDLK_RETURN, 0, 1);
    assert_vec2(rig_ball(rig, 1).position, 3, 1, 0);
    assert_vec2(carom_world_rod(rig_world(rig), 0).pivot, 2, 1.8, 0);

    rig_type(rig, "m");
    keys(rig, SDLK_DOWN, 0, 3);
    keys(rig, SDLK_LEFT, KMOD_LSHIFT, 1);
    assert_vec2(carom_world_wall(rig_world(rig), 0).from, 2, 1.5, 0);
    assert_vec2(carom_world_wall(rig_world(rig), 0).to, 1.3, 1.5, 1e-15);
    keys(rig, SDLK_RETURN, 0, 1);
    keys(rig, SDLK_RIGHT, 0, 1);
    assert_vec2(carom_world_rod(rig_world(rig), 0).pivot, 2.1, 1.8, 0);
    keys(rig, SDLK_RETURN, KMOD_LSHIFT, 2);
    keys(rig, SDLK_UP, 0, 2);
    assert_vec2(rig_ball(rig, 1).position, 3, 1.2, 0);
    keys(rig, SDLK_DELETE, 0, 1);
    assert_int_equal(rig_ball_count(rig), 1);

    rig_type(rig, "a");
    keys(rig, SDLK_RETURN, 0, 1);
    keys(rig, SDLK_LEFT, 0, 3);
    assert_vec2(rig_ball(rig, 0).velocity, -1.5, 0, 0);
    rig_type(rig, "v");
    rig_run(rig, rig->frame_time);
    keys(rig, SDLK_TAB, 0, 1);
    rig_type(rig, "5 kg");
    keys(rig, SDLK_RETURN, 0, 1);
    assert_near(rig_ball(rig, 0).mass, 5, 0);
    rig_close(rig);
}

TEST(a_lesson_is_written_in_the_window_and_a_long_text_is_one_undo_step)
{
    test_rig *rig = open_new("scene.new-box");
    touch(rig, 1, 1);
    tap_out(rig, "value.name", "car", "pad.set");
    assert_string_equal(carom_scene_ball_name(rig->app->core.sandbox.scene, 0).text, "car");
    rig_tap(rig, "tool.scene");
    tap_out(rig, "scene.title", "Go", "pad.set");
    rig_tap(rig, "scene.lesson");
    rig_enter(rig, "author.choice.1", "It stops");
    rig_tap(rig, "author.correct.1");
    char question[600] = "";
    for (size_t i = 0; i < 30; i++) { /* The letters are shortcuts elsewhere. */
        snprintf(question + strlen(question), sizeof question - strlen(question), "r × π ≈ √x? ");
    }
    rig_enter(rig, "author.question", question);
    const carom_lesson lesson = carom_scene_lesson(rig->app->core.sandbox.scene);
    assert_string_equal(lesson.question, question);
    assert_string_equal(lesson.choices[lesson.correct - 1], "It stops");
    assert_string_equal(carom_scene_title(rig->app->core.sandbox.scene), "Go");
    assert_true(rig->app->core.playback.paused && rig->app->core.screen == SCREEN_AUTHOR);
    rig_tap(rig, "header.undo");
    assert_string_equal(carom_scene_lesson(rig->app->core.sandbox.scene).question, "");
    assert_int_equal(carom_scene_lesson(rig->app->core.sandbox.scene).correct, 1);
    rig_close(rig);
}

TEST(two_materials_are_given_their_own_e_in_the_window)
{
    test_rig *rig = open_new("scene.new-track");
    touch(rig, 2, 1);
    rig_enter(rig, "value.material", "clay");
    touch(rig, 1, 1);
    rig_enter(rig, "value.material", "steel");
    rig_enter(rig, "value.velocity-x", "2");
    rig_enter(rig, "pair.restitution.clay", "1.5");
    assert_int_equal(rig->app->core.page, PAGE_NUMBER);
    rig_tap(rig, "pad.cancel");
    rig_enter(rig, "pair.restitution.clay", "25%");
    rig_key(rig, SDLK_SPACE, 0);
    rig_run(rig, 0.6);
    assert_near(rig_ball(rig, 0).velocity.x, 1.25, 1e-14);
    rig_tap(rig, "pair.restitution.clay");
    keys(rig, SDLK_BACKSPACE, 0, 1);
    keys(rig, SDLK_RETURN, 0, 1);
    rig_tap(rig, "time.restart");
    assert_int_equal(carom_world_pair_count(rig_world(rig)), 0);
    rig_close(rig);
}

TEST(typed_words_are_kept_on_leaving_by_the_header_and_dropped_by_cancel)
{
    test_rig *rig = open_new("scene.new-box");
    rig_tap(rig, "tool.scene");
    tap_out(rig, "scene.title", "No", "pad.cancel");
    assert_string_equal(carom_scene_title(rig->app->core.sandbox.scene), "");
    tap_out(rig, "scene.title", "Yes", "header.sandbox");
    assert_string_equal(carom_scene_title(rig->app->core.sandbox.scene), "Yes");
    rig_close(rig);
}

TEST(a_new_scene_can_be_undone_and_present_mode_erases_nothing)
{
    test_rig *rig = open_new("scene.new-box");
    assert_int_equal(rig_ball_count(rig), 0);
    rig_tap(rig, "header.undo");
    assert_int_equal(rig_ball_count(rig), 12);
    rig_tap(rig, "tool.erase");
    rig_tap(rig, "header.present");
    touch(rig, rig_ball(rig, 0).position.x, rig_ball(rig, 0).position.y);
    rig_key(rig, SDLK_DELETE, 0);
    assert_int_equal(rig_ball_count(rig), 12);
    rig_close(rig);
}

TEST(a_problem_on_a_new_track_can_be_read_off_the_stage_on_a_phone)
{
    test_rig *rig = open_new("scene.new-track");
    const carom_vec2 at = rig_point(rig, 1, 1);
    rig_press(rig, 0, at);
    rig_release(rig, 0, at);
    rig->app->core.view.chosen = VIEW_NO_BALL;
    rig_tap(rig, "panel.back");
    rig_resize(rig, 390, 750, 1);
    assert_int_equal(rig_reads(rig, "at rest"), 1);
    rig->app->core.view.show &= ~CAROM_SHOW_VALUES;
    app_frame(rig->app, 0);
    const size_t named = rig_reads(rig, "A");
    rig->app->core.view.show &= ~CAROM_SHOW_NAMES;
    app_frame(rig->app, 0);
    assert_int_equal(rig_reads(rig, "A"), named - 1);
    rig_close(rig);
}

TEST(the_hint_promises_values_only_where_a_tap_brings_them)
{
    test_rig *rig =
        rig_open(SCENE("balls"
                       : [ {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]}, {"position" : [ 2, 1 ]} ]));
    rig_resize(rig, 1920, 900, 1);
    rig_key(rig, SDLK_SPACE, 0);
    rig_run(rig, 0.05);
    assert_int_equal(rig_reads(rig, "Drag a ball and throw it"), 1);
    rig_tap(rig, "header.build");
    assert_int_equal(rig_reads(rig, "Tap it to type its values"), 1);
    rig_tap(rig, "time.next");
    rig_run(rig, 2);
    assert_int_equal(rig_reads(rig, "Tap it to type its values"), 0);
    assert_int_equal(rig_reads(rig, "Tap a ball to read its values"), 1);
    touch(rig, 2, 1);
    assert_int_equal(rig->app->core.view.chosen, 1);
    assert_int_equal(rig->app->core.page, PAGE_INSPECTOR);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_textbook_problem_is_set_up_by_touch_alone),
        cmocka_unit_test(one_drag_adds_a_ball_and_aims_it_and_one_undo_takes_both_back),
        cmocka_unit_test(aiming_pauses_and_follows_the_finger_from_the_ball_or_from_the_arrows_tip),
        cmocka_unit_test(two_fingers_aim_two_balls_at_once),
        cmocka_unit_test(with_snap_a_ball_that_is_moved_lands_on_the_grid_and_is_not_thrown),
        cmocka_unit_test(walls_pegs_rods_and_bursts_are_drawn_chosen_and_erased),
        cmocka_unit_test(pulling_at_a_rod_chooses_it_and_leaves_its_pivot_alone),
        cmocka_unit_test(a_rub_erases_all_that_it_crosses_as_one_undo_step),
        cmocka_unit_test(a_tap_that_only_chooses_leaves_a_rewound_future_alone),
        cmocka_unit_test(a_refused_value_keeps_the_pad_open_with_the_reason),
        cmocka_unit_test(a_number_is_never_given_to_the_ball_that_took_anothers_place),
        cmocka_unit_test(the_table_lays_out_only_what_is_seen_and_reaches_its_last_row_by_key),
        cmocka_unit_test(everything_is_built_and_moved_by_keyboard_alone),
        cmocka_unit_test(a_lesson_is_written_in_the_window_and_a_long_text_is_one_undo_step),
        cmocka_unit_test(two_materials_are_given_their_own_e_in_the_window),
        cmocka_unit_test(typed_words_are_kept_on_leaving_by_the_header_and_dropped_by_cancel),
        cmocka_unit_test(a_new_scene_can_be_undone_and_present_mode_erases_nothing),
        cmocka_unit_test(a_problem_on_a_new_track_can_be_read_off_the_stage_on_a_phone),
        cmocka_unit_test(the_hint_promises_values_only_where_a_tap_brings_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A touch does what it looks like. */
#include "rig.h"

#include "history.h"

#define PIXEL 0.005 /* m, a little over one at 1280x720 */
#define QUICK 0.15  /* s between the two taps of a double one */

static carom_vec2 shown_place(const test_rig *rig, size_t index)
{
    return playback_ball(&rig->app->core.playback, &rig->app->core.sandbox, index).position;
}

/* As a finger does it: for a tenth of a second, and not quite still. */
static void tap_ball(test_rig *rig, size_t index)
{
    const carom_vec2 at = rig_point(rig, shown_place(rig, index).x, shown_place(rig, index).y);
    const carom_vec2 slipped = vec2(at.x + 5, at.y + 3);
    rig_press(rig, 1, at);
    rig_glide(rig, 1, at, slipped, 0.1);
    rig_release(rig, 1, slipped);
}

TEST(a_tap_on_a_moving_ball_only_chooses_it_and_a_replay_goes_on)
{
    test_rig *rig = rig_open(SCENE("balls" : [ {"position" : [ 0.5, 1 ], "velocity" : [ 1, 0 ]} ]));
    rig_run(rig, 0.5);
    tap_ball(rig, 0);
    assert_int_equal(rig->app->core.view.chosen, 0);
    rig_run(rig, 2);
    assert_vec2(shown_place(rig, 0), 0.5 + rig_time(rig), 1, 1e-9);

    const double end = history_end(&rig->app->core.sandbox).time;
    playback_seek(&rig->app->core.playback, &rig->app->core.sandbox, 0.5);
    rig_run(rig, 0.1);
    rig_tap(rig, "time.play");
    rig_run(rig, 0.2);
    tap_ball(rig, 0);
    rig_run(rig, 0.2);
    assert_near(history_end(&rig->app->core.sandbox).time, end, 0);
    assert_vec2(shown_place(rig, 0), 0.5 + rig_time(rig), 1, 1e-9);
    assert_false(sandbox_can_undo(&rig->app->core.sandbox));
    rig_close(rig);
}

TEST(a_dragged_ball_stays_under_the_finger_at_any_speed)
{
    const double speeds[] = {0.02, 0.1, 0.25, 0.5, 1, 4};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        test_rig *rig = rig_open(SCENE("balls"
                                       : [
                                           {"position" : [ 1, 1 ], "velocity" : [ 0, 1 ]},
                                           {"position" : [ 0.5, 0.3 ], "velocity" : [ 0.25, 0 ]}
                                       ]));
        rig->app->core.playback.speed = speeds[i];
        rig_press(rig, 1, rig_point(rig, 1, 1));
        for (int frame = 1; frame <= 90; frame++) {
            const double x = 1 + fmin(frame, 60) / 60;
            rig_move(rig, 1, rig_point(rig, x, 1));
            rig_run(rig, 1.0 / 60);
            const double lag = vec2_length(vec2_sub(shown_place(rig, 0), vec2(x, 1)));
            assert_between(lag, 0, frame < 15 ? HUGE_VAL : frame < 80 ? 0.06 : PIXEL); /* its radius is 0.1 */
            assert_vec2(shown_place(rig, 1), 0.5 + 0.25 * rig_time(rig), 0.3, 1e-9);
        }
        assert_near(rig_time(rig), 1.5 * speeds[i], 1e-6);
        assert_near(carom_world_ledger(rig_world(rig)).energy.error, 0, 1e-9);
        rig_close(rig);
    }
}

TEST(a_drag_in_slow_motion_replays_to_the_same_bits)
{
    test_rig *rig = rig_open(two_still_balls);
    rig->app->core.playback.speed = 0.1;
    rig_press(rig, 1, rig_point(rig, 1, 1));
    rig_glide(rig, 1, rig_point(rig, 1, 1), rig_point(rig, 3, 1.1), 1);
    rig_release(rig, 1, rig_point(rig, 3, 1.1));
    rig_run(rig, 0.5);
    const carom_ball_def balls[] = {rig_ball(rig, 0), rig_ball(rig, 1)};
    for (int there = 0; there < 2; there++) {
        playback_seek(&rig->app->core.playback, &rig->app->core.sandbox, there);
        rig_run(rig, 0.1);
    }
    for (size_t i = 0; i < 2; i++) {
        assert_vec2(rig_ball(rig, i).position, balls[i].position.x, balls[i].position.y, 0);
    }
    rig_close(rig);
}

/* At 1 s the two are stuck together, and go on at 0.5 m/s. */
#define CARTS(joins)                                                      \
    "{\"format\": 1, \"track\": true, \"stick\": true, \"joins\": " joins \
    ", \"balls\": [{\"position\": [1, 1], "                               \
    "\"velocity\": [1, 0]}, {\"position\": [2.2, 1]}]}"

TEST(dragging_one_of_two_stuck_carts_moves_the_others_start_only_if_they_start_joined)
{
    for (int joined = 0; joined < 2; joined++) {
        test_rig *rig = rig_open(joined ? CARTS("[{\"balls\": [0, 1]}]") : CARTS("[]"));
        rig_run(rig, 1.5);
        rig_tap(rig, "time.play");
        assert_int_equal(carom_world_join_count(rig_world(rig)), 1);
        const carom_vec2 from = rig_point(rig, rig_ball(rig, 0).position.x, 1);
        rig_press(rig, 1, from);
        rig_glide(rig, 1, from, rig_point(rig, 0.5, 1), 0.5);
        rig_run(rig, 0.5);
        rig_release(rig, 1, rig_point(rig, 0.5, 1));
        assert_near(rig_ball(rig, 1).position.x, joined ? 1.7 : 0.7, PIXEL);
        rig_tap(rig, "time.restart");
        assert_near(rig_ball(rig, 0).position.x, 0.5, PIXEL);
        assert_near(rig_ball(rig, 1).position.x, joined ? 1.7 : 2.2, PIXEL);
        rig_close(rig);
    }
}

/* What the window says, and what has been done to its scene. */
static char *state_of(const test_rig *rig)
{
    const app_core *app = &rig->app->core;
    text_buffer state = {0};
    text_add(&state,
             FORMATTED("%d %d %d %zu\n", app->screen, app->page, (int)app->sandbox.acts, app->view.chosen));
    ui_widget widget;
    draw_rect rect;
    for (size_t i = 0; outline_read(&app->ui.outline, i, &widget, &rect); i++) {
        text_add(&state, FORMATTED("%s %s %s %d\n", widget.id, widget.label, widget.value, widget.on));
    }
    text_add(&state, app->playback.paused ? "paused" : "playing");
    return state.text;
}

static void assert_second_tap_does_nothing(test_rig *rig, const char *target)
{
    const carom_vec2 at = rig_target(rig, target);
    rig_tap(rig, target);
    rig_run(rig, QUICK);
    char *before = state_of(rig);
    rig_tap_at(rig, vec2(at.x + 4, at.y - 3));
    char *after = state_of(rig);
    assert_string_equal(after, before);
    free(before);
    free(after);
}

TEST(a_double_tap_on_any_tile_in_view_only_opens_its_lesson)
{
    const int sizes[][2] = {{1280, 720}, {390, 844}};
    for (size_t size = 0; size < 2; size++) {
        test_rig *rig = rig_open(NULL);
        rig_resize(rig, sizes[size][0], sizes[size][1], 1);
        size_t opened = 0;
        for (size_t i = 0;; i++) {
            if (rig->app->core.screen == SCREEN_HOMEWORK || rig->app->core.screen == SCREEN_SETS) {
                rig_tap(rig, "sets.back");
            }
            if (rig->app->core.screen != SCREEN_GALLERY) {
                rig_tap(rig, "header.lessons");
            }
            if (i >= rig->app->core.ui.target_count) {
                break;
            }
            const ui_target tile = rig->app->core.ui.targets[i];
            if (strncmp(tile.id, "gallery.", 8) == 0 && rect_contains(tile.seen, rect_centre(tile.rect))) {
                assert_second_tap_does_nothing(rig, tile.id);
                opened += carom_scene_is_lesson(rig->app->core.sandbox.scene);
            }
        }
        assert_true(opened >= 5);
        rig_close(rig);
    }
}

TEST(a_double_tap_on_reveal_leaves_the_answer_up_and_a_later_tap_counts)
{
    test_rig *rig = rig_open(NULL);
    rig_tap(rig, "header.lessons");
    rig_tap(rig, "gallery.equal-masses");
    assert_second_tap_does_nothing(rig, "lesson.reveal");
    assert_string_equal(rig_widget(rig, "lesson.reveal").label, "Go further");
    rig_tap(rig, "lesson.reveal");
    assert_string_equal(rig_widget(rig, "lesson.reveal").label, "Ask again");
    rig_close(rig);
}

TEST(a_double_tap_on_a_field_types_nothing_and_quick_taps_on_keys_and_on_play_all_count)
{
    test_rig *rig = rig_open(two_still_balls);
    const carom_vec2 play = rig_target(rig, "time.play");
    for (int taps = 1; taps <= 3; taps++) {
        rig_tap_at(rig, play);
        rig_run(rig, QUICK);
        assert_int_equal(rig->app->core.playback.paused, taps % 2);
    }
    assert_second_tap_does_nothing(rig, "slider.gravity.field");
    rig_run(rig, 1);
    const carom_vec2 one = rig_target(rig, "key.1");
    const carom_vec2 two = rig_target(rig, "key.2");
    const double half = ui_find(&rig->app->core.ui, "key.1")->rect.width / 2 - 2;
    rig_tap_at(rig, vec2(one.x + half, one.y));
    rig_tap_at(rig, vec2(two.x - half, two.y));
    rig_tap_at(rig, vec2(two.x - half, two.y));
    rig_tap(rig, "pad.set");
    assert_near(rig_settings(rig)->gravity, 122, 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_on_a_moving_ball_only_chooses_it_and_a_replay_goes_on),
        cmocka_unit_test(a_dragged_ball_stays_under_the_finger_at_any_speed),
        cmocka_unit_test(a_drag_in_slow_motion_replays_to_the_same_bits),
        cmocka_unit_test(dragging_one_of_two_stuck_carts_moves_the_others_start_only_if_they_start_joined),
        cmocka_unit_test(a_double_tap_on_any_tile_in_view_only_opens_its_lesson),
        cmocka_unit_test(a_double_tap_on_reveal_leaves_the_answer_up_and_a_later_tap_counts),
        cmocka_unit_test(a_double_tap_on_a_field_types_nothing_and_quick_taps_on_keys_and_on_play_all_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

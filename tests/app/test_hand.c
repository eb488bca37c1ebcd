#include "rig.h"

#define PIXEL 0.005 /* m, a little over one at 1280x720 */

static void drag(test_rig *rig, carom_vec2 from, carom_vec2 to)
{
    rig_press(rig, 1, rig_point(rig, from.x, from.y));
    rig_glide(rig, 1, rig_point(rig, from.x, from.y), rig_point(rig, to.x, to.y), 0.5);
    rig_run(rig, 0.5);
    rig_release(rig, 1, rig_point(rig, to.x, to.y));
}

TEST(a_drag_far_outside_the_box_leaves_the_ball_in_its_corner_and_ends_outside_the_window)
{
    for (int paused = 0; paused < 2; paused++) {
        test_rig *rig = rig_open(two_still_balls);
        playback_pause(&rig->app->core.playback, paused);
        const carom_vec2 outside = vec2(-30000, 9000);
        rig_press(rig, MOUSE, rig_point(rig, 1, 1));
        rig_move(rig, MOUSE, outside);
        for (int frame = 0; frame < 90; frame++) {
            rig_run(rig, 1.0 / 60);
            assert_between(rig_ball(rig, 0).position.x, 0.15 - 1e-3, 1 + PIXEL);
            assert_between(rig_ball(rig, 0).position.y, 0.15 - 1e-3, 1 + PIXEL);
        }
        rig_release(rig, MOUSE, outside);
        assert_false(carom_world_is_held(rig_world(rig), 0));
        rig_glide(rig, MOUSE, outside, rig_point(rig, 2, 1), 0.5);
        assert_vec2(rig_ball(rig, 0).position, 0.15, 0.15, PIXEL);
        rig_close(rig);
    }
}

TEST(a_ball_is_thrown_at_the_speed_of_the_pointer_at_any_frame_rate)
{
    const double rates[] = {30, 60, 144, 1000};
    for (size_t i = 0; i < 4; i++) {
        test_rig *rig = rig_open(two_still_balls);
        rig->frame_time = 1 / rates[i];
        rig_press(rig, 1, rig_point(rig, 1, 1));
        rig_glide(rig, 1, rig_point(rig, 1, 1), rig_point(rig, 2, 1.5), 0.5);
        rig_release(rig, 1, rig_point(rig, 2, 1.5));
        assert_vec2(rig_ball(rig, 0).velocity, 2, 1, 0.03); /* Events are timed to a millisecond. */
        rig_close(rig);
    }
}

TEST(a_ball_that_is_held_still_before_it_is_let_go_stays_there)
{
    test_rig *rig = rig_open(two_still_balls);
    drag(rig, vec2(1.1, 1), vec2(2.1, 0.5));
    rig_run(rig, 1);
    assert_vec2(rig_ball(rig, 0).position, 2, 0.5, PIXEL);
    assert_vec2(rig_ball(rig, 0).velocity, 0, 0, 1e-9);
    rig_close(rig);
}

TEST(placing_a_ball_while_paused_keeps_its_velocity_and_becomes_the_start)
{
    test_rig *rig = rig_open(SCENE("balls" : [ {"position" : [ 1, 1 ], "velocity" : [ 0.5, 0 ]} ]));
    rig_tap(rig, "time.play");
    drag(rig, vec2(1, 1), vec2(2, 0.5));
    assert_vec2(rig_ball(rig, 0).velocity, 0.5, 0, 0);
    assert_near(carom_world_time(rig_world(rig)), 0, 0);
    rig_tap(rig, "time.play");
    rig_run(rig, 1);
    assert_vec2(rig_ball(rig, 0).position, 2.5, 0.5, PIXEL);
    rig_tap(rig, "time.restart");
    assert_vec2(rig_ball(rig, 0).position, 2, 0.5, PIXEL);
    rig_close(rig);
}

TEST(one_tap_that_arrives_as_a_finger_and_as_a_mouse_counts_once)
{
    test_rig *rig = rig_open(two_still_balls);
    const carom_vec2 at = rig_target(rig, "time.play");
    SDL_Event mouse = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .which = SDL_TOUCH_MOUSEID,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = (Sint32)at.x,
                                  .y = (Sint32)at.y}};
    rig_press(rig, 1, at);
    rig_release(rig, 1, at);
    rig_send(rig, mouse);
    mouse.type = SDL_MOUSEBUTTONUP;
    rig_send(rig, mouse);
    assert_true(rig->app->core.playback.paused);
    rig_close(rig);
}

TEST(two_fingers_drag_two_balls_while_a_third_moves_a_slider)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_press(rig, 1, rig_point(rig, 1, 1));
    rig_press(rig, 2, rig_point(rig, 3, 1));
    rig_press(rig, 3, rig_slider(rig, "slider.restitution", 1));
    for (int i = 1; i <= 30; i++) {
        rig_move(rig, 1, rig_point(rig, 1, 1 + i / 60.0));
        rig_move(rig, 2, rig_point(rig, 3 + i / 60.0, 1 - i / 60.0));
        rig_move(rig, 3, rig_slider(rig, "slider.restitution", 1 - i / 50.0));
        rig_run(rig, 1.0 / 60);
    }
    rig_run(rig, 0.5);
    assert_vec2(rig_ball(rig, 0).position, 1, 1.5, PIXEL);
    assert_vec2(rig_ball(rig, 1).position, 3.5, 0.5, PIXEL);
    assert_near(rig_settings(rig)->restitution.points[0].e, 0.4, 0);
    rig_release(rig, 1, rig_point(rig, 1, 1.5));
    assert_false(carom_world_is_held(rig_world(rig), 0));
    assert_true(carom_world_is_held(rig_world(rig), 1));
    rig_close(rig);
}

TEST(losing_the_focus_ends_every_drag_and_throws_nothing)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_press(rig, 2, rig_slider(rig, "slider.gravity", 0));
    rig_press(rig, MOUSE, rig_point(rig, 1, 1));
    rig_glide(rig, MOUSE, rig_point(rig, 1, 1), rig_point(rig, 2, 1), 0.3);
    rig_send(rig, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    rig_move(rig, 2, rig_slider(rig, "slider.gravity", 1));
    rig_move(rig, MOUSE, rig_point(rig, 1, 1));
    assert_false(carom_world_is_held(rig_world(rig), 0));
    assert_vec2(rig_ball(rig, 0).velocity, 0, 0, 0);
    assert_near(rig_settings(rig)->gravity, 0, 0);
    rig_close(rig);
}

TEST(a_second_press_whose_release_was_lost_lets_the_first_ball_go)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_grab(rig, MOUSE, rig_point(rig, 1, 1));
    rig_press(rig, MOUSE, rig_target(rig, "header.menu"));
    rig_run(rig, 0.1);
    assert_false(carom_world_is_held(rig_world(rig), 0));
    rig_close(rig);
}

TEST(a_held_ball_that_the_slider_takes_away_is_forgotten)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_grab(rig, 1, rig_point(rig, 3, 1));
    rig_enter(rig, "slider.balls.field", "1");
    rig_enter(rig, "slider.balls.field", "2");
    rig_move(rig, 1, rig_point(rig, 2, 1));
    assert_false(carom_world_is_held(rig_world(rig), 1));
    assert_string_equal(rig->app->core.refusal.message, "");
    rig_close(rig);
}

TEST(a_tiny_ball_can_be_caught_from_half_a_finger_away)
{
    test_rig *rig = rig_open(SCENE("balls" : [ {"position" : [ 1, 1 ], "radius" : 0.001} ]));
    rig_grab(rig, 1, vec2_add(rig_point(rig, 1, 1), vec2(30, 0)));
    assert_false(carom_world_is_held(rig_world(rig), 0));
    rig_grab(rig, 2, vec2_add(rig_point(rig, 1, 1), vec2(21, 0)));
    assert_true(carom_world_is_held(rig_world(rig), 0));
    rig_close(rig);
}

TEST(pegs_walls_and_pivots_can_be_dragged_and_stay_there_after_a_restart)
{
    test_rig *rig =
        rig_open(SCENE("balls"
                       : [ {"position" : [ 0.5, 1.5 ], "fixed" : true}, {"position" : [ 3, 1 ]} ], "walls"
                       : [ {"from" : [ 0.5, 0.5 ], "to" : [ 1.5, 0.5 ]} ], "rods"
                       : [ {"ball" : 1, "pivot" : [ 3, 1.8 ]} ]));
    playback_pause(&rig->app->core.playback, true);
    drag(rig, vec2(0.5, 1.5), vec2(1, 1.6));
    drag(rig, vec2(1, 0.5), vec2(1.2, 0.3));
    drag(rig, vec2(0.7, 0.3), vec2(-5, 0.9));
    playback_pause(&rig->app->core.playback, false);
    drag(rig, vec2(3, 1.8), vec2(2.5, 1.7));
    assert_near(vec2_length(carom_world_rod_span(rig_world(rig), 0)), 0.8, PIXEL);
    for (int restarts = 0; restarts < 2; restarts++) {
        assert_vec2(rig_ball(rig, 0).position, 1, 1.6, PIXEL);
        assert_vec2(carom_world_wall(rig_world(rig), 0).from, 0, 0.9, PIXEL);
        assert_vec2(carom_world_wall(rig_world(rig), 0).to, 1.7, 0.3, PIXEL);
        assert_vec2(carom_world_rod(rig_world(rig), 0).pivot, 2.5, 1.7, PIXEL);
        rig_tap(rig, "time.restart");
    }
    assert_vec2(rig_ball(rig, 1).position, 2.5, 0.9, PIXEL);
    rig_close(rig);
}

TEST(a_ball_on_a_wrapped_edge_can_be_caught_by_its_image)
{
    test_rig *rig = rig_open(SCENE("box"
                                   : {"edges" : "wrap"}, "balls"
                                   : [ {"position" : [ 0.05, 1 ], "radius" : 0.2} ]));
    drag(rig, vec2(3.9, 1), vec2(3, 1));
    assert_vec2(rig_ball(rig, 0).position, 3.15, 1, PIXEL);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_drag_far_outside_the_box_leaves_the_ball_in_its_corner_and_ends_outside_the_window),
        cmocka_unit_test(a_ball_is_thrown_at_the_speed_of_the_pointer_at_any_frame_rate),
        cmocka_unit_test(a_ball_that_is_held_still_before_it_is_let_go_stays_there),
        cmocka_unit_test(placing_a_ball_while_paused_keeps_its_velocity_and_becomes_the_start),
        cmocka_unit_test(one_tap_that_arrives_as_a_finger_and_as_a_mouse_counts_once),
        cmocka_unit_test(two_fingers_drag_two_balls_while_a_third_moves_a_slider),
        cmocka_unit_test(losing_the_focus_ends_every_drag_and_throws_nothing),
        cmocka_unit_test(a_second_press_whose_release_was_lost_lets_the_first_ball_go),
        cmocka_unit_test(a_held_ball_that_the_slider_takes_away_is_forgotten),
        cmocka_unit_test(a_tiny_ball_can_be_caught_from_half_a_finger_away),
        cmocka_unit_test(pegs_walls_and_pivots_can_be_dragged_and_stay_there_after_a_restart),
        cmocka_unit_test(a_ball_on_a_wrapped_edge_can_be_caught_by_its_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

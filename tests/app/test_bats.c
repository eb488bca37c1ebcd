/* Walls, arcs, pegs and the piston, dragged by touch while the scene runs. */
#include "rig.h"

#include <stdlib.h>

#define PIXEL 0.005 /* m, a little over one at 1280x720 */

static const char wall_and_ball[] = SCENE("restitution" : 0.5, "balls"
                                          : [ {"position" : [ 2, 1 ]} ], "walls"
                                          : [ {"from" : [ 1, 0.5 ], "to" : [ 1, 1.5 ]} ]);
static const char gas[] = SCENE("restitution" : 1, "swarm"
                                : {"count" : 60, "radius" : 0.02, "speed" : 2, "seed" : 1});

static test_rig *open_running(const char *scene)
{
    test_rig *rig = rig_open(scene);
    playback_pause(&rig->app->core.playback, false);
    rig_run(rig, 0.1);
    return rig;
}

static void swing(test_rig *rig, carom_vec2 from, carom_vec2 to, double seconds)
{
    rig_press(rig, 1, rig_point(rig, from.x, from.y));
    rig_glide(rig, 1, rig_point(rig, from.x, from.y), rig_point(rig, to.x, to.y), seconds);
    rig_release(rig, 1, rig_point(rig, to.x, to.y));
    rig_run(rig, 0.1);
}

static double wall_x(const test_rig *rig)
{
    return carom_world_wall(rig_world(rig), 0).from.x;
}

TEST(each_bat_strikes_at_the_speed_of_the_finger_and_is_back_after_restart)
{
    const struct {
        const char *scene;
        carom_part bat;
        carom_vec2 grip;
    } cases[] = {
        {wall_and_ball, {CAROM_PART_WALL, 0}, {1, 1}},
        {wall_and_ball, {CAROM_PART_WALL, 0}, {1, 1.5}},
        {SCENE("restitution" : 0.5, "balls"
               : [ {"position" : [ 2, 1 ]}, {"position" : [ 0.9, 1 ], "fixed" : true} ]),
         {CAROM_PART_BALL, 1},
         {1, 1}},
        {SCENE("restitution" : 0.5, "balls"
               : [ {"position" : [ 2, 1 ]} ], "arcs"
               : [ {"centre" : [ 0.5, 1 ], "radius" : 0.5, "from" : -60, "to" : 60} ]),
         {CAROM_PART_ARC, 0},
         {1, 1}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_rig *rig = open_running(cases[i].scene);
        const carom_vec2 start = carom_world_drag_place(rig_world(rig), cases[i].bat);
        swing(rig, cases[i].grip, vec2(2.2, cases[i].grip.y), 0.6);
        assert_false(rig->app->core.playback.paused);
        assert_vec2(rig_ball(rig, 0).velocity, 3, 0, 0.1); /* (1 + e) times 2 m/s */
        assert_near(carom_world_ledger(rig_world(rig)).energy.work, 6, 0.4);
        assert_vec2(carom_world_drag_place(rig_world(rig), cases[i].bat), start.x + 1.2, start.y, PIXEL);
        rig_tap(rig, "time.restart");
        assert_vec2(carom_world_drag_place(rig_world(rig), cases[i].bat), start.x, start.y, 0);
        rig_close(rig);
    }
}

TEST(a_bat_keeps_up_with_the_finger_in_slow_motion)
{
    test_rig *rig = open_running(wall_and_ball);
    rig->app->core.playback.speed = 0.1;
    swing(rig, vec2(1, 1), vec2(1.6, 1), 0.5);
    assert_near(wall_x(rig), 1.6, PIXEL);
    rig_close(rig);
}

TEST(a_bat_that_stalls_goes_on_to_the_finger_once_the_ball_is_gone)
{
    test_rig *rig = open_running(wall_and_ball);
    rig_grab(rig, 1, rig_point(rig, 1, 1));
    rig_move(rig, 1, rig_point(rig, 3.95, 1));
    rig_run(rig, 1);
    assert_between(wall_x(rig), 3.6, 3.8 + 1e-6);
    assert_true(
        app_do(&rig->app->core, (sandbox_command){COMMAND_EDIT, .edit = {EDIT_ERASE, {THING_BALL, 0}}}));
    rig_run(rig, 0.2);
    assert_near(wall_x(rig), 3.95, PIXEL);
    rig_close(rig);
}

TEST(a_paused_drag_is_an_edit_that_outlasts_restart_though_the_peg_was_a_bat_before)
{
    test_rig *rig =
        open_running(SCENE("balls"
                           : [ {"position" : [ 3, 1 ]}, {"position" : [ 1, 1 ], "fixed" : true} ]));
    swing(rig, vec2(1, 1), vec2(2, 1), 0.2);
    rig_tap(rig, "time.play");
    swing(rig, vec2(2, 1), vec2(2, 1.5), 0.2);
    rig_tap(rig, "time.restart");
    assert_vec2(rig_ball(rig, 1).position, 2, 1.5, 2 * PIXEL);
    rig_close(rig);
}

TEST(two_fingers_swing_a_bat_and_the_piston_and_it_replays_bit_for_bit_and_undoes)
{
    static const char scene[] = SCENE("restitution" : 1, "walls"
                                      : [ {"from" : [ 0.01, 0 ], "to" : [ 0.01, 2 ]} ], "swarm"
                                      : {"count" : 60, "radius" : 0.02, "speed" : 2, "seed" : 1});
    test_rig *rig = open_running(scene);
    app_core *app = &rig->app->core;
    const carom_vec2 handle = rig_target(rig, "piston.handle");
    const double metre = rig_point(rig, 1, 0).x - rig_point(rig, 0, 0).x;
    rig_press(rig, 1, rig_point(rig, 0.01, 0.4));
    rig_press(rig, 2, handle);
    for (int frame = 1; frame <= 10; frame++) {
        rig_move(rig, 1, rig_point(rig, 0.01 + 0.1 * frame, 0.4));
        rig_move(rig, 2, vec2(handle.x - 0.1 * frame * metre, handle.y));
        rig_run(rig, rig->frame_time);
    }
    assert_near(rig_point(rig, 1, 0).x - rig_point(rig, 0, 0).x, metre, 1e-6);
    const uint64_t steps = app->sandbox.steps;
    carom_world *mid_drag = carom_world_copy(rig_world(rig), NULL);
    char *saved = carom_scene_to_text(app->sandbox.scene, NULL);
    carom_scene *opened = carom_scene_parse(saved, strlen(saved), "saved", NULL, NULL);
    assert_non_null(opened);
    assert_near(carom_world_settings(carom_scene_world(opened))->width, rig_settings(rig)->width, 0);
    assert_near(carom_world_wall(carom_scene_world(opened), 0).from.x, wall_x(rig), 0);
    rig_release(rig, 1, rig_point(rig, 1.01, 0.4));
    rig_release(rig, 2, vec2(handle.x - metre, handle.y));
    rig_run(rig, 0.2);
    assert_near(wall_x(rig), 1.01, PIXEL);
    assert_near(rig_settings(rig)->width, 3, PIXEL);

    rig_tap(rig, "time.play");
    rig_tap_at(rig, rig_slider(rig, "time.line", 0));
    rig_run(rig, 0.5);
    assert_near(rig_settings(rig)->width, 4, 0);
    while (app->sandbox.steps < steps) {
        assert_true(sandbox_do(&app->sandbox, (sandbox_command){.kind = COMMAND_STEP}, NULL));
    }
    assert_near(rig_settings(rig)->width, carom_world_settings(mid_drag)->width, 0);
    for (size_t i = 0; i < 60; i++) {
        const carom_vec2 was = carom_world_ball(mid_drag, i).position;
        assert_vec2(carom_world_ball(rig_world(rig), i).position, was.x, was.y, 0);
        assert_between(was.x, wall_x(rig), rig_settings(rig)->width);
    }
    rig_key(rig, SDLK_z, KMOD_CTRL);
    assert_near(rig_settings(rig)->width, 4, 0);
    assert_near(wall_x(rig), 0.01, 0);
    assert_false(sandbox_can_undo(&app->sandbox));
    free(saved);
    carom_scene_destroy(opened);
    carom_world_destroy(mid_drag);
    rig_close(rig);
}

TEST(the_keys_move_the_piston_in_and_out_as_far_as_the_box_went)
{
    test_rig *rig = open_running(gas);
    rig_tab_to(rig, "piston.handle");
    rig_key(rig, SDLK_LEFT, 0);
    rig_run(rig, 0.3);
    assert_near(rig_settings(rig)->width, 3.8, 1e-12);
    assert_true(carom_world_ledger(rig_world(rig)).energy.work > 0);
    for (int press = 0; press < 2; press++) {
        rig_key(rig, SDLK_RIGHT, 0);
        rig_run(rig, 0.3);
    }
    assert_near(rig_settings(rig)->width, 4, 1e-12);
    rig_close(rig);
}

TEST(the_handle_of_a_paused_box_sets_where_the_piston_is_to_go)
{
    test_rig *rig = rig_open(gas);
    playback_pause(&rig->app->core.playback, true);
    rig_run(rig, 0.1);
    const carom_vec2 handle = rig_target(rig, "piston.handle");
    const carom_vec2 to = vec2(handle.x - (rig_point(rig, 1, 0).x - rig_point(rig, 0, 0).x), handle.y);
    rig_press(rig, 1, handle);
    rig_glide(rig, 1, handle, to, 0.2);
    rig_release(rig, 1, to);
    assert_near(rig_settings(rig)->width, 4, 0);
    assert_near(rig_settings(rig)->piston.to, 3, 1e-12);
    rig_close(rig);
}

TEST(the_piston_ploughs_a_pile_until_it_fills_the_box_and_shrinks_no_ball)
{
    test_rig *rig = open_running(SCENE("gravity" : 9.81, "restitution" : 0.3, "swarm"
                                       : {"count" : 100, "radius" : 0.07, "speed" : 1, "seed" : 1}));
    rig_run(rig, 1);
    const carom_vec2 handle = rig_target(rig, "piston.handle");
    rig_press(rig, 1, handle);
    rig_move(rig, 1, rig_point(rig, 0.3, 1));
    rig_run(rig, 1.5);
    /* Discs cover at most 90.7% of a plane, and these overlap by up to a tenth of their width. */
    const double area = 100 * 3.141592653589793 * 0.07 * 0.07;
    assert_between(area / (2 * rig_settings(rig)->width), 0.7, 0.907 / 0.81);
    assert_near(rig_ball(rig, 0).radius, 0.07, 0);
    rig_close(rig);
}

TEST(the_inspector_tells_of_a_bat_and_its_work)
{
    test_rig *rig = rig_open(SCENE("restitution" : 0.5, "balls"
                                   : [ {"position" : [ 2, 1 ], "velocity" : [ -3, 0 ]} ], "walls"
                                   : [ {"from" : [ 1, 0.5 ], "to" : [ 1, 1.5 ], "velocity" : [ 2, 0 ]} ]));
    rig_tap(rig, "time.next");
    rig_resize(rig, 1920, 1080, 1);
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "work done"), 1);
    rig_tap(rig, "inspector.steps");
    assert_int_equal(rig_reads(rig, "is a bat"), 1);
    rig->app->core.page_scroll.offset = 450;
    rig_run(rig, 0.1);
    const char *const lines[] = {"v₁ = (1 + e) u₂ − e u₁", "= (1 + 0.5) × 2 − 0.5 × (−3) = 4.5 m/s",
                                 "work = 15 J", "heat = 4.5 + 15 − 10.1"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        assert_int_equal(rig_reads(rig, lines[i]), 1);
    }
    assert_int_equal(rig_reads(rig, "what else was touching"), 0);
    rig_close(rig);
}

TEST(an_arrow_key_swings_the_chosen_wall)
{
    test_rig *rig = open_running(wall_and_ball);
    rig_tap_at(rig, rig_point(rig, 1, 1));
    for (int press = 0; press < 30 && rig_ball(rig, 0).velocity.x == 0; press++) {
        rig_key(rig, SDLK_RIGHT, 0);
        rig_run(rig, 0.25);
    }
    assert_near(rig_ball(rig, 0).velocity.x, 1.5 * 0.05 / 0.2, 1e-9); /* It goes 0.05 m in 0.2 s. */
    rig_close(rig);
}

TEST(a_bat_and_the_piston_go_at_the_mean_speed_of_a_jerky_finger)
{
    static const int gaps[][3] = {{18, 18, 18}, {1, 1, 4}, {6, 2, 9}}; /* frames between moves */
    const double speed = 0.5;
    for (size_t i = 0; i < 2 * sizeof gaps / sizeof *gaps; i++) {
        const bool piston = i % 2 == 0;
        test_rig *rig = open_running(piston ? gas : wall_and_ball);
        const carom_part bat =
            piston ? (carom_part){CAROM_PART_EDGE, CAROM_SIDE_RIGHT} : (carom_part){CAROM_PART_WALL, 0};
        const double metre = rig_point(rig, 1, 0).x - rig_point(rig, 0, 0).x;
        carom_vec2 at = piston ? rig_target(rig, "piston.handle") : rig_point(rig, 1, 1);
        double fastest = 0;
        rig_press(rig, 1, at);
        for (size_t move = 0; rig_time(rig) < 1.5; move++) {
            for (int frame = 0; frame < gaps[i / 2][move % 3]; frame++) {
                rig_run(rig, rig->frame_time);
                at.x -= speed * rig->frame_time * metre;
                fastest = fmax(fastest, vec2_length(carom_world_drag_velocity(rig_world(rig), bat)));
            }
            rig_move(rig, 1, at);
        }
        assert_between(fastest, 0.9 * speed, 1.5 * speed);
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bat_strikes_at_the_speed_of_the_finger_and_is_back_after_restart),
        cmocka_unit_test(a_bat_keeps_up_with_the_finger_in_slow_motion),
        cmocka_unit_test(a_bat_that_stalls_goes_on_to_the_finger_once_the_ball_is_gone),
        cmocka_unit_test(a_paused_drag_is_an_edit_that_outlasts_restart_though_the_peg_was_a_bat_before),
        cmocka_unit_test(two_fingers_swing_a_bat_and_the_piston_and_it_replays_bit_for_bit_and_undoes),
        cmocka_unit_test(the_keys_move_the_piston_in_and_out_as_far_as_the_box_went),
        cmocka_unit_test(the_handle_of_a_paused_box_sets_where_the_piston_is_to_go),
        cmocka_unit_test(the_piston_ploughs_a_pile_until_it_fills_the_box_and_shrinks_no_ball),
        cmocka_unit_test(the_inspector_tells_of_a_bat_and_its_work),
        cmocka_unit_test(an_arrow_key_swings_the_chosen_wall),
        cmocka_unit_test(a_bat_and_the_piston_go_at_the_mean_speed_of_a_jerky_finger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

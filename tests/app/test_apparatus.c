/* Building springs, pushes and arcs by touch, and what the window shows of them. */
#include "offscreen.h"
#include "rig.h"

#define PI 3.141592653589793

static void drag(test_rig *rig, double x, double y, double to_x, double to_y)
{
    rig_press(rig, 0, rig_point(rig, x, y));
    rig_glide(rig, 0, rig_point(rig, x, y), rig_point(rig, to_x, to_y), 0.1);
    rig_release(rig, 0, rig_point(rig, to_x, to_y));
    rig_run(rig, 0.05);
}

static void type_key(test_rig *rig, const char *letter)
{
    rig_type(rig, letter);
    rig_run(rig, rig->frame_time);
}

/* Paused, with Snap on and this tool in hand. */
static test_rig *open_with(const char *scene, const char *tool)
{
    test_rig *rig = rig_open(scene);
    type_key(rig, "b");
    type_key(rig, "g");
    rig_tap(rig, tool);
    return rig;
}

static void play(test_rig *rig, double seconds)
{
    type_key(rig, "m");
    rig_tap(rig, "time.play");
    rig_run(rig, seconds);
}

TEST(a_push_gives_the_impulse_that_is_typed_and_is_back_after_restart)
{
    test_rig *rig = open_with(two_still_balls, "add.push");
    drag(rig, 1, 1, 1, 1.48);
    assert_vec2(carom_world_push(rig_world(rig), 0).force, 0, 2, 0);
    rig_enter(rig, "value.duration", "100 ms");
    assert_int_equal(rig_reads(rig, "an impulse of 0.2 N·s"), 1);
    assert_int_equal(rig_reads(rig, "2 N, starts in 0.50 s"), 1);
    play(rig, 0.7);
    assert_vec2(rig_ball(rig, 0).velocity, 0, 0.2, 1e-14);
    assert_int_equal(carom_world_push_count(rig_world(rig)), 0);
    rig_tap(rig, "time.restart");
    assert_int_equal(carom_world_push_count(rig_world(rig)), 1);
    rig_close(rig);
}

TEST(a_burst_takes_a_speed_in_place_of_its_energy)
{
    test_rig *rig = open_with(two_still_balls, "add.burst");
    drag(rig, 1, 1, 3, 1);
    rig_enter(rig, "value.speed", "0.25");
    assert_int_equal(rig_reads(rig, "0.25 m/s, fires at"), 1);
    play(rig, 0.6);
    assert_vec2(rig_ball(rig, 1).velocity, 0.25, 0, 1e-15);
    rig_close(rig);
}

TEST(a_bumper_between_carts_makes_a_dead_collision_elastic)
{
    test_rig *rig =
        open_with(SCENE("track"
                        : true, "restitution" : 0, "balls"
                        : [ {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]}, {"position" : [ 2, 1 ]} ]),
                  "add.bumper");
    drag(rig, 1, 1, 2, 1);
    assert_near(carom_world_spring(rig_world(rig), 0).length, 0.5, 1e-15);
    rig_enter(rig, "value.stiffness", "50");
    play(rig, 0.5 + PI / 20);
    assert_near(carom_world_ledger(rig_world(rig)).energy.elastic, 0.25, 0.02);
    assert_true(rig_reads(rig, "elastic") > 0);
    rig_run(rig, 0.3);
    assert_near(rig_ball(rig, 1).velocity.x, 1, 1e-9);
    rig_close(rig);
}

TEST(a_spring_that_is_built_in_mid_run_is_there_after_restart_with_its_anchor_where_it_was_dragged)
{
    test_rig *rig = rig_open(SCENE("balls" : [ {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]} ]));
    rig_run(rig, 0.5);
    type_key(rig, "b");
    type_key(rig, "g");
    rig_tap(rig, "add.spring");
    drag(rig, 3, 1, rig_ball(rig, 0).position.x, 1);
    const double length = carom_world_spring(rig_world(rig), 0).length;
    assert_near(length, 3 - carom_world_ball(rig_world(rig), 0).position.x, 1e-12);
    type_key(rig, "m");
    drag(rig, 3, 1, 3.5, 1.5);
    rig_tap(rig, "time.restart");
    assert_vec2(carom_world_spring(rig_world(rig), 0).anchor, 3.5, 1.5, 1e-12);
    assert_near(carom_world_spring(rig_world(rig), 0).length, length, 0);
    rig_close(rig);
}

TEST(arcs_that_are_drawn_on_from_a_ramp_join_it_with_no_bump)
{
    test_rig *rig = open_with(SCENE("gravity" : 9.81, "restitution" : 0, "walls"
                                    : [ {"from" : [ 0.2, 1.6 ], "to" : [ 1.4, 0.7 ]} ], "balls"
                                    : [ {"position" : [ 0.66, 1.38 ]} ]),
                              "add.arc");
    drag(rig, 1.42, 0.71, 2.2, 0.5);
    drag(rig, 2.21, 0.52, 3.2, 1.6);
    assert_int_equal(carom_world_arc_count(rig_world(rig)), 2);
    play(rig, 4);
    const carom_ledger ledger = carom_world_ledger(rig_world(rig));
    assert_int_equal(ledger.impacts, 0);
    assert_near(ledger.energy.heat, 0, 1e-3 * ledger.energy.initial);
    assert_between(rig_ball(rig, 0).position.y, 0.4, 1.39);
    rig_close(rig);
}

TEST(a_drag_to_the_right_makes_a_bowl_that_can_be_moved_and_erased)
{
    test_rig *rig = open_with(SCENE("gravity" : 1), "add.arc");
    drag(rig, 1, 1.5, 3, 1.5);
    const carom_arc_def bowl = carom_world_arc(rig_world(rig), 0);
    assert_vec2(bowl.centre, 2, 1.5, 1e-12);
    assert_vec2(vec2(bowl.from, bowl.to), 180, 360, 0);
    type_key(rig, "m");
    drag(rig, 2, 0.5, 2.5, 0.3);
    assert_vec2(carom_world_arc(rig_world(rig), 0).centre, 2.5, 1.3, 1e-12);
    rig_tap(rig, "header.undo");
    assert_vec2(carom_world_arc(rig_world(rig), 0).centre, 2, 1.5, 1e-12);
    type_key(rig, "x");
    drag(rig, 2, 0.8, 2, 0.3);
    assert_int_equal(carom_world_arc_count(rig_world(rig)), 0);
    rig_close(rig);
}

TEST(a_ball_can_be_erased_straight_after_its_impact)
{
    test_rig *rig =
        rig_open(SCENE("balls"
                       : [ {"position" : [ 1, 1 ], "velocity" : [ 2, 0 ]}, {"position" : [ 1.7, 1 ]} ]));
    sandbox_state *sandbox = &rig->app->core.sandbox;
    size_t impacts = 0;
    for (int step = 0; step < 240 && impacts == 0; step++) {
        assert_true(sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_STEP}, NULL));
        carom_world_impacts(rig_world(rig), &impacts);
    }
    assert_int_equal(impacts, 1);
    assert_true(
        sandbox_do(sandbox, (sandbox_command){COMMAND_EDIT, .edit = {EDIT_ERASE, {THING_BALL, 1}}}, NULL));
    assert_true(sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_STEP}, NULL));
    assert_int_equal(rig_ball_count(rig), 1);
    rig_close(rig);
}

TEST(a_track_that_is_made_rough_slows_a_cart_at_the_first_try_and_after_restart)
{
    const struct {
        const char *scene;
        double gravity;
    } cases[] = {
        {SCENE("track"
               : true, "balls"
               : [ {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]} ]),
         9.81},
        {SCENE("track"
               : true, "gravity" : 4, "balls"
               : [ {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]} ]),
         4},
    };
    for (size_t i = 0; i < 4; i++) {
        test_rig *rig = rig_open(cases[i / 2].scene);
        rig_tap(rig, "tool.physics");
        rig_run(rig, 0.3);
        assert_true(rig_target(rig, "slider.surface-friction").y < rig_target(rig, "slider.friction").y);
        if (i % 2 == 0) {
            rig_enter(rig, "slider.surface-friction.field", "0.5");
        } else {
            rig_tap_at(rig, rig_slider(rig, "slider.surface-friction", 0.5));
        }
        rig_run(rig, 0.05);
        assert_int_equal(rig_reads(rig, "Gravity is now"), i < 2);
        rig_tap(rig, "time.restart");
        playback_pause(&rig->app->core.playback, false);
        rig_run(rig, 0.7);
        assert_near(rig_ball(rig, 0).position.x, 1 + 1 / (2 * 0.5 * cases[i / 2].gravity), 1e-9);
        rig_close(rig);
    }
}

TEST(a_skid_is_measured_from_the_last_impact)
{
    test_rig *rig =
        rig_open(SCENE("surface_friction" : 0.1, "balls"
                       : [ {"position" : [ 1, 1 ], "velocity" : [ 2, 0 ]}, {"position" : [ 1.7, 1 ]} ]));
    rig_run(rig, 2.2);
    assert_int_equal(rig_reads(rig, "B slid 1.54 m"), 1); /* 4 / (2 * 0.981) - 0.5 */
    assert_int_equal(rig_reads(rig, "A slid"), 0);
    offscreen_view *copy = offscreen_copy(&rig->app->core.view, NULL); /* A picture has no history. */
    assert_vec2(copy->sandbox.skids.places[1], 1.7, 1, 1e-12);
    offscreen_close(copy);
    rig_close(rig);
}

TEST(a_wall_with_a_typed_velocity_bats_a_ball_and_is_back_after_restart)
{
    test_rig *rig = open_with(SCENE("restitution" : 1, "balls" : [ {"position" : [ 1.5, 1 ]} ]), "tool.wall");
    drag(rig, 1, 0.5, 1, 1.5);
    rig_enter(rig, "value.velocity-x", "0.5");
    rig_enter(rig, "value.until", "1");
    rig_tap(rig, "tool.move"); /* Enter has left the keyboard on Material. */
    play(rig, 1.2);
    assert_vec2(rig_ball(rig, 0).velocity, 1, 0, 1e-12);
    assert_near(carom_world_wall(rig_world(rig), 0).from.x, 1.5, 1e-12);
    rig_tap(rig, "time.restart");
    assert_near(carom_world_wall(rig_world(rig), 0).from.x, 1, 0.02);
    assert_near(carom_world_wall(rig_world(rig), 0).until, 1, 0);
    rig_close(rig);
}

TEST(a_typed_piston_halves_the_box_at_a_steady_scale_and_open_edges_take_it_away)
{
    test_rig *rig = open_with(two_still_balls, "tool.scene");
    const double width = carom_world_settings(rig_world(rig))->width;
    rig_enter(rig, "value.piston-speed", "2");
    rig_enter(rig, "value.thermostat", "0.5");
    play(rig, 0.1);
    const double scale = rig->app->core.view.camera.scale;
    rig_run(rig, 1.2);
    assert_near(carom_world_settings(rig_world(rig))->width, width / 2, 0);
    assert_near(rig->app->core.view.camera.scale, scale, 1e-9 * scale);
    assert_string_equal(rig_widget(rig, "gauge.area").value, "4.00 m²");
    rig_tap(rig, "time.restart");
    assert_near(carom_world_settings(rig_world(rig))->piston.to, width / 2, 0);
    app_do(&rig->app->core, (sandbox_command){COMMAND_EDGES, .value = CAROM_EDGES_OPEN});
    assert_int_equal(carom_world_settings(rig_world(rig))->edges, CAROM_EDGES_OPEN);
    assert_near(carom_world_settings(rig_world(rig))->piston.speed, 0, 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_push_gives_the_impulse_that_is_typed_and_is_back_after_restart),
        cmocka_unit_test(a_burst_takes_a_speed_in_place_of_its_energy),
        cmocka_unit_test(a_bumper_between_carts_makes_a_dead_collision_elastic),
        cmocka_unit_test(
            a_spring_that_is_built_in_mid_run_is_there_after_restart_with_its_anchor_where_it_was_dragged),
        cmocka_unit_test(arcs_that_are_drawn_on_from_a_ramp_join_it_with_no_bump),
        cmocka_unit_test(a_ball_can_be_erased_straight_after_its_impact),
        cmocka_unit_test(a_drag_to_the_right_makes_a_bowl_that_can_be_moved_and_erased),
        cmocka_unit_test(a_track_that_is_made_rough_slows_a_cart_at_the_first_try_and_after_restart),
        cmocka_unit_test(a_skid_is_measured_from_the_last_impact),
        cmocka_unit_test(a_wall_with_a_typed_velocity_bats_a_ball_and_is_back_after_restart),
        cmocka_unit_test(a_typed_piston_halves_the_box_at_a_steady_scale_and_open_edges_take_it_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

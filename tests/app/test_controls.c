#include "rig.h"

#include "sliders/specs.h"

static double worst_overlap(const test_rig *rig)
{
    carom_error error;
    carom_overlap worst = {0};
    carom_world *copy = carom_world_copy(rig_world(rig), &error);
    assert_done(copy != NULL && carom_world_worst_overlap(copy, &worst, &error), error);
    carom_world_destroy(copy);
    return worst.depth;
}

static void slide(test_rig *rig, const char *name, double place)
{
    const carom_vec2 at = rig_slider(rig, name, place);
    rig_press(rig, 1, rig_slider(rig, name, place < 0.5 ? 0.8 : 0.2));
    rig_move(rig, 1, at);
    rig_release(rig, 1, at);
    app_frame(rig->app, 0);
}

TEST(the_sliders_span_their_ranges)
{
    const double ends[][2] = {[SLIDER_RESTITUTION] = {0, 1},     [SLIDER_MASS_RATIO] = {0.01, 100},
                              [SLIDER_GRAVITY] = {0, 25},        [SLIDER_BALLS] = {1, 100000},
                              [SLIDER_FRICTION] = {0, 1},        [SLIDER_SURFACE_FRICTION] = {0, 1},
                              [SLIDER_WALL_RESTITUTION] = {0, 1}};
    for (size_t i = 0; i < SLIDERS; i++) {
        assert_near(slider_specs[i].value_at(0), ends[i][0], 0);
        assert_near(slider_specs[i].value_at(1), ends[i][1], 0);
        for (double value = ends[i][0]; value < ends[i][1];) {
            const double next = slider_step(&slider_specs[i], value, 1);
            assert_true(next > value);
            assert_near(slider_specs[i].value_at(slider_specs[i].place_of(next)), next, 0);
            assert_near(slider_step(&slider_specs[i], next, -1), value, 0);
            value = next;
        }
    }
    assert_near(slider_specs[SLIDER_BALLS].value_at(0.5), 20, 0);
    assert_near(slider_step(&slider_specs[SLIDER_BALLS], 1, 19), 20, 0);
}

TEST(the_names_of_materials_and_worlds_set_their_values_in_one_tap)
{
    test_rig *rig = rig_open(two_still_balls);
    const double usual[] = {0.9, 0, 0.7, 1};
    for (size_t i = 0; i < sizeof usual / sizeof *usual; i++) {
        const carom_vec2 label = vec2_add(rig_slider(rig, "slider.restitution", usual[i]), vec2(-10, 21));
        rig_press(rig, 0, label);
        rig_release(rig, 0, label);
        assert_near(rig_settings(rig)->restitution.points[0].e, usual[i], 0);
    }
    /* A mark with no room for its name draws the knob to it, and is named while that is there. */
    assert_int_equal(rig_reads(rig, "tennis"), 0);
    rig_set_e(rig, 0.74);
    assert_near(rig_settings(rig)->restitution.points[0].e, 0.75, 0);
    assert_int_equal(rig_reads(rig, "tennis"), 1);
    rig_press(rig, 1, vec2_add(rig_slider(rig, "slider.gravity", sqrt(9.81 / 25)), vec2(12, 23)));
    assert_near(rig_settings(rig)->gravity, 9.81, 0);
    rig_close(rig);
}

TEST(taking_hold_of_a_knob_keeps_a_typed_value)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_enter(rig, "slider.restitution.field", "0.555");
    rig_press(rig, 1, vec2_add(rig_slider(rig, "slider.restitution", 0.555), vec2(9, 0)));
    assert_near(rig_settings(rig)->restitution.points[0].e, 0.555, 0);
    assert_int_equal(rig_reads(rig, "0.555"), 1);
    rig_close(rig);
}

TEST(a_number_can_be_typed_by_touch_alone)
{
    test_rig *rig = rig_open(two_still_balls);
    const char *const taps[] = {"slider.mass-ratio.field",
                                "key.1",
                                "key.:",
                                "key.2",
                                "key.5",
                                "key.9",
                                "pad.erase",
                                "key.0",
                                "pad.set"};
    for (size_t i = 0; i < sizeof taps / sizeof *taps; i++) {
        rig_tap(rig, taps[i]);
    }
    assert_near(rig_ball(rig, 0).mass, 1 / 250.0, 1e-15);
    assert_near(rig_ball(rig, 1).mass, 1, 0);
    assert_int_equal(rig_reads(rig, "1 : 250"), 1);
    rig_close(rig);
}

TEST(a_bad_number_is_explained_and_can_be_mended)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_enter(rig, "slider.restitution.field", "1.5");
    assert_int_equal(rig_reads(rig, "Restitution e can be 0 to 1, not 1.5."), 1);
    assert_near(rig_settings(rig)->restitution.points[0].e, 1, 0);
    rig_type(rig, "1.5x");
    rig_tap(rig, "pad.set");
    assert_contains(rig->app->core.typing.fault.message, "1.5x");
    rig_type(rig, "1.5x");
    rig_key(rig, SDLK_BACKSPACE, 0);
    rig_type(rig, "%");
    rig_tap(rig, "pad.set");
    assert_near(rig_settings(rig)->restitution.points[0].e, 0.015, 1e-15);
    rig_close(rig);
}

TEST(a_typed_unit_takes_the_place_of_the_usual_one)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_tap(rig, "slider.gravity.field");
    rig_type(rig, "1e1");
    app_frame(rig->app, 0);
    const size_t usual = rig_reads(rig, "m/s²");
    rig_type(rig, " N/kg");
    app_frame(rig->app, 0);
    assert_int_equal(rig_reads(rig, "m/s²"), usual - 1);
    rig_close(rig);
}

TEST(cancel_and_an_untouched_entry_change_nothing)
{
    test_rig *rig = rig_open(SCENE("gravity" : 9.80665));
    rig_tap(rig, "slider.gravity.field");
    rig_tap(rig, "key.5");
    rig_tap(rig, "pad.cancel");
    rig_enter(rig, "slider.gravity.field", "");
    assert_near(rig_settings(rig)->gravity, 9.80665, 0);
    assert_int_equal(rig->app->core.page, PAGE_NONE);
    rig_close(rig);
}

TEST(the_mass_ratio_sets_every_other_ball_and_size_hints_at_it_unless_told_not_to)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_enter(rig, "slider.balls.field", "5");
    slide(rig, "slider.mass-ratio", 1);
    for (size_t i = 0; i < 5; i++) {
        assert_near(rig_ball(rig, i).mass, i % 2 == 0 ? 100 : 1, 0);
    }
    assert_true(rig_ball(rig, 0).radius > 2 * rig_ball(rig, 1).radius);
    rig_tap(rig, "tool.physics");
    rig_tap(rig, "switch.same-size");
    for (size_t i = 0; i < 5; i++) {
        assert_near(rig_ball(rig, i).radius, 0.15, 1e-12);
    }
    rig_close(rig);
}

TEST(new_balls_go_in_free_spots_and_the_old_ones_carry_on)
{
    test_rig *rig = rig_open(NULL);
    rig_run(rig, 0.5);
    const carom_ball_def before = rig_ball(rig, 3);
    rig_enter(rig, "slider.balls.field", "2000");
    assert_int_equal(rig_ball_count(rig), 2000);
    assert_vec2(rig_ball(rig, 3).position, before.position.x, before.position.y, 0);
    assert_vec2(rig_ball(rig, 3).velocity, before.velocity.x, before.velocity.y, 0);
    assert_true(rig_ball(rig, 3).radius < before.radius / 4);
    assert_near(worst_overlap(rig), 0, 1e-9);
    rig_enter(rig, "slider.balls.field", "12");
    rig_run(rig, 2);
    assert_near(rig_ball(rig, 3).radius, before.radius, 1e-9);
    assert_near(worst_overlap(rig), 0, 0.01);
    rig_close(rig);
}

TEST(a_hundred_thousand_balls_arrive_over_many_frames)
{
    test_rig *rig = rig_open(NULL);
    rig_tap(rig, "time.play");
    slide(rig, "slider.balls", 1);
    assert_int_equal(rig_reads(rig, "100,000"), 2); /* The field as well as the slider's end. */
    for (int frame = 0; frame < 60 && rig_ball_count(rig) < 100000; frame++) {
        const size_t before = rig_ball_count(rig);
        rig_run(rig, rig->frame_time);
        assert_between(rig_ball_count(rig) - before, 0, 5000);
    }
    assert_int_equal(rig_ball_count(rig), 100000);
    assert_near(worst_overlap(rig), 0, 1e-9);
    rig_close(rig);
}

TEST(the_ball_count_leaves_pegs_alone)
{
    test_rig *rig = rig_open(SCENE("balls"
                                   : [
                                       {"position" : [ 1, 1 ]}, {"position" : [ 2, 1 ]},
                                       {"position" : [ 3, 1 ], "fixed" : true}, {"position" : [ 3, 0.5 ]}
                                   ]));
    rig_enter(rig, "slider.balls.field", "1");
    assert_int_equal(rig_ball_count(rig), 2);
    assert_true(rig_ball(rig, 1).fixed);
    rig_enter(rig, "slider.balls.field", "500");
    assert_int_equal(rig_ball_count(rig), 501);
    assert_near(rig_ball(rig, 1).radius, 0.1, 0);
    rig_close(rig);
}

TEST(the_walls_take_the_balls_e_until_they_are_given_their_own)
{
    test_rig *rig = rig_open(SCENE("restitution" : 0.8, "balls"
                                   : [ {"position" : [ 3.5, 1 ], "velocity" : [ 1, 0 ]} ]));
    rig_tap(rig, "tool.physics");
    slide(rig, "slider.wall-restitution", 0.25);
    rig_run(rig, 1);
    assert_near(rig_ball(rig, 0).velocity.x, -0.25, 1e-12);
    rig_tap(rig, "switch.same-e");
    rig_tap(rig, "time.restart");
    rig_run(rig, 1);
    assert_near(rig_ball(rig, 0).velocity.x, -0.8, 1e-12);
    rig_close(rig);
}

TEST(friction_makes_a_sliding_ball_roll_at_five_sevenths_of_its_speed)
{
    test_rig *rig = rig_open(SCENE("gravity" : 9.81, "balls"
                                   : [ {"position" : [ 0.5, 0.1 ], "velocity" : [ 1.4, 0 ]} ]));
    rig_tap(rig, "tool.physics");
    slide(rig, "slider.friction", 0.3);
    rig_run(rig, 1);
    assert_near(rig_ball(rig, 0).velocity.x, 1, 1e-6);
    rig_close(rig);
}

TEST(balls_that_left_an_open_box_come_back_with_the_walls)
{
    test_rig *rig = rig_open(SCENE("balls" : [ {"position" : [ 3, 1 ], "velocity" : [ 2, 0 ]} ]));
    rig_tap(rig, "tool.physics");
    rig_tap(rig, "edges.open");
    rig_run(rig, 1);
    assert_near(rig_ball(rig, 0).position.x, 5, 1e-9);
    assert_int_equal(rig_reads(rig, "1 out of the box"), 1);
    rig_tap(rig, "edges.walls");
    assert_int_equal(rig_settings(rig)->edges, CAROM_EDGES_WALLS);
    assert_vec2(rig_ball(rig, 0).position, 1, 1, 1e-9);
    rig_close(rig);
}

TEST(stick_joins_balls_and_a_change_of_mass_keeps_the_cluster_until_it_is_turned_off)
{
    test_rig *rig =
        rig_open(SCENE("balls"
                       : [ {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]}, {"position" : [ 1.5, 1 ]} ]));
    rig_tap(rig, "tool.physics");
    rig_tap(rig, "switch.stick");
    rig_run(rig, 1);
    assert_near(rig_ball(rig, 0).velocity.x, 0.5, 1e-9);
    rig_tap(rig, "panel.back");
    rig_enter(rig, "slider.mass-ratio.field", "4");
    assert_int_equal(carom_world_join_count(rig_world(rig)), 1);
    rig_tap(rig, "tool.physics");
    rig_tap(rig, "switch.stick");
    assert_int_equal(carom_world_join_count(rig_world(rig)), 0);
    rig_close(rig);
}

TEST(the_track_lines_the_balls_up_and_refuses_more_than_it_holds)
{
    test_rig *rig = rig_open(NULL);
    rig_tap(rig, "tool.physics");
    rig_tap(rig, "switch.track");
    assert_near(worst_overlap(rig), 0, 1e-9);
    rig_run(rig, 1);
    for (size_t i = 0; i < rig_ball_count(rig); i++) {
        assert_near(rig_ball(rig, i).position.y, rig_settings(rig)->height / 2, 0);
    }
    rig_tap(rig, "panel.back");
    slide(rig, "slider.balls", 1);
    assert_int_equal(rig_reads(rig, "The track holds 200 carts at most"), 1);
    rig_run(rig, 0.2);
    assert_int_equal(rig_ball_count(rig), 200);
    rig_close(rig);
}

TEST(a_table_of_e_is_shown_as_one_and_can_be_had_back_after_the_slider_replaced_it)
{
    test_rig *rig = rig_open(SCENE("restitution" : [ [ 0, 0.9 ], [ 5, 0.6 ] ]));
    assert_int_equal(rig_reads(rig, "by speed"), 1);
    slide(rig, "slider.restitution", 0.3);
    assert_near(carom_restitution_at(&rig_settings(rig)->restitution, 2.5), 0.3, 0);
    rig_tap(rig, "tool.physics");
    rig_tap(rig, "switch.e-by-speed");
    rig->app->core.page_scroll.offset = 200;
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "e by approach speed"), 1);
    assert_near(carom_restitution_at(&rig_settings(rig)->restitution, 2.5), 0.75, 1e-15);
    rig_close(rig);
}

TEST(the_track_is_laid_clear_of_pegs)
{
    test_rig *rig = rig_open(SCENE("balls"
                                   : [
                                       {"position" : [ 0.5, 0.5 ]}, {"position" : [ 2, 1.5 ]},
                                       {"position" : [ 1, 1 ], "radius" : 0.3, "fixed" : true}
                                   ]));
    rig_tap(rig, "tool.physics");
    rig_tap(rig, "switch.track");
    assert_true(rig_settings(rig)->track);
    assert_between(fabs(rig_settings(rig)->track_height - 1), 0.4, 0.42);
    assert_near(worst_overlap(rig), 0, 1e-9);
    rig_close(rig);
}

TEST(a_scene_with_rods_is_offered_no_track)
{
    test_rig *rig = rig_open(SCENE("balls"
                                   : [ {"position" : [ 1, 1 ]} ], "rods"
                                   : [ {"ball" : 0, "pivot" : [ 1, 1.8 ]} ]));
    rig_tap(rig, "tool.physics");
    assert_int_equal(rig_reads(rig, "Track"), 0);
    assert_int_equal(rig_reads(rig, "Same size"), 1);
    rig_close(rig);
}

TEST(a_number_with_a_sign_can_be_typed_by_touch_and_cancel_takes_it_back)
{
    test_rig *rig = rig_open(NULL);
    rig_tap(rig, "header.calculator");
    const size_t before = rig_reads(rig, "−75");
    rig_tap(rig, "calculator.u2");
    rig_tap(rig, "key.7");
    rig_tap(rig, "key.5");
    rig_tap(rig, "key.±");
    assert_string_equal(rig->app->core.typing.entry.text, "−75");
    rig_tap(rig, "pad.cancel");
    assert_int_equal(rig_reads(rig, "−75"), before);
    assert_string_equal(rig->app->core.ui.focus, "calculator.u2");
    rig_close(rig);
}

TEST(a_power_of_ten_can_be_typed_by_touch_alone)
{
    const struct {
        const char *taps[9];
        double gravity;
    } cases[] = {
        {{"key.1", "key..", "key.6", "pad.power", "key.2"}, 160},
        {{"key.5", "pad.power", "key.±", "key.3"}, 0.005},
        {{"key.5", "pad.power", "key.3", "key.±"}, 0.005},
        {{"key.5", "pad.power", "key.±", "key.3", "key.±"}, 5000},
        {{"pad.power", "pad.power", "key.2"}, 100},
        {{"key.7", "pad.power", "pad.erase", "key.5"}, 75},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_rig *rig = rig_open(two_still_balls);
        rig_tap(rig, "slider.gravity.field");
        for (const char *const *tap = cases[i].taps; *tap != NULL; tap++) {
            rig_tap(rig, *tap);
        }
        rig_tap(rig, "pad.set");
        assert_near(rig_settings(rig)->gravity, cases[i].gravity, 0);
        rig_close(rig);
    }
}

TEST(a_fraction_and_a_tiny_e_can_be_typed_by_touch_alone)
{
    const struct {
        const char *taps[5];
        double e;
    } cases[] = {{{"key.2", "key./", "key.3"}, 2.0 / 3}, {{"key.5", "pad.power", "key.±", "key.3"}, 0.005}};
    test_rig *rig = rig_open(two_still_balls);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rig_tap(rig, "slider.restitution.field");
        for (const char *const *tap = cases[i].taps; *tap != NULL; tap++) {
            rig_tap(rig, *tap);
        }
        rig_tap(rig, "pad.set");
        assert_near(rig_settings(rig)->restitution.points[0].e, cases[i].e, 0);
    }
    rig_close(rig);
}

TEST(the_outline_gives_each_widget_and_figure_with_its_role_label_value_and_state)
{
    test_rig *rig = rig_open(SCENE("balls" : [ {"position" : [ 1, 1 ], "mass" : 2, "velocity" : [ 3, 0 ]} ]));
    const ui_widget gravity = rig_widget(rig, "slider.gravity");
    assert_int_equal(gravity.role, UI_SLIDER);
    assert_string_equal(gravity.label, "Gravity");
    assert_string_equal(gravity.value, "0.00 m/s²");
    assert_false(rig_widget(rig, "header.build").on);
    rig_tap(rig, "header.build");
    assert_true(rig_widget(rig, "header.build").on);
    assert_true(rig_widget(rig, "header.undo").disabled);
    rig_set_e(rig, 0);
    assert_false(rig_widget(rig, "header.undo").disabled);
    rig_tap(rig, "measure.totals");
    assert_string_equal(rig_widget(rig, "energy.kinetic").value, "9.000");
    assert_string_equal(rig_widget(rig, "momentum.total.x").value, "6.000");
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_outline_gives_each_widget_and_figure_with_its_role_label_value_and_state),
        cmocka_unit_test(the_sliders_span_their_ranges),
        cmocka_unit_test(the_names_of_materials_and_worlds_set_their_values_in_one_tap),
        cmocka_unit_test(taking_hold_of_a_knob_keeps_a_typed_value),
        cmocka_unit_test(a_number_can_be_typed_by_touch_alone),
        cmocka_unit_test(a_bad_number_is_explained_and_can_be_mended),
        cmocka_unit_test(a_typed_unit_takes_the_place_of_the_usual_one),
        cmocka_unit_test(cancel_and_an_untouched_entry_change_nothing),
        cmocka_unit_test(the_mass_ratio_sets_every_other_ball_and_size_hints_at_it_unless_told_not_to),
        cmocka_unit_test(new_balls_go_in_free_spots_and_the_old_ones_carry_on),
        cmocka_unit_test(a_hundred_thousand_balls_arrive_over_many_frames),
        cmocka_unit_test(the_ball_count_leaves_pegs_alone),
        cmocka_unit_test(the_walls_take_the_balls_e_until_they_are_given_their_own),
        cmocka_unit_test(friction_makes_a_sliding_ball_roll_at_five_sevenths_of_its_speed),
        cmocka_unit_test(balls_that_left_an_open_box_come_back_with_the_walls),
        cmocka_unit_test(stick_joins_balls_and_a_change_of_mass_keeps_the_cluster_until_it_is_turned_off),
        cmocka_unit_test(the_track_lines_the_balls_up_and_refuses_more_than_it_holds),
        cmocka_unit_test(a_table_of_e_is_shown_as_one_and_can_be_had_back_after_the_slider_replaced_it),
        cmocka_unit_test(the_track_is_laid_clear_of_pegs),
        cmocka_unit_test(a_scene_with_rods_is_offered_no_track),
        cmocka_unit_test(a_number_with_a_sign_can_be_typed_by_touch_and_cancel_takes_it_back),
        cmocka_unit_test(a_power_of_ten_can_be_typed_by_touch_alone),
        cmocka_unit_test(a_fraction_and_a_tiny_e_can_be_typed_by_touch_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

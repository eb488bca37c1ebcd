#include "looks.h"
#include "shades.h"

#include "canvas.h"
#include "picture.h"

#include <stdio.h>

static size_t count_shapes(const test_rig *rig, shape_kind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < rig->app->core.list.count; i++) {
        count += rig->app->core.list.shapes[i].kind == kind;
    }
    return count;
}

TEST(the_totals_show_the_textbook_numbers)
{
    /* 2 kg at 3 m/s meets 1 kg at -1 m/s with e = 0.6: the loss is (2/3)(1 - 0.36)(16)/2 J. */
    test_rig *rig = rig_open(SCENE("restitution" : 0.6, "balls"
                                   : [
                                       {"position" : [ 1, 1 ], "velocity" : [ 3, 0 ], "mass" : 2},
                                       {"position" : [ 3, 1 ], "velocity" : [ -1, 0 ]}
                                   ]));
    rig_run(rig, 0.6);
    rig_tap(rig, "measure.totals");
    assert_string_equal(rig_widget(rig, "energy.kinetic").value, "6.087");
    assert_string_equal(rig_widget(rig, "energy.heat").value, "3.413");
    assert_string_equal(rig_widget(rig, "energy.start").value, "9.500");
    assert_string_equal(rig_widget(rig, "momentum.total.x").value, "5.000");
    assert_string_equal(rig_widget(rig, "momentum.start.x").value, "5.000");
    rig_close(rig);
}

TEST(the_total_momentum_keeps_its_decimals_while_the_floor_and_gravity_run_up_theirs)
{
    test_rig *rig = rig_open(SCENE("gravity" : 500, "balls"
                                   : [ {"position" : [ 1, 0.1 ], "velocity" : [ 0.125, 0 ], "mass" : 0.5} ]));
    rig_run(rig, 10);
    rig_tap(rig, "measure.totals");
    assert_string_equal(rig_widget(rig, "momentum.gravity.y").value, "−2,500");
    assert_string_equal(rig_widget(rig, "momentum.total.x").value, "0.063");
    rig_close(rig);
}

TEST(great_totals_take_a_larger_unit)
{
    test_rig *rig = rig_open(SCENE("balls"
                                   : [ {"position" : [ 1, 1 ], "velocity" : [ 3, 0 ], "mass" : 5e7} ]));
    rig_run(rig, 0.1);
    assert_string_equal(rig_widget(rig, "meter.energy").value, "225.0 MJ");
    assert_string_equal(rig_widget(rig, "meter.momentum").value, "150.0 MN·s");
    rig_close(rig);
}

TEST(a_join_across_a_wrapped_edge_shows_on_both_sides)
{
    test_rig *rig = rig_open(SCENE("box"
                                   : {"edges" : "wrap"}, "stick"
                                   : true, "balls"
                                   : [
                                       {"position" : [ 0.3, 1.5 ], "velocity" : [ -1, 0 ], "radius" : 0.2},
                                       {"position" : [ 3.7, 1.5 ], "velocity" : [ 1, 0 ], "radius" : 0.2}
                                   ]));
    rig_run(rig, 0.5);
    assert_int_equal(looks_colour_at(rig, 0.03, 1.5), theme_dark.text);
    assert_int_equal(looks_colour_at(rig, 3.97, 1.5), theme_dark.text);
    rig_close(rig);
}

TEST(notes_too_long_for_the_header_can_be_read_to_their_end)
{
    char scene[8000] = "{\"format\": 1, \"title\": \"Two carts\", \"notes\": \"";
    for (int word = 1; word <= 400; word++) {
        snprintf(scene + strlen(scene), 20, word < 400 ? "word%d " : "finis%d\"}", word);
    }
    test_rig *rig = rig_open(scene);
    assert_int_equal(rig_reads(rig, "Two carts"), 1);
    rig_tap(rig, "header.notes");
    int pages = 1;
    for (; pages < 20 && rig_reads(rig, "finis400") == 0; pages++) {
        assert_int_equal(looks_faults(rig, "notes"), 0);
        const ui_target *onward = ui_find(&rig->app->core.ui, "notes.onward");
        if (onward->seen.height > UI_TOUCH - 5) {
            rig_tap(rig, "notes.onward");
        } else {
            rig_key(rig, SDLK_PAGEDOWN, 0);
        }
        app_frame(rig->app, 0);
    }
    assert_between(pages, 2, 19);
    rig_close(rig);
}

TEST(a_ball_on_a_wrapped_corner_shows_in_all_four)
{
    test_rig *rig = rig_open(SCENE("box"
                                   : {"edges" : "wrap"}, "balls"
                                   : [ {"position" : [ 0.02, 0.02 ], "radius" : 0.4} ]));
    for (int corner = 0; corner < 4; corner++) {
        assert_true(is_shade_of(looks_colour_at(rig, corner % 2 ? 3.9 : 0.1, corner / 2 ? 1.69 : 0.31),
                                theme_dark.kinds[0]));
    }
    assert_int_equal(looks_colour_at(rig, -0.03, 0.15), theme_dark.window);
    rig_close(rig);
}

TEST(the_spin_mark_turns_anticlockwise_with_the_ball)
{
    test_rig *rig = rig_open(SCENE("balls"
                                   : [ {"position" : [ 2, 1 ], "radius" : 0.5, "spin" : 1.5707963} ]));
    assert_false(is_shade_of(looks_colour_at(rig, 2.4, 1), theme_dark.kinds[0]));
    rig_run(rig, 1);
    assert_true(is_shade_of(looks_colour_at(rig, 2.4, 1), theme_dark.kinds[0]));
    assert_false(is_shade_of(looks_colour_at(rig, 2, 1.4), theme_dark.kinds[0]));
    rig_close(rig);
}

TEST(materials_are_named_and_a_burst_has_a_caption_until_it_fires)
{
    test_rig *rig = rig_open(SCENE(
        "balls"
        : [ {"position" : [ 1.9, 1 ], "material" : "oak"}, {"position" : [ 2.1, 1 ], "material" : "cork"} ],
          "bursts"
        : [ {"time" : 1, "balls" : [ 0, 1 ], "energy" : 2} ]));
    rig_run(rig, 0.25);
    assert_int_equal(rig_reads(rig, "oak") + rig_reads(rig, "cork"), 4); /* by the ball, and in the key */
    assert_int_not_equal(looks_colour_at(rig, 1.9, 1.07), looks_colour_at(rig, 2.1, 1.07));
    assert_int_equal(rig_reads(rig, "2 J, fires at t = 1 s"), 1);
    rig_run(rig, 0.8);
    assert_int_equal(rig_reads(rig, "2 J, fires"), 0);
    assert_near(rig->app->core.sandbox.fired[0].time, 1, 0);
    assert_vec2(rig->app->core.sandbox.fired[0].at, 2, 1, 1e-12);
    rig_close(rig);
}

TEST(a_slider_says_when_materials_overrule_it)
{
    test_rig *rig = rig_open(SCENE("balls"
                                   : [ {"position" : [ 1, 1 ], "material" : "oak"} ], "pairs"
                                   : [ {"materials" : [ "oak", "oak" ], "friction" : 0.4} ]));
    assert_int_equal(rig_reads(rig, "unless set by material"), 0);
    rig_tap(rig, "tool.physics");
    assert_int_equal(rig_reads(rig, "unless set by material"), 1);
    rig_close(rig);
}

TEST(scenes_at_the_limits_can_be_drawn_and_handled)
{
    const char *const scenes[] = {
        SCENE("title"
              : "Empty"),
        SCENE("box"
              : {"width" : 1e6, "height" : 1e-4}, "balls"
              : [ {"position" : [ 1, 5e-5 ], "radius" : 1e-5} ]),
        SCENE("box"
              : {"width" : 1e-4, "height" : 1e6}, "balls"
              : [ {"position" : [ 5e-5, 1 ], "radius" : 1e-5} ]),
        SCENE("box"
              : {"width" : 1e-4, "height" : 1e-4, "edges" : "open"}, "balls"
              :
              [
                  {"position" : [ 0, 0 ], "radius" : 1e4, "mass" : 1e15},
                  {"position" : [ 1e12, 0 ], "velocity" : [ 1e4, 0 ], "mass" : 1e-9}
              ]),
    };
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        test_rig *rig = rig_open(scenes[i]);
        rig_key(rig, SDLK_SPACE, 0);
        rig_key(rig, SDLK_RETURN, 0);
        /* Along the box: across a thin one, a push that can be seen is millions of impacts a step. */
        rig_key(rig, rig_settings(rig)->height > rig_settings(rig)->width ? SDLK_UP : SDLK_RIGHT, 0);
        rig_tap(rig, APP_VIEWPORT);
        rig_key(rig, SDLK_ESCAPE, 0); /* A tap on a ball opens its page. */
        rig_tap(rig, "measure.show");
        rig_tap(rig, "show.speed-colours");
        rig_tap(rig, "panel.back");
        rig_enter(rig, "slider.balls.field", "3");
        rig_run(rig, 3); /* A ball that covers the box takes two seconds to shrink out of the way. */
        rig_tap(rig, "time.step");
        assert_int_equal(looks_target_faults(rig, "limits"), 0);
        assert_int_equal(rig_reads(rig, "nan") + rig_reads(rig, "inf"), 0);
        draw_canvas canvas = {0};
        assert_true(canvas_paint(&canvas, &rig->app->core.list, NULL));
        canvas_free(&canvas);
        assert_true(carom_world_ball_count(rig_world(rig)) == 3 ||
                    rig_reads(rig, "no room for another ball") == 1);
        rig_close(rig);
    }
}

TEST(speed_colours_run_from_dark_at_rest_to_light)
{
    test_rig *rig =
        rig_open(SCENE("balls"
                       : [ {"position" : [ 1, 1 ]}, {"position" : [ 3, 1 ], "velocity" : [ 2, 0 ]} ]));
    rig_tap(rig, "measure.show");
    rig_tap(rig, "show.speed-colours");
    rig_tap(rig, "panel.back");
    assert_true(is_shade_of(looks_colour_at(rig, 1, 1.07), theme_dark.speeds[0]));
    assert_true((looks_colour_at(rig, 3, 1.07) >> 16 & 0xFF) > 0xC0);
    rig_close(rig);
}

TEST(names_and_arrows_thin_out_in_a_crowd)
{
    test_rig *rig = rig_open(NULL);
    assert_true(count_shapes(rig, SHAPE_TRIANGLE) >= 12);
    const size_t bold = count_shapes(rig, SHAPE_BOLD_TEXT);
    rig_enter(rig, "slider.balls.field", "1000");
    assert_between(count_shapes(rig, SHAPE_TRIANGLE), 10, 70);
    assert_int_equal(count_shapes(rig, SHAPE_BOLD_TEXT), bold - 12);
    assert_int_equal(rig_reads(rig, "on 1 ball in"), 1);
    rig_enter(rig, "slider.balls.field", "3000");
    assert_int_equal(count_shapes(rig, SHAPE_TRIANGLE), 3); /* the Step button's, and the piston handle's */
    rig_tap(rig, "measure.show");
    assert_int_equal(rig_reads(rig, "too many balls"), 3); /* names, and pausing and clicking at impacts */
    assert_int_equal(rig_reads(rig, "chosen ball only"), 5);
    rig_close(rig);
}

TEST(a_pile_that_is_handled_as_a_crowd_says_so)
{
    test_rig *rig = rig_open(SCENE("box"
                                   : {"width" : 1, "height" : 1}, "gravity" : 9.81, "restitution" : 0, "swarm"
                                   : {"count" : 200, "radius" : 0.022}));
    assert_int_equal(rig_reads(rig, "Approximate"), 0);
    rig_run(rig, 1.5);
    assert_int_equal(rig_reads(rig, "balls in a crowd"), 1);
    draw_list picture = {.face = rig->app->core.list.face};
    picture_take(&rig->app->core.view, &rig->app->core.instruments, &picture,
                 picture_fit(rig_settings(rig), 0, 0, PICTURE_USUAL_SIDE, true), true);
    draw_list_free(&rig->app->core.list);
    rig->app->core.list = picture;
    assert_int_equal(rig_reads(rig, "Approximate"), 1);
    rig_close(rig);
}

TEST(a_long_name_keeps_clear_of_the_spin_mark)
{
    test_rig *rig = rig_open(SCENE("friction" : 0.5, "balls"
                                   : [ {"name" : "block", "position" : [ 2, 1 ], "radius" : 0.16} ]));
    const draw_list *list = &rig->app->core.list;
    draw_rect name = {0};
    double mark_starts = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        if (shape->kind == SHAPE_BOLD_TEXT && strcmp((const char *)list->data + shape->first, "block") == 0) {
            name = looks_ink(list, shape);
            mark_starts = shape[-1].bounds.left; /* It is drawn just before the name. */
        }
    }
    assert_true(rect_contains(name, rig_point(rig, 2, 1)));
    assert_between(mark_starts, rect_right(name), rig_point(rig, 2.16, 1).x);
    rig_close(rig);
}

TEST(the_place_of_the_chosen_ball_can_be_read_off)
{
    test_rig *rig = rig_open(SCENE("balls" : [ {"position" : [ 1.25, 0.704 ]} ]));
    rig_key(rig, SDLK_RETURN, 0);
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "at (1.250, 0.704) m"), 1);
    rig_close(rig);
}

TEST(the_slider_for_e_says_when_balls_stick_instead)
{
    test_rig *rig = rig_open(SCENE("stick" : true));
    assert_int_equal(rig_reads(rig, "but balls stick"), 1);
    rig_tap(rig, "tool.physics");
    rig_tap(rig, "switch.stick");
    rig_tap(rig, "panel.back");
    assert_int_equal(rig_reads(rig, "but balls stick"), 0);
    rig_close(rig);
}

TEST(a_slow_velocity_keeps_its_figures_beside_a_bullet)
{
    test_rig *rig = rig_open(SCENE("balls"
                                   : [
                                       {"position" : [ 1, 0.5 ], "velocity" : [ 1.94, 0 ]},
                                       {"position" : [ 1, 1.5 ], "velocity" : [ 400, 0 ]}
                                   ]));
    rig_key(rig, SDLK_RETURN, 0);
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "v = (1.94, 0.00) m/s"), 1);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_totals_show_the_textbook_numbers),
        cmocka_unit_test(the_total_momentum_keeps_its_decimals_while_the_floor_and_gravity_run_up_theirs),
        cmocka_unit_test(great_totals_take_a_larger_unit),
        cmocka_unit_test(a_join_across_a_wrapped_edge_shows_on_both_sides),
        cmocka_unit_test(notes_too_long_for_the_header_can_be_read_to_their_end),
        cmocka_unit_test(a_ball_on_a_wrapped_corner_shows_in_all_four),
        cmocka_unit_test(the_spin_mark_turns_anticlockwise_with_the_ball),
        cmocka_unit_test(materials_are_named_and_a_burst_has_a_caption_until_it_fires),
        cmocka_unit_test(a_slider_says_when_materials_overrule_it),
        cmocka_unit_test(scenes_at_the_limits_can_be_drawn_and_handled),
        cmocka_unit_test(speed_colours_run_from_dark_at_rest_to_light),
        cmocka_unit_test(names_and_arrows_thin_out_in_a_crowd),
        cmocka_unit_test(a_pile_that_is_handled_as_a_crowd_says_so),
        cmocka_unit_test(a_long_name_keeps_clear_of_the_spin_mark),
        cmocka_unit_test(the_place_of_the_chosen_ball_can_be_read_off),
        cmocka_unit_test(the_slider_for_e_says_when_balls_stick_instead),
        cmocka_unit_test(a_slow_velocity_keeps_its_figures_beside_a_bullet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

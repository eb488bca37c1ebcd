/* The impact inspector and the list of impacts, through injected events. */
#include "inspecting.h"

#include "inspected.h"
#include "sketch.h"

#include "app.h"
#include "lessons/course.h"

#include <string.h>

/* They meet at 0.45 s, and part at 13/15 and 49/15 m/s. */
static const char carts[] = SCENE("restitution" : 0.6, "balls"
                                  : [
                                      {"position" : [ 1, 1 ], "velocity" : [ 3, 0 ], "mass" : 2},
                                      {"position" : [ 3, 1 ], "velocity" : [ -1, 0 ]}
                                  ]);
/* The line of centres is along (0.8, 0.6). */
static const char glancing[] =
    SCENE("balls"
          : [ {"position" : [ 1, 1 ], "velocity" : [ 5, 0 ]}, {"position" : [ 2, 1.12 ]} ]);

TEST(a_jump_opens_the_values_beside_the_box)
{
    test_rig *rig = at_first_impact(carts);
    rig_resize(rig, 1280, 900, 1); /* for the diagram below the table */
    const char *const wanted[] = {
        "Impact 1: A and B", "t = 0.4500 s", "e = 0.6", "0.8667", "3.267", "9.500", "6.087", "4.267", "3.413",
        "total: 5"};
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++) {
        assert_reads(rig, wanted[i]);
    }
    settle(rig, "inspector.before");
    assert_reads(rig, "−1.00 m/s");
    const int sizes[][2] = {{1280, 720}, {800, 600}, {600, 800}, {390, 844}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        rig_resize(rig, sizes[i][0], sizes[i][1], 1);
        const draw_rect both = rect_overlap(rig->app->core.layout.box, rig->app->core.layout.panel);
        assert_near(both.width * both.height, 0, 0);
        assert_reads(rig, "−1.00 m/s");
        assert_true(impact_overlay_scale(&rig->app->core.view) > 0);
        assert_int_equal(rig_reads(rig, "tangent"), 0); /* as the impact is head-on */
    }
    settle(rig, "header.measure");
    assert_near(impact_overlay_scale(&rig->app->core.view), 0, 0);
    rig_close(rig);
}

TEST(the_scene_shows_each_velocity_split_along_the_line_of_centres)
{
    test_rig *rig = at_first_impact(glancing);
    assert_reads(rig, "line of centres, 37°");
    assert_reads(rig, "tangent");
    assert_reads(rig, "−3.00 m/s across");
    assert_reads(rig, "4.00 m/s along");
    settle(rig, "inspector.before");
    assert_reads(rig, "4.00 along");
    assert_reads(rig, "−3.00 across");
    assert_reads(rig, "at rest");
    rig_close(rig);
}

TEST(the_centre_of_mass_frame_changes_the_velocities_but_not_the_impulse)
{
    test_rig *rig = at_first_impact(carts);
    rig_resize(rig, 1280, 900, 1);
    rig->app->core.view.show |= CAROM_SHOW_CENTRE_OF_MASS_FRAME;
    rig_run(rig, 0.05);
    const char *const wanted[] = {"s, centre’s frame", "1.333", "−2.667", "1.60 m/s", "4.267", "total: 0"};
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++) {
        assert_reads(rig, wanted[i]);
    }
    rig_close(rig);
}

/* In pixels, from its tail to its tip, of the longest level arrow that points right in this colour and place.
 */
static double longest_arrow(const test_rig *rig, draw_rect place, draw_colour colour)
{
    const draw_list *list = &rig->app->core.list;
    double longest = 0;
    for (const draw_shape *shaft = list->shapes; shaft + 1 < list->shapes + list->count; shaft++) {
        if (shaft->kind == SHAPE_LINE && shaft[1].kind == SHAPE_TRIANGLE && shaft->colour == colour &&
            rect_contains(place, shaft->at[0])) {
            longest = fmax(longest, shaft[1].at[0].x - shaft->at[0].x);
        }
    }
    return longest;
}

TEST(the_key_gives_the_scale_of_the_enlarged_arrows)
{
    test_rig *rig = at_first_impact(carts);
    rig->app->core.view.show = CAROM_SHOW_MOMENTUM;
    rig_run(rig, 0.05);
    const window_layout *layout = &rig->app->core.layout;
    assert_reads(rig, "1 m/s");
    assert_near(longest_arrow(rig, layout->viewport, theme_dark.text) /
                    longest_arrow(rig, layout->status, theme_dark.quiet_text),
                49.0 / 15, 1e-6);
    assert_near(longest_arrow(rig, layout->status, theme_dark.momentum), 0, 0);
    settle(rig, "panel.back");
    assert_near(longest_arrow(rig, layout->status, theme_dark.quiet_text), 0, 0);
    assert_true(longest_arrow(rig, layout->status, theme_dark.momentum) > 0);
    rig_close(rig);
}

TEST(the_steps_use_this_impacts_numbers)
{
    test_rig *rig = steps_of(carts);
    assert_reads(rig, "2v₁ + v₂ = 5    (1)");
    assert_reads(rig, "v₁ = 13/15 ≈ 0.8667 m/s");
    assert_reads(rig, "= (1 + 0.6) × 4 / (1/2 + 1/1) = 4.267 N·s");
    assert_int_equal(rig_reads(rig, "But "), 0);
    rig_close(rig);
}

TEST(a_peg_is_the_second_body_even_if_it_comes_first)
{
    test_rig *rig = steps_of(SCENE("restitution" : 0.5, "balls"
                                   : [
                                       {"position" : [ 2, 1 ], "fixed" : true, "name" : "peg"},
                                       {"position" : [ 1, 1 ], "velocity" : [ 2, 0 ], "mass" : 3}
                                   ]));
    assert_reads(rig, "B and peg");
    assert_reads(rig, "= (1 + 0.5) × 3 × 2 = 9 N·s");
    rig_close(rig);
}

TEST(balls_that_stick_off_centre_turn)
{
    test_rig *rig =
        steps_of(SCENE("stick"
                       : true, "balls"
                       : [ {"position" : [ 1, 1 ], "velocity" : [ 5, 0 ]}, {"position" : [ 2, 1.12 ]} ]));
    assert_reads(rig, "= (5, 0) / (1 + 1) = (2.5, 0) m/s");
    assert_reads(rig, "ω = L / I = 0.3 / 0.028 = 10.71 rad/s");
    rig_close(rig);
}

/* A pendulum strikes a resting ball at the bottom of its swing, so their rough surfaces do not slip. */
TEST(the_steps_give_no_spin_to_balls_that_meet_head_on)
{
    test_rig *rig = steps_of("{\"format\": 1, \"box\": {\"width\": 10, \"height\": 4}, \"gravity\": 9.81, "
                             "\"friction\": 0.3, \"restitution\": 0.5, \"balls\": ["
                             "{\"position\": [4, 1.1], \"radius\": 0.1}, "
                             "{\"position\": [5.2, 0.1], \"radius\": 0.1}], "
                             "\"rods\": [{\"ball\": 0, \"pivot\": [5, 1.1]}]}");
    assert_reads(rig, "Velocities after");
    assert_int_equal(rig_reads(rig, "K/I"), 0);
    rig_close(rig);
}

TEST(where_the_two_body_formula_fails_the_working_says_why)
{
    const char *const cases[][3] = {
        /* The rod lets B move only at 45 degrees, which doubles its mass: J = 2 / (1 + 1/2). */
        {SCENE("balls"
               : [ {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]}, {"position" : [ 2, 1 ]} ], "rods"
               : [ {"ball" : 1, "pivot" : [ 2.5, 1.5 ]} ]),
         "But B hangs on a rod", "J = 1.333 N·s"},
        {SCENE(
             "balls"
             :
             [
                 {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]}, {"position" : [ 2, 1 ]},
                 {"position" : [ 2.2, 1 ]}
             ],
             "joins"
             : [ {"balls" : [ 1, 2 ]} ]),
         "But B is part of a cluster", "J = 1.333 N·s"},
        /* Two at once, at an angle whose cosine is 0.8: J = 2 (0.8) / (1 + 2 (0.64)). */
        {SCENE(
             "balls"
             :
             [
                 {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]}, {"position" : [ 2, 1.12 ]},
                 {"position" : [ 2, 0.88 ]}
             ]),
         "But A has another impact", "J = 0.7018 N·s"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_rig *rig = steps_of(cases[i][0]);
        assert_reads(rig, cases[i][1]);
        assert_reads(rig, cases[i][2]);
        settle(rig, "inspector.values");
        assert_reads(rig, "from outside");
        rig_close(rig);
    }
}

TEST(a_longer_contact_lowers_the_force_and_keeps_the_area)
{
    test_rig *rig = at_first_impact(glancing);
    settle(rig, "inspector.force");
    settle(rig, "force.spring");
    rig_enter(rig, "force.duration.field", "20");
    assert_string_equal(rig_widget(rig, "force.peak").value, "314.2 N"); /* pi J / 2 t */
    assert_reads(rig, "area 4 N·s");
    const carom_vec2 end = rig_slider(rig, "force.duration", 1);
    rig_press(rig, 0, end);
    rig_release(rig, 0, end);
    rig_run(rig, 0.02);
    assert_string_equal(rig_widget(rig, "force.peak").value, "31.42 N");
    assert_reads(rig, "area 4 N·s");
    rig_key(rig, SDLK_HOME, 0);
    for (int i = 0; i < 3; i++) {
        rig_key(rig, SDLK_RIGHT, 0);
    }
    assert_between(rig->app->inspector.measure_value, 0.00125, 0.0015);
    rig_enter(rig, "force.duration.field", "0");
    assert_reads(rig, "This must be from");
    rig_close(rig);
}

TEST(a_crash_has_the_textbooks_force_and_any_measure_can_be_typed)
{
    test_rig *rig =
        at_first_impact(SCENE("restitution" : 0, "balls"
                              : [ {"position" : [ 1, 1 ], "velocity" : [ 20, 0 ], "mass" : 75} ]));
    settle(rig, "inspector.force");
    rig_tab_to(rig, "force.squash");
    rig_type(rig, "15 cm");
    app_frame(rig->app, 0);
    rig_tap(rig, "pad.set");
    rig_run(rig, 0.02);
    assert_string_equal(rig_widget(rig, "force.mean").value, "100,000 N");
    assert_string_equal(rig_widget(rig, "force.duration.field").value, "15 ms");
    rig_close(rig);
}

TEST(no_bounce_has_a_force_curve_too)
{
    test_rig *rig = at_first_impact(SCENE("restitution" : 0, "balls"
                                          : [ {"position" : [ 1, 1 ], "velocity" : [ 3, 0 ], "mass" : 2} ]));
    settle(rig, "inspector.force");
    assert_reads(rig, "area 6 N·s");
    rig_close(rig);
}

TEST(a_tap_or_a_key_in_the_list_goes_to_that_impact)
{
    /* It meets an edge at 0.1 s, and every 0.2 s after. */
    test_rig *rig = rig_open(SCENE("balls" : [ {"position" : [ 2, 1 ], "velocity" : [ 19, 0 ]} ]));
    panel_turn_to(&rig->app->core, PAGE_IMPACTS);
    app_frame(rig->app, 0);
    assert_reads(rig, "no impact yet");
    rig_run(rig, 1);
    assert_true(rig_reads(rig, "A, right edge") == 3 && rig_reads(rig, "A, left edge") == 2);
    const draw_rect list = ui_find(&rig->app->core.ui, "impacts.list")->rect;
    const carom_vec2 second = vec2(list.x + 50, list.y + 1.5 * UI_TOUCH);
    rig_press(rig, 0, second);
    rig_release(rig, 0, second);
    rig_run(rig, 0.2);
    assert_near(playback_time(&rig->app->core.playback, &rig->app->core.sandbox), 0.3, 1e-12);
    rig_key(rig, SDLK_DOWN, 0);
    rig_key(rig, SDLK_RETURN, 0);
    rig_run(rig, 0.2);
    assert_near(playback_time(&rig->app->core.playback, &rig->app->core.sandbox), 0.5, 1e-12);
    settle(rig, "inspector.values");
    assert_reads(rig, "Impact 3: A and right edge");
    rig_close(rig);
}

TEST(playing_on_keeps_the_last_impact_and_offers_the_way_back)
{
    test_rig *rig = at_first_impact(carts);
    rig_key(rig, SDLK_SPACE, 0);
    rig_run(rig, 0.2);
    assert_reads(rig, "Impact 1");
    assert_int_equal(rig_reads(rig, "tangent"), 0);
    settle(rig, "inspector.return");
    assert_near(playback_time(&rig->app->core.playback, &rig->app->core.sandbox), 0.45, 1e-12);
    rig_close(rig);
}

TEST(a_hidden_e_shows_on_no_tab)
{
    test_rig *rig = at_first_impact(SCENE("restitution" : 0.63, "lesson"
                                          : {"question" : "What is e?", "hide" : ["restitution"]}, "balls"
                                          : [ {"position" : [ 1, 1 ], "velocity" : [ 3, 0 ], "mass" : 5} ]));
    const char *const tabs[] = {"inspector.values", "inspector.force", "inspector.list", "inspector.steps"};
    for (size_t i = 0; i < sizeof tabs / sizeof *tabs; i++) {
        settle(rig, tabs[i]);
        assert_int_equal(rig_reads(rig, "0.63"), 0);
    }
    assert_reads(rig, "e = v / u = ?");
    rig_close(rig);
}

TEST(a_jump_opens_the_inspector_over_a_page_for_building_but_leaves_one_for_watching)
{
    const panel_page pages[][2] = {{PAGE_THING, PAGE_INSPECTOR}, {PAGE_SCENE, PAGE_INSPECTOR},
                                   {PAGE_OPEN, PAGE_INSPECTOR},  {PAGE_TABLE, PAGE_TABLE},
                                   {PAGE_EXPORT, PAGE_EXPORT},   {PAGE_IMPACTS, PAGE_IMPACTS}};
    for (size_t i = 0; i < sizeof pages / sizeof *pages; i++) {
        test_rig *rig = rig_open(carts);
        rig->app->core.page = pages[i][0];
        settle(rig, "time.next");
        assert_int_equal(rig->app->core.page, pages[i][1]);
        rig_close(rig);
    }
}

TEST(a_tap_on_a_ball_leaves_the_inspector_only_at_the_start)
{
    test_rig *rig = at_first_impact(carts);
    rig_tap(rig, "header.build");
    for (int restarted = 0; restarted < 2; restarted++) {
        const carom_vec2 ball = rig_point(rig, rig_ball(rig, 1).position.x, 1);
        rig_press(rig, 0, ball);
        rig_release(rig, 0, ball);
        assert_int_equal(rig->app->core.view.chosen, 1);
        assert_int_equal(rig->app->core.page, restarted ? PAGE_THING : PAGE_INSPECTOR);
        settle(rig, "time.restart");
    }
    rig_close(rig);
}

/* In pixels. */
static double height_of_text(const draw_list *list, const char *words)
{
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        if ((shape->kind == SHAPE_TEXT || shape->kind == SHAPE_BOLD_TEXT) && shape->size >= strlen(words) &&
            memcmp(list->data + shape->first, words, strlen(words)) == 0) {
            return shape->at[0].y;
        }
    }
    return NAN;
}

TEST(the_label_of_a_short_momentum_stays_in_its_lane)
{
    test_rig *rig = at_first_impact(SCENE("restitution" : 0.5, "balls"
                                          : [
                                              {"position" : [ 1, 1 ], "velocity" : [ 2, 0 ], "mass" : 3},
                                              {"position" : [ 3, 1 ], "velocity" : [ -4, 0 ]}
                                          ]));
    const char *const labels[] = {"A: 6", "B: −4", "total: 2", "A′: −0.75", "B′: 2.75"};
    for (int width = 1000; width <= 1400; width += 50) {
        rig_resize(rig, width, 950, 1);
        app_frame(rig->app, 0);
        for (size_t i = 1; i < sizeof labels / sizeof *labels; i++) {
            assert_true(height_of_text(&rig->app->core.list, labels[i - 1]) <
                        height_of_text(&rig->app->core.list, labels[i]));
        }
    }
    rig_close(rig);
}

TEST(a_plain_u_in_the_steps_is_only_ever_the_speed_of_approach)
{
    test_rig *rig = steps_of(glancing);
    assert_reads(rig, "U = ux cos θ + uy sin θ");
    assert_reads(rig, "u = U₁ − U₂");
    assert_int_equal(outline_reads(rig, "u = "), 1);
    assert_int_equal(outline_reads(rig, "u is "), 0);
    rig_close(rig);
}

TEST(the_arrows_of_an_impact_in_a_corner_stay_on_the_stage)
{
    test_rig *rig = at_first_impact(SCENE("balls"
                                          : [ {"position" : [ 3.35, 0.6 ], "velocity" : [ 2, -2 ]} ]));
    const draw_list *list = &rig->app->core.list;
    size_t heads = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        heads += shape->kind == SHAPE_TRIANGLE && rect_contains(rig->app->core.layout.viewport, shape->at[0]);
    }
    assert_int_equal(heads, 3);
    rig_close(rig);
}

/* A label has a ground of its own, which would hide the corner of a head. */
static size_t covered_heads(const test_rig *rig)
{
    const draw_list *list = &rig->app->core.list;
    const label_placer *placer = &rig->app->core.instruments.placer;
    size_t covered = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        bool hidden = false;
        for (size_t i = 0; shape->kind == SHAPE_TRIANGLE && i < 3 * placer->label_count; i++) {
            hidden |= rect_contains(placer->labels[i / 3], vec2_scale(shape->at[i % 3], 1 / list->scale));
        }
        covered += hidden;
    }
    return covered;
}

TEST(no_label_covers_the_head_of_an_arrow)
{
    static const char *const scenes[] = {"free-play", "glancing",       "no-bounce", "snooker-break",
                                         "junction",  "oblique-bounce", "cradle",    "heavy-on-light"};
    static const int sizes[][2] = {{1280, 720}, {800, 600}};
    size_t covered = 0;
    test_rig *rig = rig_open(NULL);
    for (size_t scene = 0; scene < sizeof scenes / sizeof *scenes; scene++) {
        course_open(&rig->app->core, scenes[scene]);
        for (int impact = 1; impact <= (scene == 0 ? 20 : 2); impact++) {
            settle(rig, "time.next");
            for (size_t view = 0; view < 4; view++) {
                rig->app->inspector.shows_before = view % 2 == 0;
                rig_resize(rig, sizes[view / 2][0], sizes[view / 2][1], 1);
                app_frame(rig->app, 0);
                if (covered_heads(rig) > 0) {
                    print_error("%s, impact %d, view %d\n", scenes[scene], impact, (int)view);
                    covered++;
                }
            }
        }
    }
    assert_int_equal(covered, 0);
    rig_close(rig);
}

TEST(no_label_cuts_the_ring_round_the_chosen_ball)
{
    test_rig *rig = rig_open(NULL);
    course_open(&rig->app->core, "ballistic-pendulum");
    settle(rig, "time.next");
    assert_reads(rig, "2.00 m/s");
    const carom_ball_def block = app_ball(&rig->app->core, rig->app->core.view.chosen);
    const carom_vec2 at = camera_point(&rig->app->core.view.camera, block.position);
    const label_placer *placer = &rig->app->core.instruments.placer;
    for (const draw_rect *label = placer->labels; label < placer->labels + placer->label_count; label++) {
        const carom_vec2 nearest =
            vec2(clamp(at.x, label->x, rect_right(*label)), clamp(at.y, label->y, rect_bottom(*label)));
        assert_true(vec2_length(vec2_sub(nearest, at)) >=
                    block.radius * rig->app->core.view.camera.scale + 6);
    }
    rig_close(rig);
}

TEST(bodies_that_stick_are_sketched_as_one_and_a_number_is_no_name)
{
    test_rig *rig = steps_of(
        SCENE("stick"
              : true, "balls"
              : [ {"position" : [ 1, 1 ], "velocity" : [ 3, 0 ], "name" : "1"}, {"position" : [ 2, 1 ]} ]));
    assert_reads(rig, "Body 1 has m₁ = 1 kg.");
    assert_reads(rig, "Body 2 is B");
    assert_reads(rig, "v = 1.5 m/s");
    assert_int_equal(rig_reads(rig, "v₂ = 1.5 m/s"), 0);
    rig_close(rig);
}

TEST(the_first_stopping_distance_fits_in_the_bodies)
{
    test_rig *rig = at_first_impact(
        SCENE("stick"
              : true, "balls"
              : [
                  {"position" : [ 1, 1 ], "velocity" : [ 300, 0 ], "mass" : 0.01, "radius" : 0.02},
                  {"position" : [ 2, 1 ], "mass" : 1.99, "radius" : 0.09}
              ]));
    settle(rig, "inspector.force");
    assert_string_equal(rig_widget(rig, "force.duration.field").value, "0.3 ms");
    assert_string_equal(rig_widget(rig, "force.squash").value, "0.045 m"); /* u t / 2 */
    assert_reads(rig, "in 0.1 ms");
    rig_close(rig);
}

TEST(steps_open_on_equations_and_a_nearly_level_impact_is_sketched_in_a_line)
{
    test_rig *rig = at_first_impact(
        SCENE("stick"
              : true, "balls"
              : [ {"position" : [ 1, 1 ], "velocity" : [ 3, 0.001 ]}, {"position" : [ 2, 1 ]} ]));
    settle(rig, "inspector.steps");
    assert_true(height_of_text(&rig->app->core.list, "p = m₁u₁ + m₂u₂ = (m₁ + m₂)v") < 450);
    const impact_account account =
        inspected_account(&rig->app->core.view, impacts_at(&rig->app->core.sandbox, 0));
    const impact_sketch sketch = sketch_of_bodies(&account);
    assert_true(!account.in_line && sketch.in_line && sketch.as_one[AFTER]);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_opens_the_values_beside_the_box),
        cmocka_unit_test(the_scene_shows_each_velocity_split_along_the_line_of_centres),
        cmocka_unit_test(the_centre_of_mass_frame_changes_the_velocities_but_not_the_impulse),
        cmocka_unit_test(the_key_gives_the_scale_of_the_enlarged_arrows),
        cmocka_unit_test(the_steps_use_this_impacts_numbers),
        cmocka_unit_test(a_peg_is_the_second_body_even_if_it_comes_first),
        cmocka_unit_test(balls_that_stick_off_centre_turn),
        cmocka_unit_test(the_steps_give_no_spin_to_balls_that_meet_head_on),
        cmocka_unit_test(where_the_two_body_formula_fails_the_working_says_why),
        cmocka_unit_test(a_longer_contact_lowers_the_force_and_keeps_the_area),
        cmocka_unit_test(a_crash_has_the_textbooks_force_and_any_measure_can_be_typed),
        cmocka_unit_test(no_bounce_has_a_force_curve_too),
        cmocka_unit_test(a_tap_or_a_key_in_the_list_goes_to_that_impact),
        cmocka_unit_test(playing_on_keeps_the_last_impact_and_offers_the_way_back),
        cmocka_unit_test(a_hidden_e_shows_on_no_tab),
        cmocka_unit_test(a_jump_opens_the_inspector_over_a_page_for_building_but_leaves_one_for_watching),
        cmocka_unit_test(a_tap_on_a_ball_leaves_the_inspector_only_at_the_start),
        cmocka_unit_test(the_label_of_a_short_momentum_stays_in_its_lane),
        cmocka_unit_test(a_plain_u_in_the_steps_is_only_ever_the_speed_of_approach),
        cmocka_unit_test(the_arrows_of_an_impact_in_a_corner_stay_on_the_stage),
        cmocka_unit_test(no_label_covers_the_head_of_an_arrow),
        cmocka_unit_test(no_label_cuts_the_ring_round_the_chosen_ball),
        cmocka_unit_test(bodies_that_stick_are_sketched_as_one_and_a_number_is_no_name),
        cmocka_unit_test(the_first_stopping_distance_fits_in_the_bodies),
        cmocka_unit_test(steps_open_on_equations_and_a_nearly_level_impact_is_sketched_in_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

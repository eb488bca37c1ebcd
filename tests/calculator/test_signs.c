/* An impact's signs, names and figures can be read in only one way. */
#include "fake_host.h"
#include "inspecting.h"

#include "app.h"

#include <stdio.h>

TEST(a_wall_has_one_number_in_the_inspector_on_its_own_page_and_in_the_exported_list)
{
    fake_host *host =
        fake_open(SCENE("balls"
                        : [ {"position" : [ 2, 1 ], "velocity" : [ 3, 0 ]} ], "walls"
                        : [ {"from" : [ 1, 0 ], "to" : [ 1, 2 ]}, {"from" : [ 3, 0 ], "to" : [ 3, 2 ]} ]),
                  NULL);
    test_rig *rig = host->rig;
    settle(rig, "time.next");
    assert_reads(rig, "Impact 1: A and wall 1");
    settle(rig, "inspector.list");
    assert_reads(rig, "A, wall 1");
    settle(rig, "impacts.export");
    rig_tap(rig, "export.impacts");
    assert_contains(fake_accept(host, "/impacts.csv"), ",A,wall 1,");
    settle(rig, "time.restart");
    rig_press(rig, 0, rig_point(rig, 3, 0.5));
    rig_release(rig, 0, rig_point(rig, 3, 0.5));
    rig->app->core.page = PAGE_THING;
    rig_run(rig, 0.05);
    assert_reads(rig, "Wall 1");
    fake_close(host);
}

TEST(right_and_up_are_positive_at_every_edge)
{
    /* The ball comes at 2.5 m/s and leaves at 1.25 m/s. */
    static const struct {
        const char *velocity, *rule, *before, *after, *approach, *sum;
    } cases[] = {
        {"-2.5, 0", "Right is positive", "−2.500", "1.25 m/s", "u = −u₁ = 2.5",
         "= −2.5 + 11.25/3 = 1.25 m/s"},
        {"0, -2.5", "Up is positive", "−2.500", "1.25 m/s", "u = −u₁ = 2.5", "= −2.5 + 11.25/3 = 1.25 m/s"},
        {"2.5, 0", "Right is positive", "2.500", "−1.25 m/s", "u = u₁ = 2.5", "= 2.5 − 11.25/3 = −1.25 m/s"},
        {"0, 2.5", "Up is positive", "2.500", "−1.25 m/s", "u = u₁ = 2.5", "= 2.5 − 11.25/3 = −1.25 m/s"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char scene[200];
        snprintf(scene, sizeof scene,
                 "{\"format\": 1, \"restitution\": 0.5, \"balls\": [{\"position\": [2, 1], \"mass\": 3, "
                 "\"velocity\": [%s]}]}",
                 cases[i].velocity);
        test_rig *rig = at_first_impact(scene);
        assert_reads(rig, cases[i].rule);
        assert_reads(rig, cases[i].before);
        assert_reads(rig, cases[i].after);
        assert_reads(rig, "Size of impulse");
        assert_int_equal(rig_reads(rig, i < 2 ? "−1.25" : "−2.5") + rig_reads(rig, "along"), 0);
        settle(rig, "inspector.steps");
        assert_reads(rig, cases[i].approach);
        assert_reads(rig, cases[i].sum);
        rig_close(rig);
    }
}

TEST(a_slanting_bounce_on_the_floor_is_told_in_x_and_y)
{
    test_rig *rig = at_first_impact(SCENE("restitution" : 0.5, "balls"
                                          : [ {"position" : [ 3, 1 ], "velocity" : [ -3, -4 ]} ]));
    assert_reads(rig, "vx = −3.00");
    assert_reads(rig, "vy = 2.00");
    assert_reads(rig, "velocity y");
    assert_reads(rig, "normal, 90°");
    settle(rig, "inspector.steps");
    assert_reads(rig, "U = −4 m/s, and W = −3 m/s");
    rig_close(rig);
}

TEST(a_ball_that_leaves_a_ramp_upward_and_goes_on_to_the_right_has_two_positive_parts)
{
    /* The ramp's normal is (0.6, 0.8). */
    test_rig *rig = at_first_impact(SCENE("balls"
                                          : [ {"position" : [ 2, 1.8 ], "velocity" : [ 0, -5 ]} ], "walls"
                                          : [ {"from" : [ 1.2, 1.4 ], "to" : [ 2.8, 0.2 ]} ]));
    assert_reads(rig, "4.00 along");
    assert_reads(rig, "3.00 across");
    assert_int_equal(rig_reads(rig, "−4.00 along") + rig_reads(rig, "−3.00 across"), 0);
    assert_reads(rig, "normal, 53°");
    assert_reads(rig, "Along is positive to the upper right");
    rig_close(rig);
}

TEST(a_last_bounce_says_why_its_e_is_not_the_sliders)
{
    test_rig *rig = rig_open(SCENE("gravity" : 10, "restitution" : 0.5, "balls"
                                   : [ {"position" : [ 1, 0.15 ]} ]));
    rig_run(rig, 0.5); /* The bounces end at 0.3 s. */
    panel_turn_to(&rig->app->core, PAGE_INSPECTOR);
    rig_run(rig, 0.05);
    const char *const tabs[] = {"inspector.values", "inspector.steps", "inspector.force"};
    for (size_t i = 0; i < sizeof tabs / sizeof *tabs; i++) {
        settle(rig, tabs[i]);
        assert_reads(rig, "Too slow to bounce");
        assert_reads(rig, "too small to follow");
    }
    settle(rig, "inspector.list");
    assert_int_equal(rig_reads(rig, "settle"), 1);
    settle(rig, "inspector.values");
    settle(rig, "inspector.return");
    settle(rig, "inspector.earlier");
    assert_reads(rig, "e = 0.5");
    assert_int_equal(rig_reads(rig, "too small to follow"), 0);
    rig_close(rig);
}

TEST(a_vector_has_no_comma_but_the_one_between_its_parts)
{
    test_rig *rig =
        rig_open(SCENE("box"
                       : {"width" : 4000, "height" : 2000}, "balls"
                       : [ {"position" : [ 1500, 1000 ], "velocity" : [ 1200, 300 ], "radius" : 100} ]));
    rig->app->core.view.chosen = 0;
    app_frame(rig->app, 0);
    assert_reads(rig, "v = (1200, 300) m/s");
    assert_reads(rig, "at (1500, 1000) m");
    rig->app->core.view.show |= CAROM_SHOW_CENTRE_OF_MASS_FRAME;
    app_frame(rig->app, 0);
    assert_reads(rig, "which moves at (1200, 300) m/s");
    rig_close(rig);
}

TEST(a_rough_floor_grips_or_slides)
{
    /* A solid ball that grips keeps 5/7 of its sideways speed. */
    test_rig *rig = steps_of(SCENE("friction" : 1, "balls"
                                   : [ {"position" : [ 1, 0.5 ], "velocity" : [ 7, -4 ]} ]));
    assert_reads(rig, "= 7 / 3.5 = 2 N·s");
    assert_reads(rig, "s = W + r₁ω₁ = 7 m/s");
    assert_reads(rig, "ω₁′ = ω₁ − r₁K/I₁ = −50 rad/s");
    assert_int_equal(rig_reads(rig, "slide throughout"), 0);
    rig_close(rig);
    /* The same, mirrored in the ceiling. */
    rig = steps_of(SCENE("friction" : 1, "balls" : [ {"position" : [ 1, 1.5 ], "velocity" : [ 7, 4 ]} ]));
    assert_reads(rig, "s = W − r₁ω₁ = 7 m/s");
    assert_reads(rig, "W′ = W − K/m₁ = 5 m/s");
    assert_reads(rig, "ω₁′ = ω₁ + r₁K/I₁ = 50 rad/s");
    rig_close(rig);
    rig = steps_of(SCENE("friction" : 0.1, "balls" : [ {"position" : [ 1, 0.5 ], "velocity" : [ 7, -4 ]} ]));
    assert_reads(rig, "K = μ J = 0.1 × 8 = 0.8 N·s");
    rig_close(rig);
}

TEST(two_balls_that_meet_aslant_have_the_calculators_angle_and_letters)
{
    /* They touch along (0.6, -0.8). */
    test_rig *rig =
        steps_of(SCENE("balls"
                       : [ {"position" : [ 1, 1 ], "velocity" : [ 3, 0 ]}, {"position" : [ 2, 0.84 ]} ]));
    assert_reads(rig, "θ = −53.13°");
    assert_reads(rig, "Along is positive from the first ball to the second");
    assert_reads(rig, "U₁ = 3 × 0.6 + 0 × (−0.8) = 1.8 m/s");
    assert_int_equal(outline_reads(rig, "u₁") + outline_reads(rig, "vx"), 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_has_one_number_in_the_inspector_on_its_own_page_and_in_the_exported_list),
        cmocka_unit_test(right_and_up_are_positive_at_every_edge),
        cmocka_unit_test(a_slanting_bounce_on_the_floor_is_told_in_x_and_y),
        cmocka_unit_test(a_ball_that_leaves_a_ramp_upward_and_goes_on_to_the_right_has_two_positive_parts),
        cmocka_unit_test(a_last_bounce_says_why_its_e_is_not_the_sliders),
        cmocka_unit_test(a_vector_has_no_comma_but_the_one_between_its_parts),
        cmocka_unit_test(a_rough_floor_grips_or_slides),
        cmocka_unit_test(two_balls_that_meet_aslant_have_the_calculators_angle_and_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

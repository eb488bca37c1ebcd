/* Zoom and pan change the view, and nothing else. */
#include "fake_host.h"
#include "looks.h"

static const zoom_state *zoom_of(const test_rig *rig)
{
    return &rig->app->core.instruments.zoom;
}

static double scale_of(test_rig *rig)
{
    rig_run(rig, 0.02);
    return rig_point(rig, 1, 0).x - rig_point(rig, 0, 0).x;
}

static bool is_there(const test_rig *rig, const char *id)
{
    return ui_find(&rig->app->core.ui, id) != NULL;
}

static void turn_wheel(test_rig *rig, carom_vec2 at, float turn)
{
    rig_move(rig, MOUSE, at);
    rig_send(rig, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = turn}});
    rig_run(rig, 0.02);
}

static void assert_lies_at(const test_rig *rig, carom_vec2 place, carom_vec2 point)
{
    assert_vec2(rig_point(rig, place.x, place.y), point.x, point.y, 2);
}

static const char small_balls[] =
    SCENE("balls"
          : [ {"position" : [ 1.8, 1.3 ], "radius" : 0.05}, {"position" : [ 2.2, 1.3 ], "radius" : 0.05} ]);

TEST(the_buttons_and_the_keys_zoom_and_fit_and_no_button_moves)
{
    test_rig *rig = rig_open(two_still_balls);
    const double whole = scale_of(rig);
    const carom_vec2 plus = rig_target(rig, "zoom.in");
    assert_false(is_there(rig, "zoom.fit") || is_there(rig, "zoom.follow"));
    rig_tap(rig, "zoom.out");
    assert_string_equal(rig->app->core.news.message, "The whole box is in view.");
    for (int i = 0; i < 14; i++) {
        rig_tap(rig, "zoom.in");
    }
    assert_near(scale_of(rig), CAROM_MAX_ZOOM * whole, 1e-6);
    assert_vec2(rig_target(rig, "zoom.in"), plus.x, plus.y, 0);
    assert_true(view_shows_point(&rig->app->core.view, view_figure(&rig->app->core.view, 0).centre) ||
                view_shows_point(&rig->app->core.view, view_figure(&rig->app->core.view, 1).centre));
    rig_tap(rig, "zoom.fit");
    assert_near(scale_of(rig), whole, 1e-9);
    rig_type(rig, "+");
    rig_type(rig, "=");
    rig_type(rig, "-");
    assert_near(scale_of(rig), 1.6 * whole, 1e-9);
    const carom_vec2 before = rig_point(rig, 2, 1);
    rig_key(rig, SDLK_RIGHT, 0); /* with the focus on a zoom button */
    rig_run(rig, 0.02);
    assert_true(rig_point(rig, 2, 1).x < before.x - 20);
    assert_int_equal(looks_faults_at_sizes(rig, "zoomed"), 0);
    rig_type(rig, "0");
    assert_near(scale_of(rig), whole, 1e-9);
    rig_close(rig);
}

TEST(the_wheel_zooms_about_the_mouse_and_one_finger_pans_as_far_as_the_edge)
{
    test_rig *rig = rig_open(small_balls);
    const double whole = scale_of(rig);
    const carom_vec2 at = rig_point(rig, 2.3, 0.9);
    turn_wheel(rig, at, 4);
    turn_wheel(rig, at, 4);
    assert_near(scale_of(rig), pow(1.2, 8) * whole, 1e-6);
    assert_lies_at(rig, vec2(2.3, 0.9), at);
    const carom_vec2 to = vec2_add(at, vec2(-90, 40));
    rig_press(rig, 1, at);
    rig_glide(rig, 1, at, to, 0.1);
    rig_move(rig, 1, to);
    rig_run(rig, 0.02);
    assert_lies_at(rig, vec2(2.3, 0.9), to);
    rig_glide(rig, 1, to, vec2(9000, to.y), 0.1);
    assert_near(rig_point(rig, 0, 0).x, rig->app->core.layout.viewport.x + 2, 1e-6);
    rig_close(rig);
}

TEST(two_fingers_pinch_the_ground_but_drag_two_balls)
{
    test_rig *rig = rig_open(small_balls);
    const double whole = scale_of(rig);
    const carom_vec2 left = rig_point(rig, 1.8, 1);
    const carom_vec2 right = rig_point(rig, 2.2, 1);
    const carom_vec2 ends[] = {rig_point(rig, 1.6, 1), rig_point(rig, 2.4, 1)};
    rig_press(rig, 1, left);
    rig_press(rig, 2, right);
    rig_glide(rig, 1, left, ends[0], 0.1);
    rig_glide(rig, 2, right, ends[1], 0.1);
    rig_release(rig, 1, ends[0]);
    rig_release(rig, 2, ends[1]);
    assert_near(scale_of(rig), 2 * whole, 0.01 * whole);
    assert_lies_at(rig, vec2(1.8, 1), ends[0]);
    assert_lies_at(rig, vec2(2.2, 1), ends[1]);

    const double zoomed = scale_of(rig);
    rig_press(rig, 1, rig_point(rig, 1.8, 1.3));
    rig_press(rig, 2, rig_point(rig, 2.2, 1.3));
    rig_glide(rig, 1, rig_point(rig, 1.8, 1.3), rig_point(rig, 1.5, 1.2), 0.2);
    rig_glide(rig, 2, rig_point(rig, 2.2, 1.3), rig_point(rig, 2.5, 1.2), 0.2);
    rig_run(rig, 1);
    assert_near(scale_of(rig), zoomed, 0);
    assert_vec2(rig_ball(rig, 0).position, 1.5, 1.2, 0.01);
    assert_vec2(rig_ball(rig, 1).position, 2.5, 1.2, 0.01);
    rig_close(rig);
}

TEST(zooming_following_and_resizing_change_no_bit_of_the_motion)
{
    test_rig *rigs[] = {rig_open(NULL), rig_open(NULL)};
    rigs[1]->app->core.view.chosen = 2;
    for (int i = 0; i < 6; i++) {
        rig_type(rigs[1], i == 1 ? "f" : "+");
        rig_resize(rigs[1], 700 + 100 * i, 800, 1);
        rig_run(rigs[0], 0.25);
        rig_run(rigs[1], 0.25);
    }
    assert_true(zoom_of(rigs[1])->follows && zoom_of(rigs[1])->factor > 10);
    assert_same_balls(rigs[0], rigs[1]);
    assert_false(sandbox_can_undo(&rigs[1]->app->core.sandbox));
    rig_close(rigs[0]);
    rig_close(rigs[1]);
}

TEST(a_followed_ball_stays_in_the_middle_even_out_of_an_open_box)
{
    test_rig *rig = rig_open(SCENE("box"
                                   : {"edges" : "open"}, "balls"
                                   : [ {"position" : [ 3, 1 ], "velocity" : [ 5, 1 ]} ]));
    rig->app->core.view.chosen = 0;
    rig_run(rig, 0.02);
    rig_tap(rig, "zoom.follow");
    rig_run(rig, 2);
    const carom_vec2 place = app_ball(&rig->app->core, 0).position;
    assert_true(place.x > 12);
    assert_lies_at(rig, place, rect_centre(rig->app->core.layout.box));
    rig_tap(rig, "zoom.fit");
    assert_false(zoom_of(rig)->follows);
    rig_close(rig);
}

/* At 0.7672 m/s, it rises by v^2 / 2g = 3.00 cm. */
TEST(a_pendulums_rise_of_three_centimetres_is_seen_and_measured)
{
    test_rig *rig =
        rig_open(SCENE("gravity" : 9.81, "show"
                       : ["ruler"], "view"
                       : {"zoom" : 8, "centre" : [ 2.15, 0.5 ]}, "balls"
                       : [ {"position" : [ 2, 0.5 ], "velocity" : [ 0.7672, 0 ], "radius" : 0.02} ], "rods"
                       : [ {"ball" : 0, "pivot" : [ 2, 1.5 ]} ]));
    rig_run(rig, 0.5);
    playback_pause(&rig->app->core.playback, true);
    rig_run(rig, 0.02);
    const carom_vec2 top = view_figure(&rig->app->core.view, 0).centre;
    const carom_vec2 targets[] = {vec2(top.x, rig_point(rig, 2, 0.5).y), top};
    assert_true(targets[0].y - top.y > 40);
    for (size_t end = 0; end < 2; end++) {
        const carom_vec2 from = ruler_end(&rig->app->core.view, end);
        const carom_vec2 grip = rect_centre(ruler_grip(&rig->app->core.view, end));
        const carom_vec2 to = vec2_add(targets[end], vec2_sub(grip, from));
        rig_press(rig, 1, grip);
        rig_glide(rig, 1, grip, to, 0.1);
        rig_release(rig, 1, to);
    }
    rig_run(rig, 0.02);
    assert_int_equal(rig_reads(rig, "0.030 m at 90.0°") + rig_reads(rig, "0.0300 m at 90.0°"), 1);
    rig_close(rig);
}

static const char *saved(fake_host *host)
{
    rig_key(host->rig, SDLK_s, KMOD_CTRL);
    return fake_accept(host, "/scene.carom");
}

TEST(a_saved_scene_keeps_the_view_the_speed_and_the_ruler_and_else_has_no_view)
{
    fake_host *host = fake_open(small_balls, NULL);
    test_rig *rig = host->rig;
    assert_null(strstr(saved(host), "view"));
    turn_wheel(rig, rig_point(rig, 1.5, 1.2), 4);
    rig->app->core.playback.speed = 0.25;
    rig->app->core.instruments.ruler = (ruler_state){true, .ends = {{0.25, 0.5}, {0.5, 0.625}}};
    test_rig *again = rig_open(saved(host));
    rig_run(again, 0.02);
    assert_near(zoom_of(again)->factor, zoom_of(rig)->factor, 0);
    assert_vec2(zoom_of(again)->centre, zoom_of(rig)->centre.x, zoom_of(rig)->centre.y, 0);
    assert_near(again->app->core.playback.speed, 0.25, 0);
    assert_lies_at(again, vec2(2, 1.25), ruler_end(&again->app->core.view, RULER_END));
    rig_close(again);

    rig->app->core.view.chosen = 1;
    rig_type(rig, "f");
    again = rig_open(saved(host));
    assert_true(zoom_of(again)->follows);
    assert_int_equal(again->app->core.view.chosen, 1);
    rig_close(again);
    fake_close(host);
}

TEST(a_view_that_cannot_be_is_refused_by_its_key)
{
    static const char *const cases[][2] = {
        {SCENE("view"
               : {"zoom" : 0.5}),
         "view.zoom"},
        {SCENE("view"
               : {"follow" : 3}),
         "view.follow"},
        {SCENE("view"
               : {"speed" : 0}),
         "view.speed"},
        {SCENE("view"
               : {"ruler_to" : [ 1, 1 ]}),
         "ruler_from"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        carom_error error;
        assert_null(carom_scene_parse(cases[i][0], strlen(cases[i][0]), "scene", NULL, &error));
        assert_non_null(strstr(error.message, cases[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_buttons_and_the_keys_zoom_and_fit_and_no_button_moves),
        cmocka_unit_test(the_wheel_zooms_about_the_mouse_and_one_finger_pans_as_far_as_the_edge),
        cmocka_unit_test(two_fingers_pinch_the_ground_but_drag_two_balls),
        cmocka_unit_test(zooming_following_and_resizing_change_no_bit_of_the_motion),
        cmocka_unit_test(a_followed_ball_stays_in_the_middle_even_out_of_an_open_box),
        cmocka_unit_test(a_pendulums_rise_of_three_centimetres_is_seen_and_measured),
        cmocka_unit_test(a_saved_scene_keeps_the_view_the_speed_and_the_ruler_and_else_has_no_view),
        cmocka_unit_test(a_view_that_cannot_be_is_refused_by_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Things look like what they are, and still show where they collide. */
#include "looks.h"

#include "angles.h"
#include "canvas.h"
#include "contrast.h"
#include "recorder.h"
#include "svg.h"

static const char *const words[] = {"ball", "cart",   "puck",    "car", "block",  "steel",  "rubber", "clay",
                                    "wood", "tennis", "snooker", "cue", "cannon", "rocket", "dummy"};

static test_rig *open_paused(const char *scene)
{
    test_rig *rig = rig_open(scene);
    playback_pause(&rig->app->core.playback, true);
    rig_run(rig, 0.02);
    return rig;
}

static void paint(const test_rig *rig, draw_canvas *canvas)
{
    assert_true(canvas_paint(canvas, &rig->app->core.list, NULL));
}

static draw_colour pixel_at(const draw_canvas *canvas, carom_vec2 at)
{
    return canvas->pixels[(int)at.y * canvas->width + (int)at.x];
}

static carom_look look_of(const test_rig *rig, size_t index)
{
    const carom_ball_def ball = rig_ball(rig, index);
    return carom_ball_look(&ball);
}

static test_rig *open_one(const char *look, const char *show)
{
    char scene[256];
    snprintf(scene, sizeof scene,
             "{\"format\": 1, \"show\": [%s], \"balls\": [{\"look\": \"%s\", \"position\": [2, 1], "
             "\"radius\": 0.25, \"angle\": 25}]}",
             show, look);
    return open_paused(scene);
}

TEST(off_a_track_every_look_has_the_outline_of_its_disc_and_is_like_no_other)
{
    draw_canvas canvas = {0};
    uint64_t prints[CAROM_LOOKS] = {0};
    for (size_t i = 0; i / 2 < sizeof words / sizeof *words; i++) {
        test_rig *rig = open_one(words[i / 2], "");
        const ui_theme *theme = rig->app->core.ui.theme = i % 2 == 0 ? &theme_dark : &theme_light;
        rig_run(rig, 0.02);
        paint(rig, &canvas);
        const draw_colour ground = look_of(rig, 0) == CAROM_LOOK_SNOOKER || look_of(rig, 0) == CAROM_LOOK_CUE
                                       ? theme->baize
                                       : theme->well;
        const carom_vec2 centre = rig_point(rig, 2, 1);
        const double radius = rig_point(rig, 2.25, 1).x - centre.x;
        for (int degrees = 0; degrees < 360; degrees += 2) {
            const carom_vec2 way = vec2(cos(degrees * RADIANS_A_DEGREE), sin(degrees * RADIANS_A_DEGREE));
            assert_true(pixel_at(&canvas, vec2_add_scaled(centre, way, radius - 1)) != ground);
            assert_int_equal(pixel_at(&canvas, vec2_add_scaled(centre, way, radius + 1.5)), ground);
            prints[i / 2] =
                31 * prints[i / 2] + pixel_at(&canvas, vec2_add_scaled(centre, way, 0.7 * radius));
        }
        for (size_t other = 0; other < i / 2; other++) {
            assert_true(prints[other] != prints[i / 2]);
        }
        rig_close(rig);
    }
    canvas_free(&canvas);
}

/* Whether some row of pixels runs from one body to the other with no ground between, above the rail. */
static bool seem_to_touch(const test_rig *rig, double x)
{
    draw_canvas canvas = {0};
    paint(rig, &canvas);
    bool touch = false;
    for (int y = (int)rig_point(rig, x, 1.6).y; y < track_strip(&rig->app->core.view).y - 2; y++) {
        bool joined = true;
        for (int across = -2; across <= 2; across++) {
            joined &= pixel_at(&canvas, vec2(rig_point(rig, x, 1).x + across, y)) != theme_dark.well;
        }
        touch |= joined;
    }
    canvas_free(&canvas);
    return touch;
}

TEST(on_a_track_any_two_things_of_any_sizes_meet_just_when_their_discs_do)
{
    static const char *const kinds[] = {"cart", "car", "block", "ball"};
    static const double radii[] = {0.08, 0.4};
    for (size_t i = 0; i < 64; i++) {
        const double gap = i % 2 == 0 ? 0 : 0.015;
        const double radius = radii[i / 2 % 2];
        char scene[300];
        snprintf(scene, sizeof scene,
                 "{\"format\": 1, \"track\": true, \"show\": [], \"balls\": [{\"look\": \"%s\", "
                 "\"position\": [%g, 1], \"radius\": 0.1},"
                 " {\"look\": \"%s\", \"position\": [%g, 1], \"radius\": %g}]}",
                 kinds[i / 4 % 4], 1.9 - gap, kinds[i / 16], 2 + radius + gap, radius);
        test_rig *rig = open_paused(scene);
        assert_int_equal(seem_to_touch(rig, 2), gap == 0);
        rig_close(rig);
    }
}

TEST(a_name_stands_out_from_every_pixel_under_it)
{
    draw_canvas canvas = {0};
    for (size_t i = 0; i < CAROM_LOOK_CUE; i++) { /* The later looks have their names beside them. */
        test_rig *rig = open_one(words[i], "\"names\"");
        draw_list *list = &rig->app->core.list;
        draw_shape *name = list->shapes;
        while (name->kind != SHAPE_BOLD_TEXT || strcmp((char *)list->data + name->first, "A") != 0) {
            assert_true(++name < list->shapes + list->count);
        }
        const draw_rect ink = looks_ink(list, name);
        assert_true(rect_contains(rect_inset(ink, -2, -2), rig_point(rig, 2, 1)));
        list->count = (size_t)(name - list->shapes);
        paint(rig, &canvas);
        for (int y = 0; y <= ink.height; y++) {
            for (int x = 0; x <= ink.width; x++) {
                assert_true(contrast(name->colour, pixel_at(&canvas, vec2(ink.x + x, ink.y + y))) >= 4.5);
            }
        }
        rig_close(rig);
    }
    canvas_free(&canvas);
}

static size_t count_coloured(const draw_list *list, shape_kind kind, draw_colour colour)
{
    size_t count = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        count += shape->kind == kind && (shape->colour & 0xFFFFFF) == (colour & 0xFFFFFF);
    }
    return count;
}

static const char carts[] =
    SCENE("track"
          : true, "restitution" : 1, "balls"
          : [
              {"position" : [ 1, 1 ], "velocity" : [ 2, 0 ], "mass" : 3, "radius" : 0.25},
              {"position" : [ 2, 1 ], "radius" : 0.25}
          ]);

TEST(a_track_is_ruled_and_a_heavy_cart_carries_weights_by_which_it_can_be_taken)
{
    test_rig *rig = open_paused(carts);
    assert_int_equal(rig_reads(rig, "2.5"), 1);
    rig->app->core.instruments.zoom = (zoom_state){2.5, .centre = {1.2, 1.1}};
    rig_run(rig, 0.02);
    assert_int_equal(view_figure(&rig->app->core.view, 1).weights, 0);
    const ball_figure heavy = view_figure(&rig->app->core.view, 0);
    assert_int_equal(heavy.look, CAROM_LOOK_CART);
    assert_int_equal(heavy.weights, 2);
    assert_near(rect_bottom(figure_outline(&heavy)), track_strip(&rig->app->core.view).y, 1e-9);
    const carom_vec2 corner = vec2(heavy.centre.x - heavy.radius + 1, figure_outline(&heavy).y + 1);
    assert_true(vec2_length(vec2_sub(corner, heavy.centre)) > heavy.radius + UI_TOUCH / 2);
    rig_press(rig, 1, corner);
    rig_release(rig, 1, corner);
    assert_int_equal(rig->app->core.view.chosen, 0);
    rig_close(rig);
}

TEST(a_look_is_chosen_by_touch_and_outlasts_a_new_name_and_a_restart)
{
    test_rig *rig = rig_open(carts);
    rig_run(rig, 0.1);
    playback_pause(&rig->app->core.playback, true);
    rig->app->core.view.chosen = 1;
    rig_type(rig, "v");
    rig_tab_to(rig, "look.tennis");
    rig_run(rig, 0.5);
    rig_tap(rig, "look.tennis");
    assert_int_equal(look_of(rig, 1), CAROM_LOOK_TENNIS);
    assert_int_equal(look_of(rig, 0), CAROM_LOOK_USUAL);
    assert_true(
        sandbox_set_words(&rig->app->core.sandbox, (sandbox_edit){EDIT_WORDS, {THING_BALL, 1}}, "Tom", NULL));
    rig_type(rig, "r");
    assert_int_equal(look_of(rig, 1), CAROM_LOOK_TENNIS);
    assert_string_equal(carom_scene_ball_name(rig->app->core.sandbox.scene, 1).text, "Tom");
    assert_true(app_do(&rig->app->core, (sandbox_command){COMMAND_BALL_COUNT, .value = 4}));
    rig_run(rig, 0.1);
    assert_int_equal(look_of(rig, 3), CAROM_LOOK_TENNIS);
    assert_string_not_equal(carom_scene_ball_name(rig->app->core.sandbox.scene, 3).text, "Tom");
    rig_close(rig);
}

TEST(every_look_is_read_and_saved_and_another_word_is_refused)
{
    carom_error error;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        test_rig *rig = open_one(words[i], "");
        assert_int_equal(look_of(rig, 0), CAROM_LOOK_BALL + i);
        char *text = carom_scene_to_text(rig->app->core.sandbox.scene, &error);
        char wanted[32];
        snprintf(wanted, sizeof wanted, "\"look\": \"%s\"", words[i]);
        assert_non_null(strstr(text, wanted));
        free(text);
        rig_close(rig);
    }
    static const char wrong[] = SCENE("balls" : [ {"position" : [ 1, 1 ], "look" : "trolley"} ]);
    assert_null(carom_scene_parse(wrong, strlen(wrong), "scene", NULL, &error));
    assert_non_null(strstr(error.message, "balls[0].look"));
    assert_non_null(strstr(error.message, "cart"));
}

static bool flashes_at(test_rig *rig, double time)
{
    playback_seek(&rig->app->core.playback, &rig->app->core.sandbox, time);
    rig_run(rig, 0.2);
    return count_coloured(&rig->app->core.list, SHAPE_TRIANGLE, theme_dark.flash) > 0;
}

/* The carts meet at 0.25 s. */
TEST(a_hard_impact_flashes_briefly_in_play_after_a_rewind_and_in_a_picture)
{
    test_rig *rig = rig_open(carts);
    rig_run(rig, 0.3);
    assert_true(count_coloured(&rig->app->core.list, SHAPE_TRIANGLE, theme_dark.flash) > 0);
    rig_run(rig, 0.6);
    assert_false(flashes_at(rig, 0.24));
    assert_false(flashes_at(rig, 0.6));
    assert_true(flashes_at(rig, 0.3));

    const recorder_plan plan = {{400, 250, 0.5}, .seconds = 0.3};
    view_recorder *recorder = recorder_begin(offscreen_open(rig->app->core.sandbox.start, NULL),
                                             rig->app->core.list.face, plan, NULL);
    while (!recorder_is_over(recorder)) {
        recorder_advance(recorder);
    }
    assert_true(count_coloured(&recorder->list, SHAPE_TRIANGLE, theme_dark.flash) > 0);
    text_buffer svg = {0};
    assert_true(svg_write(&recorder->list, "", &svg, NULL));
    assert_non_null(strstr(svg.text, "stop-color=\"#e69f00\""));
    free(svg.text);
    recorder_end(recorder);
    rig_close(rig);
}

TEST(the_inspector_names_each_carts_arrow_and_draws_no_tangent)
{
    test_rig *rig = open_paused(carts);
    rig_type(rig, "n");
    rig_run(rig, 0.5);
    assert_int_equal(rig_reads(rig, "A: +1.00 m/s"), 1);
    assert_int_equal(rig_reads(rig, "B: +3.00 m/s"), 1);
    assert_int_equal(rig_reads(rig, "tangent"), 0);
    rig_close(rig);
}

TEST(a_push_is_captioned_clear_of_the_rails_numbers)
{
    test_rig *rig = open_paused(SCENE("track"
                                      : true, "balls"
                                      : [ {"position" : [ 1.25, 1 ], "radius" : 0.1} ], "pushes"
                                      : [ {"ball" : 0, "force" : [ 2, 0 ], "duration" : 2} ]));
    assert_int_equal(rig_reads(rig, "2 N "), 1);
    assert_int_equal(looks_faults_at_sizes(rig, "a push"), 0);
    rig_close(rig);
}

TEST(on_a_phone_both_carts_of_a_lesson_keep_their_speeds)
{
    static const char *const lessons[] = {"burst", "equal-masses", "light-on-heavy", "sticking-carts", "pi"};
    test_rig *rig = open_paused(NULL);
    rig_resize(rig, 390, 750, 1);
    for (size_t i = 0; i < sizeof lessons / sizeof *lessons; i++) {
        carom_scene *lesson = carom_scene_open_built_in(lessons[i], NULL);
        assert_true(shell_open_scene(&rig->app->core, lesson, NULL));
        carom_scene_destroy(lesson);
        rig_run(rig, 0.02);
        assert_int_equal(rig->app->core.instruments.labels.count, 2);
    }
    rig_close(rig);
}

TEST(a_gentle_nudge_does_not_flash)
{
    test_rig *rig = rig_open(SCENE("track"
                                   : true, "balls"
                                   : [
                                       {"position" : [ 1, 1 ], "velocity" : [ 1.1, 0 ]},
                                       {"position" : [ 1.22, 1 ], "velocity" : [ 1, 0 ]}
                                   ]));
    rig_run(rig, 0.3);
    assert_int_equal(carom_world_ledger(rig_world(rig)).impacts, 1);
    assert_false(flashes_at(rig, 0.22));
    rig_close(rig);
}

TEST(in_a_box_of_a_hundred_metres_every_ball_has_a_name_that_can_be_read)
{
    test_rig *rig = open_paused(SCENE("box"
                                      : {"width" : 100, "height" : 50}, "show"
                                      : [ "names", "values" ], "swarm"
                                      : {"count" : 8, "radius" : 0.1}));
    assert_int_equal(rig->app->core.instruments.labels.count, 8);
    assert_int_equal(looks_faults(rig, "100 m"), 0);
    rig->app->core.view.show = CAROM_SHOW_NAMES;
    rig_run(rig, 0.02);
    assert_int_equal(rig->app->core.instruments.labels.count, 8);
    rig_close(rig);
}

TEST(a_caption_lies_over_a_ball_that_passes)
{
    test_rig *rig = open_paused(SCENE("show"
                                      : ["impact_counter"], "balls"
                                      : [ {"position" : [ 0.3, 1.7 ], "radius" : 0.3} ]));
    const draw_list *list = &rig->app->core.list;
    const draw_shape *ball = NULL;
    const draw_shape *caption = NULL;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        ball = ball == NULL && shape->kind == SHAPE_SOLID ? shape : ball;
        caption = shape->kind == SHAPE_TEXT && strcmp((char *)list->data + shape->first, "impacts") == 0
                      ? shape
                      : caption;
    }
    assert_true(ball != NULL && caption > ball &&
                !pixel_box_is_empty(pixel_box_meet(ball->bounds, caption->bounds)));
    rig_close(rig);
}

TEST(a_label_keeps_to_the_side_of_its_arrow_that_is_away_from_anothers)
{
    test_rig *rig = open_paused(NULL);
    label_placer placer = {.list = &rig->app->core.list, .within = {0, 0, 600, 400}, .owner = 1};
    labels_avoid_arrow(&placer, vec2(100, 168), vec2(400, 168), 3);
    placer.owner = 2;
    labels_avoid_arrow(&placer, vec2(150, 200), vec2(350, 200), 3);
    labels_put(&placer, vec2(150, 200), vec2(350, 200), 0.5, "1 m/s", (text_style){.size = 15});
    assert_true(placer.labels[0].y > 200);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(off_a_track_every_look_has_the_outline_of_its_disc_and_is_like_no_other),
        cmocka_unit_test(on_a_track_any_two_things_of_any_sizes_meet_just_when_their_discs_do),
        cmocka_unit_test(a_name_stands_out_from_every_pixel_under_it),
        cmocka_unit_test(a_track_is_ruled_and_a_heavy_cart_carries_weights_by_which_it_can_be_taken),
        cmocka_unit_test(a_look_is_chosen_by_touch_and_outlasts_a_new_name_and_a_restart),
        cmocka_unit_test(every_look_is_read_and_saved_and_another_word_is_refused),
        cmocka_unit_test(a_hard_impact_flashes_briefly_in_play_after_a_rewind_and_in_a_picture),
        cmocka_unit_test(the_inspector_names_each_carts_arrow_and_draws_no_tangent),
        cmocka_unit_test(a_push_is_captioned_clear_of_the_rails_numbers),
        cmocka_unit_test(on_a_phone_both_carts_of_a_lesson_keep_their_speeds),
        cmocka_unit_test(a_gentle_nudge_does_not_flash),
        cmocka_unit_test(in_a_box_of_a_hundred_metres_every_ball_has_a_name_that_can_be_read),
        cmocka_unit_test(a_caption_lies_over_a_ball_that_passes),
        cmocka_unit_test(a_label_keeps_to_the_side_of_its_arrow_that_is_away_from_anothers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "looks.h"
#include "shades.h"

#include "app.h"
#include "lessons/course.h"

/* 2 kg at 3 m/s meets 1 kg at rest, elastically, at t = 0.3 s. They leave at 1 and 4 m/s, and the centre of
 * mass keeps its 2 m/s. */
static const char carts[] = "{\"format\": 1, \"box\": {\"edges\": \"open\"}, \"balls\": [{\"position\": "
                            "[0.5, 1], \"velocity\": [3, 0], "
                            "\"mass\": 2}, {\"position\": [1.6, 1]}]}";

static test_rig *open_showing(const char *scene, carom_instruments show)
{
    test_rig *rig = rig_open(scene);
    rig->app->core.view.show = show;
    app_frame(rig->app, 0);
    return rig;
}

static bool is_on_stage(const test_rig *rig, const draw_shape *shape)
{
    return rect_contains(rect_inset(rig->app->core.layout.viewport, -8, -8), shape->at[0]);
}

/* The tips of the arrows of one colour. Returns how many there are. */
static size_t find_tips(const test_rig *rig, draw_colour colour, carom_vec2 *tips, size_t most)
{
    const draw_list *list = &rig->app->core.list;
    size_t count = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count && count < most;
         shape++) {
        if (shape->kind == SHAPE_TRIANGLE && shape->colour == colour && is_on_stage(rig, shape)) {
            tips[count++] = shape->at[0];
        }
    }
    return count;
}

/* The centres of a ball's trail dots, the latest first. */
static size_t find_dots(const test_rig *rig, draw_colour colour, carom_vec2 *dots, size_t most)
{
    const draw_list *list = &rig->app->core.list;
    size_t count = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count && count < most;
         shape++) {
        if (shape->kind == SHAPE_BOX && shape->radius < 3.5 && shape->colour != colour &&
            (shape->colour & 0xFFFFFF) == (colour & 0xFFFFFF)) {
            dots[count++] = vec2_scale(vec2_add(shape->at[0], shape->at[1]), 0.5);
        }
    }
    return count;
}

static carom_vec2 shown_at(const test_rig *rig, size_t ball)
{
    return camera_point(&rig->app->core.view.camera, app_ball(&rig->app->core, ball).position);
}

TEST(momentum_arrows_add_up_to_the_same_length_after_an_impact)
{
    test_rig *rig = open_showing(carts, CAROM_SHOW_MOMENTUM);
    const double rim = 0.1 * rig->app->core.view.camera.scale;
    carom_vec2 tips[3] = {0};
    assert_int_equal(find_tips(rig, theme_dark.momentum, tips, 3), 1);
    const double before = tips[0].x - shown_at(rig, 0).x - rim;
    rig_run(rig, 0.5);
    assert_int_equal(find_tips(rig, theme_dark.momentum, tips, 3), 2);
    assert_near(tips[0].x - shown_at(rig, 0).x - rim, before * 2 / 6, 1e-6);
    assert_near(tips[1].x - shown_at(rig, 1).x - rim, before * 4 / 6, 1e-6);
    rig_close(rig);
}

TEST(values_and_the_counter_give_the_textbook_numbers)
{
    test_rig *rig = open_showing(carts, CAROM_SHOW_MOMENTUM | CAROM_SHOW_VALUES | CAROM_SHOW_IMPACT_COUNTER);
    assert_int_equal(rig_reads(rig, "+6.00 kg·m/s"), 1);
    rig_run(rig, 0.5);
    assert_int_equal(
        rig_reads(rig, "+1.00 m/s") + rig_reads(rig, "+4.00 m/s") + rig_reads(rig, "+2.00 kg·m/s"), 3);
    assert_int_equal(rig_reads(rig, "impacts"), 0);
    rig_close(rig);
}

TEST(at_the_instant_of_a_glancing_impact_values_give_speeds_and_directions)
{
    /* The centres are a radius out of line, so the line of centres is at 30 degrees. */
    test_rig *rig = open_showing("{\"format\": 1, \"balls\": [{\"position\": [1, 1], \"velocity\": [1, 0]}, "
                                 "{\"position\": [1.5, 1.1]}]}",
                                 CAROM_SHOW_VALUES);
    rig_run(rig, 1);
    rig_tap(rig, "inspector.earlier");
    rig_run(rig, 0.2);
    rig_tap(rig, "panel.back");
    assert_int_equal(rig_reads(rig, "0.50 m/s at −60°") + rig_reads(rig, "0.87 m/s at 30°"), 2);
    rig_close(rig);
}

TEST(values_keep_off_the_heads_of_arrows)
{
    test_rig *rig = rig_open(NULL);
    course_open(&rig->app->core, "glancing");
    rig_tap(rig, "time.next");
    rig_run(rig, 0.5);
    rig_tap(rig, "panel.back");
    rig_run(rig, 0.1);
    const label_placer *placer = &rig->app->core.instruments.placer;
    assert_int_equal(rig_reads(rig, "0.80 m/s at 37°"), 1);
    assert_int_equal(placer->count, 2);
    for (size_t i = 0; i < placer->count; i++) {
        const carom_vec2 head = placer->obstacles[i].to;
        assert_true(labels_leave_free(placer, (draw_rect){head.x - 1, head.y - 1, 2, 2}));
    }
    rig_close(rig);
}

TEST(drawing_changes_nothing_and_gives_the_same_picture_again)
{
    test_rig *rig = open_showing(NULL, VIEW_USUAL_SHOW | CAROM_SHOW_VALUES | CAROM_SHOW_RULER);
    rig_run(rig, 0.5);
    app_core *core = &rig->app->core;
    static instruments_state before;
    memcpy(&before, &core->instruments, sizeof before);
    assert_true(before.labels.count > 0);
    const size_t first = core->list.count;
    viewport_draw(&core->view);
    const size_t count = core->list.count - first;
    viewport_draw(&core->view);
    assert_int_equal(core->list.count, first + 2 * count);
    for (const draw_shape *shape = core->list.shapes + first; shape < core->list.shapes + first + count;
         shape++) {
        assert_memory_equal(shape->at, shape[count].at, sizeof shape->at);
    }
    assert_memory_equal(&before, &core->instruments, sizeof before);
    rig_close(rig);
}

TEST(a_short_line_of_a_label_shades_no_ball_beside_it)
{
    test_rig *rig = rig_open(SCENE("show"
                                   : ["values"], "balls"
                                   : [ {"position" : [ 2, 1 ], "velocity" : [ 0.1, 0.1 ]} ]));
    rig_run(rig, 0.1);
    const draw_rect label = rig->app->core.instruments.labels.placed[0].rect;
    const draw_list *list = &rig->app->core.list;
    size_t at_corner = 0;
    size_t at_middle = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        const carom_vec2 size = vec2_sub(shape->at[1], shape->at[0]);
        const draw_rect ground = {shape->at[0].x, shape->at[0].y, size.x, size.y};
        if (shape->kind == SHAPE_BOX && looks_encloses(rect_inset(label, -1, -1), ground)) {
            at_corner += rect_contains(ground, vec2(label.x + 8, label.y + 8));
            at_middle += rect_contains(ground, vec2(rect_centre(label).x, label.y + 8));
        }
    }
    assert_int_equal(at_corner, 0);
    assert_int_equal(at_middle, 1);
    rig_close(rig);
}

TEST(the_centre_of_mass_is_marked_at_the_weighted_mean)
{
    test_rig *rig = open_showing(carts, CAROM_SHOW_CENTRE_OF_MASS);
    rig_run(rig, 0.6);
    assert_int_equal(looks_colour_at(rig, (2 * 0.5 + 1.6) / 3 + 2 * 0.6, 1), theme_dark.warning);
    rig_close(rig);
}

TEST(from_the_centre_of_mass_an_elastic_impact_reverses_both_velocities)
{
    test_rig *rig =
        open_showing(carts, CAROM_SHOW_CENTRE_OF_MASS_FRAME | CAROM_SHOW_VALUES | CAROM_SHOW_TRAILS);
    assert_int_equal(rig_reads(rig, "Seen from the centre of mass") + rig_reads(rig, "moves at 2.00 m/s"), 2);
    assert_int_equal(rig_reads(rig, "+1.00 m/s") + rig_reads(rig, "−2.00 m/s"), 2);
    const carom_vec2 start = shown_at(rig, 1);
    rig_run(rig, 0.6);
    assert_int_equal(rig_reads(rig, "−1.00 m/s") + rig_reads(rig, "+2.00 m/s"), 2);
    assert_vec2(shown_at(rig, 1), start.x, start.y, 1e-6);
    /* In this frame B came from the right, and never passed the place of the impact. */
    carom_vec2 dots[100];
    const size_t count = find_dots(rig, theme_dark.kinds[1], dots, 100);
    assert_true(count > 10);
    for (size_t i = 0; i < count; i++) {
        assert_between(dots[i].x, rig_point(rig, 2 + 0.2 * 2 / 3, 1).x - 1e-6, start.x + 1e-6);
    }
    rig_close(rig);
}

TEST(a_ball_that_is_dragged_in_the_moving_frame_stays_under_the_finger)
{
    test_rig *rig = open_showing(carts, CAROM_SHOW_CENTRE_OF_MASS_FRAME);
    rig_key(rig, SDLK_SPACE, 0);
    const carom_vec2 from = shown_at(rig, 1);
    const carom_vec2 to = vec2(from.x + 100, from.y - 80);
    rig_press(rig, 0, from);
    rig_glide(rig, 0, from, to, 0.3);
    rig_run(rig, 0.5);
    assert_vec2(shown_at(rig, 1), to.x, to.y, 0.5);
    assert_int_equal(rig_reads(rig, "while you drag"), 1);
    rig_release(rig, 0, to);
    rig_run(rig, 0.1);
    assert_near((2 * shown_at(rig, 0).x + shown_at(rig, 1).x) / 3, rect_centre(rig->app->core.layout.box).x,
                1e-6);
    rig_close(rig);
}

TEST(values_keep_off_the_caption_of_a_burst)
{
    test_rig *rig = open_showing("{\"format\": 1, \"balls\": [{\"position\": [1.9, 1]}, {\"position\": [2.1, "
                                 "1]}], \"bursts\": [{\"time\": 1, \"balls\": [0, 1], \"energy\": 2}]}",
                                 CAROM_SHOW_VALUES);
    assert_int_equal(rig_reads(rig, "2 J, fires at"), 1);
    assert_int_equal(looks_faults(rig, "a burst"), 0);
    rig_close(rig);
}

TEST(the_inspector_tells_an_impact_of_two_balls_in_the_moving_frame)
{
    test_rig *rig = open_showing(carts, CAROM_SHOW_CENTRE_OF_MASS_FRAME);
    rig_run(rig, 0.5);
    rig_tap(rig, "inspector.earlier");
    rig_run(rig, 0.2);
    assert_int_equal(rig->app->core.page, PAGE_INSPECTOR);
    assert_int_equal(rig_reads(rig, "Seen from the centre of mass"), 1);
    assert_true(rig_reads(rig, "−2.000") > 0);
    rig_close(rig);
}

TEST(in_the_moving_frame_a_lone_ball_stands_still_as_it_wraps_round)
{
    test_rig *rig =
        open_showing("{\"format\": 1, \"box\": {\"edges\": \"wrap\"}, \"balls\": [{\"position\": [3, 1], "
                     "\"velocity\": [3, 2], \"radius\": 0.3}]}",
                     CAROM_SHOW_CENTRE_OF_MASS_FRAME);
    for (int look = 0; look < 8; look++) {
        rig_run(rig, 0.15);
        assert_true(is_shade_of(looks_colour_at(rig, 1.8, 1.1), theme_dark.kinds[0]));
        assert_true(is_shade_of(looks_colour_at(rig, 2.2, 0.9), theme_dark.kinds[0]));
    }
    rig_close(rig);
}

TEST(trails_follow_a_bounce_exactly_and_a_rewind_takes_back_only_their_future)
{
    test_rig *rig = open_showing(
        "{\"format\": 1, \"balls\": [{\"position\": [0.5, 1.1], \"velocity\": [1, -1]}]}", CAROM_SHOW_TRAILS);
    rig->frame_time = 0.05;
    rig_run(rig, 2);
    carom_vec2 dots[100];
    const size_t before = find_dots(rig, theme_dark.kinds[0], dots, 100);
    playback_pause(&rig->app->core.playback, true);
    playback_seek(&rig->app->core.playback, &rig->app->core.sandbox, 1.5);
    rig_run(rig, 0.5);
    const size_t count = find_dots(rig, theme_dark.kinds[0], dots, 100);
    assert_near((double)count, 0.75 * (double)before, 1.5);
    for (size_t i = 0; i < count; i++) {
        const carom_vec2 at = camera_position(&rig->app->core.view.camera, dots[i]);
        assert_between(at.x, 0.5 - 1e-9, 2 + 1e-9);
        assert_near(at.y, 0.1 + fabs(at.x - 1.5), 1e-6);
    }
    rig_close(rig);
}

TEST(in_a_crowd_only_the_chosen_ball_has_values_and_a_path)
{
    test_rig *rig =
        open_showing("{\"format\": 1, \"swarm\": {\"count\": 200}}", CAROM_SHOW_VALUES | CAROM_SHOW_TRAILS);
    rig_run(rig, 0.2);
    const size_t gravity = rig_reads(rig, " m/s²");
    assert_int_equal(rig_reads(rig, " m/s"), gravity);
    assert_int_equal(rig->app->core.instruments.path.count, 0);
    rig->app->core.view.chosen = 7;
    rig_run(rig, 1);
    assert_int_equal(rig_reads(rig, " m/s"), gravity + 2); /* by the ball, and under the box */
    assert_between((double)rig->app->core.instruments.path.count, 10, 60);
    rig_close(rig);
}

TEST(labels_never_pile_up_however_the_balls_move)
{
    test_rig *rig = open_showing(NULL, VIEW_USUAL_SHOW | CAROM_SHOW_VALUES | CAROM_SHOW_MOMENTUM |
                                           CAROM_SHOW_IMPACT_COUNTER | CAROM_SHOW_CENTRE_OF_MASS);
    for (int look = 0; look < 30; look++) {
        rig_run(rig, 0.1);
        const instruments_state *shown = &rig->app->core.instruments;
        assert_between((double)rig_reads(rig, " kg·m/s") - 1, 9, 13); /* less the meter's */
        for (size_t i = 3; i < shown->placer.label_count;
             i++) { /* after the counter's two and the centre's */
            for (size_t j = 0; j < i; j++) {
                assert_false(looks_overlap(shown->placer.labels[i], shown->placer.labels[j]));
            }
        }
    }
    rig_close(rig);
}

TEST(an_arrow_that_would_leave_the_stage_keeps_a_double_head_on_it)
{
    test_rig *rig = open_showing(
        "{\"format\": 1, \"balls\": [{\"position\": [2, 1.88], \"velocity\": [0, 5]}]}", CAROM_SHOW_VELOCITY);
    carom_vec2 tips[3] = {0};
    assert_int_equal(find_tips(rig, theme_dark.text, tips, 3), 2);
    assert_between(tips[0].y, rig->app->core.layout.viewport.y - 8, rig->app->core.layout.box.y);
    rig_close(rig);
}

static void drag(test_rig *rig, const char *grip, carom_vec2 to)
{
    const carom_vec2 from = rig_target(rig, grip);
    rig_press(rig, 0, from);
    rig_glide(rig, 0, from, to, 0.1);
    rig_release(rig, 0, to);
    app_frame(rig->app, 0);
}

TEST(the_ruler_snaps_to_centres_and_reads_a_three_four_five_triangle)
{
    test_rig *rig =
        open_showing("{\"format\": 1, \"balls\": [{\"position\": [1, 0.8]}, {\"position\": [2.2, 1.7]}]}",
                     CAROM_SHOW_RULER);
    drag(rig, "ruler.start", rig_point(rig, 1.02, 0.8));
    drag(rig, "ruler.end", rig_point(rig, 2.2, 1.68));
    assert_int_equal(rig_reads(rig, "1.500 m at 36.9°"), 1);
    assert_vec2(rig_ball(rig, 1).position, 2.2, 1.7, 0);
    drag(rig, "ruler.middle", vec2(5000, 5000));
    assert_int_equal(rig_reads(rig, "1.500 m at 36.9°"), 1);
    rig->app->core.ui.focus = "ruler.end";
    for (int presses = 0; presses < 18; presses++) {
        rig_key(rig, SDLK_DOWN, KMOD_LSHIFT);
    }
    app_frame(rig->app, 0);
    assert_int_equal(rig_reads(rig, "1.200 m at 0.0°"), 1);
    rig_close(rig);
}

TEST(every_instrument_has_a_switch_under_measure)
{
    test_rig *rig = open_showing(two_still_balls, 0);
    rig_resize(rig, 1280, 1000, 1);
    rig_tap(rig, "measure.show");
    for (int tab = 0; tab < 2; tab++) {
        const ui_context shown = rig->app->core.ui;
        for (const ui_target *target = shown.targets; target < shown.targets + shown.target_count; target++) {
            rig->app->core.page_scroll.offset = 0; /* A new plot is scrolled into view. */
            if (strncmp(target->id, "show.", 5) == 0 && !rig_widget(rig, target->id).on) {
                rig_tap(rig, target->id);
            }
        }
        rig_tap(rig, "measure.plots");
    }
    assert_int_equal(rig->app->core.view.show, CAROM_SHOW_ALL);
    rig_close(rig);
}

TEST(a_jump_in_time_invents_no_bounce_for_a_ball_that_rests_or_hangs_or_rolls)
{
    /* The second ball drops for 0.5 s. The first stays at one height meanwhile. */
    static const char *const scenes[] = {
        SCENE("gravity" : 10, "balls"
              : [ {"position" : [ 1, 0.1 ]}, {"position" : [ 3, 1.35 ]} ]),
        SCENE("gravity" : 10, "balls"
              : [ {"position" : [ 1, 0.1 ], "velocity" : [ 1, 0 ]}, {"position" : [ 3, 1.35 ]} ]),
        SCENE("gravity" : 10, "balls"
              : [ {"position" : [ 1, 1 ]}, {"position" : [ 3, 1.35 ]} ], "rods"
              : [ {"ball" : 0, "pivot" : [ 1, 1.8 ]} ])};
    for (size_t scene = 0; scene < sizeof scenes / sizeof *scenes; scene++) {
        test_rig *rig = open_showing(scenes[scene], CAROM_SHOW_TRAILS);
        rig_type(rig, "n");
        rig_run(rig, 0.2);
        assert_near(playback_time(&rig->app->core.playback, &rig->app->core.sandbox), 0.5, 1e-9);
        carom_vec2 dots[100];
        assert_true(find_dots(rig, theme_dark.kinds[1], dots, 100) > 5);
        const size_t count = find_dots(rig, theme_dark.kinds[0], dots, 100);
        for (size_t i = 0; i < count; i++) {
            assert_near(dots[i].y, shown_at(rig, 0).y, 0.5);
        }
        rig_close(rig);
    }
}

TEST(after_a_long_jump_in_either_direction_the_trail_is_there)
{
    /* The ball goes up and down a line at 1 m/s between y = 0.1 and 1.9, and drifts to the right. */
    test_rig *rig = open_showing(SCENE("balls"
                                       : [ {"position" : [ 0.2, 0.1 ], "velocity" : [ 0.05, 1 ]} ]),
                                 CAROM_SHOW_TRAILS);
    rig->frame_time = 0.1;
    rig_run(rig, 60);
    carom_vec2 dots[100];
    const size_t usual = find_dots(rig, theme_dark.kinds[0], dots, 100);
    const double times[] = {20, 55};
    for (size_t jump = 0; jump < 2; jump++) {
        playback_seek(&rig->app->core.playback, &rig->app->core.sandbox, times[jump]);
        rig_run(rig, 0.2);
        const size_t count = find_dots(rig, theme_dark.kinds[0], dots, 100);
        assert_true(usual > 50 && count + 5 >= usual);
        for (size_t i = 0; i < count; i++) {
            const carom_vec2 at = camera_position(&rig->app->core.view.camera, dots[i]);
            const double time = (at.x - 0.2) / 0.05;
            assert_between(time, 0, times[jump] + 1e-6);
            assert_near(at.y, 0.1 + fabs(remainder(time, 3.6)), 3 / rig->app->core.view.camera.scale);
        }
    }
    rig_close(rig);
}

static size_t arrows_in_key(const test_rig *rig)
{
    const draw_list *list = &rig->app->core.list;
    size_t arrows = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        arrows += shape->kind == SHAPE_TRIANGLE && rect_contains(rig->app->core.layout.status, shape->at[0]);
    }
    return arrows;
}

TEST(in_a_small_window_a_chosen_ball_leaves_room_for_the_arrows_scales)
{
    static const char scene[] = SCENE(
        "balls"
        : [ {"position" : [ 1, 1 ], "velocity" : [ -1.5, -2 ], "mass" : 2.5}, {"position" : [ 3, 1 ]} ]);
    const carom_instruments others = CAROM_SHOW_VELOCITY | CAROM_SHOW_GRID | CAROM_SHOW_CENTRE_OF_MASS;
    for (size_t kinds = 1; kinds <= 2; kinds++) {
        test_rig *rig = open_showing(scene, kinds == 1 ? others : others | CAROM_SHOW_MOMENTUM);
        playback_pause(&rig->app->core.playback, true);
        rig_resize(rig, 800, 600, 1);
        rig_key(rig, SDLK_RETURN, 0);
        rig_run(rig, 0.1);
        assert_int_equal(rig_reads(rig, "v = (−1.50, −2.00) m/s"), 1);
        assert_int_equal(arrows_in_key(rig), kinds);
        assert_int_equal(looks_faults(rig, "a chosen ball"), 0);
        rig_close(rig);
    }
}

TEST(in_a_small_window_a_height_can_be_read_off_beside_the_arrows_scale)
{
    static const char scene[] =
        SCENE("gravity" : 9.81, "balls"
              : [ {"name" : "the block", "position" : [ 1, 0.804 ], "radius" : 0.1, "mass" : 0.98} ]);
    test_rig *rig = open_showing(scene, CAROM_SHOW_MOMENTUM);
    playback_pause(&rig->app->core.playback, true);
    rig_resize(rig, 844, 390, 1);
    rig_key(rig, SDLK_RETURN, 0);
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "height 0.704 m"), 1);
    assert_int_equal(arrows_in_key(rig), 1);
    rig_close(rig);
}

TEST(the_key_to_the_arrows_is_in_sight_while_a_new_ball_is_aimed)
{
    test_rig *rig = open_showing(two_still_balls, CAROM_SHOW_VELOCITY);
    rig_resize(rig, 1200, 720, 1);
    rig_tap(rig, "tool.add");
    rig_run(rig, 0.1);
    assert_true(rig_reads(rig, "Tap to add a ball") > 0);
    rig_press(rig, 1, rig_point(rig, 2, 0.5));
    rig_glide(rig, 1, rig_point(rig, 2, 0.5), rig_point(rig, 2.5, 0.5), 0.2);
    rig_release(rig, 1, rig_point(rig, 2.5, 0.5));
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "C:  m = 1 kg"), 1);
    assert_int_equal(arrows_in_key(rig), 1);
    rig_close(rig);
}

TEST(the_key_has_both_masses_or_neither)
{
    test_rig *rig = rig_open(NULL);
    size_t shown = 0;
    rig->app->core.view.chosen = 0;
    for (int width = 700; width < 1500; width += 10) {
        rig_resize(rig, width, 400, 1);
        app_frame(rig->app, 0);
        const size_t heavy = rig_reads(rig, "3 kg") - rig_reads(rig, "m = 3 kg");
        assert_int_equal(heavy, rig_reads(rig, "1 kg"));
        shown += heavy;
    }
    assert_in_range(shown, 1, 79);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(momentum_arrows_add_up_to_the_same_length_after_an_impact),
        cmocka_unit_test(values_and_the_counter_give_the_textbook_numbers),
        cmocka_unit_test(at_the_instant_of_a_glancing_impact_values_give_speeds_and_directions),
        cmocka_unit_test(values_keep_off_the_heads_of_arrows),
        cmocka_unit_test(drawing_changes_nothing_and_gives_the_same_picture_again),
        cmocka_unit_test(a_short_line_of_a_label_shades_no_ball_beside_it),
        cmocka_unit_test(the_centre_of_mass_is_marked_at_the_weighted_mean),
        cmocka_unit_test(from_the_centre_of_mass_an_elastic_impact_reverses_both_velocities),
        cmocka_unit_test(a_ball_that_is_dragged_in_the_moving_frame_stays_under_the_finger),
        cmocka_unit_test(values_keep_off_the_caption_of_a_burst),
        cmocka_unit_test(the_inspector_tells_an_impact_of_two_balls_in_the_moving_frame),
        cmocka_unit_test(in_the_moving_frame_a_lone_ball_stands_still_as_it_wraps_round),
        cmocka_unit_test(trails_follow_a_bounce_exactly_and_a_rewind_takes_back_only_their_future),
        cmocka_unit_test(in_a_crowd_only_the_chosen_ball_has_values_and_a_path),
        cmocka_unit_test(labels_never_pile_up_however_the_balls_move),
        cmocka_unit_test(an_arrow_that_would_leave_the_stage_keeps_a_double_head_on_it),
        cmocka_unit_test(the_ruler_snaps_to_centres_and_reads_a_three_four_five_triangle),
        cmocka_unit_test(every_instrument_has_a_switch_under_measure),
        cmocka_unit_test(a_jump_in_time_invents_no_bounce_for_a_ball_that_rests_or_hangs_or_rolls),
        cmocka_unit_test(after_a_long_jump_in_either_direction_the_trail_is_there),
        cmocka_unit_test(in_a_small_window_a_chosen_ball_leaves_room_for_the_arrows_scales),
        cmocka_unit_test(in_a_small_window_a_height_can_be_read_off_beside_the_arrows_scale),
        cmocka_unit_test(the_key_to_the_arrows_is_in_sight_while_a_new_ball_is_aimed),
        cmocka_unit_test(the_key_has_both_masses_or_neither),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

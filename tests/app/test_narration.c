/* The scene, its impacts and its plots in words, and the sound of an impact. */
#include "rig.h"
#include "speaker.h"

#include <string.h>

static const char head_on[] =
    SCENE("gravity" : 0, "restitution" : 0.5, "box"
          : {"width" : 40, "height" : 2}, "balls"
          : [
              {"name" : "A", "position" : [ 1, 1 ], "velocity" : [ 2, 0 ], "mass" : 1, "radius" : 0.25},
              {"name" : "B", "position" : [ 2.5, 1 ], "mass" : 1, "radius" : 0.25}
          ]);

static const char *said(const test_rig *rig)
{
    return rig_widget(rig, "narration.news").label;
}

static void assert_holds(const char *text, const char *words)
{
    if (strstr(text, words) == NULL) {
        assert_string_equal(text, words); /* which prints both */
    }
}

static test_rig *open_paused(const char *scene)
{
    test_rig *rig = rig_open(scene);
    playback_pause(&rig->app->core.playback, true);
    rig_run(rig, 0.05);
    return rig;
}

static const char *describe(test_rig *rig)
{
    rig_type(rig, "d");
    rig_run(rig, 0.05);
    return said(rig);
}

TEST(a_key_or_the_menu_describes_the_bodies_and_the_apparatus)
{
    test_rig *rig =
        open_paused(SCENE("gravity" : 2, "balls"
                          :
                          [
                              {"name" : "A", "position" : [ 1, 1.5 ], "velocity" : [ -3, 4 ], "mass" : 2},
                              {"name" : "B", "position" : [ 3, 1 ]}
                          ],
                          "walls"
                          : [ {"from" : [ 2, 0 ], "to" : [ 2, 0.5 ]} ]));
    const char *words = describe(rig);
    assert_holds(words, "Gravity is 2 m/s².");
    assert_holds(words,
                 "Ball A is at (1, 1.5) m. Ball A moves up and left at 5 m/s, 53° from the horizontal. "
                 "Its mass is 2 kg.");
    assert_holds(words, "Ball B is at rest.");
    assert_holds(words, "runs from (2, 0) m to (2, 0.5) m.");
    assert_int_equal(rig_reads(rig, "Ball A is at (1, 1.5) m."), 1);
    describe(rig);
    assert_int_equal(rig_reads(rig, "Ball A is at"), 0);
    rig_tap(rig, "header.describe");
    rig_run(rig, 0.05);
    assert_int_equal(rig_reads(rig, "Ball A is at"), 1);
    rig_close(rig);
}

TEST(a_collision_is_announced_with_its_result)
{
    test_rig *rig = rig_open(head_on);
    rig_run(rig, 0.4);
    assert_string_equal(said(rig), "");
    rig_run(rig, 0.2);
    const char *result = "Impact between A and B. A moves right at 0.5 m/s. B moves right at 1.5 m/s.";
    assert_string_equal(said(rig), result);
    rig_run(rig, 3.5);
    assert_string_equal(said(rig), "");
    rig_type(rig, "p");
    rig_run(rig, 0.5);
    assert_string_equal(said(rig), result);
    rig_close(rig);
}

TEST(a_gas_is_summed_up_and_its_impacts_are_never_queued)
{
    test_rig *rig = rig_open(SCENE("gravity" : 0, "restitution" : 1, "swarm" : {"count" : 30, "speed" : 2}));
    rig->frame_time = 0.05;
    size_t sayings = 0;
    size_t sums = 0;
    for (int i = 0; i < 240; i++) {
        const bool silent = i == 0 || *said(rig) == '\0';
        rig_run(rig, 0.05);
        sayings += silent && *said(rig) != '\0';
        sums += silent && strstr(said(rig), "There were") != NULL;
        assert_true(strlen(said(rig)) < 200);
    }
    assert_int_equal(sayings, 2);
    assert_in_range(sums, 1, 2);
    assert_holds(describe(rig), "There are 30 balls.");
    assert_holds(said(rig), "Their mean speed is");
    assert_null(strstr(said(rig), "Its mass"));
    rig_close(rig);
}

TEST(a_gas_s_ticks_leave_most_of_the_timeline_clear)
{
    test_rig *rig = rig_open(SCENE("gravity" : 0, "restitution" : 1, "swarm" : {"count" : 200, "speed" : 5}));
    rig_run(rig, 1.1);
    const app_core *core = &rig->app->core;
    const draw_rect line = core->layout.timeline;
    assert_true(impacts_count(&core->sandbox) > 300);
    double inked = 0;
    for (const draw_shape *shape = core->list.shapes; shape < core->list.shapes + core->list.count; shape++) {
        const pixel_box box = shape->bounds;
        const bool is_tick = shape->kind == SHAPE_BOX && box.right - box.left <= 4 &&
                             rect_contains(line, vec2(box.left, (box.top + box.bottom) / 2.0));
        inked += is_tick ? box.right - box.left : 0;
    }
    assert_between(inked / line.width, 0.05, 0.5);
    rig_close(rig);
}

TEST(a_ball_that_is_chosen_moved_or_aimed_by_keys_says_so)
{
    test_rig *rig = open_paused(head_on);
    rig_key(rig, SDLK_RETURN, 0);
    rig_run(rig, 0.05);
    assert_string_equal(said(rig), "Ball A is at (1, 1) m. Ball A moves right at 2 m/s.");
    rig_key(rig, SDLK_RETURN, 0);
    rig_key(rig, SDLK_UP, 0);
    rig_run(rig, 0.05);
    assert_true(rig_ball(rig, 1).velocity.y > 0);
    assert_holds(said(rig), FORMATTED("Ball B moves up at %g m/s.", rig_ball(rig, 1).velocity.y));
    rig_key(rig, SDLK_RIGHT, KMOD_SHIFT);
    rig_run(rig, 0.05);
    assert_true(rig_ball(rig, 1).position.x > 2.5);
    assert_holds(said(rig), FORMATTED("Ball B is at (%.4g, 1) m.", rig_ball(rig, 1).position.x));
    rig_type(rig, "b");
    rig_key(rig, SDLK_RIGHT, 0);
    rig_run(rig, 0.05);
    assert_holds(said(rig), "The cursor is at (");
    rig_close(rig);
}

TEST(what_a_lesson_hides_is_in_no_words_until_reveal)
{
    test_rig *rig =
        rig_open(SCENE("gravity" : 0, "restitution" : 1, "track"
                       : true, "box"
                       : {"width" : 40, "height" : 2}, "lesson"
                       : {
                           "question" : "How fast?",
                           "answer" : "So.",
                           "hide" : ["balls.1.mass"],
                           "ask" : {"measure" : "balls.1.speed", "until" : "collision"}
                       },
                         "balls"
                       : [
                           {"name" : "A", "position" : [ 1, 1 ], "velocity" : [ 2, 0 ], "mass" : 1},
                           {"name" : "B", "position" : [ 2, 1 ], "mass" : 7}
                       ]));
    rig_run(rig, 0.05);
    rig_type(rig, "n");
    rig_run(rig, 0.5);
    assert_holds(said(rig), "Impact between A and B.");
    assert_null(strstr(said(rig), "m/s"));
    assert_holds(describe(rig), "is hidden until Reveal.");
    assert_null(strstr(said(rig), "m/s"));
    assert_null(strstr(said(rig), "7 kg"));
    rig->app->core.lesson_face = FACE_ANSWER;
    rig_run(rig, 0.05);
    assert_holds(rig->app->narration.description.text, "right at 0.5 m/s. Its mass is 7 kg.");
    rig_close(rig);
}

TEST(a_plot_has_a_summary_and_a_table)
{
    test_rig *rig = rig_open(head_on);
    rig_plot(rig, CAROM_SHOW_ENERGY_PLOT | CAROM_SHOW_VELOCITY_PLOT);
    rig_run(rig, 1);
    const char *summary = rig_widget(rig, "plots.energy").value;
    assert_holds(summary, "Energy (J) against Time (s), from 0 to ");
    assert_holds(summary, "kinetic: first 2, last 1.25, lowest 1.25 at 0.5");
    assert_holds(summary, "heat: first 0, last 0.75,");
    assert_null(strstr(summary, "Energy (J):")); /* for the forms that the scene has none of */
    assert_string_equal(rig_widget(rig, "plots.energy.table.1.1.1").label, "Time (s)");
    assert_string_equal(rig_widget(rig, "plots.energy.table.1.1.2").value, "2");
    assert_string_equal(rig_widget(rig, "plots.energy.table.1.11.3").label, "heat");
    assert_string_equal(rig_widget(rig, "plots.energy.table.1.11.3").value, "0.75");
    assert_holds(rig_widget(rig, "plots.velocity").value, "first 0, last 1.5,");
    rig_close(rig);
    rig = rig_open(NULL);
    rig_plot(rig, CAROM_SHOW_MOMENTUM_PLOT);
    rig_run(rig, 1);
    assert_holds(rig_widget(rig, "plots.momentum").value, "walls, x: first 0,");
    assert_holds(rig_widget(rig, "plots.momentum").value, "walls, y: first 0,");
    rig_close(rig);
}

TEST(the_plots_of_the_lab_and_of_results_have_them_too)
{
    test_rig *rig = rig_open(NULL);
    rig_tap(rig, "header.measure");
    rig_tap(rig, "measure.results");
    for (int i = 0; i < 2; i++) {
        rig_tap(rig, "results.record");
        rig_set_e(rig, 0.5);
        rig_run(rig, 0.5);
    }
    assert_holds(rig_widget(rig, "results.plot").value, " against ");
    assert_true(*rig_widget(rig, "results.plot.table.1.1.1").label != '\0');
    rig_tap(rig, "header.lab");
    rig_tap(rig, "lab.example");
    rig_run(rig, 1);
    assert_holds(rig_widget(rig, "lab.track").value, "Position (m) against Time (s)");
    assert_string_equal(rig_widget(rig, "lab.track.table.1.1.1").label, "Time (s)");
    rig_close(rig);
}

typedef struct {
    double power[2];
    int crossings;
} sound;

static sound listen_to(double hardness, double side)
{
    float samples[CLICK_SAMPLES][2];
    sound heard = {{0}};
    speaker_make_click(samples, hardness, side);
    for (size_t i = 1; i < CLICK_SAMPLES; i++) {
        heard.power[0] += samples[i][0] * samples[i][0];
        heard.power[1] += samples[i][1] * samples[i][1];
        heard.crossings += (samples[i][0] > 0) != (samples[i - 1][0] > 0);
    }
    return heard;
}

TEST(a_click_tells_left_from_right_and_hard_from_soft)
{
    for (size_t ear = 0; ear < 2; ear++) {
        test_rig *rig = rig_open(ear == 0 ? SCENE("gravity" : 0, "balls"
                                                  : [ {"position" : [ 1, 1 ], "velocity" : [ -9, 0 ]} ])
                                          : SCENE("gravity" : 0, "balls"
                                                  : [ {"position" : [ 3, 1 ], "velocity" : [ 9, 0 ]} ]));
        rig->app->core.clicks = true;
        for (int i = 0; i < 30 && app_get_status(rig->app).click == 0; i++) {
            rig_run(rig, 1.0 / 60);
        }
        const sound heard = listen_to(app_get_status(rig->app).click, app_get_status(rig->app).click_side);
        assert_true(heard.power[ear] > 10 * heard.power[1 - ear]);
        rig_close(rig);
    }
    const sound soft = listen_to(0.2, 0);
    const sound hard = listen_to(0.8, 0);
    assert_near(soft.power[0] / soft.power[1], 1, 1e-5);
    assert_true(hard.power[0] > 10 * soft.power[0] && hard.crossings > 2 * soft.crossings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_or_the_menu_describes_the_bodies_and_the_apparatus),
        cmocka_unit_test(a_collision_is_announced_with_its_result),
        cmocka_unit_test(a_gas_is_summed_up_and_its_impacts_are_never_queued),
        cmocka_unit_test(a_gas_s_ticks_leave_most_of_the_timeline_clear),
        cmocka_unit_test(a_ball_that_is_chosen_moved_or_aimed_by_keys_says_so),
        cmocka_unit_test(what_a_lesson_hides_is_in_no_words_until_reveal),
        cmocka_unit_test(a_plot_has_a_summary_and_a_table),
        cmocka_unit_test(the_plots_of_the_lab_and_of_results_have_them_too),
        cmocka_unit_test(a_click_tells_left_from_right_and_hard_from_soft),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

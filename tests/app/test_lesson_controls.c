/* The sliders that a lesson asks for. */
#include "rig.h"

#include "lesson_controls.h"
#include "link.h"
#include "sliders/lesson_specs.h"

#include <stdlib.h>

#define MASS "slider.balls.0.mass"
#define VELOCITY "slider.balls.0.velocity.x"

/* clang-format off */
/* They meet after 0.4 s, and B then leaves at 2 u m / (m + 1). */
static const char carts[] = SCENE(
    "lesson": {"controls": ["restitution", "balls.0.mass", {"key": "balls.0.velocity.x", "from": 0, "to": 4}]},
    "track": true, "restitution": 1, "box": {"width": 10},
    "balls": [{"position": [1, 1], "velocity": [2, 0], "mass": 3}, {"position": [2, 1]}]);
static const char burst[] = SCENE(
    "lesson": {"controls": ["bursts.0.energy", "stick", "pairs.0.restitution"], "hide": ["restitution"]},
    "pairs": [{"materials": ["steel", "oak"], "restitution": 0.73}],
    "balls": [{"position": [1.9, 1]}, {"position": [2.1, 1]}],
    "bursts": [{"time": 0.1, "balls": [0, 1], "energy": 1}]);
/* clang-format on */

static bool has(const test_rig *rig, const char *id)
{
    return ui_find(&rig->app->core.ui, id) != NULL;
}

static test_rig *open_paused(const char *scene)
{
    test_rig *rig = rig_open(scene);
    playback_pause(&rig->app->core.playback, true);
    rig_run(rig, rig->frame_time);
    return rig;
}

static void play(test_rig *rig, double seconds)
{
    playback_pause(&rig->app->core.playback, false);
    rig_run(rig, seconds);
    playback_pause(&rig->app->core.playback, true);
}

static void drag(test_rig *rig, const char *slider, double from, double to)
{
    rig_press(rig, 1, rig_slider(rig, slider, from));
    rig_glide(rig, 1, rig_slider(rig, slider, from), rig_slider(rig, slider, to), 0.2);
    rig_release(rig, 1, rig_slider(rig, slider, to));
}

TEST(a_lesson_shows_only_its_own_controls_unless_a_page_of_builds_is_open)
{
    test_rig *rig = open_paused(carts);
    assert_true(has(rig, "slider.restitution") && !has(rig, "slider.gravity"));
    assert_string_equal(rig_widget(rig, MASS).label, "Mass of A");
    assert_string_equal(rig_widget(rig, MASS).value, "3 kg");
    rig_tap(rig, "header.build");
    assert_true(has(rig, "slider.gravity") && !has(rig, MASS));
    rig_tap(rig, "panel.back"); /* Build itself is remembered from one day to the next. */
    assert_true(has(rig, "tool.add") && has(rig, MASS));
    rig_close(rig);

    rig = open_paused(SCENE("lesson" : {"controls" : []}));
    assert_false(has(rig, "slider.restitution"));
    rig_close(rig);
}

TEST(a_mass_changes_in_mid_run_and_rewinds_and_restart_replays_with_it)
{
    test_rig *rig = open_paused(carts);
    play(rig, 0.2);
    rig_enter(rig, MASS ".field", "9000 g");
    assert_near(rig_time(rig), 0.2, 1e-9);
    play(rig, 0.4);
    assert_near(rig_ball(rig, 1).velocity.x, 3.6, 1e-12);
    playback_seek(&rig->app->core.playback, &rig->app->core.sandbox, 0.1);
    rig_run(rig, 0.1);
    assert_string_equal(rig_widget(rig, MASS).value, "3 kg");
    play(rig, 0.5);
    rig_tap(rig, "time.restart");
    play(rig, 0.6);
    assert_near(rig_ball(rig, 1).velocity.x, 3.6, 1e-12);
    assert_int_equal(rig->app->core.sandbox.level, CHANGED_SETTINGS);
    rig_close(rig);
}

TEST(a_velocity_shows_the_start_and_a_drag_restarts_as_one_undo_step)
{
    test_rig *rig = open_paused(carts);
    play(rig, 0.6);
    assert_string_equal(rig_widget(rig, VELOCITY).value, "2 m/s");
    playback_pause(&rig->app->core.playback, false);
    drag(rig, VELOCITY, 0.5, 1);
    assert_between(rig_time(rig), 0, 0.1);
    play(rig, 0.4);
    assert_near(rig_ball(rig, 1).velocity.x, 6, 1e-12);
    rig_key(rig, SDLK_z, KMOD_CTRL);
    rig_run(rig, rig->frame_time);
    assert_string_equal(rig_widget(rig, VELOCITY).value, "2 m/s");
    assert_near(rig_ball(rig, 1).velocity.x, 3, 1e-12);
    assert_false(sandbox_can_undo(&rig->app->core.sandbox));
    rig_close(rig);
}

TEST(a_refused_value_changes_nothing_and_the_scale_stays_put)
{
    test_rig *rig = open_paused(carts);
    play(rig, 0.2);
    rig_enter(rig, VELOCITY ".field", "1e9");
    assert_near(rig_time(rig), 0.2, 1e-9);
    assert_false(sandbox_can_undo(&rig->app->core.sandbox));
    rig_key(rig, SDLK_ESCAPE, 0);
    rig_run(rig, 0.5);
    for (int round = 0; round < 2; round++) {
        drag(rig, MASS, 0.5, 1);
        assert_near(rig_ball(rig, 0).mass, 50, 0);
    }
    rig_key(rig, SDLK_LEFT, 0);
    assert_near(rig_ball(rig, 0).mass, 40, 0);
    rig_close(rig);
}

TEST(a_burst_that_has_fired_can_be_changed_a_flag_is_a_switch_and_a_hidden_e_stays_hidden)
{
    test_rig *rig = open_paused(burst);
    assert_int_equal(rig_reads(rig, "0.73"), 0);
    play(rig, 0.2);
    rig_enter(rig, "slider.bursts.0.energy.field", "4");
    play(rig, 0.2);
    assert_near(rig_ball(rig, 1).velocity.x, 2, 1e-12);
    rig_tap(rig, "slider.stick");
    assert_true(rig_settings(rig)->stick);
    rig_close(rig);
}

TEST(a_spring_four_times_as_stiff_swings_in_half_the_time)
{
    /* clang-format off */
    test_rig *rig = open_paused(SCENE(
        "lesson": {"controls": ["springs.0.stiffness", "surface_friction"]}, "track": true,
        "balls": [{"position": [2.2, 1]}], "springs": [{"ball": 0, "anchor": [1, 1], "length": 1, "stiffness": 4}]));
    /* clang-format on */
    play(rig, 0.1);
    assert_string_equal(rig_widget(rig, "slider.springs.0.stiffness").label, "Stiffness");
    rig_enter(rig, "slider.springs.0.stiffness.field", "16");
    play(rig, 0.5);
    assert_near(rig_ball(rig, 0).position.x, 2 + 0.2 * cos(4 * rig_time(rig)), 1e-4);
    rig_close(rig);
}

TEST(a_link_keeps_the_controls_and_erasing_a_ball_takes_its_own_away)
{
    test_rig *rig = open_paused(carts);
    rig_enter(rig, MASS ".field", "7");
    text_buffer texts[3] = {0};
    link_kind kind;
    assert_true(app_write_set_up(rig->app, &texts[0], NULL) && link_write(texts[0].text, &texts[1], NULL) &&
                link_read(texts[1].text, texts[1].length, &kind, &texts[2], NULL));
    rig_close(rig);
    rig = open_paused(texts[2].text);
    assert_string_equal(rig_widget(rig, MASS).value, "7 kg");
    play(rig, 0.1);
    assert_true(
        app_do(&rig->app->core, (sandbox_command){COMMAND_EDIT, .edit = {EDIT_ERASE, {THING_BALL, 0}}}));
    rig_run(rig, rig->frame_time);
    assert_true(has(rig, "slider.restitution") && !has(rig, MASS));
    rig_close(rig);
    for (size_t i = 0; i < 3; i++) {
        free(texts[i].text);
    }
}

TEST(every_built_in_lesson_has_controls_that_work_from_end_to_end)
{
    test_rig *rig = rig_open(NULL);
    for (size_t i = 0; carom_scene_built_in(i) != NULL; i++) {
        carom_scene *scene = carom_scene_open_built_in(carom_scene_built_in(i), NULL);
        const lesson_controls *controls = lesson_controls_of(scene);
        assert_true(carom_scene_is_lesson(scene) == (controls != NULL && controls->count > 0));
        for (size_t index = 0; controls != NULL && index < controls->count; index++) {
            assert_true(app_open_scene(rig->app, scene, NULL));
            sandbox_state *sandbox = &rig->app->core.sandbox;
            lesson_slider room;
            const slider_spec *spec = lesson_slider_make(&room, sandbox, index);
            assert_null(strchr(spec->name, '.')); /* which a bare key would have */
            for (int end = 0; end < 2; end++) {
                carom_error error;
                const double value = slider_value(spec, end);
                assert_done(sandbox_do(sandbox, slider_command(spec, value), &error), error);
                assert_near(slider_read(spec, sandbox).value, value, 1e-12);
            }
        }
        carom_scene_destroy(scene);
    }
    rig_close(rig);
}

TEST(a_falling_balls_slider_has_the_height_of_its_underside)
{
    test_rig *rig = open_paused(SCENE("gravity" : 10, "lesson"
                                      : {"controls" : ["balls.0.position.y"]}, "balls"
                                      : [ {"position" : [ 1, 1.1 ], "radius" : 0.1} ]));
    assert_string_equal(rig_widget(rig, "slider.balls.0.position.y").value, "1 m");
    rig_enter(rig, "slider.balls.0.position.y.field", "50 cm");
    assert_near(rig_ball(rig, 0).position.y, 0.6, 1e-15);
    drag(rig, "slider.balls.0.position.y", 0.5, 0);
    assert_near(rig_ball(rig, 0).position.y, 0.1, 1e-15);
    assert_string_equal(rig_widget(rig, "slider.balls.0.position.y").value, "0 m");
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_shows_only_its_own_controls_unless_a_page_of_builds_is_open),
        cmocka_unit_test(a_mass_changes_in_mid_run_and_rewinds_and_restart_replays_with_it),
        cmocka_unit_test(a_velocity_shows_the_start_and_a_drag_restarts_as_one_undo_step),
        cmocka_unit_test(a_refused_value_changes_nothing_and_the_scale_stays_put),
        cmocka_unit_test(
            a_burst_that_has_fired_can_be_changed_a_flag_is_a_switch_and_a_hidden_e_stays_hidden),
        cmocka_unit_test(a_spring_four_times_as_stiff_swings_in_half_the_time),
        cmocka_unit_test(a_link_keeps_the_controls_and_erasing_a_ball_takes_its_own_away),
        cmocka_unit_test(every_built_in_lesson_has_controls_that_work_from_end_to_end),
        cmocka_unit_test(a_falling_balls_slider_has_the_height_of_its_underside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

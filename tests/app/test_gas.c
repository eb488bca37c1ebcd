/* A gas's gauges, plots and heating. */
#include "looks.h"

#include "lessons/course.h"
#include "plots/gas_readings.h"

#include <stdlib.h>

/* 100 J among balls of next to no size, in 8 m^2. */
#define GAS(...) SCENE("swarm" : {"count" : 100, "mass" : 0.02, "radius" : 0.002, "speed" : 10}, __VA_ARGS__)

static test_rig *open_playing(const char *scene)
{
    test_rig *rig = rig_open(scene);
    playback_pause(&rig->app->core.playback, false);
    rig->frame_time = 0.05;
    return rig;
}

static double reading(const test_rig *rig, const char *id)
{
    const char *text = rig_widget(rig, id).value;
    const bool negative = strncmp(text, "−", strlen("−")) == 0;
    return negative ? -strtod(text + strlen("−"), NULL) : strtod(text, NULL);
}

static double mean_pressure(const test_rig *rig)
{
    const carom_ledger ledger = carom_world_ledger(rig_world(rig));
    return gas_mean_at(&rig->app->core.sandbox, rig_time(rig), &ledger).pressure;
}

/* It strikes an edge each second, so any 5 s hold five blows of 2mv. */
TEST(one_ball_presses_with_its_blows_shared_over_the_edges)
{
    test_rig *rig = open_playing(SCENE("show"
                                       : ["gauges"], "balls"
                                       : [ {"position" : [ 2, 1 ], "velocity" : [ 3.8, 0 ]} ]));
    assert_string_equal(rig_widget(rig, "gauge.pressure").value, "– N/m");
    rig_run(rig, 6.2);
    assert_near(mean_pressure(rig), 2 * 3.8 / 12, 1e-9);
    assert_string_equal(rig_widget(rig, "gauge.pressure").value, "0.633 N/m");
    assert_string_equal(rig_widget(rig, "gauge.temperature").value, "7.22 J");
    assert_string_equal(rig_widget(rig, "gauge.area").value, "8.00 m²");
    assert_int_equal(rig_reads(rig, "This gas is flat"), 1);
    rig_close(rig);
}

TEST(the_pressure_is_read_while_the_piston_moves_and_is_the_same_after_a_rewind)
{
    test_rig *rig = open_playing(GAS("piston" : {"to" : 2, "speed" : 0.25}, "thermostat" : 1));
    rig_run(rig, 3);
    const double time = rig_time(rig);
    const double pressure = mean_pressure(rig);
    const double ideal = 100 / (2 * (4 - 0.25 * (time - 1)));
    assert_near(reading(rig, "gauge.pressure"), ideal, 0.2 * ideal);
    rig_run(rig, 3);
    assert_true(mean_pressure(rig) > 1.1 * pressure);
    playback_pause(&rig->app->core.playback, true);
    playback_seek(&rig->app->core.playback, &rig->app->core.sandbox, time);
    rig_run(rig, 0.5);
    assert_near(rig_time(rig), time, 1e-9);
    assert_near(mean_pressure(rig), pressure, 1e-9 * pressure);
    rig_close(rig);
}

TEST(heat_is_booked_apart_from_work_and_the_gauges_stay_when_the_gas_is_let_be)
{
    test_rig *rig = open_playing(GAS("show" : []));
    assert_near(rig->app->core.layout.gauges.width, 0, 0);
    panel_turn_to(&rig->app->core, PAGE_PHYSICS);
    rig_tap(rig, "physics.heat");
    assert_near(rig_settings(rig)->thermostat, 1.5, 0);
    panel_turn_to(&rig->app->core, PAGE_NONE);
    rig_tap(rig, "gauge.heat");
    assert_near(rig_settings(rig)->thermostat, 2.25, 0);
    rig_run(rig, 2);
    assert_near(reading(rig, "gauge.temperature"), 2.25, 4 * 2.25 / sqrt(100));
    rig_tap(rig, "gauge.hold");
    assert_false(rig_widget(rig, "gauge.hold").on);
    const double temperature = reading(rig, "gauge.temperature");
    rig_run(rig, 0.5);
    assert_near(reading(rig, "gauge.temperature"), temperature, 0);
    rig_tap(rig, "gauge.cool");
    assert_near(rig_settings(rig)->thermostat, temperature / 1.5, 0.01);
    rig_tap(rig, "measure.totals");
    assert_near(reading(rig, "energy.work"), 0, 0);
    assert_near(reading(rig, "energy.heating"), reading(rig, "energy.kinetic") - 100, 0.11);
    rig_close(rig);
}

TEST(still_balls_cannot_be_heated_and_the_button_says_why)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_resize(rig, 1600, 900, 1);
    rig_tap(rig, "measure.show");
    rig->app->core.page_scroll.offset = 1000;
    app_frame(rig->app, 0);
    rig_tap(rig, "show.gauges");
    rig_tap(rig, "header.measure");
    rig_tap(rig, "gauge.heat");
    app_frame(rig->app, 0);
    assert_int_equal(rig_reads(rig, "Set a ball moving first"), 1);
    assert_near(rig_settings(rig)->thermostat, 0, 0);
    rig_close(rig);
}

/* The finger stays down. */
static carom_vec2 push_the_piston(test_rig *rig)
{
    const carom_vec2 from = rig_target(rig, "piston.handle");
    const carom_vec2 to = vec2(from.x - 150, from.y);
    rig_press(rig, 0, from);
    rig_glide(rig, 0, from, to, 0.5);
    return to;
}

TEST(a_dragged_edge_brings_the_gauges_once_it_is_let_go)
{
    test_rig *rig = open_playing(GAS("show" : []));
    const carom_vec2 at = push_the_piston(rig);
    assert_near(rig->app->core.layout.gauges.width, 0, 0);
    rig_release(rig, 0, at);
    rig_run(rig, 0.2);
    assert_near(reading(rig, "gauge.area"), 2 * rig_settings(rig)->width, 0.005);
    assert_true(reading(rig, "gauge.area") < 7.5 && reading(rig, "gauge.temperature") > 1);
    rig_close(rig);
}

TEST(a_lesson_whose_piston_was_dragged_counts_as_changed_until_restart)
{
    test_rig *rig = open_playing(NULL);
    course_open(&rig->app->core, "squeezed-gas");
    playback_pause(&rig->app->core.playback, false);
    rig_run(rig, 0.1);
    assert_false(course_is_departed_from(&rig->app->lessons));
    rig_release(rig, 0, push_the_piston(rig));
    assert_true(course_is_departed_from(&rig->app->lessons));
    rig_tap(rig, "time.restart");
    assert_false(course_is_departed_from(&rig->app->lessons));
    rig_close(rig);
}

TEST(the_gauges_and_each_plot_are_in_order_from_a_phone_to_a_board)
{
    static const int sizes[][2] = {{375, 560},  {390, 844},  {844, 390},  {800, 600},
                                   {768, 1024}, {1280, 720}, {1920, 1080}};
    test_rig *rig = open_playing(GAS("piston" : {"to" : 2, "speed" : 0.25}));
    rig_run(rig, 1);
    playback_pause(&rig->app->core.playback, true);
    for (carom_instruments plot = CAROM_SHOW_GAUGES; plot <= CAROM_SHOW_PRESSURE_AREA_PLOT; plot *= 2) {
        if (plot != CAROM_SHOW_GAUGES) {
            rig_plot(rig, plot);
        }
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
            rig_resize(rig, sizes[i][0], sizes[i][1], 1);
            const window_layout *layout = &rig->app->core.layout;
            assert_true(looks_encloses(layout->window, layout->gauges));
            assert_false(looks_overlap(layout->box, layout->gauges));
            assert_near(reading(rig, "gauge.area"), 7.5, 0.03);
            assert_int_equal(looks_faults(rig, "a gas"), 0);
        }
    }
    assert_int_equal(rig_reads(rig, "ideal gas at 1.00 J"), 1);
    rig_close(rig);
}

TEST(a_home_made_gas_moves_has_its_buttons_and_keeps_its_arrows_short_when_hot)
{
    test_rig *rig = open_playing(SCENE("show" : [ "gauges", "velocity" ]));
    app_core *app = &rig->app->core;
    rig_tap(rig, "header.build");
    assert_true(app_do(app, (sandbox_command){COMMAND_BALL_COUNT, .value = 100}));
    rig_run(rig, 0.2);
    const double cold = carom_world_ledger(rig_world(rig)).gas.temperature;
    assert_true(cold > 0);
    assert_non_null(ui_find(&app->ui, "gauge.heat"));
    assert_true(rect_overlap(app->layout.viewport, app->layout.gauges).height <= 0);
    assert_true(app_do(app, (sandbox_command){COMMAND_EDIT, .edit = {EDIT_NUMBER, .property = THERMOSTAT,
                                                                     .value = 100 * cold}}));
    const double first = sqrt(cold) * app->view.camera.arrow_time;
    rig_run(rig, 2);
    const double hot = carom_world_ledger(rig_world(rig)).gas.temperature;
    assert_true(hot > 20 * cold);
    assert_between(sqrt(hot) * app->view.camera.arrow_time, first, 2 * first);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_ball_presses_with_its_blows_shared_over_the_edges),
        cmocka_unit_test(the_pressure_is_read_while_the_piston_moves_and_is_the_same_after_a_rewind),
        cmocka_unit_test(heat_is_booked_apart_from_work_and_the_gauges_stay_when_the_gas_is_let_be),
        cmocka_unit_test(still_balls_cannot_be_heated_and_the_button_says_why),
        cmocka_unit_test(a_dragged_edge_brings_the_gauges_once_it_is_let_go),
        cmocka_unit_test(a_lesson_whose_piston_was_dragged_counts_as_changed_until_restart),
        cmocka_unit_test(the_gauges_and_each_plot_are_in_order_from_a_phone_to_a_board),
        cmocka_unit_test(a_home_made_gas_moves_has_its_buttons_and_keeps_its_arrows_short_when_hot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

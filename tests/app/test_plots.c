/* The plots' data, against closed forms. */
#include "rig.h"

#include "plots/plots.h"
#include "plots/records.h"
#include "speeds.h"

#include <stdlib.h>

/* 2 kg, from 1.25 m above where it touches the floor: it lands at 0.5 s with 5 m/s. */
static const char *const drop = SCENE("gravity" : 10, "restitution" : 0.6, "balls"
                                      : [ {"position" : [ 1, 1.35 ], "velocity" : [ 1, 0 ], "mass" : 2} ]);

static record_table gather(const test_rig *rig)
{
    record_table table;
    assert_true(records_gather(&table, &rig->app->core, -INFINITY, INFINITY));
    return table;
}

TEST(the_plots_of_a_bounce_follow_the_closed_form)
{
    test_rig *rig = rig_open(drop);
    rig_run(rig, 1);
    const record_table table = gather(rig);
    assert_int_equal(table.count, 241);
    for (size_t i = 0; i < table.count; i++) {
        const record_row *row = &table.rows[i];
        const double time = (double)i / 240;
        const double since = time - 0.5;
        const double rise = since > 0 ? 3 - 10 * since : -10 * time;
        const double height = since > 0 ? 0.1 + 3 * since - 5 * since * since : 1.35 - 5 * time * time;
        assert_near(row->time, time, 1e-12);
        assert_vec2(row->balls[0].position, 1 + time, height, 1e-9);
        assert_near(row->ledger.energy.potential, 20 * height, 1e-9);
        assert_vec2(row->ledger.momentum.gravity, 0, -20 * time, 1e-9);
        if (i != 120) {
            assert_vec2(row->balls[0].velocity, 1, rise, 1e-9);
            assert_near(row->ledger.energy.kinetic, 1 + rise * rise, 1e-9);
            assert_near(row->ledger.energy.heat, since > 0 ? 16 : 0, 1e-9);
            assert_vec2(row->ledger.momentum.walls, 0, since > 0 ? 16 : 0, 1e-9);
        }
    }
    free(table.rows);
    rig_close(rig);
}

TEST(the_plots_follow_a_rewind_and_lose_the_future_that_is_replaced)
{
    test_rig *rig = rig_open(drop);
    rig_run(rig, 1);
    playback_seek(&rig->app->core.playback, &rig->app->core.sandbox, 0.25);
    rig_run(rig, rig->frame_time);
    record_table table = gather(rig);
    assert_int_equal(table.shown, 60);
    assert_true(table.count >= 240);
    free(table.rows);
    rig_enter(rig, "slider.restitution.field", "0.8");
    rig_tap(rig, "time.play");
    rig_run(rig, 0.5);
    table = gather(rig);
    assert_int_equal(table.count, 181);
    assert_near(table.rows[170].ledger.energy.heat, 9, 1e-9);
    free(table.rows);
    rig_close(rig);
}

TEST(one_of_the_first_balls_can_be_chosen_after_the_run_and_any_other_is_plotted_from_then_on)
{
    test_rig *rig = rig_open(SCENE("swarm" : {"count" : 30}));
    const carom_vec2 start = rig_ball(rig, 7).position;
    rig_plot(rig, CAROM_SHOW_POSITION_PLOT);
    rig_run(rig, 0.5);
    assert_int_equal(rig_reads(rig, "Tap a ball to plot it"), 1);
    rig->app->core.view.chosen = 7;
    record_table table = gather(rig);
    assert_vec2(table.rows[0].balls[0].position, start.x, start.y, 0);
    free(table.rows);
    rig->app->core.view.chosen = 25;
    const carom_vec2 later = rig_ball(rig, 25).position;
    rig_run(rig, 0.5);
    table = gather(rig);
    assert_true(isnan(table.rows[119].balls[0].position.x));
    assert_vec2(table.rows[120].balls[0].position, later.x, later.y, 0);
    free(table.rows);
    rig_close(rig);
}

TEST(a_ball_keeps_its_plot_when_later_balls_are_taken_away_but_never_gets_that_of_another)
{
    test_rig *rig = rig_open(NULL);
    rig_run(rig, 0.5);
    rig_enter(rig, "slider.balls.field", "8");
    rig->app->core.view.chosen = 3;
    record_table table = gather(rig);
    assert_false(isnan(table.rows[0].balls[0].position.x));
    free(table.rows);
    const sandbox_command erase = {COMMAND_EDIT, .edit = {EDIT_ERASE, {THING_BALL, 1}}};
    assert_true(sandbox_do(&rig->app->core.sandbox, erase, NULL));
    table = gather(rig);
    assert_true(isnan(table.rows[0].balls[0].position.x));
    free(table.rows);
    rig_close(rig);
}

TEST(the_histogram_counts_each_mass_and_its_curve_is_that_of_a_flat_gas)
{
    test_rig *rig = rig_open(SCENE("balls"
                                   : [
                                       {"position" : [ 1, 1 ], "velocity" : [ 0.3, 0.4 ], "mass" : 4},
                                       {"position" : [ 2, 1 ], "velocity" : [ 0, 2 ]},
                                       {"position" : [ 3, 1 ], "velocity" : [ -1, 0 ]},
                                       {"position" : [ 3, 0.5 ], "fixed" : true, "mass" : 7}
                                   ]));
    speed_histogram histogram;
    speeds_count(&histogram, &rig->app->core.view);
    const speed_group *light = &histogram.groups[1];
    assert_int_equal(histogram.group_count, 2);
    assert_near(histogram.thermal, (0.5 + 2 + 0.5) / 3, 1e-12);
    assert_near(light->rms, sqrt(2.5), 1e-12);
    assert_near(light->bins[(size_t)(2 / histogram.bin_width)], 1, 0);
    assert_near(light->bins[(size_t)(1 / histogram.bin_width)], 1, 0);
    /* By Simpson's rule, the curve holds the group's balls, and kT for each. */
    for (size_t g = 0; g < 2; g++) {
        const speed_group *group = &histogram.groups[g];
        double balls = 0;
        double energy = 0;
        for (int i = 1; i < 2000; i++) {
            const double speed = i * 0.005;
            const double share =
                speeds_expected_density(&histogram, group, speed) * (i % 2 ? 4 : 2) * 0.005 / 3;
            balls += share;
            energy += share * group->masses[0] * speed * speed / 2;
        }
        assert_near(balls, (double)g + 1, 1e-8);
        assert_near(energy / balls, 1, 1e-8);
    }
    rig_close(rig);
}

TEST(a_gas_of_two_masses_comes_to_lie_on_its_curves)
{
    test_rig *rig = rig_open(SCENE("swarm" : {"count" : 2000, "mass_ratio" : 4}));
    rig_run(rig, 1.5);
    speed_histogram histogram;
    speeds_count(&histogram, &rig->app->core.view);
    for (const speed_group *group = histogram.groups; group < histogram.groups + 2; group++) {
        double above = 1000;
        for (size_t bin = 0; bin < histogram.bin_count; bin++) {
            /* Kolmogorov's bound for one chance in a thousand. */
            assert_near(above, speeds_expected_above(&histogram, group, (double)bin * histogram.bin_width),
                        1.95 * sqrt(1000));
            above -= group->bins[bin];
        }
        assert_near(above, 0, 0);
    }
    rig_close(rig);
}

TEST(the_histogram_is_written_as_a_table_whose_last_row_has_no_upper_end)
{
    test_rig *rig = rig_open(drop);
    csv_writer csv = {.dialect = CSV_SEMICOLONS};
    speeds_write_csv(&rig->app->core.view, &csv);
    assert_contains(csv.out.text, "from (m/s);to (m/s);balls;expected");
    assert_contains(csv.out.text, "\n0;0,5;0;0,22119921692"); /* 1 - exp(-1/4) */
    assert_contains(csv.out.text, "\n1;1,5;1;");
    assert_contains(csv.out.text, "\n2,5;;0;");
    free(csv.out.text);
    rig_close(rig);
}

TEST(every_plot_of_a_scene_can_be_reached_in_a_small_window_even_with_no_balls)
{
#define ALL_PLOTS \
    "\"show\": [\"energy_plot\", \"momentum_plot\", \"position_plot\", \"velocity_plot\", \"speeds_plot\"]"
    static const char *const scenes[] = {"{\"format\": 1, " ALL_PLOTS "}",
                                         "{\"format\": 1, \"swarm\": {\"count\": 2}, " ALL_PLOTS "}"};
    static const char *const headings[] = {"Energy", "Momentum", "Position", "Velocity", "Maxwell"};
    for (size_t scene = 0; scene < 2; scene++) {
        test_rig *rig = rig_open(scenes[scene]);
        rig_resize(rig, 800, 600, 1);
        for (size_t i = 0; i < 5; i++) {
            rig_run(rig, 0.1);
            assert_int_equal(rig_reads(rig, headings[i]), 1);
            if (i % 2 == 1) {
                rig_tap(rig, "plots.more");
            }
        }
        rig_close(rig);
    }
}

TEST(walls_and_gravity_share_a_line_once_they_would_dwarf_the_total_momentum)
{
    /* The total stays within 10 kg m/s, and gravity gives 20 each second. */
    test_rig *rig = rig_open(SCENE("gravity" : 10, "balls" : [ {"position" : [ 1, 1.35 ], "mass" : 2} ]));
    rig_plot(rig, CAROM_SHOW_MOMENTUM_PLOT);
    rig_run(rig, 1);
    assert_int_equal(rig_reads(rig, "walls"), 1);
    assert_int_equal(rig_reads(rig, "walls + gravity"), 0);
    rig_run(rig, 9);
    assert_int_equal(rig_reads(rig, "walls + gravity"), 1);
    assert_int_equal(rig_reads(rig, "−200") + rig_reads(rig, "−100"), 0);
    rig_close(rig);

    /* A ball at rest has no total to hide, and the two lines are all that there is to see. */
    rig = rig_open(SCENE("gravity" : 10, "balls" : [ {"position" : [ 1, 0.1 ]} ]));
    rig_plot(rig, CAROM_SHOW_MOMENTUM_PLOT);
    rig_run(rig, 3);
    assert_int_equal(rig_reads(rig, "walls"), 1);
    assert_int_equal(rig_reads(rig, "walls + gravity"), 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plots_of_a_bounce_follow_the_closed_form),
        cmocka_unit_test(the_plots_follow_a_rewind_and_lose_the_future_that_is_replaced),
        cmocka_unit_test(
            one_of_the_first_balls_can_be_chosen_after_the_run_and_any_other_is_plotted_from_then_on),
        cmocka_unit_test(
            a_ball_keeps_its_plot_when_later_balls_are_taken_away_but_never_gets_that_of_another),
        cmocka_unit_test(the_histogram_counts_each_mass_and_its_curve_is_that_of_a_flat_gas),
        cmocka_unit_test(a_gas_of_two_masses_comes_to_lie_on_its_curves),
        cmocka_unit_test(the_histogram_is_written_as_a_table_whose_last_row_has_no_upper_end),
        cmocka_unit_test(every_plot_of_a_scene_can_be_reached_in_a_small_window_even_with_no_balls),
        cmocka_unit_test(walls_and_gravity_share_a_line_once_they_would_dwarf_the_total_momentum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The totals, plots and exports say what they are: their frame, their sign, and whether they are exact. */
#include "fake_host.h"
#include "looks.h"

#include "app.h"
#include "plot.h"
#include "plots/records.h"
#include "speeds.h"

#include <stdio.h>
#include <stdlib.h>

/* The centre moves at 1 m/s. From it, A comes at 0.5 m/s and B at 1 m/s, and both turn back at 0.4 s. */
static const char carts[] =
    SCENE("show"
          : ["centre_of_mass_frame"], "balls"
          : [ {"position" : [ 1, 1 ], "velocity" : [ 1.5, 0 ], "mass" : 2}, {"position" : [ 1.8, 1 ]} ]);

/* After 1 s it has 50 J of kinetic energy, and −40 J of potential. */
static const char falling[] = SCENE("gravity" : 10, "box"
                                    : {"edges" : "open"}, "balls"
                                    : [ {"position" : [ 1, 1 ]} ]);

static void show(test_rig *rig, carom_instruments instruments)
{
    rig->app->core.view.show = instruments;
    app_frame(rig->app, 0);
}

static record_table gather(const test_rig *rig)
{
    record_table table;
    assert_true(records_gather(&table, &rig->app->core, -INFINITY, INFINITY));
    return table;
}

/* In pixels, round all that is drawn in this colour and of this kind in a part of the window. */
static draw_rect extent_of(const test_rig *rig, draw_rect place, shape_kind kind, draw_colour colour)
{
    const draw_list *list = &rig->app->core.list;
    plot_range x = PLOT_NO_RANGE;
    plot_range y = PLOT_NO_RANGE;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        if (shape->kind == kind && shape->colour == colour && rect_contains(place, shape->at[0])) {
            x = plot_range_with(plot_range_with(x, shape->bounds.left), shape->bounds.right);
            y = plot_range_with(plot_range_with(y, shape->bounds.top), shape->bounds.bottom);
        }
    }
    assert_true(x.low <= x.high);
    return (draw_rect){x.low, y.low, x.high - x.low, y.high - y.low};
}

TEST(the_energy_plot_hangs_negative_potential_energy_below_a_level_total)
{
    test_rig *rig = rig_open(falling);
    rig_plot(rig, CAROM_SHOW_ENERGY_PLOT);
    rig_run(rig, 1);
    assert_int_equal(rig_reads(rig, "total 10.0"), 1);
    draw_rect plot = rig->app->core.layout.panel;
    rect_cut_top(&plot, 146); /* the tabs, switches and legend */
    assert_between(extent_of(rig, plot, SHAPE_LINE, theme_dark.text).height, 2, 5); /* its stroke */
    rect_cut_left(&plot, 0.8 * plot.width);
    const draw_rect kinetic = extent_of(rig, plot, SHAPE_BOX, theme_dark.kinetic);
    const draw_rect potential = extent_of(rig, plot, SHAPE_BOX, theme_dark.potential);
    assert_near(potential.y, rect_bottom(kinetic), 3); /* Bounds have a margin, and the two share a pixel. */
    assert_near(potential.height, kinetic.height * 40 / 50, 2);
    assert_int_equal(looks_faults_at_sizes(rig, "negative energy"), 0);
    rig_close(rig);
}

TEST(the_energy_bar_has_negative_potential_energy_on_the_other_side_of_a_zero)
{
    test_rig *rig = rig_open(falling);
    rig_run(rig, 1);
    draw_rect bar = rig->app->core.layout.meters;
    bar.width = 76; /* without the names' dots */
    const draw_rect owed = extent_of(rig, bar, SHAPE_BOX, theme_dark.potential);
    const draw_rect kinetic = extent_of(rig, bar, SHAPE_BOX, theme_dark.kinetic);
    assert_true(owed.y > rect_bottom(kinetic));
    assert_near(owed.height - 2, kinetic.height * 40 / 50, 2); /* A frame's bounds have a margin. */
    assert_int_equal(looks_faults_at_sizes(rig, "the bar"), 0);
    rig_close(rig);
}

TEST(the_totals_are_in_the_frame_of_the_stage_and_name_it)
{
    test_rig *rig = rig_open(carts);
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "centre’s frame"), 2);
    assert_string_equal(rig_widget(rig, "meter.energy.kinetic").value, "0.750 J");
    assert_string_equal(rig_widget(rig, "meter.energy.centre").value, "1.500 J");
    assert_int_equal(looks_faults_at_sizes(rig, "totals from the centre"), 0);
    rig_tap(rig, "time.play");
    rig_press(rig, 0, rig_point(rig, 2, 0.3));
    rig_glide(rig, 0, rig_point(rig, 2, 0.3), rig_point(rig, 2.5, 0.3), 0.05);
    assert_int_equal(rig_reads(rig, "Seen from the box"), 1);
    assert_int_equal(rig_reads(rig, "box’s frame"), 2);
    assert_int_equal(rig_reads(rig, "0.750"), 0);
    rig_release(rig, 0, rig_point(rig, 2.5, 0.3));
    panel_turn_to(&rig->app->core, PAGE_TABLE);
    app_frame(rig->app, 0);
    assert_int_equal(rig_reads(rig, "values are in the box’s frame"), 1);
    show(rig, 0);
    assert_int_equal(rig_reads(rig, "frame"), 0);
    rig_close(rig);
}

TEST(the_plots_are_in_the_centre_of_mass_frame_and_name_it)
{
    test_rig *rig = rig_open(carts);
    rig_run(rig, 1);
    const record_table table = gather(rig);
    assert_int_equal(table.count, 241);
    for (const record_row *row = table.rows; row < table.rows + table.count; row++) {
        const double since = row->time - 0.4;
        assert_vec2(row->balls[1].position, 0.4 / 3 + fabs(since), 0, 1e-9);
        assert_near(fabs(since) < 1e-9 ? 0 : row->balls[0].velocity.x + copysign(0.5, since), 0, 1e-9);
        assert_near(row->ledger.energy.kinetic, 0.75, 1e-9);
        assert_near(row->centre_energy, 1.5, 1e-9);
        assert_vec2(row->ledger.momentum.total, 0, 0, 0);
    }
    free(table.rows);
    speed_histogram histogram;
    speeds_count(&histogram, &rig->app->core.view);
    assert_near(histogram.groups[1].rms, 1, 1e-9);
    const carom_instruments plots[] = {CAROM_SHOW_ENERGY_PLOT, CAROM_SHOW_MOMENTUM_PLOT,
                                       CAROM_SHOW_POSITION_PLOT, CAROM_SHOW_VELOCITY_PLOT,
                                       CAROM_SHOW_SPEEDS_PLOT};
    for (size_t i = 0; i < sizeof plots / sizeof *plots; i++) {
        rig_plot(rig, CAROM_SHOW_CENTRE_OF_MASS_FRAME | plots[i]);
        assert_int_equal(rig_reads(rig, "centre’s frame"), 3); /* with the two meters */
        assert_int_equal(looks_faults_at_sizes(rig, "a plot from the centre"), 0);
    }
    rig_close(rig);
}

TEST(a_place_from_the_centre_does_not_jump_at_a_wrapped_edge_even_after_a_rewind)
{
    test_rig *rig = rig_open(SCENE(
        "show"
        : ["centre_of_mass_frame"], "box"
        : {"edges" : "wrap"}, "balls"
        :
        [ {"position" : [ 2, 1 ], "velocity" : [ 6, 0 ]}, {"position" : [ 3, 1 ], "velocity" : [ 6, 0 ]} ]));
    rig_run(rig, 1);
    playback_seek(&rig->app->core.playback, &rig->app->core.sandbox, 0.25);
    rig_run(rig, 0.05);
    const record_table table = gather(rig);
    assert_true(table.count >= 240);
    for (const record_row *row = table.rows; row < table.rows + table.count; row++) {
        assert_vec2(row->balls[1].position, 0.5, 0, 1e-9);
    }
    free(table.rows);
    rig_close(rig);
}

TEST(the_frame_of_thousands_of_balls_follows_a_change_of_their_masses)
{
    test_rig *rig = rig_open(SCENE("swarm" : {"count" : 2100}));
    rig_run(rig, 0.1);
    rig_enter(rig, "slider.mass-ratio.field", "3");
    rig_run(rig, 0.1);
    double mass = 0;
    for (size_t i = 0; i < rig_ball_count(rig); i++) {
        mass += rig_ball(rig, i).mass;
    }
    const sandbox_state *sandbox = &rig->app->core.sandbox;
    assert_near(samples_at(sandbox, samples_count(sandbox) - 1)->mass, mass, 1e-9);
    assert_true(fabs(samples_at(sandbox, 1)->mass - mass) > mass / 10);
    rig_close(rig);
}

TEST(an_impact_is_not_told_from_a_centre_that_has_changed_its_velocity_since)
{
    const char *const scenes[] = {
        carts,
        SCENE("show"
              : ["centre_of_mass_frame"], "gravity" : 0.1, "balls"
              : [ {"position" : [ 1, 1 ], "velocity" : [ 1.5, 0 ], "mass" : 2}, {"position" : [ 1.8, 1 ]} ])};
    for (size_t falls = 0; falls < 2; falls++) {
        test_rig *rig = rig_open(scenes[falls]);
        panel_turn_to(&rig->app->core, PAGE_INSPECTOR);
        rig_run(rig, 0.8);
        assert_int_equal(rig_reads(rig, falls ? " s, box’s frame" : " s, centre’s frame"), 1);
        rig_tap(rig, "inspector.return");
        rig_run(rig, 0.2);
        assert_int_equal(rig_reads(rig, " s, centre’s frame"), 1);
        assert_int_equal(rig_reads(rig, "0.7500"), 2);
        rig_close(rig);
    }
}

TEST(exports_keep_the_boxs_columns_and_name_those_of_the_centre_of_mass_frame)
{
    fake_host *host = fake_open(carts, NULL);
    test_rig *rig = host->rig;
    playback_pause(&rig->app->core.playback, false);
    rig_run(rig, 0.5);
    show(rig, CAROM_SHOW_CENTRE_OF_MASS_FRAME | CAROM_SHOW_SPEEDS_PLOT);
    rig_tap(rig, "header.export");
    rig_tap(rig, "export.plots");
    const char *table = fake_accept(host, "/plots.csv");
    assert_contains(table,
                    ",B vy (m/s),kinetic in centre-of-mass frame (J),A x in centre-of-mass frame (m),");
    assert_contains(table, "\n0,2.25,0,0,0,3,0,");
    assert_contains(table, ",1,1,1.5,0,1.8,1,0,0,0.75,-0.26666666666666");
    assert_contains(table, ",0,-1,0\n");
    rig_tap(rig, "export.speeds");
    assert_contains(fake_accept(host, "/speeds.csv"), "speed in centre-of-mass frame from (m/s),");
    rig_tap(rig, "export.impacts");
    fake_accept(host, "/impacts.csv");
    assert_contains(host->name.text, "impacts in the box frame.csv");
    fake_close(host);
}

TEST(approximate_steps_stay_on_show_once_they_are_over_until_a_restart)
{
    test_rig *rig = rig_open(SCENE("box"
                                   : {"width" : 1, "height" : 1}, "gravity" : 9.81, "restitution" : 0, "swarm"
                                   : {"count" : 200, "radius" : 0.022}));
    double last_exact = 0;
    while (carom_world_ledger(rig_world(rig)).approximate_steps == 0 && last_exact < 2) {
        last_exact = carom_world_time(rig_world(rig));
        assert_true(sandbox_do(&rig->app->core.sandbox, (sandbox_command){.kind = COMMAND_STEP}, NULL));
    }
    rig_enter(rig, "slider.balls.field", "1");
    rig_run(rig, 0.5);
    char words[64];
    snprintf(words, sizeof words, "Approximate after %.2f s", floor(100 * last_exact + 1e-6) / 100);
    assert_int_equal(rig_reads(rig, words), 1);
    assert_int_equal(rig_reads(rig, "crowd"), 0);
    assert_int_equal(looks_faults_at_sizes(rig, "approximate"), 0);
    playback_seek(&rig->app->core.playback, &rig->app->core.sandbox, 0);
    rig_run(rig, 0.1);
    assert_near(rig_time(rig), 0, 0);
    assert_int_equal(rig_reads(rig, words), 1);
    rig_tap(rig, "time.restart");
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "Approximate"), 0);
    rig_close(rig);
}

TEST(a_last_resort_is_shown_as_approximate_too)
{
    test_rig *rig = rig_open("{\"format\": 1, \"box\": {\"width\": 0.2, \"height\": 1}, \"balls\": "
                             "[{\"position\": [0.1, 0.5], \"radius\": 0.1, \"velocity\": [1, 0]}]}");
    assert_true(sandbox_do(&rig->app->core.sandbox, (sandbox_command){.kind = COMMAND_STEP}, NULL));
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "Approximate"), 1);
    assert_int_equal(rig_reads(rig, "crowd"), 0);
    rig_close(rig);
}

TEST(a_refusal_calls_a_ball_by_its_name)
{
    test_rig *rig = rig_open(SCENE("balls"
                                   : [ {"position" : [ 1, 1 ]} ], "rods"
                                   : [ {"ball" : 0, "pivot" : [ 1, 1.5 ]} ]));
    carom_error error;
    const sandbox_command lift = {COMMAND_EDIT,
                                  .edit = {EDIT_NUMBER, {THING_BALL, 0}, .property = BALL_Y, .value = 1.5}};
    assert_false(sandbox_do(&rig->app->core.sandbox, lift, &error));
    assert_contains(error.message, "A cannot be put on the pivot");
    rig_close(rig);
}

TEST(areas_of_energy_are_as_bright_in_the_light_theme_as_in_the_dark)
{
    test_rig *rig = rig_open(NULL);
    app_core *core = &rig->app->core;
    core->ui.theme = &theme_light;
    rig_run(rig, 0.5);
    assert_true(extent_of(rig, core->layout.meters, SHAPE_BOX, theme_dark.kinetic).width > 0);
    measure_show(core, PAGE_PLOTS);
    rig_run(rig, 0.5);
    assert_true(extent_of(rig, core->layout.panel, SHAPE_BOX, theme_dark.kinetic).width > 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(areas_of_energy_are_as_bright_in_the_light_theme_as_in_the_dark),
        cmocka_unit_test(the_energy_plot_hangs_negative_potential_energy_below_a_level_total),
        cmocka_unit_test(the_energy_bar_has_negative_potential_energy_on_the_other_side_of_a_zero),
        cmocka_unit_test(the_totals_are_in_the_frame_of_the_stage_and_name_it),
        cmocka_unit_test(the_plots_are_in_the_centre_of_mass_frame_and_name_it),
        cmocka_unit_test(a_place_from_the_centre_does_not_jump_at_a_wrapped_edge_even_after_a_rewind),
        cmocka_unit_test(the_frame_of_thousands_of_balls_follows_a_change_of_their_masses),
        cmocka_unit_test(an_impact_is_not_told_from_a_centre_that_has_changed_its_velocity_since),
        cmocka_unit_test(exports_keep_the_boxs_columns_and_name_those_of_the_centre_of_mass_frame),
        cmocka_unit_test(approximate_steps_stay_on_show_once_they_are_over_until_a_restart),
        cmocka_unit_test(a_last_resort_is_shown_as_approximate_too),
        cmocka_unit_test(a_refusal_calls_a_ball_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each body's own momentum, energy and height. */
#include "looks.h"
#include "rig.h"

#include "plots/records.h"

#include <stdlib.h>

/* They meet after 0.8 s, and part at 0 and 3 m/s. */
static const char carts[] =
    SCENE("track"
          : true, "show"
          : ["momentum_plot"], "balls"
          : [
              {"position" : [ 0.5, 1 ], "radius" : 0.1, "mass" : 2, "velocity" : [ 2, 0 ]},
              {"position" : [ 3.1, 1 ], "radius" : 0.1, "velocity" : [ -1, 0 ]}
          ]);

static const char drop[] = SCENE("gravity" : 10, "restitution" : 0.8, "show"
                                 : ["position_plot"], "balls"
                                 : [ {"position" : [ 2, 1.1 ], "radius" : 0.1} ]);

static void assert_shows(const test_rig *rig, const char *id, const char *value)
{
    assert_string_equal(rig_widget(rig, id).value, value);
}

static test_rig *open_momenta(const char *scene)
{
    test_rig *rig = rig_open(scene);
    rig_type(rig, "v");
    rig_tap(rig, "table.momentum");
    return rig;
}

TEST(the_table_has_each_carts_momentum_and_energy_and_their_totals)
{
    test_rig *rig = open_momenta(carts);
    assert_shows(rig, "table.1.momentum-x", "4.000");
    assert_shows(rig, "table.2.momentum-x", "−1.000");
    assert_shows(rig, "table.2.kinetic", "0.5000");
    rig_run(rig, 0.9);
    assert_shows(rig, "table.1.kinetic", "0");
    assert_shows(rig, "table.2.momentum-x", "3.000");
    assert_shows(rig, "table.2.kinetic", "4.500");
    assert_shows(rig, "table.total.momentum-x", "3.000");
    assert_shows(rig, "table.total.kinetic", "4.500");
    rig_enter(rig, "table.1.velocity-x", "-1.5");
    assert_shows(rig, "table.total.momentum-x", "0");
    assert_int_equal(looks_faults_at_sizes(rig, "the carts' momenta"), 0);
    rig_close(rig);
}

TEST(the_totals_count_spin_and_the_rows_that_are_out_of_view_but_no_peg)
{
    test_rig *rig = open_momenta(
        SCENE("balls"
              : [
                  {
                      "position" : [ 1, 1 ],
                      "radius" : 0.1,
                      "mass" : 2,
                      "velocity" : [ 3, -4 ],
                      "spin" : 20,
                      "inertia" : 0.5
                  },
                  {"position" : [ 2, 1 ], "fixed" : true}, {"position" : [ 3, 1 ], "velocity" : [ 0, 2 ]}
              ]));
    assert_shows(rig, "table.1.momentum-y", "−8.000");
    assert_shows(rig, "table.1.kinetic", "27.00");
    rig_resize(rig, 360, 640, 1);
    assert_shows(rig, "table.total.momentum-x", "6.000");
    assert_shows(rig, "table.total.momentum-y", "−6.000");
    assert_shows(rig, "table.total.kinetic", "29.00");
    assert_int_equal(looks_faults_at_sizes(rig, "the balls' momenta"), 0);
    rig_close(rig);
}

static void assert_row(const test_rig *rig, const char *label, const char *before, const char *after)
{
    int row = 1;
    while (strcmp(rig_widget(rig, FORMATTED("results.%d", row)).label, label) != 0) {
        row++;
    }
    assert_shows(rig, FORMATTED("results.%d.before", row), before);
    assert_shows(rig, FORMATTED("results.%d.after", row), after);
}

TEST(the_inspector_has_each_carts_momentum_and_energy_and_their_totals)
{
    test_rig *rig = rig_open(carts);
    rig_tap(rig, "time.next");
    rig_run(rig, 0.5);
    assert_row(rig, "A: kinetic energy (J)", "4.000", "0");
    assert_row(rig, "B: kinetic energy (J)", "0.5000", "4.500");
    assert_row(rig, "B: momentum (kg·m/s)", "−1.000", "3.000");
    assert_row(rig, "Total momentum (kg·m/s)", "3.000", "3.000");
    assert_row(rig, "Total kinetic energy (J)", "4.500", "4.500");
    rig_close(rig);
}

TEST(the_momentum_plot_has_a_line_for_each_cart_with_the_mass_that_it_had_then)
{
    test_rig *rig = rig_open(carts);
    rig_run(rig, 0.5);
    assert_true(rig_reads(rig, "A 4.00") == 1 && rig_reads(rig, "B −1.00") == 1 &&
                rig_reads(rig, "total 3.00") == 1);
    rig_type(rig, "v");
    rig_enter(rig, "table.1.mass", "3");
    record_table table;
    assert_true(records_gather(&table, &rig->app->core, 0, 1));
    assert_near(table.rows[0].momenta[0], 4, 0);
    assert_near(table.rows[table.shown].momenta[0], 6, 0);
    free(table.rows);
    rig_close(rig);
}

TEST(a_balls_height_is_that_of_its_underside_and_can_be_typed)
{
    test_rig *rig = rig_open(drop);
    assert_int_equal(rig_reads(rig, "height 1.00"), 1); /* in the plot */
    rig_key(rig, SDLK_SPACE, 0);
    rig_key(rig, SDLK_RETURN, 0);
    rig_type(rig, "v");
    assert_shows(rig, "value.height", "1");
    rig_enter(rig, "value.height", "150 cm");
    assert_near(rig_ball(rig, 0).position.y, 1.6, 1e-15);
    assert_int_equal(rig_reads(rig, "height 1.500 m"), 1);
    assert_int_equal(rig_reads(rig, "mgh = 15.0"), 1);
    rig_enter(rig, "value.height", "0");
    assert_int_equal(rig_reads(rig, "mgh = 0.0"), 1);
    rig_tap(rig, "measure.totals");
    assert_true(rig_reads(rig, "Potential is measured to centres") > 0);
    assert_near(rig_ball(rig, 0).position.y, 0.1, 0);
    rig_close(rig);
}

TEST(the_peak_of_each_bounce_is_marked_once_it_has_been_reached)
{
    test_rig *rig = rig_open(drop);
    rig_tap(rig, "measure.show");
    rig_tab_to(rig, "show.peaks");
    rig_key(rig, SDLK_SPACE, 0);
    const double fall = sqrt(0.2); /* s */
    rig_run(rig, 1.8 * fall - 0.05);
    assert_true(rig_reads(rig, "1.000 m") == 1 && rig_reads(rig, "0.640 m") == 0);
    rig_run(rig, 5);
    for (int bounce = 0; bounce < 4; bounce++) {
        assert_int_equal(rig_reads(rig, FORMATTED("%.3f m", pow(0.64, bounce))), 1);
    }
    rig_tap(rig, "time.restart");
    assert_int_equal(rig_reads(rig, "0.640 m"), 0);
    rig_close(rig);
}

TEST(a_ball_that_is_turned_back_by_the_ceiling_has_no_peak)
{
    test_rig *rig = rig_open(SCENE("gravity" : 1, "show"
                                   : ["peaks"], "balls"
                                   : [ {"position" : [ 2, 1.1 ], "radius" : 0.1, "velocity" : [ 0, 5 ]} ]));
    rig_run(rig, 0.3);
    assert_true(rig_ball(rig, 0).velocity.y < 0);
    assert_int_equal(rig_reads(rig, "1.7") + rig_reads(rig, "1.8"), 0);
    rig_close(rig);
}

TEST(a_plot_that_is_switched_on_comes_into_view)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_plot(rig, CAROM_SHOW_ENERGY_PLOT | CAROM_SHOW_MOMENTUM_PLOT | CAROM_SHOW_POSITION_PLOT);
    rig_tap(rig, "show.velocity-plot");
    app_frame(rig->app, 0);
    ui_widget widget;
    draw_rect rect;
    double seen = 0;
    for (size_t i = 0; outline_read(&rig->app->core.ui.outline, i, &widget, &rect); i++) {
        if (ui_same_id(widget.id, "plots.velocity")) {
            seen = rect_overlap(rect, rig->app->core.layout.panel).height;
        }
    }
    assert_true(seen >= 140);
    rig_close(rig);
}

TEST(an_impact_with_the_floor_gives_the_drop_and_the_rebound_height)
{
    test_rig *rig = rig_open(drop);
    rig_tap(rig, "time.next");
    rig_run(rig, 0.5);
    assert_shows(rig, "results.1.before", "1.000");
    assert_shows(rig, "results.2.after", "0.6400"); /* e^2 h */
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_has_each_carts_momentum_and_energy_and_their_totals),
        cmocka_unit_test(the_totals_count_spin_and_the_rows_that_are_out_of_view_but_no_peg),
        cmocka_unit_test(the_inspector_has_each_carts_momentum_and_energy_and_their_totals),
        cmocka_unit_test(the_momentum_plot_has_a_line_for_each_cart_with_the_mass_that_it_had_then),
        cmocka_unit_test(a_balls_height_is_that_of_its_underside_and_can_be_typed),
        cmocka_unit_test(the_peak_of_each_bounce_is_marked_once_it_has_been_reached),
        cmocka_unit_test(a_ball_that_is_turned_back_by_the_ceiling_has_no_peak),
        cmocka_unit_test(a_plot_that_is_switched_on_comes_into_view),
        cmocka_unit_test(an_impact_with_the_floor_gives_the_drop_and_the_rebound_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

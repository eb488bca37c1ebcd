#include "check.h"

#include "run_charts.h"

enum {
    POINTS = 6
};

static const double xs[POINTS] = {0.2, 1, 0.4, 0.8, 0.6, 2};

static void expect_equation(double (*law)(double), const char *wanted)
{
    double ys[POINTS];
    for (size_t i = 0; i < POINTS; i++) {
        ys[i] = law(xs[i]);
    }
    const run_chart chart = {
        {"Across", "x", "", xs, 0, FORM_PLAIN}, {"y", NULL, "", ys, 0, FORM_PLAIN}, .count = POINTS};
    assert_string_equal(run_chart_caption(&chart).text, wanted);
}

#define LAW(name, value)         \
    static double name(double x) \
    {                            \
        return value;            \
    }
LAW(proportion, 0.64 * x)
LAW(energy_lost, 1 - x * x)
LAW(fall_time, sqrt(2 * x / 9.81))
LAW(inverse, -3 + 250 / x)
LAW(stuck, 2 / (1 + x))
LAW(flight, 1 + 5 * x - 4.905 * x * x)
LAW(steady, 9.9999 + 1e-14 * x)

TEST(the_best_fit_finds_each_law)
{
    expect_equation(proportion, "y = 0.640 x");
    expect_equation(energy_lost, "y = 1.00 − 1.00 x²");
    expect_equation(fall_time, "y = 0.452 √x");
    expect_equation(inverse, "y = −3.00 + 250 / x");
    expect_equation(stuck, "y = 1 / (0.500 + 0.500 x)");
    expect_equation(flight, "y = 1.00 + 5.00 x − 4.91 x²");
    expect_equation(steady, "y = 10.0");
}

TEST(scattered_points_get_the_textbook_line)
{
    /* The slope is Sxy / Sxx = 7 / 5, through the means (2.5, 7). */
    const double x[] = {1, 2, NAN, 3, 4, 5};
    const double y[] = {6, 5, 1, 7, 10, NAN};
    const fitted_trend line = trend_fit((plot_series){x, y, 6, 0}, TREND_LINE);
    assert_near(line.terms[0], 3.5, 1e-12);
    assert_near(line.terms[1], 1.4, 1e-12);
    assert_near(line.miss, sqrt(4.2 / 4), 1e-12);
    assert_false(line.exact);
}

TEST(too_few_points_settle_nothing)
{
    const double x[] = {1, 1, 0, 3};
    const double y[] = {2, 3, 7, 9};
    assert_int_equal(trend_fit((plot_series){x, y, 0, 0}, TREND_BEST).kind, TREND_NONE);
    assert_int_equal(trend_fit((plot_series){x, y, 2, 0}, TREND_BEST).kind, TREND_NONE);
    assert_int_equal(trend_fit((plot_series){x, y, 3, 0}, TREND_PARABOLA).kind, TREND_NONE);
    assert_int_equal(trend_fit((plot_series){x, y, 4, 0}, TREND_INVERSE).kind, TREND_NONE);
    assert_int_not_equal(trend_fit((plot_series){x + 1, y + 1, 3, 0}, TREND_BEST).kind, TREND_PARABOLA);
}

TEST(a_squared_axis_straightens_a_root)
{
    const double heights[] = {1, 4, 9};
    const double speeds[] = {2, 4, 6};
    const run_chart chart = {{"Height", "h", "m", heights, 0, FORM_PLAIN},
                             {"Speed", "v", "m/s", speeds, 0, FORM_SQUARE},
                             .count = 3};
    assert_string_equal(run_chart_caption(&chart).text, "v² = 4.00 h");
    assert_string_equal(chart_column_title(&chart.y).text, "Speed² (m²/s²)");
}

TEST(a_histogram_counts_every_value_once)
{
    double values[1001];
    for (size_t i = 0; i < 1000; i++) {
        values[i] = ((double)i + 0.5) / 1000;
    }
    values[1000] = NAN;
    const value_histogram histogram = histogram_of(&(chart_column){.values = values}, 1001);
    assert_int_equal(histogram.bin_count, 20);
    for (size_t i = 0; i < histogram.bin_count; i++) {
        assert_near(histogram.counts[i], 50, 0);
    }
    assert_near(histogram.mean, 0.5, 1e-12);
    assert_near(histogram.deviation, sqrt(1000.0 * 1001 / 12) / 1000, 1e-12);
    assert_near(histogram_of(&(chart_column){.values = values}, 1).counts[0], 1, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_fit_finds_each_law),
        cmocka_unit_test(scattered_points_get_the_textbook_line),
        cmocka_unit_test(too_few_points_settle_nothing),
        cmocka_unit_test(a_squared_axis_straightens_a_root),
        cmocka_unit_test(a_histogram_counts_every_value_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

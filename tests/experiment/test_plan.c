/* Keys, measures, ranges and draws. */
#include "check.h"
#include "experiment.h"
#include "formatted.h"

static carom_error error;

TEST(a_range_has_both_ends_and_the_values_that_one_would_type)
{
    for (int first = -30; first <= 30; first += 3) {
        for (int step = 1; step <= 23; step += 2) {
            const value_range range = {first / 100.0, (first + 40 * step) / 100.0, step / 100.0};
            double count = 0;
            assert_done(range_count(range, &count, &error), error);
            assert_near(count, 41, 0);
            for (int i = 0; i <= 40; i++) {
                assert_near(range_value(range, i), strtod(FORMATTED("%de-2", first + i * step), NULL), 0);
            }
        }
    }
    double count = 0;
    assert_true(range_count((value_range){0, 1, 0.3}, &count, NULL) && count == 4);
    assert_near(range_value((value_range){0, 1, 0.3}, 3), 0.9, 0);
    assert_near(range_value((value_range){0, 1, 1 / 49.0}, 49), 1, 0);
    assert_near(range_value((value_range){1, 0, 0.1}, 7), 0.3, 0);
    assert_false(range_count((value_range){0, 1, 10}, &count, &error));
    assert_contains(error.message, "the step, 10, is larger than the range");
    assert_true(range_count((value_range){1, 1, 10}, &count, NULL) && count == 1);
    assert_false(range_count((value_range){0, 1, -0.1}, &count, NULL));
}

TEST(the_last_key_changes_fastest)
{
    experiment_plan plan = {0};
    assert_done(plan_add_list(&plan, "balls[0].mass", (double[]){5, 7}, NULL, 2, &error), error);
    assert_done(plan_add_range(&plan, "gravity", (value_range){1, 3, 1}, &error), error);
    assert_int_equal(plan_runs(&plan), 6);
    for (size_t run = 0; run < 6; run++) {
        double values[2];
        plan_values(&plan, run, values);
        assert_true(values[0] == (run < 3 ? 5 : 7) && values[1] == 1 + run % 3);
    }
    assert_false(plan_add_random(&plan, "balls.0.mass", 1, 2, &error));
    assert_contains(error.message, "varied twice");
    assert_false(plan_set_repeats(&plan, 200000, &error));
    assert_contains(error.message, "1200000 runs");
}

TEST(draws_are_even_and_independent_of_each_other_and_of_the_number_of_runs)
{
    enum {
        RUNS = 20000
    };
    static double values[RUNS][3];
    experiment_plan plan = {.seed = 3};
    assert_true(plan_add_random(&plan, "restitution", 0, 1, NULL) &&
                plan_add_random(&plan, "friction", 0, 1, NULL) &&
                plan_add_random(&plan, "swarm.count", 1, 6, NULL) && plan_set_repeats(&plan, RUNS, NULL));
    double across = 0;
    double along = 0;
    for (size_t run = 0; run < RUNS; run++) {
        plan_values(&plan, run, values[run]);
        across += (values[run][0] - 0.5) * (values[run][1] - 0.5) / RUNS;
        along += run > 0 ? (values[run][0] - 0.5) * (values[run - 1][1] - 0.5) / RUNS : 0;
    }
    assert_near(across, 0, 0.003);
    assert_near(along, 0, 0.003);
    assert_near(summarise_values(values[0], RUNS, 3).deviation, 1 / sqrt(12), 0.005);
    const value_summary die = summarise_values(values[0] + 2, RUNS, 3);
    assert_true(die.least == 1 && die.greatest == 6);
    assert_near(die.mean, 3.5, 0.05);
    double again[3];
    assert_true(plan_set_repeats(&plan, 10, NULL));
    plan_values(&plan, 9, again);
    assert_memory_equal(again, values[9], sizeof again);
}

TEST(a_summary_leaves_out_what_is_missing_and_keeps_its_digits)
{
    const value_summary summary = summarise_values((double[]){1e9 + 1, NAN, 1e9 + 2, 1e9 + 3}, 4, 1);
    assert_true(summary.count == 3 && summary.mean == 1e9 + 2 && summary.deviation == 1);
    assert_true(isnan(summarise_values((double[]){NAN}, 1, 1).mean));
}

TEST(every_listed_key_and_measure_has_a_name_and_a_usable_range)
{
    for (size_t i = 0; carom_scene_built_in(i) != NULL; i++) {
        carom_scene *scene = carom_scene_open_built_in(carom_scene_built_in(i), NULL);
        key_text keys[100];
        const size_t key_count = variable_list(scene, keys, 100);
        assert_in_range(key_count, 3, 100);
        for (size_t k = 0; k < key_count; k++) {
            experiment_plan plan = {0};
            const char *key = keys[k].text;
            assert_string_not_equal(variable_name(scene, key).text, key);
            assert_done(plan_add_range(&plan, key, variable_usual_range(scene, key), &error), error);
            assert_in_range(plan_runs(&plan), 1, 30);
        }
        scene_measure measures[100];
        const size_t measure_count = measure_list(scene, measures, 100);
        assert_in_range(measure_count, 5, 100);
        for (size_t k = 0; k < measure_count; k++) {
            assert_true(isfinite(measure_read(scene, measures[k])));
            assert_string_not_equal(measure_name(scene, measures[k]).text, measure_path(measures[k]).text);
        }
        carom_scene_destroy(scene);
    }
}

TEST(a_path_may_be_spelt_as_a_key_is_and_a_slip_gets_a_hint)
{
    scene_measure measure;
    assert_done(measure_find("balls[12].velocity[1]", &measure, &error), error);
    assert_string_equal(measure_path(measure).text, "balls.12.velocity.y");
    static const char *const slips[][2] = {{"energy.haet", "\"energy.heat\"?"},
                                           {"heat", "\"energy.heat\"?"},
                                           {"balls.0.velocity", "add .x or .y"},
                                           {"", "such as time"}};
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++) {
        assert_false(measure_find(slips[i][0], &measure, &error));
        assert_contains(error.message, slips[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_range_has_both_ends_and_the_values_that_one_would_type),
        cmocka_unit_test(the_last_key_changes_fastest),
        cmocka_unit_test(draws_are_even_and_independent_of_each_other_and_of_the_number_of_runs),
        cmocka_unit_test(a_summary_leaves_out_what_is_missing_and_keeps_its_digits),
        cmocka_unit_test(every_listed_key_and_measure_has_a_name_and_a_usable_range),
        cmocka_unit_test(a_path_may_be_spelt_as_a_key_is_and_a_slip_gets_a_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

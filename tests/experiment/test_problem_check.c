/* The variants that a teacher is warned of are those that arithmetic says must fail. */
#include "check.h"

#include "formatted.h"
#include "problem_check.h"
#include "text.h"
#include "variant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Carts of radius 0.1 m on a track of 4 m. B is 0.5 m ahead of A, which moves at 2 m/s. */
static carom_scene *carts(const char *edges, const char *lesson)
{
    char text[1000];
    snprintf(text, sizeof text,
             "{\"format\": 1, \"track\": true, \"box\": {\"width\": 4, \"edges\": \"%s\"}, \"balls\": ["
             "{\"position\": [1, 1], \"velocity\": [2, 0], \"radius\": 0.1},"
             "{\"position\": [1.5, 1], \"radius\": 0.1}], \"lenient\": %s, \"lesson\": {%s}}",
             edges, strstr(lesson, "question") != NULL ? "true" : "false", lesson);
    carom_error error = {""};
    carom_scene *scene = carom_scene_parse(text, strlen(text), "carts", NULL, &error);
    assert_string_equal(error.message, "");
    return scene;
}

#define ASK "\"ask\": {\"measure\": \"balls.1.velocity.x\", \"until\": \"collision\"}"
#define VARY(key, from, to, step) \
    "\"vary\": [{\"key\": \"" key "\", \"from\": " #from ", \"to\": " #to ", \"step\": " #step "}]"

static problem_check *checked(carom_scene *scene, size_t variants)
{
    problem_check *check = problem_check_begin(scene, variants, NULL);
    carom_scene_destroy(scene);
    while (!problem_check_slice(check)) {
        assert_between(problem_check_share(check), 0, 1);
    }
    return check;
}

/* Checks that just those variants are reported whose one value is within these bounds. */
static void assert_reports(carom_scene *scene, double low, double high, const char *reason)
{
    const lesson_problem problem = *lesson_problem_of(scene);
    char expected[200] = "";
    for (uint32_t variant = 1; variant <= variant_range_count(&problem.vary[0]); variant++) {
        double value = 0;
        variant_values(&problem, variant, &value);
        if (value > low && value < high) {
            text_list_add(expected, sizeof expected, FORMATTED("%u", (unsigned)variant));
        }
    }
    problem_check *check = checked(scene, PROBLEM_CHECKED_VARIANTS);
    assert_int_equal(problem_check_fault_count(check), 1);
    assert_contains(problem_check_fault(check, 0),
                    FORMATTED("Variants %s cannot be used: %s. The first has ", expected, reason));
    assert_int_equal(problem_check_example(check, 0), strtoul(expected, NULL, 10));
    problem_check_free(check);
}

TEST(a_sound_problem_and_a_plain_lesson_have_no_faults)
{
    const char *const lessons[] = {VARY("balls.0.mass", 1, 5, 0.01) "," ASK, ASK,
                                   "\"question\": \"{why not}\""};
    for (size_t i = 0; i < sizeof lessons / sizeof *lessons; i++) {
        problem_check *check = checked(carts("walls", lessons[i]), PROBLEM_CHECKED_VARIANTS);
        assert_int_equal(problem_check_fault_count(check), 0);
        assert_int_equal(problem_check_combinations(check), i == 0 ? 401 : 1);
        problem_check_free(check);
    }
}

TEST(balls_that_overlap_are_named_even_if_nothing_is_asked)
{
    assert_reports(carts("walls", VARY("balls.1.position.x", 0.55, 2.05, 0.1)), 0.8, 1.2,
                   "A and B overlap at the start");
    assert_reports(carts("walls", VARY("balls.1.position.x", 3.02, 3.98, 0.04)), 3.91, 4,
                   "B starts partly outside the box");
}

TEST(a_cart_that_is_never_caught_is_reported)
{
    assert_reports(carts("open", VARY("balls.1.velocity.x", 0.25, 2.75, 0.5) "," ASK), 2, 3,
                   "the balls never collide");
}

/* The gap of 0.3 m closes before B has gone 2.4 m if 0.3 / (2 - v) < 2.4 / v, or v < 16/9 m/s. */
TEST(so_is_one_that_is_met_only_after_it_has_bounced)
{
    assert_reports(carts("walls", VARY("balls.1.velocity.x", 0.1, 2.5, 0.2) "," ASK), 16.0 / 9, 3,
                   "something bounces off a wall or an edge before the collision");
}

TEST(a_fault_at_the_very_end_of_a_range_is_found_though_no_checked_variant_has_it)
{
    problem_check *check = checked(carts("open", VARY("balls.0.velocity.x", 0, 1000, 1) "," ASK), 5);
    assert_int_equal(problem_check_fault_count(check), 1);
    assert_string_equal(problem_check_fault(check, 0),
                        "The ends of the ranges cannot be used: the balls never "
                        "collide. They are Velocity of A = 0 m/s.");
    problem_check_free(check);
}

TEST(the_check_stops_after_twenty_and_says_so)
{
    problem_check *check = checked(carts("open", VARY("balls.1.velocity.x", 3, 9, 0.01) "," ASK), 200);
    assert_int_equal(problem_check_fault_count(check), 2);
    assert_contains(problem_check_fault(check, 0), "18, 19, 20 cannot");
    assert_contains(problem_check_fault(check, 1), "stopped at variant 20");
    problem_check_free(check);
}

TEST(a_blank_that_names_nothing_is_reported)
{
    problem_check *check = checked(carts("walls", "\"question\": \"Is {balls.2.mass} much?\"," ASK), 200);
    assert_int_equal(problem_check_fault_count(check), 1);
    assert_contains(problem_check_fault(check, 0), "{balls.2.mass}");
    problem_check_free(check);
}

TEST(a_number_that_varies_must_be_in_the_question_or_hidden)
{
    const char *const lessons[] = {"\"question\": \"At 2 m/s?\"", "\"question\": \"At {balls.1.speed}?\"",
                                   "\"question\": \"At {balls.0.speed}?\"",
                                   "\"question\": \"At {balls[0].velocity.x}?\"",
                                   "\"question\": \"How fast?\", \"hide\": [\"balls.0.velocity\"]"};
    for (size_t i = 0; i < sizeof lessons / sizeof *lessons; i++) {
        problem_check *check = checked(
            carts("open", FORMATTED("%s, %s", lessons[i], VARY("balls.0.velocity.x", 1, 2, 1) "," ASK)), 5);
        assert_int_equal(problem_check_fault_count(check), i < 2);
        if (i < 2) {
            assert_contains(problem_check_fault(check, 0),
                            "Velocity of A varies, but is neither in the question nor hidden");
        }
        problem_check_free(check);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_problem_and_a_plain_lesson_have_no_faults),
        cmocka_unit_test(balls_that_overlap_are_named_even_if_nothing_is_asked),
        cmocka_unit_test(a_cart_that_is_never_caught_is_reported),
        cmocka_unit_test(so_is_one_that_is_met_only_after_it_has_bounced),
        cmocka_unit_test(a_fault_at_the_very_end_of_a_range_is_found_though_no_checked_variant_has_it),
        cmocka_unit_test(the_check_stops_after_twenty_and_says_so),
        cmocka_unit_test(a_blank_that_names_nothing_is_reported),
        cmocka_unit_test(a_number_that_varies_must_be_in_the_question_or_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

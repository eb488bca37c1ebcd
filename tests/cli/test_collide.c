#include "calls.h"

#include <jansson.h>

#define CARTS_MEET "collide", "--m1", "2", "--m2", "1", "--u1", "3", "--u2", "-1"
#define GLANCE "collide", "--m1", "2", "--m2", "1", "--u1x", "3", "--u1y", "1", "--u2x", "-1", "--u2y", "0.5"

static json_t *answer(outcome done)
{
    json_t *parsed = json_loads(printed(done).text, 0, NULL);
    assert_non_null(parsed);
    return parsed;
}

static double number(const json_t *result, const char *key)
{
    assert_true(json_is_number(json_object_get(result, key)));
    return json_number_value(json_object_get(result, key));
}

static carom_vec2 vector(const json_t *result, const char *key)
{
    const json_t *pair = json_object_get(result, key);
    assert_int_equal(json_array_size(pair), 2);
    return (carom_vec2){json_number_value(json_array_get(pair, 0)),
                        json_number_value(json_array_get(pair, 1))};
}

static size_t warning_count(outcome done)
{
    json_t *result = answer(done);
    const size_t count = json_array_size(json_object_get(result, "warnings"));
    json_decref(result);
    return count;
}

TEST(json_has_every_key_however_the_numbers_are_typed)
{
    json_t *result = answer(carom("collide", "--m1", "2000 g", "--m2=1,0", "--u1", "10.8km/h", "--u2",
                                  "−100cm/s", "--e", "60%", "--json"));
    assert_vec2(vector(result, "v1"), 13.0 / 15, 0, 1e-14);
    assert_vec2(vector(result, "v2"), 49.0 / 15, 0, 1e-14);
    assert_vec2(vector(result, "momentum_before"), 5, 0, 1e-14);
    assert_vec2(vector(result, "momentum_after"), 5, 0, 1e-14);
    assert_vec2(vector(result, "com_velocity"), 5.0 / 3, 0, 1e-14);
    assert_near(number(result, "impulse"), 64.0 / 15, 1e-14);
    assert_near(number(result, "kinetic_before"), 9.5, 1e-14);
    assert_near(number(result, "kinetic_after"), 9.5 - 256.0 / 75, 1e-14);
    assert_near(number(result, "energy_lost"), 256.0 / 75, 1e-14);
    assert_true(json_is_array(json_object_get(result, "warnings")));
    json_decref(result);
}

TEST(the_angle_is_in_degrees_from_body_1_to_body_2)
{
    json_t *result = answer(carom(GLANCE, "--angle", "90°", "--e", "1", "--json", "--steps"));
    assert_vec2(vector(result, "v1"), 3, 2.0 / 3, 1e-15);
    assert_vec2(vector(result, "v2"), -1, 7.0 / 6, 1e-15);
    assert_string_equal(json_string_value(json_array_get(json_object_get(result, "steps"), 1)),
                        "1. Resolve each velocity");
    json_decref(result);
    assert_failed(carom(GLANCE, "--angle", "-90", "--e", "1"), STATUS_FAILED, "do not approach");
}

TEST(sticking_needs_no_angle_and_warns_of_spin_if_it_is_off_centre)
{
    json_t *result = answer(carom(GLANCE, "--stick", "--json"));
    assert_vec2(vector(result, "v1"), 5.0 / 3, 5.0 / 6, 1e-15);
    assert_vec2(vector(result, "v2"), 5.0 / 3, 5.0 / 6, 1e-15);
    assert_near(number(result, "impulse"), 2.0 / 3 * sqrt(16.25), 1e-14);
    json_decref(result);
    assert_int_equal(warning_count(carom(GLANCE, "--stick", "--json")), 0);
    assert_contains(carom(GLANCE, "--stick", "--angle", "40").err.text, "spin");
}

TEST(an_e_above_1_gains_energy_with_a_warning)
{
    assert_int_equal(warning_count(carom(CARTS_MEET, "--e", "1", "--json")), 0);
    assert_int_equal(warning_count(carom(CARTS_MEET, "--e", "1.5", "--json")), 1);
    const outcome done = carom(CARTS_MEET, "--e", "1.5", "--steps");
    assert_contains(done.err.text, "stored energy");
    assert_contains(done.out.text, "Energy gained (J)");
    assert_contains(done.out.text, "E = −20/3 ≈ −6.667 J");
}

TEST(the_table_comes_alone_unless_the_steps_are_asked_for)
{
    const scratch_text table = printed(carom(CARTS_MEET, "--e", "0.6"));
    assert_contains(table.text, "0.866667");
    assert_null(strstr(table.text, "J = "));
    assert_contains(printed(carom(CARTS_MEET, "--e", "0.6", "--steps")).text,
                    "= (1 + 0.6) × 4 / (1/2 + 1/1) = 4.267 N·s");
}

TEST(rounding_noise_is_shown_as_zero)
{
    const scratch_text swap =
        printed(carom("collide", "--m1", "0.1", "--m2", "0.1", "--u1x", "0.3", "--u1y", "0.3", "--u2x", "0",
                      "--u2y", "0", "--angle", "45", "--e", "1", "--steps"));
    assert_contains(swap.text, "v₁ = √(0² + 0²) = 0 m/s");
    assert_null(strstr(swap.text, "e-1"));
    assert_null(strstr(swap.text, "×10⁻"));
}

TEST(impossible_values_name_their_option)
{
    assert_failed(carom("collide", "--m1", "1", "--m2", "-1", "--u1", "1", "--u2", "0", "--e", "1"),
                  STATUS_FAILED, "--m2: A mass must be more than 0");
    assert_failed(carom("collide", "--m1", "1", "--m2", "1", "--u1", "1e9", "--u2", "0", "--e", "1"),
                  STATUS_FAILED, "--u1: Nothing moves faster");
    assert_failed(carom("collide", "--m1", "1", "--m2", "1", "--u1", "1", "--u2", "2", "--stick"),
                  STATUS_FAILED, "Body 1 is on the left");
    assert_failed(carom(CARTS_MEET, "--e", "-0.5"), STATUS_FAILED, "--e: e cannot be negative");
}

TEST(nothing_missing_or_mixed_is_guessed)
{
    assert_failed(carom("collide"), STATUS_BAD_USAGE, "5 more values are needed, from among --m1, --m2");
    assert_failed(carom("collide", "--m1", "1", "--m2", "1", "--u1", "1", "--e", "1"), STATUS_BAD_USAGE,
                  "settle it: --u2, --v1,");
    assert_failed(carom(CARTS_MEET), STATUS_BAD_USAGE, "settle it: --e, --v1");
    assert_failed(carom(GLANCE, "--e", "1"), STATUS_BAD_USAGE, "settle it: --angle");
    assert_failed(carom(CARTS_MEET, "--e", "1", "--stick"), STATUS_BAD_USAGE, "cannot both");
    assert_failed(carom(CARTS_MEET, "--e", "1", "--angle", "20"), STATUS_BAD_USAGE, "in a plane");
    assert_failed(carom(CARTS_MEET, "m/s", "--e", "1"), STATUS_BAD_USAGE, "quotes");
    assert_failed(carom(CARTS_MEET, "--e", "nan"), STATUS_BAD_USAGE, "--e");
}

TEST(whatever_is_left_out_is_found)
{
    json_t *result = answer(
        carom("collide", "--m1", "10g", "--m2", "1.99", "--u2", "0", "--v2", "1.5", "--stick", "--json"));
    assert_vec2(vector(result, "u1"), 300, 0, 1e-12);
    json_decref(result);
    result = answer(carom("collide", "--explode", "--u", "0", "--m1", "1", "--m2", "2", "--m3", "3", "--v1x",
                          "0", "--v1y", "6", "--v2-speed", "3", "--v2-direction", "180", "--json"));
    assert_vec2(vector(result, "v3"), 2, -2, 1e-15);
    json_decref(result);
    result = answer(
        carom("collide", "--wall", "--m1", "75", "--u1", "72km/h", "--stick", "--squash", "15cm", "--json"));
    assert_near(number(result, "mean_force"), 1e5, 1e-10);
    json_decref(result);
    result = answer(carom("collide", "--drop", "2", "--e", "0.8", "--json"));
    assert_near(number(result, "rebound"), 1.28, 1e-15);
    assert_true(json_is_null(json_object_get(result, "m1")));
    json_decref(result);
    assert_contains(
        printed(carom("collide", "--m1", "3", "--u1", "2", "--u2", "0", "--v1", "1", "--e", "1")).text,
        "Mass of body 2 (kg)");
}

TEST(a_second_answer_is_an_object_like_the_first)
{
    json_t *result = answer(carom("collide", "--m1", "1", "--m2", "1", "--u1x", "5", "--u1y", "0", "--u2",
                                  "0", "--e", "1", "--v1-speed", "3", "--json", "--steps"));
    const json_t *others = json_object_get(result, "other_solutions");
    assert_int_equal(json_array_size(others), 1);
    assert_vec2(vector(result, "v1"), 1.8, 2.4, 1e-14);
    assert_vec2(vector(json_array_get(others, 0), "v1"), 1.8, -2.4, 1e-14);
    assert_int_equal(json_object_size(json_array_get(others, 0)), json_object_size(result));
    json_decref(result);
}

TEST(a_problem_with_no_answer_says_why)
{
    assert_failed(carom(CARTS_MEET, "--v1", "1", "--v2", "4"), STATUS_FAILED,
                  "5 kg·m/s before and 6 after, which differ by 1");
    assert_failed(carom(CARTS_MEET, "--energy-lost", "6"), STATUS_FAILED, "No more than 5.333 J");
    assert_failed(carom(CARTS_MEET, "--v1", "2"), STATUS_FAILED, "choose --through");
    assert_failed(carom("collide", "--m1", "1", "--u1", "2", "--u2", "0", "--v1", "-3", "--v2", "-1"),
                  STATUS_FAILED, "A mass would");
    assert_failed(carom("collide", "--m1", "2", "--m2", "1", "--u1x", "3", "--u1y", "0", "--u2", "0", "--e",
                        "1", "--v1-direction", "40"),
                  STATUS_FAILED, "30° at most");
    assert_failed(carom("collide", "--explode", "--u", "0", "--m1", "1", "--m2", "1", "--energy-lost", "2"),
                  STATUS_FAILED, "cannot lose");
    assert_failed(carom(CARTS_MEET, "--e", "1", "--m3", "1"), STATUS_BAD_USAGE, "--m3 has no meaning");
}

TEST(a_negative_mass_is_not_blamed_on_e)
{
    assert_failed(carom("collide", "--m1", "2", "--u1", "3", "--u2", "0", "--v1", "4", "--v2", "5"),
                  STATUS_FAILED, "--m2 comes to −0.4 kg");
}

TEST(a_refusal_for_too_few_values_still_tells_e_and_the_angles_that_follow)
{
    const outcome done = carom("collide", "--u1", "5", "--u2", "0", "--v1", "-1", "--v2", "2", "--steps");
    assert_int_equal(done.status, STATUS_BAD_USAGE);
    assert_string_equal(done.out.text, "");
    assert_contains(done.err.text, "e = 0.6");
    assert_contains(done.err.text, "whatever the masses,");
    assert_contains(done.err.text, "--m1");
    assert_null(strstr(done.err.text, "E = "));
    /* The tangent of the rebound's angle is 0.5 tan 60°. */
    assert_contains(
        carom("collide", "--wall", "--u1-direction", "-60", "--angle", "-90", "--e", "0.5").err.text,
        "40.8934");
    /* e = tan 30° / tan 60° */
    assert_contains(
        carom("collide", "--wall", "--u1-direction", "-60", "--angle", "-90", "--v1-direction", "30")
            .err.text,
        "0.333333");
}

#define THIRDS "collide", "--m1", "2", "--m2", "1", "--u1", "3", "--u2", "0", "--v1", "1.67", "--v2"

TEST(values_agree_to_within_their_rounding)
{
    assert_contains(carom(THIRDS, "2.67", "--e", "0.33").err.text, "within their rounding");
    assert_contains(carom(THIRDS, "2.7").err.text, "within their rounding");
    assert_failed(carom(CARTS_MEET, "--e", "1", "--energy-lost", "0.5"), STATUS_FAILED, "disagree");
    assert_failed(carom(THIRDS, "2.69"), STATUS_FAILED, "disagree");
    assert_failed(carom(THIRDS, "2.67", "--e", "0.35"), STATUS_FAILED, "disagree");
}

#define assert_worked(words, ...) assert_contains(carom("collide", "--steps", __VA_ARGS__).out.text, words)

TEST(the_working_leaves_out_no_step)
{
    assert_worked("14.4m₂ = 43.2", "--stick", "--m1", "2", "--u1", "6", "--u2", "0", "--fraction-lost",
                  "60%");
    assert_worked("v₁ = (12 − 3 × 1) / (1 + 2)", "--m1", "2", "--u1", "6", "--u2", "0", "--e", "0.5",
                  "--energy-lost", "9");
    assert_worked("3.897. With it body 1 would pass through body 2.", "--m1", "2", "--m2", "3", "--u1", "5",
                  "--u2", "0", "--energy-lost", "9");
    assert_worked("vx = V cos θ − W sin θ", "--wall", "--u1x", "3", "--u1y", "-4", "--angle", "-90", "--e",
                  "0.5");
    assert_worked("m = 0.5 t = 500 kg", "--wall", "--m1", "1/2 t", "--u1", "72km/h", "--e", "0");
    assert_worked("u = 72 km/h = 20 m/s", "--wall", "--u1", "72km/h", "--e", "0");
}

TEST(a_push_that_turns_a_body_back_gives_its_path_too)
{
    assert_worked("/ 100 = 0.5 m", "--push", "--m1", "0.5", "--u1", "10", "--v1", "-10", "--contact-time",
                  "0.1");
    assert_worked("Size of displacement", "--push", "--m1", "2", "--u1", "3", "--mean-force", "10",
                  "--contact-time", "2");
}

TEST(a_percentage_without_its_sign_is_pointed_out)
{
    assert_failed(carom(CARTS_MEET, "--fraction-lost", "25"), STATUS_FAILED, "type 25%.");
}

TEST(the_diagram_is_svg_or_png_by_its_ending)
{
    printed(carom(CARTS_MEET, "--e", "0.6", "--diagram", "p.svg"));
    assert_contains(scratch_read("p.svg").text, "total: 5<");
    printed(carom(CARTS_MEET, "--stick", "--diagram", "p.PNG"));
    assert_memory_equal(scratch_read("p.PNG").text, "\x89PNG", 4);
    assert_failed(carom(CARTS_MEET, "--stick", "--diagram", "p.jpg"), STATUS_BAD_USAGE, ".svg or .png");
    assert_failed(carom(CARTS_MEET, "--stick", "--diagram", "nowhere/p.svg"), STATUS_FAILED, "nowhere");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(json_has_every_key_however_the_numbers_are_typed),
        scratch_test(the_angle_is_in_degrees_from_body_1_to_body_2),
        scratch_test(sticking_needs_no_angle_and_warns_of_spin_if_it_is_off_centre),
        scratch_test(an_e_above_1_gains_energy_with_a_warning),
        scratch_test(the_table_comes_alone_unless_the_steps_are_asked_for),
        scratch_test(rounding_noise_is_shown_as_zero),
        scratch_test(impossible_values_name_their_option),
        scratch_test(nothing_missing_or_mixed_is_guessed),
        scratch_test(whatever_is_left_out_is_found),
        scratch_test(a_second_answer_is_an_object_like_the_first),
        scratch_test(a_problem_with_no_answer_says_why),
        scratch_test(a_negative_mass_is_not_blamed_on_e),
        scratch_test(a_refusal_for_too_few_values_still_tells_e_and_the_angles_that_follow),
        scratch_test(values_agree_to_within_their_rounding),
        scratch_test(the_working_leaves_out_no_step),
        scratch_test(a_push_that_turns_a_body_back_gives_its_path_too),
        scratch_test(a_percentage_without_its_sign_is_pointed_out),
        scratch_test(the_diagram_is_svg_or_png_by_its_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

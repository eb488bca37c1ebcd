/* A problem's variants, its texts, its answer and the marking of what is typed. */
#include "../scene/scenes.h"
#include "marking.h"
#include "variant.h"
#include "veil.h"

#define CARTS(lesson)                                                                             \
    SCENE("'lesson': {" lesson "}, 'track': true, 'stick': true, 'balls': [{'position': [1, 1], " \
          "'velocity': [2, 0], 'mass': 3}, {'position': [2, 1]}]")

/* Printed answer keys rest on these. They were worked out apart from the program, from the manual's rule. */
TEST(a_variants_values_never_change)
{
    const lesson_problem problem = {
        {{.from = 1, 5, 0.1}, {.from = -0.3, 0.3, 0.1}, {.from = 0, 20}, {.from = 0.5, 0.9, 0.01}}, 4};
    static const struct {
        uint32_t variant;
        double values[4];
    } pinned[] = {
        {1, {3.5, -0.1, 16, 0.59}}, {2, {1.9, 0.1, 11, 0.68}},   {3, {4.4, 0.3, 6, 0.77}},
        {30, {2.2, 0.1, 18, 0.74}}, {200, {4.9, -0.2, 8, 0.87}}, {999999999, {4.9, 0, 3, 0.65}},
    };
    for (size_t i = 0; i < sizeof pinned / sizeof *pinned; i++) {
        double values[4];
        variant_values(&problem, pinned[i].variant, values);
        for (size_t range = 0; range < 4; range++) {
            assert_near(values[range], pinned[i].values[range], 0);
        }
    }
}

TEST(every_combination_comes_once_and_neighbours_share_no_value)
{
    enum {
        MOST = 9
    };
    for (int sizes = 0; sizes < MOST * MOST * MOST; sizes++) {
        const int counts[] = {1 + sizes % MOST, 1 + sizes / MOST % MOST, 1 + sizes / MOST / MOST};
        const lesson_problem problem = {
            {{.to = counts[0] - 1, 1}, {.to = counts[1] - 1, 1}, {.to = counts[2] - 1, 1}}, 3};
        bool seen[MOST][MOST][MOST] = {0};
        double before[3] = {-1, -1, -1};
        for (int variant = 1; variant <= counts[0] * counts[1] * counts[2]; variant++) {
            double now[3];
            variant_values(&problem, (uint32_t)variant, now);
            bool *slot = &seen[(int)now[0]][(int)now[1]][(int)now[2]];
            assert_false(*slot);
            *slot = true;
            assert_true(now[0] != before[0] || counts[0] == 1);
            assert_true(now[1] != before[1] || counts[1] <= 2 ||
                        (variant - 1) % (counts[0] * counts[1]) == 0);
            assert_true(now[2] != before[2] || counts[2] <= 2);
            memcpy(before, now, sizeof now);
        }
    }
}

static void assert_fills(const carom_scene *scene, const char *text, const asked_value *answer,
                         const char *filled)
{
    text_buffer buffer = {0};
    question_fill(&buffer, scene, text, answer != NULL, answer);
    assert_string_equal(buffer.text, filled);
    free(buffer.text);
}

TEST(a_variant_has_its_values_in_its_scene_its_text_and_its_answer)
{
    carom_scene *scene =
        scene_of(CARTS("'vary': [{'key': 'balls.0.mass', 'from': 1, 'to': 5, 'step': 0.1}], 'hide': "
                       "['balls.1.mass'], 'ask': {'measure': 'balls.1.velocity.x', 'until': 'collision'}"));
    carom_scene *drawn = variant_open(scene, 1, NULL);
    assert_int_equal(lesson_problem_of(drawn)->variant, 1);
    asked_value answer;
    assert_true(question_answer(drawn, &answer, NULL));
    assert_near(answer.value, 2 * 3.5 / 4.5, 1e-12);
    const char *text = "{balls.0.mass}, {balls.1.mass}, {answer}, {gravity}, {other} {";
    assert_fills(drawn, text, NULL, "3.5 kg, ?, ?, 0 m/s², {other} {");
    assert_fills(drawn, text, &answer, "3.5 kg, 1 kg, 1.56 m/s, 0 m/s², {other} {");
    carom_scene_destroy(drawn);

    variant_pin(scene, &(carom_overrides){(const char *[]){"balls[0].mass=3"}, 1});
    drawn = variant_open(scene, 1, NULL);
    assert_near(ball_of(drawn, 0).mass, 3, 0);
    carom_scene_destroy(drawn);
    carom_scene_destroy(scene);
}

TEST(a_variant_that_does_not_fit_and_a_measure_that_is_unknown_say_so)
{
    carom_scene *scene = scene_of(CARTS("'vary': [{'key': 'balls.0.position.x', 'from': 2, 'to': 2}], 'ask': "
                                        "{'measure': 'balls.1.sped', 'until': 'collision'}"));
    carom_error error;
    assert_null(variant_open(scene, 4, &error));
    assert_contains(error.message, "variant 4: ");
    assert_false(question_answer(scene, &(asked_value){0}, &error));
    assert_contains(error.message, "balls.1.speed");
    carom_scene_destroy(scene);
}

TEST(an_answer_is_marked_as_people_type_it)
{
    const asked_value speed = {QUANTITY_SPEED, "m/s", 0.02, -1.5, 2};
    static const struct {
        const char *typed;
        mark_kind kind;
    } cases[] = {
        {"-1.5 m/s", MARK_RIGHT},         {" −1,5m/s ", MARK_RIGHT}, {"-150 cm/s", MARK_RIGHT},
        {"-5.4 km/h", MARK_RIGHT},        {"-3/2 m/s", MARK_RIGHT},  {"-1.5 m s⁻¹", MARK_RIGHT},
        {"-1.53 m/s", MARK_RIGHT},        {"-1.47 m/s", MARK_RIGHT}, {"-1.531 m/s", MARK_CLOSE},
        {"1.5 m/s", MARK_SIGN},           {"-15 m/s", MARK_POWER},   {"-1.5 cm/s", MARK_POWER},
        {"-1.5 km/h", MARK_OTHER_UNIT},   {"-2 m/s", MARK_WRONG},    {"0", MARK_WRONG},
        {"-1.5", MARK_NO_UNIT},           {"-3/2", MARK_NO_UNIT},    {"-1.5 kg", MARK_WRONG_UNIT},
        {"-1.5 m", MARK_WRONG_UNIT},      {"fast", MARK_UNREADABLE}, {"", MARK_UNREADABLE},
        {"-1,500 mm/s", MARK_UNREADABLE},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const answer_mark mark = mark_answer(cases[i].typed, &speed);
        if (mark.kind != cases[i].kind) {
            print_error("\"%s\": %s\n", cases[i].typed, mark.hint.message);
        }
        assert_int_equal(mark.kind, cases[i].kind);
    }
    const asked_value e = {QUANTITY_FRACTION, "", 0.02, 0.75};
    assert_int_equal(mark_answer("3/4", &e).kind, MARK_RIGHT);
    assert_int_equal(mark_answer("75%", &e).kind, MARK_RIGHT);
    assert_int_equal(mark_answer("0.75 m", &e).kind, MARK_WRONG_UNIT);
}

TEST(an_answer_of_zero_is_zero_whatever_rounding_leaves)
{
    carom_scene *scene =
        scene_of(SCENE("'lesson': {'ask': {'measure': 'balls.0.velocity.x', 'until': 'collision'}}, 'track': "
                       "true, 'stick': true, 'balls': [{'position': [1, 1], 'velocity': [0.1, 0], 'mass': "
                       "3}, {'position': [2, 1], 'velocity': [-0.3, 0]}]"));
    asked_value answer;
    assert_true(question_answer(scene, &answer, NULL));
    assert_string_equal(question_answer_words(&answer).text, "0 m/s");
    assert_int_equal(mark_answer("0", &answer).kind, MARK_RIGHT);
    assert_int_equal(mark_answer("-0,0 km/h", &answer).kind, MARK_RIGHT);
    assert_int_equal(mark_answer("0.01 m/s", &answer).kind, MARK_WRONG);
    carom_scene_destroy(scene);
}

static bool hides(const scene_veil *veil, const char *path)
{
    scene_measure measure;
    assert_true(measure_find(path, &measure, NULL));
    return veil_hides_measure(veil, measure);
}

TEST(a_veil_covers_what_gives_a_number_away_and_leaves_what_finds_it)
{
    carom_scene *scene = scene_of(CARTS("'ask': {'key': 'balls.1.mass'}"));
    scene_veil veil = veil_of(scene);
    assert_true(veil_hides_key(&veil, "balls[1].mass") && veil_hides_key(&veil, "mass_ratio"));
    assert_true(hides(&veil, "balls.1.momentum.x") && hides(&veil, "energy.kinetic"));
    assert_false(veil_hides_key(&veil, "balls.0.mass") || hides(&veil, "balls.1.speed") ||
                 hides(&veil, "time"));
    carom_scene_destroy(scene);

    scene = scene_of(CARTS("'ask': {'measure': 'balls.1.speed', 'until': 'collision'}"));
    veil = veil_of(scene);
    assert_true(hides(&veil, "balls.0.velocity.x") && hides(&veil, "momentum.total.x"));
    assert_false(veil_hides_key(&veil, "balls.0.velocity.x") || hides(&veil, "balls.1.position.x"));
    carom_scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_variants_values_never_change),
        cmocka_unit_test(every_combination_comes_once_and_neighbours_share_no_value),
        cmocka_unit_test(a_variant_has_its_values_in_its_scene_its_text_and_its_answer),
        cmocka_unit_test(a_variant_that_does_not_fit_and_a_measure_that_is_unknown_say_so),
        cmocka_unit_test(an_answer_is_marked_as_people_type_it),
        cmocka_unit_test(an_answer_of_zero_is_zero_whatever_rounding_leaves),
        cmocka_unit_test(a_veil_covers_what_gives_a_number_away_and_leaves_what_finds_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

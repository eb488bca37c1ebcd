/* Problems in which a general formula would divide by 0, or has two roots or none; and the force's shapes. */
#include "check.h"

#include "random_problem.h"

#define SPEED(velocity) ((velocity) + PART_SPEED)
#define DIRECTION(velocity) ((velocity) + PART_DIRECTION)

typedef struct {
    size_t id;
    double value;
} known;

static problem_answer answer;

static const double *solve_given(problem_kind kind, bool in_plane, const known *values)
{
    momentum_problem problem = problem_blank(kind, in_plane);
    for (; values->id != VALUES; values++) {
        problem.given.of[values->id] = values->value;
    }
    problem_solve(&problem, &answer);
    return answer.values[0].of;
}

#define in_line(kind, ...) solve_given(kind, false, (const known[]){__VA_ARGS__, {VALUES, 0}})
#define in_plane(kind, ...) solve_given(kind, true, (const known[]){__VA_ARGS__, {VALUES, 0}})
#define MASSES(first, second) \
    {VALUE_M1, first},        \
    {                         \
        VALUE_M2, second      \
    }
#define AT_A_TARGET(speed)                     \
    {VALUE_U1, speed}, {VALUE_U1 + PART_Y, 0}, \
    {                                          \
        SPEED(VALUE_U2), 0                     \
    }

TEST(a_value_that_says_nothing_new_leaves_it_unsettled)
{
    in_line(PROBLEM_BOUNCE, {VALUE_M1, 1}, {VALUE_U1, 2}, {VALUE_U2, 0}, {VALUE_E, 1},
            {VALUE_ENERGY_LOST, 0});
    assert_true(answer.verdict == VERDICT_TOO_FEW && answer.wanted == 1);
    /* Equal masses swap velocities, so v1 only repeats u2. */
    in_line(PROBLEM_BOUNCE, MASSES(0.3, 0.3), {VALUE_U2, 0.7}, {VALUE_V1, 0.7}, {VALUE_E, 1});
    assert_true(answer.verdict == VERDICT_TOO_FEW && value_in(answer.settling, VALUE_U1));
    assert_false(value_in(answer.settling, VALUE_ENERGY_LOST));
    /* And they part at a right angle, however fast the first came. */
    const double *of = in_plane(PROBLEM_BOUNCE, MASSES(1, 1), {DIRECTION(VALUE_U1), 0}, {SPEED(VALUE_U2), 0},
                                {VALUE_E, 1}, {DIRECTION(VALUE_V1), 25});
    assert_int_equal(answer.verdict, VERDICT_TOO_FEW);
    assert_near(of[DIRECTION(VALUE_V2)], -65, 1e-9);
}

TEST(a_double_root_is_one_answer)
{
    const double *of =
        in_line(PROBLEM_BOUNCE, MASSES(0.1, 0.2), {VALUE_U1, 3}, {VALUE_U2, 0}, {VALUE_ENERGY_LOST, 0.3});
    assert_int_equal(answer.count, 1);
    assert_near(of[VALUE_E], 0, 0);
    of = in_plane(PROBLEM_BOUNCE, MASSES(2, 1), AT_A_TARGET(3), {VALUE_E, 1}, {DIRECTION(VALUE_V1), 30});
    assert_int_equal(answer.count, 1);
    assert_near(of[SPEED(VALUE_V1)], sqrt(3), 1e-12);
}

TEST(missing_altogether_is_no_answer)
{
    const double *of =
        in_line(PROBLEM_BOUNCE, MASSES(2, 1), {VALUE_U1, 3}, {VALUE_U2, 0}, {VALUE_ENERGY_LOST, 0});
    assert_int_equal(answer.count, 1);
    assert_near(of[VALUE_V2], 4, 1e-14);
    of = in_plane(PROBLEM_BOUNCE, MASSES(2, 1), AT_A_TARGET(3), {VALUE_E, 1}, {DIRECTION(VALUE_V1), 0});
    assert_int_equal(answer.count, 1);
    assert_near(of[VALUE_V1], 1, 1e-14);
    in_line(PROBLEM_BOUNCE, MASSES(2, 1), {VALUE_U1, 3}, {VALUE_U2, 0}, {VALUE_V1, 3});
    assert_int_equal(answer.verdict, VERDICT_IMPOSSIBLE);
}

TEST(a_speed_alone_gives_mirror_images)
{
    in_plane(PROBLEM_BOUNCE, MASSES(1, 1), AT_A_TARGET(5), {VALUE_E, 1}, {SPEED(VALUE_V1), 3});
    assert_int_equal(answer.count, 2);
    assert_near(answer.values[0].of[VALUE_V1 + PART_Y], 2.4, 1e-14);
    assert_near(answer.values[1].of[VALUE_V1 + PART_Y], -2.4, 1e-14);
}

TEST(a_planet_and_a_pebble_lose_no_digits)
{
    const double *of =
        in_line(PROBLEM_BOUNCE, MASSES(0.1, 6e24), {VALUE_U1, 10}, {VALUE_U2, 0}, {VALUE_V1, -5});
    assert_near(of[VALUE_V2], 2.5e-25, 1e-39);
    assert_near(of[VALUE_E], 0.5, 1e-15);
    of = in_line(PROBLEM_EXPLOSION, {VALUE_M2, 60}, {VALUE_U1, 0}, {VALUE_V2, 3}, {VALUE_V1, -3e-23});
    assert_near(of[VALUE_M1], 6e24, 1e10);
    of = in_line(PROBLEM_BOUNCE, MASSES(1000, 6e24), {VALUE_U2, -3e4}, {VALUE_V1, -7e4}, {VALUE_E, 1});
    assert_near(of[VALUE_U1], 1e4, 1e-10);
}

TEST(more_values_than_are_needed_must_agree)
{
    const double *of = in_line(PROBLEM_BOUNCE, MASSES(2, 1), {VALUE_U1, 3}, {VALUE_U2, -1}, {VALUE_E, 0.6},
                               {VALUE_V1, 0.8667}, {VALUE_V2, 3.267}, {VALUE_ENERGY_LOST, 3.413});
    assert_int_equal(answer.verdict, VERDICT_SOLVED);
    assert_near(of[VALUE_V1], 13.0 / 15, 1e-15);
    in_line(PROBLEM_BOUNCE, MASSES(2, 1), {VALUE_U1, 3}, {VALUE_U2, -1}, {VALUE_E, 0.6},
            {VALUE_ENERGY_LOST, 3.5});
    assert_true(answer.verdict == VERDICT_DISAGREE && answer.culprit == VALUE_ENERGY_LOST);
    assert_near(answer.flawed.of[VALUE_ENERGY_LOST], 256.0 / 75, 1e-14);
    in_line(PROBLEM_WALL, {VALUE_M1, 60}, {VALUE_U1, 15}, {VALUE_E, 0}, {VALUE_TIME, 0.04},
            {VALUE_SQUASH, 0.6});
    assert_true(answer.verdict == VERDICT_DISAGREE && answer.culprit == VALUE_SQUASH);
    /* A rounded value still chooses between two answers. */
    of = in_plane(PROBLEM_BOUNCE, MASSES(2, 1), AT_A_TARGET(3), {VALUE_E, 1}, {DIRECTION(VALUE_V1), 20},
                  {SPEED(VALUE_V2), 3.919});
    assert_int_equal(answer.count, 1);
    assert_near(of[SPEED(VALUE_V1)], 1.14994, 1e-5);
}

TEST(a_root_that_a_search_would_miss_is_found)
{
    in_plane(PROBLEM_BOUNCE, {SPEED(VALUE_U1), 4.0551171619414745}, {DIRECTION(VALUE_U1), 118.32045483843615},
             {SPEED(VALUE_U2), 2.5600036839484357}, {VALUE_E, 0.41873147809241484},
             {SPEED(VALUE_V1), 2.910469218807255}, {SPEED(VALUE_V2), 3.2188181930502902},
             {DIRECTION(VALUE_V2), 117.66792095483775}, {VALUE_ENERGY_LOST, 1.2239846558039842});
    assert_true(answer.count > 0 && !answer.iterated);
    const double m1 = 1.9569992030690389; /* from which the values were made */
    size_t matches = 0;
    for (size_t i = 0; i < answer.count; i++) {
        matches += fabs(answer.values[i].of[VALUE_M1] - m1) < 1e-7;
    }
    assert_int_equal(matches, 1);
}

TEST(a_direction_near_an_axis_agrees_with_its_small_component)
{
    in_plane(PROBLEM_STICK, {VALUE_V1, -0.011964107676969093}, {SPEED(VALUE_V2), 5.9701017188793859},
             {DIRECTION(VALUE_V2), -90.114821047720241});
    assert_int_equal(answer.verdict, VERDICT_TOO_FEW);
}

TEST(pieces_lie_left_to_right_unless_the_values_say_otherwise)
{
    assert_near(in_line(PROBLEM_EXPLOSION, MASSES(3, 1), {VALUE_U1, 0}, {VALUE_ENERGY_LOST, -6})[VALUE_V2], 3,
                1e-15);
    assert_int_equal(answer.count, 1);
    assert_near(in_line(PROBLEM_EXPLOSION, MASSES(1, 4), {VALUE_U1, 0}, {VALUE_V1, 8})[VALUE_V2], -2, 0);
}

static bool fits(const problem_values *found, const problem_values *truth)
{
    bool same = true;
    for (size_t id = 0; id <= VALUE_ENERGY_LOST; id++) {
        const double rounding = fabs(found->of[id] - truth->of[id]);
        same &= !(values_gap(truth, id, found->of[id]) > 1e-6 && rounding > 1e-6);
    }
    return same;
}

/* Small whole numbers make bodies at rest, equal masses, right angles and e = 0 or 1 common. */
TEST(any_values_of_a_simple_problem_give_it_back_or_are_too_few)
{
    random_source source = {1};
    size_t solved = 0;
    size_t wrong = 0;
    for (size_t trial = 0; trial < 300; trial++) {
        momentum_problem problem = random_forward_problem(&source, 1, 1);
        problem_solve(&problem, &answer);
        const problem_values truth = problem.given = answer.values[0];
        const uint32_t kept = 3 + random_below(&source, 5);
        for (size_t id = 0; id < VALUES; id++) {
            problem.given.of[id] = random_below(&source, 10) < kept ? truth.of[id] : NAN;
        }
        if (answer.verdict != VERDICT_SOLVED) {
            continue;
        }
        problem_solve(&problem, &answer);
        bool right = answer.verdict == VERDICT_TOO_FEW && fits(&answer.values[0], &truth);
        for (size_t i = 0; i < answer.count; i++) {
            right |= fits(&answer.values[i], &truth);
        }
        /* Of two mirror images only the usual one is given. */
        const double *of = truth.of;
        right |= answer.verdict <= VERDICT_TOO_FEW && !problem.in_plane &&
                 (problem.kind == PROBLEM_EXPLOSION
                      ? answer.count > 0 && (of[VALUE_V1] > of[VALUE_V2] || of[VALUE_V2] > of[VALUE_V3])
                  : problem.kind == PROBLEM_WALL
                      ? of[VALUE_U1] < 0 && !value_in(problem_given(&problem), VALUE_U1)
                      : problem.kind == PROBLEM_PUSH && answer.count > 0 &&
                            of[VALUE_U1] * of[VALUE_V1] == 0 && of[VALUE_U1] + of[VALUE_V1] < 0);
        solved += answer.count > 0;
        wrong += !right;
    }
    assert_int_equal(wrong, 0);
    assert_true(solved > 50);
}

/* Steps the squash of 2 kg at 3 m/s under the curve's own force. */
TEST(each_shape_of_force_gives_the_squash_and_the_bounce_that_it_claims)
{
    for (size_t trial = 0; trial / 3 < FORCE_SHAPES; trial++) {
        const force_shape shape = (force_shape)(trial / 3);
        const double e = fmax(0.5 * (double)(trial % 3), shape == FORCE_DAMPED ? 0.1 : 0);
        const contact_impact impact = {shape, (1 + e) * 2 * 3, 3, e};
        contact_curve curve;
        assert_true(contact_fit(impact, CONTACT_SQUASH, 0.05, &curve));
        const double step = curve.measures[CONTACT_TIME] / 6000;
        double speed = 3;
        double squash = 0;
        double deepest = 0;
        for (int i = 0; i < 6000; i++) {
            const double slowing = contact_force(&curve, (i + 0.5) * step) / 2 * step;
            squash += (speed - slowing / 2) * step;
            speed -= slowing;
            deepest = fmax(deepest, squash);
        }
        assert_near(speed, -3 * e, 1e-5);
        assert_near(deepest, 0.05, 1e-6);
        for (contact_measure given = 0; given < CONTACT_MEASURES; given++) {
            contact_curve again;
            const bool has_it = shape != FORCE_STEADY || given != CONTACT_STIFFNESS;
            assert_int_equal(contact_fit(impact, given, has_it ? curve.measures[given] : 1, &again), has_it);
            assert_true(!has_it || fabs(again.measures[CONTACT_SQUASH] - 0.05) < 1e-14);
        }
        assert_true(shape != FORCE_SPRING || fabs(curve.measures[CONTACT_STIFFNESS] - 2 * 9 / 0.0025) < 1e-9);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_that_says_nothing_new_leaves_it_unsettled),
        cmocka_unit_test(a_double_root_is_one_answer),
        cmocka_unit_test(missing_altogether_is_no_answer),
        cmocka_unit_test(a_speed_alone_gives_mirror_images),
        cmocka_unit_test(a_planet_and_a_pebble_lose_no_digits),
        cmocka_unit_test(more_values_than_are_needed_must_agree),
        cmocka_unit_test(a_root_that_a_search_would_miss_is_found),
        cmocka_unit_test(a_direction_near_an_axis_agrees_with_its_small_component),
        cmocka_unit_test(pieces_lie_left_to_right_unless_the_values_say_otherwise),
        cmocka_unit_test(any_values_of_a_simple_problem_give_it_back_or_are_too_few),
        cmocka_unit_test(each_shape_of_force_gives_the_squash_and_the_bounce_that_it_claims),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

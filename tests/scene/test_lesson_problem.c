/* A lesson's vary, ask and hide, and the blanks in its texts. */
#include "lesson_blanks.h"
#include "lesson_keys.h"
#include "lesson_problem.h"
#include "scenes.h"

#define WITH(keys)                                                                                  \
    SCENE("'lesson': {" keys "}, 'balls': [{'position': [1, 1]}, {'position': [2, 1], 'velocity': " \
          "[3, -4], 'radius': 0.25}], 'bursts': [{'balls': [0, 1], 'energy': 1, 'time': 0}]")
#define PROBLEM                                                                                      \
    WITH("'question': 'Is {balls.0.mass} or {balls[1].speed}?', 'variant': 7, 'vary': [{'key': "     \
         "'balls[1].mass', 'from': 1, 'to': 5, 'step': 0.1}, {'key': 'bursts.0.energy', 'from': 0, " \
         "'to': 9}], 'ask': {'measure': 'balls.1.speed', 'time': 2, 'tolerance': 0.05}, 'hide': "    \
         "['restitution', 'balls.1.velocity', 'restitution']")

static carom_scene *reopened(carom_scene *scene)
{
    char *text = carom_scene_to_text(scene, NULL);
    assert_non_null(text);
    carom_scene_destroy(scene);
    carom_scene *again = scene_of(text);
    free(text);
    return again;
}

TEST(a_problem_is_saved_whole)
{
    carom_scene *scene = reopened(scene_of(PROBLEM));
    const lesson_problem *problem = lesson_problem_of(scene);
    assert_int_equal(problem->variant, 7);
    assert_int_equal(problem->vary_count, 2);
    assert_string_equal(problem->vary[0].key.text, "balls.1.mass");
    assert_near(problem->vary[0].step, 0.1, 0);
    assert_near(problem->vary[1].to, 9, 0);
    assert_int_equal(problem->hide_count, 3);
    assert_true(lesson_hides(scene, "balls.1.velocity.y") && carom_scene_lesson(scene).hides_restitution);
    assert_string_equal(problem->ask.measure.text, "balls.1.speed");
    assert_int_equal(problem->ask.until, ASK_AT_TIME);
    assert_near(problem->ask.time, 2, 0);
    assert_near(problem->ask.tolerance, 0.05, 0);
    blank_value found;
    assert_true(lesson_blank_value(scene, "balls.1.speed", &found, NULL) && found.hidden);
    assert_near(found.value, 5, 0);
    assert_true(lesson_blank_value(scene, "balls.1.height", &found, NULL) && !found.hidden);
    assert_near(found.value, 0.75, 0);
    carom_scene_destroy(scene);

    scene = reopened(scene_of(WITH("'ask': {'key': 'balls[0].mass'}")));
    assert_true(carom_scene_is_lesson(scene) && lesson_hides(scene, "balls.0.mass"));
    carom_scene_destroy(scene);
}

TEST(slips_are_refused_by_name)
{
    assert_refused(WITH("'vary': [{'key': 'balls.0.mas', 'from': 1, 'to': 2}]"), "did you mean \"mass\"");
    assert_refused(WITH("'vary': [{'key': 'balls.2.mass', 'from': 1, 'to': 2}]"),
                   "vary[0]: balls has no item");
    assert_refused(WITH("'vary': [{'key': 'restitution', 'from': 0, 'to': 2}]"), "only from 0 to 1");
    assert_refused(WITH("'vary': [{'key': 'gravity', 'from': 2, 'to': 1}]"), "the smaller");
    assert_refused(WITH("'vary': [{'key': 'gravity', 'from': 0, 'to': 1, 'step': 0}]"), "step is 0");
    assert_refused(WITH("'vary': [{'key': 'gravity', 'from': 0, 'to': 1, 'step': 1e-9}]"), "1000000 steps");
    assert_refused(WITH("'ask': {'measure': 'time'}"), "when to measure");
    assert_refused(WITH("'ask': {'measure': 'time', 'time': 1, 'until': 'rest'}"), "when to measure");
    assert_refused(WITH("'ask': {'until': 'rest'}"), "what is asked");
    assert_refused(WITH("'hide': ['stick']"), "lesson.hide[0]: stick is a switch");
    assert_refused(WITH("'question': '{gravty}', 'ask': {'key': 'gravity'}"), "did you mean \"gravity\"");
}

TEST(braces_that_are_no_blanks_stay_text)
{
    carom_scene_destroy(scene_of(WITH("'question': 'v_{after} {m} {1, 2} {{ {', 'ask': {'key': 'gravity'}")));
    carom_scene *scene = scene_of(WITH("'question': 'The set {apples} and {balls.9.mass}'"));
    lesson_problem problem = *lesson_problem_of(scene);
    problem.ask.key = (key_text){"gravity"};
    assert_true(lesson_problem_set(scene, &problem, NULL));
    scene = reopened(scene); /* Half-written work opens again. */
    assert_string_equal(carom_scene_lesson(scene).question, "The set {apples} and {balls.9.mass}");
    carom_scene_destroy(scene);
}

TEST(keys_keep_to_their_things_when_one_is_erased)
{
    carom_scene *scene = scene_of(PROBLEM);
    assert_true(lesson_keys_forget(scene, (scene_thing){THING_BALL, 0}, NULL));
    assert_true(carom_scene_remove_ball(scene, 0, NULL));
    scene = reopened(scene);
    const lesson_problem *problem = lesson_problem_of(scene);
    assert_string_equal(carom_scene_lesson(scene).question, "Is ? or {balls.0.speed}?");
    assert_int_equal(problem->vary_count, 1);
    assert_string_equal(problem->vary[0].key.text, "balls.0.mass");
    assert_string_equal(problem->ask.measure.text, "balls.0.speed");
    assert_true(lesson_hides(scene, "balls.0.velocity.x") && lesson_hides(scene, "restitution"));
    carom_scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_problem_is_saved_whole),
        cmocka_unit_test(slips_are_refused_by_name),
        cmocka_unit_test(braces_that_are_no_blanks_stay_text),
        cmocka_unit_test(keys_keep_to_their_things_when_one_is_erased),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

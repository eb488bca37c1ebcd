/* The keys for a lesson and its instruments, and changing a scene's words. */
#include "scenes.h"

#include "lesson_keys.h"
#include "lesson_results.h"

#define LESSON                                                                                           \
    "'lesson': {'topic': 'Carts', 'question': 'Which way?', 'choices': ['Left', 'Right'], 'correct': 2," \
    "'answer': 'Right, at 2 m/s.', 'hide': ['restitution'], 'speed': 0.5, 'stop': 3, 'follow': 1},"      \
    "'show': ['grid', 'momentum', 'pause_at_impacts'],"                                                  \
    "'balls': [{'position': [1, 1], 'name': 'B'}, {'position': [2, 1]}]"

static carom_scene *reopened(const carom_scene *scene)
{
    char *text = carom_scene_to_text(scene, NULL);
    assert_non_null(text);
    carom_scene *again = scene_of(text);
    free(text);
    return again;
}

static void assert_is_the_lesson(const carom_scene *scene)
{
    const carom_lesson lesson = carom_scene_lesson(scene);
    assert_true(carom_scene_is_lesson(scene));
    assert_string_equal(lesson.topic, "Carts");
    assert_string_equal(lesson.question, "Which way?");
    assert_int_equal(lesson.choice_count, 2);
    assert_string_equal(lesson.choices[0], "Left");
    assert_string_equal(lesson.choices[1], "Right");
    assert_int_equal(lesson.correct, 2);
    assert_string_equal(lesson.answer, "Right, at 2 m/s.");
    assert_true(lesson.hides_restitution);
    assert_near(lesson.speed, 0.5, 0);
    assert_near(lesson.stop, 3, 0);
    assert_int_equal(lesson.follow, 1);
    carom_instruments show = 0;
    assert_true(carom_scene_show(scene, &show));
    assert_int_equal(show, CAROM_SHOW_GRID | CAROM_SHOW_MOMENTUM | CAROM_SHOW_PAUSE_AT_IMPACTS);
}

TEST(a_lesson_is_read_copied_and_saved)
{
    carom_scene *scene = scene_of(SCENE(LESSON));
    carom_scene *copy = carom_scene_copy(scene, NULL);
    assert_is_the_lesson(scene);
    carom_scene_destroy(scene);
    carom_scene *again = reopened(copy);
    assert_is_the_lesson(copy);
    assert_is_the_lesson(again);
    carom_scene_destroy(copy);
    carom_scene_destroy(again);
}

TEST(a_plain_scene_has_no_lesson_and_is_saved_without_one)
{
    carom_scene *scene = scene_of(SCENE("'title': 'Plain'"));
    const carom_lesson lesson = carom_scene_lesson(scene);
    assert_false(carom_scene_is_lesson(scene));
    assert_string_equal(lesson.question, "");
    assert_true(lesson.speed == 1 && isinf(lesson.stop) && lesson.follow == CAROM_NO_BALL);
    carom_instruments show = CAROM_SHOW_NAMES;
    assert_false(carom_scene_show(scene, &show));
    assert_int_equal(show, CAROM_SHOW_NAMES);
    char *text = carom_scene_to_text(scene, NULL);
    assert_null(strstr(text, "lesson"));
    assert_null(strstr(text, "show"));
    free(text);
    carom_scene_destroy(scene);
}

TEST(any_set_of_instruments_is_saved_even_the_empty_one)
{
    carom_scene *scene = scene_of(SCENE("'time': 0"));
    for (carom_instruments set = 0; set <= CAROM_SHOW_ALL; set = 2 * set + 1) {
        carom_scene_set_show(scene, set);
        carom_scene *again = reopened(scene);
        carom_instruments show = ~set;
        assert_true(carom_scene_show(again, &show));
        assert_int_equal(show, set);
        carom_scene_destroy(again);
    }
    carom_scene_destroy(scene);
}

TEST(slips_in_a_lesson_are_named)
{
    assert_refused(SCENE("'show': ['grid', 'center_of_mass']"),
                   "show[1] is the unknown word \"center_of_mass\"; did you mean \"centre_of_mass\"?");
    assert_refused(SCENE("'show': ['xylophone']"), "pause_at_impacts, peaks");
    assert_refused(SCENE("'show': 'grid'"), "it must be a list of words");
    assert_refused(SCENE("'show': [3]"), "show[0] is 3; it must be one of velocity");
    assert_refused(SCENE("'lesson': {'anser': ''}"), "did you mean \"answer\"?");
    assert_refused(SCENE("'lesson': {'hide': ['mass']}"),
                   "lesson.hide[0]: the scene has the unknown key \"mass\"");
    assert_refused(SCENE("'lesson': {'choices': ['a', 2]}"), "lesson.choices[1] is 2; it must be text");
    assert_refused(SCENE("'lesson': {'choices': ['', '', '', '', '', '', '']}"), "up to 6 texts");
    assert_refused(SCENE("'lesson': {'choices': ['a', 'b'], 'correct': 3}"), "lesson.choices has 2");
    assert_refused(SCENE("'lesson': {'choices': ['a', 'b'], 'correct': 0}"), "from 1 to 6");
    assert_refused(SCENE("'lesson': {'speed': 0}"), "lesson.speed is 0");
    assert_refused(SCENE("'lesson': {'follow': 0}"), "the scene has 0 balls");
}

TEST(overrides_reach_the_lesson_and_take_instruments_without_quotes)
{
    const char *items[] = {"show=ruler, trails", "lesson.question=How far?", "lesson.stop=250 ms",
                           "lesson.hide="};
    carom_scene *scene = scene_with(SCENE(LESSON), &(carom_overrides){items, 4});
    carom_instruments show = 0;
    assert_true(carom_scene_show(scene, &show));
    assert_int_equal(show, CAROM_SHOW_RULER | CAROM_SHOW_TRAILS);
    assert_string_equal(carom_scene_lesson(scene).question, "How far?");
    assert_near(carom_scene_lesson(scene).stop, 0.25, 0);
    assert_false(carom_scene_lesson(scene).hides_restitution);
    carom_scene_destroy(scene);

    items[0] = "show=rular";
    assert_contains(refusal_with(SCENE(LESSON), &(carom_overrides){items, 1}).message,
                    "did you mean \"ruler\"?");
}

TEST(new_words_are_saved_and_leave_earlier_copies_alone)
{
    carom_scene *scene = scene_of(SCENE(LESSON));
    carom_scene *before = carom_scene_copy(scene, NULL);
    carom_lesson lesson = carom_scene_lesson(scene);
    lesson.question = "Say \"why\".\nThen π.";
    assert_true(carom_scene_set_lesson(scene, &lesson, NULL));
    assert_true(carom_scene_set_title(scene, "Mine", NULL));
    assert_true(carom_scene_set_notes(scene, "For 9B", NULL));
    assert_true(carom_scene_set_ball_name(scene, 1, "lorry", NULL));

    carom_scene *again = reopened(scene);
    assert_string_equal(carom_scene_lesson(again).question, "Say \"why\".\nThen π.");
    assert_string_equal(carom_scene_lesson(again).choices[1], "Right");
    assert_string_equal(carom_scene_title(again), "Mine");
    assert_string_equal(carom_scene_notes(again), "For 9B");
    assert_string_equal(carom_scene_ball_name(again, 1).text, "lorry");
    assert_is_the_lesson(before);
    assert_string_equal(carom_scene_title(before), "");
    assert_string_equal(carom_scene_ball_name(before, 1).text, "B'");
    carom_scene_destroy(scene);
    carom_scene_destroy(before);
    carom_scene_destroy(again);
}

TEST(a_letter_that_is_given_up_goes_back_to_the_ball_in_its_place)
{
    carom_scene *scene = scene_of(SCENE(LESSON));
    assert_true(carom_scene_set_ball_name(scene, 0, "", NULL));
    assert_string_equal(carom_scene_ball_name(scene, 0).text, "A");
    assert_string_equal(carom_scene_ball_name(scene, 1).text, "B");
    carom_scene_destroy(scene);
}

TEST(words_that_a_file_could_not_hold_are_refused_and_change_nothing)
{
    carom_scene *scene = scene_of(SCENE(LESSON));
    carom_error error;
    char long_text[CAROM_MAX_CHOICE_BYTES + 2] = "";
    memset(long_text, 'x', sizeof long_text - 1);
    assert_false(carom_scene_set_ball_name(scene, 0, long_text, &error));
    assert_contains(error.message, "up to 120");
    assert_false(carom_scene_set_ball_name(scene, 2, "C", &error));
    assert_false(carom_scene_set_title(scene, "caf\xE9", &error));
    assert_contains(error.message, "not UTF-8");
    carom_lesson lesson = carom_scene_lesson(scene);
    lesson.question = "New";
    lesson.choices[1] = long_text;
    assert_false(carom_scene_set_lesson(scene, &lesson, &error));
    assert_contains(error.message, "up to 200");
    assert_is_the_lesson(scene);
    assert_string_equal(carom_scene_ball_name(scene, 0).text, "B");
    carom_scene_destroy(scene);
}

TEST(a_lesson_whose_ball_was_erased_still_opens_again)
{
    carom_scene *scene = scene_of(SCENE(LESSON));
    carom_world_remove_balls(carom_scene_world(scene), 1, 1);
    carom_scene *again = reopened(scene);
    assert_true(carom_scene_lesson(again).follow == CAROM_NO_BALL);
    carom_scene_destroy(scene);
    carom_scene_destroy(again);
}

#define RESULTS(keys) \
    SCENE("'lesson': {'results': {" keys "}}, 'balls': [{'position': [1, 1]}, {'position': [2, 1]}]")

TEST(an_investigations_columns_are_saved_and_follow_their_balls)
{
    carom_scene *scene = scene_of(
        RESULTS("'inputs': ['balls.0.mass', 'balls[1].mass'], 'measures': ['balls.1.speed'], 'time': 2"));
    assert_true(lesson_keys_forget(scene, (scene_thing){THING_BALL, 0}, NULL));
    assert_true(carom_scene_remove_ball(scene, 0, NULL));
    carom_scene *again = reopened(scene);
    const lesson_results *results = lesson_results_of(again);
    assert_int_equal(results->count, 2);
    assert_string_equal(results->keys[0].text, "balls.0.mass");
    assert_string_equal(results->keys[1].text, "balls.0.speed");
    assert_near(results->time, 2, 0);
    carom_scene_destroy(scene);
    carom_scene_destroy(again);
    assert_refused(RESULTS("'inputs': ['gravity'], 'measures': ['time']"), "when to measure");
    assert_refused(RESULTS("'measures': ['time'], 'until': 'rest'"), "needs both");
    assert_refused(RESULTS("'inputs': ['balls.2.mass'], 'measures': ['time'], 'until': 'rest'"), "inputs[0]");
}

TEST(an_unknown_built_in_name_gets_the_nearest)
{
    carom_error error;
    assert_null(carom_scene_open_built_in("craddle", &error));
    assert_contains(error.message, "did you mean \"cradle\"?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_is_read_copied_and_saved),
        cmocka_unit_test(a_plain_scene_has_no_lesson_and_is_saved_without_one),
        cmocka_unit_test(any_set_of_instruments_is_saved_even_the_empty_one),
        cmocka_unit_test(slips_in_a_lesson_are_named),
        cmocka_unit_test(overrides_reach_the_lesson_and_take_instruments_without_quotes),
        cmocka_unit_test(new_words_are_saved_and_leave_earlier_copies_alone),
        cmocka_unit_test(a_letter_that_is_given_up_goes_back_to_the_ball_in_its_place),
        cmocka_unit_test(words_that_a_file_could_not_hold_are_refused_and_change_nothing),
        cmocka_unit_test(a_lesson_whose_ball_was_erased_still_opens_again),
        cmocka_unit_test(an_investigations_columns_are_saved_and_follow_their_balls),
        cmocka_unit_test(an_unknown_built_in_name_gets_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* lesson.controls in a file, and the numbers that its keys name. */
#include "scenes.h"

#include "lesson_controls.h"

#define THINGS                                                                             \
    "'gravity': 2, 'pairs': [{'materials': ['steel', 'oak'], 'restitution': 0.7}],"        \
    "'balls': [{'position': [1, 1], 'velocity': [3, 4], 'mass': 5}, {'position': [2, 1]}," \
    "{'position': [3, 1], 'fixed': true}], 'walls': [{'from': [0, 0.2], 'to': [1, 0.3]}]," \
    "'rods': [{'ball': 0, 'pivot': [1, 1.5]}, {'ball': 1, 'pivot': [2, 1.75]}],"           \
    "'bursts': [{'time': 0.01, 'balls': [0, 1], 'energy': 6}]"
#define WITH(controls) SCENE("'lesson': {'controls': " controls "}," THINGS)

static void assert_saved_with(const carom_scene *scene, const char *controls)
{
    char *text = carom_scene_to_text(scene, NULL);
    assert_contains(text, controls);
    carom_scene *again = scene_of(text);
    char *second = carom_scene_to_text(again, NULL);
    assert_string_equal(second, text);
    free(text);
    free(second);
    carom_scene_destroy(again);
}

TEST(each_key_finds_its_number)
{
    const struct {
        const char *key;
        double value;
    } numbers[] = {{"gravity", 2},
                   {"box.height", 2},
                   {"balls.0.mass", 5},
                   {"balls[0].velocity.y", 4},
                   {"balls.1.position.0", 2},
                   {"walls.0.to.y", 0.3},
                   {"rods.1.length", 0.75},
                   {"bursts.0.energy", 6},
                   {"pairs.0.restitution", 0.7},
                   {"stick", 0}};
    carom_scene *scene = scene_of(SCENE(THINGS));
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        scene_number number;
        carom_error error;
        assert_done(scene_number_find(numbers[i].key, &number, &error), error);
        assert_near(scene_number_read(scene, number), numbers[i].value, 0);
        if (scene_number_thing(number).kind != THING_BALL) {
            assert_done(scene_number_write(scene, number, 1, &error), error);
            assert_near(scene_number_read(scene, number), 1, 0);
        }
    }
    carom_scene_destroy(scene);
}

TEST(controls_are_copied_and_saved_with_their_names_and_ranges)
{
    carom_scene *scene = scene_of(WITH("['swarm.count', 'mass_ratio', 'balls[1].velocity.x',"
                                       "{'key': 'balls.0.mass', 'name': 'Load', 'from': 1, 'to': 9}]"));
    carom_scene *copy = carom_scene_copy(scene, NULL);
    carom_scene_destroy(scene);
    assert_saved_with(copy, "\"controls\": [\"ball_count\", \"mass_ratio\", \"balls.1.velocity.x\", "
                            "{\"key\": \"balls.0.mass\", \"name\": \"Load\", \"from\": 1, \"to\": 9}]");
    carom_scene_destroy(copy);
}

TEST(an_empty_list_is_not_the_same_as_none)
{
    carom_scene *empty = scene_of(WITH("[]"));
    carom_scene *plain = scene_of(SCENE(THINGS));
    assert_saved_with(empty, "\"controls\": []");
    assert_null(lesson_controls_of(plain));
    carom_scene_destroy(empty);
    carom_scene_destroy(plain);
}

TEST(they_can_be_set_from_the_command_line_without_quotes)
{
    const char *const change = "lesson.controls=gravity,balls.0.mass";
    carom_scene *scene = scene_with(SCENE(THINGS), &(carom_overrides){&change, 1});
    assert_saved_with(scene, "[\"gravity\", \"balls.0.mass\"]");
    carom_scene_destroy(scene);
}

TEST(a_moment_after_the_burst_is_saved_without_its_control)
{
    carom_scene *scene = scene_of(WITH("['bursts.0.energy', 'gravity']"));
    take_steps(scene, 5);
    assert_saved_with(scene, "\"controls\": [\"gravity\"]");
    carom_scene_destroy(scene);
}

TEST(a_bad_control_is_refused_by_its_place_and_its_cause)
{
    assert_refused(WITH("'gravity'"), "lesson.controls must be a list of up to 8 keys");
    assert_refused(WITH("[1, 2, 3, 4, 5, 6, 7, 8, 9]"), "up to 8 keys");
    assert_refused(WITH("[3]"), "lesson.controls[0] is 3");
    assert_refused(WITH("['']"), "lesson.controls[0]: a key is needed");
    assert_refused(WITH("['gravity', 'gravty']"),
                   "lesson.controls[1]: the scene has the unknown key \"gravty\"; did you mean");
    assert_refused(WITH("['balls.0.mas']"), "did you mean \"mass\"");
    assert_refused(WITH("['balls.3.mass']"), "balls has no item \"3\"; it holds 3");
    assert_refused(WITH("['balls.A.mass']"), "the number of an item must follow balls");
    assert_refused(WITH("['balls.0']"), "name one of the keys of balls[0]");
    assert_refused(WITH("['balls.0.velocity']"), "add .x or .y");
    assert_refused(WITH("['balls.0.mass.x']"), "has no part \"x\"");
    assert_refused(WITH("['balls.2.mass']"), "ball 2 is fixed");
    assert_refused(WITH("['title']"), "title is not a number that can be adjusted");
    assert_refused(WITH("['rods.0.ball']"), "not a number that can be adjusted");
    assert_refused(WITH("['balls.0.mass', 'balls[0].mass']"), "balls.0.mass is listed twice");
    assert_refused(WITH("[{'name': 'Load'}]"), "has no \"key\"");
    assert_refused(WITH("[{'key': 'gravity', 'to': 3}]"), "give both");
    assert_refused(WITH("[{'key': 'gravity', 'from': 3, 'to': 3}]"), "the smaller");
    assert_refused(WITH("[{'key': 'restitution', 'from': 0, 'to': 2}]"), "only from 0 to 1");
    assert_refused(WITH("[{'key': 'stick', 'from': 0, 'to': 1}]"), "is a switch");
}

TEST(when_a_ball_goes_the_other_controls_keep_to_their_own_things)
{
    carom_scene *scene = scene_of(WITH("['balls.0.mass', 'balls.1.mass', 'rods.0.length', 'rods.1.length',"
                                       "'bursts.0.time', 'walls.0.to.x']"));
    lesson_controls_forget(scene, (scene_thing){THING_BALL, 0});
    assert_true(carom_scene_remove_ball(scene, 0, NULL));
    assert_saved_with(scene, "[\"balls.0.mass\", \"rods.0.length\", \"walls.0.to.x\"]");
    assert_near(lesson_controls_of(scene)->items[1].first, 0.75, 0);
    carom_scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_finds_its_number),
        cmocka_unit_test(controls_are_copied_and_saved_with_their_names_and_ranges),
        cmocka_unit_test(an_empty_list_is_not_the_same_as_none),
        cmocka_unit_test(they_can_be_set_from_the_command_line_without_quotes),
        cmocka_unit_test(a_moment_after_the_burst_is_saved_without_its_control),
        cmocka_unit_test(a_bad_control_is_refused_by_its_place_and_its_cause),
        cmocka_unit_test(when_a_ball_goes_the_other_controls_keep_to_their_own_things),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

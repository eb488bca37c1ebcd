#include "scenes.h"

#define TWO_BALLS(keys) SCENE("'balls': [{'position': [1, 1]}, {'position': [2, 1]}], " keys)
#define BALL(keys) SCENE("'balls': [{'position': [1, 1]}, {" keys "}]")

TEST(a_file_that_is_no_scene_is_refused)
{
    assert_refused("", "empty");
    assert_refused(" \r\n", "empty");
    assert_refused("[1, 2]", "no \"format\"");
    assert_refused("{\"gravity\": 2}", "no \"format\"");
    assert_refused("{\"format\": \"1\"}", "format is the text \"1\"; it must be 1, without quotes");
    assert_refused("{\"format\": 0}", "format is 0; it must be 1");
    assert_refused("{\"format\": 99, \"springs\": []}", "format is 99, and this Carom reads format 1");
}

TEST(a_slip_in_the_json_is_named_with_its_line)
{
    assert_refused("{\"format\": 1,\n\"gravity\": 9,81}",
                   "line 2, column 15: a number needs a decimal point");
    assert_refused("{\"format\": 1,\n\"gravity\": 9,81}", "\"gravity\": 9,81}");
    assert_refused("{\"format\": 1,\n\"balls\": [\n{\"posi", "line 3");
    assert_refused("{\"format\": 1, \"balls\": [", "ends too soon");
    assert_refused("{\"format\": 1,\n}", "no comma before a closing bracket");
    assert_refused("{\u201cformat\u201d: 1}", "not curly");
    assert_refused("{'format': 1}", "not single");
    assert_refused("{\"format\": 1 // one\n}", "no comments");
    assert_refused(SCENE("'time': .5"), "a digit on each side");
    assert_refused("{\"format\": 1, \"time\": \u22121}", "plain hyphen");
    assert_refused(SCENE("'gravity': 1, 'gravity': 2"), "duplicate");
    assert_refused(SCENE("'gravity': 1e999"), "1e999");
    assert_refused(SCENE("'gravity': NaN"), "NaN");
    assert_refused("{\"format\": 1}}", "line 1");
    assert_refused("{format: 1}", "need double quotes");
    assert_refused(SCENE("'box': {'edges': open}"), "need double quotes");
    assert_refused(SCENE("'stick': True"), "true and false in lower case");
    assert_refused(SCENE("'time': 2 s"), "has no unit");
    assert_refused(SCENE("'time': 2s"), "has no unit");
    assert_refused(SCENE("'time' = 2"), "followed by a colon");
    assert_refused(SCENE("'time': 2; 'gravity': 1"), "not by semicolons");
    assert_refused(BALL("'position': (2, 1)"), "square brackets");
    assert_refused(SCENE("'time': 2\n'gravity': 1"),
                   "line 2, column 9: a comma or a closing bracket is missing");
    assert_refused(SCENE("'balls': [{} {}]"), "a comma or a closing bracket is missing");
    assert_refused(BALL("'position': [2 1]"), "a comma or a closing bracket is missing");
}

TEST(the_line_that_is_shown_is_cut_between_characters)
{
    assert_null(strchr(
        refusal_with(SCENE("'title': '衝突衝突衝突衝突衝突衝突衝突衝突衝突衝突' x '衝突衝突衝突衝突'"), NULL)
            .message,
        '?'));
}

TEST(endless_nesting_is_refused)
{
    char text[20001] = {0};
    memset(text, '[', sizeof text - 1);
    assert_refused(text, "nested too deeply");
}

TEST(an_unknown_key_gets_the_nearest_known_one)
{
    assert_refused(SCENE("'restitusion': 1"), "unknown key \"restitusion\"; did you mean \"restitution\"?");
    assert_refused(SCENE("'e': 1"), "did you mean \"restitution\"?");
    assert_refused(BALL("'postion': [2, 1]"),
                   "balls[1] has the unknown key \"postion\"; did you mean \"position\"?");
    assert_refused(SCENE("'box': {'colour': 1}"), "its keys are width, height, edges, material");
}

TEST(a_bad_value_is_named_with_what_is_allowed)
{
    assert_refused(SCENE("'restitution': -0.1"), "restitution is -0.1; it must be a number from 0 to 1");
    assert_refused(SCENE("'box': {'edges': 'wall'}"),
                   "box.edges is the text \"wall\"; it must be one of walls, open");
    assert_refused(SCENE("'box': [4, 2]"), "box is a list of 2; it must be an object");
    assert_refused(SCENE("'balls': {}"), "balls is an object; it must be a list");
    assert_refused(SCENE("'balls': [3]"), "balls[0] is 3");
    assert_refused(SCENE("'stick': 1"), "stick is 1; it must be true or false");
    assert_refused(SCENE("'title': null"), "title is null");
    assert_refused(SCENE("'friction': 0.5, 'static_friction': 0.2"), "static");
    assert_refused(SCENE("'time': 1e20"), "time is 1e20");
    assert_refused(SCENE("'swarm': {'count': 1000000000000}"), "swarm.count is 1e12");
    assert_refused(SCENE("'swarm': {'count': 2.5}"), "whole number");
    assert_refused(SCENE("'swarm': {'seed': 2}"), "swarm has no \"count\"");
    assert_refused(SCENE("'swarm': {'count': 2, 'mass': 1e9, 'mass_ratio': 1e9}"), "mass_ratio is 1e+18");
    assert_refused(TWO_BALLS("'swarm': {'count': 2000000}"), "with the other 2 balls");
}

TEST(a_bad_ball_is_refused_by_its_index)
{
    assert_refused(BALL("'mass': 2"), "balls[1] has no \"position\"");
    assert_refused(BALL("'mass': 0"), "balls[1].mass is 0; it must be a number from 1e-9 to 1e15 kg");
    assert_refused(BALL("'mass': '250 g'"), "without quotes or a unit");
    assert_refused(BALL("'radius': -1"), "balls[1].radius is -1");
    assert_refused(BALL("'position': [2,5, 1]"), "balls[1].position is a list of 3");
    assert_refused(BALL("'velocity': [0, 1e300]"), "balls[1].velocity[1] is 1e300");
    assert_refused(BALL("'position': [2, 1], 'velocity': [0, 1e12]"), "balls[1].velocity is [0, 1e12]");
    assert_refused(BALL("'position': [2, 1], 'spin': 1e12"), "balls[1].spin");
    assert_refused(BALL("'position': [2, 1], 'fixed': true, 'velocity': [1, 0]"), "balls[1]: ");
    assert_refused(SCENE("'track': true, 'balls': [{'position': [1, 1]}, {'position': [2, 1.5]}]"), "track");
}

TEST(a_ball_may_overlap_by_three_tenths_of_a_radius_and_no_more)
{
    carom_scene_destroy(scene_of(BALL("'position': [1.17, 1]")));
    carom_scene_destroy(scene_of(BALL("'position': [2, 0.07]")));
    assert_refused(BALL("'position': [1.169, 1]"), "overlaps balls[1] by 31% of a radius");
    assert_refused(BALL("'position': [1, 1]"), "overlaps balls[1]");
    assert_refused(BALL("'position': [2, 0.05]"), "balls[1] at [2, 0.05] reaches outside the box");
    assert_refused(BALL("'position': [9, 1]"), "outside");
    assert_refused(TWO_BALLS("'walls': [{'from': [2, 0], 'to': [2, 2]}]"),
                   "balls[1] at [2, 1] lies across walls[0]");
}

TEST(a_bad_table_of_restitution_is_refused_by_its_row)
{
    assert_refused(SCENE("'restitution': [[3, 0.3], [1, 0.8]]"), "restitution[1] has the speed 1 after 3");
    assert_refused(SCENE("'restitution': [[1, 0.3], [1, 0.8]]"), "sorted");
    assert_refused(SCENE("'restitution': []"), "restitution is a list of 0");
    assert_refused(SCENE("'wall_restitution': [0.5, 1]"), "wall_restitution[0] is 0.5");
    assert_refused(SCENE("'pairs': [{'materials': ['a', 'b'], 'restitution': [[1, 2]]}]"),
                   "pairs[0].restitution[0][1] is 2");
}

TEST(a_bad_part_or_reference_is_refused_by_name)
{
    assert_refused(TWO_BALLS("'rods': [{'ball': 2, 'pivot': [1, 2]}]"), "rods[0]: there is no ball 2");
    assert_refused(TWO_BALLS("'rods': [{'ball': 'A', 'pivot': [1, 2]}]"), "counted from 0, and not its name");
    assert_refused(TWO_BALLS("'joins': [{'balls': ['A', 'B']}]"), "counted from 0, and not its name");
    assert_refused(TWO_BALLS("'rods': [{'ball': -1, 'pivot': [1, 2]}]"), "rods[0].ball is -1");
    assert_refused(TWO_BALLS("'rods': [{'ball': 0, 'pivot': [1, 1]}]"), "rods[0]: ");
    assert_refused(TWO_BALLS("'rods': [{'ball': 0, 'pivot': [1, 2], 'length': 0}]"), "length");
    assert_refused(SCENE("'rods': [{'ball': 0, 'pivot': [1, 2]}]"), "the scene has no balls");
    assert_refused(SCENE("'walls': [{'from': [1, 1], 'to': [1, 1]}]"), "walls[0]: ");
    assert_refused(TWO_BALLS("'joins': [{'balls': [0, 5]}]"), "joins[0]: there is no ball 5");
    assert_refused(TWO_BALLS("'bursts': [{'balls': [1, 1], 'energy': 1}]"),
                   "bursts[0]: it names ball 1 twice");
    assert_refused(TWO_BALLS("'bursts': [{'balls': [0, 1], 'energy': -1}]"), "bursts[0].energy is -1");
    assert_refused(TWO_BALLS("'bursts': [{'balls': [0, 1], 'energy': 1e30}]"), "bursts[0].energy is 1e30");
    assert_refused(SCENE("'pairs': [{'materials': ['a']}]"), "pairs[0].materials is a list of 1");
    assert_refused(SCENE("'pairs': [{'materials': ['a', '']}]"), "materials[1] is empty");
    assert_refused(SCENE("'pairs': [{'materials': ['a', 'b']}, {'materials': ['b', 'a']}]"), "pairs[1]: ");
    assert_refused(TWO_BALLS("'contacts': [{'ball': 0}]"), "exactly one of");
    assert_refused(TWO_BALLS("'contacts': [{'ball': 0, 'wall': 0}]"), "contacts[0]: there is no wall 0");
}

TEST(a_refusal_by_the_engine_reads_as_part_of_the_line)
{
    assert_string_equal(
        refusal_with(BALL("'position': [9, 1]"), NULL).message,
        "test.carom: balls[1]: a ball at (9, 1) m is outside the walled box, which is 4 by 2 m");
    assert_refused(SCENE("'friction': 0.5, 'static_friction': 0.2"), "test.carom: the ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_no_scene_is_refused),
        cmocka_unit_test(a_slip_in_the_json_is_named_with_its_line),
        cmocka_unit_test(the_line_that_is_shown_is_cut_between_characters),
        cmocka_unit_test(endless_nesting_is_refused),
        cmocka_unit_test(an_unknown_key_gets_the_nearest_known_one),
        cmocka_unit_test(a_bad_value_is_named_with_what_is_allowed),
        cmocka_unit_test(a_bad_ball_is_refused_by_its_index),
        cmocka_unit_test(a_ball_may_overlap_by_three_tenths_of_a_radius_and_no_more),
        cmocka_unit_test(a_bad_table_of_restitution_is_refused_by_its_row),
        cmocka_unit_test(a_bad_part_or_reference_is_refused_by_name),
        cmocka_unit_test(a_refusal_by_the_engine_reads_as_part_of_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Rough surfaces, arcs, pushes and springs in scene files. */
#include "scenes.h"

#define TWO_BALLS(keys) SCENE("'balls': [{'position': [1, 1]}, {'position': [2, 1]}], " keys)

static const char ALL[] =
    "'surface_friction': 0.01, 'friction': 0.2, 'restitution': 0.6, "
    "'balls': [{'position': [2, 0.2], 'velocity': [3, 0]}, {'position': [2, 1]}, {'position': [1.6, 1]}], "
    "'arcs': [{'centre': [2, 1], 'radius': 0.9, 'from': 200, 'to': 190, 'material': 'oak'}], "
    "'bursts': [{'balls': [2, 1], 'speed': 1.5, 'time': 0.4}], "
    "'pushes': [{'ball': 1, 'force': [0.5, 1], 'time': 0.1, 'duration': 0.6}], "
    "'springs': [{'ball': 2, 'anchor': [2, 1.5], 'stiffness': 9}, "
    "{'balls': [1, 2], 'stiffness': 500, 'length': 0.35, 'bumper': true}]";

TEST(a_scene_with_all_of_them_carries_on_bit_for_bit_from_any_saved_moment)
{
    for (int steps = 0; steps <= 300; steps += 60) {
        carom_scene *scenes[2] = {scene_of(SCENE(ALL))};
        take_steps(scenes[0], steps);
        char *saved = carom_scene_to_text(scenes[0], NULL);
        scenes[1] = scene_of(saved);
        char *later[2];
        for (size_t i = 0; i < 2; i++) {
            take_steps(scenes[i], 200);
            later[i] = carom_scene_to_text(scenes[i], NULL);
            carom_scene_destroy(scenes[i]);
        }
        assert_string_equal(later[0], later[1]);
        assert_contains(later[0], "\"material\": \"oak\"");
        assert_contains(later[0], "{\"ball\": 2, \"anchor\": [2, 1.5], \"stiffness\": 9, \"length\": 0.64");
        free(saved);
        free(later[0]);
        free(later[1]);
    }
}

TEST(a_key_that_is_set_takes_the_place_of_its_alternative)
{
    const char *const changes[] = {"bursts[0].energy=2 J", "springs[0].balls=[0, 2]",
                                   "springs[1].stiffness=2 kN/m"};
    carom_scene *scene = scene_with(SCENE(ALL), &(carom_overrides){changes, 3});
    const carom_world *world = carom_scene_world(scene);
    assert_near(carom_world_burst(world, 0).speed, 0, 0);
    assert_near(carom_world_burst(world, 0).energy, 2, 0);
    assert_int_equal(carom_world_spring(world, 0).b, 2);
    assert_near(carom_world_spring(world, 1).stiffness, 2000, 0);
    carom_scene_destroy(scene);
}

TEST(a_burst_with_a_speed_of_0_does_nothing)
{
    carom_scene *scene = scene_of(TWO_BALLS("'bursts': [{'balls': [0, 1], 'speed': 0}]"));
    take_steps(scene, 2);
    assert_near(ball_of(scene, 1).velocity.x, 0, 0);
    carom_scene_destroy(scene);
}

TEST(a_swarm_keeps_clear_of_an_arc)
{
    carom_scene *scene =
        scene_of(SCENE("'arcs': [{'centre': [2, 1], 'radius': 0.8}], 'swarm': {'count': 600}"));
    for (size_t i = 0; i < 600; i++) {
        const carom_ball_def ball = ball_of(scene, i);
        assert_true(fabs(hypot(ball.position.x - 2, ball.position.y - 1) - 0.8) > 0.999 * ball.radius);
    }
    carom_scene_destroy(scene);
}

TEST(bad_values_and_references_are_refused_by_name)
{
    assert_refused(SCENE("'surface_friction': -1"), "surface_friction is -1");
    assert_refused(TWO_BALLS("'bursts': [{'balls': [0, 1]}]"),
                   "bursts[0] has neither \"energy\" nor \"speed\"");
    assert_refused(TWO_BALLS("'bursts': [{'balls': [0, 1], 'energy': 1, 'speed': 1}]"), "has both");
    assert_refused(TWO_BALLS("'bursts': [{'balls': [0, 1], 'speed': 1e7}]"), "bursts[0].speed is");
    assert_refused(TWO_BALLS("'pushes': [{'ball': 2, 'force': [1, 0], 'duration': 1}]"),
                   "pushes[0]: there is no ball 2");
    assert_refused(TWO_BALLS("'pushes': [{'ball': 0, 'force': [1, 0]}]"), "no \"duration\"");
    assert_refused(TWO_BALLS("'pushes': [{'ball': 0, 'force': [1e12, 0], 'duration': 1}]"),
                   "pushes[0].force is");
    assert_refused(TWO_BALLS("'springs': [{'ball': 0, 'stiffness': 1}]"), "neither \"anchor\" nor \"balls\"");
    assert_refused(TWO_BALLS("'springs': [{'balls': [0, 1], 'anchor': [0, 0], 'stiffness': 1}]"), "has both");
    assert_refused(TWO_BALLS("'springs': [{'balls': [1, 1], 'stiffness': 1}]"),
                   "springs[0]: it names ball 1 twice");
    assert_refused(TWO_BALLS("'springs': [{'balls': [0, 1], 'stiffness': 0}]"), "springs[0].stiffness is 0");
    assert_refused(TWO_BALLS("'springs': [{'balls': [0, 1], 'stiffness': 1e8, 'length': 1e4}]"),
                   "springs[0] holds");
    assert_refused(SCENE("'arcs': [{'centre': [1, 1], 'radius': 0}]"), "arcs[0].radius is 0");
    assert_refused(SCENE("'arcs': [{'centre': [1, 1], 'radius': 1, 'from': 9, 'to': 9}]"),
                   "arcs[0]: the arc runs from 9");
    assert_refused(TWO_BALLS("'arcs': [{'centre': [1.5, 1], 'radius': 0.5}]"), "lies across arcs[0]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_with_all_of_them_carries_on_bit_for_bit_from_any_saved_moment),
        cmocka_unit_test(a_key_that_is_set_takes_the_place_of_its_alternative),
        cmocka_unit_test(a_burst_with_a_speed_of_0_does_nothing),
        cmocka_unit_test(a_swarm_keeps_clear_of_an_arc),
        cmocka_unit_test(bad_values_and_references_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "scenes.h"
#include "scratch.h"

static carom_scene *saved_and_opened(const carom_scene *scene)
{
    carom_error error;
    assert_done(carom_scene_save(scene, "saved.carom", &error), error);
    carom_scene *again = carom_scene_open("saved.carom", NULL, &error);
    assert_done(again != NULL, error);
    return again;
}

static void assert_same_state(const carom_scene *one, const carom_scene *other)
{
    const size_t count = carom_world_ball_count(carom_scene_const_world(one));
    assert_int_equal(carom_world_ball_count(carom_scene_const_world(other)), count);
    assert_near(carom_world_time(carom_scene_const_world(other)),
                carom_world_time(carom_scene_const_world(one)), 0);
    for (size_t i = 0; i < count; i++) {
        const carom_ball_def a = ball_of(one, i);
        const carom_ball_def b = ball_of(other, i);
        assert_vec2(b.position, a.position.x, a.position.y, 0);
        assert_vec2(b.velocity, a.velocity.x, a.velocity.y, 0);
        assert_near(b.spin, a.spin, 0);
        assert_near(b.angle, a.angle, 0);
    }
}

/* Returns the scene as it was opened from the file and run on. */
static carom_scene *check_it_carries_on(carom_scene *scene, int steps_before, int steps_after)
{
    take_steps(scene, steps_before);
    carom_scene *again = saved_and_opened(scene);
    assert_same_state(scene, again);
    take_steps(scene, steps_after);
    take_steps(again, steps_after);
    assert_same_state(scene, again);
    carom_scene_destroy(scene);
    return again;
}

TEST(a_saved_rough_gas_carries_on_bit_for_bit)
{
    carom_scene *scene = scene_of(SCENE("'box': {'edges': 'wrap'}, 'friction': 0.2, 'restitution': 0.9, "
                                        "'swarm': {'count': 80, 'mass_ratio': 3, 'speed': 3}"));
    carom_scene_destroy(check_it_carries_on(scene, 100, 300));
}

TEST(a_clock_between_whole_steps_carries_on_bit_for_bit)
{
    carom_scene *scene =
        scene_of(SCENE("'time': -0.123, 'balls': [{'position': [1, 1]}, {'position': [2, 1]}], "
                       "'bursts': [{'time': 0.5, 'balls': [0, 1], 'energy': 1}]"));
    for (int i = 0; i < 24; i++) {
        scene = check_it_carries_on(scene, 3, 7);
    }
    take_steps(scene, 240 * 99);
    assert_near(carom_world_time(carom_scene_world(scene)), 99.877, 3e-14);
    carom_scene_destroy(scene);
}

TEST(a_saved_small_pile_carries_on_bit_for_bit)
{
    carom_scene *scene = scene_of(SCENE("'box': {'width': 1}, 'gravity': 9.81, 'friction': 0.3, "
                                        "'static_friction': 0.5, 'restitution': 0.2, 'swarm': {'count': 15, "
                                        "'radius': 0.1}"));
    scene = check_it_carries_on(scene, 300, 100);
    assert_true(carom_world_contact_count(carom_scene_world(scene)) >= 15);
    carom_scene_destroy(scene);
}

TEST(a_saved_crowd_carries_on_bit_for_bit)
{
    carom_scene *scene = scene_of(SCENE("'box': {'width': 1.5}, 'gravity': 9.81, 'restitution': 0.2, "
                                        "'swarm': {'count': 200, 'radius': 0.04, 'mass_ratio': 100}"));
    scene = check_it_carries_on(scene, 400, 30);
    assert_true(carom_world_ledger(carom_scene_world(scene)).approximate_steps > 0);
    carom_scene_destroy(scene);
}

TEST(saved_clusters_stay_joined)
{
    carom_scene *scene = scene_of(SCENE("'stick': true, 'swarm': {'count': 20, 'speed': 2}"));
    take_steps(scene, 200);
    const size_t joins = carom_world_join_count(carom_scene_world(scene));
    assert_true(joins > 0);
    scene = check_it_carries_on(scene, 0, 200);
    assert_true(carom_world_join_count(carom_scene_world(scene)) >= joins);
    carom_scene_destroy(scene);
}

TEST(a_burst_fires_once_whenever_the_scene_is_saved)
{
    for (int steps = 58; steps <= 62; steps++) { /* it fires as step 60 ends */
        carom_scene *scene =
            scene_of(SCENE("'balls': [{'position': [1.9, 1]}, {'position': [2.1, 1], 'mass': 2}], "
                           "'bursts': [{'time': 0.25, 'balls': [0, 1], 'energy': 3}]"));
        scene = check_it_carries_on(scene, steps, 20);
        assert_vec2(ball_of(scene, 0).velocity, -2, 0, 1e-12);
        assert_vec2(ball_of(scene, 1).velocity, 1, 0, 1e-12);
        carom_scene_destroy(scene);
    }
}

TEST(every_built_in_scene_carries_on_bit_for_bit)
{
    for (size_t i = 0; carom_scene_built_in(i) != NULL; i++) {
        carom_error error;
        carom_scene *scene = carom_scene_open(carom_scene_built_in(i), NULL, &error);
        assert_done(scene != NULL, error);
        carom_scene_destroy(check_it_carries_on(scene, 150, 150));
    }
}

TEST(a_state_that_nobody_could_type_opens_again)
{
    carom_scene *scene = scene_of(SCENE("'balls': [{'position': [1, 1]}]"));
    carom_scene_destroy(saved_and_opened(scene));
    assert_null(strstr(scratch_read("saved.carom").text, "lenient"));
    carom_ball_def twin = ball_of(scene, 0);
    twin.position.x += 0.01;
    assert_true(carom_world_add_ball(carom_scene_world(scene), &twin, NULL));
    carom_scene_destroy(check_it_carries_on(scene, 0, 10));
    assert_contains(scratch_read("saved.carom").text, "\"lenient\": true");
}

TEST(a_state_that_would_not_open_again_does_not_replace_the_old_file)
{
    carom_scene *scene = scene_of(SCENE("'lenient': true, 'box': {'edges': 'open'}, 'steps_per_second': 1, "
                                        "'balls': [{'position': [1e50, 0], 'velocity': [1e50, 0]}]"));
    take_steps(scene, 1);
    scratch_write("old.carom", "old");
    carom_error error;
    assert_false(carom_scene_save(scene, "old.carom", &error));
    assert_contains(error.message, "balls[0].position");
    assert_string_equal(scratch_read("old.carom").text, "old");
    carom_scene_destroy(scene);
}

TEST(a_file_wins_over_a_built_in_scene_of_its_name)
{
    scratch_write("cradle", SCENE("'title': 'Mine'"));
    carom_scene *scene = carom_scene_open("cradle", NULL, NULL);
    assert_string_equal(carom_scene_title(scene), "Mine");
    carom_scene_destroy(scene);
    carom_error error;
    assert_null(carom_scene_open("galton", NULL, &error));
    assert_contains(error.message, "did you mean the built-in scene \"galton-board\"?");
}

TEST(a_name_without_its_ending_is_pointed_to_the_file)
{
    scratch_write("drop.carom", SCENE("'title': 'Mine'"));
    scratch_write("ramps.carom.txt", SCENE("'title': 'Mine'"));
    carom_error error;
    assert_null(carom_scene_open("drop", NULL, &error));
    assert_contains(error.message, "did you mean drop.carom?");
    assert_null(carom_scene_open("ramps.carom", NULL, &error));
    assert_contains(error.message, "did you mean ramps.carom.txt?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_saved_rough_gas_carries_on_bit_for_bit),
        scratch_test(a_clock_between_whole_steps_carries_on_bit_for_bit),
        scratch_test(a_saved_small_pile_carries_on_bit_for_bit),
        scratch_test(a_saved_crowd_carries_on_bit_for_bit),
        scratch_test(saved_clusters_stay_joined),
        scratch_test(a_burst_fires_once_whenever_the_scene_is_saved),
        scratch_test(every_built_in_scene_carries_on_bit_for_bit),
        scratch_test(a_state_that_nobody_could_type_opens_again),
        scratch_test(a_state_that_would_not_open_again_does_not_replace_the_old_file),
        scratch_test(a_file_wins_over_a_built_in_scene_of_its_name),
        scratch_test(a_name_without_its_ending_is_pointed_to_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The default scene. The other built-in scenes are tried in tests/lessons. */
#include "scenes.h"

TEST(free_play_has_twelve_moving_balls_of_two_masses)
{
    carom_scene *scene = carom_scene_open_built_in(carom_scene_built_in(0), NULL);
    assert_string_equal(carom_scene_built_in(0), CAROM_DEFAULT_SCENE);
    assert_false(carom_scene_is_lesson(scene));
    assert_int_equal(carom_world_ball_count(carom_scene_world(scene)), 12);
    for (size_t i = 0; i < 12; i++) {
        assert_near(ball_of(scene, i).mass, i % 2 == 0 ? 3 : 1, 0);
        assert_between(hypot(ball_of(scene, i).velocity.x, ball_of(scene, i).velocity.y), 0.5, 2);
    }
    carom_scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_play_has_twelve_moving_balls_of_two_masses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

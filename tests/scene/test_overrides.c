#include "scenes.h"

#define CARTS                                                        \
    SCENE("'wall_restitution': 0.5, 'balls': [{'position': [1, 1], " \
          "'velocity': [3, 4]}, {'position': [2, 1]}]")

#define changed(...) changed_by((const char *const[]){__VA_ARGS__, NULL})
#define assert_change_refused(change, words) \
    assert_contains(refusal_with(CARTS, &(carom_overrides){(const char *const[]){change}, 1}).message, words)

static carom_scene *changed_by(const char *const *changes)
{
    carom_overrides overrides = {changes, 0};
    while (changes[overrides.count] != NULL) {
        overrides.count++;
    }
    return scene_with(CARTS, &overrides);
}

TEST(settings_are_changed_in_order_and_as_people_type_them)
{
    carom_scene *scene = changed("gravity=1", "gravity = 9,81", "restitution=75%", "box.width=500 cm",
                                 "box.edges=wrap", "stick=true", "title=3 = 1 + 2", "wall_restitution=null");
    const carom_settings *settings = carom_world_settings(carom_scene_world(scene));
    assert_true(settings->gravity == 9.81 && settings->width == 5 && settings->height == 2);
    assert_true(settings->edges == CAROM_EDGES_WRAP && settings->stick &&
                settings->wall_restitution.count == 0);
    assert_near(carom_restitution_at(&settings->restitution, 1), 0.75, 0);
    assert_string_equal(carom_scene_title(scene), "3 = 1 + 2");
    carom_scene_destroy(scene);
}

TEST(one_ball_or_one_part_of_a_vector_can_be_changed)
{
    carom_scene *scene = changed("balls[0].mass=250 g", "balls.0.velocity.x=\u221230cm/s",
                                 "balls[1].velocity[1]=2", "balls[1].position=[3, 0.5]", "balls[1].name=7");
    assert_near(ball_of(scene, 0).mass, 0.25, 0);
    assert_vec2(ball_of(scene, 0).velocity, -0.3, 4, 0);
    assert_vec2(ball_of(scene, 1).velocity, 0, 2, 0);
    assert_vec2(ball_of(scene, 1).position, 3, 0.5, 0);
    assert_string_equal(carom_scene_ball_name(scene, 1).text, "7");
    carom_scene_destroy(scene);
}

TEST(a_whole_list_a_table_or_a_new_swarm_can_be_given)
{
    carom_scene *scene = changed("balls=[]", "swarm.seed=4", "swarm.count=1,000", "swarm.mass_ratio=1:4",
                                 "restitution=[[0, 1], [2, 0]]");
    assert_int_equal(carom_world_ball_count(carom_scene_world(scene)), 1000);
    assert_near(ball_of(scene, 0).mass, 0.25, 0);
    assert_near(carom_restitution_at(&carom_world_settings(carom_scene_world(scene))->restitution, 1), 0.5,
                0);
    carom_scene_destroy(scene);
}

TEST(a_bad_change_is_quoted_with_its_cause)
{
    assert_change_refused("restitution=2", "cannot set restitution=2: restitution is 2; it must be");
    assert_change_refused("gravty=1", "did you mean \"gravity\"?");
    assert_change_refused("swarm.sed=1", "swarm has the unknown key \"sed\"; did you mean \"seed\"?");
    assert_change_refused("gravity", "KEY=VALUE");
    assert_change_refused("=1", "a key is needed");
    assert_change_refused("gravity=", "nothing was given");
    assert_change_refused("gravity=3 kg", "N/kg");
    assert_change_refused("gravity.x=1", "gravity has no part \"x\"");
    assert_change_refused("stick=maybe", "true or false");
    assert_change_refused("title=\xff", "not UTF-8");
    assert_change_refused("balls[2].mass=1", "balls has no item \"2\"; it holds 2");
    assert_change_refused("balls.mass=1", "balls has no item \"mass\"");
    assert_change_refused("balls[0]=1", "name one of the keys of balls[0]");
    assert_change_refused("balls[0].velocity=1", "two numbers");
    assert_change_refused("balls[0].velocity.z=1", "no part \"z\"");
    assert_change_refused("a.b.c.d.e=1", "more parts");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_are_changed_in_order_and_as_people_type_them),
        cmocka_unit_test(one_ball_or_one_part_of_a_vector_can_be_changed),
        cmocka_unit_test(a_whole_list_a_table_or_a_new_swarm_can_be_given),
        cmocka_unit_test(a_bad_change_is_quoted_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

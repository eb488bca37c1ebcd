#include "lattice.h"
#include "placement.h"
#include "read.h"
#include "scenes.h"

/* Every ball against every other and against the box, without the engine's help. */
static void assert_no_overlap(const carom_scene *scene, size_t count)
{
    const carom_settings *box = carom_world_settings(carom_scene_const_world(scene));
    assert_int_equal(carom_world_ball_count(carom_scene_const_world(scene)), count);
    for (size_t i = 0; i < count; i++) {
        const carom_ball_def a = ball_of(scene, i);
        assert_between(a.position.x, a.radius - 1e-12, box->width - a.radius + 1e-12);
        assert_between(a.position.y, a.radius - 1e-12, box->height - a.radius + 1e-12);
        for (size_t j = 0; j < i; j++) {
            const carom_ball_def b = ball_of(scene, j);
            const double apart = hypot(a.position.x - b.position.x, a.position.y - b.position.y);
            assert_between(apart, a.radius + b.radius - 1e-12, INFINITY);
        }
    }
}

static void check_it_fits(const char *text, size_t count)
{
    carom_scene *scene = scene_of(text);
    assert_no_overlap(scene, count);
    carom_scene_destroy(scene);
}

TEST(a_swarm_alternates_masses_and_has_the_speed_asked_for)
{
    carom_scene *scene = scene_of(SCENE("'swarm': {'count': 21, 'mass': 2, 'mass_ratio': 4, 'radius': 0.08, "
                                        "'speed': 3}"));
    double squares = 0;
    for (size_t i = 0; i < 21; i++) {
        const carom_ball_def ball = ball_of(scene, i);
        assert_true(ball.mass == (i % 2 == 0 ? 8 : 2) && ball.radius == 0.08);
        squares += pow(ball.velocity.x, 2) + pow(ball.velocity.y, 2);
    }
    assert_near(sqrt(squares / 21), 3, 1e-14);
    assert_no_overlap(scene, 21);
    carom_scene_destroy(scene);
}

static double last_x(const char *text)
{
    carom_scene *scene = scene_of(text);
    const double x = ball_of(scene, 8).position.x;
    carom_scene_destroy(scene);
    return x;
}

TEST(the_seed_alone_settles_a_swarm)
{
    assert_near(last_x(SCENE("'swarm': {'count': 9}")), last_x(SCENE("'swarm': {'count': 9, 'seed': 1}")), 0);
    assert_true(last_x(SCENE("'swarm': {'count': 9}")) != last_x(SCENE("'swarm': {'count': 9, 'seed': 2}")));
}

TEST(a_radius_is_chosen_to_fit)
{
    check_it_fits(SCENE("'swarm': {'count': 0}"), 0);
    check_it_fits(SCENE("'swarm': {'count': 1, 'speed': 0}"), 1);
    check_it_fits(SCENE("'swarm': {'count': 1500, 'mass_ratio': 100}"), 1500);
    check_it_fits(SCENE("'box': {'width': 100, 'height': 0.01}, 'swarm': {'count': 300}"), 300);
    check_it_fits(SCENE("'box': {'width': 2}, 'balls': [{'position': [1, 1], 'radius': 1}], "
                        "'swarm': {'count': 300}"),
                  301);
}

TEST(a_dense_swarm_goes_on_a_lattice)
{
    /* A honeycomb of 11 rows, of 20 and 19 balls by turns, covers 84% of the box. */
    check_it_fits(SCENE("'swarm': {'count': 215, 'radius': 0.1}"), 215);
    check_it_fits(SCENE("'box': {'width': 0.4, 'height': 0.4}, 'swarm': {'count': 4, 'radius': 0.1}"), 4);
    check_it_fits(SCENE("'box': {'width': 1, 'height': 0.2}, 'swarm': {'count': 5, 'radius': 0.1}"), 5);
    check_it_fits(SCENE("'box': {'width': 0.2, 'height': 1}, 'swarm': {'count': 5, 'radius': 0.1}"), 5);
}

TEST(the_sites_of_any_lattice_keep_their_distance)
{
    random_source random = {5};
    for (int trial = 0; trial < 300; trial++) {
        const carom_vec2 size = {random_between(&random, 0, 6), random_between(&random, 0, 6)};
        const lattice grid = lattice_fit(size, 1);
        for (size_t i = 0; i < (size_t)lattice_site_count(&grid); i++) {
            const carom_vec2 a = lattice_site(&grid, i);
            assert_true(a.x >= 0 && a.x <= size.x && a.y >= 0 && a.y <= size.y);
            for (size_t j = 0; j < i; j++) {
                assert_between(hypot(a.x - lattice_site(&grid, j).x, a.y - lattice_site(&grid, j).y),
                               1 - 1e-11, 9);
            }
        }
    }
}

TEST(a_swarm_keeps_clear_of_walls_and_pegs)
{
    const char *const counts[] = {"swarm.count=100", "swarm.count=600"};
    for (size_t i = 0; i < 2; i++) {
        carom_scene *scene =
            scene_with(SCENE("'balls': [{'position': [1, 1], 'radius': 0.4, 'fixed': true}], "
                             "'walls': [{'from': [3, 0], 'to': [3, 2]}], 'swarm': {'radius': 0.05}"),
                       &(carom_overrides){&counts[i], 1});
        const size_t count = i == 0 ? 101 : 601;
        assert_no_overlap(scene, count);
        for (size_t ball = 1; ball < count; ball++) {
            assert_between(fabs(ball_of(scene, ball).position.x - 3), 0.05 - 1e-12, 3);
        }
        carom_scene_destroy(scene);
    }
}

TEST(a_swarm_on_a_track_keeps_to_the_line)
{
    carom_scene *scene =
        scene_of(SCENE("'track': true, 'track_height': 0.5, 'swarm': {'count': 20, 'radius': 0.1}"));
    double squares = 0;
    for (size_t i = 0; i < 20; i++) {
        assert_true(ball_of(scene, i).position.y == 0.5 && ball_of(scene, i).velocity.y == 0);
        squares += pow(ball_of(scene, i).velocity.x, 2);
    }
    assert_near(squares / 20, 1, 1e-14);
    assert_no_overlap(scene, 20);
    carom_scene_destroy(scene);
    check_it_fits(SCENE("'track': true, 'swarm': {'count': 500}"), 500);
}

TEST(a_swarm_that_cannot_fit_is_refused)
{
    assert_refused(
        SCENE("'box': {'width': 1.1, 'height': 0.2}, 'swarm': {'count': 6, 'radius': 0.1}"),
        "swarm: there is no room for a count of 6 with a radius of 0.1 m; places were found for 5");
    assert_refused(SCENE("'swarm': {'count': 1, 'radius': 1.5}"), "no room");
    assert_refused(SCENE("'track': true, 'swarm': {'count': 21, 'radius': 0.1}"), "no room");
    assert_refused(SCENE("'box': {'width': 1e-4, 'height': 1e-4}, 'swarm': {'count': 100}"), "no room");
}

TEST(balls_that_do_not_all_fit_leave_the_world_as_it_was)
{
    carom_scene *scene = scene_of(SCENE("'box': {'width': 2}, 'balls': [{'position': [1, 1], 'radius': 1}]"));
    carom_ball_def balls[20];
    for (size_t i = 0; i < 20; i++) {
        balls[i] = carom_ball_def_default();
    }
    random_source random = {1};
    assert_int_equal(
        placement_add_slice(&(placement_search){0}, carom_scene_world(scene), &random, balls, 20, NULL),
        PLACEMENT_FAILED);
    assert_no_overlap(scene, 1);
    carom_scene_destroy(scene);
}

TEST(a_large_swarm_is_placed_without_overlap)
{
    carom_scene *scene = scene_of(SCENE("'swarm': {'count': 100000}"));
    carom_overlap worst;
    assert_int_equal(carom_world_ball_count(carom_scene_world(scene)), 100000);
    assert_true(carom_world_worst_overlap(carom_scene_world(scene), &worst, NULL));
    assert_near(worst.depth, 0, 1e-9);
    carom_scene_destroy(scene);
}

TEST(a_large_swarm_is_placed_in_many_shares)
{
    text_buffer text = {0};
    text_add(&text, SCENE("'swarm': {'count': 50000}"));
    scene_reader *reader = scene_read_begin(text, "test", NULL, NULL);
    int shares = 1;
    while (!scene_read_slice(reader)) {
        shares++;
    }
    assert_in_range(shares, 13, 30);
    carom_scene *scene = scene_read_end(reader, NULL);
    assert_int_equal(carom_world_ball_count(carom_scene_world(scene)), 50000);
    carom_scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swarm_alternates_masses_and_has_the_speed_asked_for),
        cmocka_unit_test(the_seed_alone_settles_a_swarm),
        cmocka_unit_test(a_radius_is_chosen_to_fit),
        cmocka_unit_test(a_dense_swarm_goes_on_a_lattice),
        cmocka_unit_test(the_sites_of_any_lattice_keep_their_distance),
        cmocka_unit_test(a_swarm_keeps_clear_of_walls_and_pegs),
        cmocka_unit_test(a_swarm_on_a_track_keeps_to_the_line),
        cmocka_unit_test(a_swarm_that_cannot_fit_is_refused),
        cmocka_unit_test(balls_that_do_not_all_fit_leave_the_world_as_it_was),
        cmocka_unit_test(a_large_swarm_is_placed_without_overlap),
        cmocka_unit_test(a_large_swarm_is_placed_in_many_shares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

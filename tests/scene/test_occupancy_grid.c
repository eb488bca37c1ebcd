#include "occupancy_grid.h"
#include "random.h"
#include "scenes.h"
#include "world_state.h"

#define PEGS_AND_WALL                                                                                     \
    "'walls': [{'from': [0.5, 0.2], 'to': [3, 1.1]}], 'balls': [{'position': [0.1, 1.9], 'radius': 0.4, " \
    "'fixed': true}, {'position': [0.2, 1.9], 'radius': 0.2, 'fixed': true}, {'position': [3.5, 1]}], "

static const char *const boxes[] = {
    "'swarm': {'count': 900, 'mass_ratio': 9}",
    PEGS_AND_WALL "'swarm': {'count': 900}",
    PEGS_AND_WALL "'swarm': {'count': 900}, 'box': {'edges': 'wrap'}",
    PEGS_AND_WALL "'swarm': {'count': 900}, 'box': {'edges': 'open'}",
    "'swarm': {'count': 300}, 'track': true",
    "'swarm': {'count': 300}, 'box': {'width': 900, 'height': 0.1, 'edges': 'wrap'}",
};

TEST(a_grid_answers_as_the_engine_does)
{
    random_source random = {1};
    for (size_t i = 0; i < sizeof boxes / sizeof *boxes; i++) {
        carom_scene *scene = scene_of(SCENE(boxes[i]));
        take_steps(scene, 60); /* Some now lie across an edge, or beyond it. */
        carom_world *world = carom_scene_world(scene);
        const carom_settings *box = carom_world_settings(world);
        const double usual = ball_of(scene, 200).radius;
        occupancy_grid grid = occupancy_grid_create(world, 1000, usual);
        size_t added = 0;
        for (int tries = 0; tries < 20000; tries++) {
            carom_ball_def ball = carom_ball_def_default();
            ball.radius = usual * random_between(&random, 0.1, 2);
            ball.position.x = random_between(&random, 0, box->width);
            ball.position.y = box->track ? box->track_height : random_between(&random, 0, box->height);
            const bool room = occupancy_grid_has_room(&grid, ball.position, ball.radius);
            assert_int_equal(room, carom_world_has_room(world, ball.position, ball.radius));
            added += room && tries % 20 == 0 && occupancy_grid_add_ball(&grid, &ball, NULL);
        }
        assert_true(added > 10);
        assert_non_null(grid.last_entries);
        occupancy_grid_free(&grid);
        carom_scene_destroy(scene);
    }
}

TEST(no_deep_overlap_is_ruled_out)
{
    random_source random = {2};
    for (size_t i = 0; i < sizeof boxes / sizeof *boxes; i++) {
        carom_scene *scene = scene_of(SCENE(boxes[i]));
        carom_world *world = carom_scene_world(scene);
        const carom_settings *box = carom_world_settings(world);
        size_t ruled_out = 0;
        for (int tries = 0; tries < 300; tries++) {
            carom_ball_def ball = ball_of(scene, 200);
            ball.position.x = random_between(&random, 0, box->width);
            ball.position.y = box->track ? box->track_height : random_between(&random, 0, box->height);
            carom_overlap worst;
            assert_true(carom_world_set_ball(world, 200, &ball, NULL));
            assert_true(carom_world_worst_overlap(world, &worst, NULL));
            const bool clear = occupancy_grid_rules_out_overlaps(world, 0.3);
            assert_true(!clear || worst.depth <= 0.3);
            ruled_out += clear;
        }
        assert_in_range(ruled_out, 10, 299);
        carom_scene_destroy(scene);
    }
}

TEST(balls_that_would_fill_a_grid_are_left_to_the_engine)
{
    carom_scene *scene = scene_of(SCENE("'swarm': {'count': 1}"));
    carom_world *world = carom_scene_world(scene);
    occupancy_grid grid = occupancy_grid_create(world, 1000, 0.001);
    carom_ball_def peg = carom_ball_def_default();
    peg.fixed = true;
    peg.radius = 1;
    peg.position = (carom_vec2){2, 1};
    for (int i = 0; i < 20; i++) {
        assert_true(occupancy_grid_add_ball(&grid, &peg, NULL));
    }
    assert_null(grid.last_entries);
    assert_false(occupancy_grid_has_room(&grid, peg.position, 0.001));
    occupancy_grid_free(&grid);
    carom_scene_destroy(scene);
}

/* The engine makes its working memory when it is first asked. */
TEST(a_large_swarm_is_placed_and_checked_without_the_engines_slower_search)
{
    static const char *const swarms[] = {"'swarm': {'count': 5000}",
                                         "'swarm': {'count': 5000, 'radius': 0.018}"};
    for (size_t i = 0; i < 2; i++) {
        carom_scene *scene = scene_of(SCENE(swarms[i]));
        assert_null(carom_scene_const_world(scene)->context);
        carom_scene_destroy(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_answers_as_the_engine_does),
        cmocka_unit_test(no_deep_overlap_is_ruled_out),
        cmocka_unit_test(balls_that_would_fill_a_grid_are_left_to_the_engine),
        cmocka_unit_test(a_large_swarm_is_placed_and_checked_without_the_engines_slower_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The gas's fast path, its tiles, neighbour lists, threads and vector widths must not change a single bit. */
#include "random.h"
#include "rig.h"
#include "step_context.h"
#include "tuning.h"

static void assert_same_books(const carom_world *a, const carom_world *b)
{
    const carom_ledger books[] = {carom_world_ledger(a), carom_world_ledger(b)};
    assert_int_equal(books[1].impacts, books[0].impacts);
    assert_near(books[1].energy.heat, books[0].energy.heat, 0.0);
    assert_near(books[1].energy.work, books[0].energy.work, 0.0);
    assert_near(books[1].gas.pressure, books[0].gas.pressure, 0.0);
    assert_vec2(books[1].momentum.walls, books[0].momentum.walls.x, books[0].momentum.walls.y, 0.0);
}

typedef struct {
    int shared;   /* times that threads got work */
    int listed;   /* general steps with a neighbour list */
    int foreseen; /* steps of the fast path that had nothing to work out */
} ways_taken;

static bool never_calls_off(void *askings)
{
    ++*(int *)askings;
    return false;
}

/* A world that logs its impacts always takes the general step, and one that is disturbed keeps nothing from
 * the last. `meddle` is called before each step, unless it is NULL. */
static ways_taken compare_ways(carom_world *plain, int steps, void (*meddle)(carom_world *, int))
{
    ways_taken ways = {0};
    carom_world *quick = carom_world_copy(plain, NULL);
    carom_world *general = carom_world_copy(plain, NULL);
    carom_world *threaded = carom_world_copy(plain, NULL);
    carom_world *worlds[] = {plain, quick, general, threaded};
    carom_world_record_impacts(plain, true);
    carom_world_record_impacts(general, true);
    carom_world_use_threads(threaded, &(carom_threads){run_backwards, &ways.shared, 3});
    threaded->avx2 = false;
    int askings = 0;
    carom_world_use_lookout(quick, &(carom_lookout){never_calls_off, &askings});
    for (int i = 0; i < steps; i++) {
        plain->undisturbed = false;
        askings = 0;
        for (size_t k = 0; k < 4; k++) {
            if (meddle) {
                meddle(worlds[k], i);
            }
            step(worlds[k]);
        }
        assert_false(plain->context->neighbours.kept);
        ways.listed += general->context->neighbours.kept;
        ways.foreseen += askings == 1 && quick->context->gas && quick->general_stages == 0;
    }
    assert_true(carom_world_ledger(plain).impacts > 100);
    assert_ledgers_close(quick, 1e-11);
    for (size_t k = 4; k-- > 0;) {
        assert_same_bits(plain, worlds[k]);
        assert_same_books(plain, worlds[k]);
        carom_world_destroy(worlds[k]);
    }
    return ways;
}

static void assert_every_way_agrees(carom_world *world, int steps, bool shared)
{
    assert_true(shared == (compare_ways(world, steps, NULL).shared > 0));
}

static carom_world *gas_of(int side, double pitch, double e, double gravity, double friction)
{
    carom_settings settings = box_of(side * pitch, side * pitch, e, gravity);
    settings.friction = friction;
    settings.steps_per_second = 60.0;
    carom_world *world = world_with(settings);
    add_lattice(world, side * side, side, pitch, 0.055, 1.0);
    return world;
}

TEST(an_elastic_gas_in_tiles_matches_the_general_step)
{
    assert_every_way_agrees(gas_of(200, 0.19, 1.0, 0.0, 0.0), 10, true);
}

TEST(a_rough_falling_gas_in_tiles_matches_the_general_step)
{
    assert_every_way_agrees(gas_of(130, 0.19, 0.9, G, 0.2), 10, true);
}

/* Within one step, a blow runs along a row of balls with small gaps, which is centred between two tiles. */
static void assert_blow_crosses_the_halo(size_t row, bool needs_one_tile)
{
    carom_world *world = world_with(box_of(40.0, 20.0, 1.0, 0.0));
    add_lattice(world, 18000, 200, 0.2, 0.055, 1.0);
    for (size_t i = 0; i < row; i++) {
        const double x = 20.0 + 0.10001 * ((double)i - 0.5 * (double)(row - 1));
        carom_ball_def ball = ball_at(x, 19.5, i == 0 ? 1.0 : 0.0, 0.0);
        ball.radius = 0.05;
        add(world, ball);
    }
    carom_world *probe = carom_world_copy(world, NULL);
    step(probe);
    assert_true(probe->wide_stages > 0);
    assert_true((probe->untiled_stages > 0) == needs_one_tile);
    assert_near(velocity(probe, 18000 + row - 1).x, 1.0, 1e-12);
    carom_world_destroy(probe);
    assert_every_way_agrees(world, 12, true);
}

TEST(tiles_that_disagree_are_not_believed)
{
    assert_blow_crosses_the_halo(60, true);
}

TEST(tiles_that_only_just_disagree_are_widened)
{
    assert_blow_crosses_the_halo(12, false);
}

/* Squares of balls with gaps of 2% of a radius, above a gas of 18,000. */
static carom_world *gas_with_chattering_balls(int squares, int side)
{
    carom_world *world = world_with(box_of(40.0, 22.0, 1.0, 0.0));
    add_lattice(world, 18000, 200, 0.2, 0.055, 1.0);
    random_source source = {1};
    for (int i = 0; i < squares * side * side; i++) {
        const int square = i / (side * side);
        const int row = i / side % side;
        carom_ball_def ball = ball_at(1.0 + 2.0 * square + 0.101 * (i % side), 19.5 + 0.101 * row, 0.0, 0.0);
        ball.velocity.x = random_bell(&source);
        ball.velocity.y = random_bell(&source);
        ball.radius = 0.05;
        add(world, ball);
    }
    return world;
}

TEST(many_chattering_balls_in_small_groups_leave_a_gas_its_short_cut)
{
    carom_world *world = gas_with_chattering_balls(6, 7);
    carom_world *probe = carom_world_copy(world, NULL);
    step(probe);
    assert_int_equal(probe->general_stages, 0);
    carom_world_destroy(probe);
    assert_every_way_agrees(world, 30, true);
}

TEST(as_many_chattering_balls_in_one_group_become_a_crowd)
{
    carom_world *world = gas_with_chattering_balls(1, 17);
    carom_world *probe = carom_world_copy(world, NULL);
    step(probe);
    assert_true(probe->general_stages > 0 && probe->crowd_balls > 0);
    carom_world_destroy(probe);
    assert_every_way_agrees(world, 30, true);
}

/* Were a stage 1/60 s, each ball would sweep past dozens, and expect an impact with half of them. */
TEST(a_full_track_with_long_steps_expects_few_impacts_at_a_time)
{
    carom_settings settings = box_of(1.0, 2.0, 1.0, 0.0);
    settings.track = true;
    settings.track_height = 1.0;
    settings.steps_per_second = 60.0;
    carom_world *world = world_with(settings);
    random_source source = {1};
    for (int i = 0; i < 2000; i++) {
        carom_ball_def ball = ball_at((i + 0.5) / 2000, 1.0, random_bell(&source), 0.0);
        ball.radius = 5e-5;
        add(world, ball);
    }
    step(world);
    assert_true(world->context->queue.known.capacity < 2 * world->balls.count);
    assert_int_equal(world->approximate_steps, 0);
    assert_ledgers_close(world, 1e-11);
    carom_world_destroy(world);
}

/* In a sixteenth of a step each ball would go a dozen. The pairs to ask about grow as the square of that. */
TEST(a_very_hot_gas_goes_only_a_few_spacings_in_a_stage)
{
    carom_world *world = world_with(box_of(10.0, 8.0, 1.0, 0.0));
    add_lattice(world, 2000, 50, 0.2, 0.002, 1e4);
    step(world);
    assert_between(1e4 * world->context->duration, 0.0, 3 * 0.2);
    assert_int_equal(world->approximate_steps, 0);
    assert_ledgers_close(world, 1e-11);
    carom_world_destroy(world);
}

TEST(a_gas_whose_step_would_take_minutes_is_refused_and_left_alone)
{
    carom_world *world = world_with(box_of(1.0, 0.8, 1.0, 0.0));
    add_lattice(world, 2000, 50, 0.02, 0.002, 1e5);
    carom_world *before = carom_world_copy(world, NULL);
    carom_error error;
    assert_false(carom_world_step(world, &error));
    assert_contains(error.message, "too fast for this box");
    assert_same_bits(world, before);
    carom_world_destroy(before);
    carom_world_destroy(world);
}

TEST(a_bullet_a_giant_and_the_hand_match_the_general_step)
{
    carom_world *world = gas_of(40, 0.19, 1.0, 0.0, 0.0);
    carom_world_remove_balls(world, 1000, 600);
    carom_ball_def giant = ball_at(3.0, 6.3, 0.0, -2.0);
    giant.radius = 1.2;
    giant.mass = 300.0;
    add(world, giant);
    add_ball(world, 6.0, 6.0, 100.0, -280.0, 1.0);
    assert_true(carom_world_hold(world, 7, vec2(6.0, 3.0), NULL));
    assert_every_way_agrees(world, 40, false);
}

TEST(a_gas_that_settles_into_a_pile_matches_the_general_step)
{
    assert_every_way_agrees(gas_of(20, 0.19, 0.6, G, 0.3), 120, true);
}

/* ---- At the default step, where a neighbour list lasts ---- */

static carom_world *slow_gas(carom_settings settings, int side)
{
    settings.width = settings.height = side * 0.19;
    carom_world *world = world_with(settings);
    add_lattice(world, side * side, side, 0.19, 0.055, 0.7);
    return world;
}

/* They lie along the lattice's lines, where no ball starts. */
static void add_walls_and_pegs(carom_world *world, int side)
{
    add_wall(world, 0.19 * 3, 0.19 * 5, 0.19 * (side - 3), 0.19 * 5);
    add_wall(world, 0.19 * floor(0.5 * side), 0.19 * 7, 0.19 * floor(0.5 * side), 0.19 * (side - 2));
    for (size_t i = 3; i < carom_world_ball_count(world); i += 41) {
        carom_ball_def peg = carom_world_ball(world, i);
        peg.fixed = true;
        peg.velocity = vec2(0.0, 0.0);
        assert_true(carom_world_set_ball(world, i, &peg, NULL));
    }
}

TEST(tiles_foresee_a_rough_falling_gas_among_walls_and_pegs)
{
    carom_settings settings = box_of(1.0, 1.0, 0.9, 1.0);
    settings.friction = 0.2;
    carom_world *world = slow_gas(settings, 130);
    add_walls_and_pegs(world, 130);
    const ways_taken ways = compare_ways(world, 16, NULL);
    assert_true(ways.shared > 0 && ways.listed > 12 && ways.foreseen > 8);
}

TEST(a_neighbour_list_changes_nothing_among_any_apparatus)
{
    random_source source = {1};
    for (int scene = 0; scene < 36; scene++) {
        const double e = scene % 2 ? 1.0 : 0.8;
        carom_settings settings = box_of(1.0, 1.0, e, scene % 5 < 2 ? 2.0 : 0.0);
        settings.edges = (carom_edges[]){CAROM_EDGES_WALLS, CAROM_EDGES_WRAP, CAROM_EDGES_OPEN}[scene % 3];
        settings.friction = random_between(&source, 0.0, 1.0) < 0.5 ? 0.3 : 0.0;
        settings.stick = scene % 7 == 6;
        if (settings.edges == CAROM_EDGES_WALLS) {
            settings.piston.to = scene % 4 == 0 ? 1.0 : 0.0;
            settings.piston.speed = scene % 4 == 0 ? 0.7 : 0.0;
            settings.thermostat = scene % 9 == 0 ? 0.5 : 0.0;
        }
        carom_world *world = slow_gas(settings, 16);
        if (scene % 4 < 2) {
            add_walls_and_pegs(world, 16);
        }
        if (scene % 8 == 1) {
            carom_wall_def wall = carom_world_wall(world, 0);
            wall.velocity = vec2(0.1, 0.5);
            wall.until = 0.2;
            assert_true(carom_world_set_wall(world, 0, &wall, NULL));
        }
        if (scene % 8 == 2) {
            add_arc(world, 0.19 * 8, 0.19 * 8, 0.01, 0.0, 200.0);
            add_rod(world, 100, 0.19 * 4, 0.19 * 9);
            add_push(world, (carom_push_def){7, {5.0, 9.0}, 0.03, 0.11});
        }
        if (scene % 5 == 3) {
            assert_true(carom_world_hold(world, 20, vec2(2.5, 0.5), NULL));
        }
        assert_true(compare_ways(world, 90, NULL).listed > 4);
    }
}

/* One ball far outside the hash's table makes every ball ask it at every turn. */
TEST(clusters_that_stand_aloof_move_as_if_they_had_looked_about)
{
    carom_settings settings = box_of(12.0, 12.0, 1.0, 0.0);
    settings.edges = CAROM_EDGES_OPEN;
    settings.stick = true;
    carom_world *aloof = world_with(settings);
    add_lattice(aloof, 1600, 40, 0.15, 0.055, 1.0);
    for (size_t i = 0; i < 1600; i++) {
        carom_ball_def ball = carom_world_ball(aloof, i);
        ball.position = vec2_add(ball.position, vec2(3.0, 3.0));
        assert_true(carom_world_set_ball(aloof, i, &ball, NULL));
    }
    carom_world *wary = carom_world_copy(aloof, NULL);
    carom_ball_def stray = ball_at(1e3, 1e3, 0.0, 0.0);
    stray.radius = 0.01;
    add(wary, stray);
    run(aloof, 0.15);
    run(wary, 0.15);
    assert_true(aloof->context->aloof.count > 0 && wary->context->aloof.count == 0);
    assert_true(carom_world_join_count(aloof) > MANY_JOINS);
    assert_ledgers_close(aloof, 1e-11);
    carom_world_remove_balls(wary, 1600, 1);
    assert_same_bits(aloof, wary);
    carom_world_destroy(aloof);
    carom_world_destroy(wary);
}

/* A light cart between a heavy one and the end of the track makes thousands of impacts in one step. */
TEST(a_chattering_ball_does_not_swell_the_neighbour_list)
{
    carom_settings settings = box_of(4.0, 2.0, 1.0, 0.0);
    settings.track = true;
    carom_world *world = world_with(settings);
    add_ball(world, 0.11, 1.0, 0.0, 0.0, 1.0);
    add_ball(world, 0.32, 1.0, -0.2, 0.0, 1e8);
    bool listed = false;
    for (int i = 0; i < 60; i++) {
        const uint64_t before = carom_world_ledger(world).impacts;
        step(world);
        listed |= world->context->neighbours.kept && carom_world_ledger(world).impacts - before > 1000;
    }
    assert_true(listed);
    assert_true(world->context->neighbours.pairs.capacity < 1000);
    carom_world_destroy(world);
}

TEST(a_stage_that_toils_is_begun_again_without_the_neighbour_list)
{
    carom_world *world = world_with(box_of(80.0, 2.0, 0.8, 0.0));
    add_ball(world, 0.79, 1.0, 1.0, 0.0, 1.0);
    for (int i = 0; i < 250; i++) {
        add_ball(world, 1.0 + 0.2 * i, 1.0, 0.0, 0.0, 1.0);
    }
    run(world, 2.0 / 240.0);
    assert_true(world->context->neighbours.kept);
    carom_world *copy = carom_world_copy(world, NULL);
    step(world);
    step(copy);
    assert_true(carom_world_ledger(world).impacts > 1000 && !world->context->neighbours.kept);
    assert_same_bits(world, copy);
    assert_same_books(world, copy);
    carom_world_destroy(world);
    carom_world_destroy(copy);
}

static void meddle_now_and_then(carom_world *world, int steps)
{
    carom_ball_def ball = carom_world_ball(world, 5);
    carom_settings settings = *carom_world_settings(world);
    const carom_part edge = {CAROM_PART_EDGE, CAROM_SIDE_RIGHT};
    switch (steps % 13 == 12 ? steps / 13 : -1) {
    case 0:
        ball.velocity = vec2(3.0, 4.0);
        assert_true(carom_world_set_ball(world, 5, &ball, NULL));
        break;
    case 1:
        ball.radius = 0.002;
        ball.position = vec2(0.003, 0.003);
        add(world, ball);
        break;
    case 2:
        carom_world_remove_balls(world, 9, 2);
        break;
    case 3:
        settings.gravity = 0.5;
        assert_true(carom_world_set_settings(world, &settings, NULL));
        break;
    case 4:
        assert_true(carom_world_step_by(world, 0.001, NULL));
        break;
    case 5:
        assert_true(carom_world_hold(world, 5, vec2(1.0, 1.0), NULL));
        break;
    case 6:
        carom_world_release(world, 5, NULL);
        break;
    case 7:
        assert_true(carom_world_drag(world, edge, vec2(settings.width - 0.02, 0.0), 0.02, NULL));
        break;
    case 8:
        assert_true(carom_world_add_burst(
            world, &(carom_burst_def){carom_world_time(world) + 0.025, 1, 2, 3.0}, NULL));
        break;
    default:
        break;
    }
}

TEST(what_was_foreseen_is_forgotten_when_anything_else_acts)
{
    const ways_taken ways = compare_ways(slow_gas(box_of(1.0, 1.0, 1.0, 0.0), 16), 140, meddle_now_and_then);
    assert_true(ways.listed > 70 && ways.foreseen > 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_elastic_gas_in_tiles_matches_the_general_step),
        cmocka_unit_test(a_rough_falling_gas_in_tiles_matches_the_general_step),
        cmocka_unit_test(tiles_that_disagree_are_not_believed),
        cmocka_unit_test(tiles_that_only_just_disagree_are_widened),
        cmocka_unit_test(many_chattering_balls_in_small_groups_leave_a_gas_its_short_cut),
        cmocka_unit_test(as_many_chattering_balls_in_one_group_become_a_crowd),
        cmocka_unit_test(a_full_track_with_long_steps_expects_few_impacts_at_a_time),
        cmocka_unit_test(a_very_hot_gas_goes_only_a_few_spacings_in_a_stage),
        cmocka_unit_test(a_gas_whose_step_would_take_minutes_is_refused_and_left_alone),
        cmocka_unit_test(a_bullet_a_giant_and_the_hand_match_the_general_step),
        cmocka_unit_test(a_gas_that_settles_into_a_pile_matches_the_general_step),
        cmocka_unit_test(tiles_foresee_a_rough_falling_gas_among_walls_and_pegs),
        cmocka_unit_test(a_neighbour_list_changes_nothing_among_any_apparatus),
        cmocka_unit_test(clusters_that_stand_aloof_move_as_if_they_had_looked_about),
        cmocka_unit_test(a_chattering_ball_does_not_swell_the_neighbour_list),
        cmocka_unit_test(a_stage_that_toils_is_begun_again_without_the_neighbour_list),
        cmocka_unit_test(what_was_foreseen_is_forgotten_when_anything_else_acts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Laws that must hold in any scene, tried on seeded scenes that mix every feature.
 * `test_random_scenes FIRST COUNT [PATTERN]` tries other seeds, and names each as it goes. */
#include "rig.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    uint64_t first;
    uint64_t count;
    bool announce;
} seeds;

typedef struct {
    random_source source;
    bool isolated;  /* nothing outside the balls acts on them */
    bool elastic;   /* smooth, and e = 1 */
    bool apparatus; /* arcs, moving walls, a piston, a thermostat, rough surfaces, pushes and springs too */
    int most_balls;
} recipe;

/* A wall from floor to ceiling at this x, in a walled box. */
#define DIVIDER 1.0

static bool one_in(recipe *dice, uint32_t count)
{
    return random_below(&dice->source, count) == 0;
}

static double between(recipe *dice, double low, double high)
{
    return random_between(&dice->source, low, high);
}

static carom_restitution any_restitution(recipe *dice)
{
    const double usual[] = {0.0, 0.3, 0.6, 0.9, 0.97, 1.0};
    if (one_in(dice, 6)) {
        return (carom_restitution){2, {{0.1, between(dice, 0.5, 1.0)}, {3.0, between(dice, 0.0, 0.5)}}};
    }
    return carom_restitution_constant(usual[random_below(&dice->source, 6)]);
}

static carom_settings any_settings(recipe *dice)
{
    carom_settings settings = box_of(3.0, 2.0, 1.0, 0.0);
    settings.edges = CAROM_EDGES_OPEN;
    settings.steps_per_second = one_in(dice, 4) ? floor(between(dice, 30.0, 500.0)) : 240.0;
    if (!dice->isolated) {
        settings.edges = one_in(dice, 4) ? CAROM_EDGES_WRAP : CAROM_EDGES_WALLS;
        settings.gravity = one_in(dice, 3) ? 0.0 : between(dice, 1.0, 25.0);
        settings.track = one_in(dice, 10);
    }
    if (!dice->elastic) {
        settings.restitution = any_restitution(dice);
        settings.wall_restitution = one_in(dice, 4) ? any_restitution(dice) : settings.wall_restitution;
        settings.friction = one_in(dice, 2) ? between(dice, 0.0, 1.0) : 0.0;
        settings.static_friction = settings.friction + (one_in(dice, 3) ? between(dice, 0.0, 0.5) : 0.0);
        settings.stick = one_in(dice, 5);
    }
    return settings;
}

static void add_any_balls(carom_world *world, recipe *dice)
{
    const carom_settings *settings = carom_world_settings(world);
    const int count = 2 + (int)random_below(&dice->source, (uint32_t)dice->most_balls - 1);
    const double size = fmin(0.2, 0.9 / sqrt(count));
    const double ratio = one_in(dice, 3) ? 100.0 : 3.0;
    const double speed = one_in(dice, 8) ? 30.0 : 2.0;
    for (int i = 0; i < count; i++) {
        carom_ball_def ball = carom_ball_def_default();
        ball.position.x = between(dice, 0.0, 3.0);
        ball.position.y = between(dice, 0.0, 2.0);
        ball.radius = size * between(dice, 0.4, 1.0);
        ball.mass = one_in(dice, 2) ? ratio : 1.0;
        ball.inertia = one_in(dice, 4) ? between(dice, 0.1, 1.0) : SPHERE;
        ball.material = random_below(&dice->source, 3);
        ball.fixed = !dice->isolated && i > 1 && one_in(dice, 12);
        if (!ball.fixed) {
            const carom_vec2 inward = vec2_sub(vec2(1.5, 1.0), ball.position);
            ball.velocity.x = speed * between(dice, -1.0, 1.0) + (dice->isolated ? 2.0 * inward.x : 0.0);
            ball.velocity.y = speed * between(dice, -1.0, 1.0) + (dice->isolated ? 2.0 * inward.y : 0.0);
            ball.spin = one_in(dice, 3) ? between(dice, -30.0, 30.0) : 0.0;
        }
        if (settings->track && !ball.fixed) {
            ball.position.y = settings->track_height;
            ball.velocity.y = 0.0;
        }
        if (carom_world_has_room(world, ball.position, ball.radius)) {
            add(world, ball);
        }
    }
}

static void add_any_fittings(carom_world *world, recipe *dice)
{
    const uint32_t count = (uint32_t)carom_world_ball_count(world);
    for (int i = 0; i < 3 && count > 1; i++) {
        const size_t a = random_below(&dice->source, count);
        const size_t b = random_below(&dice->source, count);
        const carom_vec2 at = position(world, a);
        if (carom_world_ball(world, a).fixed) {
            continue;
        }
        if (!dice->isolated && !dice->elastic && !carom_world_settings(world)->track && one_in(dice, 4)) {
            const double across = between(dice, -0.5, 0.5);
            add_rod(world, a, at.x + across, at.y + between(dice, 0.1, 0.8));
        }
        if (a != b && !carom_world_ball(world, b).fixed && one_in(dice, 4)) {
            const double time = between(dice, 0.0, 1.0);
            assert_true(carom_world_add_burst(
                world, &(carom_burst_def){time, a, b, .energy = between(dice, 0.0, 20.0)}, NULL));
        }
    }
    if (!dice->elastic && one_in(dice, 3)) {
        carom_pair_def pair = carom_pair_def_default();
        pair.materials[0] = 1;
        pair.materials[1] = random_below(&dice->source, 3);
        pair.restitution = any_restitution(dice);
        pair.friction = between(dice, 0.0, 1.0);
        assert_true(carom_world_add_pair(world, &pair, NULL));
    }
}

/* Pushes and anchored springs are from outside, and so is the surface. */
static void add_any_forces(carom_world *world, recipe *dice)
{
    const uint32_t count = (uint32_t)carom_world_ball_count(world);
    carom_settings settings = *carom_world_settings(world);
    if (!dice->isolated && !dice->elastic && one_in(dice, 2)) {
        settings.surface_friction = between(dice, 0.0, 0.5);
        settings.gravity = settings.track ? settings.gravity : 0.0;
        assert_true(carom_world_set_settings(world, &settings, NULL));
    }
    if (settings.edges == CAROM_EDGES_WALLS && one_in(dice, 3)) {
        settings.piston.to = dice->elastic ? 3.5 : between(dice, 1.5, 3.0);
        settings.piston.speed = between(dice, 0.0, 1.0);
        settings.thermostat = one_in(dice, 2) ? between(dice, 0.0, 5.0) : 0.0;
        assert_true(carom_world_set_settings(world, &settings, NULL));
    }
    for (int i = 0; i < 3 && count > 1; i++) {
        const size_t a = random_below(&dice->source, count);
        const size_t b = random_below(&dice->source, count);
        const double x = between(dice, -1.0, 1.0);
        const carom_vec2 way = vec2(x, between(dice, -1.0, 1.0));
        const double time = between(dice, 0.0, 1.0);
        if (a == b || carom_world_ball(world, a).fixed || carom_world_ball(world, b).fixed) {
            continue;
        }
        if (!dice->isolated && one_in(dice, 2)) {
            add_push(world, (carom_push_def){a, vec2_scale(way, 20.0), time, between(dice, 0.0, 1.0)});
        }
        if (one_in(dice, 4)) {
            assert_true(carom_world_add_burst(
                world, &(carom_burst_def){time, a, b, .speed = between(dice, 0.0, 0.3)}, NULL));
        }
        carom_spring_def spring = {a, b, vec2_add(position(world, a), way), .length = CAROM_NOT_GIVEN};
        spring.b = !dice->isolated && one_in(dice, 2) ? CAROM_NO_BALL : b;
        spring.bumper = one_in(dice, 2);
        spring.stiffness = between(dice, 1.0, spring.bumper ? 500.0 : 50.0);
        if (one_in(dice, 2)) {
            add_spring(world, spring);
        }
    }
}

/* How well the ledgers close. A spring's force is fitted only so well, and not at all in a crowd. */
static double ledger_tolerance(const carom_world *world)
{
    if (carom_world_spring_count(world) == 0) {
        return 1e-9;
    }
    return carom_world_ledger(world).approximate_steps > 0 ? 1e-3
           : carom_world_settings(world)->stick            ? 1e-4
                                                           : 1e-7;
}

static carom_world *any_world(recipe dice)
{
    carom_world *world = world_with(any_settings(&dice));
    if (!dice.isolated && one_in(&dice, 2)) {
        add_wall(world, DIVIDER, 0.0, DIVIDER, 2.0);
        for (uint32_t i = random_below(&dice.source, 3); i > 0; i--) {
            const double x = between(&dice, 0.0, 2.0);
            const double y = between(&dice, 0.3, 1.5);
            const double width = between(&dice, 0.2, 1.0);
            add_wall(world, x, y, x + width, y + between(&dice, -0.3, 0.5));
        }
    }
    for (int i = 0; dice.apparatus && !dice.isolated && i < 2; i++) {
        const double x = between(&dice, 0.5, 2.5);
        const double y = between(&dice, 0.5, 1.5);
        const double radius = between(&dice, 0.05, 1.0);
        const double from = between(&dice, -180.0, 180.0);
        if (one_in(&dice, 2)) {
            add_arc(world, x, y, radius, from, from + between(&dice, 10.0, 350.0));
        }
    }
    if (dice.apparatus && !dice.isolated && !dice.elastic && one_in(&dice, 2)) {
        if (carom_world_wall_count(world) == 0) {
            add_wall(world, DIVIDER, 0.0, DIVIDER, 2.0);
        }
        carom_wall_def bat = carom_wall_def_default();
        bat.from = vec2(between(&dice, 0.0, 3.0), 0.1);
        bat.to = vec2(between(&dice, 0.0, 3.0), 1.2);
        bat.velocity.x = between(&dice, -2.0, 2.0);
        bat.velocity.y = between(&dice, -0.5, 0.5);
        bat.until = between(&dice, 0.0, 2.0);
        assert_true(carom_world_add_wall(world, &bat, NULL));
    }
    add_any_balls(world, &dice);
    add_any_fittings(world, &dice);
    if (dice.apparatus) {
        add_any_forces(world, &dice);
    }
    return world;
}

/* Runs `check` on a world for each seed, and again with more apparatus for half of them. One scene in eight
 * has balls enough for a crowd. */
static void for_each_seed(void **state, recipe dice, void (*check)(carom_world *))
{
    const seeds *range = *state;
    for (uint64_t trial = 0; trial < range->count + range->count / 2; trial++) {
        const uint64_t seed = range->first + (trial < range->count ? trial : trial - range->count);
        dice.apparatus = trial >= range->count;
        dice.source.state = seed;
        dice.most_balls = seed % 8 == 0 ? 400 : 40;
        carom_world *world = any_world(dice);
        if (range->announce) {
            const carom_settings *s = carom_world_settings(world);
            fprintf(stderr,
                    "seed %llu%s: %zu balls, %zu walls, %zu rods, edges %d, g %g, e %g, friction %g, "
                    "stick %d, track %d, %g Hz\n",
                    (unsigned long long)seed, dice.apparatus ? " with apparatus" : "",
                    carom_world_ball_count(world), carom_world_wall_count(world),
                    carom_world_rod_count(world), (int)s->edges, s->gravity, s->restitution.points[0].e,
                    s->friction, s->stick, s->track, s->steps_per_second);
        }
        check(world);
        carom_world_destroy(world);
    }
}

static void assert_in_place(const carom_world *world, const carom_world *start, bool pegs_stay)
{
    const carom_settings *box = carom_world_settings(world);
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        assert_between(ball.position.x, 0.0, box->width);
        assert_between(ball.position.y, 0.0, box->height);
        if (box->edges == CAROM_EDGES_WALLS && carom_world_wall_count(world) > 0 && !ball.fixed) {
            assert_true((ball.position.x < DIVIDER) == (position(start, i).x < DIVIDER));
        }
        if (ball.fixed ? pegs_stay : box->track) {
            assert_near(ball.position.y, position(start, i).y, 0.0);
        }
    }
}

static void check_the_laws(carom_world *world)
{
    carom_world *start = carom_world_copy(world, NULL);
    double lowest = energy(world);
    double largest = lowest;
    for (int tenth = 0; tenth < 20; tenth++) {
        run(world, 0.1);
        const carom_ledger books = carom_world_ledger(world);
        const bool exact = books.approximate_steps == 0;
        assert_in_place(world, start, true);
        assert_ledgers_close(world, ledger_tolerance(world));
        /* Rods and rolling contacts waver in energy by the square of the step, and a crowd's springs store
         * some. */
        const double own = energy(world) - books.energy.work;
        largest = fmax(largest, energy(world));
        assert_between(own, -INFINITY, lowest + (exact ? 2e-3 : 1e-2) * largest);
        lowest = fmin(lowest, own);
        if (exact) {
            carom_overlap worst;
            assert_true(carom_world_worst_overlap(world, &worst, NULL));
            assert_between(worst.depth, deepest_overlap(world) - 1e-12, 0.02);
            for (size_t i = 0; i < carom_world_rod_count(world); i++) {
                assert_near(vec2_length(carom_world_rod_span(world, i)), carom_world_rod(world, i).length,
                            1e-3);
            }
        }
    }
    carom_world_destroy(start);
}

static void nothing_escapes_energy_never_grows_and_the_ledgers_close(void **state)
{
    for_each_seed(state, (recipe){0}, check_the_laws);
}

static void check_elastic(carom_world *world)
{
    const double before = energy(world);
    run(world, 1.0);
    const carom_ledger books = carom_world_ledger(world);
    const bool wraps = carom_world_settings(world)->edges == CAROM_EDGES_WRAP;
    assert_true(books.approximate_steps == 0 || (wraps && carom_world_spring_count(world) > 0));
    assert_near(energy(world) - books.energy.work, before,
                0.1 * ledger_tolerance(world) * (before + energy(world)));
    assert_between(deepest_overlap(world), 0.0, 1e-9);
}

static void smooth_elastic_scenes_keep_their_energy(void **state)
{
    for_each_seed(state, (recipe){.elastic = true}, check_elastic);
}

static void check_isolated(carom_world *world)
{
    const carom_vec2 linear = momentum(world);
    const double angular = angular_momentum(world);
    double scale = 1.0;
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        scale += carom_world_ball(world, i).mass * vec2_length(velocity(world, i));
    }
    run(world, 1.5);
    assert_vec2(momentum(world), linear.x, linear.y, 1e-11 * scale);
    /* Easing an overlap moves balls that keep their velocities, and a crowd works in float. A spring's force
     * keeps its direction through a stage, even if a ball is struck. */
    const double exactly = carom_world_spring_count(world) > 0 ? 2e-5 : 1e-6;
    assert_near(angular_momentum(world), angular,
                (carom_world_ledger(world).approximate_steps == 0 ? exactly : 1e-3) * scale);
}

static void isolated_balls_keep_momentum_and_angular_momentum(void **state)
{
    for_each_seed(state, (recipe){.isolated = true}, check_isolated);
}

static void check_repeatable(carom_world *world)
{
    run(world, 1.0);
    carom_world *twins[] = {carom_world_copy(world, NULL), rebuilt(world)};
    run(world, 0.3);
    for (size_t i = 0; i < 2; i++) {
        run(twins[i], 0.3);
        assert_same_bits(world, twins[i]);
        carom_world_destroy(twins[i]);
    }
}

static void a_copy_and_a_rebuilt_world_have_the_same_future(void **state)
{
    for_each_seed(state, (recipe){0}, check_repeatable);
}

/* A fresh copy has no neighbour list. */
static void check_forgetful(carom_world *world)
{
    carom_world *twin = carom_world_copy(world, NULL);
    for (int i = 0; i < 120; i++) {
        if (i == 80) {
            carom_world_hold(world, 0, vec2(1.0, 1.0), NULL);
            carom_world_hold(twin, 0, vec2(1.0, 1.0), NULL);
        }
        carom_world *fresh = carom_world_copy(twin, NULL);
        carom_world_destroy(twin);
        twin = fresh;
        step(world);
        step(twin);
    }
    assert_same_bits(world, twin);
    assert_near(carom_world_ledger(world).energy.heat, carom_world_ledger(twin).energy.heat, 0.0);
    assert_near(carom_world_ledger(world).energy.work, carom_world_ledger(twin).energy.work, 0.0);
    carom_world_destroy(twin);
}

static void what_a_step_keeps_for_the_next_changes_nothing(void **state)
{
    for_each_seed(state, (recipe){0}, check_forgetful);
}

static void check_handled(carom_world *world)
{
    carom_world *start = carom_world_copy(world, NULL);
    recipe dice = {.source = {carom_world_ball_count(world)}};
    for (int move = 0; move < 12 && carom_world_ball_count(world) > 0; move++) {
        const size_t ball = random_below(&dice.source, (uint32_t)carom_world_ball_count(world)) % 3;
        const double x = between(&dice, -3.0, 6.0);
        const carom_vec2 target = vec2(x, between(&dice, -2.0, 4.0));
        if (one_in(&dice, 4)) {
            carom_world_release(world, ball, &target);
        } else {
            carom_world_hold(world, ball, target, NULL);
        }
        if (one_in(&dice, 3)) {
            assert_true(carom_world_slide_held(world, NULL, NULL));
        }
        run(world, 0.1);
        assert_in_place(world, start, true);
        assert_ledgers_close(world, ledger_tolerance(world));
    }
    carom_world_destroy(start);
}

static void the_hand_forces_nothing_through_a_wall_and_is_booked(void **state)
{
    for_each_seed(state, (recipe){0}, check_handled);
}

/* Any wall but the divider, any arc or peg, or the right edge. False if the dice chose what cannot be
 * dragged. */
static bool choose_bat(const carom_world *world, recipe *dice, carom_part *bat)
{
    const carom_part_kind kinds[] = {CAROM_PART_WALL, CAROM_PART_ARC, CAROM_PART_BALL, CAROM_PART_EDGE};
    bat->kind = kinds[random_below(&dice->source, 4)];
    bat->index = 1 + random_below(&dice->source, 2) - (bat->kind == CAROM_PART_WALL ? 0U : 1U);
    while (bat->kind == CAROM_PART_BALL && bat->index < carom_world_ball_count(world) &&
           !carom_world_can_drag(world, *bat)) {
        bat->index++;
    }
    return carom_world_can_drag(world, *bat);
}

/* Which side of a wall a point is on, or 0 if it is not well between its ends. */
static double side_of(const carom_wall_def *wall, carom_vec2 point, double margin)
{
    const carom_vec2 span = vec2_sub(wall->to, wall->from);
    const carom_vec2 way = vec2_sub(point, wall->from);
    const double along = vec2_dot(span, way) / vec2_length(span);
    return along > margin && along < vec2_length(span) - margin ? vec2_cross(span, way) : 0.0;
}

/* Takes a step, in which no ball may get through a wall or deep into a peg. */
static void step_and_watch(carom_world *world)
{
    carom_world *before = carom_world_copy(world, NULL);
    step(world);
    const carom_settings *box = carom_world_settings(world);
    const double reach = 2.0 * (fmax(top_speed(before), top_speed(world)) + 10.0) / box->steps_per_second;
    for (size_t i = 0; box->edges == CAROM_EDGES_WALLS && i < carom_world_wall_count(world); i++) {
        const carom_wall_def walls[] = {carom_world_wall(before, i), carom_world_wall(world, i)};
        for (size_t k = 0; k < carom_world_ball_count(world); k++) {
            assert_true(carom_world_ball(world, k).fixed ||
                        side_of(&walls[0], position(before, k), reach) *
                                side_of(&walls[1], position(world, k), reach) >=
                            0.0);
        }
    }
    carom_world_destroy(before);
}

static void check_batted(carom_world *world)
{
    carom_world *start = carom_world_copy(world, NULL);
    recipe dice = {.source = {carom_world_ball_count(world)}};
    for (int move = 0; move < 6; move++) {
        for (int finger = 0; finger < 3; finger++) {
            carom_part bat;
            const double x = between(&dice, 0.0, 3.0);
            const carom_vec2 target = vec2(x, between(&dice, 0.0, 2.0));
            if (choose_bat(world, &dice, &bat)) {
                const carom_vec2 to = bat.kind == CAROM_PART_EDGE ? vec2(1.5 + 0.5 * x, 0.0) : target;
                const double way = vec2_length(vec2_sub(to, carom_world_drag_place(world, bat)));
                assert_true(carom_world_drag(world, bat, to, way / between(&dice, 1.0, 10.0), NULL));
            }
        }
        carom_world *twin = move == 3 ? carom_world_copy(world, NULL) : NULL;
        for (int i = 0; i < carom_world_settings(world)->steps_per_second / 10.0; i++) {
            step_and_watch(world);
            if (twin) {
                step(twin);
            }
        }
        if (twin) {
            assert_same_bits(world, twin);
            carom_world_destroy(twin);
        }
        assert_in_place(world, start, false);
        assert_ledgers_close(world, ledger_tolerance(world));
        carom_overlap worst;
        assert_true(carom_world_worst_overlap(world, &worst, NULL));
        assert_between(worst.depth, 0.0, carom_world_ledger(world).approximate_steps == 0 ? 0.02 : 1.0);
    }
    carom_world_destroy(start);
}

static void bats_and_the_piston_force_nothing_through_anything_and_are_booked(void **state)
{
    for_each_seed(state, (recipe){0}, check_batted);
}

static void check_called_off(carom_world *world)
{
    carom_world *start = carom_world_copy(world, NULL);
    carom_world *twin = carom_world_copy(world, NULL);
    int left = INT_MAX;
    carom_world_use_lookout(world, &(carom_lookout){calls_off_at_zero, &left});
    run(world, 0.5);
    run(twin, 0.5);
    assert_same_bits(world, twin);
    for (int askings = 1; askings <= 12; askings++) {
        left = askings;
        carom_error error;
        for (int steps = 0; carom_world_step(world, &error); steps++) {
            assert_true(steps < askings);
        }
        assert_string_equal(error.message, "The step was called off.");
        assert_in_place(world, start, true);
        assert_ledgers_close(world, ledger_tolerance(world));
    }
    carom_world_destroy(start);
    carom_world_destroy(twin);
}

static void a_lookout_changes_nothing_and_a_step_that_it_calls_off_leaves_the_world_whole(void **state)
{
    for_each_seed(state, (recipe){0}, check_called_off);
}

int main(int argc, char **argv)
{
    seeds range = {1, 48, false};
    if (argc == 4) {
        cmocka_set_test_filter(argv[3]);
    }
    if (argc >= 3) {
        range = (seeds){strtoull(argv[1], NULL, 10), strtoull(argv[2], NULL, 10), true};
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(nothing_escapes_energy_never_grows_and_the_ledgers_close, &range),
        cmocka_unit_test_prestate(smooth_elastic_scenes_keep_their_energy, &range),
        cmocka_unit_test_prestate(isolated_balls_keep_momentum_and_angular_momentum, &range),
        cmocka_unit_test_prestate(a_copy_and_a_rebuilt_world_have_the_same_future, &range),
        cmocka_unit_test_prestate(what_a_step_keeps_for_the_next_changes_nothing, &range),
        cmocka_unit_test_prestate(the_hand_forces_nothing_through_a_wall_and_is_booked, &range),
        cmocka_unit_test_prestate(bats_and_the_piston_force_nothing_through_anything_and_are_booked, &range),
        cmocka_unit_test_prestate(
            a_lookout_changes_nothing_and_a_step_that_it_calls_off_leaves_the_world_whole, &range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

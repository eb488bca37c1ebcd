/* Walls, arcs, pegs and the right edge that the hand drags, against closed forms. */
#include "rig.h"

static const carom_part WALL = {CAROM_PART_WALL, 0};
static const carom_part ARC = {CAROM_PART_ARC, 0};
static const carom_part EDGE = {CAROM_PART_EDGE, CAROM_SIDE_RIGHT};

static carom_part add_peg(carom_world *world, double x, double y, double radius)
{
    carom_ball_def peg = ball_at(x, y, 0.0, 0.0);
    peg.fixed = true;
    peg.radius = radius;
    return (carom_part){CAROM_PART_BALL, add(world, peg)};
}

static void drag_by(carom_world *world, carom_part bat, double x, double y, double seconds)
{
    assert_true(carom_world_drag(world, bat, vec2_add(carom_world_drag_place(world, bat), vec2(x, y)),
                                 seconds, NULL));
}

/* As a finger that stays at the target does. */
static void pull(carom_world *world, carom_part bat, carom_vec2 target, int steps)
{
    for (int i = 0; i < steps; i++) {
        assert_true(carom_world_drag(world, bat, target, 0.0, NULL));
        step(world);
    }
}

static void finish(carom_world *world)
{
    assert_ledgers_close(world, 1e-10);
    assert_int_equal(carom_world_ledger(world).approximate_steps, 0);
    carom_world_destroy(world);
}

typedef enum {
    BY_WALL,
    BY_DOME,
    BY_CUP,
    BY_EARLIER_PEG,
    BY_LATER_PEG,
    BY_EDGE,
    BATS
} bat_kind;

/* A ball at (x, 1), and a bat whose face is at (10, 1) to the right of it. Returns the ball. */
static size_t set_up(carom_world *world, bat_kind kind, carom_ball_def ball, carom_part *bat)
{
    *bat = kind == BY_WALL ? WALL : kind == BY_EDGE ? EDGE : ARC;
    if (kind == BY_EARLIER_PEG) {
        *bat = add_peg(world, 10.2, 1.0, 0.2);
    }
    const size_t index = add(world, ball);
    if (kind == BY_LATER_PEG) {
        *bat = add_peg(world, 10.2, 1.0, 0.2);
    } else if (kind == BY_WALL) {
        add_wall(world, 10.0, 0.0, 10.0, 2.0);
    } else if (kind == BY_DOME) {
        add_arc(world, 10.5, 1.0, 0.5, 120.0, 240.0);
    } else if (kind == BY_CUP) {
        add_arc(world, 9.5, 1.0, 0.5, -20.0, 20.0);
    }
    return index;
}

TEST(every_bat_sends_a_ball_off_as_the_textbook_says_and_stops_at_its_target)
{
    for (int trial = 0; trial < 2 * BATS; trial++) {
        const bat_kind kind = (bat_kind)(trial / 2);
        carom_settings settings = box_of(kind == BY_EDGE ? 10.0 : 12.0, 2.0, 0.5, 0.0);
        settings.track = trial % 2 == 1;
        carom_world *world = world_with(settings);
        carom_part bat;
        const size_t ball = set_up(world, kind, ball_at(8.0, 1.0, 3.0, 0.0), &bat);
        const carom_vec2 from = carom_world_drag_place(world, bat);
        drag_by(world, bat, -1.0, 0.0, 0.5);
        run(world, 0.25);
        assert_vec2(carom_world_drag_velocity(world, bat), -2.0, 0.0, 1e-14);
        run(world, 0.75);
        /* v' = (1 + e) V - e u, after 1.9 m at 5 m/s. The work is the impulse times V. */
        assert_vec2(velocity(world, ball), -4.5, 0.0, 1e-12);
        assert_near(position(world, ball).x, 8.0 + 3.0 * 0.38 - 4.5 * 0.62, 1e-11);
        assert_near(carom_world_ledger(world).energy.work, 15.0, 1e-11);
        assert_near(carom_world_ledger(world).momentum.walls.x, -7.5, 1e-12);
        assert_vec2(carom_world_drag_place(world, bat), from.x - 1.0, from.y, 1e-12);
        assert_vec2(carom_world_drag_velocity(world, bat), 0.0, 0.0, 0.0);
        finish(world);
    }
}

TEST(every_bat_stalls_close_to_a_ball_that_it_would_crush)
{
    const double restitutions[] = {0.0, 0.5, 1.0};
    for (int trial = 0; trial < 3 * BATS; trial++) {
        const bat_kind kind = (bat_kind)(trial / 3);
        carom_settings settings = box_of(kind == BY_EDGE ? 10.0 : 12.0, 2.0, restitutions[trial % 3], 0.0);
        settings.track = true;
        carom_world *world = world_with(settings);
        carom_part bat;
        const size_t ball = set_up(world, kind, ball_at(9.0, 1.0, 0.0, 0.0), &bat);
        add_wall(world, 8.0, 0.0, 8.0, 2.0);
        const carom_vec2 from = carom_world_drag_place(world, bat);
        for (int frame = 0; frame < 30; frame++) {
            assert_true(carom_world_drag(world, bat, vec2(from.x - 3.0, from.y), 0.1, NULL));
            run(world, 1.0 / 60.0);
        }
        const double face = 10.0 + carom_world_drag_place(world, bat).x - from.x;
        assert_between(face, 8.2 - 1e-6, 8.35);
        assert_between(position(world, ball).x, 8.1 - 1e-6, face - 0.1 + 1e-6);
        finish(world);
    }
}

/* A rough ball falls on the bat, and rolls on it or off it. */
static carom_world *drop_on(bat_kind kind, carom_vec2 drift)
{
    carom_settings settings = box_of(10.0, 10.0, 0.3, G);
    settings.edges = CAROM_EDGES_OPEN;
    settings.friction = 0.3;
    carom_world *world = world_with(settings);
    carom_part bat = kind == BY_EARLIER_PEG ? add_peg(world, 5.0, 4.0, 1.0) : ARC;
    add_ball(world, kind == BY_CUP ? 5.6 : 5.05, 5.15, drift.x, drift.y, 1.0);
    if (kind == BY_LATER_PEG) {
        bat = add_peg(world, 5.0, 4.0, 1.0);
    } else if (kind != BY_EARLIER_PEG) {
        add_arc(world, 5.0, kind == BY_CUP ? 5.8 : 4.0, 1.0, kind == BY_CUP ? 180.0 : 70.0,
                kind == BY_CUP ? 360.0 : 110.0);
    }
    drag_by(world, bat, 2.0 * drift.x, 2.0 * drift.y, 2.0);
    run(world, 2.0);
    return world;
}

TEST(a_dragged_arc_or_peg_is_a_fixed_one_in_its_own_frame)
{
    for (bat_kind kind = BY_DOME; kind <= BY_LATER_PEG; kind++) {
        const size_t ball = kind == BY_EARLIER_PEG;
        carom_world *still = drop_on(kind, vec2(0.0, 0.0));
        carom_world *moving = drop_on(kind, vec2(1.5, -0.7));
        assert_true(fabs(spin(still, ball)) > 1.0);
        assert_vec2(vec2_sub(position(moving, ball), position(still, ball)), 3.0, -1.4, 1e-6);
        assert_near(spin(moving, ball), spin(still, ball), 1e-6);
        finish(still);
        finish(moving);
    }
}

TEST(no_ball_of_a_gas_or_a_pile_gets_past_the_fastest_bat)
{
    for (int trial = 0; trial < 4; trial++) {
        const bool pile = trial >= 2;
        const carom_part bat = trial % 2 == 0 ? WALL : EDGE;
        carom_world *world = world_with(box_of(3.0, 2.0, pile ? 0.2 : 1.0, pile ? G : 0.0));
        add_lattice(world, 120, 20, 0.1, pile ? 0.045 : 0.02, pile ? 0.0 : 1.0);
        add_wall(world, 2.9, 0.0, 2.9, 2.0);
        run(world, pile ? 0.3 : 0.0);
        for (int frame = 0; frame < 8; frame++) {
            pull(world, bat, vec2(pile ? 0.1 : 1.0, 0.0), 4);
            for (size_t i = 0; i < 120; i++) {
                assert_between(position(world, i).x, 0.0, carom_world_drag_place(world, bat).x - 0.01);
            }
        }
        assert_between(carom_world_drag_place(world, bat).x, 0.3, pile ? 2.9 : 1.0 + 1e-9);
        assert_ledgers_close(world, 1e-9);
        carom_world_destroy(world);
    }
}

TEST(a_ring_keeps_its_pile_however_it_is_shaken)
{
    carom_world *world = world_with(box_of(4.0, 4.0, 0.2, G));
    add_arc(world, 2.0, 2.0, 0.8, 0.0, 360.0);
    for (int i = 0; i < 100; i++) {
        const int row = i / 10;
        carom_ball_def ball = ball_at(1.55 + 0.1 * (i % 10) + 0.001 * row, 1.55 + 0.1 * row, 0.0, 0.0);
        ball.radius = 0.045;
        add(world, ball);
    }
    run(world, 0.6);
    assert_true(carom_world_ledger(world).crowd_balls > 0);
    for (int shake = 0; shake < 8; shake++) {
        pull(world, ARC, vec2(shake % 2 == 0 ? 1.0 : 3.0, shake % 3 == 0 ? 3.0 : 1.0), 6);
        for (size_t i = 0; i < 100; i++) {
            assert_between(vec2_length(vec2_sub(position(world, i), carom_world_arc(world, 0).centre)), 0.0,
                           0.79);
        }
    }
    assert_ledgers_close(world, 1e-9);
    carom_world_destroy(world);
}

TEST(a_fast_peg_strikes_the_ball_in_its_way_among_many)
{
    carom_world *world = world_with(box_of(6.0, 4.0, 1.0, 0.0));
    const carom_part peg = add_peg(world, 0.5, 3.0, 0.02);
    add_lattice(world, 200, 20, 0.1, 0.02, 0.0);
    carom_ball_def ball = ball_at(0.8, 3.0, 0.0, 0.0);
    ball.radius = 0.02;
    const size_t struck = add(world, ball);
    pull(world, peg, vec2(5.5, 3.0), 1);
    assert_near(position(world, 0).x, 1.0, 1e-12); /* at 20 box sides a second */
    assert_vec2(velocity(world, struck), 240.0, 0.0, 1e-9);
    finish(world);
}

TEST(the_hand_takes_over_from_a_wall_or_a_piston_and_an_edit_from_the_hand)
{
    carom_settings settings = box_of(4.0, 2.0, 1.0, 0.0);
    settings.piston.to = 1.0;
    settings.piston.speed = 1.0;
    carom_world *world = world_with(settings);
    carom_wall_def wall = {{1.0, 0.0}, {1.0, 1.0}, .velocity = {0.0, 1.0}, .until = INFINITY};
    assert_true(carom_world_add_wall(world, &wall, NULL));
    add_wall(world, 2.0, 0.0, 2.0, 1.0);
    drag_by(world, EDGE, 0.0, 0.0, 1.0);
    drag_by(world, WALL, 1.0, 0.0, 1.0);
    drag_by(world, (carom_part){CAROM_PART_WALL, 1}, 0.0, 1.0, 1.0);
    run(world, 0.25);
    assert_near(carom_world_settings(world)->width, 4.0, 0.0);
    assert_vec2(carom_world_wall(world, 0).from, 1.25, 0.0, 1e-12);
    carom_world_remove_wall(world, 0);
    run(world, 0.25);
    wall = carom_world_wall(world, 0);
    assert_true(carom_world_set_wall(world, 0, &wall, NULL));
    run(world, 0.25);
    assert_vec2(carom_world_wall(world, 0).from, 2.0, 0.5, 1e-12);
    finish(world);
}

TEST(a_peg_and_the_piston_keep_the_peg_in_the_box)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
    const carom_part peg = add_peg(world, 1.0, 1.0, 0.1);
    assert_true(carom_world_drag(world, peg, vec2(9.0, 9.0), 0.0, NULL));
    assert_true(carom_world_drag(world, EDGE, vec2(-1.0, 0.0), 0.0, NULL));
    run(world, 0.2);
    assert_between(position(world, 0).x, 2.0, carom_world_settings(world)->width);
    assert_near(position(world, 0).y, 2.0, 1e-12);
    finish(world);
}

TEST(what_cannot_be_dragged_is_refused)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
    add_ball(world, 1.0, 1.0, 0.0, 0.0, 1.0);
    const carom_part parts[] = {{CAROM_PART_BALL, 0}, {CAROM_PART_EDGE, CAROM_SIDE_FLOOR}, WALL, ARC};
    for (size_t i = 0; i < 4; i++) {
        assert_false(carom_world_drag(world, parts[i], vec2(1.0, 1.0), 1.0, NULL));
    }
    assert_false(carom_world_drag(world, EDGE, vec2(NAN, 0.0), 1.0, NULL));
    assert_false(carom_world_drag(world, EDGE, vec2(1.0, 0.0), -1.0, NULL));
    run(world, 0.1);
    assert_near(carom_world_settings(world)->width, 4.0, 0.0);
    finish(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bat_sends_a_ball_off_as_the_textbook_says_and_stops_at_its_target),
        cmocka_unit_test(every_bat_stalls_close_to_a_ball_that_it_would_crush),
        cmocka_unit_test(a_dragged_arc_or_peg_is_a_fixed_one_in_its_own_frame),
        cmocka_unit_test(no_ball_of_a_gas_or_a_pile_gets_past_the_fastest_bat),
        cmocka_unit_test(a_ring_keeps_its_pile_however_it_is_shaken),
        cmocka_unit_test(a_fast_peg_strikes_the_ball_in_its_way_among_many),
        cmocka_unit_test(the_hand_takes_over_from_a_wall_or_a_piston_and_an_edit_from_the_hand),
        cmocka_unit_test(a_peg_and_the_piston_keep_the_peg_in_the_box),
        cmocka_unit_test(what_cannot_be_dragged_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

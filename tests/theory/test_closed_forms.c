#include "check.h"

#include "random.h"
#include "vec2.h"

#include <carom/collide.h>

#define RADIANS (3.141592653589793 / 180)

static const carom_collision carts = {{2, 1}, {{3, 0}, {-1, 0}}, {1, 0}, 0.6, false};

static carom_outcome solve(carom_collision collision)
{
    carom_outcome outcome;
    carom_error error;
    assert_done(carom_collide(&collision, &outcome, &error), error);
    return outcome;
}

TEST(two_carts_give_the_textbook_fractions)
{
    const carom_outcome outcome = solve(carts);
    assert_vec2(outcome.velocity[0], 13.0 / 15, 0, 1e-15);
    assert_vec2(outcome.velocity[1], 49.0 / 15, 0, 1e-15);
    assert_vec2(outcome.impulse, 64.0 / 15, 0, 1e-15);
    assert_vec2(outcome.com_velocity, 5.0 / 3, 0, 1e-15);
    assert_near(outcome.approach_speed, 4, 0);
    assert_near(outcome.reduced_mass, 2.0 / 3, 1e-15);
    assert_near(outcome.kinetic_before, 9.5, 0);
    assert_near(outcome.energy_lost, 256.0 / 75, 1e-15);
}

TEST(equal_elastic_balls_part_at_a_right_angle)
{
    carom_collision collision = carom_collision_default();
    collision.velocity[0] = vec2(5, 0);
    collision.normal = vec2(4e-200, 3e-200);
    const carom_outcome outcome = solve(collision);
    assert_vec2(outcome.velocity[0], 1.8, -2.4, 1e-14);
    assert_vec2(outcome.velocity[1], 3.2, 2.4, 1e-14);
    assert_near(outcome.energy_lost, 0, 0);
}

TEST(no_bounce_is_not_sticking)
{
    carom_collision collision = {{1, 1}, {{2, 2}, {0, 0}}, {1, 0}, 0, false};
    assert_vec2(solve(collision).velocity[0], 1, 2, 0);
    assert_near(solve(collision).energy_lost, 1, 0);
    collision.stick = true;
    collision.restitution = -1;
    assert_vec2(solve(collision).velocity[0], 1, 1, 0);
    assert_vec2(solve(collision).impulse, 1, 1, 0);
    assert_near(solve(collision).energy_lost, 2, 0);
}

TEST(a_ball_on_the_earth_keeps_the_digits_of_the_recoil)
{
    const carom_outcome outcome = solve((carom_collision){{1, 6e24}, {{3, 0}, {0, 0}}, {1, 0}, 1, false});
    assert_near(outcome.velocity[0].x, -3, 1e-15);
    assert_near(outcome.velocity[1].x, 1e-24, 1e-39);
    assert_near(carom_reduced_mass(2, INFINITY), 2, 0);
}

TEST(random_collisions_keep_momentum_and_obey_newtons_rule)
{
    random_source source = {11};
    for (int trial = 0; trial < 5000; trial++) {
        const double angle = random_between(&source, -7, 7);
        carom_collision given = {.normal = {cos(angle), sin(angle)},
                                 .restitution = random_between(&source, 0, 2)};
        for (size_t i = 0; i < 2; i++) {
            given.mass[i] = pow(10, random_between(&source, -3, 3));
            given.velocity[i].x = random_bell(&source);
            given.velocity[i].y = random_bell(&source);
        }
        const double closing = vec2_dot(vec2_sub(given.velocity[0], given.velocity[1]), given.normal);
        if (closing <= 0) {
            assert_int_equal(carom_collision_check(&given, NULL), CAROM_COLLISION_NO_APPROACH);
            continue;
        }
        const carom_outcome got = solve(given);
        const double close = 1e-13 * (given.mass[0] + given.mass[1]);
        assert_vec2(got.momentum_after, got.momentum_before.x, got.momentum_before.y, close);
        assert_near(vec2_dot(vec2_sub(got.velocity[1], got.velocity[0]), given.normal),
                    given.restitution * closing, 1e-13);
        assert_near(vec2_cross(vec2_sub(got.velocity[0], given.velocity[0]), given.normal), 0, 1e-13);
        assert_near(got.kinetic_before - got.kinetic_after, got.energy_lost, close);
    }
}

TEST(the_limits_overflow_nothing)
{
    const double masses[] = {CAROM_COLLIDE_MIN_MASS, CAROM_COLLIDE_MAX_MASS};
    const double top = CAROM_COLLIDE_MAX_SPEED;
    for (size_t i = 0; i < 4; i++) {
        const carom_outcome got = solve((carom_collision){{masses[i / 2], masses[i % 2]},
                                                          {{top, top}, {-top, -top}},
                                                          {1e308, 1e308},
                                                          CAROM_COLLIDE_MAX_RESTITUTION,
                                                          false});
        assert_true(isfinite(got.kinetic_after) && got.kinetic_after > 0 && got.energy_lost < 0);
    }
}

static void assert_fault(carom_collision collision, carom_collision_fault fault, const char *words)
{
    carom_error error;
    carom_outcome outcome;
    assert_int_equal(carom_collision_check(&collision, &error), fault);
    assert_contains(error.message, words);
    assert_false(carom_collide(&collision, &outcome, NULL));
}

TEST(each_fault_is_named_and_explained)
{
    const carom_vec2 x = {1, 0};
    assert_fault((carom_collision){{0, 1}, {x}, x, 1, false}, CAROM_COLLISION_MASS_1, "more than 0");
    assert_fault((carom_collision){{1, NAN}, {x}, x, 1, false}, CAROM_COLLISION_MASS_2, "more than 0");
    assert_fault((carom_collision){{1, 1e51}, {x}, x, 1, false}, CAROM_COLLISION_MASS_2, "1e50");
    assert_fault((carom_collision){{1, 1}, {{4e8, 0}}, x, 1, false}, CAROM_COLLISION_VELOCITY_1, "light");
    assert_fault((carom_collision){{1, 1}, {x, {0, NAN}}, x, 1, false}, CAROM_COLLISION_VELOCITY_2, "light");
    assert_fault((carom_collision){{1, 1}, {x}, {0, 0}, 1, false}, CAROM_COLLISION_NORMAL, "direction");
    assert_fault((carom_collision){{1, 1}, {x}, x, -0.1, false}, CAROM_COLLISION_RESTITUTION, "negative");
    assert_fault((carom_collision){{1, 1}, {x, x}, x, 1, false}, CAROM_COLLISION_NO_APPROACH,
                 "same velocity");
    assert_fault((carom_collision){{1, 1}, {{0, 0}, x}, x, 1, true}, CAROM_COLLISION_NO_APPROACH, "apart");
    for (int side = -1; side <= 1; side += 2) {
        assert_fault((carom_collision){{1, 1}, {{side, -side}}, carom_direction(45), 1, false},
                     CAROM_COLLISION_NO_APPROACH, "slide past");
    }
}

TEST(directions_match_libm_and_are_exact_at_right_angles)
{
    for (int tenths = -7200; tenths <= 7200; tenths += 7) {
        const double degrees = tenths / 10.0;
        assert_vec2(carom_direction(degrees), cos(degrees * RADIANS), sin(degrees * RADIANS), 3e-15);
        assert_near(remainder(carom_degrees(carom_direction(degrees)) - degrees, 360), 0, 1e-12);
    }
    assert_vec2(carom_direction(90), 0, 1, 0);
    assert_vec2(carom_direction(-540), -1, 0, 0);
    assert_near(carom_degrees(vec2(-1, -0.0)), 180, 1e-13);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_carts_give_the_textbook_fractions),
        cmocka_unit_test(equal_elastic_balls_part_at_a_right_angle),
        cmocka_unit_test(no_bounce_is_not_sticking),
        cmocka_unit_test(a_ball_on_the_earth_keeps_the_digits_of_the_recoil),
        cmocka_unit_test(random_collisions_keep_momentum_and_obey_newtons_rule),
        cmocka_unit_test(the_limits_overflow_nothing),
        cmocka_unit_test(each_fault_is_named_and_explained),
        cmocka_unit_test(directions_match_libm_and_are_exact_at_right_angles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

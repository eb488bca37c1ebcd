/* Friction, spin and materials, against closed forms. */
#include "rig.h"

static carom_world *rough_world(double e, double gravity, double friction)
{
    carom_settings settings = box_of(30.0, 12.0, e, gravity);
    settings.friction = friction;
    return world_with(settings);
}

TEST(a_sliding_ball_slows_at_mu_g_and_then_rolls)
{
    const double inertias[] = {SPHERE, 2.0 / 3.0, 1.0};
    for (int i = 0; i < 3; i++) {
        carom_world *world = rough_world(0.5, G, 0.2);
        carom_ball_def ball = ball_at(1.0, 0.1, 3.5, 0.0);
        ball.inertia = inertias[i];
        add(world, ball);
        run(world, 0.25);
        assert_near(velocity(world, 0).x, 3.5 - 0.05 * G, 1e-10);
        run(world, 2.0);
        assert_near(velocity(world, 0).x, 3.5 / (1.0 + inertias[i]), 1e-10);
        assert_near(spin(world, 0), -35.0 / (1.0 + inertias[i]), 1e-9);
        assert_ledgers_close(world, 1e-12);
        carom_world_destroy(world);
    }
}

TEST(backspin_brings_a_sliding_ball_back)
{
    carom_world *world = rough_world(0.5, G, 0.4);
    carom_ball_def ball = ball_at(10.0, 0.1, 1.0, 0.0);
    ball.spin = 50.0;
    add(world, ball);
    run(world, 2.0);
    assert_near(velocity(world, 0).x, (1.0 - SPHERE * 5.0) / (1.0 + SPHERE), 1e-10);
    carom_world_destroy(world);
}

TEST(a_bounce_grips_or_slips_as_coulomb_allows)
{
    const double frictions[] = {0.8, 0.02};
    const double losses[] = {3.0 * SPHERE / (1.0 + SPHERE), 0.02 * 1.6 * 4.0};
    for (int i = 0; i < 2; i++) {
        carom_world *world = rough_world(0.6, 0.0, frictions[i]);
        add_ball(world, 1.0, 0.5, 3.0, -4.0, 2.0);
        run(world, 0.3);
        assert_vec2(velocity(world, 0), 3.0 - losses[i], 2.4, 1e-12);
        assert_near(spin(world, 0), -losses[i] / (SPHERE * 0.1), 1e-10);
        assert_near(carom_world_ball(world, 0).angle, 0.2 * spin(world, 0), 1e-10);
        carom_world_destroy(world);
    }
}

TEST(a_spinning_ball_throws_its_target_aside)
{
    carom_world *world = rough_world(1.0, 0.0, 1.0);
    carom_ball_def ball = ball_at(5.0, 6.0, 3.0, 0.0);
    ball.spin = -14.0;
    add(world, ball);
    add_ball(world, 6.0, 6.0, 0.0, 0.0, 1.0);
    run(world, 0.5);
    /* A slip of 1.4 m/s meets 2 (1 + 1 / 0.4) = 7 per kg. */
    assert_vec2(velocity(world, 1), 3.0, -0.2, 1e-12);
    assert_near(spin(world, 0), -9.0, 1e-10);
    assert_near(spin(world, 1), 5.0, 1e-10);
    carom_world_destroy(world);
}

TEST(a_ramp_gives_the_textbook_accelerations)
{
    const double s = 0.6;
    const double c = 0.8;
    const double frictions[][2] = {{0.0, 0.0}, {0.4, 0.4}, {0.1, 0.1}, {0.1, 0.25}, {0.1, 0.2}, {0.0, 0.25}};
    const double rolls = s / (1.0 + SPHERE); /* which needs a coefficient of 2/7 tan = 0.214 */
    const double shares[] = {s, rolls, s - 0.1 * c, rolls, s - 0.1 * c, rolls};
    for (int i = 0; i < 6; i++) {
        carom_settings settings = box_of(12.0, 12.0, 0.5, G);
        settings.friction = frictions[i][0];
        settings.static_friction = frictions[i][1];
        carom_world *world = world_with(settings);
        add_wall(world, 1.0, 10.0, 9.0, 4.0);
        add_ball(world, 1.0 + c + 0.1 * s, 10.0 - s + 0.1 * c, 0.0, 0.0, 1.0);
        run(world, 1.0);
        assert_vec2(velocity(world, 0), G * shares[i] * c, -G * shares[i] * s, 1e-9);
        carom_world_destroy(world);
    }
}

TEST(three_rough_balls_stand_as_a_pyramid_only_above_the_critical_friction)
{
    const double critical = 2.0 - sqrt(3.0);
    for (int holds = 0; holds < 2; holds++) {
        carom_world *world = rough_world(0.3, G, critical + (holds ? 0.01 : -0.01));
        add_ball(world, 5.0, 0.1, 0.0, 0.0, 1.0);
        add_ball(world, 5.2, 0.1, 0.0, 0.0, 1.0);
        add_ball(world, 5.1, 0.1 + 0.1 * sqrt(3.0), 0.0, 0.0, 1.0);
        run(world, 3.0);
        assert_near(position(world, 2).y, holds ? 0.1 + 0.1 * sqrt(3.0) : 0.1, 1e-6);
        carom_world_destroy(world);
    }
}

TEST(a_small_rough_pile_lies_still)
{
    carom_settings settings = box_of(1.1, 3.0, 0.4, G);
    settings.friction = 0.5;
    carom_world *world = world_with(settings);
    add_lattice(world, 24, 4, 0.275, 0.125, 1.0);
    const double before = energy(world);
    run(world, 12.0);
    assert_between(kinetic_energy(world), 0.0, 1e-5 * before);
    assert_between(deepest_overlap(world), 0.0, 1e-3);
    carom_world_destroy(world);
}

static double e_used(carom_world *world)
{
    carom_world_record_impacts(world, true);
    size_t count = 0;
    const carom_impact *hit = NULL;
    for (int i = 0; i < 1000 && count == 0; i++) {
        step(world);
        hit = carom_world_impacts(world, &count);
    }
    assert_int_equal(count, 1);
    const double measured = (hit->velocity_after[1].x - hit->velocity_after[0].x) / hit->velocity_before[0].x;
    assert_near(hit->restitution, measured, 1e-12);
    carom_world_destroy(world);
    return measured;
}

TEST(e_is_linear_in_its_table_and_flat_beyond_it)
{
    const double speeds[] = {0.3, 1.5, 3.0, 8.0};
    const double wanted[] = {0.9, 0.8, 0.6, 0.5};
    for (int i = 0; i < 4; i++) {
        carom_settings settings = box_of(4.0, 2.0, 1.0, 0.0);
        settings.restitution = (carom_restitution){3, {{1.0, 0.9}, {2.0, 0.7}, {4.0, 0.5}}};
        carom_world *world = world_with(settings);
        add_ball(world, 1.0, 1.0, speeds[i], 0.0, 1.0);
        add_ball(world, 1.3, 1.0, 0.0, 0.0, 2.0);
        assert_near(e_used(world), wanted[i], 1e-12);
    }
}

TEST(a_pair_of_materials_wins_over_both_general_values)
{
    const carom_material targets[] = {7, 8, 7, 8};
    const double wanted[] = {0.25, 0.9, 0.25, 0.6};
    for (int i = 0; i < 4; i++) {
        carom_settings settings = box_of(4.0, 2.0, 0.9, 0.0);
        settings.wall_restitution = carom_restitution_constant(0.6);
        carom_world *world = world_with(settings);
        carom_pair_def pair = carom_pair_def_default();
        pair.materials[0] = 7;
        pair.materials[1] = 3;
        pair.restitution = carom_restitution_constant(0.25);
        assert_true(carom_world_add_pair(world, &pair, NULL));
        carom_ball_def ball = ball_at(1.0, 1.0, 2.0, 0.0);
        ball.material = 3;
        add(world, ball);
        ball = ball_at(1.5, 1.0, 0.0, 0.0);
        ball.material = targets[i];
        ball.fixed = i >= 2;
        add(world, ball);
        assert_near(e_used(world), wanted[i], 1e-12);
    }
}

TEST(pairs_of_materials_are_found_as_a_plain_table_has_them)
{
    enum {
        MATERIALS = 12
    };
    double table[MATERIALS][MATERIALS] = {0}; /* the friction, or 0 for no entry */
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
    random_source source = {3};
    for (int edit = 0; edit < 400; edit++) {
        carom_pair_def pair = carom_pair_def_default();
        const carom_material a = pair.materials[0] = random_below(&source, MATERIALS);
        const carom_material b = pair.materials[1] = random_below(&source, MATERIALS);
        table[a][b] = table[b][a] = edit % 3 == 0 ? 0.0 : random_between(&source, 0.1, 1.0);
        pair.friction = edit % 3 == 0 ? CAROM_NOT_GIVEN : table[a][b];
        assert_true(carom_world_set_pair(world, &pair, NULL));
        carom_world *copy = carom_world_copy(world, NULL);
        for (carom_material i = 0; i < MATERIALS * MATERIALS; i++) {
            const double wanted = table[i / MATERIALS][i % MATERIALS];
            assert_true(carom_world_pair_of(copy, i / MATERIALS, i % MATERIALS).friction ==
                        (wanted > 0.0 ? wanted : CAROM_NOT_GIVEN));
        }
        carom_world_destroy(copy);
    }
    carom_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sliding_ball_slows_at_mu_g_and_then_rolls),
        cmocka_unit_test(backspin_brings_a_sliding_ball_back),
        cmocka_unit_test(a_bounce_grips_or_slips_as_coulomb_allows),
        cmocka_unit_test(a_spinning_ball_throws_its_target_aside),
        cmocka_unit_test(a_ramp_gives_the_textbook_accelerations),
        cmocka_unit_test(three_rough_balls_stand_as_a_pyramid_only_above_the_critical_friction),
        cmocka_unit_test(a_small_rough_pile_lies_still),
        cmocka_unit_test(e_is_linear_in_its_table_and_flat_beyond_it),
        cmocka_unit_test(a_pair_of_materials_wins_over_both_general_values),
        cmocka_unit_test(pairs_of_materials_are_found_as_a_plain_table_has_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

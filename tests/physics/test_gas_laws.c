/* Pressure, the piston and the thermostat, against closed forms. */
#include "rig.h"

static carom_world *thin_gas(double piston_to, double piston_speed, double thermostat)
{
    carom_settings settings = box_of(2.0, 1.0, 1.0, 0.0);
    settings.steps_per_second = 60.0;
    settings.piston.to = piston_to;
    settings.piston.speed = piston_speed;
    settings.thermostat = thermostat;
    carom_world *world = world_with(settings);
    add_lattice(world, 200, 20, 0.1, 0.003, 1.0);
    return world;
}

static void finish(carom_world *world)
{
    assert_ledgers_close(world, 1e-10);
    assert_int_equal(carom_world_ledger(world).approximate_steps, 0);
    carom_world_destroy(world);
}

TEST(the_pressure_is_the_mean_force_on_each_metre_of_the_edges)
{
    carom_world *world = world_with(box_of(2.2, 0.8, 1.0, G));
    add_ball(world, 1.1, 0.1, 2.0, 0.0, 3.0);
    run(world, 10.0);
    const carom_ledger books = carom_world_ledger(world);
    assert_near(books.gas.pressure, (3.0 * G + 12.0) / 6.0, 1e-10); /* its weight, and a blow each second */
    assert_near(books.gas.temperature, 6.0, 1e-12);
    assert_near(books.gas.area, 1.76, 1e-15);
    finish(world);
}

TEST(a_pile_presses_on_the_floor_with_its_weight_asleep_too)
{
    carom_world *world = world_with(box_of(1.0, 2.0, 0.0, G));
    add_lattice(world, 100, 10, 0.1, 0.045, 0.0);
    run(world, 4.0);
    const double before = carom_world_ledger(world).gas.impulse;
    run(world, 1.0);
    /* Smooth balls press on the sides too, at most as a liquid would. */
    assert_between(6.0 * (carom_world_ledger(world).gas.impulse - before), 100.0 * G, 190.0 * G);
    carom_world_destroy(world);
}

TEST(pressure_times_area_is_the_energy_of_a_thin_gas)
{
    carom_world *world = thin_gas(0.0, 0.0, 0.0);
    run(world, 40.0);
    const carom_ledger books = carom_world_ledger(world);
    assert_near(books.gas.pressure * books.gas.area / (200.0 * books.gas.temperature), 1.01, 0.02);
    finish(world);
}

TEST(each_blow_of_the_piston_adds_twice_its_speed)
{
    carom_settings settings = box_of(4.0, 2.0, 1.0, 0.0);
    settings.piston.to = 3.0;
    settings.piston.speed = 0.5;
    carom_world *world = world_with(settings);
    add_ball(world, 2.9, 1.0, 0.5, 0.0, 1.0);
    run(world, 2.5);
    assert_near(position(world, 0).x, 3.4 - 1.5 * 1.5, 1e-11);
    assert_near(carom_world_ledger(world).energy.work, 1.0, 1e-13);
    assert_near(carom_world_settings(world)->width, 3.0, 0.0);
    assert_near(carom_world_settings(world)->piston.speed, 0.0, 0.0);
    finish(world);
}

TEST(slow_squeezing_or_expanding_keeps_temperature_times_area)
{
    const double widths[] = {1.0, 3.0};
    for (size_t i = 0; i < 2; i++) {
        carom_world *world = thin_gas(widths[i], 0.02, 0.0);
        const double before = kinetic_energy(world);
        run(world, 51.0);
        assert_near(kinetic_energy(world) / before * widths[i] / 2.0, 1.0, 0.05);
        finish(world);
    }
}

TEST(the_piston_waits_at_a_ball_that_it_would_crush_and_at_a_peg)
{
    for (int peg = 0; peg < 2; peg++) {
        carom_settings settings = box_of(2.0, 2.0, 0.0, 0.0);
        settings.piston.to = 0.01;
        settings.piston.speed = 1.0;
        carom_world *world = world_with(settings);
        carom_ball_def ball = ball_at(1.0, 1.0, 0.0, 0.0);
        ball.fixed = peg;
        add(world, ball);
        run(world, 3.0);
        assert_between(carom_world_settings(world)->width, peg ? 1.0 : 0.2 - 1e-9, peg ? 1.001 : 0.205);
        carom_world_destroy(rebuilt(world));
        finish(world);
    }
}

TEST(a_thermostat_warms_or_cools_a_gas_to_its_temperature)
{
    const double temperatures[] = {0.3, 4.0};
    for (size_t i = 0; i < 2; i++) {
        carom_world *world = thin_gas(0.0, 0.0, temperatures[i]);
        const double before = kinetic_energy(world);
        run(world, 15.0);
        double sum = 0.0;
        for (int second = 0; second < 40; second++) {
            run(world, 1.0);
            sum += kinetic_energy(world) / 200.0;
        }
        assert_near(sum / 40.0, temperatures[i], 0.05 * temperatures[i]);
        assert_near(carom_world_ledger(world).gas.heating, kinetic_energy(world) - before, 1e-8);
        carom_world *twin = rebuilt(world);
        run(world, 1.0);
        run(twin, 1.0);
        assert_same_bits(world, twin);
        carom_world_destroy(twin);
        finish(world);
    }
}

TEST(a_piston_or_a_thermostat_needs_walls)
{
    carom_settings settings = box_of(2.0, 2.0, 1.0, 0.0);
    settings.edges = CAROM_EDGES_WRAP;
    settings.thermostat = 1.0;
    carom_error error;
    assert_null(carom_world_create(&settings, &error));
    assert_contains(error.message, "thermostat needs a box whose edges are walls");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pressure_is_the_mean_force_on_each_metre_of_the_edges),
        cmocka_unit_test(a_pile_presses_on_the_floor_with_its_weight_asleep_too),
        cmocka_unit_test(pressure_times_area_is_the_energy_of_a_thin_gas),
        cmocka_unit_test(each_blow_of_the_piston_adds_twice_its_speed),
        cmocka_unit_test(slow_squeezing_or_expanding_keeps_temperature_times_area),
        cmocka_unit_test(the_piston_waits_at_a_ball_that_it_would_crush_and_at_a_peg),
        cmocka_unit_test(a_thermostat_warms_or_cools_a_gas_to_its_temperature),
        cmocka_unit_test(a_piston_or_a_thermostat_needs_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

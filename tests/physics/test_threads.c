/* Each regime on a pool of real threads, which is how ThreadSanitizer gets to see the engine. */
#include "rig.h"
#include "workers.h"

/* Takes over the world. Its copies step alone and on three threads. */
static void assert_threads_change_nothing(carom_world *alone, int steps)
{
    workers *pool = workers_start(3, NULL);
    assert_int_equal(workers_threads(pool)->count, 3);
    carom_world *threaded = carom_world_copy(alone, NULL);
    carom_world_use_threads(threaded, workers_threads(pool));
    for (int i = 0; i < steps; i++) {
        step(alone);
        step(threaded);
    }
    assert_same_bits(alone, threaded);
    assert_true(carom_world_ledger(threaded).energy.heat > 0.0);
    assert_near(carom_world_ledger(threaded).energy.heat, carom_world_ledger(alone).energy.heat, 0.0);
    carom_world_destroy(alone);
    carom_world_destroy(threaded);
    workers_stop(pool);
}

static carom_world *large_gas(void)
{
    enum {
        SIDE = 150
    };
    carom_world *world = world_with(box_of(SIDE * 0.13, SIDE * 0.13, 0.9, 0.0));
    add_lattice(world, SIDE * SIDE, SIDE, 0.13, 0.055, 1.0);
    return world;
}

TEST(a_gas_on_the_fast_path_has_the_same_bits_on_three_threads)
{
    assert_threads_change_nothing(large_gas(), 10);
}

TEST(a_gas_on_the_general_path_has_the_same_bits_on_three_threads)
{
    carom_world *world = large_gas();
    carom_world_record_impacts(world, true);
    assert_threads_change_nothing(world, 5);
}

TEST(a_crowd_has_the_same_bits_on_three_threads)
{
    carom_settings settings = box_of(24.0, 8.0, 0.3, G);
    settings.friction = 0.3;
    carom_world *world = world_with(settings);
    add_lattice(world, 3000, 200, 0.12, 0.055, 0.2);
    run(world, 0.3);
    assert_true(carom_world_ledger(world).crowd_balls > 2000);
    assert_threads_change_nothing(world, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gas_on_the_fast_path_has_the_same_bits_on_three_threads),
        cmocka_unit_test(a_gas_on_the_general_path_has_the_same_bits_on_three_threads),
        cmocka_unit_test(a_crowd_has_the_same_bits_on_three_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

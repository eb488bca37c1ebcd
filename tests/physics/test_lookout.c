/* What a lookout may call off, and what is left then. test_random_scenes.c tries it on many scenes. */
#include "rig.h"

TEST(a_step_that_is_called_off_lists_only_the_impacts_that_it_kept)
{
    int kept_some = 0;
    for (int askings = 1; askings <= 40; askings++) {
        carom_settings settings = box_of(8.0, 8.0, 1.0, 0.0);
        settings.steps_per_second = 10.0; /* six stages */
        carom_world *world = world_with(settings);
        for (int row = 1; row <= 20; row++) {
            for (int column = 1; column <= 20; column++) {
                add_ball(world, 0.38 * column, 0.38 * row, 90.0 * sin(row * column), 90.0 * cos(row + column),
                         1.0);
            }
        }
        carom_world_record_impacts(world, true);
        int left = askings;
        carom_world_use_lookout(world, &(carom_lookout){calls_off_at_zero, &left});
        const bool done = carom_world_step(world, NULL);
        size_t count = 0;
        const carom_impact *impacts = carom_world_impacts(world, &count);
        assert_int_equal(count, carom_world_ledger(world).impacts);
        assert_true(count == 0 || impacts[count - 1].time <= carom_world_time(world));
        kept_some += !done && count > 0;
        carom_world_destroy(world);
    }
    assert_true(kept_some > 0);
}

TEST(a_deadline_that_has_passed_stops_no_throw_and_no_question)
{
    carom_world *world = world_with(box_of(4.0, 2.0, 1.0, 0.0));
    add_ball(world, 1.0, 1.0, 0.0, 0.0, 1.0);
    int left = 0;
    carom_world_use_lookout(world, &(carom_lookout){calls_off_at_zero, &left});
    assert_true(carom_world_hold(world, 0, vec2(1.0, 1.0), NULL));
    carom_world_release(world, 0, &(carom_vec2){5.0, 0.0});
    assert_vec2(velocity(world, 0), 5.0, 0.0, 0.0);
    assert_true(carom_world_has_room(world, vec2(3.0, 1.0), 0.1));
    carom_overlap worst;
    assert_true(carom_world_worst_overlap(world, &worst, NULL));
    assert_false(carom_world_step(world, NULL));
    carom_world_destroy(world);
}

TEST(a_slide_that_is_called_off_says_whether_it_moved_anything)
{
    for (int askings = 1; askings <= 4; askings++) {
        carom_world *world = world_with(box_of(4.0, 2.0, 1.0, G));
        add_ball(world, 1.0, 1.0, 0.0, 0.0, 1.0);
        assert_true(carom_world_hold(world, 0, vec2(3.0, 1.5), NULL));
        int left = askings;
        carom_world_use_lookout(world, &(carom_lookout){calls_off_at_zero, &left});
        bool moved = false;
        assert_false(carom_world_slide_held(world, &moved, NULL));
        assert_int_equal(moved, askings > 1);
        assert_int_equal(moved, position(world, 0).x > 1.0);
        assert_ledgers_close(world, 1e-12);
        carom_world_destroy(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_that_is_called_off_lists_only_the_impacts_that_it_kept),
        cmocka_unit_test(a_deadline_that_has_passed_stops_no_throw_and_no_question),
        cmocka_unit_test(a_slide_that_is_called_off_says_whether_it_moved_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

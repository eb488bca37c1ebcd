/* Next collision, bursts among the impacts, and their ticks. */
#include "fake_host.h"

#include "history.h"

/* A bounces off the left edge at 0.4 s, and meets B, of the same mass, 2.7 m further on. B then bounces off
 * the right edge and comes back. */
static const char *const after_a_wall =
    SCENE("balls"
          : [ {"position" : [ 0.5, 1 ], "velocity" : [ -1, 0 ]}, {"position" : [ 3, 1 ]} ]);

/* 6 J give 1 kg and 3 kg an impulse of sqrt(2 × 6 × 3/4) = 3 N s. A reaches the left edge 0.5 s later. */
#define PARTING(time)                                                                                  \
    "{\"format\": 1, \"track\": true, \"bursts\": [{\"balls\": [0, 1], \"energy\": 6, \"time\": " time \
    "}], \"balls\": [{\"position\": [1.6, 1]}, {\"position\": [2, 1], \"mass\": 3}]}"

static const recorded_impact *shown(const test_rig *rig)
{
    const recorded_impact *impact = playback_impact(&rig->app->core.playback, &rig->app->core.sandbox);
    assert_non_null(impact);
    return impact;
}

static carom_ball_def shown_ball(const test_rig *rig, size_t index)
{
    return playback_ball(&rig->app->core.playback, &rig->app->core.sandbox, index);
}

static void press(test_rig *rig, const char *letter)
{
    rig_type(rig, letter);
    rig_run(rig, 1.0 / 60);
}

TEST(next_collision_passes_over_the_walls_and_the_keys_visit_them)
{
    test_rig *rig = rig_open(after_a_wall);
    for (int recorded = 0; recorded < 2; recorded++) {
        rig_tap(rig, "time.next");
        assert_near(rig_time(rig), 0.4 + 2.7, 1e-12);
        assert_int_equal(shown(rig)->number, 2);
        rig_tap(rig, "time.next");
        assert_near(rig_time(rig), 3.1 + 2 * 0.9, 1e-12);
        const double earlier[] = {3.1 + 0.9, 3.1, 0.4};
        for (size_t i = 0; i < 3; i++) {
            press(rig, "p");
            assert_near(rig_time(rig), earlier[i], 1e-12);
        }
    }
    rig_tap(rig, "time.next");
    press(rig, "n");
    assert_near(rig_time(rig), 3.1 + 0.9, 1e-12);
    assert_string_equal(rig->app->core.refusal.message, "");
    rig_close(rig);
}

TEST(a_peg_counts_as_a_wall)
{
    test_rig *rig = rig_open(SCENE("balls"
                                   : [
                                       {"position" : [ 2, 1 ], "velocity" : [ -1, 0 ]},
                                       {"position" : [ 3, 1 ]}, {"position" : [ 1, 1 ], "fixed" : true}
                                   ]));
    rig_tap(rig, "time.next");
    assert_near(rig_time(rig), 0.8 + 1.6, 1e-12);
    rig_close(rig);
}

TEST(where_balls_never_meet_it_says_so_and_goes_to_the_next_impact_with_no_long_future)
{
    test_rig *rig =
        rig_open(SCENE("steps_per_second" : 30, "balls"
                       : [ {"position" : [ 1, 0.5 ], "velocity" : [ 0, -1 ]}, {"position" : [ 3, 1 ]} ]));
    for (int bounce = 0; bounce < 2; bounce++) {
        rig_tap(rig, "time.next");
        assert_near(rig_time(rig), 0.4 + 1.8 * bounce, 1e-12);
        assert_contains(rig->app->core.refusal.message, "No two balls collide in the next 120 s");
        assert_between(history_end(&rig->app->core.sandbox).time, rig_time(rig) - 1e-12, rig_time(rig) + 0.1);
    }
    rig_close(rig);
}

TEST(a_burst_is_reached_at_its_instant_wherever_it_falls_in_a_step)
{
    const char *const scenes[] = {PARTING("0"), PARTING("0.5"), PARTING("0.501")};
    const double times[] = {0, 0.5, 0.501};
    for (size_t i = 0; i < 3; i++) {
        test_rig *rig = rig_open(scenes[i]);
        rig_tap(rig, "time.next");
        assert_true(shown(rig)->record.burst);
        assert_near(rig_time(rig), times[i], 1e-12);
        assert_near(shown(rig)->record.impulse, 3, 1e-12);
        assert_vec2(shown_ball(rig, 0).position, 1.6, 1, 1e-9);
        assert_vec2(shown_ball(rig, 1).position, 2, 1, 1e-9);
        assert_vec2(shown_ball(rig, 0).velocity, -3, 0, 1e-12);
        assert_vec2(shown_ball(rig, 1).velocity, 1, 0, 1e-12);
        const carom_ledger ledger = playback_ledger(&rig->app->core.playback, &rig->app->core.sandbox);
        assert_near(ledger.energy.kinetic, 6, 1e-12);
        assert_near(ledger.energy.work, 6, 1e-12);
        assert_int_equal(ledger.impacts, 0);

        press(rig, "n");
        assert_near(rig_time(rig), times[i] + 0.5, 1e-12);
        assert_int_equal(rig_reads(rig, "Impact 1: A and left edge"), 1);
        press(rig, "p");
        assert_int_equal(rig_reads(rig, "Burst: A and B"), 1);
        rig_close(rig);
    }
}

TEST(a_burst_has_a_table_and_working_and_its_caption_gives_a_moment)
{
    test_rig *rig = rig_open(PARTING("0.5"));
    assert_int_equal(rig_reads(rig, "6 J, fires at t = 0.5 s"), 1);
    rig_tap(rig, "time.next");
    assert_int_equal(rig_reads(rig, "6 J released"), 1);
    assert_string_equal(rig_widget(rig, "results.1.before").value, "0");
    assert_string_equal(rig_widget(rig, "results.1.after").value, "−3.000");
    assert_int_equal(rig_reads(rig, "Kinetic energy gained"), 1);
    assert_int_equal(rig_reads(rig, "Heat"), 0);
    rig_tap(rig, "inspector.steps");
    assert_true(rig_reads(rig, "m₂ = 3 kg") > 0);
    assert_int_equal(rig_reads(rig, "Speed of approach"), 0);
    rig_close(rig);
}

TEST(the_exported_list_leaves_bursts_out_as_the_command_line_does)
{
    fake_host *host = fake_open(PARTING("0"), NULL);
    playback_pause(&host->rig->app->core.playback, false);
    rig_run(host->rig, 0.6);
    rig_tap(host->rig, "header.export");
    rig_tap(host->rig, "export.impacts");
    const char *row = strchr(fake_accept(host, "/impacts.csv"), '\n') + 1;
    assert_contains(row, ",A,left edge,");
    assert_string_equal(strchr(row, '\n'), "\n");
    fake_close(host);
}

/* Counts the shapes of a kind that are centred above this time on the timeline, and gives their height. */
static size_t ticks_at(const test_rig *rig, double time, shape_kind kind, double *height)
{
    const draw_list *list = &rig->app->core.list;
    const carom_vec2 at = transport_timeline_point(&rig->app->core, time);
    size_t count = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        const carom_vec2 middle = vec2_scale(vec2_add(shape->at[0], shape->at[1]), 0.5);
        if (shape->kind == kind && fabs(middle.x - at.x) < 1 && middle.y < at.y - 8 && middle.y > at.y - 24) {
            *height = fabs(shape->at[1].y - shape->at[0].y);
            count++;
        }
    }
    return count;
}

/* A and B come back from their edges, and meet where 0.1 + 3 (t − 1) = 2 + (t − 0.5) − 0.2. */
TEST(bursts_walls_and_collisions_have_ticks_of_their_own_that_a_tap_goes_to)
{
    test_rig *rig = rig_open(PARTING("0.5"));
    rig_run(rig, 2.3);
    playback_pause(&rig->app->core.playback, true);
    rig_run(rig, 1.0 / 60);
    double wall = 0;
    double collision = 0;
    double ray = 0;
    assert_int_equal(ticks_at(rig, 0.5, SHAPE_LINE, &ray), 3);
    assert_int_equal(ticks_at(rig, 1, SHAPE_BOX, &wall), 1);
    assert_int_equal(ticks_at(rig, 2.1, SHAPE_BOX, &collision), 1);
    assert_true(collision > 1.5 * wall);
    const double times[] = {0.5, 2.1, 1};
    for (size_t i = 0; i < 3; i++) {
        rig_run(rig, 1);
        rig_tap_at(rig, transport_timeline_point(&rig->app->core, times[i]));
        assert_near(shown(rig)->record.time, times[i], 1e-12);
    }
    rig_close(rig);
}

TEST(on_a_phone_the_button_stays_put_and_takes_every_quick_tap)
{
    test_rig *rig = rig_open(after_a_wall);
    rig_resize(rig, 390, 844, 1);
    const carom_vec2 button = rig_target(rig, "time.next");
    const double times[] = {3.1, 4.9, 4.9 + 2 * 2.7};
    for (size_t i = 0; i < 3; i++) {
        rig_tap_at(rig, button);
        rig_run(rig, 0.15);
        assert_near(rig_time(rig), times[i], 1e-12);
        assert_vec2(rig_target(rig, "time.next"), button.x, button.y, 0);
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(next_collision_passes_over_the_walls_and_the_keys_visit_them),
        cmocka_unit_test(a_peg_counts_as_a_wall),
        cmocka_unit_test(where_balls_never_meet_it_says_so_and_goes_to_the_next_impact_with_no_long_future),
        cmocka_unit_test(a_burst_is_reached_at_its_instant_wherever_it_falls_in_a_step),
        cmocka_unit_test(a_burst_has_a_table_and_working_and_its_caption_gives_a_moment),
        cmocka_unit_test(the_exported_list_leaves_bursts_out_as_the_command_line_does),
        cmocka_unit_test(bursts_walls_and_collisions_have_ticks_of_their_own_that_a_tap_goes_to),
        cmocka_unit_test(on_a_phone_the_button_stays_put_and_takes_every_quick_tap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

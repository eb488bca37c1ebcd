/* Slow steps in a browser, where they go to a worker that shares no memory. */
#include "fake_host.h"
#include "fake_worker.h"

#include "impacts.h"

#define FRAME (1.0 / 60)
#define SLOW 1.0 /* s between two readings of the clock, so that any step is given up here */

/* A little of everything. */
/* clang-format off */
static const char medley[] = SCENE(
    "gravity": 9.81, "restitution": 0.5, "friction": 0.3, "swarm": {"count": 60},
    "balls": [{"position": [1, 1], "material": "steel"}, {"position": [1.2, 1]}, {"position": [3, 1.5]}],
    "walls": [{"from": [2, 0], "to": [2.5, 0.5], "material": "oak"}],
    "rods": [{"ball": 2, "pivot": [3.4, 1.8]}],
    "joins": [{"balls": [0, 1]}],
    "bursts": [{"time": 0.2, "balls": [0, 1], "energy": 2}],
    "pairs": [{"materials": ["steel", "oak"], "restitution": 0.9}]);
/* clang-format on */

typedef struct {
    double now;
    double tick;
} ticking_clock;

static double read_clock(void *context)
{
    ticking_clock *clock = context;
    return clock->now += clock->tick;
}

typedef struct {
    test_rig *rig;
    fake_worker worker;
    ticking_clock clock;
} trial;

static void open_trial(trial *tried, const char *scene, double tick)
{
    tried->rig = rig_open(scene);
    tried->clock = (ticking_clock){0, tick};
    tried->rig->app->core.playback.jobs.executor =
        fake_worker_open(&tried->worker, (wall_clock){read_clock, &tried->clock});
}

static void assert_same_as_with_no_worker(const test_rig *rig, const char *scene)
{
    test_rig *plain = rig_open(scene);
    plain->frame_time = 1.0 / 240;
    rig_run(plain, (double)rig->app->core.sandbox.steps / 240);
    assert_same_balls(plain, rig);
    const carom_ledger ledgers[] = {carom_world_ledger(rig_world(plain)), carom_world_ledger(rig_world(rig))};
    assert_near(ledgers[1].energy.heat, ledgers[0].energy.heat, 0);
    assert_true(impacts_count(&plain->app->core.sandbox) > 0);
    assert_int_equal(impacts_count(&rig->app->core.sandbox), impacts_count(&plain->app->core.sandbox));
    rig_close(plain);
}

TEST(quick_steps_stay_here)
{
    trial tried;
    open_trial(&tried, medley, 0);
    rig_run(tried.rig, 1);
    assert_int_equal(tried.rig->app->core.sandbox.steps, 240);
    assert_int_equal(tried.worker.messages, 0);
    assert_same_as_with_no_worker(tried.rig, medley);
    rig_close(tried.rig);
}

TEST(steps_that_are_given_up_part_way_come_back_from_the_worker_with_the_same_bits)
{
    trial tried;
    open_trial(&tried, medley, 0);
    for (int frame = 0; tried.rig->app->core.sandbox.steps < 480; frame++) {
        tried.clock.tick = 0.06 / (1 + frame % 7);
        rig_run(tried.rig, FRAME);
        fake_worker_reply(&tried.worker, false);
        tried.rig->app->core.playback.step_cost = 0;
    }
    assert_between(tried.worker.messages, 20, 400);
    assert_same_as_with_no_worker(tried.rig, medley);
    rig_close(tried.rig);
}

TEST(frames_go_on_while_the_worker_works_and_a_restart_or_closing_terminates_it)
{
    trial tried;
    open_trial(&tried, NULL, SLOW);
    rig_run(tried.rig, 1);
    assert_true(tried.worker.messages == 1 && tried.rig->app->core.sandbox.steps == 0);
    rig_type(tried.rig, "r");
    rig_run(tried.rig, 0.1);
    assert_true(tried.worker.terminations == 1 && tried.worker.messages == 2);
    assert_string_equal(tried.rig->app->core.refusal.message, "");
    rig_close(tried.rig);
    assert_int_equal(tried.worker.terminations, 2);
}

TEST(if_the_worker_fails_the_steps_go_on_without_it)
{
    trial tried;
    open_trial(&tried, medley, SLOW);
    rig_run(tried.rig, FRAME);
    fake_worker_reply(&tried.worker, true);
    rig_run(tried.rig, 1);
    assert_true(tried.worker.messages == 1 && tried.rig->app->core.sandbox.steps > 200);
    assert_same_as_with_no_worker(tried.rig, medley);
    rig_close(tried.rig);
}

TEST(a_worker_that_has_worked_and_fails_once_is_used_again)
{
    trial tried;
    open_trial(&tried, medley, SLOW);
    for (int message = 0; message < 2; message++) {
        rig_run(tried.rig, 0.1);
        fake_worker_reply(&tried.worker, message == 1);
    }
    rig_run(tried.rig, 0.1);
    assert_contains(tried.rig->app->core.refusal.message, "The browser stopped this step");
    assert_true(tried.worker.messages == 2 && tried.rig->app->core.sandbox.steps == 1);
    rig_key(tried.rig, SDLK_SPACE, 0);
    while (tried.rig->app->core.sandbox.steps < 240) {
        rig_run(tried.rig, FRAME);
        fake_worker_reply(&tried.worker, false);
    }
    assert_true(tried.worker.messages > 240);
    assert_same_as_with_no_worker(tried.rig, medley);
    rig_close(tried.rig);
}

TEST(a_great_gas_stays_here_after_one_dear_step_and_leaves_after_two_in_a_row)
{
    trial tried;
    open_trial(&tried, SCENE("swarm" : {"count" : 20001, "speed" : 0.01}), 0);
    tried.rig->frame_time = 1.0 / 240;
    const double costs[] = {0, 0, 0.1, 0, 0.1, 0.1, 0};
    for (size_t step = 0; step < sizeof costs / sizeof *costs; step++) {
        assert_true(tried.worker.messages == 0 && tried.rig->app->core.sandbox.steps == step);
        tried.rig->step_cost = costs[step];
        rig_run(tried.rig, 1.0 / 240);
    }
    assert_int_equal(tried.worker.messages, 1);
    rig_close(tried.rig);
}

TEST(the_worker_slides_a_ball_in_a_pause)
{
    trial tried;
    open_trial(&tried, two_still_balls, SLOW);
    playback_pause(&tried.rig->app->core.playback, true);
    tried.rig->app->core.view.chosen = 0;
    rig_key(tried.rig, SDLK_RIGHT, KMOD_LSHIFT);
    assert_near(rig_ball(tried.rig, 0).position.x, 1, 0);
    fake_worker_reply(&tried.worker, false);
    rig_run(tried.rig, FRAME);
    assert_between(rig_ball(tried.rig, 0).position.x, 1.01, 1.1);
    rig_close(tried.rig);
}

static fake_host *begin_clip(fake_worker *worker, ticking_clock *clock)
{
    fake_host *host = fake_open(SCENE("gravity" : 9.81, "steps_per_second" : 30, "balls"
                                      : [ {"position" : [ 1, 1 ]} ]),
                                NULL);
    if (worker != NULL) {
        host->rig->app->files.exporter.executor = fake_worker_open(worker, (wall_clock){read_clock, clock});
    }
    rig_tap(host->rig, "header.export");
    rig_tap(host->rig, "export.length.3");
    rig_tap(host->rig, "export.gif");
    return host;
}

TEST(a_clip_whose_steps_go_to_a_worker_is_the_same_clip)
{
    fake_worker worker;
    ticking_clock clock = {0, SLOW};
    fake_host *hosts[] = {begin_clip(&worker, &clock), begin_clip(NULL, NULL)};
    for (size_t i = 0; i < 2; i++) {
        while (hosts[i]->rig->app->files.exporter.recorder != NULL) {
            rig_run(hosts[i]->rig, FRAME);
            fake_worker_reply(&worker, false);
        }
        assert_int_equal(hosts[i]->asked, ASKED_TO_SAVE);
    }
    /* 90 steps, and four frames in five lie between two. */
    assert_int_equal(worker.messages, 90 + 120);
    assert_int_equal(hosts[0]->bytes.length, hosts[1]->bytes.length);
    assert_memory_equal(hosts[0]->bytes.text, hosts[1]->bytes.text, hosts[1]->bytes.length);
    fake_close(hosts[0]);
    fake_close(hosts[1]);
}

TEST(cancelling_a_clip_terminates_its_worker)
{
    fake_worker worker;
    ticking_clock clock = {0, SLOW};
    fake_host *host = begin_clip(&worker, &clock);
    rig_run(host->rig, 0.1);
    rig_tap(host->rig, "export.gif");
    rig_run(host->rig, FRAME);
    assert_true(worker.terminations == 1 && app_is_still(host->rig->app));
    fake_close(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quick_steps_stay_here),
        cmocka_unit_test(steps_that_are_given_up_part_way_come_back_from_the_worker_with_the_same_bits),
        cmocka_unit_test(frames_go_on_while_the_worker_works_and_a_restart_or_closing_terminates_it),
        cmocka_unit_test(if_the_worker_fails_the_steps_go_on_without_it),
        cmocka_unit_test(a_worker_that_has_worked_and_fails_once_is_used_again),
        cmocka_unit_test(a_great_gas_stays_here_after_one_dear_step_and_leaves_after_two_in_a_row),
        cmocka_unit_test(the_worker_slides_a_ball_in_a_pause),
        cmocka_unit_test(a_clip_whose_steps_go_to_a_worker_is_the_same_clip),
        cmocka_unit_test(cancelling_a_clip_terminates_its_worker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

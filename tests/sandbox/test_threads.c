/* The sandbox keeps swapping its world for a copy, and a copy has no threads. */
#include "async_step.h"
#include "check.h"
#include "sandbox.h"
#include "world_state.h"

static void run_in_order(void *context, carom_task task, void *job, size_t count)
{
    (void)context;
    for (size_t i = 0; i < count; i++) {
        task(job, i, 0);
    }
}

static const carom_threads LENT = {.run = run_in_order, .count = 3};

static sandbox_state open_with_threads(void)
{
    carom_error error;
    carom_scene *scene = carom_scene_open(CAROM_DEFAULT_SCENE, &(carom_overrides){0}, &error);
    assert_done(scene != NULL, error);
    sandbox_state sandbox;
    assert_done(sandbox_open(&sandbox, scene, &error), error);
    carom_scene_destroy(scene);
    sandbox_use_threads(&sandbox, &LENT);
    return sandbox;
}

static bool has_threads(const sandbox_state *sandbox)
{
    return sandbox_world(sandbox)->threads.run == LENT.run;
}

TEST(a_step_has_the_threads_after_a_restart_or_a_change_of_edges)
{
    static const sandbox_command swaps[] = {{.kind = COMMAND_RESTART},
                                            {.kind = COMMAND_EDGES, .value = CAROM_EDGES_WRAP}};
    sandbox_state sandbox = open_with_threads();
    carom_error error;
    for (size_t i = 0; i < sizeof swaps / sizeof *swaps; i++) {
        assert_done(sandbox_do(&sandbox, swaps[i], &error), error);
        assert_done(sandbox_do(&sandbox, (sandbox_command){.kind = COMMAND_STEP}, &error), error);
        assert_true(has_threads(&sandbox));
    }
    sandbox_close(&sandbox);
}

TEST(a_step_on_another_thread_has_them_to_itself)
{
    sandbox_state sandbox = open_with_threads();
    carom_error error;
    for (int i = 0; i < 2; i++) {
        assert_done(sandbox_begin_async(&sandbox, WORK_STEP, 0, &error), error);
        assert_false(has_threads(&sandbox));
        job_run(&sandbox.pending->job.base, (wall_clock){0}, INFINITY);
        assert_done(sandbox_end_async(&sandbox, &error), error);
        assert_true(has_threads(&sandbox));
    }
    sandbox_close(&sandbox);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_has_the_threads_after_a_restart_or_a_change_of_edges),
        cmocka_unit_test(a_step_on_another_thread_has_them_to_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "check.h"
#include "errand.h"

typedef struct {
    SDL_sem *may_end;
    const carom_threads *pool;
    int runs;
} trial_job;

static void wait_to_end(void *context)
{
    trial_job *job = context;
    SDL_SemWait(job->may_end);
    job->runs++;
}

TEST(a_job_is_waited_for_no_longer_than_was_asked)
{
    errand_state errand = {0};
    const side_thread thread = errand_thread(&errand);
    trial_job job = {.may_end = SDL_CreateSemaphore(0)};
    double seconds = 0;
    for (int round = 1; round <= 2; round++) {
        assert_true(thread.begin(&errand, wait_to_end, &job));
        assert_false(thread.finish(&errand, 0.001, &seconds));
        SDL_SemPost(job.may_end);
        assert_true(thread.finish(&errand, INFINITY, &seconds));
        assert_int_equal(job.runs, round);
    }
    errand_close(&errand);
    SDL_DestroySemaphore(job.may_end);
}

static void run_in_order(void *calls, carom_task task, void *job, size_t count)
{
    ++*(int *)calls;
    for (size_t i = 0; i < count; i++) {
        task(job, i, 0);
    }
}

static void ask_for_the_pool_again(void *context, size_t index, size_t worker)
{
    trial_job *job = context;
    (void)index;
    (void)worker;
    if (job->runs++ == 0) {
        job->pool->run(job->pool->context, ask_for_the_pool_again, job, 3);
    }
}

TEST(whoever_finds_the_pool_taken_works_alone)
{
    errand_state errand = {0};
    int calls = 0;
    const carom_threads pool = {run_in_order, &calls, 2};
    trial_job job = {.pool = errand_share_pool(&errand, &pool)};
    for (int round = 1; round <= 2; round++) {
        job.runs = 0;
        job.pool->run(job.pool->context, ask_for_the_pool_again, &job, 2);
        assert_int_equal(job.runs, 5);
        assert_int_equal(calls, round);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_is_waited_for_no_longer_than_was_asked),
        cmocka_unit_test(whoever_finds_the_pool_taken_works_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

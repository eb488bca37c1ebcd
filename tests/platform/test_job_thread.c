/* Jobs, on a thread and in slices of the frame. */
#include "check.h"
#include "job_thread.h"

#include <SDL.h>

typedef struct {
    async_job base;
    SDL_sem *gate; /* that each slice waits at, or NULL */
    int slices_left;
    atomic_bool begun;
    SDL_sem *finished; /* or NULL */
    int turn;          /* at which it was finished, from 1 */
} counted_job;

static bool count_down(async_job *base)
{
    counted_job *job = (counted_job *)base;
    job->begun = true;
    if (job->gate != NULL) {
        SDL_SemWait(job->gate);
    }
    return --job->slices_left == 0;
}

static void note_turn(void *turns, async_job *base)
{
    counted_job *job = (counted_job *)base;
    job->turn = turns != NULL ? ++*(int *)turns : -1;
    if (job->finished != NULL) {
        SDL_SemPost(job->finished);
    }
}

static double tick(void *now)
{
    return *(double *)now += JOB_FRAME_TIME / 3.5;
}

TEST(a_frame_does_slices_until_its_time_is_up)
{
    double now = 0;
    job_queue queue = {0};
    counted_job job = {{.slice = count_down}, .slices_left = 10};
    job_queue_add(&queue, &job.base);
    for (int left = 6; queue.first != NULL; left -= 4) {
        job_queue_advance(&queue, (wall_clock){tick, &now});
        assert_int_equal(job.slices_left, left > 0 ? left : 0);
    }
}

TEST(jobs_are_finished_in_order_even_if_they_are_cancelled)
{
    for (int threads = 0; threads < 2; threads++) {
        job_queue queue = {.executor = threads ? job_thread_open() : (job_executor){0}};
        int turns = 0;
        counted_job jobs[3];
        for (int i = 0; i < 3; i++) {
            jobs[i] = (counted_job){{count_down, note_turn, .owner = &turns},
                                    .slices_left = i == 0 ? INT32_MAX : 5};
            job_queue_add(&queue, &jobs[i].base);
        }
        assert_false(job_queue_wait(&queue, system_clock(), 0.001));
        job_cancel(&jobs[0].base);
        job_queue_drain(&queue);
        for (int i = 0; i < 3; i++) {
            assert_int_equal(jobs[i].turn, i + 1);
            assert_int_equal(jobs[i].slices_left > 0, i == 0);
        }
        job_thread_close(queue.executor);
    }
}

TEST(a_thread_that_is_closed_under_a_blocked_job_finishes_it_later)
{
    static counted_job job;
    int turns = 0;
    job = (counted_job){{count_down, note_turn, .owner = &turns},
                        SDL_CreateSemaphore(0),
                        1,
                        .finished = SDL_CreateSemaphore(0)};
    job_queue queue = {.executor = job_thread_open()};
    job_queue_add(&queue, &job.base);
    while (!job.begun) {
        assert_false(job_queue_wait(&queue, system_clock(), 0.001));
    }
    job_thread_close(queue.executor);
    assert_int_equal(job.turn, 0);
    SDL_SemPost(job.gate);
    SDL_SemWait(job.finished);
    assert_int_equal(job.turn, -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_does_slices_until_its_time_is_up),
        cmocka_unit_test(jobs_are_finished_in_order_even_if_they_are_cancelled),
        cmocka_unit_test(a_thread_that_is_closed_under_a_blocked_job_finishes_it_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The thread pool. Nothing here is timed: a pool that loses a task or a wake-up hangs, and Meson ends it. */
#include "check.h"
#include "workers.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdio.h>

#ifdef __linux__
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

enum {
    MOST_TASKS = 1000
};

/* `visits` is not atomic, so that ThreadSanitizer checks that `run` orders it. */
typedef struct {
    size_t thread_count;
    SDL_threadID caller;
    int visits[MOST_TASKS];
    atomic_bool busy[CAROM_MAX_THREADS];
    atomic_int bad_ids;
    atomic_size_t arrived;
} tally;

static void visit(void *job, size_t index, size_t worker)
{
    tally *seen = job;
    if (worker >= seen->thread_count || (worker == 0) != (SDL_ThreadID() == seen->caller) ||
        atomic_exchange(&seen->busy[worker], true)) {
        seen->bad_ids++;
        return;
    }
    for (volatile size_t work = 0; work < index % 7 * 300; work++) {
    }
    seen->visits[index]++;
    seen->busy[worker] = false;
}

/* Returns only once every thread is in a task. The workers then outlast the caller's spinning. */
static void meet(void *job, size_t index, size_t worker)
{
    tally *seen = job;
    seen->bad_ids += worker >= seen->thread_count || atomic_exchange(&seen->busy[worker], true);
    seen->arrived++;
    while (seen->arrived < seen->thread_count) {
        SDL_Delay(1);
    }
    SDL_Delay(worker > 0 ? 3 : 0);
    seen->visits[index]++;
}

static void check_run(const workers *pool, carom_task task, size_t count)
{
    const carom_threads *threads = workers_threads(pool);
    tally seen = {.thread_count = threads->count, .caller = SDL_ThreadID()};
    threads->run(threads->context, task, &seen, count);
    assert_int_equal(seen.bad_ids, 0);
    for (size_t i = 0; i < SDL_min(count + 1, MOST_TASKS); i++) {
        assert_int_equal(seen.visits[i], i < count);
    }
}

static workers *started(size_t count, size_t expected)
{
    carom_error error;
    workers *pool = workers_start(count, &error);
    assert_done(pool != NULL, error);
    assert_int_equal(workers_threads(pool)->count, expected);
    return pool;
}

TEST(every_index_is_run_once_by_a_worker_with_an_id_of_its_own)
{
    static const size_t sizes[] = {1, 2, 5, CAROM_MAX_THREADS};
    static const size_t counts[] = {0, 1, 2, 3, 64, MOST_TASKS};
    for (size_t i = 0; i < SDL_arraysize(sizes); i++) {
        workers *pool = started(sizes[i], sizes[i]);
        for (size_t j = 0; j < SDL_arraysize(counts); j++) {
            check_run(pool, visit, counts[j]);
        }
        workers_stop(pool);
    }
}

TEST(many_short_runs_never_mix_their_tasks)
{
    for (size_t size = 2; size <= 8; size += 3) {
        workers *pool = started(size, size);
        for (size_t i = 0; i < 20000; i++) {
            check_run(pool, visit, i % 13);
        }
        workers_stop(pool);
    }
}

TEST(every_thread_takes_part_even_after_a_rest)
{
    workers *pool = started(7, 7);
    for (Uint32 rest = 0; rest < 10; rest++) {
        SDL_Delay(rest);
        check_run(pool, meet, 7);
    }
    workers_stop(pool);
}

typedef struct {
    atomic_size_t done[2]; /* by worker */
    size_t worker_of[MOST_TASKS];
} relay;

/* Neither thread gets more than one task ahead, so each does half. */
static void keep_pace(void *job, size_t index, size_t worker)
{
    relay *race = job;
    race->worker_of[index] = worker;
    const size_t done = ++race->done[worker];
    while (race->done[1 - worker] < done) {
        SDL_Delay(1);
    }
}

TEST(two_threads_keep_to_their_own_ends_of_the_tasks)
{
    const size_t count = 8;
    workers *pool = started(2, 2);
    relay race = {0};
    workers_threads(pool)->run(workers_threads(pool)->context, keep_pace, &race, count);
    workers_stop(pool);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(race.worker_of[i], i >= count / 2);
    }
}

static int SDLCALL run_from_here(void *pool)
{
    check_run(pool, meet, 3);
    return 0;
}

TEST(threads_can_take_turns_as_the_caller)
{
    workers *pool = started(3, 3);
    SDL_Thread *other = SDL_CreateThread(run_from_here, "caller", pool);
    assert_non_null(other);
    SDL_WaitThread(other, NULL);
    check_run(pool, visit, MOST_TASKS);
    workers_stop(pool);
}

TEST(too_many_threads_are_cut_to_what_a_world_accepts)
{
    workers_stop(started(SIZE_MAX, CAROM_MAX_THREADS));
}

#ifdef __linux__
TEST(the_default_is_one_thread_for_each_core_that_may_be_used)
{
    cpu_set_t all;
    assert_int_equal(sched_getaffinity(0, sizeof all, &all), 0);
    workers_stop(started(0, SDL_min(CPU_COUNT(&all), CAROM_MAX_THREADS)));

    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    assert_int_equal(sched_setaffinity(0, sizeof one, &one), 0);
    workers *pool = workers_start(0, NULL);
    assert_int_equal(sched_setaffinity(0, sizeof all, &all), 0);
    assert_int_equal(workers_threads(pool)->count, 1);
    workers_stop(pool);
}

static void note_thread(void *job, size_t index, size_t worker)
{
    (void)index;
    _Atomic pid_t *ids = job;
    ids[worker] = gettid();
    while (ids[1] == 0) {
        SDL_Delay(1);
    }
}

/* The first `size` - 1 bytes. */
static void read_start(const char *path, char *text, int size)
{
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_non_null(fgets(text, size, file));
    fclose(file);
}

TEST(an_idle_worker_goes_to_sleep)
{
    workers *pool = started(2, 2);
    _Atomic pid_t ids[2] = {0};
    workers_threads(pool)->run(workers_threads(pool)->context, note_thread, ids, 2);
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%d/stat", (int)ids[1]);
    char status[64] = "";
    for (int i = 0; i < 5000 && strstr(status, ") S ") == NULL; i++) {
        SDL_Delay(2);
        read_start(path, status, sizeof status);
    }
    assert_contains(status, "(worker) S ");
    workers_stop(pool);
}

TEST(a_pool_that_is_refused_threads_works_with_fewer)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    skip(); /* they abort when their own memory is refused */
#endif
    char pages[32];
    read_start("/proc/self/statm", pages, sizeof pages);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_AS, &usual), 0);
    /* Room for two more stacks, and part of a third. */
    const struct rlimit tight = {strtoull(pages, NULL, 10) * (rlim_t)getpagesize() + (22 << 20),
                                 usual.rlim_max};
    assert_int_equal(setrlimit(RLIMIT_AS, &tight), 0);
    workers *pool = workers_start(CAROM_MAX_THREADS, NULL);
    assert_int_equal(setrlimit(RLIMIT_AS, &usual), 0);
    assert_non_null(pool);
    assert_in_range(workers_threads(pool)->count, 1, CAROM_MAX_THREADS - 1);
    check_run(pool, meet, workers_threads(pool)->count);
    workers_stop(pool);
}
#endif

static void run_the_pool_again(void *context, size_t index, size_t worker)
{
    const carom_threads *threads = ((void **)context)[0];
    atomic_int *runs = ((void **)context)[1];
    (void)index;
    (void)worker;
    if ((*runs)++ == 0) {
        threads->run(threads->context, run_the_pool_again, context, 3);
    }
}

TEST(whoever_finds_the_pool_in_use_works_alone)
{
    workers *pool = workers_start(2, NULL);
    const carom_threads *threads = workers_threads(pool);
    atomic_int runs = 0;
    void *context[] = {(void *)threads, &runs};
    threads->run(threads->context, run_the_pool_again, context, 2);
    assert_int_equal(runs, 5);
    workers_stop(pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_index_is_run_once_by_a_worker_with_an_id_of_its_own),
        cmocka_unit_test(many_short_runs_never_mix_their_tasks),
        cmocka_unit_test(every_thread_takes_part_even_after_a_rest),
        cmocka_unit_test(two_threads_keep_to_their_own_ends_of_the_tasks),
        cmocka_unit_test(threads_can_take_turns_as_the_caller),
        cmocka_unit_test(whoever_finds_the_pool_in_use_works_alone),
        cmocka_unit_test(too_many_threads_are_cut_to_what_a_world_accepts),
#ifdef __linux__
        cmocka_unit_test(the_default_is_one_thread_for_each_core_that_may_be_used),
        cmocka_unit_test(an_idle_worker_goes_to_sleep),
        cmocka_unit_test(a_pool_that_is_refused_threads_works_with_fewer),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

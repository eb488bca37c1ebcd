#include "workers.h"

#include "cores.h"
#include "fail.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Longer than most gaps between the runs of one step, even while a pile lands, since waking a thread takes as
 * long as several tasks. */
#define LOOKING_SECONDS 1e-3
/* Shorter, as the caller keeps its core meanwhile, which the thread that it waits for may need. */
#define WAITING_SECONDS 200e-6

enum {
    POLLS_A_YIELD = 32,
    CACHE_LINE = 64,      /* bytes */
    STACK_BYTES = 8 << 20 /* as much as a main thread has on Linux */
};

typedef struct {
    workers *pool;
    size_t id;
    SDL_Thread *thread;
} worker;

/* What is written at different moments of a run lies apart, as each write takes a cache line from its
 * readers. */
struct workers {
    /* The present run. A worker reads these only while it holds a task, and so while they cannot change. */
    carom_task task;
    void *job;
    atomic_size_t untaken; /* tasks */
    atomic_size_t back;    /* the task that a worker took last */
    char after_the_start[CACHE_LINE];
    atomic_size_t unfinished; /* tasks, and one more until the caller goes to sleep */
    char after_the_end[CACHE_LINE];
    atomic_size_t looking; /* workers that are awake, or have been woken, and hold no task */
    char after_the_looking[CACHE_LINE];

    atomic_size_t sleeping; /* workers that have not been woken */
    atomic_bool taken;      /* by a run */
    atomic_bool stopping;
    SDL_sem *work_ready;
    SDL_sem *work_done;
    Uint64 looking_ticks;
    Uint64 waiting_ticks;
    size_t cores;
    carom_threads threads;
    worker members[CAROM_MAX_THREADS]; /* by id; the first is the caller, and has no thread here */
};

/* Takes one from the counter unless it is 0, and returns what it was. */
static size_t take_one(atomic_size_t *counter)
{
    size_t seen = atomic_load(counter);
    while (seen > 0 && !atomic_compare_exchange_weak(counter, &seen, seen - 1)) {
    }
    return seen;
}

/* Wakes workers until `wanted` are looking for a task. One that gets no core stays counted as looking, so a
 * busy machine is not asked for more and more. */
static void wake(workers *pool, size_t wanted)
{
    while (atomic_load(&pool->sleeping) > 0 && atomic_load(&pool->looking) < wanted &&
           take_one(&pool->sleeping) > 0) {
        atomic_fetch_add(&pool->looking, 1);
        SDL_SemPost(pool->work_ready);
    }
}

static void wake_one_if_needed(workers *pool)
{
    if (atomic_load(&pool->sleeping) > 0 && atomic_load(&pool->untaken) > 0) {
        wake(pool, 1);
    }
}

/* For a thread that has taken one from `untaken`. Goes on until no task is left to take, and returns whether
 * the caller is asleep with nothing more to wait for.
 *
 * The caller works from the front and the others from the back. Run after run, each end's data then stays in
 * the same core's cache. */
static bool do_tasks(workers *pool, size_t id)
{
    size_t done = 0;
    do {
        pool->task(pool->job, id == 0 ? done : atomic_fetch_sub(&pool->back, 1) - 1, id);
        done++;
    } while (take_one(&pool->untaken) > 0);
    return atomic_fetch_sub(&pool->unfinished, done) == done;
}

/* Takes one from `untaken`. False if none came soon. */
static bool look_for_task(workers *pool)
{
    const Uint64 began = SDL_GetPerformanceCounter();
    do {
        for (int i = 0; i < POLLS_A_YIELD; i++) {
            if (take_one(&pool->untaken) > 0) {
                return true;
            }
            SDL_CPUPauseInstruction();
        }
        cores_yield(); /* a thread with a task may be waiting for this core */
    } while (SDL_GetPerformanceCounter() - began < pool->looking_ticks);
    return false;
}

static void sleep_until_woken(workers *pool)
{
    atomic_fetch_add(&pool->sleeping, 1);
    atomic_fetch_sub(&pool->looking, 1);
    wake_one_if_needed(pool); /* a run that began just now was counting on this worker */
    SDL_SemWait(pool->work_ready);
}

static int SDLCALL serve(void *context)
{
    const worker *self = context;
    workers *pool = self->pool;
    while (!atomic_load(&pool->stopping)) {
        if (!look_for_task(pool)) {
            sleep_until_woken(pool);
            continue;
        }
        atomic_fetch_sub(&pool->looking, 1);
        wake_one_if_needed(pool);
        const bool caller_is_due = do_tasks(pool, self->id);
        atomic_fetch_add(&pool->looking, 1);
        if (caller_is_due) {
            SDL_SemPost(pool->work_done);
        }
    }
    return 0;
}

/* It sleeps rather than yields, which could give a whole time slice to another program. */
static void wait_for_tasks(workers *pool)
{
    const Uint64 began = SDL_GetPerformanceCounter();
    while (atomic_load(&pool->unfinished) > 1) {
        if (SDL_GetPerformanceCounter() - began >= pool->waiting_ticks) {
            if (atomic_fetch_sub(&pool->unfinished, 1) > 1) {
                SDL_SemWait(pool->work_done);
            }
            return;
        }
        SDL_CPUPauseInstruction();
    }
}

static void run(void *context, carom_task task, void *job, size_t count)
{
    workers *pool = context;
    if (count <= 1 || pool->threads.count == 1 || atomic_exchange(&pool->taken, true)) {
        for (size_t i = 0; i < count; i++) {
            task(job, i, 0);
        }
        return;
    }
    pool->task = task;
    pool->job = job;
    atomic_store_explicit(&pool->back, count, memory_order_relaxed);
    atomic_store_explicit(&pool->unfinished, count + 1, memory_order_relaxed); /* `untaken` publishes them */
    atomic_store(&pool->untaken, count - 1);                                   /* the first is the caller's */
    /* Any beyond the cores are woken one by one, each by the last that found a task. */
    const size_t other_cores = SDL_max(pool->cores, 2) - 1;
    wake(pool, SDL_min(count - 1, other_cores));
    do_tasks(pool, 0);
    wait_for_tasks(pool);
    pool->taken = false;
}

static bool add_worker(workers *pool)
{
    worker *member = &pool->members[pool->threads.count];
    *member = (worker){.pool = pool, .id = pool->threads.count};
    atomic_fetch_add(&pool->looking, 1);
    member->thread = SDL_CreateThreadWithStackSize(serve, "worker", STACK_BYTES, member);
    if (member->thread == NULL) {
        atomic_fetch_sub(&pool->looking, 1);
        return false;
    }
    pool->threads.count++;
    return true;
}

workers *workers_start(size_t count, carom_error *error)
{
    workers *pool = calloc(1, sizeof *pool);
    if (pool == NULL) {
        fail_write(error, _("there is not enough memory"));
        return NULL;
    }
    pool->threads = (carom_threads){.run = run, .context = pool, .count = 1};
    pool->cores = cores_usable();
    pool->looking_ticks = (Uint64)(LOOKING_SECONDS * (double)SDL_GetPerformanceFrequency());
    pool->waiting_ticks = (Uint64)(WAITING_SECONDS * (double)SDL_GetPerformanceFrequency());
    pool->work_ready = SDL_CreateSemaphore(0);
    pool->work_done = SDL_CreateSemaphore(0);
    const size_t asked = count > 0 ? count : pool->cores;
    bool can_add = pool->work_ready != NULL && pool->work_done != NULL;
    while (can_add && pool->threads.count < SDL_min(asked, CAROM_MAX_THREADS)) {
        can_add = add_worker(pool);
    }
    return pool;
}

const carom_threads *workers_threads(const workers *pool)
{
    return &pool->threads;
}

void workers_stop(workers *pool)
{
    if (pool == NULL) {
        return;
    }
    atomic_store(&pool->stopping, true);
    for (size_t id = 1; id < pool->threads.count; id++) {
        SDL_SemPost(pool->work_ready);
    }
    for (size_t id = 1; id < pool->threads.count; id++) {
        SDL_WaitThread(pool->members[id].thread, NULL);
    }
    SDL_DestroySemaphore(pool->work_ready);
    SDL_DestroySemaphore(pool->work_done);
    free(pool);
}

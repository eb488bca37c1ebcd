#include "parallel_query.h"

#include "lookout.h"
#include "parallel.h"
#include "step_context.h"

#include <assert.h>
#include <string.h>

static void do_work(void *context)
{
    query_worker *own = context;
    own->work(own);
}

static void try_work(void *job, size_t index, size_t worker)
{
    (void)worker;
    query_worker *own = &((step_context *)job)->workers[index];
    own->pairs.count = 0;
    own->failed = !arena_try(&own->memory, do_work, own);
}

void parallel_query(step_context *step, size_t chunks, void (*work)(query_worker *))
{
    assert(chunks <= MOST_CHUNKS);
    for (size_t i = 0; i < chunks; i++) {
        query_worker *own = &step->workers[i];
        own->step = step;
        own->index = i;
        own->chunks = chunks;
        own->work = work;
    }
    parallel_for(step->world, try_work, step, chunks);
    for (size_t i = 0; i < chunks; i++) {
        if (step->workers[i].failed) {
            arena_give_up(&step->memory);
        }
    }
}

void parallel_query_pairs(step_context *step, size_t chunks, void (*work)(query_worker *), pair_list *pairs)
{
    poll_cancel(step->world, &step->memory, step->world->balls.count);
    parallel_query(step, chunks, work);
    for (size_t i = 0; i < chunks; i++) {
        const pair_list *found = &step->workers[i].pairs;
        if (found->count > 0) {
            arena_reserve(&step->memory, pairs, pairs->count + found->count);
            memcpy(pairs->items + pairs->count, found->items, found->count * sizeof(part_pair));
            pairs->count += found->count;
        }
    }
}

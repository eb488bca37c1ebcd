/* Steps each world and prints its hashes, which must be the same wherever and however it runs. */
#include "digest.h"
#include "worlds.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PRETENDED_THREADS = 3
};

/* An order that real threads could give, and seldom do. */
static void run_backwards(void *context, carom_task task, void *job, size_t count)
{
    (void)context;
    for (size_t index = count; index-- > 0;) {
        task(job, index, index % PRETENDED_THREADS);
    }
}

static bool run_trial(const trial *plan, const carom_threads *threads)
{
    carom_world *world = plan->build();
    carom_world_use_threads(world, threads);
    digest impacts = {0};
    for (int step = 0; step < plan->steps; step++) {
        if (plan->act != NULL) {
            plan->act(world, step);
        }
        carom_world_record_impacts(world, step % 2 == 1); /* so that the code runs both ways */
        carom_error error;
        must(carom_world_step(world, &error), &error);
        digest_impacts(&impacts, world);
    }
    digest state = {0};
    digest ledger = {0};
    digest_state(&state, world);
    digest_ledger(&ledger, world);
    printf("%-12s  state %016" PRIx64 "  ledger %016" PRIx64 "  impacts %016" PRIx64 " (%" PRIu64 ")\n",
           plan->name, state.hash, ledger.hash, impacts.hash, carom_world_ledger(world).impacts);

    const bool finite = !state.saw_non_finite && !ledger.saw_non_finite && !impacts.saw_non_finite;
    const bool served = plan->served(world);
    if (!finite || !served) {
        fprintf(stderr, "same_bits: the %s %s\n", plan->name,
                finite ? "did not get to what it is there to test" : "has a number that is not finite");
    }
    carom_world_destroy(world);
    return finite && served;
}

int main(int count, char **words)
{
    const bool reorder = count == 2 && strcmp(words[1], "--reorder-tasks") == 0;
    if (count > 1 && !reorder) {
        fputs("Usage: same_bits [--reorder-tasks]\n", stderr);
        return EXIT_FAILURE;
    }
    const carom_threads backwards = {.run = run_backwards, .count = PRETENDED_THREADS};
    bool well = true;
    for (size_t i = 0; i < TRIAL_COUNT; i++) {
        well = run_trial(&TRIALS[i], reorder ? &backwards : NULL) && well;
    }
    return well ? EXIT_SUCCESS : EXIT_FAILURE;
}

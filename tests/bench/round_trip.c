/* How far apart two cores are. A virtual machine's host moves them, and threads gain less when they are far.
 */
#include "bench.h"
#include "cores.h"
#include "workers.h"

#include <math.h>
#include <stdatomic.h>

enum {
    BATCHES = 20,
    TRIPS = 100 /* in a batch */
};

#define PATIENCE 0.5 /* s; two threads on one core would take a time slice for each trip */

typedef struct {
    atomic_int turn; /* of task 0 or 1; OVER ends the rally */
    double quickest; /* s for a trip */
} rally;

#define OVER (-1)

static void serve(rally *game)
{
    const double deadline = bench_clock() + PATIENCE;
    for (int batch = 0; batch < BATCHES && bench_clock() < deadline; batch++) {
        const double start = bench_clock();
        for (int trip = 0; trip < TRIPS; trip++) {
            game->turn = 1;
            while (game->turn == 1) {
            }
        }
        game->quickest = fmin(game->quickest, (bench_clock() - start) / TRIPS);
    }
    game->turn = OVER;
}

static void play(void *job, size_t index, size_t worker)
{
    (void)worker;
    rally *game = job;
    if (index == 0) {
        serve(game);
    }
    for (int turn = game->turn; turn != OVER; turn = game->turn) {
        if (turn == 1) {
            game->turn = 0;
        }
    }
}

double measure_round_trip(void)
{
    workers *team = cores_usable() > 1 ? workers_start(2, NULL) : NULL;
    rally game = {.quickest = NAN};
    if (team && workers_threads(team)->count == 2) {
        workers_threads(team)->run(workers_threads(team)->context, play, &game, 2);
    }
    workers_stop(team);
    return game.quickest;
}

/* The scenes that a class feels, at the default step, beside the released version. */
#include "bench.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#define RELEASED_LIBRARY \
    "build-released/released.so" /* from the project's root, where tools/bench builds it */

typedef struct {
    const char *name;
    bench_scene scene;
    bool is_gas;      /* the first row's, with something added */
    double *cpu;      /* s a frame, by round */
    double *released; /* likewise; NULL if that version lacks what the scene has */
    double bytes;
} row;

static const bench_engine *load_released(void)
{
    void *library = dlopen(RELEASED_LIBRARY, RTLD_NOW | RTLD_LOCAL);
    const bench_engine *engine = library ? dlsym(library, "carom_engine") : NULL;
    if (!engine) {
        fprintf(stderr, "%s\nRun tools/bench, which builds the released version.\n", dlerror());
        exit(EXIT_FAILURE);
    }
    return engine;
}

/* Of the ratios within each round, so that a machine whose speed drifts treats both alike. With no `under`,
 * of the times in ms. */
static void print_cell(const double *over, const double *under, size_t rounds)
{
    double *values = bench_allocate(rounds, sizeof *values);
    for (size_t i = 0; i < rounds; i++) {
        values[i] = over[i] / (under ? under[i] : 1e-3);
    }
    const bench_spread spread = spread_of(values, rounds);
    printf(under ? " %.3g (%.3g to %.3g) |" : " %.3g |", spread.median, spread.least, spread.greatest);
    free(values);
}

static void print_row(const row *each, const row *plain, size_t rounds)
{
    printf("| %s |", each->name);
    print_cell(each->cpu, NULL, rounds);
    if (each->released) {
        print_cell(each->cpu, each->released, rounds);
    } else {
        printf(" |");
    }
    if (each->is_gas) {
        print_cell(each->cpu, plain->cpu, rounds);
    } else {
        printf(" |");
    }
    printf(" %.0f |\n", each->bytes);
}

static bench_scene one_second_of(bench_scene scene)
{
    scene.untimed_frames = FRAMES_A_SECOND / 5;
    scene.timed_frames = FRAMES_A_SECOND;
    return scene;
}

void run_headline(size_t rounds)
{
    const bench_engine *released = load_released();
    const size_t many = 100000;
    row rows[] = {{.name = "Gas of 100,000", gas_with(many, WITH_NOTHING)},
                  {.name = "With a wall", gas_with(many, WITH_A_WALL), true},
                  {.name = "With pegs", gas_with(many, WITH_PEGS), true},
                  {.name = "With a piston", gas_with(many, WITH_A_PISTON), true},
                  {.name = "With a thermostat", gas_with(many, WITH_A_THERMOSTAT), true},
                  {.name = "With wrapped edges", gas_with(many, WITH_WRAPPED_EDGES), true},
                  {.name = "With a held ball", gas_with(many, WITH_A_HELD_BALL), true},
                  {.name = "With sticking, for a third of a second", gas_with(many, WITH_STICKING), true},
                  {.name = "The slider's 100,000", one_second_of(slider_scene(many, 1.0, 3.0, 0.0, 0.0))},
                  {.name = "Pile of 10,000", pile_scene(10000)},
                  {.name = "Swarm of 10,000", swarm_scene(10000)}};
    const size_t count = sizeof rows / sizeof *rows;
    double *times = bench_allocate((2 * count + 3) * rounds, sizeof *times);
    double *chipmunk = times + 2 * count * rounds;
    double *elapsed[] = {chipmunk + rounds,
                         chipmunk + 2 * rounds}; /* for the swarm, on one thread and on two */
    for (size_t round = 0; round < rounds; round++) {
        fprintf(stderr, "Round %zu of %zu\n", round + 1, rounds);
        chipmunk[round] = measure(&chipmunk_engine, &rows[0].scene, 1).cpu;
        for (size_t i = 0; i < count; i++) {
            row *each = &rows[i];
            const bench_result got = measure(&carom_engine, &each->scene, 1);
            each->cpu = times + 2 * i * rounds;
            each->cpu[round] = got.cpu;
            each->bytes = got.bytes;
            if (i + 1 == count) {
                elapsed[0][round] = got.clock;
                elapsed[1][round] = measure(&carom_engine, &each->scene, 2).clock;
            }
            if (each->scene.extra != WITH_A_PISTON && each->scene.extra != WITH_A_THERMOSTAT) {
                each->released = each->cpu + rounds;
                each->released[round] = measure(released, &each->scene, 1).cpu;
            }
        }
    }
    puts("| Scene | CPU ms a frame | Times the released version's | Times the plain gas's | Bytes a ball "
         "|\n|---|--:|--:|--:|--:|");
    for (size_t i = 0; i < count; i++) {
        print_row(&rows[i], rows, rounds);
        free(rows[i].scene.balls);
    }
    printf("\n| Speed-up | Times as fast |\n|---|--:|\n| The gas of 100,000, over Chipmunk |");
    print_cell(chipmunk, rows[0].cpu, rounds);
    printf("\n| The released version's, likewise |");
    print_cell(chipmunk, rows[0].released, rounds);
    printf("\n| The swarm on two threads, over one |");
    print_cell(elapsed[0], elapsed[1], rounds);
    puts("");
    free(times);
}

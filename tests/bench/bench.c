/* Runs Carom beside Chipmunk and Box2D, and prints Markdown tables. docs/performance.md explains them. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SETTLED 1e-3 /* J a ball */
#define TURNS 21     /* single pairs differ by a fifth on a shared machine */
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    size_t fewest; /* balls */
    size_t most;
    bool alone;    /* leave the other engines out */
    size_t rounds; /* of the headline */
} choices;

static void headline(choices chosen)
{
    run_headline(chosen.rounds);
}

static void compare(bench_scene (*make)(size_t), size_t most, choices chosen)
{
    const bench_engine *engines[] = {&carom_engine, &chipmunk_engine, &box2d_engine};
    puts("| Balls | Engine | Frames | CPU ms a frame | Times Carom's | Bytes a ball | Energy drift | J a "
         "ball | Overlap | Escaped |");
    puts("|--:|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (size_t count = 1000; count <= most && count <= chosen.most; count *= 10) {
        if (count < chosen.fewest) {
            continue;
        }
        const bench_scene scene = make(count);
        double own = 0.0;
        for (size_t i = 0; i < (chosen.alone ? 1 : COUNT(engines)); i++) {
            const bench_result got = measure_median(engines[i], &scene, 1);
            own = i == 0 ? got.cpu : own;
            const char *regime = got.approximate_steps > 0 ? ", crowd" : ", exact";
            printf("| %zu | %s%s | %d | %.3f | %.1f | %.0f | %.1e | %.1e | %.2g | %zu |\n", count,
                   engines[i]->name, i == 0 ? regime : "", got.frames, 1e3 * got.cpu, got.cpu / own,
                   got.bytes, got.energy_drift, got.kinetic, got.overlap, got.escaped);
        }
        free(scene.balls);
    }
}

static void gas(choices chosen)
{
    compare(gas_scene, 1000000, chosen);
}

static void pile(choices chosen)
{
    compare(pile_scene, 100000, chosen);
}

/* One thread and two take turns, so that a machine whose speed drifts treats them alike. */
static void threads(choices chosen)
{
    (void)chosen;
    const char *names[] = {"Gas of 100,000", "Pile of 10,000"};
    const bench_scene scenes[] = {gas_with(100000, WITH_NOTHING), pile_scene(10000)};
    puts("| Scene | Speed-up, median | Least | Greatest | Same result | Round trip between the cores, ns |\n"
         "|---|--:|--:|--:|---|--:|");
    for (size_t i = 0; i < COUNT(scenes); i++) {
        double gains[TURNS];
        bool same = true;
        double trips[TURNS];
        for (size_t turn = 0; turn < TURNS; turn++) {
            const bench_result one = measure(&carom_engine, &scenes[i], 1);
            const bench_result two = measure(&carom_engine, &scenes[i], 2);
            gains[turn] = one.clock / two.clock;
            trips[turn] = 1e9 * measure_round_trip();
            same &= one.kinetic == two.kinetic && one.overlap == two.overlap;
        }
        const bench_spread gain = spread_of(gains, TURNS);
        const bench_spread trip = spread_of(trips, TURNS);
        printf("| %s | %.2f | %.2f | %.2f | %s | %.0f to %.0f |\n", names[i], gain.median, gain.least,
               gain.greatest, same ? "yes" : "NO", trip.least, trip.greatest);
        free(scenes[i].balls);
    }
}

static void outliers(choices chosen)
{
    (void)chosen;
    const char *names[] = {"Plain", "One ball of 50 times the radius", "One ball at 300 m/s"};
    const bench_scene scenes[] = {gas_scene(20000), gas_with_a_giant(20000), gas_with_a_bullet(20000)};
    puts("| Gas of 20,000 | CPU ms a frame | Times the plain gas | In its worst second | Energy drift "
         "|\n|---|--:|--:|--:|--:|");
    double plain = 0.0;
    for (size_t i = 0; i < COUNT(scenes); i++) {
        const bench_result got = measure_median(&carom_engine, &scenes[i], 1);
        plain = i == 0 ? got.cpu : plain;
        printf("| %s | %.3f | %.2f | %.2f | %.1e |\n", names[i], 1e3 * got.cpu, got.cpu / plain,
               got.worst_second / (FRAMES_A_SECOND * plain), got.energy_drift);
        free(scenes[i].balls);
    }
}

/* One row: the worst of every setting at this count. */
static void sweep_sliders(size_t count)
{
    const double restitutions[] = {0.0, 0.5, 0.8, 0.9, 0.97, 0.99, 1.0};
    const double ratios[] = {1.0, 100.0};
    const double gravities[] = {0.0, 1.6, 25.0};
    const double frictions[] = {0.0, 0.5};
    bench_result worst = {0};
    double settled_overlap = 0.0;
    char setting[80] = "";
    for (size_t i = 0; i < COUNT(restitutions) * COUNT(ratios) * COUNT(gravities) * COUNT(frictions); i++) {
        const double e = restitutions[i % COUNT(restitutions)];
        const size_t rest = i / COUNT(restitutions);
        const double ratio = ratios[rest % COUNT(ratios)];
        const double gravity = gravities[rest / COUNT(ratios) % COUNT(gravities)];
        const double friction = frictions[rest / COUNT(ratios) / COUNT(gravities)];
        const bench_scene scene = slider_scene(count, e, ratio, gravity, friction);
        const bench_result got = measure(&carom_engine, &scene, 1);
        free(scene.balls);
        if (got.cpu > worst.cpu) {
            worst.cpu = got.cpu;
            snprintf(setting, sizeof setting, "e %g, ratio %g, g %g, friction %g", e, ratio, gravity,
                     friction);
        }
        worst.worst_second = got.worst_second > worst.worst_second ? got.worst_second : worst.worst_second;
        worst.overlap = got.overlap > worst.overlap ? got.overlap : worst.overlap;
        settled_overlap =
            got.kinetic < SETTLED && got.overlap > settled_overlap ? got.overlap : settled_overlap;
        worst.escaped += got.escaped;
    }
    printf("| %zu | %.3f | %s | %.3f | %.2g | %.2g | %zu |\n", count, worst.cpu * FRAMES_A_SECOND, setting,
           worst.worst_second, settled_overlap, worst.overlap, worst.escaped);
}

static void sliders(choices chosen)
{
    const size_t counts[] = {20, 64, 100, 300, 1000};
    puts("| Balls | Worst share of real time | At | Worst single second | Overlap, settled | Overlap, any | "
         "Escaped |");
    puts("|--:|--:|---|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT(counts); i++) {
        if (counts[i] >= chosen.fewest && counts[i] <= chosen.most) {
            sweep_sliders(counts[i]);
        }
    }
}

int main(int argc, char **argv)
{
    const struct {
        const char *name;
        void (*run)(choices);
    } parts[] = {{"headline", headline}, {"gas", gas},         {"pile", pile},
                 {"sliders", sliders},   {"threads", threads}, {"outliers", outliers}};
    choices chosen = {.most = 1000000, .rounds = 5};
    unsigned wanted = 0;
    for (int i = 1; i < argc; i++) {
        size_t part = 0;
        while (part < COUNT(parts) && strcmp(argv[i], parts[part].name) != 0) {
            part++;
        }
        if (part < COUNT(parts)) {
            wanted |= 1U << part;
        } else if (strcmp(argv[i], "--alone") == 0) {
            chosen.alone = true;
        } else if (i + 1 < argc && strcmp(argv[i], "--fewest") == 0) {
            chosen.fewest = strtoul(argv[++i], NULL, 10);
        } else if (i + 1 < argc && strcmp(argv[i], "--most") == 0) {
            chosen.most = strtoul(argv[++i], NULL, 10);
        } else if (i + 1 < argc && strcmp(argv[i], "--rounds") == 0 && strtol(argv[i + 1], NULL, 10) > 0) {
            chosen.rounds = strtoul(argv[++i], NULL, 10);
        } else {
            fputs("Usage: bench [headline] [gas] [pile] [sliders] [threads] [outliers] [--fewest BALLS] "
                  "[--most BALLS] "
                  "[--rounds N] [--alone]\n",
                  stderr);
            return 2;
        }
    }
    for (size_t part = 0; part < COUNT(parts); part++) {
        if (wanted == 0 || wanted & 1U << part) {
            printf("\n## %s\n\n", parts[part].name);
            parts[part].run(chosen);
        }
    }
    return EXIT_SUCCESS;
}

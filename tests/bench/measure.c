/* Timing a run, and judging its result without any engine's help. */
#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define PATIENCE 60.0 /* s of CPU */

#define SHORT_RUN 6.0 /* s of CPU */

#define PEAK_GRAIN 131072.0 /* bytes by which the kernel's peak goes up */

void *bench_allocate(size_t count, size_t size)
{
    void *items = calloc(count, size);
    if (!items) {
        perror("The benchmark ran out of memory");
        exit(EXIT_FAILURE);
    }
    return items;
}

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double bench_clock(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

/* One line of Linux's count of this process's pages, or NAN. */
static double bytes_of(const char *key)
{
    double bytes = NAN;
    FILE *pages = fopen("/proc/self/smaps_rollup", "r");
    if (pages) {
        for (char line[256]; fgets(line, sizeof line, pages);) {
            if (strncmp(line, key, strlen(key)) == 0) {
                bytes = 1024.0 * strtod(line + strlen(key), NULL);
            }
        }
        fclose(pages);
    }
    return bytes;
}

/* The most data that the process has held, without its code. What it holds now is known to the page. The
 * kernel's peak is not, so it adds only what has clearly been given back. */
static double peak_bytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    const double given_back = 1024.0 * (double)usage.ru_maxrss - bytes_of("Rss:");
    return bytes_of("Anonymous:") + (given_back > PEAK_GRAIN ? given_back : 0.0);
}

static double kinetic_energy(const bench_scene *scene)
{
    double sum = 0.0;
    for (size_t i = 0; i < scene->count; i++) {
        const bench_ball *ball = &scene->balls[i];
        const double rim = ball->spin * ball->radius;
        sum += 0.5 * ball->mass * (ball->vx * ball->vx + ball->vy * ball->vy + BENCH_INERTIA * rim * rim);
    }
    return sum;
}

static double energy(const bench_scene *scene)
{
    double sum = kinetic_energy(scene);
    for (size_t i = 0; i < scene->count; i++) {
        sum += scene->balls[i].mass * scene->gravity * scene->balls[i].y;
    }
    return sum;
}

static int compare_left_sides(const void *first, const void *second)
{
    const bench_ball *a = first;
    const bench_ball *b = second;
    return (a->x - a->radius > b->x - b->radius) - (a->x - a->radius < b->x - b->radius);
}

/* Sorts the balls, and sweeps across them. */
static void find_overlap(const bench_scene *scene, bench_result *result)
{
    qsort(scene->balls, scene->count, sizeof(bench_ball), compare_left_sides);
    for (size_t i = 0; i < scene->count; i++) {
        const bench_ball *a = &scene->balls[i];
        const double inside = fmin(fmin(a->x, scene->width - a->x), fmin(a->y, scene->height - a->y));
        if (inside < 0.0) {
            result->escaped++;
            continue;
        }
        result->overlap = fmax(result->overlap, 1.0 - inside / a->radius);
        for (const bench_ball *b = a + 1;
             b < scene->balls + scene->count && b->x - b->radius < a->x + a->radius; b++) {
            if (fabs(a->y - b->y) < a->radius + b->radius) {
                const double depth = a->radius + b->radius - hypot(a->x - b->x, a->y - b->y);
                result->overlap = fmax(result->overlap, depth / fmin(a->radius, b->radius));
            }
        }
    }
}

/* The other engines would need hours for the largest scenes. */
static bool out_of_time(const bench_engine *engine, double start)
{
    return engine != &carom_engine && seconds_on(CLOCK_PROCESS_CPUTIME_ID) - start > PATIENCE;
}

static bench_result run(const bench_engine *engine, const bench_scene *scene, size_t threads)
{
    bench_result result = {0};
    const double energy_before = energy(scene);
    /* A small run first brings the engine's code into memory, so that it is not counted against the balls. */
    const bench_scene small = gas_scene(200);
    engine->run_frame(engine->create(&small, 1));
    const double bytes_before = peak_bytes();
    void *world = engine->create(scene, threads);
    const double start = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    for (int frame = 0; frame < scene->untimed_frames && !out_of_time(engine, start); frame++) {
        engine->run_frame(world);
    }
    const double cpu = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    const double clock = bench_clock();
    double second_start = cpu;
    while (result.frames < scene->timed_frames && !out_of_time(engine, cpu)) {
        engine->run_frame(world);
        if (++result.frames % FRAMES_A_SECOND == 0) {
            const double now = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
            result.worst_second = fmax(result.worst_second, now - second_start);
            second_start = now;
        }
    }
    result.cpu = (seconds_on(CLOCK_PROCESS_CPUTIME_ID) - cpu) / result.frames;
    result.clock = (bench_clock() - clock) / result.frames;
    result.bytes = (peak_bytes() - bytes_before) / (double)scene->count;
    result.approximate_steps = engine->read(world, scene->balls);
    result.energy_drift = energy(scene) / energy_before - 1.0;
    result.kinetic = kinetic_energy(scene) / (double)scene->count;
    find_overlap(scene, &result);
    return result;
}

bench_result measure(const bench_engine *engine, const bench_scene *scene, size_t threads)
{
    bench_result result = {0};
    int ends[2];
    const pid_t child = pipe(ends) == 0 && fflush(stdout) == 0 ? fork() : -1;
    if (child < 0) {
        perror("The benchmark cannot start a run");
        exit(EXIT_FAILURE);
    }
    if (child == 0) {
        result = run(engine, scene, threads);
        _exit(write(ends[1], &result, sizeof result) == sizeof result ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[1]);
    const bool whole = read(ends[0], &result, sizeof result) == sizeof result;
    close(ends[0]);
    waitpid(child, NULL, 0);
    if (!whole) {
        fprintf(stderr, "%s did not finish its run of %zu balls.\n", engine->name, scene->count);
        exit(EXIT_FAILURE);
    }
    return result;
}

static int compare_numbers(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

bench_spread spread_of(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_numbers);
    return (bench_spread){0.5 * (values[(count - 1) / 2] + values[count / 2]), values[0], values[count - 1]};
}

bench_result measure_median(const bench_engine *engine, const bench_scene *scene, size_t threads)
{
    const bench_result a = measure(engine, scene, threads);
    if (a.cpu * a.frames > SHORT_RUN) {
        return a;
    }
    const bench_result b = measure(engine, scene, threads);
    const bench_result c = measure(engine, scene, threads);
    if ((a.clock < b.clock) == (b.clock < c.clock)) {
        return b;
    }
    return (b.clock < a.clock) == (a.clock < c.clock) ? a : c;
}

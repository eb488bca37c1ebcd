/* The benchmark's scenes, and the one face that it sees of each engine. */
#ifndef CAROM_BENCH_H
#define CAROM_BENCH_H

#include <stdbool.h>
#include <stddef.h>

#define FRAMES_A_SECOND 60

typedef struct {
    double x, y;   /* m */
    double vx, vy; /* m/s */
    double spin;   /* rad/s */
    double radius; /* m */
    double mass;   /* kg */
} bench_ball;

/* What only Carom's scenes can have. */
typedef enum {
    WITH_NOTHING,
    WITH_A_WALL,       /* upright, 4 m long, in the middle */
    WITH_PEGS,         /* one ball in 997 */
    WITH_A_PISTON,     /* closing at 0.5 m/s */
    WITH_A_THERMOSTAT, /* at 1 J */
    WITH_WRAPPED_EDGES,
    WITH_A_HELD_BALL,
    WITH_STICKING
} bench_extra;

#define WALL_LENGTH 4.0 /* m */

/* Solid spheres in a walled box. */
typedef struct {
    bench_ball *balls;
    size_t count;
    double width, height; /* m */
    double gravity;       /* m/s^2 */
    double restitution;
    double friction;
    int steps_a_frame; /* for Carom; the others always take one */
    int untimed_frames;
    int timed_frames;
    bench_extra extra;
} bench_scene;

#define BENCH_INERTIA 0.4 /* I / (m r^2) */

typedef struct {
    const char *name;
    void *(*create)(const bench_scene *scene, size_t threads);
    void (*run_frame)(void *world);
    /* Fills in the place, velocity and spin of every ball. Returns how many steps were approximate. */
    size_t (*read)(void *world, bench_ball *balls);
} bench_engine;

extern const bench_engine carom_engine;
extern const bench_engine chipmunk_engine;
extern const bench_engine box2d_engine;

bench_scene gas_scene(size_t count);
bench_scene pile_scene(size_t count);
/* A second of that gas at the default step; or the first third of one, with sticking. */
bench_scene gas_with(size_t count, bench_extra extra);
/* Two seconds of a scene file's swarm at 3:1, with e = 0.7 and Earth's gravity. */
bench_scene swarm_scene(size_t count);
/* The gas, with one ball of 50 times the radius or one at 300 m/s. */
bench_scene gas_with_a_giant(size_t count);
bench_scene gas_with_a_bullet(size_t count);
/* What the window's default box holds at these settings of its sliders. */
bench_scene slider_scene(size_t count, double e, double ratio, double gravity, double friction);

typedef struct {
    double cpu;          /* s for each frame */
    double clock;        /* s for each frame */
    double worst_second; /* s of CPU in the costliest 60 frames in a row */
    double bytes;        /* at the peak, for each ball */
    double energy_drift; /* share of the energy at the start */
    double kinetic;      /* J for each ball at the end */
    double overlap;      /* the deepest at the end, in radii of the smaller ball */
    int frames;          /* that were timed */
    size_t escaped;
    size_t approximate_steps;
} bench_result;

/* Runs in a process of its own, so that one run's memory does not count against the next. */
bench_result measure(const bench_engine *engine, const bench_scene *scene, size_t threads);

/* A short run is easily disturbed, so this takes the median of three. */
bench_result measure_median(const bench_engine *engine, const bench_scene *scene, size_t threads);

/* The time, in s, that a cache line takes from one core to another and back. NaN with only one core. */
double measure_round_trip(void);

/* The median, the least and the greatest. It sorts the values. */
typedef struct {
    double median, least, greatest;
} bench_spread;
bench_spread spread_of(double *values, size_t count);

/* Prints the headline's tables. */
void run_headline(size_t rounds);

/* In s. */
double bench_clock(void);
void *bench_allocate(size_t count, size_t size);

#endif

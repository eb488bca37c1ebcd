/* Setting up worlds for tests, and measuring them without the engine's own ledger or hash. */
#ifndef CAROM_TESTS_RIG_H
#define CAROM_TESTS_RIG_H

#include "check.h"
#include "random.h"
#include "vec2.h"

#include <carom/world.h>

#define G 9.81
#define PI 3.141592653589793
#define SPHERE 0.4 /* I / (m r^2) */

carom_settings box_of(double width, double height, double e, double gravity);
carom_world *world_with(carom_settings settings);

/* 1 kg and 0.1 m. */
carom_ball_def ball_at(double x, double y, double vx, double vy);
size_t add(carom_world *world, carom_ball_def ball);
size_t add_ball(carom_world *world, double x, double y, double vx, double vy, double mass);
void add_wall(carom_world *world, double x0, double y0, double x1, double y1);
void add_rod(carom_world *world, size_t ball, double x, double y);
void add_arc(carom_world *world, double x, double y, double radius, double from, double to);
void add_push(carom_world *world, carom_push_def push);
void add_spring(carom_world *world, carom_spring_def spring);
/* A square lattice from the bottom left corner, jittered, with bell-shaped velocities of deviation `sigma`.
 */
void add_lattice(carom_world *world, int count, int columns, double pitch, double radius, double sigma);

void step(carom_world *world);
void run(carom_world *world, double seconds);

carom_vec2 position(const carom_world *world, size_t ball);
carom_vec2 velocity(const carom_world *world, size_t ball);
double spin(const carom_world *world, size_t ball);

double kinetic_energy(const carom_world *world);
double energy(const carom_world *world);
carom_vec2 momentum(const carom_world *world);
/* About the origin. */
double angular_momentum(const carom_world *world);
double top_speed(const carom_world *world);
/* Between balls and with walled edges, in radii of the smaller ball, by brute force. */
double deepest_overlap(const carom_world *world);

/* Energy and momentum, as measured here, are what the ledgers account for. */
void assert_ledgers_close(const carom_world *world, double tolerance);
void assert_same_bits(const carom_world *a, const carom_world *b);
/* A new world, built only from what the interface tells of this one. */
carom_world *rebuilt(const carom_world *world);

/* Stands in for three threads: it takes the tasks last first, and counts its calls in an int. */
void run_backwards(void *calls, carom_task task, void *job, size_t count);

/* A lookout that counts an int down, once for each asking. */
bool calls_off_at_zero(void *askings_left);

#endif

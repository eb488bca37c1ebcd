#include "bench.h"

#include <chipmunk/chipmunk.h>

#define WALL_RADIUS 1.0 /* m, thick enough to stop a ball that sinks in */

typedef struct {
    cpSpace *space;
    cpBody **bodies;
    size_t count;
} chipmunk_world;

/* Chipmunk multiplies the two shapes' coefficients. */
static void add_shape(cpSpace *space, cpShape *shape, const bench_scene *scene)
{
    cpShapeSetElasticity(shape, sqrt(scene->restitution));
    cpShapeSetFriction(shape, sqrt(scene->friction));
    cpSpaceAddShape(space, shape);
}

static void *create(const bench_scene *scene, size_t threads)
{
    (void)threads;
    chipmunk_world *world = bench_allocate(1, sizeof *world);
    cpSpace *space = cpSpaceNew();
    *world = (chipmunk_world){space, bench_allocate(scene->count, sizeof(cpBody *)), scene->count};
    cpSpaceSetIterations(space, 10);
    cpSpaceSetGravity(space, cpv(0.0, -scene->gravity));
    cpSpaceSetCollisionSlop(space, 0.002); /* Its default is meant for pixels. */
    cpSpaceUseSpatialHash(space, 0.2, (int)(4 * scene->count));
    if (scene->gravity > 0.0) {
        cpSpaceSetSleepTimeThreshold(space, 0.5);
    }
    const cpVect corners[] = {{-WALL_RADIUS, -WALL_RADIUS},
                              {scene->width + WALL_RADIUS, -WALL_RADIUS},
                              {scene->width + WALL_RADIUS, scene->height + WALL_RADIUS},
                              {-WALL_RADIUS, scene->height + WALL_RADIUS}};
    for (int i = 0; i < 4; i++) {
        add_shape(
            space,
            cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[i], corners[(i + 1) % 4], WALL_RADIUS),
            scene);
    }
    for (size_t i = 0; i < scene->count; i++) {
        const bench_ball *ball = &scene->balls[i];
        cpBody *body = cpBodyNew(ball->mass, BENCH_INERTIA * ball->mass * ball->radius * ball->radius);
        cpBodySetPosition(body, cpv(ball->x, ball->y));
        cpBodySetVelocity(body, cpv(ball->vx, ball->vy));
        world->bodies[i] = cpSpaceAddBody(space, body);
        add_shape(space, cpCircleShapeNew(body, ball->radius, cpvzero), scene);
    }
    return world;
}

static void run_frame(void *world)
{
    cpSpaceStep(((chipmunk_world *)world)->space, 1.0 / FRAMES_A_SECOND);
}

static size_t read_balls(void *own, bench_ball *balls)
{
    const chipmunk_world *world = own;
    for (size_t i = 0; i < world->count; i++) {
        const cpVect position = cpBodyGetPosition(world->bodies[i]);
        const cpVect velocity = cpBodyGetVelocity(world->bodies[i]);
        balls[i] = (bench_ball){
            position.x,      position.y,   velocity.x, velocity.y, cpBodyGetAngularVelocity(world->bodies[i]),
            balls[i].radius, balls[i].mass};
    }
    return 0;
}

const bench_engine chipmunk_engine = {"Chipmunk", create, run_frame, read_balls};

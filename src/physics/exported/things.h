/* The kinds of thing that a scene is built of, and calls that work on any of them. With these, the scene
 * format and the editor need no code of their own for most of what a kind does. */
#ifndef CAROM_THINGS_H
#define CAROM_THINGS_H

#include <carom/world.h>

/* All the kinds but balls. The row (WALL, wall, walls) gives THING_WALL, the member `wall` of a thing_def,
 * the world's list `walls`, and the public calls such as carom_world_add_wall. It needs a carom_wall_def, and
 * a WALL_RULES in world/walls.c. */
/* clang-format off */
#define EACH_KIND(DO) \
    DO(WALL, wall, walls) \
    DO(ARC, arc, arcs) \
    DO(ROD, rod, rods) \
    DO(BURST, burst, bursts) \
    DO(PUSH, push, pushes) \
    DO(SPRING, spring, springs)

#define KIND_CONSTANT(KIND, one, many) THING_##KIND,
typedef enum {
    THING_SCENE, /* the whole, with its box */
    THING_BALL,  /* a peg too */
    EACH_KIND(KIND_CONSTANT)
    THING_KINDS,
    FIRST_LISTED_KIND = THING_BALL + 1 /* of those in EACH_KIND */
} thing_kind;
/* clang-format on */

typedef struct {
    thing_kind kind;
    size_t index;
} scene_thing;

/* A thing of any kind in EACH_KIND. */
#define KIND_MEMBER(KIND, one, many) carom_##one##_def one;
typedef struct {
    thing_kind kind;
    union {
        EACH_KIND(KIND_MEMBER)
    };
} thing_def;

#define MOST_BALLS_OF_A_THING 2

/* These two take the scene and balls too. */
size_t thing_count(const carom_world *world, thing_kind kind);
bool thing_exists(const carom_world *world, scene_thing thing);

thing_def thing_default(thing_kind kind);
thing_def thing_get(const carom_world *world, scene_thing thing);
bool thing_add(carom_world *world, thing_def def, carom_error *error);
bool thing_set(carom_world *world, size_t index, thing_def def, carom_error *error);
void thing_remove(carom_world *world, scene_thing thing);

/* The member that names the first or second ball that it acts on, or NULL if it has no such ball. */
size_t *thing_ball(thing_def *def, size_t which);
/* The member that holds its material, or NULL if its kind has none. */
carom_material *thing_material(thing_def *def);
/* Whether balls bounce off things of this kind. They are the kinds that have a material. */
bool thing_is_obstacle(thing_kind kind);
/* Whether they act at a set time, and then leave the world. */
bool thing_is_timed(thing_kind kind);

#endif

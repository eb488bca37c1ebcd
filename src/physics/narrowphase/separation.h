/* The gap between a ball and what it may meet, in a box whose edges may wrap. */
#ifndef CAROM_SEPARATION_H
#define CAROM_SEPARATION_H

#include "arcs.h"
#include "edges.h"
#include "world_state.h"

typedef struct {
    carom_vec2 normal; /* unit, from the ball towards the other; for a rod, away from the pivot */
    double gap;        /* m; below 0 they overlap, or a rod is stretched */
    bool flat;         /* the other is an edge or the face of a wall */
    int8_t curve;      /* 1 if it is the inside of an arc, -1 if the outside, or else 0 */
} separation;

/* `way` leads from a ball's centre to a point that must stay `distance` away. */
static inline separation separation_along(carom_vec2 way, double distance)
{
    const double length = vec2_length(way);
    /* Two centres on one spot have no line between them, and any will do to part them. */
    return (separation){length > 0.0 ? vec2(way.x / length, way.y / length) : vec2(1.0, 0.0),
                        length - distance, .flat = false};
}

static inline separation separation_from_edge(const carom_settings *settings, carom_vec2 centre,
                                              double radius, uint32_t side)
{
    switch (side) {
    case CAROM_SIDE_LEFT:
        return (separation){{-1.0, 0.0}, centre.x - radius, .flat = true};
    case CAROM_SIDE_RIGHT:
        return (separation){{1.0, 0.0}, settings->width - centre.x - radius, .flat = true};
    case CAROM_SIDE_FLOOR:
        return (separation){{0.0, -1.0}, centre.y - radius, .flat = true};
    default:
        return (separation){{0.0, 1.0}, settings->height - centre.y - radius, .flat = true};
    }
}

/* To an edge, a wall, an arc or the end of a rod's reach. */
separation separation_from_fixture(const carom_world *world, carom_vec2 centre, double radius, part fixture);

/* With the pair's balls at these centres. For a fixture, the second is its shift from where the world has it.
 */
static inline separation separation_of(const carom_world *world, part_pair pair, carom_vec2 a, carom_vec2 b)
{
    const double radius = world->balls.items[pair.a].radius;
    if (part_is_ball(pair.b)) {
        return separation_along(nearest_way(&world->settings, vec2_sub(b, a)),
                                radius + world->balls.items[pair.b].radius);
    }
    return separation_from_fixture(world, vec2_sub(a, b), radius, pair.b);
}

/* Which of two edges or walls a ball meets where they lie in one plane. A wall covers an edge. Of two walls
 * it is the one with a material, or else the shorter, as a mat lies on a table. */
bool lies_on_top(const carom_world *world, part one, part other);

/* A fixed thing, as a ball sees it. */
typedef struct {
    part which;
    separation apart;
} sighting;

/* Whether a fixed thing is out of a ball's reach since it lies behind a face, or no more than `flush` metres
 * in front of it. Of two faces in one plane, the one that lies on top counts. Of two that curve apart, the
 * one that curves towards the ball does. */
bool face_hides(const carom_world *world, sighting face, sighting other, double radius, double flush);

/* Where a ball's centre is, as the wall sees it: in a wrapped box, at its nearest image. */
carom_vec2 centre_beside_wall(const carom_settings *settings, const carom_wall_def *wall, carom_vec2 centre,
                              double radius);

/* Whether a wall, an arc or a rod laps a wrapped box so often that a ball of this radius may miss some of it.
 */
bool outreaches_its_box(const carom_world *world, double radius);

/* Whether two balls that touch along this normal are about to touch round a wrapped box as well. Only one
 * contact between them can be followed. */
bool may_touch_twice(const carom_world *world, part_pair pair, carom_vec2 normal);

#endif

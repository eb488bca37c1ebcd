/* When a parabola meets a disc, a line, an edge, a wall or an arc. */
#ifndef CAROM_TIME_OF_IMPACT_H
#define CAROM_TIME_OF_IMPACT_H

#include "separation.h"
#include "tolerances.h"

/* Each gives the seconds after the path's own time, up to `limit`, or NEVER. What overlaps already is taken
 * to touch at its present distance, so it may part but cannot sink further. */

double time_to_disc_curving(const path *relative, double distance, double limit, tolerances tolerance);

/* When the path comes within `distance` of the origin. */
static inline double time_to_disc(const path *relative, double distance, double limit, tolerances tolerance)
{
    if (relative->acceleration.x != 0.0 || relative->acceleration.y != 0.0) {
        return time_to_disc_curving(relative, distance, limit, tolerance);
    }
    const carom_vec2 d = relative->position;
    const carom_vec2 v = relative->velocity;
    const double room = greater(vec2_dot(d, d) - distance * distance, 0.0);
    const double closing = -vec2_dot(d, v);
    const double discriminant = closing * closing - vec2_dot(v, v) * room;
    if (!(closing > tolerance.speed * distance) ||
        discriminant <= 2.0 * distance * tolerance.graze * vec2_dot(v, v)) {
        return NEVER;
    }
    const double time = room / (closing + sqrt(discriminant)); /* the form that does not cancel */
    return time <= limit ? time : NEVER;
}
/* When a gap that changes at `speed` and `acceleration` closes. */
double time_to_line(double gap, double speed, double acceleration, double limit, tolerances tolerance);
/* When a ball meets a face or an end of a wall. */
double time_to_wall(const path *ball, double radius, const carom_vec2 ends[2], double limit,
                    tolerances tolerance);

typedef enum {
    ARC_FIRST_END,
    ARC_SECOND_END,
    ARC_FACES
} arc_feature;

/* When a ball meets that feature of an arc. */
double time_to_arc(const path *ball, double radius, const carom_arc_def *arc, arc_feature feature,
                   double limit, tolerances tolerance);

/* The point of a wall that is nearest to `point`. */
carom_vec2 nearest_on_wall(const carom_vec2 ends[2], carom_vec2 point);

/* Two balls' paths as one, from the later of their times. */
typedef struct {
    path relative;
    tolerances tolerance;
} encounter;

/* For two paths with the same time. */
ALWAYS_INLINE encounter encounter_at_once(const path *a, const path *b, double size)
{
    return (encounter){{a->time, vec2_sub(a->position, b->position), vec2_sub(a->velocity, b->velocity),
                        vec2_sub(a->acceleration, b->acceleration)},
                       tolerances_between(a, b, size)};
}

ALWAYS_INLINE encounter encounter_of(path a, path b, double size)
{
    const double time = greater(a.time, b.time);
    a = path_at(&a, time);
    b = path_at(&b, time);
    return encounter_at_once(&a, &b, size);
}

ALWAYS_INLINE encounter encounter_with_fixture(path a, double radius)
{
    return (encounter){a, tolerances_between(&a, &(path){0}, radius)};
}

ALWAYS_INLINE double time_to_edge(const carom_settings *settings, const encounter *coming, double radius,
                                  uint32_t side, double limit)
{
    const separation apart = separation_from_edge(settings, coming->relative.position, radius, side);
    return time_to_line(apart.gap, -vec2_dot(apart.normal, coming->relative.velocity),
                        -vec2_dot(apart.normal, coming->relative.acceleration), limit, coming->tolerance);
}

#endif

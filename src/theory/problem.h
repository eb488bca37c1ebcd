/* A textbook's problem in momentum: some values are given, and the rest are to be found. Units are SI, and
 * angles are in degrees anticlockwise from x. */
#ifndef CAROM_PROBLEM_H
#define CAROM_PROBLEM_H

#include "force_curve.h"

#define USUAL_GRAVITY 9.81 /* m/s^2 */

typedef enum {
    PROBLEM_BOUNCE,    /* two smooth bodies; in a line, body 1 is on the left */
    PROBLEM_STICK,     /* they move on as one */
    PROBLEM_EXPLOSION, /* the pieces start as one, at VALUE_U1 */
    PROBLEM_WALL,
    PROBLEM_DROP, /* onto a floor, in a line whose positive way is up */
    PROBLEM_PUSH, /* one body gets an impulse */
    PROBLEM_KINDS
} problem_kind;

typedef enum {
    PART_X, /* in a line, the whole velocity */
    PART_Y,
    PART_SPEED,
    PART_DIRECTION,
    VELOCITY_PARTS
} velocity_part;

/* A velocity is followed by its other parts. Where values disagree, the earlier are believed. */
typedef enum {
    VALUE_M1,
    VALUE_M2,
    VALUE_M3,
    VALUE_TOTAL_MASS,
    VALUE_GRAVITY, /* never found: it is USUAL_GRAVITY unless it is given */
    VALUE_DROP,    /* the height fallen from rest */
    VALUE_U1,
    VALUE_U2 = VALUE_U1 + VELOCITY_PARTS,
    VALUE_ANGLE = VALUE_U2 + VELOCITY_PARTS, /* from body 1 to body 2, or straight at the wall */
    VALUE_E,
    VALUE_V1,
    VALUE_V2 = VALUE_V1 + VELOCITY_PARTS,
    VALUE_V3 = VALUE_V2 + VELOCITY_PARTS,
    VALUE_RISE =
        VALUE_V3 + VELOCITY_PARTS, /* the height that a ball rebounds to, or a stuck pair swings to */
    VALUE_PARTING,                 /* the speed of one of two pieces, as the other sees it */
    VALUE_SHARE_LOST,              /* of the kinetic energy */
    VALUE_ENERGY_LOST,
    VALUE_IMPULSE, /* its size */
    VALUE_TIME,    /* these four are in the order of contact_measure */
    VALUE_SQUASH,  /* or how far the force acts, if nothing is squashed */
    VALUE_FORCE,
    VALUE_STIFFNESS,
    VALUES
} value_id;

typedef uint64_t value_set;
#define VALUE_BIT(id) (UINT64_C(1) << (id))
#define VELOCITY_BITS(id) (UINT64_C(15) << (id))
#define CONTACT_BITS (UINT64_C(15) << VALUE_TIME)

static inline bool value_in(value_set set, size_t id)
{
    return (set >> id & 1) != 0;
}

/* What is not known is NaN. */
typedef struct {
    double of[VALUES];
} problem_values;

typedef struct {
    problem_kind kind;
    bool in_plane;
    bool three_pieces; /* of an explosion */
    bool through;      /* in a line, body 1 passes through body 2 where it would have bounced */
    force_shape shape;
    problem_values given;
} momentum_problem;

/* With nothing given. */
momentum_problem problem_blank(problem_kind kind, bool in_plane);
/* How many move. */
size_t problem_bodies(const momentum_problem *problem);
/* Whether it has an e, and so a line of centres and a choice of shapes for its force. */
bool problem_bounces(const momentum_problem *problem);
force_shape problem_shape(const momentum_problem *problem);
double problem_gravity(const momentum_problem *problem);
/* The values that this kind of problem has. Any other is ignored. */
value_set problem_uses(const momentum_problem *problem);
value_set problem_given(const momentum_problem *problem);
/* The same with only some of its values given. */
momentum_problem problem_keeping(const momentum_problem *problem, value_set kept);
/* The line of centres, if it is given or the problem is in a line, and otherwise NaN. */
carom_vec2 problem_normal(const momentum_problem *problem);

/* Which values hold a body's velocity. Bodies count from 0. */
value_id problem_before(const momentum_problem *problem, size_t body);
value_id problem_after(size_t body);
/* The velocity that a value is a part of, or VALUES. */
value_id value_velocity(size_t id);
/* From x and y, or else from the speed and the direction. What those leave open is NaN. */
carom_vec2 values_velocity(const momentum_problem *problem, const problem_values *values, size_t velocity);
/* How far a value is from that in `values`, as a share of its size, or in radians. */
double values_gap(const problem_values *values, size_t id, double other);

#endif

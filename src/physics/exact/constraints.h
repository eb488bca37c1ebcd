/* Contacts and rods: their lists, their geometry, and when a contact lasts. */
#ifndef CAROM_CONSTRAINTS_H
#define CAROM_CONSTRAINTS_H

#include "contact_state.h"
#include "step_context.h"

/* For a ball's constraints: `for (constraint *l = ball->constraints; l; l = constraint_next(l, ball))`. */
static inline constraint *constraint_next(const constraint *current, const rigid_body *ball)
{
    return current->next[current->ends[1] == ball];
}

static inline bool constraint_is_rod(const constraint *which)
{
    return part_kind(which->pair.b) == CAROM_PART_ROD;
}

/* To an edge, a wall, a peg or a pivot. */
static inline bool constraint_is_to_ground(const step_context *step, const constraint *which)
{
    return which->ends[0]->body == &step->ground || which->ends[1]->body == &step->ground;
}

constraint *constraint_find(const step_context *step, part_pair pair);
constraint *constraint_make(step_context *step, part_pair pair);
void constraint_drop(step_context *step, constraint *which);
/* Measures a constraint whose ends are up to date. */
void constraint_measure(const step_context *step, constraint *which);
/* The same, but a ball that was on an arc's face is still on that circle, though it has just passed the end.
 */
void constraint_measure_on_face(const step_context *step, constraint *which);
/* How fast its ends part, by their paths. */
double constraint_speed(const constraint *which);
/* How hard its own speed presses a ball onto the inside of an arc, in m/s^2; or 0 for any other constraint.
 */
double constraint_swing(const step_context *step, const constraint *which);
/* The most, in m/s^2, that gravity, the hand and turning can press its ends together. */
double constraint_press(const step_context *step, const constraint *which);
void constrain_rods(step_context *step);

/* How a pair stands now. It gives its balls no bodies. */
contact_state contact_state_of(const step_context *step, part_pair pair);

/* A rebound slower than this, in m/s, would be over within about a step. */
static inline double capture_speed(const step_context *step, double press, double e)
{
    return press * step->capture_time * greater(1.0 - e, 1.0 / 128.0);
}

/* The fastest that a pair can part and still count as in lasting contact, in m/s. */
static inline double slowest_rebound(const step_context *step, part_pair pair)
{
    return capture_speed(step, step->press,
                         restitution_at(surface_between(step->world, pair).restitution, 0.0));
}

/* A pair that touches and hardly moves. One that approaches, however slowly, is left to bounce. */
ALWAYS_INLINE bool is_resting(const step_context *step, part_pair pair, const contact_state *near)
{
    return step->press > 0.0 && is_touching(near, CONTACT_SLOP) &&
           near->speed >= -1e-9 * step->press * step->capture_time - near->tolerance.speed &&
           near->speed <= slowest_rebound(step, pair);
}

#endif

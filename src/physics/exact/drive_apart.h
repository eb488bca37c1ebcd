/* Pushing two things apart with a given energy, against whatever holds them. */
#ifndef CAROM_DRIVE_APART_H
#define CAROM_DRIVE_APART_H

#include "step_context.h"

/* Gives the group this energy, in J, by an impulse along one of its constraints. Its other constraints
 * answer. False, with no effect, if they let nothing move. */
bool drive_apart(step_context *step, const group *set, constraint *between, double energy);
/* The same by the impulse that gives the ball on one `side` of the constraint this much more speed along it,
 * in m/s. Returns the energy that this adds, which is none if that ball cannot move. */
double drive_apart_at_speed(step_context *step, const group *set, constraint *between, int side,
                            double speed);
/* Drops the contacts with balls that such a push would carry along, unless their weight presses on the
 * contact. Those balls are no support, and are hit afterwards. */
void drop_carried_contacts(step_context *step, const group *set, constraint *between);
/* The last resort for elastic impacts that do not end. What is trapped acts as a spring: it stops all that
 * presses on it, and gives the energy back at one constraint. False if nothing can move, so that it stays as
 * heat.
 */
bool spring_back(step_context *step, const group *set, constraint *where);

#endif

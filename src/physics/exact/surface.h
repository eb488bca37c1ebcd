/* Friction with the track, or with a table that is seen from above.
 *
 * It is a steady force on each body, found in the solver together with its island's contacts. A parabola is
 * cut short where the body stops, so a skid is exact. */
#ifndef CAROM_SURFACE_H
#define CAROM_SURFACE_H

#include "step_context.h"

/* Gives every exact ball that moves a body, to be launched. */
void surface_take_in_balls(step_context *step);
/* Whether the surface acts on any of the island's bodies. */
bool surface_acts_on(const step_context *step, const group *island);
/* Puts to rest the bodies that have stopped. Returns the seconds until the next stops, or `span` if that is
 * less. */
double surface_span(step_context *step, const group *island, double span);
/* Adds the drag's rows to a solver that holds the island's mean velocities over the span. */
void surface_add_rows(step_context *step, const group *island, double span);
/* Gives the bodies the drag that the rows from `first` on have found. */
void surface_keep_drag(step_context *step, const group *island, size_t first, double span);

#endif

/* Steady forces on balls beside gravity, contacts and the hand: pushes, springs and the drag of a surface. */
#ifndef CAROM_APPLIED_H
#define CAROM_APPLIED_H

#include "step_context.h"

/* A body's own, which start as none. */
applied_forces *applied_to(step_context *step, rigid_body *body);
/* Gives a cluster the sums of the pushes and spring forces on its balls, with their torques as they will be
 * half way through `span` seconds. Any body loses its drag. */
void applied_sum(step_context *step, rigid_body *body, double span);
/* Puts every body that such forces act on, at the start of a stage, on the parabola that they give it. */
void applied_launch(step_context *step);

/* Applies the pushes that act at this many seconds after the world's time. */
void pushes_apply(step_context *step, double elapsed);

#endif

/* The forces of springs and bumpers.
 *
 * Through a stage each spring has one steady force, so every path stays a parabola. It is the force, along
 * the spring's mean direction, whose work equals the energy that the spring loses. That is the
 * energy-momentum method, which keeps energy, momentum and angular momentum. The force depends on where the
 * balls end up, so a stage in which they meet anything is worked out again with a better one. */
#ifndef CAROM_SPRING_FORCES_H
#define CAROM_SPRING_FORCES_H

#include "step_context.h"

/* The seconds that the next stage should take, of those that are `left`. */
double springs_plan_stage(step_context *step, double left);
/* As a stage begins. At its `first` try, the forces are fitted to free flight. */
void springs_apply(step_context *step, bool first);
/* Once the stage is worked out: whether it ran into a bumper that it is too long for. */
bool springs_overrun(const step_context *step);
/* Fits the forces to the balls' paths. True if they fitted already. */
bool springs_fit(step_context *step);

#endif

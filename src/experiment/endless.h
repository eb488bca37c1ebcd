/* Quick proofs that a run will never reach its end. */
#ifndef CAROM_ENDLESS_H
#define CAROM_ENDLESS_H

#include <carom/world.h>

/* Whether a burst, a push, or a wall or piston that moves, has yet to finish. */
bool endless_has_plans(const carom_world *world);
/* The balls that are not pegs. */
size_t endless_free_balls(const carom_world *world);
/* Whether the balls fly freely, and clear of each other, for ever. */
bool endless_flight(const carom_world *world);
/* Whether nothing can take energy from the balls. */
bool endless_motion(const carom_world *world);

#endif

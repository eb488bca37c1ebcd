/* A fast path for a stage in which balls only fly and bounce two at a time. It gives the same bits as the
 * general step, which takes over if anything else turns up.
 *
 * A large box is cut into tiles, which stay in the cache and can go to threads. Each tile is worked out on
 * its own, with a halo of its neighbours' balls. Errors enter a halo from its outer rim, and seldom get far
 * in one stage. A tile's band is those balls of its halo that could touch one of its own. If all tiles got
 * the same for their bands as the owners did, then together they have the one true answer.
 */
#ifndef CAROM_GAS_H
#define CAROM_GAS_H

#include "step_context.h"

/* Whether the next stage is worth trying this way. */
bool gas_can_step(carom_world *world);
/* Takes the world through the stage and returns true, or leaves it as it was. */
bool gas_step(step_context *step);
void gas_destroy(struct gas *whole);

#endif

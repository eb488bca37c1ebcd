/* A fast path for stages in which balls only fly and bounce two at a time, among things that stand still. It
 * gives the same bits as the general step, which takes over if anything else turns up.
 *
 * A large box is cut into tiles, which stay in the cache and can go to threads. Each tile is worked out on
 * its own, with a halo of its neighbours' balls. Errors enter a halo from its outer rim, and seldom get far.
 * A tile's band is those balls of its halo that could touch one of its own. If all tiles got
 * the same for their bands as the owners did, then together they have the one true answer.
 *
 * In a slow gas, each tile is taken through several stages at once, with one neighbour list. That is a
 * *forecast*. Each of its stages then has only to be written to the world, and if anything disturbs the world
 * the rest are thrown away.
 */
#ifndef CAROM_GAS_H
#define CAROM_GAS_H

#include "step_context.h"

/* Whether the next stage is worth trying this way. */
bool gas_can_step(carom_world *world);
/* Takes the world through the stage and returns true, or leaves it as it was. */
bool gas_step(step_context *step);
/* Throws the forecast away, as a stage is to be taken another way. These two accept NULL. */
void gas_forget(struct gas *whole);
void gas_destroy(struct gas *whole);

#endif

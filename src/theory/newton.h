/* Newton's method, which restores the digits that elimination costs, and searches for the roots that it
 * misses. */
#ifndef CAROM_NEWTON_H
#define CAROM_NEWTON_H

#include "equations.h"

/* Moves the point to a root, and says how many of the equations are independent there. False if it finds
 * none. */
bool newton_settle(const equations *system, double point[MOST_UNKNOWNS + 1], size_t *rank);

#endif

/* Equations of the second degree that have no factors, brought to one polynomial in one unknown. */
#ifndef CAROM_ELIMINATION_H
#define CAROM_ELIMINATION_H

#include "equations.h"

typedef void point_taker(void *context, double point[MOST_UNKNOWNS + 1]);

/* Offers the point that belongs to each real root of the polynomial. Elimination brings in false roots and
 * costs digits, so each needs checking. It offers none if the equations are too few, or the polynomials grow
 * too long. False if memory ran out. */
bool elimination_solve(const equations *system, point_taker *take, void *context);

#endif

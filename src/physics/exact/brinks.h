/* When a ball that runs along a face leaves it. From there the contact curves round the end, or passes to the
 * next wall or arc. */
#ifndef CAROM_BRINKS_H
#define CAROM_BRINKS_H

#include "step_context.h"

/* Seconds until any of the island's balls is just past an end of its wall, or else `span`. */
double time_to_wall_brink(const step_context *step, const group *island, double span);
/* The same for arcs. */
double time_to_arc_brink(const step_context *step, const group *island, double span);

#endif

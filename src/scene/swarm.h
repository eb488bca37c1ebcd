/* A scene's `swarm`: many balls from a few numbers. */
#ifndef CAROM_SWARM_H
#define CAROM_SWARM_H

#include "format.h"
#include "placement.h"

/* Starts as zeros. It holds memory while it is under way. */
typedef struct {
    carom_ball_def *balls;
    double radius; /* m, of the larger kind */
    random_source random;
    placement_search search;
} swarm_placer;

/* A slice of adding them after the scene's other balls. The same seed gives the same bits on every platform.
 */
placement_outcome swarm_add_slice(swarm_placer *placer, carom_scene *scene, const swarm_record *swarm,
                                  carom_error *error);
/* Frees what it holds, if it is under way. */
void swarm_cancel(swarm_placer *placer);

#endif

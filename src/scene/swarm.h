/* A scene's `swarm`: many balls from a few numbers. */
#ifndef CAROM_SWARM_H
#define CAROM_SWARM_H

#include "format.h"
#include "spots.h"

/* Starts as zeros. It holds memory while it is under way. */
typedef struct {
    carom_ball_def *balls;
    double radius; /* m, of the larger kind */
    random_source random;
    spots_search search;
} swarm_placer;

/* A share of adding them after the scene's other balls. The same seed gives the same bits on every platform.
 */
spots_outcome swarm_add_share(swarm_placer *placer, carom_scene *scene, const swarm_record *swarm,
                              carom_error *error);

#endif

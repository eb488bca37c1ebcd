/* A scene's `swarm`: many balls from a few numbers. */
#ifndef CAROM_SWARM_H
#define CAROM_SWARM_H

#include "format.h"

/* Adds them after the scene's other balls. The same seed gives the same bits on every platform. */
bool swarm_add(carom_scene *scene, const swarm_record *swarm, carom_error *error);

#endif

/* What a new thing's numbers are worked out from, so that they give away nothing that a lesson hides. */
#ifndef CAROM_STAND_IN_H
#define CAROM_STAND_IN_H

#include <carom/scene.h>

/* Whether the lesson hides or asks for the mass of any ball. */
bool stand_in_is_needed(const carom_scene *scene);
/* `mass` itself, unless one is needed. Then it is the first ball's, or 1 kg if that is hidden. */
double stand_in_mass(const carom_scene *scene, double mass);

#endif

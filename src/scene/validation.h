/* What a world can hold, but a person is unlikely to have meant. */
#ifndef CAROM_VALIDATION_H
#define CAROM_VALIDATION_H

#include "scene_state.h"

/* Refuses deep overlaps, and speeds and times beyond the format's limits. A run can reach all of these, and
 * is then saved as `lenient`. */
bool validation_check(carom_world *world, carom_error *error);

/* Sets the scene's warning if a pair names a material that nothing is made of. */
void validation_warn(carom_scene *scene, const char *source);

#endif

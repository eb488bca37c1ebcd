/* What a world can hold, but a person is unlikely to have meant. */
#ifndef CAROM_SLIPS_H
#define CAROM_SLIPS_H

#include "words.h"

/* Refuses deep overlaps, and speeds and times beyond the format's limits. A run can reach all of these, and
 * is then saved as `lenient`. */
bool slips_check(carom_world *world, carom_error *error);

/* Sets the scene's warning if a pair names a material that nothing is made of. */
void slips_warn(carom_scene *scene, const char *source);

#endif

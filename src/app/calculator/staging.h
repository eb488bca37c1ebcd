/* A calculator's collision as a scene for the sandbox. */
#ifndef CAROM_STAGING_H
#define CAROM_STAGING_H

#include <carom/collide.h>
#include <carom/scene.h>

#define STAGING_MEETING 1.0 /* s after the start */

/* The balls meet at STAGING_MEETING with nothing else to touch. An e above 1 becomes a burst that releases
 * the same energy. `normal` must be a unit vector. NULL, with the reason, if the sandbox cannot hold it. */
carom_scene *staging_scene(const carom_collision *collision, bool in_line, carom_error *error);

#endif

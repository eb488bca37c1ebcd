/* A world as bytes, for another running copy of this very build. It is no file format: nothing in it is
 * checked. This is all that the other folders see of physics, beyond its public header. */
#ifndef CAROM_SERIALISE_H
#define CAROM_SERIALISE_H

#include <carom/world.h>

size_t world_serialised_size(const carom_world *world);
void world_serialise(const carom_world *world, char *bytes);
/* Makes the world like a copy of the one that was packed. On failure it is unchanged. */
bool world_deserialise(carom_world *world, const char *bytes, carom_error *error);

#endif

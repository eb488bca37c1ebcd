/* A world as bytes, for another running copy of this very build. It is no file format: nothing in it is
 * checked. This is all that the other folders see of physics, beyond its public header. */
#ifndef CAROM_PARCEL_H
#define CAROM_PARCEL_H

#include <carom/world.h>

size_t parcel_size(const carom_world *world);
void parcel_pack(const carom_world *world, char *bytes);
/* Makes the world like a copy of the one that was packed. On failure it is unchanged. */
bool parcel_unpack(carom_world *world, const char *bytes, carom_error *error);

#endif

#include "serialise.h"
#include "world_state.h"

#include <string.h>

size_t world_serialised_size(const carom_world *world)
{
    size_t size = sizeof *world;
#define WITH_LIST(list) size += world->list.count * sizeof *world->list.items;
    EACH_LIST
#undef WITH_LIST
    return size;
}

static char *add_bytes(char *end, const void *bytes, size_t size)
{
    return size > 0 ? (char *)memcpy(end, bytes, size) + size : end;
}

void world_serialise(const carom_world *world, char *bytes)
{
    char *end = add_bytes(bytes, world, sizeof *world);
#define WITH_LIST(list) \
    end = add_bytes(end, world->list.items, world->list.count * sizeof *world->list.items);
    EACH_LIST
#undef WITH_LIST
        (void)
    end;
}

/* The items need not be aligned, as they are only copied. */
static const char *point_at(void *items_address, const char *bytes, size_t size)
{
    memcpy(items_address, &bytes, sizeof bytes);
    return bytes + size;
}

bool world_deserialise(carom_world *world, const char *bytes, carom_error *error)
{
    carom_world packed;
    memcpy(&packed, bytes, sizeof packed);
    packed.avx2 = world->avx2;
    const char *next = bytes + sizeof packed;
#define WITH_LIST(list) \
    next = point_at(&packed.list.items, next, packed.list.count * sizeof *packed.list.items);
    EACH_LIST
#undef WITH_LIST
        (void)
    next;
    carom_world *copy = carom_world_copy(&packed, error);
    if (!copy) {
        return false;
    }
    const carom_world old = *world;
    *world = *copy;
    *copy = old;
    carom_world_destroy(copy);
    return true;
}

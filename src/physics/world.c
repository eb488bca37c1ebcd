/* Making, copying and destroying a world. */
#include "census.h"
#include "checks.h"
#include "fail.h"
#include "stage.h"
#include "stored_contacts.h"

#include <stdlib.h>
#include <string.h>

carom_world *carom_world_create(const carom_settings *settings, carom_error *error)
{
    const carom_settings defaults = carom_settings_default();
    settings = settings ? settings : &defaults;
    if (!check_settings(settings, error)) {
        return NULL;
    }
    carom_world *world = calloc(1, sizeof *world);
    if (!world) {
        fail_write(error, OUT_OF_MEMORY);
        return NULL;
    }
    world->settings = *settings;
    world->avx2 = CAN_RUN_AVX2;
    world_edited(world);
    return world;
}

/* Gives a list that was copied with its struct a block of its own. On failure it is left with none. */
static bool own_items(void *items_address, size_t *capacity, size_t count, size_t item_size)
{
    const void *shared = NULL;
    memcpy(&shared, items_address, sizeof shared);
    void *items = count > 0 ? malloc(count * item_size) : NULL;
    if (items) {
        memcpy(items, shared, count * item_size);
    }
    memcpy(items_address, &items, sizeof items);
    *capacity = count;
    return items || count == 0;
}

carom_world *carom_world_copy(const carom_world *world, carom_error *error)
{
    carom_world *copy = malloc(sizeof *copy);
    bool whole = copy != NULL;
    if (copy) {
        *copy = *world;
        copy->context = NULL;
        copy->threads = (carom_threads){0};
        copy->lookout = (carom_lookout){0};
        copy->room_balls = SIZE_MAX;
        copy->hash_reuses = 0;
#define WITH_LIST(list) \
    whole &= own_items(&copy->list.items, &copy->list.capacity, copy->list.count, sizeof *copy->list.items);
        EACH_LIST
#undef WITH_LIST
        whole = whole && world_reserve_contacts(copy, carom_world_contact_count(copy));
    }
    if (!whole) {
        carom_world_destroy(copy);
        fail_write(error, OUT_OF_MEMORY);
        return NULL;
    }
    return copy;
}

void carom_world_destroy(carom_world *world)
{
    if (world) {
#define WITH_LIST(list) free(world->list.items);
        EACH_LIST
#undef WITH_LIST
        context_destroy(world->context);
        free(world);
    }
}

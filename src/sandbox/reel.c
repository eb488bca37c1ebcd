#include "reel.h"

#include <stdlib.h>
#include <string.h>

uint64_t reel_place(const reel *list, size_t index)
{
    uint64_t place = 0;
    memcpy(&place, reel_at(list, index), sizeof place);
    return place;
}

size_t reel_count_to(const reel *list, uint64_t place)
{
    size_t low = 0;
    size_t high = list->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (reel_place(list, middle) <= place) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t reel_bytes(const reel *list)
{
    return list->capacity * list->item_size;
}

bool reel_reserve(reel *list, size_t count)
{
    if (count <= list->capacity) {
        return true;
    }
    const size_t grown = list->capacity + list->capacity / 4 + 4;
    const size_t capacity = grown > count ? grown : count;
    unsigned char *items = realloc(list->items, capacity * list->item_size);
    if (items != NULL) {
        list->items = items;
        list->capacity = capacity;
    }
    return items != NULL;
}

void *reel_insert(reel *list, size_t index)
{
    if (!reel_reserve(list, list->count + 1)) {
        return NULL;
    }
    memmove(reel_at(list, index + 1), reel_at(list, index), (list->count++ - index) * list->item_size);
    return reel_at(list, index);
}

void reel_remove(reel *list, size_t first, size_t count)
{
    if (count > 0) {
        list->count -= count;
        memmove(reel_at(list, first), reel_at(list, first + count), (list->count - first) * list->item_size);
    }
}

void reel_append(reel *list, const reel *from, size_t first)
{
    if (first < from->count) {
        memcpy(reel_at(list, list->count), reel_at(from, first), (from->count - first) * list->item_size);
        list->count += from->count - first;
    }
}

void reel_free(reel *list)
{
    free(list->items);
    *list = (reel){.item_size = list->item_size};
}

#include "event_log.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

uint64_t event_log_sequence(const event_log *list, size_t index)
{
    uint64_t sequence = 0;
    memcpy(&sequence, event_log_at(list, index), sizeof sequence);
    return sequence;
}

size_t event_log_count_to(const event_log *list, uint64_t sequence)
{
    size_t low = 0;
    size_t high = list->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (event_log_sequence(list, middle) <= sequence) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t event_log_bytes(const event_log *list)
{
    return list->capacity * list->item_size;
}

bool event_log_reserve(event_log *list, size_t count)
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

void *event_log_insert(event_log *list, size_t index)
{
    assert(index <= list->count);
    if (!event_log_reserve(list, list->count + 1)) {
        return NULL;
    }
    memmove(event_log_at(list, index + 1), event_log_at(list, index),
            (list->count++ - index) * list->item_size);
    return event_log_at(list, index);
}

void event_log_remove(event_log *list, size_t first, size_t count)
{
    assert(first + count <= list->count);
    if (count > 0) {
        list->count -= count;
        memmove(event_log_at(list, first), event_log_at(list, first + count),
                (list->count - first) * list->item_size);
    }
}

void event_log_append(event_log *list, const event_log *from, size_t first)
{
    if (first < from->count) {
        assert(list->count + from->count - first <= list->capacity);
        memcpy(event_log_at(list, list->count), event_log_at(from, first),
               (from->count - first) * list->item_size);
        list->count += from->count - first;
    }
}

void event_log_free(event_log *list)
{
    free(list->items);
    *list = (event_log){.item_size = list->item_size};
}

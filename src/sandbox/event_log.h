/* A growing list of things that happened, in order. Each item begins with its sequence number in the history,
 * a uint64_t. */
#ifndef CAROM_EVENT_LOG_H
#define CAROM_EVENT_LOG_H

#include <carom/base.h>

/* Starts as zeros but for `item_size`. */
typedef struct {
    size_t item_size;
    size_t count;
    size_t capacity;
    unsigned char *items;
} event_log;

static inline void *event_log_at(const event_log *list, size_t index)
{
    return list->items + index * list->item_size;
}

uint64_t event_log_sequence(const event_log *list, size_t index);
/* How many items lie at or before `sequence`. */
size_t event_log_count_to(const event_log *list, uint64_t sequence);
size_t event_log_bytes(const event_log *list);

/* False for want of memory. */
bool event_log_reserve(event_log *list, size_t count);
/* Room for a new item at `index`, or NULL for want of memory. */
void *event_log_insert(event_log *list, size_t index);
void event_log_remove(event_log *list, size_t first, size_t count);
/* Adds the items of `from`, starting with `first`. There must be room. */
void event_log_append(event_log *list, const event_log *from, size_t first);
void event_log_free(event_log *list);

#endif

/* A growing list of things that happened, in order. Each item begins with its place in the history, a
 * uint64_t. */
#ifndef CAROM_REEL_H
#define CAROM_REEL_H

#include <carom/base.h>

/* Starts as zeros but for `item_size`. */
typedef struct {
    size_t item_size;
    size_t count;
    size_t capacity;
    unsigned char *items;
} reel;

static inline void *reel_at(const reel *list, size_t index)
{
    return list->items + index * list->item_size;
}

uint64_t reel_place(const reel *list, size_t index);
/* How many items lie at or before `place`. */
size_t reel_count_to(const reel *list, uint64_t place);
size_t reel_bytes(const reel *list);

/* False for want of memory. */
bool reel_reserve(reel *list, size_t count);
/* Room for a new item at `index`, or NULL for want of memory. */
void *reel_insert(reel *list, size_t index);
void reel_remove(reel *list, size_t first, size_t count);
/* Adds the items of `from`, starting with `first`. There must be room. */
void reel_append(reel *list, const reel *from, size_t first);
void reel_free(reel *list);

#endif

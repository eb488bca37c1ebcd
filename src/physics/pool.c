#include "pool.h"

#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_BYTES = 32768,
    SMALLEST_LIST = 16
};

bool list_grow(void *items_address, size_t *capacity, size_t wanted, size_t item_size)
{
    size_t larger = *capacity + *capacity / 2 + SMALLEST_LIST;
    larger = larger > wanted ? larger : wanted;
    if (larger > SIZE_MAX / item_size) {
        return false;
    }
    void *items = NULL;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, larger * item_size);
    if (!items) {
        return false;
    }
    memcpy(items_address, &items, sizeof items);
    *capacity = larger;
    return true;
}

void list_close_gap(void *items, size_t *count, size_t first, size_t removed, size_t item_size)
{
    if (removed > 0) {
        char *gap = (char *)items + first * item_size;
        *count -= removed;
        memmove(gap, gap + removed * item_size, (*count - first) * item_size);
    }
}

void sort_items(void *items, size_t count, size_t item_size, int (*compare)(const void *, const void *))
{
    if (count > 1) {
        qsort(items, count, item_size, compare);
    }
}

bool pool_try(pool *memory, void (*work)(void *), void *context)
{
    if (setjmp(memory->escape) != 0) {
        return false;
    }
    work(context);
    return true;
}

_Noreturn void pool_give_up(pool *memory)
{
    longjmp(memory->escape, 1);
}

void pool_grow(pool *memory, void *items_address, size_t *capacity, size_t wanted, size_t item_size)
{
    const bool is_new = *capacity == 0;
    if (!list_reserve(&memory->lists, memory->lists.count + 1) ||
        !list_grow(items_address, capacity, wanted, item_size)) {
        pool_give_up(memory);
    }
    if (is_new) {
        memory->lists.items[memory->lists.count++] = items_address;
    }
}

void pool_next_block(pool *memory)
{
    if (memory->blocks_used == memory->blocks.count) {
        char *block = list_reserve(&memory->blocks, memory->blocks.count + 1) ? malloc(BLOCK_BYTES) : NULL;
        if (!block) {
            pool_give_up(memory);
        }
        memory->blocks.items[memory->blocks.count++] = block;
    }
    memory->unused = memory->blocks.items[memory->blocks_used++];
    memory->bytes_left = BLOCK_BYTES;
}

void pool_rewind(pool *memory)
{
    memory->blocks_used = 0;
    memory->bytes_left = 0;
}

void pool_free(pool *memory)
{
    for (size_t i = 0; i < memory->lists.count; i++) {
        void *items = NULL;
        memcpy(&items, memory->lists.items[i], sizeof items);
        free(items);
    }
    for (size_t i = 0; i < memory->blocks.count; i++) {
        free(memory->blocks.items[i]);
    }
    free(memory->lists.items);
    free(memory->blocks.items);
}

/* Growing lists, and the scratch memory of a step.
 *
 * A stage moves the balls only once it has all its answers, so it can give up at any point. When scratch
 * memory runs out or the step is called off, the pool jumps to `escape`, which spares the physics a check.
 */
#ifndef CAROM_POOL_H
#define CAROM_POOL_H

#include <carom/base.h>

#include <setjmp.h>

/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression): they take types and pointer lists */
#define LIST(type)       \
    struct {             \
        type *items;     \
        size_t count;    \
        size_t capacity; \
    }

/* For a list that its owner frees. False for want of memory. */
#define list_reserve(list, wanted)   \
    ((wanted) <= (list)->capacity || \
     list_grow(&(list)->items, &(list)->capacity, wanted, sizeof *(list)->items))
#define list_remove(list, first, removed) \
    list_close_gap((list)->items, &(list)->count, first, removed, sizeof *(list)->items)
#define list_sort(list, compare) sort_items((list)->items, (list)->count, sizeof *(list)->items, compare)

/* For a list that the pool frees. The list itself must stay where it is. Its items are never NULL afterwards,
 * since C allows no offset from that, not even 0. */
#define pool_reserve(memory, list, wanted)                                              \
    ((wanted) < (list)->capacity ? (void)0                                              \
                                 : pool_grow(memory, &(list)->items, &(list)->capacity, \
                                             (size_t)(wanted) + 1, sizeof *(list)->items))
/* NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression) */
#define pool_resize(memory, list, wanted) (pool_reserve(memory, list, wanted), (list)->count = (wanted))
/* The address of a new last item. */
#define pool_push(memory, list) \
    (pool_reserve(memory, list, (list)->count + 1), &(list)->items[(list)->count++])

bool list_grow(void *items_address, size_t *capacity, size_t wanted, size_t item_size);
void list_close_gap(void *items, size_t *count, size_t first, size_t removed, size_t item_size);
/* No two items may tie, as C libraries order ties differently. */
void sort_items(void *items, size_t count, size_t item_size, int (*compare)(const void *, const void *));

typedef struct {
    jmp_buf escape;
    LIST(void *) lists;  /* the address of each list's `items` */
    LIST(char *) blocks; /* for pool_take */
    size_t blocks_used;
    char *unused; /* in the last block used */
    size_t bytes_left;
    size_t unwatched; /* work done with it since the lookout was asked */
} pool;

void pool_grow(pool *memory, void *items_address, size_t *capacity, size_t wanted, size_t item_size);
void pool_next_block(pool *memory);

/* A small record that keeps its address until pool_rewind. It is not cleared. */
static inline void *pool_take(pool *memory, size_t size)
{
    size = (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    if (size > memory->bytes_left) {
        pool_next_block(memory);
    }
    memory->bytes_left -= size;
    memory->unused += size;
    return memory->unused - size;
}
void pool_rewind(pool *memory);
/* Runs work that uses the pool. False if it gave up. */
bool pool_try(pool *memory, void (*work)(void *), void *context);
_Noreturn void pool_give_up(pool *memory);
void pool_free(pool *memory);

#endif

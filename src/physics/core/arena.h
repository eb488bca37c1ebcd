/* The scratch memory of a step.
 *
 * A stage moves the balls only once it has all its answers, so it can give up at any point. When scratch
 * memory runs out or the step is called off, the arena jumps to `escape`, which spares the physics a check.
 */
#ifndef CAROM_ARENA_H
#define CAROM_ARENA_H

#include "list.h"

#include <setjmp.h>

/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression): they take types and pointer lists */
/* For a list that the arena frees. The list itself must stay where it is. Its items are never NULL
 * afterwards, since C allows no offset from that, not even 0. */
#define arena_reserve(memory, list, wanted)                                              \
    ((wanted) < (list)->capacity ? (void)0                                               \
                                 : arena_grow(memory, &(list)->items, &(list)->capacity, \
                                              (size_t)(wanted) + 1, sizeof *(list)->items))
/* NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression) */
#define arena_resize(memory, list, wanted) (arena_reserve(memory, list, wanted), (list)->count = (wanted))
/* The address of a new last item. */
#define arena_push(memory, list) \
    (arena_reserve(memory, list, (list)->count + 1), &(list)->items[(list)->count++])

typedef struct {
    jmp_buf escape;
    LIST(void *) lists;  /* the address of each list's `items` */
    LIST(char *) blocks; /* for arena_take */
    size_t blocks_used;
    char *unused; /* in the last block used */
    size_t bytes_left;
    size_t work_since_poll; /* work done with it since the lookout was asked */
} arena;

void arena_grow(arena *memory, void *items_address, size_t *capacity, size_t wanted, size_t item_size);
void arena_next_block(arena *memory);

/* A small record that keeps its address until arena_rewind. It is not cleared. */
static inline void *arena_take(arena *memory, size_t size)
{
    size = (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    if (size > memory->bytes_left) {
        arena_next_block(memory);
    }
    memory->bytes_left -= size;
    memory->unused += size;
    return memory->unused - size;
}

/* Asks for the memory of a record that will be taken a few from now. */
static inline void arena_fetch(const arena *memory, size_t size)
{
    if (memory->bytes_left > 4 * size) {
#pragma GCC unroll 8
        for (size_t bytes = 3 * size; bytes < 4 * size; bytes += 64) {
            __builtin_prefetch(memory->unused + bytes);
        }
    }
}

void arena_rewind(arena *memory);
/* Runs work that uses the arena. False if it gave up. */
bool arena_try(arena *memory, void (*work)(void *), void *context);
_Noreturn void arena_give_up(arena *memory);
void arena_free(arena *memory);

#endif

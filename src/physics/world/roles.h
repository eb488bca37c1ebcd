/* A ball's role says which regime moves it. */
#ifndef CAROM_ROLES_H
#define CAROM_ROLES_H

#include "chunks.h"

#include <stdint.h>
#include <string.h>

typedef enum {
    ROLE_EXACT,
    ROLE_PEG,
    ROLE_CROWD,
    ROLE_ASLEEP /* in a crowd that has come to rest */
} ball_role;

/* The first ball from `from` on that has this role, or `end`. */
static inline uint32_t next_with_role(const uint8_t *roles, uint32_t from, uint32_t end, ball_role role)
{
    if (from >= end || roles[from] == role) {
        return from;
    }
    const uint8_t *found = memchr(roles + from, (int)role, end - from);
    return found ? (uint32_t)(found - roles) : end;
}

/* The first ball from `from` on that is not exact, or `end`. */
static inline uint32_t end_of_exact(const uint8_t *roles, uint32_t from, uint32_t end)
{
    _Static_assert(ROLE_EXACT == 0, "a word of exact balls is 0");
    for (uint64_t word = 0; from + sizeof word <= end; from += (uint32_t)sizeof word) {
        memcpy(&word, roles + from, sizeof word);
        if (word != 0) {
            break;
        }
    }
    while (from < end && roles[from] == ROLE_EXACT) {
        from++;
    }
    return from;
}

/* Loops over roles go in blocks of this many, which compilers turn into vector code. */
#define ROLE_BLOCK 64

static inline size_t count_with_role(const uint8_t *roles, size_t count, ball_role role)
{
    size_t found = 0;
    size_t first = 0;
    for (; first + ROLE_BLOCK <= count; first += ROLE_BLOCK) {
        uint8_t in_block = 0;
        for (size_t i = 0; i < ROLE_BLOCK; i++) {
            in_block = (uint8_t)(in_block + (roles[first + i] == (uint8_t)role));
        }
        found += in_block;
    }
    for (; first < count; first++) {
        found += roles[first] == role;
    }
    return found;
}

/* A range of a world's balls, cut so that each chunk has its due of those with this role. */
index_range chunk_by_role(const uint8_t *roles, size_t count, ball_role role, size_t index, size_t chunks);

#endif

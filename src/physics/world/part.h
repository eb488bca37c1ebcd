/* The things that a ball can meet, and pairs of them. */
#ifndef CAROM_PART_H
#define CAROM_PART_H

#include "list.h"

#include <carom/world.h>

/* A carom_part in one word. A ball's is its index, and they sort as balls, edges, walls, rods, arcs. */
typedef uint32_t part;
#define PART_INDEX_BITS 28
#define NO_PART UINT32_MAX

static inline part part_of(carom_part_kind kind, size_t index)
{
    return (uint32_t)kind << PART_INDEX_BITS | (uint32_t)index;
}

static inline carom_part_kind part_kind(part which)
{
    return (carom_part_kind)(which >> PART_INDEX_BITS);
}

static inline uint32_t part_index(part which)
{
    return which & ((1U << PART_INDEX_BITS) - 1U);
}

static inline bool part_is_ball(part which)
{
    return part_kind(which) == CAROM_PART_BALL;
}

static inline carom_part part_for_caller(part which)
{
    return (carom_part){part_kind(which), part_index(which)};
}

/* After `removed` parts from `first` on have gone. False if it is one of them. */
static inline bool part_renumber(part *which, part first, size_t removed)
{
    if (part_kind(*which) != part_kind(first) || *which < first) {
        return true;
    }
    const bool stays = *which - first >= removed;
    *which -= (uint32_t)removed;
    return stays;
}

typedef LIST(part) part_list;
/* Puts them in order and drops repeats. */
void sort_parts(part_list *parts);

/* A ball and what it meets. Of two balls, `a` is the earlier. */
typedef struct {
    uint32_t a;
    part b;
} part_pair;

static inline part_pair pair_of(uint32_t ball, part other)
{
    return other < ball ? (part_pair){other, ball} : (part_pair){ball, other};
}

static inline uint64_t pair_rank(part_pair pair)
{
    return (uint64_t)pair.a << 32 | pair.b;
}

/* For list_sort, on items that begin with a pair. */
int pair_compare(const void *first, const void *second);

typedef LIST(part_pair) pair_list;

#endif

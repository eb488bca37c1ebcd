/* Sharing a search among threads. Each share has a scout, with scratch memory of its own. */
#ifndef CAROM_SCOUTS_H
#define CAROM_SCOUTS_H

#include "grid.h"

/* Work of middling size has two large parts, with small ones between them. Two threads start at opposite
 * ends, and so whichever has the quicker core takes more of the middle. */
#define TAPERED_PARTS 6
#define MOST_PARTS TAPERED_PARTS

/* Into how many parts to cut work on this many springs, or on things that cost about as much. */
static inline size_t parts_for(size_t springs)
{
    if (springs < 16384) {
        return springs < 4096 ? 1 : 2;
    }
    return springs < 65536 ? TAPERED_PARTS : 4;
}

/* Asking the hash about one ball costs as much as this many springs. */
#define COST_OF_A_LOOK 16

typedef struct {
    size_t first;
    size_t end;
} stretch;

static inline size_t start_of_share(size_t total, size_t index, size_t parts)
{
    static const uint8_t sixteenths[TAPERED_PARTS + 1] = {0, 6, 7, 8, 9, 10, 16};
    return (size_t)(parts == TAPERED_PARTS ? (uint64_t)total * sixteenths[index] / 16
                                           : (uint64_t)total * index / parts);
}

static inline stretch share_of(size_t total, size_t index, size_t parts)
{
    return (stretch){start_of_share(total, index, parts), start_of_share(total, index + 1, parts)};
}

/* A stretch of a world's balls, cut so that each share has its due of those with this role. */
stretch share_by_role(const uint8_t *roles, size_t count, ball_role role, size_t index, size_t parts);

struct stage;

typedef struct scout {
    struct stage *play;
    size_t index;
    size_t parts;
    pool memory;
    part_list found;
    couple_list pairs; /* what it brings back; empty at first */
    void (*work)(struct scout *);
    bool failed;
    char apart[64]; /* so that two threads do not write to one cache line */
} scout;

static inline stretch scout_share(const scout *own, size_t total)
{
    return share_of(total, own->index, own->parts);
}

static inline slot_run scout_slots(const scout *own, const grid *hash)
{
    const stretch slots = scout_share(own, hash->resident_count);
    return (slot_run){(uint32_t)slots.first, (uint32_t)slots.end};
}

static inline void scout_report(scout *own, couple pair)
{
    *pool_push(&own->memory, &own->pairs) = pair;
}

/* Gives the work to the stage's first `parts` scouts, and gives up the stage if one runs out of memory. */
void scouts_send(struct stage *play, size_t parts, void (*work)(scout *));
/* The same, and adds their pairs to a list in the stage's pool, in the order that one scout would have found
 * them. */
void scouts_gather(struct stage *play, size_t parts, void (*work)(scout *), couple_list *pairs);

#endif

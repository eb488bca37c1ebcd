/* The impacts of the timeline, in order, with those that lie ahead of a rewound moment. Bursts are among
 * them. */
#ifndef CAROM_IMPACTS_H
#define CAROM_IMPACTS_H

#include "sandbox.h"

/* Beyond these, impacts are only counted. */
enum {
    IMPACTS_MOST_BALLS = 500, /* not counting pegs; a record of each would slow a gas down */
    IMPACTS_MOST_IN_A_STEP = 4000,
    IMPACTS_MOST = 20000 /* the oldest go first */
};

/* As it was at the impact. For an edge or a wall it is all zeros but for `name` and `fixed`. */
typedef struct {
    carom_name name;
    bool fixed;          /* a peg, an edge or a wall */
    double mass;         /* kg */
    double radius;       /* m */
    double inertia;      /* I / (m r^2) */
    carom_vec2 position; /* m; it may lie beyond a wrapped edge */
} impact_body;

typedef struct {
    uint64_t sequence; /* in the history */
    uint64_t step;     /* how many came before the one that holds it */
    uint64_t order;    /* from 1 at the start, among impacts and bursts alike */
    uint64_t number;   /* the same among impacts alone, or among bursts alone, as the ledger counts them */
    carom_impact record;
    impact_body bodies[2]; /* a and b */
    double gravity;        /* m/s^2, as it was then */
} recorded_impact;

/* Whether it is between two balls that can move, as a burst always is. */
static inline bool impact_is_collision(const recorded_impact *impact)
{
    return !impact->bodies[0].fixed && !impact->bodies[1].fixed;
}

/* The `order` of the latest one that a ledger has counted. */
static inline uint64_t impacts_reached(carom_ledger ledger)
{
    return ledger.impacts + ledger.bursts;
}

/* A ball's name, or one such as "floor" or "wall 0". */
carom_name impacts_part_name(const carom_scene *scene, carom_part part);

bool impacts_are_recorded(const sandbox_state *sandbox);
size_t impacts_count(const sandbox_state *sandbox);
size_t impacts_count_without_bursts(const sandbox_state *sandbox);
/* Valid until the next command. */
const recorded_impact *impacts_at(const sandbox_state *sandbox, size_t index);
/* How many of them have this order or a lower one, which is the index of the next. */
size_t impacts_count_to(const sandbox_state *sandbox, uint64_t order);
/* The same for those at or before a time in s. */
size_t impacts_count_until(const sandbox_state *sandbox, double time);

/* For the history: files those of the step that has just been taken, before which this was the ledger. */
void impacts_note_step(sandbox_state *sandbox, carom_ledger before);
/* After any step, in a clone too: keeps those that are shown with a flash. */
void impacts_note_hard(sandbox_state *sandbox);

#endif

/* What sets one kind of thing apart from the others. things.c does all that they have in common. */
#ifndef CAROM_KINDS_H
#define CAROM_KINDS_H

#include "checks.h"
#include "message.h"

/* Where a member is in a thing_def. None is at 0. */
#define MEMBER(name) offsetof(thing_def, name)

typedef struct {
    /* Checks a definition, and fills in what it leaves to the world. */
    bool (*complete)(const carom_world *world, thing_def *def, carom_error *error);
    size_t balls[MOST_BALLS_OF_A_THING]; /* the MEMBERs that name the balls that it acts on */
    size_t material;                     /* a MEMBER, for an obstacle */
    carom_part_kind parts[2];            /* what contacts call it, if they can */
    bool timed;                          /* it acts at a set time, and then leaves the world */
    const char *missing;                 /* the message for an index and a count that is no greater */
    const char *needs_free_ball;         /* the message for a ball of its own that is to be fixed */
} kind_rules;

#define KIND_RULES(KIND, one, many) extern const kind_rules KIND##_RULES;
EACH_KIND(KIND_RULES)

/* Fails if a thing acts on this ball, which therefore cannot become a peg. */
bool things_check_unattached(const carom_world *world, size_t ball, carom_error *error);
/* Before `count` balls from `first` are removed: their things go, and the others get the new indices. */
void things_renumber_balls(carom_world *world, size_t first, size_t count);

/* A ball's index after such a removal, or SIZE_MAX if it is one of those removed. */
static inline size_t renumbered(size_t ball, size_t first, size_t count)
{
    if (ball < first) {
        return ball;
    }
    return ball < first + count ? SIZE_MAX : ball - count;
}

#endif

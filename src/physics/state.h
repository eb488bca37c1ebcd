/* All that a world remembers from one step to the next. */
#ifndef CAROM_STATE_H
#define CAROM_STATE_H

#include "path.h"
#include "pool.h"

#include <carom/world.h>

#include <string.h>

/* A carom_part in one word. A ball's is its index, and they sort as balls, edges, walls, rods. */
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

/* A ball and what it meets. Of two balls, `a` is the earlier. */
typedef struct {
    uint32_t a;
    part b;
} couple;

static inline couple couple_of(uint32_t ball, part other)
{
    return other < ball ? (couple){other, ball} : (couple){ball, other};
}

static inline uint64_t couple_rank(couple pair)
{
    return (uint64_t)pair.a << 32 | pair.b;
}

/* For list_sort, on items that begin with a couple. */
int couple_compare(const void *first, const void *second);

/* What every step reads of a ball. The rest is kept apart, to keep this small. */
typedef struct {
    carom_vec2 position; /* m */
    carom_vec2 velocity; /* m/s */
    double radius;       /* m */
    double mass;         /* kg */
} ball_core;

/* For a walk through a list that is too long for a core's own cache. Processors fetch ahead by themselves,
 * but stop at each page. It is harmless to ask for what lies past the list's end. */
ALWAYS_INLINE void fetch_further_on(const void *item)
{
    enum {
        LEAD = 4096 /* bytes */
    };
    __builtin_prefetch((const void *)((uintptr_t)item + LEAD)); /* NOLINT(performance-no-int-to-ptr) */
}

/* Asks for it ahead of its use. It may lie across two cache lines. */
ALWAYS_INLINE void fetch_core(const ball_core *core)
{
    __builtin_prefetch(&core->position);
    __builtin_prefetch(&core->mass);
}

typedef struct {
    double spin;    /* rad/s */
    double angle;   /* rad */
    double inertia; /* I / (m r^2) */
    carom_material material;
    uint32_t tag;
} ball_detail;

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

typedef struct {
    couple pair;
    double force;          /* N */
    double friction_force; /* N */
    bool gripping;
    bool crowd;
} contact;

typedef LIST(contact) contact_list;

typedef struct {
    uint32_t ball;
    carom_vec2 target; /* m */
} hold;

/* Where a pair of materials is listed. */
typedef struct {
    uint64_t materials; /* the lesser in the upper half */
    size_t index;
} pair_key;

/* What has been given and taken. */
typedef struct {
    double heat;        /* J */
    double work;        /* J */
    carom_vec2 walls;   /* kg m/s */
    carom_vec2 gravity; /* kg m/s */
    carom_vec2 hand;    /* kg m/s */
    uint64_t impacts;
} tally;

/* The springs take no ball to be lighter than this share of the mean, or they would be too soft to keep heavy
 * balls out of it. A mass ratio of 100 is just within it. */
#define LIGHTEST_IN_A_CROWD (1.0 / 64.0)

/* Facts about the balls that only an edit can change. Pegs are left out. */
typedef struct {
    bool known;
    size_t count;
    double mass;           /* kg, in all */
    double least_mass;     /* kg */
    double crowd_floor;    /* kg, see LIGHTEST_IN_A_CROWD */
    double mean_radius;    /* m */
    double least_radius;   /* m */
    double largest_radius; /* m */
} census;

#define USUAL_STEPS_A_SECOND 240.0

struct carom_world {
    carom_settings settings;
    double time; /* s */

    LIST(ball_core) balls;
    LIST(ball_detail) details;
    LIST(uint8_t) roles; /* of ball_role */
    LIST(carom_wall_def) walls;
    LIST(carom_rod_def) rods;
    LIST(couple) joins;
    LIST(carom_burst_def) bursts;
    LIST(carom_pair_def) pairs;
    LIST(pair_key) pair_keys; /* sorted */
    LIST(hold) holds;
    contact_list contacts;
    contact_list sleeping; /* a crowd's, between sleepers; most steps leave them alone */
    bool contacts_edited;  /* so they need sorting, and the roles that follow from them are out of date */
    bool spinning;         /* false only if no ball spins */
    census census;

    bool ledger_open;
    double initial_energy;       /* J */
    carom_vec2 initial_momentum; /* kg m/s */
    tally tally;
    double work_rounded_off; /* J that the tally was too large to hold */
    uint64_t approximate_steps;
    size_t crowd_balls;
    size_t sleepers;
    double sleeping_mass; /* kg */

    size_t record_impacts; /* the most in a step */
    LIST(carom_impact) impacts;

    const struct kernel_set *kernels;
    carom_threads threads;
    carom_lookout lookout;
    unsigned wide_stages;    /* to come, since snug tiles have just failed to agree */
    unsigned untiled_stages; /* to come, since wide ones have too */
    unsigned careful_stages; /* to come, since the gas has just turned out not to be simple */
    struct stage *stage;     /* scratch, which has no effect on the future */
    unsigned hash_reuses;    /* stages to come in which the sleepers may keep their places in its hash */
    size_t room_balls;       /* how many balls the stage's hash holds for has_room; SIZE_MAX if out of date */
};

/* clang-format off */
#define EACH_LIST(DO) \
    DO(balls) DO(details) DO(roles) DO(walls) DO(rods) DO(joins) DO(bursts) DO(pairs) DO(holds) \
    DO(pair_keys) DO(contacts) DO(sleeping) DO(impacts)
/* clang-format on */

#define OUT_OF_MEMORY "There is not enough memory for this scene."

#define RODS_ON_A_TRACK "A scene cannot have both rods and a track: a ball on a track cannot swing."

/* Call after any edit but adding a ball. */
void world_edited(carom_world *world);
/* Runs the task for each index below `count`, on the world's threads if it has any. */
void share_out(const carom_world *world, carom_task task, void *job, size_t count);
const census *world_census(carom_world *world);
/* A speed along an axis, in m/s, that about one ball in ten passes. It is taken from a sample. */
double world_brisk_speed(const carom_world *world);
/* After `removed` balls, walls or rods from `first` on have gone. */
void world_renumber_contacts(carom_world *world, part first, size_t removed);
/* For list_sort: by couple, and a crowd's first. */
int contact_compare(const void *first, const void *second);
/* The index of the first that does not come before the couple. */
size_t first_contact_from(const contact_list *contacts, couple pair);
/* Two lists in order become one. There must be room. */
void contacts_merge(contact_list *into, const contact_list *more);
/* Room for this many in both lists, so that waking needs no memory. */
bool world_reserve_contacts(carom_world *world, size_t count);
void world_wake(carom_world *world);
/* Gives the balls the roles that their contacts call for. The sleepers' may be known to stand. */
void world_assign_roles(carom_world *world, bool sleepers_too);
/* Sorts the contacts and gives the balls their roles, if an edit calls for it. */
void world_tidy_contacts(carom_world *world);

/* The message reads "The <what> is <value> <unit>, and must be from <low> to <high> <unit>." */
bool check_range(double value, double low, double high, const char *what, const char *unit,
                 carom_error *error);
bool check_point(carom_vec2 point, const char *what, const char *unit, carom_error *error);
bool check_restitution(const carom_restitution *restitution, const char *what, carom_error *error);
bool check_friction(double friction, double static_friction, carom_error *error);
/* Whether a ball's place and velocity suit the box and the track. */
bool check_placing(const carom_settings *settings, const ball_core *ball, bool fixed, carom_error *error);
/* That the ball exists and is no peg. `what` names the user, such as "A rod". */
bool check_free_ball(const carom_world *world, size_t ball, const char *what, carom_error *error);

void tally_add(tally *total, const tally *more);
void ledger_open(carom_world *world);
/* Books a ball's energy and momentum as the hand's: -1 before an edit and 1 after it. */
void ledger_book_ball(carom_world *world, size_t ball, double sign);
/* The same for every ball's potential energy, around a change of gravity. */
void ledger_book_heights(carom_world *world, double sign);
/* And for one ball's at this height, in m, around a move in which no time passes. */
void ledger_book_height(carom_world *world, size_t ball, double height, double sign);
void ledger_book_stage(carom_world *world, tally books);

#endif

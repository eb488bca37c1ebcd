/* All that a world remembers from one step to the next. */
#ifndef CAROM_WORLD_STATE_H
#define CAROM_WORLD_STATE_H

#include "part.h"
#include "scalar.h"
#include "things.h"

#include <carom/world.h>

/* What every step reads of a ball. The rest is kept apart, to keep this small. */
typedef struct {
    carom_vec2 position; /* m */
    carom_vec2 velocity; /* m/s */
    double radius;       /* m */
    double mass;         /* kg */
} ball_core;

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

typedef struct {
    part_pair pair;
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

/* A wall, an arc, a peg or the right edge that the hand is moving. */
typedef struct {
    part which;
    carom_vec2 velocity; /* m/s */
    carom_vec2 achieved; /* m/s in the last stage, in which it may have been held back */
    double until;        /* s */
} dragged_part;

/* Where a pair of materials is listed. */
typedef struct {
    uint64_t materials; /* the lesser in the upper half */
    size_t index;
} material_key;

/* What has been given and taken. */
typedef struct {
    double heat;        /* J */
    double work;        /* J */
    carom_vec2 walls;   /* kg m/s */
    carom_vec2 gravity; /* kg m/s */
    carom_vec2 hand;    /* kg m/s */
    double on_edges;    /* N s, outward */
    double heating;     /* J of the work, from the thermostat */
    uint64_t impacts;
} tally;

/* Facts about the balls that only an edit can change. Pegs are left out of all but the last. */
typedef struct {
    bool known;
    size_t count;
    double mass;           /* kg, in all */
    double least_mass;     /* kg */
    double crowd_floor;    /* kg, the least mass that a crowd's springs give a ball */
    double mean_radius;    /* m */
    double least_radius;   /* m */
    double largest_radius; /* m */
    double largest_peg;    /* m, its radius */
} census;

/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define KIND_LIST(KIND, one, many) LIST(carom_##one##_def) many;

struct carom_world {
    carom_settings settings;
    double time; /* s */

    LIST(ball_core) balls;
    LIST(ball_detail) details;
    LIST(uint8_t) roles; /* of ball_role */
    EACH_KIND(KIND_LIST)
    LIST(part_pair) joins;
    LIST(carom_pair_def) material_pairs;
    LIST(material_key) material_keys; /* sorted */
    LIST(hold) holds;
    LIST(dragged_part) drags;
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
    double booked_elastic;   /* J in the springs after the last stage; edits have done any change since */
    double edge_impulse;     /* N s/m so far */
    struct {
        double impulse; /* N s/m */
        double seconds;
    } since_edges_moved;
    uint64_t approximate_steps;
    size_t crowd_balls;
    size_t sleepers;
    double sleeping_mass;     /* kg */
    double sleepers_on_edges; /* N */

    size_t record_impacts; /* the most in a step */
    uint64_t bursts_fired;
    LIST(carom_impact) impacts;
    bool record_bursts;

    bool avx2; /* which build of the kernels to run */
    carom_threads threads;
    carom_lookout lookout;
    unsigned wide_stages;         /* to come, since snug tiles have just failed to agree */
    unsigned untiled_stages;      /* to come, since wide ones have too */
    unsigned general_stages;      /* to come, since the gas has just turned out not to be simple */
    struct step_context *context; /* scratch, which has no effect on the future */
    unsigned hash_reuses;         /* stages to come in which the sleepers may keep their places in its hash */
    bool undisturbed;  /* Nothing but stages has moved the balls or used that hash since the last. */
    size_t room_balls; /* how many balls the stage's hash holds for has_room; SIZE_MAX if out of date */
};

static inline size_t obstacle_count(const carom_world *world)
{
    return world->walls.count + world->arcs.count;
}

/* Applies WITH_LIST, which its user defines, to the name of each list in a world. */
/* clang-format off */
#define WITH_LIST_OF_KIND(KIND, one, many) WITH_LIST(many)
#define EACH_LIST \
    WITH_LIST(balls) WITH_LIST(details) WITH_LIST(roles) EACH_KIND(WITH_LIST_OF_KIND) WITH_LIST(joins) \
    WITH_LIST(material_pairs) WITH_LIST(material_keys) WITH_LIST(holds) WITH_LIST(contacts) WITH_LIST(sleeping) \
    WITH_LIST(drags) WITH_LIST(impacts)
/* clang-format on */

#endif

/* The scratch memory of a step. A step is one or more stages, each of which is worked out here and then
 * written to the world.
 *
 * Most balls fly through a stage untouched and are never copied. A ball that something happens to gets a
 * rigid body. A contact or a rod is a constraint. A group is the bodies and constraints that must be solved
 * together, and an island is a group that lasting contacts and rods connect.
 */
#ifndef CAROM_STEP_CONTEXT_H
#define CAROM_STEP_CONTEXT_H

#include "event_queue.h"
#include "materials.h"
#include "neighbours.h"
#include "parallel_query.h"
#include "separation.h"
#include "solver.h"
#include "tolerances.h"

typedef struct constraint constraint;
typedef struct rigid_body rigid_body;

/* All that a ball needs to fly and bounce. A rigid body has the same fields under the same names. */
#define MOTION_FIELDS                                   \
    path path;                                          \
    double radius;       /* m */                        \
    double mass;         /* kg */                       \
    double inertia;      /* kg m^2 */                   \
    double spin;         /* rad/s */                    \
    double angle;        /* rad */                      \
    double spent;        /* of its budget of impacts */ \
    uint32_t ball;       /* NO_PART for a cluster */    \
    uint32_t version;    /* of its path */              \
    uint32_t hits;       /* in this stage */            \
    uint32_t quick_hits; /* impacts that came hard upon the one before */

typedef struct {
    MOTION_FIELDS
} body_motion;

typedef struct {
    carom_vec2 force; /* N */
    double torque;    /* N m */
} wrench;

/* Steady forces beside gravity, contacts and the hand. A ball has the push and the spring force that act on
 * it, and a cluster has their sums. */
typedef struct {
    wrench push;
    wrench spring;
    wrench drag;      /* from the track or the table */
    double stop_time; /* s, at which the drag was expected to stop it; or 0 */
    bool overran;     /* that time, since other forces kept it going */
} applied_forces;

/* A ball, or a rigid cluster of balls. Forces act on its `body`: its cluster, or else the ball itself. */
struct rigid_body {
    union {
        body_motion motion;
        struct {
            MOTION_FIELDS
        };
    };
    part partners[2];     /* the last two that it hit */
    double hit_time;      /* s, of its last impact */
    double loss;          /* 1 - e, summed over its latest run of impacts with no room between them */
    uint16_t moving_hits; /* on moving fixtures, in this stage */
    uint16_t returns;     /* by the thermostat, in this stage */
    bool waiting;         /* to join a crowd; it stands still, and `launch` keeps its velocity */
    bool moving_fixture;  /* it is a dragged peg, or its path is a fixture's shift since the stage began */
    rigid_body *body;
    constraint *constraints;
    rigid_body *next; /* of all in the stage */
    rigid_body *next_member;
    carom_vec2 arm;          /* m, from its body's centre */
    applied_forces *applied; /* NULL for most */

    /* Where it is its own `body`. */
    double spin_rate;   /* rad/s^2 */
    carom_vec2 pull;    /* N, from the hand */
    carom_vec2 launch;  /* m/s, the velocity when its present forces began */
    double launch_spin; /* rad/s */
    double launch_time; /* s */
    rigid_body *first_member;
    uint32_t mark;  /* the last group that it was in */
    uint32_t index; /* in that group's solver */
};

struct constraint {
    part_pair pair;
    rigid_body *ends[2]; /* the second is the ground for an edge, a wall or a rod */
    constraint *next[2]; /* in each end's list */
    surface surface;
    double size; /* m, the smaller radius */
    tolerances tolerance;
    separation apart;
    double lever[2][2];    /* m, by end, of the normal and of friction */
    double force;          /* N, held since the ends' launch */
    double friction_force; /* N */
    double load;           /* N, the best guess at the next force */
    double friction_load;  /* N */
    double bend;           /* m that the gap will gain from curvature */
    uint32_t row;          /* in the solver, or NO_ROW */
    uint32_t mark;
    bool gripping;
};

#define NO_ROW UINT32_MAX

typedef struct {
    LIST(rigid_body *) bodies;
    LIST(constraint *) constraints;
    uint32_t mark;
} group;

/* What happens at one contact in one round of impacts. */
typedef struct {
    constraint *where;
    double approach; /* m/s */
    double restitution;
    bool counts; /* as an impact; a resting contact that only passes the blow on does not */
    carom_impact record;
} strike;

/* All that the exact regime knows of a crowd. */
typedef struct {
    bool active; /* there is a crowd in this stage */
    /* The straight line on which a crowd's ball goes through the stage. */
    path (*path_of)(const struct step_context *step, uint32_t ball);
    /* Makes a crowd's ball exact from now on, if it is leaving or a blow at this speed, in m/s, is too fast
     * for the springs. */
    bool (*knock_out)(struct step_context *step, uint32_t ball, double approach);
    contact_list arrivals; /* of balls that join a crowd during the stage */
} crowd_handover;

/* One spring through one stage. */
typedef struct {
    carom_vec2 force;     /* N on its first ball */
    double longest_stage; /* s in which its swing can be followed */
} spring_force;

/* A wall, an arc, an edge or a peg that moves. Like a peg, the others then have a body of their own, whose
 * `body` is the ground. */
typedef struct {
    part which;
    carom_vec2 velocity; /* m/s */
    bool struck;         /* by a ball, in this try at the stage */
    bool crushes;
    bool slowed; /* after an earlier try */
    bool creeps; /* in the next try, if it crushes in this one */
    rigid_body body;
} moving_fixture;

typedef struct step_context {
    arena memory;
    carom_world *world;
    double start_time;          /* s, on the world's clock */
    double duration;            /* s */
    double now;                 /* s from the start */
    double capture_time;        /* s; a rebound that would be over sooner becomes a lasting contact */
    carom_vec2 gravity;         /* m/s^2 of a free ball */
    double press;               /* m/s^2, the most that steady forces can press two things together */
    double slowing;             /* m/s^2, by the track or the table */
    double look_ahead_distance; /* m that a ball looks ahead */
    double spent;               /* of the whole stage's budget of impacts */
    double work_done;           /* multiplications so far, roughly; past WORK_BUDGET the stage is cut short */
    double jostles;             /* hits that chattering balls have taken from changing partners */
    double fastest_approach;    /* m/s, in any impact so far */
    double first_approach;      /* m/s, the fastest in the first round of the latest simultaneous impact */
    size_t may_chatter;         /* balls */
    bool constrained;           /* a constraint has been made */
    bool overlapping;           /* something needs depenetration afterwards */
    double fixture_work;        /* J that moving fixtures have done */
    double most_fixture_work;   /* J; more than this comes of crushing */
    double fastest_fixture;     /* m/s */
    bool energy_allowed_for;    /* in the most work */
    bool fixtures_move;         /* false if `moving` is empty, and in a stage in which no time passes */
    bool crushing;       /* one of them crushes a ball, so the rest of this try need not be worked out */
    bool rebound_denied; /* by a budget */
    bool escaped;        /* a centre may have left the box */
    bool approximate;    /* a crowd moved, or a last resort acted */
    tally tally;

    spatial_hash hash;
    neighbour_list neighbours;
    uint64_t last_impacts; /* in the stage before */
    size_t calm_stages;    /* before this one, all of its length, with nothing else moving the balls */
    index_list stirring;   /* the balls that were awake when the hash was last brought up to date */
    /* By ball: its first sweep has room to swerve, and nothing but its own cluster has come near that. It is
     * empty unless there are many clusters. */
    LIST(bool) aloof;
    LIST(uint8_t) roles; /* as they stand now; the world keeps those from the start of the stage */
    LIST(rigid_body *) body_of_ball; /* NULL for a ball that has none yet */
    index_list embodied;             /* the balls that have one */
    rigid_body *bodies;              /* the first of them all */
    rigid_body ground;               /* stands for every edge, wall, peg and pivot */
    rigid_body blank;                /* what a new one starts as */
    constraint *spare_constraints;
    uint32_t last_mark;
    event_queue queue;
    event_list predicted; /* not yet in the queue */
    part_list found;      /* by the latest query of the hash */
    part_list ahead;      /* the same, round a ball that a moving fixture may be squeezing */
    pair_list near_pairs;
    LIST(uint64_t) ticks; /* a bit for each ball */
    query_worker workers[MOST_CHUNKS];
    group touching;
    group island;
    LIST(strike) strikes;
    solver solver;
    LIST(moving_fixture) moving; /* in order of their parts */
    LIST(spring_force) springs;
    LIST(double) stiffness_at; /* N/m on each ball that has springs; the rest is not kept up */

    contact_list contacts; /* for the world to keep */
    pair_list joins;       /* made during the stage */
    crowd_handover handover;
    struct crowd_state *crowd; /* the other regimes' own scratch memory */
    struct gas *gas;
} step_context;

#endif

/* A crowd's scratch memory: its members, their springs, and the chunks that threads take. */
#ifndef CAROM_CROWD_STATE_H
#define CAROM_CROWD_STATE_H

#include "step_context.h"
#include "tuning.h"

/* Springs between the balls of a crowd, WIDEST at a time. Forces act on b, and the opposite on a. */
typedef struct spring_block {
    uint32_t a[WIDEST]; /* members, as bytes into an array of quads, which spares the kernel a shift */
    uint32_t b[WIDEST];
    float x[WIDEST]; /* m, from a to b */
    float y[WIDEST];
    float flat_x[WIDEST]; /* the direction along a flat wall, in which sliding changes nothing; else 0 */
    float flat_y[WIDEST];
    float length[WIDEST];    /* m, at rest */
    float stiffness[WIDEST]; /* N/m */
    float damping[WIDEST];   /* N s/m */
    float shear[WIDEST];     /* stiffness and damping across the normal, over those along it */
    float friction[WIDEST];
    float friction_force[WIDEST]; /* N */
    float deepest[WIDEST];        /* m that it has been squeezed */
    float damped[WIDEST];         /* J that its damping took, over the length of a substep */
    bool known[WIDEST];           /* from the last stage */
    bool slack[WIDEST];           /* too much for its balls to sleep */
} spring_block;

/* Asks for a block further on, but none past `end`, which another thread may be writing. */
ALWAYS_INLINE void fetch_block_after(const spring_block *block, const spring_block *end)
{
    const ptrdiff_t lead = 8;
    if (end - block > lead) {
#pragma GCC unroll 8
        for (size_t bytes = 0; bytes < sizeof *block; bytes += 64) {
            __builtin_prefetch((const char *)(block + lead) + bytes);
        }
    }
}

static inline const quad *quad_at(const quad *by_member, uint32_t bytes)
{
    return (const quad *)((const char *)by_member + bytes);
}

/* Where an island touches walls, pegs or sleepers. */
typedef enum {
    SUPPORT_BELOW = 1,
    SUPPORT_ABOVE = 2,
    SUPPORT_LEFT = 4,
    SUPPORT_RIGHT = 8,
    SUPPORT_ROUGH = 16 /* one of them has friction */
} support_side;

/* An island that is free to slide. Its momenta, in kg m/s, are those of the members that are damped. */
typedef struct {
    double mass;       /* kg */
    carom_vec2 before; /* the stage */
    carom_vec2 after;  /* its substeps */
    carom_vec2 damped;
} free_pile;

/* A ball that the springs move, or a sleeper that they press on. Member 0 is the ground. */
typedef struct {
    uint32_t ball;
    uint32_t island; /* a member nearer to its island's root */
    uint32_t root;   /* once the islands are whole */
    uint32_t size;   /* of the island, at its root */
    bool asleep;
    bool tied;        /* by a join, a rod or the hand */
    bool touched;     /* during the stage */
    uint8_t supports; /* of its island: support_side bits */
    bool leaving;     /* too few touch it, so it is exact again from the next stage */
    bool calm;
    bool calm_around;
    double mass;          /* kg, as the springs take it */
    double light;         /* kg, the mass that limits the substep */
    double margin;        /* m within which its neighbours are known */
    double load;          /* N, the sum of the forces on it */
    carom_vec2 shift;     /* m, over the stage */
    carom_vec2 velocity;  /* m/s, at the end */
    double spin;          /* rad/s, at the end */
    double turned;        /* rad */
    carom_vec2 unbalance; /* N, on a sleeper */
} crowd_member;

typedef struct {
    double stiffness;    /* N/m */
    double fastest;      /* m/s of approach that the springs can stop */
    double substep_time; /* s, one substep */
    double most_damping; /* 1/s */
    int substeps;
    uint32_t fewest;    /* in an island that stays */
    double restitution; /* mean, between balls */
    bool smooth;
} crowd_plan;

/* A spring at the end of the stage. */
typedef struct spring_end {
    float squeeze; /* m */
    bool touched;  /* at any time */
    bool binds;    /* it keeps its balls in the crowd */
    uint32_t a;    /* members */
    uint32_t b;
} spring_end;

/* What the awake members gained over the stage, beyond what gravity and the hand gave them. */
typedef struct {
    double mass;         /* kg */
    double energy;       /* J */
    carom_vec2 momentum; /* kg m/s */
    carom_vec2 mean;     /* m/s, their velocity at the end */
    double agitation;    /* J of motion about that mean */
    double whirl;        /* J of spin */
    unsigned supports;   /* support_side bits, of them all */
} gains;

/* A run of springs, and about as large a range of the members, that one thread takes. The cut depends only on
 * the crowd, so sums do not depend on threads. */
typedef struct {
    size_t first_block;
    size_t end_block;
    index_range members; /* the ground is in no chunk */
    index_range pushed;  /* its springs act on no other members */
    double stored;       /* J */

    double restitution; /* summed */
    double accounted;   /* J in its kept springs, or taken by its damping */
    size_t listed;      /* items that it has put at the start of its own range of a list */
    size_t crossing;    /* springs that reach outside its members, listed likewise */
    size_t crowded;     /* members in islands that are large enough */
    contact_list kept;  /* sorted; these two lie in the crowd's `lasting` */
    contact_list dozing;
    gains gained;
    bool rough;
    bool held_back; /* some member fell less far than its speed asked */
    bool any_calm;
    bool waking;
    bool spinning;
    bool escaped;
    char padding[64]; /* so that two threads do not write to one cache line */
} crowd_chunk;

/* One worker's chunk of the search for the pairs and members. The cut has no effect on what is found. */
typedef struct {
    index_range balls;
    pair_list sure[MOST_CHUNKS]; /* those that need a spring, by the chunk that has their first ball */
    pair_list late;              /* its own of those found one by one, in the stage's arena */
    pair_list pairs;             /* sorted: all whose first ball it has */
    size_t first_pair;           /* in the crowd's lists */
    size_t first_member;
    size_t member_count;
    double lightest; /* kg */
    char padding[64];
} search_chunk;

typedef struct crowd_state {
    search_chunk search_chunks[MOST_CHUNKS];
    size_t search_count;
    bool moved;
    bool drowsy;    /* some member sleeps or is about to */
    bool scattered; /* the balls' order had little to do with their places when the springs were last made */
    bool pressing;  /* on a sleeper */
    bool waking;    /* a sleeper */
    bool knocked;   /* a ball out of it */
    crowd_plan plan;
    index_list member_of; /* by ball; 0 for none */
    LIST(crowd_member) members;
    LIST(rigid_body *) tied_bodies;
    pair_list unsorted;   /* pairs that were found one by one */
    LIST(uint8_t) chosen; /* by ball: ROLE_CROWD for a member */
    double lightest;      /* kg, the least `light` of any member */
    LIST(double) strides; /* m, by ball */
    index_list starts;
    pair_list pairs; /* sorted; one spring each */
    LIST(spring_block) springs;
    /* By member, for the kernels. They lie in `quads`, `pitch` apart. After the members, `motion` and `push`
     * have a place for each moving fixture, whose force is summed over the substeps. */
    quad *motion;       /* m/s */
    quad *inverse_mass; /* m/s in a substep for each N */
    quad *boost;        /* m/s in a substep from gravity and the hand */
    quad *travel;       /* m/s, summed over the substeps */
    quad *push;         /* N, for each chunk in turn */
    LIST(quad) quads;
    size_t pitch;
    double stored; /* J in the springs at the start */
    LIST(crowd_chunk) chunks;
    LIST(spring_end) ends;      /* by spring */
    contact_list lasting;       /* room for the chunks' lists */
    contact_list others;        /* sorted: what the world keeps beside the chunks' `kept` */
    contact_list dozing;        /* sorted: those that go to sleep */
    index_list crossing;        /* springs between two chunks' members */
    index_list listed;          /* members that the chunks have listed, each in its own range */
    LIST(free_pile) free_piles; /* by the member at the root */
    index_list chattering;
    part_list recruits;
} crowd_state;

static inline crowd_member *member_for(const step_context *step, part which)
{
    const crowd_state *crowd = step->crowd;
    return &crowd->members.items[part_is_ball(which) ? crowd->member_of.items[which] : 0];
}

/* Small chunks do not pay in a scattered crowd, where each reaches to all the others. */
static inline size_t crowd_chunks_for(const crowd_state *crowd, size_t springs)
{
    const size_t chunks = chunks_for(springs);
    return chunks == TAPERED_CHUNKS && crowd->scattered ? 2 : chunks;
}

static inline index_range springs_of(const crowd_state *crowd, size_t index)
{
    const size_t end = crowd->chunks.items[index].end_block * WIDEST;
    return (index_range){crowd->chunks.items[index].first_block * WIDEST,
                         end < crowd->pairs.count ? end : crowd->pairs.count};
}

static inline index_range members_of(const crowd_state *crowd, size_t index)
{
    return crowd->chunks.items[index].members;
}

/* For work that the cut cannot affect. A chunk's springs reach past its members but never before them, so
 * with `members_of` the later thread would pay for every cache line that the two share. */
static inline index_range even_members_of(const crowd_state *crowd, size_t index)
{
    const index_range chunk = chunk_of(crowd->members.count - 1, index, crowd->chunks.count);
    return (index_range){chunk.first + 1, chunk.end + 1};
}

static inline bool is_among(uint32_t member, index_range members)
{
    return member >= members.first && member < members.end;
}

/* Any chunk may take a spring from its own member to the ground, so long as it does not write to the ground.
 */
static inline bool spring_is_within(spring_end end, index_range members)
{
    return is_among(end.a, members) && (is_among(end.b, members) || end.b == 0);
}

/* The mass that the springs give a ball, in kg, if it moves no faster than they can stop. */
static inline double mass_in_crowd(const carom_world *world, double mass)
{
    return greater(mass, world->census.crowd_floor);
}

/* In m. */
static inline double crowd_stride(const step_context *step, uint32_t ball)
{
    const ball_core *core = &step->world->balls.items[ball];
    const double speed = lesser(vec2_length(core->velocity), 2.0 * step->crowd->plan.fastest);
    return CROWD_SKIN * core->radius + speed * step->duration;
}

/* The velocity that a falling ball had when it was this many metres higher. */
static inline carom_vec2 before_fall(const step_context *step, carom_vec2 velocity, double fall)
{
    const double square = velocity.y * velocity.y + 2.0 * step->gravity.y * fall;
    return fall > 0.0 && velocity.y < 0.0 ? vec2(velocity.x, -sqrt(greater(square, 0.0))) : velocity;
}

/* Whether a sleeper can bear this net force, weight included, under this load. */
static inline bool sleeps_through(carom_vec2 unbalance, double weight, double load, double leeway)
{
    return rough_length(unbalance) <= leeway * (0.2 * weight + 0.005 * load);
}

/* What decides the strength of a block's springs, beside the plan. A place with no spring is all zeros. */
typedef struct {
    double x[WIDEST]; /* m, from a to b */
    double y[WIDEST];
    double length[WIDEST];    /* m, at which the two just touch */
    double gap[WIDEST];       /* m to a fixture; NEVER between balls, where it follows from the above */
    double size[WIDEST];      /* m, the smaller radius */
    double masses[2][WIDEST]; /* kg; the second is 0 if one end is fixed */
    double light[WIDEST];     /* kg */
    double bearable[WIDEST];  /* N/m for each kg of that */
    double damping[WIDEST];   /* share of critical */
    double force[WIDEST];     /* N, stored */
} spring_facts;

/* Fills in a block's places, lengths, stiffness, damping and slack, and adds the energy in each spring to
 * `stored`. */
typedef void fit_springs_kernel(spring_block *restrict block, const spring_facts *restrict facts,
                                const crowd_plan *plan, double duration, double *stored);
DECLARE_KERNEL(fit_springs);

/* Moves the springs on by `drift` seconds and adds their forces to `push`. `substep_time` is in s. */
typedef void press_springs_kernel(spring_block *blocks, size_t count, const quad *motion, quad *push,
                                  float drift, float substep_time, bool rough);
DECLARE_KERNEL(press_springs);

/* Moves them on by a last `drift` and writes how they end. A known spring still binds across `linger` m. */
typedef void read_springs_kernel(spring_block *blocks, size_t count, const quad *motion, spring_end *ends,
                                 float drift, float linger);
DECLARE_KERNEL(read_springs);

#endif

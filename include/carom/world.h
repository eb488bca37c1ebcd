/* A world of balls, and the step that moves it. docs/model.md states the laws.
 *
 * Units are SI, the origin is the box's bottom left corner, and angles and spin are anticlockwise.
 * Start every definition from its _default() function. A call that fails leaves the world as it was and
 * says why in *error. An index passed to a call that cannot fail must be below the matching count.
 * Worlds share nothing, so each may be used from its own thread.
 */
#ifndef CAROM_WORLD_H
#define CAROM_WORLD_H

#include <carom/base.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_MAX_BALLS 2000000
#define CAROM_MIN_MASS 1e-9      /* kg */
#define CAROM_MAX_MASS 1e15      /* kg */
#define CAROM_MIN_RADIUS 1e-5    /* m */
#define CAROM_MAX_RADIUS 1e4     /* m */
#define CAROM_MIN_BOX 1e-4       /* m */
#define CAROM_MAX_BOX 1e6        /* m */
#define CAROM_MAX_GRAVITY 1e4    /* m/s^2 */
#define CAROM_MIN_INERTIA 0.01   /* I / (m r^2) */
#define CAROM_MAX_INERTIA 100.0  /* I / (m r^2) */
#define CAROM_MAX_FRICTION 100.0 /* Coulomb coefficient */
#define CAROM_MIN_STIFFNESS 1e-9 /* N/m */
#define CAROM_TABLE_GRAVITY 9.81 /* m/s^2, which presses balls onto a table that is seen from above */
#define CAROM_MIN_STEPS_PER_SECOND 1.0
#define CAROM_MAX_STEPS_PER_SECOND 1e6
#define CAROM_MAX_RESTITUTION_POINTS 64
/* Bounds any coordinate, velocity, spin, time or energy, far above what a run can reach. */
#define CAROM_MAX_VALUE 1e50

typedef struct carom_world carom_world;

/* ---- Settings ---- */

/* e against approach speed: linear between the points and flat beyond them. One point is a constant e. */
typedef struct {
    size_t count; /* 0 means "not given", where the field's comment allows it */
    struct {
        double speed; /* m/s, rising from point to point */
        double e;     /* 0 to 1 */
    } points[CAROM_MAX_RESTITUTION_POINTS];
} carom_restitution;

carom_restitution carom_restitution_constant(double e);
double carom_restitution_at(const carom_restitution *restitution, double approach_speed);

/* A number that the caller chooses for each material. */
typedef uint32_t carom_material;
#define CAROM_NO_MATERIAL 0

/* A friction coefficient that is not given. */
#define CAROM_NOT_GIVEN (-1.0)

typedef enum {
    CAROM_EDGES_WALLS,
    CAROM_EDGES_OPEN, /* balls leave and fly on */
    CAROM_EDGES_WRAP  /* balls come back on the other side */
} carom_edges;

typedef struct {
    double width;  /* m */
    double height; /* m */
    carom_edges edges;
    carom_material edge_material;
    double gravity; /* m/s^2 downward, 0 or more */
    carom_restitution restitution;
    carom_restitution wall_restitution; /* for edges, walls and pegs; if not given, `restitution` */
    double friction;
    double static_friction; /* at least `friction`; if CAROM_NOT_GIVEN, `friction` */
    bool stick;             /* balls that meet join rigidly */
    bool track;             /* balls keep to the line y = track_height, which bears their weight */
    double track_height;    /* m */
    double steps_per_second;
    double surface_friction; /* of the track, or of a table seen from above while `gravity` is 0 */
    /* These two need walled edges. */
    struct {
        double to;     /* m */
        double speed;  /* m/s, or 0 if there is none */
    } piston;          /* The right edge moves until the box is that wide, and then both become 0. */
    double thermostat; /* J, the mean kinetic energy of a ball at which the edges hold a gas; or 0 */
} carom_settings;

carom_settings carom_settings_default(void);
/* The rate at which the track or the table slows a ball, in m/s^2. */
double carom_surface_slowing(const carom_settings *settings);

/* `settings` may be NULL, for the defaults. NULL on failure. */
carom_world *carom_world_create(const carom_settings *settings, carom_error *error);
/* A snapshot: the copy has the same future, bit for bit. NULL on failure. */
carom_world *carom_world_copy(const carom_world *world, carom_error *error);
void carom_world_destroy(carom_world *world);

/* Valid until the world is destroyed. */
const carom_settings *carom_world_settings(const carom_world *world);
/* Acts from the next step on. Refused if a ball would be outside the walls, or off the track. */
bool carom_world_set_settings(carom_world *world, const carom_settings *settings, carom_error *error);

double carom_world_time(const carom_world *world);
bool carom_world_set_time(carom_world *world, double time, carom_error *error);

/* ---- Balls ---- */

#define CAROM_NO_BALL SIZE_MAX

typedef struct {
    carom_vec2 position; /* m */
    carom_vec2 velocity; /* m/s */
    double mass;         /* kg */
    double radius;       /* m */
    double spin;         /* rad/s */
    double angle;        /* rad, how far it has turned; it does not affect the motion */
    double inertia;      /* I / (m r^2) */
    carom_material material;
    uint32_t tag; /* the caller's own, such as an index into a list of names */
    bool fixed;   /* a peg, which has no velocity or spin */
} carom_ball_def;

carom_ball_def carom_ball_def_default(void);

size_t carom_world_ball_count(const carom_world *world);
carom_ball_def carom_world_ball(const carom_world *world, size_t ball);

/* The new ball comes last. In a walled box its centre must be inside. On a track it must be on the line and
 * move along it. It may overlap anything: the steps ease overlaps apart without giving the balls speed. */
bool carom_world_add_ball(carom_world *world, const carom_ball_def *def, carom_error *error);
/* If this moves the ball, its rods take their new length. Moving or resizing it breaks its joins. */
bool carom_world_set_ball(carom_world *world, size_t ball, const carom_ball_def *def, carom_error *error);
/* Later balls move down to close the gap. Whatever acts on the balls goes with them. */
void carom_world_remove_balls(carom_world *world, size_t first, size_t count);

/* ---- Walls, rods and the other things. Removing one moves the later ones down. ---- */

/* A segment without thickness. */
typedef struct {
    carom_vec2 from; /* m */
    carom_vec2 to;   /* m */
    carom_material material;
    carom_vec2 velocity; /* m/s. The wall waits where it would crush a ball. */
    double until;        /* s, or INFINITY. From then on it has no velocity. */
} carom_wall_def;

carom_wall_def carom_wall_def_default(void);
size_t carom_world_wall_count(const carom_world *world);
carom_wall_def carom_world_wall(const carom_world *world, size_t wall);
bool carom_world_add_wall(carom_world *world, const carom_wall_def *def, carom_error *error);
bool carom_world_set_wall(carom_world *world, size_t wall, const carom_wall_def *def, carom_error *error);
void carom_world_remove_wall(carom_world *world, size_t wall);

/* A part of a circle, without thickness. Its angles are in degrees, so that a quarter turn is exact. */
typedef struct {
    carom_vec2 centre; /* m */
    double radius;     /* m */
    double from;       /* degrees, anticlockwise from the right */
    double to;         /* degrees. It runs anticlockwise to here, through 0 if this is the less. */
    carom_material material;
} carom_arc_def;

/* The degrees that it turns through. */
double carom_arc_sweep(const carom_arc_def *arc);
carom_arc_def carom_arc_def_default(void);
size_t carom_world_arc_count(const carom_world *world);
carom_arc_def carom_world_arc(const carom_world *world, size_t arc);
bool carom_world_add_arc(carom_world *world, const carom_arc_def *def, carom_error *error);
bool carom_world_set_arc(carom_world *world, size_t arc, const carom_arc_def *def, carom_error *error);
void carom_world_remove_arc(carom_world *world, size_t arc);

/* A massless rod from a ball's centre to a fixed pivot. It touches nothing. A track allows none. */
typedef struct {
    size_t ball;
    carom_vec2 pivot; /* m */
    double length;    /* m; CAROM_NOT_GIVEN takes the present distance, any other is eased into */
} carom_rod_def;

carom_rod_def carom_rod_def_default(void);
size_t carom_world_rod_count(const carom_world *world);
carom_rod_def carom_world_rod(const carom_world *world, size_t rod);
/* From the pivot to the ball's centre, in m. It can reach across a wrapped edge. */
carom_vec2 carom_world_rod_span(const carom_world *world, size_t rod);
bool carom_world_add_rod(carom_world *world, const carom_rod_def *def, carom_error *error);
bool carom_world_set_rod(carom_world *world, size_t rod, const carom_rod_def *def, carom_error *error);
void carom_world_remove_rod(carom_world *world, size_t rod);

/* Two balls that are stuck together. Balls linked by joins move as one rigid cluster from the next step on.
 */
typedef struct {
    size_t a;
    size_t b;
} carom_join;

size_t carom_world_join_count(const carom_world *world);
carom_join carom_world_join(const carom_world *world, size_t join);
bool carom_world_add_join(carom_world *world, carom_join join, carom_error *error);
void carom_world_remove_join(carom_world *world, size_t join);

/* Pushes two balls apart along their line of centres, first parting them if they are joined.
 * It leaves the list when it fires. One whose time has passed fires at the start of the next step. */
typedef struct {
    double time; /* s */
    size_t a;
    size_t b;
    double energy; /* J */
    double speed;  /* m/s that b gains along the line of centres. Unless it is 0, `energy` is not used. */
} carom_burst_def;

carom_burst_def carom_burst_def_default(void);
size_t carom_world_burst_count(const carom_world *world);
carom_burst_def carom_world_burst(const carom_world *world, size_t burst);
bool carom_world_add_burst(carom_world *world, const carom_burst_def *def, carom_error *error);
bool carom_world_set_burst(carom_world *world, size_t burst, const carom_burst_def *def, carom_error *error);
void carom_world_remove_burst(carom_world *world, size_t burst);

/* A steady force on a ball's centre, booked as the hand's. It leaves the list when it ends. A track bears the
 * part of it that is upward or downward. */
typedef struct {
    size_t ball;
    carom_vec2 force; /* N */
    double time;      /* s, at which it starts */
    double duration;  /* s */
} carom_push_def;

carom_push_def carom_push_def_default(void);
size_t carom_world_push_count(const carom_world *world);
carom_push_def carom_world_push(const carom_world *world, size_t push);
bool carom_world_add_push(carom_world *world, const carom_push_def *def, carom_error *error);
bool carom_world_set_push(carom_world *world, size_t push, const carom_push_def *def, carom_error *error);
void carom_world_remove_push(carom_world *world, size_t push);

/* A massless spring from a ball's centre to another's, or to a fixed anchor. It touches nothing. */
typedef struct {
    size_t a;
    size_t b;          /* or CAROM_NO_BALL, for the anchor */
    carom_vec2 anchor; /* m */
    double stiffness;  /* N/m */
    double length;     /* m at which it has no force; CAROM_NOT_GIVEN takes the present distance */
    bool bumper;       /* it only pushes */
} carom_spring_def;

carom_spring_def carom_spring_def_default(void);
size_t carom_world_spring_count(const carom_world *world);
carom_spring_def carom_world_spring(const carom_world *world, size_t spring);
/* What it holds now, in J. */
double carom_world_spring_energy(const carom_world *world, size_t spring);
bool carom_world_add_spring(carom_world *world, const carom_spring_def *def, carom_error *error);
bool carom_world_set_spring(carom_world *world, size_t spring, const carom_spring_def *def,
                            carom_error *error);
void carom_world_remove_spring(carom_world *world, size_t spring);

/* What holds where two materials meet, in either order. What is not given comes from the settings. */
typedef struct {
    carom_material materials[2];
    carom_restitution restitution;
    double friction;        /* or CAROM_NOT_GIVEN */
    double static_friction; /* or CAROM_NOT_GIVEN, which is this pair's `friction` if that is given */
} carom_pair_def;

carom_pair_def carom_pair_def_default(void);
size_t carom_world_pair_count(const carom_world *world);
carom_pair_def carom_world_pair(const carom_world *world, size_t pair);
/* Refused if the two materials have an entry already. */
bool carom_world_add_pair(carom_world *world, const carom_pair_def *def, carom_error *error);
/* The entry for two materials. If they have none, nothing in it is given. */
carom_pair_def carom_world_pair_of(const carom_world *world, carom_material a, carom_material b);
/* Adds or replaces the entry for its materials. One in which nothing is given is removed. */
bool carom_world_set_pair(carom_world *world, const carom_pair_def *def, carom_error *error);

/* ---- What a ball can meet ---- */

typedef enum {
    CAROM_PART_BALL, /* a peg too */
    CAROM_PART_EDGE, /* the index is a carom_side */
    CAROM_PART_WALL,
    CAROM_PART_ROD,
    CAROM_PART_ARC,
    CAROM_PART_ARC_END /* only in a contact: the end at `to`, since a ball can rest on both ends */
} carom_part_kind;

typedef enum {
    CAROM_SIDE_LEFT,
    CAROM_SIDE_RIGHT,
    CAROM_SIDE_FLOOR,
    CAROM_SIDE_CEILING
} carom_side;

typedef struct {
    carom_part_kind kind;
    size_t index;
} carom_part;

/* ---- Stepping ---- */

/* One fixed step. If memory runs out it fails, with the world whole at some time in the step. It refuses
 * thousands of balls that are so fast that it would take minutes, and leaves the world as it was. */
bool carom_world_step(carom_world *world, carom_error *error);
/* A step of `seconds`, from 0 up to the fixed step. */
bool carom_world_step_by(carom_world *world, double seconds, carom_error *error);

/* A piece of a step's work. `worker` is below the thread count, and no two tasks that run at once share one.
 */
typedef void (*carom_task)(void *job, size_t index, size_t worker);

/* Threads that the caller lends. A step may call `run` some hundreds of times, for tasks as short as 10 us.
 */
typedef struct {
    /* Calls the task once for each index below `count`, in any order, and returns when all are done. */
    void (*run)(void *context, carom_task task, void *job, size_t count);
    void *context;
    size_t count; /* with the calling thread */
} carom_threads;

#define CAROM_MAX_THREADS 64

/* NULL, as at first, means the calling thread alone. The results are the same bits either way. A copy of the
 * world has no threads. */
void carom_world_use_threads(carom_world *world, const carom_threads *threads);

/* Lets the caller end a step or a slide that is taking too long. It is asked every few milliseconds, or after
 * each pass over the balls if that is longer, from any of the step's threads. */
typedef struct {
    /* Once it has said true, it must go on saying so until the step has returned. */
    bool (*calls_off)(void *context);
    void *context;
} carom_lookout;

/* NULL, as at first, means none. A step that is called off fails, with the world whole at some time in the
 * step; any other has the same bits as without a lookout. A copy of the world has none. */
void carom_world_use_lookout(carom_world *world, const carom_lookout *lookout);

typedef struct {
    double time;                   /* s */
    size_t a;                      /* of two balls, the earlier */
    carom_part b;                  /* never a rod */
    carom_vec2 point;              /* m */
    carom_vec2 normal;             /* unit, from a to b */
    double impulse;                /* N s on b along the normal; a gets the opposite */
    double friction_impulse;       /* N s on b, a quarter turn anticlockwise of the normal */
    double restitution;            /* the e that was used */
    double heat;                   /* J */
    carom_vec2 velocity_before[2]; /* m/s, of a and b */
    carom_vec2 velocity_after[2];
    double spin_before[2]; /* rad/s */
    double spin_after[2];
    bool stuck;   /* the two balls joined */
    bool settled; /* e was taken as 0, though the surfaces have more: the rebound was too small to follow */
    /* Only for carom_world_record_bursts. */
    bool burst;
    double released; /* J */
    double gap;      /* m between the rims, which `point` halves */
} carom_impact;

/* Off at first, since a step can hold millions. They are counted either way. */
void carom_world_record_impacts(carom_world *world, bool record);
/* The same, but only the first `most` of each step. */
void carom_world_record_first_impacts(carom_world *world, size_t most);
/* Whether bursts are recorded among them too, which at first they are not. They never count as impacts. */
void carom_world_record_bursts(carom_world *world, bool record);
/* The last step's impacts in time order, valid until the next step. */
const carom_impact *carom_world_impacts(const carom_world *world, size_t *count);

/* ---- The hand ---- */

/* Takes hold of a ball, or moves the hold. Each step then pulls the ball's centre towards `target` with
 * bounded speed and force. The target may be anywhere. A peg is refused: drag it instead. */
bool carom_world_hold(carom_world *world, size_t ball, carom_vec2 target, carom_error *error);
bool carom_world_is_held(const carom_world *world, size_t ball);
/* Lets go. Unless `velocity` is NULL the ball is thrown with it, as far as its rods and the track allow. */
void carom_world_release(carom_world *world, size_t ball, const carom_vec2 *velocity);
/* Slides held balls towards their targets while no time passes, as in a paused window. They push others
 * aside and stop at walls, and no velocity changes. One call does a bounded amount of work, so call it each
 * frame. *moved (may be NULL) says whether anything moved. Overlaps are eased too, held or not. */
bool carom_world_slide_held(carom_world *world, bool *moved, carom_error *error);

/* A wall, an arc, a peg and the right edge of a walled box can be dragged, as a bat or a piston. */
bool carom_world_can_drag(const carom_world *world, carom_part part);
/* Where such a part is: a wall's start, a centre, or the foot of the edge. */
carom_vec2 carom_world_drag_place(const carom_world *world, carom_part part);
/* Gives it the steady velocity that takes it to `target` in `seconds`, which are rounded up to whole steps.
 * The speed is bounded, so it may take longer. It strikes and pushes balls, and waits where it would crush
 * one. It stops when the time is up, there or not, so call this again for as long as the hand is on it.
 * A wall loses its own velocity, and the edge its piston. An edit to the part ends the drag. */
bool carom_world_drag(carom_world *world, carom_part part, carom_vec2 target, double seconds,
                      carom_error *error);
/* How it moved as the last step ended, in m/s. That is 0 if it waited, or if the drag is over. */
carom_vec2 carom_world_drag_velocity(const carom_world *world, carom_part part);

/* ---- Ledgers. They open at the first step; after it, edits are booked as the hand's. ---- */

typedef struct {
    struct {
        double initial; /* J */
        double kinetic; /* with spin */
        double potential;
        double heat;
        double work;    /* by the hand, pushes, bursts, moving walls, the thermostat, edits, easing out of
                           overlap, and wrapping in height */
        double error;   /* kinetic + potential + elastic + heat - work - initial */
        double elastic; /* in the springs */
    } energy;
    struct {
        carom_vec2 initial; /* kg m/s */
        carom_vec2 total;
        carom_vec2 walls; /* with pegs, pivots, anchors, and the track or the table */
        carom_vec2 gravity;
        carom_vec2 hand; /* with pushes */
    } momentum;
    uint64_t impacts;
    uint64_t approximate_steps; /* those in which a crowd moved or a last resort acted */
    size_t crowd_balls;         /* how many were in a crowd, in the last step */
    uint64_t bursts;            /* that have fired */
    /* The gas is flat, so its pressure is a force on each metre of the edges. */
    struct {
        double area;        /* m^2 */
        double temperature; /* J, the mean kinetic energy of a ball, without spin */
        double pressure;    /* N/m, the mean since the ledgers opened or the edges last moved */
        double impulse;     /* N s/m on the edges so far; its rate is the pressure over any other time */
        double heating;     /* J, the part of the work that the thermostat gave */
    } gas;
} carom_ledger;

/* Sums over all balls. */
carom_ledger carom_world_ledger(const carom_world *world);

/* ---- Lasting contacts. With these, a saved world carries on as it was. ---- */

typedef struct {
    size_t a; /* of two balls, the earlier */
    carom_part b;
    double force;          /* N, pushing them apart; a rod's is its tension */
    double friction_force; /* N */
    bool gripping;         /* not slipping, so static friction holds */
    bool crowd;
} carom_contact;

size_t carom_world_contact_count(const carom_world *world);
carom_contact carom_world_contact(const carom_world *world, size_t index);
/* It is where the next step's solver starts from, and is dropped if the two do not touch. */
bool carom_world_add_contact(carom_world *world, const carom_contact *contact, carom_error *error);

/* ---- Room. These use the spatial hash, which they keep up to date: hence no const. ---- */

typedef struct {
    double depth; /* in radii of the smaller ball; 0 if nothing overlaps, and a and b then mean nothing */
    size_t a;
    carom_part b;
} carom_overlap;

/* The deepest overlap of a ball with a ball, a peg, a wall, an arc or a walled edge. Pegs may overlap what is
 * fixed. The search ends at the first that is deeper than a radius. */
bool carom_world_worst_overlap(carom_world *world, carom_overlap *worst, carom_error *error);
/* Whether a new ball there would be inside the box and overlap nothing; false also for want of memory.
 * Calls between which balls are only added take constant time. */
bool carom_world_has_room(carom_world *world, carom_vec2 centre, double radius);

#ifdef __cplusplus
}
#endif

#endif

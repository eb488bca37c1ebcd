/* The impulse solver: finds the impulses that give a set of rows their target speeds. */
#ifndef CAROM_SOLVER_H
#define CAROM_SOLVER_H

#include "arena.h"
#include "scalar.h"

typedef struct {
    carom_vec2 velocity;     /* m/s */
    double spin;             /* rad/s */
    carom_vec2 inverse_mass; /* 1/kg along each axis, since a track stops one */
    double inverse_inertia;  /* 1/(kg m^2) */
    carom_vec2 saved_velocity;
    double saved_spin;
    uint32_t unknown; /* the direct step's own */
} solver_body;

typedef enum {
    ROW_FIXED,     /* its impulse is left as it is */
    ROW_PUSH,      /* a contact, which cannot pull */
    ROW_BOTH_WAYS, /* a rod */
    ROW_FRICTION   /* bounded by `friction` times the impulse of the row before */
} row_kind;

/* One direction at one contact. Its impulse acts on body[1] along `direction`, and on body[0] against it. */
typedef struct {
    uint32_t body[2];
    carom_vec2 direction;
    double lever[2]; /* m */
    double mass;     /* kg that an impulse here meets; 0 if nothing can move */
    double target;   /* m/s */
    double impulse;  /* N s */
    double friction;
    double ground_speed; /* m/s that a moving fixture, for which the ground stands, adds to its speed */
    double speed_before; /* m/s, when the row was added */
    row_kind kind;
    bool on_edge; /* along the normal of one of the box's edges */
} solver_row;

typedef struct {
    LIST(solver_body) bodies; /* the first is the ground */
    LIST(solver_row) rows;
    double effort;    /* multiplications so far, roughly */
    double allowance; /* past this effort, it makes do with a few sweeps */
    bool narrow;      /* the bodies lie in a row, which is cheap to solve in full however long it is */
    /* For the direct step. */
    LIST(uint32_t) free_rows;
    LIST(size_t) diagonal;
    LIST(uint32_t) first_column;
    LIST(double) matrix;
    LIST(double) change;
} solver;

/* How fast the two sides part. */
static inline double row_speed(const solver *system, const solver_row *row)
{
    const solver_body *a = &system->bodies.items[row->body[0]];
    const solver_body *b = &system->bodies.items[row->body[1]];
    const two_doubles along = *(const two_doubles *)&row->direction *
                              (*(const two_doubles *)&b->velocity - *(const two_doubles *)&a->velocity);
    return along[0] + along[1] + row->lever[1] * b->spin - row->lever[0] * a->spin + row->ground_speed;
}

static inline void row_push(solver *system, solver_row *row, double impulse)
{
    solver_body *a = &system->bodies.items[row->body[0]];
    solver_body *b = &system->bodies.items[row->body[1]];
    const two_doubles push = *both_axes(&row->direction) * impulse;
    *both_axes(&a->velocity) -= push * *both_axes(&a->inverse_mass);
    *both_axes(&b->velocity) += push * *both_axes(&b->inverse_mass);
    a->spin -= row->lever[0] * impulse * a->inverse_inertia;
    b->spin += row->lever[1] * impulse * b->inverse_inertia;
    row->impulse += impulse;
}

/* The heat, in J, that the row's impulse has made since the row was added. */
static inline double row_heat(const solver *system, const solver_row *row)
{
    return -0.5 * row->impulse * (row->speed_before + row_speed(system, row));
}

typedef struct {
    double low; /* N s */
    double high;
} impulse_range;

static inline impulse_range row_range(const solver_row *row)
{
    if (row->kind == ROW_FRICTION) {
        const double most = row->friction * row[-1].impulse;
        return (impulse_range){-most, most};
    }
    return (impulse_range){row->kind == ROW_PUSH ? 0.0 : -NEVER, NEVER};
}

static inline void solver_allow(solver *system, double effort)
{
    system->effort = 0.0;
    system->allowance = effort;
}

/* Fills in a new row's mass and its speed before. */
void solver_admit(solver *system, solver_row *row);
/* Sets the kind of every contact's row and of every friction row. Rods keep theirs. */
void solver_set_kinds(solver *system, row_kind normal, row_kind friction);
/* Goes on from the impulses that the rows have. False if it ran out of effort before it converged. */
bool solver_solve(solver *system, arena *memory);
/* The same for targets of 0, and it adds no energy even if it does not converge. */
void solver_project(solver *system, arena *memory);
/* The bodies' kinetic energy, in J. */
double solver_energy(const solver *system);
/* Notes the bodies' velocities for solver_start_over. */
void solver_save(solver *system);
void solver_start_over(solver *system);
/* Of all the rows, in J. */
double solver_heat(const solver *system);
void solver_scale(solver *system, double factor);
/* The multiple of the present impulses that leaves the least kinetic energy. It is 1 if the solver converged,
 * and with it energy comes out right even if the solver did not. */
double solver_best_multiple(const solver *system);
/* Solves the rows that are not at a bound all at once, going only as far as the first bound that one meets.
 * True if it met none. */
bool solver_direct_step(solver *system, arena *memory);

#endif

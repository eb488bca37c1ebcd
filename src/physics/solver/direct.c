/* The solver's direct step.
 *
 * With J the free rows, M the masses, r the rows' misses and W a mass far above any body's, it solves
 * (M + J'W J) dv = J'W r, and each impulse changes by W (r - J dv). Unlike J M^-1 J', this matrix stays
 * regular however many contacts share one load. Bodies come in breadth-first order, which keeps it narrow, so
 * only each row's stretch from its first entry to the diagonal is stored.
 */
#include "solver.h"
#include "tuning.h"

#include <string.h>

#define NO_UNKNOWN UINT32_MAX

typedef struct {
    uint32_t width; /* unknowns for each body: 2, or 3 if any row turns one */
    uint32_t size;
    double weight; /* W, kg */
} plan;

static double inverse_mass_along(const solver_body *body, uint32_t axis)
{
    const double all[] = {body->inverse_mass.x, body->inverse_mass.y, body->inverse_inertia};
    return all[axis];
}

/* A row's entries in J for one of its bodies. What cannot move has none. */
static inline void entries_of(const solver_row *row, int side, const solver_body *body, double entries[3])
{
    const double sign = side == 0 ? -1.0 : 1.0;
    entries[0] = sign * row->direction.x;
    entries[1] = body->inverse_mass.y > 0.0 ? sign * row->direction.y : 0.0;
    entries[2] = body->inverse_inertia > 0.0 ? sign * row->lever[side] : 0.0;
}

static plan choose_rows(solver *system, arena *memory)
{
    plan chosen = {.width = 2};
    system->free_rows.count = 0;
    for (size_t i = 0; i < system->bodies.count; i++) {
        system->bodies.items[i].unknown = NO_UNKNOWN;
    }
    for (uint32_t i = 0; i < system->rows.count; i++) {
        const solver_row *row = &system->rows.items[i];
        const impulse_range range = row_range(row);
        if (row->kind != ROW_FIXED && row->mass > 0.0 && row->impulse > range.low &&
            row->impulse < range.high) {
            *arena_push(memory, &system->free_rows) = i;
            system->bodies.items[row->body[0]].unknown = 0;
            system->bodies.items[row->body[1]].unknown = 0;
            chosen.width = row->lever[0] != 0.0 || row->lever[1] != 0.0 ? 3 : chosen.width;
        }
    }
    double heaviest = 0.0;
    double lightest = NEVER;
    for (size_t i = 1; i < system->bodies.count; i++) {
        solver_body *body = &system->bodies.items[i];
        if (body->unknown != NO_UNKNOWN) {
            body->unknown = chosen.size;
            chosen.size += chosen.width;
            heaviest = greater(heaviest, 1.0 / body->inverse_mass.x);
            lightest = lesser(lightest, 1.0 / body->inverse_mass.x);
        }
    }
    chosen.weight = lesser(DIRECT_STIFFNESS * heaviest, MOST_DIRECT_STIFFNESS * lightest);
    return chosen;
}

/* matrix_row(i)[j] is the entry in column j, from first_column[i] to i. */
static double *matrix_row(const solver *system, uint32_t index)
{
    return system->matrix.items + (system->diagonal.items[index] - index);
}

/* Finds where each row of the matrix begins. Returns the effort of factoring it. */
static double lay_out(solver *system, arena *memory, plan chosen)
{
    arena_resize(memory, &system->first_column, chosen.size);
    arena_resize(memory, &system->diagonal, chosen.size);
    uint32_t *first = system->first_column.items;
    for (uint32_t i = 0; i < chosen.size; i++) {
        first[i] = i - i % chosen.width;
    }
    for (size_t i = 0; i < system->free_rows.count; i++) {
        const solver_row *row = &system->rows.items[system->free_rows.items[i]];
        const uint32_t a = system->bodies.items[row->body[0]].unknown;
        const uint32_t b = system->bodies.items[row->body[1]].unknown;
        for (uint32_t axis = 0; axis < chosen.width && row->body[0] != 0 && row->body[1] != 0; axis++) {
            uint32_t *later = &first[(a > b ? a : b) + axis];
            *later = *later < a ? *later : a;
            *later = *later < b ? *later : b;
        }
    }
    size_t stored = 0;
    double effort = 100.0 * (double)system->free_rows.count;
    for (uint32_t i = 0; i < chosen.size; i++) {
        const uint32_t length = i - first[i] + 1;
        stored += length;
        system->diagonal.items[i] = stored - 1;
        effort += 0.5 * length * length;
    }
    system->matrix.count = 0;
    if (effort <= MOST_DIRECT_EFFORT) {
        arena_resize(memory, &system->matrix, stored);
    }
    return effort;
}

ALWAYS_INLINE void add_row(const solver *system, const solver_row *row, double miss, double weight,
                           uint32_t width)
{
    const solver_body *bodies[] = {&system->bodies.items[row->body[0]], &system->bodies.items[row->body[1]]};
    double entries[2][3];
    entries_of(row, 0, bodies[0], entries[0]);
    entries_of(row, 1, bodies[1], entries[1]);
    for (int side = 0; side < 2; side++) {
        const uint32_t own = bodies[side]->unknown;
        const uint32_t other = bodies[1 - side]->unknown;
        if (row->body[side] == 0) {
            continue;
        }
        const bool coupled = row->body[1 - side] != 0 && other <= own;
#pragma GCC unroll 3
        for (uint32_t p = 0; p < width; p++) {
            const double weighted = weight * entries[side][p];
            double *across = matrix_row(system, own + p);
            system->change.items[own + p] += weighted * miss;
#pragma GCC unroll 3
            for (uint32_t q = 0; q < width; q++) {
                if (q <= p) {
                    across[own + q] += weighted * entries[side][q];
                }
                if (coupled && other + q <= own + p) {
                    across[other + q] += weighted * entries[1 - side][q];
                }
            }
        }
    }
}

static void fill(solver *system, arena *memory, plan chosen)
{
    arena_resize(memory, &system->change, chosen.size + system->free_rows.count);
    memset(system->matrix.items, 0, system->matrix.count * sizeof(double));
    memset(system->change.items, 0, chosen.size * sizeof(double));
    for (size_t i = 1; i < system->bodies.count; i++) {
        const solver_body *body = &system->bodies.items[i];
        for (uint32_t axis = 0; axis < chosen.width && axis < 3 && body->unknown != NO_UNKNOWN; axis++) {
            const double inverse = inverse_mass_along(body, axis);
            matrix_row(system, body->unknown + axis)[body->unknown + axis] =
                inverse > 0.0 ? 1.0 / inverse : 1.0;
        }
    }
    for (size_t i = 0; i < system->free_rows.count; i++) {
        const solver_row *row = &system->rows.items[system->free_rows.items[i]];
        const double miss = system->change.items[chosen.size + i] = row->target - row_speed(system, row);
        if (chosen.width == 3) {
            add_row(system, row, miss, chosen.weight, 3);
        } else {
            add_row(system, row, miss, chosen.weight, 2);
        }
    }
}

static inline double dot_between(const double *a, const double *b, uint32_t from, uint32_t end)
{
    two_doubles sums = {0.0, 0.0};
    size_t i = from;
    for (; i + 1 < end; i += 2) {
        sums += *(const two_doubles *)(a + i) * *(const two_doubles *)(b + i);
    }
    return sums[0] + sums[1] + (i < end ? a[i] * b[i] : 0.0);
}

/* Cholesky in place, with 1 / pivot on the diagonal, then both substitutions. */
static bool factor_and_solve(solver *system, uint32_t size)
{
    const uint32_t *first = system->first_column.items;
    double *x = system->change.items;
    for (uint32_t i = 0; i < size; i++) {
        double *own = matrix_row(system, i);
        for (uint32_t j = first[i]; j < i; j++) {
            const double *other = matrix_row(system, j);
            own[j] =
                (own[j] - dot_between(own, other, first[i] > first[j] ? first[i] : first[j], j)) * other[j];
        }
        const double pivot = own[i] - dot_between(own, own, first[i], i);
        if (!(pivot > 0.0)) {
            return false;
        }
        own[i] = 1.0 / sqrt(pivot);
        x[i] = (x[i] - dot_between(own, x, first[i], i)) * own[i];
    }
    for (uint32_t i = size; i-- > 0;) {
        const double *own = matrix_row(system, i);
        const double solved = x[i] *= own[i];
        for (size_t j = first[i]; j < i; j++) {
            x[j] -= own[j] * solved;
        }
    }
    return true;
}

/* Turns the misses into changes of impulse, and makes as much of them as the bounds allow. */
static bool apply(solver *system, plan chosen)
{
    double *changes = system->change.items + chosen.size;
    double share = 1.0;
    solver_row *blocked = NULL;
    double side = 0.0;
    for (size_t i = 0; i < system->free_rows.count; i++) {
        solver_row *row = &system->rows.items[system->free_rows.items[i]];
        for (int end = 0; end < 2; end++) {
            const solver_body *body = &system->bodies.items[row->body[end]];
            if (row->body[end] != 0) {
                const double *moved = system->change.items + body->unknown;
                double entries[3];
                entries_of(row, end, body, entries);
                changes[i] -= entries[0] * moved[0] + entries[1] * moved[1] +
                              (chosen.width == 3 ? entries[2] * moved[2] : 0.0);
            }
        }
        changes[i] *= chosen.weight;
        /* A friction row's bounds move with its load. */
        const bool loaded_anew = row->kind == ROW_FRICTION && i > 0 &&
                                 system->free_rows.items[i - 1] + 1 == system->free_rows.items[i];
        const double sweep_margin = loaded_anew ? row->friction * changes[i - 1] : 0.0;
        const impulse_range range = row_range(row);
        for (int way = -1; way <= 1; way += 2) {
            const double room = way < 0 ? row->impulse - range.low : range.high - row->impulse;
            const double closing = way * changes[i] - sweep_margin;
            if (closing * share > room) {
                share = room / closing;
                blocked = row;
                side = way;
            }
        }
    }
    for (size_t i = 0; i < system->free_rows.count; i++) {
        row_push(system, &system->rows.items[system->free_rows.items[i]], share * changes[i]);
    }
    if (blocked) {
        const double bound = side < 0.0 ? row_range(blocked).low : row_range(blocked).high;
        row_push(system, blocked, bound - blocked->impulse);
        blocked->impulse = bound;
    }
    return blocked == NULL;
}

bool solver_direct_step(solver *system, arena *memory)
{
    const plan chosen = choose_rows(system, memory);
    if (system->free_rows.count < 2) {
        return true;
    }
    const double effort = lay_out(system, memory, chosen);
    if (system->matrix.count == 0) {
        return true;
    }
    system->effort += effort;
    fill(system, memory, chosen);
    return !factor_and_solve(system, chosen.size) || apply(system, chosen);
}

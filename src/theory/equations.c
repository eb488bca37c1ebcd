#include "equations.h"

#include "elimination.h"
#include "newton.h"
#include "random.h"

#include <stdlib.h>
#include <string.h>

/* An unknown that must be positive is rather left to the end, where a sample can choose it so. */
#define RELUCTANCE 0.01
#define POLISH 1e-4 /* of its size: a root that Newton's method moves further was a false one */

enum {

    MOST_SLOW_STARTS = 400, /* which are those that need Newton's method */
    OCTAVES = 12            /* that the starts spread over */
};

typedef struct {
    root_taker *take;
    void *context;
    size_t starts;
    bool ended;
    bool short_of_memory;
    /* The substitutions that led to the present case. Each is in terms of the unknowns that were left. */
    size_t depth;
    size_t removed[MOST_UNKNOWNS];
    linear equal_to[MOST_UNKNOWNS];
} solver;

static void solve_case(solver *self, equations *system);

static void copy_equation(quadratic *to, const quadratic *from, size_t n)
{
    memmove(to->of, from->of, quadratic_terms(n) * sizeof *to->of);
}

static equations *copy_of(solver *self, const equations *system)
{
    equations *copy = malloc(sizeof *copy);
    if (copy == NULL) {
        self->ended = self->short_of_memory = true;
        return NULL;
    }
    memcpy(copy, system, offsetof(equations, all));
    for (size_t i = 0; i < system->count; i++) {
        copy_equation(&copy->all[i], &system->all[i], system->unknowns);
    }
    return copy;
}

static void drop_equation(equations *system, size_t which)
{
    copy_equation(&system->all[which], &system->all[--system->count], system->unknowns);
}

/* Uses "zero = 0" to remove an unknown. False if that is a contradiction. */
static bool substitute(solver *self, equations *system, const linear *zero)
{
    size_t best = 0;
    double largest = 0;
    for (size_t i = 1; i <= system->unknowns; i++) {
        const double size = fabs(zero->of[i].value) * ((system->positive >> i & 1) != 0 ? RELUCTANCE : 1);
        best = size > largest ? i : best;
        largest = fmax(largest, size);
    }
    if (best == 0) {
        return zero->of[0].value == 0;
    }
    linear *with = &self->equal_to[self->depth];
    self->removed[self->depth++] = best;
    *with = linear_constant(0);
    for (size_t i = 0; i <= system->unknowns; i++) {
        with->of[i] = i == best ? rounded_of(0) : rounded_negated(rounded_over(zero->of[i], zero->of[best]));
    }
    for (size_t i = 0; i < system->count; i++) {
        quadratic_substitute(&system->all[i], best, with, system->unknowns);
    }
    return true;
}

static linear linear_part(const quadratic *q, size_t n)
{
    linear part = linear_constant(0);
    for (size_t i = 0; i <= n; i++) {
        part.of[i] = q->of[quadratic_term(0, i)];
    }
    return part;
}

/* Leaves only equations of the second degree. False on a contradiction. */
static bool substitute_all(solver *self, equations *system)
{
    for (size_t i = 0; i < system->count;) {
        if (quadratic_degree(&system->all[i], system->unknowns) == 2) {
            i++;
            continue;
        }
        const linear zero = linear_part(&system->all[i], system->unknowns);
        drop_equation(system, i);
        if (!substitute(self, system, &zero)) {
            return false;
        }
        i = 0;
    }
    return true;
}

/* Subtracts one equation from the others so that only it has this term. False if none from `first` has. */
static bool isolate_term(equations *system, size_t first, size_t term)
{
    const size_t n = system->unknowns;
    size_t best = first;
    double best_share = 0;
    for (size_t i = first; i < system->count; i++) {
        const rounded *of = system->all[i].of;
        double total = 0;
        for (size_t other = 0; other < quadratic_terms(n) && of[term].value != 0; other++) {
            total += fabs(of[other].value);
        }
        if (fabs(of[term].value) > best_share * total) {
            best_share = fabs(of[term].value) / total;
            best = i;
        }
    }
    if (best_share == 0) {
        return false;
    }
    quadratic pivot = {0};
    copy_equation(&pivot, &system->all[best], n);
    copy_equation(&system->all[best], &system->all[first], n);
    copy_equation(&system->all[first], &pivot, n);
    for (size_t i = 0; i < system->count; i++) {
        rounded *of = system->all[i].of;
        const rounded factor = rounded_negated(rounded_over(of[term], pivot.of[term]));
        for (size_t other = 0; other < quadratic_terms(n) && i != first && factor.value != 0; other++) {
            of[other] = rounded_add(of[other], rounded_times(pivot.of[other], factor));
        }
    }
    return true;
}

/* Clears the terms of the second degree from as many equations as can be, those of the last unknowns first.
 * Returns whether that left one with none. */
static bool subtract_equations(equations *system)
{
    size_t done = 0;
    for (size_t j = system->unknowns; j > 0; j--) {
        for (size_t i = j; i > 0 && done < system->count; i--) {
            done += isolate_term(system, done, quadratic_term(i, j));
        }
    }
    return done < system->count;
}

/* NOLINTBEGIN(misc-no-recursion): each case has an unknown or an equation fewer */

/* If `zero` has factors, solves each case with them in place of one equation. */
static bool split(solver *self, const equations *system, size_t replaced, const quadratic *zero)
{
    linear factors[2];
    const factoring found = quadratic_factor(zero, system->unknowns, factors);
    const linear one = linear_constant(1);
    for (size_t i = 0; i < (found == FACTORS_EITHER ? 2U : found != FACTORS_NONE) && !self->ended; i++) {
        const size_t depth = self->depth;
        equations *branch = copy_of(self, system);
        if (branch != NULL) {
            quadratic *second = &branch->all[replaced];
            memset(second->of, 0, quadratic_terms(system->unknowns) * sizeof *second->of);
            quadratic_add_product(second, &factors[1], &one, rounded_of(found == FACTORS_BOTH),
                                  system->unknowns);
            if (substitute(self, branch, &factors[i])) {
                solve_case(self, branch);
            }
        }
        free(branch);
        self->depth = depth;
    }
    return found != FACTORS_NONE;
}

static bool split_any(solver *self, const equations *system)
{
    for (size_t i = 0; i < system->count; i++) {
        if (split(self, system, i, &system->all[i])) {
            return true;
        }
    }
    return false;
}

static size_t bit_count(unsigned set)
{
    size_t count = 0;
    for (; set != 0; set &= set - 1) {
        count++;
    }
    return count;
}

static bool split_conics(solver *self, const equations *system)
{
    const size_t n = system->unknowns;
    for (size_t i = 0; i < system->count; i++) {
        for (size_t j = i + 1; j < system->count; j++) {
            const quadratic *a = &system->all[i];
            const quadratic *b = &system->all[j];
            quadratic pair = {0};
            if (bit_count(quadratic_unknowns(a, n) | quadratic_unknowns(b, n)) == 2) {
                const size_t replaced = quadratic_line_pair(a, b, n, &pair) ? j : i;
                if (split(self, system, replaced, &pair)) {
                    return true;
                }
            }
        }
    }
    return false;
}

static void offer_point(solver *self, size_t n, const double *point, equations_root root)
{
    for (size_t i = 0; i <= n; i++) {
        root.at[i] = rounded_of(point[i]);
    }
    for (size_t i = self->depth; i-- > 0;) {
        root.at[self->removed[i]] = linear_at(&self->equal_to[i], root.at, n);
    }
    self->ended = !self->take(self->context, &root);
}

typedef struct {
    solver *solver;
    const equations *system;
} root_checker;

static void check_root(void *context, double point[MOST_UNKNOWNS + 1])
{
    const root_checker *checker = context;
    const size_t n = checker->system->unknowns;
    double start[MOST_UNKNOWNS + 1];
    memcpy(start, point, sizeof start);
    size_t rank = 0;
    bool holds = !checker->solver->ended && newton_settle(checker->system, point, &rank) &&
                 checker->solver->depth + rank == n;
    for (size_t i = 1; i <= n && holds; i++) {
        holds = fabs(point[i] - start[i]) <= POLISH * fmax(1, fabs(point[i]));
    }
    if (holds) {
        offer_point(checker->solver, n, point, (equations_root){.is_rough = true});
    }
}

/* Offers the roots of `form`, which says the same as `system`. */
static void offer_eliminated(solver *self, const equations *system, const equations *form)
{
    if (system->count > 0 && self->depth + system->count >= system->unknowns &&
        !elimination_solve(form, check_root, &(root_checker){self, system})) {
        self->ended = self->short_of_memory = true;
    }
}

/* With no unknown left this offers the one root. Otherwise it tries values for them. */
static void offer_roots(solver *self, const equations *system)
{
    const size_t n = system->unknowns;
    random_source random = {1};
    size_t starts = self->depth < n ? self->starts : 1;
    starts = system->count > 0 && starts > MOST_SLOW_STARTS ? MOST_SLOW_STARTS : starts;
    for (size_t start = 0; start < starts && !self->ended; start++) {
        double point[MOST_UNKNOWNS + 1] = {1};
        for (size_t i = 1; i <= n; i++) {
            const double share = random_between(&random, (system->positive >> i & 1) != 0 ? 0 : -1, 1);
            const double octave = random_between(&random, -OCTAVES, OCTAVES) * (double)start / (double)starts;
            point[i] = ldexp(share, 1 + (int)octave);
        }
        size_t rank = 0;
        if (newton_settle(system, point, &rank)) {
            const bool searched = system->count > 0;
            offer_point(self, n, point,
                        (equations_root){
                            .is_sample = self->depth + rank < n, .is_rough = searched, .iterated = searched});
        }
    }
}

static void solve_case(solver *self, equations *system)
{
    if (!substitute_all(self, system) || split_any(self, system)) {
        return;
    }
    equations *reduced = copy_of(self, system);
    if (reduced == NULL) {
        return;
    }
    if (subtract_equations(reduced)) {
        solve_case(self, reduced);
    } else if (!split_any(self, reduced) && !split_conics(self, system) && !split_conics(self, reduced)) {
        offer_eliminated(self, system, system);
        offer_eliminated(self, system, reduced);
        offer_roots(self, system);
    }
    free(reduced);
}

/* NOLINTEND(misc-no-recursion) */

bool equations_solve(equations *system, size_t starts, root_taker *take, void *context)
{
    solver self = {.take = take, .context = context, .starts = starts};
    solve_case(&self, system);
    return !self.short_of_memory;
}

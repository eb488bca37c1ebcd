#include "elimination.h"

#include <stdint.h>
#include <stdlib.h>

#define TOUCHES 1e-9 /* of its terms' sizes: a turning point this near to 0 may be a double root */

enum {
    MOST_LETTERS = 8, /* the unknowns that appear, numbered from 0 */
    MOST_SUMS = 12,
    LONGEST_SUM = 300,
    HIGHEST_POWER = 48,
    MOST_HALVINGS = 120
};

typedef struct {
    rounded weight;
    uint64_t powers; /* a byte for each letter */
} sum_term;

typedef struct {
    size_t count;
    sum_term terms[LONGEST_SUM];
} term_sum;

typedef struct {
    size_t letters;
    size_t unknown[MOST_LETTERS]; /* that each letter stands for */
    unsigned positive;            /* a bit for each letter */
    bool too_long;
    size_t count;
    term_sum sums[MOST_SUMS]; /* each equals 0 */
    /* The letters in the order of their removal, and the equation that gives each from those after it. */
    size_t removed[MOST_LETTERS];
    term_sum gives[MOST_LETTERS];
    point_taker *take;
    void *context;
} eliminator;

static uint64_t raised(size_t letter, size_t power)
{
    return (uint64_t)power << 8 * letter;
}

static size_t power_in(const sum_term *term, size_t letter)
{
    return term->powers >> 8 * letter & UINT8_MAX;
}

static size_t highest_power(const term_sum *sum, size_t letter)
{
    size_t highest = 0;
    for (size_t i = 0; i < sum->count; i++) {
        highest = power_in(&sum->terms[i], letter) > highest ? power_in(&sum->terms[i], letter) : highest;
    }
    return highest;
}

static void add_term(eliminator *self, term_sum *sum, sum_term term)
{
    size_t i = 0;
    while (i < sum->count && sum->terms[i].powers != term.powers) {
        i++;
    }
    if (i == LONGEST_SUM) {
        self->too_long = true;
        return;
    }
    term.weight = i < sum->count ? rounded_add(term.weight, sum->terms[i].weight) : term.weight;
    sum->count += i == sum->count;
    sum->terms[i] = term;
    if (term.weight.value == 0) {
        sum->terms[i] = sum->terms[--sum->count];
    }
}

/* Divides by the largest weight, near enough, and by any positive letter that every term has. */
static void tidy(eliminator *self, term_sum *sum)
{
    uint64_t common = 0;
    for (size_t letter = 0; letter < self->letters; letter++) {
        size_t least = (self->positive >> letter & 1) != 0 ? HIGHEST_POWER : 0;
        for (size_t i = 0; i < sum->count; i++) {
            least = power_in(&sum->terms[i], letter) < least ? power_in(&sum->terms[i], letter) : least;
        }
        common += raised(letter, least);
        self->too_long |= highest_power(sum, letter) > HIGHEST_POWER;
    }
    double largest = 0;
    for (size_t i = 0; i < sum->count; i++) {
        largest = fmax(largest, fabs(sum->terms[i].weight.value));
    }
    for (size_t i = 0; i < sum->count; i++) {
        sum->terms[i].powers -= common;
        sum->terms[i].weight = rounded_over(sum->terms[i].weight, rounded_of(ldexp(1, ilogb(largest))));
    }
}

/* Cross-multiplies the two, so that the highest power of a letter in `sum` cancels. */
static void lower(eliminator *self, term_sum *sum, const term_sum *by, size_t letter)
{
    const size_t high = highest_power(sum, letter);
    const size_t low = highest_power(by, letter);
    term_sum rest;
    rest.count = 0;
    for (size_t i = 0; i < sum->count && !self->too_long; i++) {
        for (size_t j = 0; j < by->count; j++) {
            const sum_term *a = &sum->terms[i];
            const sum_term *b = &by->terms[j];
            const bool leads = power_in(a, letter) == high;
            if (leads != (power_in(b, letter) == low)) {
                const rounded weight = rounded_times(a->weight, b->weight);
                add_term(self, &rest,
                         (sum_term){leads ? rounded_negated(weight) : weight,
                                    a->powers + b->powers - raised(letter, low)});
            }
        }
    }
    tidy(self, &rest);
    *sum = rest;
}

/* Euclid's algorithm: leaves in `sum` what the two imply without that letter. */
static void remove_letter(eliminator *self, term_sum *sum, const term_sum *pivot, size_t letter)
{
    term_sum by = *pivot;
    while (highest_power(sum, letter) > 0 && !self->too_long) {
        if (highest_power(sum, letter) < highest_power(&by, letter)) {
            const term_sum higher = by;
            by = *sum;
            *sum = higher;
        }
        lower(self, sum, &by, letter);
    }
}

/* A low power is best, then a plain factor before it, and then a letter that few others have. */
static size_t cost_of(const eliminator *self, const term_sum *pivot, size_t letter)
{
    const size_t power = highest_power(pivot, letter);
    size_t cost = 1000 * power + pivot->count;
    for (size_t i = 0; i < pivot->count; i++) {
        const sum_term *term = &pivot->terms[i];
        cost += power_in(term, letter) == power && term->powers != raised(letter, power) ? 50 : 0;
    }
    for (size_t i = 0; i < self->count; i++) {
        cost += 20 * highest_power(&self->sums[i], letter);
    }
    return power > 0 ? cost : SIZE_MAX;
}

/* Removes one of the `allowed` letters from all the equations. False if it cannot. */
static bool eliminate_one(eliminator *self, size_t step, unsigned allowed)
{
    size_t least = SIZE_MAX;
    size_t best = 0;
    for (size_t i = 0; i < self->count; i++) {
        for (size_t letter = 0; letter < self->letters; letter++) {
            const size_t cost =
                (allowed >> letter & 1) != 0 ? cost_of(self, &self->sums[i], letter) : SIZE_MAX;
            if (cost < least) {
                least = cost;
                best = i;
                self->removed[step] = letter;
            }
        }
    }
    if (least == SIZE_MAX) {
        return false;
    }
    self->gives[step] = self->sums[best];
    self->sums[best].count = 0;
    for (size_t i = 0; i < self->count && step + 1 < self->letters; i++) {
        remove_letter(self, &self->sums[i], &self->gives[step], self->removed[step]);
    }
    return !self->too_long;
}

/* Removes every letter, with `last` at the end. False if nothing is left to settle one. */
static bool eliminate(eliminator *self, const equations *system, size_t last)
{
    self->too_long = false;
    self->count = system->count;
    for (size_t k = 0; k < system->count; k++) {
        self->sums[k].count = 0;
        for (size_t j = 0; j <= self->letters; j++) { /* Here 0 stands for the constant. */
            for (size_t i = 0; i <= j; i++) {
                const size_t term =
                    quadratic_term(i > 0 ? self->unknown[i - 1] : 0, j > 0 ? self->unknown[j - 1] : 0);
                const uint64_t powers = (i > 0 ? raised(i - 1, 1) : 0) + (j > 0 ? raised(j - 1, 1) : 0);
                add_term(self, &self->sums[k], (sum_term){system->all[k].of[term], powers});
            }
        }
    }
    bool done = true;
    for (size_t step = 0; step < self->letters && done; step++) {
        done = eliminate_one(self, step, step + 1 < self->letters ? ~(1U << last) : 1U << last);
    }
    return done;
}

/* ---- Roots ---- */

/* of[k] multiplies the kth power. */
typedef struct {
    size_t degree;
    double of[HIGHEST_POWER + 1];
} one_unknown;

/* As a share of its terms' sizes. */
static double share_at(const one_unknown *p, double x)
{
    double value = 0;
    double size = 0;
    for (size_t k = p->degree + 1; k-- > 0;) {
        value = value * x + p->of[k];
        size = size * fabs(x) + fabs(p->of[k]);
    }
    return size > 0 ? value / size : 0;
}

static double root_between(const one_unknown *p, double low, double high)
{
    const bool rises = share_at(p, low) < 0;
    double middle = (low + high) / 2;
    for (int step = 0; step < MOST_HALVINGS && middle > low && middle < high; step++) {
        *((share_at(p, middle) < 0) == rises ? &low : &high) = middle;
        middle = (low + high) / 2;
    }
    return middle;
}

/* NOLINTBEGIN(misc-no-recursion): each call has a degree or a letter fewer */

/* In order. There is at most one between two turning points, and none beyond Fujiwara's bound. */
static size_t real_roots(const one_unknown *p, double roots[HIGHEST_POWER])
{
    if (p->degree < 2) {
        roots[0] = p->degree == 1 ? -p->of[0] / p->of[1] : NAN;
        return p->degree;
    }
    one_unknown slope = {.degree = p->degree - 1};
    double bound = 0;
    for (size_t k = 0; k < p->degree; k++) {
        slope.of[k] = p->of[k + 1] * (double)(k + 1);
        bound = fmax(bound, 3 * pow(fabs(p->of[k] / p->of[p->degree]), 1 / (double)(p->degree - k)));
    }
    double turns[HIGHEST_POWER];
    const size_t turn_count = real_roots(&slope, turns);
    size_t count = 0;
    double low = -bound;
    for (size_t i = 0; i <= turn_count && count < p->degree; i++) {
        const double high = i < turn_count ? turns[i] : bound;
        if (share_at(p, low) * share_at(p, high) < 0) {
            roots[count++] = root_between(p, low, high);
        }
        if (i < turn_count && count < p->degree && fabs(share_at(p, high)) <= TOUCHES) {
            roots[count++] = high;
        }
        low = high;
    }
    return count;
}

/* Finds the letters that were removed in the first `steps`, from the last of them back. */
static void go_back(const eliminator *self, size_t steps, double values[MOST_LETTERS])
{
    if (steps == 0) {
        double point[MOST_UNKNOWNS + 1] = {1};
        for (size_t letter = 0; letter < self->letters; letter++) {
            point[self->unknown[letter]] = values[letter];
        }
        self->take(self->context, point);
        return;
    }
    const size_t sought = self->removed[steps - 1];
    const term_sum *sum = &self->gives[steps - 1];
    one_unknown p = {.degree = highest_power(sum, sought)};
    for (const sum_term *term = sum->terms; term < sum->terms + sum->count; term++) {
        double product = term->weight.value;
        for (size_t letter = 0; letter < self->letters; letter++) {
            product *= letter == sought ? 1 : pow(values[letter], (double)power_in(term, letter));
        }
        p.of[power_in(term, sought)] += product;
    }
    while (p.degree > 0 && p.of[p.degree] == 0) {
        p.degree--;
    }
    double roots[HIGHEST_POWER];
    for (size_t i = 0, count = real_roots(&p, roots); i < count; i++) {
        values[sought] = roots[i];
        if (isfinite(roots[i]) && (roots[i] > 0 || (self->positive >> sought & 1) == 0)) {
            go_back(self, steps - 1, values);
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

bool elimination_solve(const equations *system, point_taker *take, void *context)
{
    eliminator *self = calloc(1, sizeof *self);
    if (self == NULL) {
        return false;
    }
    self->take = take;
    self->context = context;
    unsigned appear = 0;
    for (size_t i = 0; i < system->count; i++) {
        appear |= quadratic_unknowns(&system->all[i], system->unknowns);
    }
    for (size_t i = 1; i <= system->unknowns && self->letters < MOST_LETTERS; i++) {
        if ((appear >> i & 1) != 0) {
            self->positive |= (system->positive >> i & 1) << self->letters;
            self->unknown[self->letters++] = i;
            appear &= ~(1U << i);
        }
    }
    /* A root that is lost among false ones with one unknown last is often clear with another. */
    for (size_t last = 0; last < self->letters && appear == 0 && system->count <= MOST_SUMS; last++) {
        if (eliminate(self, system, last)) {
            go_back(self, self->letters, (double[MOST_LETTERS]){0});
        }
    }
    free(self);
    return true;
}

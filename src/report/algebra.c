#include "algebra.h"

#include "text.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#define CANCELS 1e-9 /* of the sizes of a sum's terms */

enum {
    MOST_TOGETHER = 4, /* equations whose substitutions are shown */
    MOST_WRITTEN = 9   /* terms that fit in a line */
};

formula_symbol *algebra_name(algebra *self, const char *name, double value, const char *unit, bool known)
{
    formula_symbol *symbol = self->symbols.all;
    while (symbol < self->symbols.all + self->symbols.count && strcmp(symbol->name, name) != 0) {
        symbol++;
    }
    if (symbol == self->symbols.all + self->symbols.count) {
        assert(self->symbols.count < MOST_SYMBOLS);
        self->symbols.count++;
        *symbol = (formula_symbol){.value = value, .unit = unit, .known = known};
        text_copy(symbol->name, sizeof symbol->name, name);
    }
    return symbol;
}

formula_text *algebra_state(algebra *self, const char *title)
{
    assert(self->law_count < MOST_LAWS);
    self->laws[self->law_count] = (algebra_law){.title = title};
    return &self->laws[self->law_count++].formula;
}

static size_t size_of(uint64_t set)
{
    size_t count = 0;
    for (; set != 0; set &= set - 1) {
        count++;
    }
    return count;
}

static size_t last_of(uint64_t set)
{
    size_t last = 0;
    while ((set >>= 1) != 0) {
        last++;
    }
    return last;
}

static polynomial equation_of(const algebra *self, const algebra_law *law)
{
    formula_text filled;
    return formula_read(&self->symbols, law->formula.text, &filled);
}

static void give(algebra *self, size_t which)
{
    formula_symbol *symbol = &self->symbols.all[which];
    symbol->known = true;
    working_say(self->working, LINE_RESULT, "%s = %s", symbol->name,
                phrase_result(symbol->value, symbol->unit).text);
}

/* For an equation in one unknown. It is shown gathered, unless that is the result or was the last line. */
static void conclude(algebra *self, const polynomial *zero, const char *last_line)
{
    const size_t which = last_of(polynomial_symbols(zero));
    const formula_symbol *symbol = &self->symbols.all[which];
    const formula_text gathered = formula_of_equation(&self->symbols, zero);
    const size_t degree = polynomial_degree(zero);
    if ((degree > 1 || fabs(polynomial_weight(zero, which, 1)) != 1) &&
        strcmp(gathered.text, last_line) != 0) {
        working_say(self->working, LINE_NUMBERS, "%s", gathered.text);
    }
    give(self, which);
    if (degree == 2 && polynomial_weight(zero, which, 1) != 0) {
        const double sum = -polynomial_weight(zero, which, 1) / polynomial_weight(zero, which, 2);
        const double other = rounded_add(rounded_of(sum), rounded_of(-symbol->value)).value;
        if (fabs(other - symbol->value) > CANCELS * fabs(other)) {
            formula_text words = {""};
            formula_add(&words, _("The other root of this quadratic is %s."), phrase_exact(other).text);
            working_say(self->working, LINE_WORDS, "%s %s", words.text,
                        self->judge_root(self->context, self->meanings[which], other));
        }
    }
}

static void write_law(algebra *self, algebra_law *law)
{
    formula_text filled;
    const polynomial zero = formula_read(&self->symbols, law->formula.text, &filled);
    const size_t unknowns = size_of(polynomial_symbols(&zero));
    const formula_text gathered = formula_of_equation(&self->symbols, &zero);
    if (law->number == 0) {
        working_say(self->working, LINE_STEP, "%s", law->title);
        working_say(self->working, LINE_FORMULA, "%s", law->formula.text);
    } else {
        working_say(self->working, LINE_WORDS, _("Put that into (%zu):"), law->number);
        filled = formula_of_equation(&self->symbols, &law->gathered);
    }
    if (strcmp(filled.text, law->formula.text) != 0 &&
        (unknowns < 2 || strcmp(filled.text, gathered.text) != 0)) {
        working_say(self->working, LINE_NUMBERS, "%s", filled.text);
    }
    law->done = unknowns < 2;
    if (unknowns == 1) {
        conclude(self, &zero, filled.text);
    } else if (unknowns > 1) {
        law->number = ++self->numbered;
        law->gathered = zero;
        working_say(self->working, LINE_NUMBERS, "%s    (%zu)", gathered.text, law->number);
    }
}

/* Equations that are being solved together. One that is used up is 0. */
typedef struct {
    size_t count;
    polynomial zeros[MOST_TOGETHER];
    size_t numbers[MOST_TOGETHER];
} equation_set;

/* Writes an equation that has just changed. Returns whether it gave an unknown. */
static bool restate(algebra *self, equation_set *set, size_t i)
{
    const formula_text gathered = formula_of_equation(&self->symbols, &set->zeros[i]);
    const bool last = size_of(polynomial_symbols(&set->zeros[i])) == 1;
    set->numbers[i] = last ? set->numbers[i] : ++self->numbered;
    working_say(self->working, LINE_NUMBERS, last ? "%s" : "%s    (%zu)", gathered.text, set->numbers[i]);
    if (last) {
        conclude(self, &set->zeros[i], gathered.text);
    }
    return last;
}

static bool is_zero_at_answer(const algebra *self, const polynomial *sum)
{
    double total = 0;
    double size = 0;
    for (size_t i = 0; i < sum->count; i++) {
        double term = sum->terms[i].weight.value;
        for (size_t k = 0; k < self->symbols.count; k++) {
            term *= pow(self->symbols.all[k].value, sum->terms[i].powers[k]);
        }
        total += term;
        size += fabs(term);
    }
    return !(fabs(total) > CANCELS * size);
}

/* Puts above / below in place of a symbol, and clears the fractions. */
static polynomial with_fraction(const polynomial *zero, size_t which, const polynomial *above,
                                const polynomial *below)
{
    polynomial sum = {0};
    polynomial scale = polynomial_number(1);
    for (size_t power = polynomial_power(zero, which) + 1; power-- > 0;) {
        polynomial part = polynomial_coefficient(zero, which, power);
        part = polynomial_times(&part, &scale);
        sum = polynomial_times(&sum, above);
        polynomial_add(&sum, &part, 1);
        scale = polynomial_times(&scale, below);
    }
    while (sum.count > 0 && polynomial_degree(below) > 0 && polynomial_divide(&sum, below)) {
        /* Each round lowers the degree. */
    }
    return sum;
}

/* An unknown as the subject of one equation, and the others with that put in. */
typedef struct {
    size_t from;
    size_t which;
    polynomial above;
    polynomial below;
    equation_set after;
} substitution;

/* Returns how unwieldy it leaves the equations, or SIZE_MAX if it cannot be done or written. */
static size_t try_substitution(const algebra *self, const equation_set *set, substitution *step)
{
    const polynomial *zero = &set->zeros[step->from];
    const polynomial rest = polynomial_coefficient(zero, step->which, 0);
    step->below = polynomial_coefficient(zero, step->which, 1);
    if (polynomial_power(zero, step->which) != 1 || is_zero_at_answer(self, &step->below)) {
        return SIZE_MAX;
    }
    const polynomial below = step->below;
    const double weight = below.terms[0].weight.value;
    const double scale = below.count == 1 ? 1 / weight : copysign(1, weight);
    step->above = step->below = polynomial_number(0);
    polynomial_add(&step->above, &rest, -scale);
    polynomial_add(&step->below, &below, scale);
    step->after = *set;
    step->after.zeros[step->from] = polynomial_number(0);
    size_t cost = 1;
    for (size_t i = 0; i < set->count; i++) {
        polynomial *other = &step->after.zeros[i];
        if (polynomial_power(other, step->which) > 0) {
            *other = with_fraction(other, step->which, &step->above, &step->below);
        }
        cost += other->count * polynomial_degree(other);
        if (polynomial_degree(zero) > 1 &&
            (other->count > MOST_WRITTEN || isnan(other->terms[0].weight.value))) {
            return SIZE_MAX;
        }
    }
    return polynomial_degree(zero) == 1 ? 0 : cost;
}

static void write_subject(algebra *self, const substitution *step)
{
    const char *name = self->symbols.all[step->which].name;
    const formula_text above = formula_of_sum(&self->symbols, &step->above);
    if (polynomial_degree(&step->below) == 0) {
        working_say(self->working, LINE_NUMBERS, "%s = %s", name, above.text);
        return;
    }
    const bool bare = step->below.count == 1 && polynomial_degree(&step->below) == 1 &&
                      !self->symbols.all[last_of(polynomial_symbols(&step->below))].known;
    formula_text line = {""};
    formula_add(&line, step->above.count > 1 ? "(%s)" : "%s", above.text);
    formula_add(&line, bare ? " / %s" : " / (%s)", formula_of_sum(&self->symbols, &step->below).text);
    working_say(self->working, LINE_NUMBERS, "%s = %s", name, line.text);
}

/* Works out a subject that was a fraction, if all in it is now known. */
static void go_back(algebra *self, const substitution *step)
{
    const uint64_t symbols = polynomial_symbols(&step->above) | polynomial_symbols(&step->below);
    bool ready = polynomial_degree(&step->below) > 0;
    for (size_t k = 0; k < self->symbols.count; k++) {
        ready &= (symbols >> k & 1) == 0 || self->symbols.all[k].known;
    }
    if (ready) {
        write_subject(self, step);
        give(self, step->which);
    }
}

/* Makes one unknown the subject of an equation, of the first degree if there is one, and puts it into the
 * rest. Returns whether there is more to do. */
static bool substitute_one(algebra *self, equation_set *set)
{
    substitution step;
    size_t least = SIZE_MAX;
    size_t best[2] = {0, 0};
    for (step.from = set->count; step.from-- > 0;) {
        for (step.which = self->symbols.count; step.which-- > 0 && least > 0;) {
            const size_t cost = try_substitution(self, set, &step);
            if (cost < least) {
                least = cost;
                best[0] = step.from;
                best[1] = step.which;
            }
        }
    }
    if (least == SIZE_MAX) {
        return false;
    }
    step.from = best[0];
    step.which = best[1];
    try_substitution(self, set, &step);
    working_say(self->working, LINE_WORDS, _("From (%zu):"), set->numbers[step.from]);
    write_subject(self, &step);
    for (size_t i = 0; i < set->count; i++) {
        const bool changes = i != step.from && polynomial_power(&set->zeros[i], step.which) > 0;
        set->zeros[i] = step.after.zeros[i];
        if (changes) {
            working_say(self->working, LINE_WORDS,
                        polynomial_degree(&step.below) == 0
                            ? _("Put that into (%zu):")
                            : _("Put that into (%zu), and clear the fractions:"),
                        set->numbers[i]);
            if (restate(self, set, i)) {
                go_back(self, &step);
                return false;
            }
        }
    }
    return true;
}

/* Where no equation is of the first degree, makes one so if a multiple of another cancels its squares, as
 * with two circles. Returns whether that gave an unknown. */
static bool subtract_squares(algebra *self, equation_set *set)
{
    for (size_t i = 0; i < set->count; i++) {
        if (polynomial_degree(&set->zeros[i]) == 1) {
            return false;
        }
    }
    for (size_t pair = 0; pair < set->count * set->count; pair++) {
        const size_t i = pair / set->count;
        const size_t j = pair % set->count;
        for (size_t k = 0; k < self->symbols.count && i < j; k++) {
            const double ratio =
                polynomial_weight(&set->zeros[j], k, 2) / polynomial_weight(&set->zeros[i], k, 2);
            polynomial rest = set->zeros[j];
            polynomial_add(&rest, &set->zeros[i], isfinite(ratio) ? -ratio : 0);
            if (polynomial_degree(&rest) == 1) {
                working_say(self->working, LINE_WORDS, _("Use (%zu) to remove the squares from (%zu):"),
                            set->numbers[i], set->numbers[j]);
                set->zeros[j] = rest;
                return restate(self, set, j);
            }
        }
    }
    return false;
}

/* Finds at least one of the unknowns of these laws. */
static void solve_together(algebra *self, unsigned laws, uint64_t unknowns)
{
    equation_set set = {0};
    working_say(self->working, LINE_STEP, _("Solve the equations together"));
    for (size_t i = 0; i < self->law_count && size_of(laws) <= MOST_TOGETHER; i++) {
        if ((laws >> i & 1) != 0) {
            set.zeros[set.count] = equation_of(self, &self->laws[i]);
            set.numbers[set.count++] = self->laws[i].number;
        }
    }
    while (!subtract_squares(self, &set) && substitute_one(self, &set)) {
        /* Each round uses up an equation. */
    }
    for (size_t k = 0; k < self->symbols.count; k++) {
        if ((unknowns >> k & 1) != 0 && self->symbols.all[k].known) {
            return;
        }
    }
    working_say(self->working, LINE_WORDS, _("These values fit them, and all else that is given:"));
    for (size_t k = 0; k < self->symbols.count; k++) {
        if ((unknowns >> k & 1) != 0) {
            give(self, k);
        }
    }
}

/* Leaves out each law that has an unknown of its own, and so can say nothing of the others. */
static unsigned binding_laws(const uint64_t *unknowns, size_t count)
{
    unsigned kept = 0;
    for (size_t i = 0; i < count; i++) {
        kept |= (unsigned)(unknowns[i] != 0) << i;
    }
    for (size_t turn = 0; turn < count * count; turn++) {
        uint64_t own = unknowns[turn % count];
        for (size_t other = 0; other < count; other++) {
            own &= other != turn % count && (kept >> other & 1) != 0 ? ~unknowns[other] : own;
        }
        kept &= own != 0 ? ~(1U << turn % count) : kept;
    }
    return kept;
}

/* False once there is nothing left to do. */
static bool take_step(algebra *self)
{
    uint64_t unknowns[MOST_LAWS] = {0};
    algebra_law *single = NULL;
    unsigned open = 0;
    for (size_t i = 0; i < self->law_count; i++) {
        algebra_law *law = &self->laws[i];
        const polynomial zero = law->done ? polynomial_number(0) : equation_of(self, law);
        unknowns[i] = polynomial_symbols(&zero);
        open |= (unsigned)(unknowns[i] != 0) << i;
        /* Going back, the last equation is the simplest. */
        if (size_of(unknowns[i]) == 1 &&
            (single == NULL || (law->number > 0 && polynomial_degree(&zero) == 1))) {
            single = law;
        }
    }
    if (single != NULL) {
        write_law(self, single);
        return true;
    }
    const unsigned binding = binding_laws(unknowns, self->law_count);
    const unsigned useful = binding != 0 ? binding : open;
    unsigned written = 0;
    uint64_t met = 0;
    for (size_t i = 0; i < self->law_count && (met == 0 || size_of(written) < size_of(met)); i++) {
        if ((useful >> i & 1) != 0) {
            if (self->laws[i].number == 0) {
                write_law(self, &self->laws[i]);
            }
            written |= 1U << i;
            met |= unknowns[i];
        }
    }
    if (met != 0) {
        solve_together(self, written, met);
    }
    return met != 0;
}

void algebra_solve(algebra *self)
{
    if (self->law_count > 0) {
        write_law(self, &self->laws[0]);
    }
    while (take_step(self)) {
        /* Each step finds an unknown. */
    }
    self->law_count = 0;
}

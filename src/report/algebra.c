#include "algebra.h"

#include "text.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_TOGETHER = 4 /* equations whose substitutions are shown */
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
        working_say(self->working, LINE_WORDS, _("The other root of this quadratic is %s."),
                    phrase_exact(other).text);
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

/* Makes one unknown the subject of an equation of the first degree, and puts it into the rest. */
static bool substitute_one(algebra *self, polynomial *zeros, size_t *numbers, size_t count)
{
    size_t best = count;
    for (size_t i = 0; i < count; i++) {
        best = polynomial_degree(&zeros[i]) == 1 ? i : best;
    }
    if (best == count) {
        return false;
    }
    const size_t which = last_of(polynomial_symbols(&zeros[best]));
    polynomial with = polynomial_symbol(which);
    polynomial_add(&with, &zeros[best], -1 / polynomial_weight(&zeros[best], which, 1));
    working_say(self->working, LINE_WORDS, _("From (%zu):"), numbers[best]);
    working_say(self->working, LINE_NUMBERS, "%s = %s", self->symbols.all[which].name,
                formula_of_sum(&self->symbols, &with).text);
    zeros[best] = polynomial_number(0);
    for (size_t i = 0; i < count; i++) {
        if ((polynomial_symbols(&zeros[i]) >> which & 1) != 0) {
            polynomial_substitute(&zeros[i], which, &with);
            working_say(self->working, LINE_WORDS, _("Put that into (%zu):"), numbers[i]);
            const formula_text gathered = formula_of_equation(&self->symbols, &zeros[i]);
            const bool last = size_of(polynomial_symbols(&zeros[i])) == 1;
            numbers[i] = last ? numbers[i] : ++self->numbered;
            working_say(self->working, LINE_NUMBERS, last ? "%s" : "%s    (%zu)", gathered.text, numbers[i]);
            if (last) {
                conclude(self, &zeros[i], gathered.text);
                return false;
            }
        }
    }
    return true;
}

/* Finds at least one of the unknowns of these laws. */
static void solve_together(algebra *self, unsigned laws, uint64_t unknowns)
{
    polynomial zeros[MOST_TOGETHER];
    size_t numbers[MOST_TOGETHER];
    size_t count = 0;
    working_say(self->working, LINE_STEP, _("Solve the equations together"));
    for (size_t i = 0; i < self->law_count && size_of(laws) <= MOST_TOGETHER; i++) {
        if ((laws >> i & 1) != 0) {
            zeros[count] = equation_of(self, &self->laws[i]);
            numbers[count++] = self->laws[i].number;
        }
    }
    while (substitute_one(self, zeros, numbers, count)) {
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

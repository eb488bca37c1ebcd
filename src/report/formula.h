/* Formulas as they are printed, such as "v₂ − v₁ = e(u₁ − u₂)", read so that numbers can be put into them. */
#ifndef CAROM_FORMULA_H
#define CAROM_FORMULA_H

#include "polynomial.h"
#include "working_lines.h"

typedef struct {
    char name[16];
    char written[40]; /* how its value is written in a sum, or "" for as a number */
    double value;
    const char *unit;
    bool known;
} formula_symbol;

typedef struct {
    size_t count;
    formula_symbol all[MOST_SYMBOLS];
} symbol_table;

typedef struct {
    char text[480];
} formula_text;

void formula_add(formula_text *to, const char *format, ...) PRINTF_LIKE(2, 3);

/* A formula is two sums with " = " between. They may have symbols, ½, 0, 1, 2, brackets and squares. Returns
 * the left less the right, in the symbols that are not known. *filled is the formula with the others' values.
 */
polynomial formula_read(const symbol_table *symbols, const char *formula, formula_text *filled);
/* Such as "2v₁ − v₂ + 3". A symbol that has become known is written as its value. */
formula_text formula_of_sum(const symbol_table *symbols, const polynomial *sum);
/* "zero = 0" with the unknowns on the left and the number on the right. */
formula_text formula_of_equation(const symbol_table *symbols, const polynomial *zero);

#endif

/* Numbers as the window shows them: with a true minus sign, halves rounded away from 0, and never "−0". */
#ifndef CAROM_FIGURES_H
#define CAROM_FIGURES_H

#include <stdbool.h>

typedef struct {
    char text[48];
} figures;

/* With this many decimals, thousands set off by commas, and a power of ten from ten million up. */
figures figures_fixed(double value, int decimals);
/* To four significant figures, with no trailing zeros, and a power of ten if it is tiny. */
figures figures_short(double value);
/* As in a textbook: to four significant figures at most, with no commas, and with a power of ten if it is
 * tiny or from a million up. Whole numbers below that keep all their digits. */
figures figures_written(double value);
/* The same followed by a space and the unit, if there is one. */
figures figures_with_unit(figures number, const char *unit);

/* Whether figures_written gives it a power of ten. */
bool figures_has_power(double value);

/* Without the commas that set off thousands, for text in which a comma parts two numbers. */
figures figures_ungrouped(figures number);

typedef struct {
    char text[2 * sizeof(figures) + 4];
} figures_pair;

/* A vector's components, as in "(1200, −300)". Its only comma is the one between them. */
figures_pair figures_vector(figures x, figures y);

/* How many decimals show `digits` significant figures of a value this large. */
int figures_decimals(double size, int digits);
/* The largest of 1, 2 or 5 times a power of ten that is at most `most`, which must be positive. */
double figures_round_below(double most);

/* The nearest multiple, with the bits that typing it would give. */
double figures_round_to(double value, double pitch);

#endif

/* Numbers as the window shows them: with the language's marks, a true minus sign, halves rounded away from 0,
 * and never "−0". */
#ifndef CAROM_FORMATTED_NUMBER_H
#define CAROM_FORMATTED_NUMBER_H

#include "round_numbers.h"

#include <stdbool.h>

typedef struct {
    char text[48];
} formatted_number;

/* With this many decimals, thousands set off, and a power of ten from ten million up. */
formatted_number format_fixed(double value, int decimals);
/* To four significant figures, with no trailing zeros, and a power of ten if it is tiny. */
formatted_number format_short(double value);
/* As in a textbook: to four significant figures at most, with no thousands set off, and with a power of ten
 * if it is tiny or from a million up. Whole numbers below that keep all their digits. */
formatted_number format_written(double value);
/* The same followed by a space and the unit, if there is one. */
formatted_number format_with_unit(formatted_number number, const char *unit);

/* Whether format_written gives it a power of ten. */
bool format_has_power(double value);

/* Without the marks that set off thousands, for text in which a comma parts two numbers. */
formatted_number format_ungrouped(formatted_number number);

typedef struct {
    char text[2 * sizeof(formatted_number) + 4];
} formatted_pair;

/* A vector's components, as in "(1200, −0.3)", or "(1200; −0,3)" with a decimal comma. */
formatted_pair format_vector(formatted_number x, formatted_number y);

/* How many decimals show `digits` significant figures of a value this large. */
int number_decimals(double size, int digits);

#endif

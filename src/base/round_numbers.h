/* Round numbers, such as a scale or a range has. They are the same bits on every platform. */
#ifndef CAROM_ROUND_NUMBERS_H
#define CAROM_ROUND_NUMBERS_H

/* The largest of 1, 2 or 5 times a power of ten that is at most `most`, which must be positive. */
double number_round_below(double most);
/* The nearest multiple, with the bits that typing it would give. */
double number_round_to(double value, double pitch);

#endif

/* Sums of products of numbered symbols, for the algebra of a working. */
#ifndef CAROM_POLYNOMIAL_H
#define CAROM_POLYNOMIAL_H

#include "rounded.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MOST_SYMBOLS = 48,
    MOST_PRODUCTS = 48
};

typedef struct {
    rounded weight;
    unsigned char powers[MOST_SYMBOLS];
} symbol_product;

/* Like products are gathered, and none has a weight of 0. One too many makes a weight NaN. */
typedef struct {
    size_t count;
    symbol_product terms[MOST_PRODUCTS];
} polynomial;

polynomial polynomial_number(double value);
polynomial polynomial_symbol(size_t symbol);
/* Adds b * factor to a. */
void polynomial_add(polynomial *a, const polynomial *b, double factor);
polynomial polynomial_times(const polynomial *a, const polynomial *b);
/* Divides `a` if that leaves no remainder, and returns whether it did. */
bool polynomial_divide(polynomial *a, const polynomial *by);
/* What one power of a symbol is multiplied by. */
polynomial polynomial_coefficient(const polynomial *a, size_t symbol, size_t power);
/* The highest power of a symbol. */
size_t polynomial_power(const polynomial *a, size_t symbol);

size_t product_degree(const symbol_product *term);
size_t polynomial_degree(const polynomial *a);
/* A bit for each symbol in it. */
uint64_t polynomial_symbols(const polynomial *a);
/* The weight of a power of one symbol, standing alone. */
double polynomial_weight(const polynomial *a, size_t symbol, size_t power);

#endif

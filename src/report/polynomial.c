#include "polynomial.h"

#include <string.h>

static void add_product(polynomial *a, symbol_product term)
{
    size_t i = 0;
    while (i < a->count && memcmp(a->terms[i].powers, term.powers, sizeof term.powers) != 0) {
        i++;
    }
    if (i == MOST_PRODUCTS) {
        a->terms[0].weight.value = NAN;
        return;
    }
    if (i < a->count) {
        term.weight = rounded_add(term.weight, a->terms[i].weight);
    } else {
        a->count++;
    }
    a->terms[i] = term;
    if (term.weight.value == 0) {
        memmove(&a->terms[i], &a->terms[i + 1], (--a->count - i) * sizeof term);
    }
}

polynomial polynomial_number(double value)
{
    return (polynomial){value != 0, {{rounded_of(value), {0}}}};
}

polynomial polynomial_symbol(size_t symbol)
{
    polynomial made = polynomial_number(1);
    made.terms[0].powers[symbol] = 1;
    return made;
}

void polynomial_add(polynomial *a, const polynomial *b, double factor)
{
    for (size_t i = 0; i < b->count; i++) {
        symbol_product term = b->terms[i];
        term.weight = rounded_times(term.weight, rounded_of(factor));
        add_product(a, term);
    }
}

polynomial polynomial_times(const polynomial *a, const polynomial *b)
{
    polynomial product = {0};
    for (size_t i = 0; i < a->count; i++) {
        for (size_t j = 0; j < b->count; j++) {
            symbol_product term = {.weight = rounded_times(a->terms[i].weight, b->terms[j].weight)};
            for (size_t k = 0; k < MOST_SYMBOLS; k++) {
                term.powers[k] = (unsigned char)(a->terms[i].powers[k] + b->terms[j].powers[k]);
            }
            add_product(&product, term);
        }
    }
    return product;
}

void polynomial_substitute(polynomial *a, size_t symbol, const polynomial *with)
{
    polynomial sum = {0};
    for (size_t i = 0; i < a->count; i++) {
        polynomial part = {1, {a->terms[i]}};
        part.terms[0].powers[symbol] = 0;
        for (size_t power = 0; power < a->terms[i].powers[symbol]; power++) {
            part = polynomial_times(&part, with);
        }
        polynomial_add(&sum, &part, 1);
    }
    *a = sum;
}

size_t product_degree(const symbol_product *term)
{
    size_t degree = 0;
    for (size_t k = 0; k < MOST_SYMBOLS; k++) {
        degree += term->powers[k];
    }
    return degree;
}

size_t polynomial_degree(const polynomial *a)
{
    size_t degree = 0;
    for (size_t i = 0; i < a->count; i++) {
        degree = product_degree(&a->terms[i]) > degree ? product_degree(&a->terms[i]) : degree;
    }
    return degree;
}

uint64_t polynomial_symbols(const polynomial *a)
{
    uint64_t set = 0;
    for (size_t i = 0; i < a->count; i++) {
        for (size_t k = 0; k < MOST_SYMBOLS; k++) {
            set |= (uint64_t)(a->terms[i].powers[k] > 0) << k;
        }
    }
    return set;
}

double polynomial_weight(const polynomial *a, size_t symbol, size_t power)
{
    for (size_t i = 0; i < a->count; i++) {
        if (a->terms[i].powers[symbol] == power && product_degree(&a->terms[i]) == power) {
            return a->terms[i].weight.value;
        }
    }
    return 0;
}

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

static const symbol_product *leading(const polynomial *a)
{
    const symbol_product *first = a->terms;
    for (size_t i = 1; i < a->count; i++) {
        first = memcmp(a->terms[i].powers, first->powers, sizeof first->powers) > 0 ? &a->terms[i] : first;
    }
    return first;
}

bool polynomial_divide(polynomial *a, const polynomial *by)
{
    const symbol_product *below = leading(by);
    polynomial rest = *a;
    polynomial quotient = {0};
    for (size_t step = 0; step < MOST_PRODUCTS && rest.count > 0; step++) {
        polynomial part = {1, {*leading(&rest)}};
        part.terms[0].weight = rounded_over(part.terms[0].weight, below->weight);
        for (size_t k = 0; k < MOST_SYMBOLS; k++) {
            if (part.terms[0].powers[k] < below->powers[k]) {
                return false;
            }
            part.terms[0].powers[k] -= below->powers[k];
        }
        polynomial_add(&quotient, &part, 1);
        part = polynomial_times(&part, by);
        polynomial_add(&rest, &part, -1);
    }
    if (rest.count == 0) {
        *a = quotient;
    }
    return rest.count == 0;
}

polynomial polynomial_coefficient(const polynomial *a, size_t symbol, size_t power)
{
    polynomial factor = {0};
    for (size_t i = 0; i < a->count; i++) {
        if (a->terms[i].powers[symbol] == power) {
            factor.terms[factor.count] = a->terms[i];
            factor.terms[factor.count++].powers[symbol] = 0;
        }
    }
    return factor;
}

size_t polynomial_power(const polynomial *a, size_t symbol)
{
    size_t power = 0;
    for (size_t i = 0; i < a->count; i++) {
        power = a->terms[i].powers[symbol] > power ? a->terms[i].powers[symbol] : power;
    }
    return power;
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

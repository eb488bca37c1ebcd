#include "quadratic.h"

#include <string.h>

linear linear_constant(double value)
{
    return (linear){{rounded_of(value)}};
}

static void add_multiple(linear *a, const linear *b, rounded factor)
{
    for (size_t i = 0; i <= MOST_UNKNOWNS; i++) {
        if (b->of[i].value != 0) {
            a->of[i] = rounded_add(a->of[i], rounded_times(b->of[i], factor));
        }
    }
}

linear linear_plus(linear a, linear b, double factor)
{
    add_multiple(&a, &b, rounded_of(factor));
    return a;
}

linear linear_times(linear a, double factor)
{
    return linear_plus(linear_constant(0), a, factor);
}

rounded linear_at(const linear *a, const rounded *point, size_t n)
{
    rounded sum = a->of[0];
    for (size_t i = 1; i <= n; i++) {
        if (a->of[i].value != 0) {
            sum = rounded_add(sum, rounded_times(a->of[i], point[i]));
        }
    }
    return sum;
}

void quadratic_add_product(quadratic *q, const linear *a, const linear *b, rounded factor, size_t n)
{
    for (size_t i = 0; i <= n; i++) {
        for (size_t j = 0; j <= n && a->of[i].value != 0; j++) {
            if (b->of[j].value != 0) {
                rounded *term = &q->of[quadratic_term(i, j)];
                *term = rounded_add(*term, rounded_times(rounded_times(a->of[i], b->of[j]), factor));
            }
        }
    }
}

int quadratic_degree(const quadratic *q, size_t n)
{
    int degree = -1;
    for (size_t j = 0; j <= n; j++) {
        for (size_t i = 0; i <= j; i++) {
            if (q->of[quadratic_term(i, j)].value != 0) {
                if (i > 0) {
                    return 2;
                }
                degree = j > 0;
            }
        }
    }
    return degree;
}

unsigned quadratic_unknowns(const quadratic *q, size_t n)
{
    unsigned set = 0;
    for (size_t j = 1; j <= n; j++) {
        for (size_t i = 0; i <= j; i++) {
            set |= q->of[quadratic_term(i, j)].value != 0 ? 1U << i | 1U << j : 0;
        }
    }
    return set & ~1U;
}

/* Removes the terms that have this unknown, and returns what it was multiplied by. */
static linear take_terms(quadratic *q, size_t unknown, size_t n)
{
    linear taken = linear_constant(0);
    for (size_t i = 0; i <= n; i++) {
        taken.of[i] = q->of[quadratic_term(i, unknown)];
        q->of[quadratic_term(i, unknown)] = rounded_of(0);
    }
    return taken;
}

void quadratic_substitute(quadratic *q, size_t unknown, const linear *with, size_t n)
{
    linear factor = take_terms(q, unknown, n);
    const rounded square = factor.of[unknown];
    factor.of[unknown] = rounded_of(0);
    add_multiple(&factor, with, square);
    quadratic_add_product(q, &factor, with, rounded_of(1), n);
}

/* Takes weight * root² out of q, with all of one unknown. Returns the weight, or 0 if there is no square. The
 * constant is the last resort. */
static rounded take_square(quadratic *q, size_t n, linear *root)
{
    size_t best = 0;
    double largest = 0;
    for (size_t i = 1; i <= n; i++) {
        if (fabs(q->of[quadratic_term(i, i)].value) > largest) {
            largest = fabs(q->of[quadratic_term(i, i)].value);
            best = i;
        }
    }
    const rounded weight = q->of[quadratic_term(best, best)];
    if (weight.value != 0) {
        linear taken = take_terms(q, best, n);
        taken.of[best] = rounded_of(0);
        *root = linear_constant(0);
        add_multiple(root, &taken, rounded_over(rounded_of(0.5), weight));
        quadratic_add_product(q, root, root, rounded_negated(weight), n);
        root->of[best] = rounded_of(1);
    }
    return weight;
}

/* For q with a product of unknowns i and j, and no squares. */
static factoring factor_product(quadratic *q, size_t i, size_t j, size_t n, linear factors[2])
{
    const rounded weight = q->of[quadratic_term(i, j)];
    for (size_t k = 0; k <= n; k++) {
        factors[0].of[k] = q->of[quadratic_term(k, j)];
        factors[1].of[k] = rounded_over(q->of[quadratic_term(k, i)], weight);
    }
    quadratic_add_product(q, &factors[0], &factors[1], rounded_of(-1), n);
    return quadratic_degree(q, n) < 0 ? FACTORS_EITHER : FACTORS_NONE;
}

factoring quadratic_factor(const quadratic *q, size_t n, linear factors[2])
{
    quadratic rest = {0};
    memcpy(rest.of, q->of, quadratic_terms(n) * sizeof *q->of);
    factors[0] = factors[1] = linear_constant(0);
    size_t product[2] = {0, 0};
    bool has_square = false;
    for (size_t j = 1; j <= n; j++) {
        has_square |= q->of[quadratic_term(j, j)].value != 0;
        for (size_t i = 1; i < j; i++) {
            if (q->of[quadratic_term(i, j)].value != 0) {
                product[0] = i;
                product[1] = j;
            }
        }
    }
    if (!has_square) {
        return product[0] > 0 ? factor_product(&rest, product[0], product[1], n, factors) : FACTORS_NONE;
    }
    const rounded first = take_square(&rest, n, &factors[0]);
    const rounded second = take_square(&rest, n, &factors[1]);
    if (quadratic_degree(&rest, n) >= 0) {
        return FACTORS_NONE;
    }
    if (second.value == 0 || (first.value > 0) == (second.value > 0)) {
        return second.value == 0 ? FACTORS_ONE : FACTORS_BOTH;
    }
    const rounded ratio = rounded_root(rounded_negated(rounded_over(second, first)));
    const linear other = factors[1];
    factors[1] = factors[0];
    add_multiple(&factors[0], &other, ratio);
    add_multiple(&factors[1], &other, rounded_negated(ratio));
    return FACTORS_EITHER;
}

/* The real root of c[0] + c[1] x + c[2] x² + c[3] x³ that lies furthest from the others, by Cardano's formula
 * or Viète's. */
static rounded cubic_root(const rounded c[4])
{
    const double shift = c[2].value / (3 * c[3].value);
    const double p = c[1].value / (3 * c[3].value) - shift * shift;
    const double q = shift * shift * shift + (c[0].value - shift * c[1].value) / (2 * c[3].value);
    const double discriminant = q * q + p * p * p;
    double x = -shift;
    if (discriminant < 0) {
        x -= copysign(2 * sqrt(-p) * cos(acos(fmin(1, fabs(q) / sqrt(-p * p * p))) / 3), q);
    } else if (q != 0 || p != 0) {
        const double part = cbrt(-q - copysign(sqrt(discriminant), q));
        x += part - p / part;
    }
    double slope = 0;
    for (int polish = 0; polish < 2; polish++) { /* for the digits that the shift has cost */
        slope = c[1].value + x * (2 * c[2].value + 3 * x * c[3].value);
        x -= slope != 0 ? (c[0].value + x * (c[1].value + x * (c[2].value + x * c[3].value))) / slope : 0;
    }
    const double size = c[0].size + fabs(x) * (c[1].size + fabs(x) * (c[2].size + fabs(x) * c[3].size));
    return (rounded){x, fmax(fabs(x), slope != 0 ? size / fabs(slope) : 0)};
}

bool quadratic_line_pair(const quadratic *a, const quadratic *b, size_t n, quadratic *pair)
{
    const unsigned set = quadratic_unknowns(a, n) | quadratic_unknowns(b, n);
    size_t unknowns[3] = {0};
    for (size_t i = 1, count = 1; i <= n && count < 3; i++) {
        if ((set >> i & 1) != 0) {
            unknowns[count++] = i;
        }
    }
    /* The determinant of a + x b: each order of the columns, with each row from the one or the other. */
    rounded cubic[4] = {{0, 0}};
    for (size_t order = 0; order < 6; order++) {
        for (unsigned from_b = 0; from_b < 8; from_b++) {
            rounded product = rounded_of(order < 3 ? 1 : -1);
            size_t power = 0;
            for (size_t row = 0; row < 3; row++) {
                const size_t column = (order < 3 ? order + row : order - row) % 3;
                const bool is_b = (from_b >> row & 1) != 0;
                const rounded entry = (is_b ? b : a)->of[quadratic_term(unknowns[row], unknowns[column])];
                product = rounded_times(product, rounded_times(entry, rounded_of(row == column ? 2 : 1)));
                power += is_b;
            }
            cubic[power] = rounded_add(cubic[power], product);
        }
    }
    const rounded multiple = cubic[3].value != 0 ? cubic_root(cubic) : rounded_of(0);
    double lead = 0;
    for (size_t term = 0; term < quadratic_terms(n); term++) {
        pair->of[term] = rounded_add(a->of[term], rounded_times(b->of[term], multiple));
        lead += fabs(b->of[term].value * multiple.value) - fabs(a->of[term].value);
    }
    return lead > 0;
}

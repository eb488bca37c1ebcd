#include "formula.h"

#include "formatted.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void formula_add(formula_text *to, const char *format, ...)
{
    const size_t used = strlen(to->text);
    va_list values;
    va_start(values, format);
    text_vformat(to->text + used, sizeof to->text - used, format, values);
    va_end(values);
}

typedef struct {
    const symbol_table *symbols;
    const char *at;
    formula_text *filled;
} formula_reader;

static bool is_next(const formula_reader *reader, const char *token)
{
    return strncmp(reader->at, token, strlen(token)) == 0;
}

/* Copies the token, if it is next. */
static bool take(formula_reader *reader, const char *token)
{
    const bool found = is_next(reader, token);
    if (found) {
        reader->at += strlen(token);
        formula_add(reader->filled, "%s", token);
    }
    return found;
}

/* The longest that is next. */
static const formula_symbol *next_symbol(const formula_reader *reader)
{
    const formula_symbol *found = NULL;
    for (const formula_symbol *each = reader->symbols->all;
         each < reader->symbols->all + reader->symbols->count; each++) {
        found = is_next(reader, each->name) && (found == NULL || strlen(each->name) > strlen(found->name))
                    ? each
                    : found;
    }
    return found;
}

/* Whether a number needs brackets among other factors. */
static bool is_compound(const char *number)
{
    return strchr(number, '/') != NULL || strstr(number, "×") != NULL;
}

/* NOLINTBEGIN(misc-no-recursion): brackets nest */

static polynomial read_sum(formula_reader *reader);

static polynomial read_factor(formula_reader *reader, bool leads)
{
    const formula_symbol *symbol = next_symbol(reader);
    polynomial factor;
    if (symbol != NULL) {
        reader->at += strlen(symbol->name);
        const phrase number = phrase_exact(symbol->value);
        const formula_symbol *next = next_symbol(reader);
        const bool binds = is_next(reader, "²") || (next != NULL && !next->known);
        const bool bare =
            (symbol->value >= 0 || (leads && !is_next(reader, "²"))) && !(binds && is_compound(number.text));
        if (!symbol->known || *symbol->written != '\0') {
            formula_add(reader->filled, "%s", symbol->known ? symbol->written : symbol->name);
        } else {
            formula_add(reader->filled, bare ? "%s" : "(%s)", number.text);
        }
        factor = symbol->known ? polynomial_number(symbol->value)
                               : polynomial_symbol((size_t)(symbol - reader->symbols->all));
    } else if (take(reader, "(")) {
        factor = read_sum(reader);
        take(reader, ")");
    } else if (take(reader, "½")) {
        factor = polynomial_number(0.5);
    } else {
        assert(*reader->at >= '0' && *reader->at <= '9');
        factor = polynomial_number(*reader->at - '0');
        formula_add(reader->filled, "%c", *reader->at++);
    }
    return take(reader, "²") ? polynomial_times(&factor, &factor) : factor;
}

static polynomial read_product(formula_reader *reader, bool leads)
{
    polynomial product = read_factor(reader, leads);
    while (*reader->at != '\0' && *reader->at != ')' && !is_next(reader, " + ") && !is_next(reader, " − ") &&
           !is_next(reader, " = ")) {
        const bool spaced = take(reader, " "); /* as before a cosine */
        const formula_symbol *symbol = next_symbol(reader);
        formula_add(reader->filled, "%s", spaced || (symbol != NULL && !symbol->known) ? "" : " × ");
        const polynomial factor = read_factor(reader, false);
        product = polynomial_times(&product, &factor);
    }
    return product;
}

static polynomial read_sum(formula_reader *reader)
{
    polynomial sum = {0};
    double sign = take(reader, "−") ? -1 : 1;
    for (bool leads = sign > 0; sign != 0; leads = false) {
        const polynomial product = read_product(reader, leads);
        polynomial_add(&sum, &product, sign);
        sign = take(reader, " + ") ? 1 : take(reader, " − ") ? -1 : 0;
    }
    return sum;
}

/* NOLINTEND(misc-no-recursion) */

polynomial formula_read(const symbol_table *symbols, const char *formula, formula_text *filled)
{
    formula_reader reader = {symbols, formula, filled};
    *filled->text = '\0';
    polynomial zero = read_sum(&reader);
    take(&reader, " = ");
    const polynomial right = read_sum(&reader);
    polynomial_add(&zero, &right, -1);
    return zero;
}

static void add_term(formula_text *to, const symbol_table *symbols, const symbol_product *term)
{
    static const char *const raised[] = {"", "", "²", "³", "⁴"};
    const bool negative = term->weight.value < 0;
    const phrase number = phrase_exact(fabs(term->weight.value));
    formula_add(to, "%s", *to->text == '\0' ? (negative ? "−" : "") : negative ? " − " : " + ");
    bool follows = product_degree(term) == 0 || strcmp(number.text, "1") != 0;
    if (follows) {
        formula_add(to, product_degree(term) > 0 && is_compound(number.text) ? "(%s)" : "%s", number.text);
    }
    for (size_t k = 0; k < symbols->count; k++) {
        for (size_t left = term->powers[k], power = 0; left > 0; left -= power) {
            power = left < 4 ? left : 4;
            const formula_symbol *symbol = &symbols->all[k];
            const phrase value = phrase_exact(symbol->value);
            const bool bare = symbol->value >= 0 && (product_degree(term) == 1 || !is_compound(value.text));
            formula_add(to, "%s", symbol->known && follows ? " × " : "");
            formula_add(to, !symbol->known || bare ? "%s%s" : "(%s)%s",
                        symbol->known ? value.text : symbol->name, raised[power]);
            follows = true;
        }
    }
}

/* The highest degree first, and within one in the order of the symbols. */
static bool comes_first(const symbol_product *a, const symbol_product *b)
{
    return product_degree(a) != product_degree(b) ? product_degree(a) > product_degree(b)
                                                  : memcmp(a->powers, b->powers, sizeof a->powers) > 0;
}

static polynomial sorted(const polynomial *sum)
{
    polynomial order = *sum;
    for (size_t i = 1; i < sum->count; i++) {
        size_t place = i;
        for (; place > 0 && comes_first(&sum->terms[i], &order.terms[place - 1]); place--) {
            order.terms[place] = order.terms[place - 1];
        }
        order.terms[place] = sum->terms[i];
    }
    return order;
}

formula_text formula_of_sum(const symbol_table *symbols, const polynomial *sum)
{
    const polynomial order = sorted(sum);
    formula_text text = {""};
    /* "3 − v" reads better than "−v + 3". */
    const size_t first =
        order.count == 2 && order.terms[0].weight.value < 0 && order.terms[1].weight.value > 0;
    for (size_t i = 0; i < order.count; i++) {
        add_term(&text, symbols, &order.terms[(first + i) % order.count]);
    }
    formula_add(&text, "%s", order.count == 0 ? "0" : "");
    return text;
}

formula_text formula_of_equation(const symbol_table *symbols, const polynomial *zero)
{
    const double constant = polynomial_weight(zero, 0, 0);
    const polynomial number = polynomial_number(constant);
    polynomial unknowns = *zero;
    polynomial_add(&unknowns, &number, -1);
    bool any_positive = false;
    for (size_t i = 0; i < unknowns.count; i++) {
        any_positive |= unknowns.terms[i].weight.value > 0;
    }
    const bool kept = polynomial_degree(zero) > 1 ? sorted(zero).terms[0].weight.value > 0 : any_positive;
    polynomial left = {0};
    polynomial_add(&left, &unknowns, kept ? 1 : -1);
    formula_text text = formula_of_sum(symbols, &left);
    formula_add(&text, " = %s", phrase_exact(kept ? -constant : constant).text);
    return text;
}

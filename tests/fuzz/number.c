/* A typed number, read as every kind of quantity. What is read must be written in a form that reads back. */
#include "number.h"
#include "fuzz.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void expect_same(double got, double wanted, const char *promise, fuzz_outcome *outcome)
{
    fuzz_expect(outcome, got == wanted && !signbit(got) == !signbit(wanted), promise);
}

static void write_back(double value, fuzz_outcome *outcome)
{
    const number_text written = number_write(value);
    double again = NAN;
    number_read(written.text, QUANTITY_PLAIN, &again, &outcome->error);
    expect_same(again, value, "a written number reads back", outcome);
    expect_same(strtod(written.text, NULL), value, "the C library reads a written number alike", outcome);
}

static void try_number(const char *bytes, size_t size, fuzz_outcome *outcome)
{
    text_buffer typed = {0};
    text_add(&typed, "");
    text_add_bytes(&typed, bytes, size);
    char *end = NULL;
    const double usual = strtod(typed.text, &end);
    const bool is_usual = *end == '\0' && typed.text[strspn(typed.text, "0123456789.eE+-")] == '\0';
    for (int kind = QUANTITY_PLAIN; kind <= QUANTITY_RATE; kind++) {
        double value = NAN;
        if (!fuzz_done(outcome, number_read(typed.text, (quantity)kind, &value, &outcome->error))) {
            fuzz_expect(outcome, isnan(value), "a refusal leaves the value alone");
            continue;
        }
        fuzz_expect(outcome, isfinite(value), "a number is finite");
        if (kind == QUANTITY_COUNT) {
            fuzz_expect(outcome, value == floor(value), "a count is whole");
        } else if (is_usual) {
            expect_same(value, usual, "a number in C's form is read as C would", outcome);
        }
        if (!outcome->accepted || value != usual) {
            write_back(value, outcome);
        }
        outcome->accepted = true;
    }
    free(typed.text);
}

static void add_numbers(fuzz_seeds *seeds)
{
    static const char *const numbers[] = {
        "0.75",    "0,6", "−1.5e3",      "250 g",     "9.81 m/s²", "75%",
        "1:4",     "1/4", "1,000",       "1 000,5",   "1'234'567", "3 × 10^-2 m",
        "36 km/h", "30°", "2.5·10⁻² kg", "9.8 m s⁻²", "120 rpm",   "+.5 ms",
    };
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        fuzz_seed(seeds, numbers[i]);
    }
}

const fuzz_reader FUZZ_READER = {try_number, add_numbers};

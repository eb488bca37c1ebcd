#include "check.h"
#include "number.h"
#include "random.h"

#include <stdlib.h>
#include <string.h>

static void reads_as(const char *text, quantity kind, double wanted)
{
    carom_error error;
    double value = NAN;
    assert_done(number_read(text, kind, &value, &error), error);
    assert_near(value, wanted, 0);
}

static void is_refused(const char *text, quantity kind, const char *words)
{
    carom_error error;
    double value = 7;
    assert_false(number_read(text, kind, &value, &error));
    assert_false(number_read(text, kind, &value, NULL));
    assert_near(value, 7, 0);
    assert_contains(error.message, words);
}

TEST(a_decimal_comma_and_a_typeset_minus_are_read)
{
    reads_as("0,6", QUANTITY_PLAIN, 0.6);
    reads_as("0,125", QUANTITY_PLAIN, 0.125);
    reads_as("1.250", QUANTITY_PLAIN, 1.25);
    reads_as(" \u22121,5 ", QUANTITY_PLAIN, -1.5);
    reads_as("+.5", QUANTITY_PLAIN, 0.5);
    reads_as("2.", QUANTITY_PLAIN, 2);
    reads_as("6E\u22121", QUANTITY_PLAIN, 0.6);
    reads_as("1,5 \u00d7 10^3", QUANTITY_PLAIN, 1500);
}

TEST(a_unit_gives_the_same_bits_as_the_number_in_si)
{
    reads_as("250 g", QUANTITY_MASS, 0.25);
    reads_as("288,6\u00a0g", QUANTITY_MASS, 0.2886);
    reads_as("30cm/s", QUANTITY_SPEED, 0.3);
    reads_as("36 km/h", QUANTITY_SPEED, 10);
    reads_as("2.5 tonnes", QUANTITY_MASS, 2500);
    reads_as("4 u", QUANTITY_MASS, 6.64215627568e-27);
    reads_as("2 MeV", QUANTITY_ENERGY, 3.204353268e-13);
    reads_as("3 kg m/s", QUANTITY_IMPULSE, 3);
    reads_as("9.81 m/s\u00b2", QUANTITY_ACCELERATION, 9.81);
    reads_as("9.81 m s\u207b\u00b2", QUANTITY_ACCELERATION, 9.81);
    reads_as("9.81m/s^2", QUANTITY_ACCELERATION, 9.81);
    reads_as("2 min", QUANTITY_TIME, 120);
    reads_as("57 %", QUANTITY_FRACTION, 0.57);
    reads_as("2/3", QUANTITY_FRACTION, 2.0 / 3);
    reads_as("1/2", QUANTITY_MASS, 0.5);
    reads_as("-3/4 m/s", QUANTITY_SPEED, -0.75);
    reads_as("1/4 t", QUANTITY_MASS, 250);
    reads_as("1 : 4", QUANTITY_RATIO, 0.25);
}

TEST(thousands_may_be_grouped_where_that_is_clear)
{
    reads_as("100,000", QUANTITY_COUNT, 1e5);
    reads_as("1.000", QUANTITY_COUNT, 1000);
    reads_as("1 000", QUANTITY_MASS, 1000);
    reads_as("1,000,000", QUANTITY_MASS, 1e6);
    reads_as("1,234.5", QUANTITY_MASS, 1234.5);
    reads_as("1.234,5", QUANTITY_MASS, 1234.5);
    reads_as("1,000", QUANTITY_FRACTION, 1);
}

TEST(an_ambiguous_comma_is_not_guessed)
{
    is_refused("1,250 kg", QUANTITY_MASS, "write 1.250 or 1250");
}

TEST(what_is_no_number_is_refused_with_its_cause)
{
    const char *const bad[] = {"nan", "inf", "0x10", "1.2.3",    "1,2,3",  "1 2",
                               "--1", ".",   "1e",   "10\u00b2", "1,234,5"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        is_refused(bad[i], QUANTITY_PLAIN, "is not a number");
    }
    is_refused(" ", QUANTITY_PLAIN, "nothing was given");
    is_refused("1e999", QUANTITY_PLAIN, "too large");
    is_refused("3 m", QUANTITY_MASS, "kg, g, lb, oz, mg, t, u");
    is_refused("3 mj", QUANTITY_ENERGY, "J, mJ, kJ");
    is_refused("2.5", QUANTITY_COUNT, "whole");
    is_refused("1/0", QUANTITY_FRACTION, "zero");
    is_refused("1/0 kg", QUANTITY_MASS, "zero");
    is_refused("1 1/2", QUANTITY_MASS, "not a number");
    is_refused("3/4/2024", QUANTITY_TIME, "not a number");
    is_refused("1:0", QUANTITY_RATIO, "zero");
}

TEST(numbers_are_written_with_the_fewest_digits)
{
    assert_string_equal(number_write(9.81).text, "9.81");
    assert_string_equal(number_write(0.1 + 0.2).text, "0.30000000000000004");
    assert_string_equal(number_write(-2400).text, "-2400");
    assert_string_equal(number_write(0.00025).text, "0.00025");
    assert_string_equal(number_write(1.5e-9).text, "1.5e-9");
    assert_string_equal(number_write(1e15).text, "1e15");
    assert_string_equal(number_write(5e-324).text, "5e-324");
    assert_string_equal(number_write(-0.0).text, "-0");
}

TEST(every_double_reads_back_as_the_same_bits)
{
    random_source source = {3};
    for (int i = 0; i < 20000; i++) {
        const uint64_t bits = random_bits(&source);
        double value = random_between(&source, -100, 100);
        if (i % 2 == 0) {
            memcpy(&value, &bits, sizeof value);
        }
        if (isfinite(value)) {
            assert_true(strtod(number_write(value).text, NULL) == value);
            reads_as(number_write(value).text, QUANTITY_PLAIN, value);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_decimal_comma_and_a_typeset_minus_are_read),
        cmocka_unit_test(a_unit_gives_the_same_bits_as_the_number_in_si),
        cmocka_unit_test(thousands_may_be_grouped_where_that_is_clear),
        cmocka_unit_test(an_ambiguous_comma_is_not_guessed),
        cmocka_unit_test(what_is_no_number_is_refused_with_its_cause),
        cmocka_unit_test(numbers_are_written_with_the_fewest_digits),
        cmocka_unit_test(every_double_reads_back_as_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

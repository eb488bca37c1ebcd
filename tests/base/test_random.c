#include "check.h"
#include "random.h"

TEST(the_bits_are_those_of_splitmix64)
{
    random_source source = {0};
    assert_true(random_bits(&source) == UINT64_C(0xe220a8397b1dcdaf));
    assert_true(random_bits(&source) == UINT64_C(0x6e789e6aa1b965f4));
}

TEST(the_bell_has_mean_zero_and_deviation_one)
{
    enum {
        DRAWS = 40000
    };
    random_source source = {1};
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < DRAWS; i++) {
        const double value = random_bell(&source);
        sum += value;
        squares += value * value;
    }
    assert_near(sum / DRAWS, 0, 0.02);
    assert_near(squares / DRAWS, 1, 0.03);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bits_are_those_of_splitmix64),
        cmocka_unit_test(the_bell_has_mean_zero_and_deviation_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

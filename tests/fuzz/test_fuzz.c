/* A short pass over a reader's harness, with the same inputs in every run and on every platform. */
#include "check.h"

#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_CHANGES = 3
};

static bool is_accepted(const char *bytes, size_t size)
{
    char *alone = malloc(size + (size == 0)); /* so that a sanitizer sees any read past the end */
    assert_non_null(alone);
    memcpy(alone, bytes, size);
    fuzz_outcome outcome = {0};
    FUZZ_READER.try_input(alone, size, &outcome);
    free(alone);
    if (outcome.broken != NULL) {
        fwrite(bytes, 1, size, stderr);
        print_error("\nBroken: %s\nLast message: %s\n", outcome.broken, outcome.error.message);
    }
    assert_null(outcome.broken);
    return outcome.accepted;
}

TEST(every_seed_is_accepted)
{
    fuzz_seeds seeds = {0};
    FUZZ_READER.add_seeds(&seeds);
    assert_true(seeds.count > 1);
    size_t refused = 0;
    for (size_t i = 0; i < seeds.count; i++) {
        assert_in_range(seeds.items[i].length, 1, FUZZ_MOST_BYTES);
        if (!is_accepted(seeds.items[i].text, seeds.items[i].length)) {
            print_error("Refused: %s\n", seeds.items[i].text);
            refused++;
        }
    }
    assert_int_equal(refused, 0);
    fuzz_seeds_free(&seeds);
}

TEST(damaged_seeds_are_read_or_refused)
{
    fuzz_seeds seeds = {0};
    FUZZ_READER.add_seeds(&seeds);
    random_source random = {1};
    size_t accepted = 0;
    for (size_t i = 0; seeds.count > 0 && i < INPUTS; i++) {
        const text_buffer *seed = &seeds.items[i % seeds.count];
        char bytes[FUZZ_MOST_BYTES];
        size_t size = seed->length < sizeof bytes ? seed->length : sizeof bytes;
        memcpy(bytes, seed->text, size);
        for (uint32_t left = 1 + random_below(&random, MOST_CHANGES); left > 0; left--) {
            size = fuzz_mutate(bytes, size, sizeof bytes, &random);
        }
        accepted += is_accepted(bytes, size);
    }
    fuzz_seeds_free(&seeds);
    /* Were nearly all to go one way, the pass would try little. */
    assert_in_range(accepted, INPUTS / 20, INPUTS - INPUTS / 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_is_accepted),
        cmocka_unit_test(damaged_seeds_are_read_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

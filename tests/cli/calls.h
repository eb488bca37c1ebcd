/* Calls the command line as a user would, and keeps what it prints. */
#ifndef CAROM_TESTS_CALLS_H
#define CAROM_TESTS_CALLS_H

#include "cli.h"
#include "scratch.h"

/* They meet at 0.45 s, at x = 2.35 and 2.55, and part at 13/15 and 49/15 m/s. */
#define CARTS                                                                                               \
    "{\"format\": 1, \"title\": \"Carts\", \"restitution\": 0.6, \"balls\": ["                              \
    "{\"position\": [1, 1], \"velocity\": [3, 0], \"mass\": 2}, {\"position\": [3, 1], \"velocity\": [-1, " \
    "0]}]}"

typedef struct {
    exit_status status;
    scratch_text out;
    scratch_text err;
} outcome;

#define carom(...) call_with((const char *const[]){__VA_ARGS__, NULL})

static inline outcome call_with(const char *const *words)
{
    size_t count = 0;
    while (words[count] != NULL) {
        count++;
    }
    FILE *out = scratch_stream();
    FILE *err = scratch_stream();
    assert_true(out != NULL && err != NULL);
    const exit_status status = cli_run(words, count, out, err);
    return (outcome){status, scratch_drain(out), scratch_drain(err)};
}

/* What a call that must succeed printed. */
static inline scratch_text printed(outcome done)
{
    if (done.status != STATUS_DONE) {
        print_error("%s", done.err.text);
    }
    assert_int_equal(done.status, STATUS_DONE);
    return done.out;
}

static inline void assert_failed(outcome done, exit_status status, const char *words)
{
    assert_contains(done.err.text, words);
    assert_string_equal(done.out.text, "");
    assert_int_equal(done.status, status);
}

#endif

/* cmocka, with the headers it needs first, and comparisons of doubles and of text. */
#ifndef CAROM_TESTS_CHECK_H
#define CAROM_TESTS_CHECK_H

#include <carom/base.h>

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* cmocka's own fail() would hide the one in fail.h. */
#undef fail

/* Whether there are processes, signals, links and limits to test with: not on Windows or the web. */
#if defined(_WIN32) || defined(__EMSCRIPTEN__)
#define POSIX_HOST 0
#else
#define POSIX_HOST 1
#endif

#define TEST(name) static void name(void **state __attribute__((unused)))

static inline void check_between(double got, double low, double high, const char *what, const char *file,
                                 int line)
{
    if (!(got >= low && got <= high)) {
        print_error("%s is %.17g, wanted %.17g to %.17g\n", what, got, low, high);
        _fail(file, line);
    }
}

static inline void check_near(double got, double wanted, double tolerance, const char *what, const char *file,
                              int line)
{
    check_between(got, wanted - tolerance, wanted + tolerance, what, file, line);
}

static inline void check_contains(const char *text, const char *words, const char *file, int line)
{
    if (strstr(text, words) == NULL) {
        print_error("no \"%s\" in: %s\n", words, text);
        _fail(file, line);
    }
}

static inline void check_done(bool done, const carom_error *error, const char *file, int line)
{
    if (!done) {
        print_error("failed: %s\n", error->message);
        _fail(file, line);
        abort(); /* never reached, but cmocka does not tell the analyser so */
    }
}

/* For a call that fills in a carom_error, whose message is shown if the call fails. */
#define assert_done(call, error) check_done(call, &(error), __FILE__, __LINE__)
#define assert_contains(text, words) check_contains(text, words, __FILE__, __LINE__)
#define assert_between(got, low, high) check_between(got, low, high, #got, __FILE__, __LINE__)
#define assert_near(got, wanted, tolerance) check_near(got, wanted, tolerance, #got, __FILE__, __LINE__)
#define assert_vec2(got, wanted_x, wanted_y, tolerance) \
    (assert_near((got).x, wanted_x, tolerance), assert_near((got).y, wanted_y, tolerance))

#endif

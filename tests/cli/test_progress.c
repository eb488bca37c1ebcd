#include "progress.h"
#include "scratch.h"

/* What is shown as a job of 20 s, which starts at 100 s, goes on for this many seconds. */
static scratch_text shown(bool terminal, double seconds)
{
    progress bar = progress_start(scratch_stream(), 100);
    bar.terminal = terminal;
    for (int quarter = 0; quarter <= 4 * seconds; quarter++) {
        progress_show(&bar, quarter / 80.0, 100 + quarter / 4.0);
    }
    progress_end(&bar);
    return scratch_drain(bar.stream);
}

TEST(a_short_job_shows_nothing)
{
    assert_string_equal(shown(true, 0.25).text, "");
    assert_string_equal(shown(false, 4).text, "");
}

TEST(a_terminal_gets_a_bar_that_is_wiped_at_the_end)
{
    const scratch_text text = shown(true, 10);
    assert_contains(text.text, "\r[###############               ]  50%, about 10 s left");
    assert_string_equal(text.text + strlen(text.text) - 4, "   \r");
}

TEST(a_log_gets_plain_lines)
{
    assert_string_equal(shown(false, 12).text,
                        "carom:  25%, about 15 s left\ncarom:  50%, about 10 s left\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_short_job_shows_nothing),
        scratch_test(a_terminal_gets_a_bar_that_is_wiped_at_the_end),
        scratch_test(a_log_gets_plain_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

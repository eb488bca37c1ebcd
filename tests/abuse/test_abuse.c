#include "monkey.h"

#include "made.h"

/* Simulated seconds. */
#define SHORTEST 75.0
#define LONGEST 600.0

static void stop_at_fault(monkey_state *monkey, const char *what)
{
    print_error("%s, in frame %.0f, after %s\n", what, (double)monkey->tally.frames, monkey->deed.message);
    _fail(__FILE__, __LINE__);
}

static size_t count_reached(const uint64_t *frames, size_t count)
{
    size_t reached = 0;
    for (size_t i = 0; i < count; i++) {
        reached += frames[i] > 0;
    }
    return reached;
}

static bool has_got_far(const monkey_state *monkey)
{
    const monkey_tally *tally = &monkey->tally;
    return count_reached(tally->screens, SCREENS) > SCREENS / 2 &&
           count_reached(tally->pages, PAGES) > PAGES / 2 && count_reached(tally->tools, TOOLS) > TOOLS / 2 &&
           monkey_targets(monkey, true) > 80 && tally->held > 0 && tally->rewound > 0 && tally->answers > 0 &&
           tally->saves > 0;
}

/* Any change to the window sends a seed another way, so the run goes on until it has got far. */
static void abuse(uint64_t seed, monkey_place place)
{
    monkey_state *monkey = monkey_start((monkey_plan){seed, place, .crowd = 150, .fault = stop_at_fault});
    while (monkey->seconds < SHORTEST || !has_got_far(monkey)) {
        assert_true(monkey->seconds < LONGEST);
        monkey_frame(monkey);
    }
    monkey_stop(monkey);
}

TEST(random_deeds_break_no_rule_on_a_desktop)
{
    abuse(1, ON_A_DESKTOP);
}

TEST(random_deeds_break_no_rule_in_a_browser)
{
    abuse(3, IN_A_BROWSER);
}

TEST(random_deeds_break_no_rule_with_one_thread)
{
    abuse(2, WITH_ONE_THREAD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_deeds_break_no_rule_on_a_desktop),
        cmocka_unit_test(random_deeds_break_no_rule_in_a_browser),
        cmocka_unit_test(random_deeds_break_no_rule_with_one_thread),
    };
    return cmocka_run_group_tests(tests, NULL, made_tidy);
}

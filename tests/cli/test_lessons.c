#include "calls.h"

#include <jansson.h>

TEST(the_table_gives_names_and_titles_under_their_topics)
{
    const scratch_text table = printed(carom("lessons"));
    assert_contains(table.text, "Swinging and rolling\n  cradle                 Newton’s cradle\n");
    assert_null(strstr(strstr(table.text, "Bouncing\n") + 1, "Bouncing\n"));
    assert_null(strstr(table.text, "free-play"));
}

TEST(every_lesson_in_the_json_runs_by_its_name)
{
    json_t *list = json_loads(printed(carom("lessons", "--json")).text, 0, NULL);
    assert_true(json_array_size(list) >= 22);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = NULL;
        const char *title = NULL;
        assert_int_equal(json_unpack(json_array_get(list, i), "{ss ss}", "name", &name, "title", &title), 0);
        assert_contains(printed(carom("run", name, "--time", "0", "--threads", "1")).text, title);
    }
    json_decref(list);
}

TEST(a_name_after_the_command_gets_the_way_to_open_it)
{
    assert_failed(carom("lessons", "cradle"), STATUS_BAD_USAGE, "type: carom cradle");
    assert_failed(carom("lesson"), STATUS_BAD_USAGE, "did you mean \"lessons\"?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_gives_names_and_titles_under_their_topics),
        cmocka_unit_test(every_lesson_in_the_json_runs_by_its_name),
        cmocka_unit_test(a_name_after_the_command_gets_the_way_to_open_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

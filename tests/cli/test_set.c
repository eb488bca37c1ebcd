#include "calls.h"

#include <jansson.h>

/* A cart of 1 to 5 kg at 2 m/s sticks to one of 1 kg. */
#define PROBLEM                                                                                              \
    "{\"format\": 1, \"title\": \"Carts\", \"track\": true, \"restitution\": 0, \"lesson\": {\"question\": " \
    "\"How fast?\", \"vary\": [{\"key\": \"balls.0.mass\", \"from\": 1, \"to\": 5, \"step\": 0.1}], "        \
    "\"ask\": "                                                                                              \
    "{\"measure\": \"balls.1.velocity.x\", \"until\": \"collision\"}}, \"balls\": [{\"position\": [1, 1], "  \
    "\"velocity\": [2, 0]}, {\"position\": [2, 1], \"mass\": 1}]}"
#define WEEK "{\"format\": 1, \"title\": \"Week 3\", \"lessons\": [\"cradle\", " PROBLEM "]}"

static double number_in(const json_t *root, size_t run, const char *key)
{
    return json_number_value(json_object_get(json_array_get(json_object_get(root, "runs"), run), key));
}

TEST(a_sets_key_has_what_each_of_its_problems_has_alone)
{
    scratch_write("week.carom", WEEK);
    scratch_write("one.carom", PROBLEM);
    json_t *set =
        json_loads(printed(carom("sweep", "week.carom", "--variants", "3", "--json")).text, 0, NULL);
    json_t *one = json_loads(printed(carom("sweep", "one.carom", "--variants", "3", "--json")).text, 0, NULL);
    assert_int_equal(json_array_size(json_object_get(set, "runs")), 6);
    for (size_t i = 0; i < 3; i++) {
        const double mass = number_in(one, i, "balls.0.mass");
        assert_true(number_in(set, i, "choice") >= 1);
        assert_near(number_in(set, 3 + i, "lesson"), 2, 0);
        assert_near(number_in(set, 3 + i, "variant"), (double)i + 1, 0);
        assert_near(number_in(set, 3 + i, "balls.0.mass"), mass, 0);
        assert_near(number_in(set, 3 + i, "answer"), 2 * mass / (mass + 1), 1e-12);
    }
    json_decref(set);
    json_decref(one);
}

TEST(the_key_is_printed_and_saved)
{
    scratch_write("week.carom", WEEK);
    const scratch_text table =
        printed(carom("sweep", "week.carom", "--variants", "2", "--csv", "key.csv", "--semicolons"));
    assert_contains(table.text, "2. Carts\n");
    assert_contains(table.text, "3.5 kg         1.56 m/s\n");
    assert_contains(scratch_read("key.csv").text, ";3,5;1,556");
    assert_contains(printed(carom("sweep", "practice", "--variants", "1")).text, "Practice");
}

TEST(what_cannot_be_done_with_a_set_is_refused)
{
    scratch_write("week.carom", WEEK);
    scratch_write("bad.carom", "{\"format\": 1, \"lessons\": [\"cradel\"]}");
    assert_failed(carom("run", "week.carom", "--time", "1"), STATUS_FAILED, "it is a set of lessons");
    assert_failed(carom("sweep", "week.carom", "--variants", "201"), STATUS_BAD_USAGE, "up to 200");
    assert_failed(carom("sweep", "week.carom", "--variants", "2", "--set", "gravity=1"), STATUS_BAD_USAGE,
                  "--set is for one scene");
    assert_failed(carom("sweep", "bad.carom", "--variants", "2"), STATUS_FAILED, "did you mean \"cradle\"?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_sets_key_has_what_each_of_its_problems_has_alone),
        scratch_test(the_key_is_printed_and_saved),
        scratch_test(what_cannot_be_done_with_a_set_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

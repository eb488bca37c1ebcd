/* A long list is read an item at a time, which must change nothing but the memory that it takes. */
#include "scenes.h"
#include "text.h"

enum {
    PEGS = 100
};

/* A track with a row of pegs on lines 2 to 101, then `last`. The caller frees it. */
static char *with_pegs(const char *last)
{
    text_buffer text = {0};
    text_add(&text, "{\"format\": 1, \"notes\": \"\\\"balls\\\": [\\\\\", \"track\": true, \"balls\" : [\n");
    for (int i = 0; i < PEGS; i++) {
        char line[128];
        snprintf(line, sizeof line,
                 "{\"name\": \"]}\\\",%d\\\\\", \"position\": [%d, 1.5], \"fixed\": true},\n", i, i % 4);
        text_add(&text, line);
    }
    text_add(&text, last);
    return text.text;
}

static void assert_ending_refused(const char *last, const char *words)
{
    char *text = with_pegs(last);
    assert_refused(text, words);
    free(text);
}

TEST(a_long_list_is_read_whole_and_can_be_overridden)
{
    char *text = with_pegs("{\"position\": [1, 0.25]} ], \"gravity\": 3}");
    const char *const changes[] = {"friction=0.5", "balls[100].mass=7"};
    for (size_t count = 0; count <= 2; count++) {
        carom_scene *scene = scene_with(text, &(carom_overrides){changes, count});
        const carom_world *world = carom_scene_world(scene);
        assert_int_equal(carom_world_ball_count(world), PEGS + 1);
        assert_string_equal(carom_scene_ball_name(scene, 99).text, "]}\",99\\");
        assert_near(carom_world_settings(world)->track_height, 0.25, 0);
        assert_near(carom_world_settings(world)->gravity, 3, 0);
        assert_near(ball_of(scene, PEGS).mass, count == 2 ? 7 : 1, 0);
        carom_scene_destroy(scene);
    }
    free(text);
}

TEST(a_fault_in_or_after_a_long_list_is_named_with_its_place)
{
    assert_ending_refused("]}", "line 102, column 1: there must be no comma before a closing bracket");
    assert_ending_refused("{\"position\": [1, 1]} {}]}", "line 102, column 22: a comma");
    assert_ending_refused("{\"position\": [1, 1]]}", "line 102");
    assert_ending_refused("{\"position\": [1, 1]}", "the file ends too soon");
    assert_ending_refused("{\"position\": [1, 1]}],\n\"gravity\": 9,81}", "line 103");
    assert_ending_refused("{\"position\": [1, 1]}], \"balls\": []}", "duplicate");
    assert_ending_refused("{\"position\": [1, 1], \"mass\": 0}]}", "balls[100].mass is 0");
    assert_ending_refused("7]}", "balls[100] is 7");
}

TEST(a_list_past_its_limit_is_refused_before_any_item_is_read)
{
    text_buffer text = {0};
    text_add(&text, "{\"format\": 1, \"balls\": [");
    for (int i = 0; i < CAROM_MAX_BALLS; i++) {
        text_add_bytes(&text, "?,", 2);
    }
    text_add(&text, "?]}");
    assert_refused(text.text, "balls is a list of 2000001; the limit is 2000000");
    free(text.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_list_is_read_whole_and_can_be_overridden),
        cmocka_unit_test(a_fault_in_or_after_a_long_list_is_named_with_its_place),
        cmocka_unit_test(a_list_past_its_limit_is_refused_before_any_item_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

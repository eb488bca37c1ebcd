#include "answer_key.h"
#include "check.h"

#include <math.h>
#include <stdlib.h>

/* A cart of 1 to 5 kg at 2 m/s sticks to one of 1 kg. */
#define CARTS                                                                                               \
    "{\"format\": 1, \"title\": \"=Carts\", \"track\": true, \"restitution\": 0, \"lesson\": "              \
    "{\"question\": "                                                                                       \
    "\"How fast?\", \"vary\": [{\"key\": \"balls.0.mass\", \"from\": 1, \"to\": 5, \"step\": 0.1}], "       \
    "\"ask\": "                                                                                             \
    "{\"measure\": \"balls.1.velocity.x\", \"until\": \"collision\"}}, \"balls\": [{\"position\": [1, 1], " \
    "\"velocity\": [2, 0]}, {\"position\": [2, 1], \"mass\": 1}]}"
#define CHOICE                                                                                             \
    "{\"format\": 1, \"lesson\": {\"question\": \"Which?\", \"choices\": [\"a\", \"b, c\"], \"correct\": " \
    "2}}"
#define SET(lessons) "{\"format\": 1, \"title\": \"Stoß \\\"3\\\"\", \"lessons\": [" lessons "]}"

static lesson_set parsed(const char *text)
{
    lesson_set set = {0};
    carom_error error;
    assert_true(set_is_in(text, strlen(text)));
    assert_done(set_parse(&set, text, strlen(text), "week.carom", &error), error);
    return set;
}

static carom_error refusal_of(const char *text)
{
    lesson_set set = {0};
    carom_error error;
    assert_false(set_parse(&set, text, strlen(text), "week.carom", &error));
    assert_int_equal(set.count, 0);
    return error;
}

#define assert_refused(text, words) assert_contains(refusal_of(text).message, words)

TEST(a_set_is_written_as_it_was_read)
{
    lesson_set set = parsed(SET("\"cradle\", {\"format\": 1, \"gravity\": 0.1, \"title\": \"a\\nb\"}"));
    text_buffer text = {0};
    set_write(&set, SET_COMPACT, &text);
    assert_string_equal(text.text, "{\"format\":1,\"title\":\"Stoß \\\"3\\\"\",\"lessons\":[\"cradle\","
                                   "{\"format\":1,\"gravity\":0.1,\"title\":\"a\\nb\"}]}");
    text.length = 0;
    set_write(&set, SET_FOR_PEOPLE, &text);
    lesson_set again = parsed(text.text);
    assert_string_equal(set_code_of(&again).text, set_code_of(&set).text);
    set_swap(&again, 0, 1);
    assert_string_not_equal(set_code_of(&again).text, set_code_of(&set).text);
    free(text.text);
    set_free(&again);
    set_free(&set);
}

/* Python's zlib.crc32(b"Week 3\0cradle\0"). Progress that is stored depends on it. */
TEST(a_sets_code_never_changes)
{
    lesson_set set = parsed("{\"format\": 1, \"title\": \"Week 3\", \"lessons\": [\"cradle\"]}");
    assert_string_equal(set_code_of(&set).text, "aea1edc9");
    set_free(&set);
}

TEST(a_built_in_lesson_is_named_only_while_it_is_as_it_came)
{
    for (size_t i = 0; carom_scene_built_in(i) != NULL; i++) {
        lesson_set set = {0};
        carom_scene *scene = carom_scene_open_built_in(carom_scene_built_in(i), NULL);
        char *text = carom_scene_to_text(scene, NULL);
        assert_true(set_put_scene(&set, 0, text, NULL));
        assert_non_null(set.lessons[0].name);
        assert_string_equal(set.lessons[0].name, carom_scene_built_in(i));
        free(text);
        if (carom_world_ball_count(carom_scene_world(scene)) < 10) {
            assert_true(carom_scene_set_title(scene, "Mine", NULL));
            text = carom_scene_to_text(scene, NULL);
            assert_true(set_put_scene(&set, 0, text, NULL));
            assert_null(set.lessons[0].name);
            assert_string_equal(set.lessons[0].title, "Mine");
            free(text);
        }
        carom_scene_destroy(scene);
        set_free(&set);
    }
}

TEST(a_bad_set_is_refused_with_its_cause)
{
    assert_refused("{\"format\": 2, \"lessons\": [], \"due\": 1}", "a newer Carom is needed");
    assert_refused("{\"lessons\": []}", "\"format\": 1");
    assert_refused("{\"format\": 1, \"titel\": \"\", \"lessons\": []}", "no key \"titel\"");
    assert_refused("{\"format\": 1, \"title\": 3, \"lessons\": []}", "title is a text");
    assert_refused(SET("\"cradel\""), "did you mean \"cradle\"?");
    assert_refused(SET("\"../week.carom\""), "there is no lesson");
    assert_refused(SET("\"cradle\", 4"), "lesson 2 is neither");
    assert_refused(SET("\"cradle\", {\"format\": 1, \"gravty\": 1}"), "week.carom: lesson 2: ");
    assert_refused(SET(SET("")), "lesson 1: ");
    assert_refused(SET("{\"format\": 1, \"swarm\": {\"count\": 2001}}"), "the limit in a set is 2000");
    assert_false(set_is_in(CARTS, strlen(CARTS)));
}

TEST(a_set_keeps_to_its_limits)
{
    lesson_set set = {0};
    carom_error error;
    for (size_t i = 0; i < SET_MOST_LESSONS; i++) {
        assert_true(set_add_built_in(&set, "track", NULL));
    }
    assert_false(set_add_built_in(&set, "track", &error));
    assert_contains(error.message, "at most 50 lessons");

    text_buffer scene = {0};
    text_add(&scene, "{\"format\": 1, \"notes\": \"");
    while (scene.length < 100000) {
        text_add(&scene, "Some words. ");
    }
    text_add(&scene, "\"}");
    for (size_t i = 0; i <= 10; i++) {
        assert_int_equal(set_put_scene(&set, i, scene.text, &error), i < 10);
    }
    assert_contains(error.message, "at most 1 MiB");
    assert_string_equal(set.lessons[10].name, "track");
    free(scene.text);
    set_free(&set);
}

static answer_key *key_of(const char *text, size_t class_size)
{
    lesson_set set = parsed(text);
    answer_key *key = answer_key_begin(&set, class_size, NULL);
    set_free(&set);
    assert_non_null(key);
    while (!answer_key_slice(key)) {
    }
    return key;
}

TEST(the_key_has_each_pupils_values_and_the_textbooks_answer)
{
    answer_key *key = key_of(SET(CARTS "," CHOICE ", {\"format\": 1}"), 30);
    for (size_t row = 0; row < 30; row++) {
        const key_cell *cell = &key->columns[0].cells[row];
        assert_true(fabs(cell->answer.value - 2 * cell->values[0] / (cell->values[0] + 1)) < 1e-12);
        assert_true(row == 0 || cell->values[0] != cell[-1].values[0]);
    }
    csv_writer csv = {0};
    answer_key_write(key, &csv);
    assert_contains(csv.out.text,
                    "Class number,1. =Carts: Mass of A (kg),1. =Carts: Answer (m/s),2. Answer,3. Answer");
    assert_contains(csv.out.text, "\n1,3.5,1.556,");
    assert_contains(csv.out.text, ",\"Choice 2: b, c\",");
    free(csv.out.text);
    csv = (csv_writer){.dialect = CSV_SEMICOLONS, .tabs = true};
    answer_key_write(key, &csv);
    assert_contains(csv.out.text, "\n1\t3,5\t1,556\t");
    free(csv.out.text);
    answer_key_free(key);
}

TEST(a_variant_with_no_answer_says_why_and_the_others_go_on)
{
    answer_key *key = key_of(SET("{\"format\": 1, \"box\": {\"edges\": \"open\"}, \"lesson\": {\"question\": "
                                 "\"?\", \"vary\": [{\"key\": "
                                 "\"balls.0.velocity.x\", \"from\": -1, \"to\": 1, \"step\": 2}], \"ask\": "
                                 "{\"measure\": \"time\", "
                                 "\"until\": \"collision\"}}, \"balls\": [{\"position\": [1, 1], \"radius\": "
                                 "0.1}, {\"position\": [2, 1], "
                                 "\"radius\": 0.1}]}"),
                             2);
    for (size_t row = 0; row < 2; row++) {
        const key_cell *cell = &key->columns[0].cells[row];
        assert_int_equal(cell->problem != NULL, cell->values[0] < 0);
        assert_true(cell->values[0] < 0 ? isnan(cell->answer.value) : fabs(cell->answer.value - 0.8) < 1e-9);
    }
    answer_key_free(key);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_set_is_written_as_it_was_read),
        cmocka_unit_test(a_sets_code_never_changes),
        cmocka_unit_test(a_built_in_lesson_is_named_only_while_it_is_as_it_came),
        cmocka_unit_test(a_bad_set_is_refused_with_its_cause),
        cmocka_unit_test(a_set_keeps_to_its_limits),
        cmocka_unit_test(the_key_has_each_pupils_values_and_the_textbooks_answer),
        cmocka_unit_test(a_variant_with_no_answer_says_why_and_the_others_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

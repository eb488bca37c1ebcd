/* A set names a built-in lesson in place of holding it, so a printed key is right only while that lesson's
 * values and answers stay as keys-1.txt has them. Add a line there for a new lesson, and never change one. */
#include "answer_key.h"
#include "check.h"
#include "formatted.h"
#include "practice.h"

#include <math.h>
#include <stdlib.h>

extern const unsigned char asset_keys_1_txt[];

enum {
    PINNED_PUPILS = 3
};

static text_buffer line_of(const char *name)
{
    lesson_set set = {0};
    assert_true(set_add_built_in(&set, name, NULL));
    answer_key *key = answer_key_begin(&set, PINNED_PUPILS, NULL);
    while (!answer_key_slice(key)) {
    }
    const key_column *column = &key->columns[0];
    const lesson_problem *problem = lesson_problem_of(column->scene);
    text_buffer line = {0};
    text_add(&line, FORMATTED("\n%s choice %zu", name, carom_scene_lesson(column->scene).correct));
    for (const lesson_range *range = problem->vary; range < problem->vary + problem->vary_count; range++) {
        text_add(&line, FORMATTED(" %s=%g:%g:%g", range->key.text, range->from, range->to, range->step));
    }
    for (size_t row = 0; row < PINNED_PUPILS && lesson_asks(column->scene); row++) {
        assert_true(isfinite(column->cells[row].answer.value));
        text_add(&line, FORMATTED(" %.6g", column->cells[row].answer.value));
    }
    text_add(&line, " .");
    answer_key_free(key);
    set_free(&set);
    return line;
}

TEST(every_lesson_that_a_set_may_name_keeps_its_key)
{
    size_t missing = 0;
    for (size_t i = 0; set_lesson_name(i) != NULL; i++) {
        const text_buffer line = line_of(set_lesson_name(i));
        if (strstr((const char *)asset_keys_1_txt, line.text) == NULL) {
            print_error("keys-1.txt lacks: %s\n", line.text + 1);
            missing++;
        }
        free(line.text);
    }
    assert_int_equal(missing, 0);
}

TEST(the_practice_set_is_its_named_problems_in_order)
{
    lesson_set set = {0};
    assert_true(set_parse(&set, practice_file(), strlen(practice_file()), SET_PRACTICE, NULL));
    for (size_t i = 0; i < set.count; i++) {
        assert_non_null(set.lessons[i].name);
        assert_string_equal(set.lessons[i].name, FORMATTED("practice-%zu", i + 1));
    }
    assert_int_equal(set.count, 12);
    set_free(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_that_a_set_may_name_keeps_its_key),
        cmocka_unit_test(the_practice_set_is_its_named_problems_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

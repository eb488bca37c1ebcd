/* Every built-in lesson's answer, against closed forms and the simulation. */
#include "trial.h"

#include <stdlib.h>

enum {
    MOST_LESSONS = 100,
    /* In bytes: what the card shows in a small window without scrolling. */
    LONGEST_QUESTION = 140,
    LONGEST_ANSWER = 210,
    LONGEST_WAIT = 10 /* s of wall time, until the stop */
};

static const lesson_check *check_for(const char *name)
{
    const lesson_check *const tables[] = {
        CART_CHECKS, PLANE_CHECKS, GRAVITY_CHECKS, GAS_CHECKS, INVESTIGATION_CHECKS, APPARATUS_CHECKS, NULL};
    for (size_t i = 0; tables[i] != NULL; i++) {
        for (const lesson_check *each = tables[i]; each->name != NULL; each++) {
            if (strcmp(each->name, name) == 0) {
                return each;
            }
        }
    }
    return NULL;
}

static void is_fit_for_a_class(const trial *t)
{
    carom_instruments show = 0;
    assert_true(carom_scene_show(t->scene, &show));
    assert_string_equal(carom_scene_warning(t->scene), "");
    assert_string_not_equal(carom_scene_title(t->scene), "");
    assert_string_equal(t->lesson.name, t->name);
    assert_string_not_equal(t->lesson.topic, "");
    assert_in_range(strlen(t->lesson.question), 1, LONGEST_QUESTION);
    assert_in_range(strlen(t->lesson.answer), 1, LONGEST_ANSWER);
    assert_true(isinf(t->lesson.stop) || t->lesson.stop / t->lesson.speed <= LONGEST_WAIT);
}

static void the_answer_is_true(void **state)
{
    const char *name = carom_scene_built_in(*(const size_t *)*state);
    const lesson_check *check = check_for(name);
    if (check == NULL) {
        reject("%s has no check", name);
        return;
    }
    trial t = trial_open(name);
    is_fit_for_a_class(&t);
    check->check(&t);
    trial_close(&t);
}

int main(void)
{
    struct CMUnitTest tests[MOST_LESSONS];
    size_t indices[MOST_LESSONS];
    size_t count = 0;
    for (size_t i = 0; carom_scene_built_in(i) != NULL; i++) {
        if (count == MOST_LESSONS) {
            return EXIT_FAILURE;
        }
        if (strcmp(carom_scene_built_in(i), CAROM_DEFAULT_SCENE) != 0) {
            indices[count] = i;
            tests[count] = (struct CMUnitTest){.name = carom_scene_built_in(i),
                                               .test_func = the_answer_is_true,
                                               .initial_state = &indices[count]};
            count++;
        }
    }
    return _cmocka_run_group_tests("lessons", tests, count, NULL, NULL);
}

/* Each problem of the practice set against its closed form, over a class's worth of variants. */
#include "check.h"
#include "formatted.h"
#include "marking.h"
#include "set.h"
#include "variant.h"

#include <stdlib.h>

#define G 9.81

enum {
    PROBLEMS = 12,
    VARIANTS = 40
};

static carom_ball_def ball(const carom_scene *scene, size_t index)
{
    return carom_world_ball(carom_scene_const_world(scene), index);
}

/* `end` is the scene where the window pauses, from which a pupil reads what two of them need. */
static double closed_form(size_t number, const carom_scene *start, const carom_scene *end)
{
    const carom_world *world = carom_scene_const_world(start);
    const carom_ball_def a = ball(start, 0);
    const carom_ball_def b = ball(start, carom_world_ball_count(world) - 1);
    const double e = carom_world_settings(world)->restitution.points[0].e;
    const double u = a.velocity.x;
    const double both = a.mass + b.mass;
    switch (number) {
    case 1:
        return a.mass * u;
    case 2:
        return a.mass * u * u / 2;
    case 3:
    case 6:
        return (a.mass * u + b.mass * b.velocity.x) / both;
    case 4:
        return carom_world_push(world, 0).force.x * carom_world_push(world, 0).duration / a.mass;
    case 5:
        return -b.mass * carom_world_burst(world, 0).speed / a.mass;
    case 7:
        return a.mass * b.mass / both * u * u / 2;
    case 8:
        return a.mass * u / ball(end, 1).velocity.x - a.mass;
    case 9:
        return e * sqrt(2 * G * (a.position.y - a.radius));
    case 10:
        return (a.mass - e * b.mass) * u / both;
    case 11:
        return hypot(u, e * a.velocity.y);
    default:
        return both / a.mass *
               sqrt(2 * carom_world_settings(world)->surface_friction * G *
                    (ball(end, 1).position.x - b.position.x));
    }
}

/* The class has seen at most one impact by then, and every ball is still in sight. */
static carom_scene *played(const carom_scene *start)
{
    const trial_end stop = {UNTIL_TIME, carom_scene_lesson(start).stop};
    scene_trial trial = trial_begin(carom_scene_copy(start, NULL), stop);
    assert_true(trial_finish(&trial, NULL));
    carom_scene *end = trial.scene;
    trial.scene = NULL;
    trial_free(&trial);
    const carom_world *world = carom_scene_const_world(end);
    assert_in_range(carom_world_ledger(world).impacts, 0, 1);
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def each = ball(end, i);
        assert_between(each.position.x, each.radius, carom_world_settings(world)->width - each.radius);
        assert_between(each.position.y, each.radius, carom_world_settings(world)->height - each.radius);
    }
    return end;
}

static void check_variant(size_t number, const carom_scene *lesson, uint32_t variant)
{
    carom_error error;
    carom_scene *start = variant_open(lesson, variant, &error);
    assert_done(start != NULL, error);
    carom_scene *end = played(start);
    asked_value answer;
    assert_done(question_answer(start, &answer, &error), error);
    const double expected = closed_form(number, start, end);
    assert_near(answer.value, expected, 1e-8 * fmax(1, fabs(expected)));
    assert_int_equal(mark_answer(question_answer_words(&answer).text, &answer).kind, MARK_RIGHT);
    if (number == 8) { /* The label has two decimals. */
        const double read = round(100 * ball(end, 1).velocity.x) / 100;
        const double mass = ball(start, 0).mass * (ball(start, 0).velocity.x / read - 1);
        assert_int_equal(mark_answer(FORMATTED("%.3g kg", mass), &answer).kind, MARK_RIGHT);
    }
    text_buffer words = {0};
    question_fill(&words, start, carom_scene_lesson(start).question, false, NULL);
    question_fill(&words, start, carom_scene_lesson(start).answer, true, &answer);
    assert_null(strchr(words.text, '{'));
    assert_null(strstr(words.text, " ?"));
    free(words.text);
    carom_scene_destroy(start);
    carom_scene_destroy(end);
}

TEST(every_answer_is_the_closed_form)
{
    static lesson_set set;
    const char *text = set_built_in(SET_PRACTICE);
    carom_error error;
    assert_done(set_parse(&set, text, strlen(text), SET_PRACTICE, &error), error);
    assert_int_equal(set.count, PROBLEMS);
    for (size_t i = 0; i < PROBLEMS; i++) {
        carom_scene *lesson = set_open_lesson(&set, i, NULL);
        print_message("%s\n", carom_scene_title(lesson));
        assert_string_equal(carom_scene_warning(lesson), "");
        for (uint32_t variant = 1; variant <= VARIANTS; variant++) {
            check_variant(i + 1, lesson, variant);
        }
        carom_scene_destroy(lesson);
    }
    set_free(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answer_is_the_closed_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

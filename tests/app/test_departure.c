/* Whether Reveal knows that a built-in lesson has been changed. */
#include "rig.h"

#include "history.h"
#include "lessons/course.h"

#include <stdlib.h>

static bool reveal_warns(test_rig *rig)
{
    rig_tap(rig, "lesson.reveal");
    rig_run(rig, rig->frame_time);
    return rig_reads(rig, "has been changed") > 0;
}

TEST(reveal_says_when_a_lesson_is_no_longer_the_one_that_its_answer_is_for)
{
    for (int change = 0; change < 4; change++) {
        test_rig *rig = rig_open(NULL);
        course_open(&rig->app->core, "glancing");
        rig_run(rig, rig->frame_time);
        if (change != 1) {
            rig_key(rig, SDLK_SPACE, 0);
            rig_run(rig, 0.2);
        }
        const carom_vec2 ball = rig_ball(rig, 1).position;
        const carom_vec2 ends[] = {rig_point(rig, ball.x, ball.y), rig_point(rig, ball.x + 0.5, ball.y)};
        if (change == 1 || change == 2) {
            rig_press(rig, MOUSE, ends[0]);
            rig_glide(rig, MOUSE, ends[0], ends[1], 0.2);
            rig_release(rig, MOUSE, ends[1]);
        } else if (change == 3) {
            rig_set_e(rig, 0.7);
        }
        assert_true(reveal_warns(rig) == (change != 0));
        rig_close(rig);
    }
}

TEST(a_mark_stays_for_as_long_as_the_answer_is_shown_beside_another_scene)
{
    static const char mark[] = "Not the original lesson";
    test_rig *rig = rig_open(NULL);
    course_open(&rig->app->core, "glancing");
    rig_run(rig, rig->frame_time);
    const struct {
        const char *tap; /* or NULL to set e */
        double e;
        bool marked;
    } acts[] = {{.e = 0.7},       {"lesson.reveal", .marked = true}, {.e = 1},        {"time.play"},
                {.marked = true}, {.e = 1, .marked = true},          {"time.restart"}};
    for (size_t i = 0; i < sizeof acts / sizeof *acts; i++) {
        if (acts[i].tap != NULL) {
            rig_tap(rig, acts[i].tap);
        } else {
            rig_set_e(rig, acts[i].e);
        }
        rig_run(rig, 0.1);
        assert_int_equal(rig_reads(rig, mark), acts[i].marked);
    }
    rig_close(rig);
}

#define NUMBER(kind, property_, value_)                                                              \
    {                                                                                                \
        COMMAND_EDIT, .edit = { EDIT_NUMBER, {kind, 0}, .property = (property_), .value = (value_) } \
    }

TEST(a_change_to_any_part_of_the_apparatus_counts_until_it_is_undone)
{
    static const struct {
        const char *lesson;
        sandbox_command command;
    } changes[] = {
        {"ramp", {COMMAND_MOVE_WALL, .vector = {0, 1.7}, .end = {3.2, 1.5}}},
        {"ramp", NUMBER(THING_BALL, BALL_INERTIA, 1)},
        {"cradle", {COMMAND_MOVE_PIVOT, .vector = {1.5, 1.8}}},
        {"cradle", NUMBER(THING_ROD, ROD_LENGTH, 1)},
        {"galton-board", {COMMAND_MOVE_PEG, .vector = {0.1, 0.1}}},
        {"burst", NUMBER(THING_BURST, BURST_ENERGY, 3)},
        {"burst", {COMMAND_EDIT, .edit = {EDIT_ERASE, {THING_BURST, 0}}}},
        {"pi", NUMBER(THING_SCENE, BOX_WIDTH, 9)},
        {"five-materials",
         {COMMAND_EDIT, .edit = {EDIT_PAIR_RESTITUTION, .materials = {1, 2}, .value = 0.11}}},
        {"five-materials", {COMMAND_EDIT, .edit = {EDIT_WORDS, {THING_BALL, 0}, .words = WORDS_MATERIAL}}},
    };
    test_rig *rig = rig_open(NULL);
    size_t missed = 0;
    for (size_t i = 0; i < 2 * (sizeof changes / sizeof *changes); i++) {
        sandbox_command command = changes[i / 2].command;
        course_open(&rig->app->core, changes[i / 2].lesson);
        sandbox_end_gesture(&rig->app->core.sandbox);
        assert_true(i % 2 == 0 || app_do(&rig->app->core, (sandbox_command){.kind = COMMAND_STEP}));
        while (command.kind == COMMAND_MOVE_PEG && !rig_ball(rig, command.index).fixed) {
            command.index++;
        }
        assert_done(app_do(&rig->app->core, command), rig->app->core.refusal);
        if (!course_is_departed_from(&rig->app->lessons)) {
            print_error("change %d, after %d steps, was missed\n", (int)(i / 2), (int)(i % 2));
            missed++;
        }
        assert_true(sandbox_undo(&rig->app->core.sandbox, NULL));
        assert_false(course_is_departed_from(&rig->app->lessons));
    }
    assert_int_equal(missed, 0);
    rig_close(rig);
}

TEST(a_ball_that_is_placed_during_a_pause_counts_until_it_is_undone)
{
    test_rig *rig = rig_open(NULL);
    course_open(&rig->app->core, "glancing");
    rig_run(rig, rig->frame_time);
    rig_key(rig, SDLK_SPACE, 0);
    rig_run(rig, 0.2);
    rig_key(rig, SDLK_SPACE, 0);
    const carom_vec2 ball = rig_ball(rig, 1).position;
    const carom_vec2 ends[] = {rig_point(rig, ball.x, ball.y), rig_point(rig, ball.x + 0.3, ball.y)};
    rig_press(rig, 0, ends[0]);
    rig_glide(rig, 0, ends[0], ends[1], 2);
    rig_release(rig, 0, ends[1]);
    assert_near(vec2_length(rig_ball(rig, 1).velocity), 0, 0);
    assert_true(reveal_warns(rig));
    rig_tap(rig, "time.restart");
    assert_true(course_is_departed_from(&rig->app->lessons));
    rig_tap(rig, "header.undo");
    rig_tap(rig, "header.undo");
    assert_false(course_is_departed_from(&rig->app->lessons));
    rig_close(rig);
}

static void take_steps(test_rig *rig, int steps)
{
    for (int i = 0; i < steps; i++) {
        assert_true(app_do(&rig->app->core, (sandbox_command){.kind = COMMAND_STEP}));
    }
}

/* As one undo step. */
static void set_slider(test_rig *rig, command_kind slider, double value)
{
    sandbox_end_gesture(&rig->app->core.sandbox);
    assert_done(app_do(&rig->app->core, (sandbox_command){slider, .value = value}), rig->app->core.refusal);
    rig_run(rig, 3 * rig->frame_time);
}

TEST(a_slider_that_is_put_back_counts_only_if_a_step_was_taken_meanwhile)
{
    static const struct {
        command_kind slider;
        double moved;
        double own;
    } moves[] = {{COMMAND_RESTITUTION, 0.5, 1},
                 {COMMAND_GRAVITY, 9.81, 0},
                 {COMMAND_FRICTION, 0.3, 0},
                 {COMMAND_MASS_RATIO, 3, 1},
                 {COMMAND_BALL_COUNT, 3, 2}};
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        for (int way = 0; way < 4; way++) {
            const bool stepped = way % 2 == 1;
            test_rig *rig = rig_open(NULL);
            course_open(&rig->app->core, "glancing");
            set_slider(rig, COMMAND_SAME_SIZE, 1); /* or a ratio would leave its mark on the radii */
            take_steps(rig, way < 2 ? 10 : 0);
            set_slider(rig, moves[i].slider, moves[i].moved);
            take_steps(rig, stepped);
            set_slider(rig, moves[i].slider, moves[i].own);
            assert_int_equal(course_is_departed_from(&rig->app->lessons), stepped);
            take_steps(rig, 10);
            assert_int_equal(reveal_warns(rig), stepped);
            rig_tap(rig, "time.restart");
            assert_false(course_is_departed_from(&rig->app->lessons));
            rig_close(rig);
        }
    }
}

TEST(a_ball_that_is_placed_just_after_the_start_counts_whatever_was_done_before_it)
{
    test_rig *rig = rig_open(NULL);
    course_open(&rig->app->core, "glancing");
    for (int i = 0; i < 10; i++) {
        set_slider(rig, COMMAND_RESTITUTION, i % 2 == 0 ? 0.5 : 1);
    }
    take_steps(rig, 2);
    assert_false(course_is_departed_from(&rig->app->lessons));
    rig->app->core.view.chosen = 1;
    rig_key(rig, SDLK_RIGHT, KMOD_LSHIFT);
    assert_true(course_is_departed_from(&rig->app->lessons));
    rig_close(rig);
}

TEST(a_ball_that_is_taken_out_in_mid_run_is_not_the_one_that_is_put_back)
{
    test_rig *rig = rig_open(NULL);
    const lesson_course *course = course_of(&rig->app->lessons);
    size_t missed = 0;
    for (size_t i = 0; i < course->count; i++) {
        course_open(&rig->app->core, course->lessons[i].name);
        const double count = (double)rig->app->core.sandbox.population.wanted;
        if (count > 1 && count < 20) {
            take_steps(rig, 10);
            set_slider(rig, COMMAND_BALL_COUNT, count - 1);
            set_slider(rig, COMMAND_BALL_COUNT, count);
            missed += !course_is_departed_from(&rig->app->lessons);
        }
    }
    assert_int_equal(missed, 0);
    rig_close(rig);
}

static void go_to_step(test_rig *rig, uint64_t step)
{
    assert_true(history_approach(&rig->app->core.sandbox, step, NULL));
    while (rig->app->core.sandbox.steps < step) {
        assert_true(sandbox_do(&rig->app->core.sandbox, (sandbox_command){.kind = COMMAND_STEP}, NULL));
    }
}

TEST(rewinding_or_undoing_to_before_a_slider_moved_clears_the_departure)
{
    test_rig *rig = rig_open(NULL);
    course_open(&rig->app->core, "glancing");
    take_steps(rig, 10);
    set_slider(rig, COMMAND_GRAVITY, 9.81);
    take_steps(rig, 10);
    set_slider(rig, COMMAND_GRAVITY, 0);
    take_steps(rig, 10);
    assert_true(course_is_departed_from(&rig->app->lessons));
    go_to_step(rig, 5);
    assert_false(course_is_departed_from(&rig->app->lessons));
    go_to_step(rig, 30);
    assert_true(course_is_departed_from(&rig->app->lessons));

    assert_true(sandbox_undo(&rig->app->core.sandbox, NULL) && sandbox_undo(&rig->app->core.sandbox, NULL));
    assert_false(course_is_departed_from(&rig->app->lessons));
    assert_true(sandbox_redo(&rig->app->core.sandbox, NULL) && sandbox_redo(&rig->app->core.sandbox, NULL));
    assert_true(course_is_departed_from(&rig->app->lessons));
    rig_close(rig);
}

TEST(no_lesson_that_is_only_played_and_restarted_counts_as_changed)
{
    test_rig *rig = rig_open(NULL);
    for (size_t i = 0; carom_scene_built_in(i) != NULL; i++) {
        course_open(&rig->app->core, carom_scene_built_in(i));
        assert_false(course_is_departed_from(&rig->app->lessons));
        playback_pause(&rig->app->core.playback, false);
        rig->app->core.playback.speed = 1;
        rig->frame_time = 0.05;
        rig_run(rig, 1.2);
        assert_false(course_is_departed_from(&rig->app->lessons));
        rig_tap(rig, "time.restart");
        assert_false(course_is_departed_from(&rig->app->lessons));
    }
    rig_close(rig);
}

TEST(no_lesson_that_is_saved_and_opened_again_counts_as_changed)
{
    for (size_t i = 1; carom_scene_built_in(i) != NULL; i++) {
        carom_scene *scene = carom_scene_open_built_in(carom_scene_built_in(i), NULL);
        char *text = carom_scene_to_text(scene, NULL);
        test_rig *rig = rig_open(text);
        assert_int_equal(course_place(&rig->app->lessons), i - 1);
        assert_false(course_is_departed_from(&rig->app->lessons));
        rig_close(rig);
        free(text);
        carom_scene_destroy(scene);
    }
}

TEST(a_lesson_is_known_by_its_name_whatever_its_words_until_they_are_retyped)
{
    test_rig *rig = rig_open(SCENE("title"
                                   : "Gleiche Massen", "lesson"
                                   : {"name" : "equal-masses", "question" : "Was nun?"}));
    rig_tap(rig, "header.lessons");
    assert_true(rig_widget(rig, "gallery.equal-masses").on);
    rig_tap(rig, "gallery.back");
    assert_false(rig_widget(rig, "lesson.next").disabled);
    rig_tap(rig, "tool.scene");
    rig_enter(rig, "scene.title", "Mine");
    assert_string_equal(carom_scene_lesson(rig->app->core.sandbox.scene).name, "");
    assert_null(ui_find(&rig->app->core.ui, "lesson.next"));
    rig_close(rig);
}

TEST(the_card_says_that_its_answer_is_for_other_values_and_offers_them_back)
{
    test_rig *rig = rig_open(NULL);
    course_open(&rig->app->core, "glancing");
    rig_run(rig, rig->frame_time);
    rig_set_e(rig, 0.7);
    assert_true(reveal_warns(rig));
    rig_widget(rig, "lesson.doubt");
    rig_run(rig, 1);
    rig_tap(rig, "lesson.restore");
    rig_run(rig, rig->frame_time);
    assert_near(rig_settings(rig)->restitution.points[0].e, 1, 0);
    assert_int_equal(rig->app->core.lesson_face, FACE_ANSWER);
    assert_null(ui_find(&rig->app->core.ui, "lesson.restore"));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_card_says_that_its_answer_is_for_other_values_and_offers_them_back),
        cmocka_unit_test(a_lesson_is_known_by_its_name_whatever_its_words_until_they_are_retyped),
        cmocka_unit_test(reveal_says_when_a_lesson_is_no_longer_the_one_that_its_answer_is_for),
        cmocka_unit_test(a_mark_stays_for_as_long_as_the_answer_is_shown_beside_another_scene),
        cmocka_unit_test(a_change_to_any_part_of_the_apparatus_counts_until_it_is_undone),
        cmocka_unit_test(a_ball_that_is_placed_during_a_pause_counts_until_it_is_undone),
        cmocka_unit_test(a_slider_that_is_put_back_counts_only_if_a_step_was_taken_meanwhile),
        cmocka_unit_test(a_ball_that_is_placed_just_after_the_start_counts_whatever_was_done_before_it),
        cmocka_unit_test(a_ball_that_is_taken_out_in_mid_run_is_not_the_one_that_is_put_back),
        cmocka_unit_test(rewinding_or_undoing_to_before_a_slider_moved_clears_the_departure),
        cmocka_unit_test(no_lesson_that_is_only_played_and_restarted_counts_as_changed),
        cmocka_unit_test(no_lesson_that_is_saved_and_opened_again_counts_as_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

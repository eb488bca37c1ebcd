/* A problem in the window: answering it, and what stays hidden until then. */
#include "fake_host.h"
#include "looks.h"

#include "exercise.h"
#include "lessons/course.h"

#include <stdio.h>

/* They move off at 2.75 * 1.9 / (2.75 + 4.37) = 0.7338 m/s. */
static fake_host *open_carts(const char *lesson)
{
    char text[1000];
    snprintf(
        text, sizeof text,
        "{'format': 1, 'lesson': {'question': 'A has {balls.0.mass}.', 'answer': 'So {answer}.', 'follow': "
        "1, 'controls': ['balls.1.mass', 'balls.0.velocity.x', 'mass_ratio'], %s}, 'show': ['values', "
        "'momentum', 'velocity', 'names'], 'track': true, 'stick': true, 'balls': [{'position': [1, 1], "
        "'velocity': [1.9, 0], 'mass': 2.75}, {'position': [2, 1], 'mass': 4.37}]}",
        lesson);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    fake_host *host = fake_open(text, NULL);
    rig_run(host->rig, 0.1);
    return host;
}

#define ASKS_SPEED "'ask': {'measure': 'balls.1.velocity.x', 'until': 'collision'}"

static void answer(test_rig *rig, const char *typed)
{
    rig_enter(rig, "lesson.typed", typed);
    rig_run(rig, 0.1);
}

static const char *mark_of(test_rig *rig)
{
    return rig_widget(rig, "lesson.mark").label;
}

static const exercise_progress *progress_of(test_rig *rig)
{
    return &exercise_of(&rig->app->core)->progress;
}

TEST(hints_lead_to_the_answer_and_reveal_waits_for_an_attempt)
{
    fake_host *host = open_carts(ASKS_SPEED);
    test_rig *rig = host->rig;
    assert_contains(rig_widget(rig, "lesson.question").label, "2.75");
    answer(rig, "0.73");
    assert_contains(mark_of(rig), "unit");
    assert_true(rig_widget(rig, "lesson.reveal").disabled);
    answer(rig, "-0.73 m/s");
    assert_contains(mark_of(rig), "sign");
    rig_tap(rig, "lesson.check");
    assert_int_equal(progress_of(rig)->attempts, 1);
    assert_false(rig_widget(rig, "lesson.reveal").disabled);
    answer(rig, "73,4 cm/s");
    assert_string_equal(mark_of(rig), "That is right. The answer is 0.734 m/s.");
    assert_true(progress_of(rig)->right && !progress_of(rig)->revealed && progress_of(rig)->attempts == 2);
    fake_close(host);
}

TEST(a_finger_alone_gives_the_number_and_its_unit)
{
    fake_host *host = open_carts("'ask': {'key': 'balls.1.mass'}");
    static const char *const taps[] = {"lesson.typed", "key.4",      "key.4",   "key.0",
                                       "key.0",        "pad.unit.g", "pad.set", "lesson.check"};
    rig_resize(host->rig, 390, 780, 1);
    for (size_t i = 0; i < sizeof taps / sizeof *taps; i++) {
        rig_run(host->rig, 0.1);
        rig_tap(host->rig, taps[i]);
    }
    assert_true(progress_of(host->rig)->right);
    fake_close(host);
}

TEST(reveal_gives_the_working_and_a_later_answer_does_not_count)
{
    fake_host *host = open_carts(ASKS_SPEED);
    test_rig *rig = host->rig;
    answer(rig, "5 m/s");
    rig_tap(rig, "lesson.reveal");
    rig_run(rig, 0.1);
    assert_int_equal(rig->app->core.page, PAGE_WORKING);
    assert_true(rig_reads(rig, "0.7338") > 0);
    assert_contains(rig_widget(rig, "lesson.answer").label, "0.734");
    rig_tap(rig, "lesson.reveal");
    answer(rig, "0.734 m/s");
    assert_true(progress_of(rig)->revealed && !progress_of(rig)->right);
    fake_close(host);
}

TEST(the_answer_is_that_of_the_problem_as_set)
{
    fake_host *host = open_carts(ASKS_SPEED);
    test_rig *rig = host->rig;
    rig_enter(rig, "slider.balls.1.mass.field", "1");
    rig_run(rig, 0.1);
    assert_near(rig_ball(rig, 1).mass, 1, 0);
    answer(rig, "1.39 m/s");
    assert_false(progress_of(rig)->right);
    rig_tap(rig, "lesson.restore");
    rig_run(rig, 0.1);
    assert_near(rig_ball(rig, 1).mass, 4.37, 0);
    assert_int_equal(progress_of(rig)->attempts, 1);
    app_undo(rig->app, false);
    rig_run(rig, 0.1);
    assert_near(rig_ball(rig, 1).mass, 1, 0);
    answer(rig, "0.734 m/s");
    assert_true(progress_of(rig)->right);
    fake_close(host);
}

TEST(earlier_attempts_can_be_put_back)
{
    fake_host *host = open_carts(ASKS_SPEED);
    exercise_resume(&host->rig->app->core, (exercise_progress){3, "7.3 m/s"});
    rig_run(host->rig, 0.1);
    assert_contains(mark_of(host->rig), "power of ten");
    assert_int_equal(progress_of(host->rig)->attempts, 3);
    fake_close(host);
}

TEST(a_problem_that_has_no_answer_says_why)
{
    fake_host *host = open_carts("'ask': {'measure': 'balls.7.speed', 'time': 1}");
    assert_contains(mark_of(host->rig), "cannot be marked");
    fake_close(host);
}

/* In what is drawn, in the outline, and in the tables. */
static size_t mentions(fake_host *host, const char *words)
{
    test_rig *rig = host->rig;
    app_core *app = &rig->app->core;
    size_t count = 0;
    app->view.show = CAROM_SHOW_ALL & ~(carom_instruments)CAROM_SHOW_CENTRE_OF_MASS_FRAME;
    for (size_t ball = 0; ball < 2; ball++) {
        app->view.chosen = ball;
        for (panel_page page = PAGE_NONE; page < PAGES; page++) {
            app->page = page != PAGE_NUMBER ? page : PAGE_NONE;
            rig_run(rig, rig->frame_time);
            count += rig_reads(rig, words);
            ui_widget item;
            for (size_t i = 0; outline_read(&app->ui.outline, i, &item, &(draw_rect){0}); i++) {
                count += strstr(item.value, words) != NULL || strstr(item.label, words) != NULL;
            }
        }
    }
    app->page = PAGE_NONE;
    rig_tap(rig, "header.export");
    static const char *const tables[] = {"export.plots", "export.impacts", "export.speeds"};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        rig_run(rig, rig->frame_time);
        if (ui_find(&app->ui, tables[i]) != NULL && !rig_widget(rig, tables[i]).disabled) {
            rig_tap(rig, tables[i]);
            count += strstr(fake_accept(host, "/table.csv"), words) != NULL;
        }
    }
    rig_tap(rig, "export.svg");
    count += strstr(fake_accept(host, "/picture.svg"), FORMATTED(">%s", words)) != NULL;
    app->page = PAGE_NONE;
    return count;
}

TEST(a_hidden_or_asked_number_and_what_gives_it_away_are_nowhere_until_reveal)
{
    static const struct {
        const char *lesson;
        const char *figures[3];
    } cases[] = {
        {"'ask': {'key': 'balls.1.mass'}", {"4.37", "1.589", "3.207"}}, /* its ratio to A's; its momentum */
        {"'ask': {'key': 'balls.0.velocity.x'}", {"1.9", "5.22", "4.96"}}, /* the momentum; the energy */
        {ASKS_SPEED, {"0.73", "3.207", "1.917"}},                          /* the kinetic energy after */
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fake_host *host = open_carts(cases[i].lesson);
        app_core *app = &host->rig->app->core;
        assert_true(playback_jump(&app->playback, &app->sandbox, true, NULL));
        rig_run(host->rig, 1);
        for (int revealed = 0; revealed < 2; revealed++) {
            app->lesson_face = revealed ? FACE_ANSWER : FACE_QUESTION;
            for (size_t figure = 0; figure < 3; figure++) {
                if ((mentions(host, cases[i].figures[figure]) > 0) != revealed) {
                    print_error("%s: %s, revealed %d\n", cases[i].lesson, cases[i].figures[figure], revealed);
                    assert_true(false);
                }
            }
        }
        fake_close(host);
    }
}

TEST(a_window_that_starts_on_the_hidden_e_draws_it_too)
{
    carom_scene *scene = carom_scene_open_built_in("hidden-e", NULL);
    char *text = carom_scene_to_text(scene, NULL);
    test_rig *rig = rig_open(text);
    assert_true(lesson_problem_of(rig->app->core.sandbox.scene)->variant > 0);
    rig_close(rig);
    free(text);
    carom_scene_destroy(scene);
}

TEST(a_saved_problem_is_whole_and_keeps_its_numbers_but_the_hidden_e_is_new_each_time)
{
    fake_host *host = fake_open(NULL, NULL);
    test_rig *rig = host->rig;
    double last = 0;
    for (int i = 0; i < 4; i++) {
        if (i < 2) {
            course_open(&rig->app->core, "hidden-e");
        } else {
            rig_tap(rig, "lesson.redraw");
        }
        rig_run(rig, 0.1);
        assert_true(rig_settings(rig)->restitution.points[0].e != last);
        last = rig_settings(rig)->restitution.points[0].e;
        rig_tap(rig, "time.play");
        rig_run(rig, 5);
        assert_true(rig_reads(rig, FORMATTED("%.3f m", last * last - 1e-4)) +
                        rig_reads(rig, FORMATTED("%.3f m", last * last + 1e-4)) >
                    0); /* its peak */
    }
    text_buffer text;
    assert_true(files_write_set_up(&rig->app->core, &text, NULL));
    fake_close(host);
    rig = rig_open(text.text);
    free(text.text);
    rig_run(rig, 0.1);
    assert_true(app_hides(&rig->app->core, VEIL_RESTITUTION));
    answer(rig, number_write(last).text);
    assert_true(progress_of(rig)->right);
    rig_close(rig);
}

TEST(what_is_added_takes_no_number_from_a_hidden_mass)
{
    fake_host *host = open_carts("'ask': {'key': 'balls.0.mass'}");
    app_core *app = &host->rig->app->core;
    const sandbox_edit edits[] = {{EDIT_ADD_SPRING, {THING_BALL, 0}, .other = 1, .value = 1},
                                  {EDIT_ADD_BURST, {THING_BALL, 0}, .other = 1},
                                  {EDIT_ADD_BALL, .vector = {3, 1}}};
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        assert_true(app_do(app, (sandbox_command){COMMAND_EDIT, .edit = edits[i]}));
    }
    assert_near(carom_world_spring(rig_world(host->rig), 0).stiffness, 40, 0);
    assert_near(carom_world_burst(rig_world(host->rig), 0).energy, 1, 0);
    assert_near(rig_ball(host->rig, 2).mass, 1, 0);
    assert_false(app_do(
        app, (sandbox_command){COMMAND_EDIT, .edit = {EDIT_ADD_PUSH, {THING_BALL, 0}, .vector = {1e11, 0}}}));
    assert_string_equal(app->refusal.message, "That is too much for this scene.");
    rig_tap(host->rig, "tool.add");
    rig_tap(host->rig, "add.push");
    rig_tap_at(host->rig, rig_point(host->rig, 1, rig_ball(host->rig, 0).position.y));
    const double force = carom_world_push(rig_world(host->rig), 0).force.x;
    assert_between(force, 1, 1.5); /* 1 kg, and the carts' usual 1.34 m/s */
    fake_close(host);
}

TEST(a_misspelt_measure_is_refused_as_the_lesson_opens)
{
    fake_host *host = open_carts(ASKS_SPEED);
    fake_drop(host, "misspelt.carom",
              "{\"format\": 1, \"lesson\": {\"question\": \"How long?\", \"ask\": "
              "{\"measure\": \"tyme\", \"time\": 1}}}");
    assert_contains(host->rig->app->core.refusal.message, "lesson.ask.measure");
    assert_int_equal(rig_ball_count(host->rig), 2);
    fake_close(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_lead_to_the_answer_and_reveal_waits_for_an_attempt),
        cmocka_unit_test(a_finger_alone_gives_the_number_and_its_unit),
        cmocka_unit_test(reveal_gives_the_working_and_a_later_answer_does_not_count),
        cmocka_unit_test(the_answer_is_that_of_the_problem_as_set),
        cmocka_unit_test(a_window_that_starts_on_the_hidden_e_draws_it_too),
        cmocka_unit_test(earlier_attempts_can_be_put_back),
        cmocka_unit_test(a_problem_that_has_no_answer_says_why),
        cmocka_unit_test(a_hidden_or_asked_number_and_what_gives_it_away_are_nowhere_until_reveal),
        cmocka_unit_test(a_saved_problem_is_whole_and_keeps_its_numbers_but_the_hidden_e_is_new_each_time),
        cmocka_unit_test(what_is_added_takes_no_number_from_a_hidden_mass),
        cmocka_unit_test(a_misspelt_measure_is_refused_as_the_lesson_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A teacher writes a problem by taps alone, tries it, and is told what is wrong with it. */
#include "fake_host.h"
#include "looks.h"

#include "exercise.h"
#include "lesson_controls.h"
#include "lesson_results.h"
#include "question.h"
#include "storage.h"
#include "variant.h"

#include <stdlib.h>
#include <string.h>

#define CARTS                                                                     \
    "\"track\": true, \"restitution\": 0, \"balls\": ["                           \
    "{\"position\": [1, 1], \"velocity\": [2, 0], \"radius\": 0.1, \"mass\": 2}," \
    "{\"position\": [1.5, 1], \"radius\": 0.1, \"mass\": 1}, {\"position\": [3.5, 1], \"radius\": 0.1}]"

static const char carts[] = "{\"format\": 1, " CARTS "}";
static const char problem[] =
    "{\"format\": 1, " CARTS
    ", \"lesson\": {\"question\": \"B has {balls.1.mass} and C has {balls.2.mass}.\","
    "\"vary\": [{\"key\": \"balls.1.mass\", \"from\": 1, \"to\": 5, \"step\": 0.1},"
    "{\"key\": \"balls.2.mass\", \"from\": 2, \"to\": 3}], \"hide\": [\"restitution\"],"
    "\"controls\": [\"balls.2.mass\"], \"ask\": {\"measure\": \"balls.1.velocity.x\", \"until\": "
    "\"collision\"}}}";

static const carom_scene *scene_of(const test_rig *rig)
{
    return rig->app->core.sandbox.scene;
}

static bool hides_e(const test_rig *rig)
{
    const scene_veil veil = app_veil(&rig->app->core);
    return veil_hides_key(&veil, "restitution");
}

/* Tab scrolls a target into view. */
static void tap(test_rig *rig, const char *id)
{
    rig_reach(rig, id);
    const ui_target *target = ui_find(&rig->app->core.ui, id);
    if (target != NULL && target->seen.height < target->rect.height) {
        rig_tab_to(rig, id);
        rig_run(rig, 0.1);
    }
    rig_tap(rig, id);
    rig_run(rig, 0.05);
}

#define TAP(rig, ...)                                                                    \
    for (const char *const *id = (const char *[]){__VA_ARGS__, NULL}; *id != NULL; id++) \
    tap(rig, *id)

static void enter(test_rig *rig, const char *id, const char *text)
{
    tap(rig, id);
    rig_type(rig, text);
    rig_key(rig, SDLK_RETURN, 0);
    rig_run(rig, 0.05);
}

static void finish_check(test_rig *rig)
{
    for (int i = 0; i < 2000 && (i == 0 || !author_is_still(&rig->app->author)); i++) {
        rig_run(rig, rig->frame_time);
    }
}

static void write_problem(test_rig *rig)
{
    TAP(rig, "header.write", "author.tab.numbers", "author.add-range", "author.pick.balls.0.mass");
    enter(rig, "author.range.balls.0.mass.to", "4000 g");
    TAP(rig, "author.add-hidden", "author.pick.restitution", "author.tab.ask", "author.ask.measure",
        "author.pick.balls.1.velocity.x");
    enter(rig, "author.tolerance", "5");
    TAP(rig, "author.tab.words", "author.question");
    rig_type(rig, "A has. How fast?");
    for (int i = 0; i < 11; i++) {
        rig_key(rig, SDLK_LEFT, 0);
    }
    TAP(rig, "words.value.balls.0.mass", "pad.set", "author.answer", "words.insert", "words.value.answer",
        "pad.set", "author.tab.playback");
    enter(rig, "author.speed", "0.25");
    enter(rig, "author.stop", "1.5");
    TAP(rig, "author.sliders.own", "author.add-slider", "author.pick.balls.1.mass");
    enter(rig, "author.slider.balls.1.mass.name", "Load");
    enter(rig, "author.slider.balls.1.mass.to", "8");
    tap(rig, "author.follow.1");
}

static void assert_written(const carom_scene *scene)
{
    const lesson_problem *written = lesson_problem_of(scene);
    const carom_lesson lesson = carom_scene_lesson(scene);
    const lesson_control *slider = &lesson_controls_of(scene)->items[0];
    assert_string_equal(lesson.question, "A has {balls.0.mass}. How fast?");
    assert_string_equal(lesson.answer, "{answer}");
    assert_true(lesson.speed == 0.25 && lesson.stop == 1.5 && lesson.follow == 1 && lesson.hides_restitution);
    assert_true(written->vary_count == 1 && written->vary[0].from == 1 && written->vary[0].to == 4);
    assert_string_equal(written->ask.measure.text, "balls.1.velocity.x");
    assert_true(written->ask.until == ASK_AT_COLLISION && written->ask.tolerance == 0.05);
    assert_string_equal(slider->name.text, "Load");
    assert_true(slider->to == 8 && carom_scene_view(scene).speed == 0);
}

TEST(a_problem_is_written_on_a_laptop_or_a_phone_and_its_file_has_all_of_it)
{
    for (int phone = 0; phone < 2; phone++) {
        fake_host *host = fake_open(carts, NULL);
        rig_resize(host->rig, phone ? 390 : 1280, 720, 1);
        write_problem(host->rig);
        rig_key(host->rig, SDLK_s, KMOD_CTRL);
        rig_run(host->rig, 0.2);
        const char *text = fake_accept(host, "/a.carom");
        carom_scene *saved = carom_scene_parse(text, strlen(text), "a", NULL, NULL);
        assert_written(saved);
        carom_scene_destroy(saved);
        assert_int_equal(host->rig->app->core.screen, SCREEN_AUTHOR);
        fake_close(host);
    }
}

TEST(each_change_is_one_step_of_undo_and_a_crash_loses_none)
{
    fake_store store = {0};
    fake_host *host = fake_open(carts, &store);
    test_rig *rig = host->rig;
    write_problem(rig);
    size_t steps = 0;
    for (; sandbox_can_undo(&rig->app->core.sandbox); steps++) {
        tap(rig, "header.undo");
    }
    assert_int_equal(steps, 14);
    assert_false(carom_scene_is_lesson(scene_of(rig)));
    assert_near(rig->app->core.playback.speed, 1, 0);
    while (steps-- > 0) {
        tap(rig, "header.redo");
    }
    rig_run(rig, 3);
    store.frozen = true;
    fake_close(host);
    host = fake_open(two_still_balls, &store);
    tap(host->rig, "copies.restore.1");
    rig_run(host->rig, 0.2);
    assert_written(scene_of(host->rig));
    fake_close(host);
    fake_store_free(&store);
}

/* A cart of 2 kg at 2 m/s sticks to one of m, and they go on at 4 / (2 + m). */
TEST(the_preview_gives_each_variant_its_own_question_and_answer)
{
    test_rig *rig = rig_open(problem);
    TAP(rig, "header.write", "author.open");
    for (uint32_t variant = 1; variant <= 3; variant++) {
        double masses[2];
        variant_values(lesson_problem_of(scene_of(rig)), variant, masses);
        finish_check(rig);
        assert_string_equal(rig_widget(rig, "author.preview.question").label,
                            FORMATTED("B has %g kg and C has %g kg.", masses[0], masses[1]));
        assert_string_equal(rig_widget(rig, "author.preview.answer").label,
                            FORMATTED("Velocity of B = %.3g m/s", 4 / (2 + masses[0])));
        assert_contains(rig_widget(rig, "author.preview.values").label, "e = 0 (hidden)");
        tap(rig, "author.variant.next");
    }
    finish_check(rig);
    assert_contains(rig_widget(rig, "author.checked").label, "variants 1 to 200 work");
    assert_true(app_is_still(rig->app) || rig->app->core.storage.autosave.due);
    rig_close(rig);
}

TEST(the_way_back_from_a_pupils_copy_leads_to_the_same_work_however_much_was_done_there)
{
    for (size_t deeds = 1; deeds <= UNDO_MOST_STEPS + 2; deeds += UNDO_MOST_STEPS + 1) {
        test_rig *rig = rig_open(carts);
        write_problem(rig);
        TAP(rig, "author.variant.next", "author.try");
        assert_int_equal(lesson_problem_of(scene_of(rig))->variant, 2);
        assert_true(hides_e(rig) && rig->app->core.screen == SCREEN_SANDBOX);
        for (size_t i = 0; i < deeds; i++) {
            sandbox_end_gesture(&rig->app->core.sandbox);
            app_do(&rig->app->core, (sandbox_command){COMMAND_GRAVITY, .value = (double)i + 1});
        }
        tap(rig, "header.stop-trying");
        assert_non_null(ui_find(&rig->app->core.ui, "author.try"));
        assert_written(scene_of(rig));
        assert_true(rig_ball(rig, 0).mass == 2 && rig_settings(rig)->gravity != 1);
        assert_true(app_get_status(rig->app).is_unsaved);
        rig_close(rig);
    }
}

TEST(a_pupil_with_a_link_finds_the_editor_shut_until_reveal)
{
    test_rig *rig = rig_open(problem);
    app_note_link(rig->app);
    tap(rig, "header.write");
    assert_null(ui_find(&rig->app->core.ui, "author.open"));
    assert_int_equal(rig_reads(rig, "m/s") + rig_reads(rig, "hidden)"), 0);
    tap(rig, "author.back");
    assert_true(hides_e(rig));
    rig->app->core.lesson_face = FACE_ANSWER;
    tap(rig, "header.write");
    assert_non_null(ui_find(&rig->app->core.ui, "author.try"));
    rig_close(rig);
}

TEST(the_class_sees_nothing_hidden_in_present_though_the_teacher_did)
{
    test_rig *rig = rig_open(problem);
    TAP(rig, "header.write", "author.open", "author.back");
    assert_false(hides_e(rig));
    tap(rig, "header.present");
    assert_true(hides_e(rig));
    rig_close(rig);
}

TEST(erasing_a_ball_keeps_the_others_keys_and_says_what_went_with_it)
{
    test_rig *rig = rig_open(problem);
    app_do(&rig->app->core, (sandbox_command){COMMAND_EDIT, .edit = {EDIT_ERASE, {THING_BALL, 0}}});
    assert_string_equal(rig->app->core.refusal.message, "");
    assert_string_equal(lesson_problem_of(scene_of(rig))->ask.measure.text, "balls.0.velocity.x");
    app_do(&rig->app->core, (sandbox_command){COMMAND_EDIT, .edit = {EDIT_ERASE, {THING_BALL, 0}}});
    assert_contains(rig->app->core.refusal.message, "Velocity of B, Mass of B.");
    assert_string_equal(carom_scene_lesson(scene_of(rig)).question, "B has ? and C has {balls.0.mass}.");
    rig_close(rig);
}

static void spoil(test_rig *rig)
{
    TAP(rig, "header.write", "author.open", "author.tab.numbers", "author.add-range", "author.pick.group.3",
        "author.pick.balls.1.position.x");
    enter(rig, "author.range.balls.1.position.x.from", "1");
    finish_check(rig);
}

TEST(variants_that_cannot_be_run_are_reported_in_the_editor_and_on_saving)
{
    fake_host *host = fake_open(problem, NULL);
    test_rig *rig = host->rig;
    spoil(rig);
    assert_contains(rig_widget(rig, "author.fault.1").label, "A and B overlap at the start");
    tap(rig, "author.fault.1.show");
    finish_check(rig);
    assert_contains(rig_widget(rig, "author.preview.fault").label, "overlap");
    tap(rig, "author.back");
    rig_key(rig, SDLK_s, KMOD_CTRL);
    rig_run(rig, 0.2);
    fake_accept(host, "/a.carom");
    finish_check(rig);
    assert_contains(app_get_status(rig->app).notice.message, "A and B overlap at the start");
    fake_close(host);
}

static bool copy_whole_scene(void *host, const char *scene, carom_error *error)
{
    (void)error;
    text_add(&((fake_host *)host)->clipboard, scene);
    return true;
}

TEST(a_link_to_faulty_variants_is_copied_only_when_it_is_asked_for_again)
{
    fake_host *host = fake_open(problem, NULL);
    test_rig *rig = host->rig;
    rig->app->core.storage.host.copy_link = copy_whole_scene;
    spoil(rig);
    TAP(rig, "author.back", "header.export", "export.link");
    fake_settle(host);
    assert_contains(app_get_status(rig->app).notice.message, "A and B overlap at the start");
    assert_int_equal(host->clipboard.length, 0);
    tap(rig, "export.link");
    fake_settle(host);
    assert_contains(host->clipboard.text, "balls.1.position.x");
    fake_close(host);
}

TEST(a_range_takes_its_other_end_along_and_refuses_what_the_key_cannot_be)
{
    test_rig *rig = rig_open(problem);
    TAP(rig, "header.write", "author.open", "author.tab.numbers");
    enter(rig, "author.range.balls.1.mass.from", "10");
    enter(rig, "author.range.balls.1.mass.to", "-1");
    assert_contains(rig_widget(rig, "pad.fault").label, "Mass of B can be from");
    const lesson_range range = lesson_problem_of(scene_of(rig))->vary[0];
    assert_true(range.from == 10 && range.to == 14);
    rig_close(rig);
}

TEST(the_pause_is_taken_from_where_the_scene_has_got_to)
{
    test_rig *rig = rig_open(carts);
    rig_run(rig, 0.5);
    TAP(rig, "header.write", "author.tab.playback");
    const double time = rig_time(rig);
    tap(rig, "author.stop-now");
    assert_true(time > 0.4);
    assert_near(carom_scene_lesson(scene_of(rig)).stop, time, 0.001);
    rig_close(rig);
}

TEST(an_investigations_columns_are_chosen_and_saved)
{
    test_rig *rig = rig_open(carts);
    TAP(rig, "header.write", "author.tab.ask", "author.table", "author.add-input", "author.pick.balls.1.mass",
        "author.table.1.remove", "author.add-result", "author.pick.balls.1.velocity.x",
        "author.table.when.time");
    enter(rig, "author.table.when.seconds", "500 ms");
    text_buffer text;
    assert_true(app_write_set_up(rig->app, &text, NULL));
    carom_scene *saved = carom_scene_parse(text.text, text.length, "a", NULL, NULL);
    const lesson_results *table = lesson_results_of(saved);
    assert_true(table->input_count == 1 && table->count == 3 && table->until == ASK_AT_TIME &&
                table->time == 0.5);
    assert_string_equal(table->keys[0].text, "balls.1.mass");
    assert_string_equal(table->keys[2].text, "balls.1.velocity.x");
    tap(rig, "author.table");
    assert_null(lesson_results_of(scene_of(rig)));
    carom_scene_destroy(saved);
    free(text.text);
    rig_close(rig);
}

TEST(a_falling_balls_height_goes_into_the_question_as_that_of_its_underside)
{
    test_rig *rig = rig_open(SCENE("gravity" : 9.81, "balls"
                                   : [ {"position" : [ 1, 1.1 ], "radius" : 0.1} ]));
    TAP(rig, "header.write", "author.question", "words.insert", "words.value.balls.0.height", "pad.set");
    finish_check(rig);
    assert_string_equal(rig_widget(rig, "author.preview.question").label, "1 m");
    rig_close(rig);
}

static size_t faults_at_some_sizes(test_rig *rig, const char *where)
{
    static const int sizes[][2] = {{360, 640}, {390, 844}, {844, 390}, {900, 600}, {1280, 720}};
    size_t faults = 0;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        rig_resize(rig, sizes[i][0], sizes[i][1], 1);
        faults += looks_faults(rig, where);
    }
    return faults;
}

TEST(every_tab_is_in_order_from_a_phone_to_a_laptop)
{
    const char *const steps[] = {"author.range.balls.1.mass.step",
                                 "pad.cancel",
                                 "author.add-hidden",
                                 "author.tab.ask",
                                 "author.when.time",
                                 "author.table",
                                 "author.tab.playback",
                                 "author.tab.words",
                                 "author.question",
                                 "words.insert"};
    test_rig *rig = rig_open(problem);
    spoil(rig);
    size_t faults = faults_at_some_sizes(rig, "numbers");
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        tap(rig, steps[i]);
        faults += faults_at_some_sizes(rig, steps[i]);
    }
    assert_int_equal(faults, 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_problem_is_written_on_a_laptop_or_a_phone_and_its_file_has_all_of_it),
        cmocka_unit_test(each_change_is_one_step_of_undo_and_a_crash_loses_none),
        cmocka_unit_test(the_preview_gives_each_variant_its_own_question_and_answer),
        cmocka_unit_test(the_way_back_from_a_pupils_copy_leads_to_the_same_work_however_much_was_done_there),
        cmocka_unit_test(a_pupil_with_a_link_finds_the_editor_shut_until_reveal),
        cmocka_unit_test(the_class_sees_nothing_hidden_in_present_though_the_teacher_did),
        cmocka_unit_test(erasing_a_ball_keeps_the_others_keys_and_says_what_went_with_it),
        cmocka_unit_test(variants_that_cannot_be_run_are_reported_in_the_editor_and_on_saving),
        cmocka_unit_test(a_link_to_faulty_variants_is_copied_only_when_it_is_asked_for_again),
        cmocka_unit_test(a_range_takes_its_other_end_along_and_refuses_what_the_key_cannot_be),
        cmocka_unit_test(the_pause_is_taken_from_where_the_scene_has_got_to),
        cmocka_unit_test(an_investigations_columns_are_chosen_and_saved),
        cmocka_unit_test(a_falling_balls_height_goes_into_the_question_as_that_of_its_underside),
        cmocka_unit_test(every_tab_is_in_order_from_a_phone_to_a_laptop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* With the made-up languages of po/ here. */
#include "../app/fake_host.h"
#include "../app/looks.h"
#include "../cli/calls.h"

#include "formatted_number.h"
#include "language.h"
#include "link.h"
#include "shown.h"
#include "symbols.h"

#define QA language_find("qa")

static int start_in_english(void **state)
{
    (void)state;
    language_use(NULL);
    return 0;
}

/* In pixels, the left end of the first line that reads so, or NAN. */
static double text_x(const test_rig *rig, const char *text)
{
    const draw_list *list = &rig->app->core.list;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        if (looks_ink(list, shape).width > 0 && strcmp((const char *)list->data + shape->first, text) == 0) {
            return shape->at[0].x;
        }
    }
    return NAN;
}

TEST(a_language_is_found_by_any_spelling_of_its_code_and_describes_itself)
{
    assert_string_equal(QA->name, "Probisch");
    assert_ptr_equal(language_find("QA_at.UTF-8"), QA);
    assert_ptr_equal(language_find("zz-ZZ,qa-,en"), QA);
    assert_ptr_equal(language_find("en-GB,qa"), &ENGLISH);
    assert_string_equal(language_find("qb")->code, "qb-XY");
    assert_true(language_find("qb_xy")->right_to_left && !QA->right_to_left);
    assert_true(language_find("q") == NULL && language_find("qaa") == NULL && language_find("") == NULL);
    const char link[] = "lesson=recoil&language=qa-AT&variant=2";
    assert_ptr_equal(link_read_language(link, strlen(link)), QA);
    assert_null(link_read_language(link, strlen("lesson=recoil")));
}

TEST(a_message_goes_by_its_context_and_stays_english_if_fuzzy_or_missing)
{
    assert_string_equal(C_("edges", "Open"), "Open");
    language_use(QA);
    assert_string_equal(_("Open"), "Öffnen");
    assert_string_equal(C_("edges", "Open"), "Offen");
    assert_string_equal(C_("shop", "Open"), "Open");
    assert_string_equal(_("Save"), "Save");
    assert_string_equal(_(""), "");
}

TEST(values_can_be_reordered_and_a_plural_form_may_leave_out_its_count)
{
    language_use(QA);
    assert_string_equal(FORMATTED(_("%s has %.*f kg and %zu%%"), "A.", 2, 1.5, (size_t)7),
                        "7 % und 1,50 kg hat A.");
    assert_string_equal(FORMATTED("%6s|%-3s|", "动量", "é"), "  动量|é  |");
    static const struct {
        size_t count;
        const char *text;
    } cases[] = {{0, "B: none at 0,5"},         {1, "B: one at 0,5"},
                 {2, "B: two at 0,5"},          {103, "B: few, 103, at 0,5"},
                 {11, "many, 11, at 0,5 in B"}, {100, "other, 100, at 0,5 in B"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const size_t count = cases[i].count;
        assert_string_equal(
            FORMATTED(ngettext("%zu ball at %g m in %s", "%zu balls at %g m in %s", count), count, 0.5, "B"),
            cases[i].text);
    }
}

TEST(in_english_a_format_gives_what_printf_does)
{
#define ALL_KINDS                                                                                         \
    "%-5s|%5s|%.2s|%*d|%-*s|%+d|%03u|%lld|%zu|%016llx|%c|%12.6g|%.0f|%.*e|%%", "a", "b", "cde", 4, -7, 3, \
        "f", 5, 9U, -5000000000LL, (size_t)12, 0xFEDCBA9876543210ULL, 'z', 1e-7, 2.5, 3, 1234.5
    char expected[FORMATTED_BYTES];
    snprintf(expected, sizeof expected, ALL_KINDS);
    assert_string_equal(FORMATTED(ALL_KINDS), expected);
    char small[4];
    assert_int_equal(text_format(small, sizeof small, "%s", "öö"), 4);
    assert_string_equal(small, "ö");
    assert_string_equal(FORMATTED("%.3s.", "öö"), "ö.");
}

static double typed(const char *text, quantity kind)
{
    double value = NAN;
    number_read_typed(text, kind, &value, NULL);
    return value;
}

TEST(numbers_are_shown_and_typed_with_the_languages_marks_and_files_keep_theirs)
{
    assert_near(typed("1.500", QUANTITY_MASS), 1.5, 0);
    assert_true(isnan(typed("1,500", QUANTITY_MASS)));
    assert_near(typed("١٢٫٥", QUANTITY_MASS), 12.5, 0);
    language_use(QA);
    assert_string_equal(format_fixed(-12345.678, 2).text, "−12\u00a0345,68");
    assert_string_equal(format_short(1200).text, "1\u00a0200");
    assert_string_equal(format_written(2.5e9).text, "2,5×10⁹");
    assert_string_equal(format_vector(format_short(1.5), format_short(2000)).text, "(1,5; 2000)");
    assert_near(typed("1,500", QUANTITY_MASS), 1.5, 0);
    assert_near(typed("1.5", QUANTITY_MASS), 1.5, 0);
    assert_near(typed(format_fixed(1234.567, 3).text, QUANTITY_MASS), 1234.567, 0);
    carom_error error;
    double value = 0;
    assert_false(number_read_typed("1.500", QUANTITY_MASS, &value, &error));
    assert_contains(error.message, "write 1,500 or 1500");
    assert_true(number_read("1.500", QUANTITY_MASS, &value, &error) && value == 1.5);
    assert_string_equal(number_write(1.5).text, "1.5");
}

TEST(formulas_take_the_languages_letters_and_keep_their_units_and_words)
{
    language_use(QA);
    assert_string_equal(SYMBOLS_SHOWN("v₂ − v₁ = e(u₁ − u₂)"), "w₂ − w₁ = ε(v₁ − v₂)");
    assert_string_equal(SYMBOLS_SHOWN("2J/m = ½mv² = 5 J = 4×10⁻³ u"), "2I/m = ½mw² = 5 J = 4×10⁻³ u");
    assert_string_equal(SYMBOLS_SHOWN("avant, même: ux cos θ"), "avant, même: vx cos θ");
    assert_string_equal(FORMATTED(_("e = %s"), "1"), "ε = 1");
    assert_string_equal(SYMBOLS_SHOWN("V₁₂ + V = V₂"), "V₁₂′ + V′ = V₂′");
    assert_string_equal(SYMBOLS_SHOWN("2 × 3 × 4×10⁻³"), "2 · 3 · 4×10⁻³");
    assert_string_equal(_("V₁ is after"), "V₁′ danach");
}

TEST(the_command_line_speaks_a_language_only_when_asked_and_json_stays_the_same)
{
#define PROBLEM "collide", "--m1", "1", "--m2", "2", "--u1", "3", "--u2", "0", "--e", "0.5"
    const scratch_text steps = printed(carom(PROBLEM, "--steps", "--language", "qa"));
    assert_contains(steps.text, "Impulserhaltung");
    assert_contains(steps.text, "w₂ − w₁ = 0,5 · (3 − 0)");
    assert_contains(steps.text, " 2,25\n");
    assert_contains(printed(carom(PROBLEM, "--steps")).text, "v₂ − v₁ = 0.5 × (3 − 0)");
    assert_string_equal(printed(carom(PROBLEM, "--json", "--language=qa")).text,
                        printed(carom(PROBLEM, "--json")).text);
    assert_string_equal(printed(carom("run", "recoil", "--time", "0.25", "--json", "--language=qa")).text,
                        printed(carom("run", "recoil", "--time", "0.25", "--json")).text);
    assert_failed(carom("run", "--zzzzzz", "--language", "qa"), STATUS_BAD_USAGE, "--zzzzzz gibt es nicht");
    assert_failed(carom("run", "--language", "zz"), STATUS_BAD_USAGE, "en, qa, qb-XY");
}

TEST(a_built_in_lesson_follows_the_language_through_a_file_and_other_texts_do_not)
{
    carom_error error;
    carom_scene *lesson = carom_scene_open_built_in("recoil", &error);
    char *english = carom_scene_to_text(lesson, &error);
    language_use(QA);
    char *saved = carom_scene_to_text(lesson, &error);
    assert_string_equal(saved, english);
    test_rig *rig = rig_open(saved);
    rig_run(rig, 0.1);
    assert_true(rig_reads(rig, "Wie schnell") && rig_reads(rig, "Gar nicht") && rig_reads(rig, "Rückstoß") &&
                rig_reads(rig, "Kanonenmasse"));
    assert_string_equal(shown_ball_name(rig->app->core.sandbox.scene, 0).text, "Kanone");
    rig_close(rig);

    rig =
        rig_open(SCENE("title"
                       : "Recoil", "lesson"
                       : {"question" : "Open", "controls" : [ {"key" : "gravity", "name" : "Mass"} ]}, "balls"
                       : [ {"name" : "cannon", "position" : [ 1, 1 ]} ]));
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "Rückstoß") + rig_reads(rig, "Öffnen") + rig_reads(rig, "Masse"), 0);
    assert_string_equal(shown_ball_name(rig->app->core.sandbox.scene, 0).text, "cannon");
    rig_close(rig);
    free(english);
    free(saved);
    carom_scene_destroy(lesson);
}

TEST(a_teacher_who_rewrites_the_question_keeps_the_rest_as_it_was_shown)
{
    language_use(QA);
    carom_error error;
    carom_scene *lesson = carom_scene_open_built_in("recoil", &error);
    sandbox_state sandbox = {0};
    assert_done(sandbox_open(&sandbox, lesson, &error), error);
    assert_done(
        sandbox_set_words(&sandbox, (sandbox_edit){EDIT_WORDS, .words = WORDS_QUESTION}, "Wohin?", &error),
        error);
    language_use(NULL);
    assert_string_equal(shown_title(sandbox.scene), "Rückstoß");
    assert_string_equal(carom_scene_lesson(sandbox.scene).choices[0], "Gar nicht");
    assert_int_equal(carom_scene_find_ball(sandbox.scene, "Kanone"), 0);
    assert_int_equal(carom_scene_find_ball(lesson, "cannon"), 0);
    sandbox_close(&sandbox);
    carom_scene_destroy(lesson);
}

TEST(the_menu_switches_at_once_and_is_remembered_unless_a_language_is_asked_for)
{
    fake_store store = {0};
    fake_host *host = fake_open(two_still_balls, &store);
    test_rig *rig = host->rig;
    rig_tap(rig, "header.calculator");
    assert_int_equal(rig_reads(rig, "Impulserhaltung"), 0);
    rig_tap(rig, "header.language");
    assert_int_equal(rig_reads(rig, "no native") + rig_reads(rig, "speaker") > 0, 1);
    rig_tap(rig, "language.qa");
    rig_tap(rig, PANEL_BACK);
    fake_settle(host);
    assert_true(rig_reads(rig, "Rechner") && rig_reads(rig, "Impulserhaltung"));
    assert_int_equal(rig->app->core.storage.dialect, CSV_SEMICOLONS);
    rig_tap(rig, "header.sandbox");
    rig_tap(rig, "slider.gravity.field");
    assert_near(text_x(rig, ","), rig_target(rig, "key..").x, 10);
    rig_type(rig, "1,625");
    rig_tap(rig, "pad.set");
    assert_near(rig_settings(rig)->gravity, 1.625, 0);
    fake_settle(host);
    fake_close(host);

    language_use(NULL);
    fake_close(fake_open(two_still_balls, &store));
    assert_ptr_equal(language_now(), QA);
    language_use(&ENGLISH);
    host = fake_open(two_still_balls, &store);
    assert_ptr_equal(language_now(), &ENGLISH);
    assert_int_equal(host->rig->app->core.storage.dialect, CSV_COMMAS);
    fake_close(host);
    fake_store_free(&store);
}

TEST(a_new_window_takes_the_first_of_the_systems_languages_that_it_has)
{
    test_rig *rig = rig_open(two_still_balls);
    app_use_host(rig->app, (app_host){.languages = "zz-ZZ,qa-AT,en"});
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "Rechner"), 1);
    rig_close(rig);
}

/* ---- From the right ---- */

static test_rig *open_from_the_right(const char *lesson)
{
    carom_error error;
    test_rig *rig = rig_open(two_still_balls);
    carom_scene *scene = carom_scene_open(lesson, NULL, &error);
    assert_done(app_open_scene(rig->app, scene, &error), error);
    carom_scene_destroy(scene);
    language_use(language_find("qb"));
    rig_run(rig, 0.1);
    return rig;
}

TEST(from_the_right_choices_are_flipped_with_their_taps_and_their_outline)
{
    test_rig *rig = open_from_the_right("partly-elastic");
    assert_true(rig_target(rig, "lesson.choice.1").x > rig_target(rig, "lesson.choice.2").x);
    assert_true(text_x(rig, "None") > text_x(rig, "Less than half"));
    assert_true(rig_target(rig, "header.menu").x < rig_target(rig, "header.lessons").x);
    const ui_context *ui = &rig->app->core.ui;
    ui_widget widget;
    draw_rect rect;
    for (size_t i = 0; outline_read(&ui->outline, i, &widget, &rect); i++) {
        if (widget.role <= UI_REGION && ui_find(ui, widget.id) != NULL) {
            assert_near(rect.x, ui_find(ui, widget.id)->rect.x, 1e-9);
            assert_near(outline_seen(&ui->outline, i).x, ui_find(ui, widget.id)->seen.x, 1e-6);
        }
    }
    rig_tap_at(rig, vec2(text_x(rig, "None"), rig_target(rig, "lesson.choice.1").y));
    rig_run(rig, 0.1);
    assert_true(rig_widget(rig, "lesson.choice.1").on);
    assert_int_equal(looks_faults(rig, "a lesson"), 0);
    rig_close(rig);
}

TEST(from_the_right_scales_pictures_and_the_number_pad_still_run_from_the_left)
{
    test_rig *rig = open_from_the_right("partly-elastic");
    rig_tap(rig, "header.calculator");
    assert_true(text_x(rig, "u₁ = 3 m/s") < text_x(rig, "u₂ = −1 m/s"));
    rig_close(rig);

    rig = rig_open(two_still_balls);
    rig_run(rig, 0.1);
    assert_true(rig_target(rig, "slider.restitution.field").x < rig_target(rig, "slider.restitution").x);
    rig_set_e(rig, 0.25);
    assert_near(rig_settings(rig)->restitution.points[0].e, 0.25, 0.011);
    rig_tap(rig, "slider.restitution.field");
    assert_true(text_x(rig, "7") < text_x(rig, "9"));
    rig_close(rig);
}

/* The heads of arrows in the side panel that point to the right, less those that point to the left. */
static int arrows_to_the_right(const test_rig *rig)
{
    const draw_list *list = &rig->app->core.list;
    int count = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        const carom_vec2 *at = shape->at;
        if (shape->kind == SHAPE_TRIANGLE &&
            rect_contains(rig->app->core.layout.panel, vec2_scale(at[0], 1 / list->scale))) {
            count += (at[0].x > at[1].x + 1) - (at[0].x < at[1].x - 1);
        }
    }
    return count;
}

TEST(from_the_right_an_impacts_arrows_still_point_the_way_that_the_carts_go)
{
    test_rig *rig = open_from_the_right("partly-elastic");
    rig_resize(rig, 1280, 1000, 1);
    rig_tap(rig, "lesson.reveal");
    rig_run(rig, 0.1);
    rig_tap(rig, "time.next");
    rig_run(rig, 2);
    rig_tap(rig, "header.measure");
    rig_tap(rig, "measure.collision");
    rig_run(rig, 0.1);
    assert_true(arrows_to_the_right(rig) >= 3);
    rig_tap(rig, "inspector.steps");
    rig_run(rig, 0.1);
    assert_true(arrows_to_the_right(rig) >= 3);
    rig_close(rig);
}

int main(void)
{
#define FROM_ENGLISH(test) cmocka_unit_test_setup(test, start_in_english)
    const struct CMUnitTest tests[] = {
        FROM_ENGLISH(a_language_is_found_by_any_spelling_of_its_code_and_describes_itself),
        FROM_ENGLISH(a_message_goes_by_its_context_and_stays_english_if_fuzzy_or_missing),
        FROM_ENGLISH(values_can_be_reordered_and_a_plural_form_may_leave_out_its_count),
        FROM_ENGLISH(in_english_a_format_gives_what_printf_does),
        FROM_ENGLISH(numbers_are_shown_and_typed_with_the_languages_marks_and_files_keep_theirs),
        FROM_ENGLISH(formulas_take_the_languages_letters_and_keep_their_units_and_words),
        FROM_ENGLISH(the_command_line_speaks_a_language_only_when_asked_and_json_stays_the_same),
        FROM_ENGLISH(a_built_in_lesson_follows_the_language_through_a_file_and_other_texts_do_not),
        FROM_ENGLISH(a_teacher_who_rewrites_the_question_keeps_the_rest_as_it_was_shown),
        FROM_ENGLISH(the_menu_switches_at_once_and_is_remembered_unless_a_language_is_asked_for),
        FROM_ENGLISH(a_new_window_takes_the_first_of_the_systems_languages_that_it_has),
        FROM_ENGLISH(from_the_right_choices_are_flipped_with_their_taps_and_their_outline),
        FROM_ENGLISH(from_the_right_scales_pictures_and_the_number_pad_still_run_from_the_left),
        FROM_ENGLISH(from_the_right_an_impacts_arrows_still_point_the_way_that_the_carts_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The gallery and the lesson's card. */
#include "looks.h"
#include "shell.h"

#include "canvas.h"
#include "lessons/course.h"

#include <stdio.h>
#include <stdlib.h>

static const char own_lesson[] = SCENE("title"
                                       : "Mine", "notes"
                                       : "Now try a third cart.", "show"
                                       : [ "momentum", "grid" ], "lesson"
                                       : {
                                           "question" : "Which way?",
                                           "choices" : [ "Leftward", "Rightward" ],
                                           "correct" : 2,
                                           "answer" : "Nothing stops it.",
                                           "speed" : 0.25,
                                           "stop" : 0.5,
                                           "follow" : 0
                                       },
                                         "balls"
                                       : [ {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]} ]);

static void tap(test_rig *rig, const char *target)
{
    rig_tap(rig, target);
    rig_run(rig, rig->frame_time);
}

static const char *title_of(const test_rig *rig)
{
    return carom_scene_title(rig->app->core.sandbox.scene);
}

/* By the keyboard, which scrolls the gallery to it. */
static void choose(test_rig *rig, const char *lesson)
{
    const char *name = FORMATTED("gallery.%s", lesson);
    tap(rig, "header.lessons");
    for (int tabs = 0; tabs < UI_TARGETS && !ui_has_focus(&rig->app->core.ui, name); tabs++) {
        rig_key(rig, SDLK_TAB, 0);
    }
    rig_run(rig, rig->frame_time);
    tap(rig, name);
}

TEST(a_teachers_own_lesson_opens_paused_with_its_instruments_and_its_question)
{
    test_rig *rig = rig_open(own_lesson);
    rig_run(rig, 0.5);
    assert_near(rig_time(rig), 0, 0);
    assert_int_equal(rig->app->core.view.show, CAROM_SHOW_MOMENTUM | CAROM_SHOW_GRID);
    assert_int_equal(rig->app->core.view.chosen, 0);
    assert_int_equal(rig_reads(rig, "Which way?"), 1);
    assert_int_equal(rig_reads(rig, "Rightward"), 1);
    assert_int_equal(rig_reads(rig, "Nothing stops") + rig_reads(rig, "third cart"), 0);
    assert_null(ui_find(&rig->app->core.ui, "lesson.next"));
    rig_close(rig);
}

TEST(a_plain_scene_has_no_card)
{
    test_rig *rig = rig_open(NULL);
    assert_near(rig->app->core.layout.card.width, 0, 0);
    assert_null(ui_find(&rig->app->core.ui, "lesson.reveal"));
    rig_close(rig);
}

TEST(play_pauses_at_the_stop_goes_on_when_asked_and_pauses_again_after_a_restart)
{
    test_rig *rig = rig_open(own_lesson);
    const double step = 1.0 / 240;
    rig_key(rig, SDLK_SPACE, 0);
    rig_run(rig, 1);
    assert_near(rig_time(rig), 0.25, step);
    rig_run(rig, 2);
    assert_true(rig->app->core.playback.paused);
    assert_near(rig_time(rig), 0.5, step);
    rig_key(rig, SDLK_SPACE, 0);
    rig_run(rig, 1);
    assert_near(rig_time(rig), 0.75, 2 * step);

    tap(rig, "time.restart");
    playback_pause(&rig->app->core.playback, false);
    rig->app->core.playback.speed = 1;
    rig->frame_time = 0.045; /* which does not divide the stop */
    rig_run(rig, 2);
    assert_near(rig_time(rig), 0.5, 1.01 * step);
    rig_close(rig);
}

TEST(the_card_goes_from_the_vote_to_the_answer_to_the_notes_and_the_question_stays)
{
    test_rig *rig = rig_open(own_lesson);
    tap(rig, "lesson.choice.1");
    assert_int_equal(rig->app->lessons.vote, 1);
    tap(rig, "lesson.reveal");
    assert_int_equal(rig_reads(rig, "Nothing stops it."), 1);
    assert_null(ui_find(&rig->app->core.ui, "lesson.choice.2"));
    assert_int_equal(rig_reads(rig, "Which way?"), 1);
    tap(rig, "lesson.reveal");
    assert_int_equal(rig_reads(rig, "Now try a third cart."), 1);
    assert_int_equal(rig_reads(rig, "Which way?"), 1);
    tap(rig, "lesson.reveal");
    assert_int_equal(rig_reads(rig, "Which way?"), 1);
    assert_int_equal(rig->app->lessons.vote, 0);
    rig_close(rig);
}

TEST(the_gallery_opens_a_lesson_and_undo_brings_the_old_scene_back)
{
    test_rig *rig = rig_open(own_lesson);
    tap(rig, "lesson.reveal");
    choose(rig, "clumping-gas");
    assert_int_equal(rig->app->core.screen, SCREEN_SANDBOX);
    assert_string_equal(title_of(rig), "A gas that cools");
    assert_int_equal(rig->app->core.view.show, CAROM_SHOW_SPEED_COLOURS);
    assert_true(rig->app->core.playback.paused && rig->app->core.lesson_face == FACE_QUESTION);
    choose(rig, "speed-against-mass");
    tap(rig, "lesson.next");
    assert_string_equal(title_of(rig), "How fast after sticking?");

    rig_key(rig, SDLK_z, KMOD_CTRL);
    assert_int_equal(rig->app->core.page, PAGE_NONE);
    rig_key(rig, SDLK_z, KMOD_CTRL);
    assert_string_equal(title_of(rig), "Mine");
    assert_near(rig->app->core.playback.speed, 0.25, 0);
    tap(rig, "header.lessons");
    tap(rig, "gallery.free-play");
    assert_string_equal(title_of(rig), "Free play");
    assert_true(!rig->app->core.playback.paused && rig->app->core.playback.speed == 1);
    rig_close(rig);
}

TEST(the_curve_that_a_gas_settles_on_waits_until_the_lesson_is_played)
{
    test_rig *rig = rig_open(NULL);
    choose(rig, "two-gases");
    assert_int_equal(rig_reads(rig, "Maxwell"), 0);
    rig_key(rig, SDLK_SPACE, 0);
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "Maxwell"), 1);
    rig_close(rig);
}

static void assert_card_is_whole(const test_rig *rig)
{
    const app_window *app = rig->app;
    if (app->lessons.card_scroll.overflows || app->core.layout.card.width <= 0) {
        print_error("the card of \"%s\" at %d points\n", title_of(rig), rig->size.width);
        assert_true(false);
    }
}

TEST(next_goes_through_the_whole_course_and_every_card_fits_without_scrolling)
{
    static const int sizes[][2] = {{1280, 720}, {800, 600}};
    for (size_t size = 0; size < 2; size++) {
        test_rig *rig = rig_open(NULL);
        rig_resize(rig, sizes[size][0], sizes[size][1], 1);
        choose(rig, carom_scene_built_in(1));
        tap(rig, "lesson.previous");
        for (size_t i = 1; carom_scene_built_in(i) != NULL; i++) {
            carom_scene *scene = carom_scene_open_built_in(carom_scene_built_in(i), NULL);
            assert_string_equal(title_of(rig), carom_scene_title(scene));
            carom_scene_destroy(scene);
            for (int face = FACE_QUESTION; face <= FACE_NOTES; face++) {
                assert_card_is_whole(rig);
                tap(rig, "lesson.reveal");
            }
            tap(rig, "lesson.next");
        }
        rig_close(rig);
    }
}

/* An investigation opens with its results, beside which a small window has room only for the question. */
static void open_card(test_rig *rig, const char *name)
{
    course_open(&rig->app->core, name);
    if (rig->app->core.page == PAGE_RESULTS) {
        rig_tap(rig, "header.measure");
    }
    rig_run(rig, rig->frame_time);
}

TEST(on_a_small_phone_every_question_shows_all_its_choices_and_reveal)
{
    test_rig *rig = rig_open(NULL);
    rig_resize(rig, 375, 560, 1);
    for (size_t i = 1; carom_scene_built_in(i) != NULL; i++) {
        open_card(rig, carom_scene_built_in(i));
        assert_card_is_whole(rig);
        assert_true(
            looks_encloses(rig->app->core.layout.window, ui_find(&rig->app->core.ui, "lesson.reveal")->rect));
        assert_int_equal(looks_faults(rig, title_of(rig)), 0);
    }
    rig_close(rig);
}

TEST(on_a_small_projector_every_card_is_whole_in_present)
{
    test_rig *rig = rig_open(NULL);
    present_toggle(rig->app);
    rig_resize(rig, 800, 600, 1);
    for (size_t i = 1; carom_scene_built_in(i) != NULL; i++) {
        open_card(rig, carom_scene_built_in(i));
        assert_card_is_whole(rig);
    }
    rig_close(rig);
}

TEST(the_longest_question_scrolls_and_leaves_reveal_in_reach)
{
    static char text[CAROM_MAX_QUESTION_BYTES + 100];
    char question[CAROM_MAX_QUESTION_BYTES + 1] = "";
    for (size_t i = 0; i < CAROM_MAX_QUESTION_BYTES; i++) {
        question[i] = "= "[i % 2]; /* every space grows into one that does not break */
    }
    snprintf(text, sizeof text, "{\"format\": 1, \"lesson\": {\"question\": \"%s\", \"answer\": \"Brief.\"}}",
             question);
    test_rig *rig = rig_open(text);
    assert_true(rig->app->lessons.card_scroll.overflows);
    tap(rig, "lesson.reveal");
    assert_int_equal(rig_reads(rig, "Brief."), 1);
    rig_close(rig);
}

static test_rig *hiding(const char *e)
{
    char text[400];
    snprintf(text, sizeof text,
             "{\"format\": 1, \"lesson\": {\"hide\": [\"restitution\"], \"follow\": 0}, \"restitution\": %s, "
             "\"balls\": ["
             "{\"position\": [1, 1], \"velocity\": [3, 0], \"mass\": 2}, {\"position\": [2, 1]}]}",
             e);
    return rig_open(text);
}

static bool look_alike(const test_rig *a, const test_rig *b)
{
    draw_canvas first = {0};
    draw_canvas second = {0};
    assert_true(canvas_paint(&first, &a->app->core.list, NULL) &&
                canvas_paint(&second, &b->app->core.list, NULL));
    const size_t size = (size_t)first.width * (size_t)first.height * sizeof *first.pixels;
    const bool alike =
        first.pixels != NULL && second.pixels != NULL && memcmp(first.pixels, second.pixels, size) == 0;
    canvas_free(&first);
    canvas_free(&second);
    return alike;
}

/* The pad is reached only through a field. */
static bool turn_to(test_rig *rig, panel_page page)
{
    if (page == PAGE_NUMBER) {
        return false;
    }
    rig->app->core.page = page;
    rig_run(rig, rig->frame_time);
    return true;
}

TEST(before_the_run_no_pixel_of_any_page_depends_on_a_hidden_e)
{
    test_rig *rubber = hiding("0.7");
    test_rig *other = hiding("0.23");
    for (panel_page page = 0; page < PAGES; page++) {
        if (turn_to(rubber, page) && turn_to(other, page) && !look_alike(rubber, other)) {
            print_error("page %d shows e\n", (int)page);
            assert_true(false);
        }
    }
    turn_to(rubber, PAGE_NONE);
    turn_to(other, PAGE_NONE);
    tap(rubber, "lesson.reveal");
    tap(other, "lesson.reveal");
    assert_false(look_alike(rubber, other));
    rig_close(rubber);
    rig_close(other);
}

static size_t mentions_on_all_pages(test_rig *rig, const char *words)
{
    size_t mentions = 0;
    for (panel_page page = 0; page < PAGES; page++) {
        mentions += turn_to(rig, page) ? rig_reads(rig, words) : 0;
    }
    turn_to(rig, PAGE_INSPECTOR);
    static const char *const tabs[] = {"inspector.steps", "inspector.force", "inspector.values"};
    for (size_t i = 0; i < sizeof tabs / sizeof *tabs; i++) {
        tap(rig, tabs[i]);
        mentions += rig_reads(rig, words);
    }
    turn_to(rig, PAGE_NONE);
    return mentions;
}

TEST(at_an_impact_no_page_gives_a_hidden_e_until_it_is_revealed)
{
    test_rig *rig = hiding("0.37");
    assert_true(playback_jump(&rig->app->core.playback, &rig->app->core.sandbox, true, NULL));
    rig_run(rig, 1);
    assert_non_null(playback_impact(&rig->app->core.playback, &rig->app->core.sandbox));
    assert_int_equal(mentions_on_all_pages(rig, "0.37"), 0);
    tap(rig, "lesson.reveal");
    assert_true(mentions_on_all_pages(rig, "0.37") > 0);
    rig_close(rig);
}

TEST(a_long_title_takes_two_lines_in_a_small_window)
{
    test_rig *rig = rig_open(SCENE("title" : "Riding with the centre of mass"));
    rig_resize(rig, 800, 600, 1);
    rig_run(rig, rig->frame_time);
    assert_int_equal(rig_reads(rig, "Riding with"), 1);
    assert_int_equal(rig_reads(rig, "mass"), 1);
    assert_int_equal(rig_reads(rig, "…"), 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_teachers_own_lesson_opens_paused_with_its_instruments_and_its_question),
        cmocka_unit_test(a_plain_scene_has_no_card),
        cmocka_unit_test(play_pauses_at_the_stop_goes_on_when_asked_and_pauses_again_after_a_restart),
        cmocka_unit_test(the_card_goes_from_the_vote_to_the_answer_to_the_notes_and_the_question_stays),
        cmocka_unit_test(the_gallery_opens_a_lesson_and_undo_brings_the_old_scene_back),
        cmocka_unit_test(the_curve_that_a_gas_settles_on_waits_until_the_lesson_is_played),
        cmocka_unit_test(next_goes_through_the_whole_course_and_every_card_fits_without_scrolling),
        cmocka_unit_test(on_a_small_phone_every_question_shows_all_its_choices_and_reveal),
        cmocka_unit_test(on_a_small_projector_every_card_is_whole_in_present),
        cmocka_unit_test(the_longest_question_scrolls_and_leaves_reveal_in_reach),
        cmocka_unit_test(before_the_run_no_pixel_of_any_page_depends_on_a_hidden_e),
        cmocka_unit_test(at_an_impact_no_page_gives_a_hidden_e_until_it_is_revealed),
        cmocka_unit_test(a_long_title_takes_two_lines_in_a_small_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

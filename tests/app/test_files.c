/* Opening, saving and dropping, and the built-in browser. */
#include "fake_host.h"
#include "looks.h"

#include "app.h"

#include <stdlib.h>

static const char cart[] = SCENE("title"
                                 : "A cart: <1/2>", "balls"
                                 : [ {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]} ]);
static const char three[] =
    SCENE("balls"
          : [ {"position" : [ 1, 1 ]}, {"position" : [ 2, 1 ]}, {"position" : [ 3, 1 ]} ]);

static carom_scene *parse(const char *text)
{
    carom_error error;
    carom_scene *scene = carom_scene_parse(text, strlen(text), "saved", NULL, &error);
    assert_done(scene != NULL, error);
    return scene;
}

static void assert_saved_cart(const char *text, double time, double x)
{
    carom_scene *scene = parse(text);
    assert_near(carom_world_time(carom_scene_world(scene)), time, 1e-12);
    assert_near(carom_world_ball(carom_scene_world(scene), 0).position.x, x, 1e-12);
    carom_scene_destroy(scene);
}

static void play(fake_host *host, double seconds)
{
    playback_pause(&host->rig->app->core.playback, false);
    rig_run(host->rig, seconds);
    playback_pause(&host->rig->app->core.playback, true);
}

static void press(fake_host *host, SDL_Keycode key, Uint16 modifiers)
{
    rig_key(host->rig, key, modifiers);
    fake_settle(host);
}

TEST(save_asks_where_once_and_then_goes_to_the_same_file)
{
    fake_host *host = fake_open(cart, NULL);
    rig_tap(host->rig, "header.save");
    assert_saved_cart(fake_accept(host, "/class/one.carom"), 0, 1);
    assert_string_equal(host->name.text, "A cart 1 2.carom");
    assert_string_equal(host->path.text, "");
    assert_string_equal(app_get_status(host->rig->app).title, "one.carom - Carom");
    assert_int_equal(rig_reads(host->rig, "Saved /class/one.carom"), 1);

    rig_set_e(host->rig, 0);
    assert_string_equal(app_get_status(host->rig->app).title, "*one.carom - Carom");
    press(host, SDLK_s, KMOD_CTRL);
    assert_true(host->replace && files_are_saving(&host->rig->app->core));
    assert_string_equal(host->path.text, "/class/one.carom");
    assert_contains(fake_accept(host, "/class/one.carom"), "\"restitution\": 0");
    assert_string_equal(app_get_status(host->rig->app).title, "one.carom - Carom");

    press(host, SDLK_s, KMOD_CTRL | KMOD_SHIFT);
    assert_string_equal(host->name.text, "one.carom");
    assert_string_equal(host->path.text, "");
    fake_close(host);
}

TEST(after_playing_both_the_set_up_and_the_moment_can_be_saved)
{
    fake_host *host = fake_open(cart, NULL);
    play(host, 0.5);
    rig_set_e(host->rig, 0);
    rig_tap(host->rig, "header.save");
    rig_tap(host->rig, "save.moment");
    assert_saved_cart(fake_accept(host, "/later.carom"), 0.5, 1.5);
    assert_string_equal(host->name.text, "A cart 1 2 at 0.500 s.carom");

    host->rig->app->core.view.show = CAROM_SHOW_MOMENTUM | CAROM_SHOW_RULER;
    rig_tap(host->rig, "header.save");
    rig_tap(host->rig, "save.set-up");
    const char *text = fake_accept(host, "/set-up.carom");
    assert_string_equal(host->path.text, ""); /* and not the moment's file */
    assert_saved_cart(text, 0, 1);
    assert_contains(text, "\"restitution\": 0");
    assert_near(rig_ball(host->rig, 0).position.x, 1.5, 1e-12);

    host->rig->app->core.view.show = 0;
    fake_drop(host, "set-up.carom", text);
    assert_int_equal(host->rig->app->core.view.show, CAROM_SHOW_MOMENTUM | CAROM_SHOW_RULER);
    fake_close(host);
}

TEST(the_set_up_has_all_the_balls_that_the_slider_asked_for)
{
    fake_host *host = fake_open(cart, NULL);
    play(host, 0.1);
    assert_true(sandbox_do(&host->rig->app->core.sandbox,
                           (sandbox_command){.kind = COMMAND_BALL_COUNT, .value = 300}, NULL));
    press(host, SDLK_s, KMOD_CTRL);
    carom_scene *scene = parse(fake_accept(host, "/gas.carom"));
    assert_int_equal(carom_world_ball_count(carom_scene_world(scene)), 300);
    assert_near(carom_world_time(carom_scene_world(scene)), 0, 0);
    carom_scene_destroy(scene);
    fake_close(host);
}

TEST(a_file_that_was_opened_is_replaced_only_after_asking)
{
    fake_host *host = fake_open(three, NULL);
    const host_news taken = {HOST_TAKEN, &(host_file){.name = "cart.json", .path = "/t/cart.json"}, 1, NULL};
    fake_drop(host, "/t/cart.json", cart);
    press(host, SDLK_s, KMOD_CTRL);
    assert_true(host->asked == ASKED_TO_SAVE && !host->replace);
    fake_answer(host, taken);
    assert_int_equal(rig_reads(host->rig, "“cart.json” is there already"), 1);
    press(host, SDLK_RETURN, 0); /* keeps it, so another name is asked for */
    assert_true(host->asked == ASKED_TO_SAVE && !host->replace && *host->path.text == '\0');
    fake_answer(host, taken);
    rig_tap(host->rig, "browser.replace");
    assert_true(host->asked == ASKED_TO_SAVE && host->replace);
    assert_string_equal(host->path.text, "/t/cart.json");
    assert_int_equal(host->rig->app->core.screen, SCREEN_SANDBOX);
    fake_close(host);
}

TEST(a_failed_or_cancelled_save_leaves_the_work_unsaved)
{
    fake_host *host = fake_open(cart, NULL);
    rig_set_e(host->rig, 0);
    press(host, SDLK_s, KMOD_CTRL);
    press(host, SDLK_o, KMOD_CTRL);
    assert_int_equal(rig_reads(host->rig, "open already"), 1);
    fake_answer(host, (host_news){.outcome = HOST_CANCELLED});
    press(host, SDLK_s, KMOD_CTRL);
    fake_answer(host, (host_news){HOST_FAILED, .text = "the disk is full"});
    assert_int_equal(rig_reads(host->rig, "Not saved: the disk is full."), 1);
    assert_int_equal(*app_get_status(host->rig->app).title, '*');

    press(host, SDLK_s, KMOD_CTRL);
    rig_set_e(host->rig, 0.9); /* while the dialog is open */
    fake_accept(host, "/a.carom");
    assert_string_equal(app_get_status(host->rig->app).title, "*a.carom - Carom");
    fake_close(host);
}

TEST(open_brings_the_scene_paused_and_undo_brings_back_the_last_with_its_file)
{
    fake_host *host = fake_open(cart, NULL);
    rig_tap(host->rig, "header.save");
    fake_accept(host, "/cart.carom");
    playback_pause(&host->rig->app->core.playback, false);
    rig_tap(host->rig, "header.open");
    assert_true(host->asked == ASKED_TO_OPEN && host->kind == HOST_SCENE);
    fake_answer(host,
                (host_news){HOST_OPENED, &(host_file){"3.carom", "/3.carom", three, strlen(three)}, 1, NULL});
    assert_int_equal(carom_world_ball_count(rig_world(host->rig)), 3);
    assert_true(host->rig->app->core.playback.paused);
    assert_string_equal(app_get_status(host->rig->app).title, "3.carom - Carom");
    press(host, SDLK_z, KMOD_CTRL);
    press(host, SDLK_s, KMOD_CTRL);
    assert_string_equal(host->path.text, "/cart.carom");
    assert_saved_cart(host->bytes.text, 0, 1);
    fake_close(host);
}

TEST(a_scene_with_no_title_goes_by_the_name_of_its_file)
{
    fake_host *host = fake_open(NULL, NULL);
    fake_drop(host, "/class/Three in a row.carom", three);
    assert_int_equal(rig_reads(host->rig, "Three in a row"), 1);
    assert_int_equal(rig_reads(host->rig, ".carom"), 0);
    fake_drop(host, "/class/Three in a row.carom", cart);
    assert_int_equal(rig_reads(host->rig, "Three in a row"), 0);
    assert_int_equal(rig_reads(host->rig, "A cart"), 1);
    fake_close(host);
}

TEST(with_no_thread_a_long_file_is_read_over_many_frames)
{
    carom_scene *scene = parse(SCENE("swarm" : {"count" : 3000}));
    char *text = carom_scene_to_text(scene, NULL);
    fake_host *host = fake_open(cart, NULL);
    host->rig->step_cost = 0.01; /* so that a frame has time for one share */
    app_hear(host->rig->app,
             &(host_news){HOST_DROPPED, &(host_file){"gas.carom", NULL, text, strlen(text)}, 1, NULL});
    rig_run(host->rig, 10.0 / 60);
    assert_int_equal(rig_reads(host->rig, "Opening"), 1);
    assert_int_equal(rig_ball_count(host->rig), 1);
    fake_settle(host);
    char *opened = carom_scene_to_text(host->rig->app->core.sandbox.scene, NULL);
    assert_string_equal(opened, text);
    free(opened);
    free(text);
    carom_scene_destroy(scene);
    fake_close(host);
}

TEST(what_cannot_be_opened_leaves_the_scene_alone_and_says_why)
{
    fake_host *host = fake_open(three, NULL);
    fake_drop(host, "slip.carom", SCENE("gravty" : 1));
    assert_contains(host->rig->app->core.refusal.message, "slip.carom");
    assert_contains(host->rig->app->core.refusal.message, "gravity");
    fake_drop(host, "empty.CAROM", "");
    assert_contains(host->rig->app->core.refusal.message, "empty.CAROM");
    const host_file both[] = {{"a.carom", NULL, cart, strlen(cart)}, {"b.carom", NULL, cart, strlen(cart)}};
    fake_answer(host, (host_news){HOST_DROPPED, both, 2, NULL});
    assert_contains(host->rig->app->core.refusal.message, "just one");
    fake_answer(host, (host_news){HOST_DROPPED, .text = "it is a folder"});
    assert_contains(host->rig->app->core.refusal.message, "it is a folder");
    assert_int_equal(carom_world_ball_count(rig_world(host->rig)), 3);
    assert_false(sandbox_can_undo(&host->rig->app->core.sandbox));

    fake_drop(host, "cart.carom.txt", "\xef\xbb\xbf\r\n{\"format\": 1}");
    assert_int_equal(carom_world_ball_count(rig_world(host->rig)), 0);
    fake_close(host);
}

TEST(tables_go_to_the_lab_together_and_open_then_asks_for_more)
{
    static const char heights[] = "drop (m),rebound (m)\n1,0.25\n";
    static const char others[] = "drop (m),rebound (m)\n2,0.5\n";
    const host_file both[] = {{"a.csv", NULL, heights, strlen(heights)},
                              {"b.dat", NULL, others, strlen(others)}};
    fake_host *host = fake_open(three, NULL);
    fake_answer(host, (host_news){HOST_DROPPED, both, 2, NULL});
    rig_run(host->rig, 0.2);
    assert_int_equal(host->rig->app->core.screen, SCREEN_LAB);
    assert_true(rig_reads(host->rig, "a.csv") > 0 && rig_reads(host->rig, "b.dat") > 0);
    assert_false(sandbox_can_undo(&host->rig->app->core.sandbox));
    press(host, SDLK_o, KMOD_CTRL);
    assert_true(host->asked == ASKED_TO_OPEN && host->kind == HOST_DATA);
    fake_close(host);
}

/* ---- The built-in browser ---- */

static void show_folder(fake_host *host, const char *path, const char *names)
{
    assert_int_equal(host->asked, ASKED_TO_LIST);
    fake_answer(host, (host_news){HOST_LISTED, &(host_file){.name = "", .path = path}, 1, names});
}

static void tap_row(fake_host *host, double row)
{
    const draw_rect list = ui_find(&host->rig->app->core.ui, "browser.list")->rect;
    const carom_vec2 at =
        vec2_scale(vec2(list.x + 50, list.y + (row + 0.5) * UI_TOUCH), host->rig->app->core.list.scale);
    rig_press(host->rig, 0, at);
    rig_release(host->rig, 0, at);
    fake_settle(host);
}

TEST(with_no_dialog_a_scene_is_found_by_touch)
{
    fake_host *host = fake_open(cart, NULL);
    rig_tap(host->rig, "header.open");
    fake_answer(host, (host_news){.outcome = HOST_NO_DIALOG});
    show_folder(host, "/t/", "run 10.carom\nnotes.doc\n.hidden/\nRun 2.carom\nYear 9/\n");
    assert_int_equal(rig_reads(host->rig, "notes.doc") + rig_reads(host->rig, "hidden"), 0);
    tap_row(host, 0);
    assert_string_equal(host->path.text, "/t/Year 9");
    fake_answer(host, (host_news){HOST_FAILED, .text = "it is locked"});
    assert_int_equal(rig_reads(host->rig, "it is locked"), 1);
    rig_tap(host->rig, "browser.all");
    assert_int_equal(rig_reads(host->rig, "notes.doc"), 1);
    tap_row(host, 2);
    assert_int_equal(host->asked, ASKED_TO_OPEN);
    assert_string_equal(host->path.text, "/t/Run 2.carom");
    fake_answer(host,
                (host_news){HOST_OPENED, &(host_file){"Run 2.carom", NULL, three, strlen(three)}, 1, NULL});
    assert_int_equal(host->rig->app->core.screen, SCREEN_SANDBOX);
    assert_int_equal(carom_world_ball_count(rig_world(host->rig)), 3);
    fake_close(host);
}

TEST(with_no_dialog_a_name_is_typed_and_an_old_file_is_asked_about)
{
    fake_host *host = fake_open(cart, NULL);
    rig_tap(host->rig, "header.save");
    fake_answer(host, (host_news){.outcome = HOST_NO_DIALOG});
    show_folder(host, "/t/u/", "");
    rig_tap(host->rig, "browser.up");
    show_folder(host, "/t/", "u/\né 1.carom\n");
    rig_type(host->rig, "é 1");
    press(host, SDLK_RETURN, 0);
    assert_string_equal(host->path.text, "/t/é 1.carom");
    assert_false(host->replace);
    fake_answer(host,
                (host_news){HOST_TAKEN, &(host_file){.name = "é 1.carom", .path = "/t/é 1.carom"}, 1, NULL});
    rig_tap(host->rig, "browser.keep");
    assert_int_equal(host->asked, ASKED_NOTHING);
    rig_tap(host->rig, "browser.name");
    rig_tap(host->rig, "key.b");
    press(host, SDLK_RETURN, 0);
    assert_string_equal(host->path.text, "/t/b.carom");
    assert_saved_cart(fake_accept(host, "/t/b.carom"), 0, 1);
    assert_int_equal(host->rig->app->core.screen, SCREEN_SANDBOX);
    fake_close(host);
}

TEST(a_name_that_would_hide_the_file_is_refused)
{
    const char *const names[] = {".", ".mine", "/t/.mine"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        fake_host *host = fake_open(cart, NULL);
        rig_tap(host->rig, "header.save");
        fake_answer(host, (host_news){.outcome = HOST_NO_DIALOG});
        show_folder(host, "/t/", "");
        rig_type(host->rig, names[i]);
        press(host, SDLK_RETURN, 0);
        assert_int_equal(host->asked, ASKED_NOTHING);
        assert_int_equal(rig_reads(host->rig, "starts with a dot"), 1);
        fake_close(host);
    }
}

TEST(leaving_the_browser_in_any_way_lets_it_be_opened_again)
{
    fake_host *host = fake_open(cart, NULL);
    for (int way = 0; way < 4; way++) {
        press(host, SDLK_o, KMOD_CTRL);
        fake_answer(host, (host_news){.outcome = HOST_NO_DIALOG});
        if (way == 3) { /* before the folder has come */
            press(host, SDLK_ESCAPE, 0);
        }
        show_folder(host, "/", "");
        if (way < 2) {
            rig_tap(host->rig, way == 0 ? "browser.cancel" : "header.sandbox");
        } else if (way == 2) {
            fake_drop(host, "3.carom", three);
        }
        fake_settle(host);
        assert_int_equal(host->rig->app->core.screen, SCREEN_SANDBOX);
        assert_false(host->rig->app->core.storage.request.active);
    }
    fake_close(host);
}

TEST(the_pages_and_the_browser_are_in_order_in_every_state)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    play(host, 0.5);
    rig_set_e(host->rig, 0);
    fake_drop(host, "/t/cart.carom", cart);
    play(host, 0.5);
    rig_tap(host->rig, "header.open");
    rig_tap(host->rig, "copies.discard.1");
    size_t faults = looks_faults_at_sizes(host->rig, "Open");
    rig_tap(host->rig, "header.save");
    faults += looks_faults_at_sizes(host->rig, "Save");
    rig_tap(host->rig, "save.as");
    fake_answer(host, (host_news){.outcome = HOST_NO_DIALOG});
    show_folder(host, "/home/a teacher/Documents/Physics/Year 12/Momentum/", "Old/\ncart.carom\n");
    faults += looks_faults_at_sizes(host->rig, "the browser");
    rig_tap(host->rig, "browser.name");
    faults += looks_faults_at_sizes(host->rig, "its keys");
    press(host, SDLK_RETURN, 0);
    fake_answer(host,
                (host_news){HOST_TAKEN, &(host_file){.name = "cart.carom", .path = "/cart.carom"}, 1, NULL});
    faults += looks_faults_at_sizes(host->rig, "its question");
    assert_int_equal(faults, 0);
    fake_close(host);
    fake_store_free(&store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(save_asks_where_once_and_then_goes_to_the_same_file),
        cmocka_unit_test(after_playing_both_the_set_up_and_the_moment_can_be_saved),
        cmocka_unit_test(the_set_up_has_all_the_balls_that_the_slider_asked_for),
        cmocka_unit_test(a_file_that_was_opened_is_replaced_only_after_asking),
        cmocka_unit_test(a_failed_or_cancelled_save_leaves_the_work_unsaved),
        cmocka_unit_test(open_brings_the_scene_paused_and_undo_brings_back_the_last_with_its_file),
        cmocka_unit_test(a_scene_with_no_title_goes_by_the_name_of_its_file),
        cmocka_unit_test(with_no_thread_a_long_file_is_read_over_many_frames),
        cmocka_unit_test(what_cannot_be_opened_leaves_the_scene_alone_and_says_why),
        cmocka_unit_test(tables_go_to_the_lab_together_and_open_then_asks_for_more),
        cmocka_unit_test(with_no_dialog_a_scene_is_found_by_touch),
        cmocka_unit_test(with_no_dialog_a_name_is_typed_and_an_old_file_is_asked_about),
        cmocka_unit_test(a_name_that_would_hide_the_file_is_refused),
        cmocka_unit_test(leaving_the_browser_in_any_way_lets_it_be_opened_again),
        cmocka_unit_test(the_pages_and_the_browser_are_in_order_in_every_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

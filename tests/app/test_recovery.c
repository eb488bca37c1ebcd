/* Unsaved work and preferences outlast the window. */
#include "fake_host.h"

#include "app.h"

static const char cart[] = SCENE("title"
                                 : "Cart", "balls"
                                 : [ {"position" : [ 1, 1 ], "velocity" : [ 1, 0 ]} ]);

static double restitution_of(const fake_host *host)
{
    return rig_settings(host->rig)->restitution.points[0].e;
}

static void crash(fake_host *host, fake_store *store)
{
    store->frozen = true;
    fake_close(host);
}

static void tap(fake_host *host, const char *target)
{
    rig_tap(host->rig, target);
    fake_settle(host);
}

static void set_e(fake_host *host, double e)
{
    rig_set_e(host->rig, e);
    fake_settle(host);
}

TEST(with_no_thread_a_crowd_is_kept_over_many_frames)
{
    fake_store store = {0};
    fake_host *host = fake_open(SCENE("swarm" : {"count" : 3000}), &store);
    host->rig->step_cost = 2 * JOB_FRAME_TIME; /* so that a frame has time for one slice */
    rig_set_e(host->rig, 0.9);
    files_leave_scene(&host->rig->app->core);
    int frames = 0;
    for (; !files_are_still(&host->rig->app->files); frames++) {
        app_frame(host->rig->app, 0);
    }
    assert_true(frames >= 10);
    crash(host, &store);
    host = fake_open(cart, &store);
    tap(host, "copies.restore.1");
    assert_int_equal(carom_world_ball_count(rig_world(host->rig)), 3000);
    assert_near(restitution_of(host), 0.9, 0);
    fake_close(host);
    fake_store_free(&store);
}

TEST(with_no_thread_a_crowd_that_cannot_be_kept_is_reported_while_it_plays)
{
    fake_store store = {.full = true};
    fake_host *host = fake_open(SCENE("swarm" : {"count" : 2100, "speed" : 0.01}), &store);
    playback_pause(&host->rig->app->core.playback, false);
    rig_set_e(host->rig, 0.9);
    rig_run(host->rig, 3.5);
    assert_false(host->rig->app->core.playback.paused);
    assert_int_equal(rig_reads(host->rig, "the store is full"), 1);
    fake_close(host);
    fake_store_free(&store);
}

TEST(a_long_day_of_scenes_does_not_fill_the_store)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    for (int i = 0; i < 2 * MOST_COPIES_OF_SETTINGS; i++) {
        set_e(host, 0.9);
        fake_drop(host, "cart.carom", cart);
    }
    assert_int_equal(fake_store_count(&store, "-set-up"), MOST_COPIES_OF_SETTINGS);
    fake_close(host);
    fake_store_free(&store);
}

TEST(work_survives_a_crash_and_a_second_one_and_is_forgotten_once_saved)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    set_e(host, 0.9);
    assert_false(app_is_still(host->rig->app)); /* or the window would sleep with the copy unmade */
    rig_run(host->rig, 1);
    assert_true(app_is_still(host->rig->app));
    crash(host, &store);
    for (int start = 0; start < 2; start++) {
        host = fake_open(two_still_balls, &store);
        assert_int_equal(rig_reads(host->rig, "Unsaved work") + rig_reads(host->rig, "Cart"), 2);
        tap(host, "copies.restore.1");
        assert_near(restitution_of(host), 0.9, 0);
        assert_string_equal(app_get_status(host->rig->app).title, "*Cart.carom - Carom");
        rig_run(host->rig, 1);
        assert_int_equal(fake_store_count(&store, "-set-up"), 1);
        if (start == 1) {
            tap(host, "header.save");
            fake_accept(host, "/cart.carom");
        }
        crash(host, &store);
    }
    assert_int_equal(fake_store_count(&store, "-set-up -note -moment"), 0);
    fake_store_free(&store);
}

TEST(quitting_at_once_keeps_the_set_up_and_the_moment)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    playback_pause(&host->rig->app->core.playback, false);
    rig_run(host->rig, 0.5);
    rig_set_e(host->rig, 0);
    fake_close(host);

    host = fake_open(two_still_balls, &store);
    tap(host, "copies.resume.1");
    assert_near(rig_ball(host->rig, 0).position.x, 1.5, 1e-12);
    tap(host, "header.open");
    tap(host, "copies.restore.1");
    assert_near(rig_ball(host->rig, 0).position.x, 1, 0);
    assert_near(restitution_of(host), 0, 0);
    fake_close(host);
    fake_store_free(&store);
}

TEST(watching_and_throwing_balls_leave_nothing_to_offer)
{
    fake_store store = {0};
    fake_host *host = fake_open(two_still_balls, &store);
    playback_pause(&host->rig->app->core.playback, false);
    rig_run(host->rig, 0.1);
    rig_press(host->rig, 0, rig_point(host->rig, 1, 1));
    rig_glide(host->rig, 0, rig_point(host->rig, 1, 1), rig_point(host->rig, 1, 1.5), 0.2);
    rig_release(host->rig, 0, rig_point(host->rig, 1, 1.5));
    assert_true(rig_ball(host->rig, 0).velocity.y > 1);
    rig_run(host->rig, 1);
    tap(host, "time.restart");
    fake_close(host);
    assert_int_equal(fake_store_count(&store, "-set-up"), 0);
    fake_store_free(&store);
}

TEST(opening_another_scene_keeps_the_work_even_if_it_was_done_just_before)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    rig_set_e(host->rig, 0.9);
    fake_drop(host, "two.carom", two_still_balls);
    assert_int_equal(rig_reads(host->rig, "Your unsaved work is kept"), 1);
    set_e(host, 0);
    tap(host, "header.open");
    tap(host, "copies.restore.1");
    assert_near(restitution_of(host), 0.9, 0);
    tap(host, "header.open");
    assert_int_equal(rig_reads(host->rig, "two"), 1);
    tap(host, "copies.restore.1");
    assert_near(restitution_of(host), 0, 0);
    fake_close(host);
    fake_store_free(&store);
}

TEST(an_offer_is_made_until_it_is_turned_down_and_discarding_takes_two_taps)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    set_e(host, 0);
    fake_close(host);
    fake_close(fake_open(cart, &store));
    host = fake_open(cart, &store);
    assert_int_equal(rig_reads(host->rig, "Unsaved work"), 1);
    tap(host, "panel.back");
    fake_close(host);

    host = fake_open(cart, &store);
    assert_int_equal(host->rig->app->core.page, PAGE_NONE);
    tap(host, "header.open");
    tap(host, "copies.discard.1");
    assert_int_equal(fake_store_count(&store, "-set-up"), 1);
    tap(host, "copies.discard.1");
    assert_int_equal(fake_store_count(&store, "-set-up -note"), 0);
    assert_int_equal(rig_reads(host->rig, "Open a file…"), 1);
    tap(host, "open.file");
    assert_int_equal(host->asked, ASKED_TO_OPEN);
    fake_close(host);
    fake_store_free(&store);
}

TEST(only_the_latest_copies_are_kept)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    for (int i = 0; i < MOST_COPIES_OF_SETTINGS + 5; i++) {
        char name[32];
        snprintf(name, sizeof name, "%d.carom", i);
        fake_drop(host, name, cart);
        set_e(host, 0);
    }
    fake_close(host);
    host = fake_open(cart, &store);
    assert_int_equal(fake_store_count(&store, "-set-up"), MOST_COPIES_OF_SETTINGS);
    assert_string_equal(host->rig->app->core.storage.autosave.copies[0].name.text, "14");
    assert_string_equal(host->rig->app->core.storage.autosave.copies[MOST_COPIES_OF_SETTINGS - 1].name.text,
                        "5");
    fake_close(host);
    fake_store_free(&store);
}

TEST(frames_go_on_while_a_copy_is_made_and_the_last_change_wins)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    fake_use_thread(host);
    host->held = true;
    set_e(host, 0);
    rig_run(host->rig, 1);
    set_e(host, 0.9);
    rig_run(host->rig, 5);
    assert_int_equal(host->rig->app->core.storage.autosave.status.under_way, 1);
    assert_int_equal(fake_store_count(&store, "-set-up"), 0);
    host->held = false;
    rig_run(host->rig, 0.1);
    crash(host, &store);
    host = fake_open(cart, &store);
    tap(host, "copies.restore.1");
    assert_near(restitution_of(host), 0.9, 0);
    fake_close(host);
    fake_store_free(&store);
}

TEST(a_store_that_fails_is_reported_once_and_a_restored_copy_stays)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    set_e(host, 0);
    fake_close(host);
    store.full = true;
    host = fake_open(cart, &store);
    tap(host, "copies.restore.1");
    rig_run(host->rig, 1);
    assert_int_equal(rig_reads(host->rig, "the store is full"), 1);
    set_e(host, 0.9);
    rig_run(host->rig, 1);
    assert_int_equal(rig_reads(host->rig, "the store is full"), 0);
    fake_close(host);
    assert_int_equal(fake_store_count(&store, "-set-up"), 1);
    fake_store_free(&store);
}

TEST(a_damaged_copy_is_refused_and_leaves_the_scene_alone)
{
    fake_store store = {.keys = {{"work-x-0-set-up"}, {"work-x-0-note"}}};
    text_add(&store.texts[0], "{\"format\": 1, \"bal");
    text_add(&store.texts[1], "99999999999999999999 -1 x\xff");
    fake_host *host = fake_open(two_still_balls, &store);
    tap(host, "copies.restore.1");
    assert_contains(host->rig->app->core.refusal.message, "Not opened");
    assert_int_equal(carom_world_ball_count(rig_world(host->rig)), 2);
    fake_close(host);
    fake_store_free(&store);
}

TEST(the_theme_and_the_dialect_are_remembered)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    assert_int_equal(fake_store_count(&store, "preferences"), 0);
    tap(host, "header.export");
    tap(host, "export.semicolons");
    tap(host, "header.theme");
    fake_settle(host);
    crash(host, &store);
    host = fake_open(cart, &store);
    assert_ptr_equal(host->rig->app->core.ui.theme, &theme_light);
    assert_int_equal(host->rig->app->core.storage.dialect, CSV_SEMICOLONS);
    fake_close(host);
    fake_store_free(&store);
}

static void edit(fake_host *host, sandbox_edit change)
{
    assert_true(
        sandbox_do(&host->rig->app->core.sandbox, (sandbox_command){COMMAND_EDIT, .edit = change}, NULL));
    fake_settle(host);
}

static void add_wall(fake_host *host)
{
    edit(host, (sandbox_edit){EDIT_ADD_WALL, .vector = {2, 0.2}, .end = {3, 0.4}});
}

TEST(sliders_and_drags_in_many_lessons_never_push_out_a_built_scene)
{
    fake_store store = {0};
    fake_host *host = fake_open(two_still_balls, &store);
    add_wall(host);
    fake_close(host);
    host = fake_open(cart, &store);
    tap(host, "copies.restore.1"); /* It stays built when it is restored. */
    for (int i = 0; i < 2 * MOST_COPIES_OF_PARTS + 2; i++) {
        fake_drop(host, "lesson.carom", cart);
        if (i % 2 == 0) {
            set_e(host, 0.9);
        } else {
            edit(host, (sandbox_edit){EDIT_PLACE, {THING_BALL, 0}, .vector = {2, 1}});
        }
    }
    fake_close(host);
    host = fake_open(cart, &store);
    const autosave_state *autosave = &host->rig->app->core.storage.autosave;
    assert_int_equal(autosave->count, 1 + MOST_COPIES_OF_VALUES + MOST_COPIES_OF_SETTINGS);
    rig_tab_to(host->rig, "copies.restore.21"); /* above all that only a slider changed */
    rig_key(host->rig, SDLK_RETURN, 0);
    fake_settle(host);
    assert_int_equal(carom_world_wall_count(rig_world(host->rig)), 1);
    fake_close(host);
    fake_store_free(&store);
}

TEST(adding_something_in_any_number_of_other_scenes_never_pushes_out_a_built_one)
{
    fake_store store = {0};
    fake_host *host = fake_open(two_still_balls, &store);
    add_wall(host);
    add_wall(host);
    fake_close(host);
    host = fake_open(cart, &store);
    tap(host, "copies.restore.1"); /* Its two edits still count. */
    for (int i = 0; i < MOST_COPIES_OF_PARTS + 10; i++) {
        fake_drop(host, FORMATTED("%d.carom", i), cart);
        add_wall(host);
    }
    fake_close(host);
    host = fake_open(cart, &store);
    const autosave_state *autosave = &host->rig->app->core.storage.autosave;
    assert_int_equal(autosave->count, MOST_COPIES_OF_PARTS);
    assert_string_equal(autosave->copies[0].name.text, "69");
    rig_tab_to(host->rig, FORMATTED("copies.restore.%d", MOST_COPIES_OF_PARTS));
    rig_key(host->rig, SDLK_RETURN, 0);
    fake_settle(host);
    assert_int_equal(carom_world_wall_count(rig_world(host->rig)), 2);
    fake_close(host);
    fake_store_free(&store);
}

TEST(the_list_never_covers_a_file_or_a_lesson_that_was_asked_for_and_is_still_offered_later)
{
    fake_store store = {0};
    fake_host *host = fake_open(two_still_balls, &store);
    const panel_page no_page = host->rig->app->core.page;
    add_wall(host);
    fake_close(host);
    for (int is_file = 0; is_file < 2; is_file++) {
        host = is_file ? fake_open_named(cart, "cart.carom", &store)
                       : fake_open(SCENE("lesson"
                                         : {"question" : "Why?"}),
                                   &store);
        assert_int_equal(host->rig->app->core.page, no_page);
        assert_contains(host->rig->app->core.news.message, "listed under Open");
        fake_close(host);
    }
    host = fake_open(cart, &store);
    assert_int_equal(host->rig->app->core.page, PAGE_OPEN);
    fake_drop(host, "cart.carom", cart);
    assert_int_equal(host->rig->app->core.page, no_page);
    fake_close(host);
    fake_store_free(&store);
}

TEST(in_a_full_store_slider_copies_give_way_to_a_built_scene)
{
    static const char gas[] = SCENE("swarm" : {"count" : 50});
    fake_store store = {.capacity = 30000};
    fake_host *host = fake_open(gas, &store);
    for (int i = 0; i < 6; i++) {
        set_e(host, 0.9);
        fake_drop(host, "gas.carom", gas);
    }
    assert_true(host->rig->app->core.storage.autosave.status.has_failed);
    add_wall(host);
    fake_close(host);
    host = fake_open(cart, &store);
    tap(host, "copies.restore.1");
    assert_int_equal(carom_world_wall_count(rig_world(host->rig)), 1);
    assert_true(fake_store_count(&store, "-set-up") > 1);
    fake_close(host);
    fake_store_free(&store);
}

static size_t count_tiny_discs(const fake_host *host)
{
    const draw_list *list = &host->rig->app->core.list;
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += list->shapes[i].kind == SHAPE_BOX && list->shapes[i].radius > 0 &&
                 list->shapes[i].at[1].x - list->shapes[i].at[0].x < 10;
    }
    return count;
}

TEST(copies_of_one_name_are_told_apart_and_keep_a_hidden_e_secret)
{
    static const char secret[] = SCENE("restitution" : 0.37, "lesson"
                                       : {"hide" : ["restitution"]}, "swarm"
                                       : {"count" : 60});
    fake_store store = {0};
    fake_host *host = fake_open(secret, &store);
    host->rig->app->core.view.show ^= CAROM_SHOW_GRID;
    for (int i = 0; i < 2; i++) {
        fake_drop(host, "cart.carom", cart);
        set_e(host, i == 0 ? 0.9 : 0);
    }
    add_wall(host);
    fake_close(host);
    host = fake_open(cart, &store);
    assert_int_equal(rig_reads(host->rig, " (2)"), 1);
    assert_int_equal(rig_reads(host->rig, "1 wall"), 1);
    assert_int_equal(rig_reads(host->rig, "e = 0.9 "), 1);
    assert_int_equal(rig_reads(host->rig, "60 balls"), 1);
    assert_int_equal(rig_reads(host->rig, "0.37") + rig_reads(host->rig, "No picture"), 0);
    assert_true(count_tiny_discs(host) >= 60);
    fake_close(host);
    fake_store_free(&store);
}

static void tap_at(fake_host *host, carom_vec2 at, double wait)
{
    rig_run(host->rig, wait);
    rig_press(host->rig, 0, at);
    rig_release(host->rig, 0, at);
    fake_settle(host);
}

TEST(a_double_tap_or_a_held_enter_discards_nothing)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    for (int i = 0; i < 2; i++) {
        add_wall(host);
        fake_drop(host, "cart.carom", cart);
    }
    tap(host, "header.open");
    const carom_vec2 discard = rig_target(host->rig, "copies.discard.1");
    for (int taps = 0; taps < 4; taps++) {
        tap_at(host, discard, 0.15);
        assert_int_equal(rig_reads(host->rig, "Discard for good"), 1);
    }
    tap_at(host, discard, 1); /* However slow it is, it only keeps the copy. */
    assert_int_equal(rig_reads(host->rig, "Discard for good"), 0);
    rig_tab_to(host->rig, "copies.discard.1");
    for (int repeats = 0; repeats < 5; repeats++) {
        rig_key(host->rig, SDLK_RETURN, 0);
    }
    assert_int_equal(fake_store_count(&store, "-set-up"), 2);

    const carom_vec2 confirm = rig_target(host->rig, "copies.discard.1");
    tap_at(host, confirm, 1);
    tap_at(host, confirm, 0.15); /* where the next copy's Restore now is */
    assert_int_equal(fake_store_count(&store, "-set-up"), 1);
    assert_int_equal(carom_world_wall_count(rig_world(host->rig)), 0);
    fake_close(host);
    fake_store_free(&store);
}

static void type_question(fake_host *host, const char *text)
{
    tap(host, "tool.scene");
    tap(host, "scene.lesson");
    tap(host, "author.question");
    rig_type(host->rig, text);
}

static const char *question_of(const fake_host *host)
{
    return carom_scene_lesson(host->rig->app->core.sandbox.scene).question;
}

TEST(a_question_that_is_being_typed_survives_a_crash_unless_it_is_cancelled)
{
    static const char question[] =
        "Which way does the cart go after it has met the wall at the far end, and how fa";
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    type_question(host, "Never mind");
    rig_run(host->rig, 1);
    assert_int_equal(*app_get_status(host->rig->app).title, '*');
    rig_key(host->rig, SDLK_ESCAPE, 0);
    rig_run(host->rig, 1);
    assert_string_equal(app_get_status(host->rig->app).title, "Cart - Carom");
    assert_int_equal(fake_store_count(&store, "-set-up"), 0);

    tap(host, "author.question");
    rig_type(host->rig, question);
    rig_run(host->rig, 1);
    crash(host, &store);
    host = fake_open(two_still_balls, &store);
    tap(host, "copies.restore.1");
    assert_string_equal(question_of(host), question);
    fake_close(host);
    fake_store_free(&store);
}

TEST(a_text_that_is_being_typed_survives_opening_another_scene)
{
    fake_host *host = fake_open(cart, NULL);
    type_question(host, "Why?");
    fake_drop(host, "two.carom", two_still_balls);
    rig_key(host->rig, SDLK_z, KMOD_CTRL);
    assert_string_equal(question_of(host), "Why?");
    fake_close(host);
}

TEST(instrument_switches_survive_a_crash_and_opening_another_scene)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    tap(host, "show.energy-plot"); /* which leaves the other of the usual two */
    tap(host, "show.grid");
    const carom_instruments show = (VIEW_USUAL_SHOW | CAROM_SHOW_MOMENTUM_PLOT) ^ CAROM_SHOW_GRID;
    assert_int_equal(*app_get_status(host->rig->app).title, '*');
    fake_drop(host, "two.carom", two_still_balls);
    assert_string_equal(app_get_status(host->rig->app).title, "two.carom - Carom");
    rig_key(host->rig, SDLK_z, KMOD_CTRL);
    assert_int_equal(host->rig->app->core.view.show, show);
    crash(host, &store);
    host = fake_open(two_still_balls, &store);
    tap(host, "copies.restore.1");
    assert_int_equal(host->rig->app->core.view.show, show);
    fake_close(host);
    fake_store_free(&store);
}

TEST(rewinding_to_before_a_change_does_not_take_it_out_of_the_copy)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    app_window *app = host->rig->app;
    playback_pause(&app->core.playback, false);
    rig_run(host->rig, 0.5);
    add_wall(host);
    rig_run(host->rig, 0.5);
    playback_pause(&app->core.playback, true);
    rig_tab_to(host->rig, "time.line");
    rig_key(host->rig, SDLK_HOME, 0);
    app->core.view.show ^= CAROM_SHOW_GRID;
    rig_run(host->rig, 1);
    assert_int_equal(carom_world_wall_count(rig_world(host->rig)), 0);
    rig_key(host->rig, SDLK_s, KMOD_CTRL);
    fake_accept(host, "/cart.carom");
    assert_contains(app->core.news.message, "without the changes that lie ahead");
    assert_int_equal(*app_get_status(app).title, '*');
    fake_close(host);
    host = fake_open(cart, &store);
    tap(host, "copies.restore.1");
    assert_int_equal(carom_world_wall_count(rig_world(host->rig)), 1);
    fake_close(host);
    fake_store_free(&store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_thread_a_crowd_is_kept_over_many_frames),
        cmocka_unit_test(with_no_thread_a_crowd_that_cannot_be_kept_is_reported_while_it_plays),
        cmocka_unit_test(a_long_day_of_scenes_does_not_fill_the_store),
        cmocka_unit_test(work_survives_a_crash_and_a_second_one_and_is_forgotten_once_saved),
        cmocka_unit_test(quitting_at_once_keeps_the_set_up_and_the_moment),
        cmocka_unit_test(watching_and_throwing_balls_leave_nothing_to_offer),
        cmocka_unit_test(opening_another_scene_keeps_the_work_even_if_it_was_done_just_before),
        cmocka_unit_test(an_offer_is_made_until_it_is_turned_down_and_discarding_takes_two_taps),
        cmocka_unit_test(only_the_latest_copies_are_kept),
        cmocka_unit_test(frames_go_on_while_a_copy_is_made_and_the_last_change_wins),
        cmocka_unit_test(a_store_that_fails_is_reported_once_and_a_restored_copy_stays),
        cmocka_unit_test(a_damaged_copy_is_refused_and_leaves_the_scene_alone),
        cmocka_unit_test(the_theme_and_the_dialect_are_remembered),
        cmocka_unit_test(sliders_and_drags_in_many_lessons_never_push_out_a_built_scene),
        cmocka_unit_test(adding_something_in_any_number_of_other_scenes_never_pushes_out_a_built_one),
        cmocka_unit_test(
            the_list_never_covers_a_file_or_a_lesson_that_was_asked_for_and_is_still_offered_later),
        cmocka_unit_test(in_a_full_store_slider_copies_give_way_to_a_built_scene),
        cmocka_unit_test(copies_of_one_name_are_told_apart_and_keep_a_hidden_e_secret),
        cmocka_unit_test(a_double_tap_or_a_held_enter_discards_nothing),
        cmocka_unit_test(a_question_that_is_being_typed_survives_a_crash_unless_it_is_cancelled),
        cmocka_unit_test(a_text_that_is_being_typed_survives_opening_another_scene),
        cmocka_unit_test(instrument_switches_survive_a_crash_and_opening_another_scene),
        cmocka_unit_test(rewinding_to_before_a_change_does_not_take_it_out_of_the_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

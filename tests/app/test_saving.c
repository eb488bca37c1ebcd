/* Whatever the user asks to have saved reaches a file, with all their changes. */
#include "fake_host.h"

#include "app.h"

static const char cart[] =
    "{\"format\": 1, \"title\": \"Cart\", \"balls\": [{\"position\": [1, 1], \"velocity\": [1, 0]}]}";

static void save(fake_host *host)
{
    rig_key(host->rig, SDLK_s, KMOD_CTRL);
    fake_settle(host);
}

static void play(fake_host *host, double seconds)
{
    playback_pause(&host->rig->app->core.playback, false);
    rig_run(host->rig, seconds);
    playback_pause(&host->rig->app->core.playback, true);
}

static carom_ball_def saved_ball(fake_host *host, size_t index)
{
    save(host);
    const char *text = fake_accept(host, "/cart.carom");
    carom_error error;
    carom_scene *scene = carom_scene_parse(text, strlen(text), "saved", NULL, &error);
    assert_done(scene != NULL, error);
    assert_near(carom_world_time(carom_scene_world(scene)), 0, 0);
    const carom_ball_def ball = carom_world_ball(carom_scene_world(scene), index);
    carom_scene_destroy(scene);
    return ball;
}

/* It rests for `rest` s before it lets go. */
static void drag_ball(fake_host *host, double x, double y, double rest)
{
    const carom_vec2 at = rig_ball(host->rig, 0).position;
    const carom_vec2 from = rig_point(host->rig, at.x, at.y);
    const carom_vec2 to = rig_point(host->rig, x, y);
    rig_press(host->rig, 0, from);
    rig_glide(host->rig, 0, from, to, 0.2);
    rig_run(host->rig, rest);
    rig_release(host->rig, 0, to);
    assert_string_equal(host->rig->app->core.refusal.message, "");
}

TEST(a_ball_that_is_dragged_while_paused_starts_there_until_that_is_undone)
{
    fake_host *host = fake_open(cart, NULL);
    play(host, 0.5);
    drag_ball(host, 3, 1.5, 0.5);
    const carom_ball_def ball = saved_ball(host, 0);
    assert_vec2(ball.position, 3, 1.5, 1e-3);
    assert_vec2(ball.velocity, 1, 0, 0);
    rig_key(host->rig, SDLK_z, KMOD_CTRL);
    assert_vec2(rig_ball(host->rig, 0).position, 1.5, 1, 1e-12);
    assert_vec2(saved_ball(host, 0).position, 1, 1, 0);

    drag_ball(host, 4.1, -0.1, 0.5); /* into a corner */
    assert_vec2(saved_ball(host, 0).position, 4 - ball.radius, ball.radius, 1e-3);
    fake_close(host);
}

TEST(balls_that_a_paused_drag_pushes_start_there_too_and_the_others_do_not)
{
    static const char row[] =
        "{\"format\": 1, \"track\": true, \"balls\": [{\"position\": [1, 1]}, {\"position\": [1.5, 1]},"
        " {\"position\": [3, 1], \"velocity\": [1, 0]}]}";
    fake_host *host = fake_open(row, NULL);
    play(host, 0.5);
    drag_ball(host, 2, 1, 0.5);
    assert_vec2(saved_ball(host, 0).position, 2, 1, 1e-3);
    assert_vec2(saved_ball(host, 1).position, 2.2, 1, 1e-3);
    assert_vec2(saved_ball(host, 2).position, 3, 1, 0);
    rig_key(host->rig, SDLK_z, KMOD_CTRL);
    assert_vec2(saved_ball(host, 0).position, 1, 1, 0);
    assert_vec2(saved_ball(host, 1).position, 1.5, 1, 0);
    fake_close(host);
}

TEST(a_pendulum_that_is_lifted_while_paused_keeps_its_length)
{
    static const char pendulum[] =
        "{\"format\": 1, \"gravity\": 9.81, \"balls\": [{\"position\": [1.2, 1.8]}],"
        " \"rods\": [{\"ball\": 0, \"pivot\": [2, 1.8]}]}";
    fake_host *host = fake_open(pendulum, NULL);
    play(host, 0.3);
    drag_ball(host, 2.6, 1, 0.5);
    const carom_vec2 rod = vec2_sub(saved_ball(host, 0).position, vec2(2, 1.8));
    assert_vec2(rod, 0.6 * 0.8, -0.8 * 0.8, 1e-3);
    assert_near(vec2_length(rod), 0.8, 1e-9);
    fake_close(host);
}

TEST(a_throw_or_an_arrow_key_is_saved_if_the_scene_was_paused)
{
    fake_host *host = fake_open(cart, NULL);
    playback_pause(&host->rig->app->core.playback, false);
    rig_run(host->rig, 0.1);
    drag_ball(host, 2, 0.5, 0);
    playback_pause(&host->rig->app->core.playback, true);
    assert_vec2(saved_ball(host, 0).position, 1, 1, 0);

    drag_ball(host, 2, 1.5, 0);
    const carom_ball_def thrown = rig_ball(host->rig, 0);
    assert_true(thrown.velocity.y > 1);
    assert_vec2(saved_ball(host, 0).velocity, thrown.velocity.x, thrown.velocity.y, 0);

    rig_key(host->rig, SDLK_DOWN, 0);
    rig_key(host->rig, SDLK_LEFT, KMOD_SHIFT);
    const carom_ball_def steered = rig_ball(host->rig, 0);
    assert_true(steered.velocity.y < thrown.velocity.y && steered.position.x < thrown.position.x);
    const carom_ball_def saved = saved_ball(host, 0);
    assert_vec2(saved.velocity, steered.velocity.x, steered.velocity.y, 0);
    assert_vec2(saved.position, steered.position.x, steered.position.y, 0);
    fake_close(host);
}

TEST(saving_while_typing_saves_the_text)
{
    fake_host *host = fake_open(cart, NULL);
    rig_tap(host->rig, "tool.scene");
    rig_tap(host->rig, "scene.title");
    rig_type(host->rig, "Trolley");
    save(host);
    assert_contains(fake_accept(host, "/a.carom"), "Trolley");
    assert_string_equal(app_get_status(host->rig->app).title, "a.carom - Carom");
    fake_close(host);
}

TEST(a_second_save_during_a_long_one_follows_it_into_the_same_file)
{
    for (int still_making_text = 0; still_making_text < 2; still_making_text++) {
        fake_host *host = fake_open(cart, NULL);
        fake_use_thread(host);
        host->held = still_making_text;
        rig_set_e(host->rig, 0);
        save(host);
        rig_set_e(host->rig, 0.9);
        for (int repeats = 0; repeats < 30; repeats++) {
            save(host);
        }
        host->held = false;
        fake_settle(host);
        assert_contains(host->bytes.text, "\"restitution\": 0,");
        fake_accept(host, "/a.carom");
        assert_string_equal(app_get_status(host->rig->app).title, "*a.carom - Carom");
        assert_true(files_are_saving(&host->rig->app->core) && host->replace);
        assert_string_equal(host->path.text, "/a.carom");
        assert_contains(fake_accept(host, "/a.carom"), "\"restitution\": 0.9");
        assert_string_equal(app_get_status(host->rig->app).title, "a.carom - Carom");
        assert_int_equal(host->asked, ASKED_NOTHING);
        fake_close(host);
    }
}

TEST(files_that_are_finished_while_a_dialog_is_open_wait_for_it)
{
    fake_host *host = fake_open(cart, NULL);
    play(host, 0.2);
    fake_use_thread(host);
    host->held = true;
    rig_tap(host->rig, "header.export");
    rig_tap(host->rig, "export.png");
    rig_tap(host->rig, "export.plots");
    rig_key(host->rig, SDLK_o, KMOD_CTRL);
    host->held = false;
    fake_answer(host, (host_news){.outcome = HOST_CANCELLED});
    assert_memory_equal(host->bytes.text, "\x89PNG", 4);
    fake_answer(host, (host_news){HOST_FAILED, .text = "the disk is full"});
    assert_contains(host->name.text, ".csv");
    fake_accept(host, "/plots.csv");
    assert_int_equal(rig_reads(host->rig, "the disk is full"), 1); /* Good news has not hidden it. */
    assert_int_equal(host->asked, ASKED_NOTHING);
    fake_close(host);
}

TEST(a_download_is_not_called_saved_and_the_copy_stays)
{
    fake_store store = {0};
    fake_host *host = fake_open(cart, &store);
    rig_set_e(host->rig, 0);
    save(host);
    fake_answer(host, (host_news){HOST_DOWNLOADING, &(host_file){.name = "Cart.carom"}, 1, NULL});
    assert_string_equal(host->rig->app->core.news.message, "Asked the browser to download “Cart.carom”.");
    assert_int_equal(*app_get_status(host->rig->app).title, '*');
    save(host);
    assert_int_equal(host->asked, ASKED_TO_SAVE);
    fake_close(host);
    assert_int_equal(fake_store_count(&store, "-set-up"), 1);
    fake_store_free(&store);
}

TEST(a_download_says_when_it_lacks_a_change_that_was_rewound)
{
    fake_host *host = fake_open(cart, NULL);
    play(host, 0.5);
    rig_set_e(host->rig, 0);
    play(host, 0.5);
    rig_tab_to(host->rig, "time.line");
    rig_key(host->rig, SDLK_HOME, 0);
    rig_run(host->rig, 0.5);
    save(host);
    assert_contains(host->bytes.text, "\"restitution\": 1,");
    fake_answer(host, (host_news){HOST_DOWNLOADING, &(host_file){.name = "Cart.carom"}, 1, NULL});
    assert_contains(host->rig->app->core.news.message, "without the changes that lie ahead");
    fake_close(host);
}

TEST(undo_brings_back_the_name_and_the_star_from_as_far_as_it_reaches)
{
    fake_host *host = fake_open(cart, NULL);
    fake_drop(host, "/class/mine.carom", cart);
    rig_set_e(host->rig, 0);
    const carom_scene *other = host->rig->app->core.sandbox.start;
    for (int round = 0; round < 2; round++) { /* The second has to use the first's slots again. */
        for (int i = 0; i < UNDO_MOST_STEPS; i++) {
            assert_true(app_open_scene(host->rig->app, other, NULL));
            other = host->rig->app->core.sandbox.start;
        }
        for (int i = 0; i < UNDO_MOST_STEPS; i++) {
            rig_key(host->rig, SDLK_z, KMOD_CTRL);
        }
        other = host->rig->app->core.sandbox.start;
        assert_string_equal(app_get_status(host->rig->app).title, "*mine.carom - Carom");
    }
    save(host);
    assert_string_equal(host->path.text, "/class/mine.carom");
    fake_close(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_that_is_dragged_while_paused_starts_there_until_that_is_undone),
        cmocka_unit_test(balls_that_a_paused_drag_pushes_start_there_too_and_the_others_do_not),
        cmocka_unit_test(a_pendulum_that_is_lifted_while_paused_keeps_its_length),
        cmocka_unit_test(a_throw_or_an_arrow_key_is_saved_if_the_scene_was_paused),
        cmocka_unit_test(saving_while_typing_saves_the_text),
        cmocka_unit_test(a_second_save_during_a_long_one_follows_it_into_the_same_file),
        cmocka_unit_test(files_that_are_finished_while_a_dialog_is_open_wait_for_it),
        cmocka_unit_test(a_download_is_not_called_saved_and_the_copy_stays),
        cmocka_unit_test(a_download_says_when_it_lacks_a_change_that_was_rewound),
        cmocka_unit_test(undo_brings_back_the_name_and_the_star_from_as_far_as_it_reaches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The desktop's host on a real disk, with a script in the place of the system's dialog. */
#include "scratch.h"

#include "desktop.h"
#include "job_thread.h"
#include "shell.h"

#include <sys/wait.h>

typedef struct {
    desktop_host desktop;
    app_window *app;
    job_executor files;
} test_window;

/* Its store and the only programs that it can find are in the test's folder. */
static void open_window(test_window *window)
{
    assert_true(setenv("CAROM_DATA", ".", 1) == 0 && setenv("PATH", ".", 1) == 0);
    assert_true(unsetenv("CAROM_DIALOG") == 0 && unsetenv("XDG_CURRENT_DESKTOP") == 0);
    carom_scene *scene = carom_scene_open_built_in(CAROM_DEFAULT_SCENE, NULL);
    window->files = job_thread_open();
    window->app = app_create(scene, (wall_clock){0}, (app_executors){.files = window->files}, NULL);
    carom_scene_destroy(scene);
    desktop_open(&window->desktop, NULL, window->app);
}

static void close_window(test_window *window)
{
    desktop_stop(&window->desktop);
    app_destroy(window->app);
    desktop_close(&window->desktop);
    job_thread_close(window->files);
}

static void settle(test_window *window)
{
    const desktop_host *desktop = &window->desktop;
    do {
        desktop_deliver(&window->desktop);
        app_frame(window->app, 0);
        SDL_Delay(1);
    } while (desktop_is_busy(desktop) || window->app->core.storage.jobs.first != NULL);
}

/* It notes its arguments in "asked", and then does `rest`. */
static void write_dialog(const char *name, const char *rest)
{
    char script[200];
    snprintf(script, sizeof script, "#!/bin/sh\nprintf '[%%s]' \"$@\" >asked\n%s\n", rest);
    scratch_write(name, script);
    assert_int_equal(chmod(name, S_IRWXU), 0);
}

static void offer(test_window *window, const char *name, const char *text)
{
    text_buffer bytes = {0};
    text_add(&bytes, text);
    files_offer(&window->app->core, name, &bytes);
    settle(window);
}

TEST(a_name_reaches_the_dialog_as_text_and_the_file_gets_its_ending)
{
    test_window window;
    open_window(&window);
    write_dialog("zenity", "echo \"$PWD/chosen\"");
    offer(&window, "--help $(a) `b`; 'c'.csv", "1");
    assert_contains(scratch_read("asked").text, "/help $(a) `b`; 'c'.csv][");
    assert_string_equal(scratch_read("chosen.csv").text, "1");

    offer(&window, "a.csv", "2"); /* the dialog did not ask about the name with its ending */
    assert_string_equal(scratch_read("chosen.csv").text, "1");
    assert_string_equal(window.app->files.browser.taken_name.text, "chosen.csv");
    close_window(&window);
}

TEST(the_next_dialog_is_tried_if_one_fails_and_the_browser_comes_last)
{
    test_window window;
    open_window(&window);
    write_dialog("zenity", "exit 255");
    write_dialog("kdialog", "exit 1");
    files_ask(&window.app->core, HOST_DATA);
    settle(&window);
    assert_contains(scratch_read("asked").text, "[--getopenfilename]");
    assert_false(window.app->core.storage.request.active);

    assert_int_equal(remove("kdialog"), 0);
    scratch_write("one.carom", "");
    assert_int_equal(mkfifo("pipe.carom", S_IRWXU), 0);
    files_ask(&window.app->core, HOST_SCENE);
    settle(&window);
    assert_int_equal(window.app->core.screen, SCREEN_BROWSER);
    assert_int_equal(window.app->files.browser.listing.count, 1);
    assert_string_equal(window.app->files.browser.listing.entries[0].name, "one.carom");
    close_window(&window);
}

TEST(a_dialog_that_cannot_start_is_told_from_one_that_is_cancelled)
{
    static const struct {
        const char *program;
        const char *script;
        bool cancelled;
    } cases[] = {
        {"zenity", "echo 'cannot open display' >&2; exit 1", false},
        {"zenity", "echo 'a theme is missing' >&2; exit ${ZENITY_CANCEL:-1}", true},
        {"zenity", "echo 'a theme is missing' >&2; exit ${ZENITY_ESC:-1}", true},
        {"kdialog", "echo 'cannot open display' >&2; exit 1", false},
        {"kdialog", "kill -KILL $$", false},
        {"kdialog", "echo 'a theme is missing' >&2; [ \"$1\" = --version ]", true},
        {"osascript", "echo 'execution error: no window server (-1713)' >&2; exit 1", false},
        {"osascript", "echo 'execution error: cancelled (-128)' >&2; exit 1", true},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_window window;
        open_window(&window);
        write_dialog(cases[i].program, cases[i].script);
        offer(&window, "a.csv", "1");
        assert_int_equal(window.app->core.screen, cases[i].cancelled ? SCREEN_SANDBOX : SCREEN_BROWSER);
        assert_int_equal(remove(cases[i].program), 0);
        close_window(&window);
    }
}

TEST(a_failed_save_leaves_the_old_file_whole_and_says_why)
{
    test_window window;
    open_window(&window);
    write_dialog("zenity", "echo \"$PWD/old.csv\"");
    scratch_write("old.csv", "old");
    char large[3000] = "";
    memset(large, 'x', sizeof large - 1);
    const rlim_t limit = scratch_limit_size(2000);
    offer(&window, "a.csv", large);
    scratch_limit_size(limit);
    assert_contains(window.app->core.refusal.message, "Not saved: cannot write ");
    assert_string_equal(scratch_read("old.csv").text, "old");
    close_window(&window);
}

TEST(quitting_closes_a_dialog_that_is_open)
{
    test_window window;
    open_window(&window);
    write_dialog("zenity", "exec /bin/sleep 1000");
    files_ask(&window.app->core, HOST_SCENE);
    while (!file_exists("asked")) {
        app_frame(window.app, 0);
    }
    close_window(&window);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

TEST(quitting_waits_for_a_file_that_is_being_written)
{
    test_window window;
    open_window(&window);
    const app_host *host = &window.app->core.storage.host;
    host->save(host->context, &(host_file){"last.csv", "last.csv", "1,2", 3}, false);
    close_window(&window);
    assert_true(file_exists("last.csv"));
}

static void drop(test_window *window, const char *path)
{
    desktop_notice(&window->desktop, &(SDL_Event){.type = SDL_DROPBEGIN});
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_malloc(strlen(path) + 1);
    SDL_strlcpy(event.drop.file, path, strlen(path) + 1);
    desktop_notice(&window->desktop, &event);
    assert_false(desktop_is_busy(&window->desktop));
    desktop_notice(&window->desktop, &(SDL_Event){.type = SDL_DROPCOMPLETE});
    assert_true(desktop_is_busy(&window->desktop));
    settle(window);
}

TEST(a_dropped_file_is_read_and_a_missing_one_is_named)
{
    test_window window;
    open_window(&window);
    scratch_write("é.carom", "{\"format\": 1, \"gravity\": 3}");
    drop(&window, "é.carom");
    assert_near(carom_world_settings(sandbox_world(&window.app->core.sandbox))->gravity, 3, 0);
    drop(&window, "gone.carom");
    assert_contains(window.app->core.refusal.message, "cannot read gone.carom");
    close_window(&window);
}

TEST(files_that_are_too_large_together_are_refused_as_such)
{
    test_window window;
    open_window(&window);
    scratch_write("a.csv", "1");
    scratch_write("b.csv", "");
    assert_int_equal(truncate("b.csv", HOST_MOST_BYTES), 0);
    write_dialog("zenity", "echo \"$PWD/a.csv\"; echo \"$PWD/b.csv\"");
    files_ask(&window.app->core, HOST_DATA);
    settle(&window);
    assert_string_equal(window.app->core.refusal.message,
                        "Not opened: no more than 512 MiB can be opened at once.");
    close_window(&window);
}

static void set_gravity(test_window *window, double gravity)
{
    assert_true(sandbox_do(&window->app->core.sandbox,
                           (sandbox_command){.kind = COMMAND_GRAVITY, .value = gravity}, NULL));
    files_keep_now(&window->app->core);
}

TEST(two_windows_keep_a_copy_each_and_neither_is_offered_the_others)
{
    test_window one;
    test_window other;
    open_window(&one);
    set_gravity(&one, 1);
    open_window(&other);
    assert_int_equal(other.app->core.storage.autosave.count, 0);
    set_gravity(&other, 2);
    close_window(&one);
    close_window(&other);

    scratch_write("window-crashed.lock", "");
    scratch_write(".carom-1-0.part", "half a copy");
    open_window(&one);
    assert_int_equal(one.app->core.storage.autosave.count, 2);
    close_window(&one);
    assert_int_equal(scratch_count(), 4); /* two set-ups and their notes */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_name_reaches_the_dialog_as_text_and_the_file_gets_its_ending),
        scratch_test(the_next_dialog_is_tried_if_one_fails_and_the_browser_comes_last),
        scratch_test(a_dialog_that_cannot_start_is_told_from_one_that_is_cancelled),
        scratch_test(a_failed_save_leaves_the_old_file_whole_and_says_why),
        scratch_test(quitting_closes_a_dialog_that_is_open),
        scratch_test(quitting_waits_for_a_file_that_is_being_written),
        scratch_test(a_dropped_file_is_read_and_a_missing_one_is_named),
        scratch_test(files_that_are_too_large_together_are_refused_as_such),
        scratch_test(two_windows_keep_a_copy_each_and_neither_is_offered_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

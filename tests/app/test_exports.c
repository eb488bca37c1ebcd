#include "fake_host.h"
#include "pictures.h"

#include "app.h"
#include "fail.h"
#include "lessons/course.h"
#include "recorder.h"
#include "tools/tools.h"

#include <stdlib.h>

/* x = 0.5 + t and y = 1.5 - t^2 / 8, which stays clear of the walls for 3 s. */
static const char thrown[] = SCENE("gravity" : 0.25, "show"
                                   : [], "balls"
                                   : [ {"position" : [ 0.5, 1.5 ], "velocity" : [ 1, 0 ], "radius" : 0.2} ]);

/* They meet at 0.45 s with an impulse of 1.5 * 4 / (1 + 1) = 3 N s, and lose 3 J. */
static const char carts[] = SCENE("restitution" : 0.5, "balls"
                                  : [
                                      {"name" : "=A1", "position" : [ 1, 1 ], "velocity" : [ 3, 0 ]},
                                      {"name" : "β;", "position" : [ 3, 1 ], "velocity" : [ -1, 0 ]}
                                  ]);

#define PIXEL (4.0 / 768) /* m, in a clip */

static fake_host *open_after(const char *scene, double seconds)
{
    fake_host *host = fake_open(scene, NULL);
    playback_pause(&host->rig->app->core.playback, false);
    rig_run(host->rig, seconds);
    playback_pause(&host->rig->app->core.playback, true);
    rig_tap(host->rig, "header.export");
    return host;
}

static decoded_picture accept_picture(fake_host *host)
{
    fake_accept(host, "/picture");
    return picture_decode(host->bytes.text, host->bytes.length);
}

static void assert_thrown(const decoded_picture *picture, int frame, const ui_theme *theme, double time)
{
    const carom_vec2 place = decoded_place(picture, frame, theme->kinds[0], theme->solid, vec2(4, 2));
    assert_vec2(place, 0.5 + time, 1.5 - time * time / 8, PIXEL);
}

TEST(a_png_shows_the_ball_where_it_is_in_the_colours_asked_for)
{
    fake_host *host = open_after(thrown, 2);
    rig_tap(host->rig, "export.light");
    rig_tap(host->rig, "export.png");
    decoded_picture picture = accept_picture(host);
    assert_string_equal(host->name.text, "Scene at 2.000 s.png");
    assert_int_equal(picture.width, 1600);
    assert_thrown(&picture, 0, &theme_light, 2);
    assert_ptr_equal(host->rig->app->core.ui.theme, &theme_dark);
    decoded_free(&picture);
    fake_close(host);
}

TEST(an_svg_has_the_names_as_text_and_none_of_the_windows_hints)
{
    fake_host *host = open_after(carts, 0.25);
    host->rig->app->core.playback.pace = 0.5;
    rig_tap(host->rig, "export.svg");
    const char *svg = fake_accept(host, "/picture.svg");
    assert_contains(svg, ">β;</text>");
    assert_contains(svg, ">t = 0.250 s</text>");
    assert_contains(svg, " m/s</text>");
    assert_true(strstr(svg, "Slowed") == NULL && strstr(svg, "Drag") == NULL);
    fake_close(host);
}

TEST(a_picture_is_the_same_whatever_is_chosen)
{
    fake_host *host = open_after(SCENE("balls"
                                       : [ {"position" : [ 1, 1 ]} ], "walls"
                                       : [ {"from" : [ 2, 1 ], "to" : [ 3, 1 ]} ]),
                                 0);
    rig_tap(host->rig, "export.svg");
    text_buffer plain = {0};
    text_add(&plain, fake_accept(host, "/picture.svg"));
    for (thing_kind kind = THING_BALL; kind <= THING_WALL; kind++) {
        choice_make(&host->rig->app->tools, (scene_thing){kind, 0});
        rig_tap(host->rig, "export.svg");
        assert_string_equal(fake_accept(host, "/picture.svg"), plain.text);
    }
    free(plain.text);
    fake_close(host);
}

TEST(with_no_thread_the_window_says_that_it_is_making_a_png_before_it_does)
{
    fake_host *host = open_after(thrown, 0);
    rig_tap(host->rig, "export.png");
    assert_int_equal(rig_reads(host->rig, "Making the picture"), 1);
    fake_settle(host);
    assert_int_equal(host->asked, ASKED_TO_SAVE);
    assert_int_equal(rig_reads(host->rig, "Making the picture"), 0);
    fake_close(host);
}

TEST(a_clip_that_starts_far_too_large_is_given_up_at_once)
{
    fake_host *host = open_after(thrown, 0);
    host->rig->step_cost = 0.01; /* so that a frame does one step, drawing or encoding */
    rig_tap(host->rig, "export.gif");
    text_buffer *bytes = &host->rig->app->files.exporter.recorder->bytes;
    static char padding[1 << 20];
    while (bytes->length < RECORDER_MOST_BYTES / 4) {
        text_add_bytes(bytes, padding, sizeof padding);
    }
    rig_run(host->rig, 10.0 / 60);
    assert_contains(host->rig->app->core.refusal.message, "over the limit of 200 MiB");
    fake_close(host);
}

static void record_to_the_end(fake_host *host)
{
    rig_tap(host->rig, "export.gif");
    assert_int_equal(rig_reads(host->rig, "Making the GIF"), 1);
    for (int frames = 0; frames < 1000 && host->asked == ASKED_NOTHING; frames++) {
        assert_false(app_is_still(host->rig->app));
        app_frame(host->rig->app, 0);
    }
}

TEST(a_gif_follows_the_ball_from_the_start_and_leaves_the_scene_alone)
{
    fake_host *host = open_after(thrown, 1);
    record_to_the_end(host);
    decoded_picture picture = accept_picture(host);
    assert_int_equal(picture.frames, 151);
    assert_int_equal(picture.delays[0], 20);
    for (int frame = 0; frame < picture.frames; frame += 6) {
        assert_thrown(&picture, frame, &theme_dark, frame * 0.02);
    }
    assert_true(host->bytes.length < 600000);
    assert_int_equal(host->rig->app->core.sandbox.steps, 240);
    assert_vec2(rig_ball(host->rig, 0).position, 1.5, 1.375, 1e-12);
    decoded_free(&picture);
    fake_close(host);
}

TEST(a_gif_can_start_from_now_in_slow_motion)
{
    fake_host *host = open_after(thrown, 1);
    host->rig->app->core.playback.speed = 0.25;
    rig_tap(host->rig, "export.from-now");
    record_to_the_end(host);
    decoded_picture picture = accept_picture(host);
    assert_thrown(&picture, 0, &theme_dark, 1);
    assert_thrown(&picture, picture.frames - 1, &theme_dark, 1.75);
    decoded_free(&picture);
    fake_close(host);
}

TEST(a_gif_of_any_scene_is_made_on_the_thread_and_can_be_cancelled_or_quit)
{
    for (int quits = 0; quits < 2; quits++) {
        fake_host *host = open_after(SCENE("swarm" : {"count" : 2}), 0);
        fake_use_thread(host);
        rig_tap(host->rig, "export.gif");
        rig_run(host->rig, 1.0 / 60);
        host->held = true;
        rig_run(host->rig, 0.1);
        const view_recorder *recorder = host->rig->app->files.exporter.recorder;
        assert_true(recorder->jobs.started && recorder_progress(recorder) > 0);
        assert_null(host->rig->app->core.storage.jobs.first); /* so Open and Save do not wait */
        if (!quits) {
            rig_tap(host->rig, "export.gif");
            host->held = false;
            rig_run(host->rig, 0.1);
            assert_true(app_is_still(host->rig->app));
            assert_int_equal(rig_reads(host->rig, "Make a GIF"), 1);
        }
        assert_int_equal(host->asked, ASKED_NOTHING);
        fake_close(host);
    }
}

/* The first row is the headings. The cell must be a number, and none before it may be quoted. */
static double cell_of(const char *table, int row, int column)
{
    for (; row > 0; row--) {
        table = strchr(table, '\n') + 1;
    }
    for (; column > 0; column--) {
        table = strchr(table, ',') + 1;
    }
    return *table != ',' ? strtod(table, NULL) : NAN;
}

TEST(the_impact_list_is_written_in_either_dialect)
{
    fake_host *host = open_after(carts, 0.5);
    rig_tap(host->rig, "export.impacts");
    const char *table = fake_accept(host, "/impacts.csv");
    assert_string_equal(host->name.text, "Scene impacts.csv");
    assert_contains(table, "\xef\xbb\xbftime (s),a,b,impulse (N s),heat (J),");
    assert_contains(table, ",'=A1,\"β;\",");
    assert_near(cell_of(table, 1, 0), 0.45, 1e-12);
    assert_near(cell_of(table, 1, 3), 3, 1e-12);
    assert_near(cell_of(table, 1, 4), 3, 1e-12);
    rig_tap(host->rig, "export.semicolons");
    rig_tap(host->rig, "export.impacts");
    assert_contains(fake_accept(host, "/impacts.csv"), ";'=A1;\"β;\";3;3;1;0;0,5;3;0;-1;0;0;0;2;0;");
    fake_close(host);
}

TEST(a_hidden_e_stays_out_of_the_impact_list)
{
    fake_host *host = fake_open(carts, NULL);
    carom_scene *scene = carom_scene_open_built_in("hidden-e", NULL);
    assert_true(app_open_scene(host->rig->app, scene, NULL));
    carom_scene_destroy(scene);
    while (impacts_count(&host->rig->app->core.sandbox) == 0) {
        assert_true(sandbox_do(&host->rig->app->core.sandbox, (sandbox_command){.kind = COMMAND_STEP}, NULL));
    }
    rig_tap(host->rig, "header.export");
    rig_tap(host->rig, "export.impacts");
    const char *table = fake_accept(host, "/impacts.csv");
    assert_true(cell_of(table, 1, 3) > 0 && isnan(cell_of(table, 1, 7)));
    fake_close(host);
}

TEST(the_plots_data_follow_the_closed_form_and_are_written_over_several_frames)
{
    fake_host *host = open_after(thrown, 1);
    host->rig->step_cost = 0.005;
    rig_tap(host->rig, "export.plots");
    assert_int_equal(host->asked, ASKED_NOTHING);
    const char *table = fake_accept(host, "/plots.csv");
    assert_contains(table, "time (s),kinetic (J),potential (J),heat (J),work (J),momentum_x (kg m/s),");
    assert_contains(table, ",impacts,A x (m),A y (m),A vx (m/s),A vy (m/s)\n");
    for (int row = 1; row <= 240; row += 17) {
        const double time = (row - 1) / 240.0;
        assert_near(cell_of(table, row, 0), time, 1e-12);
        assert_near(cell_of(table, row, 1), (1 + time * time / 16) / 2, 1e-12);
        assert_near(cell_of(table, row, 10), -time / 4, 1e-12);
        assert_near(cell_of(table, row, 15), 1.5 - time * time / 8, 1e-12);
    }
    fake_close(host);
}

TEST(the_histogram_is_offered_while_it_is_shown)
{
    fake_host *host = open_after(SCENE("swarm" : {"count" : 50}), 0);
    assert_null(ui_find(&host->rig->app->core.ui, "export.speeds"));
    host->rig->app->core.view.show |= CAROM_SHOW_SPEEDS_PLOT;
    rig_tap(host->rig, "export.speeds");
    assert_contains(fake_accept(host, "/speeds.csv"), "from (m/s),to (m/s),");
    fake_close(host);
}

TEST(a_picture_has_no_dots_for_snapping)
{
    fake_host *host = open_after(thrown, 0);
    rig_tap(host->rig, "export.svg");
    const size_t plain = strlen(fake_accept(host, "/picture.svg"));
    rig_tap(host->rig, "tool.snap");
    assert_true(host->rig->app->tools.snap);
    rig_tap(host->rig, "header.export");
    rig_tap(host->rig, "export.svg");
    assert_int_equal(strlen(fake_accept(host, "/picture.svg")), plain);
    fake_close(host);
}

TEST(a_picture_has_the_inspectors_lines_if_export_was_opened_from_it)
{
    fake_host *host = fake_open(carts, NULL);
    rig_tap(host->rig, "time.next");
    rig_run(host->rig, 1);
    rig_tap(host->rig, "header.export");
    rig_tap(host->rig, "export.svg");
    fake_answer(host, (host_news){.outcome = HOST_NO_DIALOG});
    rig_run(host->rig, 0.1);
    assert_int_equal(host->rig->app->core.screen, SCREEN_BROWSER);
    fake_answer(host, (host_news){HOST_LISTED, &(host_file){.name = "", .path = "/"}, 1, ""});
    rig_tap(host->rig, "browser.save");
    assert_contains(fake_accept(host, "/picture.svg"), ">+2.00 m/s</text>");
    rig_tap(host->rig, "export.svg");
    assert_contains(fake_accept(host, "/second.svg"), ">+2.00 m/s</text>");
    rig_tap(host->rig, "panel.back");
    rig_tap(host->rig, "header.export");
    rig_tap(host->rig, "export.svg");
    assert_null(strstr(fake_accept(host, "/picture.svg"), "+2.00 m/s"));
    fake_close(host);
}

static bool refuse_link(void *context, const char *scene, carom_error *error)
{
    (void)context;
    (void)scene;
    return fail(error, "too large");
}

TEST(a_link_that_takes_a_while_says_so_and_its_refusal_is_not_blamed_on_the_next_scene)
{
    fake_host *host = fake_open(SCENE("swarm" : {"count" : 3000}), NULL);
    app_window *app = host->rig->app;
    app->core.storage.host.copy_link = refuse_link;
    host->rig->step_cost = 0.01; /* so that a frame has time for one share */
    rig_tap(host->rig, "header.export");
    rig_tap(host->rig, "export.link");
    app_frame(app, 0);
    assert_int_equal(rig_reads(host->rig, "Making the link…"), 1);
    course_open(&app->core, "glancing");
    while (!files_are_still(&app->files)) {
        app_frame(app, 0);
    }
    assert_string_equal(app->core.refusal.message, "No link to the earlier scene was copied: too large.");
    assert_string_equal(app->core.news.message, "");
    fake_close(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_shows_the_ball_where_it_is_in_the_colours_asked_for),
        cmocka_unit_test(a_picture_is_the_same_whatever_is_chosen),
        cmocka_unit_test(with_no_thread_the_window_says_that_it_is_making_a_png_before_it_does),
        cmocka_unit_test(a_clip_that_starts_far_too_large_is_given_up_at_once),
        cmocka_unit_test(an_svg_has_the_names_as_text_and_none_of_the_windows_hints),
        cmocka_unit_test(a_gif_follows_the_ball_from_the_start_and_leaves_the_scene_alone),
        cmocka_unit_test(a_gif_can_start_from_now_in_slow_motion),
        cmocka_unit_test(a_gif_of_any_scene_is_made_on_the_thread_and_can_be_cancelled_or_quit),
        cmocka_unit_test(the_impact_list_is_written_in_either_dialect),
        cmocka_unit_test(a_hidden_e_stays_out_of_the_impact_list),
        cmocka_unit_test(the_plots_data_follow_the_closed_form_and_are_written_over_several_frames),
        cmocka_unit_test(the_histogram_is_offered_while_it_is_shown),
        cmocka_unit_test(a_picture_has_no_dots_for_snapping),
        cmocka_unit_test(a_picture_has_the_inspectors_lines_if_export_was_opened_from_it),
        cmocka_unit_test(a_link_that_takes_a_while_says_so_and_its_refusal_is_not_blamed_on_the_next_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

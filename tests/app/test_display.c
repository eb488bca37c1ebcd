/* The size of text, the system's theme, and reduced motion. */
#include "fake_host.h"
#include "looks.h"

static double scale_of(const test_rig *rig)
{
    return rig->app->core.list.scale;
}

static void choose(test_rig *rig, const char *id)
{
    panel_show(&rig->app->core, PAGE_DISPLAY, "header.menu");
    rig_run(rig, 0.05);
    rig_tap(rig, id);
    rig_run(rig, 0.05);
}

TEST(text_doubles_as_far_as_there_is_room_and_is_remembered)
{
    fake_store store = {0};
    fake_host *host = fake_open(NULL, &store);
    rig_tap(host->rig, "header.display");
    rig_tap(host->rig, "display.text-200");
    fake_settle(host);
    fake_close(host);
    host = fake_open(NULL, &store);
    test_rig *rig = host->rig;
    rig_run(rig, 0.05);
    assert_near(scale_of(rig), 2, 1e-12);
    rig_resize(rig, 1920, 1080, 1);
    assert_near(scale_of(rig), 3, 1e-12);
    panel_show(&rig->app->core, PAGE_DISPLAY, "header.menu");
    rig_resize(rig, 1024, 768, 1);
    assert_int_equal(rig_reads(rig, "room for only 160%"), 1);
    choose(rig, "display.text-100");
    assert_near(scale_of(rig), 1, 1e-12);
    assert_int_equal(rig_reads(rig, "room for only"), 0);
    fake_close(host);
    fake_store_free(&store);
}

TEST(the_browser_s_zoom_enlarges_text_in_a_large_window_too)
{
    test_rig *rig = rig_open(NULL);
    for (int quarters = 4; quarters <= 8; quarters++) {
        app_follow_system(rig->app, (system_wishes){.zoom = quarters / 4.0});
        rig_resize(rig, 2560, 1440, quarters / 4.0);
        assert_near(scale_of(rig), 2 * quarters / 4.0, 1e-12);
    }
    rig_close(rig);
}

TEST(every_page_and_screen_is_in_order_at_200_per_cent_and_at_a_width_of_320)
{
    static const screen_size sizes[] = {{1280, 720, 1}, {1366, 657, 1}, {1024, 768, 1}, {768, 1024, 1},
                                        {390, 844, 1},  {844, 390, 1},  {320, 568, 1}};
    test_rig *rig = rig_open(NULL);
    app_core *core = &rig->app->core;
    rig_run(rig, 1);
    rig_type(rig, "p");
    rig_run(rig, 0.1);
    core->view.chosen = 0;
    rig_tap(rig, "slider.mass-ratio.field");
    core->display.text_size = 4;
    size_t faults = 0;
    for (int view = 0; view < PAGES + SCREENS; view++) {
        if (view >= PAGES) {
            screen_turn_to(core, (screen_kind)(view - PAGES));
        }
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
            core->page = view < PAGES ? (panel_page)view : PAGE_NONE;
            rig_resize(rig, sizes[i].width, sizes[i].height, 1);
            rig->size.density = fmin(1, scale_of(rig)); /* The narrowest is scaled down to fit. */
            faults += looks_faults(rig, FORMATTED("200%%, view %d", view));
        }
    }
    assert_int_equal(faults, 0);
    rig_close(rig);
}

TEST(every_lesson_is_in_order_at_200_per_cent)
{
    test_rig *rig = rig_open(NULL);
    size_t faults = 0;
    rig->app->core.display.text_size = 4;
    for (size_t i = 1; carom_scene_built_in(i) != NULL; i++) {
        carom_error error;
        carom_scene *scene = carom_scene_open_built_in(carom_scene_built_in(i), &error);
        assert_done(scene != NULL && app_open_scene(rig->app, scene, &error), error);
        carom_scene_destroy(scene);
        rig_resize(rig, 1280, 720, 1);
        faults += looks_faults(rig, carom_scene_built_in(i));
    }
    assert_int_equal(faults, 0);
    rig_close(rig);
}

TEST(the_theme_follows_the_system_until_one_is_chosen)
{
    fake_store store = {0};
    for (int start = 0; start < 3; start++) {
        fake_host *host = fake_open(NULL, &store);
        const ui_context *ui = &host->rig->app->core.ui;
        app_follow_system(host->rig->app, (system_wishes){.light = true});
        assert_ptr_equal(ui->theme, start < 2 ? &theme_light : &theme_dark);
        rig_tap(host->rig, start == 1 ? "header.theme" : "header.build");
        if (start == 2) {
            choose(host->rig, "display.system-theme");
            assert_ptr_equal(ui->theme, &theme_light);
            app_follow_system(host->rig->app, (system_wishes){.light = false});
            assert_ptr_equal(ui->theme, &theme_dark);
        }
        fake_settle(host);
        fake_close(host);
    }
    fake_store_free(&store);
}

static size_t shapes_after_a_hard_impact(bool calm)
{
    test_rig *rig = rig_open(SCENE(
        "gravity" : 0, "balls"
        :
        [ {"position" : [ 1, 1 ], "velocity" : [ 4, 0 ]}, {"position" : [ 2, 1 ], "velocity" : [ -4, 0 ]} ]));
    app_follow_system(rig->app, (system_wishes){.calm = calm});
    playback_pause(&rig->app->core.playback, false);
    rig_run(rig, 0.15);
    const size_t count = rig->app->core.list.count;
    rig_close(rig);
    return count;
}

TEST(with_reduced_motion_nothing_starts_by_itself_or_flashes_or_glides)
{
    test_rig *rig = rig_open(NULL);
    app_core *core = &rig->app->core;
    app_follow_system(rig->app, (system_wishes){.calm = true});
    rig_run(rig, 0.2);
    assert_near(rig_time(rig), 0, 0);
    rig_tap(rig, "time.play");
    app_follow_system(rig->app, (system_wishes){.calm = true, .light = true});
    rig_run(rig, 0.2);
    assert_true(rig_time(rig) > 0.1);
    rig_tap(rig, "header.lessons");
    rig_tap(rig, "gallery.free-play");
    rig_run(rig, 0.2);
    assert_true(core->playback.paused);

    rig_type(rig, "?");
    rig_run(rig, 0.05);
    core->page_scroll.speed = 500;
    rig_run(rig, 0.2);
    assert_near(core->page_scroll.offset, 0, 0);
    choose(rig, "display.calm");
    assert_false(core->ui.calm);
    rig_close(rig);
    assert_int_equal(shapes_after_a_hard_impact(false) - shapes_after_a_hard_impact(true), 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_doubles_as_far_as_there_is_room_and_is_remembered),
        cmocka_unit_test(the_browser_s_zoom_enlarges_text_in_a_large_window_too),
        cmocka_unit_test(every_page_and_screen_is_in_order_at_200_per_cent_and_at_a_width_of_320),
        cmocka_unit_test(every_lesson_is_in_order_at_200_per_cent),
        cmocka_unit_test(the_theme_follows_the_system_until_one_is_chosen),
        cmocka_unit_test(with_reduced_motion_nothing_starts_by_itself_or_flashes_or_glides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

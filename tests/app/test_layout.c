#include "looks.h"
#include "shell.h"

#include "app.h"

#include <stdio.h>

static const screen_size sizes[] = {{800, 600, 1},      {1024, 768, 1},  {1280, 720, 1},  {1366, 657, 1},
                                    {1920, 1080, 1.25}, {3840, 2160, 1}, {3440, 1000, 1}, {600, 800, 1},
                                    {768, 1024, 1},     {2160, 3840, 2}, {900, 900, 1},   {800, 801, 1},
                                    {390, 844, 1},      {844, 390, 1},   {1080, 1920, 3}, {2001, 1125, 3}};

static const char long_news[] =
    "Copied a link. It leads to this file, so a class needs the page on a shared drive or a web site.";

static void open_lesson(test_rig *rig, const char *name)
{
    carom_error error;
    carom_scene *scene = carom_scene_open_built_in(name, &error);
    assert_done(scene != NULL && app_open_scene(rig->app, scene, &error), error);
    carom_scene_destroy(scene);
}

static size_t frame_faults(const test_rig *rig, const char *where)
{
    const window_layout *layout = &rig->app->core.layout;
    const draw_rect parts[] = {layout->header,   layout->tools.rect, layout->sliders.rect, layout->card,
                               layout->viewport, layout->status,     layout->meters,       layout->transport,
                               layout->timeline, layout->panel};
    for (size_t i = 0; rig->app->core.screen == SCREEN_SANDBOX && i < sizeof parts / sizeof *parts; i++) {
        assert_true(parts[i].width == 0 || (parts[i].height > 0 && looks_encloses(layout->window, parts[i])));
        for (size_t j = 0; j < i; j++) {
            assert_false(looks_overlap(parts[i], parts[j]));
        }
    }
    assert_near(layout->box.width / layout->box.height, rig_settings(rig)->width / rig_settings(rig)->height,
                1e-9);
    return looks_faults(rig, where);
}

/* The window as it is now, at every size and in both themes: once in English, and once in another language.
 */
static size_t faults_at_every_size(test_rig *rig, const char *where)
{
    const panel_page page = rig->app->core.page;
    size_t faults = 0;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        for (int theme = 0; theme < 2; theme++) {
            rig->app->core.page = page;
            (theme == 0 ? looks_next_language : looks_in_english)(rig);
            rig->app->core.ui.theme = (i + (size_t)theme) % 2 == 0 ? &theme_light : &theme_dark;
            rig_resize(rig, sizes[i].width, sizes[i].height, sizes[i].density);
            faults += frame_faults(rig, where);
        }
    }
    rig->app->core.page = page;
    rig_resize(rig, 1280, 720, 1);
    return faults;
}

static size_t faults_on_every_page(test_rig *rig, const char *scene)
{
    size_t faults = 0;
    for (panel_page page = PAGE_NONE; page < PAGES; page++) {
        char where[64];
        snprintf(where, sizeof where, "%s, page %d", scene, (int)page);
        rig->app->core.page = page;
        faults += faults_at_every_size(rig, where);
    }
    return faults;
}

TEST(every_page_is_in_order_at_every_size_in_both_themes)
{
    test_rig *rig = rig_open(NULL);
    rig_run(rig, 1);
    rig_type(rig, "p");
    rig_run(rig, 0.1);
    rig_tap(rig, "header.build");
    rig->app->core.view.chosen = 0;
    rig_tap(rig, "slider.mass-ratio.field");
    assert_int_equal(faults_on_every_page(rig, "free play"), 0);
    rig_close(rig);
}

TEST(every_screen_is_in_order_at_every_size_in_both_themes)
{
    test_rig *rig = rig_open(NULL);
    size_t faults = 0;
    for (screen_kind screen = SCREEN_SANDBOX; screen < SCREENS; screen++) {
        screen_turn_to(&rig->app->core, screen);
        faults += faults_at_every_size(rig, screen_tabs[screen].label);
        panel_turn_to(&rig->app->core, PAGE_HELP);
        faults += faults_at_every_size(rig, screen_tabs[screen].label);
    }
    assert_int_equal(faults, 0);
    rig_close(rig);
}

TEST(the_calculator_and_the_lab_are_in_order_with_results_and_with_the_pad_open)
{
    test_rig *rig = rig_open(NULL);
    rig_tap(rig, "header.calculator");
    rig_tap(rig, "calculator.plane");
    size_t faults = faults_at_every_size(rig, "a glancing impact");
    rig_tap(rig, "calculator.m1");
    faults += faults_at_every_size(rig, "the calculator's pad");
    rig_tap(rig, "header.lab");
    rig_tap(rig, "lab.example");
    rig_run(rig, 1);
    faults += faults_at_every_size(rig, "the lab's example");
    rig_tap(rig, "lab.trials");
    faults += faults_at_every_size(rig, "the lab's trials");
    assert_int_equal(faults, 0);
    rig_close(rig);
}

TEST(a_problem_is_in_order_with_its_pad_its_hint_and_its_working)
{
    test_rig *rig =
        rig_open(SCENE("lesson"
                       : {
                           "question" : "A cart of {balls.0.mass} hits another. How fast does that go?",
                           "answer" : "At {answer}.",
                           "vary" : [ {"key" : "balls.0.mass", "from" : 1, "to" : 9} ],
                           "ask" : {"measure" : "balls.1.speed", "until" : "collision"}
                       },
                         "track"
                       : true, "balls"
                       : [ {"position" : [ 1, 1 ], "velocity" : [ 2, 0 ]}, {"position" : [ 2, 1 ]} ]));
    rig_run(rig, 0.1);
    rig_tap(rig, "lesson.typed");
    size_t faults = faults_at_every_size(rig, "an answer's pad");
    rig_run(rig, 0.1);
    rig_type(rig, "20 m/s");
    rig_tap(rig, "pad.set");
    rig_tap(rig, "lesson.check");
    faults += faults_at_every_size(rig, "a hint");
    present_toggle(rig->app);
    faults += faults_at_every_size(rig, "a hint in Present");
    present_toggle(rig->app);
    rig_run(rig, 0.1);
    rig_tap(rig, "lesson.reveal");
    assert_int_equal(rig->app->core.page, PAGE_WORKING);
    faults += faults_at_every_size(rig, "the working");
    assert_int_equal(faults, 0);
    rig_close(rig);
}

TEST(lessons_are_in_order_at_every_size_with_a_page_open_or_in_present)
{
    const char *const lessons[] = {"partly-elastic", "galton-board", "hidden-e", "junction"};
    test_rig *rig = rig_open(NULL);
    size_t faults = 0;
    for (size_t i = 0; i < sizeof lessons / sizeof *lessons; i++) {
        open_lesson(rig, lessons[i]);
        faults += faults_at_every_size(rig, lessons[i]);
        panel_turn_to(&rig->app->core, PAGE_TOTALS);
        faults += faults_at_every_size(rig, lessons[i]);
        present_toggle(rig->app);
        faults += faults_at_every_size(rig, "Present");
        panel_turn_to(&rig->app->core, PAGE_INSPECTOR);
        faults += faults_at_every_size(rig, "Present with the inspector");
        present_toggle(rig->app);
    }
    assert_int_equal(faults, 0);
    rig_close(rig);
}

TEST(the_box_keeps_most_of_the_width_of_a_phone_or_an_upright_window)
{
    test_rig *rig = rig_open(NULL);
    rig_resize(rig, 390, 844, 1);
    assert_between(rig->app->core.layout.box.width, 0.9 * 390, 390);
    rig_resize(rig, 844, 390, 1);
    assert_between(rig->app->core.layout.box.width, 0.5 * 844, 844);
    rig_resize(rig, 600, 800, 1);
    assert_between(rig->app->core.layout.box.width, 0.75 * 600, 600);
    rig_close(rig);
}

TEST(what_a_phone_has_no_room_for_is_a_tap_or_two_away)
{
    test_rig *rig = rig_open(NULL);
    rig_resize(rig, 390, 700, 1);
    assert_null(ui_find(&rig->app->core.ui, "header.theme"));
    rig_tap(rig, "header.menu");
    rig_tap(rig, "header.theme");
    assert_ptr_equal(rig->app->core.ui.theme, &theme_light);
    rig_tap(rig, "header.measure");
    rig_tap(rig, "measure.totals");
    assert_int_equal(rig_reads(rig, "kinetic"), 1);
    const char *const sliders[] = {"slider.restitution", "slider.mass-ratio", "slider.gravity",
                                   "slider.balls", "slider.restitution"};
    for (size_t i = 0; i < sizeof sliders / sizeof *sliders; i++) {
        assert_non_null(ui_find(&rig->app->core.ui, sliders[i]));
        rig_tap(rig, "slider.next");
    }
    rig_close(rig);
}

TEST(present_enlarges_the_window_and_puts_editing_away_until_escape)
{
    test_rig *rig = rig_open(NULL);
    const double box = rig->app->core.layout.box.width;
    rig_tap(rig, "header.build");
    rig_tap(rig, "header.present");
    assert_between(rig->app->core.list.scale, 1.1, 1.5);
    assert_between(rig->app->core.layout.box.width * rig->app->core.list.scale, box, 1280);
    assert_null(ui_find(&rig->app->core.ui, "header.undo"));
    assert_near(rig->app->core.layout.tools.rect.width, 0, 0);
    rig_tap(rig, "header.measure");
    rig_set_e(rig, 0);
    assert_near(rig_settings(rig)->restitution.points[0].e, 0, 0);
    rig_key(rig, SDLK_ESCAPE, 0);
    assert_true(rig->app->core.presenting);
    rig_key(rig, SDLK_ESCAPE, 0);
    rig_run(rig, 0.1);
    assert_near(rig->app->core.list.scale, 1, 0);
    rig_close(rig);
}

TEST(a_scene_without_a_title_is_still_called_something)
{
    test_rig *rig = rig_open(two_still_balls);
    assert_int_equal(rig_reads(rig, "Untitled scene"), 1);
    rig_close(rig);
}

TEST(the_sliders_do_not_give_away_a_hidden_e)
{
    test_rig *rig = rig_open(NULL);
    open_lesson(rig, "hidden-e");
    rig_run(rig, 0.1);
    assert_null(ui_find(&rig->app->core.ui, "slider.restitution"));
    rig_tap(rig, "tool.physics");
    assert_null(ui_find(&rig->app->core.ui, "slider.wall-restitution"));
    assert_int_equal(rig_reads(rig, "Hidden until"), 2);
    rig_close(rig);
}

TEST(every_lesson_shows_all_its_choices_on_a_phone_either_way_up)
{
    static const int small[][2] = {{390, 750}, {390, 664}, {360, 640}, {750, 390}, {1024, 600}};
    size_t faults = 0;
    test_rig *rig = rig_open(NULL);
    const window_layout *layout = &rig->app->core.layout;
    for (size_t lesson = 1; carom_scene_built_in(lesson) != NULL; lesson++) {
        open_lesson(rig, carom_scene_built_in(lesson));
        for (size_t i = 0; i < 4 * sizeof small / sizeof *small; i++) {
            present_toggle(rig->app);
            (i % 4 < 2 ? looks_next_language : looks_in_english)(rig);
            rig_resize(rig, small[i / 4][0], small[i / 4][1], 1);
            assert_true(layout->card.width > 0 && layout->viewport.height >= 110);
            for (size_t choice = 1; choice <= carom_scene_lesson(rig->app->core.sandbox.scene).choice_count;
                 choice++) {
                const ui_target *target = ui_find(&rig->app->core.ui, FORMATTED("lesson.choice.%zu", choice));
                if (target->seen.height < UI_TOUCH - 1e-6) {
                    faults++;
                    print_error("%s, %s, at %dx%d hides choice %zu\n", carom_scene_built_in(lesson),
                                language_now()->code, rig->size.width, rig->size.height, choice);
                }
            }
        }
    }
    assert_int_equal(faults, 0);
    rig_close(rig);
}

static double share_of(const test_rig *rig, draw_rect part)
{
    const draw_rect window = rig->app->core.layout.window;
    return part.width * part.height / (window.width * window.height);
}

TEST(the_first_screen_has_at_most_24_controls_and_the_box_takes_55_per_cent)
{
    test_rig *rig = rig_open(NULL);
    rig_run(rig, 1);
    assert_between(share_of(rig, rig->app->core.layout.box), 0.55, 1);
    assert_in_range(rig->app->core.ui.target_count, 1, 24); /* even with the box as one */
    const char *const wanted[] = {"slider.restitution", "slider.mass-ratio", "slider.gravity",
                                  "slider.balls",       "time.play",         "time.next",
                                  "meter.energy",       "meter.momentum"};
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++) {
        rig_widget(rig, wanted[i]);
    }
    rig_close(rig);
}

/* In points, or no rectangle at all. */
static draw_rect place_of(const test_rig *rig, const char *id)
{
    ui_widget widget;
    draw_rect rect;
    for (size_t i = 0; outline_read(&rig->app->core.ui.outline, i, &widget, &rect); i++) {
        if (strcmp(widget.id, id) == 0) {
            return rect;
        }
    }
    return (draw_rect){0};
}

TEST(in_present_every_question_stays_in_view_and_the_stage_keeps_40_per_cent)
{
    static const int windows[][2] = {{1280, 720},  {1366, 650}, {1024, 768}, {800, 600},
                                     {3840, 2160}, {844, 390},  {390, 844},  {360, 640}};
    test_rig *rig = rig_open(NULL);
    app_core *core = &rig->app->core;
    size_t faults = 0;
    present_toggle(rig->app);
    for (size_t lesson = 1; carom_scene_built_in(lesson) != NULL; lesson++) {
        open_lesson(rig, carom_scene_built_in(lesson));
        for (size_t i = 0; i < 4 * sizeof windows / sizeof *windows; i++) {
            core->lesson_face = i % 2 == 0 ? FACE_QUESTION : FACE_ANSWER;
            core->page = i % 4 < 2 ? PAGE_NONE : PAGE_INSPECTOR;
            rig_resize(rig, windows[i / 4][0], windows[i / 4][1], 1);
            const draw_rect question = place_of(rig, "lesson.question");
            if (share_of(rig, core->layout.viewport) < 0.4 || !looks_encloses(core->layout.card, question)) {
                faults++;
                print_error("%s at %dx%d, state %zu: the stage has %.3f\n", carom_scene_built_in(lesson),
                            rig->size.width, rig->size.height, i % 4, share_of(rig, core->layout.viewport));
            }
        }
    }
    assert_int_equal(faults, 0);
    rig_close(rig);
}

TEST(whatever_opens_the_sliders_stay_in_view_and_the_buttons_for_time_keep_still)
{
    test_rig *rig = rig_open(NULL);
    app_core *core = &rig->app->core;
    for (size_t i = 0; i < 2 * sizeof sizes / sizeof *sizes; i++) {
        open_lesson(rig, i % 2 == 0 ? "free-play" : "heavy-on-light");
        core->building = false;
        rig_resize(rig, sizes[i / 2].width, sizes[i / 2].height, sizes[i / 2].density);
        const draw_rect next = place_of(rig, "time.next");
        const draw_rect measure = place_of(rig, "header.measure");
        for (panel_page page = PAGE_HELP; page < PAGES; page++) {
            core->page = page;
            core->building = page_builds(page);
            core->view.chosen = 0;
            app_frame(rig->app, 0);
            assert_true(next.width > 0 && looks_encloses(next, place_of(rig, "time.next")));
            assert_true(measure.width > 0 && looks_encloses(measure, place_of(rig, "header.measure")));
            assert_true(core->layout.sliders.rect.width > 0 && core->layout.panel.height >= 3 * UI_TOUCH);
            assert_true(i % 2 == 0 || looks_encloses(core->layout.card, place_of(rig, "lesson.question")));
            assert_true(i % 2 == 1 || sizes[i / 2].width < 1000 || sizes[i / 2].density > 2 ||
                        core->layout.sliders.columns * core->layout.sliders.rows == 4);
        }
    }
    rig_close(rig);
}

TEST(the_totals_and_meters_are_clear_of_each_other_in_a_window_that_is_scaled_down)
{
    test_rig *rig = rig_open(NULL);
    rig_enter(rig, "slider.gravity.field", "9.81");
    rig_run(rig, 1);
    for (int i = 0; i < 12; i++) {
        rig->app->core.page = i % 2 == 0 ? PAGE_TOTALS : PAGE_NONE;
        rig_resize(rig, 560 + 10 * i, 400, 1);
        rig->size.density =
            rig->app->core.list.scale; /* All is smaller there, so sizes are judged in points. */
        assert_int_equal(frame_faults(rig, "scaled down"), 0);
    }
    rig_close(rig);
}

TEST(a_notice_hides_neither_the_results_nor_a_screens_controls)
{
    test_rig *rig = rig_open(NULL);
    const window_layout *layout = &rig->app->core.layout;
    for (size_t i = 0; i < 2 * sizeof sizes / sizeof *sizes; i++) {
        const char *news = i % 2 == 0 ? "Copied." : long_news;
        screen_turn_to(&rig->app->core, SCREEN_SANDBOX);
        app_tell(&rig->app->core, news);
        rig_resize(rig, sizes[i / 2].width, sizes[i / 2].height, sizes[i / 2].density);
        assert_int_equal(rig_reads(rig, "Copied"), 1);
        assert_int_equal(rig_reads(rig, "Energy"), layout->meters.width > 0);
        const draw_rect parts[] = {layout->box,       layout->meters,   layout->sliders.rect,
                                   layout->transport, layout->timeline, layout->panel};
        /* On an upright phone, three lines reach a little way into the box. */
        for (size_t part = i % 2 == 1 && layout->window.width < 400; part < sizeof parts / sizeof *parts;
             part++) {
            assert_false(looks_overlap(layout->notice, parts[part]));
        }
        screen_turn_to(&rig->app->core, SCREEN_CALCULATOR);
        app_tell(&rig->app->core, "Copied.");
        app_frame(rig->app, 0);
        assert_int_equal(rig_reads(rig, "Copied"), 1);
        assert_true(looks_encloses(layout->header, layout->notice));
    }
    rig_close(rig);
}

TEST(a_tap_on_a_notice_over_the_header_only_closes_it)
{
    test_rig *rig = rig_open(NULL);
    rig_resize(rig, 390, 750, 1);
    app_tell(&rig->app->core, long_news);
    rig_tap(rig, "header.lessons");
    assert_int_equal(rig_reads(rig, "Copied"), 0);
    assert_int_equal(rig->app->core.screen, SCREEN_SANDBOX);
    rig_tap(rig, "header.lessons");
    assert_int_equal(rig->app->core.screen, SCREEN_GALLERY);
    rig_close(rig);
}

TEST(a_momentum_keeps_its_size_when_it_gains_a_minus_sign)
{
    test_rig *rig = rig_open(SCENE("balls" : [ {"position" : [ 1, 1 ], "velocity" : [ -2, 2 ]} ]));
    rig_resize(rig, 844, 390, 1);
    measure_show(&rig->app->core, PAGE_TOTALS);
    rig->app->core.page_scroll.offset = 200;
    rig_run(rig, 0.1);
    const draw_list *list = &rig->app->core.list;
    double size = 0;
    size_t found = 0;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        if (shape->kind == SHAPE_BOLD_TEXT &&
            strstr((const char *)list->data + shape->first, "2.000") != NULL) {
            size = found++ == 0 ? shape->radius : size;
            assert_near(shape->radius, size, 0);
        }
    }
    assert_int_equal(found, 2);
    rig_close(rig);
}

TEST(a_sliver_of_a_window_is_no_more_work_than_a_large_one)
{
    static const int slivers[][2] = {{279, 1}, {3000, 1}, {1, 1564}};
    test_rig *rig = rig_open(SCENE("swarm" : {"count" : 2000}, "show" : [ "energy_plot", "speeds_plot" ]));
    rig->app->core.page = PAGE_TABLE;
    for (size_t i = 0; i < sizeof slivers / sizeof *slivers; i++) {
        rig_resize(rig, slivers[i][0], slivers[i][1], 1);
        rig_run(rig, 1.0 / 60);
        assert_between(rig->app->core.layout.window.width * rig->app->core.layout.window.height, 1,
                       3840 * 2160);
        assert_true(rig->app->core.ui.target_count < UI_TARGETS);
    }
    rig_close(rig);
}

TEST(a_card_that_is_hard_to_fit_is_not_measured_anew_in_every_frame)
{
    test_rig *rig = rig_open(NULL);
    open_lesson(rig, "stacked-balls");
    rig_run(rig, 1.0 / 60);
    rig_tap(rig, "lesson.reveal");
    playback_pause(&rig->app->core.playback, true);
    rig->app->core.presenting = true;
    rig_resize(rig, 844, 390, 1);
    rig_run(rig, 0.1);
    const uint64_t before = typeface_lines_measured(rig->app->core.list.face);
    rig_run(rig, 1.0 / 60);
    assert_in_range(typeface_lines_measured(rig->app->core.list.face) - before, 0, 20);
    rig_close(rig);
}

TEST(while_building_on_a_phone_the_buttons_for_zoom_are_off_the_box)
{
    test_rig *rig = rig_open(NULL);
    rig_resize(rig, 390, 844, 1);
    rig_tap(rig, "header.build");
    rig_run(rig, 0.1);
    const draw_rect box = rig->app->core.layout.box;
    rig_tap(rig, "tool.physics");
    rig_run(rig, 0.1);
    assert_near(rig->app->core.layout.box.y, box.y, 0);
    assert_false(looks_overlap(box, zoom_controls(&rig->app->core)));
    rig_close(rig);
}

TEST(free_play_and_the_logo_lead_back_to_the_first_screen)
{
    for (int by_logo = 0; by_logo < 2; by_logo++) {
        test_rig *rig = rig_open(two_still_balls);
        const app_core *core = &rig->app->core;
        rig_tap(rig, "header.measure");
        rig_tap(rig, "header.build");
        rig_tap(rig, "tool.erase");
        if (!by_logo) {
            rig_tap(rig, "header.lessons");
        }
        rig_tap(rig, by_logo ? "header.home" : "gallery.free-play");
        rig_run(rig, 0.1);
        assert_string_equal(carom_scene_title(core->sandbox.scene), "Free play");
        assert_true(core->page == PAGE_NONE && core->layout.tools.rect.width == 0);
        assert_int_equal(tool_in_use(&rig->app->tools), TOOL_MOVE);
        assert_between(share_of(rig, core->layout.box), 0.55, 1);
        rig_key(rig, SDLK_z, KMOD_CTRL);
        assert_int_equal(carom_world_ball_count(app_world(core)), 2);
        rig_close(rig);
    }
}

TEST(the_energy_meter_names_its_datum_and_keeps_three_figures_on_a_phone)
{
    test_rig *rig = rig_open(NULL);
    open_lesson(rig, "ballistic-pendulum");
    rig_run(rig, 0.1);
    assert_int_equal(rig_reads(rig, "measured to centres"), 1);
    rig_resize(rig, 390, 844, 1);
    assert_string_equal(rig_widget(rig, "meter.energy.kinetic").value, "100.0 J");
    assert_int_equal(frame_faults(rig, "three forms of energy"), 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_energy_meter_names_its_datum_and_keeps_three_figures_on_a_phone),
        cmocka_unit_test(free_play_and_the_logo_lead_back_to_the_first_screen),
        cmocka_unit_test(while_building_on_a_phone_the_buttons_for_zoom_are_off_the_box),
        cmocka_unit_test(every_page_is_in_order_at_every_size_in_both_themes),
        cmocka_unit_test(every_screen_is_in_order_at_every_size_in_both_themes),
        cmocka_unit_test(the_calculator_and_the_lab_are_in_order_with_results_and_with_the_pad_open),
        cmocka_unit_test(a_problem_is_in_order_with_its_pad_its_hint_and_its_working),
        cmocka_unit_test(lessons_are_in_order_at_every_size_with_a_page_open_or_in_present),
        cmocka_unit_test(the_box_keeps_most_of_the_width_of_a_phone_or_an_upright_window),
        cmocka_unit_test(what_a_phone_has_no_room_for_is_a_tap_or_two_away),
        cmocka_unit_test(present_enlarges_the_window_and_puts_editing_away_until_escape),
        cmocka_unit_test(a_scene_without_a_title_is_still_called_something),
        cmocka_unit_test(the_sliders_do_not_give_away_a_hidden_e),
        cmocka_unit_test(every_lesson_shows_all_its_choices_on_a_phone_either_way_up),
        cmocka_unit_test(the_first_screen_has_at_most_24_controls_and_the_box_takes_55_per_cent),
        cmocka_unit_test(in_present_every_question_stays_in_view_and_the_stage_keeps_40_per_cent),
        cmocka_unit_test(whatever_opens_the_sliders_stay_in_view_and_the_buttons_for_time_keep_still),
        cmocka_unit_test(the_totals_and_meters_are_clear_of_each_other_in_a_window_that_is_scaled_down),
        cmocka_unit_test(a_notice_hides_neither_the_results_nor_a_screens_controls),
        cmocka_unit_test(a_tap_on_a_notice_over_the_header_only_closes_it),
        cmocka_unit_test(a_momentum_keeps_its_size_when_it_gains_a_minus_sign),
        cmocka_unit_test(a_sliver_of_a_window_is_no_more_work_than_a_large_one),
        cmocka_unit_test(a_card_that_is_hard_to_fit_is_not_measured_anew_in_every_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

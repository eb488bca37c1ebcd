#include "looks.h"

#include "app.h"

enum {
    ROWS = 100000
};

static const draw_rect list_rect = {0, 0, 300, 440}; /* ten rows */

typedef struct {
    draw_list list;
    ui_context ui;
    ui_scroll scroll;
    ui_list rows;
    size_t chosen;
    double time;
} list_bench;

static void run_list(list_bench *bench, const input_event *event)
{
    bench->ui.list = &bench->list;
    bench->ui.theme = &theme_dark;
    draw_begin(&bench->list, 400, 500, 1);
    ui_begin(&bench->ui, event);
    bench->rows = ui_list_begin(&bench->ui, "list", "List", list_rect, &bench->scroll, ROWS, UI_TOUCH);
    const size_t chosen = ui_list_end(&bench->ui, &bench->rows);
    bench->chosen = event != NULL ? chosen : bench->chosen;
    ui_end(&bench->ui);
}

static void send(list_bench *bench, input_event event)
{
    event.time = bench->time += 0.02;
    run_list(bench, &event);
    bench->ui.seconds = 0.02;
    run_list(bench, NULL);
}

static void touch(list_bench *bench, input_kind kind, double x, double y)
{
    send(bench, (input_event){kind, .pointer = {.is_finger = true}, .at = {x, y}});
}

static void press(list_bench *bench, input_key key)
{
    send(bench, (input_event){INPUT_KEY, .key = key});
}

TEST(a_drag_scrolls_a_list_and_only_a_tap_chooses_a_row)
{
    list_bench bench = {0};
    touch(&bench, INPUT_PRESS, 100, 400);
    touch(&bench, INPUT_MOVE, 100, 180);
    bench.time += 1;
    touch(&bench, INPUT_RELEASE, 100, 180);
    assert_true(bench.chosen == UI_NO_ROW);
    assert_int_equal(bench.rows.first, 5);
    assert_int_equal(bench.rows.end, 15);
    touch(&bench, INPUT_PRESS, 100, 50);
    touch(&bench, INPUT_MOVE, 102, 53);
    touch(&bench, INPUT_RELEASE, 102, 53);
    assert_int_equal(bench.chosen, 6);
    draw_list_free(&bench.list);
    outline_free(&bench.ui.outline);
}

TEST(a_flick_glides_on_and_comes_to_rest)
{
    list_bench bench = {0};
    touch(&bench, INPUT_PRESS, 100, 400);
    for (int i = 1; i <= 10; i++) {
        touch(&bench, INPUT_MOVE, 100, 400 - 20 * i); /* 1,000 points a second */
    }
    touch(&bench, INPUT_RELEASE, 100, 200);
    assert_true(bench.ui.unsettled);
    for (int i = 0; i < 100; i++) {
        run_list(&bench, NULL);
    }
    assert_false(bench.ui.unsettled);
    assert_between(bench.scroll.offset, 400, 600);
    draw_list_free(&bench.list);
    outline_free(&bench.ui.outline);
}

TEST(the_bar_the_wheel_and_the_keys_reach_any_of_a_hundred_thousand_rows)
{
    list_bench bench = {0};
    touch(&bench, INPUT_PRESS, 290, 10);
    touch(&bench, INPUT_MOVE, 290, 220);
    touch(&bench, INPUT_RELEASE, 290, 220);
    assert_near(bench.scroll.offset, (ROWS * UI_TOUCH - list_rect.height) / 2, 1e-6);
    press(&bench, KEY_END);
    press(&bench, KEY_UP);
    press(&bench, KEY_ENTER);
    assert_int_equal(bench.chosen, ROWS - 2);
    assert_int_equal(bench.rows.end, ROWS);
    press(&bench, KEY_HOME);
    press(&bench, KEY_PAGE_DOWN);
    press(&bench, KEY_ENTER);
    assert_int_equal(bench.chosen, 9);
    send(&bench, (input_event){INPUT_MOVE, .at = {50, 50}});
    send(&bench, (input_event){INPUT_WHEEL, .lines = -100});
    assert_int_equal(bench.rows.first, 0);
    draw_list_free(&bench.list);
    outline_free(&bench.ui.outline);
}

TEST(on_a_phone_a_swipe_over_a_slider_scrolls_and_a_drag_along_it_slides)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_resize(rig, 390, 844, 1);
    rig_tap(rig, "tool.physics");
    rig_run(rig, 1);
    carom_vec2 at = rig_slider(rig, "slider.friction", 0.3);
    rig_press(rig, 0, at);
    rig_glide(rig, 0, at, vec2(at.x + 3, at.y - 30), 0.2);
    rig_run(rig, 0.2);
    rig_release(rig, 0, vec2(at.x + 3, at.y - 30));
    assert_near(rig_settings(rig)->friction, 0, 0);
    assert_near(rig_slider(rig, "slider.friction", 0.3).y, at.y - 30, 0.01);
    at.y -= 30;
    const carom_vec2 to = vec2(rig_slider(rig, "slider.friction", 0.6).x, at.y + 25);
    rig_press(rig, 0, at);
    rig_glide(rig, 0, at, to, 0.2);
    rig_release(rig, 0, to);
    assert_near(rig_settings(rig)->friction, 0.6, 0);
    rig_tap(rig, "slider.friction");
    assert_near(rig_settings(rig)->friction, 0.5, 0);
    rig_close(rig);
}

TEST(tab_and_the_wheel_bring_hidden_controls_into_view_and_until_then_they_take_no_taps)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_resize(rig, 844, 390, 1);
    const ui_context *ui = &rig->app->core.ui;
    rig_tap(rig, "tool.physics");
    assert_near(ui_find(ui, "switch.stick")->seen.height, 0, 0);
    for (int tabs = 0; tabs < UI_TARGETS && !ui_has_focus(ui, "switch.same-size"); tabs++) {
        rig_key(rig, SDLK_TAB, 0);
    }
    rig_run(rig, 0.1);
    assert_true(looks_encloses(rig->app->core.layout.panel, ui_find(ui, "switch.same-size")->rect));
    rig_tap(rig, "slider.friction");
    assert_near(rig_settings(rig)->friction, 0, 0);
    rig_move(rig, MOUSE, rect_centre(rig->app->core.layout.panel));
    rig_send(rig, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 20, .preciseY = 20}});
    assert_near(rig->app->core.page_scroll.offset, 0, 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_scrolls_a_list_and_only_a_tap_chooses_a_row),
        cmocka_unit_test(a_flick_glides_on_and_comes_to_rest),
        cmocka_unit_test(the_bar_the_wheel_and_the_keys_reach_any_of_a_hundred_thousand_rows),
        cmocka_unit_test(on_a_phone_a_swipe_over_a_slider_scrolls_and_a_drag_along_it_slides),
        cmocka_unit_test(tab_and_the_wheel_bring_hidden_controls_into_view_and_until_then_they_take_no_taps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

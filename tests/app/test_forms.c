/* A field behaves as in any form, on every screen. */
#include "fake_host.h"

static const char carts[] =
    SCENE("balls"
          : [ {"position" : [ 1, 1 ], "velocity" : [ 1234.5678, 0 ]}, {"position" : [ 3, 1 ]} ]);

static fake_host *open_table(void)
{
    fake_host *host = fake_open(carts, NULL);
    rig_type(host->rig, "v");
    return host;
}

/* A tab stands for the Tab key, and a line break for Enter. */
static void type_keys(test_rig *rig, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        if (*keys == '\t' || *keys == '\n') {
            rig_key(rig, *keys == '\t' ? SDLK_TAB : SDLK_RETURN, 0);
        } else {
            rig_type(rig, (char[]){*keys, '\0'});
        }
    }
    app_frame(rig->app, 0);
}

static void start(test_rig *rig, const char *field, const char *keys)
{
    rig_tap(rig, field);
    type_keys(rig, keys);
}

static void give_clipboard(void *host, text_buffer *text)
{
    text_add(text, ((fake_host *)host)->clipboard.text);
}

static void paste(fake_host *host, const char *text)
{
    host->rig->app->core.storage.host.paste_text = give_clipboard;
    host->clipboard.length = 0;
    text_add(&host->clipboard, text);
    rig_key(host->rig, SDLK_v, KMOD_CTRL);
    app_frame(host->rig->app, 0);
}

static bool pad_is_open(const test_rig *rig)
{
    return rig->app->core.page == PAGE_NUMBER;
}

static void assert_shows(const test_rig *rig, const char *field, const char *value)
{
    assert_string_equal(rig_widget(rig, field).value, value);
}

TEST(tab_and_enter_set_a_field_and_move_on)
{
    for (const char *key = "\t\n"; *key != '\0'; key++) {
        fake_host *host = open_table();
        test_rig *rig = host->rig;
        start(rig, "table.1.mass", FORMATTED("4%c3%c6%c", *key, *key, *key));
        assert_near(rig_ball(rig, 0).mass, 4, 0);
        assert_vec2(rig_ball(rig, 0).velocity, 3, 6, 0);
        assert_string_equal(rig->app->core.ui.focus, *key == '\t' ? "table.2.name" : "table.2.mass");
        start(rig, "table.1.velocity-x", "7");
        rig_key(rig, SDLK_TAB, KMOD_SHIFT);
        type_keys(rig, "5\n");
        assert_near(rig_ball(rig, 0).velocity.x, 7, 0);
        assert_near(rig_ball(rig, 0).mass, 5, 0);
        fake_close(host);
    }
}

TEST(tab_goes_through_the_lab_and_the_sliders)
{
    fake_host *host = fake_open(carts, NULL);
    test_rig *rig = host->rig;
    start(rig, "slider.gravity.field", "3\n5\n");
    assert_near(rig_settings(rig)->gravity, 3, 0);
    assert_int_equal(rig_ball_count(rig), 5);
    rig_tap(rig, "header.lab");
    rig_tap(rig, "lab.trials");
    start(rig, "lab.m1.1", "2\t3\t1\t4\t-1\t0\n5\n");
    assert_shows(rig, "lab.m2.1", "4");
    assert_shows(rig, "lab.u2.1", "−1");
    assert_shows(rig, "lab.m1.2", "5");
    rig_tap(rig, "lab.heights");
    start(rig, "lab.drop.1", "1\n0.64\n2\n0.5\n");
    assert_shows(rig, "lab.result.1", "e = 0.800");
    assert_shows(rig, "lab.result.2", "e = 0.500");
    fake_close(host);
}

TEST(enter_goes_on_through_a_table_that_is_longer_than_its_page)
{
    fake_host *host = fake_open(SCENE("swarm" : {"count" : 30}), NULL);
    rig_type(host->rig, "v");
    rig_tap(host->rig, "table.1.mass");
    for (int ball = 1; ball <= 30; ball++) {
        type_keys(host->rig, FORMATTED("%d\n0\n0\n", ball));
    }
    for (size_t i = 0; i < 30; i++) {
        assert_near(rig_ball(host->rig, i).mass, (double)i + 1, 0);
    }
    fake_close(host);
}

TEST(leaving_a_field_sets_it_and_the_tap_still_counts)
{
    fake_host *host = fake_open(carts, NULL);
    test_rig *rig = host->rig;
    start(rig, "slider.gravity.field", "3");
    assert_near(rig_settings(rig)->gravity, 0, 0);
    rig_tap(rig, "time.play");
    assert_near(rig_settings(rig)->gravity, 3, 0);
    assert_false(rig->app->core.playback.paused || pad_is_open(rig));

    start(rig, "slider.gravity.field", "4");
    rig_tap(rig, "header.lab");
    assert_near(rig_settings(rig)->gravity, 4, 0);
    rig_tap(rig, "lab.heights");
    start(rig, "lab.drop.1", "2");
    start(rig, "lab.rebound.1", "0.5");
    rig_tap(rig, "lab.trials");
    rig_tap(rig, "lab.heights");
    assert_shows(rig, "lab.result.1", "e = 0.500");

    rig_tap(rig, "header.sandbox");
    start(rig, "slider.gravity.field", "6");
    rig_key(rig, SDLK_s, KMOD_CTRL);
    assert_contains(fake_accept(host, "/a.carom"), "\"gravity\": 6");
    fake_close(host);
}

TEST(an_open_pad_does_not_overwrite_a_later_change)
{
    test_rig *rig = rig_open(carts);
    rig_tap(rig, "header.calculator");
    start(rig, "calculator.restitution", "0.3");
    const carom_vec2 end = rig_slider(rig, "calculator.slider", 1);
    rig_press(rig, 0, end);
    assert_true(pad_is_open(rig)); /* or the slider would move from under the finger */
    rig_release(rig, 0, end);
    assert_false(pad_is_open(rig));
    rig_key(rig, SDLK_ESCAPE, 0);
    assert_shows(rig, "calculator.restitution", "1");
    rig_close(rig);
}

TEST(escape_and_undo_leave_the_old_value)
{
    fake_host *host = open_table();
    test_rig *rig = host->rig;
    start(rig, "table.1.mass", "2\n9");
    rig_key(rig, SDLK_ESCAPE, 0);
    assert_string_equal(rig->app->core.ui.focus, "table.1.velocity-x");
    type_keys(rig, "8");
    rig_key(rig, SDLK_z, KMOD_CTRL);
    assert_false(pad_is_open(rig));
    type_keys(rig, "\n\n"); /* What the field shows is rounded. */
    assert_near(rig_ball(rig, 0).velocity.x, 1234.5678, 0);
    assert_near(rig_ball(rig, 0).mass, 2, 0);
    fake_close(host);
}

TEST(refused_text_changes_nothing_and_is_explained_before_it_is_dropped)
{
    const char *const texts[] = {"5x", "-5", "2 m", "1,250", "4 3"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        fake_host *host = open_table();
        test_rig *rig = host->rig;
        rig_tab_to(rig, "table.1.mass");
        type_keys(rig, texts[i]);
        rig_tap(rig, "time.play");
        assert_true(pad_is_open(rig) && rig->app->core.playback.paused);
        assert_int_equal(rig_widget(rig, "pad.fault").role, UI_ALERT);
        type_keys(rig, "\t\n");
        assert_true(pad_is_open(rig));
        rig_tap(rig, "time.play");
        assert_false(pad_is_open(rig) || rig->app->core.playback.paused);
        assert_near(rig_ball(rig, 0).mass, 1, 0);
        fake_close(host);
    }
}

TEST(the_sign_key_turns_the_value_round_or_starts_a_negative_one)
{
    fake_host *host = open_table();
    test_rig *rig = host->rig;
    const struct {
        const char *taps[4];
        double velocity;
    } cases[] = {
        {{"key.±"}, -1234.5678}, {{"key.±", "key.3"}, -3}, {{"key.±"}, 3}, {{"key.±", "key.±", "key.2"}, 2}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rig_tap(rig, "table.1.velocity-x");
        for (const char *const *tap = cases[i].taps; *tap != NULL; tap++) {
            rig_tap(rig, *tap);
        }
        rig_tap(rig, "pad.set");
        assert_near(rig_ball(rig, 0).velocity.x, cases[i].velocity, 0);
    }
    fake_close(host);
}

TEST(one_cell_can_be_pasted_and_two_are_refused)
{
    fake_host *host = open_table();
    test_rig *rig = host->rig;
    rig_tap(rig, "table.1.mass");
    const char *const pairs[] = {"1\t500", "1\r\n500\r\n"};
    for (size_t i = 0; i < 2; i++) {
        paste(host, pairs[i]);
        assert_contains(rig_widget(rig, "pad.fault").label, "Several cells");
        assert_true(app_paste_cells(rig->app, pairs[i])); /* as a browser pastes */
        assert_shows(rig, "pad.entry", "1");
    }
    paste(host, " 250 g\r\n");
    type_keys(rig, "\n");
    paste(host, "3\t4");
    assert_contains(rig_widget(rig, "notice").label, "Several cells");
    assert_true(app_paste_cells(rig->app, "−2,5\n"));
    type_keys(rig, "\n");
    assert_near(rig_ball(rig, 0).mass, 0.25, 0);
    assert_near(rig_ball(rig, 0).velocity.x, -2.5, 0);
    fake_close(host);
}

TEST(the_lab_takes_one_pasted_cell_into_its_field_and_several_as_a_table)
{
    fake_host *host = fake_open(carts, NULL);
    test_rig *rig = host->rig;
    rig_tap(rig, "header.lab");
    rig_tap(rig, "lab.heights");
    rig_tab_to(rig, "lab.drop.1");
    paste(host, "1.5\n");
    rig_tap(rig, "pad.set");
    assert_shows(rig, "lab.drop.1", "1.5");
    rig_key(rig, SDLK_DELETE, 0);
    assert_shows(rig, "lab.drop.1", "");
    paste(host, "1\t0.64\n2\t1.28\n");
    fake_settle(host);
    assert_int_equal(rig->app->lab.file_count, 1);
    fake_close(host);
}

TEST(space_ticks_a_box_that_the_keyboard_has_reached_and_otherwise_plays)
{
    fake_host *host = fake_open(carts, NULL);
    test_rig *rig = host->rig;
    rig_tap(rig, "measure.show");
    rig_tab_to(rig, "show.values");
    rig_key(rig, SDLK_SPACE, 0);
    assert_true(rig_widget(rig, "show.values").on && rig->app->core.playback.paused);
    rig_tap(rig, "show.momentum");
    rig_key(rig, SDLK_SPACE, 0);
    assert_true(rig_widget(rig, "show.momentum").on && !rig->app->core.playback.paused);
    fake_close(host);
}

TEST(a_text_field_takes_typing_and_tab_as_a_number_does)
{
    fake_host *host = open_table();
    test_rig *rig = host->rig;
    rig_tap(rig, "table.1.name");
    rig_tab_to(rig, "value.name");
    type_keys(rig, "car\tsteel\t");
    assert_string_equal(carom_scene_ball_name(rig->app->core.sandbox.scene, 0).text, "car");
    assert_shows(rig, "value.material", "steel");
    rig_tab_to(rig, "value.mass");
    rig_key(rig, SDLK_DELETE, 0);
    assert_int_equal(rig_ball_count(rig), 2);
    fake_close(host);
}

static bool keep_value(void *owner, size_t which, double value, carom_error *fault)
{
    (void)which;
    (void)fault;
    *(double *)owner = value;
    return true;
}

TEST(a_field_may_have_keys_for_its_units_and_for_emptying_it)
{
    static const char *const units[] = {"kg", "g", NULL};
    test_rig *rig = rig_open(carts);
    double mass = 0;
    const number_request request = {"Mass",
                                    .kind = QUANTITY_MASS,
                                    .present = "2",
                                    .may_be_empty = true,
                                    .empty_label = "Find this",
                                    .units = units,
                                    .accept = keep_value,
                                    .owner = &mass};
    const struct {
        const char *typed;
        const char *taps[4];
        double mass;
    } cases[] = {{"", {"pad.unit.g", "pad.set"}, 0.002},
                 {"2", {"pad.unit.g", "key.5", "pad.set"}, 0.025},
                 {"3 t", {"pad.unit.kg", "pad.set"}, 3},
                 {"7", {"pad.empty"}, NAN}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        typing_offer(&rig->app->core, "mass", true, request);
        type_keys(rig, cases[i].typed);
        for (const char *const *tap = cases[i].taps; *tap != NULL; tap++) {
            rig_tap(rig, *tap);
        }
        assert_true(isnan(cases[i].mass) ? isnan(mass) : mass == cases[i].mass);
        assert_false(pad_is_open(rig));
    }
    rig_close(rig);
}

TEST(the_next_digits_replace_a_refused_number_and_the_reason_stays)
{
    test_rig *rig = rig_open(carts);
    start(rig, "slider.gravity.field", "99999\t6");
    assert_shows(rig, NUMBER_PAD_ENTRY, "6");
    assert_int_equal(rig_widget(rig, "pad.fault").role, UI_ALERT);
    type_keys(rig, "\t");
    assert_near(rig_settings(rig)->gravity, 6, 0);
    rig_close(rig);
}

TEST(velocity_follows_mass_on_a_balls_page)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_key(rig, SDLK_RETURN, 0);
    rig_type(rig, "v");
    start(rig, "value.mass", "4\t3\t6\t");
    assert_near(rig_ball(rig, 0).mass, 4, 0);
    assert_vec2(rig_ball(rig, 0).velocity, 3, 6, 0);
    assert_int_equal(rig_reads(rig, "Ball A"), 1);
    rig_close(rig);
}

TEST(a_cart_is_called_one_and_its_page_has_only_what_a_cart_needs)
{
    test_rig *rig = rig_open(SCENE("track" : true, "balls" : [ {"position" : [ 1, 1 ]} ]));
    rig_key(rig, SDLK_RETURN, 0);
    rig_type(rig, "v");
    start(rig, "value.mass", "4\t3\t");
    assert_vec2(rig_ball(rig, 0).velocity, 3, 0, 0);
    assert_int_equal(rig_reads(rig, "Cart A"), 1);
    assert_int_equal(rig_reads(rig, "Radius") + rig_reads(rig, "Spin") + rig_reads(rig, "Inertia"), 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tab_and_enter_set_a_field_and_move_on),
        cmocka_unit_test(tab_goes_through_the_lab_and_the_sliders),
        cmocka_unit_test(enter_goes_on_through_a_table_that_is_longer_than_its_page),
        cmocka_unit_test(leaving_a_field_sets_it_and_the_tap_still_counts),
        cmocka_unit_test(an_open_pad_does_not_overwrite_a_later_change),
        cmocka_unit_test(escape_and_undo_leave_the_old_value),
        cmocka_unit_test(refused_text_changes_nothing_and_is_explained_before_it_is_dropped),
        cmocka_unit_test(the_sign_key_turns_the_value_round_or_starts_a_negative_one),
        cmocka_unit_test(one_cell_can_be_pasted_and_two_are_refused),
        cmocka_unit_test(the_lab_takes_one_pasted_cell_into_its_field_and_several_as_a_table),
        cmocka_unit_test(space_ticks_a_box_that_the_keyboard_has_reached_and_otherwise_plays),
        cmocka_unit_test(a_text_field_takes_typing_and_tab_as_a_number_does),
        cmocka_unit_test(a_field_may_have_keys_for_its_units_and_for_emptying_it),
        cmocka_unit_test(the_next_digits_replace_a_refused_number_and_the_reason_stays),
        cmocka_unit_test(velocity_follows_mass_on_a_balls_page),
        cmocka_unit_test(a_cart_is_called_one_and_its_page_has_only_what_a_cart_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

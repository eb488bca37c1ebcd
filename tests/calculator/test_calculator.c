/* The Calculator screen, through injected events. */
#include "fake_host.h"
#include "looks.h"
#include "random_problem.h"
#include "touching.h"

#include "calculator/sheet.h"
#include "sketch_layout.h"

#define GIVEN(rig, id) (sheet_of(&(rig)->app->calculator)->problem.given.of[id])

static void press(test_rig *rig, SDL_Keycode key)
{
    rig_key(rig, key, 0);
    app_frame(rig->app, 0);
}

static test_rig *on_a_phone(void)
{
    test_rig *rig = open_calculator();
    rig_resize(rig, 390, 844, 1);
    return rig;
}

static const char *reason(const test_rig *rig)
{
    return rig_widget(rig, "calculator.reason").label;
}

static bool is_found(const test_rig *rig, const char *field)
{
    return strstr(rig_widget(rig, CALCULATOR(field)).label, "(found)") != NULL;
}

TEST(every_example_has_one_answer)
{
    const char *const kinds[] = {"bounce", "stick", "explode", "wall", "drop", "push"};
    test_rig *rig = open_calculator();
    for (size_t i = 0; i / 2 < PROBLEM_KINDS; i++) {
        rig_tap(rig, CALCULATOR(kinds[i / 2]));
        if (i / 2 != PROBLEM_DROP) {
            rig_tap(rig, CALCULATOR(i % 2 == 0 ? "line" : "plane"));
        }
        assert_int_equal(sheet_answer(&rig->app->calculator)->count, 1);
    }
    rig_close(rig);
}

TEST(a_cleared_field_becomes_the_unknown)
{
    test_rig *rig = on_a_phone();
    assert_true(is_found(rig, "v2") && !is_found(rig, "restitution"));
    assert_string_equal(rig_widget(rig, "calculator.found.v₁").value, "v₁ = 13/15 ≈ 0.8667 m/s");
    touch_in(rig, "v2", "3");
    assert_contains(reason(rig), "make v₂ 3.267 m/s, not 3 m/s. That is a difference of 0.2667 m/s");
    touch_in(rig, "restitution", "?");
    assert_true(!is_found(rig, "v2") && is_found(rig, "restitution"));
    assert_near(shown_in(rig, "restitution"), 0.5, 0);
    touch_in(rig, "m2", "?");
    assert_contains(reason(rig), "One more value is needed. Any of these would settle it: m₂, e, v₁, E.");
    assert_string_equal(rig_widget(rig, "calculator.v1").value, "?");
    rig_close(rig);
}

TEST(what_is_settled_shows_though_the_rest_is_not)
{
    test_rig *rig = on_a_phone();
    touch_in(rig, "m1", "?");
    touch_in(rig, "m2", "?");
    touch_in(rig, "v1", "0");
    assert_near(shown_in(rig, "v2"), 2.4, 0);
    assert_true(isnan(shown_in(rig, "m1")));
    rig_close(rig);
}

TEST(clearing_all_can_be_undone_and_each_kind_keeps_its_numbers)
{
    test_rig *rig = on_a_phone();
    touch_in(rig, "m1", "7");
    touch(rig, "stick");
    touch(rig, "bounce");
    touch(rig, "clear");
    assert_contains(reason(rig), "5 more values are needed");
    touch(rig, "clear");
    assert_near(GIVEN(rig, VALUE_M1), 7, 0);
    rig_close(rig);
}

TEST(a_number_goes_to_the_problem_that_it_was_typed_for)
{
    test_rig *rig = open_calculator();
    rig_tap(rig, "calculator.m1");
    rig_tap(rig, "key.7");
    rig_tap(rig, "calculator.stick");
    assert_near(rig->app->calculator.sheets[PROBLEM_BOUNCE][0].problem.given.of[VALUE_M1], 7, 0);
    assert_near(rig->app->calculator.sheets[PROBLEM_STICK][0].problem.given.of[VALUE_M1], 3, 0);
    rig_close(rig);
}

TEST(an_answer_is_also_in_the_unit_that_was_typed)
{
    test_rig *rig = on_a_phone();
    touch(rig, "stick");
    touch_in(rig, "u1", "72 km/h");
    assert_string_equal(rig_widget(rig, "calculator.found.v").value, "v = 15 m/s = 54 km/h");
    rig_close(rig);
}

TEST(the_keyboard_alone_reaches_the_fields_the_arrows_and_the_sandbox)
{
    test_rig *rig = rig_open(two_still_balls);
    const char *const buttons[] = {"header.calculator", "calculator.plane", "calculator.components"};
    for (size_t i = 0; i < 3; i++) {
        rig_tab_to(rig, buttons[i]);
        press(rig, SDLK_RETURN);
    }
    rig_tab_to(rig, "calculator.turner");
    press(rig, SDLK_RIGHT);
    assert_near(GIVEN(rig, VALUE_ANGLE), 39, 0);
    rig_tab_to(rig, "calculator.arrow.1");
    press(rig, SDLK_UP);
    assert_between(GIVEN(rig, VALUE_U1 + PART_Y), 0.01, 0.5);
    rig_tab_to(rig, "calculator.play");
    press(rig, SDLK_RETURN);
    assert_int_equal(rig->app->core.screen, SCREEN_SANDBOX);
    assert_vec2(rig_ball(rig, 0).velocity, 3, GIVEN(rig, VALUE_U1 + PART_Y), 0);
    rig_close(rig);
}

TEST(two_fingers_drag_both_arrows_and_the_tips_stay_under_them)
{
    test_rig *rig = open_calculator();
    const carom_vec2 starts[] = {rig_target(rig, "calculator.arrow.1"),
                                 rig_target(rig, "calculator.arrow.2")};
    const carom_vec2 ends[] = {vec2_add(starts[0], vec2(-40, 9)), vec2_add(starts[1], vec2(-50, 0))};
    for (int finger = 0; finger < 2; finger++) {
        rig_press(rig, finger, starts[finger]);
    }
    for (int finger = 0; finger < 2; finger++) {
        rig_glide(rig, finger, starts[finger], ends[finger], 0.1);
    }
    assert_near(rig_target(rig, "calculator.arrow.1").x, ends[0].x, 3);
    assert_near(rig_target(rig, "calculator.arrow.2").x, ends[1].x, 3);
    assert_between(GIVEN(rig, VALUE_U1), 0, 2.5);
    assert_near(shown_in(rig, "v2") - shown_in(rig, "v1"),
                0.6 * (GIVEN(rig, VALUE_U1) - GIVEN(rig, VALUE_U2)), 2e-3);
    rig_close(rig);
}

TEST(the_line_of_centres_turns_to_the_finger_and_components_keep_the_velocities)
{
    test_rig *rig = open_calculator();
    rig_tap(rig, "calculator.plane");
    const carom_vec2 from = rig_target(rig, "calculator.turner");
    rig_press(rig, 0, from);
    rig_glide(rig, 0, from, vec2(from.x + 1e5, from.y + 1e5), 0.1);
    assert_near(GIVEN(rig, VALUE_ANGLE), -45, 0);
    GIVEN(rig, VALUE_U1 + PART_DIRECTION) = 30;
    sheet_set_components(sheet_of(&rig->app->calculator), true);
    assert_near(GIVEN(rig, VALUE_U1 + PART_Y), 1.5, 1e-15);
    assert_true(isnan(GIVEN(rig, VALUE_U1 + PART_SPEED)));
    rig_close(rig);
}

TEST(what_is_impossible_is_explained_in_sight)
{
    const char *const cases[][3] = {{"m2", "0", "m₂: A mass must be more than 0"},
                                    {"u2", "4", "The bodies do not approach"},
                                    {"u1", "1e9", "Nothing moves faster"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_rig *rig = on_a_phone();
        touch_in(rig, cases[i][0], cases[i][1]);
        assert_contains(reason(rig), cases[i][2]);
        assert_null(ui_find(&rig->app->core.ui, "calculator.play"));
        assert_int_equal(rig_reads(rig, "Conservation"), 0);
        rig_close(rig);
    }
}

TEST(the_sandbox_plays_that_very_collision_and_undo_brings_the_old_scene_back)
{
    test_rig *rig = open_calculator();
    rig_tap(rig, "calculator.play");
    rig_run(rig, 1.2);
    assert_vec2(rig_ball(rig, 0).velocity, 13.0 / 15, 0, 1e-12);
    assert_vec2(rig_ball(rig, 1).velocity, 49.0 / 15, 0, 1e-12);
    rig_key(rig, SDLK_z, KMOD_CTRL);
    rig_run(rig, 0.1);
    assert_near(rig_ball(rig, 0).mass, 1, 0);
    rig_close(rig);
}

TEST(an_e_above_1_is_played_as_a_burst_and_says_so)
{
    test_rig *rig = open_calculator();
    rig_enter(rig, "calculator.restitution", "1.5");
    assert_true(rig_reads(rig, "needs stored energy") > 0);
    rig_tap(rig, "calculator.play");
    assert_contains(rig->app->core.news.message, "burst releases the 6.667 J");
    rig_run(rig, 1.2);
    assert_vec2(rig_ball(rig, 1).velocity, 17.0 / 3, 0, 1e-9);
    rig_close(rig);
}

TEST(a_planet_is_played_to_scale_and_says_so)
{
    test_rig *rig = open_calculator();
    GIVEN(rig, VALUE_M2) = 6e24;
    rig_tap(rig, "calculator.play");
    assert_contains(rig->app->core.news.message, "the most that the sandbox takes");
    assert_near(rig_ball(rig, 1).mass, CAROM_MAX_MASS, 0);
    rig_close(rig);
}

TEST(a_number_that_could_not_be_pictured_is_refused_on_the_pad)
{
    const char *const wild[] = {"1e300", "-1e308", "1e-320"};
    for (size_t i = 0; i < sizeof wild / sizeof *wild; i++) {
        test_rig *rig = open_calculator();
        rig_enter(rig, "calculator.u1", wild[i]);
        assert_contains(rig->app->core.typing.fault.message, "1e-70 to 1e70");
        rig_key(rig, SDLK_ESCAPE, 0);
        assert_near(GIVEN(rig, VALUE_U1), 3, 0);
        rig_close(rig);
    }
}

static void pose(test_rig *rig, const momentum_problem *problem)
{
    calculator_state *calculator = &rig->app->calculator;
    calculator->kind = problem->kind;
    calculator->in_plane[problem->kind] = problem->in_plane;
    sheet_of(calculator)->problem = *problem;
    sheet_of(calculator)->in_components = true;
    app_frame(rig->app, 0);
}

TEST(absurd_numbers_and_wild_drags_never_show_as_nan)
{
    const double odd[] = {0, -1, 1e-40, 1e-70, 3e8, 1e50, -1e70, 1e70, 2, 0.5, NAN, NAN};
    random_source source = {9};
    test_rig *rig = open_calculator();
    for (int trial = 0; trial < 400; trial++) {
        momentum_problem problem = random_forward_problem(&source, 1, 1);
        problem.shape = (force_shape)random_below(&source, FORCE_SHAPES);
        for (int change = 0; change < trial % 8; change++) {
            const uint32_t which = random_below(&source, VALUES);
            problem.given.of[which] = odd[random_below(&source, sizeof odd / sizeof *odd)];
        }
        pose(rig, &problem);
        assert_int_equal(rig_reads(rig, "nan") + rig_reads(rig, "inf"), 0);
        if (ui_find(&rig->app->core.ui, "calculator.arrow.1") != NULL) {
            const carom_vec2 from = rig_target(rig, "calculator.arrow.1");
            const carom_vec2 to = vec2_add_scaled(from, carom_direction(37.0 * trial), 900);
            rig_press(rig, 0, from);
            rig_move(rig, 0, to);
            rig_release(rig, 0, to);
            assert_true(isfinite(GIVEN(rig, VALUE_U1)));
        }
    }
    rig_close(rig);
}

TEST(both_pictures_are_saved_and_the_numbers_copied)
{
    const char *const cases[][3] = {{"calculator.picture.svg", "collision.svg", "3.267 m/s"},
                                    {"calculator.diagram.svg", "momentum.svg", "total: 5"},
                                    {"calculator.picture.png", "collision.png", "PNG"},
                                    {"calculator.diagram.png", "momentum.png", "PNG"}};
    fake_host *host = fake_open(two_still_balls, NULL);
    test_rig *rig = host->rig;
    rig_tap(rig, "header.calculator");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rig_tab_to(rig, cases[i][0]);
        press(rig, SDLK_RETURN);
        fake_settle(host);
        assert_string_equal(host->name.text, cases[i][1]);
        assert_contains(host->bytes.text, cases[i][2]);
        fake_answer(host, (host_news){.outcome = HOST_CANCELLED});
    }
    rig_tab_to(rig, "calculator.copy");
    press(rig, SDLK_RETURN);
    assert_contains(host->clipboard.text,
                    "Bounce (restitution)\t0.6\t\nBody 1 velocity (m/s)\t3\t0.8666666667\n");
    rig->app->core.storage.dialect = CSV_SEMICOLONS;
    press(rig, SDLK_RETURN);
    assert_contains(host->clipboard.text, "Kinetic energy (J)\t9,5\t6,086666667\n");
    fake_close(host);
}

TEST(no_field_moves_when_the_pad_opens)
{
    const int sizes[][2] = {{1280, 720}, {1366, 650}, {390, 844}, {3840, 2160}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        test_rig *rig = open_calculator();
        rig_resize(rig, sizes[i][0], sizes[i][1], 1);
        const carom_vec2 before = rig_target(rig, "calculator.m2");
        rig_tap(rig, "calculator.m2");
        rig_run(rig, 0.1);
        assert_vec2(rig_target(rig, "calculator.m2"), before.x, before.y, 0);
        rig_close(rig);
    }
}

/* How many other lines of text are so near to a heading that they would be read with it. */
static size_t neighbours_of(const test_rig *rig, const char *heading)
{
    const draw_list *list = &rig->app->core.list;
    const draw_shape *end = list->shapes + list->count;
    size_t near = 0;
    for (const draw_shape *own = list->shapes; own < end; own++) {
        if (own->kind != SHAPE_BOLD_TEXT || strcmp((const char *)list->data + own->first, heading) != 0) {
            continue;
        }
        for (const draw_shape *other = list->shapes; other < end; other++) {
            near += other != own &&
                    looks_overlap(rect_inset(looks_ink(list, own), -12, -6), looks_ink(list, other));
        }
    }
    return near;
}

TEST(no_label_crowds_the_heading_of_a_picture)
{
    test_rig *rig = open_calculator();
    random_source random = {5};
    size_t crowded = 0;
    for (int i = 0; i < 300; i++) {
        const momentum_problem problem = random_forward_problem(&random, 1, 1);
        rig_resize(rig, i < 150 ? 1280 : 800, i < 150 ? 720 : 600, 1);
        pose(rig, &problem);
        crowded += neighbours_of(rig, "Before") + neighbours_of(rig, "After");
    }
    assert_int_equal(crowded, 0);
    rig_close(rig);
}

TEST(a_bullet_is_seen_to_arrive_and_its_block_to_move_off)
{
    test_rig *rig = on_a_phone();
    touch(rig, "stick");
    const char *const given[][2] = {{"m1", "10 g"}, {"m2", "1.99"}, {"u1", "300"}, {"u2", "0"}};
    for (size_t i = 0; i < 4; i++) {
        touch_in(rig, given[i][0], given[i][1]);
    }
    rig_tap(rig, "calculator.play");
    const carom_ball_def block = rig_ball(rig, 1);
    assert_true(app_shortest_span(&rig->app->core) < 0.01);
    rig->frame_time = 0.1;
    for (int run = 0; run < 2; run++) {
        rig_run(rig, 0.5);
        assert_near(rig_ball(rig, 0).velocity.x, 300, 0);
        rig_run(rig, 5);
        assert_true(rig->app->core.playback.paused);
        assert_between(rig_ball(rig, 1).position.x - block.position.x, 1.5 * block.radius, 0.5);
        rig_tap(rig, "time.restart");
        playback_pause(&rig->app->core.playback, false);
    }
    rig->app->core.playback.speed = 0.004;
    rig_run(rig, 1.5);
    assert_near(rig->app->core.playback.speed, 0.004, 0);
    rig_close(rig);
}

TEST(atoms_are_written_in_one_way_and_play_as_balls)
{
    test_rig *rig = open_calculator();
    const char *const given[][2] = {
        {"m1", "1 u"}, {"u1", "2e7"}, {"u2", "0"}, {"v1", "-1.692e7"}, {"restitution", "1"}};
    GIVEN(rig, VALUE_M2) = NAN;
    for (size_t i = 0; i < 5; i++) {
        rig_enter(rig, CALCULATOR(given[i][0]), given[i][1]);
    }
    assert_string_equal(rig_widget(rig, "calculator.u1").value, "2×10⁷");
    assert_string_equal(rig_widget(rig, "calculator.v1").value, "−1.692×10⁷");
    assert_string_equal(rig_widget(rig, "calculator.v2").value, "3.08×10⁶");
    assert_int_equal(rig_reads(rig, "3080000") + rig_reads(rig, "1.69×"), 0);
    rig_tap(rig, "calculator.play");
    assert_contains(rig->app->core.news.message, "Here 1 kg stands for 1 u, and 1 m/s for 1×10⁷ m/s.");
    assert_near(rig_ball(rig, 0).mass, 1, 1e-15);
    const carom_ball_def neutron = rig_ball(rig, 0);
    assert_int_equal(carom_ball_look(&neutron), CAROM_LOOK_BALL);
    assert_false(rig_settings(rig)->track);
    rig_close(rig);
}

TEST(a_phone_shows_a_second_answer_beside_the_fields)
{
    test_rig *rig = on_a_phone();
    touch(rig, "plane");
    touch(rig, "clear");
    const char *const given[][2] = {{"m1", "2"},           {"m2", "1"},       {"u1.speed", "3"},
                                    {"u1.direction", "0"}, {"u2.speed", "0"}, {"v1.direction", "20"},
                                    {"restitution", "1"}};
    for (size_t i = 0; i < 7; i++) {
        touch_in(rig, given[i][0], given[i][1]);
    }
    const ui_target *second = ui_find(&rig->app->core.ui, "calculator.answer.2");
    assert_near(second->seen.height, UI_TOUCH, 0.5);
    rig_tap(rig, "calculator.answer.2");
    assert_near(shown_in(rig, "v1.speed"), 1.15, 0.001);
    rig_close(rig);
}

TEST(no_arrow_of_two_that_will_stick_reaches_the_other_body)
{
    impact_sketch sketch = {.count = 2, .normal = {NAN, NAN}, .as_one = {false, true}};
    for (int trial = 0; trial < 24 * 24 * 3; trial++) {
        const int turns[] = {trial % 24, trial / 24 % 24};
        const int speeds[] = {2, trial / (24 * 24)};
        for (size_t i = 0; i < 2; i++) {
            const carom_vec2 velocity = vec2_scale(carom_direction(15 * turns[i]), speeds[i]);
            sketch.bodies[i] = (sketch_body){.mass = 1, .velocity = {velocity}, .came_by = velocity};
        }
        const draw_rect rect = {0, 0, 210, 220};
        const sketch_layout layout = sketch_lay_out(rect, &sketch, BEFORE, sketch_top_speed(&sketch));
        for (size_t i = 0; i < 2; i++) {
            assert_true(rect_contains(rect_inset(rect, layout.radii[i], layout.radii[i]), layout.centres[i]));
            for (int tenth = 0; tenth <= 10; tenth++) {
                const carom_vec2 at =
                    vec2_add_scaled(layout.tails[i], vec2_sub(layout.tips[i], layout.tails[i]), tenth / 10.0);
                assert_true(vec2_length(vec2_sub(at, layout.centres[1 - i])) > layout.radii[1 - i]);
            }
        }
    }
}

TEST(e_alone_is_an_answer_and_has_its_working)
{
    test_rig *rig = open_calculator();
    GIVEN(rig, VALUE_M1) = GIVEN(rig, VALUE_M2) = GIVEN(rig, VALUE_E) = NAN;
    GIVEN(rig, VALUE_V1) = 0;
    rig_enter(rig, "calculator.v2", "2");
    app_frame(rig->app, 0);
    assert_near(shown_in(rig, "restitution"), 0.5, 0);
    assert_int_equal(rig_reads(rig, "Not enough yet") + rig_reads(rig, "It appears here"), 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_has_one_answer),
        cmocka_unit_test(a_cleared_field_becomes_the_unknown),
        cmocka_unit_test(what_is_settled_shows_though_the_rest_is_not),
        cmocka_unit_test(clearing_all_can_be_undone_and_each_kind_keeps_its_numbers),
        cmocka_unit_test(a_number_goes_to_the_problem_that_it_was_typed_for),
        cmocka_unit_test(an_answer_is_also_in_the_unit_that_was_typed),
        cmocka_unit_test(the_keyboard_alone_reaches_the_fields_the_arrows_and_the_sandbox),
        cmocka_unit_test(two_fingers_drag_both_arrows_and_the_tips_stay_under_them),
        cmocka_unit_test(the_line_of_centres_turns_to_the_finger_and_components_keep_the_velocities),
        cmocka_unit_test(what_is_impossible_is_explained_in_sight),
        cmocka_unit_test(the_sandbox_plays_that_very_collision_and_undo_brings_the_old_scene_back),
        cmocka_unit_test(an_e_above_1_is_played_as_a_burst_and_says_so),
        cmocka_unit_test(a_planet_is_played_to_scale_and_says_so),
        cmocka_unit_test(a_number_that_could_not_be_pictured_is_refused_on_the_pad),
        cmocka_unit_test(absurd_numbers_and_wild_drags_never_show_as_nan),
        cmocka_unit_test(both_pictures_are_saved_and_the_numbers_copied),
        cmocka_unit_test(no_field_moves_when_the_pad_opens),
        cmocka_unit_test(no_label_crowds_the_heading_of_a_picture),
        cmocka_unit_test(a_bullet_is_seen_to_arrive_and_its_block_to_move_off),
        cmocka_unit_test(atoms_are_written_in_one_way_and_play_as_balls),
        cmocka_unit_test(a_phone_shows_a_second_answer_beside_the_fields),
        cmocka_unit_test(no_arrow_of_two_that_will_stick_reaches_the_other_body),
        cmocka_unit_test(e_alone_is_an_answer_and_has_its_working),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

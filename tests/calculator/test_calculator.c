/* The Calculator screen, through injected events. */
#include "fake_host.h"
#include "looks.h"

#include "calculator/staging.h"
#include "random.h"

#include <stdio.h>

#define GIVEN(rig, which) ((rig)->app->calculator.problem.given[which])

static test_rig *open_calculator(void)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_tap(rig, "header.calculator");
    return rig;
}

static void tap_each(test_rig *rig, const char *const *targets)
{
    for (; *targets != NULL; targets++) {
        rig_tap(rig, *targets);
    }
}

#define taps(rig, ...) tap_each(rig, (const char *const[]){__VA_ARGS__, NULL})

static void press(test_rig *rig, SDL_Keycode key)
{
    rig_key(rig, key, 0);
    app_frame(rig->app, 0);
}

TEST(a_finger_alone_sets_a_problem)
{
    test_rig *rig = open_calculator();
    taps(rig, "calculator.e.1", "calculator.mass.2", "key.1", "key..", "key.5", "pad.set",
         "calculator.velocity.1", "key.5", "pad.set", "calculator.velocity.2", "key.3", "key.±");
    assert_near(GIVEN(rig, GIVEN_VELOCITY + 1), -1, 0);
    rig_tap(rig, "pad.set");
    assert_true(rig_reads(rig, "−1.857") > 0 && rig_reads(rig, "6.143") > 0); /* -13/7 and 43/7 */
    rig_close(rig);
}

TEST(the_keyboard_alone_reaches_the_fields_the_arrows_and_the_sandbox)
{
    test_rig *rig = rig_open(two_still_balls);
    const char *const buttons[] = {"header.calculator", "calculator.glancing"};
    for (size_t i = 0; i < 2; i++) {
        rig_tab_to(rig, buttons[i]);
        press(rig, SDLK_RETURN);
    }
    rig_tab_to(rig, "calculator.angle");
    rig_type(rig, "21");
    press(rig, SDLK_RETURN);
    rig_tab_to(rig, "calculator.turner");
    press(rig, SDLK_RIGHT);
    assert_true(rig_reads(rig, "1.069") > 0 && rig_reads(rig, "33.34") > 0);
    rig_tab_to(rig, "calculator.arrow.1");
    press(rig, SDLK_UP);
    assert_between(GIVEN(rig, GIVEN_SECOND), 1.01, 1.5);
    rig_tab_to(rig, "calculator.play");
    press(rig, SDLK_RETURN);
    assert_int_equal(rig->app->core.screen, SCREEN_SANDBOX);
    assert_vec2(rig_ball(rig, 0).velocity, 3, GIVEN(rig, GIVEN_SECOND), 0);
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
    char closing[40];
    snprintf(closing, sizeof closing, "= %g m/s",
             GIVEN(rig, GIVEN_VELOCITY) - GIVEN(rig, GIVEN_VELOCITY + 1));
    assert_true(GIVEN(rig, GIVEN_VELOCITY) < 2.5 && rig_reads(rig, closing) > 0);
    rig_close(rig);
}

TEST(the_line_of_centres_turns_to_the_finger_and_speeds_keep_the_velocities)
{
    test_rig *rig = open_calculator();
    taps(rig, "calculator.glancing", "calculator.polar");
    assert_near(GIVEN(rig, GIVEN_FIRST), sqrt(10), 1e-15);
    assert_vec2(problem_velocity(&rig->app->calculator.problem, 1), -1, 0.5, 1e-15);
    const carom_vec2 from = rig_target(rig, "calculator.turner");
    rig_press(rig, 0, from);
    rig_glide(rig, 0, from, vec2(from.x + 1e5, from.y + 1e5), 0.1);
    assert_near(GIVEN(rig, GIVEN_ANGLE), -45, 0);
    rig_close(rig);
}

/* How far below a field the first line with these words is. */
static double distance_below(const test_rig *rig, const char *field, const char *words)
{
    const draw_list *list = &rig->app->core.list;
    for (const draw_shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        if (shape->kind == SHAPE_TEXT && strstr((const char *)list->data + shape->first, words) != NULL) {
            return shape->at[0].y - rig_target(rig, field).y;
        }
    }
    return INFINITY;
}

TEST(what_is_impossible_is_explained_next_to_its_field)
{
    const char *const cases[][3] = {{"calculator.mass.2", "0", "A mass must be more than 0"},
                                    {"calculator.restitution", "-0.5", "e cannot be negative"},
                                    {"calculator.velocity.2", "4", "The bodies do not approach"},
                                    {"calculator.velocity.1", "1e30", "Nothing moves faster"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_rig *rig = open_calculator();
        rig_enter(rig, cases[i][0], cases[i][1]);
        assert_between(distance_below(rig, cases[i][0], cases[i][2]), 0, UI_TOUCH + 10);
        assert_int_equal(rig_reads(rig, "Impulse"), 0);
        rig_tap(rig, "calculator.play");
        assert_int_equal(rig->app->core.screen, SCREEN_CALCULATOR);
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

TEST(what_the_sandbox_cannot_hold_is_refused_and_the_scene_stays)
{
    test_rig *rig = open_calculator();
    rig_enter(rig, "calculator.mass.2", "6e24");
    rig_tap(rig, "calculator.play");
    assert_contains(rig->app->core.refusal.message, "masses from");
    assert_near(rig_ball(rig, 1).mass, 1, 0);
    rig_close(rig);
}

static collision_problem random_problem(random_source *source)
{
    collision_problem problem = {.glancing = random_below(source, 2) == 1};
    problem.stick = random_below(source, 4) == 0;
    const double pace = pow(10, random_between(source, -2, 3));
    for (size_t i = 0; i < GIVEN_ANGLE; i++) {
        problem.given[i] = i < GIVEN_VELOCITY             ? pow(10, random_between(source, -3, 5))
                           : random_below(source, 8) == 0 ? 0
                                                          : pace * random_bell(source);
    }
    problem.given[GIVEN_ANGLE] = random_between(source, -180, 180);
    problem.given[GIVEN_RESTITUTION] = round(random_between(source, 0, 14)) / 10;
    return problem;
}

TEST(any_problem_ends_in_the_engine_as_it_does_in_the_calculator)
{
    random_source source = {5};
    size_t played = 0;
    for (int trial = 0; trial < 600; trial++) {
        const collision_problem problem = random_problem(&source);
        const carom_collision collision = problem_collision(&problem);
        const double speed = vec2_length(collision.velocity[0]) + vec2_length(collision.velocity[1]);
        carom_outcome wanted;
        carom_error error;
        if (!carom_collide(&collision, &wanted, NULL) || speed < 2e-3) {
            continue;
        }
        carom_scene *scene = staging_scene(&collision, !problem.glancing, &error);
        assert_done(scene != NULL, error);
        carom_world *world = carom_scene_world(scene);
        while (carom_world_time(world) < 1.1 * STAGING_MEETING) {
            assert_done(carom_world_step(world, &error), error);
        }
        for (size_t i = 0; i < 2; i++) {
            assert_vec2(carom_world_ball(world, i).velocity, wanted.velocity[i].x, wanted.velocity[i].y,
                        1e-8 * speed);
        }
        const carom_settings *box = carom_world_settings(world);
        for (size_t i = 0; i < 2 && collision.restitution <= 1; i++) {
            const carom_ball_def ball = carom_world_ball(world, i);
            const carom_vec2 at_the_pause =
                vec2_add_scaled(ball.position, ball.velocity, 2 * STAGING_MEETING - carom_world_time(world));
            assert_vec2(vec2(at_the_pause.x / box->width, at_the_pause.y / box->height), 0.5, 0.5, 0.5);
        }
        carom_scene_destroy(scene);
        played++;
    }
    assert_true(played > 250);
}

TEST(a_number_that_could_not_be_pictured_is_refused_on_the_pad)
{
    const char *const wild[] = {"1e300", "-1e308", "1e-320"};
    for (size_t i = 0; i < sizeof wild / sizeof *wild; i++) {
        test_rig *rig = open_calculator();
        rig_enter(rig, "calculator.velocity.1", wild[i]);
        assert_int_equal(rig->app->core.page, PAGE_NUMBER);
        assert_contains(rig->app->core.typing.fault.message, "1e-100 to 1e100");
        rig_key(rig, SDLK_ESCAPE, 0);
        assert_near(rig->app->calculator.problem.given[GIVEN_VELOCITY], 3, 0);
        rig_close(rig);
    }
}

TEST(absurd_numbers_and_wild_drags_never_show_as_nan)
{
    const double odd[] = {0, -1, 1e-40, 1e-300, 3e8, 1e50, -1e300, 1e300, 2, 0.5};
    const char *const handles[] = {"calculator.arrow.1", "calculator.arrow.2"};
    random_source source = {9};
    test_rig *rig = open_calculator();
    for (int trial = 0; trial < 300; trial++) {
        collision_problem *problem = &rig->app->calculator.problem;
        *problem = random_problem(&source);
        problem_set_polar(problem, trial % 3 == 0);
        for (int change = 0; change < trial % 4; change++) {
            const uint32_t which = random_below(&source, GIVENS);
            problem->given[which] = odd[random_below(&source, sizeof odd / sizeof *odd)];
        }
        app_frame(rig->app, 0);
        assert_int_equal(rig_reads(rig, "nan") + rig_reads(rig, "inf"), 0);
        const carom_vec2 from = rig_target(rig, handles[trial % 2]);
        const carom_vec2 to = vec2_add_scaled(from, carom_direction(37.0 * trial), 900);
        rig_press(rig, 0, from);
        rig_move(rig, 0, to);
        rig_release(rig, 0, to);
        for (size_t i = 0; i < GIVENS; i++) {
            assert_true(isfinite(problem->given[i]));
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
        rig_tap(rig, cases[i][0]);
        fake_settle(host);
        assert_string_equal(host->name.text, cases[i][1]);
        assert_contains(host->bytes.text, cases[i][2]);
        fake_answer(host, (host_news){.outcome = HOST_CANCELLED});
    }
    rig_tap(rig, "calculator.copy");
    assert_contains(host->clipboard.text, "Restitution e\t0.6\t\nBody 1 velocity (m/s)\t3\t0.8666666667\n");
    rig->app->core.storage.dialect = CSV_SEMICOLONS;
    rig_tap(rig, "calculator.copy");
    assert_contains(host->clipboard.text, "Total kinetic energy (J)\t9,5\t6,086666667\n");
    fake_close(host);
}

TEST(at_any_size_every_target_is_large_enough_and_typing_shows_the_results)
{
    const int sizes[][2] = {{1280, 720}, {800, 600}, {600, 800}, {390, 844}, {3840, 2160}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        test_rig *rig = open_calculator();
        rig_tap(rig, "calculator.glancing");
        rig_resize(rig, sizes[i][0], sizes[i][1], 1);
        const ui_context *ui = &rig->app->core.ui;
        for (const ui_target *target = ui->targets; target < ui->targets + ui->target_count; target++) {
            assert_between(fmin(target->rect.width, target->rect.height), UI_TOUCH - 0.01, INFINITY);
            assert_between(rect_right(target->rect), 0, rig->app->core.layout.window.width);
        }
        taps(rig, "calculator.mass.1", "key.1");
        press(rig, SDLK_RETURN);
        /* 3 - 0.8 cos 50 (4 cos 50 + 0.5 sin 50) */
        assert_string_equal(rig_widget(rig, "results.1.after").value, "1.481");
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
    for (int i = 0; i < 400; i++) {
        rig->app->calculator.problem.glancing = i % 4 > 0;
        for (size_t which = GIVEN_VELOCITY; which < GIVEN_ANGLE; which++) {
            GIVEN(rig, which) = random_between(&random, -5, 5);
        }
        GIVEN(rig, GIVEN_ANGLE) = round(random_between(&random, -180, 180));
        rig_resize(rig, i < 200 ? 1280 : 800, i < 200 ? 720 : 600, 1);
        app_frame(rig->app, 0);
        crowded += neighbours_of(rig, "Before") + neighbours_of(rig, "After");
    }
    assert_int_equal(crowded, 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_alone_sets_a_problem),
        cmocka_unit_test(the_keyboard_alone_reaches_the_fields_the_arrows_and_the_sandbox),
        cmocka_unit_test(two_fingers_drag_both_arrows_and_the_tips_stay_under_them),
        cmocka_unit_test(the_line_of_centres_turns_to_the_finger_and_speeds_keep_the_velocities),
        cmocka_unit_test(what_is_impossible_is_explained_next_to_its_field),
        cmocka_unit_test(the_sandbox_plays_that_very_collision_and_undo_brings_the_old_scene_back),
        cmocka_unit_test(an_e_above_1_is_played_as_a_burst_and_says_so),
        cmocka_unit_test(what_the_sandbox_cannot_hold_is_refused_and_the_scene_stays),
        cmocka_unit_test(any_problem_ends_in_the_engine_as_it_does_in_the_calculator),
        cmocka_unit_test(a_number_that_could_not_be_pictured_is_refused_on_the_pad),
        cmocka_unit_test(absurd_numbers_and_wild_drags_never_show_as_nan),
        cmocka_unit_test(both_pictures_are_saved_and_the_numbers_copied),
        cmocka_unit_test(at_any_size_every_target_is_large_enough_and_typing_shows_the_results),
        cmocka_unit_test(no_label_crowds_the_heading_of_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "screen_rig.h"

#include <stdio.h>

#define AFTER_END "lab.after-end"
#define TREND "Drop (m),Rebound (m)\n0.2,0.162\n0.5,0.38\n1,0.7\n1.5,0.99\n2,1.25\n"

static void choose_by_key(test_rig *rig, const char *name)
{
    rig_tab_to(rig, name);
    rig_key(rig, SDLK_RETURN, 0);
    app_frame(rig->app, 0);
}

/* On the pad that the screen shows. */
static void tap_in(test_rig *rig, const char *field, const char *keys)
{
    rig_tap(rig, field);
    for (; *keys != '\0'; keys++) {
        rig_tap(rig, *keys == '-' ? "key.±" : FORMATTED("key.%c", *keys));
    }
    rig_tap(rig, "pad.set");
}

TEST(a_trial_is_typed_by_touch_and_offered_to_the_sandbox)
{
    test_rig *rig = rig_open(two_still_balls);
    rig_tap(rig, "header.lab");
    assert_true(rig_reads(rig, "Drop the file on this window"));
    rig_tap(rig, "lab.trials");
    tap_in(rig, "lab.m1.1", ".5");
    tap_in(rig, "lab.u1.1", ".6");
    tap_in(rig, "lab.v1.1", ".09");
    tap_in(rig, "lab.u2.1", ".3");
    assert_true(rig_reads(rig, "Type 0 for a cart at rest"));
    tap_in(rig, "lab.v2.1", ".72");
    assert_false(rig_reads(rig, "Type 0 for a cart at rest"));
    tap_in(rig, "lab.m2.1", ".25");
    assert_true(rig_reads(rig, "minus sign is probably missing from u2"));
    tap_in(rig, "lab.u2.1", "-.3");
    assert_true(rig_reads(rig, "e = 0.700") && rig_reads(rig, "0.034 J, 34%") &&
                !rig_reads(rig, "minus sign"));
    assert_true(rig_reads(rig, "(0.720 − 0.090) m/s ÷ (0.600 − (−0.300))"));
    assert_near(tab_of(rig)->rows[1].values[3], 0.25, 0);
    rig_tap(rig, "lab.use");
    assert_int_equal(rig->app->core.screen, SCREEN_SANDBOX);
    assert_near(carom_restitution_at(&rig_settings(rig)->restitution, 1), 0.7, 0);
    rig_close(rig);
}

TEST(heights_are_typed_and_removed_by_keyboard)
{
    static const char *const entries[][2] = {
        {"lab.drop.1", "1"}, {"lab.rebound.1", "64 cm"}, {"lab.drop.2", "1"}, {"lab.rebound.2", "0.36"}};
    test_rig *rig = rig_open(two_still_balls);
    choose_by_key(rig, "header.lab");
    choose_by_key(rig, "lab.heights");
    for (size_t i = 0; i < 4; i++) {
        rig_tab_to(rig, entries[i][0]);
        rig_type(rig, entries[i][1]);
        rig_key(rig, SDLK_RETURN, 0);
        app_frame(rig->app, 0);
    }
    assert_true(rig_reads(rig, "e = 0.70 ± 0.10"));
    choose_by_key(rig, "lab.remove.1");
    assert_near(e_of(rig), 0.6, 1e-12);
    rig_enter(rig, "lab.drop.1", "0");
    assert_true(rig_reads(rig, "must be more than 0"));
    rig_close(rig);
}

TEST(a_window_is_dragged_kept_and_reset)
{
    fake_host *host = fake_open(two_still_balls, NULL);
    test_rig *rig = host->rig;
    fake_drop(host, "carts.csv", carts_file(0.7));
    assert_int_equal(rig->app->core.screen, SCREEN_LAB);
    assert_true(shows_e(rig, 0.7) && rig_reads(rig, "position of body 2, in m (assumed)"));
    const double found = carom_lab_run_track(tab_of(rig)->lab, 0).after.to;
    const carom_vec2 from = rig_target(rig, AFTER_END);
    const carom_vec2 to = {from.x + 150, from.y + 30};
    rig_press(rig, 0, from);
    rig_glide(rig, 0, from, to, 0.2);
    rig_release(rig, 0, to);
    const double dragged = carom_lab_run_track(tab_of(rig)->lab, 0).after.to;
    assert_between(dragged, found + 0.2, 2);
    /* The window now takes in the end stop. */
    assert_true(fabs(carom_lab_run_at(tab_of(rig)->lab, 0).restitution - 0.7) > 0.05 && isnan(e_of(rig)));
    app_frame(rig->app, 0);
    rig_enter(rig, "lab.mass.1", "0.5");
    rig_enter(rig, "lab.mass.2", "250 g");
    assert_near(carom_lab_run_track(tab_of(rig)->lab, 0).after.to, dragged, 0);
    rig_tap(rig, "lab.reset-windows");
    assert_true(shows_e(rig, 0.7) && rig_reads(rig, "0.027 J, 17%"));
    rig_tab_to(rig, AFTER_END);
    for (int i = 0; i < 60; i++) {
        rig_key(rig, SDLK_LEFT, 0);
    }
    assert_contains(rig->app->core.refusal.message, "too few points");
    assert_near(carom_lab_run_track(tab_of(rig)->lab, 0).after.to, 1.06, 1e-9);
    fake_close(host);
}

TEST(the_handles_are_explained_in_a_small_window_too)
{
    fake_host *host = fake_open(two_still_balls, NULL);
    fake_drop(host, "carts.csv", carts_file(0.7));
    rig_resize(host->rig, 800, 600, 1);
    assert_int_equal(rig_reads(host->rig, "Drag the handles"), 1);
    fake_close(host);
}

TEST(the_masses_in_use_are_shown_with_where_they_came_from)
{
    fake_host *host = fake_open(two_still_balls, NULL);
    test_rig *rig = host->rig;
    fake_drop(host, "trials.csv", "m1 (g),m2 (g),u1,u2,v1,v2\n512,253,1,0,0.4,1.2\n,507,1,0,0.1,0.9\n");
    assert_true(rig_reads(rig, "0.512") && rig_reads(rig, "0.253 to 0.507"));
    assert_int_equal(rig_reads(rig, "from the file"), 2);
    assert_int_equal(looks_faults_at_sizes(rig, "the file's masses"), 0);
    rig_tap(rig, "lab.mass.1");
    rig_tap(rig, "pad.set");
    assert_int_equal(rig_reads(rig, "from the file"), 2);

    rig_enter(rig, "lab.mass.1", "0.777");
    assert_true(rig_reads(rig, "0.777") && rig_reads(rig, "typed, for this file") &&
                !rig_reads(rig, "0.512"));
    fake_drop(host, "carts.csv", carts_file(0.7));
    assert_true(rig_reads(rig, "not in the file") == 2 && !rig_reads(rig, "0.777") &&
                !rig_reads(rig, "0.253"));
    fake_close(host);
}

TEST(columns_are_assigned_where_there_is_no_header)
{
    static const char *const steps[] = {"lab.column.1", "lab.role.t",  "lab.done", "lab.column.2",
                                        "lab.role.x1",  "lab.unit.mm", "lab.done", "lab.column.3",
                                        "lab.role.x2",  "lab.done"};
    for (int by_key = 0; by_key < 2; by_key++) {
        fake_host *host = fake_open(two_still_balls, NULL);
        fake_drop(host, "bare.txt", made_file((made_carts){.e = 0.6}, "", "T 1 2\n"));
        assert_true(isnan(e_of(host->rig)) && rig_reads(host->rig, "has a question"));
        for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
            (by_key ? choose_by_key : rig_tap)(host->rig, steps[i]);
            app_frame(host->rig->app, 0);
        }
        assert_true(rig_reads(host->rig, "e = 0.6000") && rig_reads(host->rig, "0.800 m/s"));
        fake_close(host);
    }
}

TEST(the_roles_stay_put_and_every_unit_is_offered)
{
    fake_host *host = fake_open(two_still_balls, NULL);
    test_rig *rig = host->rig;
    fake_drop(host, "bare.txt", made_file((made_carts){.e = 0.6}, "", "T A B\n"));
    rig_tap(rig, "lab.column.2");
    const carom_vec2 place = rig_target(rig, "lab.role.t");
    for (carom_lab_role role = 0; role < CAROM_LAB_ROLE_COUNT; role++) {
        lab_column_choices *columns = &rig->app->lab.files[0].input.columns;
        *columns =
            (lab_column_choices){lab_hash_headings(rig->app->lab.files[0].sheet), "", {{1, role, ""}}, 1};
        lab_commit(&rig->app->lab, LAB_FILES);
        app_frame(rig->app, 0);
        assert_near(rig_target(rig, "lab.role.t").y, place.y, 0);
        for (size_t i = 0; carom_lab_role_unit(role, i) != NULL; i++) {
            rig_tap(rig, FORMATTED("lab.unit.%s", carom_lab_role_unit(role, i)));
            assert_string_equal(carom_lab_sheet_column(rig->app->lab.files[0].sheet, 1).unit,
                                carom_lab_role_unit(role, i));
        }
    }
    fake_drop(host, "drops.csv", "Drop (in),Rebound (in)\n50,32\n25,16\n");
    assert_true(rig_reads(rig, "drop height, in inches") && rig_reads(rig, "too little scatter") &&
                !rig_reads(rig, "±"));
    fake_close(host);
}

TEST(a_trend_goes_to_the_sandbox_as_a_table)
{
    fake_host *host = fake_open(two_still_balls, NULL);
    fake_drop(host, "drops.csv", TREND);
    assert_true(rig_reads(host->rig, "mass 1, kg") && !rig_reads(host->rig, "mass 2, kg"));
    rig_tap(host->rig, "lab.use-trend");
    const carom_restitution *table = &rig_settings(host->rig)->restitution;
    assert_near(carom_restitution_at(table, sqrt(2 * 9.81 * 0.2)), 0.9, 1e-12);
    assert_near(carom_restitution_at(table, 10), sqrt(0.625), 1e-12);
    fake_close(host);
}

TEST(files_are_opened_exported_and_removed)
{
    fake_host *host = fake_open(two_still_balls, NULL);
    test_rig *rig = host->rig;
    rig_tap(rig, "header.lab");
    rig_tap(rig, "lab.open");
    assert_true(host->asked == ASKED_TO_OPEN && host->kind == HOST_DATA);
    const char *text = carts_file(0.7);
    const host_file files[] = {{"carts.csv", NULL, text, strlen(text)}, {"book.xlsx", NULL, "PK\x03\x04", 4}};
    fake_answer(host, (host_news){.outcome = HOST_OPENED, .files = files, .count = 2});
    assert_true(rig_reads(rig, "This is a workbook") && shows_e(rig, 0.7));
    rig_tap(rig, "lab.csv");
    assert_contains(fake_accept(host, "/out.csv"), "\ncarts.csv,impact at 1.01 s,0.");
    rig_tap(rig, "lab.svg");
    assert_contains(fake_accept(host, "/out.svg"), "carts.csv, impact at 1.01 s");
    tap(host, "lab.remove.1");
    tap(host, "lab.remove.1");
    tap(host, "lab.example");
    assert_near(e_of(rig), 0.8, 0.01);
    fake_close(host);
}

TEST(a_large_file_is_read_while_the_window_carries_on)
{
    fake_host *host = fake_open(two_still_balls, NULL);
    fake_use_thread(host);
    host->held = true;
    const char *text =
        made_file((made_carts){.e = 0.7, .rate = 10000, .noise = 1e-4}, "t,x1,x2\n", "T,A,B\n");
    app_hear(host->rig->app,
             &(host_news){HOST_DROPPED, &(host_file){"long.csv", NULL, text, strlen(text)}, 1, NULL});
    app_frame(host->rig->app, 0);
    assert_true(rig_reads(host->rig, "Working through the data"));
    host->held = false;
    fake_settle(host);
    assert_near(e_of(host->rig), 0.7, 0.001);
    fake_close(host);
}

TEST(a_recording_without_an_impact_is_shown_in_seconds_and_metres)
{
    fake_host *host = fake_open(two_still_balls, NULL);
    fake_drop(host, "none.csv",
              "t (ms),x1 (cm),x2 (cm)\n0,0,900\n1000,100,900\n2000,200,900\n3000,300,900\n"
              "4000,400,900\n5000,500,900\n6000,600,900\n7000,700,900\n");
    assert_true(rig_reads(host->rig, "No impact was found") && rig_reads(host->rig, "What this file holds"));
    assert_near(carom_lab_sheet_value(host->rig->app->lab.files[0].sheet, 0, 7), 7, 1e-12);
    assert_near(carom_lab_sheet_value(host->rig->app->lab.files[0].sheet, 2, 0), 9, 1e-12);
    assert_int_equal(looks_faults_at_sizes(host->rig, "no impact"), 0);
    fake_drop(host, "carts.csv", carts_file(0.7));
    assert_true(shows_e(host->rig, 0.7) && !rig_reads(host->rig, "What this file holds"));
    fake_close(host);
}

TEST(every_view_is_tidy_at_every_size)
{
    fake_host *host = fake_open(two_still_balls, NULL);
    test_rig *rig = host->rig;
    fake_drop(host, "slow.csv", carts_file(0.8));
    size_t faults = looks_faults_at_sizes(rig, "one run");
    fake_drop(host, "fast.csv", carts_file(0.7));
    rig_enter(rig, "lab.mass.1", "0.5");
    rig_enter(rig, "lab.mass.2", "0.4");
    faults += looks_faults_at_sizes(rig, "two runs");
    choose_by_key(rig, "lab.column.2");
    faults += looks_faults_at_sizes(rig, "a column");
    rig_tap(rig, "lab.heights");
    rig_enter(rig, "lab.drop.1", "1.25");
    rig_enter(rig, "lab.rebound.1", "1.5");
    faults += looks_faults_at_sizes(rig, "heights");
    rig_tap(rig, "lab.trials");
    rig_enter(rig, "lab.u1.1", "-0.1234");
    faults += looks_faults_at_sizes(rig, "trials");
    assert_int_equal(faults, 0);
    fake_close(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trial_is_typed_by_touch_and_offered_to_the_sandbox),
        cmocka_unit_test(heights_are_typed_and_removed_by_keyboard),
        cmocka_unit_test(a_window_is_dragged_kept_and_reset),
        cmocka_unit_test(the_handles_are_explained_in_a_small_window_too),
        cmocka_unit_test(the_masses_in_use_are_shown_with_where_they_came_from),
        cmocka_unit_test(columns_are_assigned_where_there_is_no_header),
        cmocka_unit_test(the_roles_stay_put_and_every_unit_is_offered),
        cmocka_unit_test(a_trend_goes_to_the_sandbox_as_a_table),
        cmocka_unit_test(files_are_opened_exported_and_removed),
        cmocka_unit_test(a_large_file_is_read_while_the_window_carries_on),
        cmocka_unit_test(a_recording_without_an_impact_is_shown_in_seconds_and_metres),
        cmocka_unit_test(every_view_is_tidy_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, made_tidy);
}

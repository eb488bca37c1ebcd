/* What people bring to the Lab screen, and what it asks them. */
#include "made_book.h"
#include "screen_rig.h"

#include <stdio.h>
#include <stdlib.h>

#define DROPS "Drop (m),Rebound (m)\n1,0.25\n2,0.5\n"

static void drop_from(fake_host *host, const char *path, const char *text)
{
    fake_answer(host, (host_news){HOST_DROPPED, &(host_file){"data.csv", path, text, strlen(text)}, 1, NULL});
}

TEST(a_file_that_is_opened_again_replaces_its_old_copy)
{
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "carts.csv", carts_file(0.9));
    enter(host, "lab.mass.1", "0.777");
    fake_drop(host, "carts.csv", carts_file(0.7));
    assert_true(file_count(host) == 1 && shows_e(host->rig, 0.7) && rig_reads(host->rig, "0.777"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "a replaced file"), 0);
    tap(host, "lab.keep-both");
    assert_int_equal(file_count(host), 2);
    press_ctrl(host, SDLK_z);
    press_ctrl(host, SDLK_z);
    assert_true(file_count(host) == 1 && shows_e(host->rig, 0.9));
    fake_drop(host, "carts (1).csv", carts_file(0.9));
    assert_true(file_count(host) == 1 && rig_reads(host->rig, "counts once"));
    fake_close(host);
}

TEST(a_restored_set_brings_no_old_copy_of_a_file_that_is_open)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.files");
    fake_drop(host, "mine.csv", "Drop (m),Rebound (m)\n1,0.36\n");
    fake_drop(host, "yours.csv", "Drop (m),Rebound (m)\n1,0.3364\n");
    fake_close(host);
    host = open_lab(&store, "lab.files");
    fake_drop(host, "mine.csv", "Drop (m),Rebound (m)\n1,0.25\n");
    tap(host, "lab.restore.1");
    assert_true(file_count(host) == 2 && shows_e(host->rig, 0.54));
    tap(host, "lab.keep-both");
    assert_true(file_count(host) == 3 && shows_e(host->rig, 0.56));
    fake_close(host);
    fake_store_free(&store);
}

TEST(the_example_gives_way_to_real_files_and_is_not_kept)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.files");
    tap(host, "lab.example");
    fake_close(host);
    host = open_lab(&store, "lab.files");
    assert_false(offers(host, "lab.restore.1"));
    tap(host, "lab.example");
    fake_drop(host, "carts.csv", carts_file(0.6));
    assert_true(file_count(host) == 1 && shows_e(host->rig, 0.6));
    fake_close(host);
    fake_store_free(&store);
}

TEST(files_of_one_name_are_told_apart_by_their_folders_or_by_coming_together)
{
    fake_host *host = open_lab(NULL, "lab.files");
    drop_from(host, "/a/data.csv", "Drop (m),Rebound (m)\n1,0.81\n");
    drop_from(host, "/b/data.csv", "Drop (m),Rebound (m)\n1,0.36\n");
    drop_from(host, "/a/data.csv", DROPS);
    assert_true(file_count(host) == 2 && shows_e(host->rig, (0.5 + 0.5 + 0.6) / 3));
    assert_true(rig_reads(host->rig, "2 runs, e = 0.50") && rig_reads(host->rig, "from 2 files"));
    tap(host, "lab.remove-all");
    const host_file files[] = {{"data.csv", NULL, DROPS, strlen(DROPS)},
                               {"data.csv", NULL, DROPS, strlen(DROPS) - 6}};
    fake_answer(host, (host_news){HOST_DROPPED, files, 2, NULL});
    assert_int_equal(file_count(host), 2);
    fake_close(host);
}

TEST(chosen_columns_outlast_new_numbers_but_not_new_headings)
{
    static const char *const steps[] = {"lab.column.1", "lab.role.drop",    "lab.done",
                                        "lab.column.2", "lab.role.rebound", "lab.done"};
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "odd.csv", "foo,bar\n1,0.25\n2,0.5\n");
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        tap(host, steps[i]);
    }
    fake_drop(host, "odd.csv", "foo,bar\n1,0.36\n2,0.72\n");
    assert_true(shows_e(host->rig, 0.6));
    fake_drop(host, "odd.csv", "Rebound (m),Drop (m)\n0.49,1\n0.98,2\n");
    assert_true(shows_e(host->rig, 0.7));
    fake_close(host);
}

TEST(typed_masses_belong_to_their_files_and_go_with_them)
{
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "drops.csv", DROPS);
    fake_drop(host, "slow.csv", carts_file(0.8));
    fake_drop(host, "fast.csv", carts_file(0.7));
    enter(host, "lab.mass.1", "0.5");
    enter(host, "lab.mass.2", "0.25");
    assert_true(isnan(carom_lab_run_at(tab_of(host->rig)->lab, 2).energy_lost));
    tap(host, "lab.share-masses");
    assert_near(carom_lab_run_at(tab_of(host->rig)->lab, 2).energy_lost, 0.5 * 0.25 / 0.75 * 0.64 * 0.36 / 2,
                1e-4);
    assert_true(isnan(carom_lab_run_at(tab_of(host->rig)->lab, 0).energy_lost));
    tap(host, "lab.remove-all");
    fake_drop(host, "trials.csv", "m1 (kg),m2 (kg),u1,u2,v1,v2\n1,1,1,0,0.1,0.9\n");
    assert_int_equal(rig_reads(host->rig, "from the file"), 2);
    assert_near(carom_lab_run_at(tab_of(host->rig)->lab, 0).energy_lost, 0.09, 1e-12);
    fake_close(host);
}

TEST(carts_and_a_dropped_ball_each_have_their_own_result)
{
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "slow.csv", carts_file(0.8));
    fake_drop(host, "drops.csv", DROPS);
    assert_true(shows_e(host->rig, 0.5) && rig_reads(host->rig, "different experiments"));
    assert_false(rig_reads(host->rig, "changes with speed"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "two experiments"), 0);
    tap(host, FORMATTED("lab.experiment.%d", CAROM_LAB_IN_A_LINE));
    assert_true(shows_e(host->rig, 0.8) && host->rig->app->lab.file == 0);
    tap(host, "lab.use");
    assert_near(carom_restitution_at(&rig_settings(host->rig)->restitution, 1), 0.8, 1e-3);
    fake_close(host);
}

TEST(two_balls_are_not_averaged_but_two_groups_with_one_ball_are)
{
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "golf.csv", "Drop (m),Rebound (m)\n1,0.81\n2,1.62\n");
    fake_drop(host, "squash.csv", "Drop (m),Rebound (m)\n1,0.09\n2,0.18\n");
    assert_true(shows_e(host->rig, 0.3) && rig_reads(host->rig, "kept apart, e = 0.90"));
    assert_false(rig_reads(host->rig, "no e"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "two balls"), 0);
    fake_drop(host, "golf 2.csv", "Drop (m),Rebound (m)\n1,0.7396\n2,1.4792\n");
    assert_true(shows_e(host->rig, 0.88));
    tap(host, "lab.file.2");
    assert_true(shows_e(host->rig, 0.3));
    tap(host, "lab.remove.2");
    assert_true(shows_e(host->rig, 0.88) && !rig_reads(host->rig, "apart"));
    fake_drop(host, "tower.csv", "Drop (m),Rebound (m)\n20,9.8\n20,9.8\n");
    assert_int_equal(lab_run_count(tab_of(host->rig)), 6);
    fake_close(host);
}

TEST(balls_in_one_file_are_listed_each_with_its_e)
{
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "balls.csv", "Ball,Drop (m),Rebound (m)\nGolf,1,0.81\nGolf,2,1.62\nSquash,1,0.16\n");
    assert_true(rig_reads(host->rig, "No single e") && rig_reads(host->rig, "Golf 0.9000, Squash 0.400"));
    assert_true(rig_reads(host->rig, "Restitution e"));
    assert_false(offers(host, "lab.use"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "balls in one file"), 0);
    fake_close(host);
}

/* With a minus sign on u2 the last three keep their momentum, and have e = 0.7. */
TEST(a_run_that_may_lack_a_sign_is_left_out_until_a_tap_settles_it)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.files");
    fake_drop(host, "gates.csv",
              "m1,m2,u1,u2,v1,v2\n.5,.25,.6,0,.28,.64\n.5,.25,.6,.3,.09,.72\n.5,.25,1.2,.6,.18,1.44\n.5,.25,."
              "3,.15,.045,.36\n");
    assert_true(shows_e(host->rig, 0.6) && rig_reads(host->rig, "3 runs are not counted"));
    tap(host, "lab.why-run");
    assert_true(shows_e(host->rig, 0.6) && rig_reads(host->rig, "u2 = −0.3 m/s"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "a missing sign"), 0);
    tap(host, "lab.add-signs.2");
    assert_true(shows_e(host->rig, 0.65));
    tap(host, "lab.why-run");
    tap(host, "lab.keep-signs.3");
    assert_true(carom_lab_run_at(tab_of(host->rig)->lab, 2).missing_signs == 0 &&
                carom_lab_run_at(tab_of(host->rig)->lab, 2).before[1] > 0);
    press_ctrl(host, SDLK_z);
    tap(host, "lab.add-all-signs");
    fake_close(host);
    host = open_lab(&store, "lab.files");
    tap(host, "lab.restore.1");
    assert_true(shows_e(host->rig, (0.6 + 3 * 0.7) / 4) && !offers(host, "lab.why-run"));
    fake_close(host);
    fake_store_free(&store);
}

/* With a minus sign on u2, each trial has e = 0.7. */
TEST(a_file_that_is_changed_keeps_the_answers_for_its_unchanged_trials)
{
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "gates.csv",
              "m1,m2,u1,u2,v1,v2\n.5,.25,.6,.3,.09,.72\n.5,.25,1.2,.6,.18,1.44\n.5,.25,.3,.15,.045,.36\n");
    tap(host, "lab.keep-signs.1");
    tap(host, "lab.why-run");
    tap(host, "lab.add-all-signs");
    fake_drop(host, "gates.csv",
              "m1,m2,u1,u2,v1,v2\n.5,.25,2.4,1.2,.36,2.88\n.5,.25,1.2,.6,.18,1.44\n.5,.25,.6,.3,.09,.72\n.5,."
              "25,.3,.15,.046,.36\n");
    const carom_lab *lab = tab_of(host->rig)->lab;
    assert_int_equal(file_count(host), 1);
    assert_true(carom_lab_run_at(lab, 1).missing_signs == 0 && carom_lab_run_at(lab, 1).before[1] == -0.6);
    assert_true(carom_lab_run_at(lab, 2).missing_signs == 0 && carom_lab_run_at(lab, 2).before[1] == 0.3);
    assert_true(carom_lab_run_at(lab, 0).missing_signs != 0 && carom_lab_run_at(lab, 3).missing_signs != 0);
    fake_close(host);
}

static void type_trial(fake_host *host, int number, const char *const values[LAB_ROW_VALUES])
{
    static const char *const names[] = {"m1", "u1", "v1", "m2", "u2", "v2"};
    for (size_t i = 0; i < LAB_ROW_VALUES; i++) {
        char field[32];
        snprintf(field, sizeof field, "lab.%s.%d", names[i], number);
        enter(host, field, values[i]);
    }
}

TEST(a_typed_trial_gets_its_sign_in_its_box_or_is_kept_as_typed)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.trials");
    type_trial(host, 1, (const char *[]){".5", ".6", ".09", ".25", ".3", ".72"});
    assert_true(isnan(e_of(host->rig)) && !offers(host, "lab.use"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "a typed trial that lacks a sign"), 0);
    tap(host, "lab.add-signs.1");
    assert_true(shows_e(host->rig, 0.7) && tab_of(host->rig)->rows[0].values[4] == -0.3);
    press_ctrl(host, SDLK_z);
    tap(host, "lab.keep-signs.1");
    fake_close(host);
    host = open_lab(&store, "lab.trials");
    tap(host, "lab.restore.1");
    assert_true(shows_e(host->rig, 2.1) && !offers(host, "lab.add-signs.1"));
    fake_close(host);
    fake_store_free(&store);
}

TEST(the_csv_numbers_trials_as_the_screen_does)
{
    fake_host *host = open_lab(NULL, "lab.trials");
    type_trial(host, 1, (const char *[]){"1", "1", ".1", "1", "0", ".9"});
    type_trial(host, 2, (const char *[]){"1", "1", ".25", "1", "0", ".75"});
    enter(host, "lab.u2.1", "1");
    assert_true(rig_reads(host->rig, "Trial 2") && shows_e(host->rig, 0.5));
    tap(host, "lab.csv");
    const char *csv = fake_accept(host, "/out.csv");
    assert_contains(csv, "\n,trial 2,0.5,");
    assert_null(strstr(csv, "trial 1"));
    fake_close(host);
}

static void paste_text(void *host, text_buffer *text)
{
    const text_buffer *held = &((fake_host *)host)->clipboard;
    text_add(text, held->text != NULL ? held->text : "");
}

static void copy(fake_host *host, const char *text)
{
    app_host *calls = &host->rig->app->core.storage.host;
    calls->paste_text = paste_text;
    calls->copy_text(host, text);
}

TEST(cells_are_pasted_by_the_keys_or_the_button)
{
    fake_host *host = open_lab(NULL, "lab.heights");
    copy(host, "Drop (cm)\tRebound (cm)\r\n100\t64\r\n50\t32\r\n");
    tap(host, "lab.drop.1");
    press_ctrl(host, SDLK_v);
    assert_int_equal(file_count(host), 0);
    tap(host, "pad.cancel");
    press_ctrl(host, SDLK_v);
    assert_true(shows_e(host->rig, 0.8) && rig_reads(host->rig, "Pasted cells"));
    tap(host, "lab.paste");
    assert_int_equal(file_count(host), 1);
    copy(host, "Drop (cm)\tRebound (cm)\n100\t57.76\n50\t28.88\n");
    tap(host, "lab.paste");
    assert_true(shows_e(host->rig, 0.78) && rig_reads(host->rig, "Pasted cells 2"));
    copy(host, "");
    tap(host, "lab.paste");
    assert_contains(host->rig->app->core.refusal.message, "no numbers to paste");
    assert_int_equal(file_count(host), 2);
    fake_close(host);
}

TEST(cells_that_are_corrected_and_pasted_again_replace_their_old_copy)
{
    fake_host *host = open_lab(NULL, "lab.files");
    copy(host, "Drop (cm)\tRebound (cm)\n100\t64\n50\t23\n25\t16\n");
    tap(host, "lab.paste");
    copy(host, "Drop (cm)\tRebound (cm)\r\n200\t128\r\n100\t64\r\n50\t32\r\n25\t16");
    tap(host, "lab.paste");
    assert_true(file_count(host) == 1 && shows_e(host->rig, 0.8) && offers(host, "lab.keep-both"));
    copy(host, "Drop (cm)\tRebound (cm)\n100\t64\n75\t48\n");
    tap(host, "lab.paste");
    assert_int_equal(file_count(host), 2);
    fake_close(host);
}

TEST(an_ambiguous_sheet_gets_a_question_with_a_button_for_each_reading)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.files");
    fake_drop(host, "bare.txt", "100\n64\n40.96\n26.2144\n16.777216\n");
    assert_true(isnan(e_of(host->rig)) && rig_reads(host->rig, "has a question") &&
                offers(host, "lab.reading.2"));
    assert_true(rig_reads(host->rig, "40.96"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "a question"), 0);
    tap(host, "lab.reading.1");
    const double first = e_of(host->rig);
    press_ctrl(host, SDLK_z);
    tap(host, "lab.reading.2");
    const double second = e_of(host->rig);
    /* As heights they give the root of their ratio, and as flight times the ratio. */
    assert_near(fmax(first, second), 0.8, 1e-6);
    assert_near(fmin(first, second), 0.64, 1e-6);
    fake_close(host);
    host = open_lab(&store, "lab.files");
    tap(host, "lab.restore.1");
    assert_true(shows_e(host->rig, second));
    tap(host, "lab.reset-columns");
    tap(host, "lab.reading.1");
    assert_true(shows_e(host->rig, first));
    fake_close(host);
    fake_store_free(&store);
}

TEST(the_columns_and_rows_that_were_left_out_are_in_view)
{
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "drops.csv",
              "Name,Drop (m),Rebound (m),Humidity\nAda,1,0.25,41\nBen,2,0.5,43\nAverage,1.5,0.375,42\n");
    assert_true(shows_e(host->rig, 0.5) && rig_reads(host->rig, "Left out"));
    assert_true(rig_reads(host->rig, "Humidity") && rig_reads(host->rig, "Average"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "what was left out"), 0);
    fake_close(host);
}

static void drop_track(fake_host *host, const char *name, double e, int body)
{
    fake_drop(host, name,
              made_file((made_carts){.e = e, .noise = 1e-4}, body == 0 ? "mass A\nt\tx\n" : "mass B\nt\tx\n",
                        body == 0 ? "T\tA\n" : "T\tB\n"));
}

TEST(two_bodies_in_separate_files_make_one_run)
{
    fake_host *host = open_lab(NULL, "lab.files");
    drop_track(host, "a.txt", 0.7, 0);
    drop_track(host, "b.txt", 0.7, 1);
    assert_true(lab_run_count(tab_of(host->rig)) == 1 && rig_reads(host->rig, "joined with a.txt"));
    assert_near(e_of(host->rig), 0.7, 0.005);
    enter(host, "lab.mass.1", "0.5");
    enter(host, "lab.mass.2", "0.25");
    assert_near(carom_lab_run_at(tab_of(host->rig)->lab, 0).momentum_change, 0, 0.01);
    assert_int_equal(looks_faults_at_sizes(host->rig, "joined files"), 0);
    tap(host, "lab.join.none");
    assert_false(rig_reads(host->rig, "joined with a.txt"));
    fake_close(host);
}

/* Rounding makes a corner of the top of a slow flight, which may come just as the other ball hits the floor.
 */
TEST(two_bouncing_balls_are_not_taken_for_one_recording)
{
    for (int step = 0; step < 8; step++) {
        text_buffer texts[2] = {0};
        text_add(&texts[0], "t (s),y (m)\n");
        text_add(&texts[1], "t (s),y (m)\n");
        for (int frame = 0; frame < 45; frame++) {
            made_add(&texts[0], "%.4f,%.3f\n", frame / 30.0, made_ball(0.8, frame / 30.0));
        }
        for (int row = 0; row < 40; row++) {
            const double height = 0.3 - 0.5 * pow(0.1 * (row % 16) - 0.4 - 0.025 * step, 2);
            if (height > 0) {
                made_add(&texts[1], "%.1f,%.2f\n", 0.1 * row, height);
            }
        }
        fake_host *host = open_lab(NULL, "lab.files");
        for (size_t i = 0; i < 2; i++) {
            fake_drop(host, i == 0 ? "camera.csv" : "logger.csv", texts[i].text);
            free(texts[i].text);
        }
        assert_false(rig_reads(host->rig, "joined with"));
        fake_close(host);
    }
}

TEST(where_several_files_could_have_the_other_body_the_user_says_which)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.files");
    drop_track(host, "a1.txt", 0.7, 0);
    drop_track(host, "b1.txt", 0.7, 1);
    drop_track(host, "a2.txt", 0.68, 0);
    drop_track(host, "b2.txt", 0.68, 1);
    assert_true(isnan(e_of(host->rig)) && rig_reads(host->rig, "Which file has the other body?"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "a choice of files to join"), 0);
    tap(host, "lab.join.3");
    fake_close(host);
    host = open_lab(&store, "lab.files");
    tap(host, "lab.restore.1");
    assert_int_equal(lab_run_count(tab_of(host->rig)), 2);
    assert_near(carom_lab_run_at(tab_of(host->rig)->lab, 0).restitution, 0.7, 0.003);
    assert_near(carom_lab_run_at(tab_of(host->rig)->lab, 1).restitution, 0.68, 0.003);
    fake_close(host);
    fake_store_free(&store);
}

TEST(a_file_that_gives_no_e_is_listed_with_its_reason_and_the_others_go_on)
{
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "good.csv", carts_file(0.7));
    fake_drop(host, "cut.csv",
              made_file((made_carts){.e = 0.7, .length = 0.8, .impact = 1}, "t,x1,x2\n", "T,A,B\n"));
    assert_true(rig_reads(host->rig, "no e: ") && rig_reads(host->rig, "No impact was found"));
    assert_true(shows_e(host->rig, 0.7) && rig_reads(host->rig, "From the other files"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "one file with no e"), 0);
    tap(host, "lab.file.1");
    assert_true(shows_e(host->rig, 0.7) && rig_reads(host->rig, "1 file gives no e"));
    tap(host, "lab.why-file");
    assert_true(rig_reads(host->rig, "No impact was found"));
    fake_close(host);
}

/* 0.6 kg leaves at 0.2 m/s and 0.3 kg at 0.4 m/s, with 0.036 J between them. */
TEST(an_explosion_has_momentum_and_energy_but_no_e)
{
    text_buffer text = {0};
    text_add(&text, "t (s),x1 (m),x2 (m)\n");
    for (int frame = 0; frame <= 60; frame++) {
        const double since = fmax(0, frame / 30.0 - 0.91);
        made_add(&text, "%.4f,%.5f,%.5f\n", frame / 30.0, 0.8 - 0.2 * since, 1 + 0.4 * since);
    }
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "spring.csv", text.text);
    free(text.text);
    assert_true(rig_reads(host->rig, "An explosion") && rig_reads(host->rig, "needs masses"));
    enter(host, "lab.mass.1", "0.6");
    enter(host, "lab.mass.2", "0.3");
    assert_true(rig_reads(host->rig, "−0.120 kg·m/s") && rig_reads(host->rig, "0.0360 J"));
    assert_true(!rig_reads(host->rig, "px") && !rig_reads(host->rig, "start together"));
    assert_true(!rig_reads(host->rig, "e = ") && !offers(host, "lab.use"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "an explosion"), 0);
    fake_close(host);
}

TEST(a_track_that_cannot_tell_e_has_no_headline_and_spoils_no_other)
{
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "rough.csv",
              "t (s),x1 (m),x2 "
              "(m)\n0.00,0.0103,0.4116\n0.10,0.0405,0.3939\n0.20,0.0713,0.4003\n0.30,0.1118,0.3885\n0.40,0."
              "1616,0.4011\n0.50,0.2044,0.3927\n0.60,0.2400,0.3995\n0.70,0.2408,0.4315\n0.80,0.2614,0."
              "4803\n0.90,0.2664,0.4940\n1.00,0.2807,0.5308\n1.10,0.2841,0.5603\n1.20,0.2845,0.6054\n");
    assert_true(rig_reads(host->rig, "No e yet") && rig_reads(host->rig, "cannot tell e closely"));
    assert_true(!rig_reads(host->rig, "±") && !offers(host, "lab.use"));
    assert_true(offers(host, "lab.after-end"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "no headline e"), 0);
    fake_drop(host, "good.csv", carts_file(0.7));
    assert_true(shows_e(host->rig, 0.7) && rig_reads(host->rig, "1 run is not counted"));
    fake_close(host);
}

/* Frees the bytes. */
static void drop_bytes(fake_host *host, const char *name, text_buffer bytes)
{
    fake_answer(host, (host_news){HOST_DROPPED, &(host_file){name, NULL, bytes.text, bytes.length}, 1, NULL});
    free(bytes.text);
}

#define XLSX_DROP(rebound)                                                              \
    "<row>" XLSX_TEXT("Drop (m)") XLSX_TEXT("Rebound (m)") "</row><row>" XLSX_NUMBER(1) \
        XLSX_NUMBER(rebound) "</row>"

TEST(a_workbooks_sheet_is_chosen_kept_and_joined_by_the_others)
{
    const made_xlsx plan = {.sheets = {{"name='Notes'", "<row>" XLSX_TEXT("Class 9b") "</row>"},
                                       {"name='Golf'", XLSX_DROP(0.81)},
                                       {"name='Tennis'", XLSX_DROP(0.49)},
                                       {"name='Squash'", XLSX_DROP(0.04)}}};
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.files");
    drop_bytes(host, "balls.xlsx", made_xlsx_bytes(plan));
    assert_true(shows_e(host->rig, 0.9) && rig_reads(host->rig, "Squash") && !offers(host, "lab.sheet.1"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "a workbook"), 0);
    tap(host, "lab.sheet.3");
    assert_true(shows_e(host->rig, 0.7));
    fake_close(host);
    host = open_lab(&store, "lab.files");
    tap(host, "lab.restore.1");
    assert_true(shows_e(host->rig, 0.7) && rig_reads(host->rig, "balls.xlsx [Tennis]"));
    tap(host, "lab.all-sheets");
    tap(host, "lab.sheet.2");
    drop_bytes(host, "balls.xlsx", made_xlsx_bytes(plan));
    assert_true(file_count(host) == 3 && shows_e(host->rig, 0.2) && rig_reads(host->rig, "kept apart") &&
                offers(host, "lab.sheet.2"));
    fake_close(host);
    fake_store_free(&store);
}

TEST(an_ods_file_and_a_zip_can_be_dropped_on_the_sandbox)
{
    fake_host *host = fake_open(two_still_balls, NULL);
    drop_bytes(host, "drop.ods",
               made_ods_bytes(ODS_TABLE("Ball", ODS_ROW(ODS_TEXT("Drop (m)") ODS_TEXT("Rebound (m)"))
                                                    ODS_ROW(ODS_NUMBER(1) ODS_NUMBER(0.81)))));
    assert_true(shows_e(host->rig, 0.9) && !offers(host, "lab.sheet.1"));
    tap(host, "lab.remove.1");
    tap(host, "header.sandbox");
    made_zip zip = {0};
    made_zip_add_text(&zip, "Raw Data.csv", DROPS);
    drop_bytes(host, "phone.zip", made_zip_finish(&zip));
    assert_true(shows_e(host->rig, 0.5));
    fake_close(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_opened_again_replaces_its_old_copy),
        cmocka_unit_test(a_restored_set_brings_no_old_copy_of_a_file_that_is_open),
        cmocka_unit_test(the_example_gives_way_to_real_files_and_is_not_kept),
        cmocka_unit_test(files_of_one_name_are_told_apart_by_their_folders_or_by_coming_together),
        cmocka_unit_test(chosen_columns_outlast_new_numbers_but_not_new_headings),
        cmocka_unit_test(typed_masses_belong_to_their_files_and_go_with_them),
        cmocka_unit_test(carts_and_a_dropped_ball_each_have_their_own_result),
        cmocka_unit_test(two_balls_are_not_averaged_but_two_groups_with_one_ball_are),
        cmocka_unit_test(balls_in_one_file_are_listed_each_with_its_e),
        cmocka_unit_test(a_run_that_may_lack_a_sign_is_left_out_until_a_tap_settles_it),
        cmocka_unit_test(a_file_that_is_changed_keeps_the_answers_for_its_unchanged_trials),
        cmocka_unit_test(a_typed_trial_gets_its_sign_in_its_box_or_is_kept_as_typed),
        cmocka_unit_test(the_csv_numbers_trials_as_the_screen_does),
        cmocka_unit_test(cells_are_pasted_by_the_keys_or_the_button),
        cmocka_unit_test(cells_that_are_corrected_and_pasted_again_replace_their_old_copy),
        cmocka_unit_test(an_ambiguous_sheet_gets_a_question_with_a_button_for_each_reading),
        cmocka_unit_test(the_columns_and_rows_that_were_left_out_are_in_view),
        cmocka_unit_test(two_bodies_in_separate_files_make_one_run),
        cmocka_unit_test(two_bouncing_balls_are_not_taken_for_one_recording),
        cmocka_unit_test(where_several_files_could_have_the_other_body_the_user_says_which),
        cmocka_unit_test(a_file_that_gives_no_e_is_listed_with_its_reason_and_the_others_go_on),
        cmocka_unit_test(an_explosion_has_momentum_and_energy_but_no_e),
        cmocka_unit_test(a_track_that_cannot_tell_e_has_no_headline_and_spoils_no_other),
        cmocka_unit_test(a_workbooks_sheet_is_chosen_kept_and_joined_by_the_others),
        cmocka_unit_test(an_ods_file_and_a_zip_can_be_dropped_on_the_sandbox),
    };
    return cmocka_run_group_tests(tests, NULL, made_tidy);
}

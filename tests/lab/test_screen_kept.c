/* Nothing on the Lab screen is lost: not by a tap, and not with the window. */
#include "screen_rig.h"

#include "date.h"
#include "utf8.h"

#include <stdio.h>

extern const unsigned char asset_format_1_heights_txt[];
extern const unsigned char asset_format_1_trials_txt[];

static void put(fake_host *host, const char *key, const char *text)
{
    const host_store *store = &host->rig->app->core.storage.host.store;
    assert_true(store->put(store->context, key, text, strlen(text), NULL));
}

static const double *row_of(const test_rig *rig, size_t row)
{
    return tab_of(rig)->rows[row].values;
}

static void type_a_drop(fake_host *host, const char *rebound)
{
    enter(host, "lab.drop.1", "1");
    enter(host, "lab.rebound.1", rebound);
}

TEST(what_was_typed_is_offered_again_after_a_crash)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.heights");
    type_a_drop(host, "0.64");
    tap(host, "lab.trials");
    enter(host, "lab.m2.1", "0.3333333333333333");
    enter(host, "lab.u1.1", "-1.125");
    store.frozen = true;
    fake_close(host);

    host = open_lab(&store, "lab.heights");
    type_a_drop(host, "0.36");
    assert_true(rig_reads(host->rig, "Restore 1 drop") && rig_reads(host->rig, "e = 0.600"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "a spare copy"), 0);
    tap(host, "lab.restore.1");
    assert_true(rig_reads(host->rig, "e = 0.70 ± 0.10") && !rig_reads(host->rig, "Restore"));
    tap(host, "lab.trials");
    tap(host, "lab.restore.1");
    const double *values = row_of(host->rig, 0);
    assert_true(isnan(values[0]) && values[1] == -1.125 && values[3] == 1.0 / 3);
    tap(host, "lab.remove.1");
    fake_close(host);

    host = open_lab(&store, "lab.heights");
    assert_true(rig_reads(host->rig, "Restore") == 1 && rig_reads(host->rig, "Restore 2 drops"));
    tap(host, "lab.discard.1");
    tap(host, "lab.trials");
    assert_false(rig_reads(host->rig, "Restore"));
    tap(host, "lab.heights");
    assert_false(rig_reads(host->rig, "Restore"));
    fake_close(host);
    fake_store_free(&store);
}

TEST(only_the_oldest_spare_copy_is_dropped_and_a_full_store_loses_none)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.heights");
    for (int i = 1; i <= LAB_MOST_BACKUPS + 1; i++) {
        char key[32];
        char text[64];
        snprintf(key, sizeof key, "heights-old%d", i);
        snprintf(text, sizeof text, "%d\n100 %d nan nan nan nan\n1 damaged", i, i);
        put(host, key, text);
    }
    tap(host, "lab.heights");
    assert_true(fake_store_count(&store, "-old1") == 0 && fake_store_count(&store, "-old2") == 1);
    store.full = true;
    tap(host, "lab.restore.1");
    assert_near(e_of(host->rig), sqrt(0.21), 1e-12);
    assert_contains(host->rig->app->core.refusal.message, "No spare copy");
    assert_int_equal(fake_store_count(&store, "-old21"), 1);
    fake_close(host);
    fake_store_free(&store);
}

TEST(many_short_sets_never_push_out_a_long_one)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.heights");
    put(host, "heights-long", "1\n1 0.5 nan nan nan nan\n2 1 nan nan nan nan\n");
    for (int i = 0; i < 2 * LAB_MOST_BACKUPS; i++) {
        put(host, FORMATTED("heights-%dshort", i), "2\n1 0.3 nan nan nan nan\n");
    }
    tap(host, "lab.heights");
    assert_int_equal(fake_store_count(&store, "-long"), 1);
    assert_int_equal(fake_store_count(&store, "short"), LAB_MOST_BACKUPS - 1);
    fake_close(host);
    fake_store_free(&store);
}

/* The two samples were stored by the first release's window. They must never be edited. */
TEST(typed_sets_of_format_1_open_whole)
{
    static const double typed[2][3][LAB_ROW_VALUES] = {
        {{1, 0.64, NAN, NAN, NAN, NAN}, {1.5, 0.54, NAN, NAN, NAN, NAN}, {0.8, NAN, NAN, NAN, NAN, NAN}},
        {{0.5, 0.6, 0.09, 0.25, -0.3, 0.72},
         {0.5, 1.25, 0.35, 1.0 / 3, 0, 1.35},
         {1e-5, -1.125, NAN, 1.0 / 3, NAN, NAN}}};
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.heights");
    put(host, "heights-6b35d7410000006a972e6f11", (const char *)asset_format_1_heights_txt);
    put(host, "trials-6b35d7410000006a972e6f11", (const char *)asset_format_1_trials_txt);
    for (size_t set = 0; set < 2; set++) {
        tap(host, set == 0 ? "lab.heights" : "lab.trials");
        assert_true(rig_reads(host->rig, date_write(set == 0 ? 1798690651 : 1798690644).text));
        tap(host, "lab.restore.1");
        for (size_t row = 0; row < 3; row++) {
            for (size_t i = 0; i < LAB_ROW_VALUES; i++) {
                const double value = row_of(host->rig, row)[i];
                assert_true(isnan(typed[set][row][i]) ? isnan(value) : value == typed[set][row][i]);
            }
        }
        assert_true(shows_e(host->rig, set == 0 ? (0.8 + 0.6) / 2 : (0.7 + 0.8) / 2));
    }
    fake_close(host);
    fake_store_free(&store);
}

/* ---- Files ---- */

static fake_host *crash_and_reopen(fake_host *host, fake_store *store)
{
    store->frozen = true;
    fake_close(host);
    return open_lab(store, "lab.files");
}

static size_t key_count(const fake_store *store, const char *start)
{
    size_t count = 0;
    for (size_t slot = 0; slot < FAKE_KEYS; slot++) {
        count += strncmp(store->keys[slot].text, start, strlen(start)) == 0;
    }
    return count;
}

TEST(files_come_back_after_a_crash_with_their_columns_units_masses_and_windows)
{
    static const char *const steps[] = {"lab.column.1", "lab.role.t",  "lab.done", "lab.column.2",
                                        "lab.role.x1",  "lab.unit.mm", "lab.done", "lab.column.3",
                                        "lab.role.x2",  "lab.unit.mm", "lab.done"};
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.files");
    fake_drop(host, "bare.txt", made_file((made_carts){.e = 0.6, .noise = 1e-4}, "", "T 1 2\n"));
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        tap(host, steps[i]);
    }
    enter(host, "lab.mass.1", "0.5");
    enter(host, "lab.mass.2", "250 g");
    const double found = carom_lab_run_track(tab_of(host->rig)->lab, 0).after.to;
    rig_tab_to(host->rig, "lab.after-end");
    for (int i = 0; i < 9; i++) {
        rig_key(host->rig, SDLK_LEFT, 0);
    }
    fake_settle(host);
    const double moved = carom_lab_run_track(tab_of(host->rig)->lab, 0).after.to;
    const double e = e_of(host->rig);
    assert_true(moved < found - 0.1);

    host = crash_and_reopen(host, &store);
    assert_true(file_count(host) == 0 && rig_reads(host->rig, "Restore 1 file") &&
                rig_reads(host->rig, "bare.txt"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "files of an earlier window"), 0);
    tap(host, "lab.restore.1");
    assert_near(e_of(host->rig), e, 0);
    assert_near(carom_lab_run_track(tab_of(host->rig)->lab, 0).after.to, moved, 0);
    const carom_lab_run run = carom_lab_run_at(tab_of(host->rig)->lab, 0);
    assert_near(run.approach_speed, 0.8, 0.005);
    assert_near(run.energy_lost, 0.5 * 0.25 / 0.75 * 0.8 * 0.8 * (1 - 0.6 * 0.6) / 2, 0.001);
    assert_true(!offers(host, "lab.restore.1") && key_count(&store, "files-") == 1 &&
                key_count(&store, "bytes-") == 1);
    tap(host, "lab.remove.1");
    assert_int_equal(key_count(&store, "files-") + key_count(&store, "bytes-"), 0);
    fake_close(host);
    fake_store_free(&store);
}

TEST(every_byte_comes_back_and_the_store_holds_only_text)
{
    char bytes[512];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (char)(i < 256 ? i : i * 7);
    }
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.files");
    lab_receive(&host->rig->app->lab, &(host_file){"\"odd\"\\ é.csv", NULL, bytes, sizeof bytes}, 1);
    fake_close(host); /* before any frame */
    for (const text_buffer *text = store.texts; text < store.texts + FAKE_KEYS; text++) {
        for (size_t at = 0, size = 0; at < text->length; at += size) {
            uint32_t code = 0;
            size = utf8_read(text->text + at, text->length - at, &code);
            assert_true(size > 0 && code > 0);
        }
    }
    host = open_lab(&store, "lab.files");
    tap(host, "lab.restore.1");
    const lab_input *input = &host->rig->app->lab.files[0].input;
    assert_string_equal(input->name.text, "\"odd\"\\ é.csv");
    assert_int_equal(input->source->size, sizeof bytes);
    assert_memory_equal(input->source->bytes, bytes, sizeof bytes);
    fake_close(host);
    fake_store_free(&store);
}

TEST(files_take_half_of_a_small_store_and_push_nothing_out)
{
    const size_t size = strlen(carts_file(0.7));
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.files");
    fake_drop(host, "old.csv", carts_file(0.7));
    store.capacity = 5 * size;
    host = crash_and_reopen(host, &store);
    fake_drop(host, "first.csv", carts_file(0.6));
    assert_string_equal(host->rig->app->core.refusal.message, "");
    fake_drop(host, "second.csv", carts_file(0.5));
    assert_contains(host->rig->app->core.refusal.message, "no room to keep a spare copy of second.csv");
    assert_true(file_count(host) == 2 && key_count(&store, "bytes-") == 2 &&
                key_count(&store, "bytes-w001") == 1);
    enter(host, "lab.mass.1", "1");
    assert_string_equal(host->rig->app->core.refusal.message, "");
    assert_true(rig_reads(host->rig, "no room for a spare copy"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "a file that is not kept"), 0);

    tap(host, "lab.discard.1");
    assert_true(key_count(&store, "bytes-w002") == 2 && !rig_reads(host->rig, "no room for a spare copy"));

    store.full = true;
    fake_drop(host, "first.csv", carts_file(0.4));
    assert_true(*host->rig->app->core.refusal.message != '\0' && key_count(&store, "bytes-w002") == 2);
    store.full = false;
    host = crash_and_reopen(host, &store);
    tap(host, "lab.restore.1");
    assert_near(carom_lab_run_at(tab_of(host->rig)->lab, 0).restitution, 0.6, 1e-3);
    assert_int_equal(file_count(host), 2);
    fake_close(host);
    fake_store_free(&store);
}

TEST(damaged_copies_are_refused_and_stray_bytes_are_cleared)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.files");
    fake_drop(host, "drops.csv", "Drop (m),Rebound (m)\n1,0.64\n");
    put(host, "bytes-gone-0123456789abcdef", "1,2\n");
    put(host, "files-cut", "{\"files\": [{\"name\"");
    for (size_t slot = 0; slot < FAKE_KEYS; slot++) {
        if (strncmp(store.keys[slot].text, "bytes-w001", 10) == 0) {
            *strchr(store.texts[slot].text, '6') = '8';
        }
    }
    host = crash_and_reopen(host, &store);
    assert_true(key_count(&store, "bytes-") == 1 && !offers(host, "lab.restore.2"));
    tap(host, "lab.restore.1");
    assert_contains(host->rig->app->core.refusal.message, "damaged");
    assert_int_equal(file_count(host), 0);
    fake_close(host);
    fake_store_free(&store);
}

/* ---- Undo ---- */

TEST(a_removed_trial_comes_back_by_the_button_or_the_keys)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.trials");
    put(host, "trials-old", "1\n1 1 0.1 1 0 0.9\n1 1 0.2 1 0 0.8\n1 1 0.3 1 0 0.7\n");
    tap(host, "lab.trials");
    tap(host, "lab.restore.1");
    tap(host, "lab.remove.1");
    assert_true(shows_e(host->rig, 0.5) && rig_reads(host->rig, "A trial was removed"));
    assert_int_equal(looks_faults_at_sizes(host->rig, "a removed trial"), 0);
    tap(host, "lab.undo");
    assert_true(shows_e(host->rig, 0.6) && row_of(host->rig, 0)[2] == 0.1 && !offers(host, "lab.undo"));

    tap(host, "lab.remove.1");
    tap(host, "lab.remove.1");
    tap(host, "lab.files");
    press_ctrl(host, SDLK_z);
    assert_true(host->rig->app->lab.mode == LAB_TRIALS && shows_e(host->rig, 0.5));
    tap(host, "header.undo");
    assert_true(shows_e(host->rig, 0.6));
    press_ctrl(host, SDLK_y);
    assert_true(shows_e(host->rig, 0.5));
    tap(host, "lab.remove-all");
    assert_true(isnan(e_of(host->rig)) && key_count(&store, "trials-") == 0);
    press_ctrl(host, SDLK_z);
    enter(host, "lab.v1.1", "0");
    press_ctrl(host, SDLK_z);
    host = crash_and_reopen(host, &store);
    tap(host, "lab.trials");
    tap(host, "lab.restore.1");
    assert_true(shows_e(host->rig, 0.5));
    fake_close(host);
    fake_store_free(&store);
}

TEST(a_double_tap_removes_one_drop)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.heights");
    put(host, "heights-old",
        "1\n1 .81 nan nan nan nan\n1 .64 nan nan nan nan\n1 .49 nan nan nan nan\n1 .25 nan nan nan nan\n");
    tap(host, "lab.heights");
    tap(host, "lab.restore.1");
    tap(host, "lab.remove.1");
    const carom_vec2 at = rig_target(host->rig, "lab.remove.1");
    tap(host, "lab.remove.1"); /* which moves the next one under the finger */
    rig_press(host->rig, 0, at);
    rig_release(host->rig, 0, at);
    fake_settle(host);
    assert_true(shows_e(host->rig, 0.6));
    fake_close(host);
    fake_store_free(&store);
}

TEST(removed_files_come_back_with_their_masses)
{
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "slow.csv", carts_file(0.8));
    enter(host, "lab.mass.1", "0.777");
    fake_drop(host, "fast.csv", carts_file(0.7));
    const double both = e_of(host->rig);
    tap(host, "lab.remove.1");
    assert_true(shows_e(host->rig, 0.7));
    assert_int_equal(looks_faults_at_sizes(host->rig, "a removed file"), 0);
    tap(host, "lab.undo");
    tap(host, "lab.remove-all");
    assert_int_equal(file_count(host), 0);
    press_ctrl(host, SDLK_z);
    tap(host, "lab.file.1");
    assert_true(e_of(host->rig) == both && rig_reads(host->rig, "0.777"));
    fake_close(host);
}

TEST(a_spare_copy_goes_back_to_the_store_when_its_discarding_or_restoring_is_undone)
{
    fake_store store = {0};
    fake_host *host = open_lab(&store, "lab.files");
    fake_drop(host, "carts.csv", carts_file(0.7));
    host = crash_and_reopen(host, &store);
    tap(host, "lab.discard.1");
    assert_true(!offers(host, "lab.restore.1") && key_count(&store, "bytes-") == 0);
    tap(host, "lab.undo");
    tap(host, "lab.restore.1");
    assert_true(shows_e(host->rig, 0.7));
    press_ctrl(host, SDLK_z);
    assert_int_equal(file_count(host), 0);
    host = crash_and_reopen(host, &store);
    assert_false(offers(host, "lab.restore.2"));
    tap(host, "lab.restore.1");
    assert_true(shows_e(host->rig, 0.7));
    fake_close(host);
    fake_store_free(&store);
}

TEST(the_arrow_keys_and_a_long_sitting_leave_the_history_in_order)
{
    fake_host *host = open_lab(NULL, "lab.files");
    fake_drop(host, "carts.csv", carts_file(0.7));
    const double found = carom_lab_run_track(tab_of(host->rig)->lab, 0).before.from;
    rig_tab_to(host->rig, "lab.before-start");
    for (int i = 0; i < 5; i++) {
        rig_key(host->rig, SDLK_RIGHT, 0);
    }
    fake_settle(host);
    assert_true(carom_lab_run_track(tab_of(host->rig)->lab, 0).before.from > found);
    press_ctrl(host, SDLK_z);
    assert_near(carom_lab_run_track(tab_of(host->rig)->lab, 0).before.from, found, 0);

    tap(host, "lab.heights");
    for (int i = 1; i <= LAB_MOST_STEPS + 5; i++) {
        host->rig->app->lab.tabs[LAB_HEIGHTS].rows[0].values[0] = i;
        lab_commit(&host->rig->app->lab, LAB_HEIGHTS);
    }
    for (int i = 0; i < LAB_MOST_STEPS + 5; i++) {
        rig_key(host->rig, SDLK_z, KMOD_CTRL);
    }
    assert_true(row_of(host->rig, 0)[0] == 5 && file_count(host) == 1);
    fake_close(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_was_typed_is_offered_again_after_a_crash),
        cmocka_unit_test(only_the_oldest_spare_copy_is_dropped_and_a_full_store_loses_none),
        cmocka_unit_test(many_short_sets_never_push_out_a_long_one),
        cmocka_unit_test(typed_sets_of_format_1_open_whole),
        cmocka_unit_test(files_come_back_after_a_crash_with_their_columns_units_masses_and_windows),
        cmocka_unit_test(every_byte_comes_back_and_the_store_holds_only_text),
        cmocka_unit_test(files_take_half_of_a_small_store_and_push_nothing_out),
        cmocka_unit_test(damaged_copies_are_refused_and_stray_bytes_are_cleared),
        cmocka_unit_test(a_removed_trial_comes_back_by_the_button_or_the_keys),
        cmocka_unit_test(a_double_tap_removes_one_drop),
        cmocka_unit_test(removed_files_come_back_with_their_masses),
        cmocka_unit_test(a_spare_copy_goes_back_to_the_store_when_its_discarding_or_restoring_is_undone),
        cmocka_unit_test(the_arrow_keys_and_a_long_sitting_leave_the_history_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

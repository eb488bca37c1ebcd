#include "scratch.h"

#include <fcntl.h>
#include <sys/stat.h>

TEST(the_old_file_stays_until_the_new_one_is_committed)
{
    scratch_write("Übung.txt", "old");
    carom_error error;
    safe_file file;
    assert_done(safe_file_open(&file, "Übung.txt", &error), error);
    fputs("new", file.stream);
    assert_done(safe_file_finish(&file, &error), error);
    assert_string_equal(scratch_read("Übung.txt").text, "old");
    assert_done(safe_file_commit(&file, &error), error);
    safe_file_close(&file);
    assert_string_equal(scratch_read("Übung.txt").text, "new");
    assert_int_equal(scratch_count(), 1);
}

#if POSIX_HOST
TEST(a_full_disk_leaves_the_old_file_and_no_litter)
{
    scratch_write("a.txt", "old");
    carom_error error;
    const rlim_t limit = scratch_limit_size(4);
    const bool done = file_write("a.txt", "far too long", 12, &error);
    scratch_limit_size(limit);
    assert_false(done);
    assert_contains(error.message, "cannot write a.txt");
    assert_string_equal(scratch_read("a.txt").text, "old");
    assert_int_equal(scratch_count(), 1);
}

TEST(writing_through_a_link_keeps_the_link_and_the_permissions)
{
    scratch_write("real", "old");
    assert_int_equal(chmod("real", 0600) + symlink("real", "link"), 0);
    carom_error error;
    assert_done(file_write("link", "new", 3, &error), error);
    struct stat status;
    assert_true(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat("real", &status) == 0 && (status.st_mode & 0777) == 0600);
    assert_string_equal(scratch_read("real").text, "new");
}

TEST(a_file_that_standard_output_goes_to_is_added_to)
{
    scratch_write("log", "before ");
    fflush(stdout);
    const int output = dup(STDOUT_FILENO);
    const int log = open("log", O_WRONLY | O_APPEND);
    const bool done = dup2(log, STDOUT_FILENO) >= 0 && file_write("/dev/stdout", "after", 5, NULL);
    dup2(output, STDOUT_FILENO);
    close(output);
    close(log);
    assert_true(done);
    assert_string_equal(scratch_read("log").text, "before after");
}
#endif

TEST(a_folder_or_a_missing_one_is_refused_by_name)
{
    carom_error error;
    assert_false(file_write("no/such/x.json", "", 0, &error));
    assert_contains(error.message, "no/such/x.json");
    assert_false(file_write(".", "", 0, &error));
    assert_false(file_write("", "", 0, &error));
    text_buffer content = {0};
    assert_false(file_read(".", 100, &content, &error));
    assert_contains(error.message, "directory");
    assert_int_equal(scratch_count(), 0);
}

TEST(reading_stops_at_the_limit)
{
    scratch_write("five", "12345");
    carom_error error;
    text_buffer content = {0};
    assert_false(file_read("five", 4, &content, &error));
    assert_contains(error.message, "limit of 4 bytes");
    assert_done(file_read("five", 5, &content, &error), error);
    assert_string_equal(content.text, "12345");
#if POSIX_HOST
    assert_false(file_read("/dev/zero", 100000, &content, &error));
#endif
    free(content.text);
}

TEST(two_spellings_of_a_path_are_the_same_file)
{
    assert_true(file_is_same("new", "./new"));
    assert_false(file_is_same("new", "../new"));
    scratch_write("real", "");
#ifdef _WIN32
    assert_true(file_is_same("real", ".\\REAL"));
#else
    assert_int_equal(symlink("real", "link"), 0);
    assert_true(file_is_same("real", "link"));
#endif
    assert_false(file_is_same("real", "new"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_old_file_stays_until_the_new_one_is_committed),
#if POSIX_HOST
        scratch_test(a_full_disk_leaves_the_old_file_and_no_litter),
        scratch_test(writing_through_a_link_keeps_the_link_and_the_permissions),
        scratch_test(a_file_that_standard_output_goes_to_is_added_to),
#endif
        scratch_test(a_folder_or_a_missing_one_is_refused_by_name),
        scratch_test(reading_stops_at_the_limit),
        scratch_test(two_spellings_of_a_path_are_the_same_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "calls.h"
#include "options.h"

#define assert_bad_usage(words, ...) assert_failed(carom(__VA_ARGS__), STATUS_BAD_USAGE, words)

TEST(help_lists_the_commands_the_options_and_the_built_in_scenes)
{
    const scratch_text general = printed(carom("--help"));
    assert_contains(general.text, "carom run SCENE");
    assert_contains(general.text, "free-play");
    assert_string_equal(printed(carom("help")).text, general.text);
    assert_string_equal(printed(carom("help", "lab")).text, printed(carom("lab", "--help")).text);
    assert_null(strstr(general.text, "--impacts"));
    uint64_t listed = 0;
    for (const char *at = strstr(general.text, "\n  carom ");
         at != NULL && at < strstr(general.text, "Options:"); at = strstr(at + 1, "\n  carom ")) {
        at += strlen("\n  carom ");
        const scratch_text help = printed(carom(text_excerpt_of(at, strcspn(at, " ")).text, "-h"));
        for (size_t i = 0; i < OPTION_COUNT; i++) {
            listed |= strstr(help.text, OPTIONS[i].name) != NULL ? OPTION_BIT(i) : 0;
        }
    }
    assert_int_equal(listed, OPTION_BIT(OPTION_COUNT) - 1);
    assert_contains(printed(carom("--version")).text, "carom 0.");
}

/* Splits a line at spaces, as a shell would, minding single quotes. */
static void split_words(char *at, const char **words)
{
    while (*(at += strspn(at, " ")) != '\0') {
        const bool quoted = *at == '\'';
        *words++ = at + quoted;
        at += quoted + strcspn(at + quoted, quoted ? "'" : " ");
        if (*at != '\0') {
            *at++ = '\0';
        }
    }
}

TEST(the_examples_in_the_help_run)
{
    scratch_text help = printed(carom("run", "--help"));
    int examples = 0;
    char *rest = NULL;
    strtok_r(strstr(help.text, "Examples:"), "\n", &rest);
    for (char *line = NULL; (line = strtok_r(NULL, "\n", &rest)) != NULL; examples++) {
        const char *words[20] = {0};
        split_words(line, words);
        assert_true(strlen(printed(call_with(words + 1)).text) > 0);
    }
    assert_true(examples >= 3);
}

TEST(a_bad_option_is_named)
{
    assert_bad_usage("no option --tiem; did you mean --time?", "run", "track", "--tiem", "1");
    assert_bad_usage("See: carom run --help", "run", "track", "--colour");
    assert_bad_usage("--time belongs to another command", "track", "--time", "1");
    assert_bad_usage("--time needs a value", "run", "track", "--time");
    assert_bad_usage("--save needs a value", "run", "track", "--time", "1", "--save", "--json");
    assert_bad_usage("--json takes no value", "run", "track", "--time", "1", "--json=yes");
    assert_bad_usage("--time is given twice", "run", "track", "--time", "1", "--time", "2");
    assert_bad_usage("--set gravity has no \"=\"", "run", "track", "--time", "1", "--set", "gravity");
    assert_bad_usage("needs --trace", "run", "track", "--time", "1", "--every", "0.1");
}

TEST(a_bad_time_is_refused)
{
    assert_bad_usage("--time is needed", "run", "track");
    assert_bad_usage("--time is -1; it must be from 0", "run", "track", "--time", "-1");
    assert_bad_usage("--time: \"nan\" is not a number", "run", "track", "--time", "nan");
    assert_bad_usage("--time is 1e300", "run", "track", "--time", "1e300");
    assert_bad_usage("--every is 0", "run", "track", "--time", "1", "--trace", "t.csv", "--every", "0");
}

TEST(a_bad_number_of_threads_is_refused)
{
    assert_bad_usage("--threads is 0; it must be from 1 to 64", "run", "track", "--time", "1", "--threads",
                     "0");
    assert_bad_usage("--threads is 65; it must be from 1 to 64", "track", "--threads", "65");
    assert_bad_usage("--threads is -2", "track", "--threads", "-2");
    assert_bad_usage("whole number", "track", "--threads", "2.5");
    assert_bad_usage("--threads: \"all\" is not a number", "track", "--threads=all");
    assert_bad_usage("--threads needs a value", "track", "--threads");
}

TEST(a_missing_stray_or_misspelt_word_is_refused)
{
    assert_bad_usage("a scene is needed", "run", "--time", "1");
    assert_bad_usage("\"ms\" is a word too many", "run", "track", "--time", "5", "ms");
    assert_bad_usage("did you mean \"run\"?", "rnu", "track", "--time", "1");
}

TEST(one_file_is_never_written_over_another_of_the_same_run)
{
    scratch_write("carts.json", CARTS);
    assert_bad_usage("replace the scene", "run", "carts.json", "--time", "1", "--trace", "./carts.json");
    assert_bad_usage("both name", "run", "track", "--time", "1", "--trace", "a.csv", "--impacts", "./a.csv");
    assert_string_equal(scratch_read("carts.json").text, CARTS);
    assert_int_equal(scratch_count(), 1);
}

TEST(bad_data_has_its_own_status)
{
    scratch_write("bad.json", "{\"format\": 1, \"gravity\": -1}");
    assert_failed(carom("run", "nowhere.json", "--time", "1"), STATUS_FAILED, "cannot read nowhere.json");
    assert_failed(carom("run", "bad.json", "--time", "1"), STATUS_FAILED, "bad.json: gravity is -1");
    assert_failed(carom("bad.json"), STATUS_FAILED, "bad.json: gravity is -1");
    assert_failed(carom("--set", "restitution=2"), STATUS_FAILED, "cannot set restitution=2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(help_lists_the_commands_the_options_and_the_built_in_scenes),
        scratch_test(the_examples_in_the_help_run),
        scratch_test(a_bad_option_is_named),
        scratch_test(a_bad_time_is_refused),
        scratch_test(a_bad_number_of_threads_is_refused),
        scratch_test(a_missing_stray_or_misspelt_word_is_refused),
        scratch_test(one_file_is_never_written_over_another_of_the_same_run),
        scratch_test(bad_data_has_its_own_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

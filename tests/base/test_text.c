#include "check.h"
#include "fail.h"
#include "text.h"

#include <stdlib.h>

TEST(shown_text_cannot_steer_a_terminal)
{
    assert_string_equal(text_shown("a\x1b[2J\n\xc2\x9b\xff\u00df").text, "a?[2J????\u00df");
}

TEST(shown_text_is_utf8_by_the_letter)
{
    assert_string_equal(text_shown("\xe0\x80\x9b \xed\xa0\x80 \xf0\x8f\xbf\xbf \xf4\x90\x80\x80").text,
                        "??? ??? ???? ????");
    const char *good = "\u00a0\u0800\ud7ff\ue000\U00010000\U0010ffff";
    assert_string_equal(text_shown(good).text, good);
}

TEST(a_message_is_fit_to_print_whatever_it_quotes)
{
    carom_error error;
    fail_write(&error, "cannot read %s:\n why", "a\x1b[2J\r\xff\u00df");
    assert_string_equal(error.message, "cannot read a?[2J??\u00df:\n why");
    fail_write(&error, "%*s", (int)sizeof error.message, "\u885d");
    assert_string_equal(error.message + sizeof error.message - 4, "  "); /* and no part of the wide letter */
}

TEST(a_long_text_is_cut_between_characters)
{
    text_buffer long_text = {0};
    for (int i = 0; i < 100; i++) {
        text_add(&long_text, "\u885d");
    }
    assert_int_equal(text_length(long_text.text), 100);
    const text_excerpt shown = text_shown(long_text.text);
    assert_string_equal(shown.text + strlen(shown.text) - 6, "\u885d...");
    free(long_text.text);
}

static const char *meant_by(const char *typed)
{
    const char *const known[] = {"mass", "mass_ratio", "restitution", "wall_restitution", "time"};
    text_guess guess = {.typed = typed};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        text_guess_offer(&guess, known[i]);
    }
    return guess.nearest != NULL ? guess.nearest : "nothing";
}

TEST(a_misspelt_word_finds_the_nearest_known_one)
{
    assert_string_equal(meant_by("restitusion"), "restitution");
    assert_string_equal(meant_by("tiem"), "time");
    assert_string_equal(meant_by("MASS"), "mass");
    assert_string_equal(meant_by("massRatio"), "mass_ratio");
    assert_string_equal(meant_by("rest"), "restitution");
    assert_string_equal(meant_by("colour"), "nothing");
    assert_string_equal(meant_by(""), "nothing");
}

TEST(a_copy_keeps_to_its_room_and_to_whole_characters)
{
    char copy[] = "unused";
    text_copy(copy, 0, "a");
    assert_string_equal(copy, "unused");
    text_copy(copy, 3, "aπb");
    assert_string_equal(copy, "a");
    text_copy(copy, 4, "aπb");
    assert_string_equal(copy, "aπ");
    text_copy(copy, sizeof copy, NULL);
    assert_string_equal(copy, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shown_text_cannot_steer_a_terminal),
        cmocka_unit_test(shown_text_is_utf8_by_the_letter),
        cmocka_unit_test(a_message_is_fit_to_print_whatever_it_quotes),
        cmocka_unit_test(a_long_text_is_cut_between_characters),
        cmocka_unit_test(a_misspelt_word_finds_the_nearest_known_one),
        cmocka_unit_test(a_copy_keeps_to_its_room_and_to_whole_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

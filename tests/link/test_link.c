#include "check.h"
#include "formatted.h"
#include "link.h"
#include "qr_code.h"
#include "random.h"

#include <carom/scene.h>

#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

/* Made with Python's zlib and base64. Links that were handed out must go on working. */
#define KNOWN_SCENE "{\"format\": 1, \"title\": \"Stoß <b>\"}"
#define KNOWN_START "eJyrVkrLL8pNLFGyUjDU"
#define KNOWN_END "UVAqySzJSQWylYJL8g_PV7BJslOqBQDHsAs1"
#define KNOWN_LINK "scene=" KNOWN_START KNOWN_END

static void assert_holds(const char *part, link_kind wanted, const char *text)
{
    carom_error error;
    link_kind kind;
    text_buffer content = {0};
    assert_done(link_read(part, strlen(part), &kind, &content, &error), error);
    assert_int_equal(kind, wanted);
    assert_int_equal(content.length, strlen(text));
    assert_string_equal(content.text != NULL ? content.text : "", text);
    free(content.text);
}

static carom_error refusal_of(const char *part, size_t size)
{
    carom_error error;
    link_kind kind;
    text_buffer content = {0};
    assert_false(link_read(part, size, &kind, &content, &error));
    free(content.text);
    return error;
}

#define assert_refused(part, words) assert_contains(refusal_of(part, strlen(part)).message, words)

TEST(a_link_that_another_program_wrote_is_read)
{
    assert_holds(KNOWN_LINK, LINK_SCENE, KNOWN_SCENE);
    /* It holds the checksum of the dictionary, which therefore can never change. */
    assert_holds("set=ePkMm0qLw5rfwJWVMUq-RKrTlHQIZFKguQDMUhxa", LINK_SET,
                 "{\"format\":1,\"title\":\"Week "
                 "3\",\"lessons\":[\"practice-2\",{\"format\":1,\"title\":\"Two carts\"}]}");
    assert_holds("", LINK_NOTHING, "");
}

TEST(every_changed_lesson_of_up_to_500_balls_comes_back_whole_from_a_link_of_safe_characters)
{
    for (size_t i = 0; carom_scene_built_in(i) != NULL; i++) {
        carom_error error;
        carom_scene *scene = carom_scene_open(carom_scene_built_in(i), NULL, &error);
        assert_done(scene != NULL, error);
        if (carom_world_ball_count(carom_scene_world(scene)) > 500) {
            carom_scene_destroy(scene);
            continue;
        }
        assert_done(carom_scene_set_title(scene, "Changed", &error), error);
        char *text = carom_scene_to_text(scene, &error);
        text_buffer part = {0};
        assert_done(text != NULL && link_write(text, &part, &error), error);
        assert_null(strpbrk(part.text + strlen("scene="), "+/=%#& \n"));
        assert_holds(part.text, LINK_SCENE, text);
        free(part.text);
        free(text);
        carom_scene_destroy(scene);
    }
}

TEST(a_lesson_that_is_as_it_came_is_only_named)
{
    carom_scene *scene = carom_scene_open_built_in("two-gases", NULL);
    char *text = carom_scene_to_text(scene, NULL);
    text_buffer part = {0};
    assert_true(link_write(text, &part, NULL));
    assert_string_equal(part.text, "lesson=two-gases");
    free(part.text);
    free(text);
    carom_scene_destroy(scene);
}

TEST(what_mail_does_to_a_link_is_undone)
{
    assert_holds("scene%3D" KNOWN_START "%0d%0A " KNOWN_END, LINK_SCENE, KNOWN_SCENE);
    assert_holds(KNOWN_LINK ").", LINK_SCENE, KNOWN_SCENE);
    assert_holds(KNOWN_LINK "==&from=mail", LINK_SCENE, KNOWN_SCENE);
    assert_holds("lesson=free%2Dplay.", LINK_LESSON, "free-play");
}

TEST(a_link_that_is_cut_anywhere_is_refused)
{
    for (size_t size = 1; size < strlen(KNOWN_LINK); size++) {
        assert_contains(refusal_of(KNOWN_LINK, size).message, "this link is damaged");
    }
}

TEST(a_changed_character_never_gives_another_scene)
{
    size_t refused = 0;
    for (size_t at = 0; at < strlen(KNOWN_LINK); at++) {
        for (const char *other = "Ab7_%"; *other != '\0'; other++) {
            char part[] = KNOWN_LINK;
            part[at] = *other;
            link_kind kind;
            text_buffer content = {0};
            if (link_read(part, strlen(part), &kind, &content, NULL)) {
                assert_string_equal(content.text, KNOWN_SCENE);
            } else {
                refused++;
            }
            free(content.text);
        }
    }
    assert_true(refused > 4 * strlen(KNOWN_LINK));
}

TEST(a_lesson_is_a_built_in_one_and_never_a_path)
{
    assert_holds("lesson=free-play", LINK_LESSON, "free-play");
    assert_refused("lesson=free-paly", "did it mean \"free-play\"?");
    assert_refused("lesson=../free-play", "\"../free-play\", and there is none");
    assert_refused("lesson=%1b%ff%00", "\"???\"");
    assert_refused("lesson=", "there is none");
    assert_refused("top", "\"scene=\" or \"lesson=\"");
}

/* Letters in no order, which take about 4.7 bits each however they are packed. */
static char *letters(size_t count)
{
    random_source random = {1};
    char *text = calloc(count + 1, 1);
    assert_non_null(text);
    for (size_t i = 0; text != NULL && i < count; i++) {
        text[i] = (char)('a' + random_below(&random, 26));
    }
    return text;
}

TEST(a_scene_too_large_for_a_link_is_refused_and_one_just_under_is_not)
{
    char *text = letters(80000);
    carom_error error;
    text_buffer part = {0};
    assert_false(link_write(text, &part, &error));
    assert_contains(error.message, "save it as a file");
    text[70000] = '\0';
    part.length = 0;
    assert_done(link_write(text, &part, &error), error);
    assert_in_range(part.length, 54000, LINK_MOST_CHARACTERS);
    assert_holds(part.text, LINK_SCENE, text);
    free(part.text);
    free(text);
}

TEST(a_link_that_is_too_long_or_unpacks_too_far_is_refused)
{
    char *text = letters(LINK_MOST_SCENE_BYTES + 1);
    assert_contains(refusal_of(text, LINK_MOST_CHARACTERS + 1).message, "limit of 60000 characters");
    assert_refused(text, "limit of 60000 characters");

    memset(text, ' ', LINK_MOST_SCENE_BYTES + 1);
    text_buffer part = {0};
    assert_false(link_write(text, &part, NULL));
    uint8_t packed[30000] = {0};
    uLongf size = sizeof packed - 1;
    assert_int_equal(compress(packed, &size, (const Bytef *)text, LINK_MOST_SCENE_BYTES + 1), Z_OK);
    free(part.text);
    part = (text_buffer){0};
    text_add(&part, "scene=");
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        const unsigned digit = (unsigned)(packed[bit / 8] << 8 | packed[bit / 8 + 1]) >> (10 - bit % 8) & 63;
        text_add_bytes(&part, &"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"[digit], 1);
    }
    assert_refused(part.text, "limit of 4 MiB");
    free(part.text);
    free(text);
}

TEST(fields_come_in_any_order_and_unknown_ones_are_passed_over)
{
    assert_holds("language=de&variant=3&" KNOWN_LINK, LINK_SCENE, KNOWN_SCENE);
    assert_holds("lesson=cradle&variant=3&language=de", LINK_LESSON, "cradle");
    assert_holds("from=mail&amp;lesson=cradle", LINK_LESSON, "cradle");
    assert_holds("language=de", LINK_NOTHING, "");
    assert_refused("variant=3", "this link is damaged");
}

static size_t variant_in(const char *part)
{
    size_t variant = 99;
    return link_read_variant(part, strlen(part), 200, &variant, NULL) ? variant : SIZE_MAX;
}

TEST(a_variant_is_a_whole_number_within_the_limit)
{
    assert_int_equal(variant_in("lesson=cradle"), 0);
    assert_int_equal(variant_in("lesson=cradle&variant=17"), 17);
    assert_int_equal(variant_in("variant=200&lesson=cradle"), 200);
    assert_int_equal(variant_in(KNOWN_LINK "&amp;variant%3D07)."), 7);
    assert_int_equal(variant_in("lesson=cradle&variant=4&language=de"), 4);
    const char *const refused[] = {
        "", "0", "201", "-1", "1.5", "1,000", "3x", "N", "99999999999999999999999"};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        assert_true(variant_in(FORMATTED("lesson=cradle&variant=%s", refused[i])) == SIZE_MAX);
    }
}

TEST(a_set_comes_back_whole_and_the_built_in_one_is_only_named)
{
    lesson_set set = {0};
    text_buffer part = {0};
    text_buffer file = {0};
    const char *practice = set_built_in(SET_PRACTICE);
    assert_true(set_parse(&set, practice, strlen(practice), "practice", NULL));
    assert_true(link_write_set(&set, &part, NULL));
    assert_string_equal(part.text, "set=practice");
    assert_holds("set=practice&variant=2", LINK_SET, practice);

    part.length = 0;
    assert_true(set_put_scene(&set, 0, KNOWN_SCENE, NULL) && link_write_set(&set, &part, NULL));
    set_write(&set, SET_COMPACT, &file);
    assert_holds(part.text, LINK_SET, file.text);
    for (size_t size = strlen("set="); size < part.length; size++) {
        assert_contains(refusal_of(part.text, size).message, "this link is damaged");
    }
    free(part.text);
    free(file.text);
    set_free(&set);
}

TEST(a_code_holds_as_much_as_it_says_and_no_more)
{
    char *text = letters(QR_MOST_BYTES + 1);
    assert_int_equal(qr_code_of(text).size, 0);
    text[QR_MOST_BYTES] = '\0';
    assert_int_equal(qr_code_of(text).size, 117);
    text[17] = '\0';
    assert_int_equal(qr_code_of(text).size, 21);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_that_another_program_wrote_is_read),
        cmocka_unit_test(
            every_changed_lesson_of_up_to_500_balls_comes_back_whole_from_a_link_of_safe_characters),
        cmocka_unit_test(a_lesson_that_is_as_it_came_is_only_named),
        cmocka_unit_test(what_mail_does_to_a_link_is_undone),
        cmocka_unit_test(a_link_that_is_cut_anywhere_is_refused),
        cmocka_unit_test(a_changed_character_never_gives_another_scene),
        cmocka_unit_test(a_lesson_is_a_built_in_one_and_never_a_path),
        cmocka_unit_test(a_scene_too_large_for_a_link_is_refused_and_one_just_under_is_not),
        cmocka_unit_test(a_link_that_is_too_long_or_unpacks_too_far_is_refused),
        cmocka_unit_test(fields_come_in_any_order_and_unknown_ones_are_passed_over),
        cmocka_unit_test(a_variant_is_a_whole_number_within_the_limit),
        cmocka_unit_test(a_set_comes_back_whole_and_the_built_in_one_is_only_named),
        cmocka_unit_test(a_code_holds_as_much_as_it_says_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

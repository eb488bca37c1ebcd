#include "check.h"
#include "link.h"
#include "random.h"

#include <carom/scene.h>

#include <libdeflate.h>
#include <stdio.h>
#include <stdlib.h>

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
    struct libdeflate_compressor *packer = libdeflate_alloc_compressor(6);
    const size_t size =
        libdeflate_zlib_compress(packer, text, LINK_MOST_SCENE_BYTES + 1, packed, sizeof packed);
    libdeflate_free_compressor(packer);
    text_add(&part, "scene=");
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        const unsigned digit = (unsigned)(packed[bit / 8] << 8 | packed[bit / 8 + 1]) >> (10 - bit % 8) & 63;
        text_add_bytes(&part, &"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"[digit], 1);
    }
    assert_refused(part.text, "limit of 4 MiB");
    free(part.text);
    free(text);
}

TEST(a_scene_far_too_large_for_a_link_is_known_by_its_start)
{
    static const char swarm[] = "{\"format\": 1, \"swarm\": {\"count\": 20000}}";
    carom_scene *scene = carom_scene_parse(swarm, strlen(swarm), "swarm", NULL, NULL);
    char *text = carom_scene_to_text(scene, NULL);
    assert_in_range(link_overflowing_start(text, strlen(text)), 1, strlen(text) / 8);
    free(text);
    carom_scene_destroy(scene);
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
        cmocka_unit_test(a_scene_far_too_large_for_a_link_is_known_by_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

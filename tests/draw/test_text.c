#include "check.h"

#include "paragraph.h"

static const text_style style = {14, 0xFFFFFFFF, ALIGN_LEFT, false};

static draw_list blank_page(void)
{
    draw_list list = {.face = typeface_create(NULL)};
    assert_non_null(list.face);
    draw_begin(&list, 600, 600, 1);
    return list;
}

static void discard(draw_list *list)
{
    typeface_destroy(list->face);
    draw_list_free(list);
}

static const char *line_text(const draw_list *list, size_t line)
{
    return (const char *)list->data + list->shapes[line].first;
}

TEST(every_digit_is_as_wide_as_the_others)
{
    draw_list list = blank_page();
    for (int bold = 0; bold < 2; bold++) {
        const int zeros = typeface_measure(list.face, "0000000000", 40, bold);
        for (int digit = '1'; digit <= '9'; digit++) {
            char row[11] = {0};
            memset(row, digit, 10);
            assert_near(typeface_measure(list.face, row, 40, bold), zeros, 1);
        }
    }
    discard(&list);
}

TEST(a_capital_has_the_height_that_centring_assumes)
{
    draw_list list = blank_page();
    const text_image image = typeface_render(list.face, "I", 100, false);
    double height = 0;
    for (int y = 0; y < image.height; y++) {
        const int middle = y * image.width + image.width / 2;
        const double ink = image.ink[middle] / 255.0;
        height += ink;
        assert_true(y < image.baseline || ink == 0);
    }
    assert_near(height, 100 * TYPEFACE_CAPITAL, 1.5);
    discard(&list);
}

TEST(lines_break_at_spaces_and_at_line_ends)
{
    draw_list list = blank_page();
    const draw_rect room = {0, 0, draw_text_width(&list, "heavy on light", style) + 1, 100};
    assert_string_equal(paragraph_draw(&list, room, "heavy on light balls\r\nswap", style), "");
    assert_int_equal(list.count, 3);
    assert_string_equal(line_text(&list, 0), "heavy on light");
    assert_string_equal(line_text(&list, 1), "balls");
    assert_string_equal(line_text(&list, 2), "swap");
    discard(&list);
}

TEST(text_that_does_not_fit_ends_in_an_ellipsis_and_the_rest_is_returned)
{
    draw_list list = blank_page();
    const draw_rect room = {0, 0, draw_text_width(&list, "heavy on light", style) + 1, 20};
    assert_string_equal(paragraph_draw(&list, room, "heavy on light balls", style), "light balls");
    assert_string_equal(line_text(&list, 0), "heavy on…");
    discard(&list);
}

TEST(a_long_word_breaks_between_characters_and_never_inside_one)
{
    draw_list list = blank_page();
    assert_string_equal(paragraph_draw(&list, (draw_rect){0, 0, 30, 500}, "ωωωωωωωωωωωω", style), "");
    size_t bytes = 0;
    for (size_t line = 0; line < list.count; line++) {
        assert_int_equal(strlen(line_text(&list, line)) % 2, 0);
        assert_between(draw_text_width(&list, line_text(&list, line), style), 1, 30);
        bytes += strlen(line_text(&list, line));
    }
    assert_int_equal(bytes, 24);
    discard(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_digit_is_as_wide_as_the_others),
        cmocka_unit_test(a_capital_has_the_height_that_centring_assumes),
        cmocka_unit_test(lines_break_at_spaces_and_at_line_ends),
        cmocka_unit_test(text_that_does_not_fit_ends_in_an_ellipsis_and_the_rest_is_returned),
        cmocka_unit_test(a_long_word_breaks_between_characters_and_never_inside_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "check.h"
#include "contrast.h"

#include "formatted_number.h"
#include "theme.h"

static void assert_readable(draw_colour ink, const draw_colour *grounds, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        assert_between(contrast(ink, grounds[i]), 4.5, 21);
    }
}

static void check_contrast(const ui_theme *theme)
{
    const draw_colour grounds[] = {theme->window, theme->card, theme->well, theme->button};
    const draw_colour inks[] = {theme->text,   theme->quiet_text, theme->warning,
                                theme->accent, theme->kinetic,    theme->potential,
                                theme->heat,   theme->momentum,   theme->elastic};
    for (size_t i = 0; i < sizeof inks / sizeof *inks; i++) {
        assert_readable(inks[i], grounds, 4);
    }
    assert_readable(theme->text, &theme->button_on, 1);
    assert_readable(theme->on_accent, &theme->accent, 1);
    for (size_t i = 0; i < 2 + THEME_MATERIALS; i++) {
        const draw_colour ball = i < 2 ? theme->kinds[i] : theme->materials[i - 2];
        assert_readable(theme->dark_text, &ball, 1);
        assert_readable(theme_ink(theme, ball), grounds, 3);
    }
}

TEST(text_stands_out_from_everything_it_is_written_on)
{
    check_contrast(&theme_dark);
    check_contrast(&theme_light);
}

TEST(faster_is_lighter_so_speed_can_be_read_without_hue)
{
    const ui_theme *const themes[] = {&theme_dark, &theme_light};
    for (size_t theme = 0; theme < 2; theme++) {
        const draw_colour *speeds = themes[theme]->speeds;
        assert_readable(themes[theme]->dark_text, speeds, THEME_SPEED_STOPS);
        for (size_t i = 1; i < THEME_SPEED_STOPS; i++) {
            assert_true(luminance(speeds[i]) > 1.2 * luminance(speeds[i - 1]));
        }
    }
}

TEST(format_have_a_true_minus_and_no_negative_zero)
{
    assert_string_equal(format_fixed(-1.5, 2).text, "−1.50");
    assert_string_equal(format_fixed(-1e-13, 2).text, "0.00");
    assert_string_equal(format_fixed(10.625, 2).text, "10.63");
    assert_string_equal(format_fixed(-1.005, 2).text, "−1.01"); /* which a double holds as a little less */
    assert_string_equal(format_fixed(10.62499, 2).text, "10.62");
    assert_string_equal(format_fixed(100000, 0).text, "100,000");
    assert_string_equal(format_fixed(999.996, 2).text, "1,000.00");
}

TEST(very_large_and_very_small_figures_take_a_power_of_ten)
{
    assert_string_equal(format_fixed(-2.5e12, 1).text, "−2.50×10¹²");
    assert_string_equal(format_fixed(9.9999e8, 1).text, "1.00×10⁹");
    assert_string_equal(format_short(3e-7).text, "3.00×10⁻⁷");
}

TEST(a_scale_is_one_two_or_five_times_a_power_of_ten)
{
    assert_near(number_round_below(0.0049), 0.002, 0);
    assert_near(number_round_below(0.7), 0.5, 0);
    assert_near(number_round_below(1), 1, 0);
    assert_near(number_round_below(19999), 10000, 0);
}

TEST(short_figures_drop_the_zeros_after_the_point_only)
{
    assert_string_equal(format_short(0.25).text, "0.25");
    assert_string_equal(format_short(100).text, "100");
    assert_string_equal(format_short(2000).text, "2,000");
    assert_string_equal(format_short(0).text, "0");
    assert_string_equal(format_with_unit(format_short(1.0 / 3), "kg").text, "0.3333 kg");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stands_out_from_everything_it_is_written_on),
        cmocka_unit_test(faster_is_lighter_so_speed_can_be_read_without_hue),
        cmocka_unit_test(format_have_a_true_minus_and_no_negative_zero),
        cmocka_unit_test(very_large_and_very_small_figures_take_a_power_of_ten),
        cmocka_unit_test(a_scale_is_one_two_or_five_times_a_power_of_ten),
        cmocka_unit_test(short_figures_drop_the_zeros_after_the_point_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

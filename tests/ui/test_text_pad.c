#include "check.h"

#include "random.h"
#include "text.h"
#include "text_pad.h"

/* Node has none, and Wine's is unfinished. The page's own tests ask the same of a browser. */
#if !defined(__EMSCRIPTEN__) && !defined(_WIN32)
#define HAS_TEXT_ENGINE
#endif

typedef struct {
    draw_list list;
    ui_context ui;
    text_entry entry;
    double width;
    pad_result result;
} bench;

static void pass(bench *pad, const input_event *event)
{
    draw_begin(&pad->list, 800, 800, 1);
    ui_begin(&pad->ui, event);
    pad->result =
        ui_text_pad(&pad->ui, (draw_rect){0, 0, pad->width, 90},
                    (draw_rect){0, 100, pad->width, text_pad_height(pad->width)}, &pad->entry, "Done");
    ui_end(&pad->ui);
}

static void open_pad(bench *pad, double width, const char *text, size_t most, bool many_lines)
{
    *pad = (bench){.list.face = typeface_create(NULL), .width = width};
    pad->ui = (ui_context){.list = &pad->list, .theme = &theme_dark};
    pad->ui.focus = TEXT_PAD_ENTRY;
    assert_true(text_entry_start(&pad->entry, text, most, many_lines));
    pass(pad, NULL);
}

static void close_pad(bench *pad)
{
    typeface_destroy(pad->list.face);
    draw_list_free(&pad->list);
    outline_free(&pad->ui.outline);
}

static void tap_at(bench *pad, carom_vec2 at)
{
    pass(pad, &(input_event){INPUT_PRESS, .at = at});
    pass(pad, &(input_event){INPUT_RELEASE, .at = at});
}

static void tap(bench *pad, const char *name)
{
    pass(pad, NULL);
    const ui_target *key = ui_find(&pad->ui, name);
    assert_non_null(key);
    assert_true(key->rect.width >= UI_TOUCH && key->rect.height >= UI_TOUCH - 1e-9);
    tap_at(pad, rect_centre(key->rect));
}

static void press(bench *pad, input_key key)
{
    pass(pad, &(input_event){INPUT_KEY, .key = key});
}

TEST(a_name_can_be_typed_by_touch_alone_at_any_width)
{
    const double widths[] = {240, 300, 600};
    for (size_t i = 0; i < sizeof widths / sizeof *widths; i++) {
        bench pad;
        open_pad(&pad, widths[i], "old", 100, false);
        const char *const keys[] = {"pad.shift", "key.C",     "key.a",     "key.x", "pad.erase",
                                    "key.r",     "pad.space", "pad.layer", "key.2", "pad.layer",
                                    "key.é",     "pad.layer", "key.π"};
        for (size_t key = 0; key < sizeof keys / sizeof *keys; key++) {
            tap(&pad, keys[key]);
            assert_int_equal(pad.result, PAD_TYPING);
        }
        assert_string_equal(pad.entry.text, "Car 2éπ");
        tap(&pad, "pad.set");
        assert_int_equal(pad.result, PAD_SET);
        close_pad(&pad);
    }
}

TEST(keys_and_taps_move_the_cursor_by_whole_characters_and_lines)
{
    bench pad;
    open_pad(&pad, 300, "aé√\nsecond", 100, true);
    press(&pad, KEY_HOME);
    press(&pad, KEY_LEFT);
    press(&pad, KEY_LEFT);
    press(&pad, KEY_BACKSPACE);
    pass(&pad, &(input_event){INPUT_TEXT, .text = "ü"});
    assert_string_equal(pad.entry.text, "aü√\nsecond");
    press(&pad, KEY_DOWN);
    press(&pad, KEY_END);
    pass(&pad, &(input_event){INPUT_KEY, .key = KEY_ENTER, .shift = true});
    assert_int_equal(pad.result, PAD_TYPING);
    tap_at(&pad, vec2(2, 15));
    pass(&pad, &(input_event){INPUT_TEXT, .text = ">"});
    assert_string_equal(pad.entry.text, ">aü√\nsecond\n");
    press(&pad, KEY_ENTER);
    assert_int_equal(pad.result, PAD_SET);
    press(&pad, KEY_ESCAPE);
    assert_int_equal(pad.result, PAD_CANCEL);
    close_pad(&pad);
}

TEST(an_input_methods_work_is_shown_at_the_caret_and_is_not_yet_typed)
{
    bench pad;
    open_pad(&pad, 300, "ab", 100, true);
    press(&pad, KEY_LEFT);
    pass(&pad, NULL);
    const double before = pad.list.caret.left;
    pass(&pad, &(input_event){INPUT_COMPOSITION, .composition = "qiu"});
    pass(&pad, NULL);
    assert_string_equal((const char *)pad.list.data, "aqiub");
    assert_near(pad.list.caret.left - before, draw_text_width(&pad.list, "qiu", (text_style){.size = 16}), 2);
    assert_string_equal(pad.entry.text, "ab");
    close_pad(&pad);
}

#ifdef HAS_TEXT_ENGINE
TEST(arabic_is_edited_from_the_right_by_whole_letters)
{
    bench pad;
    open_pad(&pad, 300, "كُرَة 12", 100, true);
    const double end = pad.list.caret.left;
    tap_at(&pad, vec2(298, 20));
    assert_int_equal(pad.entry.cursor, 0);
    pass(&pad, NULL);
    assert_near(pad.list.caret.left, 300 - 12, 1.5);
    assert_between(end, 220, 280);
    press(&pad, KEY_LEFT);
    assert_int_equal(pad.entry.cursor, strlen("كُ"));
    press(&pad, KEY_DELETE);
    assert_string_equal(pad.entry.text, "كُة 12");
    press(&pad, KEY_BACKSPACE);
    assert_string_equal(pad.entry.text, "كة 12");
    close_pad(&pad);
}
#endif

TEST(a_full_entry_never_ends_in_part_of_a_character)
{
    text_entry entry;
    assert_false(text_entry_start(&entry, "ab√√", 7, false));
    assert_string_equal(entry.text, "ab√");
}

TEST(broken_bytes_and_control_characters_are_left_out)
{
    text_entry entry;
    text_entry_start(&entry,
                     "a\x01\xff\xc0\xaf\xed\xa0\x80\xe0\x80\x80"
                     "b\r\nc\xe2\x88",
                     100, false);
    assert_string_equal(entry.text, "ab c");
}

TEST(random_typing_keeps_the_cursor_between_characters)
{
    bench pad;
    open_pad(&pad, 240, "", 150, true);
    random_source random = {7};
    const char *const texts[] = {"a", " ", "é√", "\n", "wwwwwwwwwwwwwwwwwwwwwwwwww", "𝑥"};
    const input_key keys[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_HOME, KEY_END, KEY_BACKSPACE};
    for (int i = 0; i < 600; i++) {
        const size_t pick = random_below(&random, 15);
        if (pick < 6) {
            text_entry_type(&pad.entry, texts[pick]);
        } else if (pick < 13) {
            press(&pad, keys[pick - 6]);
        } else {
            tap_at(&pad, vec2(random_between(&random, 0, 240), random_between(&random, 0, 90)));
        }
        pass(&pad, NULL);
        assert_in_range(strlen(pad.entry.text), pad.entry.cursor, 150);
        assert_false(text_continues_character(pad.entry.text[pad.entry.cursor]));
        text_entry again;
        text_entry_start(&again, pad.entry.text, 150, true);
        assert_string_equal(again.text, pad.entry.text);
    }
    close_pad(&pad);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_can_be_typed_by_touch_alone_at_any_width),
        cmocka_unit_test(keys_and_taps_move_the_cursor_by_whole_characters_and_lines),
        cmocka_unit_test(an_input_methods_work_is_shown_at_the_caret_and_is_not_yet_typed),
#ifdef HAS_TEXT_ENGINE
        cmocka_unit_test(arabic_is_edited_from_the_right_by_whole_letters),
#endif
        cmocka_unit_test(a_full_entry_never_ends_in_part_of_a_character),
        cmocka_unit_test(broken_bytes_and_control_characters_are_left_out),
        cmocka_unit_test(random_typing_keeps_the_cursor_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

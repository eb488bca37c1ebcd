/* Text that the compiled-in font does not have. It needs a font with Arabic and Hebrew, and one with Chinese.
 */
#include "check.h"

#include "canvas.h"
#include "direction.h"
#include "language.h"
#include "paragraph.h"
#include "svg.h"

#include <stdlib.h>

/* Node has none, and Wine's is unfinished. The page's own tests ask the same of a browser. */
#if !defined(__EMSCRIPTEN__) && !defined(_WIN32)
#define HAS_TEXT_ENGINE
#endif

#define CHINESE "两个小球相撞，然后分开。它们的动量（总和）变了吗？请先猜一猜。"

static const text_style style = {20, 0xFFFFFFFF, ALIGN_LEFT, false};

static int open_page(void **state)
{
    draw_list *list = *state = calloc(1, sizeof *list);
    list->face = typeface_create(NULL);
    draw_begin(list, 600, 900, 1);
    return list->face == NULL;
}

static int close_page(void **state)
{
    draw_list *list = *state;
    typeface_destroy(list->face);
    draw_list_free(list);
    free(list);
    return 0;
}

static const char *line_text(const draw_list *list, size_t line)
{
    return (const char *)list->data + list->shapes[line].first;
}

static void formulas_are_found_without_the_sentences_punctuation(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"السرعة v = −1.5 m/s.", "v = −1.5 m/s|"},
        {"السرعة (3, 4) m/s، ثم", "(3, 4) m/s|"},
        {"النسبة 2 : 1 و e = 0.8؟", "2 : 1|e = 0.8|"},
        {"الكرة 1: −2 m/s", "1|−2 m/s|"},
        {"السرعة = 3 m/s", "3 m/s|"},
        {"(السرعة v) و u (قبل)", "v|u|"},
        {"افتح “a.json” الآن", "a.json|"},
        {"m₁(v₁ − u₁) = −m₂(v₂ − u₂) دائما", "m₁(v₁ − u₁) = −m₂(v₂ − u₂)|"},
        {"גדל ב-5% או -3", "5%|-3|"},
        {"قال Hello, world!", "Hello, world|"},
        {"لا شيء هنا.\nv = 1", ""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *line = cases[i][0];
        char found[200] = "";
        for (text_span span = direction_next_formula(line, 0); span.from < span.to;
             span = direction_next_formula(line, span.to)) {
            strncat(found, line + span.from, span.to - span.from);
            found[strlen(found)] = '|';
        }
        assert_string_equal(found, cases[i][1]);
    }
}

static void a_paragraph_runs_as_its_words_do(void **state)
{
    (void)state;
    assert_true(direction_is_right_to_left("افتح something rather long"));
    assert_true(direction_is_right_to_left("v = 3 m/s هي"));
    assert_false(direction_is_right_to_left("Say שלום to both balls"));
    language_use(&(language){.code = "he", .right_to_left = true});
    const bool mixed = direction_is_right_to_left("Say שלום to both balls");
    const bool formula = direction_is_right_to_left("v = 3 m/s\nשלום");
    language_use(NULL);
    assert_true(mixed);
    assert_false(formula);
}

static void the_font_has_the_european_languages(void **state)
{
    typeface *face = ((draw_list *)*state)->face;
    assert_true(typeface_covers(face, "¿¡ñáéíóúüªº ãõâêôàç œŒëïîûùÿŸ äößẞ «»‹›„“”‚‘’–—…€\u00A0\u202F\u2011"));
    assert_false(typeface_covers(face, "ball 球"));
}

static void a_long_line_of_brackets_and_marks_stays_sound(void **state)
{
    draw_list *list = *state;
    char text[6001] = "";
    for (size_t at = 0; at < 6000; at += 6) {
        memcpy(text + at, at % 60 == 0 ? "\xFF(\xD8\t[a" : "بa ب", 7);
    }
    assert_true(draw_text(list, vec2(0, 20), text, style) > 600);
    assert_string_equal(paragraph_draw(list, (draw_rect){0, 0, 600, 90000}, text, style), "");
}

#ifdef HAS_TEXT_ENGINE
static long ink_of(typeface *face, const char *text)
{
    const text_image image = typeface_render(face, text, 40, false);
    long sum = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        sum += image.ink[i];
    }
    return sum;
}

/* How many stretches of inked columns there are. */
static int blots_of(typeface *face, const char *text)
{
    const text_image image = typeface_render(face, text, 40, false);
    int blots = 0;
    bool before = false;
    for (int x = 0; x < image.width; x++) {
        bool inked = false;
        for (int y = 0; y < image.height; y++) {
            inked |= image.ink[y * image.width + x] > 100;
        }
        blots += inked && !before;
        before = inked;
    }
    return blots;
}

static void arabic_letters_join(void **state)
{
    typeface *face = ((draw_list *)*state)->face;
    assert_int_equal(blots_of(face, "ببب"), 1);
    assert_int_equal(blots_of(face, "ب\u200Cب\u200Cب"), 3);
}

static void chinese_is_not_boxes(void **state)
{
    typeface *face = ((draw_list *)*state)->face;
    assert_true(ink_of(face, "一") > 0);
    assert_true(ink_of(face, "撞") > 3 * ink_of(face, "一")); /* fifteen strokes, and one */
}

/* Where the caret stands after the first `word` of a line that runs right to left. */
static double x_after(const draw_list *list, const char *line, const char *word)
{
    const marked_line marked = direction_mark(line, true, (size_t)(strstr(line, word) - line) + strlen(word));
    return draw_text_caret(list, marked.text, marked.place, style);
}

static void words_run_right_to_left_and_formulas_do_not(void **state)
{
    const char *line = "الأولى −1.5 m/s ثم (3, 4) N والنسبة 2 : 7 هنا.";
    static const char *const from_the_left[] = {"هنا.", "هن", "2", "7", "والنس", "(",   "3",
                                                "4)",   "N",  "ث", "−", "1.5",   "m/s", "الأو"};
    for (size_t i = 1; i < sizeof from_the_left / sizeof *from_the_left; i++) {
        assert_true(x_after(*state, line, from_the_left[i - 1]) < x_after(*state, line, from_the_left[i]));
    }
}

static void an_arabic_paragraph_is_aligned_right_and_keeps_a_formula_whole(void **state)
{
    draw_list *list = *state;
    for (int width = 170; width < 400; width += 23) {
        draw_begin(list, 600, 900, 1);
        paragraph_draw(list, (draw_rect){50, 0, width, 900},
                       "تتحرك الكرة بسرعة v = −1.5 m/s نحو الجدار الأيمن.\nNext", style);
        size_t whole = 0;
        for (size_t line = 0; line + 1 < list->count; line++) {
            assert_near(list->shapes[line].at[0].x + draw_text_width(list, line_text(list, line), style),
                        50 + width, 1);
            assert_true(list->shapes[line].at[0].x >= 50);
            whole += strstr(line_text(list, line), "v = −1.5 m/s") != NULL;
        }
        assert_int_equal(whole, 1);
        assert_near(list->shapes[list->count - 1].at[0].x, 50, 0);
    }
}

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void chinese_fills_its_lines_and_keeps_its_punctuation_with_its_words(void **state)
{
    draw_list *list = *state;
    for (int characters = 4; characters < 14; characters++) {
        const double width = 20 * characters + 5;
        for (const char *text = CHINESE; *text != '\0';) {
            const size_t size = paragraph_fit(list, text, style, width, false);
            assert_between(size / 3.0, text[size] != '\0' ? characters - 2 : 1, characters);
            text += size;
            assert_false(begins(text, "。") || begins(text, "，") || begins(text, "？") ||
                         begins(text, "）"));
            assert_false(begins(text - 3, "（"));
        }
    }
}

static void an_ellipsis_splits_no_letter_from_its_marks(void **state)
{
    draw_list *list = *state;
    const char *letter = "بَّ";
    const char *word = "بَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّبَّ";
    for (int width = 55; width < 110; width += 3) {
        const size_t shown = (size_t)(paragraph_draw(list, (draw_rect){0, 0, width, 30}, word, style) - word);
        assert_between(shown, 1, strlen(word) - 1);
        assert_int_equal(shown % strlen(letter), 0);
        assert_true(list->shapes[list->count - 1].at[0].x >= 0);
    }
    const text_starts starts = typeface_breaks(list->face, "किa\u0301", true);
    assert_true(!starts.at[3] && starts.at[6] && !starts.at[7]);
}

static void pictures_have_all_of_the_ink_and_the_direction(void **state)
{
    draw_list *list = *state;
    const char *text = "إِلٍى أَيْن v = 2";
    draw_box(list, (draw_rect){0, 0, 600, 900}, 0, 0xFF000000);
    draw_text(list, vec2(50, 100), text, (text_style){40, 0xFFFFFFFF, ALIGN_LEFT, false});
    draw_canvas canvas = {0};
    assert_true(canvas_paint(&canvas, list, NULL));
    long painted = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        painted += (long)(canvas.pixels[i] & 0xFF);
    }
    const long whole = ink_of(list->face, line_text(list, 1));
    assert_true(whole > 0);
    assert_near((double)painted / (double)whole, 1, 0.01);
    canvas_free(&canvas);

    text_buffer svg = {0};
    assert_true(svg_write(list, "", &svg, NULL));
    assert_non_null(strstr(svg.text, "\xE2\x80\xAAv = 2\xE2\x80\xAC"));
    free(svg.text);
}
#endif

#define ON_A_PAGE(test) cmocka_unit_test_setup_teardown(test, open_page, close_page)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formulas_are_found_without_the_sentences_punctuation),
        cmocka_unit_test(a_paragraph_runs_as_its_words_do),
        ON_A_PAGE(the_font_has_the_european_languages),
        ON_A_PAGE(a_long_line_of_brackets_and_marks_stays_sound),
#ifdef HAS_TEXT_ENGINE
        ON_A_PAGE(arabic_letters_join),
        ON_A_PAGE(chinese_is_not_boxes),
        ON_A_PAGE(words_run_right_to_left_and_formulas_do_not),
        ON_A_PAGE(an_arabic_paragraph_is_aligned_right_and_keeps_a_formula_whole),
        ON_A_PAGE(chinese_fills_its_lines_and_keeps_its_punctuation_with_its_words),
        ON_A_PAGE(an_ellipsis_splits_no_letter_from_its_marks),
        ON_A_PAGE(pictures_have_all_of_the_ink_and_the_direction),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

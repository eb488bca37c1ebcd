/* The working, set out as text or on a page. */
#include "working_lines.h"

#include "direction.h"
#include "paragraph.h"
#include "text.h"

#include <string.h>

/* Points. */
#define INDENT 10.0
#define HANG 14.0
#define LEADING 1.45

enum {
    SHORTEST_PART = 8 /* bytes: a lone symbol is not left on a line of its own */
};

const char *working_indent(const impact_working *working, size_t line)
{
    return working->lines[line].kind == LINE_STEP ? "\n"
           : *working->lines[line].text == '='    ? "     "
                                                  : "   ";
}

/* A sum of which only `fitting` bytes fit breaks before an equals sign if it can, or else before a sign. */
static size_t break_in_sum(const char *text, size_t fitting)
{
    static const char *const marks[] = {" = ", " + ", " − "};
    for (size_t mark = 0; mark < sizeof marks / sizeof *marks; mark++) {
        for (size_t size = fitting; size >= SHORTEST_PART; size--) {
            if (strncmp(text + size, marks[mark], strlen(marks[mark])) == 0) {
                return size;
            }
        }
    }
    return fitting;
}

/* Returns the y below it. */
static double draw_wrapped(draw_list *list, draw_rect rect, const char *text, text_style style, bool is_sum)
{
    const bool right_to_left = direction_is_right_to_left(text);
    for (double hang = 0; *text != '\0'; hang = is_sum ? HANG : 0) {
        size_t size = paragraph_fit(list, text, style, rect.width - hang, right_to_left);
        if (size == 0) {
            break;
        }
        size = is_sum && text[size] != '\0' ? break_in_sum(text, size) : size;
        char line[PARAGRAPH_LONGEST_LINE + 1];
        text_copy(line, size + 1, text);
        const draw_rect row = {rect.x + (right_to_left && !list->flipped ? 0 : hang), rect.y,
                               rect.width - hang, style.size * LEADING};
        paragraph_draw_line(list, row, line, style, right_to_left);
        rect.y += style.size * LEADING;
        text += size + (text[size] == ' ');
    }
    return rect.y;
}

double working_draw(ui_context *ui, draw_rect rect, const impact_working *working)
{
    const ui_theme *theme = ui->theme;
    const text_style styles[] = {
        [LINE_STEP] = {14, theme->accent, ALIGN_LEFT, true},
        [LINE_WORDS] = {13, theme->quiet_text, ALIGN_LEFT, false},
        [LINE_FORMULA] = {14, theme->text, ALIGN_LEFT, false},
        [LINE_NUMBERS] = {14, theme->text, ALIGN_LEFT, false},
        [LINE_RESULT] = {15, theme->text, ALIGN_LEFT, true},
        [LINE_CAUTION] = {13, theme->warning, ALIGN_LEFT, false},
    };
    double y = rect.y;
    for (size_t i = 0; i < working->count; i++) {
        const working_line_kind kind = working->lines[i].kind;
        const char *text = working->lines[i].text;
        const double indent = kind == LINE_NUMBERS && *text == '=' ? INDENT : 0;
        y += kind == LINE_STEP && i > 0 ? 10 : 1;
        draw_rect line = {rect.x + indent, y, rect.width - indent, 0};
        y = draw_wrapped(ui->list, line, text, styles[kind],
                         kind == LINE_FORMULA || kind == LINE_NUMBERS || kind == LINE_RESULT);
        line.height = y - line.y;
        ui_describe(ui, (ui_widget){NULL, text, kind == LINE_STEP ? UI_HEADING : UI_TEXT}, line);
    }
    return y - rect.y;
}

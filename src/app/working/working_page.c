/* The working, set out as text or on a page. */
#include "working.h"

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

/* The bytes up to the last `mark` that leaves a line short enough, or 0. */
static size_t fitting_part(const draw_list *list, char *text, const char *mark, text_style style,
                           double width)
{
    size_t size = 0;
    for (char *next = strstr(text + 1, mark); next != NULL; next = strstr(next + 1, mark)) {
        *next = '\0';
        const bool fits = draw_text_width(list, text, style) <= width;
        *next = ' ';
        if (!fits) {
            break;
        }
        size = (size_t)(next - text);
    }
    return size;
}

/* A sum breaks before an equals sign if it can, or else before a plus. Returns the y below it. */
static double draw_wrapped(draw_list *list, draw_rect rect, char *text, text_style style, bool is_sum)
{
    static const char *const marks[] = {" = ", " + ", " "};
    for (double hang = 0; *text != '\0'; hang = is_sum ? HANG : 0) {
        const double width = rect.width - hang;
        size_t size = draw_text_width(list, text, style) <= width ? strlen(text) : 0;
        for (size_t mark = is_sum ? 0 : 2; mark < 3 && size == 0; mark++) {
            size = fitting_part(list, text, marks[mark], style, width);
            size = mark < 2 && size < SHORTEST_PART ? 0 : size;
        }
        size = size > 0 ? size : 1 + strcspn(text + 1, " ");
        const bool more = text[size] != '\0';
        text[size] = '\0';
        draw_text(list, vec2(rect.x + hang, rect.y + style.size * LEADING / 2), text, style);
        rect.y += style.size * LEADING;
        text += size + more;
    }
    return rect.y;
}

double working_draw(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_working *working)
{
    const text_style styles[] = {
        [LINE_STEP] = {14, theme->accent, ALIGN_LEFT, true},
        [LINE_WORDS] = {13, theme->quiet_text, ALIGN_LEFT, false},
        [LINE_FORMULA] = {14, theme->text, ALIGN_LEFT, false},
        [LINE_NUMBERS] = {14, theme->text, ALIGN_LEFT, false},
        [LINE_CAUTION] = {13, theme->warning, ALIGN_LEFT, false},
    };
    double y = rect.y;
    for (size_t i = 0; i < working->count; i++) {
        const working_line_kind kind = working->lines[i].kind;
        char text[sizeof working->lines[i].text];
        memcpy(text, working->lines[i].text, sizeof text);
        const double indent = kind == LINE_NUMBERS && *text == '=' ? INDENT : 0;
        y += kind == LINE_STEP && i > 0 ? 10 : 1;
        y = draw_wrapped(list, (draw_rect){rect.x + indent, y, rect.width - indent, 0}, text, styles[kind],
                         kind == LINE_FORMULA || kind == LINE_NUMBERS);
    }
    return y - rect.y;
}

#include "paragraph.h"

#include "text.h"

#include <string.h>

#define ELLIPSIS "…"
#define SMALLEST_SIZE 8.0 /* points */

typedef struct {
    char text[PARAGRAPH_LONGEST_LINE + sizeof ELLIPSIS];
} text_line;

static text_line line_of(const char *text, size_t size, const char *ending)
{
    text_line line = {{0}};
    memcpy(line.text, text, size);
    memcpy(line.text + size, ending, strlen(ending) + 1);
    return line;
}

static size_t after_word(const char *text, size_t from)
{
    from += strspn(text + from, " ");
    return from + strcspn(text + from, " \r\n");
}

static size_t after_character(const char *text, size_t from)
{
    if (strchr("\r\n", text[from]) != NULL) {
        return from;
    }
    do {
        from++;
    } while (text_continues_character(text[from]));
    return from;
}

/* The most bytes that fit, taken a piece at a time. */
static size_t fitting(const draw_list *list, const char *text, text_style style, double width,
                      size_t (*after_piece)(const char *, size_t))
{
    size_t size = 0;
    for (size_t next = after_piece(text, 0); next > size && next <= PARAGRAPH_LONGEST_LINE;
         next = after_piece(text, size)) {
        if (draw_text_width(list, line_of(text, next, "").text, style) > width) {
            break;
        }
        size = next;
    }
    return size;
}

size_t paragraph_fit(const draw_list *list, const char *text, text_style style, double width)
{
    const size_t whole = strcspn(text, "\r\n");
    if (whole <= PARAGRAPH_LONGEST_LINE &&
        draw_text_width(list, line_of(text, whole, "").text, style) <= width) {
        return whole;
    }
    const size_t words = fitting(list, text, style, width, after_word);
    return words > 0 ? words : fitting(list, text, style, width, after_character);
}

static const char *next_line(const char *text, size_t size)
{
    text += size;
    text += strspn(text, " \r");
    return text + (*text == '\n');
}

static double anchor(draw_rect rect, text_align align)
{
    return align == ALIGN_LEFT ? rect.x : align == ALIGN_CENTRE ? rect_centre(rect).x : rect_right(rect);
}

const char *paragraph_draw(draw_list *list, draw_rect rect, const char *text, text_style style)
{
    const double pitch = style.size * PARAGRAPH_LEADING;
    const int lines = (int)(rect.height / pitch);
    for (int line = 0; line < lines && *text != '\0'; line++) {
        size_t size = paragraph_fit(list, text, style, rect.width);
        const bool cut = line == lines - 1 && *next_line(text, size) != '\0';
        if (cut) {
            size = paragraph_fit(list, text, style, rect.width - draw_text_width(list, ELLIPSIS, style));
        }
        draw_text(list, vec2(anchor(rect, style.align), rect.y + (line + 0.5) * pitch),
                  line_of(text, size, cut ? ELLIPSIS : "").text, style);
        text = next_line(text, size);
    }
    return text;
}

size_t paragraph_lines(const draw_list *list, double width, const char *text, text_style style)
{
    size_t lines = 0;
    for (const char *last = NULL; *text != '\0' && text != last; lines++) {
        last = text;
        text = next_line(text, paragraph_fit(list, text, style, width));
    }
    return lines;
}

double paragraph_height(const draw_list *list, double width, const char *text, text_style style)
{
    return (double)paragraph_lines(list, width, text, style) * style.size * PARAGRAPH_LEADING + 0.01;
}

void paragraph_squeeze(draw_list *list, draw_rect rect, const char *text, text_style style)
{
    if (list->muted) {
        return;
    }
    while (style.size > SMALLEST_SIZE && draw_text_width(list, text, style) > rect.width) {
        style.size -= 1;
    }
    draw_text(list, vec2(anchor(rect, style.align), rect_centre(rect).y), text, style);
}

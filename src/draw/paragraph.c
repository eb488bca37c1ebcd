#include "paragraph.h"

#include "direction.h"
#include "text.h"

#include <string.h>

#define ELLIPSIS "…"
/* Points. */
#define SMALLEST_SIZE 8.0
#define SMALLEST_EASY_SIZE 11.0
#define LARGEST_ON_TWO_LINES 13.0
#define TIGHT_LEADING 1.15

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

/* A line that is to be filled. */
typedef struct {
    const draw_list *list;
    text_style style;
    double width;
    bool right_to_left;
    text_line most; /* as much of the paragraph as any line can hold */
    size_t length;
} line_room;

static bool fits(const line_room *room, size_t size)
{
    const text_line line = line_of(room->most.text, size, "");
    const double width =
        room->right_to_left
            ? draw_text_width(room->list, direction_mark(line.text, true, 0).text, room->style)
            : draw_text_width(room->list, line.text, room->style);
    return width <= room->width;
}

/* The most bytes that fit and end before one of the starts. The whole is known not to. */
static size_t fitting(const line_room *room, const text_starts *starts, bool drops_spaces)
{
    size_t size = 0;
    for (size_t next = 1; next < room->length; next++) {
        if (!starts->at[next]) {
            continue;
        }
        size_t end = next;
        while (drops_spaces && end > 0 && room->most.text[end - 1] == ' ') {
            end--;
        }
        if (end > size && !fits(room, end)) {
            break;
        }
        size = end;
    }
    return size;
}

static text_starts outside_formulas(const char *text, text_starts starts)
{
    for (text_span formula = direction_next_formula(text, 0); formula.from < formula.to;
         formula = direction_next_formula(text, formula.to)) {
        memset(starts.at + formula.from + 1, false, formula.to - formula.from - 1);
    }
    return starts;
}

size_t paragraph_fit(const draw_list *list, const char *text, text_style style, double width,
                     bool right_to_left)
{
    line_room room = {list, style, width, right_to_left};
    text_copy(room.most.text, PARAGRAPH_LONGEST_LINE + 1, text);
    room.length = strcspn(room.most.text, "\r\n");
    room.most.text[room.length] = '\0';
    if (strchr("\r\n", text[room.length]) != NULL) {
        size_t words = room.length;
        while (words > 0 && text[words - 1] == ' ') {
            words--;
        }
        if (fits(&room, room.length)) {
            return room.length;
        }
        if (words > 0 && fits(&room, words)) {
            return words;
        }
    }
    text_starts starts = typeface_breaks(list->face, room.most.text, false);
    size_t size = 0;
    if (right_to_left) {
        const text_starts outside = outside_formulas(room.most.text, starts);
        size = fitting(&room, &outside, true);
    }
    size = size > 0 ? size : fitting(&room, &starts, true);
    if (size == 0) {
        starts = typeface_breaks(list->face, room.most.text, true);
        size = fitting(&room, &starts, false);
    }
    return size;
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

void paragraph_draw_line(draw_list *list, draw_rect rect, const char *line, text_style style,
                         bool right_to_left)
{
    style.align = right_to_left && !list->flipped && style.align == ALIGN_LEFT ? ALIGN_RIGHT : style.align;
    draw_text(list, vec2(anchor(rect, style.align), rect_centre(rect).y),
              direction_mark(line, right_to_left, 0).text, style);
}

/* The direction of the line at `text`, given that of the line before. */
static bool runs_right_to_left(const char *start, const char *text, bool before)
{
    return text == start || text[-1] == '\n' ? direction_is_right_to_left(text) : before;
}

const char *paragraph_draw(draw_list *list, draw_rect rect, const char *text, text_style style)
{
    const double pitch = style.size * PARAGRAPH_LEADING;
    const int lines = (int)(rect.height / pitch);
    const char *start = text;
    bool right_to_left = false;
    for (int line = 0; line < lines && *text != '\0'; line++) {
        right_to_left = runs_right_to_left(start, text, right_to_left);
        size_t size = paragraph_fit(list, text, style, rect.width, right_to_left);
        const bool cut = line == lines - 1 && *next_line(text, size) != '\0';
        if (cut) {
            /* The system's ellipsis is as wide as a Chinese character. */
            const double dots = typeface_covers(list->face, line_of(text, size, "").text)
                                    ? draw_text_width(list, ELLIPSIS, style)
                                    : style.size + 1;
            size = paragraph_fit(list, text, style, rect.width - dots, right_to_left);
        }
        paragraph_draw_line(list, (draw_rect){rect.x, rect.y + (line + 0.5) * pitch, rect.width, 0},
                            line_of(text, size, cut ? ELLIPSIS : "").text, style, right_to_left);
        text = next_line(text, size);
    }
    return text;
}

size_t paragraph_lines(const draw_list *list, double width, const char *text, text_style style)
{
    const char *start = text;
    bool right_to_left = false;
    size_t lines = 0;
    for (const char *last = NULL; *text != '\0' && text != last; lines++) {
        last = text;
        right_to_left = runs_right_to_left(start, text, right_to_left);
        text = next_line(text, paragraph_fit(list, text, style, width, right_to_left));
    }
    return lines;
}

double paragraph_height(const draw_list *list, double width, const char *text, text_style style)
{
    return (double)paragraph_lines(list, width, text, style) * style.size * PARAGRAPH_LEADING + 0.01;
}

/* Draws it on two lines of this size, if it has a break that lets both fit. */
static bool draw_on_two_lines(draw_list *list, draw_rect rect, const char *text, text_style style)
{
    const double pitch = style.size * TIGHT_LEADING;
    if (2 * pitch > rect.height || strlen(text) > PARAGRAPH_LONGEST_LINE) {
        return false;
    }
    const bool right_to_left = direction_is_right_to_left(text);
    const size_t size = paragraph_fit(list, text, style, rect.width, right_to_left);
    const char *rest = next_line(text, size);
    const bool between_words = size > 0 && *rest != '\0' &&
                               (rest > text + size || typeface_breaks(list->face, text, false).at[size]);
    if (!between_words || rest[paragraph_fit(list, rest, style, rect.width, right_to_left)] != '\0') {
        return false;
    }
    const carom_vec2 middle = vec2(anchor(rect, style.align), rect_centre(rect).y);
    draw_text(list, vec2(middle.x, middle.y - pitch / 2),
              direction_mark(line_of(text, size, "").text, right_to_left, 0).text, style);
    draw_text(list, vec2(middle.x, middle.y + pitch / 2), direction_mark(rest, right_to_left, 0).text, style);
    return true;
}

void paragraph_squeeze(draw_list *list, draw_rect rect, const char *text, text_style style)
{
    if (list->muted) {
        return;
    }
    text_style wrapped = style;
    while (style.size > SMALLEST_SIZE && draw_text_width(list, text, style) > rect.width) {
        style.size -= 1;
    }
    wrapped.size = fmin(wrapped.size, LARGEST_ON_TWO_LINES);
    while (style.size < SMALLEST_EASY_SIZE && wrapped.size > style.size) {
        if (draw_on_two_lines(list, rect, text, wrapped)) {
            return;
        }
        wrapped.size -= 1;
    }
    draw_text(list, vec2(anchor(rect, style.align), rect_centre(rect).y), text, style);
}

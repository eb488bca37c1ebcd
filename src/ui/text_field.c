/* Shows a text that is being typed, and moves its cursor. */
#include "text_pad.h"

#include "direction.h"
#include "paragraph.h"

#include <string.h>

#define TEXT_SIZE 16.0 /* points */
#define PITCH (TEXT_SIZE * PARAGRAPH_LEADING)

typedef struct {
    char text[PARAGRAPH_LONGEST_LINE + 2]; /* with what ends the line */
} piece;

/* The entry, as it is broken into lines. */
typedef struct {
    const draw_list *list;
    const text_entry *entry;
    text_style style;
    double width;
} setting;

typedef struct {
    size_t number;
    size_t from;
    size_t end; /* where the next begins. A line keeps the space or the break that ends it. */
    bool right_to_left;
} text_line;

static piece piece_of(const setting *set, size_t from, size_t most)
{
    piece part;
    text_copy(part.text, most + 1, set->entry->text + from);
    part.text[strcspn(part.text, "\n")] = '\0';
    return part;
}

static text_line line_after(const setting *set, const text_line *before)
{
    const char *text = set->entry->text;
    text_line line = before != NULL ? (text_line){before->number + 1, before->end} : (text_line){0};
    line.right_to_left = before != NULL && text[line.from - 1] != '\n'
                             ? before->right_to_left
                             : direction_is_right_to_left(text + line.from);
    line.end =
        line.from + paragraph_fit(set->list, text + line.from, set->style, set->width, line.right_to_left);
    if (line.end == line.from || text[line.end] == ' ' || text[line.end] == '\n') {
        line.end = text_entry_after(set->entry, line.end);
    }
    return line;
}

static bool is_last(const setting *set, text_line line)
{
    const char *text = set->entry->text;
    return text[line.end] == '\0' && (line.end == line.from || text[line.end - 1] != '\n');
}

/* The line of this number or the one that holds this place, whichever comes first, or else the last. */
static text_line find_line(const setting *set, size_t number, size_t place)
{
    text_line line = line_after(set, NULL);
    while (line.number < number && place >= line.end && !is_last(set, line)) {
        line = line_after(set, &line);
    }
    return line;
}

/* In points from the field's left. */
static double x_of(const setting *set, text_line line, size_t place)
{
    const piece part = piece_of(set, line.from, line.end - line.from);
    const size_t length = strlen(part.text);
    const marked_line marked = direction_mark(part.text, line.right_to_left,
                                              place - line.from < length ? place - line.from : length);
    const double left =
        line.right_to_left ? set->width - draw_text_width(set->list, marked.text, set->style) : 0;
    return clamp(left + draw_text_caret(set->list, marked.text, marked.place, set->style), 0, set->width);
}

/* The cursor stops only between whole letters, each with its marks. */
static text_starts stops_of(const setting *set, text_line line)
{
    const size_t size = line.end - line.from;
    return typeface_breaks(
        set->list->face,
        piece_of(set, line.from, size < PARAGRAPH_LONGEST_LINE ? size : PARAGRAPH_LONGEST_LINE).text, true);
}

static bool is_stop(const text_starts *stops, text_line line, size_t place)
{
    return place == line.end || (place - line.from < sizeof stops->at && stops->at[place - line.from]);
}

static size_t next_stop(const setting *set, size_t place, bool forward)
{
    if (forward ? set->entry->text[place] == '\0' : place == 0) {
        return place;
    }
    const text_line line = find_line(set, SIZE_MAX, forward ? place : place - 1);
    const text_starts stops = stops_of(set, line);
    do {
        place = forward ? place + 1 : place - 1;
    } while (!is_stop(&stops, line, place));
    return place;
}

static size_t last_place(const setting *set, text_line line)
{
    return is_last(set, line) ? line.end : next_stop(set, line.end, false);
}

/* The place in a line that is nearest to `x` points from the field's left. */
static size_t place_at(const setting *set, size_t number, double x)
{
    const text_line line = find_line(set, number, SIZE_MAX);
    const text_starts stops = stops_of(set, line);
    const size_t last = last_place(set, line);
    size_t nearest = line.from;
    double least = HUGE_VAL;
    for (size_t place = line.from; place <= last; place++) {
        const double gap = is_stop(&stops, line, place) ? fabs(x_of(set, line, place) - x) : HUGE_VAL;
        if (gap <= least) {
            nearest = place;
            least = gap;
        }
    }
    return nearest;
}

/* The one after the cursor, with its marks. */
static void erase_letter(const setting *set, text_entry *entry)
{
    const size_t from = entry->cursor;
    entry->cursor = next_stop(set, from, true);
    while (entry->selected || entry->cursor > from) {
        text_entry_erase(entry);
    }
}

/* False if the key is not one that edits. Backspace takes one character, so that a mark can be mended. */
static bool follow_key(const setting *set, text_entry *entry, text_line line, input_key key)
{
    const bool forward = (key == KEY_RIGHT) != line.right_to_left;
    switch (key) {
    case KEY_LEFT:
    case KEY_RIGHT:
        entry->cursor = entry->selected && !forward ? 0 : next_stop(set, entry->cursor, forward);
        break;
    case KEY_UP:
        entry->cursor = line.number > 0 ? place_at(set, line.number - 1, x_of(set, line, entry->cursor)) : 0;
        break;
    case KEY_DOWN:
        entry->cursor =
            is_last(set, line) ? line.end : place_at(set, line.number + 1, x_of(set, line, entry->cursor));
        break;
    case KEY_HOME:
        entry->cursor = line.from;
        break;
    case KEY_END:
        entry->cursor = last_place(set, line);
        break;
    case KEY_BACKSPACE:
        text_entry_erase(entry);
        break;
    case KEY_DELETE:
        erase_letter(set, entry);
        break;
    default:
        return key == KEY_SPACE; /* which comes as text too */
    }
    entry->selected = false;
    return true;
}

/* The part of a line's row that lies between two places. */
static draw_rect span_of(const setting *set, text_line line, draw_rect row, size_t from, size_t to)
{
    const double ends[] = {x_of(set, line, from > line.from ? from : line.from),
                           x_of(set, line, to < line.end ? to : line.end)};
    return (draw_rect){row.x + fmin(ends[0], ends[1]), row.y, fabs(ends[1] - ends[0]), row.height};
}

/* The text from `composed` to the cursor is an input method's. */
static void draw_lines(ui_context *ui, const setting *set, draw_rect inside, size_t rows, size_t composed)
{
    const text_entry *entry = set->entry;
    text_line line = find_line(set, entry->first_line, SIZE_MAX);
    for (size_t count = 0; count < rows; count++, line = line_after(set, &line)) {
        const draw_rect row = {inside.x, inside.y + (double)count * PITCH, inside.width, PITCH};
        const piece part = piece_of(set, line.from, line.end - line.from);
        if (entry->selected) {
            const double width = draw_text_width(ui->list, part.text, set->style);
            const double left = line.right_to_left ? rect_right(row) - width : row.x;
            draw_box(ui->list, (draw_rect){left - 2, row.y, width + 4, PITCH}, 4, ui->theme->button_on);
            draw_caret(ui->list, (draw_rect){left, row.y, 2, PITCH}, 0);
        } else if (entry->cursor >= line.from && (entry->cursor < line.end || is_last(set, line))) {
            draw_caret(ui->list, (draw_rect){row.x + x_of(set, line, entry->cursor), row.y, 2, PITCH},
                       ui->theme->accent);
        }
        if (composed < entry->cursor && composed < line.end && entry->cursor > line.from) {
            draw_rect span = span_of(set, line, row, composed, entry->cursor);
            draw_box(ui->list, rect_cut_bottom(&span, 1.5), 0, ui->theme->text);
        }
        paragraph_draw_line(ui->list, row, part.text, set->style, line.right_to_left);
        if (is_last(set, line)) {
            break;
        }
    }
}

/* A line is kept in sight beyond the cursor's, so that taps alone can scroll. */
static size_t first_in_sight(const setting *set, size_t rows)
{
    const text_line line = find_line(set, SIZE_MAX, set->entry->cursor);
    const size_t first = set->entry->first_line;
    const size_t margin = rows > 2 ? 1 : 0;
    const size_t below = is_last(set, line) ? 0 : margin;
    if (line.number < first + margin) {
        return line.number > margin ? line.number - margin : 0;
    }
    return line.number + below >= first + rows ? line.number + below + 1 - rows : first;
}

bool ui_text_entry(ui_context *ui, draw_rect rect, text_entry *entry)
{
    const ui_theme *theme = ui->theme;
    const ui_touch touch =
        ui_touch_at(ui,
                    (ui_widget){TEXT_PAD_ENTRY, _("Typed text"), UI_FIELD, entry->text, true,
                                .place = entry->selected ? -1 : (double)entry->cursor},
                    rect);
    const size_t rows = (size_t)fmax(1, (rect.height - 12) / PITCH);
    const draw_rect inside = rect_inset(rect, 12, (rect.height - (double)rows * PITCH) / 2);
    setting set = {ui->list, entry, {TEXT_SIZE, theme->text, ALIGN_LEFT, false}, inside.width};
    if (ui->event == NULL) {
        text_entry shown = *entry;
        text_entry_type(&shown, ui->composition);
        set.entry = &shown;
        entry->first_line = shown.first_line = first_in_sight(&set, rows);
        draw_box(ui->list, rect, UI_CORNER, theme->well);
        draw_frame(ui->list, rect, UI_CORNER, 2, entry->full ? theme->warning : theme->accent);
        ui_show_focus(ui, touch, rect, UI_CORNER);
        draw_lines(ui, &set, inside, rows, entry->selected ? 0 : entry->cursor);
        return false;
    }
    entry->first_line = first_in_sight(&set, rows);
    if (touch.pressed) {
        const double row = clamp((touch.pointer->at.y - inside.y) / PITCH, 0, (double)rows - 1);
        entry->cursor = place_at(&set, entry->first_line + (size_t)row, touch.pointer->at.x - inside.x);
        entry->selected = false;
    }
    const bool line_break = touch.key == KEY_ENTER && ui->event->shift && entry->many_lines;
    if (line_break || *ui_text(ui) != '\0') {
        text_entry_type(entry, line_break ? "\n" : ui_text(ui));
    } else if (ui_key(ui) == KEY_NONE ||
               !follow_key(&set, entry, find_line(&set, SIZE_MAX, entry->cursor), ui_key(ui))) {
        return touch.key == KEY_ENTER;
    }
    ui->focus = TEXT_PAD_ENTRY;
    ui_swallow(ui);
    return false;
}

bool ui_text_field(ui_context *ui, draw_rect rect, const char *id, const char *label, const char *text,
                   const char *prompt)
{
    const ui_theme *theme = ui->theme;
    const ui_touch touch = ui_touch_at(ui, (ui_widget){id, label, UI_FIELD, text}, rect);
    const draw_rect face = rect_inset(rect, 0, 4);
    draw_box(ui->list, face, UI_CORNER - 1, colour_mix(theme->well, theme->text, touch.held ? 0.16 : 0));
    draw_frame(ui->list, face, UI_CORNER - 1, 1, theme->rule);
    const text_style style = {15, *text != '\0' ? theme->text : theme->quiet_text, ALIGN_LEFT, false};
    const double pitch = style.size * PARAGRAPH_LEADING;
    const double height = fmax(1, floor((face.height - 8) / pitch)) * pitch + 0.5;
    if (!ui->list->muted) {
        paragraph_draw(ui->list, rect_inset(face, 10, (face.height - height) / 2),
                       *text != '\0' ? text : prompt, style);
    }
    ui_show_focus(ui, touch, face, UI_CORNER - 1);
    return touch.chosen;
}

/* Shows a text that is being typed, and moves its cursor. */
#include "text_pad.h"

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

static piece piece_of(const setting *set, size_t from, size_t to)
{
    piece part = {{0}};
    memcpy(part.text, set->entry->text + from, to - from);
    part.text[strcspn(part.text, "\n")] = '\0';
    return part;
}

static double width_of(const setting *set, size_t from, size_t to)
{
    return to - from >= sizeof(piece) ? HUGE_VAL
                                      : draw_text_width(set->list, piece_of(set, from, to).text, set->style);
}

/* Where the next line begins. A line keeps the space or the break that ends it. */
static size_t line_end(const setting *set, size_t from)
{
    const char *text = set->entry->text;
    const size_t end = from + paragraph_fit(set->list, text + from, set->style, set->width);
    return end == from || text[end] == ' ' || text[end] == '\n' ? text_entry_after(set->entry, end) : end;
}

static bool is_last(const setting *set, size_t from, size_t end)
{
    return set->entry->text[end] == '\0' && (end == from || set->entry->text[end - 1] != '\n');
}

typedef struct {
    size_t number;
    size_t from;
    size_t end;
} text_line;

/* The line of this number or the one that holds this place, whichever comes first, or else the last. */
static text_line find_line(const setting *set, size_t number, size_t place)
{
    text_line line = {0, 0, line_end(set, 0)};
    while (line.number < number && place >= line.end && !is_last(set, line.from, line.end)) {
        line = (text_line){line.number + 1, line.end, line_end(set, line.end)};
    }
    return line;
}

/* The place in a line that is nearest to `x` points from its start. */
static size_t place_at(const setting *set, size_t number, double x)
{
    const text_line line = find_line(set, number, SIZE_MAX);
    const size_t last =
        is_last(set, line.from, line.end) ? line.end : text_entry_before(set->entry, line.end);
    size_t place = line.from;
    while (place < last) {
        const size_t next = text_entry_after(set->entry, place);
        if (width_of(set, line.from, place) + width_of(set, line.from, next) > 2 * x) {
            break;
        }
        place = next;
    }
    return place;
}

/* False if the key is not one that edits. */
static bool follow_key(const setting *set, text_entry *entry, text_line line, input_key key)
{
    const double x = width_of(set, line.from, entry->cursor);
    switch (key) {
    case KEY_LEFT:
        entry->cursor = entry->selected ? 0 : text_entry_before(entry, entry->cursor);
        break;
    case KEY_RIGHT:
        entry->cursor = text_entry_after(entry, entry->cursor);
        break;
    case KEY_UP:
        entry->cursor = line.number > 0 ? place_at(set, line.number - 1, x) : 0;
        break;
    case KEY_DOWN:
        entry->cursor = place_at(set, line.number + 1, is_last(set, line.from, line.end) ? HUGE_VAL : x);
        break;
    case KEY_HOME:
        entry->cursor = line.from;
        break;
    case KEY_END:
        entry->cursor = place_at(set, line.number, HUGE_VAL);
        break;
    case KEY_BACKSPACE:
    case KEY_DELETE:
        text_entry_erase(entry, key == KEY_DELETE);
        break;
    default:
        return key == KEY_SPACE; /* which comes as text too */
    }
    entry->selected = false;
    return true;
}

static void draw_lines(ui_context *ui, const setting *set, draw_rect inside, size_t first, size_t rows)
{
    const text_entry *entry = set->entry;
    text_line line = find_line(set, first, SIZE_MAX);
    for (size_t row = 0; row < rows; row++) {
        const double top = inside.y + (double)row * PITCH;
        const bool last = is_last(set, line.from, line.end);
        if (entry->selected) {
            draw_box(ui->list, (draw_rect){inside.x - 2, top, width_of(set, line.from, line.end) + 4, PITCH},
                     4, ui->theme->button_on);
        } else if (entry->cursor >= line.from && (entry->cursor < line.end || last)) {
            const double x = fmin(width_of(set, line.from, entry->cursor), inside.width);
            draw_box(ui->list, (draw_rect){inside.x + x, top, 2, PITCH}, 0, ui->theme->accent);
        }
        draw_text(ui->list, vec2(inside.x, top + PITCH / 2), piece_of(set, line.from, line.end).text,
                  set->style);
        if (last) {
            break;
        }
        line = (text_line){line.number + 1, line.end, line_end(set, line.end)};
    }
}

bool ui_text_entry(ui_context *ui, draw_rect rect, text_entry *entry)
{
    const ui_theme *theme = ui->theme;
    const ui_touch touch =
        ui_touch_at(ui, (ui_widget){TEXT_PAD_ENTRY, _("Typed text"), UI_FIELD, entry->text}, rect);
    const size_t rows = (size_t)fmax(1, (rect.height - 12) / PITCH);
    const draw_rect inside = rect_inset(rect, 12, (rect.height - (double)rows * PITCH) / 2);
    const setting set = {ui->list, entry, {TEXT_SIZE, theme->text, ALIGN_LEFT, false}, inside.width};
    const text_line line = find_line(&set, SIZE_MAX, entry->cursor);

    /* A line is kept in sight beyond the cursor's, so that taps alone can scroll. */
    const size_t margin = rows > 2 ? 1 : 0;
    const size_t below = is_last(&set, line.from, line.end) ? 0 : margin;
    if (line.number < entry->first_line + margin) {
        entry->first_line = line.number > margin ? line.number - margin : 0;
    } else if (line.number + below >= entry->first_line + rows) {
        entry->first_line = line.number + below + 1 - rows;
    }
    if (ui->event == NULL) {
        draw_box(ui->list, rect, UI_CORNER, theme->well);
        draw_frame(ui->list, rect, UI_CORNER, 2, entry->full ? theme->warning : theme->accent);
        ui_show_focus(ui, touch, rect, UI_CORNER);
        draw_lines(ui, &set, inside, entry->first_line, rows);
        return false;
    }
    if (touch.pressed) {
        const double row = clamp((touch.pointer->at.y - inside.y) / PITCH, 0, (double)rows - 1);
        entry->cursor = place_at(&set, entry->first_line + (size_t)row, touch.pointer->at.x - inside.x);
        entry->selected = false;
    }
    const bool line_break = touch.key == KEY_ENTER && ui->event->shift && entry->many_lines;
    if (line_break || *ui_text(ui) != '\0') {
        text_entry_type(entry, line_break ? "\n" : ui_text(ui));
    } else if (!follow_key(&set, entry, line, ui_key(ui))) {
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

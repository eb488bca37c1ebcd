#include "number_pad.h"

#include "buttons.h"
#include "language.h"

#include <string.h>

#define POWER "×10^"
#define MINUS "−"

enum {
    ROWS = 4,
    COLUMNS = 4
};

number_entry number_entry_start(const char *text)
{
    number_entry entry = {.selected = true};
    text_copy(entry.text, sizeof entry.text, text);
    return entry;
}

void number_entry_type(number_entry *entry, const char *text)
{
    const char *kept = !entry->selected                                     ? entry->text
                       : entry->negated && strspn(text, "0123456789.,") > 0 ? MINUS
                                                                            : "";
    const char *whole = FORMATTED("%s%s", kept, text);
    if (strlen(whole) < sizeof entry->text) {
        *entry = (number_entry){.changed = true};
        text_copy(entry->text, sizeof entry->text, whole);
    }
}

bool number_entry_has_unit(const number_entry *entry)
{
    /* Any letter but the e of an exponent. */
    return strpbrk(entry->text, "abcdfghijklmnopqrstuvwxyzABCDFGHIJKLMNOPQRSTUVWXYZ%") != NULL;
}

/* Where the exponent of the last number starts, or 0 if it has none. A ratio has two numbers. */
static size_t exponent_at(const number_entry *entry)
{
    const char *colon = strrchr(entry->text, ':');
    const char *power = strstr(colon != NULL ? colon : entry->text, POWER);
    return power == NULL || entry->selected ? 0 : (size_t)(power - entry->text) + strlen(POWER);
}

static void type_power(number_entry *entry)
{
    const size_t size = entry->selected ? 0 : strlen(entry->text);
    const bool after_digits = size > 0 && strchr("0123456789.,", entry->text[size - 1]) != NULL;
    if (exponent_at(entry) == 0) {
        number_entry_type(entry, after_digits ? POWER : "1" POWER);
    }
}

void number_entry_erase(number_entry *entry)
{
    size_t size = entry->selected ? 0 : strlen(entry->text);
    if (size > 0 && size == exponent_at(entry)) {
        size -= strlen(POWER);
    } else {
        while (size > 0 && ((unsigned char)entry->text[--size] & 0xC0) == 0x80) {
            /* A character goes whole, however many bytes it has. */
        }
    }
    entry->text[size] = '\0';
    entry->selected = entry->negated = false;
    entry->changed = true;
}

/* Of the exponent, once there is one. */
static void change_sign(number_entry *entry)
{
    static const char minus[] = MINUS;
    entry->negated = entry->selected && !entry->negated;
    entry->changed = true;
    char *number = entry->text + exponent_at(entry);
    const size_t sign = *number == '-' ? 1 : strncmp(number, minus, strlen(minus)) == 0 ? strlen(minus) : 0;
    if (sign > 0) {
        memmove(number, number + sign, strlen(number + sign) + 1);
    } else if (strlen(entry->text) + strlen(minus) < sizeof entry->text) {
        memmove(number + strlen(minus), number, strlen(number) + 1);
        memcpy(number, minus, sizeof minus - 1);
    }
}

static void show_entry(ui_context *ui, draw_rect rect, const number_entry *entry, const char *unit)
{
    const ui_theme *theme = ui->theme;
    const ui_touch touch =
        ui_touch_at(ui,
                    (ui_widget){NUMBER_PAD_ENTRY, _("Typed number"), UI_FIELD, entry->text, true,
                                .place = entry->selected ? -1 : (double)strlen(entry->text)},
                    rect);
    draw_box(ui->list, rect, UI_CORNER, theme->well);
    draw_frame(ui->list, rect, UI_CORNER, 2, theme->accent);
    ui_show_focus(ui, touch, rect, UI_CORNER);
    draw_rect inside = rect_inset(rect, 14, (rect.height - 34) / 2);
    const double unit_width = ui_caption(ui, vec2(rect_right(inside), rect_centre(inside).y),
                                         number_entry_has_unit(entry) ? "" : unit,
                                         (text_style){16, theme->quiet_text, ALIGN_RIGHT, false});
    rect_cut_right(&inside, unit_width > 0 ? unit_width + 10 : 2);
    const text_style style = {26, theme->text, ALIGN_RIGHT, true};
    if (entry->selected) {
        draw_rect marked = inside;
        const double width = fmin(draw_text_width(ui->list, entry->text, style), inside.width);
        draw_box(ui->list, rect_inset(rect_cut_right(&marked, width), -3, 0), 4, theme->button_on);
    } else {
        draw_box(ui->list, (draw_rect){rect_right(inside) + 2, inside.y, 2, inside.height}, 0, theme->accent);
    }
    paragraph_squeeze(ui->list, inside, entry->text, style);
}

static draw_rect key_at(draw_rect keys, size_t row, size_t column)
{
    const double pitch = (keys.height + UI_GAP) / ROWS;
    return rect_column((draw_rect){keys.x, keys.y + (double)row * pitch, keys.width, pitch - UI_GAP}, column,
                       COLUMNS, UI_GAP);
}

static const char *name_of_key(const char *key, const char *point)
{
    return key == point                        ? _("Decimal mark")
           : strcmp(key, NUMBER_PAD_SIGN) == 0 ? _("Change the sign")
           : *key == ':'                       ? _("Ratio sign")
           : *key == '/'                       ? _("Fraction bar")
                                               : key;
}

pad_result ui_number_pad(ui_context *ui, draw_rect display, draw_rect keys, number_entry *entry,
                         const char *unit, const char *extra)
{
    bool set = ui_key(ui) == KEY_ENTER || ui_key(ui) == KEY_TAB;
    /* The keyboard has no need of the pad's keys, so none of them keeps the focus. */
    ui->focus = set ? NUMBER_PAD_ENTRY : ui->focus;
    show_entry(ui, display, entry, unit);
    /* A power needs the sign's key, unless a ratio's second number is still to come. */
    extra = exponent_at(entry) > 0 && (extra == NULL || *extra != ':') ? NUMBER_PAD_SIGN : extra;
    const char point[] = {language_now()->decimal_mark, '\0'};
    const char *const labels[ROWS][COLUMNS - 1] = {
        {"7", "8", "9"}, {"4", "5", "6"}, {"1", "2", "3"}, {extra, "0", point}};
    for (size_t row = 0; row < ROWS; row++) {
        for (size_t column = 0; column < COLUMNS - 1; column++) {
            const char *label = labels[row][column];
            if (label == NULL ||
                !ui_button(ui, key_at(keys, row, column),
                           (button_def){FORMATTED("key.%s", label == point ? "." : label),
                                        name_of_key(label, point), label, .text_size = 21})) {
                continue;
            }
            if (strcmp(label, NUMBER_PAD_SIGN) == 0) {
                change_sign(entry);
            } else {
                number_entry_type(entry, label);
            }
        }
    }
    if (ui_button(ui, key_at(keys, 0, COLUMNS - 1),
                  (button_def){"pad.erase", _("Erase"), .icon = ICON_ERASE}) ||
        ui_key(ui) == KEY_BACKSPACE || (ui_key(ui) == KEY_DELETE && entry->selected)) {
        number_entry_erase(entry);
    }
    if (ui_button(ui, key_at(keys, 1, COLUMNS - 1),
                  (button_def){"pad.power", _("Times a power of ten"), "×10ⁿ", .text_size = 17})) {
        type_power(entry);
    }
    const bool cancel =
        ui_button(ui, key_at(keys, 2, COLUMNS - 1), (button_def){"pad.cancel", _("Cancel"), .text_size = 14});
    set |= ui_button(ui, key_at(keys, 3, COLUMNS - 1),
                     (button_def){"pad.set", _("Set"), .primary = true, .text_size = 17});
    if (*ui_text(ui) != '\0') {
        number_entry_type(entry, ui_text(ui));
        ui->focus = NUMBER_PAD_ENTRY;
    }
    return cancel || ui_key(ui) == KEY_ESCAPE ? PAD_CANCEL : set ? PAD_SET : PAD_TYPING;
}

/* The on-screen letters. */
#include "text_pad.h"

#include "buttons.h"

enum {
    LETTERS = 30,
    WIDEST = 10, /* keys */
    NARROWEST = 5,
    LAYERS = 4
};

typedef struct {
    const char *name;             /* on the key that leads to it */
    const char *keys[2][LETTERS]; /* plain and shifted */
} key_layer;

/* clang-format off */
static const key_layer qwerty =
    {"abc", {{"q", "w", "e", "r", "t", "y", "u", "i", "o", "p", "a", "s", "d", "f", "g",
              "h", "j", "k", "l", "'", "z", "x", "c", "v", "b", "n", "m", ",", ".", "?"},
             {"Q", "W", "E", "R", "T", "Y", "U", "I", "O", "P", "A", "S", "D", "F", "G",
              "H", "J", "K", "L", "\"", "Z", "X", "C", "V", "B", "N", "M", ";", ":", "!"}}};

static const key_layer layers[LAYERS] = {
    {"abc", {{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o",
              "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z", "'", ",", ".", "?"},
             {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O",
              "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z", "\"", ";", ":", "!"}}},
    {"123", {{"1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "-", "+", "=", "×", "/",
              "(", ")", "%", "°", "_", "²", "₁", "₂", "½", "√", ":", "·", ",", ".", "?"},
             {"₁", "₂", "₃", "₄", "¹", "²", "³", "¼", "¾", "₀", "−", "±", "≈", "÷", "\\",
              "[", "]", "<", ">", "≤", "≥", "≠", "→", "&", "#", "@", "*", "¿", "¡", "~"}}},
    {"àéñ", {{"à", "á", "â", "ä", "ã", "å", "æ", "ç", "č", "è", "é", "ê", "ë", "í", "î",
              "ï", "ł", "ñ", "ó", "ô", "ö", "õ", "ø", "ß", "š", "ù", "ú", "û", "ü", "ž"},
             {"À", "Á", "Â", "Ä", "Ã", "Å", "Æ", "Ç", "Č", "È", "É", "Ê", "Ë", "Í", "Î",
              "Ï", "Ł", "Ñ", "Ó", "Ô", "Ö", "Õ", "Ø", "ß", "Š", "Ù", "Ú", "Û", "Ü", "Ž"}}},
    {"αβγ", {{"α", "β", "γ", "δ", "ε", "ζ", "η", "θ", "ι", "κ", "λ", "μ", "ν", "ξ", "ο",
              "π", "ρ", "σ", "ς", "τ", "υ", "φ", "χ", "ψ", "ω", "Δ", "Σ", ",", ".", "?"},
             {"Α", "Β", "Γ", "Δ", "Ε", "Ζ", "Η", "Θ", "Ι", "Κ", "Λ", "Μ", "Ν", "Ξ", "Ο",
              "Π", "Ρ", "Σ", "∫", "Τ", "Υ", "Φ", "Χ", "Ψ", "Ω", "∂", "∞", ";", ":", "!"}}},
};
/* clang-format on */

static size_t columns_in(double width)
{
    const double fit = (width + UI_GAP) / (UI_TOUCH + UI_GAP);
    return fit >= WIDEST ? WIDEST : fit >= NARROWEST + 1 ? NARROWEST + 1 : NARROWEST;
}

/* The letters' rows and two for the other keys. */
static size_t rows_in(double width)
{
    return LETTERS / columns_in(width) + 2;
}

double text_pad_height(double width)
{
    return (double)rows_in(width) * (UI_TOUCH + UI_GAP) - UI_GAP;
}

/* `count` of a row's equal columns, from `first`. */
static draw_rect key_span(draw_rect row, size_t first, size_t count, size_t columns)
{
    draw_rect key = rect_column(row, first, columns, UI_GAP);
    key.width += (double)(count - 1) * (key.width + UI_GAP);
    return key;
}

static bool tap_key(ui_context *ui, draw_rect rect, button_def key)
{
    const bool tapped = ui_button(ui, rect, key);
    if (tapped && ui->pointer != NULL) { /* So that Enter on a keyboard does not repeat the key. */
        ui->focus = TEXT_PAD_ENTRY;
    }
    return tapped;
}

static void typing_keys(ui_context *ui, draw_rect row, text_entry *entry, size_t columns)
{
    if (tap_key(ui, key_span(row, 0, 1, columns),
                (button_def){"pad.shift", C_("key", "Shift"), .role = UI_TOGGLE, .on = entry->shifted,
                             .text_size = 13})) {
        entry->shifted = !entry->shifted;
    }
    const size_t next = (entry->layer + 1) % LAYERS;
    if (tap_key(ui, key_span(row, 1, 1, columns),
                (button_def){"pad.layer", _("Other letters"), layers[next].name, .text_size = 14})) {
        entry->layer = next;
        entry->shifted = false;
    }
    if (tap_key(ui, key_span(row, 2, columns - 3, columns),
                (button_def){"pad.space", C_("key", "Space"), .text_size = 13})) {
        text_entry_type(entry, " ");
    }
    if (tap_key(ui, key_span(row, columns - 1, 1, columns),
                (button_def){"pad.erase", _("Backspace"), .icon = ICON_ERASE})) {
        text_entry_erase(entry);
    }
}

static pad_result closing_keys(ui_context *ui, draw_rect row, text_entry *entry, const char *done)
{
    const size_t columns = entry->many_lines ? 3 : 2;
    const bool cancel = ui_button(ui, key_span(row, 0, 1, columns), (button_def){"pad.cancel", _("Cancel")});
    if (entry->many_lines &&
        tap_key(ui, key_span(row, 1, 1, columns), (button_def){"pad.new-line", _("New line")})) {
        text_entry_type(entry, "\n");
    }
    const bool set =
        ui_button(ui, key_span(row, columns - 1, 1, columns), (button_def){"pad.set", done, .primary = true});
    return cancel || ui_key(ui) == KEY_ESCAPE ? PAD_CANCEL : set ? PAD_SET : PAD_TYPING;
}

pad_result ui_text_pad(ui_context *ui, draw_rect display, draw_rect keys, text_entry *entry, const char *done)
{
    const bool entered = ui_text_entry(ui, display, entry);
    const size_t columns = columns_in(keys.width);
    const double pitch = (keys.height + UI_GAP) / (double)rows_in(keys.width);
    const key_layer *layer = entry->layer == 0 && columns == WIDEST ? &qwerty : &layers[entry->layer];
    const char *const *letters = layer->keys[entry->shifted];
    draw_rect row = {keys.x, keys.y, keys.width, pitch - UI_GAP};
    for (size_t i = 0; i < LETTERS; i++) {
        if (tap_key(ui, key_span(row, i % columns, 1, columns),
                    (button_def){FORMATTED("key.%s", letters[i]), letters[i], .text_size = 18})) {
            text_entry_type(entry, letters[i]);
            entry->shifted = false;
        }
        row.y += (i + 1) % columns == 0 ? pitch : 0;
    }
    typing_keys(ui, row, entry, columns);
    row.y += pitch;
    const pad_result result = closing_keys(ui, row, entry, done);
    return entered ? PAD_SET : result;
}

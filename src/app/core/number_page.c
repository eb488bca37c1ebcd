/* The pad's page, with the field's title, its hint, and why a number was refused. */
#include "panel.h"

#include "buttons.h"
#include "reading.h"

#include <string.h>

/* Points. */
#define TALLEST_KEYS 272.0
#define SHORTEST_KEYS (4 * PANEL_ROW)
#define WORDS 104.0
#define EMPTY_KEY 84.0

/* Returns the room for the entry. In a short column the title shares a row with nothing, and words shrink. */
static draw_rect draw_words(app_core *app, panel_flow *flow, double below)
{
    const typing_state *typing = &app->typing;
    const double room = flow_rest(flow).height - below - (flow->count == 1 ? SHORTEST_KEYS + UI_GAP : 0);
    const bool cramped = room < 2 * PANEL_ROW + WORDS;
    const bool faulty = typing->fault.message[0] != '\0';
    const ui_reading reading = ui_reading_begin(&app->ui, flow_rest(flow));
    ui_heading(&app->ui, flow_take(flow, cramped ? 28 : PANEL_ROW), typing->title, cramped ? 16 : 19);
    ui_reading_end(&app->ui, reading);
    const draw_rect display = flow_take(flow, cramped ? UI_TOUCH : 58);
    const ui_widget words = faulty ? (ui_widget){"pad.fault", typing->fault.message, UI_ALERT}
                                   : (ui_widget){"pad.hint", typing->hint, UI_TEXT};
    const text_style style = (faulty ? style_warning : style_quiet)(&app->ui, cramped ? 13 : 14);
    const double height = paragraph_height(&app->list, display.width, words.label, style) + 2 * UI_GAP;
    const double spare = cramped ? fmax(0, room - 28 - UI_TOUCH) : WORDS;
    if (faulty || height <= spare) {
        ui_show_wrapped(&app->ui, rect_inset(flow_take(flow, fmax(height, spare)), 0, UI_GAP), words, style);
    }
    return display;
}

static const char *unit_shown(const typing_state *typing)
{
    return typing->chosen_unit != NULL ? typing->chosen_unit : typing->unit;
}

/* The keys that the field asks for. True if it was emptied. */
static bool run_own_keys(app_core *app, draw_rect row)
{
    typing_state *typing = &app->typing;
    const number_request *request = &typing->request;
    size_t count = 0;
    while (request->units != NULL && request->units[count] != NULL) {
        count++;
    }
    const draw_rect empty = rect_cut_right(&row, request->empty_label == NULL ? 0
                                                 : count > 0                  ? EMPTY_KEY
                                                                              : row.width);
    rect_cut_right(&row, empty.width > 0 ? UI_GAP : 0);
    const size_t most = (size_t)fmax(0, (row.width + UI_GAP) / (UI_TOUCH + UI_GAP));
    const size_t fitting = count < most ? count : most;
    for (size_t i = 0; i < fitting; i++) {
        const char *unit = request->units[i];
        const button_def key = {FORMATTED("pad.unit.%s", unit), unit, .role = UI_RADIO,
                                .on = strcmp(unit, unit_shown(typing)) == 0 &&
                                      !number_entry_has_unit(&typing->entry),
                                .text_size = 14};
        if (ui_button(&app->ui, rect_column(row, i, fitting, UI_GAP), key) && !key.on) {
            while (number_entry_has_unit(&typing->entry)) {
                typing->entry.selected = false;
                number_entry_erase(&typing->entry);
            }
            typing->chosen_unit = unit;
            typing->entry.changed |= typing->entry.text[0] != '\0';
        }
    }
    if (empty.width > 0 &&
        ui_button(&app->ui, empty, (button_def){"pad.empty", request->empty_label, .text_size = 14})) {
        typing->entry = (number_entry){.changed = true};
        return true;
    }
    return false;
}

void number_page(app_core *app, panel_flow *flow)
{
    ui_context *ui = &app->ui;
    typing_state *typing = &app->typing;
    const number_request *request = &typing->request;
    const double own_keys = request->units != NULL || request->empty_label != NULL ? PANEL_ROW : 0;
    const draw_rect display = draw_words(app, flow, own_keys);
    draw_rect own_row = flow_take(flow, own_keys);
    flow_turn(flow);
    const draw_rect keys =
        flow_take(flow, clamp(flow_rest(flow).height, SHORTEST_KEYS + UI_GAP, TALLEST_KEYS));
    const char *extra = request->kind == QUANTITY_RATIO      ? ":"
                        : request->kind == QUANTITY_FRACTION ? "/"
                        : request->negative                  ? NUMBER_PAD_SIGN
                                                             : NULL;
    const pad_result result =
        ui_number_pad(ui, display, rect_inset(keys, 0, UI_GAP), &typing->entry, unit_shown(typing), extra);
    const bool emptied = own_keys > 0 && run_own_keys(app, rect_cut_bottom(&own_row, UI_TOUCH));
    const input_key key = ui_key(ui);
    if (result == PAD_CANCEL || ((result == PAD_SET || emptied) && typing_set(app))) {
        app->page = page_behind_pad(app);
        ui_leave_field(ui, typing->field);
    } else if (result == PAD_SET || *ui_text(ui) != '\0' || key == KEY_SPACE || key == KEY_BACKSPACE ||
               key == KEY_DELETE) {
        ui_swallow(ui); /* A space or a letter is part of a unit here, and not a shortcut. */
    }
}

#include "panel.h"

#include "buttons.h"
#include "text.h"

#include <string.h>

/* Points. */
#define TALLEST_KEYS 272.0
#define SHORTEST_KEYS (4 * PANEL_ROW)
#define WORDS 104.0

static bool accept_typed(app_core *app, carom_error *fault)
{
    const typing_state *typing = &app->typing;
    const number_request *request = &typing->request;
    double value = NAN;
    const bool empty = request->may_be_empty && typing->entry.text[0] == '\0';
    return typing->entry.selected || /* Nothing was typed, and what is shown may be rounded. */
           ((empty || number_read(typing->entry.text, request->kind, &value, fault)) &&
            request->accept(request->owner, request->which, value, fault));
}

static void follow_entry(app_core *app)
{
    carom_error unfinished;
    app->typing.fault.message[0] = '\0';
    app->typing.offered |= app->typing.request.live && accept_typed(app, &unfinished);
}

bool typing_is_on(const app_core *app, const char *id)
{
    return app->page == PAGE_NUMBER && ui_same_id(app->typing.field, id);
}

void typing_offer(app_core *app, const char *id, bool chosen, number_request request)
{
    typing_state *typing = &app->typing;
    const char *typed = ui_text(&app->ui);
    const bool digit =
        ui_has_focus(&app->ui, id) && strspn(typed, request.negative ? "0123456789.,-" : "0123456789.,") > 0;
    if (!chosen && !digit) {
        return;
    }
    if (app->page != PAGE_NUMBER) {
        app->page_under = app->page;
    } else if (!accept_typed(app, &typing->fault) || typing_is_on(app, id)) {
        app->ui.focus = NUMBER_PAD_ENTRY; /* Moving to another field sets this one first. */
        return;
    }
    *typing = (typing_state){.request = request};
    typing->request.title = typing->request.hint = typing->request.unit = typing->request.present = NULL;
    text_copy(typing->title, sizeof typing->title, request.title);
    text_copy(typing->hint, sizeof typing->hint, request.hint);
    text_copy(typing->unit, sizeof typing->unit,
              request.unit != NULL ? request.unit : number_unit(request.kind));
    text_copy(typing->field, sizeof typing->field, id);
    number_entry_type(&typing->entry, digit ? typed : request.present != NULL ? request.present : "");
    typing->entry.selected = !digit;
    if (digit) {
        follow_entry(app);
    }
    text_copy(app->ui.wanted, sizeof app->ui.wanted, id); /* The pad may take room from its screen. */
    app->page = PAGE_NUMBER;
    app->ui.focus = NUMBER_PAD_ENTRY;
    ui_swallow(&app->ui);
}

void number_field(app_core *app, draw_rect rect, const char *id, const char *shown, number_request request)
{
    const bool chosen = ui_field(&app->ui, rect, id, request.title, shown);
    if (typing_is_on(app, id)) {
        draw_frame(&app->list, rect_inset(rect, 0, 4), UI_CORNER - 1, 2, app->ui.theme->accent);
    }
    typing_offer(app, id, chosen, request);
}

/* Returns the room for the entry. In a short column the title shares a row with nothing, and words shrink. */
static draw_rect draw_words(app_core *app, panel_flow *flow)
{
    const ui_theme *theme = app->ui.theme;
    const typing_state *typing = &app->typing;
    const double room = flow_rest(flow).height - (flow->count == 1 ? SHORTEST_KEYS + UI_GAP : 0);
    const bool cramped = room < 2 * PANEL_ROW + WORDS;
    const bool faulty = typing->fault.message[0] != '\0';
    ui_heading(&app->ui, flow_take(flow, cramped ? 28 : PANEL_ROW), typing->title, cramped ? 16 : 19);
    const draw_rect display = flow_take(flow, cramped ? UI_TOUCH : 58);
    const char *words = faulty ? typing->fault.message : typing->hint;
    const text_style style = {cramped ? 13 : 14, faulty ? theme->warning : theme->quiet_text, ALIGN_LEFT,
                              false};
    const double height = paragraph_height(&app->list, display.width, words, style) + 2 * UI_GAP;
    const double spare = cramped ? fmax(0, room - 28 - UI_TOUCH) : WORDS;
    if (faulty || height <= spare) {
        ui_paragraph(&app->ui, rect_inset(flow_take(flow, fmax(height, spare)), 0, UI_GAP), words, style);
    }
    return display;
}

void number_page(app_core *app, panel_flow *flow)
{
    ui_context *ui = &app->ui;
    typing_state *typing = &app->typing;
    const number_request request = typing->request;
    const draw_rect display = draw_words(app, flow);
    flow_turn(flow);
    const draw_rect keys =
        flow_take(flow, clamp(flow_rest(flow).height, SHORTEST_KEYS + UI_GAP, TALLEST_KEYS));
    const number_entry before = typing->entry;
    const char *extra = request.kind == QUANTITY_RATIO      ? ":"
                        : request.kind == QUANTITY_FRACTION ? "/"
                        : request.negative                  ? NUMBER_PAD_SIGN
                                                            : NULL;
    const pad_result result =
        ui_number_pad(ui, display, rect_inset(keys, 0, UI_GAP), &typing->entry, typing->unit, extra);
    if (strcmp(before.text, typing->entry.text) != 0) {
        follow_entry(app);
    }
    if (result == PAD_CANCEL && typing->offered) {
        request.accept(request.owner, request.which, request.value, &typing->fault);
    }
    const bool done = result == PAD_CANCEL || (result == PAD_SET && accept_typed(app, &typing->fault));
    if (done && app->page == PAGE_NUMBER) {
        app->page = app->page_under;
        ui_set_focus(ui, typing->field);
    }
    /* A space or a letter is part of a unit here, and not a shortcut. */
    const input_key key = ui_key(ui);
    if (done || *ui_text(ui) != '\0' || key == KEY_SPACE || key == KEY_BACKSPACE || key == KEY_DELETE) {
        ui_swallow(ui);
    }
}

#include "core.h"

#include "buttons.h"
#include "fail.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

bool typing_is_on(const app_core *app, const char *id)
{
    return app->page == PAGE_NUMBER && ui_same_id(app->typing.field, id);
}

bool typing_set(app_core *app)
{
    typing_state *typing = &app->typing;
    const number_request *request = &typing->request;
    const number_entry typed = typing->entry;
    if (!typed.changed) { /* What is shown may be rounded, or out of date. */
        return true;
    }
    const bool empty = typed.text[strspn(typed.text, " ")] == '\0';
    if (!empty && typing->chosen_unit != NULL && !number_entry_has_unit(&typed)) {
        typing->entry = number_entry_start(FORMATTED("%s %s", typed.text, typing->chosen_unit));
    }
    double value = NAN;
    const bool done = ((empty && request->may_be_empty) ||
                       number_read_typed(typing->entry.text, request->kind, &value, &typing->fault)) &&
                      request->accept(request->owner, request->which, value + 0.0, &typing->fault);
    typing->entry = done ? number_entry_start(typed.text) : typed;
    if (done) {
        typing->fault.message[0] = '\0';
        sandbox_end_gesture(&app->sandbox);
    } else { /* The next digits replace what was refused. */
        typing->entry.selected = true;
        typing->entry.negated = false;
    }
    return done;
}

void typing_end(app_core *app)
{
    if (app->page == PAGE_NUMBER) {
        typing_set(app);
        app->page = page_behind_pad(app);
        ui_set_focus(&app->ui, app->typing.field);
    }
}

/* ---- Opening the pad ---- */

/* A minus counts even where it will be refused, or "-5" would give 5. */
static bool starts_number(const char *text)
{
    return strspn(text, "0123456789.,-") > 0 || strncmp(text, "−", strlen("−")) == 0;
}

static void open_pad(app_core *app, const char *id, number_request request)
{
    typing_state *typing = &app->typing;
    *typing = (typing_state){request, .entry = number_entry_start(request.present)};
    typing->request.title = typing->request.hint = typing->request.unit = typing->request.present = NULL;
    text_copy(typing->title, sizeof typing->title, request.title);
    text_copy(typing->hint, sizeof typing->hint, request.hint);
    text_copy(typing->unit, sizeof typing->unit,
              request.unit != NULL ? request.unit : number_unit(request.kind));
    text_copy(typing->field, sizeof typing->field, id);
    text_copy(app->ui.wanted, sizeof app->ui.wanted, id); /* The pad may take room from its screen. */
    app->page_under = page_behind_pad(app);
    app->page = PAGE_NUMBER;
    app->ui.focus = NUMBER_PAD_ENTRY;
}

void typing_offer(app_core *app, const char *id, bool chosen, number_request request)
{
    ui_context *ui = &app->ui;
    const ui_target *target = ui_has_focus(ui, id) ? ui_find(ui, id) : NULL;
    const bool typed = target != NULL && starts_number(ui_text(ui));
    const bool erased = target != NULL && target->role == UI_FIELD &&
                        (ui_key(ui) == KEY_DELETE || ui_key(ui) == KEY_BACKSPACE);
    if (!chosen && !typed && !erased) {
        return;
    }
    open_pad(app, id, request);
    if (typed) {
        number_entry_type(&app->typing.entry, ui_text(ui));
    } else if (erased) {
        number_entry_erase(&app->typing.entry);
    }
    if (erased && request.may_be_empty && ui_key(ui) == KEY_DELETE) {
        typing_end(app);
    }
    ui_swallow(ui);
}

void number_field(app_core *app, draw_rect rect, const char *id, const char *shown, number_request request)
{
    const char *unit = request.unit != NULL ? request.unit : number_unit(request.kind);
    const char *label = *unit != '\0' ? FORMATTED("%s, %s", request.title, unit) : request.title;
    const bool chosen = ui_field(&app->ui, rect, id, label, shown);
    if (typing_is_on(app, id)) {
        draw_frame(&app->list, rect_inset(rect, 0, 4), UI_CORNER - 1, 2, app->ui.theme->accent);
    }
    typing_offer(app, id, chosen, request);
}

/* ---- Pasting ---- */

bool typing_paste(app_core *app, const char *text, input_event *event)
{
    const bool open = app->page == PAGE_NUMBER;
    const ui_target *focus = ui_find(&app->ui, app->ui.focus);
    text += strspn(text, BLANKS);
    size_t size = strcspn(text, "\t\r\n");
    const bool several = text[size + strspn(text + size, BLANKS)] != '\0';
    const bool on_field = (screen_has_tab(app->screen) || app->screen == SCREEN_AUTHOR) && focus != NULL &&
                          (focus->role == UI_FIELD || focus->role == UI_SLIDER);
    /* The Lab takes several cells as a table. */
    if (!open && !(on_field && starts_number(text) && !(several && app->screen == SCREEN_LAB))) {
        return false;
    }
    while (size > 0 && text[size - 1] == ' ') {
        size--;
    }
    *event = (input_event){INPUT_TEXT};
    carom_error *fault = open ? &app->typing.fault : &app->refusal;
    if (several) {
        fail_write(fault, _("Several cells were pasted, and a field takes one number. Copy one cell."));
    } else if (size >= sizeof event->text) {
        fail_write(fault, _("What was pasted is too long to be a number."));
    } else {
        memcpy(event->text, text, size);
        text_mend(event->text);
    }
    return true;
}

static void read_clipboard(app_core *app, input_event *event)
{
    const app_host *host = &app->storage.host;
    const ui_target *focus = ui_find(&app->ui, app->ui.focus);
    if (host->paste_text != NULL && (app->page == PAGE_NUMBER || focus != NULL)) {
        text_buffer pasted = {0};
        host->paste_text(host->context, &pasted);
        typing_paste(app, pasted.text != NULL ? pasted.text : "", event);
        free(pasted.text);
    }
}

/* ---- Leaving the field ---- */

/* Refused text keeps one in the field until the reason has been shown. After that it is dropped. */
static bool may_leave(app_core *app)
{
    typing_state *typing = &app->typing;
    const bool told = typing->fault.message[0] != '\0' && typing->entry.selected && !typing->entry.negated;
    typing->leaving = typing_set(app) || told;
    typing->entry.changed &= !typing->leaving;
    if (!typing->leaving) {
        app->ui.focus = NUMBER_PAD_ENTRY;
    }
    return typing->leaving;
}

/* The number is set just before the thing that is touched acts: at the press if that is dragged, or else at
 * the end of the tap. Scrolling leaves the pad as it is. */
static bool follow_pointer(app_core *app, const input_event *event)
{
    ui_context *ui = &app->ui;
    if (event->kind == INPUT_PRESS) {
        const ui_target *target = ui_target_at(ui, event->at);
        const bool dragged = target != NULL && (target->role == UI_SLIDER || target->role == UI_HANDLE ||
                                                target->role == UI_STAGE);
        return !dragged || may_leave(app);
    }
    for (ui_pointer *pointer = ui->pointers; pointer < ui->pointers + UI_POINTERS; pointer++) {
        if (!pointer->down || !pointer_is_same(pointer->id, event->pointer) ||
            rect_contains(app->layout.panel, pointer->start) || ui_same_id(pointer->owner, UI_NOTHING)) {
            continue;
        }
        if (pointer->intent == INTENT_SCROLL) {
            ui->focus = NUMBER_PAD_ENTRY;
        } else if (!may_leave(app)) {
            ui_give_pointer(pointer, UI_NOTHING);
        }
    }
    return true;
}

static bool is_on_pad(const char *id)
{
    return strncmp(id, "pad.", strlen("pad.")) == 0 || strncmp(id, "key.", strlen("key.")) == 0;
}

bool typing_before_event(app_core *app, input_event *event)
{
    const input_key key = event->kind == INPUT_KEY ? event->key : KEY_NONE;
    if (key == KEY_PASTE) {
        read_clipboard(app, event);
    }
    if (app->page != PAGE_NUMBER) {
        return true;
    }
    if (key == KEY_CHOOSE || key == KEY_SLIDE) {
        return is_on_pad(app->ui.focus) || may_leave(app);
    }
    if (key == KEY_UNDO && app->typing.entry.changed) { /* The typing is what was done last. */
        event->key = KEY_ESCAPE;
    } else if (key == KEY_UNDO || key == KEY_REDO || key == KEY_SAVE || key == KEY_OPEN || key == KEY_QUIT) {
        if (!may_leave(app) && key != KEY_QUIT) {
            return false;
        }
        typing_end(app);
    }
    return (event->kind != INPUT_PRESS && event->kind != INPUT_RELEASE) || follow_pointer(app, event);
}

/* The pad stays until the pointers are up, so that nothing moves under them. */
void typing_after_event(app_core *app)
{
    bool touching = false;
    for (size_t i = 0; i < UI_POINTERS; i++) {
        touching |= app->ui.pointers[i].down;
    }
    if (app->page == PAGE_NUMBER && app->typing.leaving && !touching) {
        typing_set(app);
        app->page = page_behind_pad(app);
    }
}

#include "ui.h"

#include <stdio.h>
#include <string.h>

#define EVERYWHERE 1e9 /* points */
#define DOUBLE_TAP 0.6 /* s from a release to the next press, at most */

bool ui_same_id(const char *a, const char *b)
{
    return a != NULL && b != NULL && strncmp(a, b, UI_ID - 4) == 0;
}

void ui_set_focus(ui_context *ui, const char *id)
{
    text_copy(ui->focus_id, sizeof ui->focus_id, id);
    ui->focus = ui->focus_id;
}

void ui_give_pointer(ui_pointer *pointer, const char *id)
{
    text_copy(pointer->owner_id, sizeof pointer->owner_id, id);
    pointer->owner = pointer->owner_id;
}

void ui_claim_pointer(ui_touch touch)
{
    if (touch.pointer != NULL) {
        touch.pointer->intent = INTENT_TARGET;
    }
}

/* The pointer's slot. A press takes a free one, if there is any. */
static ui_pointer *find_pointer(ui_context *ui, const input_event *event)
{
    ui_pointer *spare = NULL;
    for (ui_pointer *pointer = ui->pointers; pointer < ui->pointers + UI_POINTERS; pointer++) {
        if (pointer->down && pointer_is_same(pointer->id, event->pointer)) {
            return pointer;
        }
        spare = spare == NULL && !pointer->down ? pointer : spare;
    }
    return event->kind == INPUT_PRESS ? spare : NULL;
}

void ui_ignore_double_tap(ui_context *ui)
{
    ui->last_release.ignores_repeat = true;
}

void ui_allow_double_tap(ui_context *ui)
{
    ui->last_release.was_tap = false;
}

static void ignore_press(ui_context *ui)
{
    ui->last_release.ignores_repeat = true;
    ui_give_pointer(ui->pointer, UI_NOTHING);
    ui->pointer->intent = INTENT_TARGET;
}

static bool repeats_last_tap(const ui_context *ui, const input_event *press)
{
    return press->time - ui->last_release.time < DOUBLE_TAP &&
           hypot(press->at.x - ui->last_release.at.x, press->at.y - ui->last_release.at.y) < UI_TOUCH;
}

static void follow_pointer(ui_context *ui, const input_event *event)
{
    ui->mouse = event->pointer.is_finger ? vec2(-1, -1) : event->at;
    ui->pointer = find_pointer(ui, event);
    if (ui->pointer == NULL) {
        return;
    }
    if (event->kind == INPUT_PRESS) {
        *ui->pointer = (ui_pointer){.down = true, .id = event->pointer, .start = event->at};
        ui->focus_shown = false;
        ui->last_release.ignores_repeat &= repeats_last_tap(ui, event);
        ui->last_release.was_tap &= repeats_last_tap(ui, event);
        const ui_target *tapped = ui_find(ui, ui->last_release.id);
        const bool gone = *ui->last_release.id != '\0' &&
                          (tapped == NULL || !rect_contains(tapped->seen, ui->last_release.at));
        if (ui->last_release.ignores_repeat || (ui->last_release.was_tap && gone)) {
            ignore_press(ui);
        }
    } else if (event->kind == INPUT_RELEASE) {
        const carom_vec2 start = ui->pointer->start;
        ui->last_release.time = event->time;
        ui->last_release.at = event->at;
        ui->last_release.was_tap = hypot(event->at.x - start.x, event->at.y - start.y) < UI_TOUCH / 2;
        *ui->last_release.id = '\0';
    }
    ui->pointer->at = event->at;
}

static void move_focus(ui_context *ui, bool back)
{
    const size_t count = ui->target_count;
    const ui_target *from = ui_find(ui, ui->focus);
    if (count > 0) {
        const size_t place = from != NULL ? (size_t)(from - ui->targets) : back ? 0 : count - 1;
        ui_set_focus(ui, ui->targets[(place + (back ? count - 1 : 1)) % count].id);
    }
}

void ui_leave_field(ui_context *ui, const char *id)
{
    const input_key key = ui_key(ui);
    ui->move = key == KEY_ENTER   ? MOVE_TO_FIELD
               : key != KEY_TAB   ? MOVE_NOWHERE
               : ui->event->shift ? MOVE_BACK
                                  : MOVE_FORWARD;
    ui_set_focus(ui, id);
    ui_swallow(ui);
}

void ui_finish_move(ui_context *ui)
{
    const ui_target *from = ui_find(ui, ui->focus);
    if (from != NULL && ui->move == MOVE_TO_FIELD) {
        for (const ui_target *next = from + 1; next < ui->targets + ui->target_count; next++) {
            if (next->role == UI_FIELD && strncmp(next->id, from->id, strcspn(from->id, ".") + 1) == 0) {
                ui_set_focus(ui, next->id);
                break;
            }
        }
    } else if (from != NULL) {
        move_focus(ui, ui->move == MOVE_BACK);
    }
    text_copy(ui->wanted, sizeof ui->wanted, ui->focus);
    ui->move = MOVE_NOWHERE;
}

bool ui_tab_would_wrap(const ui_context *ui, bool back)
{
    return ui->target_count == 0 || ui_has_focus(ui, ui->targets[back ? 0 : ui->target_count - 1].id);
}

void ui_begin(ui_context *ui, const input_event *event)
{
    ui->event = event;
    ui->pointer = NULL;
    if (event != NULL) {
        ui->event = ui->space_taken && strcmp(ui_text(ui), " ") == 0 ? NULL : event;
        ui->space_taken = false;
    }
    ui->list->muted = event != NULL;
    if (event != NULL && event->kind == INPUT_CANCEL) {
        memset(ui->pointers, 0, sizeof ui->pointers);
        ui->mouse = vec2(-1, -1);
    } else if (event != NULL && event->kind == INPUT_KEY) {
        ui->focus_shown |= event->key >= KEY_LEFT && event->key <= KEY_ENTER;
        if (event->key == KEY_TAB) {
            move_focus(ui, event->shift);
        }
    } else if (event != NULL && event->kind == INPUT_COMPOSITION) {
        text_copy(ui->composition, sizeof ui->composition, event->composition);
    } else if (event != NULL && event->kind != INPUT_TEXT && event->kind != INPUT_WHEEL) {
        follow_pointer(ui, event);
    }
    if (event == NULL) {
        outline_clear(&ui->outline);
    }
    ui->target_count = 0;
    ui->reach = (draw_rect){-EVERYWHERE, -EVERYWHERE, 2 * EVERYWHERE, 2 * EVERYWHERE};
    ui->focus_scrolls = ui->focus_scrolled;
    ui->focus_scrolled = ui->unsettled = ui->wheel_used = false;
}

void ui_swallow(ui_context *ui)
{
    if (ui->pointer != NULL && ui->event->kind == INPUT_RELEASE) {
        *ui->pointer = (ui_pointer){0};
    }
    ui->pointer = NULL;
    ui->event = NULL;
}

void ui_end(ui_context *ui)
{
    if (!ui->list->muted) {
        ui->wanted[0] = '\0';
    }
    ui_swallow(ui);
}

bool ui_is_held(const ui_context *ui, const char *id)
{
    for (size_t i = 0; i < UI_POINTERS; i++) {
        if (ui_same_id(ui->pointers[i].owner, id)) {
            return true;
        }
    }
    return false;
}

void ui_describe(ui_context *ui, ui_widget widget, draw_rect rect)
{
    if (!ui->list->muted) {
        outline_add(&ui->outline, widget, rect, ui->reach);
    }
}

void ui_part(ui_context *ui, const char *id, const char *label)
{
    ui_describe(ui, (ui_widget){id, label, UI_PART}, (draw_rect){0});
}

/* Whether a press would be the rest of a double tap, on something that the first tap put in its place. */
static bool falls_through(const ui_context *ui, ui_widget widget, draw_rect seen)
{
    return ui->last_release.was_tap && rect_contains(seen, ui->last_release.at) &&
           !(ui_same_id(ui->last_release.id, widget.id) &&
             ui_same_id(ui->last_release.label, widget.label != NULL ? widget.label : ""));
}

ui_touch ui_touch_at(ui_context *ui, ui_widget widget, draw_rect rect)
{
    const char *id = widget.id;
    const bool shared = widget.role == UI_STAGE;
    ui_describe(ui, widget, rect);
    const draw_rect seen = rect_overlap(rect, ui->reach);
    if (ui->target_count < UI_TARGETS) {
        ui_target *target = &ui->targets[ui->target_count++];
        *target = (ui_target){.rect = rect, .seen = seen, .role = widget.role};
        text_copy(target->id, sizeof target->id, id);
    }
    ui_touch touch = {.hovered = rect_contains(seen, ui->mouse)};
    ui_pointer *pointer = ui->pointer;
    if (pointer != NULL) {
        const bool inside = rect_contains(seen, pointer->at);
        const bool offered = ui->event->kind == INPUT_PRESS && pointer->owner == NULL && inside;
        if (offered && falls_through(ui, widget, seen)) {
            ignore_press(ui);
        } else if (offered && (shared || !ui_is_held(ui, id))) {
            ui_give_pointer(pointer, id);
            ui_set_focus(ui, id);
            const bool may_scroll = widget.role == UI_REGION || (ui->scrolls && !shared);
            pointer->intent = may_scroll ? INTENT_UNKNOWN : INTENT_TARGET;
            touch.pressed = true;
        }
        if (ui_same_id(pointer->owner, id)) {
            touch.pointer = pointer;
            touch.released = ui->event->kind == INPUT_RELEASE;
            /* A tap counts even if the target has moved from under it. */
            touch.chosen =
                touch.released && (inside || vec2_length(vec2_sub(pointer->at, pointer->start)) <= UI_SLOP);
        }
        if (touch.released) {
            text_copy(ui->last_release.id, sizeof ui->last_release.id, id);
            text_copy(ui->last_release.label, sizeof ui->last_release.label, widget.label);
        }
    }
    touch.held = ui_is_held(ui, id);
    touch.focused = ui_has_focus(ui, id);
    touch.key = touch.focused ? ui_key(ui) : KEY_NONE;
    touch.chosen |= touch.key == KEY_ENTER || touch.key == KEY_CHOOSE;
    /* After a tap, Space keeps its use as a shortcut. */
    if (touch.key == KEY_SPACE && ui->focus_shown &&
        (widget.role == UI_CHECKBOX || widget.role == UI_RADIO)) {
        touch.chosen = ui->space_taken = true;
        touch.key = KEY_NONE;
        ui_swallow(ui);
    }
    return touch;
}

const ui_target *ui_target_at(const ui_context *ui, carom_vec2 at)
{
    for (size_t i = 0; i < ui->target_count; i++) {
        if (rect_contains(ui->targets[i].seen, at)) {
            return &ui->targets[i];
        }
    }
    return NULL;
}

const ui_target *ui_find(const ui_context *ui, const char *id)
{
    for (size_t i = 0; i < ui->target_count; i++) {
        if (ui_same_id(ui->targets[i].id, id)) {
            return &ui->targets[i];
        }
    }
    return NULL;
}

bool ui_has_focus(const ui_context *ui, const char *id)
{
    return ui_same_id(ui->focus, id);
}

void ui_show_focus(ui_context *ui, ui_touch touch, draw_rect rect, double radius)
{
    if (touch.focused && ui->focus_shown) {
        draw_frame(ui->list, rect_inset(rect, -3, -3), radius + 3, 2, ui->theme->warning);
    }
}

input_key ui_key(const ui_context *ui)
{
    return ui->event != NULL && ui->event->kind == INPUT_KEY ? ui->event->key : KEY_NONE;
}

const char *ui_text(const ui_context *ui)
{
    return ui->event != NULL && ui->event->kind == INPUT_TEXT ? ui->event->text : "";
}

const char *ui_shortcut(const ui_context *ui)
{
    return ui->no_shortcuts ? "" : ui_text(ui);
}

bool ui_was_typed(const ui_context *ui, char letter)
{
    return *ui_shortcut(ui) != '\0' && ui->event->letter == letter;
}

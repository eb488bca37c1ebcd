#include "scroll.h"

/* Points. */
#define RING_ROOM 4.0 /* for the focus ring of a target at the area's side */
#define LINE 48.0
#define BAR_WIDTH 4.0
#define SHORTEST_THUMB 32.0
#define SLACK 0.5

#define SLOWEST_GLIDE 60.0 /* a second */

#define FLICK_TIME 0.06  /* s */
#define GLIDE_TIME 0.3   /* s in which a glide slows by a factor of e */
#define LONG_CONTENT 8.0 /* times the area's height; beyond it the bar takes a whole finger's width */

scroll_area ui_scroll_begin(ui_context *ui, const char *id, const char *label, draw_rect rect,
                            ui_scroll *scroll)
{
    const scroll_area area = {
        .id = id,
        .label = label,
        .rect = rect,
        .content = {rect.x, rect.y - scroll->offset, rect.width, rect.height},
        .scroll = scroll,
        .first_target = ui->target_count,
        .outer_scrolls = ui->scrolls,
        .outer_reach = ui->reach,
        .outer_whole = ui->list->whole,
    };
    /* The margin is within reach, for the bar of an area that lies in this one. */
    ui->reach = rect_overlap(ui->reach, (draw_rect){rect.x - RING_ROOM, rect.y,
                                                    rect.width + RING_ROOM + UI_SCROLL_MARGIN, rect.height});
    ui->scrolls |= scroll->overflows;
    /* With the list's whole made smaller, a widget's own clip and unclip stay inside the area. */
    draw_clip(ui->list, ui->reach);
    ui->list->whole = ui->list->clip;
    return area;
}

static void show_span(ui_scroll *scroll, double top, double bottom, double height)
{
    scroll->offset = fmin(top, fmax(scroll->offset, bottom - height));
}

void ui_list_show(ui_scroll *scroll, size_t row, double row_height, double height)
{
    show_span(scroll, (double)row * row_height, (double)(row + 1) * row_height, height);
}

static const ui_target *find_within(const ui_context *ui, const scroll_area *area, const char *id)
{
    const ui_target *target = ui_find(ui, id);
    return target != NULL && target >= ui->targets + area->first_target ? target : NULL;
}

static double thumb_length(const scroll_area *area, double height)
{
    const double room = area->rect.height;
    return fmin(room / 2, SHORTEST_THUMB) + (room - fmin(room / 2, SHORTEST_THUMB)) * room / height;
}

static void drag_content(ui_context *ui, ui_scroll *scroll)
{
    ui_pointer *pointer = ui->pointer;
    const double offset = pointer->grip - (pointer->at.y - pointer->start.y);
    const double seconds = ui->event->time - pointer->moved_at;
    if (ui->event->kind == INPUT_RELEASE) {
        scroll->speed = seconds < FLICK_TIME && pointer->id.is_finger ? pointer->speed : 0;
        return;
    }
    /* A running mean, since events come unevenly. */
    const double weight = clamp(seconds / FLICK_TIME, 0, 1);
    pointer->speed = (1 - weight) * pointer->speed + (offset - scroll->offset) / fmax(seconds, FLICK_TIME);
    pointer->moved_at = ui->event->time;
    scroll->offset = offset;
}

static void follow_pointer(ui_context *ui, const scroll_area *area, double height)
{
    ui_pointer *pointer = ui->pointer;
    if (pointer == NULL || find_within(ui, area, pointer->owner) == NULL) {
        return;
    }
    const draw_rect rect = area->rect;
    /* A finger that stops a glide taps nothing. */
    const bool caught = ui->event->kind == INPUT_PRESS && area->scroll->speed != 0;
    const bool dragged = ui->event->kind == INPUT_MOVE && fabs(pointer->at.y - pointer->start.y) > UI_SLOP;
    area->scroll->speed = 0;
    if (pointer->intent == INTENT_UNKNOWN && (caught || dragged)) {
        pointer->intent = INTENT_SCROLL;
        pointer->grip = area->scroll->offset;
        ui_give_pointer(pointer, area->id);
    }
    if (pointer->intent != INTENT_SCROLL || !ui_same_id(pointer->owner, area->id)) {
        return;
    }
    const double bar_reach = height > LONG_CONTENT * rect.height ? UI_TOUCH - UI_SCROLL_MARGIN : 0;
    if (pointer->start.x < rect_right(rect) - bar_reach) {
        drag_content(ui, area->scroll);
    } else if (dragged) {
        const double thumb = thumb_length(area, height);
        area->scroll->offset =
            (height - rect.height) * (pointer->at.y - rect.y - thumb / 2) / (rect.height - thumb);
    }
}

static bool can_scroll(const scroll_area *area, double height, double lines)
{
    const double offset = area->scroll->offset;
    return lines < 0 ? offset > 0 : lines > 0 && offset < height - area->rect.height;
}

/* An area that is at its end leaves the wheel to the one that it lies in.
 * The page keys work from anywhere, unless the focus is in another area. */
static void follow_wheel_and_pages(ui_context *ui, const scroll_area *area, ui_touch touch, double height)
{
    const input_key key = ui_key(ui);
    if (ui->event != NULL && ui->event->kind == INPUT_WHEEL && ui->event->wheel != WHEEL_ZOOMS &&
        touch.hovered && can_scroll(area, height, ui->event->lines)) {
        ui->wheel_used = true;
        area->scroll->offset += ui->event->lines * LINE;
        ui_swallow(ui);
    } else if ((key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) &&
               (!ui->focus_scrolls || find_within(ui, area, ui->focus) != NULL)) {
        area->scroll->offset += (key == KEY_PAGE_UP ? -1 : 1) * fmax(LINE, area->rect.height - LINE);
        ui_swallow(ui);
    }
}

static void draw_bar(ui_context *ui, const scroll_area *area, double height)
{
    const draw_rect track = {rect_right(area->rect) + UI_SCROLL_MARGIN - BAR_WIDTH - 1, area->rect.y,
                             BAR_WIDTH, area->rect.height};
    draw_rect thumb = track;
    thumb.height = thumb_length(area, height);
    thumb.y += (track.height - thumb.height) * area->scroll->offset / (height - track.height);
    draw_box(ui->list, track, BAR_WIDTH / 2, ui->theme->rule);
    draw_box(ui->list, thumb, BAR_WIDTH / 2, ui->theme->quiet_text);
}

void ui_scroll_leave(ui_context *ui, const scroll_area *area)
{
    ui->reach = area->outer_reach;
    ui->scrolls = area->outer_scrolls;
    ui->list->whole = area->outer_whole;
    draw_unclip(ui->list);
}

/* The area's own target comes after those on it, so that it gets only the presses that they leave. */
static ui_touch run_area(ui_context *ui, const scroll_area *area, double height)
{
    const char *wanted = ui_key(ui) == KEY_TAB ? ui->focus : ui->list->muted ? NULL : ui->wanted;
    const ui_target *focus = find_within(ui, area, wanted);
    if (focus != NULL) {
        const double top = focus->rect.y - area->content.y;
        show_span(area->scroll, top - RING_ROOM, top + focus->rect.height + RING_ROOM, area->rect.height);
    }
    draw_rect rect = area->rect;
    rect.width += UI_SCROLL_MARGIN;
    const ui_touch touch =
        ui_touch_at(ui, (ui_widget){area->id, area->label, UI_REGION, _("The arrow keys scroll it.")}, rect);
    if (height > rect.height + SLACK) {
        follow_pointer(ui, area, height);
        follow_wheel_and_pages(ui, area, touch, height);
        ui->focus_scrolled |= find_within(ui, area, ui->focus) != NULL;
    }
    return touch;
}

static void settle(ui_context *ui, const scroll_area *area, double height)
{
    const double was = area->rect.y - area->content.y;
    ui_scroll *scroll = area->scroll;
    const double seconds = ui->list->muted ? 0 : fmin(ui->seconds, GLIDE_TIME / 4);
    scroll->speed = ui->calm ? 0 : scroll->speed;
    const double offset = scroll->offset + scroll->speed * seconds;
    scroll->offset = clamp(offset, 0, fmax(0, height - area->rect.height));
    scroll->speed = scroll->offset == offset && fabs(scroll->speed) >= SLOWEST_GLIDE
                        ? scroll->speed * (1 - seconds / GLIDE_TIME)
                        : 0;
    ui->unsettled |= fabs(scroll->offset - was) > SLACK || scroll->speed != 0;
    area->scroll->overflows = height > area->rect.height + SLACK;
    if (area->scroll->overflows) {
        draw_bar(ui, area, height);
    }
}

void ui_scroll_end(ui_context *ui, const scroll_area *area, double height)
{
    ui_scroll_leave(ui, area);
    if (height > area->rect.height + SLACK) {
        const ui_touch touch = run_area(ui, area, height);
        area->scroll->offset += touch.key == KEY_UP     ? -LINE
                                : touch.key == KEY_DOWN ? LINE
                                : touch.key == KEY_HOME ? -height
                                : touch.key == KEY_END  ? height
                                                        : 0;
        ui_show_focus(ui, touch, area->rect, UI_GAP);
    }
    settle(ui, area, height);
}

ui_list ui_list_begin(ui_context *ui, const char *id, const char *label, draw_rect rect, ui_scroll *scroll,
                      size_t count, double row_height)
{
    const double rows = (double)count;
    scroll->offset = clamp(scroll->offset, 0, fmax(0, rows * row_height - rect.height));
    scroll->cursor = scroll->cursor < count ? scroll->cursor : 0;
    return (ui_list){ui_scroll_begin(ui, id, label, rect, scroll), count, row_height,
                     (size_t)clamp(scroll->offset / row_height, 0, rows),
                     (size_t)clamp(ceil((scroll->offset + rect.height) / row_height), 0, rows)};
}

draw_rect ui_list_row(const ui_list *list, size_t row)
{
    const draw_rect content = list->area.content;
    return (draw_rect){content.x, content.y + (double)row * list->row_height, content.width,
                       list->row_height};
}

/* The cursor never strays from the rows that can be seen. */
static size_t cursor_in_view(const ui_list *list)
{
    const ui_scroll *scroll = list->area.scroll;
    const double first = round(scroll->offset / list->row_height);
    const double last = round((scroll->offset + list->area.rect.height) / list->row_height) - 1;
    return (size_t)fmin(clamp((double)scroll->cursor, first, fmax(first, last)), (double)list->count - 1);
}

/* Rows that are out of view are not laid out, so the outline has a button for each way. They lie on the bar.
 */
static void offer_paging(ui_context *ui, const ui_list *list, double height)
{
    const scroll_area *area = &list->area;
    const draw_rect rect = area->rect;
    for (int way = -1; way <= 1 && height > rect.height + SLACK; way += 2) {
        const ui_widget button = {FORMATTED("%s.%s", area->id, way < 0 ? "earlier" : "later"),
                                  way < 0 ? _("Earlier rows") : _("Later rows"), UI_BUTTON,
                                  .disabled = !can_scroll(area, height, way)};
        ui_describe(ui, button,
                    (draw_rect){rect_right(rect), way < 0 ? rect.y : rect_centre(rect).y, UI_SCROLL_MARGIN,
                                rect.height / 2});
        if (ui_key(ui) == KEY_CHOOSE && ui_has_focus(ui, button.id)) {
            area->scroll->offset += way * fmax(1, floor(rect.height / list->row_height)) * list->row_height;
        }
    }
}

size_t ui_list_end(ui_context *ui, const ui_list *list)
{
    const scroll_area *area = &list->area;
    ui_scroll *scroll = area->scroll;
    const double height = (double)list->count * list->row_height;
    if (list->count == 0) {
        ui_scroll_leave(ui, area);
        return UI_NO_ROW;
    }
    scroll->cursor = cursor_in_view(list);
    ui_show_focus(ui, (ui_touch){.focused = ui_has_focus(ui, area->id)},
                  rect_inset(ui_list_row(list, scroll->cursor), 3, 3), UI_GAP);
    ui_scroll_leave(ui, area);
    ui_describe(ui, (ui_widget){NULL, "", UI_CURSOR}, ui_list_row(list, scroll->cursor));
    const ui_touch touch = run_area(ui, area, height);
    offer_paging(ui, list, height);
    const size_t last = list->count - 1;
    size_t chosen = touch.key == KEY_ENTER ? scroll->cursor : UI_NO_ROW;
    if (touch.chosen && touch.pointer != NULL && touch.pointer->intent != INTENT_SCROLL) {
        const double row = (touch.pointer->at.y - area->content.y) / list->row_height;
        if (row < (double)list->count && touch.pointer->at.x < rect_right(area->rect)) {
            chosen = scroll->cursor = (size_t)row;
        }
    } else if (touch.key == KEY_CHOOSE) {
        const double row = (ui->event->at.y - area->content.y) / list->row_height;
        chosen = scroll->cursor = (size_t)clamp(row, 0, (double)last);
    } else if (touch.key >= KEY_UP && touch.key <= KEY_END) {
        scroll->cursor = touch.key == KEY_HOME  ? 0
                         : touch.key == KEY_END ? last
                         : touch.key == KEY_UP  ? scroll->cursor - (scroll->cursor > 0)
                                                : scroll->cursor + (scroll->cursor < last);
        ui_list_show(scroll, scroll->cursor, list->row_height, area->rect.height);
    }
    settle(ui, area, height);
    return chosen;
}

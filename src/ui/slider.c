#include "slider.h"

#include "reading.h"

/* Points. */
#define KNOB_RADIUS 11.0
#define TRACK_DOWN 11.0
#define LABELS_DOWN 31.0
#define LABEL_GAP 6.0
#define LABEL_STRAY 12.0
#define STICKY_REACH 4.0

enum {
    LABEL_RANKS = 4
};

carom_vec2 slider_point(draw_rect rect, double place)
{
    return vec2(rect.x + KNOB_RADIUS + clamp(place, 0, 1) * (rect.width - 2 * KNOB_RADIUS),
                rect.y + TRACK_DOWN);
}

/* The ends come first and the minor marks last, but for one that the knob is on. */
static int label_rank(const slider_def *slider, size_t i)
{
    return slider->marks[i].minor && slider->marks[i].place == slider->place ? 0
           : i == 0 || i + 1 == slider->mark_count                           ? 1
                                                                             : 2 + slider->marks[i].minor;
}

/* Labels stay inside the slider. One may move aside for its neighbours, but if that takes it away from its
 * mark it is left out, and has no width. */
static void place_labels(const ui_context *ui, draw_rect rect, const slider_def *slider, text_style style,
                         draw_rect *labels)
{
    for (int rank = 0; rank < LABEL_RANKS && !slider->unlabelled; rank++) {
        for (size_t i = slider->mark_count; i-- > 0;) {
            if (label_rank(slider, i) != rank) {
                continue;
            }
            double left = rect.x;
            double right = rect_right(rect);
            for (size_t other = 0; other < slider->mark_count; other++) {
                if (labels[other].width > 0 && other < i) {
                    left = fmax(left, rect_right(labels[other]) + LABEL_GAP);
                } else if (labels[other].width > 0) {
                    right = fmin(right, labels[other].x - LABEL_GAP);
                }
            }
            const double width = draw_text_width(ui->list, slider->marks[i].label, style);
            const double mark = slider_point(rect, slider->marks[i].place).x;
            const double x = fmax(left, fmin(mark - width / 2, right - width));
            if (width <= right - left && mark >= x - LABEL_STRAY && mark <= x + width + LABEL_STRAY) {
                labels[i] = (draw_rect){x, rect.y + LABELS_DOWN - 9, width, 21};
            }
        }
    }
}

static slider_result drag(ui_touch touch, draw_rect rect, const slider_def *slider, const draw_rect *labels)
{
    ui_pointer *pointer = touch.pointer;
    const carom_vec2 knob = slider_point(rect, slider->place);
    if (touch.pressed) {
        const bool has_knob = !(slider->range_end > slider->place);
        if (has_knob && vec2_length(vec2_sub(pointer->at, knob)) <= KNOB_RADIUS + 4) {
            pointer->grip = pointer->at.x - knob.x; /* Taking hold of the knob does not move it. */
            return (slider_result){0};
        }
        for (size_t i = 0; i < slider->mark_count; i++) {
            if (labels[i].width > 0 && rect_contains(rect_inset(labels[i], -LABEL_GAP / 2, 0), pointer->at)) {
                pointer->grip = pointer->at.x - slider_point(rect, slider->marks[i].place).x;
            }
        }
    }
    const double x = pointer->at.x - pointer->grip;
    const double start = slider_point(rect, 0).x;
    slider_result result = {.moved = true,
                            .place = clamp((x - start) / (slider_point(rect, 1).x - start), 0, 1)};
    for (const slider_mark *mark = slider->marks; mark < slider->marks + slider->mark_count; mark++) {
        if (mark->sticky && result.place < 1 && fabs(slider_point(rect, mark->place).x - x) <= STICKY_REACH) {
            result.mark = mark;
        }
    }
    return result;
}

static slider_result press_key(input_key key, bool shift)
{
    const int steps = shift ? KEY_STEPS_WITH_SHIFT : 1;
    return (slider_result){
        .moved = key == KEY_HOME || key == KEY_END,
        .place = key == KEY_END,
        .steps = key == KEY_RIGHT || key == KEY_UP    ? steps
                 : key == KEY_LEFT || key == KEY_DOWN ? -steps
                                                      : 0,
        .entered = key == KEY_ENTER,
    };
}

static void draw_track(ui_context *ui, draw_rect rect, const slider_def *slider, ui_touch touch)
{
    const ui_theme *theme = ui->theme;
    const carom_vec2 knob = slider_point(rect, slider->place);
    draw_line(ui->list, slider_point(rect, 0), slider_point(rect, 1), 6, theme->rule);
    draw_rect focus = {knob.x - KNOB_RADIUS, knob.y - KNOB_RADIUS, 2 * KNOB_RADIUS, 2 * KNOB_RADIUS};
    if (slider->range_end > slider->place) {
        const carom_vec2 end = slider_point(rect, slider->range_end);
        draw_line(ui->list, knob, end, 14, theme->text);
        focus.width += end.x - knob.x;
    } else {
        draw_line(ui->list, slider_point(rect, 0), knob, 6, theme->accent);
        if (touch.held) {
            draw_disc(ui->list, knob, KNOB_RADIUS + 7, colour_fade(theme->accent, 0.3));
        }
        draw_disc(ui->list, knob, KNOB_RADIUS, theme->darkening > 0 ? theme->accent : theme->text);
    }
    ui_show_focus(ui, touch, focus, KNOB_RADIUS);
}

static slider_result run_slider(ui_context *ui, draw_rect rect, const slider_def *slider)
{
    const ui_touch touch = ui_touch_at(
        ui, (ui_widget){slider->id, slider->label, UI_SLIDER, slider->value, .place = slider->place}, rect);
    const text_style style = {12, ui->theme->quiet_text, ALIGN_LEFT, false};
    draw_rect labels[SLIDER_MARKS] = {0};
    place_labels(ui, rect, slider, style, labels);
    for (size_t i = 0; i < slider->mark_count; i++) {
        const slider_mark *mark = &slider->marks[i];
        const carom_vec2 at = slider_point(rect, mark->place);
        if (mark->sticky) {
            draw_box(ui->list, (draw_rect){at.x - 0.5, at.y + 6, 1, 5}, 0, ui->theme->solid);
        }
        if (labels[i].width > 0) {
            draw_text(ui->list, vec2(labels[i].x, rect.y + LABELS_DOWN), mark->label, style);
        }
    }
    draw_track(ui, rect, slider, touch);
    if (touch.pointer != NULL && touch.pointer->intent == INTENT_UNKNOWN) {
        /* It may yet scroll the page, so the knob waits for a move sideways or the end of a tap. */
        const carom_vec2 moved = vec2_sub(touch.pointer->at, touch.pointer->start);
        if (!touch.pointer->id.is_finger || (fabs(moved.x) >= 2 && fabs(moved.x) > 2 * fabs(moved.y))) {
            ui_claim_pointer(touch);
        }
        const slider_result result = drag(touch, rect, slider, labels);
        const bool tapped =
            touch.released &&
            vec2_length(vec2_sub(touch.pointer->start, slider_point(rect, slider->place))) > KNOB_RADIUS + 4;
        return touch.pointer->intent == INTENT_TARGET || tapped ? result : (slider_result){0};
    }
    if (touch.pointer != NULL && !touch.released) {
        return drag(touch, rect, slider, labels);
    }
    if (touch.key == KEY_SLIDE) {
        return (slider_result){.moved = true, .place = ui->event->place};
    }
    return touch.key != KEY_NONE ? press_key(touch.key, ui->event->shift) : (slider_result){0};
}

slider_result ui_slider(ui_context *ui, draw_rect rect, const slider_def *slider)
{
    const ui_reading reading = ui_reading_from_left(ui, rect);
    const slider_result result = run_slider(ui, rect, slider);
    ui_reading_end(ui, reading);
    return result;
}

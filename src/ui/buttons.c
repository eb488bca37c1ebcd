#include "buttons.h"

#define LABEL_SIZE 15.0
#define LABEL_PADDING 12.0
#define KEEP "discard.keep"

static draw_colour lit(const ui_context *ui, draw_colour colour, ui_touch touch)
{
    return colour_mix(colour, ui->theme->text, touch.held ? 0.16 : touch.hovered ? 0.06 : 0);
}

static ui_touch blank_button(ui_context *ui, draw_rect rect, ui_widget widget, draw_colour fill,
                             double radius)
{
    const ui_touch touch = ui_touch_at(ui, widget, rect);
    draw_box(ui->list, rect, radius, lit(ui, fill, touch));
    ui_show_focus(ui, touch, rect, radius);
    return touch;
}

bool ui_button(ui_context *ui, draw_rect rect, button_def button)
{
    const ui_theme *theme = ui->theme;
    const draw_colour fill = button.primary ? theme->accent : button.on ? theme->button_on : theme->button;
    const ui_widget widget = {button.id,     button.label, button.role,
                              button.detail, button.on,    button.disabled};
    const double corner = button.round ? rect.height / 2 : UI_CORNER;
    const ui_touch touch = blank_button(ui, rect, widget, fill, corner);
    if (button.on || button.warns) {
        draw_frame(ui->list, rect, corner, 1, button.warns ? theme->warning : theme->accent);
    }
    const draw_colour ink = button.primary ? theme->on_accent : button.warns ? theme->warning : theme->text;
    text_style style = {button.text_size > 0 ? button.text_size : LABEL_SIZE, ink, ALIGN_CENTRE,
                        button.on || button.primary || button.warns};
    style.colour = button.disabled ? colour_mix(fill, style.colour, UI_DISABLED_SHARE) : style.colour;
    const bool chosen = touch.chosen && !button.disabled;
    draw_rect inside = rect_inset(rect, 4, 5);
    if (button.icon != ICON_NONE) {
        icon_draw(ui->list, button.icon, rect_centre(rect), style.colour);
        return chosen;
    }
    if (button.beside != ICON_NONE) {
        const draw_rect end =
            button.beside == ICON_BACK ? rect_cut_left(&inside, 24) : rect_cut_right(&inside, 24);
        icon_draw(ui->list, button.beside, rect_centre(end), theme->quiet_text);
    }
    if (button.detail != NULL) {
        const text_style detail = {12, button.on || button.primary ? style.colour : theme->quiet_text,
                                   ALIGN_CENTRE, false};
        paragraph_squeeze(ui->list, rect_cut_bottom(&inside, 16), button.detail, detail);
        style.size = 14;
    }
    paragraph_squeeze(ui->list, inside, button.shown != NULL ? button.shown : button.label, style);
    return chosen;
}

bool ui_choose(ui_context *ui, draw_rect row, ui_role role, const button_def *options, size_t count,
               size_t *chosen)
{
    bool tapped = false;
    for (size_t i = 0; i < count; i++) {
        button_def option = options[i];
        option.role = role;
        option.on = i == *chosen;
        if (ui_button(ui, rect_column(row, i, count, UI_GAP), option)) {
            *chosen = i;
            tapped = true;
        }
    }
    return tapped;
}

bool ui_checkbox(ui_context *ui, draw_rect rect, const char *id, const char *label, const char *meaning,
                 bool on)
{
    const ui_theme *theme = ui->theme;
    const ui_touch touch = blank_button(ui, rect, (ui_widget){id, label, UI_CHECKBOX, meaning, on},
                                        on ? theme->button_on : theme->button, UI_CORNER);
    const draw_rect box = {rect.x + 11, rect_centre(rect).y - 8, 16, 16};
    if (on) {
        draw_box(ui->list, box, 4, theme->accent);
        icon_draw(ui->list, ICON_TICK, rect_centre(box), theme->on_accent);
    } else {
        draw_frame(ui->list, box, 4, 1, theme->quiet_text);
    }
    rect_cut_left(&rect, 35);
    rect_cut_right(&rect, 4);
    const text_style small = {12, on ? theme->text : theme->quiet_text, ALIGN_LEFT, false};
    if (meaning != NULL && draw_text_width(ui->list, meaning, small) <= rect.width) {
        rect = rect_inset(rect, 0, 5);
        paragraph_squeeze(ui->list, rect_cut_bottom(&rect, 16), meaning, small);
    }
    paragraph_squeeze(ui->list, rect, label, (text_style){14, theme->text, ALIGN_LEFT, false});
    return touch.chosen;
}

double ui_row_width(const ui_context *ui, const char *const *labels, size_t count, double size)
{
    double width = -UI_GAP;
    for (size_t i = 0; i < count; i++) {
        const double text = draw_text_width(ui->list, labels[i], (text_style){size, .bold = true});
        width += fmax(UI_TOUCH, text + LABEL_PADDING) + UI_GAP;
    }
    return width;
}

/* Room to spare is shared evenly. Where it is short, each gives up the same part of what it has above a
 * target's size. */
draw_rect ui_row_cell(const ui_context *ui, draw_rect row, const char *const *labels, size_t count,
                      double size, size_t index)
{
    const double wanted = ui_row_width(ui, labels, count, size);
    const double least = (double)count * (UI_TOUCH + UI_GAP) - UI_GAP;
    const double extra = fmax(0, row.width - wanted) / (double)count;
    const double kept = row.width < wanted ? (row.width - least) / fmax(1, wanted - least) : 1;
    draw_rect cell = {0};
    for (size_t i = 0; i <= index; i++) {
        cell =
            rect_cut_left(&row, UI_TOUCH + kept * (ui_row_width(ui, labels + i, 1, size) - UI_TOUCH) + extra);
        rect_cut_left(&row, UI_GAP);
    }
    return cell;
}

bool ui_page_button(ui_context *ui, draw_rect rect, const char *id, const char *label, size_t page,
                    size_t pages)
{
    const char *place = FORMATTED("%zu/%zu", page + 1, pages);
    const char *spoken = FORMATTED(_("page %zu of %zu"), page + 1, pages);
    const ui_touch touch =
        blank_button(ui, rect, (ui_widget){id, label, UI_BUTTON, spoken}, ui->theme->button, UI_CORNER);
    icon_draw(ui->list, ICON_ONWARD, vec2_add(rect_centre(rect), vec2(0, -7)), ui->theme->text);
    draw_text(ui->list, vec2_add(rect_centre(rect), vec2(0, 10)), place,
              (text_style){12, ui->theme->text, ALIGN_CENTRE, false});
    return touch.chosen;
}

bool ui_discard_button(ui_context *ui, draw_rect rect, const char *id)
{
    if (!ui_button(ui, rect, (button_def){id, _("Discard")})) {
        return false;
    }
    ui->focus = KEEP;
    ui_ignore_double_tap(ui);
    ui_swallow(ui);
    return true;
}

confirm_answer ui_confirm_discard(ui_context *ui, draw_rect row, const char *id)
{
    const bool discard =
        ui_button(ui, rect_column(row, 0, 2, UI_GAP),
                  (button_def){id, _("Discard for good"), .detail = _("There is no undo"), .warns = true});
    const bool keep = ui_button(ui, rect_column(row, 1, 2, UI_GAP), (button_def){KEEP, _("Keep it")});
    if (!discard && !keep) {
        return CONFIRM_UNDECIDED;
    }
    ui_set_focus(ui, id);
    ui_ignore_double_tap(ui);
    ui_swallow(ui);
    return discard ? CONFIRM_DISCARD : CONFIRM_KEEP;
}

bool ui_field(ui_context *ui, draw_rect rect, const char *id, const char *label, const char *value)
{
    const ui_touch touch = ui_touch_at(ui, (ui_widget){id, label, UI_FIELD, value}, rect);
    const draw_rect face = rect_inset(rect, 0, 4);
    draw_box(ui->list, face, UI_CORNER - 1, lit(ui, ui->theme->well, touch));
    draw_frame(ui->list, face, UI_CORNER - 1, 1, ui->theme->rule);
    paragraph_squeeze(ui->list, rect_inset(face, face.width < 80 ? 6 : 10, 0), value,
                      (text_style){17, ui->theme->text, ALIGN_RIGHT, true});
    ui_show_focus(ui, touch, face, UI_CORNER - 1);
    return touch.chosen;
}

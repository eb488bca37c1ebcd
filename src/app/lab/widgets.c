/* What the Lab's columns are filled with. */
#include "sections.h"

#include "number.h"

/* Points. */
#define TEXT_SIZE 14.0
#define WIDEST_ANSWER 520.0

void lab_title(app_core *app, panel_flow *flow, const char *title)
{
    flow_take(flow, UI_GAP);
    ui_heading(&app->ui, flow_take(flow, 30), title, 16);
}

void lab_paragraph(app_core *app, panel_flow *flow, const char *text, draw_colour colour)
{
    flow_text(app, flow, text, (text_style){TEXT_SIZE, colour, ALIGN_LEFT, false});
    flow_take(flow, LAB_GAP);
}

bool lab_is_near(const app_core *app, draw_rect row)
{
    const draw_rect reach = app->ui.reach;
    return rect_bottom(row) > reach.y - 3 * PANEL_ROW && row.y < rect_bottom(reach) + 3 * PANEL_ROW;
}

void lab_number_field(app_core *app, draw_rect rect, const char *id, double value, number_request request)
{
    const bool known = !isnan(value);
    const number_text present = number_show(value);
    request.present = known ? present.text : NULL;
    request.may_be_empty = true;
    number_field(app, rect, id, known ? format_short(value).text : "", request);
}

void lab_end_tap(app_core *app)
{
    app->page = page_behind_pad(app);
    ui_ignore_double_tap(&app->ui);
    ui_swallow(&app->ui);
}

bool lab_entry(app_core *app, draw_rect rect, button_def button, bool warns)
{
    const ui_theme *theme = app->ui.theme;
    const bool chosen = ui_button(&app->ui, rect, (button_def){button.id, button.label, "", .on = button.on});
    draw_rect words = rect_inset(rect, 10, 3);
    paragraph_draw(&app->list, rect_cut_top(&words, 20), button.label,
                   (text_style){TEXT_SIZE, theme->text, ALIGN_LEFT, true});
    const draw_colour colour = button.on ? theme->text : warns ? theme->warning : theme->quiet_text;
    ui_paragraph(&app->ui, words, button.detail, (text_style){12.5, colour, ALIGN_LEFT, false});
    return chosen;
}

bool lab_answer(app_core *app, panel_flow *flow, const char *id, const char *label)
{
    const text_style style = {15, app->ui.theme->text, ALIGN_LEFT, false};
    const double width = fmin(flow_rest(flow).width, WIDEST_ANSWER);
    const double height = paragraph_height(&app->list, width - 48, label, style);
    draw_rect row = flow_take(flow, fmax(UI_TOUCH, height + 2 * LAB_GAP));
    row.width = width;
    flow_take(flow, UI_GAP);
    const bool chosen = ui_button(&app->ui, row, (button_def){id, label, "", .beside = ICON_ONWARD});
    paragraph_draw(&app->list, (draw_rect){row.x + 14, rect_centre(row).y - height / 2, width - 48, height},
                   label, style);
    return chosen;
}

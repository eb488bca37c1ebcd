#include "panel.h"

#include "buttons.h"
#include "text.h"

#define PADDING 14.0

void panel_show(app_core *app, panel_page page, const char *opener)
{
    if (app->page != page) {
        text_copy(app->page_opener, sizeof app->page_opener, opener);
        app->page = page;
        app->page_scroll = (ui_scroll){0};
    }
}

void panel_turn_to(app_core *app, panel_page page)
{
    if (page == app->page || page == PAGE_NONE) {
        app->measuring &= !page_measures(app->page);
        panel_go_home(app);
        ui_set_focus(&app->ui, app->page_opener);
    } else {
        panel_show(app, page,
                   app->page == PAGE_NONE || page_measures(app->page) ? app->ui.focus : APP_VIEWPORT);
        app->ui.focus = page_measures(page) ? PANEL_FIRST_TAB : PANEL_BACK;
    }
    ui_swallow(&app->ui);
}

draw_rect panel_fix_row(app_core *app, panel_flow *flow)
{
    draw_rect room = flow->area.rect;
    ui_scroll_leave(&app->ui, &flow->area);
    const draw_rect row = rect_cut_top(&room, UI_TOUCH);
    rect_cut_top(&room, UI_GAP);
    flow->area.rect = room;
    return row;
}

void panel_resume(app_core *app, panel_flow *flow)
{
    *flow = flow_begin(app, "panel", _("Side panel"), flow->area.rect, flow->count, flow->area.scroll);
}

panel_flow panel_begin(app_core *app, bool one_column, ui_scroll *scroll)
{
    draw_box(&app->list, app->layout.panel, LAYOUT_CARD_CORNER, app->ui.theme->card);
    return flow_begin(app, "panel", _("Side panel"), rect_inset(app->layout.panel, PADDING, 8),
                      one_column ? 1 : app->layout.panel_columns, scroll);
}

void panel_heading(app_core *app, panel_flow *flow, const char *title)
{
    panel_heading_in(app, panel_fix_row(app, flow), title);
    panel_resume(app, flow);
}

void panel_heading_in(app_core *app, draw_rect row, const char *title)
{
    const button_def back = {PANEL_BACK, _("Back"), .beside = ICON_BACK};
    if (ui_button(&app->ui, rect_cut_right(&row, 84), back) || ui_key(&app->ui) == KEY_ESCAPE) {
        panel_turn_to(app, PAGE_NONE);
    }
    rect_cut_right(&row, UI_GAP);
    ui_heading(&app->ui, row, title, 19);
}

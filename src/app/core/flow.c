#include "flow.h"

#define COLUMN_GAP 28.0 /* points */

draw_rect flow_take(panel_flow *flow, double height)
{
    return rect_cut_top(&flow->columns[flow->column], height);
}

draw_rect flow_row(panel_flow *flow)
{
    const draw_rect row = flow_take(flow, UI_TOUCH);
    flow_take(flow, UI_GAP);
    return row;
}

void flow_turn(panel_flow *flow)
{
    flow->column = flow->count - 1;
}

draw_rect flow_rest(const panel_flow *flow)
{
    return flow->columns[flow->column];
}

void flow_text(app_core *app, panel_flow *flow, const char *text, text_style style)
{
    const double height = paragraph_height(&app->list, flow_rest(flow).width, text, style);
    ui_paragraph(&app->ui, flow_take(flow, height), text, style);
}

panel_flow flow_begin(app_core *app, const char *id, const char *label, draw_rect room, size_t columns,
                      ui_scroll *scroll)
{
    panel_flow flow = {.count = columns, .area = ui_scroll_begin(&app->ui, id, label, room, scroll)};
    for (size_t i = 0; i < columns; i++) {
        flow.columns[i] = rect_column(flow.area.content, i, columns, COLUMN_GAP);
    }
    return flow;
}

void flow_end(app_core *app, const panel_flow *flow)
{
    /* The gap below a last row need not be seen. */
    const double bottom = fmax(flow->columns[0].y, flow->columns[flow->count - 1].y) - UI_GAP;
    ui_scroll_end(&app->ui, &flow->area, bottom - flow->area.content.y);
}

void flow_note(app_core *app, panel_flow *flow, const char *text, double size)
{
    flow_text(app, flow, text, style_quiet(&app->ui, size));
}

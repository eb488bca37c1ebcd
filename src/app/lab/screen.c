/* Lays the Lab out: the measurements beside the results, or above them where there is no room. */
#include "desk.h"

#include "number.h"

/* Points. */
#define PADDING 14.0
#define TWO_COLUMNS 720.0 /* the least width for them */
#define TEXT_SIZE 14.0

/* ---- Filling a column ---- */

draw_rect desk_take(desk_flow *flow, double height)
{
    const draw_rect taken = {flow->rest.x, flow->rest.y, flow->rest.width, height};
    flow->rest.y += height;
    return taken;
}

draw_rect desk_row(desk_flow *flow)
{
    draw_rect row = desk_take(flow, DESK_ROW);
    return rect_cut_top(&row, UI_TOUCH);
}

void desk_title(desk_flow *flow, const char *title)
{
    desk_take(flow, UI_GAP);
    paragraph_squeeze(&flow->app->list, desk_take(flow, 30), title,
                      (text_style){16, flow->app->ui.theme->text, ALIGN_LEFT, true});
}

void desk_text(desk_flow *flow, const char *text, draw_colour colour)
{
    const text_style style = {TEXT_SIZE, colour, ALIGN_LEFT, false};
    draw_list *list = &flow->app->list;
    paragraph_draw(list, desk_take(flow, paragraph_height(list, flow->rest.width, text, style)), text, style);
    desk_take(flow, DESK_GAP);
}

bool desk_is_near(const desk_flow *flow, draw_rect row)
{
    const draw_rect reach = flow->app->ui.reach;
    return rect_bottom(row) > reach.y - 3 * DESK_ROW && row.y < rect_bottom(reach) + 3 * DESK_ROW;
}

void desk_number(app_state *app, draw_rect rect, const char *name, number_request request)
{
    const bool known = !isnan(request.value);
    const number_text present = number_write(request.value);
    request.present = known ? present.text : NULL;
    request.may_be_empty = true;
    number_field(app, rect, name, known ? figures_short(request.value).text : "", request);
}

lab_bench *desk_bench(app_state *app)
{
    return &app->lab.benches[app->lab.mode];
}

size_t desk_run_count(const lab_bench *bench)
{
    return bench->lab != NULL ? carom_lab_run_count(bench->lab) : 0;
}

/* ---- The screen ---- */

static void run_modes(app_state *app, draw_rect row)
{
    static const char *const names[LAB_MODES] = {"Files", "Trials", "Heights"};
    for (lab_mode mode = 0; mode < LAB_MODES; mode++) {
        if (ui_button(&app->ui, rect_column(row, mode, LAB_MODES, UI_GAP),
                      (button_def){names[mode], .on = app->lab.mode == mode})) {
            app->lab.mode = mode;
            app->lab.assigning = false;
            desk_find_spares(app);
            app->lab.scrolls[0] = app->lab.scrolls[1] = (ui_scroll){0};
        }
    }
}

static void run_measurements(desk_flow *flow)
{
    (flow->app->lab.mode == LAB_FILES ? desk_files : desk_typed)(flow);
}

static void run_results(desk_flow *flow)
{
    if (flow->app->lab.busy > 0) {
        return;
    }
    const bool previewed = desk_preview(flow);
    if (desk_run_count(desk_bench(flow->app)) > 0) {
        desk_results(flow);
    } else if (!previewed) {
        desk_guide(flow);
    }
}

/* In one column, the results of files come first, while typing stays where it is. */
static void run_both(desk_flow *flow)
{
    const lab_state *lab = &flow->app->lab;
    const bool results_first = lab->mode == LAB_FILES && !lab->assigning && lab->file_count > 0 &&
                               lab->files[lab->file].run_count > 0;
    (results_first ? run_results : run_measurements)(flow);
    desk_take(flow, DESK_GAP);
    draw_box(&flow->app->list, desk_take(flow, 1), 0, flow->app->ui.theme->rule);
    desk_take(flow, DESK_GAP);
    if (flow->app->lab.busy == 0) {
        (results_first ? run_measurements : run_results)(flow);
    }
}

static void run_card(app_state *app, draw_rect card, size_t column, void (*fill)(desk_flow *))
{
    static const char *const names[] = {"Measurements", "Results"};
    draw_box(&app->list, card, UI_CORNER + 3, app->ui.theme->card);
    card = rect_inset(card, PADDING, PADDING - UI_GAP);
    if (column == 0) {
        run_modes(app, rect_cut_top(&card, UI_TOUCH));
        rect_cut_top(&card, DESK_GAP);
    }
    const scroll_area area = ui_scroll_begin(&app->ui, names[column], card, &app->lab.scrolls[column]);
    desk_flow flow = {app, area.content};
    fill(&flow);
    ui_scroll_end(&app->ui, &area, flow.rest.y - area.content.y);
}

void lab_screen(app_state *app)
{
    draw_rect room = app->layout.screen;
    if (app->lab.busy > 0) {
        draw_box(&app->list, room, UI_CORNER + 3, app->ui.theme->card);
        draw_text(&app->list, rect_centre(room), "Working through the data…",
                  (text_style){19, app->ui.theme->text, ALIGN_CENTRE, false});
    } else if (room.width < TWO_COLUMNS) {
        run_card(app, room, 0, run_both);
    } else {
        run_card(app, rect_cut_left(&room, clamp(0.3 * room.width, 300, 380)), 0, run_measurements);
        rect_cut_left(&room, DESK_GAP);
        run_card(app, room, 1, run_results);
    }
}

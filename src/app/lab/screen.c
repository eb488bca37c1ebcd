/* Lays the Lab out: the measurements beside the results, or above them where there is no room. */
#include "desk.h"

#include "number.h"

/* Points. */
#define PADDING 14.0
#define TWO_COLUMNS 720.0 /* the least width for them */
#define TEXT_SIZE 14.0

/* ---- Filling a column ---- */

void desk_title(app_state *app, panel_flow *flow, const char *title)
{
    flow_take(flow, UI_GAP);
    paragraph_squeeze(&app->list, flow_take(flow, 30), title,
                      (text_style){16, app->ui.theme->text, ALIGN_LEFT, true});
}

void desk_text(app_state *app, panel_flow *flow, const char *text, draw_colour colour)
{
    flow_text(app, flow, text, (text_style){TEXT_SIZE, colour, ALIGN_LEFT, false});
    flow_take(flow, DESK_GAP);
}

bool desk_is_near(const app_state *app, draw_rect row)
{
    const draw_rect reach = app->ui.reach;
    return rect_bottom(row) > reach.y - 3 * PANEL_ROW && row.y < rect_bottom(reach) + 3 * PANEL_ROW;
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

static void run_measurements(app_state *app, panel_flow *flow)
{
    (app->lab.mode == LAB_FILES ? desk_files : desk_typed)(app, flow);
}

static void run_results(app_state *app, panel_flow *flow)
{
    if (app->lab.busy > 0) {
        return;
    }
    const bool previewed = desk_preview(app, flow);
    if (desk_run_count(desk_bench(app)) > 0) {
        desk_results(app, flow);
    } else if (!previewed) {
        desk_guide(app, flow);
    }
}

/* In one column, the results of files come first, while typing stays where it is. */
static void run_both(app_state *app, panel_flow *flow)
{
    const lab_state *lab = &app->lab;
    const bool results_first = lab->mode == LAB_FILES && !lab->assigning && lab->file_count > 0 &&
                               lab->files[lab->file].run_count > 0;
    (results_first ? run_results : run_measurements)(app, flow);
    flow_take(flow, DESK_GAP);
    draw_box(&app->list, flow_take(flow, 1), 0, app->ui.theme->rule);
    flow_take(flow, DESK_GAP);
    if (app->lab.busy == 0) {
        (results_first ? run_measurements : run_results)(app, flow);
    }
}

static void run_card(app_state *app, draw_rect card, size_t column, void (*fill)(app_state *, panel_flow *))
{
    static const char *const names[] = {"Measurements", "Results"};
    draw_box(&app->list, card, UI_CORNER + 3, app->ui.theme->card);
    card = rect_inset(card, PADDING, PADDING - UI_GAP);
    if (column == 0) {
        run_modes(app, rect_cut_top(&card, UI_TOUCH));
        rect_cut_top(&card, DESK_GAP);
    }
    panel_flow flow = flow_begin(app, names[column], card, 1, &app->lab.scrolls[column]);
    fill(app, &flow);
    flow_end(app, &flow);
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
